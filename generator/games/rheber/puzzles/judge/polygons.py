"""Fits polygons with different numbers of sides to a loop, and compares their errors.

The error of a fit is given as its curviness: the share that it is of the error which a circular arc would leave with
the same sides and turns. A neat polygon has about 0.1 and a circle about 1, whatever the size and the number of sides.
"""

import cmath
import math
from itertools import islice, pairwise
from typing import NamedTuple

import numpy as np

from ..truth import Truth, between, both, is_false, is_true
from . import thresholds as limit
from .line_fitting import cuts_by_count, misfits
from .paths import Points

_ARC_ERROR = 0.0373  # the RMS distance of an arc from its best line, over its chord and its turn in radians


class PolygonFit(NamedTuple):
    cuts: list[int]  # the indices of the loop's points at which the sides start and end
    truth: Truth  # whether the loop is that polygon
    counts: set[int]  # its number of sides, and any other that fits almost as well
    is_star: bool
    is_hasty: bool


class _Candidate(NamedTuple):
    cost: float
    curviness: float
    cuts: list[int]
    turns: list[float]
    is_star: bool


def fitted_polygon(loop: Points, crosses_itself: bool, is_dented: bool, is_freehand: bool = False) -> PolygonFit | None:
    """Returns the polygon that explains a loop best, or None. The points are evenly spaced, and start at a corner."""
    count, most = (96, limit.MOST_SIDES) if is_dented else (60, limit.MOST_CONVEX_SIDES)
    round_loop = unstretched(loop)
    along = np.append(0, np.abs(np.diff(round_loop)).cumsum())
    places = np.interp(np.linspace(0, along[-1], count + 1), along, np.arange(len(loop)))
    points = np.asarray(np.interp(places, np.arange(len(loop)), round_loop), np.complex128)
    path, errors = points.tolist(), misfits(points)

    def candidate(cuts: list[int]) -> _Candidate:
        squares = max(sum(errors.item(end, start) for start, end in pairwise(cuts)), 0)
        return _candidate(path, cuts, math.sqrt(squares / count + (limit.LEAST_ERROR * along[-1]) ** 2))

    candidates = []
    # The best cuts of a star with rounded or uneven rays are often not at its corners.
    if is_dented and not crosses_itself and (rays := _rays(points)) and (star := candidate(rays)).is_star:
        candidates.append(star._replace(cost=star.curviness * math.sqrt(len(star.turns)) * limit.STAR_DISCOUNT))
    for cuts in islice(cuts_by_count(errors), 2, most):
        candidates.append(candidate(cuts))
        if candidates[-1].curviness < limit.NEAT_POLYGON:
            break
    least = min(candidates).cost
    counts = {len(each.turns) for each in candidates if each.cost < limit.RIVAL_POLYGON * least}
    for fit in sorted(each for each in candidates if each.cost <= limit.NEXT_POLYGON * least):
        cuts, margin = [round(places[cut]) for cut in fit.cuts], _margin(fit, crosses_itself, is_freehand)
        if fit.is_star or fit.curviness < limit.NEAT_POLYGON:
            truth = between(fit.curviness, *margin)
        elif fit.curviness * limit.SHARP_DISCOUNT[1] >= margin.no:
            break
        else:
            # Sharp corners show that a polygon is meant, even if its sides are bowed. Ripples also turn sharply.
            discount = np.interp(
                0 if is_dented else _bluntest_corner(loop, cuts), limit.SHARP_CORNERS, limit.SHARP_DISCOUNT
            )
            corner = limit.FREEHAND_CORNER if is_freehand and len(fit.turns) <= 4 else limit.CORNER
            truth = both(between(fit.curviness * discount, *margin), between(_weakest_corner(points, fit), *corner))
        if not is_false(truth):
            is_hasty = fit.curviness > (limit.NEAT_POLYGON if is_freehand else limit.HASTY_SIDES)
            # A side with a faint kink in it may be meant as one side.
            plain = sum(fit.is_star or abs(turn) > math.radians(limit.FAINTEST_TURN) for turn in fit.turns)
            return PolygonFit(cuts, truth, counts | {len(fit.turns), plain}, fit.is_star, is_hasty)
    return None


def is_five_line_star(loop: Points) -> bool:
    fit = fitted_polygon(np.roll(loop[:-1], -int(np.abs(loop - loop.mean()).argmax())), True, False)
    return bool(fit and fit.is_star and is_true(fit.truth))


