"""Finds the cell that a floating picture belongs to, from the sizes of a worksheet's rows and columns."""

from bisect import bisect_right
from collections.abc import Iterable

_MOST_STEPS = 100  # cells under one picture
_ROUNDING = 0.01  # points


class Axis:
    """The rows or the columns of a worksheet, numbered from 0. Lengths are in points."""

    def __init__(self, runs: Iterable[tuple[int, int, float]], default: float) -> None:
        """A run is a first index, a count, and the size of each of them. All others have the default size."""
        self._firsts, self._starts, self._sizes = [0], [0.0], [default]
        for first, count, size in sorted(runs):
            if first >= self._firsts[-1]:
                for index, each in ((first, size), (first + count, default)):
                    self._starts.append(self.start(index))
                    self._firsts.append(index)
                    self._sizes.append(each)

    def start(self, index: int) -> float:
        run = max(bisect_right(self._firsts, index) - 1, 0)
        return self._starts[run] + (index - self._firsts[run]) * self._sizes[run]

    def position(self, index: int, offset: float) -> float:
        """Returns the position at an offset into a cell. An offset that is larger than the cell ends at its edge."""
        return min(self.start(index) + offset, self.start(index + 1))

    def _index_at(self, position: float) -> int:
        run = bisect_right(self._starts, position := max(position, 0)) - 1
        return self._firsts[run] + int((position - self._starts[run]) / (self._sizes[run] or 1))

    def covered_most(self, start: float, end: float, anchor: int = 0) -> int:
        """Returns the index that a picture between two positions covers most.

        A picture that is over twice as large as any of its cells was pasted at the first, and belongs to that one.
        A picture whose `anchor` is hidden stays with it.
        """
        if anchor and self.start(anchor) == self.start(anchor + 1):
            return anchor
        overlaps: dict[int, float] = {}
        position = start
        for _ in range(_MOST_STEPS):
            index = self._index_at(position + _ROUNDING)
            edge = min(self.start(index + 1), end)
            overlaps[index], position = edge - position, edge
            if position >= end - _ROUNDING:
                break
        most = max(overlaps.values())
        enough = most / 2 if 2 * most < end - start - _ROUNDING else most - _ROUNDING
        return next((index for index, overlap in overlaps.items() if overlap >= enough), min(overlaps))
