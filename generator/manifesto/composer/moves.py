"""Small changes to a drawing. A rule's words make the changes that could matter to it more likely."""

import cmath
import math
from collections.abc import Callable, Sequence
from random import Random

import shapely

from ..judge.figure import Figure
from ..judge.form import Form
from ..judge.qualities import quality
from ..judge.relations import related
from ..judge.stroke import PEN
from ..language.rule import Node, words_in
from ..language.words import PLACES
from .stock import Stock, near_wishes, wishes

MARGIN = 5.0
CLEAR = 4 * PEN  # between the middles of two lines, which leaves three pen widths of white
MOST_FIGURES = 14

Figures = tuple[Figure, ...]
Spot = Callable[[Form, Figures], complex | None]

# Fewer figures are drawn larger, as a hand would draw them.
_SIZES: list[tuple[float, float]] = [(24, 99), (18, 99), (14, 99), (0, 99), (0, 30), (0, 26), (0, 20)]
_CONTACT = {"touches", "overlaps", "at the end of"}
_LINES = {"line", "segment", "arc", "zigzag", "wave", "spiral", "open", "cross", "arrow", "tree"}


class Moves:
    def __init__(self, rule: Node, stock: Stock, random: Random) -> None:
        self._stock, self._random, self._words = stock, random, words_in(rule)
        self._wishes = wishes(rule)
        self._near = [near for wish in self._wishes for near in near_wishes(wish)]
        self._contact = bool(self._words & _CONTACT)
        spots: dict[Spot, tuple[float, str]] = {
            self._anywhere: (6, ""),
            self._within: (0.5, "inside,contains,outside"),
            self._round_about: (0.25, "inside,contains,outside"),
            self._close_by: (0.3, "near,close together,groups"),
            self._touching: (0, "touches"),
            self._across: (0, "overlaps"),
            self._on_a_tip: (0, "at the end of"),
            self._in_line: (0, "in a line"),
            self._level_with: (0, "in a row,in a column"),
            self._as_far: (0, "equally far from,evenly spaced,in a ring"),
            self._on_its_axis: (0, "pointing at,converging"),
            self._in_its_hollow: (0, "in the hollow of"),
            self._centred: (0.1, "in the middle,around,mirrored,split evenly by"),
        }
        self._spots = list(spots)
        self._spot_weights = [base + 7 * self._calls(words) for base, words in spots.values()]
        changes: dict[Callable[[Figures], Figures | None], tuple[float, str]] = {
            self.add: (4, ""),
            self._remove: (2, ""),
            self._shift: (3, ""),
            self._swap: (4, ""),
            self._exchange: (0.5, ""),
            self._twin: (0.05, "the same shape as,identical to"),
            self._match: (0, "the same size as,the same direction as,parallel to,perpendicular to"),
            self._aim: (0, "converging,pointing at"),
            self._reflect: (0, "mirrored"),
            self._ring: (0, "around,in a ring"),
        }
        self._changes = list(changes)
        self._change_weights = [base + 2.5 * self._calls(words) for base, words in changes.values()]

    def _calls(self, words: str) -> bool:
        return not self._words.isdisjoint(words.split(","))

    def step(self, figures: Figures) -> Figures | None:
        change = self._random.choices(self._changes, self._change_weights)[0] if figures else self.add
        changed = change(figures)
        return changed if changed and len(changed) <= MOST_FIGURES else None

    def _wish(self) -> Node | None:
        luck = self._random.random()
        pool = self._wishes if luck < 0.55 else self._near if luck < 0.75 else []
        return self._random.choice(pool) if pool else None

    def _less_one(self, figures: Figures) -> tuple[Figure, Figures]:
        index = self._random.randrange(len(figures))
        return figures[index], figures[:index] + figures[index + 1 :]

    def is_legible(self, figure: Figure, others: Sequence[Figure]) -> bool:
        if min(figure.left, figure.top, 100 - figure.right, 100 - figure.bottom) < MARGIN + figure.form.is_dot:
            return False
        return all(self._are_distinct(figure, other) for other in others if figure.clearance(other) < CLEAR)

    def _are_distinct(self, a: Figure, b: Figure) -> bool:
        hidden = any(
            y.form.filled and x.share_in(y) > (0.12 if x.form.filled or x.form.region else 0.05)
            for x, y in ((a, b), (b, a))
        )
        if a.gap(b) >= CLEAR or hidden:
            return not hidden
        if not self._contact or related("touches", a, b)[0] or 0 not in related("overlaps", a, b):
            return False
        # Two open strokes that meet look like one figure, and so do two black ones. They are a last resort.
        both_open = not quality(a.form, "open")[0] and not quality(b.form, "open")[0]
        unasked = "overlaps" not in self._words and not related("overlaps", a, b)[0]
        if (both_open or unasked or (a.form.filled and b.form.filled)) and self._random.random() < 0.9:
            return False
        sunk = (a.form.is_dot and b.form.filled) or (b.form.is_dot and a.form.filled)
        along = shapely.intersection(a.ink.buffer(2.2, quad_segs=1), b.ink).length > (24 if a.gap(b) == 0 else 13)
        return not (sunk or along or (both_open and self._words.isdisjoint(_LINES)))

    def _put(self, form: Form | None, others: Figures, spot: Spot | None = None) -> Figures | None:
        spot = spot or (self._random.choices(self._spots, self._spot_weights)[0] if others else self._anywhere)
        for _ in range(4 if form else 0):
            assert form
            if (centre := spot(form, others)) is None:
                return None
            shift = centre - form.centre
            figure = Figure(form, complex(round(shift.real, 1), round(shift.imag, 1)))
            if self.is_legible(figure, others):
                return *others, figure
        return None

    def add(self, figures: Figures, among: int = 0) -> Figures | None:
        spot = self._random.choices(self._spots, self._spot_weights)[0] if figures else self._anywhere
        least, most = _SIZES[min(among or len(figures) + 2, len(_SIZES)) - 1]
        least = 0 if self._random.random() < 0.2 or self._calls("small,tiny") else least
        if spot == self._within:
            least = 0
            most = max((math.sqrt(f.form.size) for f in figures if f.form.region), default=0) * self._random.choice(
                (0.36, 0.36, 0.6)
            )
        elif spot == self._round_about or (self._calls("inside,contains") and self._random.random() < 0.25):
            least, most = self._random.choice(((40, 99), (40, 99), (28, 40), (62, 99)))
        return self._put(self._stock.pick(self._wish(), least, most), figures, spot) if most > 5 else None

    def _remove(self, figures: Figures) -> Figures:
        return self._less_one(figures)[1]

    def _shift(self, figures: Figures) -> Figures | None:
        figure, rest = self._less_one(figures)
        nudge = figure.centre + complex(self._random.gauss(0, 7), self._random.gauss(0, 7))
        return self._put(figure.form, rest, (lambda *_: nudge) if self._random.random() < 0.3 else None)

    def _swap(self, figures: Figures) -> Figures | None:
        figure, rest = self._less_one(figures)
        side = math.sqrt(figure.form.size)
        least, most = _SIZES[min(len(figures), len(_SIZES)) - 1]
        least *= self._random.random() < 0.85 and not self._calls("small,tiny,inside,contains")
        limits = (max(side * 0.7, least), max(side * 1.3, least) + 6) if self._random.random() < 0.6 else (least, most)
        return self._put(self._stock.pick(self._wish(), *limits), rest, lambda *_: figure.centre)

    def _exchange(self, figures: Figures) -> Figures | None:
        a, rest = self._less_one(figures)
        if not rest:
            return None
        b, rest = self._less_one(rest)
        one = self._put(a.form, rest, lambda *_: b.centre)
        return one and self._put(b.form, one, lambda *_: a.centre)

    def _replaced(self, figures: Figures, make: Callable[[Figure, Figure], Form | None]) -> Figures | None:
        """Adds a form that is made to go with one of the figures, or puts it in another's place."""
        model, rest = self._less_one(figures)
        if not rest or self._random.random() < 0.35:
            return self._put(make(model, model), figures)
        old, rest = self._less_one(rest)
        form = make(model, old)
        return self._put(form, (*rest, model), lambda *_: old.centre) or self._put(form, (*rest, model))

    def _twin(self, figures: Figures) -> Figures | None:
        random = self._random
        changes: dict[str, object] = {"angle": random.uniform(0, math.tau)}
        if random.random() < (0.25 if "identical to" in self._words else 0.8):
            changes |= random.choice(({"size": random.uniform(9, 30)}, {"filled": random.random() < 0.5}))
        return self._replaced(figures, lambda model, _: self._stock.kin(model.form, **changes))

    def _match(self, figures: Figures) -> Figures | None:
        calls = {"size": "the same size as", "along": "the same direction as,parallel to", "across": "perpendicular to"}
        aspect = self._random.choice([aspect for aspect, words in calls.items() if self._calls(words)])
        return self._replaced(figures, lambda model, _: self._stock.alike(model.form, self._wish(), aspect))

    def _aim(self, figures: Figures) -> Figures | None:
        figure, rest = self._less_one(figures)
        if not rest or figure.form.directed[0]:
            return None
        a, b = self._random.choice(rest), self._random.choice(rest)
        target = a.centre
        if "converging" in self._words and abs(slant := (a.form.axis / b.form.axis).imag) > 0.2:
            target += a.form.axis * ((b.centre - a.centre) / b.form.axis).imag / slant
        turn = cmath.phase(target - figure.centre) - math.radians(figure.form.direction)
        recipe = self._stock.recipes[figure.form]
        form = self._stock.kin(figure.form, angle=recipe.angle + (-turn if recipe.flipped else turn))
        return self._put(form, rest, lambda *_: figure.centre)

    def _reflect(self, figures: Figures) -> Figures | None:
        """Keeps the left half, and draws the right half as its image."""
        kept: Figures | None = tuple(figure for figure in figures if figure.right < 47)
        for figure in kept or ():
            form = self._stock.kin(figure.form, flipped=not self._stock.recipes[figure.form].flipped)
            kept = kept and self._put(form, kept, lambda *_, at=figure.centre: 100 - at.conjugate())  # type: ignore[misc]
        return kept

    def _ring(self, figures: Figures) -> Figures | None:
        random, (middle, _) = self._random, self._less_one(figures)
        wish, count, start = self._wish(), random.randint(3, 7), random.uniform(0, math.tau)
        radius = max(middle.form.width, middle.form.height) / 2 + random.uniform(13, 26)
        ringed: Figures = (middle,) if "around" in self._words or random.random() < 0.4 else ()
        for index in range(count):
            at = middle.centre + cmath.rect(radius, start + math.tau * (index + random.uniform(-0.12, 0.12)) / count)
            ringed = self._put(self._stock.pick(wish, 0, 13), ringed, lambda *_, at=at: at) or ringed  # type: ignore[misc]
        return ringed

    def _anywhere(self, form: Form, others: Figures) -> complex:
        left, top, right, bottom = form.bounds
        spans = [(MARGIN + 1 - low, 99 - MARGIN - high) for low, high in ((left, right), (top, bottom))]
        spots = [form.centre + complex(*(self._random.uniform(*span) for span in spans)) for _ in range(2)]
        if not others and self._words.isdisjoint(PLACES):
            return min(spots, key=lambda spot: abs(spot - 50 - 50j)) if form.size > 500 else spots[0]
        return max(spots, key=lambda spot: min((abs(spot - other.centre) for other in others), default=0))

    def _jitter(self, spread: float) -> complex:
        return complex(self._random.gauss(0, spread), self._random.gauss(0, spread))

    def _within(self, form: Form, others: Figures) -> complex | None:
        hosts = [
            other for other in others if other.form.region and not other.form.filled and other.form.size > 2 * form.size
        ]
        if not hosts:
            return None
        host = self._random.choice(hosts)
        return host.centre + self._jitter(self._random.uniform(0, math.sqrt(host.form.size) / 4))

    def _round_about(self, form: Form, others: Figures) -> complex:
        return self._random.choice(others).centre + self._jitter(math.sqrt(form.size) / 9)

    def _at_gap(self, form: Form, other: Figure, gap: float) -> complex:
        way = cmath.rect(1, self._random.uniform(0, math.tau))
        centre = (
            other.centre
            + way
            * (math.hypot(form.width, form.height) + math.hypot(other.form.width, other.form.height) + 2 * gap)
            / 2
        )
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
        stroke, parts = other.form.stroke, other.form.branching
        tips = parts.tips if parts else [*map(complex, stroke.smooth[[0, -1]])] if stroke and not stroke.is_loop else []
        if not tips:
            return None
        tip = self._random.choice(tips)
        outward = (tip - other.form.centre) / (abs(tip - other.form.centre) or 1)
        return tip + other.shift + outward * min(form.width, form.height) / 2

    def _in_line(self, form: Form, others: Figures) -> complex:
        a, b = self._random.choice(others), self._random.choice(others)
        return a.centre + (b.centre - a.centre) * self._random.uniform(-1.2, 2.2)

    def _level_with(self, form: Form, others: Figures) -> complex:
        free, other = self._anywhere(form, others), self._random.choice(others).centre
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
        points = other.form.stroke.smooth
        mouth, crown = complex(points[0] + points[-1]) / 2, complex(points[len(points) // 2])
        return other.shift + mouth + (crown - mouth) * self._random.choice((0, -0.3, 0.2, 2.2))

    def _centred(self, form: Form, others: Figures) -> complex:
        return 50 + 50j + self._jitter(2)
