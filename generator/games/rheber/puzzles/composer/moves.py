"""The moves of the local search, each a small change to a drawing. A rule's words make some more likely."""

import cmath
import math
from collections.abc import Callable
from random import Random
from typing import get_args

from ..judge.figure import Figure
from ..judge.shape import FigureShape
from ..language.expressions import Expression, Related, Term, all_of, parts_of, words_in
from ..truth import is_true
from ..vocabulary.word_types import Adjective, MatchedAspect, MoveName
from ..vocabulary.words import registered
from .constraints import constraints_of, near_misses_of
from .legibility import Legibility
from .positions import Figures, PositionRule, Positions, just_outside
from .shape_pool import ShapePool
from .weighted_choice import weighted_choice

Move = Callable[[Figures], Figures | None]

_MOST_FIGURES = 14
_LINES = ("segment", "segment", "segment", "segment", "wave", "zigzag", "arc")  # to attach, or to connect two figures
# The range of sizes for each number of figures. A person draws fewer figures larger.
_SIZES: list[tuple[float, float]] = [(24, 99), (18, 99), (14, 99), (0, 99), (0, 30), (0, 26), (0, 20)]
_JUST_LARGE = (33, 37)  # three large figures fit on a slip only at these sizes
_ENLARGED = (38, 46)
_NESTED_SIZES = ((58, 78), (24, 36), (0, 11))


def _sizes_among(count: int) -> tuple[float, float]:
    return _SIZES[min(count, len(_SIZES)) - 1]


def _nestings(node: Expression) -> list[Related]:
    return [part for part in parts_of(node) if isinstance(part, Related) and part.relation in ("inside", "contains")]


