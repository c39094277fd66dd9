"""The relations that compare two figures' lengths, or that try one figure inside the other."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from ..judge import thresholds as limit
from ..truth import NO, Truth, between, both, opposite
from .word_types import Relation, Superlative

if TYPE_CHECKING:
    from ..judge.figure import Figure
    from ..judge.shape import FigureShape


def length_of(shape: FigureShape) -> float:
    """Returns the length of a line along its bends, or of any other figure from tip to tip."""
    if shape.stroke and not shape.stroke.is_loop:
        return shape.length
    along = (shape.points / shape.axis).real
    return float(along.max() - along.min())


def _exceeds(a: float, b: float) -> Truth:
    return between(math.log((a + 1) / (b + 1)), *map(math.log, limit.LONGER))


def _longer(a: Figure, b: Figure) -> Truth:
    return _exceeds(length_of(a.shape), length_of(b.shape))


def _fits_inside(a: Figure, b: Figure) -> Truth:
    from ..judge.fitting import room_to_spare

    if not b.shape.region:
        return NO
    if b.shape not in a.shape.known:
        a.shape.known[b.shape] = room_to_spare(a.shape, b.shape, 2 * limit.ROOM_TO_FIT.yes)
    return both(b.shape.closed, between(a.shape.known[b.shape], *limit.ROOM_TO_FIT))


RELATIONS = (
    Relation(
        "fits inside",
        "It could be moved and turned to lie wholly within the other's outline.",
        _fits_inside,
        synonyms=["fits in", "fits into", "fit in", "fit into"],
        plural_verb="fit inside",
        topic="size",
        shapes=["rectangle", "ellipse", "wedge"],
        doubtful_for=["dot"],
        is_searched=False,
    ),
    Relation(
        "longer than",
        "Nearly half as long again, or more. A line is measured along its bends.",
        _longer,
        topic="size",
        loosely="not shorter than",
    ),
    Relation(
        "shorter than",
        "The other is nearly half as long again, or more.",
        lambda a, b: _longer(b, a),
        topic="size",
        loosely="not longer than",
    ),
    Relation(
        "the same length as",
        "About equally long. A line is measured along its bends.",
        lambda a, b: both(opposite(_longer(a, b)), opposite(_longer(b, a))),
        topic="size",
        moves=["twin"],
    ),
    Relation(
        "taller than",
        "Nearly half as high again from top to bottom, or more.",
        lambda a, b: _exceeds(a.shape.height, b.shape.height),
        topic="size",
        is_searched=False,
        loosely="not reversed taller than",
    ),
    Relation(
        "wider than",
        "Nearly half as wide again from left to right, or more.",
        lambda a, b: _exceeds(a.shape.width, b.shape.width),
        topic="size",
        is_searched=False,
        loosely="not reversed wider than",
    ),
)

# These nearly always pick the largest or the smallest figure, so as rivals they would fit only by accident.
SUPERLATIVES = (
    Superlative("longest", "Clearly longer than each of the others.", "longer than", topic="size", is_searched=False),
    Superlative(
        "shortest", "Clearly shorter than each of the others.", "shorter than", topic="size", is_searched=False
    ),
    Superlative("tallest", "Clearly taller than each of the others.", "taller than", topic="size", is_searched=False),
    Superlative("widest", "Clearly wider than each of the others.", "wider than", topic="size", is_searched=False),
)
