"""Lists the rules about groups that might be rivals. Bit masks cannot evaluate these, so the judge has to."""

from collections.abc import Iterator
from itertools import combinations, product

import numpy as np

from ..drawing_json import MOST_FIGURES
from ..language.expressions import Arranged, Expression, NounPhrase, Parted, Quantified, RelatedToTwo, Turning
from ..vocabulary import arrangements
from ..vocabulary.words import PARTS, RELATIONS_TO_TWO, searched
from .phrases import EVERY, SOME, THE, Phrases, amounts
from .truth_table import Truths

_MOST_COUNTED = 5  # the limit on the number of figures in a line, and of groups
_MOST_PARTS = 4


class Arrangements:
    def __init__(self, phrases: Phrases, labels: Truths, most_figures: int) -> None:
        self._phrases, self._labels = phrases, labels
        self._few = amounts(min(most_figures, _MOST_COUNTED))

    def _with_enough(self, length: int, fewest: int, most: int = MOST_FIGURES) -> list[NounPhrase]:
        """Returns the noun phrases that match enough figures in every Original, or in every Fake."""
        kinds = self._phrases.kind(length)
        counts = np.bitwise_count(kinds.masks)
        return [*map(kinds.things, np.flatnonzero(self._covers_a_side((counts >= fewest) & (counts <= most))).tolist())]

    def _covers_a_side(self, truths: Truths) -> Truths:
        return np.asarray(truths[..., self._labels].all(axis=-1) | truths[..., ~self._labels].all(axis=-1))

    def _partings(self, length: int) -> Iterator[Expression]:
        """Yields the Parted rules whose kinds are each present throughout one side, and disjoint throughout one."""
        for own in range(1, (length + 1) // 2):
            a, b = self._phrases.kind(own), self._phrases.kind(length - 1 - own)
            a, b = (kinds.only(self._covers_a_side(kinds.masks != 0)) for kinds in (a, b))
            for i, j in np.argwhere(self._covers_a_side(a.masks[:, None] & b.masks == 0)).tolist():
                yield Parted(a.things(i), b.things(j))

    def of_length(self, length: int) -> Iterator[Expression]:
        if length == 2:
            yield from (Quantified(each, NounPhrase(part)) for part in searched(PARTS) for each in amounts(_MOST_PARTS))
        if length > 2:
            for word, arrangement in arrangements.ARRANGEMENTS.items():
                for things in self._with_enough(length - 2, arrangement.fewest):
                    yield Arranged(EVERY, things, word)
            lined = [EVERY, SOME, *(amount for amount in self._few if amount.number > 2 and amount.kind != "at most")]
            for things, amount in product(self._with_enough(length - 2, 3), lined):
                yield Arranged(amount, things, "in a line")
            yield from self._partings(length)
        if length > 3:
            # "Some" and "no", which come first, say nothing about groups.
            for things, amount in product(self._with_enough(length - 3, 2), self._few[2:]):
                yield Arranged(EVERY, things, "groups", amount)
        if length == 4:
            for a, b, c in combinations(self._with_enough(1, 1, 1), 3):
                yield from (Turning(way, (a, b, c)) for way in ("clockwise", "anticlockwise"))
        if length == 5:
            for word, things, others in product(RELATIONS_TO_TWO, self._with_enough(1, 1), self._with_enough(1, 2)):
                yield Quantified(SOME, things, RelatedToTwo(word, SOME, others, SOME, others))
            for word, arrangement in arrangements.AROUND.items():
                for things, other in product(self._with_enough(1, arrangement.fewest), self._with_enough(1, 1)):
                    yield from (Arranged(EVERY, things, word, amount, other) for amount in (SOME, THE, EVERY))
