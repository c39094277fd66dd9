"""Writes one face of shapes and text as an SVG file. Text becomes outlines, so the file needs no fonts."""

from collections.abc import Iterator
from itertools import repeat

from ..core.units import POINT
from ..graphics.drawing import MITER_LIMIT, At, Gradient, Group, Node, Outline, Shape, Text
from ..graphics.outlines import Pen, moved, path_data
from ..graphics.palette import hex_code
from ..text.shaping import Colour
from .numbers import number, numbers


def svg(face: Node, width: float, height: float) -> bytes:
    size = f'width="{number(width)}mm" height="{number(height)}mm" viewBox="0 0 {numbers((width, height))}"'
    body = "\n".join(_SvgWriter().elements(face))
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size}>\n<desc>Made with kitpress</desc>'
    return f'{head}\n<rect width="100%" height="100%" fill="#fff"/>\n{body}\n</svg>\n'.encode()


def _hex(colour: Colour | None) -> str:
    return hex_code(colour) if colour else "none"


class _SvgWriter:
    def __init__(self) -> None:
        self._count = 0

    def _name(self) -> str:
        self._count += 1
        return f"d{self._count}"

    def elements(self, node: Node) -> Iterator[str]:
        if isinstance(node, Shape):
            yield from self._shape(node)
        elif isinstance(node, Text):
            yield from _glyph_paths(node)
        elif isinstance(node, At):
            yield from (f'<g transform="translate({numbers((node.x, node.y))})">', *self.elements(node.node), "</g>")
        elif isinstance(node, Group) and (not node.clip or node.clip.outline):
            own = f' transform="matrix({numbers(node.transform, 6)})"' if node.transform else ""
            if node.clip:
                rule = "evenodd" if node.clip.paint.even_odd else "nonzero"
                name, data = self._name(), path_data(node.clip.outline)
                yield f'<clipPath id="{name}"><path clip-rule="{rule}" d="{data}"/></clipPath>'
                own += f' clip-path="url(#{name})"'
            yield f"<g{own}" + (f' opacity="{number(node.opacity)}">' if node.opacity < 1 else ">")
            yield from (element for each in node.nodes for element in self.elements(each))
            yield "</g>"

    def _shape(self, shape: Shape) -> Iterator[str]:
        paint = shape.paint
        if isinstance(paint.fill, Gradient):
            yield _gradient(paint.fill, name := self._name())
            fill = f"url(#{name})"
        else:
            fill = _hex(paint.fill)
        settings = {
            "stroke-width": number(paint.width),
            "stroke-dasharray": numbers(paint.dash),
            "stroke-dashoffset": number(paint.dash_offset) * bool(paint.dash_offset),
            "stroke-miterlimit": number(paint.miter_limit) * (paint.miter_limit != MITER_LIMIT),
            "stroke-linecap": ("", "round", "square")[paint.cap],
            "stroke-linejoin": ("", "round", "bevel")[paint.join],
            "fill-rule": "evenodd" * paint.even_odd,
            "fill-opacity": number(paint.fill_opacity) * (paint.fill_opacity < 1),
            "stroke-opacity": number(paint.stroke_opacity) * (paint.stroke_opacity < 1),
        }
        rest = "".join(f' {key}="{value}"' for key, value in settings.items() if value)
        yield f'<path fill="{fill}" stroke="{_hex(paint.stroke)}"{rest} d="{path_data(shape.outline)}"/>'


def _gradient(gradient: Gradient, name: str) -> str:
    tag, keys = ("linear", "x1 y1 x2 y2") if len(gradient.ends) == 4 else ("radial", "fx fy fr cx cy r")
    ends = " ".join(f'{key}="{number(value, 6)}"' for key, value in zip(keys.split(), gradient.ends, strict=True))
    stops = "".join(
        f'<stop offset="{number(offset)}" stop-color="{_hex(colour)}" stop-opacity="{number(opacity)}"/>'
        for (offset, colour), opacity in zip(gradient.stops, gradient.opacities or repeat(1), strict=False)
    )
    placed = f'gradientUnits="userSpaceOnUse" gradientTransform="matrix({numbers(gradient.transform, 6)})"'
    return f'<{tag}Gradient id="{name}" {ends} {placed}>{stops}</{tag}Gradient>'


def _glyph_paths(text: Text) -> Iterator[str]:
    em = text.size * POINT
    for x, y, runs in text.lines:
        for run in runs:
            assert run.font
            outline: Outline = ()
            for glyph in run.glyphs:
                run.font.shaper.draw_glyph_with_pen(glyph.id, pen := Pen())
                scale = em / run.font.units
                outline += moved(tuple(pen.segments), (scale, 0, 0, -scale, x + glyph.dx * em, y - glyph.dy * em))
                x += glyph.advance * em
            yield f'<path fill="{_hex(run.colour or text.colour)}" d="{path_data(outline)}"/>'
