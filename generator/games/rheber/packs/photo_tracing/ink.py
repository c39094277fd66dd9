"""Separates the ink from the paper in a straightened grey picture. Lengths are in hundredths of the slip."""

from itertools import compress

import numpy as np
import shapely
from PIL import Image, ImageFilter
from shapely.geometry.base import BaseGeometry

from .....core.problems import InvalidValue
from .pixels import Pixels, areas_above, dilated, sampled, slopes, without_lines

_LINE_REACH = 3.5  # half the width of the broadest line
_DEEPEST_SHADOW = 0.3  # of the lightest paper
# Darkness is the share of the paper's light that a pixel lacks.
_FAINTEST_INK = 0.045
_FAINTEST_FILL = 0.06
_NOISE_FACTOR = 3.6
_SMALLEST_DOT = 1.5  # a mark that is smaller is a speck
_PALEST_SMALL_DOT = 0.4
_LARGEST_SMUDGE = 6.0  # a mark that is smaller must be about as dark as the rest of the ink
_SHARPNESS = 2.3  # blurring flattens the edge of ink at least this many times. A shadow or a stain is blurred already
_RIM = 6.0  # a mark that comes no further than this from the border, and touches it, is a bit of the table
_MOST_MARKS = 400
_MOST_RUN_OFF = 4  # lines that run off the slip. Ruled paper has more
_HINT = "Draw with a dark pen on plain, light paper, and photograph it in even light."


def paper_level(light: Pixels, pixels_per_unit: float) -> Pixels:
    """Returns how light the paper would be at each pixel with no ink on it.

    A wide dark patch is a shadow if it reaches the border, and a filled figure if lighter paper surrounds it.
    """
    reach, step = round(_LINE_REACH * pixels_per_unit), round(pixels_per_unit)
    # A narrow dark band along the border is a shadow, unless it is as dark as a line that touches the border.
    paper, mirrored = without_lines(light, reach), without_lines(light, reach, "reflect")
    paper = np.where(paper < 0.6 * mirrored, mirrored, paper)
    coarse = paper[::step, ::step]
    level = coarse.copy()
    level[1:-1, 1:-1] = coarse.max()
    # Each hollow is filled up to its rim, by letting the level fall from the border inwards.
    while not np.array_equal(lower := np.maximum(-dilated(-level, 1), coarse), level):
        level = lower
    rims = dilated(np.where(coarse < (1 - _FAINTEST_FILL) * level, level, 0), 2)
    return np.asarray(np.maximum(paper, rims.repeat(step, 0).repeat(step, 1)[: len(paper), : paper.shape[1]]))


def ink_area(picture: Image.Image, pixels_per_unit: float, name: str) -> BaseGeometry:
    """Returns the inked area without its specks, which is empty for blank paper. `name` is for the messages."""
    light = np.asarray(picture.filter(ImageFilter.GaussianBlur(0.2 * pixels_per_unit)), np.float32)
    paper = paper_level(light, pixels_per_unit)
    darkness = 1 - light / np.maximum(paper, max(_DEEPEST_SHADOW * paper.max(), 1))
    # The lightest third of the pixels are paper in any drawing, so their spread measures the noise.
    low, usual = np.quantile(darkness[::3, ::3], (0.05, 0.35))
    darkness -= usual
    floor = max(_FAINTEST_INK, _NOISE_FACTOR * (usual - low))
    marks = _marks(picture, darkness, floor, pixels_per_unit, name)
    peaks = [_darkest(darkness, mark) for mark in marks]
    sizes = [2 * shapely.minimum_bounding_radius(mark) / pixels_per_unit for mark in marks]
    lines = [peak for peak, size in zip(peaks, sizes, strict=True) if size > _LARGEST_SMUDGE]
    if lines and max(lines) < 2 * floor:
        raise InvalidValue("ink-not-found", f"The ink in {name} is too faint to trace.", _HINT, name)
    darkest = max(lines or peaks, default=0)

    def is_drawn(peak: float, size: float) -> bool:
        # A blurred speck is as wide as a small dot, but paler. With no lines, there is no ink to compare it with.
        is_speck = size < _SMALLEST_DOT * (1.5 if peak < _PALEST_SMALL_DOT and not lines else 1)
        return not is_speck and peak > max(1.5 * floor, 0.55 * darkest * (size < _LARGEST_SMUDGE))

    kept = shapely.MultiPolygon([*compress(marks, map(is_drawn, peaks, sizes))])
    ink = shapely.transform(kept, lambda points: points / pixels_per_unit)
    return shapely.make_valid(shapely.simplify(ink, 0.05), method="structure", keep_collapsed=False)


def _marks(picture: Image.Image, darkness: Pixels, floor: float, unit: float, name: str) -> list[shapely.Polygon]:
    """Returns the dark areas that have sharp edges. On ruled paper, it returns only those darker than the ruling."""
    # A line's edge is where it is about half as dark as its middle, so a pencil line survives beside a marker's.
    halfway = 0.45 * dilated(darkness, round(unit))
    fine, coarse = (slopes(picture, blur * unit) for blur in (0.2, 2))
    page = shapely.box(1, 1, picture.width - 1, picture.height - 1)
    inner = page.buffer(-_RIM * unit)

    def is_ink(mark: shapely.Polygon) -> bool:
        outline = shapely.get_coordinates(mark)
        is_sharp = np.median(sampled(fine, outline)) > _SHARPNESS * np.median(sampled(coarse, outline))
        is_table = mark.intersects(page.exterior) and not mark.intersects(inner)
        return bool(is_sharp) and not is_table

    for level in (floor, max(floor, 0.55 * darkness.max())):
        if len(found := areas_above(darkness - np.maximum(halfway, level), 0)) > _MOST_MARKS:
            continue
        marks = [*filter(is_ink, found)]
        run_off = shapely.line_merge(shapely.union_all([mark & page.exterior for mark in marks]))
        if shapely.get_num_geometries(run_off) <= _MOST_RUN_OFF and shapely.length(run_off) < page.length / 4:
            return marks
    cause = f"The ink in {name} cannot be told from the paper: there are too many marks, or they run off its edges."
    raise InvalidValue("ink-not-found", cause, _HINT, name)


def _darkest(darkness: Pixels, mark: shapely.Polygon) -> float:
    left, top, right, bottom = map(int, mark.bounds)
    return float(darkness[top : bottom + 1, left : right + 1].max())
