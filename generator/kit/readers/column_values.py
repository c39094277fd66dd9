"""Interprets the numbers and dates whose meaning depends on the rest of their column."""

from ...core.problems import MOST_PROBLEMS, Place, Problem
from ..numerals import DIGITS_AND_MARK
from .date_cells import DateCell, converted_dates
from .number_marks import settle_column


def interpret_columns(
    header: list[str], body: list[tuple[int, list[str]]], file: str, language: str, file_decimal: str
) -> list[Problem]:
    """Gives a value to each cell such as 1.200, and returns a problem for each value that has become a date."""
    problems: list[Problem] = []
    columns = zip(*[row for _, row in body], strict=False)
    for index, (name, texts) in enumerate(zip(header, columns, strict=False)):
        if DIGITS_AND_MARK.search("\n" + "\n".join(texts)) or DateCell in set(map(type, texts)):
            cells = [(Place(file, line), row[index]) for line, row in body]
            problems += converted_dates(name, cells)
            for (_, row), text in zip(body, settle_column(cells, language, file_decimal), strict=True):
                row[index] = text
    return problems[:MOST_PROBLEMS]
