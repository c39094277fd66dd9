"""Reads the cells of CSV and TSV files."""

import csv
import io
import re
from itertools import islice
from pathlib import Path

from ...core.problems import Place
from ..files import read_text, shown
from .spreadsheet import MOST_CELLS, Cells, too_many_cells

SEPARATORS = ",;\t|"
_SEPARATOR_LINE = re.compile(r'"?sep=.?"?$', re.MULTILINE)
_ONE_COLUMN = "\x1f"  # This separator is in no text, so it splits nothing.
_EMPTY_LINE = re.compile(r"^[,;\t ]*\n", re.MULTILINE)


def csv_cells(path: Path, legacy: str) -> Cells:
    text = read_text(path, legacy)
    separator, text = separator_of(text), _without_hint(text)
    return Cells(_filled_rows(text, separator, shown(path)), decimal="," if separator == ";" else "")


def _without_hint(text: str) -> str:
    return text[hint.end() :] if (hint := _SEPARATOR_LINE.match(text)) else text


def _filled_rows(text: str, separator: str, file: str) -> list[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    rows, line, count = [], 1, 0
    try:
        for row in reader:
            if any(cells := [*map(str.strip, row)]):
                rows.append((line, cells))
                if (count := count + len(cells)) > MOST_CELLS:
                    raise too_many_cells(Place(file, line))
            line = reader.line_num + 1
    except csv.Error as error:
        hint = 'A cell that opens with a quote must end with one, and a quote inside it is doubled: "a ""b"" c".'
        cause = "A quoted cell in this row has no closing quote, or has text after it."
        if "field limit" in str(error):  # The csv module has one exception class for all its errors.
            cause = f"A cell that starts in this row is over the limit of {csv.field_size_limit():,} characters."
        raise Place(file, line).error("invalid-data-file", cause, hint, text.split("\n")[line - 1][:80]) from None
    return rows


def separator_of(text: str) -> str:
    """Returns the separator that gives the most rows the same number of cells as the header."""
    text = _EMPTY_LINE.sub("", _without_hint(text)[:50_000])

    def agreement(separator: str) -> tuple[int, int]:
        rows = islice(csv.reader(io.StringIO(text), delimiter=separator), 50)
        every = [len(row) for row in rows if row]
        widths = [width for width in every if width > 1]
        # A first row of one cell is a title if most rows have several cells. Otherwise the file has one column.
        if not widths or (every[0] == 1 and 2 * len(widths) <= len(every)):
            return 0, 0
        return widths.count(widths[0]), widths[0]

    return max(_ONE_COLUMN + SEPARATORS, key=agreement)
