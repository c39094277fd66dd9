"""Finds the strokes along the middle of a connected area of ink. Points are complex numbers."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

import numpy as np
import shapely

from ...puzzles.judge.paths import Points, length_of, line_string, points_of

Ends = dict[complex, list[tuple[int, Points]]]  # at each end point, each branch's index and its points from there
_STEP = 0.4  # between the points of an outline or a branch
_SMOOTHING = 0.3  # the area is widened by this, which blunts the bumps of its outline
_HOOK_SHARE, _LONGEST_HOOK = 0.07, 14  # a branch that is this short beside its line is a slip of the pen
_SMALLEST_HOLE = 1.0  # the area of a hole that is more than grain
_DIRECTION_SPAN = 6.0  # the length of a branch that gives its direction
_CURVE_SPAN = 12.0  # the length of a branch that shows which other branch continues it
_BLUNTEST_CORNER = math.radians(125)
_TOUCHING_CURVES = 14  # the length that two curves share, for a pen with a radius of 1
_SHARPEST_CONTINUATION = math.radians(60)


def centre_lines(area: shapely.Polygon) -> list[shapely.LineString]:
    """Returns strokes that run straight on through crossings, and right into sharp corners."""
    holes = [ring for ring in area.interiors if shapely.Polygon(ring).area > _SMALLEST_HOLE]
    area = shapely.Polygon(area.exterior, holes)
    radius = area.area / area.length + _SMOOTHING
    branches = _medial_axis(area.buffer(_SMOOTHING, quad_segs=3))
    steps = (_without_bumps, _without_a_bridge, _without_a_spur)
    while simpler := next(filter(None, (step(branches, radius) for step in steps)), None):
        branches = _merged(simpler)
    return [line_string(stroke) for stroke in _strokes(branches)]


def _medial_axis(area: shapely.Polygon) -> list[Points]:
    """Returns the branches of an area's medial axis, which are the inner edges of its outline's Voronoi diagram."""
    rings = [ring.interpolate(np.arange(0, ring.length - _STEP / 2, _STEP)) for ring in shapely.get_rings(area)]
    diagram = shapely.voronoi_polygons(shapely.multipoints(np.concatenate(rings)), only_edges=True)
    edges = shapely.get_parts(diagram)
    shapely.prepare(area)
    return _lines_of(shapely.MultiLineString([*edges[shapely.contains_properly(area, edges)]]))


def _lines_of(lines: shapely.Geometry) -> list[Points]:
    merged = shapely.get_parts(shapely.line_merge(shapely.set_precision(lines, 1e-4, mode="pointwise")))
    return [*map(points_of, merged)]


def _merged(branches: list[Points]) -> list[Points]:
    """Joins the branches at each point where only two meet."""
    return _lines_of(shapely.MultiLineString([*map(line_string, branches)]))


def _leaving(branches: list[Points]) -> Ends:
    ends = defaultdict(list)
    for index, branch in enumerate(branches):
        for way in (branch, branch[::-1]):
            ends[complex(way[0])].append((index, way))
    return ends


def _along(branch: Points, start: float, stop: float) -> Points:
    """Returns evenly spaced points between two distances along a branch, as far as it goes."""
    distances = np.append(0, np.abs(np.diff(branch)).cumsum())
    return np.interp(np.linspace(min(start, distances[-1] / 3), min(stop, distances[-1]), 12), distances, branch)


def _direction(branch: Points, radius: float) -> complex:
    first, *_, last = _along(branch, 2 * radius, 2 * radius + _DIRECTION_SPAN)
    return complex(np.exp(1j * np.angle(last - first)))


def _overlap(ways: list[Points], radius: float) -> float:
    """Returns how far past a junction the two most nearly parallel of its branches meet.

    Two lines that converge are one area of ink for some distance before their middles meet.
    """
    angle = min(abs(np.angle(a / b)) for a, b in combinations([_direction(way, radius) for way in ways], 2))
    return radius / math.sin(max(angle, 0.12) / 2)


def _moved(branches: list[Points], junction: complex, target: complex, radius: float) -> list[Points]:
    """Returns the branches with those that end at a junction led to `target`, without the bend just before it."""

    def led(branch: Points) -> Points:
        if branch[0] != junction:
            return branch
        is_kept = np.maximum.accumulate(np.abs(branch - junction)) > 2 * radius
        return np.append(target, branch[is_kept] if is_kept.any() else branch[-1])

    return [led(led(branch)[::-1]) for branch in branches]


def _spurs(ends: Ends) -> list[tuple[int, Points]]:
    """Returns the branches from a junction to a loose end, shortest first."""
    found = (each for ways in ends.values() if len(ways) > 2 for each in ways if len(ends[complex(each[1][-1])]) == 1)
    return sorted(found, key=lambda each: length_of(each[1]))


def _without_bumps(branches: list[Points], radius: float) -> list[Points] | None:
    """Removes the spurs that lead into bumps of the outline: one at each junction, so that a line keeps its length."""
    spurs = reversed(_spurs(_leaving(branches)))
    bumps = {*{complex(way[0]): index for index, way in spurs if length_of(way) < radius}.values()}
    return [branch for index, branch in enumerate(branches) if index not in bumps] if bumps else None


def _without_a_spur(branches: list[Points], radius: float) -> list[Points] | None:
    """Removes a spur that leads into a corner, or is a hook. Returns None if there is none."""
    ends = _leaving(branches)
    for index, spur in _spurs(ends):
        others = [way for other, way in ends[complex(spur[0])] if other != index]
        rest, overlap = branches[:index] + branches[index + 1 :], _overlap(others, radius)
        if length_of(spur) < overlap + radius:
            inwards = sum(_direction(way, radius) for way in others) / len(others)
            outwards = -np.exp(1j * np.angle(inwards))
            # The corner's tip is as far out as the spur goes, or as the lines would meet.
            tip = min(((spur[-1] - spur[0]) / outwards).real, overlap - radius / 2)
            is_corner = tip > 0 and abs(inwards) > math.cos(_BLUNTEST_CORNER / 2)
            return _moved(rest, spur[0], spur[0] + tip * outwards, radius) if is_corner else rest
        if length_of(spur) < min(_HOOK_SHARE * max(map(length_of, others)), _LONGEST_HOOK):
            return rest
    return None


def _without_a_bridge(branches: list[Points], radius: float) -> list[Points] | None:
    """Joins two junctions that are one place where lines cross or touch. Returns None if there are none."""
    ends = _leaving(branches)
    for index, bridge in sorted(enumerate(branches), key=lambda each: length_of(each[1])):
        a, b = complex(bridge[0]), complex(bridge[-1])
        at_a, at_b = ([way for other, way in ends[end] if other != index] for end in (a, b))
        if a == b or min(len(at_a), len(at_b)) < 2:
            continue
        longest = 3 * radius
        # Where two lines cross or touch, both lead on from each end of the part that they share.
        turns = [
            _direction(way, radius) / outwards for ways, outwards in ((at_a, a - b), (at_b, b - a)) for way in ways
        ]
        if len(turns) == 4 and np.abs(np.angle(turns)).max() < _SHARPEST_CONTINUATION:
            longest = max(_overlap(at_a, radius) + _overlap(at_b, radius), _TOUCHING_CURVES * math.sqrt(radius))
        if length_of(bridge) < longest:
            rest = branches[:index] + branches[index + 1 :]
            return _moved(_moved(rest, a, (a + b) / 2, radius), b, (a + b) / 2, radius)
    return None


def _before_a_corner(points: Points) -> Points:
    steps = np.diff(points)
    is_corner = np.abs(np.angle(steps[2:] * steps[:-2].conjugate())) > _SHARPEST_CONTINUATION * 0.75
    return points[: 2 + is_corner.argmax()] if is_corner.any() else points


def _bend(first: Points, second: Points) -> tuple[float, float]:
    """Returns how badly one smooth curve fits two branches that leave a junction, and the turn between them."""
    a, b = _along(first, 1, _CURVE_SPAN), _along(second, 1, _CURVE_SPAN)
    turn = abs(np.angle((a[0] - a[4]) * (b[4] - b[0]).conjugate()))
    points = np.append(_before_a_corner(a), _before_a_corner(b)) * np.exp(-1j * np.angle(b[4] - a[4]))
    x, y = points.real - points.real.mean(), points.imag
    fitted = np.vander(x, 3) @ np.linalg.lstsq(np.vander(x, 3), y)[0]
    return float(np.std(y - fitted) + 0.3 * turn), turn


def _strokes(branches: list[Points]) -> Iterator[Points]:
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
            if a in free and b in free and (turn < _SHARPEST_CONTINUATION or len(free) == 2):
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
