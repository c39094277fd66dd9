"""Finds a thing that lies on a slip, such as a coin, which would be traced as a black figure.

Lengths are in hundredths of the slip, and shades are in the logarithm of the colour.
"""

import numpy as np
import shapely
from PIL import Image
from shapely.geometry.base import BaseGeometry

from ...puzzles.judge.outlines import fitted_ellipse
from ...puzzles.judge.paths import Points, as_xy, evenly, points_of
from .pixels import Pixels, areas_above, logarithms, sampled

_LEAST_RADIUS = 4.0
_FAINTEST_EDGE = 0.012  # for each pixel of the map of edges
_EDGE_WIDTH = 0.7  # from a patch to the middle of the edge round it
_STEPS = np.array([-2.0, 0.9, 3.0, 5.1])  # the distances outwards from that edge at which the picture is sampled
_MOST_JOINED = 0.15  # the share of a rounded area's outline at which other ink may join it
_CORNER_INK = 0.8
_FAINTEST_SHADOW = 0.045
_LIGHTER_THAN_PAPER = 0.04
_MACHINE_ROUND, _ROUGHLY_ROUND = 0.025, 0.045  # the deviation from an ellipse, as a share of its radius
_DARKEST_METAL = 1.1
_PALER_THAN_INK = 0.55
_SAME_HUE = 0.97  # the cosine of the angle between two shades


def has_object(slip: Image.Image, edges: Pixels, ink: BaseGeometry, unit: float) -> bool:
    """Returns whether a wide patch casts a shadow, is lighter than the paper, or is a disc of a colour that no pen has.

    `edges` is a map of the slip's wide edges, at any size. The slip has `unit` pixels to a unit of the ink.
    """
    scale = slip.width / edges.shape[1] / unit
    patches = (shapely.transform(each, lambda xy: xy * scale) for each in areas_above(-edges, -_FAINTEST_EDGE))
    inner = shapely.box(0, 0, slip.width / unit, slip.height / unit).buffer(-1)
    enclosed = (shapely.Polygon(patch.exterior) for patch in patches if inner.contains(patch))
    wide = [patch.buffer(_EDGE_WIDTH) for patch in enclosed if patch.buffer(-_LEAST_RADIUS, quad_segs=2)]
    # A pale coin has no sharp edge on the side of its shadow, but it is a rounded area of the ink.
    for core in filter(None, shapely.get_parts(ink.buffer(-_LEAST_RADIUS, quad_segs=3))):
        around = core.buffer(_LEAST_RADIUS + _EDGE_WIDTH).exterior
        if (around & ink).length < _MOST_JOINED * around.length:
            wide.append(core.buffer(_LEAST_RADIUS))
    if not wide:
        return False
    light = logarithms(slip, 0.2 * unit)
    return any(_is_object(patch, light, ink, unit) for patch in wide)


def _is_object(patch: BaseGeometry, light: Pixels, ink: BaseGeometry, unit: float) -> bool:
    edge: Points = evenly(points_of(shapely.get_rings(shapely.orient_polygons(patch))[0]), 1)
    outwards = -1j * np.exp(1j * np.angle(np.roll(edge, -2) - np.roll(edge, 2)))
    deviation = fitted_ellipse(edge)[0]
    # The ink of a figure with corners reaches beyond its patch, and could pass for a shadow.
    steps = _STEPS + _CORNER_INK * (deviation > _ROUGHLY_ROUND) * (_STEPS > 0)
    rings = np.array([as_xy(edge + step * outwards) for step in steps])
    is_clear = ~shapely.contains_xy(ink, rings[2:, :, 0], rings[2:, :, 1]).any(axis=0)
    if is_clear.mean() < 0.4:  # it may be a hole in a black figure
        return False
    inside, near, middle, far = sampled(light, rings * unit)[:, is_clear]
    # Uneven light changes at a steady rate, and a blurred photo darkens the paper equally on every side.
    shadow = (2 * middle - near - far).mean(axis=1)
    quarters = np.sort([np.roll(shadow, shift) for shift in range(len(edge) // 4)], axis=0)
    shade = np.median(middle - inside, axis=0)
    if quarters[len(quarters) // 5].max() - np.quantile(shadow, 0.2) > _FAINTEST_SHADOW:
        return True
    if shade.mean() < -_LIGHTER_THAN_PAPER:
        return True
    if shade.mean() > _DARKEST_METAL or deviation > _MACHINE_ROUND:
        return False
    pens = [_shade(mark, light, unit) for mark in shapely.get_parts(ink - patch.buffer(_STEPS[2])) if mark.area > 4]
    alike = (pen for pen in pens if shade @ pen > _SAME_HUE * np.linalg.norm(shade) * np.linalg.norm(pen))
    return bool(pens) and all(shade.mean() < _PALER_THAN_INK * pen.mean() for pen in alike)


def _shade(mark: shapely.Polygon, light: Pixels, unit: float) -> Pixels:
    """Returns how much darker a mark is than the paper beside it, in each channel."""
    middle = mark.buffer(-0.5 * mark.area / mark.length)
    inside, outside = (shapely.get_coordinates(each.segmentize(1)) * unit for each in (middle, mark.buffer(2)))
    return np.asarray(np.median(sampled(light, outside), axis=0) - np.median(sampled(light, inside), axis=0))
