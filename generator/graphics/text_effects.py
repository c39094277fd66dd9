"""Draws the outline and the shadow of text. They are shapes, so the text itself is in a PDF only once."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..core.units import POINT
from ..text.fonts import Font
from ..text.shaping import Colour
from . import outlines
from .drawing import IDENTITY, At, Group, Node, Paint, Shape, Text
from .extents import leaves, scale_of


class TextEffect(NamedTuple):
    colour: Colour
    opacity: float
    lengths: tuple[float, ...]  # in mm, if any are given: an outline's width, or a shadow's offset right and down


def outline_of(nodes: Sequence[Node], colour: Colour, width: float, opacity: float = 1.0) -> Group:
    """Returns what is drawn behind text and its icons, so that a border of `width` mm shows around them."""
    return Group(tuple(_silhouettes(nodes, colour, width)), opacity=opacity, text_effect="outline")


def shadow_of(nodes: Sequence[Node], shadow: TextEffect, x: float, y: float, outline_width: float) -> Group:
    shapes = tuple(_silhouettes(nodes, shadow.colour, outline_width))
    return Group(shapes, (1, 0, 0, 1, x, y), opacity=shadow.opacity, text_effect="shadow")


def _silhouettes(nodes: Sequence[Node], colour: Colour, width: float) -> Iterator[Node]:
    paint = Paint(colour, colour if width else None, 2 * width, cap=1, join=1)
    for leaf, matrix in leaves(Group(tuple(nodes)), clipped=False):
        if isinstance(leaf, Text):
            yield Group(tuple(_letters(leaf, paint)), None if matrix == IDENTITY else matrix)
        elif isinstance(leaf, Shape) and leaf.paint.fill:
            yield Shape(outlines.moved(leaf.outline, matrix), paint._replace(even_odd=leaf.paint.even_odd))
        elif isinstance(leaf, Shape) and leaf.paint.stroke:
            wider = leaf.paint.width * scale_of(matrix) + 2 * width
            yield Shape(outlines.moved(leaf.outline, matrix), paint._replace(fill=None, stroke=colour, width=wider))


def _letters(text: Text, paint: Paint) -> Iterator[Node]:
    em = text.size * POINT
    for x, y, runs in text.lines:
        for run in runs:
            for glyph in run.glyphs:
                if (shape := _glyph_shape(run.font, glyph.id, em, paint)).outline:
                    yield At(x + glyph.dx * em, y - glyph.dy * em, shape)
                x += glyph.advance * em


@lru_cache(maxsize=4096)
def _glyph_shape(font: Font, glyph: int, em: float, paint: Paint) -> Shape:
    """Equal letters share one shape, which a PDF then stores once."""
    font.shaper.draw_glyph_with_pen(glyph, pen := outlines.Pen())
    return Shape(outlines.moved(tuple(pen.segments), (em / font.units, 0, 0, -em / font.units, 0, 0)), paint)
