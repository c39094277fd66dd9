"""Among long rules some always fit by accident, and refuting one lets in another.

So this finds all that fit eleven of the drawings, and looks for a twelfth that refutes them at once.
"""

from collections import Counter, deque
from itertools import islice

import numpy as np

from ..fairness import Batch, Fairness, Rival
from .choice import Choice
from .search import Composer

_MOST_EXCHANGES = 66  # of the cheapest kind. One with many rivals or figures counts for more
_MOST_RIVALS = 900


class Exchanges:
    def __init__(self, composer: Composer, choice: Choice, fairness: Fairness) -> None:
        self._composer, self._choice, self._fairness = composer, choice, fairness
        self._pools: dict[bool, tuple[list[int], Batch]] = {}
        self._stood: Counter[Rival] = Counter()
        self._left: float = _MOST_EXCHANGES

    @property
    def begun(self) -> bool:
        return self._left < _MOST_EXCHANGES

    def _pool(self, side: bool) -> tuple[list[int], Batch]:
        candidates = self._choice.candidates
        if side not in self._pools:
            known = set(candidates)
            fresh = (
                sample for batch in self._fairness.batches() for sample in batch.samples if sample.original == side
            )
            for sample in islice((sample for sample in fresh if sample not in known), 110):
                self._choice.offer(sample)
            self._pools[side] = self._batch(side)
        return self._pools[side]

    def _stock_up(self, rivals: list[Rival]) -> None:
        """A rival that is nearly the rule has few refuters, and the pools may hold none."""
        for rival in rivals:
            if sum(self._pool(side)[1].misses(rival).sum() for side in (True, False)) < 2:
                for sample in islice(self._fairness.refuting(rival), 4):
                    if sample not in self._choice.candidates:
                        self._choice.offer(sample)
        for side, (places, _) in list(self._pools.items()):
            if len(places) < sum(sample.original == side for sample in self._choice.candidates):
                self._pools[side] = self._batch(side)

    def _batch(self, side: bool) -> tuple[list[int], Batch]:
        places = [index for index, sample in enumerate(self._choice.candidates) if sample.original == side]
        return places, Batch([self._choice.candidates[index] for index in places])

    def run(self) -> bool:
        """Whether it reached twelve that seem to leave no rival."""
        choice, tried = self._choice, deque[int](maxlen=7)
        while self._left > 0 and (olds := [index for index in choice.spare() if index not in tried]):
            eleven = [choice.candidates[index] for index in choice.chosen if index != olds[0]]
            rivals = self._fairness.search(eleven, _MOST_RIVALS, exhaustive=True).rivals
            place = choice.chosen.index(olds[0])
            self._left -= max(sum(len(each.drawing.figures) for each in eleven) / 30, 1) + len(rivals) / 700
            old = choice.candidates[olds[0]]
            # A small change to the drawing keeps most of what it refuted, and may refute the rest as well.
            for sample in islice(self._composer.variations(old, 50), 14):
                choice.offer(sample)
            self._stock_up(rivals[:: len(rivals) // 12 + 1])
            places, batch = self._pool(old.original)
            fits = [~batch.misses(rival) for rival in rivals]
            # A rival weighs more each time that it is left standing, so a stubborn one is dealt with in the end.
            weighed = (fit * 2 ** min(self._stood[rival], 9) for rival, fit in zip(rivals, fits, strict=True))
            standing = sum(weighed, np.zeros(len(places), int))
            if not choice.exchange(olds[0], dict(zip(places, standing.tolist(), strict=True))):
                return True
            new = places.index(choice.chosen[place])
            self._stood.update(rival for rival, fit in zip(rivals, fits, strict=True) if fit[new])
            tried.append(choice.chosen[place])
        return False
