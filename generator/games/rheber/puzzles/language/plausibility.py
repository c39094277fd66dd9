"""Rejects a reading that nobody would mean. Such a reading shows that the words were grouped wrongly."""

from ..vocabulary import words
from .consistency import can_hold, is_contradictory
from .expressions import (
    FIGURE,
    Compare,
    Expression,
    Has,
    HasPart,
    Joined,
    Not,
    NounPhrase,
    Quantified,
    Related,
    Term,
    conjuncts,
    parts_of,
)
from .normal_form import NO, SOME
from .phrase_wording import with_article
from .surface import CLOSED_NOUNS, Contradiction, Inexpressible, NoReading, are_opposites, is_superlative, leaves

_BLUNT = {"dot", "circle", "ellipse", "square", "rectangle", "hexagon", "cross", "star", "spiral", "segment"}


def check(rule: Expression) -> None:
    """Raises NoReading if a rule says something empty, or something that makes no sense of its noun."""
    if isinstance(rule, Joined) and not {Quantified(SOME, FIGURE), Quantified(NO, FIGURE)}.isdisjoint(leaves(rule)):
        raise NoReading  # every drawing has a figure, so such a part is a piece of some other phrase
    for part in parts_of(rule):
        if isinstance(part, Related) and part.relation == "inside" and _has_no_inside(part.things):
            raise NoReading(f"Nothing is inside {with_article(part.things.noun)}.")
        if isinstance(part, HasPart) and part.things.noun == FIGURE.noun and not part.things.meaning:
            raise NoReading
        if isinstance(part, Quantified) and part.quality:
            if is_foregone(part):
                raise NoReading('A part of it is always true or never true, like "a black star is black".')
            _check_trait(part.things, part.quality)
            traits = conjuncts(part.quality)
            if part.amount == SOME and _denies_the_other_side(
                [*conjuncts(part.things.clause), *conjuncts(part.quality)]
            ):
                raise Inexpressible('Say each in full, as in "There is a star on the left, and no star on the right."')
            if any(isinstance(each, Not) and are_opposites(part.things, each.part) for each in traits[1:]):
                raise NoReading  # "a star is at the top, but not a circle" speaks of circles
            if is_superlative(part.quality) and (part.amount.kind == "every" or part.amount.number > 1):
                raise NoReading  # only one figure can be the highest
            if (part.amount.kind, part.things) == ("the", FIGURE) and isinstance(part.quality, Related):
                raise NoReading  # the only figure has no other to be related to
        elif isinstance(part, Compare) and any(is_superlative(each.clause) for each in (part.first, part.second)):
            raise NoReading
        elif isinstance(part, NounPhrase) and part.clause:
            _check_trait(part, part.clause)
    if is_contradictory(rule):
        raise Contradiction("Its parts contradict each other, so no drawing could obey it.")


def _has_no_inside(things: NounPhrase) -> bool:
    return things.noun in ("dot", "segment", "line", "cross", "arrow") and not things.meaning


def is_foregone(statement: Quantified) -> bool:
    """Returns True if the name of some figures settles what is said of them: "a black star is not black".

    To deny an opposite, as in "a big star, not small", only stresses a word.
    """
    things, said = statement.things, statement.quality
    if not said:
        return False
    is_stress = statement.amount != NO and isinstance(said, Not) and said not in conjuncts(things.clause)
    return not can_hold(things, said) or not (is_stress or can_hold(things, Not(said)))


def _denies_the_other_side(traits: list[Expression]) -> bool:
    """Returns True for "on the left and not on the right". Of one figure, the second half would say nothing."""
    places = [each for each in traits if isinstance(each, Term) and each.name in words.PLACES]
    return any(isinstance(each, Not) and are_opposites(place, each.part) for each in traits for place in places)


def _check_trait(things: NounPhrase, trait: Expression) -> None:
    if trait == FIGURE and things.noun in words.NOUNS and things.clause:
        raise NoReading
    if not can_hold(things) or not (isinstance(trait, Not) or can_hold(things, trait)):
        raise NoReading("One figure cannot be both.")
    if things.meaning:
        return
    for leaf in leaves(trait):
        if isinstance(leaf, Term) and leaf.name.startswith("points ") and things.noun in _BLUNT:
            raise NoReading(f"A {things.noun} has no single tip to point with.")
        if isinstance(leaf, NounPhrase) and leaf.noun in ("corner", "side", "end") and things.noun in words.NOUNS:
            raise NoReading("A whole figure cannot be a part of another.")
        if isinstance(leaf, NounPhrase) and leaf.noun in CLOSED_NOUNS and things.noun in ("corner", "side", "end"):
            raise NoReading("A whole figure cannot be a part of another.")
        holds = isinstance(leaf, Has | HasPart) or (isinstance(leaf, Related) and leaf.relation == "contains")
        if things.noun in ("corner", "side") and (
            holds or leaf in (Term("black"), Term("white"))
        ):  # these are the slip's, and the judge's are a figure's
            raise NoReading('Name the place, as in "there is a star in a corner".')
