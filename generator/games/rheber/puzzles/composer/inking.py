"""Chooses the parameters of one shape, and turns them into strokes that look as if they were drawn with a marker."""

import cmath
import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np
import shapely

from ..judge.figure import at_origin
from ..judge.paths import Points, as_points, extent, line_string
from ..judge.shape import FigureShape
from ..truth import is_true
from ..vocabulary.qualities import SHAPE_WORDS, has_definite_nouns, kind
from ..vocabulary.word_types import Adjective, SurfaceName
from .generators import GENERATORS
from .surfaces import SURFACES

LENGTH_PER_SIZE = 2.3  # a thin figure has almost no area, so its size is derived from its length
_WIDEST = 86.0
_WAVELENGTHS = (1.7, 1.3, 0.7, 0.5)  # the wavelengths of the hand's wobble, in lengths of the shape


class ShapeSpec(NamedTuple):
    generator: str
    seed: int
    size: float  # the side of a square with the area of its hull
    angle: float
    filled: bool = False
    flipped: bool = False
    stretch: float = 1.0
    surface: SurfaceName | None = None

    @property
    def legible_size(self) -> float:
        """The size, raised to the smallest at which the shape is ever inked."""
        return max(self.size, 0.68 * GENERATORS[self.generator].least, 7.5, 10.5 * self.filled)


def random_spec(generator: str, words: Sequence[str], least: float, most: float, random: Random) -> ShapeSpec:
    """Returns a spec with a size in a range, which is likely but not certain to suit the words."""
    adjectives = [word for word in map(SHAPE_WORDS.get, words) if isinstance(word, Adjective)]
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


def inked(spec: ShapeSpec, random: Random) -> FigureShape | None:
    """Returns the shape that a spec describes, or None if the judge does not definitely recognise it."""
    generator = GENERATORS[spec.generator]
    if spec.generator == "dot":
        return FigureShape([np.zeros(1, complex)], True)
    paths = [np.array(list(path), complex) for path in generator.make(Random(spec.seed))]
    paths = [path.real * spec.stretch + 1j * path.imag for path in paths]
    turn = cmath.exp(1j * spec.angle)
    paths = [-(path * turn).conj() if spec.flipped else path * turn for path in paths]
    points = np.concatenate(paths)
    box = extent(points)
    longest = max(box.real, box.imag)
    side = max(math.sqrt(shapely.convex_hull(line_string(points)).area), longest / LENGTH_PER_SIZE)
    scale = min(spec.legible_size / side, _WIDEST / longest)
    waves = [
        (cmath.rect(math.tau / (longest * scale * reach), random.uniform(0, math.tau)), random.uniform(0, 6))
        for reach in _WAVELENGTHS
    ]
    jitter = min(longest * scale * 0.018, 0.6)
    closed = len(paths) == 1 and abs(paths[0][0] - paths[0][-1]) < 1e-6
    paths, _ = at_origin([_wobbled((path - points.sum() / len(points)) * scale, waves, jitter) for path in paths])
    shape: FigureShape | None = FigureShape(paths, spec.filled and closed)
    if shape and spec.surface and shape.region and not is_true(shape.crosses_itself):
        shape = SURFACES[spec.surface](shape, Random(spec.seed))
    if not shape:
        return None
    meant = kind(shape) in generator.kinds and generator.corners in (None, len(shape.corners))
    return shape if meant and has_definite_nouns(shape) else None


def _wobbled(path: Points, waves: list[tuple[complex, float]], jitter: float) -> Points:
    """Distorts a path. The distortion depends only on position, so strokes that meet still meet."""
    points = as_points(shapely.get_coordinates(shapely.segmentize(line_string(path), 2.5)))
    swings = [np.sin((points * wave).real + phase) for wave, phase in waves]
    points = points + jitter * (swings[0] + 1j * swings[1] + 0.35 * (swings[2] + 1j * swings[3]))
    kept = shapely.get_coordinates(shapely.simplify(line_string(points), 0.06, preserve_topology=False))
    return as_points(kept.round(1))
