"""Fits an arrow to a figure's ink. The head may be retraced, closed or filled in."""

import cmath
import math
from typing import NamedTuple

import numpy as np
import shapely

from ..truth import Truth, between, every, is_false
from . import thresholds as limit
from .paths import Points, distances, evenly, line_string


class Arrow(NamedTuple):
    shaft: Points  # from the tail to the tip
    head: Points
    truth: Truth


def fitted_arrow(lines: list[Points], ink: shapely.MultiLineString, span: float) -> Arrow | None:
    """Returns the arrow that fits best, or None if the ink is clearly not one."""
    if ink.length < span:
        return None
    points = np.concatenate([evenly(line, span / 50) for line in lines])
    first = points[np.abs(points - points.mean()).argmax()]
    second = points[np.abs(points - first).argmax()]
    # The tail is one of the two points that are farthest apart, and the tip is the point farthest from the tail.
    fits = (_fit(points, ink, complex(tail)) for tail in (first, second))
    return min(filter(None, fits), key=lambda arrow: arrow.truth[0], default=None)


def _fit(points: Points, ink: shapely.MultiLineString, tail: complex) -> Arrow | None:
    tip = complex(points[np.abs(points - tail).argmax()])
    length = abs(tip - tail)
    back = (points - tip) / (tail - tip)  # the tip is at 0, and the tail at 1
    front = back[back.real < limit.BARB_LENGTH.no]
    # Of the points that are about equally far to one side, a barb's end is the nearest to the tip.
    barbs = [complex(front[(side * front.imag - limit.BARB_LEAN * front.real).argmax()]) for side in (1, -1)]
    angles = sorted(math.degrees(abs(cmath.phase(barb))) for barb in barbs)
    truths = [
        between(min(barbs[0].imag, -barbs[1].imag), *limit.BARB_SPREAD),
        between(max(map(abs, barbs)), *limit.BARB_LENGTH),
        between(angles[0], *limit.LEAST_BARB_ANGLE),
        between(angles[1], *limit.BARB_ANGLE),
    ]
    if is_false(every(truths)):
        return None
    shaft, head = np.array([tail, tip]), tip + np.array([barbs[0], 0, barbs[1]]) * (tail - tip)

    def miss(start: complex, end: complex) -> float:
        """Returns the greatest distance of a straight line from the ink, as a share of the shaft."""
        return float(distances(np.linspace(start, end, 12, dtype=np.complex128), ink).max()) / length

    for barb, end in zip(barbs, head[::2], strict=True):
        truths.append(between(miss(end, tip) / (abs(barb.imag) + limit.BARB_SLACK), *limit.BARB_MISFIT))
    if is_false(every(truths)):
        return None
    # Any ink may lie within the head. The rest has to follow the shaft, which may be bowed.
    in_head = distances(points, line_string(head).convex_hull)
    neck = max(barb.real for barb in barbs)
    stem = back[back.real > neck]
    bow = np.polynomial.polynomial.polyval(stem.real, np.linalg.lstsq(np.vander(stem.real, 3, True), stem.imag)[0])
    beside = np.minimum(in_head / length, np.abs(back.imag)).max()
    # The shaft runs on to the tip, or ends at the back of a closed head.
    missing = min(miss(tail, tip), max(miss(tail, tip + (tail - tip) * neck), miss(head[0], head[2])))
    truths.append(between(max(beside, missing), *limit.SHAFT_MISFIT))
    truths.append(between(float(np.std(stem.imag - bow)), *limit.SHAFT_WOBBLE))
    return None if is_false(truth := every(truths)) else Arrow(shaft, head, truth)
