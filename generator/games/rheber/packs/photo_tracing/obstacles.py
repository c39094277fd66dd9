"""Finds what would make a traced drawing wrong: a finger on the slip, or a slip whose edge is too faint to follow."""

import numpy as np
import shapely
from PIL import Image, ImageFilter, ImageOps

from .pixels import Pixels, areas_above, dilated, logarithms, without_lines

_COVER_SIDE = 240  # a slip is examined at this size, and the next lengths are in its pixels
_LINE_REACH = 9
_RIM = 14  # what comes no further onto the slip hides no drawing
_COVER_EDGE = 0.023  # in the logarithm of the colour, for each pixel
_LEAST_GRAIN = 0.3  # in levels of grey
_PALEST_INK = 0.13  # in the logarithm of the lightness
_FAINTEST_STEP = 0.0018
_STRETCH = 28  # the pixels along an edge that are averaged, to overcome the noise
_MOST_PARALLEL = 3  # ruled paper has more parallel edges


def is_covered(slip: Image.Image) -> bool:
    """Returns whether something that is wider than a line, and is not a shadow, reaches onto a slip from outside."""
    small = np.asarray(ImageOps.contain(slip, (_COVER_SIDE, _COVER_SIDE), Image.Resampling.BOX))
    # On coloured paper, a line is darker in some channels and lighter in others.
    plain = Image.fromarray(~without_lines(~without_lines(small, _LINE_REACH, "reflect"), _LINE_REACH // 2, "reflect"))
    fine, coarse = (np.array(np.gradient(logarithms(plain, blur), axis=(0, 1))) for blur in (0.8, 3))
    # A shadow has a blurred edge and keeps the paper's hue. A finger has a sharp edge or another hue.
    sharp = np.hypot(*fine) - 2.5 * np.hypot(*coarse)
    hue = np.hypot(*(fine - np.roll(fine, 1, axis=3))) - np.hypot(*(coarse - np.roll(coarse, 1, axis=3)))
    page = shapely.box(1, 1, plain.width - 1, plain.height - 1)
    edges = areas_above(np.maximum(sharp, hue).max(axis=2), _COVER_EDGE)
    return any(edge.intersects(page.exterior) and edge.intersects(page.buffer(-_RIM)) for edge in edges)


def has_rough_border(picture: Image.Image) -> bool:
    """Returns whether a grey picture has a grain along its border that the paper in its middle lacks."""
    fine, coarse = (np.asarray(picture.filter(ImageFilter.BoxBlur(reach)), np.float32) for reach in (0.5, 4))
    detail = np.asarray(Image.fromarray(np.abs(fine - coarse)).resize((400, 400), Image.Resampling.NEAREST))
    # The smoother half of each block leaves out the ink and any ruling.
    grain = np.sort(detail.reshape(10, 40, 10, 40).swapaxes(1, 2).reshape(10, 10, -1))[..., :800].mean(axis=2)
    border = np.concatenate([grain[0], grain[-1], grain[:, 0], grain[:, -1]])
    return bool(np.quantile(border, 0.3) > 1.5 * np.quantile(grain[1:-1, 1:-1], 0.05) + _LEAST_GRAIN)


def has_faint_corner(picture: Image.Image) -> bool:
    """Returns whether a grey picture has faint, straight edges in two directions, as white on white has."""
    light = np.log(np.asarray(picture, np.float32) + 12)
    smooth = logarithms(picture.filter(ImageFilter.BoxBlur(0.5)), 0)
    is_near_ink = dilated(dilated(smooth, 4) - smooth > _PALEST_INK, 3)
    paper = Image.fromarray(np.where(is_near_ink, np.float32("nan"), light))
    counts = {
        degrees: _upright_edges(np.asarray(paper.rotate(degrees, expand=True, fillcolor=np.nan).reduce((1, _STRETCH))))
        for degrees in range(0, 180, 2)
    }
    found = [degrees for degrees, count in counts.items() if count]
    return max(counts.values()) <= _MOST_PARALLEL and any(45 < a - b < 135 for a in found for b in found)


def _upright_edges(rows: Pixels) -> int:
    """Returns the number of places at which three successive rows have the same abrupt step."""
    steps = (rows[:, 4:] + rows[:, 3:-1] - rows[:, 1:-3] - rows[:, :-4]) / 2
    # Beside the edge of a shadow, the light goes on changing.
    beside = np.array([np.roll(steps, shift, axis=1) for shift in (-9, -5, 5, 9)])
    steps -= beside.mean(axis=0)
    signs = np.where(np.abs(steps) > _FAINTEST_STEP + 2 * np.ptp(beside, axis=0), np.sign(steps), 0)
    columns = np.flatnonzero((np.abs(signs[2:] + signs[1:-1] + signs[:-2]) == 3).any(axis=0))
    return int((np.diff(columns, prepend=-99) > 8).sum())
