"""Reads the content of a <text> element as spans: text in its styles, line breaks, icons, symbols and emoji."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from pathlib import PurePath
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
from ...text.icon_names import FIND_ICONS, icon_for_emoji
from ...text.shaping import Run, Shaper, shaper
from ...text.spans import ICON, LIST_GAP, RULE, Span
from ..specs import Spec, Style
from .image import image_of
from .pictures import icon_of
from .symbols import HEIGHT_WITH_TEXT, Symbols

ICON_HEIGHT, ICON_MARGIN = 0.92, 0.05  # em
NEW_LINE = "\f"  # ends a line unless that is empty
_RULE_HEIGHT = 0.7  # of a line
_LIST_INDENTS, _LEAST_LIST_GAP = (0.9, 1.25), 0.25  # em, after a bullet and after a number
_SPAN_ATTRIBUTES = ("font", "colour", "weight", "italic", "caps", "digits", "tracking", "lang", "size", "underline")
_ICON_ATTRIBUTES = ("colour", "size", "height", "width", "alt")
# The elements that may stand inside text, and the common attributes that they take there.
INLINE_ELEMENTS = {
    **dict.fromkeys(("b", "i", "u", "span"), _SPAN_ATTRIBUTES),
    **dict.fromkeys(("icon", "image"), _ICON_ATTRIBUTES),
    **dict.fromkeys(("hr", "bullet"), ("colour",)),
    "br": (),
}


class InlineIcon(NamedTuple):
    picture: Picture
    height: float  # em
    name: str  # empty if it need not stand out from its background
    is_tall: bool = False  # whether the lines move apart for it
    alt: str = ""  # what a screen reader says for it


class SpanReader:
    def __init__(
        self,
        spec_of: Callable[[Element, Style, Place, str], Spec],
        pictures: Pictures,
        palette: Palette,
        places: Places,
        symbols: Symbols,
    ) -> None:
        self._symbols = symbols
        self._spec_of, self._pictures, self._palette, self._places = spec_of, pictures, palette, places
        self._icon_run = cache(_icon_run)

    def read(self, element: Element, spec: Spec, paragraph: Style | None = None) -> list[Span]:
        style = spec.style
        paragraph = paragraph or style
        own = style.shaper
        if style.colour != paragraph.colour or style.size != paragraph.size:
            colour = None if style.colour == paragraph.colour else style.colour
            own = shaper(style.text_style._replace(colour=colour, scale=round(style.size / paragraph.size, 6)))
        spans = self._text(element.text, spec, own) if element.text else []
        for child in element:
            if child.tag not in INLINE_ELEMENTS:
                cause, hint = f"<{child.tag}> is not allowed inside text.", suggest(child.tag, INLINE_ELEMENTS)
                raise self._places.of(child, spec.place).error("misplaced-element", cause, hint, child.tag)
            inner = self._spec_of(child, style, spec.place, "text")
            if child.tag in ("icon", "image", "br", "hr", "bullet") and (len(child) or (child.text or "").strip()):
                cause, hint = f"<{child.tag}> cannot contain anything.", f"End it at once, as <{child.tag} .../>."
                raise inner.place.error("misplaced-element", cause, hint, child.tag)
            if child.tag in ("icon", "image"):
                spans.append(self._icon_span(self._icon(inner, style), own))
            elif child.tag in ("hr", "bullet"):
                spans += _rule(inner, own) if child.tag == "hr" else _bullet(inner, paragraph)
            else:
                spans += [Span("\n", own)] if child.tag == "br" else self.read(child, inner, paragraph)
            if child.tail:
                spans += self._text(child.tail, spec, own)
        return spans

    def _icon_span(self, icon: InlineIcon, own: Shaper) -> Span:
        return Span(ICON, own, self._icon_run(icon, own.text_style.scale))

    def _text(self, text: str, spec: Spec, own: Shaper) -> list[Span]:
        if self._symbols.pattern:
            return [*self._with_symbols(self._symbols.pattern, text, spec, own)]
        return self._words(text, spec.style, own)

    def _with_symbols(self, pattern: re.Pattern[str], text: str, spec: Spec, own: Shaper) -> Iterator[Span]:
        start = 0
        for found in pattern.finditer(text):
            yield from self._words(text[start : found.start()], spec.style, own)
            start = found.start() + 1 if found[0][0] == "\\" else found.end()
            if found[0][0] != "\\":
                picture, height = self._symbols.picture(found[0], spec.style, spec.place)
                icon = InlineIcon(picture, height or ICON_HEIGHT, "" if height else found[0], alt=found[0])
                yield self._icon_span(icon, own)
        yield from self._words(text[start:], spec.style, own)

    def _words(self, text: str, style: Style, own: Shaper) -> list[Span]:
        text = upper_case(text, style.lang) if style.caps == "upper" else text
        if not emoji.has_emoji(text):
            return [Span(text, own)]
        return [
            self._icon_span(self._emoji(part, style), own) if is_emoji else Span(part, own)
            for part, is_emoji in emoji.split_at_emoji(text)
        ]

    def _icon(self, spec: Spec, around: Style) -> InlineIcon:
        picture = (icon_of if spec.tag == "icon" else image_of)(spec, self._pictures)
        usual = HEIGHT_WITH_TEXT if spec.own.get("text") else ICON_HEIGHT
        limits = spec.height, spec.width and spec.width * picture.height / picture.width
        if sizes := [each for each in limits if each]:
            height = min(sizes) / (around.size * POINT)
        else:
            height = usual * (spec.style.size / around.size)
        name = spec.own.get("name") or spec.own["src"]
        alt = f"{spec.own.get('text', '')} {PurePath(name).stem.replace('-', ' ')}" if spec.alt is None else spec.alt
        return InlineIcon(picture, height, name, height > usual, alt.strip())

    def _emoji(self, text: str, style: Style) -> InlineIcon:
        """Returns the kit's own picture of an emoji, or else draws it if it is a plain coloured shape."""
        stem = emoji.file_stem(text)
        if self._pictures.has_own_icon(stem):
            return InlineIcon(self._pictures.icon(stem, style.colour), ICON_HEIGHT, text, alt=text)
        if not (shape := emoji.plain_shape(text)):
            other = "Remove it, or write an icon's name between colons, as in :star:."
            plain = f"Write :{icon}: for a plain icon." if (icon := icon_for_emoji(text)) else other
            hint = f"{plain} To print the emoji itself, add its picture to the kit as icons/{stem}.svg or .png."
            error = InvalidValue("coloured-emoji", f"No font can print the emoji {text} in colour.", hint, text)
            raise error.with_command(FIND_ICONS)
        picture = self._pictures.icon(shape.icon, colour := self._palette.colour(shape.colour))
        if colour == WHITE and isinstance(picture.node, Shape):
            outlined = Paint(WHITE, self._palette.colour("#444444"), picture.height / 16, join=1)
            picture = picture._replace(node=Shape(picture.node.outline, outlined))
        return InlineIcon(picture, ICON_HEIGHT, "", alt=text)


