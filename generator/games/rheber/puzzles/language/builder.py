"""Turns a parse tree into expressions. An ambiguous tree gives several."""

from collections.abc import Mapping
from itertools import islice, product
from typing import Any

from lark import Token, Tree

from .....core.problems import InvalidValue
from ..vocabulary.words import FEATURES, plural, singular
from .expressions import (
    Amount,
    Arranged,
    Compare,
    Expression,
    Has,
    HasPart,
    Joined,
    Not,
    NounPhrase,
    Parted,
    PartOf,
    Quantified,
    Related,
    Same,
    Term,
    Turning,
)

_MOST_READINGS = 12


def expressions(tree: Any, defined: Mapping[str, Expression]) -> list[Any]:
    """Returns the readings of a parse tree, which it consumes. `defined` has the author's own nouns."""
    if not isinstance(tree, Tree):
        return tree if isinstance(tree, list) else [tree]
    # Readings share subtrees. Replacing the children with their results means that each is walked only once.
    children: list[Any] = [expressions(child, defined) for child in tree.children]
    tree.children = children
    if tree.data == "_ambig":
        made = [reading for child in children for reading in child]
    else:
        made = [_node(tree.data, each, defined) for each in islice(product(*children), _MOST_READINGS)]
    return list(dict.fromkeys(made))[:_MOST_READINGS]


def _node(kind: str, children: tuple[Any, ...], defined: Mapping[str, Expression]) -> Any:
    parts: list[Any] = [str(each) if isinstance(each, Token) else each for each in children]
    things = tuple(part for part in parts if isinstance(part, NounPhrase))
    match kind:
        case "things":
            *adjectives, noun, clause = parts
            noun = singular(noun) if noun in FEATURES else noun
            return NounPhrase(noun, tuple(adjectives), clause, defined.get(noun))
        case "both" | "either":
            word = "and" if kind == "both" else "or"
            flat = (each.parts if isinstance(each, Joined) and each.word == word else (each,) for each in parts)
            return Joined(word, tuple(part for group in flat for part in group))
        case "amount":
            return Amount("some" if parts[0] in ("a", "an") else parts[0])
        case "number":
            return _bounded(parts[-2] if len(parts) > 1 else "exactly", int(parts[-1]))
        case "negated":
            return Not(parts[0])
        case "neither":
            return Not(Joined("or", tuple(parts)))
        case "compare" if parts[0] == "fewer":
            return Compare("more", parts[2], parts[1])
        case "word":
            return Term(parts[-1])
        case "one_of" | "bracketed":
            return parts[-1]
        case "only":
            return Quantified(Amount("every"), NounPhrase("figure"), parts[0])
        case "same":
            _require_all(parts[0], f"have the same {parts[2]}")
            return Same(parts[1], parts[2])
        case "arranged" | "not_arranged":
            amount = Amount("every") if parts[0].kind == "the" else parts[0]
            if parts[2] != "in a line":
                _require_all(amount, f"are {parts[2]}")
            statement = Arranged(amount, *parts[1:])
            return statement if kind == "arranged" else Not(statement)
        case "grouped":
            _require_all(parts[0], "form groups")
            return Arranged(Amount("every"), parts[1], "groups", parts[2])
        case "has":
            is_feature = parts[1] == NounPhrase(parts[1].noun) and plural(parts[1].noun) in FEATURES
            return Has(parts[0], plural(parts[1].noun)) if is_feature else HasPart(*parts)
        case "parted":
            return Parted(*things)
        case "turning":
            if not parts[-1].endswith("clockwise"):
                cause = f'Three figures cannot run "{parts[-1]}".'
                raise InvalidValue("invalid-rule", cause, "They run clockwise or anticlockwise.", parts[-1])
            return Turning(parts[-1], things)
    return {"count": Quantified, "compare": Compare, "part_of": PartOf, "related": Related}[kind](*parts)


def _bounded(bound: str, number: int) -> Amount:
    if bound == "fewer than" and not number:
        raise InvalidValue("invalid-rule", "Nothing is fewer than 0.", 'Use "no".', "fewer than 0")
    if bound == "more than":
        return Amount("at least", number + 1)
    return Amount("at most", number - 1) if bound == "fewer than" else Amount(bound, number)


def _require_all(amount: Amount, phrase: str) -> None:
    """Raises InvalidValue unless the amount is "all" or "the"."""
    if amount.kind not in ("every", "the"):
        cause = f'"{phrase}" can describe only all the things together.'
        raise InvalidValue("invalid-rule", cause, f'Write "all" in place of "{amount}".', phrase)
