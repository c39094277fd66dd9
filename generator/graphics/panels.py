"""Finds room for a small box on a folded piece, clear of its cut and its folds."""

import math
from itertools import pairwise, product

import numpy as np
import shapely
from shapely.affinity import rotate

from .areas import area_of, as_lines
from .drawing import Matrix, Outline, multiply
from .extents import Bounds

_MARGIN = 0.7  # mm
_STEP = 0.25  # mm
_SMALLEST_PANEL = 15  # mm²
_SCALES = 1.0, 0.87, 0.75
_MOST_PANELS = 50


def place_on_smallest_panel(box: Bounds, edge: Outline, folds: Outline) -> Matrix | None:
    """Returns the matrix that moves a box to the foot of the smallest panel that it fits, or None if it fits none.

    If the piece has flaps, only those are tried, and the box shrinks a little to fit one.
    """
    left, top, right, bottom = box
    room = area_of(edge).buffer(-_MARGIN) - shapely.union_all([line.buffer(_MARGIN) for line in as_lines(folds).geoms])
    panels = [each for each in shapely.get_parts(room) if each.area > _SMALLEST_PANEL]
    panels.sort(key=lambda each: (round(each.area), -round(each.centroid.y)))
    flaps = [each for each in panels if each.area < panels[-1].area / 2]
    for scale, panel in product(_SCALES, (flaps or panels)[:_MOST_PANELS]):
        width, height = scale * (right - left), scale * (bottom - top)
        for angle in (0, _angle_of_longest_side(panel)):
            turned = rotate(panel, -angle, origin=(0, 0), use_radians=True)
            x, feet = turned.centroid.x, np.arange(turned.bounds[3], turned.bounds[1], -_STEP)
            fitting = feet[shapely.covers(turned, shapely.box(x - width / 2, feet - height, x + width / 2, feet))]
            if len(fitting):
                cos, sin = math.cos(angle), math.sin(angle)
                shift = scale, 0, 0, scale, x - scale * (left + right) / 2, float(fitting[0]) - scale * bottom
                return multiply(shift, (cos, sin, -sin, cos, 0, 0))
    return None


def _angle_of_longest_side(panel: shapely.Polygon) -> float:
    """The angle is within a quarter turn of level, so that text along it is not upside down."""
    (x0, y0), (x1, y1) = max(pairwise(panel.exterior.coords), key=lambda ends: math.dist(*ends))
    return (math.atan2(y1 - y0, x1 - x0) + math.pi / 2) % math.pi - math.pi / 2
