"""Reads what a figure has: a count of a feature, such as its corners, or a part, such as a hole."""

from dataclasses import replace

from ..vocabulary import words
from ..vocabulary.relations import SUPERLATIVES
from .expressions import (
    Amount,
    Expression,
    Has,
    HasPart,
    Joined,
    Not,
    NounPhrase,
    Term,
    all_of,
)
from .normal_form import SOME
from .surface import Inexpressible, NoReading


def feature_of(things: NounPhrase) -> str:
    """Returns the feature that a bare part such as "corner" is counted as, or ""."""
    name = words.plural(things.noun)
    return name if name in words.FEATURES and not things.adjectives and not things.meaning else ""


def star_points(amount: Amount) -> Expression:
    """Reads "has 5 points". A star has a corner between each two points, unless its line crosses itself."""
    if amount.kind not in ("exactly", "at least", "at most"):
        raise NoReading
    crosses, doubled = Term("crosses itself"), replace(amount, number=2 * amount.number)
    outline = all_of(Has(doubled, "corners"), Not(crosses))
    return Joined("or", (outline, all_of(Has(amount, "corners"), crosses)))


def possessed(amount: Amount, things: NounPhrase) -> Expression:
    place = things.clause.name if isinstance(things.clause, Term) else ""
    if (things.noun == "dot" and place in (*words.PLACES, *SUPERLATIVES)) or (things.noun, place) == (
        "hole",
        "in the middle",
    ):
        raise Inexpressible(f'Here "{place}" would be of the slip. Say "with a dot inside it" or "with a hole".')
    if things.noun == "side" and place in words.PLACES and amount.number > 2:
        raise NoReading  # in "a shape with four sides at the top", the shape is there
    if (feature := feature_of(things)) and not things.clause:
        return Has(amount, feature)
    if things.noun == "figure" and things.adjectives == ("curved",) and amount.kind in ("some", "no"):
        return Term("curved") if amount == SOME else Not(Term("curved"))  # "has a curve"
    if things.noun == "side" and not things.clause and things.adjectives in (("straight",), ("curved",)):
        if things.adjectives == ("curved",) and amount.kind in ("some", "no"):
            return Term("curved") if amount == SOME else Not(Term("curved"))
        if things.adjectives == ("straight",):
            return Term("straight") if amount == SOME else Has(amount, "sides")
    return HasPart(amount, things)
