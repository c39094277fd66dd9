"""Fits an arrow to a figure's ink. The head may be retraced, closed or filled in."""

import cmath
import math
from typing import NamedTuple

import numpy as np

from ..truth import Truth, between, both, every, is_false
from . import thresholds as limit
from .paths import Points, distances, evenly, length_of, line_string


class Arrow(NamedTuple):
    shaft: Points  # from the tail to the tip
    head: Points
    truth: Truth


def fitted_arrow(lines: list[Points], span: float) -> Arrow | None:
    """Returns the arrow that fits best, or None if the ink is clearly not one."""
    points = np.concatenate([evenly(line, span / 70) for line in lines])
    first = points[np.abs(points - points.mean()).argmax()]
    second = points[np.abs(points - first).argmax()]
    # The tail is one of the two points that are farthest apart, and the tip is the point farthest from the tail.
    fits = (_fit(points, complex(tail), sum(map(length_of, lines))) for tail in (first, second))
    return min(filter(None, fits), key=lambda arrow: arrow.truth[0], default=None)


def _fit(ink: Points, tail: complex, length: float) -> Arrow | None:
    tip = complex(ink[np.abs(ink - tail).argmax()])
    points = (ink - tip) / (tail - tip)  # the tip is at 0, and the tail at 1
    # A bowed shaft is straightened, by the bow that its rear part has.
    arch, is_rear = points.real * (1 - points.real), points.real > limit.BARB_LENGTH.yes
    bow = float(arch[is_rear] @ points.imag[is_rear] / (arch[is_rear] @ arch[is_rear] or 1))
    points = points - 1j * bow * arch
    wobble = between(math.sqrt(np.mean(points.imag[is_rear] ** 2)), *limit.SHAFT_WOBBLE)
    if is_false(shaft := both(between(abs(bow) / 4, *limit.SHAFT_BOW), wobble)):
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
