"""Traces a photo of a drawing as black shapes. It is turned upright, evenly lit, cropped and cleared of specks."""

from pathlib import Path

import numpy as np
import shapely
from PIL import Image, ImageFilter, ImageOps
from shapely.geometry.base import BaseGeometry

from ....core.problems import InvalidValue
from ....graphics.photos import open_photo
from ..puzzles.drawing_json import DrawingJson

_WORKING_SIDE = 480  # in pixels, as are the other measures
_MOST_RUNS = 30_000  # the limit on horizontal runs of dark pixels
_SPECK = 12
_DRAWN_SIDE = 86  # the longer side of the result, in a slip of 100
_HINT = "Photograph dark lines on plain, light paper."


def traced_photo(path: Path) -> DrawingJson:
    dark = _dark(_opened(path))
    # Each run of dark pixels becomes a box, and the boxes are merged.
    edges = np.diff(dark.astype(np.int8), axis=1, prepend=0, append=0)
    (rows, starts), (_, ends) = np.nonzero(edges == 1), np.nonzero(edges == -1)
    if len(rows) > _MOST_RUNS:
        raise InvalidValue("invalid-drawing", f'"{path.name}" has too much detail to be a drawing.', _HINT, path.name)
    inked = shapely.get_parts(shapely.union_all(shapely.box(starts, rows, ends, rows + 1)).buffer(0.6).buffer(-0.6))
    photo = shapely.box(0, 0, *dark.shape[::-1])
    marks = [part for part in inked if part.area > _SPECK]
    parts = [part for part in marks if _is_drawn(part, photo)] or marks
    if not parts:
        raise InvalidValue("invalid-drawing", f'There is no ink in "{path.name}".', _HINT, path.name)
    left, top, right, bottom = shapely.total_bounds(parts)
    scale, middle = _DRAWN_SIDE / max(right - left, bottom - top), np.array([left + right, top + bottom]) / 2

    def points(ring: BaseGeometry) -> object:
        return ((shapely.get_coordinates(ring) - middle) * scale + 50).round(1).tolist()

    return [{"strokes": [*map(points, shapely.get_rings(part.simplify(0.75)))], "traced": True} for part in parts]


def _is_drawn(part: BaseGeometry, photo: BaseGeometry) -> bool:
    """Returns False for the table or the paper's edge, which run along the border. A drawing at most touches it."""
    contact = part.buffer(1).intersection(photo.boundary).length
    return not contact or (contact < 0.15 * part.convex_hull.length and part.convex_hull.contains(photo.centroid))


def _opened(path: Path) -> Image.Image:
    photo = open_photo(path)
    upright = photo.pixels(2 * _WORKING_SIDE * photo.width // max(photo.width, photo.height)).convert("RGBA")
    on_white = Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright).convert("L")
    return ImageOps.contain(on_white, (_WORKING_SIDE, _WORKING_SIDE), Image.Resampling.LANCZOS)


def _dark(image: Image.Image) -> np.ndarray:
    """Returns a mask of the pixels that are much darker than the paper around them."""
    brightest = image.resize((24, 24), Image.Resampling.BOX).filter(ImageFilter.MaxFilter(7))
    paper = brightest.resize(image.size, Image.Resampling.BILINEAR)
    light = np.maximum(np.asarray(paper, float), 0.5 * np.asarray(image).max())
    return np.asarray(np.asarray(image.filter(ImageFilter.GaussianBlur(0.7))) < 0.62 * light)
