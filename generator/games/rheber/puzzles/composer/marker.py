"""Shapes to ink, as a hand with a marker would leave it."""

import cmath
import math
from random import Random

import numpy as np
import shapely

from ..judge.figure import at_origin
from ..judge.form import Form
from ..judge.qualities import is_plain, kind
from ..judge.stroke import Points, as_points, extent, line_string
from .makers import MAKERS
from .recipe import LENGTH_PER_SIZE, Recipe

_WIDEST = 86.0
_RIPPLES = (1.7, 1.3, 0.7, 0.5)  # the wavelengths of a hand's wobble, in lengths of the shape


def inked(recipe: Recipe, hand: Random) -> Form | None:
    """None if the judge does not plainly see what was meant."""
    maker = MAKERS[recipe.maker]
    if recipe.maker == "dot":
        return Form([np.zeros(1, complex)], True)
    paths = [np.array(list(path), complex) for path in maker.make(Random(recipe.seed))]
    paths = [path.real * recipe.stretch + 1j * path.imag for path in paths]
    turn = cmath.exp(1j * recipe.angle)
    paths = [-(path * turn).conj() if recipe.flipped else path * turn for path in paths]
    points = np.concatenate(paths)
    box = extent(points)
    longest = max(box.real, box.imag)
    side = max(math.sqrt(shapely.convex_hull(line_string(points)).area), longest / LENGTH_PER_SIZE)
    scale = min(recipe.legible_size / side, _WIDEST / longest)
    waves = [
        (cmath.rect(math.tau / (longest * scale * reach), hand.uniform(0, math.tau)), hand.uniform(0, 6))
        for reach in _RIPPLES
    ]
    shake = min(longest * scale * 0.018, 0.6)
    closed = len(paths) == 1 and abs(paths[0][0] - paths[0][-1]) < 1e-6
    paths, _ = at_origin([_wobbled((path - points.sum() / len(points)) * scale, waves, shake) for path in paths])
    form = Form(paths, recipe.filled and closed)
    meant = kind(form) in maker.kinds and maker.corners in (None, len(form.corners))
    return form if meant and is_plain(form) else None


def _wobbled(path: Points, waves: list[tuple[complex, float]], shake: float) -> Points:
    """The whole sheet is bent a little, so that strokes which meet still meet."""
    points = as_points(shapely.get_coordinates(shapely.segmentize(line_string(path), 2.5)))
    swings = [np.sin((points * wave).real + phase) for wave, phase in waves]
    points = points + shake * (swings[0] + 1j * swings[1] + 0.35 * (swings[2] + 1j * swings[3]))
    kept = shapely.get_coordinates(shapely.simplify(line_string(points), 0.06, preserve_topology=False))
    return as_points(kept.round(1))
