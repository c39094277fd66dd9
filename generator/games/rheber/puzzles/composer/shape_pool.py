"""The shapes that one puzzle is drawn from. Inking and measuring a shape is slow, so each is used many times."""

import cmath
import math
from bisect import bisect, insort
from collections import Counter
from itertools import islice
from random import Random
from typing import Any

from ..judge.evaluation import evaluate_per_figure
from ..judge.figure import Drawing, Figure
from ..judge.shape import FigureShape
from ..language.expressions import Expression, words_in
from ..truth import is_false, is_true
from ..vocabulary.adjectives import ADJECTIVES
from ..vocabulary.qualities import SHAPE_WORDS, quality
from ..vocabulary.word_types import Noun
from ..vocabulary.words import PARTS, registered
from .constraints import words_of
from .generators import GENERATORS
from .inking import LENGTH_PER_SIZE, ShapeSpec, inked, random_spec
from .plain_shapes import PlainShapes
from .surfaces import LEAST_SIZE

_ENOUGH_SHAPES = 64  # with this many shapes, a new one is seldom made
_COMMON = 1  # a shape with a lower weight has no everyday name, and would distract from a rule that is not about it
_DOT_SIZE = 20  # a dot counts as being in any range of sizes that starts below this
_PEN_ALLOWANCE = 1.4  # what the pen's width adds to the size in a spec
_LIMITS = {name: word.sizes_if_true for name, word in ADJECTIVES.items() if word.sizes_if_true}
_LIMITS |= {f"not {name}": word.sizes_if_false for name, word in ADJECTIVES.items() if word.sizes_if_false}
_FIXED_BY_GENERATOR = {
    name for name, word in SHAPE_WORDS.items() if isinstance(word, Noun) or word.is_fixed_by_generator
}


def _side(shape: FigureShape) -> float:
    """Returns a shape's size, on the scale of `ShapeSpec.size`."""
    return max(math.sqrt(shape.size), max(shape.width, shape.height) / LENGTH_PER_SIZE)


def _fits(shape: FigureShape, constraint: Expression | None) -> bool:
    return constraint is None or is_true(evaluate_per_figure(constraint, Drawing([Figure(shape)]))[0])


