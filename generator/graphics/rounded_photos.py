"""Fills the blank corners of a picture of a whole card that was saved with its corners rounded off."""

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING

from . import outlines
from .drawing import Group, Node, Paint, Raster, Shape
from .picture_cache import cached

if TYPE_CHECKING:
    from .photos import Photo
    from .svg.rendering import RenderedSvg

_PIXELS = 500  # across the picture
_CORNER_DEPTH = 1 - math.sqrt(0.5)  # how far a rounded corner lies from the square one in x and in y, in radii
_Corner = tuple[int, int, float, tuple[float, float, float]]  # whether right, whether low, its radius and its colour


def corner_fills(raster: Raster, corners: list[tuple[int, int]], largest: float, reach: float) -> Iterator[Node]:
    """Yields a shape for each of these corners that is rounded, which also covers the bleed beside it.

    A corner is a pair of 0 or 1. `largest` is the largest radius, which like `reach` is in the picture's pixels.
    """
    width, height = raster.photo.width, raster.photo.height
    for right, low, share, colour in cached(_rounded_corners, raster.photo):
        if (right, low) in corners and share * width <= largest and raster.ink != "low":
            radius = share * width
            arc = f"M{-reach},{-reach} H{radius} V0 a{radius},{radius} 0 0 0 {-radius},{radius} H{-reach} Z"
            paint = Paint((sum(colour) / 3,) * 3 if raster.ink == "grey" else colour)
            yield Group(
                (Shape(outlines.path(arc), paint),), (1 - 2 * right, 0, 0, 1 - 2 * low, right * width, low * height)
            )


def _rounded_corners(photo: "Photo | RenderedSvg") -> tuple[_Corner, ...]:
    """Returns the corners that are transparent or white, where the edges beside them are not.

    A radius is a share of the picture's width. It is a little too large, to cover the blurred edge of the arc.
    """
    image, corners = photo.pixels(_PIXELS).convert("RGBA"), []
    pixels, (width, height) = image.tobytes(), image.size
    for right, low in ((0, 0), (1, 0), (0, 1), (1, 1)):

        def ink(x: int, y: int, right: int = right, low: int = low) -> bytes:
            """Returns a pixel, counted from this corner, or nothing if it is blank."""
            start = 4 * ((height - 1 - y if low else y) * width + (width - 1 - x if right else x))
            pixel = pixels[start : start + 4]
            return pixel if pixel[3] > 200 and min(pixel[:3]) < 235 else b""

        depth = next((step for step in range(min(width, height) // 10) if ink(step, step)), 0)
        radius = round((depth + 2) / _CORNER_DEPTH)
        if depth and radius < min(width, height) and all(ends := (ink(radius, 0), ink(0, radius))):
            red, green, blue, _ = (sum(levels) / 2 / 255 for levels in zip(*ends, strict=True))
            corners.append((right, low, radius / width, (red, green, blue)))
    return tuple(corners)
