"""Converts the cells of a CSV file or a worksheet to Rows of Records."""

import math
import re
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from ...core.problems import Place, Problem, raise_if_any
from ..code_pages import WESTERN
from ..numerals import NUMERAL, Numeral
from ..values import Record, Rows, fold, scalar

MOST_CELLS = 1_000_000
MOST_ROWS = 200_000

_NO_LINES: dict[str, int] = {}
_WITH_COMMA = re.compile(r"[-+−]?[0-9]{1,15},[0-9]{1,15} ?%?")
_GROUPED = re.compile(r"[-+−]?[1-9][0-9]{0,2},[0-9]{3}")
_TOTAL = re.compile(r"(?:grand )?(?:tota+l|sum|somm|gesamt|razem|итого|合計)", re.IGNORECASE)


@dataclass(frozen=True)
class ReadContext:
    """The settings for reading a kit's data files, and the warnings that reading them has produced."""

    encoding: str = WESTERN
    decimal: str = "."  # the decimal mark of the kit's language
    warnings: list[Problem] = field(default_factory=list)


class Cells(NamedTuple):
    """The text of one sheet. `rows` has each row that is not empty, with its number."""

    rows: list[tuple[int, list[str]]]
    decimal_commas: bool = False  # whether the program that saved them may have written 1.5 as 1,5
    pictures: tuple[tuple[int, int, str], ...] = ()  # the row, the column and the name of each pasted picture
    sheets: tuple[str, ...] = ()  # the worksheet that was read, then the others
    file: str = ""  # a workbook's name in problems, with the worksheet if it has several


def table(cells: Cells, file: str, context: ReadContext) -> Rows:
    if not cells.rows:
        raise Place(file, 1).error(
            "empty-data", "This file is empty.", "Put the column names in the first row, and the data below.", file
        )
    start = _header_index(cells.rows)
    (header_line, header), body = cells.rows[start], cells.rows[start + 1 :]
    header = [" ".join(name.split()) for name in header]
    if len(header) * len(body) > MOST_CELLS or len(body) > MOST_ROWS:
        raise too_many_cells(Place(file, header_line))
    twice = [name for name, count in Counter(map(fold, filter(None, header))).items() if count > 1]
    problems = [
        Place(file, header_line).problem("duplicate-name", f'Two columns are called "{n}".', "Rename one.", n)
        for n in twice
    ]
    for _, row in body:
        row += [""] * (len(header) - len(row))
    _insert_pictures(cells.pictures, header, dict(body), file, context)
    if cells.decimal_commas and context.decimal == ".":
        _commas_to_points(body, len(header), file, context)
    rows = Rows(Place(file, header_line), [line for line, _ in body])
    for line, row in body:
        record = Record(Place(file, line), _NO_LINES)
        record.update(zip(header, map(scalar, row), strict=False))
        if "" in record or len(row) > len(header):
            record.pop("", None)
            problems += _unnamed_column_problems(row, header, record.at())
        rows.append(record)
    raise_if_any(problems)
    if _ends_in_totals([row for _, row in body]):
        hint = "If it is not a piece, move it to another worksheet."
        context.warnings.append(
            rows[-1]
            .at()
            .warning(
                "totals-row",
                "This row seems to hold totals, but is read as data.",
                hint,
                next(filter(None, body[-1][1])),
            )
        )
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
    return next((index for index, count in enumerate(filled) if count > max(1, usual / 2)), 0)


def _ends_in_totals(body: list[list[str]]) -> bool:
    """Returns whether the last row has the sum of a column, and either no words or a label such as "Total"."""
    if len(body) < 4:
        return False
    words = [cell for cell in body[-1] if any(map(str.isalpha, cell))]
    if not (_TOTAL.match(words[0]) if words else any(map(str.isalpha, "".join(body[0])))):
        return False
    columns = ([Numeral(cell).number if NUMERAL.fullmatch(cell) else 0 for cell in each] for each in zip(*body))  # noqa: B905
    return any(total and math.isclose(total, sum(above)) for *above, total in columns)


def _insert_pictures(
    pictures: tuple[tuple[int, int, str], ...],
    header: list[str],
    body: dict[int, list[str]],
    file: str,
    context: ReadContext,
) -> None:
    for line, column, name in pictures:
        if line in body and column < len(header) and header[column] and not body[line][column]:
            body[line][column] = name
        elif line in body:
            hint = "Move it over an empty cell of its row, in a column that has a name."
            context.warnings.append(
                Place(file, line).warning("picture-left-out", "A picture that is pasted here is left out.", hint, name)
            )


def _commas_to_points(body: list[tuple[int, list[str]]], columns: int, file: str, context: ReadContext) -> None:
    """Replaces decimal commas with points, in the columns that hold numbers."""
    for column in range(columns):
        commas = [(line, row) for line, row in body if "," in row[column]]
        if not commas or not all(_WITH_COMMA.fullmatch(row[column]) for _, row in commas):
            continue
        if any(" " in row[column] for _, row in body if not NUMERAL.match(row[column])):
            continue
        if all(_GROUPED.fullmatch(row[column]) for _, row in commas):
            line, row = commas[0]
            message = f'The comma in "{row[column]}" may mark thousands or decimals. It is printed as typed.'
            context.warnings.append(
                Place(file, line).warning("ambiguous-number", message, "For decimals, write a point.", row[column])
            )
            continue
        for _, row in commas:
            row[column] = row[column].replace(",", ".")


def _unnamed_column_problems(cells: list[str], header: list[str], place: Place) -> list[Problem]:
    hint = "Name that column in the header."
    if place.file.lower().endswith("sv"):
        hint += " If the text belongs to the cell before, put quotes around the whole cell."
    return [
        place.problem("unnamed-column", f'"{cell[:40]}" is in column {index + 1}, which has no name.', hint, cell)
        for index, cell in enumerate(cells)
        if cell and not (index < len(header) and header[index])
    ][:1]
