"""Proposes positions for a new figure. Each rule returns a point for the shape's centre, or None if it has none."""

import cmath
import math
from collections.abc import Callable
from random import Random

import shapely

from ..geometry import chord_middle_and_apex
from ..judge.figure import Figure
from ..judge.shape import FigureShape
from ..judge.shape_parts import parts_of_shape
from ..vocabulary.word_types import PositionName
from ..vocabulary.words import PARTS, PLACES, registered
from .legibility import CLEAR, MARGIN, ON_THE_EDGE
from .weighted_choice import weighted_choice

Figures = tuple[Figure, ...]
PositionRule = Callable[[FigureShape, Figures], complex | None]


def _room(shape: FigureShape) -> tuple[tuple[float, float], tuple[float, float]]:
    """Returns the ranges of horizontal and vertical shifts that keep a shape inside the margins."""
    left, top, right, bottom = shape.bounds
    return (MARGIN + 1 - left, 99 - MARGIN - right), (MARGIN + 1 - top, 99 - MARGIN - bottom)


def just_outside(figure: Figure, way: complex) -> complex:
    """Returns the point at which a line that leaves a figure's centre in some direction would only touch the figure."""
    way /= abs(way) or 1
    ray = shapely.LineString([(point.real, point.imag) for point in (figure.centre, figure.centre + 200 * way)])
    crossings = (complex(x, y) for x, y in shapely.get_coordinates(ray.intersection(figure.ink)))
    return max(crossings, key=lambda point: abs(point - figure.centre), default=figure.centre) + 0.5 * way


