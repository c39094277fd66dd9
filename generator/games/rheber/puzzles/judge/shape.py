"""The measurements of a figure that do not depend on its position. Each is computed on first use."""

import cmath
import math
from collections.abc import Sequence
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from ..geometry import PEN
from ..truth import MAYBE, NO, YES, Truth, between, both, every, holds, is_false, is_true, leans_true, opposite, some
from . import outlines
from . import thresholds as limit
from .branching import Branching
from .cleaning import SeenInk, seen_ink
from .joining import touching_distance
from .lazy_property import lazy_property
from .paths import Points, boxiness, distances, extent, line_string, points_of
from .stroke import Stroke, Vertex, axis_of
from .surface import PLAIN, Surface
from .symmetry import mirror_miss

DOT_RADIUS = 2.2


def _is_straight(stroke: Stroke) -> Truth:
    return YES if is_true(stroke.is_segment) else some((stroke.is_segment, stroke.straight))


class FigureShape:
    def __init__(self, paths: Sequence[Points], filled: bool, surface: Surface = PLAIN) -> None:
        self.paths, self.surface = list(paths), surface
        self.points: Points = np.concatenate(self.paths)
        x, y = self.points.real, self.points.imag
        self.bounds = float(x.min()), float(y.min()), float(x.max()), float(y.max())
        self.width, self.height = self.bounds[2] - self.bounds[0], self.bounds[3] - self.bounds[1]
        self.dot = between(max(self.width, self.height), *(limit.FILLED_DOT if filled else limit.DOT))
        self.is_dot = leans_true(self.dot)
        # A straight stroke encloses nothing, so it is not filled even if its file says so.
        least = limit.LEAST_FILL * (self.width + self.height)
        self.prints_filled = bool(filled and (self.is_dot or line_string(self.points).convex_hull.area > least))
        self.words: dict[str, Truth] = {}
        self.known: dict[object, Any] = {}  # a cache for its parts, and for which shapes it fits inside

    @lazy_property
    def _seen(self) -> SeenInk:
        return SeenInk([]) if self.is_dot else seen_ink(self.paths, self.prints_filled)

    @lazy_property
    def black(self) -> Truth:
        """Whether it is filled in, which it may be by scribbling."""
        return YES if self.prints_filled else self._seen.black

    @lazy_property
    def filled(self) -> bool:
        return not is_false(self.black)

    @lazy_property
    def strokes(self) -> list[Stroke]:
        """The lines that a person sees, which need not be those that the pen made."""
        return [Stroke(*line) for line in self._seen.lines]

    @lazy_property
    def stroke(self) -> Stroke | None:
        """The only stroke, or None if there is not exactly one."""
        return self.strokes[0] if len(self.strokes) == 1 else None

    @lazy_property
    def branching(self) -> Branching | None:
        return (
            Branching(self.strokes, touching_distance(math.hypot(self.width, self.height)))
            if len(self.strokes) > 1
            else None
        )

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
    def gapless(self) -> Truth:
        """Whether it is closed with no gap or tail to argue about. A hasty circle with one is still a circle."""
        return both(self.closed, MAYBE) if self.stroke and self.stroke.has_loose_end else self.closed

    @lazy_property
    def ink(self) -> BaseGeometry:
        """The centre line of the pen's strokes."""
        if self.is_dot:
            middle = self.points.mean()
            return shapely.Point(middle.real, middle.imag).buffer(DOT_RADIUS - PEN / 2, quad_segs=2).boundary
        if self.stroke and self.stroke.is_loop:
            loop = self._seen.lines[0].points
            return line_string(np.append(loop, loop[0]))
        # A stroke of one point is given a tiny length, so that its share inside another figure is defined.
        return shapely.MultiLineString([line_string(np.append(path, path[-1] + 0.01)) for path in self.paths])

    @lazy_property
    def outline(self) -> Points | None:
        """The points of the ink if it is one line, or else None."""
        lines = [self.ink] if isinstance(self.ink, shapely.LineString) else shapely.get_parts(self.ink)
        return points_of(self.ink) if len(lines) == 1 else None

    @lazy_property
    def region(self) -> BaseGeometry | None:
        """The enclosed area, or None if the shape is clearly open."""
        if is_false(self.closed):
            return None
        if self.stroke:
            polygon = shapely.Polygon(shapely.get_coordinates(self.ink))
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
        lines = [stroke.smooth[stroke.is_loop :] for stroke in self.strokes]  # a loop's first point is also its last
        return axis_of(np.concatenate(lines).tolist()) if lines else 1

    @lazy_property
    def aspect(self) -> float:
        turned = extent(self.points / self.axis)
        return (turned.real + PEN) / (turned.imag + PEN)

    @lazy_property
    def arrow(self) -> Truth:
        return self._seen.arrow

    @lazy_property
    def heading(self) -> complex | None:
        """The direction in which it points if it may be an arrow, or else None."""
        if is_false(self.arrow):
            return None
        tail, tip = self._seen.lines[0].points
        return complex((tip - tail) / abs(tip - tail))

    @lazy_property
    def cross(self) -> Truth:
        return both(self.branching.cross, self.straight) if self.branching else NO

    @lazy_property
    def directed(self) -> Truth:
        """Whether the shape is elongated enough to have a visible direction."""
        return YES if self.heading else between(self.aspect, *limit.DIRECTED)

    @lazy_property
    def _holes(self) -> list[shapely.Polygon]:
        """The white areas that the strokes enclose."""
        if self.filled or not self.strokes:
            return []
        lines = shapely.MultiLineString([line_string(stroke.smooth) for stroke in self.strokes])
        inked = lines.simplify(0.2).buffer(limit.HOLE_EDGE, quad_segs=2)
        holes = [shapely.Polygon(ring) for part in shapely.get_parts(inked) for ring in shapely.get_rings(part)[1:]]
        return [hole for hole in holes if hole.area > limit.LEAST_HOLE]

    @lazy_property
    def loops(self) -> int:
        return int(self.stroke.is_loop) if self.stroke and self.stroke.is_simple else len(self._holes)

    @lazy_property
    def crosses_itself(self) -> Truth:
        if not self.stroke:
            return holds(
                any(
                    FigureShape([each.points], False).loops > each.is_loop
                    for each in self.strokes
                    if not each.is_simple
                )
            )
        if self.stroke.is_simple:
            return NO
        # The spaces in a small five-line star are too narrow to count as holes.
        is_star = self.stroke.polygon and self.stroke.polygon.is_star and len(self.stroke.vertices) == 5
        return holds(is_star or len(self._holes) > self.stroke.is_loop)

    @lazy_property
    def round(self) -> Truth:
        """Whether it is a circle or an ellipse."""
        if not self.stroke or not self.stroke.is_loop or self.crosses_itself == YES:
            return NO
        deviation, aspect = self.stroke.meant_ellipse
        # The hand's error is a larger share of a thin ellipse's breadth.
        allowance = min(max(aspect / limit.THIN_ELLIPSE, 1), limit.MOST_THINNESS) ** 0.5
        margin = limit.FREEHAND_ELLIPSE if self.stroke.is_freehand else limit.ELLIPSE
        if is_false(fits := between(deviation / allowance - 1.2 * self.stroke.jitter / self.stroke.span, *margin)):
            return NO
        undented = between((1 - abs(self.stroke.area) / (self.hull.area or 1)) / allowance, *limit.ELLIPSE_DENTS)
        if allowance > 1:
            fits = both(fits, between(boxiness(self.hull), *limit.BOXY))
        return every((self.closed, fits, undented, opposite(self.straight)))

    @lazy_property
    def unstretched(self) -> Truth:
        """Whether a round figure is a circle. An uneven hand stretches a circle without meaning to."""
        if not self.stroke:
            return NO
        uneven = limit.UNEVEN_FREEHAND if self.stroke.is_freehand else limit.UNEVEN_LOOP
        allowance = np.interp(self.stroke.ellipse[0], uneven, (0, limit.HASTY_CIRCLE))
        return between(self.stroke.meant_ellipse[1] - allowance, *limit.CIRCLE)

    @lazy_property
    def straight(self) -> Truth:
        return every(map(_is_straight, self.strokes)) if self.strokes else NO

    def has_corners(self, count: int) -> Truth:
        """Returns whether a polygon has a number of corners, which is ambiguous if two polygons fit it equally."""
        counts = self.stroke.polygon.counts if self.stroke and self.stroke.polygon else {len(self.corners)}
        return NO if count not in counts else MAYBE if len(counts) > 1 else YES

    @lazy_property
    def corners(self) -> list[Vertex]:
        straight = leans_true(self.straight) or bool(self.stroke and self.stroke.polygon)
        if not straight and leans_true(self.round):
            return []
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
        return distances(self.stroke.smooth, self.hull.boundary)

    @lazy_property
    def ripples(self) -> int:
        """The number of dents that are nearly as deep as the deepest."""
        deepest = float(self._depths.max())
        if deepest < max(limit.LEAST_RIPPLE, limit.LEAST_RIPPLE_SHARE * math.sqrt(self.size)):
            return 0
        return int((np.diff((self._depths > limit.RIPPLE_SHARE * deepest).astype(int)) == 1).sum())

    @lazy_property
    def dent(self) -> float:
        """The depth of the deepest dent, less the hand's jitter, as a share of the shape's size."""
        jitter = self.stroke.jitter if self.stroke and self.ripples < 7 else 0
        return float(self._depths.max() - 2.5 * jitter) / math.sqrt(self.size)

    @lazy_property
    def dents(self) -> list[outlines.Dent]:
        return outlines.dents_of(self.stroke.smooth, self._depths) if self.stroke and self.region else []

    @lazy_property
    def waist(self) -> Truth:
        """Whether the shape has a narrow neck, which is so if shrinking it splits it in two."""
        if not isinstance(self.region, shapely.Polygon) or self.dent < limit.LEAST_WAIST:
            return NO
        radius = shapely.maximum_inscribed_circle(self.region, 0.2).length
        lobes = [len(shapely.get_parts(self.region.buffer(-radius * share, quad_segs=3))) > 1 for share in limit.WAIST]
        return YES if lobes[1] else MAYBE if lobes[0] else NO

    @lazy_property
    def bends(self) -> list[float]:
        return self.stroke.bends if self.stroke and not self.stroke.is_loop else []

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
        return mirror_miss(points) / math.hypot(self.width, self.height)

    @lazy_property
    def sharpest(self) -> float:
        """The angle of the sharpest corner in degrees, among those that do not point inward."""
        return min((180 - abs(math.degrees(c.turn)) for c in self.corners if c not in self.inward), default=180.0)

    @lazy_property
    def direction(self) -> float:
        return math.degrees(cmath.phase(self.heading or self.axis))
