"""Finds the junctions, branches and loose ends of a figure that has several strokes."""

import cmath
from itertools import combinations

import numpy as np
import shapely

from .stroke import Points, Stroke, line_string

REACH = 2.6  # strokes that are closer than this touch


def chained(paths: list[Points]) -> list[Points]:
    """Joins strokes that continue one another. For example, a triangle drawn as three sides becomes one loop."""
    paths = list(paths)
    for i, j in combinations(range(len(paths)), 2):
        for a, b in ((a, b) for a in (paths[i], paths[i][::-1]) for b in (paths[j], paths[j][::-1])):
            if abs(a[-1] - b[0]) < REACH * 1.4:
                joint = shapely.Point(a[-1].real, a[-1].imag)
                others = [path for k, path in enumerate(paths) if k not in (i, j)]
                if all(line_string(path).distance(joint) > REACH for path in others):
                    return chained([*others, np.concatenate((a, b))])
    return paths


class Branching:
    def __init__(self, strokes: list[Stroke]) -> None:
        lines = [line_string(stroke.smooth) for stroke in strokes]
        self.tips: list[complex] = []
        self.parents: dict[int, int] = {}  # the stroke that each branch grows from
        meetings: list[complex] = []
        for index, stroke in enumerate(strokes):
            for end in () if stroke.is_loop else (complex(stroke.smooth[0]), complex(stroke.smooth[-1])):
                point = shapely.Point(end.real, end.imag)
                met = [other for other, line in enumerate(lines) if other != index and line.distance(point) < REACH]
                (meetings if met else self.tips).append(end)
                for other in met:
                    if np.abs(strokes[other].smooth[[0, -1]] - end).min() > REACH:
                        self.parents.setdefault(index, other)
        for a, b in combinations(lines, 2):
            meetings += [complex(x, y) for x, y in shapely.get_coordinates(a.intersection(b))[:20]]
        self.junctions: list[complex] = []
        for meeting in meetings:
            if all(abs(meeting - junction) > 2 * REACH for junction in self.junctions):
                self.junctions.append(meeting)

    @property
    def twigs(self) -> int:
        return sum(parent in self.parents for parent in self.parents.values())

    def _arms(self) -> list[complex]:
        """Returns the vectors from the junction to each tip, shortest first, if there is exactly one junction."""
        return sorted((tip - self.junctions[0] for tip in self.tips), key=abs) if len(self.junctions) == 1 else []

    @property
    def is_cross(self) -> bool:
        arms = self._arms()
        if len(arms) != 4 or abs(arms[0]) < 0.3 * abs(arms[3]):
            return False
        a, b, c, d = sorted(arms, key=cmath.phase)
        in_line = abs(cmath.phase(-a / c)) < 0.35 and abs(cmath.phase(-b / d)) < 0.35
        return in_line and 0.6 < abs(cmath.phase(a / b)) < 2.55

    @property
    def arrow(self) -> complex | None:
        """The direction in which it points if it is a shaft with two barbs, or else None."""
        arms = self._arms()
        if len(arms) != 3 or abs(arms[1]) > 0.62 * abs(arms[2]):
            return None
        left, right = sorted(cmath.phase(barb / arms[2]) for barb in arms[:2])
        return -arms[2] / abs(arms[2]) if -1.2 < left < 0 < right < 1.2 else None
