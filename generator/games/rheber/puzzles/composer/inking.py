"""Turns a generated shape into strokes that look as if they were drawn with a marker."""

import cmath
import math
from random import Random

import numpy as np
import shapely

from ..judge.figure import at_origin
from ..judge.shape import FigureShape
from ..judge.stroke import Points, as_points, extent, line_string
from ..vocabulary.qualities import has_definite_nouns, kind
from .generators import GENERATORS
from .shape_spec import LENGTH_PER_SIZE, ShapeSpec

_WIDEST = 86.0
_WAVELENGTHS = (1.7, 1.3, 0.7, 0.5)  # the wavelengths of the hand's wobble, in lengths of the shape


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
    shape = FigureShape(paths, spec.filled and closed)
    meant = kind(shape) in generator.kinds and generator.corners in (None, len(shape.corners))
    return shape if meant and has_definite_nouns(shape) else None


def _wobbled(path: Points, waves: list[tuple[complex, float]], jitter: float) -> Points:
    """Distorts a path. The distortion depends only on position, so strokes that meet still meet."""
    points = as_points(shapely.get_coordinates(shapely.segmentize(line_string(path), 2.5)))
    swings = [np.sin((points * wave).real + phase) for wave, phase in waves]
    points = points + jitter * (swings[0] + 1j * swings[1] + 0.35 * (swings[2] + 1j * swings[3]))
    kept = shapely.get_coordinates(shapely.simplify(line_string(points), 0.06, preserve_topology=False))
    return as_points(kept.round(1))
