"""Parses a sentence to every rule that it could mean."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from lark import Lark, Token
from lark.exceptions import UnexpectedInput
from lark.lexer import Lexer

from .....core.problems import InvalidValue
from . import tokens as lexicon
from .builder import expressions
from .expressions import Expression, Joined, Not, NounPhrase, parts_of

_MOST_DEFINITIONS = 8
_DEFINITION = re.compile(r"\s*an?\s+([^\W\d_]+)\s+is\s+(.+)", re.IGNORECASE | re.DOTALL)
_PADDING = ' \t\r\n"“”'
_DEFINITION_HINT = (
    'Join statements with "and". A definition names a new noun: "An eye is a circle that contains a dot."'
)
_SYNTAX_HINT = 'A rule goes like "some black triangle is inside a circle": an amount, things, and what is true of them.'


class _LexemeReader(Lexer):
    """Gives Lark the lexemes that tokens.py found, which are passed to it as text with one on each line."""

    def __init__(self, configuration: object) -> None:
        self.configuration = configuration

    def lex(self, text: str) -> Iterator[Token]:  # type: ignore[override]
        for index, line in enumerate(text.splitlines()):
            yield Token(*line.split(" ", 1), start_pos=index)  # type: ignore[call-overload]


@cache
def _parser() -> Lark:
    grammar = Path(__file__).with_name("grammar.lark").read_text("utf-8")
    return Lark(grammar, start=["rule", "verbs"], lexer=_LexemeReader, ambiguity="explicit", maybe_placeholders=True)


def readings(text: str) -> list[Expression]:
    """Returns every way to read a rule. The sentences before the last one define nouns."""
    *definitions, sentence = [part for part in re.split(r"(?!\.\d)[.;!]", text) if part.strip(_PADDING)] or [""]
    if len(definitions) > _MOST_DEFINITIONS:
        cause = f"This rule is over the limit of {_MOST_DEFINITIONS} definitions."
        raise InvalidValue("over-limit", cause, "Use fewer.", len(definitions))
    defined: dict[str, Expression] = {}
    for definition in definitions:
        if not (match := _DEFINITION.fullmatch(definition.strip(_PADDING))):
            cause = f'"{definition.strip()[:60]}" is neither the last sentence nor a definition.'
            raise InvalidValue("invalid-rule", cause, _DEFINITION_HINT, definition.strip())
        if lexicon.is_taken(match[1].casefold()) or match[1].casefold() in defined:
            hint = 'Give your noun another name. Or, if this is a statement, join it to the next with "and".'
            raise InvalidValue("invalid-rule", f'"{match[1]}" has a meaning already.', hint, match[1])
        meanings = _read(f"is {match[2]}", "verbs", defined)
        # What follows "that" in a definition belongs to the noun before it.
        nouns = [meaning for meaning in meanings if isinstance(meaning, NounPhrase)]
        if len(nouns or meanings) > 1:
            cause = f'The definition of "{match[1]}" can be read in more than one way.'
            raise InvalidValue("ambiguous-rule", cause, "Add brackets.", match[1])
        defined[match[1].casefold()] = (nouns or meanings)[0]
    found = _read(sentence, "rule", defined)
    # Prefer the reading of "every figure is a circle or a square" in which "or" joins the nouns.
    most = max(map(_nouns_in_lists, found))
    return [reading for reading in found if _nouns_in_lists(reading) == most]


def _nouns_in_lists(rule: Expression) -> int:
    # In "not a circle or a square" the scope of "not" is unclear, so that list is not counted.
    denied = [part.part for part in parts_of(rule) if isinstance(part, Not)]
    lists = [p.parts for p in parts_of(rule) if isinstance(p, Joined) and p.word == "or" and p not in denied]
    return sum(len(parts) for parts in lists if all(isinstance(each, NounPhrase) for each in parts))


def _read(sentence: str, start: str, defined: Mapping[str, Expression]) -> list[Expression]:
    found = list(lexicon.tokens(sentence, defined))
    if not found:
        raise InvalidValue("invalid-rule", "The rule is empty.", _SYNTAX_HINT)
    _raise_if_verb_is_shared(found)
    try:
        tree = _parser().parse("\n".join(f"{token.kind} {token.word}" for token in found), start=start)
    except UnexpectedInput as error:
        token = getattr(error, "token", None)
        index = getattr(token, "start_pos", None)
        if index is None or getattr(token, "type", "").startswith("<"):
            raise InvalidValue(
                "invalid-rule", f'The rule stops too soon: "{sentence.strip()}".', _SYNTAX_HINT, sentence.strip()
            ) from None
        typed = [token.typed for token in found]
        cause = f'"{typed[index]}" cannot stand here: {lexicon.pointed(typed, index)}'
        raise InvalidValue("invalid-rule", cause, _SYNTAX_HINT, typed[index]) from None
    return expressions(tree, defined)


def _raise_if_verb_is_shared(found: list[lexicon.Lexeme]) -> None:
    """Refuses "a circle and a square are black". The grammar would apply "black" to the square only."""
    kinds = " ".join(f"{token.kind}:{token.typed.replace(' ', '_')}" for token in found)
    subject = r"(?:A|THE|AMOUNT):(?:an?|the|every|each) (?:ADJECTIVE:\S+ )*NOUN:(?:cross|\S*[^s ])"
    if re.match(rf"{subject} _AND:and {subject} \w+:(?:are|have|contain|touch|overlap) ", kinds):
        hint = 'Say it of each in turn: "the circle is black and the square is black".'
        raise InvalidValue(
            "invalid-rule", "Two subjects cannot share one verb.", hint, " ".join(token.typed for token in found)
        )
