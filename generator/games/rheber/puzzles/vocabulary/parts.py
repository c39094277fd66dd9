"""The parts of a figure: nouns for things that are not figures themselves. judge/shape_parts.py finds them."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from ..judge import thresholds as limit
from ..truth import NO, Truth, between, both, every, holds, is_false, opposite, some
from .qualities import quality
from .relations import related
from .relations_to_two import ends_on
from .word_types import PartWord, by_name

if TYPE_CHECKING:
    from ..judge.figure import Figure


def _outlined_hole(inner: Figure, outer: Figure) -> Truth:
    """Tests for a hole as a marker draws it, which is one outline inside another."""
    return both(related("inside", inner, outer), quality(inner.shape, "white"))


def _eye(eye: Figure, face: Figure) -> Truth:
    if is_false(inside := related("inside", eye, face)):
        return inside
    # A small circle is too shaky to tell from a hexagon, so any compact outline will do.
    compact = between(4 * math.pi * eye.shape.hull.area / (eye.shape.hull.length + 0.01) ** 2, *limit.COMPACT_EYE)
    is_round = some((eye.shape.dot, eye.shape.round, both(quality(eye.shape, "convex"), compact)))
    return every((inside, is_round, between(eye.shape.size / face.shape.size, *limit.EYE_SIZE)))


def _leg(leg: Figure, body: Figure) -> Truth:
    if len(leg.shape.tips) != 2 or not body.shape.region or leg.shape.branching:
        return NO
    first, second = ends_on(leg, body)
    one_end = some((both(first, opposite(second)), both(second, opposite(first))))
    leads_away = between(leg.ink.intersection(body.ink.buffer(limit.TOUCH)).length, *limit.LEG_ALONG)
    return every((one_end, leads_away, between(leg.share_in(body), *limit.LEG_WITHIN), holds(not leg.shape.heading)))


_TREES = ["tree", "bush", "sapling"]
_PINCHED = ["peanut", "dumbbell", "bow tie"]

PARTS = by_name(
    PartWord(
        "hole",
        "A white patch in a black figure, or a white figure inside another.",
        _outlined_hole,
        surfaces=["holed"],
        is_searched=True,
    ),
    PartWord("stripe", "One line of a figure's hatching.", synonyms=["hatch line"], surfaces=["hatched"]),
    PartWord("hatching", "All the stripes of a figure together. Its direction is theirs.", surfaces=["hatched"]),
    PartWord(
        "corner",
        "A sharp turn of a figure's line, inward or outward.",
        shapes=["half moon", "drop", "angle"],
        positions=["on a part"],
    ),
    PartWord(
        "angle",
        "The opening at a corner, or between two lines that meet. Its size is its width.",
        shapes=["fan", "right triangle"],
    ),
    PartWord(
        "right angle",
        "A square corner, or straight lines that meet or cross squarely. A cross can have four.",
        synonyms=["square corner", "90 degree angle"],
        shapes=["right triangle", "letter L", "angle", "elbow", "slab", "trapezium"],
        doubtful_for=["star", "zigzag", "pentagon", "heart", "dot", "small cross"],
        is_searched=True,
    ),
    PartWord("side", "A straight part of a figure that has no curve.", shapes=["slab"], positions=["on a part"]),
    PartWord(
        "piece",
        "A stretch of line, straight or curved, from one end, corner or junction to the next.",
        synonyms=["section"],
        shapes=["scallops", "hook", "hub", "letter"],
        positions=["on a part"],
    ),
    PartWord("end", "A loose end. Its direction is that of the line there.", shapes=["swerve"], positions=["on a tip"]),
    PartWord("loop", "A space that a figure encloses.", shapes=["loop", "eight"], positions=["on a part"]),
    PartWord(
        "junction", "A place where a figure's strokes meet or cross.", shapes=[*_TREES, "loop"], positions=["on a part"]
    ),
    PartWord("trunk", "The stroke that branches grow from.", shapes=_TREES, positions=["on a tip"]),
    PartWord("branch", "A stroke that starts from the side of another.", shapes=_TREES, positions=["on a tip"]),
    PartWord("twig", "A branch that grows from a branch.", shapes=_TREES, positions=["on a tip"]),
    PartWord(
        "leg",
        "A line that sticks out of a closed figure, with one end on its outline.",
        _leg,
        synonyms=["tail", "arm", "whisker"],
        shapes=["segment"],
        moves=["attach"],
        allows_contact=True,
    ),
    PartWord(
        "eye",
        "A dot or a small round figure inside a closed one.",
        _eye,
        shapes=["dot", "circle"],
        moves=["nest"],
        positions=["within", "around another"],
    ),
    PartWord(
        "dent",
        "A stretch of a closed outline that caves in.",
        synonyms=["notch", "bite"],
        shapes=["bitten", "spool", "crescent", "pie", "dart"],
    ),
    PartWord("lobe", "One of the bulges on either side of a neck.", shapes=_PINCHED, positions=["on a part"]),
    PartWord(
        "neck",
        "A narrow passage between two lobes. It runs from one to the other.",
        synonyms=["waist"],
        shapes=_PINCHED,
    ),
)
