"""The cells of CSV and TSV files, as spreadsheets save them."""

import csv
import io
import re
from itertools import islice
from pathlib import Path

from ...core.problems import Place
from ..files import read_text, shown
from .spreadsheet import MOST_CELLS, Cells, too_many_cells

_SEPARATOR_LINE = re.compile(r'"?sep=.?"?$', re.MULTILINE)
_ONE_COLUMN = "\x1f"  # a separator that no text holds
_EMPTY_LINE = re.compile(r"^[,;\t ]*\n", re.MULTILINE)


def csv_cells(path: Path, legacy: str) -> Cells:
    text = read_text(path, legacy)
    if hint := _SEPARATOR_LINE.match(text):
        text = text[hint.end() :]
    separator = _separator(_EMPTY_LINE.sub("", text[:50_000]))
    return Cells(_filled_rows(text, separator, shown(path)), decimal_commas=separator in ";\t")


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
        raise Place(file, line).error("invalid-data-file", f"This row cannot be read: {error}.", hint) from None
    return rows


def _separator(text: str) -> str:
    """The separator that splits the most rows as it splits the header. Commas in prose and numbers do not."""

    def agreement(separator: str) -> tuple[int, int]:
        rows = islice(csv.reader(io.StringIO(text), delimiter=separator), 50)
        every = [len(row) for row in rows if row]
        widths = [width for width in every if width > 1]
        # An unsplit first row is a title only if most rows are split. Otherwise it heads the only column.
        if not widths or (every[0] == 1 and 2 * len(widths) <= len(every)):
            return 0, 0
        return widths.count(widths[0]), widths[0]

    return max(_ONE_COLUMN + ",;\t|", key=agreement)
