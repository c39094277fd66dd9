"""Finds the strokes along the middle of a connected area of ink. Points are complex numbers."""

import math
from collections import defaultdict
from itertools import combinations

import numpy as np
import shapely

from ...puzzles.geometry import PEN
from ...puzzles.judge.paths import Points, evenly, length_of, line_string, points_of
from .strokes import SHARPEST_CONTINUATION, along, longest_hook, strokes_of

Ends = dict[complex, list[tuple[int, Points]]]  # at each end point, each branch's index and its points from there
_STEP = 0.4  # between the points of an outline or a branch
_SMOOTHING = 0.3  # the area is widened by this, which blunts the bumps of its outline
_SMALLEST_HOLE = 1.0  # the area of a hole that is more than grain
_DIRECTION_SPAN = 6.0  # the length of a branch that gives its direction
_BLUNTEST_CORNER = math.radians(125)
_LEAST_CORNER = math.radians(65)  # the turn within a few widths of the pen
_MOST_ROUNDING = 0.6  # in radii of the pen. A bend that is further from its corner was drawn round
_TOUCHING_CURVES = 14  # the length that two curves share, for a pen with a radius of 1


def centre_lines(area: shapely.Polygon) -> list[shapely.LineString]:
    """Returns strokes that run straight on through crossings, and right into sharp corners."""
    holes = [ring for ring in area.interiors if shapely.Polygon(ring).area > _SMALLEST_HOLE]
    area = shapely.Polygon(area.exterior, holes)
    radius = area.area / area.length + _SMOOTHING
    branches = _medial_axis(area.buffer(_SMOOTHING, quad_segs=3))
    steps = (_without_bumps, _without_a_bridge, _without_a_spur)
    while simpler := next(filter(None, (step(branches, radius) for step in steps)), None):
        branches = _merged(simpler)
    return [line_string(_sharpened(_capped(stroke, area, radius), radius)) for stroke in strokes_of(branches)]


def _medial_axis(area: shapely.Polygon | shapely.MultiPolygon) -> list[Points]:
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


def _direction(branch: Points, radius: float) -> complex:
    first, *_, last = along(branch, 2 * radius, 2 * radius + _DIRECTION_SPAN)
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
            tip = min(((spur[-1] - spur[0]) / outwards).real, overlap * (overlap - radius) / (overlap + radius))
            is_corner = tip > 0 and abs(inwards) > math.cos(_BLUNTEST_CORNER / 2)
            return _moved(rest, spur[0], spur[0] + tip * outwards, radius) if is_corner else rest
        if length_of(spur) < longest_hook(others):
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
        if len(turns) == 4 and np.abs(np.angle(turns)).max() < SHARPEST_CONTINUATION:
            longest = max(_overlap(at_a, radius) + _overlap(at_b, radius), _TOUCHING_CURVES * math.sqrt(radius))
        if length_of(bridge) < longest:
            rest = branches[:index] + branches[index + 1 :]
            return _moved(_moved(rest, a, (a + b) / 2, radius), b, (a + b) / 2, radius)
    return None


def _capped(stroke: Points, area: shapely.Polygon, radius: float) -> Points:
    """Lengthens the ends of a broad line, so that our narrower pen leaves gaps no wider than they were drawn."""
    if stroke[0] == stroke[-1] or (extra := radius - _SMOOTHING - PEN / 2) <= 0:
        return stroke
    for _ in range(2):
        outwards = -_direction(stroke, 0)
        beyond = stroke[0] + 1.5 * radius * outwards * np.exp([-1.2j, 0, 1.2j])
        is_loose = not shapely.contains_xy(area, beyond.real, beyond.imag).any()
        stroke = (np.append(stroke[0] + extra * outwards, stroke) if is_loose else stroke)[::-1]
    return stroke


def _sharpened(stroke: Points, radius: float) -> Points:
    """Restores the corners, which the middle of a broad line rounds off, by extending the sides until they meet."""
    is_loop, points = stroke[0] == stroke[-1], evenly(stroke, _STEP)
    points = points[:-1] if is_loop else points
    reach = max(round(1.3 * radius * len(points) / length_of(stroke)), 2)
    before, start, end, after = (np.roll(points, -steps * reach) for steps in (-2, -1, 1, 2))
    turns = np.abs(np.angle((after - end) * (start - before).conj()))
    if not is_loop:
        turns[: 2 * reach] = turns[-2 * reach :] = 0
    is_kept = np.ones(len(points), bool)
    while turns[at := int(turns.argmax())] > _LEAST_CORNER:
        around = np.arange(at - 2 * reach, at + 2 * reach + 1) % len(points)
        turns[around], a, b = 0, start[at] - before[at], after[at] - end[at]
        tip = start[at] + a * ((end[at] - start[at]) / b).imag / ((a / b).imag or 1e-9)
        if np.abs(points[around] - tip).min() < _MOST_ROUNDING * radius:
            is_kept[around[reach + 1 : -reach - 1]] = False
            points[at], is_kept[at] = tip, True
    return np.append(points[is_kept], points[is_kept][: int(is_loop)])
