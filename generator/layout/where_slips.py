"""Finds the rows that a part's filter drops only because of a slip in a cell, such as "spel" for "spell"."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

from ..core.problems import Problem, listed
from ..kit.misspellings import is_misspelling
from ..kit.schema import KitFile, Part
from ..kit.values import Record, fold, unaccented

_QUOTED = re.compile(r"""'([^']*)'|"([^"]*)\"""")
_MOST_COMPARISONS = 20_000


def where_slips(spec: KitFile, part: Part, printed: Sequence[Any], dropped: Sequence[Any]) -> Iterator[Problem]:
    """`printed` and `dropped` are the rows of the table that the part's `each` and `where` select, and the others."""
    rows = [row for row in dropped if isinstance(row, Record)]
    others = [*chain.from_iterable(spec.parts.values())]
    for column, wanted in _wanted(part, rows[0] if rows else {}).items():
        claimed = {fold(value) for other in others for value in _wanted(other, rows[0] if rows else {}).get(column, ())}
        cells = {str(row.find(column, "")) for row in rows}
        if isinstance(part.where, str):
            # An expression compares exactly, so a cell may miss its value by letter case alone.
            present = {str(row.find(column, "")) for row in printed if isinstance(row, Record)}
            wanted = [value for value in wanted if value in present]
            unclaimed = {cell for cell in cells - present if fold(cell) not in claimed - {*map(fold, wanted)}}
        else:
            unclaimed = {cell for cell in cells if fold(cell) not in claimed}
        unclaimed = {cell for cell in unclaimed if fold(cell) not in map(fold, part.skip)}
        if len(unclaimed) * len(wanted) > _MOST_COMPARISONS:
            continue
        meant = {cell: value for cell in unclaimed for value in wanted if is_misspelling(cell, value)}
        # If the parts share out every row that has a value, then an empty cell is a slip too.
        is_shared_out = len(claimed) > 1 and unclaimed - meant.keys() == {""} and _has_no_expressions(part, others)
        for row in rows:
            cell = str(row.find(column, ""))
            hint = f'To leave such rows out, add skip: ["{cell}"] to the part in kit.yaml.'
            if cell in meant:
                cause = f'The {column} "{cell}" is not "{meant[cell]}", so this row would not be printed.'
                yield row.at(column).problem("unprinted-row", cause, f'Write "{meant[cell]}". {hint}', cell)
            elif cell == "" and is_shared_out:
                cause = f"This row has no {column}, so no part would print it."
                yield row.at(column).problem("unprinted-row", cause, f"Write {listed(sorted(claimed), 'or')}. {hint}")


def _wanted(part: Part, columns: dict[str, Any]) -> dict[str, list[str]]:
    """Returns the values that a part asks for in each column. For an expression, these are its quoted texts."""
    if not isinstance(part.where, str):
        return {fold(column): values for column, values in part.where.items()}
    expression = f"{part.each} {part.where}"
    names = f"_{unaccented(expression)}_"
    texts = [single or double for single, double in _QUOTED.findall(expression)]
    return {fold(column): texts for column in columns if f"_{unaccented(column)}_" in names}


def _has_no_expressions(part: Part, parts: Sequence[Part]) -> bool:
    """Returns whether no part of this table has an expression, which may select the empty cells."""
    filters = [each.where for each in parts if part.each in each.each and (each.where or each.each != part.each)]
    return all(isinstance(each, dict) for each in filters)
