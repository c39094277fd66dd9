"""Finds the slip in a photo. It is a quadrilateral with a sharp edge all round, and something else beyond that edge."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import contourpy
import numpy as np
import shapely
from PIL import Image, ImageFilter, ImageOps
from shapely.geometry.base import BaseGeometry

from .....core.problems import InvalidValue
from .ink import ink_area, paper_level
from .obstacles import has_faint_corner, has_rough_border, is_covered
from .perspective import aspect_ratio, beside, homography, projected, rectangle, snapped, straightened
from .pixels import Pixels, dilated, grey, logarithms, opened, sampled, slopes, without_lines

_PHOTO_SIDE = 2000  # pixels
_SEARCH_SIDE = 400  # the slip is looked for at this size, and the lengths below are in its pixels
_LINE_REACH = 4
_SNAP_REACH = 6
_BEYOND = 28  # further from an edge than any pen is wide
_SMALLEST_AREA = 0.02  # of the picture
_FAINTEST_EDGE = 0.006  # in the logarithm of the colour, for each pixel
_LEAST_EDGE_SHARE = 0.65  # of each side
_DARKEST_PAPER = 0.62  # its brightest channel, against the table's
_DEEPEST_COLOUR = 0.42  # the mean of its channels, against the table's
_WHITE_ON_WHITE = 0.12  # how much darker white paper may be than a white table
_LONGEST_LOOSE_EDGE = 0.25 * _SEARCH_SIDE
_NEARLY_SQUARE = 1.12
_MARGIN = 2.0  # in hundredths of the slip. It is left out, because the edge casts a shadow
_PIXELS_PER_UNIT = 6.4


class _Slip(NamedTuple):
    outline: shapely.Polygon
    corners: Pixels
    lightness: float
    is_inked: bool


def ink_on_slip(path: Path) -> BaseGeometry:
    """Returns the ink in a photo, in a box of 100 by 100. A slip that is not square is centred in the box."""
    image = opened(path, _PHOTO_SIDE)
    if min(image.size) * 10 < max(image.size):
        raise _not_found(path, "The picture is too narrow.")
    small = ImageOps.contain(image, (_SEARCH_SIDE, _SEARCH_SIDE))
    if (corners := _corners(small, path)) is not None:
        aspect, margin = aspect_ratio(corners, small.size), _MARGIN
        aspect = 1.0 if max(aspect, 1 / aspect) < _NEARLY_SQUARE else aspect
        corners = corners * np.divide(image.size, small.size)
    elif _shows_an_edge(small):
        raise _not_found(path, "An edge shows, but not four clear sides of light paper.")
    elif has_rough_border(grey(small)) or has_faint_corner(grey(small)):
        raise _not_found(path, "Its edge is faint, because the paper and the table have nearly the same colour.")
    else:
        aspect, margin, corners = image.width / image.height, 0, rectangle(0, 0, *image.size)
    width, height = 100 * min(aspect, 1), 100 / max(aspect, 1)
    to_photo = homography(rectangle(50 - width / 2, 50 - height / 2, width, height), corners)
    return ink_within(image, to_photo, width - 2 * margin, height - 2 * margin, f'"{path.name}"')


def ink_within(photo: Image.Image, to_photo: Pixels, width: float, height: float, name: str) -> BaseGeometry:
    """Returns the ink in the middle of a slip. `to_photo` takes the box of 100 by 100 to the photo."""
    inner = rectangle(50 - width / 2, 50 - height / 2, width, height)
    size = max(round(width * _PIXELS_PER_UNIT), 8), max(round(height * _PIXELS_PER_UNIT), 8)
    paper = straightened(photo, projected(to_photo, inner), size)
    if is_covered(paper):
        cause = f"Something covers part of {name}, such as a finger, a hard shadow or a fill that runs off the edge."
        hint = "Keep the drawing clear of the edges, and photograph the paper in soft light with nothing on it."
        raise InvalidValue("slip-not-found", cause, hint, name)
    ink = ink_area(grey(paper), _PIXELS_PER_UNIT, name)
    return shapely.transform(ink, lambda points: points + inner[0])


def _not_found(path: Path, why: str) -> InvalidValue:
    hint = "Photograph one whole slip, with nothing on it, on a table of another colour, or crop the photo to the slip."
    return InvalidValue("slip-not-found", f'The slip cannot be found in "{path.name}". {why}', hint, path.name)


def _edges(image: Image.Image) -> Pixels:
    """Returns the strength of the sharp edges. The blurred edge of a shadow has none."""
    fine, coarse = (slopes(image, blur).max(axis=2) for blur in (0.8, 3))
    return np.asarray(fine - 1.5 * coarse)


def _corners(image: Image.Image, path: Path) -> Pixels | None:
    light = np.asarray(image.filter(ImageFilter.BoxBlur(1)), np.int16)
    plain = Image.fromarray(without_lines(light, _LINE_REACH).astype(np.uint8))
    colours, edges = logarithms(plain, 1), _edges(plain)
    found = []
    for guess in _quadrilaterals(colours, edges):
        corners, share = snapped(guess, edges, _SNAP_REACH, _FAINTEST_EDGE)
        if share >= _LEAST_EDGE_SHARE and (slip := _as_slip(image, colours, corners)):
            found.append(slip)
    if not found:
        return None
    best, *others = sorted(found, key=lambda slip: (not slip.is_inked, -slip.outline.area))
    for slip in (slip for slip in others if slip.is_inked):
        # A lighter one inside the largest is a slip that lies on a mat or a book.
        if best.outline.buffer(-2).contains(slip.outline) and slip.lightness > best.lightness + 0.1:
            best = slip
        elif slip.outline.disjoint(best.outline) and slip.outline.area > best.outline.area / 2:
            raise _not_found(path, "It shows more than one.")
    return best.corners


def _quadrilaterals(colours: Pixels, edges: Pixels) -> Iterator[Pixels]:
    """Yields the contours of lightness, hue and edge strength that are nearly quadrilaterals, each only once."""
    red, green, blue = colours.transpose(2, 0, 1)
    searches = [(edges, np.array([1, 2.5, 6]) * _FAINTEST_EDGE)]
    for values, count in ((red + green + blue, 16), (red - green, 8), (red + green - 2 * blue, 8)):
        searches.append((values, np.linspace(np.quantile(values, 0.005), np.quantile(values, 0.995), count + 2)[1:-1]))
    seen: list[Pixels] = []
    for values, levels in searches:
        contours = contourpy.contour_generator(z=values, line_type="Separate")
        for line in (np.asarray(line) for level in levels for line in contours.lines(level)):
            if len(line) < 100 or (hull := shapely.LineString(line).convex_hull).area < _SMALLEST_AREA * edges.size:
                continue
            corners = _four_corners(hull)
            if corners is not None and not any(np.abs(corners - other).max() < 3 for other in seen):
                seen.append(corners)
                yield corners


def _four_corners(hull: BaseGeometry) -> Pixels | None:
    """Returns where the four longest sides of a convex outline meet, with the side that is nearest to the top first."""
    points = shapely.get_coordinates(shapely.orient_polygons(shapely.simplify(hull, 0.008 * shapely.length(hull))))
    longest = np.sort(np.argsort(-np.linalg.norm(np.diff(points, axis=0), axis=1))[:4])
    ends = np.column_stack([points + 0.5, np.ones(len(points))])
    lines = np.cross(ends[longest], ends[longest + 1])
    crossings = np.cross(np.roll(lines, 1, axis=0), lines)
    if len(longest) < 4 or (crossings[:, 2] <= 0).any():
        return None
    corners = crossings[:, :2] / crossings[:, 2:]
    if abs(shapely.Polygon(corners).area / shapely.area(hull) - 1) > 0.15:
        return None
    sides = np.roll(corners, -1, axis=0) - corners
    rightwards = sides[:, 0] / np.linalg.norm(sides, axis=1)
    return np.asarray(np.roll(corners, -int((rightwards - np.roll(rightwards, 2)).argmax()), axis=0))


def _as_slip(image: Image.Image, colours: Pixels, corners: Pixels) -> _Slip | None:
    """Returns None if the quadrilateral is a drawn outline or a filled figure."""
    samples = sampled(colours, beside(corners, np.array([-_BEYOND, -4, 4, _BEYOND])))
    far_inside, inside, outside, far_outside = samples.transpose(2, 0, 1, 3)
    near, far = (np.median(np.abs(a - b).max(axis=2)) for a, b in ((inside, outside), (far_inside, far_outside)))
    paper, table = (np.median(each.max(axis=2)) for each in (inside, outside))
    contrast = inside.mean() - outside.mean()
    sides = np.linalg.norm(corners - np.roll(corners, 1, axis=0), axis=1)
    is_narrow = min(sides.min(), shapely.Polygon(corners).area / sides.max()) < 1.7 * _BEYOND
    if is_narrow or far < 0.5 * near or paper - table < np.log(_DARKEST_PAPER) or contrast < np.log(_DEEPEST_COLOUR):
        return None
    middle = np.asarray(grey(straightened(image, corners + 0.06 * (corners.mean(axis=0) - corners), (150, 150))))
    is_inked = bool((middle < 0.92 * np.minimum(dilated(middle, 2), np.median(middle))).any())
    # A slip that is darker than the table is colourful and has ink on it. A filled figure lacks one of the two.
    own, around = (np.median(np.ptp(each, axis=2)) for each in (inside, outside))
    if contrast < -_WHITE_ON_WHITE and not (is_inked and own > max(0.2, 0.8 * around)):
        return None
    return _Slip(shapely.Polygon(corners), corners, float(np.median(inside.mean(axis=2))), is_inked)


def _shows_an_edge(image: Image.Image) -> bool:
    """Returns whether the paper changes abruptly somewhere, other than at a figure."""
    light = np.asarray(grey(image).filter(ImageFilter.BoxBlur(1)), np.float32)
    paper = paper_level(light, _SEARCH_SIDE / 100)
    is_fill = dilated(paper - without_lines(light, _BEYOND // 2), 6) > 0.04 * paper
    is_edge = (_edges(Image.fromarray(paper).convert("RGB")) > 1.5 * _FAINTEST_EDGE) & ~is_fill
    return bool(is_edge[4:-4, 4:-4].sum() > 2 * _LONGEST_LOOSE_EDGE)  # an edge is two pixels wide
