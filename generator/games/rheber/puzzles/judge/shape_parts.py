"""Finds the parts of one shape, such as its corners and its holes. A part is a shape too, so words can test it."""

import cmath
import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, pairwise

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from ..truth import MAYBE, YES, Truth, between, both, is_definite, is_false, is_true
from ..vocabulary.qualities import quality
from . import thresholds as limit
from .paths import Points, as_points, as_xy, line_string
from .shape import FigureShape
from .stroke import Stroke

Found = Iterator[tuple[FigureShape, Truth]]  # each part, and how sure it is that it is one


def _points(geometry: BaseGeometry) -> Points:
    return as_points(shapely.get_coordinates(geometry))


def _shapes(paths: Iterable[Points], truth: Truth = YES) -> Found:
    return ((FigureShape([path], False), truth) for path in paths)


def _angle(at: complex, middle: complex, degrees: float) -> FigureShape:
    """Returns a small V that opens towards `middle`. Its size follows its opening, so that angles can be compared."""
    arm, half = limit.ANGLE_ARM * middle / (abs(middle) or 1), cmath.rect(1, math.radians(degrees) / 2)
    shape = FigureShape([np.array([at + arm * half, at, at + arm / half])], False)
    shape.size = (degrees / 3) ** 2 + 1
    return shape


def _corner_angles(shape: FigureShape) -> Iterator[tuple[FigureShape, float]]:
    for corner in shape.corners:
        points = np.concatenate([stroke.smooth for stroke in shape.strokes])
        distances = np.abs(points - corner.at)
        degrees = 180 - abs(math.degrees(corner.turn))
        middle = complex(points[distances < distances.min() + limit.ANGLE_ARM].mean()) - corner.at
        yield _angle(complex(points[distances.argmin()]), middle, degrees), degrees


def angles_at(junction: complex, ink: BaseGeometry) -> Iterator[tuple[FigureShape, float]]:
    """Yields each angle between two neighbouring lines that leave a junction, and its degrees."""
    ring = shapely.Point(junction.real, junction.imag).buffer(limit.ARM_REACH).boundary
    arms = sorted(cmath.phase(point - junction) for point in _points(ring.intersection(ink)).tolist())
    for first, second in pairwise([*arms, arms[0] + math.tau]) if arms else ():
        if 10 < (degrees := math.degrees(second - first)) < limit.WIDEST_ANGLE:
            yield _angle(junction, cmath.rect(1, (first + second) / 2), degrees), degrees


def is_right(degrees: float, *shapes: FigureShape) -> Truth:
    """Tests for a right angle in or between some shapes. One beside a curve is doubtful."""
    is_straight = all(is_true(shape.straight) for shape in shapes)
    return both(between(abs(degrees - 90), *limit.SQUARE_CORNER), YES if is_straight else MAYBE)


def _junction_points(shape: FigureShape) -> list[complex]:
    if shape.branching:
        return shape.branching.junctions
    if not shape.stroke or shape.loops <= shape.stroke.is_loop:
        return []
    # An end that stops just short of its own line, as in a P, is drawn on until it meets it.
    points = shape.stroke.smooth
    ends = (points[[0, -1]] - points[[2, -3]]) * (not shape.stroke.is_loop)
    first, last = points[[0, -1]] + limit.ON_JUNCTION * np.exp(1j * np.angle(ends)) * (ends != 0)
    pieces = shapely.get_parts(shapely.node(line_string(np.concatenate(([first], points, [last])))))
    meetings = Counter(end for piece in pieces for end in _points(piece)[[0, -1]].tolist())
    return [meeting for meeting, count in meetings.items() if count > 2]


def _all_angles(shape: FigureShape) -> list[tuple[FigureShape, float]]:
    junctions = _junction_points(shape)
    corners = [
        each for each in _corner_angles(shape) if all(abs(each[0].points[1] - at) > limit.ANGLE_ARM for at in junctions)
    ]
    return [*corners, *(each for junction in junctions for each in angles_at(junction, shape.ink))]


