"""Separates black figures that touch, which are traced as one area. Lengths are in hundredths of the slip."""

import numpy as np
import shapely

from ...puzzles.judge.paths import Points, as_xy, evenly, points_of
from ...puzzles.judge.shape import FigureShape
from ...puzzles.truth import is_false, is_true
from ...puzzles.vocabulary.qualities import quality

_STEP = 0.5
_SHORTEST_OUTLINE = 18.0
_WIDEST_NECK = 0.85  # as a share of the breadth of the smaller figure
_POINT_CONTACT = 3.2  # corners that touch leave a neck that is no wider than the pen and this
_NOTCH_REACH = 3.0
_LEAST_NOTCH = np.radians(40)  # the turn within that distance. The waist of one figure turns less
_SHAPES = ("circle", "ellipse", "polygon")


def separated(fill: shapely.Polygon, pen: float) -> list[shapely.Polygon]:
    """Returns the plain shapes that an area is made of, or only that area if it cannot be cut into such shapes."""
    return _cut(fill, pen) or [fill]


def _cut(fill: shapely.Polygon, pen: float) -> list[shapely.Polygon]:
    """Returns the pieces on both sides of the narrowest neck, or none if there is no neck between plain shapes."""
    if fill.interiors or fill.length < 2 * _SHORTEST_OUTLINE:
        return []
    ring = evenly(points_of(shapely.orient_polygons(fill).exterior), _STEP)[:-1]
    if not (neck := _neck(ring, fill.length / len(ring))):
        return []
    start, end = neck
    width = abs(ring[end] - ring[start])
    sides = [shapely.Polygon(as_xy(each)) for each in (ring[start : end + 1], np.append(ring[end:], ring[: start + 1]))]
    if not all(side.is_valid and width < _WIDEST_NECK * _breadth(side) for side in sides):
        return []
    pieces = [piece for side in sides for piece in separated(side, pen)]
    shapes = [FigureShape([points_of(piece.exterior)], True) for piece in pieces]
    is_plain = all(any(not is_false(quality(shape, noun)) for noun in _SHAPES) for shape in shapes)
    # A curve touches for some distance. A wide neck between straight sides belongs to one figure, such as a bow tie.
    is_contact = width < pen + _POINT_CONTACT or any(is_true(shape.round) for shape in shapes)
    return pieces if is_plain and is_contact else []


def _neck(ring: Points, step: float) -> tuple[int, int] | None:
    """Returns the indices of the two sharp notches that are nearest to each other for the outline between them."""
    reach = round(_NOTCH_REACH / step)
    turns = np.angle((np.roll(ring, -reach) - ring) * (ring - np.roll(ring, reach)).conj())
    notches = np.flatnonzero(turns < -_LEAST_NOTCH)
    apart = np.abs(notches[:, None] - notches)
    along = np.minimum(apart, len(ring) - apart) * step
    if not (along > _SHORTEST_OUTLINE).any():
        return None
    shares = np.where(along > _SHORTEST_OUTLINE, np.abs(ring[notches, None] - ring[notches]) / (along + step), np.inf)
    start, end = sorted(notches[[*divmod(int(shares.argmin()), len(notches))]].tolist())
    return start, end


def _breadth(area: shapely.Polygon) -> float:
    return 2 * float(shapely.maximum_inscribed_circle(area, 0.2).length)
