"""Tests the four corners of a convex quadrilateral, given in order, for the kinds that have a name."""

import cmath
import math

from ..geometry import angle_off_parallel
from ..truth import Truth, between, both, opposite, some
from . import thresholds as limit


def right_angled(*corners: complex, is_hasty: bool = False) -> Truth:
    """A hasty hand skews a rectangle, mostly at one corner, so it is judged by all four together."""
    sides = [corner - corners[index - 1] or 1e-9 for index, corner in enumerate(corners)]
    skews = [abs(abs(cmath.phase(side / sides[index - 1])) - math.pi / 2) for index, side in enumerate(sides)]
    breadth, length = sorted(abs(sides[index]) + abs(sides[index + 2]) for index in (0, 1))
    scale = math.degrees(min(math.sqrt(limit.STRIP * breadth / length), 1))
    neat = between(scale * max(skews), *limit.RIGHT_ANGLE)
    return some((neat, between(scale * math.hypot(*skews) / 2, *limit.HASTY_RIGHT_ANGLE))) if is_hasty else neat


def equal_sided(a: complex, b: complex, c: complex, d: complex) -> Truth:
    breadth, length = sorted((abs(a - b) + abs(c - d), abs(b - c) + abs(d - a)))
    return between(length / (breadth or 1e-9), *limit.EQUAL_SIDES)


def diamond(a: complex, b: complex, c: complex, d: complex) -> Truth:
    """Tests for four corners with upright and level diagonals, or for a rhombus that is not a square."""
    first, second = sorted((c - a, d - b), key=lambda diagonal: abs(diagonal.real) / (abs(diagonal) or 1))
    tilt = max(angle_off_parallel(math.degrees(cmath.phase(each))) for each in (first * 1j, second))
    off_centre = (a + c - b - d) / 2
    area = (first.conjugate() * second).imag or 1e-9
    halved, split = sorted(abs((each.conjugate() * off_centre).imag / area) for each in (first, second))
    crossing = both(between(halved, *limit.DIAGONAL_HALVED), between(split, *limit.DIAGONAL_SPLIT))
    standing = both(between(tilt, *limit.STANDING), crossing)
    sides = sorted(map(abs, (a - b, b - c, c - d, d - a)))
    rhombus = both(between(sides[3] / (sides[0] or 1e-9), *limit.RHOMBUS), opposite(right_angled(a, b, c, d)))
    return some((standing, rhombus))
