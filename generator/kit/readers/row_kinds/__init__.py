"""Tells the rows that describe a table, such as totals and section headings, from the rows that are its data.

A finding is certain only if independent signs agree. With fewer signs it is a doubt, which the kit has to settle.
"""

import re
from operator import itemgetter

from ...values import fold
from .table_shape import FILLERS, SAMPLE, USUALLY, Finding, TableShape, filled, number_in
from .totals import TotalsFinder
from .words import TOTAL, UNITS, plain

_IN_BRACKETS = re.compile(r"[(\[<（【][^()\[\]<>]+[)\]>）】]")
_UNIT_SIGNS = frozenset("$€£¥%#")
_SEARCHED_COLUMNS = 3
_MOSTLY_NAMED = 0.7


def findings(table: TableShape) -> dict[int, Finding]:
    """Returns what is found about each row that may not be data, by its index."""
    suspects, found = _suspects(table), dict[int, Finding]()
    for index in suspects:
        is_under_header = index == 0 or (index == 1 and 0 in found)
        if (
            finding := _repeated_header(table, index)
            or _blank(table, index)
            or (is_under_header and _units(table, index))
        ):
            found[index] = finding
    lone = [index for index in suspects if index not in found and len(table.content(index)) == 1 and table.words(index)]
    if lone:
        from .headings import LoneTexts

        found |= LoneTexts(table, lone, found).findings()
    rest = [index for index in suspects if index not in found or not found[index].is_certain]
    found |= TotalsFinder(table, rest, found).findings()
    if table.name_column is not None and table.share(table.name_column, bool) >= _MOSTLY_NAMED:
        nameless = [index for index in rest if index not in found and _is_nearly_empty(table, index)]
        found |= dict.fromkeys(nameless, Finding("note-rows", is_certain=False))
    return dict.fromkeys(_appendix(table, found), Finding("note-rows", is_certain=False)) | found


def _appendix(table: TableShape, found: dict[int, Finding]) -> range:
    """Returns the sparse rows that an empty row sets apart at the end, such as a legend or some statistics."""
    start = end = len(table.rows)
    for index in reversed(range(max(1, end - SAMPLE), end)):
        if table.gaps(index) < 2 and index not in found:
            break
        start = index if table.is_after_empty_row(index) else start
    return range(start, end)


def _suspects(table: TableShape) -> list[int]:
    """Returns the rows that are worth a closer look. In a large table, few are."""
    rows = table.rows
    if len(rows) <= SAMPLE:
        return [*range(len(rows))]
    suspects: set[int] = set()
    columns = [*dict.fromkeys(table.worded + table.usual)]
    varied = [each for each in columns if each not in table.filled_down]
    for column in {*columns[:_SEARCHED_COLUMNS], *varied[:_SEARCHED_COLUMNS]}:
        signs = FILLERS | {table.header[column]}
        if not signs.isdisjoint(map(itemgetter(column), rows)):
            suspects.update([index for index, row in enumerate(rows) if row[column] in signs])
    for column in table.worded if len(table.worded) == 1 else ():  # Here a subtotal leaves no cell empty.
        suspects.update([index for index, row in enumerate(rows) if TOTAL.intersection(row[column].lower().split())])
    if len(varied) > 2:  # Here a card often leaves one cell empty.
        suspects = {index for index in suspects if table.gaps(index) != 1 or _may_be_label(table.name(index))}
    return sorted(suspects | {0, 1, len(rows) - 1})


def _may_be_label(name: str) -> bool:
    return not name or not TOTAL.isdisjoint(plain(name).split())


def _repeated_header(table: TableShape, index: int) -> Finding | None:
    pairs = zip(table.rows[index], table.header, strict=False)
    is_same = len(table.header) > 1 and all(fold(cell) == fold(name) for cell, name in pairs)
    return Finding("repeated-headers") if is_same else None


def _blank(table: TableShape, index: int) -> Finding | None:
    """Finds a row that has only checkboxes, zeros, dashes or an id."""
    if not table.usual or table.content(index) or table.name(index):
        return None
    first = table.rows[index][0]
    # In the first column, a dash, a zero or the word FALSE may be all that a card shows.
    if first and 0 in table.usual and (table.name_column is None or not table.is_id(0)):
        return None
    # A column that is called Number may hold a card's value.
    may_be_value = plain(table.header[0]) in ("number", "numero")
    return Finding("blank-rows", is_certain=not (first and may_be_value))


def _units(table: TableShape, index: int) -> Finding | None:
    """Finds a row under the header that gives the columns' units, types or descriptions."""
    row, others = table.rows[index][: len(table.header)], table.rows[index + 1 : SAMPLE]
    if not others or not (columns := filled(row)) or any(number_in(row[each]) is not None for each in columns):
        return None
    below = {column: [each[column] for each in others if each[column]] for column in columns}
    numeric = [c for c in columns if sum(number_in(cell) is not None for cell in below[c]) > USUALLY * len(below[c])]
    in_brackets = [c for c in columns if _IN_BRACKETS.fullmatch(row[c]) and not any(map(_IN_BRACKETS.match, below[c]))]
    named = [each for each in columns if row[each] in _UNIT_SIGNS or _are_units(plain(row[each]).split())]
    units = {*in_brackets, *named}
    is_nameless = table.name_column is not None and not table.name(index)
    if units == {*columns} and (len(in_brackets) > 1 or (numeric and (is_nameless or len(units) > 1))):
        return Finding("unit-rows")
    # A card may have X or a dash for a number, but hardly a word for each of several numbers.
    described = [each for each in numeric if len(plain(row[each])) > 2]
    echoes = [each for each in columns if (name := plain(table.header[each])) and name in plain(row[each]).split()]
    is_doubtful = len(described) > 1 or (numeric and (is_nameless or len(units) > 1 or len(echoes) > 1))
    return Finding("unit-rows", is_certain=False) if is_doubtful else None


def _are_units(words: list[str]) -> bool:
    return bool(words) and UNITS.issuperset(words)


def _is_nearly_empty(table: TableShape, index: int) -> bool:
    """Returns whether a row has no name, and little else."""
    is_sparse = table.gaps(index) > 1 and len(table.content(index)) <= max(1, len(table.usual) // 2)
    return not table.name(index) and is_sparse
