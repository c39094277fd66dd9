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


def tightest_box(geometry: BaseGeometry) -> tuple[complex, complex, float]:
    """Returns the middle of the smallest rectangle round a geometry, its longer side as a vector, and its breadth.

    shapely.oriented_envelope is not used: it returns a sliver for some hulls with three points almost in line.
    """
    hull = points_of(geometry.convex_hull)
    ways = np.exp(1j * np.angle(np.diff(hull, append=hull[0])))
    turned = hull / ways[:, None]
    least, most = (pick(turned.real, axis=1) + 1j * pick(turned.imag, axis=1) for pick in (np.min, np.max))
    best = int(((sizes := most - least).real * sizes.imag).argmin())
    way, size = complex(ways[best]), complex(sizes[best])
    breadth, length = sorted((size.real * way, size.imag * 1j * way), key=abs)
    return complex(least[best] + most[best]) / 2 * way, length, abs(breadth)


def boxiness(area: BaseGeometry) -> float:
    """Returns the share of the smallest rectangle round an area that the area fills."""
    _, length, breadth = tightest_box(area)
    return float(area.area / (abs(length) * breadth or 1))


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
