"""A <text> element to a paragraph in a box: its spans, its icons and its spaces."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import replace
from xml.etree.ElementTree import Element

from ...core.languages import upper_case
from ...core.problems import KitError, LimitExceeded, Place
from ...graphics.pictures import Picture
from ...i18n.translator import UNTRANSLATED, Translator
from ...kit.xml_file import Places
from ...text.paragraph import Paragraph
from ...text.shaping import Run, shaper
from ...text.spans import ICON, Span, text_of
from ..specs import Spec, Style
from ..tags import INLINE_TAGS, misplaced
from .text_box import ICON_HEIGHT, ICON_MARGIN, TextBox

LONGEST_PARAGRAPH = 20_000

_SPACES = re.compile(r"[ \t\r]*\n[ \t]*|[ \t\r]+")
_WIDE_STOPS = "。！？、："  # these carry their own space
_AFTER_WIDE_STOP = re.compile(f"(?<=[{_WIDE_STOPS}）」]) ")
_NO_SPACE_AFTER = f" \n{_WIDE_STOPS}"
_DRAFT_COLOUR = (0.9, 0.0, 0.5)


class Texts:
    def __init__(
        self,
        spec_of: Callable[[Element, Style, Place], Spec],
        picture_of: Callable[[Spec], Picture],
        places: Places,
        translator: Translator,
    ) -> None:
        self._spec_of, self._picture_of, self._places, self._voice = spec_of, picture_of, places, translator
        self._rooms: dict[int, Run] = {}

    def spans(self, element: Element, spec: Spec, paragraph: Style | None = None) -> list[Span]:
        style = spec.style
        paragraph = paragraph or style
        own = style.shaper
        if style.colour != paragraph.colour:
            own = shaper(style.text_style._replace(colour=style.colour))
        upper = style.caps == "upper"
        spans = [Span(upper_case(text, style.lang) if upper else text, own)] if (text := element.text) else []
        for child in element:
            if child.tag not in INLINE_TAGS:
                raise KitError([misplaced(child.tag, "text").at(self._places.of(child, spec.place))])
            inner = self._spec_of(child, style, spec.place)
            if child.tag in ("icon", "image"):
                spans.append(Span(ICON, own, self._room_for(self._picture_of(inner))))
            else:
                spans += [Span("\n", own)] if child.tag == "br" else self.spans(child, inner, paragraph)
            if text := child.tail:
                spans.append(Span(upper_case(text, style.lang) if upper else text, own))
        return spans

    def _room_for(self, picture: Picture) -> Run:
        if id(picture) not in self._rooms:
            width = ICON_HEIGHT * picture.width / picture.height + 2 * ICON_MARGIN
            self._rooms[id(picture)] = Run(None, (), width, icon=picture)
        return self._rooms[id(picture)]

    def box(self, spec: Spec, spans: list[Span]) -> TextBox:
        text = "".join(map(text_of, spans))
        if len(text) > LONGEST_PARAGRAPH:
            message = f"This paragraph is over the limit of {LONGEST_PARAGRAPH:,} characters."
            raise LimitExceeded([spec.place.problem("over-limit", message, "Divide it, or make it a document.")])
        if self._voice.rewrites_kit:
            self._voice.printed(text, spec.place)
            if UNTRANSLATED in text:
                spec = replace(spec, stroke=_DRAFT_COLOUR, stroke_width=0.3, stroke_dasharray=(1, 0.6), sides=())
                spans = [span._replace(text=span.text.replace(UNTRANSLATED, "")) for span in spans]
        return TextBox(spec, Paragraph(_tidied(spans), spec.style.lang, spec.style.direction == "rtl"))


def _tidied(spans: list[Span]) -> list[Span]:
    """One space between words and none around a line, whichever spans they fall in."""
    tidy: list[Span] = []
    for span in spans:
        text = span.text
        if "  " in text or not (text.isascii() and text.isprintable()):
            text = _plainly_spaced(text)
        if not tidy or tidy[-1].text[-1] in _NO_SPACE_AFTER:
            text = text.lstrip(" " if tidy else " \n")
        if text:
            tidy.append(span if text is span.text else Span(text, span.shaper, span.icon))
    while tidy and tidy[-1].text[-1] in " \n":
        last = tidy.pop()
        tidy += [Span(text, last.shaper, last.icon)] if (text := last.text.rstrip(" \n")) else []
    return tidy


def _plainly_spaced(text: str) -> str:
    text = unicodedata.normalize("NFC", text).replace("\u2028", "\n").replace("\u2029", "\n")
    if "  " in text or not text.isprintable():
        text = _SPACES.sub(lambda spaces: "\n" if "\n" in spaces[0] else " ", text)
    return _AFTER_WIDE_STOP.sub("", text)
