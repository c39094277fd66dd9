"""Chooses the curly quotation marks and apostrophes that replace straight ones."""

import re
from functools import cache

import icu

from ..core.languages import locale

APOSTROPHE = "’"
_ELISIONS = re.compile(r"(?:n'|(?:tis|twas|em|til|cause|bout)\b|\d\ds\b)", re.IGNORECASE)


@cache
def _marks(language: str) -> dict[str, tuple[str, str]]:
    """Returns the opening and the closing mark for each straight one."""
    data = icu.LocaleData(locale(language).getName())
    opening, closing, inner_opening, inner_closing = map(data.getDelimiter, range(4))
    if locale(language).getLanguage() == "fr":
        return {'"': (f"{opening}\xa0", f"\xa0{closing}"), "'": ("“", "”")}
    return {'"': (opening, closing), "'": (inner_opening, inner_closing)}


def curly_quotes(text: str, language: str) -> list[str]:
    """Returns what to print for each straight quote in the text, in order.

    A quote that has no partner and follows a digit is feet or inches, and stays straight. So does any other " that
    has no partner.
    """
    printed: list[str] = []
    opened: dict[str, int] = {}  # the index in `printed` of the quote that is open, for each kind
    opening, closing = _marks(language)['"']
    end = 0  # of the last double quote
    for found in re.finditer("[\"']", text):
        mark, at = found[0], found.start()
        start, end = end, at if mark == '"' else end
        before, after = text[at - 1 : at] or " ", text[at + 1 : at + 2] or " "
        is_apostrophe = mark == "'" and not before.isdecimal() and not (before.isspace() and after.isspace())
        printed.append(APOSTROPHE if is_apostrophe or (mark == "'" and after.isalpha()) else mark)
        if _is_in_word(before) and _is_in_word(after):
            continue
        if mark in opened and not before.isspace():
            printed[opened.pop(mark)], printed[-1] = _marks(language)[mark]
        elif mark == '"' and text.rfind(opening[0], start, at) > text.rfind(closing[-1], start, at):
            printed[-1] = closing[-1]  # The opening mark was typed curly.
        elif not _is_in_word(before) and not after.isspace() and not (mark == "'" and _ELISIONS.match(text, at + 1)):
            opened[mark] = len(printed) - 1
    return printed


def _is_in_word(character: str) -> bool:
    """Chinese and Japanese have no spaces, so a quotation may start between two of their letters."""
    return character.isalnum() and character < "\u2e80"
