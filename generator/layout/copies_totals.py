"""Warns if a table's own total of copies differs from the number that prints."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Iterator
from itertools import accumulate, islice

from ..core.problems import MOST_PROBLEMS, InvalidValue, Problem, listed
from ..kit.left_out import row_name
from ..kit.load import Kit
from ..kit.numerals import number_in
from ..kit.readers.row_kinds.table_shape import is_word
from ..kit.readers.row_kinds.totals import is_total_label
from ..kit.readers.row_kinds.words import AVERAGE, COUNTED, plain
from ..kit.readers.spreadsheet import Table
from ..kit.values import Record, quantity, row_label
from .piece_rows import PieceRows
from .pieces import LaidOutPart

_COPIES_FROM_CELL = re.compile(r"item\.(\w+)")
_SET_ASIDE = ("hidden-rows", "filtered-rows", "struck-out-rows", "skip")
_MOST_NAMED = 4


def differing_totals(kit: Kit, rows: PieceRows, parts: Iterable[LaidOutPart]) -> Iterator[Problem]:
    selected: dict[tuple[str, str], set[int]] = {}  # the indexes of the rows, by table and column of copies
    for each in parts:
        from_cell = _COPIES_FROM_CELL.fullmatch(each.part.copies)
        name, use = each.part.quantity or (from_cell and from_cell[1]), rows.use_of(each.name)
        if name and use and use.table and (totals := kit.sources[use.table].table.totals):
            selected.setdefault((use.table, totals[0].key(name) or name), set()).update(use.indexes.values())
    for (name, column), indexes in selected.items():
        yield from islice(_CopiesColumn(kit.sources[name].table, column, indexes).warnings(), MOST_PROBLEMS)


class _CopiesColumn:
    """A group is a range of indexes of the table's rows."""

    def __init__(self, table: Table, column: str, selected: Collection[int]) -> None:
        self._table, self._column, self._selected = table, column, selected
        cells = [row.find(column, "") for row in table.data]
        self._lines = [row.at().line or 0 for row in table.data]
        self._sums = [0, *accumulate(_copies_in(cell) or 0 for cell in cells)]
        self._empty = [index for index, cell in enumerate(cells) if cell == ""]
        after_totals = {0, len(cells), *map(self._position, (row.at().line for row in table.totals))}
        after_headings = {self._position(row.line) for row in table.left_out if row.reason == "heading-rows"}
        self._section_ends = sorted(after_totals), sorted(after_totals | after_headings)

    def warnings(self) -> Iterator[Problem]:
        totals = [(row, stated) for row in self._table.totals if (stated := self._stated(row)) is not None]
        is_whole_right = any(stated == self._sums[-1] for _, stated in totals)
        reported: set[int] = set()
        for row, stated in sorted(totals, key=lambda each: -each[1]):
            groups = self._groups(row)
            if any(self._copies(group) == stated for group in groups):
                continue
            # A spreadsheet's sum counts an empty cell as 0.
            if matching := [each for each in groups if self._copies(each) - len(self._empty_in(each)) == stated]:
                empty = [index for index in self._empty_in(matching[0]) if index in self._selected]
                if not reported.issuperset(empty):
                    reported.update(empty)
                    yield self._empty_cells_warning(row, stated, matching[0], empty)
            # A total with another label, such as "Beasts total", may count rows from anywhere in the table.
            elif not is_whole_right and (not _label(row) or is_total_label(_label(row))):
                yield self._other_warning(row, stated, min(groups, key=lambda each: abs(self._copies(each) - stated)))

    def _stated(self, row: Record) -> int | None:
        """Returns the number of copies that a row of totals gives, under that column or as in "Total: 54 cards"."""
        words = {*plain(_label(row)).split()}
        if words & AVERAGE:
            return None
        if (cell := row.find(self._column, "")) != "" and (copies := _copies_in(cell)) is not None:
            return copies
        numbers = [number for cell in row.values() for number in re.findall(r"\d+(?:[.,]\d+)*", str(cell))]
        if words & COUNTED and is_total_label(_label(row)) and len(numbers) == 1:
            number = number_in(numbers[0])
            return None if number == len(self._lines) else _copies_in(number)  # It may count the rows.
        return None

    def _position(self, line: int | None) -> int:
        return bisect_left(self._lines, line or 0)

    def _groups(self, row: Record) -> list[range]:
        """Returns the groups that a row may add up: the table, all rows above it, or the section above or below."""
        position = self._position(row.at().line)
        groups = [range(position)]
        for ends in self._section_ends:
            index = bisect_right(ends, position)
            groups += [range(ends[max(index - 2, 0)], position), range(position, ends[min(index, len(ends) - 1)])]
        return [range(len(self._lines)), *filter(None, groups)]

    def _copies(self, group: range) -> int:
        return self._sums[group.stop] - self._sums[group.start]

    def _empty_in(self, group: range) -> list[int]:
        return self._empty[bisect_left(self._empty, group.start) : bisect_left(self._empty, group.stop)]

    def _empty_cells_warning(self, total: Record, stated: int, group: range, empty: list[int]) -> Problem:
        rows: list[Record] = [self._table.data[index] for index in empty]
        names = listed((row_name(row_label(row), row.at().line) for row in rows), most=_MOST_NAMED)
        cause = (
            f'"{self._column}" is empty for {names}, and an empty cell prints one copy. That makes '
            f"{self._copies(group):,}, but {row_name(_label(total), total.at().line)} says {stated:,}."
        )
        hint = "Type 0 to leave a row out. To print it, type its number of copies and update the total."
        return rows[0].at(self._column).warning("total-differs", cause, hint, stated)

    def _other_warning(self, total: Record, stated: int, group: range) -> Problem:
        cause = f'This total is {stated:,}, but "{self._column}" adds up to {self._copies(group):,}.'
        hint = "Correct the copies or the total. A formula may miss a row, or a number that is stored as text."
        gone = [row_name(row.label, row.line) for row in self._table.left_out if row.reason in _SET_ASIDE]
        if gone and stated > self._copies(group):
            cause += f" It may count rows that are left out: {listed(gone, most=_MOST_NAMED)}."
            hint = "If they are not to be printed, give them 0 copies and update the total."
        return total.at().warning("total-differs", cause, hint, stated)


def _copies_in(cell: object) -> int | None:
    try:
        return quantity(cell)
    except InvalidValue:
        return None


def _label(row: Record) -> str:
    return next(filter(is_word, map(str, row.values())), "")
