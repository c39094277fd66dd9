"""Adds single words and set phrases to the grammar: those of the vocabulary, and those of the TOML files."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any

from ...vocabulary import words
from ..chart import Action, Chart, Grammar
from ..expressions import Amount, NounPhrase, Quantified, Term
from ..surface import BARE, SINGULAR

GRAMMAR = Grammar()
production, includes = GRAMMAR.production, GRAMMAR.includes
_FILES = (Path(__file__).with_name(f"{name}.toml") for name in ("lexicon", "phrases", "synonyms", "paraphrases"))
LEXICON = {key: table for file in _FILES for key, table in tomllib.loads(file.read_text("utf-8")).items()}


def patterns(text: str) -> list[str]:
    return [each.strip().replace("COMMA", ",") for each in text.split(",") if each.strip()]


def _constant(value: object) -> Action:
    return lambda: value


def _inflected(pattern: str, place: int, inflect: Action) -> str:
    items = pattern.split()
    items[place] = "|".join(map(inflect, items[place].split("|")))
    return " ".join(items)


def _present(verb: str) -> str:
    return f"{verb}es" if verb.endswith("o") else words.plural(verb)


def _stem(verb: str) -> str:
    """Returns a verb as it is spelled before "ing" or "ed"."""
    doubles = re.fullmatch(r"(over)?[^aeiou]+[aeiou][^aeiouwxy]", verb)
    return verb + verb[-1] if doubles else verb.removesuffix("e")


def _add(category: str, pattern: str, action: Action) -> None:
    """Adds an entry. A set phrase, such as "right angle" or "in a line", is likelier than its words taken singly."""
    is_set_phrase = " " in pattern and category in (
        "noun",
        "adjective",
        "arrangement",
        "place",
        "action",
        "action-ing",
        "statement",
    )
    GRAMMAR.add(category, pattern, action, -is_set_phrase)


def _add_noun(pattern: str, kind: partial[Any]) -> None:
    _add("noun", pattern, type(kind)(kind, SINGULAR))
    _add("noun", _inflected(pattern, -1, words.plural), type(kind)(kind, BARE))


def _add_verb(category: str, pattern: str, action: Action) -> None:
    """Adds the forms of a verb. Its participles are in the categories that end in "-ing" and "-ed"."""
    _add(category, pattern, action)
    _add(category, _inflected(pattern, 0, _present), action)
    _add(f"{category}-ing", _inflected(pattern, 0, lambda verb: f"{_stem(verb)}ing"), action)
    _add(f"{category}-ed", _inflected(pattern, 0, lambda verb: f"{_stem(verb)}ed"), action)


def _spellings(table: Any) -> Iterator[tuple[str, str]]:
    """Yields each word's name with each of its spellings, except those to which lexicon.toml gives another sense."""
    for name, word in table.items():
        for spelling in (word.plural_verb or name, *word.synonyms):
            if spelling not in LEXICON["overridden"]:
                yield name, spelling.lower().replace("-", " ")


def _named(things: NounPhrase, number: Amount) -> Quantified:
    return Quantified(number, things)


class _Paraphrase(partial[Any]):
    """The function of a production whose value is that of other words."""


@cache
def _plain_grammar() -> Grammar:
    return GRAMMAR.without(lambda each: isinstance(each.action, _Paraphrase))


@cache
def meaning(category: str, text: str) -> list[Any]:
    """Returns the likeliest values of a phrase of the lexicon, which is parsed when a sentence first needs it."""
    found = Chart(_plain_grammar(), re.findall(r"[()]|[^\s()]+", text), {}).whole(LEXICON["read-as"][category])
    return [match.value for match in found if match.cost == found[0].cost]


def _paraphrased_noun(text: str, number: Amount) -> list[Any]:
    return [Quantified(number, each.things) for each in meaning("noun", text)]


def _add_vocabulary() -> None:
    for name, spelling in _spellings({**words.NOUNS, **words.PARTS}):
        _add_noun(spelling, partial(_named, NounPhrase(name)))
    for category, table in (("adjective", words.ADJECTIVES), ("place", words.PLACES)):
        for name, spelling in _spellings(table):
            _add(category, spelling, _constant(Term(name)))
    for name, spelling in _spellings(words.INTRANSITIVE_VERBS):
        _add_verb("action", spelling.replace("themselves", "itself|themselves"), _constant(Term(name)))
    for name, spelling in _spellings(words.TRANSITIVE_VERBS):
        _add_verb("verb", spelling, _constant(name))
    for name, spelling in _spellings(words.RELATIONS_TO_TWO):
        if words.RELATIONS_TO_TWO[name].plural_verb:
            _add_verb("verb-of-two", spelling, _constant(name))
        else:
            _add("preposition-of-two", spelling, _constant(name))
    tables = (("preposition", words.PREPOSITIONS), ("arrangement", words.ARRANGEMENTS), ("about", words.AROUND))
    for category, members in tables:
        for name, spelling in _spellings(members):
            _add(category, spelling, _constant(name))


def _entries(table: dict[str, Any]) -> Iterator[tuple[str, str, str]]:
    for category, meanings in table.items():
        yield from ((category, meaning, each) for meaning, text in meanings.items() for each in patterns(text))


def _add_everyday_words() -> None:
    for category, text in LEXICON["phrases"].items():
        for pattern in patterns(text):
            _add(category, pattern, _constant(True))
    for category, name, pattern in _entries(LEXICON["synonyms"]):
        if category == "noun":
            _add_noun(pattern, partial(_named, NounPhrase(name)))
        elif category.startswith("verb"):
            _add_verb(category, pattern, _constant(name))
        else:
            _add(category, pattern, _constant(name))
    for category, text, pattern in _entries(LEXICON["paraphrases"]):
        if category == "noun":
            _add_noun(pattern, _Paraphrase(_paraphrased_noun, text))
        elif category == "action":
            _add_verb(category, pattern, _Paraphrase(meaning, category, text))
        else:
            _add(category, pattern, _Paraphrase(meaning, category, text))


_add_vocabulary()
_add_everyday_words()
