"""Converts the cells of a CSV file or a worksheet to Rows of Records."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, NamedTuple

from ...core.problems import InvalidValue, Place, Problem
from ..code_pages import WESTERN
from ..formatted_text import STRUCK_OUT
from ..numerals import DIGITS_AND_MARK, NUMERAL
from ..values import Record, Rows, fold, scalar
from .formatting import Formatting, column_letters
from .pasted_pictures import PastedPicture, with_picture_column, with_pictures
from .row_choices import LeftOutRow, RowChoices
from .row_kinds.totals import is_total_label
from .row_selection import Body, RowSelection, joined_cells

MOST_CELLS = 1_000_000
MOST_ROWS = 200_000

_NO_LINES: dict[str, int] = {}


@dataclass(frozen=True)
class ReadContext:
    """The settings for reading a kit's data files, and the warnings that reading them has produced."""

    encoding: str = WESTERN
    language: str = "en"
    warnings: list[Problem] = field(default_factory=list)


class Cells(NamedTuple):
    """The text of one sheet. `rows` has each row that is not empty, with its number."""

    rows: list[tuple[int, list[str]]]
    decimal: str = ""  # the decimal mark that the kind of file suggests, if any
    pictures: tuple[PastedPicture, ...] = ()
    sheets: tuple[str, ...] = ()  # the worksheet that was read, then the other visible ones that are not empty
    file: str = ""  # a workbook's name in problems, with the worksheet if it has several
    formatting: Formatting | None = None
    problems: Sequence[Problem] = ()  # One in a row that is left out does not count.
    hidden_sheets: tuple[str, ...] = ()


class Table(NamedTuple):
    """The data of one file or worksheet, with the rows that were left out of it and the problems of its rows."""

    data: Any
    file: str
    left_out: Sequence[LeftOutRow] = ()
    problems: Sequence[Problem] = ()
    sheets: tuple[str, ...] = ()  # the worksheet that was read, then the other visible ones that are not empty
    hidden_sheets: tuple[str, ...] = ()
    hidden_columns: tuple[str, ...] = ()  # and those whose name is struck out
    size: int | None = None  # a sheet's number of values, for the limit. Every 50 characters count as one more.
    cells: Cells | None = None  # what a sheet was made from, for its editor
    totals: Sequence[Record] = ()  # the rows that were left out as totals, also above the header


