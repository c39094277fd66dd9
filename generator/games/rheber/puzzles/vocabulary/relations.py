"""What each relation means for two figures."""

import cmath
import math
from collections.abc import Callable

import shapely

from ..judge.figure import Figure
from ..judge.stroke import PEN, angle_off_parallel, chord_middle_and_apex
from ..truth import MAYBE, NO, YES, Truth, between, both, every, holds, is_false, opposite, some
from .qualities import has_definite_nouns, kind, quality

Relation = Callable[[Figure, Figure], Truth]
_CATCH_ALLS = ("blob", "line", "polygon", "tree", "figure")  # two of one such kind may still look nothing alike


def related(word: str, a: Figure, b: Figure) -> Truth:
    truth: Truth | None = a.known.get((word, b))
    if truth is None:
        truth = a.known[word, b] = RELATIONS[word](a, b)
    return truth


def _inside(a: Figure, b: Figure) -> Truth:
    return both(b.shape.closed, between(a.share_in(b), 0.85, 0.999))


def _touches(a: Figure, b: Figure) -> Truth:
    return between(clear if (clear := a.clearance(b)) > 6 else a.gap(b), 3 * PEN, PEN * 1.2)


def _overlaps(a: Figure, b: Figure) -> Truth:
    if a.clearance(b) > 0 or a.gap(b) > 0 or a.shape.is_dot or b.shape.is_dot:
        return NO
    if a.region and b.region:
        share = shapely.intersection(a.region, b.region).area / max(min(a.region.area, b.region.area), 1e-6)
    elif a.region or b.region:
        share = max(a.share_in(b), b.share_in(a))
    else:
        # Two open strokes overlap where each runs on past the other.
        ends = [
            (shapely.distance(x.ink.boundary, y.ink) if not x.ink.boundary.is_empty else 9) for x, y in ((a, b), (b, a))
        ]
        return between(min(ends), PEN, 3 * PEN)
    return between(min(share, 1 - share), 0.03, 0.12)


def _before(a: tuple[float, float], b: tuple[float, float]) -> Truth:
    """True when one stretch ends before the other begins, and false unless it both begins and ends earlier."""
    lead, overlap = min(b[0] - a[0], b[1] - a[1]), a[1] - b[0]
    if lead <= 3:
        return between(lead, 3, 13)
    if overlap <= 0:
        return between(-overlap, -10, 0)
    whole = overlap + lead - 3
    return overlap / whole, (lead - 3) / whole


def _larger(a: Figure, b: Figure) -> Truth:
    return between(math.log(a.shape.size / b.shape.size), math.log(1.2), math.log(2))


def _at_angle(a: Figure, b: Figure, degrees: float) -> Truth:
    off = angle_off_parallel(a.shape.direction - b.shape.direction - degrees)
    return every((a.shape.directed, b.shape.directed, between(off, 18, 7)))


def _same_direction(a: Figure, b: Figure) -> Truth:
    opposed = a.shape.heading and b.shape.heading and (a.shape.heading / b.shape.heading).real < 0
    return both(_at_angle(a, b, 0), holds(not opposed))


def _same_shape(a: Figure, b: Figure) -> Truth:
    if not has_definite_nouns(a.shape) or not has_definite_nouns(b.shape):
        alike = some(both(quality(a.shape, name), quality(b.shape, name)) for name in (kind(a.shape), kind(b.shape)))
        return NO if is_false(alike) else MAYBE
    if (noun := kind(a.shape)) != kind(b.shape):
        return NO
    if noun not in _CATCH_ALLS:
        return MAYBE if noun == "star" and len(a.shape.corners) != len(b.shape.corners) else YES
    # Three measures that size does not change: how long, how winding and how thin it is.
    x, y = (
        (shape.aspect, (shape.length + 1) / (shape.hull.length + 1), (shape.hull.length + 1) ** 2 / shape.size)
        for shape in (a.shape, b.shape)
    )
    unlike = max(abs(math.log(p / q)) for p, q in zip(x, y, strict=True))
    return both(holds(len(a.shape.corners) == len(b.shape.corners)), between(unlike, 0.35, 0.04))