def _rays(points: Points) -> list[int]:
    """Returns the cuts at the tips of a star's rays and between them, or none if the loop has too few or too many."""
    radii = np.abs(points - points.mean()).tolist()
    cuts, extreme, way = [0], 0, -1
    for index, radius in enumerate(radii):
        if way * (radius - radii[extreme]) > 0:
            extreme = index
        elif abs(radius - radii[extreme]) > limit.RAY_LENGTH * radii[0]:
            cuts, extreme, way = [*cuts, extreme], index, -way
    return [*cuts, len(points) - 1] if len(cuts) / 2 in limit.STAR_RAYS else []


def unstretched(loop: Points) -> Points:
    """Shortens a loop along its length, so that an ellipse is measured as a circle and a rectangle as a square."""
    points: Points = loop - loop.sum() / len(loop)
    squares = complex(points @ points)
    lean = abs(squares) / float(np.vdot(points, points).real)
    points = points / cmath.exp(0.5j * cmath.phase(squares))
    points.real /= min(math.sqrt((1 + lean) / (1.001 - lean)), limit.MOST_STRETCH)
    return points


def _candidate(path: list[complex], cuts: list[int], error: float) -> _Candidate:
    sides = [path[end] - path[start] or 1e-9 for start, end in pairwise(cuts)]
    turns = [cmath.phase(side / sides[index - 1]) for index, side in enumerate(sides)]
    count, lengths, angles = len(sides), [*map(abs, sides)], [*map(abs, turns)]
    curviness = error * count**2 / (_ARC_ERROR * sum(lengths) * sum(angles))
    others = (sum(angles) - min(angles)) / (count - 1)
    faint = max(math.radians(limit.FAINT_CORNER), limit.FAINT_SHARE * others) / (min(angles) or 1e-9)
    short = limit.SHORT_SIDE * sum(lengths) / count / min(lengths)
    cost = curviness * math.sqrt(count) * min(max(1, faint, short), limit.MOST_POLYGON_PENALTY)
    has_rays = count >= 8 and all(turn * turns[index - 1] < 0 for index, turn in enumerate(turns))
    is_star = has_rays or (count == 5 and abs(sum(turns)) > 1.5 * math.tau)
    return _Candidate(cost * (limit.STAR_DISCOUNT if is_star else 1), curviness, cuts, turns, is_star)


def _margin(fit: _Candidate, crosses_itself: bool, is_freehand: bool) -> limit.Margin:
    if fit.is_star:
        return limit.STAR_CURVINESS
    if crosses_itself:
        return limit.CROSSED_CURVINESS
    if min(fit.turns) < 0 < max(fit.turns):
        return limit.DENTED_CURVINESS
    if is_freehand and len(fit.turns) <= 4:
        return limit.FREEHAND_TRIANGLE if len(fit.turns) == 3 else limit.FREEHAND_QUADRILATERAL
    return {3: limit.TRIANGLE_CURVINESS, 4: limit.QUADRILATERAL_CURVINESS}.get(len(fit.turns), limit.CONVEX_CURVINESS)


def _bluntest_corner(loop: Points, cuts: list[int]) -> float:
    """Returns the degrees by which a loop turns almost on the spot near each cut, at the cut where that is least."""
    count, reach = len(loop) - 1, max(round(limit.ON_THE_SPOT * len(loop)), 1)
    near = np.array(cuts)[:, None] + np.arange(-2 * reach, 2 * reach + 1)
    before, at, after = (loop[(near + step) % count] for step in (-reach, 0, reach))
    return math.degrees(np.abs(np.angle((after - at) * (at - before).conj())).max(axis=1).min())


def _weakest_corner(points: Points, fit: _Candidate) -> float:
    """Returns the least share of a corner's turn that is made close to the corner. On an arc it is about 0.4."""
    cuts, turns = np.array(fit.cuts), np.array(fit.turns)
    sides = np.diff(cuts)
    reach = np.maximum(0.1 * np.minimum(sides, np.roll(sides, 1)), 0.5) * np.array([[-3], [-1], [1], [3]])
    a, b, c, d = np.interp((cuts[:-1] + reach) % cuts[-1], np.arange(len(points)), points)
    shares = np.sort(1 + np.angle((d - c) * (b - a).conj() / np.exp(1j * turns)) / (turns + 1e-9))
    # Among many corners, one that the hand has rounded counts for less.
    return float(shares[: 1 + (len(shares) > 5)].mean())
