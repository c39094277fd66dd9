"""Opens a photo, and does the operations on arrays of pixels that the other modules share."""

from pathlib import Path
from typing import Any, Literal

import contourpy
import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image, ImageFilter, ImageStat

from .....core.problems import InvalidValue
from .....graphics.photos import open_photo

Pixels = NDArray[Any]  # by row and column, and then by channel if there are several


def opened(path: Path, longest_side: int) -> Image.Image:
    """Returns a photo upright and in RGB, on white if it is transparent. A much larger one is reduced to this size."""
    try:
        photo = open_photo(path)
    except InvalidValue as error:
        # Some programs give an iPhone's file the ending .jpg without converting it.
        if error.code == "invalid-picture" and _is_heic(path):
            cause = f'"{path.name}" is in the HEIC format, which kitpress cannot read.'
            hint = "Export it as a JPEG. On an iPhone, Settings > Camera > Formats > Most Compatible takes JPEGs."
            raise InvalidValue("invalid-picture", cause, hint, path.name) from None
        raise
    image = photo.pixels(longest_side * photo.width // max(photo.width, photo.height))
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return image.convert("RGB")


def _is_heic(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(12)[4:] in (b"ftypheic", b"ftypheix", b"ftypmif1")
    except OSError:
        return False


def grey(image: Image.Image) -> Image.Image:
    """Returns a picture of paper in grey. The channels in which the paper is lightest show the ink best."""
    weights = (np.array(ImageStat.Stat(image).median) + 1.0) ** 3
    return image.convert("L", (*weights / weights.sum(), 0))


def logarithms(image: Image.Image, blur: float) -> Pixels:
    """In logarithms, a shadow adds the same amount to every channel, and an edge is as strong in it as outside it."""
    return np.log(np.asarray(image.filter(ImageFilter.GaussianBlur(blur)), np.float32) + 12)


def slopes(image: Image.Image, blur: float) -> Pixels:
    return np.asarray(np.hypot(*np.gradient(logarithms(image, blur), axis=(0, 1))))


def dilated(values: Pixels, reach: int) -> Pixels:
    """Returns the largest value within `reach` pixels. Pillow's MaxFilter takes seconds for a wide reach."""
    for _ in "xy":
        values, covered = np.concatenate([values[:1]] * reach + [values] + [values[-1:]] * reach), 1
        while step := min(covered, 2 * reach + 1 - covered):
            values, covered = np.maximum(values[step:], values[:-step]), covered + step
        values = values.swapaxes(0, 1)
    return values


def without_lines(values: Pixels, reach: int, border: Literal["edge", "reflect"] = "edge") -> Pixels:
    """Returns the picture without the dark marks that are narrower than twice `reach`. This is a closing."""
    bordered = np.pad(values, [(reach, reach)] * 2 + [(0, 0)] * (values.ndim - 2), border)
    return -dilated(-dilated(bordered, reach), reach)[reach:-reach, reach:-reach]


def areas_above(values: Pixels, level: float) -> list[shapely.Polygon]:
    """Returns the regions above a level, with their holes. The centre of the first pixel is at 0.5, 0.5."""
    rings, offsets, *_ = contourpy.contour_generator(z=values, fill_type="OuterOffset").filled(level, np.inf)
    split = (
        np.split(np.asarray(points) + 0.5, np.asarray(at)[1:-1]) for points, at in zip(rings, offsets, strict=True)
    )
    return [shapely.Polygon(outer, holes) for outer, *holes in split]


def sampled(values: Pixels, points: Pixels) -> Pixels:
    """Returns the pixels at these points, which have x and y on their last axis. One outside gives the nearest."""
    x, y = (np.clip(points[..., axis].astype(int), 0, values.shape[1 - axis] - 1) for axis in (0, 1))
    return np.asarray(values[y, x])
