"""Low ink for a kit that has not designed its own: large fills become outlines, and pale text turns dark."""

import math
from dataclasses import replace

from ..text.shaping import Colour
from .drawing import WHITE, At, Gradient, Node, Shape, Text
from .outlines import bounds
from .palette import luminance

_LARGE = 60  # mm²
_LINE = 0.3
_PALEST_TEXT = 0.18  # the luminance that still has a contrast of 4.5 to 1 on white
_PALEST_LINE = 0.4


class LowInk:
    def __init__(self) -> None:
        # The original is kept so that its id is not given to another object.
        self._done: dict[tuple[int, float], tuple[Node, Node]] = {}

    def redraw(self, node: Node, scale: float = 1.0) -> Node:
        key = id(node), scale
        if key not in self._done:
            self._done[key] = node, self._redrawn(node, scale)
        return self._done[key][1]

    def _redrawn(self, node: Node, scale: float) -> Node:
        if isinstance(node, At):
            return node._replace(node=self.redraw(node.node, scale))
        if isinstance(node, Shape):
            return _outlined(node, scale)
        if isinstance(node, Text):
            lines = [
                (x, y, [replace(run, colour=_darker(run.colour, _PALEST_TEXT)) if run.colour else run for run in runs])
                for x, y, runs in node.lines
            ]
            return Text(lines, node.size, _darker(node.colour, _PALEST_TEXT))
        if node.transform:
            a, b, c, d, _, _ = node.transform
            scale = round(scale * math.sqrt(abs(a * d - b * c)), 6) or scale
        return node._replace(nodes=tuple(self.redraw(each, scale) for each in node.nodes))


def _darker(colour: Colour, palest: float) -> Colour:
    if min(colour) > 0.85:
        return 0.15, 0.15, 0.15
    while luminance(colour) > palest:
        colour = colour[0] * 0.9, colour[1] * 0.9, colour[2] * 0.9
    return colour


def _outlined(shape: Shape, scale: float) -> Shape:
    paint = shape.paint
    fill = (
        min((stop for _, stop in paint.fill.stops), key=luminance) if isinstance(paint.fill, Gradient) else paint.fill
    )
    left, top, right, bottom = bounds(shape.outline)
    large = (right - left) * (bottom - top) * scale**2 > _LARGE
    if fill and (large or luminance(fill) > 0.7):
        paint = paint._replace(fill=WHITE)
        # A large pale fill is a background. Anything else is a figure, which must stay in sight.
        if not paint.stroke and not (large and 0.7 < luminance(fill) < 1):
            paint = paint._replace(stroke=fill, width=_LINE / scale, join=1)
    if paint.stroke:
        paint = paint._replace(stroke=_darker(paint.stroke, _PALEST_LINE), width=min(paint.width, 0.6 / scale))
    return Shape(shape.outline, paint)