class Moves:
    def __init__(
        self, rule: Expression, pool: ShapePool, random: Random, implied: Expression | None, may_nest: bool
    ) -> None:
        """`implied` has the side conditions and the loose reading of the rule, whose shapes are needed too."""
        self._pool, self._random, self._words = pool, random, words_in(rule)
        self._constraints = constraints_of(all_of(rule, implied))
        self._near = [near for constraint in self._constraints for near in near_misses_of(constraint)]
        self._positions, self.legibility = Positions(self._words, random), Legibility(self._words, random, may_nest)
        moves: dict[MoveName, tuple[Move, float]] = {
            "add": (self.add, 4),
            "remove": (self._remove, 2),
            "shift": (self._shift, 3),
            "swap": (self._swap, 4),
            "exchange": (self._exchange, 0.5),
            "shuffle": (self._shuffle, 0),
            "enlarge": (self._enlarge, 0),
            "nest": (self._nest, 0),
            "twin": (self._twin, 0.05),
            "match": (self._match, 0),
            "aim": (self._aim, 0),
            "reflect": (self._reflect, 0),
            "ring": (self._ring, 0),
            "attach": (self._attach, 0),
            "connect": (self._connect, 0),
        }
        words = registered(self._words)
        favoured = {name for word in words for name in word.moves}
        self._any = weighted_choice(moves, favoured, bonus=2.5, random=random)
        self._nests = "nest" in favoured
        self._nests_deeply = any(_nestings(each.things) for each in _nestings(rule))
        self._shrinks = any(isinstance(word, Adjective) and word.is_small for word in words)
        self._aspects = [aspect for aspect in get_args(MatchedAspect) if any(word.match == aspect for word in words)]

    def step(self, figures: Figures, most: int = _MOST_FIGURES) -> Figures | None:
        """Applies a random move. Returns None if it fails, or would give more than `most` figures."""
        change = self._any() if figures else self.add
        changed = (self._swap if change == self.add and len(figures) >= most else change)(figures)
        return changed if changed and len(changed) <= max(most, len(figures)) else None

    def _constraint(self) -> Expression | None:
        """Returns a constraint for a new shape: usually one from the rule, sometimes a near miss, or else None."""
        roll = self._random.random()
        pool = self._constraints if roll < 0.55 else self._near if roll < 0.75 else []
        return self._random.choice(pool) if pool else None

    def _less_one(self, figures: Figures) -> tuple[Figure, Figures]:
        """Returns a random figure, and the others."""
        index = self._random.randrange(len(figures))
        return figures[index], figures[:index] + figures[index + 1 :]

    def _put(self, shape: FigureShape | None, others: Figures, position: PositionRule | None = None) -> Figures | None:
        """Adds a shape at a legible position. Returns None if a few tries find no such position."""
        position = position or self._positions.any(others)
        if not shape:
            return None
        centre = None
        for _ in range(4):
            tried, centre = centre, position(shape, others)
            if centre is None or centre == tried:
                return None
            shift = centre - shape.centre
            # The position is rounded as it will be stored, so that what is judged is what is printed.
            figure = Figure(shape, complex(round(shift.real, 1), round(shift.imag, 1)))
            if self.legibility.allows(figure, others):
                return *others, figure
        return None

    def add(self, figures: Figures, among: int = 0) -> Figures | None:
        position = self._positions.any(figures)
        least, most = _sizes_among(among or len(figures) + 2)
        least = 0 if self._random.random() < 0.2 or self._shrinks else least
        if "large" in self._words and self._random.random() < 0.5:
            least, most = _JUST_LARGE
        if position == self._positions.within:
            least = 0
            widest = max((math.sqrt(f.shape.size) for f in figures if f.shape.region), default=0)
            most = widest * self._random.choice((0.36, 0.36, 0.6))
        elif position == self._positions.around_another or (self._nests and self._random.random() < 0.25):
            least, most = self._random.choice(((40, 99), (40, 99), (28, 40), (62, 99)))
        return self._put(self._pool.pick(self._constraint(), least, most), figures, position) if most > 5 else None

    def _remove(self, figures: Figures) -> Figures:
        return self._less_one(figures)[1]

    def _shift(self, figures: Figures) -> Figures | None:
        figure, rest = self._less_one(figures)
        nudge = figure.centre + complex(self._random.gauss(0, 7), self._random.gauss(0, 7))
        return self._put(figure.shape, rest, (lambda *_: nudge) if self._random.random() < 0.3 else None)

    def _swap(self, figures: Figures) -> Figures | None:
        figure, rest = self._less_one(figures)
        side = math.sqrt(figure.shape.size)
        least, most = _sizes_among(len(figures))
        if self._random.random() >= 0.85 or self._shrinks or self._nests:
            least = 0
        limits = (max(side * 0.7, least), max(side * 1.3, least) + 6) if self._random.random() < 0.6 else (least, most)
        return self._put(self._pool.pick(self._constraint(), *limits), rest, lambda *_: figure.centre)

    def _exchange(self, figures: Figures) -> Figures | None:
        a, rest = self._less_one(figures)
        if not rest:
            return None
        b, rest = self._less_one(rest)
        one = self._put(a.shape, rest, lambda *_: b.centre)
        return one and self._put(b.shape, one, lambda *_: a.centre)

    def _shuffle(self, figures: Figures) -> Figures | None:
        """Places all the figures again, and adds a large one. Large figures go at the edges, to leave room."""
        shapes = [*(figure.shape for figure in figures), self._pool.pick(self._constraint(), *_JUST_LARGE)]
        laid: Figures | None = ()
        for shape in sorted(filter(None, shapes), key=lambda shape: -shape.size):
            position = self._positions.at_an_edge if shape.size > 800 else None
            laid = laid if laid is None else self._put(shape, laid, position) or self._put(shape, laid, position)
        return laid

    def _enlarge(self, figures: Figures) -> Figures | None:
        """Draws two of the figures larger in proportion. Enlarging either alone might change which is the larger."""
        pair = sorted(self._random.sample(figures, min(len(figures), 2)), key=lambda figure: -figure.shape.size)
        scale = self._random.uniform(*_ENLARGED) / math.sqrt(pair[0].shape.size)
        laid: Figures | None = () if scale > 1 else None
        for figure in pair if scale > 1 else ():
            shape = self._pool.variant(figure.shape, size=scale * math.sqrt(figure.shape.size))
            laid = laid if laid is None else self._put(shape, laid, self._positions.at_an_edge)
        return laid

    def _nest(self, figures: Figures) -> Figures | None:
        """Adds a figure with another inside it. Adding either alone might not reduce the cost."""
        if self._nests_deeply and self._random.random() < 0.5:
            return self._nest_of_three()
        side = self._random.uniform(24, 44)
        inner = self._pool.pick(self._constraint(), 0, side * 0.4)
        containers = (self._pool.pick(self._constraint(), side - 3, side + 5) for _ in range(3))
        outer_shape = next((shape for shape in containers if shape and shape.region and not shape.filled), None)
        rest = self._less_one(figures)[1] if self._random.random() < 0.4 else figures
        outer = self._put(outer_shape, rest, self._positions.anywhere)
        return outer and self._put(inner, outer, lambda *_: outer[-1].centre)

    def _nest_of_three(self) -> Figures | None:
        """Returns a drawing of three figures, each inside the one before. The outermost fills most of the slip."""
        constraints = self._random.sample([*self._constraints, *[None] * max(3 - len(self._constraints), 1)], 3)
        centre = complex(self._random.gauss(50, 2), self._random.gauss(50, 2))
        nested: Figures | None = ()
        for constraint, sizes in zip(constraints, _NESTED_SIZES, strict=True):
            shape = self._pool.pick(constraint, *sizes)
            nested = nested if nested is None else self._put(shape, nested, lambda *_: centre)
        return nested

    def _replaced(self, figures: Figures, make: Callable[[Figure, Figure], FigureShape | None]) -> Figures | None:
        """Adds a shape that `make` derives from one of the figures, or puts it in another figure's place."""
        model, rest = self._less_one(figures)
        if not rest or self._random.random() < 0.35:
            return self._put(make(model, model), figures)
        old, rest = self._less_one(rest)
        shape = make(model, old)
        return self._put(shape, (*rest, model), lambda *_: old.centre) or self._put(shape, (*rest, model))

    def _twin(self, figures: Figures) -> Figures | None:
        """Adds a copy of a figure, which is turned and may have another size or colour."""
        random = self._random
        changes: dict[str, object] = {"angle": random.uniform(0, math.tau)}
        if random.random() < (0.25 if "identical to" in self._words else 0.8):
            changes |= random.choice(({"size": random.uniform(9, 30)}, {"filled": random.random() < 0.5}))
        return self._replaced(figures, lambda model, _: self._pool.variant(model.shape, **changes))

    def _match(self, figures: Figures) -> Figures | None:
        """Adds a shape that has the size of a figure, or is parallel or perpendicular to it."""
        aspect = self._random.choice(self._aspects)
        return self._replaced(figures, lambda model, _: self._pool.alike(model.shape, self._constraint(), aspect))

    def _aim(self, figures: Figures) -> Figures | None:
        """Turns a figure to point at another, or at where the axes of two others meet."""
        figure, rest = self._less_one(figures)
        if not rest or not is_true(figure.shape.directed):
            return None
        a, b = self._random.choice(rest), self._random.choice(rest)
        target = a.centre
        if "converging" in self._words and abs(slant := (a.shape.axis / b.shape.axis).imag) > 0.2:
            target += a.shape.axis * ((b.centre - a.centre) / b.shape.axis).imag / slant
        turn = cmath.phase(target - figure.centre) - math.radians(figure.shape.direction)
        return self._put(self._pool.turned(figure.shape, turn), rest, lambda *_: figure.centre)

    def _reflect(self, figures: Figures) -> Figures | None:
        """Keeps the left half, and draws the right half as its image."""
        kept: Figures | None = tuple(figure for figure in figures if figure.right < 47)
        for figure in kept or ():
            shape = self._pool.mirrored(figure.shape)
            kept = kept and self._put(shape, kept, lambda *_, at=figure.centre: 100 - at.conjugate())
        return kept

    def _ring(self, figures: Figures) -> Figures | None:
        """Replaces the drawing with a ring of small figures."""
        random, (middle, _) = self._random, self._less_one(figures)
        constraint, count, start = self._constraint(), random.randint(4, 8), random.uniform(0, math.tau)
        radius = max(middle.shape.width, middle.shape.height) / 2 + random.uniform(16, 34)
        centre = middle.centre if "around" in self._words else complex(random.gauss(50, 5), random.gauss(50, 5))
        ringed: Figures = (middle,) if "around" in self._words else ()
        for index in range(count):
            at = centre + cmath.rect(radius, start + math.tau * (index + random.uniform(-0.12, 0.12)) / count)
            ringed = self._put(self._pool.pick(constraint, 0, 13), ringed, lambda *_, at=at: at) or ringed
        return ringed

    def _line(self) -> FigureShape | None:
        named = [noun for noun in _LINES if noun in self._words]
        line = self._pool.pick(Term(self._random.choice(named or _LINES)), 0, 15)
        return line if line and len(line.tips) == 2 else None

    def _attach(self, figures: Figures) -> Figures | None:
        """Adds a line that sticks out of a figure."""
        if not (line := self._line()):
            return None
        body, (root, tip) = self._random.choice(figures), self._random.sample(line.tips, 2)
        return self._put(line, figures, lambda *_: just_outside(body, tip - root) + line.centre - root)

    def _connect(self, figures: Figures) -> Figures | None:
        """Adds a line from one figure to another."""
        ends = [figure for figure in figures if not figure.shape.tips]
        if len(ends) < 2 or not (line := self._line()):
            return None
        a, b = self._random.sample(ends, 2)
        start, end = just_outside(a, b.centre - a.centre), just_outside(b, a.centre - b.centre)
        if abs(end - start) < 17 or not (drawn := self._pool.spanning(line, end - start)) or len(drawn.tips) != 2:
            return None
        return self._put(drawn, figures, lambda *_: (start + end - sum(drawn.tips)) / 2 + drawn.centre)
