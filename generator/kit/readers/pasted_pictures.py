"""Makes each picture that is pasted in a worksheet the value of its cell."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ...core.problems import MOST_PROBLEMS, Place, Problem
from ..values import fold
from .formatting import column_letters

_PICTURE_COLUMN = "picture"


class PastedPicture(NamedTuple):
    line: int
    column: int
    name: str  # as `split_pasted_name` reads it, or "" if the workbook only links to the picture


def with_picture_column(
    header: list[str], body: list[tuple[int, list[str]]], pictures: Sequence[PastedPicture]
) -> list[str]:
    """Gives a name to a column that has none, if it holds no text and most rows have their only pictures in it."""
    lines = {line for line, _ in body}
    pasted = {(line, column) for line, column, _ in pictures if line in lines}
    if len(columns := {column for _, column in pasted}) != 1 or 2 * len(pasted) <= len(lines):
        return header
    (column,) = columns
    has_text = any("".join(row[column : column + 1]) for row in (header, *(row for _, row in body)))
    if has_text or _PICTURE_COLUMN in map(fold, header):
        return header
    padded = header + [""] * (column + 1 - len(header))
    return [_PICTURE_COLUMN if index == column else name for index, name in enumerate(padded)]


def with_pictures(
    body: list[tuple[int, list[str]]], pictures: Sequence[PastedPicture], header: list[str], header_line: int, file: str
) -> tuple[list[tuple[int, list[str]]], list[Problem]]:
    """Returns the rows with the pictures in their cells, and a problem for each that has no cell of its own.

    A picture above the rows, such as a logo, belongs to no piece.
    """
    if not pictures:
        return body, []
    rows, problems = dict(body), list[Problem]()
    filled = Counter((line, column) for line, column, _ in set(pictures))
    art_columns = {column for line, column, _ in pictures if line > header_line}
    for line, column, name in dict.fromkeys(pictures):
        if line < header_line or (line == header_line and column not in art_columns):
            continue
        row = rows.setdefault(line, [])
        row += [""] * (len(header) - len(row))
        title = header[column] if column < len(header) else ""
        move = "Move it over an empty cell of its row, or delete it."
        if line == header_line:
            cause, hint = "A picture lies mostly over the name of its column.", move
        elif not title:
            cause = f"A picture lies over column {column_letters(column)}, which has no name."
            hint = "Name that column in the header, or delete the picture."
        elif not name:
            cause = f"The picture in the column {title} is a link, and is not stored in the workbook."
            hint = "Insert it again without a link, or write its file's name in the cell."
        elif filled[line, column] > 1:
            cause = f"{filled[line, column]} pictures lie mostly over this row's {title}."
            hint = "Move each over a cell of its own, or delete those that are hidden behind another."
        elif row[column]:
            cause, hint = f'A picture lies mostly over this row\'s {title}, which holds "{row[column][:40]}".', move
        else:
            row[column] = name
            continue
        problems.append(Place(file, line).problem("picture-left-out", cause, hint, name))
    return sorted(each for each in rows.items() if any(each[1])), problems[:MOST_PROBLEMS]