def _corners(shape: FigureShape) -> Found:
    return ((angle, YES if is_definite(shape.straight) else MAYBE) for angle, _ in _corner_angles(shape))


def _right_angles(shape: FigureShape) -> Found:
    # A shaky rectangle may be further out of true than a lone corner.
    is_rectangle = is_true(quality(shape, "rectangle"))
    return ((angle, YES if is_rectangle else is_right(degrees, shape)) for angle, degrees in _all_angles(shape))


def _passes(points: Points, cut: complex) -> Iterator[int]:
    """Yields the index of the nearest point each time that a line passes a place."""
    distances = np.abs(points - cut)
    near = np.flatnonzero(distances < max(distances.min() + 0.5, limit.ON_JUNCTION))
    return (int(run[distances[run].argmin()]) for run in np.split(near, np.flatnonzero(np.diff(near) > 1) + 1))


def _cut(stroke: Stroke, cuts: Sequence[complex]) -> list[Points]:
    """Returns the stretches of a stroke between the points of it that are nearest to the cuts."""
    points = stroke.smooth
    places = sorted({place for cut in cuts for place in _passes(points, cut)})
    if stroke.is_loop and places:
        places, points = [*places, places[0] + len(points)], np.concatenate((points, points))
    else:
        places = [0, *places, len(points) - 1]
    stretches = (points[start : end + 1] for start, end in pairwise(places))
    return [each for each in stretches if np.abs(np.diff(each)).sum() > limit.SHORTEST_PIECE]


def _stretches(shape: FigureShape, junctions: Sequence[complex]) -> Iterator[Points]:
    def distance(stroke: Stroke, point: complex) -> float:
        return float(np.abs(stroke.smooth - point).min())

    owners = [(min(shape.strokes, key=lambda each: distance(each, corner.at)), corner.at) for corner in shape.corners]
    for stroke in shape.strokes:
        corners = [at for owner, at in owners if owner is stroke]
        yield from _cut(stroke, [*corners, *(at for at in junctions if distance(stroke, at) < limit.ON_JUNCTION)])


def _ends(shape: FigureShape) -> Iterator[Points]:
    for stroke in shape.strokes:
        for points in (stroke.smooth, stroke.smooth[::-1]):
            if points[0] in shape.tips:
                yield points[: int(np.abs(np.diff(points)).cumsum().searchsorted(limit.END_LENGTH)) + 2]


def _limbs(shape: FigureShape, generations: Sequence[int]) -> Iterator[Points]:
    """Yields the strokes of a branching shape. Generation 0 is a trunk, 1 grows from it, and 2 is any later one."""
    parents = shape.branching.parents if shape.branching else {}
    for index, stroke in enumerate(shape.strokes) if parents else ():
        if (index in parents) + (parents.get(index) in parents) in generations:
            yield stroke.smooth


def _legs(shape: FigureShape) -> Iterator[Points]:
    for index, parent in shape.branching.parents.items() if shape.branching else ():
        leg, body = shape.strokes[index].smooth, shape.strokes[parent]
        loose = [end for end in (leg[0], leg[-1]) if end in shape.tips]
        if (
            body.is_loop
            and loose
            and not shapely.contains_xy(shapely.Polygon(as_xy(body.smooth)), loose[0].real, loose[0].imag)
        ):
            yield leg


def _loops(shape: FigureShape) -> Iterator[Points]:
    ink = shapely.union_all([line_string(stroke.smooth) for stroke in shape.strokes]).buffer(1.1, quad_segs=2)
    rings = (ring for part in shapely.get_parts(ink) for ring in shapely.get_rings(part)[1:])
    largest = sorted(map(shapely.Polygon, rings), key=lambda space: -space.area)[: shape.loops]
    return (_points(space.buffer(1.1, join_style="mitre").boundary) for space in largest)


