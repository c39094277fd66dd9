"""CSV and TSV files, as spreadsheets save them, to Rows of Records."""

import csv
import io
import re
from collections import Counter
from itertools import islice
from pathlib import Path

from ..problems import Place, Problem, refuse
from .files import read_text, shown
from .values import Record, Rows, fold, scalar

_SEPARATOR_LINE = re.compile(r'\A"?sep=.?"?$', re.MULTILINE)
_ONE_COLUMN = "\x1f"  # a separator that no text holds
_NO_LINES: dict[str, int] = {}


def read_csv(path: Path, legacy: str) -> Rows:
    file = shown(path)
    rows = _filled_rows(_SEPARATOR_LINE.sub("", read_text(path, legacy)), file)
    # A title above the header fills one cell; the header is the first row that fills more.
    start = next((index for index, (_, cells) in enumerate(rows) if sum(map(bool, cells)) > 1), 0)
    if not rows:
        raise Place(file, 1).error("This file is empty.", "Put the column names in the first row, and the data below.")
    header_line, header = rows[start]
    twice = [name for name, count in Counter(map(fold, filter(None, header))).items() if count > 1]
    problems = [Place(file, header_line).problem(f'Two columns are called "{n}".', "Rename one.") for n in twice]
    lines = [line for line, _ in rows[start + 1 :]]
    table = Rows(Place(file, header_line), lines)
    for line, cells in rows[start + 1 :]:
        record = Record(Place(file, line), _NO_LINES)
        cells += [""] * (len(header) - len(cells))
        record.update(zip(header, map(scalar, cells), strict=False))
        if "" in record or len(cells) > len(header):
            record.pop("", None)
            problems += _unnamed(cells, header, record.at())
        table.append(record)
    refuse(problems)
    return table


def _unnamed(cells: list[str], header: list[str], place: Place) -> list[Problem]:
    hint = "Name that column in the header. If the text belongs to the cell before, put quotes around the whole cell."
    return [
        place.problem(f'"{cell[:40]}" stands in column {index + 1}, which has no name.', hint)
        for index, cell in enumerate(cells)
        if cell and not (index < len(header) and header[index])
    ][:1]


def _filled_rows(text: str, file: str) -> list[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=_separator(text), skipinitialspace=True, strict=True)
    rows, line = [], 1
    try:
        for row in reader:
            if any(cells := [cell.strip() for cell in row]):
                rows.append((line, cells))
            line = reader.line_num + 1
    except csv.Error as error:
        hint = 'A cell that opens with a quote must end with one, and a quote inside it is doubled: "a ""b"" c".'
        raise Place(file, line).error(f"This row cannot be read: {error}.", hint) from None
    return rows


def _separator(text: str) -> str:
    """The separator that splits the most rows as it splits the header. Commas in prose and numbers do not."""

    def agreement(separator: str) -> tuple[int, int]:
        rows = islice(csv.reader(io.StringIO(text[:50_000]), delimiter=separator), 50)
        every = [len(row) for row in rows if row]
        widths = [width for width in every if width > 1]
        # An unsplit first row is a title only if most rows are split. Otherwise it heads the only column.
        if not widths or (every[0] == 1 and 2 * len(widths) <= len(every)):
            return 0, 0
        return widths.count(widths[0]), widths[0]

    return max(_ONE_COLUMN + ",;\t", key=agreement)
