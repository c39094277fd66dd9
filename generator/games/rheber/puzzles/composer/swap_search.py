"""A tabu search for twelve drawings that no rival fits, used when refuting one rival keeps admitting another.

Each swap finds all the rivals that fit eleven of the drawings, and looks for a twelfth that refutes them at once.
"""

from collections import Counter, deque
from collections.abc import Sequence
from itertools import compress, islice

import numpy as np
from numpy.typing import NDArray

from ..judge.figure import Sample
from ..rivals.fairness import Fairness, Rival, SampleBatch
from ..rivals.truth_table import Truths
from .search import Composer
from .selection import DrawingSelection

_MOST_SWAPS = 66  # a swap with many rivals or figures counts as more than one
_MOST_RIVALS = 900
_RIVALS_TO_REFUTE = 12  # refuters are sought for this many of the surviving rivals, evenly spaced
_FRESH_PER_POOL = 110
_BEST_FEW = 8
_TABU_TENURE = 7  # a new drawing stays for this many swaps
_USUAL_FIGURES, _USUAL_RIVALS = 30, 700  # a swap counts as one more for each such amount


class SwapSearch:
    def __init__(
        self, composer: Composer, selection: DrawingSelection, fairness: Fairness, replaced: Sequence[Sample]
    ) -> None:
        self._replaced = replaced
        self._composer, self._selection, self._fairness = composer, selection, fairness
        self._pools: dict[bool, tuple[list[int], SampleBatch]] = {}
        self._rivals: dict[frozenset[int], list[Rival]] = {}  # by the eleven drawings that they fit
        self._survivals: Counter[Rival] = Counter()
        self._left: float = _MOST_SWAPS

    @property
    def begun(self) -> bool:
        return self._left < _MOST_SWAPS

    def _pool(self, side: bool) -> tuple[list[int], SampleBatch]:
        """Returns the candidates on one side, with their indices in the selection."""
        candidates = self._selection.candidates
        if side not in self._pools:
            known = set(candidates)
            fresh = (
                sample for batch in self._fairness.batches() for sample in batch.samples if sample.original == side
            )
            for sample in islice((sample for sample in fresh if sample not in known), _FRESH_PER_POOL):
                self._selection.offer(sample)
            self._pools[side] = self._batch(side)
        return self._pools[side]

    def _add_refuters(self, rivals: Sequence[Rival]) -> None:
        """Adds refuters to the candidates. A rival that is nearly the rule has few, and the pools may hold none."""
        for rival in rivals[:: len(rivals) // _RIVALS_TO_REFUTE + 1]:
            if sum(self._pool(side)[1].misses(rival).sum() for side in (True, False)) < 2:
                for sample in islice(self._fairness.refuting(rival), 4):
                    if sample not in self._selection.candidates:
                        self._selection.offer(sample)
        for side, (places, _) in list(self._pools.items()):
            if len(places) < sum(sample.original == side for sample in self._selection.candidates):
                self._pools[side] = self._batch(side)

    def _batch(self, side: bool) -> tuple[list[int], SampleBatch]:
        places = [index for index, sample in enumerate(self._selection.candidates) if sample.original == side]
        return places, SampleBatch([self._selection.candidates[index] for index in places])

    def _survivors(self, rivals: Sequence[Rival], side: bool) -> tuple[Truths, NDArray[np.int64]]:
        """Returns which rivals each candidate on a side fails to refute, and their total weight for each candidate."""
        places, batch = self._pool(side)
        fits = ~np.array([batch.misses(rival) for rival in rivals], bool).reshape(-1, len(places))
        # A rival's weight doubles each time that it survives, so a persistent one is refuted in the end.
        return fits, np.array([2 ** min(self._survivals[rival], 9) for rival in rivals], int) @ fits

    def _to_replace(self, spare: list[int], rivals: Sequence[Rival]) -> int:
        """Returns a spare drawing on the side whose candidates refute the most rivals."""
        self._add_refuters(rivals)
        least = {side: np.sort(self._survivors(rivals, side)[1])[:_BEST_FEW].sum() for side in (True, False)}
        return min(spare, key=lambda index: least[self._selection.candidates[index].original])

    def run(self, surviving: Sequence[Rival]) -> bool:
        """Swaps drawings, and returns whether it reached twelve that appear to have no rival."""
        selection = self._selection
        recent = deque[int](maxlen=min(_TABU_TENURE, len(selection.spare()) * 2 // 3))
        while self._left > 0 and (spare := [index for index in selection.spare() if index not in recent]):
            place = selection.chosen.index(old := self._to_replace(spare, surviving))
            eleven = [selection.candidates[index] for index in selection.chosen if index != old]
            key = frozenset(selection.chosen) - {old}
            known = self._rivals.get(key) or self._fairness.search(eleven, _MOST_RIVALS, exhaustive=True).rivals
            rivals = self._rivals[key] = [*dict.fromkeys([*known, *surviving])]
            figures = sum(len(each.drawing.figures) for each in eleven)
            self._left -= max(figures / _USUAL_FIGURES, 1) + len(rivals) / _USUAL_RIVALS
            # A small change to the drawing keeps most of what it refuted, and may refute the rest as well.
            # The one drawing that an author replaces may have refuted them all.
            for start in (selection.candidates[old], *self._replaced):
                for sample in islice(self._composer.variations(start, 50), 14):
                    selection.offer(sample)
            self._add_refuters(rivals)
            side = selection.candidates[old].original
            places, (fits, weights) = self._pool(side)[0], self._survivors(rivals, side)
            if not selection.exchange(old, dict(zip(places, weights.tolist(), strict=True))):
                return True
            surviving = [*compress(rivals, fits[:, places.index(selection.chosen[place])])]
            self._survivals.update(surviving)
            recent.append(selection.chosen[place])
        return False