def _same_colour(a: Figure, b: Figure) -> Truth:
    return some(both(quality(a.shape, colour), quality(b.shape, colour)) for colour in ("black", "white"))


def _identical(a: Figure, b: Figure) -> Truth:
    if is_false(same_shape := related("the same shape as", a, b)):
        return same_shape
    proportions = between(abs(math.log(a.shape.aspect / b.shape.aspect)), 0.45, 0.2)
    return every((same_shape, related("the same size as", a, b), holds(a.shape.filled == b.shape.filled), proportions))


def _pointing(a: Figure, b: Figure) -> Truth:
    """An arrow points one way. Any other figure with a direction points both ways along it."""
    towards = (b.centre - a.centre) / (a.shape.heading or a.shape.axis)
    off = abs(math.degrees(cmath.phase(towards)))
    off = off if a.shape.heading else min(off, 180 - off)
    spread = math.degrees(math.atan2(math.sqrt(b.shape.size) / 2, abs(towards)))
    on_target = between(off, spread + 16, max(spread * 0.6, 6))
    return every((a.shape.directed, on_target, holds(not a.share_in(b) and not b.share_in(a))))


def _in_the_hollow(a: Figure, b: Figure) -> Truth:
    if not b.shape.stroke or is_false(arc := quality(b.shape, "arc")):
        return NO
    points = b.shape.stroke.smooth + b.shift
    chord = complex(points[-1] - points[0])
    chord_middle, apex = chord_middle_and_apex(points)
    # Measured from the mouth in chords: along the chord, and across it.
    place, apex = (a.centre - chord_middle) / chord, (apex - chord_middle) / chord
    depth = place.imag * math.copysign(1, apex.imag)
    between_the_ends = between(abs(place.real), 0.75, 0.4)
    under_the_apex = between(depth, abs(apex.imag), abs(apex.imag) - 0.15)
    return every((arc, between_the_ends, under_the_apex, between(depth, -0.9, -0.4)))


def _at_the_end(a: Figure, b: Figure) -> Truth:
    if not b.shape.tips:
        return NO
    places = [tip + b.shift for tip in b.shape.tips]
    return between(min(a.ink.distance(shapely.Point(place.real, place.imag)) for place in places), 8, 2.5)


RELATIONS: dict[str, Relation] = {
    "inside": _inside,
    "outside": lambda a, b: between(a.share_in(b), 0.12, 0.001),
    "contains": lambda a, b: related("inside", b, a),
    "touches": _touches,
    "overlaps": _overlaps,
    "above": lambda a, b: _before((a.top, a.bottom), (b.top, b.bottom)),
    "below": lambda a, b: related("above", b, a),
    "left of": lambda a, b: _before((a.left, a.right), (b.left, b.right)),
    "right of": lambda a, b: related("left of", b, a),
    "near": lambda a, b: between(a.gap(b), 20, 10),
    "far from": lambda a, b: between(a.gap(b), 26, 42),
    "larger than": _larger,
    "smaller than": lambda a, b: related("larger than", b, a),
    "parallel to": lambda a, b: _at_angle(a, b, 0),
    "perpendicular to": lambda a, b: _at_angle(a, b, 90),
    "simpler than": lambda a, b: holds(len(a.shape.corners) < len(b.shape.corners)),
    "the same size as": lambda a, b: both(opposite(_larger(a, b)), opposite(_larger(b, a))),
    "the same shape as": _same_shape,
    "the same colour as": _same_colour,
    "the same direction as": _same_direction,
    "identical to": _identical,
    "pointing at": _pointing,
    "in the hollow of": _in_the_hollow,
    "at the end of": _at_the_end,
}

# A figure is the largest of some if it is larger than each of the rest.
SUPERLATIVES = {
    "largest": "larger than",
    "smallest": "smaller than",
    "highest": "above",
    "lowest": "below",
    "leftmost": "left of",
    "rightmost": "right of",
}
