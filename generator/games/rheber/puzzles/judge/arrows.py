"""Fits an arrow to a figure's ink. The head may be retraced, closed or filled in."""

import cmath
import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..truth import Truth, between, both, every, is_false
from . import thresholds as limit
from .paths import Points, distances, evenly, length_of, line_string

_REACH = 5  # the points on each side over which a turn is measured


class Arrow(NamedTuple):
    shaft: Points  # from the tail to the tip
    head: Points
    truth: Truth


def fitted_arrow(lines: list[Points], span: float) -> Arrow | None:
    """Returns the arrow that fits best, or None if the ink is clearly not one."""
    if len(lines) == 1 and len(lines[0]) < 4:
        return None
    points = np.concatenate([evenly(line, span / 70) for line in lines])
    fits = []
    if len(lines) == 1:
        # One stroke makes two barbs only by turning sharply.
        if (turns := _turns(points)).max() <= limit.TURN_IN_HEAD.no:
            return None
        fits = [_followed(points[::way], turns[::way], span) for way in (1, -1)]
    first = points[np.abs(points - points.mean()).argmax()]
    second = points[np.abs(points - first).argmax()]
    # The tail is one of the two points that are farthest apart, and the tip is the point farthest from the tail.
    fits = [_fit(points, complex(tail), sum(map(length_of, lines))) for tail in (first, second)] + fits
    return min(filter(None, fits), key=lambda arrow: arrow.truth[0], default=None)


def _turns(path: Points) -> NDArray[np.float64]:
    """Returns the degrees by which a path turns near each of its points."""
    padded = np.concatenate((path[:1].repeat(_REACH), path, path[-1:].repeat(_REACH)))
    ways = padded[_REACH:] - padded[:-_REACH]
    turns = np.abs(np.angle(ways[_REACH:] * ways[:-_REACH].conj(), deg=True))
    turns[[0, -1]] = 0
    return np.asarray(turns)


def _straightened(points: Points, on_shaft: NDArray[np.bool_] | slice) -> tuple[Points, float, float]:
    """Takes the bow out of an arrow whose tip is at 0 and tail at 1. Also returns the bow, and the shaft's wobble."""
    arch = points.real * (1 - points.real)
    bow = float(arch[on_shaft] @ points.imag[on_shaft] / (arch[on_shaft] @ arch[on_shaft] or 1))
    points = points - 1j * bow * arch
    return points, bow, math.sqrt(np.mean(points.imag[on_shaft] ** 2))


def _followed(path: Points, turns: NDArray[np.float64], span: float) -> Arrow | None:
    """Follows one stroke along a shaft, out to one barb, and across to the other.

    A quick pen does not come back to the tip between the barbs, so the head need not be two lines that meet there.
    """
    outward = path[:-3] - path[0]
    has_turned = np.abs(np.angle((path[3:] - path[:-3]) * outward.conj())) > math.radians(limit.INTO_HEAD)
    end = int((has_turned & (np.abs(outward) > limit.HOOK_LENGTH * span)).argmax()) + 1
    tail, tip = complex(path[0]), complex(path[end])
    if abs(tail - tip) < limit.LEAST_SHAFT * span:
        return None
    points, bow, wobble = _straightened((path - tip) / (tail - tip), slice(end))
    shaft = both(between(abs(bow) / 4, *limit.SHAFT_BOW), between(wobble, *limit.WHOLE_SHAFT_WOBBLE))
    head = points[end:]
    first, last = sorted(int((side * head.imag + limit.BARB_SWEEP * head.real).argmax()) for side in (1, -1))
    if is_false(shaft) or head[first] == head[last]:
        return None
    # The barbs meet at the foremost point between them, unless that is behind the end of the shaft.
    front = first + int(head[first:last].real.argmin())
    apex = front if head[front].real < 0 else 0
    barbs = head[[first, last]] - head[apex]
    shorter, longer = sorted(np.abs(barbs).tolist())
    right, left = sorted(head[[first, last]].imag.tolist())
    has_returned = head[first].real - head[front].real > limit.BARB_RETURN * abs(barbs[0])
    truths = [
        shaft,
        between(min(turns[end], turns[end + first]), *limit.TURN_IN_HEAD),
        between(longer, *limit.FOLLOWED_BARB_LENGTH),
        between(shorter / longer, *limit.BARB_BALANCE),
        between(min(left, -right), *(limit.RETRACED_BARB_SPREAD if has_returned else limit.BARB_SPREAD)),
        between(left - right, *limit.HEAD_WIDTH),
        between(np.abs(np.angle(barbs, deg=True)).max(), *limit.BARB_ANGLE),
        between(length_of(head) / (shorter + longer), *limit.HEAD_INK),
        between(length_of(head[front : last + 1]) / (abs(head[last] - head[front]) or 1e-9), *limit.BARB_DETOUR),
    ]
    if is_false(truth := every(truths)):
        return None
    return Arrow(path[[0, end + apex]], path[[end + first, end + apex, end + last]], truth)


def _fit(ink: Points, tail: complex, length: float) -> Arrow | None:
    tip = complex(ink[np.abs(ink - tail).argmax()])
    points = (ink - tip) / (tail - tip)
    points, bow, wobble = _straightened(points, points.real > limit.BARB_LENGTH.yes)
    if is_false(shaft := both(between(abs(bow) / 4, *limit.SHAFT_BOW), between(wobble, *limit.SHAFT_WOBBLE))):
        return None
    # Of the points that are about equally far to one side, a barb's end is the nearest to the tip.
    ends = [int((side * points.imag - limit.BARB_LEAN * points.real).argmax()) for side in (1, -1)]
    left, right = barbs = points[ends].tolist()
    angles = sorted(math.degrees(abs(cmath.phase(barb))) for barb in barbs)
    shorter, longer = sorted(map(abs, barbs))
    spare = length / abs(tail - tip) - (1 + bow**2 / 6) - longer
    truths = [
        shaft,
        between(shorter / (longer or 1), *limit.BARB_BALANCE),
        between(spare / (shorter or 1), *limit.SECOND_BARB),
        between(min(left.imag, -right.imag), *limit.BARB_SPREAD),
        between(longer, *limit.BARB_LENGTH),
        between(angles[0], *limit.LEAST_BARB_ANGLE),
        between(angles[1], *limit.BARB_ANGLE),
    ]
    if is_false(every(truths)):
        return None

    def miss(start: complex, end: complex) -> float:
        """Returns the greatest distance of a straight line from the ink."""
        return float(np.abs(np.linspace(start, end, 16)[:, None] - points).min(axis=1).max())

    truths += [between(miss(0, barb) / (abs(barb.imag) + limit.BARB_SLACK), *limit.BARB_MISFIT) for barb in barbs]
    # The shaft runs on to the tip, or ends at the back of a closed head. Any ink may lie within the head.
    missing = min(miss(0, 1), max(miss(max(left.real, right.real), 1), miss(left, right)))
    beside = np.minimum(distances(points, line_string(np.array([left, 0, right])).convex_hull), np.abs(points.imag))
    truth = both(every(truths), between(max(beside.max(), missing), *limit.SHAFT_MISFIT))
    return None if is_false(truth) else Arrow(np.array([tail, tip]), np.array([ink[ends[0]], tip, ink[ends[1]]]), truth)
