"""The parameters from which one shape is inked, and a random choice of them to suit some words."""

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from ..vocabulary.qualities import ADJECTIVES
from ..vocabulary.word_types import Adjective
from .generators import GENERATORS

LENGTH_PER_SIZE = 2.3  # a thin figure has almost no area, so its size is derived from its length


class ShapeSpec(NamedTuple):
    generator: str
    seed: int
    size: float  # the side of a square with the area of its hull
    angle: float
    filled: bool = False
    flipped: bool = False
    stretch: float = 1.0

    @property
    def legible_size(self) -> float:
        """The size, raised to the smallest at which the shape is ever inked."""
        return max(self.size, 0.68 * GENERATORS[self.generator].least, 7.5, 10.5 * self.filled)


def random_spec(generator: str, words: Sequence[str], least: float, most: float, random: Random) -> ShapeSpec:
    """Returns a spec with a size in a range, which is likely but not certain to suit the words."""
    adjectives = [ADJECTIVES[word] for word in words if word in ADJECTIVES]
    size, angle = _size(generator, adjectives, least, most, random), _angle(generator, adjectives, random)
    may_fill = {"white", "not black"}.isdisjoint(words)
    filled = "black" in words or (may_fill and random.random() < (0.38 if size < 36 else 0.15))
    stretch = random.choice((1, 1, 1.7, 2, 3.6)) if any(word.stretches for word in adjectives) else 1
    if generator in ("wave", "zigzag") and stretch == 1 and random.random() < 0.2:
        stretch = 0.55
    return ShapeSpec(generator, random.getrandbits(30), size, angle, filled, random.random() < 0.5, stretch)


def _size(generator: str, adjectives: Sequence[Adjective], least: float, most: float, random: Random) -> float:
    usual: tuple[float, float] = (12, 28) if random.random() < 0.7 else (28, 46)
    low, high = next((word.usual_sizes for word in adjectives if word.usual_sizes), usual)
    if high <= least or most <= low:
        low, high = least or most * 0.7, min(most, least + 20)
    size = random.uniform(max(low, least), min(high, most))
    if most > GENERATORS[generator].least and not any(word.is_small for word in adjectives):
        size = max(size, GENERATORS[generator].least)
    return size


def _angle(generator: str, adjectives: Sequence[Adjective], random: Random) -> float:
    upright = random.randrange(4) * math.pi / 2 + random.gauss(0, 0.04)
    angle = upright if random.random() < 0.45 else random.uniform(0, math.tau)
    angle = next((word.angle + random.gauss(0, 0.05) for word in adjectives if word.angle is not None), angle)
    fixed = GENERATORS[generator].angle
    return random.gauss(*fixed) if fixed else angle