def _icon_run(icon: InlineIcon, scale: float) -> Run:
    width = icon.height * scale * icon.picture.width / icon.picture.height
    return Run(None, (), width + 2 * ICON_MARGIN, icon=icon, scale=scale)


@lru_cache(maxsize=256)
def _rule(spec: Spec, own: Shaper) -> list[Span]:
    line = Run(None, (), 0, colour=spec.style.colour, icon=RULE, scale=_RULE_HEIGHT)
    return [Span(NEW_LINE, own), Span(ICON, own, line), Span(NEW_LINE, own)]


@lru_cache(maxsize=256)
def _bullet(spec: Spec, paragraph: Style) -> list[Span]:
    """Returns a list's marker and the gap after it. The rest of the line hangs from the end of that gap."""
    marker, scale = spec.own.get("text") or "•", round(spec.style.size / paragraph.size, 6)
    colour = None if spec.style.colour == paragraph.colour else spec.style.colour
    own = shaper(spec.style.text_style._replace(colour=colour, scale=scale, underline=False))
    gap = max(_LIST_INDENTS[len(marker) > 1] * scale - own.words[marker].width, _LEAST_LIST_GAP)
    # The word joiner keeps a dash on one line with the first word.
    return [
        Span(NEW_LINE, own),
        Span(marker, own),
        Span(f"\u2060{ICON}", own, Run(None, (), gap, icon=LIST_GAP, scale=scale)),
    ]
