"""The verbs that say which way a figure points: up, down, left or right."""

from __future__ import annotations

import cmath
import math
from functools import partial
from typing import TYPE_CHECKING

from ..judge import thresholds as limit
from ..truth import MAYBE, NO, Truth, between, both, is_false, leans_true, some
from .nouns import is_a
from .word_types import Adjective

if TYPE_CHECKING:
    from ..judge.shape import FigureShape


def _aimed(heading: complex, way: complex, margin: tuple[float, float] = limit.ONE_TIP) -> Truth:
    return between(abs(math.degrees(cmath.phase(heading / way))), *margin)


def _triangle_points(shape: FigureShape, way: complex) -> Truth:
    corners = [corner.at for corner in shape.corners]
    tips = []
    for index, corner in enumerate(corners):
        base, median = corners[index - 1] - corners[index - 2], corner - (corners[index - 1] + corners[index - 2]) / 2
        normal = base * 1j if (median / base).imag > 0 else base * -1j
        tips.append((abs(base), median, _aimed(normal, way, limit.THREE_TIPS)))
    (shortest, sharp, _), (middle, _, _), (longest, blunt, _) = sorted(tips, key=lambda tip: tip[0])
    stands = some(truth for _, _, truth in tips)
    if longest > limit.FLAT_TRIANGLE * middle:
        tip, is_plain = blunt, shortest > limit.EVEN_LEGS * middle
    elif shortest < limit.WEDGE * middle:
        tip, is_plain = sharp, shortest < limit.NARROW_WEDGE * middle
    else:
        return stands
    # People disagree about a lopsided triangle that stands on one side and has its tip another way.
    return _aimed(tip, way) if is_plain else some((_aimed(tip, way), both(stands, MAYBE)))


def _tip(shape: FigureShape) -> complex | None:
    """Returns the point of a V, a drop, a heart, a dart or a block arrow. Its notches lie evenly on either side."""
    if shape.stroke and not shape.stroke.is_loop:
        # A hurried V has a rounded point and hooks at its ends, so its corners are not counted.
        first, last, points = *shape.stroke.smooth[[0, -1]], shape.stroke.smooth
        tip = complex(points[(abs(points - first) + abs(points - last)).argmax()])
        legs = abs(tip - first) + abs(tip - last)
        is_v = shape.length < limit.V_SLACK * legs and legs > limit.V_DEPTH * abs(last - first)
        return tip if is_v and (shape.corners or not leans_true(is_a(shape, "arc"))) else None
    corners = shape.corners
    notches = {index for index, corner in enumerate(corners) if corner in shape.inward}
    if not shape.stroke or len(notches) > 2 or (not notches and len(corners) > 1):
        return None
    tips = [
        corner.at
        for index, corner in enumerate(corners)
        if index not in notches and {(2 * index - notch) % len(corners) for notch in notches} == notches
    ]
    return tips[0] if len(tips) == 1 else None


def _points(way: complex, shape: FigureShape) -> Truth:
    if shape.heading:
        return _aimed(shape.heading, way)
    if not is_false(triangle := is_a(shape, "triangle")) and len(shape.corners) == 3:
        return both(triangle, _triangle_points(shape, way))
    if (tip := _tip(shape)) is not None:
        return _aimed(tip - shape.centre, way)
    # Some people say that a pentagon or a five-pointed star points to where it has a corner, and some do not.
    outward = [corner.at - shape.centre for corner in shape.corners if corner not in shape.inward]
    has_corner = len(outward) == 5 and any(leans_true(_aimed(each, way, limit.THREE_TIPS)) for each in outward)
    return MAYBE if has_corner and shape.region else NO


def _verb(name: str, way: complex, *others: str) -> Adjective:
    opposite = f"points {_OPPOSITES[name]}"
    sideways = [f"points {each}" for each in _OPPOSITES if each not in (name, _OPPOSITES[name])]
    return Adjective(
        f"points {name}",
        f"An arrow, a triangle or a figure with one tip, such as a V, whose tip is {_PLACES[name]}.",
        partial(_points, way),
        synonyms=[f"{verb} {each}" for verb in ("points", "point") for each in others],
        plural_verb=f"point {name}",
        topic="direction",
        shapes=["arrow", "triangle", "wedge"],
        angle=cmath.phase(way),
        loosely=" ".join(f"not {each}" for each in (opposite, *sideways)),
        near_misses=[sideways, [opposite]],
    )


_PLACES = {"up": "at the top", "down": "at the bottom", "left": "on the left", "right": "on the right"}
_OPPOSITES = {"up": "down", "down": "up", "left": "right", "right": "left"}
VERBS = (
    _verb("up", -1j, "upward", "upwards"),
    _verb("down", 1j, "downward", "downwards"),
    _verb("left", -1, "to the left"),
    _verb("right", 1, "to the right"),
)