def table(cells: Cells, file: str, context: ReadContext, choices: RowChoices) -> Table:
    if not cells.rows:
        raise Place(file, 1).error(
            "empty-data", "This file is empty.", "Put the column names in the first row, and the data below.", file
        )
    start = _header_index(cells.rows) if choices.header is None else _index_of(choices.header, cells.rows)
    (header_line, header), body = cells.rows[start], cells.rows[start + 1 :]
    header = [" ".join(name.split()) for name in header]
    if len(header) * len(body) > MOST_CELLS or len(body) > MOST_ROWS:
        raise too_many_cells(Place(file, header_line))
    twice = [name for name, count in Counter(map(fold, filter(None, header))).items() if count > 1]
    problems = [
        Place(file, header_line).problem("duplicate-name", f'Two columns are called "{n}".', "Rename one.", n)
        for n in twice
    ]
    header = with_picture_column(header, body, cells.pictures) if cells.pictures else header
    width = len(header)
    for row in [row for _, row in body if len(row) < width]:
        row += [""] * (width - len(row))
    body, misplaced = with_pictures(body, cells.pictures, header, header_line, file)
    formatting = cells.formatting or Formatting()
    selection = RowSelection(header, formatting, file, choices)
    body = selection.of(body, text := joined_cells(body))
    dates: list[Problem] = []
    if cells.sheets or DIGITS_AND_MARK.search(text):
        from .column_values import interpret_columns

        dates = interpret_columns(header, body, file, context.language, cells.decimal)
    rows = _records(header, body, Place(file, header_line), selection.formatted, problems)
    titles = [LeftOutRow("title-rows", line, next(filter(None, row))) for line, row in cells.rows[:start]]
    gone = {each.line for each in (*titles, *selection.left_out) if each.reason != "struck-out-text"}
    # A row that has only errors has no text, so the selection has not seen it.
    if not choices.keeps("hidden-rows"):
        gone.update(line for line, kind in formatting.hidden_rows.items() if kind == "hidden-rows")
    problems += [each for each in (*cells.problems, *misplaced, *dates) if each.line not in gone]
    reported = {(each.code, each.line) for each in cells.problems}
    problems += [each for each in selection.problems if (each.code, each.line) not in reported]
    hidden = tuple(name for span in formatting.hidden_columns for name in header[span.start : span.stop])
    hidden += tuple(name for index, name in enumerate(header) if formatting.has_style(header_line, index, STRUCK_OUT))
    lengths = Counter(map(len, chain.from_iterable([row for _, row in body])))
    size = sum(count * (1 + length // 50) for length, count in lengths.items())
    summing = {each.line for each in selection.left_out if each.reason == "totals-rows"}
    summing.update(line for line, row in cells.rows[:start] if _holds_totals(row))
    totals = _records(header, [each for each in cells.rows if each[0] in summing], rows.at(), {}, []) if summing else ()
    left_out = [*titles, *selection.left_out]
    return Table(rows, file, left_out, problems, cells.sheets, cells.hidden_sheets, hidden, size, cells, totals)


def _records(
    header: list[str], body: Body, place: Place, formatted: Mapping[int, Mapping[int, str]], problems: list[Problem]
) -> Rows:
    rows, file = Rows(place, [line for line, _ in body]), place.file
    for line, row in body:
        record = Record(Place(file, line), _NO_LINES)
        record.update(zip(header, map(scalar, row)))  # noqa: B905 (a keyword argument makes zip much slower)
        if "" in record or len(row) > len(header):
            record.pop("", None)
            problems += _unnamed_column_problems(row, header, record.at())
        if line in formatted:
            texts = {header[column]: text for column, text in formatted[line].items() if column < len(header)}
            # A number or a word such as FALSE keeps its meaning, and so has no style.
            record.update({name: text for name, text in texts.items() if type(record.get(name)) is str})
        rows.append(record)
    return rows


def too_many_cells(place: Place) -> Exception:
    hint = "Copy the rows and columns that you need to a new file."
    return place.error(
        "over-limit", f"This sheet is over the limit of {MOST_CELLS:,} cells or {MOST_ROWS:,} rows.", hint, place.file
    )


def _header_index(rows: list[tuple[int, list[str]]]) -> int:
    """Finds the header. Rows above it are titles, which fill one cell or at most half as many as the median row."""
    filled = [sum(map(bool, cells)) for _, cells in rows[:40]]
    usual = sorted(filled)[len(filled) // 2]
    wide = (index for index, count in enumerate(filled) if count > max(1, usual / 2))
    return next((index for index in wide if not _holds_totals(rows[index][1])), 0)


def _holds_totals(row: list[str]) -> bool:
    """Returns whether a row above the header has a label such as "Total", and otherwise only numbers."""
    words = [cell for cell in row if cell and not NUMERAL.fullmatch(cell)]
    return len(words) == 1 and is_total_label(words[0]) and ("" in row or len(row) == 2)


def _index_of(line: int, rows: list[tuple[int, list[str]]]) -> int:
    if (index := next((index for index, (own, _) in enumerate(rows) if own == line), None)) is None:
        hint = "Give the number of the row that has the columns' names."
        raise InvalidValue("invalid-value", f"Row {line} is empty, so it cannot be the header.", hint, line)
    return index


def _unnamed_column_problems(cells: list[str], header: list[str], place: Place) -> list[Problem]:
    hint = "Name that column in the header."
    if place.file.lower().endswith("sv"):
        hint += " If the text belongs to the cell before, put quotes around the whole cell."
    return [
        place.problem(
            "unnamed-column", f'"{cell[:40]}" is in column {column_letters(index)}, which has no name.', hint, cell
        )
        for index, cell in enumerate(cells)
        if cell and not (index < len(header) and header[index])
    ][:1]
