"""Paths of the pen as arrays of complex numbers, and their conversion to and from shapely's lines."""

from typing import cast

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

Points = NDArray[np.complex128]


def as_xy(points: Points) -> NDArray[np.float64]:
    return np.ascontiguousarray(points).view(np.float64).reshape(-1, 2)


def as_points(xy: NDArray[np.float64]) -> Points:
    return xy.view(np.complex128).ravel()


def line_string(points: Points) -> shapely.LineString:
    return cast(shapely.LineString, shapely.linestrings(as_xy(points if len(points) > 1 else points.repeat(2))))


def points_of(geometry: BaseGeometry) -> Points:
    return as_points(shapely.get_coordinates(geometry))


def distances(points: Points, geometry: BaseGeometry) -> NDArray[np.float64]:
    return np.asarray(shapely.distance(shapely.points(as_xy(points)), geometry))


def extent(points: Points) -> complex:
    """Returns the width and the height, as one complex number."""
    x, y = points.real, points.imag
    return complex(x.max() - x.min(), y.max() - y.min())


def length_of(points: Points) -> float:
    return float(np.abs(points[1:] - points[:-1]).sum())


def evenly(points: Points, step: float) -> Points:
    """Resamples a path, so that its points are equally far apart."""
    along = np.zeros(len(points))
    np.abs(points[1:] - points[:-1]).cumsum(out=along[1:])
    length = float(along[-1])
    count = min(max(int(length / step), 12), 600)
    marks = np.arange(count + 1) * (length / count)
    marks[-1] = length
    return np.asarray(np.interp(marks, along, points), np.complex128)
