"""Measures one line of a figure: whether it is straight, and where and how sharply it turns."""

import cmath
import math
from collections.abc import Sequence
from itertools import groupby, pairwise
from operator import mul
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..truth import NO, Truth, between, both, is_false
from . import thresholds as limit
from .joining import without_hooks
from .lazy_property import lazy_property
from .line_fitting import best_cuts
from .outlines import fitted_ellipse, signed_area, unwound
from .paths import Points, evenly, extent, length_of, line_string
from .polygons import PolygonFit, fitted_polygon, unstretched

SideRange = tuple[int, int]  # the indices of its first and last points


def _mean(points: Sequence[complex]) -> complex:
    return sum(points) / len(points)


def _smoothed(points: Points, closed: bool) -> Points:
    ends = (
        (points[-3:-1], points[1:3]) if closed else (2 * points[0] - points[2:0:-1], 2 * points[-1] - points[-2:-4:-1])
    )
    return np.asarray(
        np.convolve(np.concatenate((ends[0], points, ends[1])), [1 / 9, 2 / 9, 3 / 9, 2 / 9, 1 / 9], "valid")
    )


def axis_of(points: Sequence[complex]) -> complex:
    """Returns the principal axis of some points, as a unit vector."""
    return cmath.exp(0.5j * cmath.phase(sum(map(mul, points, points)) - len(points) * _mean(points) ** 2))


class Vertex(NamedTuple):
    at: complex
    turn: float  # radians, clockwise on the page
    cut: float  # how far inside the meeting of its two sides the pen passes
    room: float  # what `cut` would be if the rounding took up a whole side


