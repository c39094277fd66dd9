"""Finds the colours that a drawing paints at one point, without rendering it. Text is left out."""

import math
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING, cast

from ..text.shaping import Colour
from . import outlines
from .drawing import IDENTITY, At, Gradient, Group, Matrix, Node, Raster, Shape, Text, inverse
from .extents import Bounds, scale_of

if TYPE_CHECKING:
    from PIL import Image

    from .photos import Photo
    from .svg.rendering import RenderedSvg

_Edge = tuple[float, float, float, float]
_CURVE_STEPS = 6
_THUMBNAIL = 48  # pixels across


def transformed(matrix: Matrix, x: float, y: float) -> tuple[float, float]:
    a, b, c, d, e, f = matrix
    return a * x + c * y + e, b * x + d * y + f


class Sampler:
    """Caches what it learns about each node, since most art is on many pieces."""

    def __init__(self) -> None:
        self.bounds = cache(self._bounds)
        self.thumbnail = cache(_thumbnail)
        self._edges = cache(_edges)
        # Text lies at the same points of the same frames on many pieces.
        self.fills = lru_cache(4096)(self._test_fills)
        self._is_inside, self._is_on_stroke = lru_cache(4096)(self._test_inside), lru_cache(4096)(self._test_on_stroke)

    def _test_fills(self, shape: Shape, box: Bounds) -> bool | None:
        """Tells whether a shape paints all of a box in one opaque colour, or none of it, or else returns None."""
        paint = shape.paint
        pen = paint.width / 2 if paint.stroke else 0
        left, top, right, bottom = box[0] - pen, box[1] - pen, box[2] + pen, box[3] + pen
        for x0, y0, x1, y1 in self._edges(shape, True):
            if (x0 < right or x1 < right) and (left < x0 or left < x1) and min(y0, y1) < bottom and top < max(y0, y1):
                return None
        if not paint.fill or not self._is_inside(shape, box[0], box[1]):
            return False
        return None if isinstance(paint.fill, Gradient) or paint.fill_opacity < 1 else True

    def _bounds(self, node: Node) -> Bounds | None:
        """Returns a box that holds all that a node paints, or None if it has only text."""
        if isinstance(node, Text) or (isinstance(node, Group) and node.text_effect):
            return None
        if isinstance(node, At):
            box = self.bounds(node.node)
            return box and (box[0] + node.x, box[1] + node.y, box[2] + node.x, box[3] + node.y)
        if isinstance(node, Raster):
            return 0, 0, node.photo.width, node.photo.height
        if isinstance(node, Shape):
            if not node.outline:
                return None
            left, top, right, bottom = outlines.bounds(node.outline)
            pen = node.paint.width / 2 if node.paint.stroke else 0
            return left - pen, top - pen, right + pen, bottom + pen
        if not (boxes := [*filter(None, map(self.bounds, node.nodes))]) or not scale_of(node.transform or IDENTITY):
            return None
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        box = min(lefts), min(tops), max(rights), max(bottoms)
        if node.clip and (clip := self.bounds(node.clip)):
            box = max(box[0], clip[0]), max(box[1], clip[1]), min(box[2], clip[2]), min(box[3], clip[3])
        return outlines.moved_bounds(box, node.transform) if node.transform else box

    def colours_at(
        self, nodes: tuple[Node, ...], x: float, y: float, opacity: float = 1.0
    ) -> Iterator[tuple[Colour, float]]:
        """Yields each colour that these nodes paint at a point, with its opacity, from front to back."""
        for node in reversed(nodes):
            box = self.bounds(node)
            if not box or not (box[0] <= x <= box[2] and box[1] <= y <= box[3]):
                continue
            if isinstance(node, Shape):
                paint = node.paint
                if paint.stroke and self._is_on_stroke(node, x, y):
                    yield paint.stroke, opacity * paint.stroke_opacity
                if paint.fill and self._is_inside(node, x, y):
                    fill = _gradient_at(paint.fill, x, y) if isinstance(paint.fill, Gradient) else paint.fill
                    fades = isinstance(paint.fill, Gradient) and paint.fill.opacities and paint.fill.mask()
                    yield fill, opacity * paint.fill_opacity * (_gradient_at(fades, x, y)[0] if fades else 1)
            elif isinstance(node, At):
                yield from self.colours_at((node.node,), x - node.x, y - node.y, opacity)
            elif isinstance(node, Group):
                inside = transformed(inverse(node.transform), x, y) if node.transform else (x, y)
                if not node.clip or self._is_inside(node.clip, *inside):
                    yield from self.colours_at(node.nodes, *inside, opacity * node.opacity)
            elif isinstance(node, Raster):
                colour, alpha = self._pixel(node, x, y)
                yield colour, opacity * alpha

    def _pixel(self, raster: Raster, x: float, y: float) -> tuple[Colour, float]:
        image = self.thumbnail(raster)
        shares = x / raster.photo.width, y / raster.photo.height
        column, row = (min(int(share * side), side - 1) for share, side in zip(shares, image.size, strict=True))
        red, green, blue, alpha = (level / 255 for level in cast(tuple[int, ...], image.getpixel((column, row))))
        return (red, green, blue), alpha

    def _test_inside(self, shape: Shape, x: float, y: float) -> bool:
        winding = 0
        for x0, y0, x1, y1 in self._edges(shape, True):
            if (y0 <= y) != (y1 <= y) and x0 + (y - y0) * (x1 - x0) / (y1 - y0) > x:
                winding += 1 if y1 > y0 else -1
        return bool(winding % 2 if shape.paint.even_odd else winding)

    def _test_on_stroke(self, shape: Shape, x: float, y: float) -> bool:
        reach = shape.paint.width / 2
        for x0, y0, x1, y1 in self._edges(shape, False):
            if (x0 < x + reach or x1 < x + reach) and (x0 > x - reach or x1 > x - reach):
                dx, dy = x1 - x0, y1 - y0
                share = min(max(((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy or 1), 0), 1)
                if math.hypot(x0 + share * dx - x, y0 + share * dy - y) <= reach:
                    return True
        return False


def _thumbnail(raster: Raster) -> "Image.Image":
    from PIL import Image

    from .picture_cache import cached

    return Image.frombytes("RGBA", *cached(_few_pixels, raster.photo))


def _few_pixels(photo: "Photo | RenderedSvg") -> tuple[tuple[int, int], bytes]:
    image = photo.pixels(_THUMBNAIL).convert("RGBA")
    return image.size, image.tobytes()


def _edges(shape: Shape, is_closed: bool) -> list[_Edge]:
    """Returns a shape's outline as straight edges. A fill closes every path, and a stroke does not."""
    paths = outlines.flattened(shape.outline, lambda *_: _CURVE_STEPS)
    return [(*a, *b) for path in paths for a, b in pairwise([*path, *path[:1]] if is_closed else path)]


def _gradient_at(gradient: Gradient, x: float, y: float) -> Colour:
    """A radial gradient is taken to have its focus at its centre."""
    if not scale_of(gradient.transform):
        return gradient.stops[-1][1]
    x, y = transformed(inverse(gradient.transform), x, y)
    if len(gradient.ends) == 4:
        x0, y0, x1, y1 = gradient.ends
        offset = ((x - x0) * (x1 - x0) + (y - y0) * (y1 - y0)) / ((x1 - x0) ** 2 + (y1 - y0) ** 2 or 1)
    else:
        _, _, inner, cx, cy, outer = gradient.ends
        offset = (math.hypot(x - cx, y - cy) - inner) / (outer - inner or 1)
    for (low, first), (high, second) in pairwise(gradient.stops):
        if offset < high:
            return blended(second, first, max(offset - low, 0) / (high - low or 1))
    return gradient.stops[-1][1]


def blended(front: Colour, back: Colour, opacity: float) -> Colour:
    red, green, blue = (a * opacity + b * (1 - opacity) for a, b in zip(front, back, strict=True))
    return red, green, blue
