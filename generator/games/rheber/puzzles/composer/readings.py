"""Rewrites a rule as players might read it. A drawing with the same verdict under each reading is not disputed."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ..language.expressions import (
    Amount,
    Arranged,
    Expression,
    Not,
    NounPhrase,
    Quantified,
    Related,
    RelatedToTwo,
    Same,
    Term,
    all_of,
    with_children_changed,
)
from ..vocabulary.arrangements import ARRANGEMENTS
from ..vocabulary.words import WORDS


def loose_reading(node: Any) -> Any:
    """Returns a rule with each word stretched as far as a player might, such as "not below" for "above"."""
    node = with_children_changed(node, loose_reading)
    match node:
        case Same(_, aspect) if (loosely := _loosely(f"the same {aspect} as")).startswith("the same "):
            return replace(node, aspect=loosely.removeprefix("the same ").removesuffix(" as"))
        case Quantified(amount, things, Related("inside", Amount("some"), container, (), ())) if amount.number > 1:
            # A player may take "3 dots are inside a square" to be about one square.
            if amount.kind in ("exactly", "at least") and not container.clause:
                return Quantified(Amount("some"), container, Related("contains", amount, things))
    return _reworded(node, _loosely)


def strict_reading(node: Any) -> Any:
    """Returns a rule with each word as narrow as a player might take it, such as "wholly at the top"."""
    node = with_children_changed(node, strict_reading)
    if isinstance(node, Arranged) and node.word in ARRANGEMENTS and (order := ARRANGEMENTS[node.word].order):
        before, size = order
        out_of_step = Related(before, Amount("some"), node.things, but_not=(size,))
        return all_of(node, Quantified(Amount("no"), node.things, out_of_step))
    if isinstance(node, Related) and any(map(_strictly, node.also)):  # "above and left of" is straight in neither way
        return node
    return _reworded(node, _strictly)


def as_trait(words: str) -> Expression:
    """Returns the trait for a vocabulary's description, such as "large" or "not points up not points down"."""
    plain, *denied = map(str.strip, words.split("not "))
    return all_of(Term(plain) if plain else None, *(Not(Term(word)) for word in denied))


def _reworded(node: Any, reading: Callable[[str], str]) -> Any:
    """Replaces those of a node's own words for which `reading` returns another."""
    match node:
        case Term(name) if read := reading(name):
            return as_trait(read)
        case Related(relation) | RelatedToTwo(relation) if read := reading(relation):
            return replace(node, relation=read)
        case NounPhrase(_, adjectives, clause) if changed := [*filter(reading, adjectives)]:
            kept = tuple(word for word in adjectives if word not in changed)
            traits = (as_trait(reading(word)) for word in changed)
            return replace(node, adjectives=kept, clause=all_of(clause, *traits))
    return node


def _loosely(word: str) -> str:
    return WORDS[word].loosely if word in WORDS else ""


def _strictly(word: str) -> str:
    return WORDS[word].strictly if word in WORDS else ""