def _dents(shape: FigureShape) -> Found:
    if not shape.stroke or is_false(concave := quality(shape, "concave")):
        return
    points = shape.stroke.smooth
    depths = np.asarray(shapely.distance(shapely.points(as_xy(points)), shape.hull.boundary))
    order = np.roll(np.arange(len(points)), -int(depths.argmin()))
    for is_deep, run in groupby(order.tolist(), lambda index: depths[index] > 0.8):
        if is_deep and len(places := list(run)) > 2:
            depth = between(depths[places].max() / math.sqrt(shape.size), *limit.DENT)
            yield FigureShape([points[places]], False), both(concave, depth)


def _cores(shape: FigureShape) -> tuple[list[BaseGeometry], float]:
    """Returns the pieces into which a pinched shape falls as it shrinks, and by how much it has shrunk."""
    if isinstance(shape.region, shapely.Polygon) and not is_false(shape.waist):
        radius = shapely.maximum_inscribed_circle(shape.region, 0.2).length
        for share in limit.LOBE_RADII:
            if len(cores := shapely.get_parts(shape.region.buffer(-radius * share))) > 1:
                return list(cores), radius * share
    return [], 0


def _lobes(shape: FigureShape) -> Found:
    cores, shrunk = _cores(shape)
    for core in cores:
        grown = shapely.get_parts(shapely.intersection(core.buffer(shrunk + 0.3, join_style="mitre"), shape.region))
        yield FigureShape([_points(max(grown, key=shapely.area).exterior)], shape.filled), shape.waist


def _necks(shape: FigureShape) -> Found:
    """Yields a line along each neck, from one lobe to the nearest of those that are not yet joined."""
    cores, _ = _cores(shape)
    while len(cores) > 1:
        ways = [shapely.shortest_line(cores[0], other) for other in cores[1:]]
        nearest = min(range(len(ways)), key=lambda index: ways[index].length)
        cores[0] = cores[0].union(cores.pop(nearest + 1))
        first, second = _points(ways[nearest])
        half = (second - first) / 2 * max(limit.END_LENGTH / (abs(second - first) or 1), 1)
        yield FigureShape([(first + second) / 2 + np.array([-half, half])], False), shape.waist


FINDERS: dict[str, Callable[[FigureShape], Found]] = {
    "hole": lambda shape: _shapes(shape.surface.holes),
    "stripe": lambda shape: _shapes(shape.surface.stripes),
    "hatching": lambda shape: _shapes(sorted(shape.surface.stripes, key=lambda path: -line_string(path).length)[:1]),
    "corner": _corners,
    "angle": lambda shape: ((angle, YES) for angle, _ in _all_angles(shape)),
    "right angle": _right_angles,
    "side": lambda shape: _shapes(_stretches(shape, ()), shape.straight),
    "piece": lambda shape: _shapes(_stretches(shape, _junction_points(shape))),
    "end": lambda shape: _shapes(_ends(shape)),
    "loop": lambda shape: _shapes(_loops(shape)),
    "junction": lambda shape: _shapes(np.array([at]) for at in _junction_points(shape)),
    "trunk": lambda shape: _shapes(_limbs(shape, [0])),
    "branch": lambda shape: _shapes(_limbs(shape, [1, 2])),
    "twig": lambda shape: _shapes(_limbs(shape, [2])),
    "leg": lambda shape: _shapes(_legs(shape)),
    "dent": _dents,
    "lobe": _lobes,
    "neck": _necks,
}


def parts_of_shape(shape: FigureShape, name: str) -> list[tuple[FigureShape, Truth]]:
    """Returns a shape's own parts of one kind, in the shape's coordinates."""
    if name not in shape.known:
        shape.known[name] = [each for each in FINDERS[name](shape) if not is_false(each[1])] if name in FINDERS else []
    return list(shape.known[name])
