"""SVG's attributes for fill and stroke, which an element hands down to those inside it."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from ...core.problems import InvalidValue, suggest
from ...core.units import length
from ...text.shaping import Colour
from ..drawing import BLACK, Paint
from ..palette import Palette
from ..slots import Size

SIMPLIFY = "Convert it to plain paths in your drawing program, and save it as plain SVG. Or export it as a PNG."
URL = re.compile(r"""\s*url\(\s*['"]?#([^'")]+)['"]?\s*\).*""")


def _choice(*words: str) -> Callable[[str], int]:
    def index(text: str) -> int:
        if text not in words:
            raise InvalidValue("invalid-choice", f'"{text}" is not a choice here.', suggest(text, words), text)
        return words.index(text)

    return index


def size(text: str) -> float:
    try:
        value = float(text.removesuffix("px"))
    except ValueError:
        return length(text)
    return value if abs(value) < 1e7 else length(text)


def share(text: str) -> float:
    return min(max(size(text.removesuffix("%")) / (100 if text.endswith("%") else 1), 0), 1)


def _dashes(text: str) -> tuple[float, ...]:
    dashes = () if text == "none" else tuple(abs(size(part)) for part in text.replace(",", " ").split())
    return dashes if any(dashes) else ()


PAINT: dict[str, tuple[str, Callable[[str], Any]]] = {
    "stroke-width": ("width", lambda text: abs(size(text))),
    "stroke-dasharray": ("dash", _dashes),
    "stroke-linecap": ("cap", _choice("butt", "round", "square")),
    "stroke-linejoin": ("join", _choice("miter", "round", "bevel")),
    "fill-rule": ("even_odd", lambda text: bool(_choice("nonzero", "evenodd")(text))),
    "fill-opacity": ("fill_opacity", share),
    "stroke-opacity": ("stroke_opacity", share),
}
_INHERITED = frozenset((*PAINT, "color", "fill", "stroke", "paint-order"))


class PaintStyle(NamedTuple):
    """What an element inherits."""

    colour: Colour = BLACK
    paint: Paint = Paint(fill=BLACK)
    gradient: str = ""
    stroke_first: bool = False
    viewport: Size | None = None


def inherited(paint_style: PaintStyle, own: dict[str, str], palette: Palette) -> PaintStyle:
    def painted(text: str, current: Colour) -> Colour | None:
        return current if text.lower() == "currentcolor" else palette.paint(text)

    if own.keys().isdisjoint(_INHERITED):
        return paint_style
    own = {name: value for name, value in own.items() if value != "inherit"}
    colour = painted(own.get("color", "currentColor"), paint_style.colour) or paint_style.colour
    changes = {field: read(own[name]) for name, (field, read) in PAINT.items() if name in own}
    shading = paint_style.gradient
    if "fill" in own:
        shading = match[1] if (match := URL.fullmatch(own["fill"])) else ""
        changes["fill"] = None if shading else painted(own["fill"], colour)
    if "stroke" in own:
        if URL.fullmatch(own["stroke"]):
            raise InvalidValue("unsupported-svg", "kitpress cannot draw a stroke with a gradient.", SIMPLIFY)
        changes["stroke"] = painted(own["stroke"], colour)
    order = [*own.get("paint-order", "stroke" * paint_style.stroke_first).split(), "fill", "stroke"]
    stroke_first = order.index("stroke") < order.index("fill")
    return PaintStyle(colour, paint_style.paint._replace(**changes), shading, stroke_first, paint_style.viewport)
