"""The measurements of a figure that do not depend on its position. Each is computed on first use."""

import cmath
import math
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from ..geometry import PEN
from ..truth import MAYBE, NO, YES, Truth, between, both, every, holds, is_false, is_true, leans_true, opposite
from .branching import Branching, chained
from .lazy_property import lazy_property
from .stroke import Points, Stroke, Vertex, as_points, as_xy, axis_of, extent, line_string
from .surface import PLAIN, Surface

DOT_RADIUS = 2.2
# Multiplying a conjugate by one of these reflects the point about an axis. The axes are 3 degrees apart.
_MIRRORS = np.exp(2j * np.linspace(0, math.pi, 60, endpoint=False))[:, None]


def _is_straight(stroke: Stroke) -> Truth:
    return YES if is_true(stroke.is_segment) else stroke.straight if is_false(stroke.is_segment) else MAYBE


class FigureShape:
    def __init__(self, paths: Sequence[Points], filled: bool, surface: Surface = PLAIN) -> None:
        self.paths, self.surface = list(paths), surface
        self.points: Points = np.concatenate(self.paths)
        x, y = self.points.real, self.points.imag
        self.bounds = float(x.min()), float(y.min()), float(x.max()), float(y.max())
        self.width, self.height = self.bounds[2] - self.bounds[0], self.bounds[3] - self.bounds[1]
        self.dot = between(max(self.width, self.height), *((6.5, 5) if filled else (4.5, 3)))
        self.is_dot = leans_true(self.dot)
        # A straight stroke encloses nothing, so it is not filled even if its file says so.
        self.filled = bool(
            filled and (self.is_dot or line_string(self.points).convex_hull.area > 0.4 * (self.width + self.height))
        )
        self.words: dict[str, Truth] = {}
        self.known: dict[object, Any] = {}  # a cache for its parts, and for which shapes it fits inside

    @lazy_property
    def strokes(self) -> list[Stroke]:
        paths = [] if self.is_dot else chained([path for path in self.paths if np.abs(path - path[0]).max() > 0.5])
        return [Stroke(path, self.filled and len(paths) == 1) for path in paths]

    @lazy_property
    def stroke(self) -> Stroke | None:
        """The only stroke, or None if there is not exactly one."""
        return self.strokes[0] if len(self.strokes) == 1 else None

    @lazy_property
    def branching(self) -> Branching | None:
        return Branching(self.strokes) if len(self.strokes) > 1 else None

    @lazy_property
    def tips(self) -> list[complex]:
        """The loose ends of its strokes."""
        if self.branching:
            return self.branching.tips
        return [*map(complex, self.stroke.smooth[[0, -1]])] if self.stroke and not self.stroke.is_loop else []

    @lazy_property
    def closed(self) -> Truth:
        if self.stroke:
            return both(self.stroke.closed, opposite(self.dot))
        return holds(self.branching and not self.branching.tips and self.loops)

    @lazy_property
    def ink(self) -> BaseGeometry:
        """The centre line of the pen's strokes."""
        if self.is_dot:
            middle = self.points.mean()
            return shapely.Point(middle.real, middle.imag).buffer(DOT_RADIUS - PEN / 2, quad_segs=2).exterior
        if self.stroke and self.stroke.is_loop:
            return line_string(np.append(self.points, self.points[0]) if len(self.paths) == 1 else self.stroke.points)
        # A stroke of one point is given a tiny length, so that its share inside another figure is defined.
        return shapely.MultiLineString([line_string(np.append(path, path[-1] + 0.01)) for path in self.paths])

    @lazy_property
    def outline(self) -> Points | None:
        """The points of the ink if it is one line, or else None."""
        lines = [self.ink] if isinstance(self.ink, shapely.LineString) else shapely.get_parts(self.ink)
        return as_points(shapely.get_coordinates(self.ink)) if len(lines) == 1 else None

    @lazy_property
    def region(self) -> BaseGeometry | None:
        """The enclosed area, or None if the shape is open."""
        if not leans_true(self.closed):
            return None
        if self.stroke:
            polygon = shapely.Polygon(shapely.get_coordinates(self.ink)) if len(self.points) > 2 else shapely.Polygon()
            return polygon if polygon.is_valid else shapely.make_valid(polygon, method="structure")
        return shapely.union_all(self._holes).buffer(PEN)

    @lazy_property
    def hull(self) -> BaseGeometry:
        return self.ink.convex_hull

    @lazy_property
    def size(self) -> float:
        """The area of the ink's convex hull."""
        return float(self.hull.area + self.hull.length * PEN / 2 + math.pi * PEN**2 / 4)

    @lazy_property
    def centre(self) -> complex:
        return complex(*shapely.get_coordinates(self.hull.centroid)[0])

    @lazy_property
    def length(self) -> float:
        return sum(stroke.length for stroke in self.strokes)

    @lazy_property
    def axis(self) -> complex:
        return axis_of(np.concatenate([stroke.smooth for stroke in self.strokes]).tolist()) if self.strokes else 1

    @lazy_property
    def aspect(self) -> float:
        turned = extent(self.points / self.axis)
        return (turned.real + PEN) / (turned.imag + PEN)

    @lazy_property
    def heading(self) -> complex | None:
        """The direction in which it points if it is an arrow, or else None."""
        return self.branching.arrow if self.branching and not self.loops else None

    @lazy_property
    def is_cross(self) -> bool:
        return bool(self.branching and self.branching.is_cross and leans_true(self.straight))

    @lazy_property
    def directed(self) -> Truth:
        """Whether the shape is elongated enough to have a visible direction."""
        return YES if self.heading else between(self.aspect, 1.4, 1.8)

    @lazy_property
    def _holes(self) -> list[shapely.Polygon]:
        """The white areas that the strokes enclose."""
        if self.filled or not self.strokes:
            return []
        lines = shapely.MultiLineString([line_string(stroke.smooth) for stroke in self.strokes])
        inked = lines.simplify(0.2).buffer(1.1, quad_segs=2)
        holes = [shapely.Polygon(ring) for part in shapely.get_parts(inked) for ring in shapely.get_rings(part)[1:]]
        return [hole for hole in holes if hole.area > 4]

    @lazy_property
    def _simple(self) -> bool:
        return bool(self.stroke and line_string(self.stroke.smooth).is_simple)

    @lazy_property
    def loops(self) -> int:
        return int(self.stroke.is_loop) if self.stroke and self._simple else len(self._holes)

    @lazy_property
    def crosses_itself(self) -> Truth:
        if not self.stroke:
            return holds(any(FigureShape([stroke.points], False).crosses_itself == YES for stroke in self.strokes))
        return holds(not self._simple and len(self._holes) > self.stroke.is_loop)

    @lazy_property
    def round(self) -> Truth:
        """Whether it is a circle or an ellipse. One with straight sides must fit more closely, to exclude hexagons."""
        if not self.stroke or not self.stroke.is_loop or self.crosses_itself == YES:
            return NO
        deviation = self.stroke.ellipse[0] - 1.2 * self.stroke.jitter / self.stroke.span
        if deviation > 0.075 or self.dent > 0.06:
            return NO
        corners = len(self.stroke.vertices) if leans_true(self.stroke.straight) else 99
        limits = (0.075, 0.055)
        if corners < 5 or (corners <= 8 and self.stroke.ellipse[1] < 1.6):
            limits = (0.028, 0.022) if corners < 7 else (0.016, 0.012)
        return both(self.closed, between(deviation, *limits))

    @lazy_property
    def straight(self) -> Truth:
        if not self.strokes:
            return NO
        return both(every(map(_is_straight, self.strokes)), opposite(self.round))

    @lazy_property
    def corners(self) -> list[Vertex]:
        if leans_true(self.round):
            return []
        straight = leans_true(self.straight)
        bent = [stroke for stroke in self.strokes if not leans_true(stroke.is_segment)]
        return [vertex for stroke in bent for vertex in (stroke.vertices if straight else stroke.sharp_turns)]

    @lazy_property
    def inward(self) -> list[Vertex]:
        if not self.stroke or not self.stroke.is_loop:
            return []
        return [corner for corner in self.corners if corner.turn * self.stroke.area < 0]

    @lazy_property
    def _depths(self) -> NDArray[np.float64]:
        """The distance of each point of the outline from the convex hull."""
        if not self.stroke or not self.region or not self.hull.area:
            return np.zeros(1)
        return np.asarray(shapely.distance(shapely.points(as_xy(self.stroke.smooth)), self.hull.boundary))

    @lazy_property
    def ripples(self) -> int:
        """The number of dents that are nearly as deep as the deepest."""
        deepest = float(self._depths.max())
        if deepest < max(2.0, 0.06 * math.sqrt(self.size)):
            return 0
        return int((np.diff((self._depths > 0.62 * deepest).astype(int)) == 1).sum())

    @lazy_property
    def dent(self) -> float:
        """The depth of the deepest dent, less the hand's jitter, as a share of the shape's size."""
        jitter = self.stroke.jitter if self.stroke and self.ripples < 7 else 0
        return float(self._depths.max() - 2.5 * jitter) / math.sqrt(self.size)

    @lazy_property
    def waist(self) -> Truth:
        """Whether the shape has a narrow neck, which is so if shrinking it splits it in two."""
        if not isinstance(self.region, shapely.Polygon) or self.dent < 0.05:
            return NO
        radius = shapely.maximum_inscribed_circle(self.region, 0.2).length
        lobes = [len(shapely.get_parts(self.region.buffer(-radius * share, quad_segs=3))) > 1 for share in (0.55, 0.75)]
        return YES if lobes[0] else MAYBE if lobes[1] else NO

    @lazy_property
    def bends(self) -> list[float]:
        """The total turn, in radians, of each stretch of an open stroke that turns one way."""
        vertices = self.stroke.vertices if self.stroke and not self.stroke.is_loop else []
        return [sum(vertex.turn for vertex in group) for _, group in groupby(vertices, lambda vertex: vertex.turn > 0)]

    @lazy_property
    def winding(self) -> float:
        """The total turn of a spiral, followed outward. Clockwise is positive."""
        if not self.stroke:
            return 0.0
        first, last = np.abs(self.stroke.smooth[[0, -1]] - self.centre)
        return sum(self.bends) * (1 if first < last else -1)

    @lazy_property
    def swell(self) -> float:
        """The ratio of an open stroke's amplitude at its right end to that at its left."""
        if not self.stroke or len(self.bends) < 3 or abs(self.axis.imag) > 0.6:
            return 1.0
        points = self.stroke.smooth / (self.axis if self.axis.real > 0 else -self.axis)
        low, high = np.interp([0.36, 0.64], [0, 1], [points.real.min(), points.real.max()])
        return float((np.ptp(points.imag[points.real >= high]) + 1) / (np.ptp(points.imag[points.real <= low]) + 1))

    @lazy_property
    def asymmetry(self) -> float:
        """The distance between the shape and its best mirror image, as a share of its diagonal."""
        if not self.strokes:
            return 0.0
        points = np.concatenate([stroke.smooth for stroke in self.strokes]) - self.centre
        probes = points[:: max(len(points) // 20, 1)]
        mirrored, points = (probes.conj() * _MIRRORS).ravel(), points[:: max(len(points) // 80, 1)]
        # When the squared distances are expanded, they can be computed as one matrix product.
        terms = np.array([-2 * points.real, -2 * points.imag, np.abs(points) ** 2]).T
        nearest = (terms @ np.array([mirrored.real, mirrored.imag, np.ones(len(mirrored))])).min(axis=0)
        misses = (nearest + np.abs(mirrored) ** 2).reshape(len(_MIRRORS), -1).max(axis=1)
        return math.sqrt(max(misses.min(), 0)) / math.hypot(self.width, self.height)

    @lazy_property
    def squareness(self) -> tuple[Truth, Truth]:
        """Whether four corners are right angles, and whether the sides between them are equal."""
        if len(self.corners) != 4 or self.inward:
            return NO, NO
        skew = max(abs(abs(corner.turn) - math.pi / 2) for corner in self.corners)
        a, b, c, d = (abs(p.at - q.at) for p, q in pairwise([*self.corners, self.corners[0]]))
        return between(math.degrees(skew), 20, 13), between(max((a + c) / (b + d), (b + d) / (a + c)), 1.4, 1.2)

    @lazy_property
    def sharpest(self) -> float:
        """The angle of the sharpest corner in degrees, among those that do not point inward."""
        return min((180 - abs(math.degrees(c.turn)) for c in self.corners if c not in self.inward), default=180.0)

    @lazy_property
    def direction(self) -> float:
        return math.degrees(cmath.phase(self.heading or self.axis))
