"""Finds the rows that add up other rows, from their labels, their formulas and their numbers."""

import math
import re
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator
from functools import cached_property
from itertools import accumulate

from .table_shape import FILLERS, Finding, TableShape, number_in
from .words import COUNTED, TOTAL, plain

_CERTAIN, _DOUBTFUL = Finding("totals-rows"), Finding("totals-rows", is_certain=False)
_LONGEST_LABEL = 40
_FEWEST_ADDENDS = 4  # With no other sign, a sum of fewer rows is too likely a coincidence.
_WITH_COUNT = re.compile(r"[:=] ?\d|^\d+ \D")  # as in "Total: 54 cards"


def is_total_label(cell: str, group_words: Collection[str] = ()) -> bool:
    """Returns whether a text means a total and nothing else, as "Total cards" and "Deck size" do."""
    words = {*plain(cell).split()} if len(cell) <= _LONGEST_LABEL else set()
    if words & TOTAL:
        return all(word in group_words for word in words - TOTAL - COUNTED)
    # One short word, such as Count or Deck, is as likely the name of a card.
    return bool(words) and words <= COUNTED and (len(words) > 1 or len(max(words)) > 8 or not cell.isascii())


class Totals:
    def __init__(self, table: TableShape, candidates: list[int], other_kinds: Collection[int]) -> None:
        self._table, self._candidates, self._other_kinds = table, candidates, {*other_kinds}
        self._labelled = {index for index in candidates if any(map(self._is_label, table.words(index)[:2]))}
        # A short row has no words but a label, and leaves a usual column empty.
        self._short = {index for index in candidates if len(table.words(index)) <= 1 and table.gaps(index)}
        summing = {index for index in candidates if table.lines[index] in table.formatting.summing_rows}
        self._summing = {index for index in summing if index in self._labelled or len(table.words(index)) <= 1}
        bare = {index for index in self._labelled if table.gaps(index) or self._has_only_labels(index)}
        self._not_added = self._other_kinds | self._summing | bare
        self._section_ends = sorted(self._not_added | self._short)
        self._sums: dict[int, tuple[list[float], list[int]]] = {}

    def findings(self) -> dict[int, Finding]:
        found = {index: finding for index in self._candidates if (finding := self._finding(index))}
        closing = [index for index, finding in found.items() if finding.is_certain and index > self._last_full_row]
        # More figures often follow the totals, such as the number of each type.
        below = [index for index in self._short if closing and index > closing[0] and index not in self._other_kinds]
        return dict.fromkeys(below, _DOUBTFUL) | found

    def _is_label(self, cell: str) -> bool:
        is_mentioned = len(cell) <= _LONGEST_LABEL and _mentions_total(cell)
        return is_total_label(cell, self._group_words if is_mentioned else ())

    def _has_only_labels(self, index: int) -> bool:
        return all(map(self._is_label, self._table.words(index)))

    @cached_property
    def _group_words(self) -> set[str]:
        """The words of the header, the headings and the types, which the label of a subtotal may repeat."""
        table = self._table
        types = (row[column] for column in table.worded if not table.is_distinct(column) for row in table.sample)
        texts = {*table.header, *map(table.label, self._other_kinds), *types}
        words = {word for text in texts if len(text.split()) <= 2 for word in plain(text).split()}
        return words | {f"{word}s" for word in words} | {word.removesuffix("s") for word in words}

    @cached_property
    def _last_full_row(self) -> int:
        ends = {*self._section_ends}
        return next((index for index in reversed(range(len(self._table.rows))) if index not in ends), -1)

    def _finding(self, index: int) -> Finding | None:
        table, has_label = self._table, index in self._labelled
        row, words, is_last = table.rows[index], table.words(index), index == len(table.rows) - 1
        if index in self._summing and (has_label or index in self._short or is_last):
            return _CERTAIN
        if not (has_label or index in self._short or (is_last and len(words) == 1)):
            return None
        numbers = {each: number for each in table.content(index) if (number := _amount(row[each])) is not None}
        if not numbers:
            return _CERTAIN if has_label and index in self._short and _WITH_COUNT.search(words[0]) else None
        addends = [max(self._addends(index, column, number), default=0) for column, number in numbers.items()]
        if has_label:
            is_bare, has_gaps = self._has_only_labels(index), table.gaps(index) > 0
            if any(addends) and (is_bare or has_gaps):
                return _CERTAIN
            return _DOUBTFUL if all(addends) or (is_bare and (has_gaps or is_last or index == 0)) else None
        if not words:
            is_unnamed_sum = table.name_column is not None and row[0] in FILLERS and max(addends) > 1
            return _CERTAIN if is_unnamed_sum else None
        if _mentions_total(words[0]):
            return _DOUBTFUL if (max if index in self._short else min)(addends) > 1 else None
        if index not in self._short:
            return _DOUBTFUL if min(addends) >= _FEWEST_ADDENDS else None
        stands_apart = index == 0 or index > self._last_full_row or table.gaps(index) > 1
        return _DOUBTFUL if stands_apart and (min(addends) > 1 or max(addends) >= _FEWEST_ADDENDS) else None

    def _addends(self, index: int, column: int, number: float) -> Iterator[int]:
        """Yields the size of each group of rows that a number sums up: the table, or the section above or below."""
        if column >= len(self._table.header):
            return
        (sums, counts), ends, size = self._running_sums(column), self._section_ends, len(self._table.rows)
        before, after = bisect_left(ends, index), bisect_right(ends, index)
        groups = [(0, size)]
        if index in self._labelled or self._table.gaps(index) > 1:
            groups += [(ends[before - 1] + 1 if before else 0, index), (index + 1, [*ends[after : after + 1], size][0])]
        if index in self._labelled:  # The section may have cards that leave cells empty.
            previous = bisect_left(self._sorted_not_added, index)
            groups.append((self._sorted_not_added[previous - 1] + 1 if previous else 0, index))
        for start, end in groups:
            own = start <= index < end and index not in self._not_added
            total, count = sums[end] - sums[start] - own * number, counts[end] - counts[start] - own
            if index not in self._labelled:
                yield count if math.isclose(total, number) else 0
                continue
            # Under a label, the number may also count the rows, count an empty cell as one, or be an average.
            rows = (
                end
                - start
                - own
                - (bisect_left(self._sorted_not_added, end) - bisect_left(self._sorted_not_added, start))
            )
            is_average = count > 1 and abs(total / count - number) <= 0.05 and index in self._not_added
            if is_average or any(math.isclose(each, number) for each in (total, rows, total + rows - count)):
                yield rows

    @cached_property
    def _sorted_not_added(self) -> list[int]:
        return sorted(self._not_added)

    def _running_sums(self, column: int) -> tuple[list[float], list[int]]:
        """Returns the sum and the count of a column's numbers before each index."""
        if column not in self._sums:
            cells = [row[column] for row in self._table.rows]
            amounts = {cell: _amount(cell) for cell in {*cells}}
            numbers = [None if index in self._not_added else amounts[cell] for index, cell in enumerate(cells)]
            self._sums[column] = (
                [0, *accumulate(number or 0 for number in numbers)],
                [0, *accumulate(int(number is not None) for number in numbers)],
            )
        return self._sums[column]


def _mentions_total(cell: str) -> bool:
    return not TOTAL.isdisjoint(plain(cell).split())


def _amount(cell: str) -> float | None:
    """Returns the number in a cell, which may be a quantity such as x3."""
    return number_in(cell.strip("x×") if "x" in cell or "×" in cell else cell)
