"""Groups loose strokes into the figures that a person sees in them."""

import math
from collections.abc import Callable
from functools import cache
from itertools import combinations

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from .....core.problems import InvalidValue
from ..drawing_json import MOST_STROKES, DrawingJson, checked, paths_of
from ..truth import is_false, is_true
from . import thresholds as limit
from .closing import gap_margin
from .figure import Figure
from .joining import touching_distance
from .layering import layered
from .paths import Points, as_points, extent, line_string
from .shape import FigureShape

Group = tuple[int, ...]  # the indices of some strokes


def grouped(entries: DrawingJson) -> DrawingJson:
    """Returns the figures of a drawing whose entries may be single strokes, parts of figures or whole figures.

    An entry that is a filled or opaque area is not split or joined. Raises InvalidValue if the drawing is
    malformed or over a limit.
    """
    if (count := sum(len(paths_of(entry)) for entry in checked(entries, MOST_STROKES))) > MOST_STROKES:
        cause = "This drawing is too intricate to judge."
        raise InvalidValue("over-limit", cause, f"The limit is {MOST_STROKES} strokes. Draw fewer.", count)
    strokes: list[tuple[int, list[list[float]]]] = []
    figures = []
    for number, entry in enumerate(entries):
        is_area = entry.get("filled") and FigureShape([*map(_points, paths_of(entry))], True).prints_filled
        if is_area or entry.get("opaque"):
            figures.append((number, entry))
        else:
            strokes += [(number, path) for path in paths_of(entry)]
    for group in _Strokes([_points(path) for _, path in strokes], [number for number, _ in strokes]).figures():
        number, paths = strokes[group[0]][0], [strokes[index][1] for index in group]
        if paths == paths_of(entries[number]) and not entries[number].get("filled"):
            figures.append((number, entries[number]))
        else:
            figures.append((number, {"points": paths[0]} if len(paths) == 1 else {"strokes": paths}))
    return checked(layered([figure for _, figure in sorted(figures, key=lambda each: each[0])]))


def look_like_one(a: Figure, b: Figure) -> bool:
    """Returns whether the strokes of two figures would be grouped as one."""
    paths = [path + figure.shift for figure in (a, b) for path in figure.shape.paths]
    return len(_Strokes(paths, [index < len(a.shape.paths) for index in range(len(paths))]).figures()) < 2


def _points(path: list[list[float]]) -> Points:
    return as_points(np.array(path, float))


def _joined(groups: list[Group], belong: Callable[[Group, Group], bool]) -> list[Group]:
    """Returns the unions of the groups that belong together. Two that are already connected are not tested."""
    unions = {group: group for group in groups}
    for a, b in combinations(groups, 2):
        if unions[a] is not unions[b] and belong(a, b):
            first, second, union = unions[a], unions[b], tuple(sorted(unions[a] + unions[b]))
            unions = {group: union if each is first or each is second else each for group, each in unions.items()}
    return sorted(set(unions.values()))


class _Strokes:
    def __init__(self, paths: list[Points], entries: list[int]) -> None:
        self._paths, self._entries = paths, entries
        self._lines = np.array([line_string(path) for path in paths], object)
        self._gaps = shapely.distance(self._lines[:, None], self._lines)
        self._shape = cache(lambda group: FigureShape([paths[index] for index in group], False))
        self._ink = cache(lambda group: shapely.line_merge(shapely.MultiLineString([*self._lines[[*group]]])))

    def figures(self) -> list[Group]:
        """Closed figures are found first, so that a line that only touches one stays a figure of its own."""
        parts = self._join([(index,) for index in range(len(self._paths))], 0, self._continue)
        dots = [part for part in parts if is_true(self._shape(part).dot)]
        closed = [part for part in parts if part not in dots and is_true(self._shape(part).closed)]
        lines = [part for part in parts if part not in dots + closed]
        facing = self._facing_ends(lines)
        chains = _joined(lines, lambda a, b: (a, b) in facing)
        closed += [chain for chain in chains if not is_false(self._shape(chain).closed)]
        lines = [line for line in lines if not any(line[0] in figure for figure in closed)]
        figures = closed + self._join(lines, limit.NEAR, self._meet)
        figures = self._join(figures, limit.NEAR, self._complete)
        return self._join(figures + self._join(dots, limit.SAME_DOT, lambda a, b: True), limit.TOUCH, self._share_entry)

    def _join(self, groups: list[Group], reach: float, belong: Callable[[Group, Group], bool]) -> list[Group]:
        return _joined(groups, lambda a, b: self._gap(a, b) <= reach and belong(a, b))

    def _gap(self, a: Group, b: Group) -> float:
        return float(min(self._gaps[i, j] for i in a for j in b))

    def _ends(self, group: Group) -> Points:
        return as_points(shapely.get_coordinates(self._ink(group).boundary))

    def _bridged(self, group: Group) -> BaseGeometry:
        """Returns the ink, together with the gaps that are bridged to make it an outline."""
        shape = self._shape(group)
        return (
            shapely.union(self._ink(group), shape.ink)
            if shape.stroke and shape.stroke.is_freehand
            else self._ink(group)
        )

    def _continue(self, a: Group, b: Group) -> bool:
        return bool(np.intersect1d(self._ends(a), self._ends(b)).size)

    def _share_entry(self, a: Group, b: Group) -> bool:
        return any(self._entries[i] == self._entries[j] for i in a for j in b)

    def _facing_ends(self, lines: list[Group]) -> set[tuple[Group, Group]]:
        """Returns the pairs of lines that have two ends which are nearer to each other than to any other end."""
        owners = [line for line in lines for _ in self._ends(line)]
        if not owners:
            return set()
        ends = np.concatenate([self._ends(line) for line in lines])
        gaps = np.abs(ends[:, None] - ends)
        gaps[[[a == b for b in owners] for a in owners]] = np.inf
        nearest = np.minimum(gaps.min(axis=0), gap_margin(abs(extent(np.concatenate(self._paths)))).no)
        return {(owners[i], owners[j]) for i, j in np.argwhere((gaps <= nearest) & (gaps <= nearest[:, None]))}

    def _meet(self, a: Group, b: Group) -> bool:
        """Returns whether two open lines run on from one another, meet in a T or make a cross."""
        first, second, whole = self._ink(a), self._ink(b), self._shape(a + b)
        reach = max(limit.TOUCH, touching_distance(math.hypot(whole.width, whole.height)))
        if shapely.distance(first.boundary, second.boundary) < max(reach, limit.RUN_ON):
            return True
        for line, other in (first, second), (second, first):
            if shapely.distance(line.boundary, other) < max(reach, limit.STUB * line.length * line.intersects(other)):
                return True
        return first.intersects(second) and not is_false(whole.cross)

    def _complete(self, a: Group, b: Group) -> bool:
        """Returns whether one figure retraces or fills in the other, or is the head of its arrow."""
        for part, other in (a, b), (b, a):
            reach = np.clip(limit.BESIDE * math.sqrt(self._shape(other).size), limit.TOUCH, limit.NEAR)
            along = self._ink(part).intersection(self._bridged(other).buffer(reach, quad_segs=2))
            if along.length > limit.RETRACED_SHARE * self._ink(part).length:
                return True
        whole = self._shape(a + b)
        is_arrow = whole.heading and not any(is_true(self._shape(part).round) for part in (a, b))  # not a lollipop
        return bool(is_arrow) or (whole.filled and self._gap(a, b) < limit.TOUCH)
