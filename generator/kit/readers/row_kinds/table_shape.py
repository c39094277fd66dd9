"""Measures what is usual in a table, so that the rows that differ can be found."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from ...numerals import NUMERAL, AmbiguousNumeral, Numeral
from ...values import FALSE_SPELLINGS, TRUE_SPELLINGS, NumberCell
from ..formatting import Formatting
from ..row_choices import RowKind
from .words import ID_COLUMNS, NAME_COLUMNS, plain

SAMPLE = 60  # rows
USUALLY = 0.6
_FEWEST_TO_FILL_DOWN = 5  # rows
# What a checkbox or a formula shows in a row that nobody has filled in.
FILLERS = frozenset(("", "-", "–", "—", "☐", "□", "False", "false", *FALSE_SPELLINGS, *TRUE_SPELLINGS))
_LETTER = re.compile(r"[^\W\d_]")


class Finding(NamedTuple):
    kind: RowKind
    is_certain: bool = True


class TableShape:
    """Rows are given by their index in `rows`. Each is at least as long as the header."""

    def __init__(
        self,
        header: list[str],
        body: Sequence[tuple[int, list[str]]],
        formatting: Formatting,
        set_aside: Sequence[list[str]] = (),
    ) -> None:
        """`set_aside` are the hidden and struck-out rows, which a total may still include."""
        self.set_aside = set_aside
        self.header, self.formatting = header, formatting
        self.lines, self.rows = [line for line, _ in body], [row for _, row in body]
        self._spread = self.rows[:: len(body) // SAMPLE + 1]
        self.sample = [*filter(_is_substantial, self._spread)]
        if len(self.sample) < SAMPLE / 2:  # A few cards may stand above a thousand rows of checkboxes.
            self.sample = [*islice(filter(_is_substantial, self.rows), SAMPLE)] or self._spread
        # The columns that most rows fill, and among them those that hold words.
        self.usual = [each for each in range(len(header)) if self.share(each, FILLERS.__contains__) < 1 - USUALLY]
        self.worded = [each for each in self.usual if self.share(each, is_word) > USUALLY]
        candidates = [each for each in self.worded if not self.is_id(each)]
        named = (each for each in candidates if NAME_COLUMNS.intersection(plain(header[each]).split()[-1:]))
        self.name_column = next(named, next(filter(self.is_distinct, candidates), None))

    def share(self, column: int, test: Callable[[str], bool]) -> float:
        """Returns the share of a column's cells that pass a test."""
        return sum([test(row[column]) for row in self.sample]) / max(len(self.sample), 1)

    def is_distinct(self, column: int) -> bool:
        return len({row[column] for row in self.sample}) > USUALLY * len(self.sample)

    def is_id(self, column: int) -> bool:
        name = self.header[column]
        return name.endswith(("#", "№")) or bool(ID_COLUMNS.intersection(plain(name).split()[-1:]))

    @cached_property
    def _id_columns(self) -> set[int]:
        return {*filter(self.is_id, range(len(self.header)))}

    @cached_property
    def filled_down(self) -> dict[int, str]:
        """The columns that have one value in all rows but perhaps one, such as the name of the set, with that value."""
        if self.name_column is None or len(self._spread) < _FEWEST_TO_FILL_DOWN:
            return {}
        commonest = (Counter(cells).most_common(1)[0] for cells in zip(*self._spread, strict=False))
        return {
            column: cell
            for column, (cell, count) in enumerate(commonest)
            if cell and count >= len(self._spread) - 1 and column != self.name_column
        }

    def _is_filled_in_ahead(self, index: int, column: int) -> bool:
        """Returns whether a cell is an id or is filled down. A number beside a name may be a card's quantity."""
        cell = self.rows[index][column]
        if self.name_column is not None and column in self._id_columns and cell[-1:].isdigit():
            return True
        return self.filled_down.get(column) == cell and (is_word(cell) or not self.name(index))

    def name(self, index: int) -> str:
        return "" if self.name_column is None else self.rows[index][self.name_column]

    def label(self, index: int) -> str:
        """Returns the text by which messages and kit.yaml name a row."""
        return self.name(index) or next(
            (each for each in (*self.words(index), *self.rows[index]) if each not in FILLERS), ""
        )

    def words(self, index: int) -> list[str]:
        """Returns the cells of a row that have letters, except those that are filled in ahead."""
        row = enumerate(self.rows[index])
        return [cell for column, cell in row if is_word(cell) and not self._is_filled_in_ahead(index, column)]

    def content(self, index: int) -> list[int]:
        """Returns the columns in which someone has typed something. Ids and formulas are often filled in ahead."""
        row = self.rows[index]
        if self.name_column is None:
            return filled(row)
        return [each for each in filled(row) if not self._is_filled_in_ahead(index, each) and number_in(row[each]) != 0]

    def gaps(self, index: int) -> int:
        """Counts the usual columns that a row leaves empty."""
        return sum(self.rows[index][column] in FILLERS for column in self.usual)

    def is_after_empty_row(self, index: int) -> bool:
        """Returns whether an empty row sets this one apart, in a table that does not space out all its rows."""
        return index > 0 and self._follows_empty_row(index) and self._has_few_empty_rows

    def _follows_empty_row(self, index: int) -> bool:
        before = self.lines[index] - 1
        # In a CSV file, the line breaks in a cell count as lines.
        end_of_previous = self.lines[index - 1] + sum(cell.count("\n") for cell in self.rows[index - 1])
        was_set_aside = before in self.formatting.hidden_rows or before in self.formatting.styles
        return before > end_of_previous and not was_set_aside

    @cached_property
    def _has_few_empty_rows(self) -> bool:
        indexes = range(1, min(len(self.rows), SAMPLE))
        return sum(map(self._follows_empty_row, indexes)) <= max(1, len(indexes) / 2)


def _is_substantial(row: list[str]) -> bool:
    return len(filled(row)) > 1 and any(map(is_word, row))


def filled(row: list[str]) -> list[int]:
    return [column for column, cell in enumerate(row) if cell not in FILLERS]


def is_word(cell: str) -> bool:
    return cell not in FILLERS and _LETTER.search(cell) is not None


def number_in(cell: str) -> float | None:
    cell = cell.value if isinstance(cell, NumberCell) else cell
    if isinstance(cell, Numeral) and not isinstance(cell, AmbiguousNumeral):
        return cell.number
    return Numeral(cell).number if NUMERAL.fullmatch(cell) else None
