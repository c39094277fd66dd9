"""Measures whether one shape could be moved and turned to lie inside another."""

import math

import numpy as np
import shapely
from numpy.typing import NDArray

from .paths import Points, as_points
from .shape import FigureShape

_CELL = 1.0  # the spacing of the grid on which the depth inside the outer shape is known
_PROBES = 28  # the number of points of the inner shape that are tested
_TURNS = 36
_PLACES = 120  # about this many positions are tried at each turn, before the best few are refined
_REFINED = 6
_FAR_TOO_LONG = 4  # a shape whose radius exceeds the other's by this much is not tried, as it must stick out


def _depths(shape: FigureShape) -> tuple[NDArray[np.float64], Points]:
    """Returns a grid of each point's distance inside a closed shape, which is negative outside it, and the points."""
    left, top, right, bottom = shape.bounds
    x, y = np.meshgrid(np.arange(left - 3, right + 4, _CELL), np.arange(top - 3, bottom + 4, _CELL), indexing="ij")
    distances = shapely.distance(shapely.points(x, y), shapely.simplify(shape.ink, 0.3))
    return np.where(shapely.contains_xy(shape.region, x, y), distances, -distances), x + 1j * y


def _nearest(cells: NDArray[np.float64], offsets: NDArray[np.float64], size: int) -> NDArray[np.int32]:
    """Returns the index along one axis of the grid for each offset from each cell. Many cells share that coordinate."""
    distinct, places = np.unique(cells, return_inverse=True)
    return np.rint(distinct[:, None] + offsets).clip(0, size - 1).astype(np.int32).take(places, axis=1)


def room_to_spare(inner: FigureShape, outer: FigureShape, enough: float) -> float:
    """Returns the widest gap that the inner shape can keep from a closed one all round, or at least `enough`."""
    if inner.size > outer.size:
        return (math.sqrt(outer.size) - math.sqrt(inner.size)) / 2
    if "inscribed radius" not in outer.known:
        outer.known["inscribed radius"] = shapely.length(shapely.maximum_inscribed_circle([outer.region], 0.3))[0]
    radius, outer_radius = shapely.minimum_bounding_radius([inner.hull, outer.hull]).tolist()
    if (spare := outer.known["inscribed radius"] - radius) >= enough:
        return float(spare)
    if radius - outer_radius > _FAR_TOO_LONG:
        return float(outer_radius - radius)
    if "depths" not in outer.known:
        outer.known["depths"] = _depths(outer)
    depths, points = outer.known["depths"]
    line = shapely.segmentize(shapely.simplify(inner.ink, 0.5), inner.ink.length / _PROBES)
    probes = as_points(shapely.get_coordinates(line)) - inner.centre

    def gaps(places: Points, turns: NDArray[np.float64]) -> NDArray[np.float64]:
        cells, offsets = (places - points[0, 0]) / _CELL, np.outer(probes, np.exp(1j * turns))[:, None] / _CELL
        x, y = (
            _nearest(part(cells), part(offsets), size)
            for part, size in zip((np.real, np.imag), depths.shape, strict=True)
        )
        return np.asarray(depths.take(x * depths.shape[1] + y).min(axis=0))

    stride = max(round(math.sqrt((depths > -1).sum() / _PLACES)), 1)
    places = points[::stride, ::stride][depths[::stride, ::stride] > -1 - stride]
    turns = np.linspace(0, math.tau, _TURNS, endpoint=False)
    coarse = gaps(places, turns)
    steps = np.linspace(-0.6, 0.6, 5)
    nudges = ((steps[:, None] + 1j * steps) * stride * _CELL).ravel()
    best = (divmod(int(index), _TURNS) for index in coarse.ravel().argsort()[-_REFINED:])
    return max(float(gaps(places[i] + nudges, turns[j] + steps * turns[1]).max()) for i, j in best)
