"""Where a figure might go. Each kind of spot gives a place for a form's centre, or None if it has none."""

import cmath
import math
from collections.abc import Callable
from random import Random

import shapely

from ..judge.figure import Figure
from ..judge.form import Form
from ..judge.stroke import mouth_and_crown
from ..language.words import PLACES
from .legibility import CLEAR, MARGIN
from .weighted_choice import Chance, Lottery

Figures = tuple[Figure, ...]
Spot = Callable[[Form, Figures], complex | None]


def _room(form: Form) -> tuple[tuple[float, float], tuple[float, float]]:
    """The least and the most that it can be shifted, across and down."""
    left, top, right, bottom = form.bounds
    return (MARGIN + 1 - left, 99 - MARGIN - right), (MARGIN + 1 - top, 99 - MARGIN - bottom)


class Spots:
    def __init__(self, words: set[str], random: Random) -> None:
        self._words, self._random = words, random
        spots: dict[Spot, Chance] = {
            self.anywhere: Chance(6),
            self.within: Chance(0.5, {"inside", "contains", "outside"}),
            self.round_about: Chance(0.25, {"inside", "contains", "outside"}),
            self._close_by: Chance(0.3, {"near", "close together", "groups"}),
            self._touching: Chance(0, {"touches"}),
            self._across: Chance(0, {"overlaps"}),
            self._on_a_tip: Chance(0, {"at the end of"}),
            self._in_line: Chance(0, {"in a line"}),
            self._level_with: Chance(0, {"in a row", "in a column"}),
            self._as_far: Chance(0, {"equally far from", "evenly spaced", "in a ring"}),
            self._on_its_axis: Chance(0, {"pointing at", "converging"}),
            self._in_its_hollow: Chance(0, {"in the hollow of"}),
            self._centred: Chance(0.1, {"in the middle", "around", "mirrored", "split evenly by"}),
        }
        self._lottery = Lottery(spots, words, bonus=7, random=random)

    def any(self, others: Figures) -> Spot:
        return self._lottery.draw() if others else self.anywhere

    def anywhere(self, form: Form, others: Figures) -> complex:
        """The better of two places: further from the others or, for a large figure alone, nearer the middle."""
        (across, down), uniform = _room(form), self._random.uniform
        a = form.centre + complex(uniform(*across), uniform(*down))
        b = form.centre + complex(uniform(*across), uniform(*down))
        if others:
            centres = [other.centre for other in others]
            return b if min([abs(b - at) for at in centres]) > min([abs(a - at) for at in centres]) else a
        central = form.size > 500 and self._words.isdisjoint(PLACES)
        return b if central and abs(b - 50 - 50j) < abs(a - 50 - 50j) else a

    def at_an_edge(self, form: Form, others: Figures) -> complex:
        return form.centre + complex(*(self._random.choice((a, a, (a + b) / 2, b, b)) for a, b in _room(form)))

    def _jitter(self, spread: float) -> complex:
        return complex(self._random.gauss(0, spread), self._random.gauss(0, spread))

    def within(self, form: Form, others: Figures) -> complex | None:
        hosts = [
            other for other in others if other.form.region and not other.form.filled and other.form.size > 2 * form.size
        ]
        if not hosts:
            return None
        host = self._random.choice(hosts)
        return host.centre + self._jitter(self._random.uniform(0, math.sqrt(host.form.size) / 4))

    def round_about(self, form: Form, others: Figures) -> complex:
        return self._random.choice(others).centre + self._jitter(math.sqrt(form.size) / 9)

    def _at_gap(self, form: Form, other: Figure, gap: float) -> complex:
        """It starts well clear of the other, and closes in."""
        way = cmath.rect(1, self._random.uniform(0, math.tau))
        diagonals = math.hypot(form.width, form.height) + math.hypot(other.form.width, other.form.height)
        centre = other.centre + way * (diagonals + 2 * gap) / 2
        for _ in range(3):
            centre -= way * (shapely.distance(Figure(form, centre - form.centre).ink, other.ink) - gap)
        return centre

    def _close_by(self, form: Form, others: Figures) -> complex:
        return self._at_gap(form, self._random.choice(others), self._random.uniform(CLEAR + 0.4, 8.5))

    def _on_its_line(self, other: Figure) -> complex:
        return complex(
            *shapely.get_coordinates(other.ink.interpolate(self._random.uniform(0.12, 0.88), normalized=True))[0]
        )

    def _touching(self, form: Form, others: Figures) -> complex:
        other = self._random.choice(others)
        return self._on_its_line(other) if form.is_dot else self._at_gap(form, other, 0.4)

    def _across(self, form: Form, others: Figures) -> complex:
        return self._on_its_line(self._random.choice(others)) + self._jitter(2)

    def _on_a_tip(self, form: Form, others: Figures) -> complex | None:
        other = self._random.choice(others)
        if not other.form.tips:
            return None
        tip = self._random.choice(other.form.tips)
        outward = (tip - other.form.centre) / (abs(tip - other.form.centre) or 1)
        return tip + other.shift + outward * min(form.width, form.height) / 2

    def _in_line(self, form: Form, others: Figures) -> complex:
        a, b = self._random.choice(others), self._random.choice(others)
        return a.centre + (b.centre - a.centre) * self._random.uniform(-1.2, 2.2)

    def _level_with(self, form: Form, others: Figures) -> complex:
        free, other = self.anywhere(form, others), self._random.choice(others).centre
        row = self._random.random() < (0.85 if "in a row" in self._words else 0.15)
        return complex(free.real, other.imag) if row else complex(other.real, free.imag)

    def _as_far(self, form: Form, others: Figures) -> complex:
        a, b = self._random.choice(others), self._random.choice(others)
        turn = self._random.choice((math.pi / 3, -math.pi / 3, self._random.uniform(0, math.tau)))
        return a.centre + (b.centre - a.centre) * cmath.rect(1, turn)

    def _on_its_axis(self, form: Form, others: Figures) -> complex:
        other = self._random.choice(others)
        return other.centre + other.form.axis * self._random.uniform(-70, 70)

    def _in_its_hollow(self, form: Form, others: Figures) -> complex | None:
        other = self._random.choice(others)
        if not other.form.stroke:
            return None
        mouth, crown = mouth_and_crown(other.form.stroke.smooth)
        return other.shift + mouth + (crown - mouth) * self._random.choice((0, -0.3, 0.2, 2.2))

    def _centred(self, form: Form, others: Figures) -> complex:
        return 50 + 50j + self._jitter(2)