class Stroke:
    def __init__(self, points: Points, closed: Truth, has_loose_end: bool = False, pen: Sequence[Points] = ()) -> None:
        self._pen, self.is_freehand = pen, bool(pen)
        self.span = self._scale = abs(extent(points))
        self.closed, self.is_loop, self.has_loose_end = closed, not is_false(closed), has_loose_end
        self._sample(points)
        if not self.is_loop and is_false(self.is_segment):
            # The bends of a shallow line are small beside its span, so they are measured against its breadth.
            breadth = extent(self.points / self._chord((0, -1))).imag * abs(self._chord((0, -1)))
            if (scale := limit.SHALLOW * breadth) < self.span:
                self._scale = scale
                self._sample(points)

    def _sample(self, points: Points) -> None:
        self._step = min(max(self._scale / 40, 0.3), 1.5)
        loop = points = evenly(np.append(points, points[0]) if self.is_loop else points, self._step)
        if self.is_loop:
            # Starting at the farthest point puts the join on a corner, if there is one. In a long rectangle that
            # point could be in the middle of a short side, so a convex loop is shortened first.
            self._is_convex = abs(signed_area(loop)) > limit.CONVEX_AREA * line_string(loop).convex_hull.area
            start = int(np.abs(unstretched(loop) if self._is_convex else loop - loop.sum() / len(loop)).argmax())
            points = evenly(np.concatenate((loop[start:], loop[: start + 1])), self._step)
        self.points = points
        self.smooth = _smoothed(points, self.is_loop)
        # A side has so few points that a list is quicker than an array.
        self._path: list[complex] = self.smooth.tolist()
        self.length = length_of(self.smooth)
        # np.median would take longer than all the rest of this method.
        jitters = np.sort(np.abs(points - self.smooth))
        self.jitter = float(jitters[(len(jitters) - 1) // 2] + jitters[len(jitters) // 2]) / 2

    @lazy_property
    def is_simple(self) -> bool:
        return bool(line_string(self.smooth).is_simple)

    @lazy_property
    def is_dented(self) -> bool:
        return bool(self.length > limit.MAY_BE_DENTED * line_string(self.smooth).convex_hull.length)

    @lazy_property
    def polygon(self) -> PolygonFit | None:
        """The polygon that fits a loop, or None if none does."""
        if not self.is_loop or (self.ellipse[0] < limit.NEAT_ELLIPSE and self.is_simple):
            return None
        # A hasty hand rounds corners and bows sides outward. A hollow side is more likely meant, as in a moon.
        is_loose = self.is_freehand and self._is_convex
        fit = fitted_polygon(self.points, not self.is_simple, self.is_dented, is_loose)
        return fit if fit and len(set(fit.cuts)) == len(fit.cuts) else None

    @lazy_property
    def _sides(self) -> list[SideRange]:
        """The straight pieces that fit the stroke. The penalty for a piece grows with the stroke's size and jitter."""
        if self.polygon:
            return list(pairwise(self.polygon.cuts))
        penalty = 6 * (limit.SIDE_PENALTY * self._scale + 0.15 + 0.9 * self.jitter) ** 2
        sides = list(pairwise(best_cuts(self.smooth, penalty)))
        while len(sides) > 1 + 2 * self.is_loop and self._simplify(sides):
            pass
        return sides

    def _bulge(self, side: SideRange) -> float:
        """Returns how far the middle of a side is offset from its outer parts."""
        chord, points = self._chord(side), self._between(*side)
        middle = points[len(points) // 5 : len(points) - len(points) // 5]
        if len(middle) < 3:
            return 0
        edge = max(len(middle) // 4, 1)
        offset = _mean(middle[edge:-edge]) - _mean(middle[:edge] + middle[-edge:])
        return abs((offset / chord).imag * abs(chord))

    @lazy_property
    def vertices(self) -> list[Vertex]:
        sides = self._sides
        lines = [self._fitted(side) for side in sides]
        joins = range(0 if self.is_loop else 1, len(sides))
        return [self._vertex(sides[i - 1], sides[i], lines[i - 1], lines[i]) for i in joins]

    def _chord(self, side: SideRange) -> complex:
        return self._path[side[1]] - self._path[side[0]] or 1e-9

    def _simplify(self, sides: list[SideRange]) -> bool:
        """Joins two nearly parallel sides, or drops a short one that rounds a corner. Returns whether it did either."""
        chords, count = [self._chord(side) for side in sides], len(sides)
        turns = [cmath.phase(chords[i] / chords[i - 1]) for i in range(count)]
        faintest = min(range(not self.is_loop, count), key=lambda i: abs(turns[i]))
        if abs(turns[faintest]) < math.radians(limit.FAINTEST_TURN):
            sides[faintest - 1] = sides[faintest - 1][0], sides[faintest][1]
            del sides[faintest]
            return True
        for i in sorted(range(count), key=lambda i: abs(chords[i])):
            after = (i + 1) % count
            if self.is_loop or 0 < i < count - 1:
                beside = min(abs(chords[i - 1]), abs(chords[after]))
                short = abs(chords[i]) < max(limit.ROUNDING_PIECE * beside, min(0.1 * self._scale, 0.7 * beside))
                drop = short and turns[i] * turns[after] > 0 and abs(turns[i] + turns[after]) < 2.6
                drop |= abs(chords[i]) < 2.5 * self._step
            else:
                drop = abs(chords[i]) < min(0.08 * self._scale, 3)  # the hook where a pen lands
            if drop:
                del sides[i]
                return True
        return False

    def _between(self, start: int, end: int) -> list[complex]:
        return self._path[start : end + 1] if start <= end else self._path[start:-1] + self._path[: end + 1]

    def _fitted(self, side: SideRange) -> tuple[complex, complex]:
        """Returns a point on a side and its direction. The ends are left out of the fit, because they are rounded."""
        points = self._between(*side)
        middle = points[len(points) * 18 // 100 : len(points) - len(points) * 18 // 100]
        direction = axis_of(middle)
        return _mean(middle), direction if (direction / self._chord(side)).real > 0 else -direction

    def _vertex(
        self, before: SideRange, after: SideRange, a: tuple[complex, complex], b: tuple[complex, complex]
    ) -> Vertex:
        turn = cmath.phase(b[1] / a[1])
        near = self._between(*before)[-3:] + self._between(before[1], after[0]) + self._between(*after)[:3]
        if not 0.05 < abs(turn) < 3.05:  # the sides are nearly parallel, so their intersection is far away
            return Vertex(near[len(near) // 2], turn, 0.0, 0.0)
        at = a[0] + a[1] * ((b[0] - a[0]) / b[1]).imag / (a[1] / b[1]).imag
        inward = (b[1] - a[1]) / abs(b[1] - a[1])
        sides = sorted(abs(self._chord(side)) for side in (before, after))
        cut = min([((point - at) / inward).real for point in near]) - 0.89 * self._step * math.sin(abs(turn) / 2)
        return Vertex(at, turn, cut, min(sum(sides) / 2, 1.6 * sides[0]) * math.tan(abs(turn) / 4))

    @lazy_property
    def straight(self) -> Truth:
        """Whether the stroke is made of straight sides. A curve bulges from the sides that are fitted to it."""
        if self.polygon:
            return self.polygon.truth
        if self.is_loop and not (self.is_dented and len(self._sides) > limit.MOST_CONVEX_SIDES):
            return NO
        if not (vertices := self.vertices):
            return self.is_segment
        bow = sum(self._bulge(side) - 0.5 * self.jitter for side in self._sides) / self.length
        # The flanks of a wave are nearly straight, so it is recognised by how rounded its vertices are.
        rounding = sum(vertex.cut for vertex in vertices) / (sum(vertex.room for vertex in vertices) or 1)
        if self.is_loop:
            return both(between(bow, *limit.BOW), between(rounding, *limit.LOOP_ROUNDING))
        angle = 180 - math.degrees(sum(abs(vertex.turn) for vertex in vertices) / len(vertices))
        rounding *= min(angle / limit.HAIRPIN, 1)
        flat = between(bow, *(limit.BOW_BETWEEN_CORNERS if angle < limit.PLAIN_CORNER else limit.BOW))
        return both(flat, between(rounding, *limit.LINE_ROUNDING))

    @lazy_property
    def sharp_turns(self) -> list[Vertex]:
        """The corners of a path that also curves. These are the turns that are made within a short distance."""
        points = self.smooth[:-1] if self.is_loop else self.smooth
        wrapped = np.concatenate((points[-7:], points, points[:7]))

        def turns(near: int, far: int) -> NDArray[np.float64]:
            """Returns the angle at each point between the stretches `near` to `far` points before it and after it."""
            before, after = (
                (wrapped[7 - way * near :][: len(points)] - wrapped[7 - way * far :][: len(points)]) for way in (1, -1)
            )
            return np.asarray(np.angle(-after * before.conj()))

        sudden, whole = turns(1, 3), turns(4, 7)
        sharp = np.abs(sudden) > np.clip(limit.SUDDEN_SHARE * np.abs(whole), math.radians(limit.SHARP_TURN), 2)
        if not self.is_loop:
            sharp[:7] = sharp[-7:] = False
        found: list[int] = []
        for index in sorted(np.flatnonzero(sharp).tolist(), key=lambda index: -abs(sudden[index])):
            if all(4 < abs(index - other) < len(points) - 4 for other in found):
                found.append(index)
        return [Vertex(complex(points[index]), float(turns(1, 4)[index]), 0, 0) for index in sorted(found)]

    @lazy_property
    def is_segment(self) -> Truth:
        if self.is_loop:
            return NO
        along = (self.smooth - self.smooth[0]) / self._chord((0, -1))
        arch = along.real * (1 - along.real)
        bow = arch * (arch @ along.imag) / (arch @ arch or 1)
        off_bow = float(np.abs(along.imag - bow).max())
        aside = max(off_bow, limit.SEGMENT_BOW * float(np.abs(along.imag).max()))
        deviation = max(aside, -float(along.real.min()), float(along.real.max()) - 1)
        if is_false(near := between(deviation - 0.5 * self.jitter / self.span, *limit.SEGMENT)):
            return near
        slants = np.sort(np.abs(np.angle(along[2:] - along[:-2])))
        slant = math.degrees(slants[len(slants) // 2])
        return both(near, between(slant, *(limit.NEAT_SLANT if off_bow < limit.NEAT_BOW else limit.SLANT)))

    @lazy_property
    def bends(self) -> list[float]:
        """The total turn, in radians, of each stretch of an open stroke that turns one way."""
        vertices = self.vertices
        parts = np.abs(np.diff([self.smooth[0], *(vertex.at for vertex in vertices), self.smooth[-1]]))
        if len(vertices) > 1:
            first, last = parts[[0, -1]] < limit.FLICK * parts[[1, -2]]
            vertices = vertices[int(first) : len(vertices) - int(last)]
        return [sum(vertex.turn for vertex in group) for _, group in groupby(vertices, lambda vertex: vertex.turn > 0)]

    @lazy_property
    def area(self) -> float:
        return signed_area(self.smooth)

    @lazy_property
    def ellipse(self) -> tuple[float, float]:
        return fitted_ellipse(self.smooth)

    @lazy_property
    def meant_ellipse(self) -> tuple[float, float]:
        """The deviation and the aspect ratio, without the step where the ends of a freehand stroke miss each other."""
        if len(self._pen) != 1:
            return self.ellipse
        loop = unwound(without_hooks(self._pen[0], self.span), complex(self.smooth.mean()))
        return self.ellipse if loop is None else min(self.ellipse, fitted_ellipse(loop))