class Positions:
    def __init__(self, words: set[str], random: Random) -> None:
        self._words, self._random = words, random
        positions: dict[PositionName, tuple[PositionRule, float]] = {
            "anywhere": (self.anywhere, 6),
            "within": (self.within, 0.5),
            "around another": (self.around_another, 0.25),
            "close by": (self._close_by, 0.3),
            "touching": (self._touching, 0),
            "across": (self._across, 0),
            "on a tip": (self._on_a_tip, 0),
            "in line": (self._in_line, 0),
            "level with": (self._level_with, 0),
            "as far": (self._as_far, 0),
            "on its axis": (self._on_its_axis, 0),
            "in its hollow": (self._in_its_hollow, 0),
            "centred": (self._centred, 0.1),
            "on a part": (self._on_a_part, 0),
            "on the edge": (self._on_the_edge, 0),
            "on its middle": (self._on_its_middle, 0),
        }
        favoured = {name for word in registered(words) for name in word.positions}
        self._choice = weighted_choice(positions, favoured, bonus=7, random=random)

    def any(self, others: Figures) -> PositionRule:
        return self._choice() if others else self.anywhere

    def anywhere(self, shape: FigureShape, others: Figures) -> complex:
        """Returns the more isolated of two random points or, for a large shape that is alone, the more central one."""
        (across, down), uniform = _room(shape), self._random.uniform
        a = shape.centre + complex(uniform(*across), uniform(*down))
        b = shape.centre + complex(uniform(*across), uniform(*down))
        if others:
            centres = [other.centre for other in others]
            return b if min([abs(b - at) for at in centres]) > min([abs(a - at) for at in centres]) else a
        central = shape.size > 500 and self._words.isdisjoint(PLACES)
        return b if central and abs(b - 50 - 50j) < abs(a - 50 - 50j) else a

    def at_an_edge(self, shape: FigureShape, others: Figures) -> complex:
        return shape.centre + complex(*(self._random.choice((a, a, (a + b) / 2, b, b)) for a, b in _room(shape)))

    def _jitter(self, spread: float) -> complex:
        return complex(self._random.gauss(0, spread), self._random.gauss(0, spread))

    def within(self, shape: FigureShape, others: Figures) -> complex | None:
        containers = [f for f in others if f.shape.region and not f.shape.filled and f.shape.size > 2 * shape.size]
        if not containers:
            return None
        container = self._random.choice(containers)
        return container.centre + self._jitter(self._random.uniform(0, math.sqrt(container.shape.size) / 4))

    def around_another(self, shape: FigureShape, others: Figures) -> complex:
        return self._random.choice(others).centre + self._jitter(math.sqrt(shape.size) / 9)

    def _on_its_middle(self, shape: FigureShape, others: Figures) -> complex:
        return self._random.choice(others).centre + self._jitter(0.4)

    def _at_gap(self, shape: FigureShape, other: Figure, gap: float) -> complex:
        """Returns a point at which the shape is about `gap` from another figure, found by moving in from a distance."""
        way = cmath.rect(1, self._random.uniform(0, math.tau))
        diagonals = math.hypot(shape.width, shape.height) + math.hypot(other.shape.width, other.shape.height)
        centre = other.centre + way * (diagonals + 2 * gap) / 2
        for _ in range(3):
            centre -= way * (shapely.distance(Figure(shape, centre - shape.centre).ink, other.ink) - gap)
        return centre

    def _close_by(self, shape: FigureShape, others: Figures) -> complex:
        return self._at_gap(shape, self._random.choice(others), self._random.uniform(CLEAR + 0.4, 8.5))

    def _on_its_line(self, other: Figure) -> complex:
        return complex(
            *shapely.get_coordinates(other.ink.interpolate(self._random.uniform(0.12, 0.88), normalized=True))[0]
        )

    def _touching(self, shape: FigureShape, others: Figures) -> complex:
        other = self._random.choice(others)
        return self._on_its_line(other) if shape.is_dot else self._at_gap(shape, other, 0.4)

    def _across(self, shape: FigureShape, others: Figures) -> complex:
        return self._on_its_line(self._random.choice(others)) + self._jitter(2)

    def _on_a_tip(self, shape: FigureShape, others: Figures) -> complex | None:
        other = self._random.choice(others)
        if not other.shape.tips:
            return None
        tip = self._random.choice(other.shape.tips)
        outward = (tip - other.shape.centre) / (abs(tip - other.shape.centre) or 1)
        return tip + other.shift + outward * min(shape.width, shape.height) / 2

    def _in_line(self, shape: FigureShape, others: Figures) -> complex:
        a, b = self._random.choice(others), self._random.choice(others)
        return a.centre + (b.centre - a.centre) * self._random.uniform(-1.2, 2.2)

    def _level_with(self, shape: FigureShape, others: Figures) -> complex:
        free, other = self.anywhere(shape, others), self._random.choice(others).centre
        row = self._random.random() < (0.85 if self._words & {"in a row", "level with", "side by side with"} else 0.15)
        return complex(free.real, other.imag) if row else complex(other.real, free.imag)

    def _as_far(self, shape: FigureShape, others: Figures) -> complex:
        a, b = self._random.choice(others), self._random.choice(others)
        turn = self._random.choice((math.pi / 3, -math.pi / 3, self._random.uniform(0, math.tau)))
        return a.centre + (b.centre - a.centre) * cmath.rect(1, turn)

    def _on_its_axis(self, shape: FigureShape, others: Figures) -> complex:
        other = self._random.choice(others)
        return other.centre + other.shape.axis * self._random.uniform(-70, 70)

    def _in_its_hollow(self, shape: FigureShape, others: Figures) -> complex | None:
        other = self._random.choice(others)
        if not other.shape.stroke:
            return None
        chord_middle, apex = chord_middle_and_apex(other.shape.stroke.smooth)
        return other.shift + chord_middle + (apex - chord_middle) * self._random.choice((0, -0.3, 0.2, 2.2))

    def _centred(self, shape: FigureShape, others: Figures) -> complex:
        return 50 + 50j + self._jitter(2)

    def _on_a_part(self, shape: FigureShape, others: Figures) -> complex | None:
        name, other = self._random.choice(sorted(self._words & PARTS.keys())), self._random.choice(others)
        if not (parts := parts_of_shape(other.shape, name)):
            return None
        part = Figure(self._random.choice(parts)[0], other.shift)
        if len(part.shape.points) <= 3 and shape.is_dot:  # a corner or a junction
            return complex(part.shape.points[len(part.shape.points) // 2]) + part.shift
        return self._touching(shape, (part,))

    def _on_the_edge(self, shape: FigureShape, others: Figures) -> complex:
        (left, top, right, bottom), at = shape.bounds, self.anywhere(shape, others) - shape.centre
        gap = ON_THE_EDGE + shape.is_dot
        across, down = (
            self._random.choice((gap - low, 100 - gap - high)) for low, high in ((left, right), (top, bottom))
        )
        return shape.centre + self._random.choice((complex(across, at.imag), complex(at.real, down)))