class ShapePool:
    def __init__(self, rule: Expression, random: Random, plain: PlainShapes | None = None) -> None:
        self._random, self._plain = random, plain
        words = registered(words_in(rule))
        favoured = self._favoured = {name for word in words for name in (word.name, *word.shapes, *word.generators)}
        self._weights = {name: generator.weight + 3.5 * (name in favoured) for name, generator in GENERATORS.items()}
        if plain:
            self._weights = {name: weight * (weight >= _COMMON) for name, weight in self._weights.items()}
        # The hull of a long line has a small area, but no player would call the line small.
        if any(word.is_about_area for word in words) and not any(word.names_thin_figures for word in words):
            self._weights |= {name: 0.0 for name, generator in GENERATORS.items() if generator.is_thin}
        self._surfaces = [name for word in words for name in word.surfaces]
        self._least_segment = 28 if any(word.needs_long_segments for word in words) else 0
        self._specs: dict[FigureShape, ShapeSpec] = {}
        self._sides: dict[FigureShape, float] = {}
        self._dot: FigureShape | None = None
        self.inked = 0
        self._first_shapes: list[FigureShape] = []
        # For each constraint: the shapes that meet it, and how many shapes have been tested.
        self._matching: dict[Expression | None, tuple[list[FigureShape], int]] = {}
        self._failures: Counter[tuple[Expression | None, float, float]] = Counter()

    def copy_from(self, other: "ShapePool") -> None:
        self._specs, self._sides, self._weights = dict(other._specs), dict(other._sides), dict(other._weights)
        self._dot, self._first_shapes, self._failures = other._dot, other._first_shapes, other._failures.copy()
        self._matching = {key: ([*shapes], seen) for key, (shapes, seen) in other._matching.items()}

    def _add(self, spec: ShapeSpec) -> FigureShape | None:
        if spec.generator == "dot" and self._dot:
            return self._dot
        self.inked += 1
        shape = inked(spec, self._random)
        if shape and self._plain and not self._plain.allows(shape, spec.generator in self._favoured):
            return None
        if shape:
            if spec.generator == "dot":
                self._dot = shape
            self._sides[shape] = _side(shape)
            self._specs[shape] = spec
        return shape

    def _fitting(self, constraint: Expression | None) -> list[FigureShape]:
        """Returns the shapes that meet a constraint, from the smallest to the largest."""
        matching, seen = self._matching.get(constraint) or ([], 0)
        if seen < len(self._specs):
            for new in (shape for shape in islice(self._specs, seen, None) if _fits(shape, constraint)):
                insort(matching, new, key=self._sides.__getitem__)
            self._matching[constraint] = matching, len(self._specs)
        return matching

    def pick(self, constraint: Expression | None, least: float = 0, most: float = 99) -> FigureShape | None:
        """Returns a shape that meets a constraint and a range of sizes. A new one is made less often if many do."""
        matching, side = self._fitting(constraint), self._sides.__getitem__
        low = bisect(matching, least, key=side)
        sized = matching[low : bisect(matching, most, key=side)]
        # The pool has a single dot, which cannot be resized.
        if low and least < _DOT_SIZE and matching[0].is_dot:
            sized.insert(0, matching[0])
        plenty = (len(sized) / (9 if constraint else 26)) ** 4
        fullness = (len(self._specs) / _ENOUGH_SHAPES) ** 8 if len(sized) > 1 else 0
        chance_of_new = 1 / (1 + plenty) / (1 + fullness)
        if self._random.random() < chance_of_new and (shape := self._generate(constraint, matching, least, most)):
            return shape
        return self._pick_by_generator(sized) if sized else None

    def _generate(
        self, constraint: Expression | None, known: list[FigureShape], least: float, most: float
    ) -> FigureShape | None:
        """Tries to make a new shape. It does not try if this constraint and range have failed too often."""
        key, words = (constraint, least // 12, most // 12), words_of(constraint)
        lows, highs = zip((least, most), *(_LIMITS[word] for word in words if word in _LIMITS), strict=True)
        patience = (50 if known or not constraint else 110) // (4 if self._plain else 1)
        if max(lows) >= min(highs) or self._failures[key] >= patience:
            return None
        for _ in range(3):
            spec = self._spec(words, known, max(lows), min(highs))
            shape = self._add(spec) if spec.generator == "dot" or spec.legible_size <= most else None
            is_sized = shape and (least <= self._sides[shape] <= most or (shape.is_dot and least < _DOT_SIZE))
            if shape and is_sized and _fits(shape, constraint):
                self._failures[key] //= 2
                return shape
            self._failures[key] += 1
        return None

    def _pick_by_generator(self, shapes: list[FigureShape]) -> FigureShape:
        """Picks a shape by its generator's weight, because the pool is biased towards what was searched for most."""
        if shapes[0].is_dot and self._random.random() < self._weights["dot"] / sum(self._weights.values()):
            return shapes[0]
        few = self._random.choices(shapes, k=4)
        return self._random.choices(few, [self._weights[self._specs[shape].generator] + 0.3 for shape in few])[0]

    def is_impossible(self, constraint: Expression) -> bool:
        return not any(self.pick(constraint) for _ in range(40))

    def _spec(self, words: list[str], known: list[FigureShape], least: float, most: float) -> ShapeSpec:
        spec = random_spec(self._generator(words, known), words, least, most, self._random)
        # The constraint's own words say which surface is needed. Otherwise half of the shapes get one from the rule.
        needed = [name for word in registered(words) for name in word.surfaces]
        if surfaces := needed or (self._surfaces if self._random.random() < 0.5 and "not hatched" not in words else []):
            surface = self._random.choice(surfaces)
            size = (
                spec.size
                if surface == "opaque"
                else max(spec.size, self._random.choice((1, 1.1, 1.3, 1.6, 2.2)) * LEAST_SIZE)
            )
            spec = spec._replace(surface=surface, size=size) if size <= most else spec
        return spec._replace(size=max(spec.size, self._least_segment)) if spec.generator == "segment" else spec

    def _generator(self, words: list[str], known: list[FigureShape]) -> str:
        if known and self._random.random() < 0.3:
            return self._specs[self._random.choice(known)].generator
        with_part = [name for word in words if word in PARTS for name in PARTS[word].shapes]
        if with_part and self._random.random() < 0.5:
            return self._random.choice(with_part)
        samples, weights = self._one_of_each(), dict(self._weights)
        for shape in samples:
            name = self._specs[shape].generator
            if not GENERATORS[name].varies and any(
                is_false(quality(shape, word)) for word in words if word in _FIXED_BY_GENERATOR
            ):
                weights[name] = 0
            elif not known and any(not word.startswith("not ") for word in words):
                weights[name] += 1
        return self._random.choices(list(weights), [weight + 1e-9 for weight in weights.values()])[0]

    def _one_of_each(self) -> list[FigureShape]:
        """Returns one shape from each generator that is in use."""
        if not self._specs:
            for name in [name for name, weight in self._weights.items() if weight]:
                for attempt in range(2 if self._plain and name not in self._favoured else 3):
                    seed, size = self._random.getrandbits(30), max(20, GENERATORS[name].least)
                    if self._add(ShapeSpec(name, seed, size, self._random.uniform(0, 6), filled=attempt == 1)):
                        break
                else:
                    self._weights[name] *= GENERATORS[name].varies
            self._first_shapes = list(self._specs)
        return self._first_shapes

    def variant(self, shape: FigureShape, **changes: Any) -> FigureShape | None:
        """Returns the shape drawn again with a changed spec, or None. An author's own shape has no spec."""
        if len(self._specs) > 5 * _ENOUGH_SHAPES or shape not in self._specs:
            return None
        return self._add(self._specs[shape]._replace(**changes))

    def turned(self, shape: FigureShape, radians: float) -> FigureShape | None:
        spec = self._specs.get(shape)
        return spec and self.variant(shape, angle=spec.angle + (-radians if spec.flipped else radians))

    def spanning(self, line: FigureShape, chord: complex) -> FigureShape | None:
        """Returns a line drawn again, so that `chord` leads from one of its ends to the other."""
        spec, change = self._specs[line], chord / (line.tips[1] - line.tips[0])
        turn = -cmath.phase(change) if spec.flipped else cmath.phase(change)
        return self.variant(line, size=spec.legible_size * abs(change), angle=spec.angle + turn)

    def mirrored(self, shape: FigureShape) -> FigureShape | None:
        spec = self._specs.get(shape)
        return spec and self.variant(shape, flipped=not spec.flipped)

    def alike(self, shape: FigureShape, constraint: Expression | None, aspect: str) -> FigureShape | None:
        """Returns another shape that has the "size" of this one, or lies "along" or "across" it."""
        other = self.pick(constraint)
        if other is None or aspect == "size":
            return other and self.variant(other, size=math.sqrt(shape.size) - _PEN_ALLOWANCE)
        return self.turned(other, math.radians(shape.direction - other.direction + (90 if aspect == "across" else 0)))
