"""Finds the junctions, branches and loose ends of a figure that has several lines."""

import cmath
import math
from itertools import combinations

import numpy as np
import shapely

from ..truth import NO, Truth, between, every
from . import thresholds as limit
from .paths import line_string, points_of
from .stroke import Stroke


class Branching:
    def __init__(self, strokes: list[Stroke], reach: float) -> None:
        lines = [line_string(stroke.smooth) for stroke in strokes]
        self.tips: list[complex] = []
        self.parents: dict[int, int] = {}  # the stroke that each branch grows from
        meetings: list[complex] = []
        for index, stroke in enumerate(strokes):
            for end in () if stroke.is_loop else (complex(stroke.smooth[0]), complex(stroke.smooth[-1])):
                near = shapely.distance(lines, shapely.Point(end.real, end.imag)) < reach
                met = [other for other in np.flatnonzero(near).tolist() if other != index]
                (meetings if met else self.tips).append(end)
                for other in met:
                    if np.abs(strokes[other].smooth[[0, -1]] - end).min() > reach:
                        self.parents.setdefault(index, other)
        for a, b in combinations(lines, 2):
            meetings += points_of(a.intersection(b))[:20].tolist()
        self.junctions: list[complex] = []
        for meeting in meetings:
            if all(abs(meeting - junction) > 2 * reach for junction in self.junctions):
                self.junctions.append(meeting)

    @property
    def twigs(self) -> int:
        return sum(parent in self.parents for parent in self.parents.values())

    @property
    def cross(self) -> Truth:
        """Whether it has four arms from one junction, which are in two straight lines."""
        if len(self.junctions) != 1 or len(self.tips) != 4:
            return NO
        a, b, c, d = arms = sorted((tip - self.junctions[0] or 1e-9 for tip in self.tips), key=cmath.phase)
        bend = max(abs(cmath.phase(-a / c)), abs(cmath.phase(-b / d)))
        return every(
            (
                between(min(map(abs, arms)) / max(map(abs, arms)), *limit.CROSS_ARMS),
                between(math.degrees(bend), *limit.CROSS_BEND),
                between(abs(math.degrees(abs(cmath.phase(a / b))) - 90), *limit.CROSS_SKEW),
            )
        )
