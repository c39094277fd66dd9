"""Reads the content of a <text> element as spans: text in its styles, line breaks, icons and emoji."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

from ...core.languages import upper_case
from ...core.problems import InvalidValue, Place, suggest
from ...core.units import POINT
from ...graphics.drawing import WHITE, Paint, Picture, Shape
from ...graphics.palette import Palette
from ...graphics.pictures import Pictures
from ...kit.xml_file import Places
from ...text import emoji
from ...text.fonts import icon_font
from ...text.shaping import Run, Shaper, shaper
from ...text.spans import ICON, Span
from ..specs import Spec, Style
from .image import image_of
from .pictures import icon_of

ICON_HEIGHT, ICON_MARGIN = 0.92, 0.05  # em
_SPAN_ATTRIBUTES = ("font", "colour", "weight", "italic", "caps", "digits", "tracking", "lang")
_ICON_ATTRIBUTES = ("colour", "size", "height", "width")
# The elements that may stand inside text, and the common attributes that they take there.
INLINE_ELEMENTS = {
    **dict.fromkeys(("b", "i", "span"), _SPAN_ATTRIBUTES),
    **dict.fromkeys(("icon", "image"), _ICON_ATTRIBUTES),
    "br": (),
}


class InlineIcon(NamedTuple):
    picture: Picture
    height: float  # em
    name: str


class SpanReader:
    def __init__(
        self,
        spec_of: Callable[[Element, Style, Place, str], Spec],
        pictures: Pictures,
        palette: Palette,
        places: Places,
    ) -> None:
        self._spec_of, self._pictures, self._palette, self._places = spec_of, pictures, palette, places
        self._icon_run = cache(_icon_run)

    def read(self, element: Element, spec: Spec, paragraph: Style | None = None) -> list[Span]:
        style = spec.style
        paragraph = paragraph or style
        own = style.shaper
        if style.colour != paragraph.colour:
            own = shaper(style.text_style._replace(colour=style.colour))
        spans = self._text(element.text, style, own) if element.text else []
        for child in element:
            if child.tag not in INLINE_ELEMENTS:
                cause, hint = f"<{child.tag}> is not allowed inside text.", suggest(child.tag, INLINE_ELEMENTS)
                raise self._places.of(child, spec.place).error("misplaced-element", cause, hint, child.tag)
            inner = self._spec_of(child, style, spec.place, "text")
            if child.tag in ("icon", "image", "br") and (len(child) or (child.text or "").strip()):
                cause, hint = f"<{child.tag}> cannot contain anything.", f"End it at once, as <{child.tag} .../>."
                raise inner.place.error("misplaced-element", cause, hint, child.tag)
            if child.tag in ("icon", "image"):
                spans.append(Span(ICON, own, self._icon_run(self._icon(inner, paragraph))))
            else:
                spans += [Span("\n", own)] if child.tag == "br" else self.read(child, inner, paragraph)
            if child.tail:
                spans += self._text(child.tail, style, own)
        return spans

    def _text(self, text: str, style: Style, own: Shaper) -> list[Span]:
        text = upper_case(text, style.lang) if style.caps == "upper" else text
        if not emoji.has_emoji(text):
            return [Span(text, own)]
        return [
            Span(ICON, own, self._icon_run(self._emoji(part, style))) if is_emoji else Span(part, own)
            for part, is_emoji in emoji.split_at_emoji(text)
        ]

    def _icon(self, spec: Spec, paragraph: Style) -> InlineIcon:
        picture = (icon_of if spec.tag == "icon" else image_of)(spec, self._pictures)
        limits = spec.height, spec.width and spec.width * picture.height / picture.width
        if sizes := [each for each in limits if each]:
            height = min(sizes) / (paragraph.size * POINT)
        else:
            height = ICON_HEIGHT * (spec.style.size / paragraph.size)
        return InlineIcon(picture, height, spec.own.get("name") or spec.own["src"])

    def _emoji(self, text: str, style: Style) -> InlineIcon:
        """Returns the kit's own picture of an emoji, or else draws it if it is a plain coloured shape."""
        stem = emoji.file_stem(text)
        if self._pictures.has_own_icon(stem):
            return InlineIcon(self._pictures.icon(stem, style.colour), ICON_HEIGHT, text)
        if not (shape := emoji.plain_shape(text)):
            font = icon_font().shaper
            glyph = font.get_nominal_glyph(ord(text[0]))
            icon = f":{font.get_glyph_name(glyph)}:" if glyph and text[0] > "~" else "an :icon:"
            hint = f"Write {icon} for a plain icon, or add its picture to the kit as icons/{stem}.svg or .png."
            raise InvalidValue("coloured-emoji", f"No font can print the emoji {text} in colour.", hint, text)
        picture = self._pictures.icon(shape.icon, colour := self._palette.colour(shape.colour))
        if colour == WHITE and isinstance(picture.node, Shape):
            outlined = Paint(WHITE, self._palette.colour("#444444"), picture.height / 16, join=1)
            picture = picture._replace(node=Shape(picture.node.outline, outlined))
        return InlineIcon(picture, ICON_HEIGHT, "")


def _icon_run(icon: InlineIcon) -> Run:
    return Run(None, (), icon.height * icon.picture.width / icon.picture.height + 2 * ICON_MARGIN, icon=icon)
