"""Automatic low ink, for a kit that has no design for it: large fills become outlines, and pale text turns dark."""

from dataclasses import replace
from functools import lru_cache

from ..text.shaping import Run
from .drawing import WHITE, At, Gradient, Group, Node, Outline, Raster, Shape, Text
from .extents import Bounds, leaves, lines_of, scale_of
from .outlines import bounds, moved, rectangle
from .palette import darker, luminance

_LARGE_AREA = 60  # mm²
_OUTLINE_WIDTH = 0.3  # mm
_PALEST_TEXT = 0.18  # the luminance that still has a contrast of 4.5 to 1 on white
_PALEST_LINE = 0.4


class LowInk:
    def __init__(self) -> None:
        self._results: dict[tuple[Node, float, frozenset[Shape | Raster]], Node] = {}

    def redraw(self, face: Node) -> Node:
        return self._cached(face, 1.0, _text_backgrounds(face))

    def _cached(self, node: Node, scale: float, backgrounds: frozenset[Shape | Raster]) -> Node:
        key = node, scale, backgrounds
        if key not in self._results:
            self._results[key] = self._redrawn(node, scale, backgrounds)
        return self._results[key]

    def _redrawn(self, node: Node, scale: float, backgrounds: frozenset[Shape | Raster]) -> Node:
        if isinstance(node, At):
            return replace(node, node=self._cached(node.node, scale, backgrounds))
        if isinstance(node, Raster):
            if not node.photo.is_scalable:
                return node  # A photo is made paler when it is stored.
            keeps_fills = not _is_large(node, scale) and node not in backgrounds
            return node._replace(photo=node.photo.in_low_ink(_OUTLINE_WIDTH / scale, keeps_fills))
        if isinstance(node, Shape):
            return _outlined(node, scale, node in backgrounds)
        if isinstance(node, Text):
            lines = tuple((x, y, tuple(map(_darkened, runs))) for x, y, runs in node.lines)
            return replace(node, lines=lines, colour=darker(node.colour, _PALEST_TEXT))
        if node.text_effect:
            # The text is dark now. A white outline still sets it off from a photo, and a shadow would blur it.
            return _in_white(node) if node.text_effect == "outline" else Group(())
        if node.qr_code:
            return node
        if node.transform:
            scale = round(scale * scale_of(node.transform), 6) or scale
        return replace(node, nodes=tuple(self._cached(each, scale, backgrounds) for each in node.nodes))


def _in_white(node: Node) -> Node:
    if isinstance(node, At):
        return replace(node, node=_in_white(node.node))
    if isinstance(node, Group):
        return replace(node, nodes=tuple(map(_in_white, node.nodes)))
    return _white_shape(node) if isinstance(node, Shape) else node


@lru_cache(maxsize=4096)
def _white_shape(shape: Shape) -> Shape:
    return Shape(shape.outline, shape.paint._replace(fill=shape.paint.fill and WHITE, stroke=WHITE))


def _darkened(run: Run) -> Run:
    return replace(run, colour=darker(run.colour, _PALEST_TEXT)) if run.colour else run


def _text_backgrounds(face: Node) -> frozenset[Shape | Raster]:
    """Returns the small fills behind pale text. They must turn white, because the text turns dark."""
    pale: list[Bounds] = []
    backgrounds = set()
    for leaf, matrix in reversed([*leaves(face)]):
        if isinstance(leaf, Text):
            pale += [
                bounds(line.box())
                for line in lines_of(leaf, matrix)
                if any(luminance(run.colour or leaf.colour) > _PALEST_TEXT for run in line.runs)
            ]
        elif pale and (isinstance(leaf, Raster) or leaf.paint.fill):
            left, top, right, bottom = bounds(moved(_outline(leaf), matrix))
            behind = (x0 < right and left < x1 and top < (y0 + y1) / 2 < bottom for x0, y0, x1, y1 in pale)
            if any(behind) and not _is_large(leaf, scale_of(matrix)):
                backgrounds.add(leaf)
    return frozenset(backgrounds)


def _outline(leaf: Shape | Raster) -> Outline:
    return leaf.outline if isinstance(leaf, Shape) else rectangle(0, 0, leaf.photo.width, leaf.photo.height)


def _is_large(leaf: Shape | Raster, scale: float) -> bool:
    left, top, right, bottom = bounds(_outline(leaf))
    return (right - left) * (bottom - top) * scale**2 > _LARGE_AREA


def _outlined(shape: Shape, scale: float, is_behind_text: bool) -> Shape:
    paint = shape.paint
    if isinstance(paint.fill, Gradient) and paint.fill.opacities:  # It still fades out, so what is below stays visible.
        white = paint.fill._replace(stops=tuple((offset, WHITE) for offset, _ in paint.fill.stops))
        return Shape(shape.outline, paint._replace(fill=white))
    fill = (
        min((stop for _, stop in paint.fill.stops), key=luminance) if isinstance(paint.fill, Gradient) else paint.fill
    )
    large = _is_large(shape, scale)
    if fill and (large or is_behind_text or luminance(fill) > 0.7):
        paint = paint._replace(fill=WHITE)
        # A large pale fill is a background. Any other shape needs an outline to stay visible.
        if not paint.stroke and not (large and 0.7 < luminance(fill) < 1):
            paint = paint._replace(stroke=fill, width=_OUTLINE_WIDTH / scale, join=1)
    if paint.stroke:
        paint = paint._replace(stroke=darker(paint.stroke, _PALEST_LINE), width=min(paint.width, 0.6 / scale))
    return Shape(shape.outline, paint)
