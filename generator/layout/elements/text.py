"""The <text> element: reads its spans and icons, and normalises its spaces."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from xml.etree.ElementTree import Element

from ...core.languages import upper_case
from ...core.problems import LimitExceeded, Place, suggest
from ...graphics.pictures import Picture, Pictures
from ...i18n.translator import DRAFT_MARK, SHRINK_MARK
from ...kit.xml_file import Places
from ...text.paragraph import Paragraph
from ...text.shaping import Run, shaper
from ...text.spans import ICON, Span, text_of
from ..specs import Spec, Style
from .box import Box, ParsedElement
from .image import image_of
from .pictures import icon_of
from .text_box import ICON_HEIGHT, ICON_MARGIN, TextBox

LONGEST_PARAGRAPH = 20_000
SPAN_TAGS = ("b", "i", "span")
SPAN_ATTRIBUTES = ("font", "colour", "weight", "italic", "caps", "digits", "tracking", "lang")
INLINE_TAGS = (*SPAN_TAGS, "icon", "image", "br")

_SPACES = re.compile(r"[ \t\r]*\n[ \t]*|[ \t\r]+")
_WIDE_STOPS = "。！？、："  # these carry their own space
_AFTER_WIDE_STOP = re.compile(f"(?<=[{_WIDE_STOPS}）」]) ")
_NO_SPACE_AFTER = f" \n{_WIDE_STOPS}"
_DRAFT_COLOUR = (0.9, 0.0, 0.5)
_SMALLEST_DRAFT_TEXT = 3.0  # pt
_WITHOUT_MARKS = str.maketrans("", "", DRAFT_MARK + SHRINK_MARK)


class SpanReader:
    def __init__(self, spec_of: Callable[[Element, Style, Place], Spec], pictures: Pictures, places: Places) -> None:
        self._spec_of, self._pictures, self._places = spec_of, pictures, places
        self._icon_run = cache(_icon_run)

    def read(self, element: Element, spec: Spec, paragraph: Style | None = None) -> list[Span]:
        style = spec.style
        paragraph = paragraph or style
        own = style.shaper
        if style.colour != paragraph.colour:
            own = shaper(style.text_style._replace(colour=style.colour))
        upper = style.caps == "upper"
        spans = [Span(upper_case(text, style.lang) if upper else text, own)] if (text := element.text) else []
        for child in element:
            if child.tag not in INLINE_TAGS:
                cause, hint = f"<{child.tag}> cannot stand inside text.", suggest(child.tag, INLINE_TAGS)
                raise self._places.of(child, spec.place).error("misplaced-element", cause, hint, child.tag)
            inner = self._spec_of(child, style, spec.place)
            if child.tag in ("icon", "image"):
                spans.append(Span(ICON, own, self._icon_run(self._picture(inner))))
            else:
                spans += [Span("\n", own)] if child.tag == "br" else self.read(child, inner, paragraph)
            if text := child.tail:
                spans.append(Span(upper_case(text, style.lang) if upper else text, own))
        return spans

    def _picture(self, spec: Spec) -> Picture:
        return (icon_of if spec.tag == "icon" else image_of)(spec, self._pictures)


def _icon_run(picture: Picture) -> Run:
    return Run(None, (), ICON_HEIGHT * picture.width / picture.height + 2 * ICON_MARGIN, icon=picture)


def build_text(element: ParsedElement) -> Box:
    spec, spans, resources = element
    text = "".join(map(text_of, spans))
    if len(text) > LONGEST_PARAGRAPH:
        cause = f"This paragraph is over the limit of {LONGEST_PARAGRAPH:,} characters."
        raise LimitExceeded([spec.place.problem("over-limit", cause, "Divide it, or make it a document.")])
    if resources.translator.translates_kit or resources.translator.translates_common:
        resources.translator.check_paragraph(text, spec.place)
        if DRAFT_MARK in text:
            spec = replace(spec, stroke=_DRAFT_COLOUR, stroke_width=0.3, stroke_dasharray=(1, 0.6), sides=())
            spans = tuple(span._replace(text=span.text.translate(_WITHOUT_MARKS)) for span in spans)
        if SHRINK_MARK in text:
            spec = replace(spec, own={**spec.own, "min-size": _SMALLEST_DRAFT_TEXT})
    return TextBox(spec, Paragraph(_tidied(spans), spec.style.lang, spec.style.direction == "rtl"))


def _tidied(spans: Sequence[Span]) -> list[Span]:
    """Leaves one space between words and none at the ends of a line, also where spans meet."""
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
