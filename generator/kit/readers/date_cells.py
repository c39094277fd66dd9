"""Finds the dates that a spreadsheet program has made of values such as 3/4 or 1-2."""

import re
from collections.abc import Iterator
from typing import Self

from ...core.problems import Place, Problem
from ..numerals import NUMERAL
from ..values import unaccented

_DATE_COLUMN = re.compile(
    r"(?:^|_)(?:dat(?:e|es|um|a)|fecha|day|tag|jour|dia|giorno|when|wann|month|monat|mois|mes|year|jahr|born|died|due"
    r"|deadline|created|added|updated|modified|edited|changed|revised|released?|published|timestamp|дата)(?:_|$)"
    r"|birthday|datum|geburtstag|日"
)
# The formats that Excel and Google Sheets choose by themselves, except those that show 3/4 as 3/4.
_AUTOMATIC_FORMAT = re.compile(r"d+\W+mmm|mmm\W+(?:d+|yy)|dd\W+mm\W*|mm\W+dd|m月d日")
_IN_DIGITS = re.compile(r"[0-9]{1,2}([-/.])[0-9]{1,2}\1(?:20)?[0-9]{2}|20[0-9]{2}([-/.])[0-9]{1,2}\2[0-9]{1,2}")
_MONTH = "jan|feb|mar|mrz|apr|may|mai|jun|jul|aug|sep|oct|okt|nov|dec|dez"
_SAVED_SHORT = re.compile(rf"[0-9]{{1,2}}-(?:{_MONTH})|[0-9]{{2}}\. (?:{_MONTH})", re.IGNORECASE)
_SAVED_LONG = re.compile(r"[0-9]{1,2}([/.])[0-9]{1,2}\1(?:20[0-9]{2})|20[0-9]{2}-[0-9]{2}-[0-9]{2}")
_PAIR = re.compile(r"[-+]?(?:[0-9]{1,3}|[X*])\s?[-–/]\s?[-+]?(?:[0-9]{1,3}|[X*])")
_LARGEST_STAT = 12


class DateCell(str):
    """The text of a workbook's cell that holds a date."""

    has_automatic_format: bool
    iso: str  # as 2027-03-04, with or without a time, by which dates sort

    @classmethod
    def of(cls, text: str, iso: str, pattern: str) -> Self:
        cell = cls(text)
        cell.iso = iso
        plain = re.sub(r'\[[^\]]*\]|[\\"]|;.*', "", pattern.lower())
        cell.has_automatic_format = bool(_AUTOMATIC_FORMAT.fullmatch(plain))
        return cell


def converted_dates(name: str, cells: list[tuple[Place, str]]) -> Iterator[Problem]:
    """Yields a problem for each date in a column that was probably typed as something else."""
    if _DATE_COLUMN.search(unaccented(name)):
        return
    texts = [text for _, text in cells]
    others = (text for text in texts if not isinstance(text, DateCell))
    has_stats = any(_PAIR.fullmatch(text) or NUMERAL.fullmatch(text) for text in others)
    dates = [text for text in texts if isinstance(text, DateCell)]
    # A pair of small numbers becomes an early day of a month in the current year.
    are_pairs = len({each.iso[:4] for each in dates}) == 1 and all(
        int(each.iso[8:10]) <= _LARGEST_STAT for each in dates
    )
    for place, text in cells:
        if isinstance(text, DateCell):
            is_converted = text.has_automatic_format or ((has_stats or are_pairs) and bool(_IN_DIGITS.fullmatch(text)))
        else:
            is_converted = bool(_SAVED_SHORT.fullmatch(text) or (has_stats and _SAVED_LONG.fullmatch(text)))
        if is_converted:
            cause = f'The column {name} holds the date "{text}". Spreadsheets turn values such as 3/4 into dates.'
            hint = 'Format the column as text and type the value again. If it is a date, add "date" to the column name.'
            yield place.problem("doubtful-cell", cause, hint, text)
