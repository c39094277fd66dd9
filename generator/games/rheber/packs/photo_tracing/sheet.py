"""Finds the twelve boxes in a photo of the drawing sheet, from the five markers that are printed on it."""

from collections.abc import Iterator
from itertools import combinations, product
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from PIL import Image, ImageOps
from shapely.geometry.base import BaseGeometry

from .....core.problems import InvalidValue
from .perspective import homography, projected, rectangle, snapped, straightened
from .pixels import Pixels, areas_above, dilated, grey, logarithms, opened, without_lines
from .slip import ink_within

_PHOTO_SIDE = 3000  # pixels
_SEARCH_SIDE = 1800
_MOST_MARKERS = 14  # some may be drawings of a square in a square
_MARKER_DARKNESS = (0.3, 0.5, 0.8, 1.1)  # all are tried, because blur fills the gap in a distant marker
_SMALLEST_BOX = 130  # pixels
_BEND = 7  # how far a box may be from its place on a flat sheet, in hundredths of its side
_MARGIN = 2.5  # inside a box's edge
_GRID_PIXELS = 3  # for each hundredth of a box, while its edges are looked for


def ink_in_boxes(path: Path, sheet: Any, names: list[str]) -> Iterator[BaseGeometry]:
    """Yields the ink of the six Originals and the six Fakes. `sheet` has the measures, and `names` name the boxes."""
    image = opened(path, _PHOTO_SIDE)
    small = ImageOps.contain(grey(image.reduce(max(max(image.size) // _SEARCH_SIDE, 1))), (_SEARCH_SIDE, _SEARCH_SIDE))
    markers = np.array(sheet["markers"], float)
    centres = (_marker_centres(small, darkness) * image.width / small.width for darkness in _MARKER_DARKNESS)
    matches = [match for each in centres if (match := _sheet_to_photo(each, markers)) is not None]
    # Drawings that look like markers can match by chance, but they lie inside the true markers.
    to_photo = max(matches, key=lambda match: shapely.Polygon(projected(match, markers[:4])).area, default=None)
    if to_photo is None:
        cause = f'The sheet cannot be found in "{path.name}": its five black squares do not all show clearly.'
        hint = "Draw on the page that kitpress manifesto sheet prints, and photograph all of it, flat and in focus."
        raise InvalidValue("slip-not-found", cause, hint, path.name)
    side = float(sheet["box"])
    for name, (top, row, column) in zip(names, product(sheet["tops"], range(2), range(3)), strict=True):
        corners = projected(
            to_photo, rectangle(float(sheet["left"]) + column * side, float(top) + row * side, side, side)
        )
        if shapely.Polygon(corners).area < _SMALLEST_BOX**2:
            cause = f'The sheet is too small in "{path.name}" to trace.'
            raise InvalidValue("slip-not-found", cause, "Fill the photo with the sheet, and use it at full size.", name)
        box = _on_grid_lines(image, homography(rectangle(0, 0, 100, 100), corners), f'{name} in "{path.name}"')
        yield ink_within(image, box, 100 - 2 * _MARGIN, 100 - 2 * _MARGIN, f'{name} in "{path.name}"')


def _marker_centres(image: Image.Image, darkness: float) -> Pixels:
    """Returns the centres of the dark squares in dark frames, with those most like a marker first."""
    light = logarithms(image, 0.5)
    marks = [mark for mark in areas_above(dilated(light, _SEARCH_SIDE // 50) - light, darkness) if mark.area > 15]
    found = []
    for frame in (mark for mark in marks if mark.interiors):
        outline = shapely.Polygon(frame.exterior)
        for core in (mark for mark in marks if 0.1 < mark.area / outline.area < 0.3 and outline.contains(mark)):
            # A marker is 7 units wide, with a frame of 1 and a core of 3.
            error = abs(frame.area / outline.area - 24 / 49) + abs(core.area / outline.area - 9 / 49)
            error += core.centroid.distance(outline.centroid) / outline.area**0.5
            if error < 0.35:
                found.append((error, core.centroid.coords[0]))
    return np.array([centre for _, centre in sorted(found)[:_MOST_MARKERS]]).reshape(-1, 2)


def _sheet_to_photo(centres: Pixels, markers: Pixels) -> Pixels | None:
    """Tries the centres as the corner markers, each way round, until the fifth marker is in its place too."""
    hulls = (shapely.multipoints(four).convex_hull for four in combinations(centres, 4))
    for hull in sorted(hulls, key=lambda hull: -hull.area):
        if len(corners := shapely.get_coordinates(hull)[:-1]) == 4:
            # A front camera may save a mirror image.
            for order, turn in product((corners, corners[::-1]), range(4)):
                to_sheet = homography(np.roll(order, turn, axis=0), markers[:4])
                if np.linalg.norm(projected(to_sheet, centres) - markers[4], axis=1).min() < 6:
                    return np.asarray(np.linalg.inv(to_sheet))
    return None


def _on_grid_lines(image: Image.Image, to_photo: Pixels, name: str) -> Pixels:
    """Corrects the matrix of a box so that its edges are on the printed lines, because paper never lies quite flat."""
    border = _BEND + 3
    around = projected(to_photo, rectangle(-border, -border, 100 + 2 * border, 100 + 2 * border))
    pixels = _GRID_PIXELS * (100 + 2 * border)
    light = logarithms(grey(straightened(image, around, (pixels, pixels))), 1)
    expected = rectangle(border, border, 100, 100) * _GRID_PIXELS
    corners, share = snapped(expected, without_lines(light, 4) - light, _BEND * _GRID_PIXELS, 0.05)
    if not share:
        hint = "Lay the sheet flat, with nothing on it, and take the photo again."
        raise InvalidValue("slip-not-found", f"The edges of {name} cannot be found.", hint, name)
    return homography(rectangle(0, 0, 100, 100), projected(to_photo, corners / _GRID_PIXELS - border))
