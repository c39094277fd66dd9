"""Reads SVG's attributes for fill and stroke, which an element inherits from its parent."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from ...core.problems import InvalidValue, suggest
from ...core.units import length
from ...text.shaping import Colour
from ..drawing import BLACK, Paint
from ..palette import Palette
from ..slots import Size
from .vocabulary import unsupported

URL = re.compile(r"""\s*url\(\s*['"]?#([^'")]+)['"]?\s*\).*""")
_CURRENT = "currentcolor"


def choice(*words: str) -> Callable[[str], int]:
    """Returns a parser that gives the index of one of these words."""

    def index(text: str) -> int:
        if text not in words:
            raise InvalidValue("invalid-choice", f'"{text}" is not a choice here.', suggest(text, words), text)
        return words.index(text)

    return index


def coordinate(text: str) -> float:
    """Parses a number in the drawing's units. A length with a unit is converted to mm."""
    try:
        value = float(text.removesuffix("px"))
    except ValueError:
        return length(text)
    return value if abs(value) < 1e7 else length(text)


def fraction(text: str) -> float:
    """Parses a number or a percentage, and limits it to the range from 0 to 1."""
    if text[-1:].isalpha():
        raise InvalidValue("invalid-svg", f'"{text[:40]}" is not a fraction.', "Write a number from 0 to 1.", text)
    return min(max(coordinate(text.removesuffix("%")) / (100 if text.endswith("%") else 1), 0), 1)


def at_least(least: float, text: str) -> float:
    if (value := coordinate(text)) < least:
        raise InvalidValue("invalid-svg", f'"{text[:40]}" is too small here.', f"Use {least} or more.", text)
    return value


def _dashes(text: str) -> tuple[float, ...]:
    dashes = () if text == "none" else tuple(at_least(0, part) for part in text.replace(",", " ").split())
    if any(dashes) and not all(dashes[1::2]):
        raise unsupported("dashes with a gap of no length", text)
    # SVG repeats a list of odd length, and not every PDF viewer does.
    return dashes * (2 if len(dashes) % 2 and len(dashes) > 1 else 1) if any(dashes) else ()


is_even_odd = choice("nonzero", "evenodd")
_PAINT_FIELDS: dict[str, tuple[str, Callable[[str], Any]]] = {
    "stroke-width": ("width", lambda text: at_least(0, text)),
    "stroke-dasharray": ("dash", _dashes),
    "stroke-dashoffset": ("dash_offset", coordinate),
    "stroke-linecap": ("cap", choice("butt", "round", "square")),
    "stroke-linejoin": ("join", choice("miter", "round", "bevel")),
    "stroke-miterlimit": ("miter_limit", lambda text: at_least(1, text)),
    "fill-rule": ("even_odd", lambda text: bool(is_even_odd(text))),
    "fill-opacity": ("fill_opacity", fraction),
    "stroke-opacity": ("stroke_opacity", fraction),
}
_INHERITED = frozenset((*_PAINT_FIELDS, "color", "fill", "stroke", "paint-order", "visibility"))


class PaintStyle(NamedTuple):
    """What an element inherits. `fill` and `stroke` stay as written, because currentColor can change further in."""

    colour: Colour = BLACK
    fill: str = "#000"
    stroke: str = "none"
    colour_opacity: float = 1.0
    paint: Paint = Paint()
    stroke_first: bool = False
    is_visible: bool = True
    viewport: Size | None = None

    def resolved(self, palette: Palette) -> Paint:
        """Returns the paint with its colours. Its fill is None if that is a gradient."""
        fill, fill_opacity = self._colour(self.fill, palette)
        stroke, stroke_opacity = self._colour(self.stroke if self.paint.width else "none", palette)
        paint = self.paint
        return paint._replace(
            fill=fill,
            stroke=stroke,
            fill_opacity=paint.fill_opacity * fill_opacity,
            stroke_opacity=paint.stroke_opacity * stroke_opacity,
            dash_offset=paint.dash_offset % (2 * sum(paint.dash)) if paint.dash else 0.0,
        )

    def _colour(self, text: str, palette: Palette) -> tuple[Colour | None, float]:
        if text.lower() == "none" or URL.fullmatch(text):
            return None, 1
        colour, opacity = (self.colour, self.colour_opacity) if text.lower() == _CURRENT else palette.with_opacity(text)
        return (colour, opacity) if opacity else (None, 1)


def inherited(style: PaintStyle, own: dict[str, str], palette: Palette) -> PaintStyle:
    """Returns the parent's style, changed by an element's own attributes."""
    if own.keys().isdisjoint(_INHERITED):
        return style
    own = {name: value for name, value in own.items() if value != "inherit"}
    if URL.fullmatch(own.get("stroke", "")):
        raise unsupported("a stroke with a gradient or a pattern")
    colour, opacity = style.colour, style.colour_opacity
    if own.get("color", _CURRENT).lower() not in (_CURRENT, "none"):
        colour, opacity = palette.with_opacity(own["color"])
    changes = {field: read(own[name]) for name, (field, read) in _PAINT_FIELDS.items() if name in own}
    order = [*own.get("paint-order", "stroke" * style.stroke_first).split(), "fill", "stroke"]
    if not {*order} <= {"normal", "fill", "stroke", "markers"} or len({*order[:-2]}) < len(order) - 2:
        raise unsupported("this paint-order", own["paint-order"])
    is_hidden = choice("visible", "hidden", "collapse")(own["visibility"]) if "visibility" in own else None
    style = PaintStyle(
        colour,
        own.get("fill", style.fill),
        own.get("stroke", style.stroke),
        opacity,
        style.paint._replace(**changes),
        order.index("stroke") < order.index("fill"),
        style.is_visible if is_hidden is None else not is_hidden,
        style.viewport,
    )
    style.resolved(palette)  # An unknown colour is reported on the element that names it.
    return style
