"""Joins the branches between the junctions of an area of ink into the strokes that a person follows."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from ...puzzles.judge.paths import Points, distances, length_of, line_string, points_of
from ...puzzles.judge.shape import FigureShape
from ...puzzles.judge.surface import stripes_in
from ...puzzles.truth import is_false, is_true
from ...puzzles.vocabulary.qualities import quality

SHARPEST_CONTINUATION = math.radians(60)
_SHALLOW = math.radians(45)
_CURVE_SPAN = 12.0  # the length of a branch that shows which other branch continues it
_HOOK_SHARE, _LONGEST_HOOK = 0.07, 14  # a branch that is this short beside its line is a slip of the pen
_MOST_AREAS, _MOST_OUTLINES, _MOST_TOGETHER = 9, 9, 3  # these bound the search for outlines
_CONVEX = 0.88  # the least share of its convex hull that a plain outline encloses
# The simplest reading has the lowest cost. A house is a triangle on a square, but a square keeps its diagonal.
_PLAIN_COSTS = {"circle": 2.0, "ellipse": 2.5, "triangle": 3.0, "rectangle": 3.5, "square": 3.5}
_SIDE_COST, _CLOSED_SIDE_COST, _HOOK_COST, _SHARING_COST = 2.0, 1.3, 0.5, 0.4


class _Outline(NamedTuple):
    points: Points
    branches: list[int]
    cost: float


def strokes_of(branches: list[Points]) -> list[Points]:
    """Returns strokes that run straight on at each junction, unless hatching or plain outlines are simpler.

    Running straight on goes astray where outlines cross at a corner or share an edge.
    """
    areas = shapely.get_parts(shapely.polygonize(shapely.get_parts(shapely.union_all([*map(line_string, branches)]))))
    if len(areas) == 1 and (stroke := _loop_with_tails(areas[0], branches)) is not None:
        return [stroke]
    if len(areas) > 3 and isinstance(whole := shapely.union_all(areas), shapely.Polygon):
        inner = [*_paired(_without(branches, _on_edge(branches, whole)))]
        if len(stripes_in(points_of(whole.exterior), inner)) == len(areas) - 1:
            return [points_of(whole.exterior), *inner]
    best, outlines = [*_paired(branches)], _plain_outlines([*areas], branches)
    lowest = _cost(best, outlines)
    for chosen in (each for count in range(_MOST_TOGETHER) for each in combinations(outlines, count + 1)):
        used = [index for outline in chosen for index in outline.branches]
        if (cost := sum(outline.cost for outline in chosen) + _SHARING_COST * (len(used) - len({*used}))) >= lowest:
            continue
        rest = [*_paired(_without(branches, used))]
        if (cost := cost + _cost(rest, outlines)) < lowest:
            loops = [outline.points for outline in chosen]
            best, lowest = loops + [line for line in rest if not _is_hook(line, loops)], cost
    return best


def longest_hook(lines: Sequence[Points]) -> float:
    return min(_HOOK_SHARE * max(map(length_of, lines)), _LONGEST_HOOK)


def _loop_with_tails(area: shapely.Polygon, branches: list[Points]) -> Points | None:
    """Returns one stroke if one or two short lines leave a loop at shallow angles, as when a pen goes round too far."""
    ring, tails = points_of(area.exterior)[:-1], []
    for branch in _without(branches, _on_edge(branches, area)):
        tail = branch if branch[0] in ring else branch[::-1]
        at = int(np.abs(ring - tail[0]).argmin())
        loop = np.append(np.roll(ring, -at), ring[at])
        is_shallow = min(_bend(way, tail)[1] for way in (loop, loop[::-1])) < SHARPEST_CONTINUATION
        if tail[0] != ring[at] or not is_shallow or length_of(tail) > area.length / 4:
            return None
        tails.append((at, tail))
    if not 0 < len(tails) <= 2:
        return None
    (start, first), *others = tails
    stroke = np.concatenate((first[::-1], np.roll(ring, -start), first[:1]))
    for end, last in others:
        # The pen goes on along the shorter part of the loop to the second tail.
        ways = (
            np.roll(ring, -start)[: (end - start) % len(ring)],
            np.roll(ring, -end)[: (start - end) % len(ring) + 1][::-1],
        )
        stroke = np.concatenate((stroke, min(ways, key=len), last))
    return stroke


def _is_hook(line: Points, loops: list[Points]) -> bool:
    """Returns whether a line is short and touches only one outline, or runs along the outlines."""
    gaps = np.array([distances(line, line_string(loop)) for loop in loops])
    touched = [loop for loop, gap in zip(loops, gaps, strict=True) if gap.min() < 0.1]
    return bool(gaps.min(axis=0).max() < 2) or (len(touched) == 1 and length_of(line) < longest_hook(touched))


def _on_edge(branches: list[Points], area: shapely.Polygon) -> list[int]:
    middles = np.array([along(branch, 0, math.inf)[6] for branch in branches])
    return [*map(int, np.flatnonzero(distances(middles, area.exterior) < 0.01))]


def _without(branches: list[Points], indices: list[int]) -> list[Points]:
    return [branch for index, branch in enumerate(branches) if index not in indices]


def _plain_outlines(areas: list[shapely.Polygon], branches: list[Points]) -> list[_Outline]:
    """Returns the largest circles, ellipses, triangles and rectangles that go round some of the enclosed areas."""
    if not 1 < len(areas) <= _MOST_AREAS:
        return []
    unions: list[BaseGeometry] = [shapely.Polygon()]
    for area in areas:
        unions += [union | area for union in unions]
    convex = (each for each in unions[1:] if each.area > _CONVEX * each.convex_hull.area)
    found: list[_Outline] = []
    for union in sorted(convex, key=lambda each: -each.area):
        if isinstance(union, shapely.Polygon) and not union.interiors and len(found) < _MOST_OUTLINES:
            shape = FigureShape([points := points_of(union.exterior)], False)
            truths = {name: quality(shape, name) for name in _PLAIN_COSTS}
            # An outline that is only perhaps plain costs more.
            if costs := [
                _PLAIN_COSTS[name] + (not is_true(each)) for name, each in truths.items() if not is_false(each)
            ]:
                found.append(_Outline(points, _on_edge(branches, union), min(costs)))
    return found


def _cost(strokes: list[Points], outlines: list[_Outline]) -> float:
    def cost(stroke: Points) -> float:
        line = line_string(stroke)
        sides = len(line.simplify(1 + 0.008 * line.length, preserve_topology=False).coords) - 1
        if not line.is_closed:
            return _SIDE_COST * sides if line.length > _LONGEST_HOOK / 2 else _HOOK_COST
        same = (each.cost for each in outlines if abs(length_of(each.points) - line.length) < 1e-6)
        return next(same, _CLOSED_SIDE_COST * sides)

    return sum(map(cost, strokes))


def along(branch: Points, start: float, stop: float) -> Points:
    """Returns evenly spaced points between two distances along a branch, as far as it goes."""
    distances = np.append(0, np.abs(np.diff(branch)).cumsum())
    return np.interp(np.linspace(min(start, distances[-1] / 3), min(stop, distances[-1]), 12), distances, branch)


def _before_a_corner(points: Points) -> Points:
    steps = np.diff(points)
    is_corner = np.abs(np.angle(steps[2:] * steps[:-2].conjugate())) > _SHALLOW
    return points[: 2 + is_corner.argmax()] if is_corner.any() else points


def _bend(first: Points, second: Points) -> tuple[float, float]:
    """Returns how badly one smooth curve fits two branches that leave a junction, and the turn between them."""
    a, b = along(first, 1, _CURVE_SPAN), along(second, 1, _CURVE_SPAN)
    turn = abs(np.angle((a[0] - a[4]) * (b[4] - b[0]).conjugate()))
    points = np.append(_before_a_corner(a), _before_a_corner(b)) * np.exp(-1j * np.angle(b[4] - a[4]))
    x, y = points.real - points.real.mean(), points.imag
    fitted = np.vander(x, 3) @ np.linalg.lstsq(np.vander(x, 3), y)[0]
    return float(np.std(y - fitted) + 0.3 * turn), turn


def _paired(branches: list[Points]) -> Iterator[Points]:
    """Yields the strokes, by pairing the branches at each junction that continue one another best."""
    onward: dict[tuple[int, bool], tuple[int, bool]] = {}  # between ends, each as a branch and whether it is the last
    junctions = defaultdict(list)
    for index, branch in enumerate(branches):
        for is_last in (False, True):
            junctions[complex(branch[-is_last])].append((index, is_last))

    def leaving(end: tuple[int, bool]) -> Points:
        return branches[end[0]][:: -1 if end[1] else 1]

    for ends in junctions.values():
        for (_, turn), a, b in sorted((_bend(leaving(a), leaving(b)), a, b) for a, b in combinations(ends, 2)):
            free = [end for end in ends if end not in onward]
            if a in free and b in free and (turn < SHARPEST_CONTINUATION or len(free) == 2):
                onward[a], onward[b] = b, a
    unused = set(range(len(branches)))
    # Open strokes are followed from a loose end. What is left are loops, which may start anywhere.
    for start in sorted((end for ends in junctions.values() for end in ends), key=onward.__contains__):
        pieces, end = [], start
        while end[0] in unused:
            unused.remove(end[0])
            pieces.append(leaving(end))
            end = onward.get((end[0], not end[1]), end)
        if pieces:
            yield np.concatenate(pieces)
