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


class TotalsFinder:
    def __init__(self, table: TableShape, candidates: list[int], other_kinds: Collection[int]) -> None:
        self._table, self._candidates, self._other_kinds = table, candidates, {*other_kinds}
        self._labelled = {index for index in candidates if self._has_label(index)}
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

    def _has_label(self, index: int) -> bool:
        words = self._table.words(index)
        # A short word such as Deck or Count may name a card, but hardly one that has nothing else except a number.
        is_counted = len(words) == 1 and plain(words[0]) in COUNTED and self._table.gaps(index) > 1
        return (is_counted and len(self._table.content(index)) > 1) or any(map(self._is_label, words[:2]))

    def _is_label(self, cell: str) -> bool:
        is_mentioned = len(cell) <= _LONGEST_LABEL and _mentions_total(cell)
        return is_total_label(cell, self._group_words if is_mentioned else ())

    def _has_only_labels(self, index: int) -> bool:
        words = self._table.words(index)
        return len(words) == 1 or all(map(self._is_label, words))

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
            if not (has_label and index in self._short and _mentions_total(words[0])):
                return None
            return _CERTAIN if _WITH_COUNT.search(words[0]) else _DOUBTFUL
        addends = [max(self._addends(index, column, number), default=0) for column, number in numbers.items()]
        if has_label:
            return self._labelled_finding(index, addends)
        if not words:
            is_unnamed_sum = table.name_column is not None and row[0] in FILLERS and max(addends) > 1
            return _CERTAIN if is_unnamed_sum else None
        if _mentions_total(words[0]):
            return _DOUBTFUL if (max if index in self._short else min)(addends) > 1 else None
        if index not in self._short:
            return _DOUBTFUL if min(addends) >= _FEWEST_ADDENDS else None
        is_at_edge = index == 0 or index > self._last_full_row
        names_type = self._group_words.issuperset(plain(words[0]).split()) and table.gaps(index) > 1
        adds_up = min(addends) > 1 or max(addends) >= _FEWEST_ADDENDS
        return _DOUBTFUL if (is_at_edge and names_type) or (adds_up and (is_at_edge or table.gaps(index) > 1)) else None

    def _labelled_finding(self, index: int, addends: list[int]) -> Finding | None:
        """The fuller a row is, the more it has to add up, because a card may be called Sum or Total."""
        gaps, is_bare = self._table.gaps(index), self._has_only_labels(index)
        is_at_edge = index == 0 or index > self._last_full_row
        if (gaps > 1 and any(addends)) or (gaps and max(addends) > 1) or (is_bare and is_at_edge and min(addends) > 1):
            return _CERTAIN
        return _DOUBTFUL if min(addends) > 1 or (is_bare and (gaps or is_at_edge)) else None

    def _addends(self, index: int, column: int, number: float) -> Iterator[int]:
        """Yields the size of each group of rows that a number sums up: the table, or the section above or below."""
        table = self._table
        if column >= len(table.header):
            return
        sums, counts = self._running_sums(column)
        own = index not in self._not_added
        total, count, rows = sums[-1] - own * number, counts[-1] - own, len(table.rows) - len(self._not_added) - own
        results = [total, total + self._set_aside_sums[column]]
        if index in self._labelled and (table.gaps(index) or index == 0 or index > self._last_full_row):
            # Under a label, the number may also count the rows, count an empty cell as one, or be an average.
            results += [rows, total + rows - count]
            results += [round(total / count, digits) for digits in (1, 2, 9)] if count else []
        if any(math.isclose(each, number, rel_tol=1e-8) for each in results):
            yield rows if index in self._labelled else count
        if index in self._labelled or table.gaps(index) > 1:
            # Cards that leave cells empty may belong to the section or end it.
            for ends in (self._section_ends, self._sorted_not_added):
                before, after = bisect_left(ends, index), bisect_right(ends, index)
                above = ends[before - 1] + 1 if before else 0, index
                below = index + 1, ends[after] if after < len(ends) else len(table.rows)
                for start, end in (above, below):
                    if math.isclose(sums[end] - sums[start], number):
                        yield counts[end] - counts[start]

    @cached_property
    def _set_aside_sums(self) -> list[float]:
        columns = range(len(self._table.header))
        return [sum(_amount(row[column]) or 0 for row in self._table.set_aside) for column in columns]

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
