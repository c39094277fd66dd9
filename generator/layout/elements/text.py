"""The <text> element: normalises the spaces in its spans, and puts them in a box."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from ...core.problems import LimitExceeded
from ...i18n.translator import DRAFT_MARK, SHRINK_MARK, WITHOUT_MARKS
from ...text.paragraph import Paragraph
from ...text.spans import ICON, Span, text_of
from ..attribute_values import SMALLEST_TEXT
from .box import Box, ParsedElement
from .curved_text import CurvedText
from .spans import ICON_MARGIN, NEW_LINE, InlineIcon
from .text_box import TextBox

LONGEST_PARAGRAPH = 20_000

_SPACES = re.compile(r"[ \t\r]*\n[ \t]*|[ \t\r]+")
_WIDE_STOPS = "。！？、："  # these carry their own space
_AFTER_WIDE_STOP = re.compile(f"(?<=[{_WIDE_STOPS}）」]) ")
_NO_SPACE_AFTER = f" \n{_WIDE_STOPS}"
_DRAFT_COLOUR = (0.9, 0.0, 0.5)
_SMALLEST_DRAFT_TEXT = 3.0  # pt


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
            spans = tuple(span._replace(text=span.text.translate(WITHOUT_MARKS)) for span in spans)
        if SHRINK_MARK in text:
            spec = replace(spec, own={**spec.own, "min-size": _SMALLEST_DRAFT_TEXT})
    if ICON in text:
        icons = [icon for span in spans if span.icon and isinstance(icon := span.icon.icon, InlineIcon)]
        tallest = max((icon.height for icon in icons if icon.is_tall), default=0)
        if tallest > spec.style.leading:  # the lines move apart for it
            spec = replace(spec, style=replace(spec.style, leading=tallest + 2 * ICON_MARGIN))
    style = spec.style
    paragraph = Paragraph(_tidied(spans), style.lang, style.direction == "rtl", style.align == "justify")
    if not paragraph.is_plain and (least := spec.own.get("min-size", 0)) >= SMALLEST_TEXT:
        # The paragraph stops shrinking when its smallest words reach the least size that can be read.
        smallest = min(span.shaper.text_style.scale for span in spans)
        spec = replace(spec, own={**spec.own, "min-size": max(least, round(SMALLEST_TEXT / smallest, 2))})
    return (CurvedText if spec.own.get("curve") else TextBox)(spec, paragraph)


def _tidied(spans: Sequence[Span]) -> list[Span]:
    """Leaves one space between words and none at the ends of a line, also where spans meet."""
    tidy: list[Span] = []
    for span in spans:
        text = span.text
        if text == NEW_LINE:
            text = "\n" * (bool(tidy) and tidy[-1].text[-1] != "\n")
        elif "  " in text or not (text.isascii() and text.isprintable()):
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
