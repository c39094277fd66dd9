"""Decides what a rule's drawings should show: for each part of the rule, a drawing that this part alone decides."""

from collections.abc import Callable, Iterator
from dataclasses import is_dataclass, replace
from typing import Any

from ..language.expressions import (
    Amount,
    Compare,
    Expression,
    Joined,
    Not,
    NounPhrase,
    Quantified,
    Related,
    Term,
    all_of,
)
from ..vocabulary.nouns import NOUNS
from ..vocabulary.relations import SUPERLATIVES
from ..vocabulary.words import WORDS
from .readings import as_trait
from .side_conditions import is_about_lines_meeting

# A changed expression, and the way that it changed: it accepts more, it accepts less, or it may do both.
_Variant = tuple[Any, int]
_LOOSER, _STRICTER, _EITHER = 1, -1, 0
_MOST_GOALS = 4  # for one side, unless the rule has more clauses than this

# How a statement changes when more figures match what it counts.
_DIRECTIONS = {"some": _LOOSER, "at least": _LOOSER, "no": _STRICTER, "at most": _STRICTER}
_AMOUNT_FIELDS = {"things": "amount", "first": "first_amount", "second": "second_amount", "other": "other_amount"}


def goals(rule: Expression, original: bool) -> list[Expression]:
    """Returns goals for the Originals or the Fakes. Each is met by a drawing that a slightly different rule mislabels.

    For "some circle is black", one Fake has a black figure. For "every circle is black", one Original has a white one.
    """

    def of(change: Callable[[Any], Iterator[_Variant]]) -> list[Expression]:
        variants = _variants(rule, change)
        return [
            Not(each) if original else each for each, way in variants if way != (_LOOSER if original else _STRICTER)
        ]

    clauses = of(_without_a_clause)
    words = [] if is_about_lines_meeting(rule) else of(_without_a_word)  # no other figure may meet a line there
    found = [*clauses, *of(_with_a_near_miss), *words, *of(_with_another_amount)]
    return [*dict.fromkeys(found)][: max(_MOST_GOALS, len(clauses))]


def _variants(node: Any, change: Callable[[Any], Iterator[_Variant]]) -> Iterator[_Variant]:
    """Yields the node with a change made at each place in it in turn."""
    yield from change(node)
    if isinstance(node, Joined):
        for index, part in enumerate(node.parts):
            for new, way in _variants(part, change):
                yield Joined(node.word, (*node.parts[:index], new, *node.parts[index + 1 :])), way
        return
    for name, child in vars(node).items():
        if is_dataclass(child) and (direction := _direction(node, name)) is not None:
            yield from ((replace(node, **{name: new}), way * direction) for new, way in _variants(child, change))


def _direction(node: Any, field: str) -> int | None:
    """Returns how a node changes when one of its fields accepts more, or None if that field must not change."""
    if isinstance(node, Not):
        return _STRICTER
    if isinstance(node, Compare):
        return _EITHER if node.word == "as many" else _LOOSER if field == "first" else _STRICTER
    if field != "quality" and field not in _AMOUNT_FIELDS:
        return _LOOSER
    kind = getattr(node, _AMOUNT_FIELDS.get(field, "amount"), Amount("every")).kind
    if kind in ("every", "the"):
        return _LOOSER if field == "quality" else _STRICTER if kind == "every" else None
    return _DIRECTIONS.get(kind, _EITHER)


def _without_a_clause(node: Any) -> Iterator[_Variant]:
    if isinstance(node, Joined):
        for index in range(len(node.parts)):
            rest = node.parts[:index] + node.parts[index + 1 :]
            yield (all_of(*rest), _LOOSER) if node.word == "and" else (Joined("or", rest), _STRICTER)


def _with_a_near_miss(node: Any) -> Iterator[_Variant]:
    """Yields variants that accept what only just fails: a tie, a sideways arrow, or lines that cross at any angle."""
    match node:
        case Compare("more"):
            yield from ((each, _LOOSER) for each in (replace(node, word="as many"), Not(replace(node, word="as many"))))
        case Term(name) if name in WORDS and name not in SUPERLATIVES:
            for group in WORDS[name].near_misses:
                yield Joined("or", (node, *map(as_trait, group))), _LOOSER
        case Related() if node.also or node.but_not:
            yield replace(node, also=(), but_not=()), _LOOSER
        case Quantified(Amount("the"), NounPhrase(noun, (word,), None, None), quality) if word in SUPERLATIVES:
            for group in WORDS[word].near_misses:
                things = NounPhrase(noun, (), Joined("or", tuple(map(as_trait, group))))
                yield Quantified(Amount("some"), things, quality), _LOOSER


def _without_a_word(node: Any) -> Iterator[_Variant]:
    if isinstance(node, NounPhrase) and SUPERLATIVES.keys().isdisjoint(node.adjectives):
        for word in node.adjectives:
            yield replace(node, adjectives=tuple(each for each in node.adjectives if each != word)), _LOOSER
        if node.clause:
            yield replace(node, clause=None), _LOOSER
        if node.noun in NOUNS and node.noun != "figure" and not node.meaning:
            yield replace(node, noun="figure"), _LOOSER


def _with_another_amount(node: Any) -> Iterator[_Variant]:
    if isinstance(node, Quantified | Related) and node.amount.kind == "every":
        yield replace(node, amount=Amount("some")), _LOOSER
    if isinstance(node, Amount) and node.kind in ("exactly", "at least", "at most"):
        for step in (1, -1) if node.number else (1,):
            # One more and one fewer than an exact number are both near misses, so both count as looser.
            way = _LOOSER if node.kind == "exactly" else -step * _DIRECTIONS[node.kind]
            yield Amount(node.kind, node.number + step), way
