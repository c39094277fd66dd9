"""Turns a relation round: "a circle with a dot inside it" and "a dot is inside a circle" say the same."""

from ..vocabulary import words
from .expressions import (
    FIGURE,
    Arranged,
    Quantified,
    Related,
)
from .normal_form import SOME, THE
from .surface import (
    ONES,
    PLURAL,
    SAME_HEADING,
    THEM,
    Clause,
    Inverse,
    NoReading,
    Phrase,
    each_part,
    leaves,
)

SYMMETRIC = {"touches", "overlaps", "near", "far from", "parallel to", "perpendicular to", "identical to", "alike"}
SYMMETRIC |= {"level with", "side by side with", "concentric with"}
SYMMETRIC |= {SAME_HEADING, *(f"the same {aspect} as" for aspect in words.ASPECTS)}
_PAIRS = {"inside": "contains", "above": "below", "left of": "right of", "larger than": "smaller than"}
_PAIRS |= {"covers": "behind", "longer than": "shorter than", "directly above": "directly below"}
CONVERSES = _PAIRS | {second: first for first, second in _PAIRS.items()} | {name: name for name in SYMMETRIC}
CONVERSES |= {"on": "touches", "around": "inside", "resting on": "supporting"}


def are_single(relation: str, others: Phrase) -> bool:
    """Returns False for "surrounded by dots", which is said of the dots together."""
    return relation != "around" or all(leaf.amount in (SOME, THE) for leaf in leaves(others))


def needs_turning(predicate: Inverse) -> bool:
    is_group = predicate.relation == "around" and leaves(predicate.others)[0].amount not in (SOME, THE)
    return is_group or predicate.relation not in CONVERSES


def turned(subject: Quantified, predicate: Inverse) -> Clause:
    """Turns "a circle with an arrow pointing at it" into "an arrow is pointing at a circle"."""
    if predicate.relation in words.AROUND:
        return Clause(predicate.others, Arranged(PLURAL, FIGURE, predicate.relation, subject.amount, subject.things))
    if any(leaf.amount.kind not in ("some", "singular", "bare") for leaf in leaves(predicate.others)):
        raise NoReading
    if any(leaf.things.noun in (ONES.noun, THEM.noun) for leaf in leaves(predicate.others)):
        raise NoReading  # once the sentence is turned round, "one" would come before the noun that it stands for
    others = each_part(predicate.others, lambda leaf: Quantified(SOME, leaf.things))
    return Clause(others, Related(predicate.relation, subject.amount, subject.things))
