"""Writes the XML of one cell of an XLSX worksheet, in the cell's own format."""

import re
from difflib import SequenceMatcher
from html import escape, unescape
from itertools import groupby

from openpyxl.styles.numbers import is_date_format
from openpyxl.utils import escape as office_text

from ...kit.readers.cell_formats import as_shown

_NUMBER = re.compile(r"-?(?:0|[1-9]\d{0,14})(?:\.\d{1,15})?")
_RUN = re.compile(r"<r>\s*(<rPr>.*?</rPr>|<rPr/>)?\s*<t\b[^>]*?(?:/>|>([^<]*)</t>)\s*</r>", re.DOTALL)
_NEEDS_ESCAPING = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)|[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


def cell_xml(opening: str, text: str, pattern: str, language: str, old_string: str) -> str:
    """Returns a cell that holds `text`.

    `opening` starts the tag, with its address and style. `pattern` is its number format, and `old_string` is the XML of
    the text that it held, whose bold, italic and other styles are kept.
    """
    if not text:
        return f"{opening}/>"
    if text in ("TRUE", "FALSE") and pattern != "@":
        return f'{opening} t="b"><v>{text == "TRUE":d}</v></c>'
    if (number := _number(text, pattern, language)) is not None:
        return f"{opening}><v>{number}</v></c>"
    runs = [(style, office_text.unescape(unescape(part))) for style, part in _RUN.findall(old_string)]
    return f'{opening} t="inlineStr"><is>{_in_runs(text, runs) if runs else _text_xml(text)}</is></c>'


def _number(text: str, pattern: str, language: str) -> int | float | None:
    """Returns the number that the format shows as `text`. A format for amounts also takes a plain number."""
    if pattern == "@" or is_date_format(pattern):
        return None
    digits = re.sub(r"[^\d.,-]", "", text)
    for spelling in (digits.replace(",", ""), digits.replace(".", "").replace(",", ".")):
        if _NUMBER.fullmatch(spelling):
            number = round(float(spelling) / 100 ** pattern.count("%"), 15)
            number = int(number) if number.is_integer() else number
            shown = as_shown(number, pattern, language).strip()
            is_amount = pattern != "General" and "%" not in pattern and spelling == text and text in shown
            if shown == text or is_amount:
                return number
    return None


def _text_xml(text: str) -> str:
    safe = _NEEDS_ESCAPING.sub(lambda match: f"_x{ord(match[0]):04X}_", text)
    return f'<t xml:space="preserve">{escape(safe, quote=False)}</t>'


def _in_runs(text: str, runs: list[tuple[str, str]]) -> str:
    """Text that stays keeps its style. New text takes the style of what it replaces, or else of what it follows."""
    old_styles = [style for style, part in runs for _ in part] or [""]
    old, new = (re.findall(r"\w+|\W", each) for each in ("".join(part for _, part in runs), text))
    styles: list[str] = []
    for kind, old_start, old_end, new_start, new_end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        start, length = len("".join(old[:old_start])), len("".join(new[new_start:new_end]))
        model = old_styles[start if old_end > old_start else max(start - 1, 0)]
        styles += old_styles[start : start + length] if kind == "equal" else [model] * length
    groups = groupby(zip(styles, text, strict=True), lambda pair: pair[0])
    return "".join(f"<r>{style}{_text_xml(''.join(each for _, each in group))}</r>" for style, group in groups)
