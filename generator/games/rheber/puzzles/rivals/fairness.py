"""Decides whether twelve drawings are fair to a rule. It finds the rules that fit them, and discards paraphrases."""

import zlib
from collections.abc import Iterator, Sequence
from itertools import accumulate, count, islice
from typing import NamedTuple

import numpy as np

from ..judge.figure import Sample
from ..language.expressions import Expression, length, words_in
from ..language.wording import say
from ..truth import as_bool
from ..vocabulary.words import WORDS
from .search import LONGEST_IN_PAIR, LONGEST_STATEMENT, RivalSearch
from .thresholds import MEASURES, Threshold, threshold
from .truth_table import Truths, TruthTable, evaluate_cached

FRESH = 500  # the number of drawings on which a paraphrase must agree with the rule
_BATCH = 72  # the size of the first batch of them. Each later batch is twice as large
_MANY_MISSES = 12

Rival = Expression | Threshold


def in_words(rival: Rival) -> str:
    return str(rival) if isinstance(rival, Threshold) else say(rival)


def refutes(sample: Sample, rival: Rival) -> bool:
    """Returns whether a rival definitely gives a sample the wrong label."""
    if isinstance(rival, Threshold):
        return rival.holds(sample.drawing) != sample.original
    return as_bool(evaluate_cached(rival, sample.drawing)) == (not sample.original)


class RivalReport(NamedTuple):
    rivals: list[Rival]
    bound: int  # every rule up to this length has been tried, within the limits of the search
    paraphrases: tuple[str, ...]  # the hashes of the rules that fit, but say the same as the rule

    @property
    def claim(self) -> str:
        if self.rivals:
            return ""
        statements, pair = min(self.bound, LONGEST_STATEMENT), min(self.bound, 2 * LONGEST_IN_PAIR)
        pairs = f", no and/or pair of {pair} (at most {LONGEST_IN_PAIR} each)" if pair >= 4 else ""
        thresholds = "no threshold on ink, count, size or position"
        return f"No statement of length {statements} or less{pairs} and {thresholds} is a rival."


def _name(rival: Rival) -> str:
    """Returns a short hash to store, because a rule can have thousands of paraphrases within its world."""
    return f"{zlib.crc32((rival.measure if isinstance(rival, Threshold) else say(rival)).encode()):08x}"


class SampleBatch:
    def __init__(self, samples: Sequence[Sample]) -> None:
        self.samples = samples
        self._table = TruthTable([sample.drawing for sample in samples])
        self._labels = np.array([sample.original for sample in samples])

    def misses(self, rival: Rival) -> Truths:
        """Returns which samples a rival labels wrongly. An ambiguous case counts as the nearer verdict."""
        if isinstance(rival, Threshold):
            return np.array([refutes(sample, rival) for sample in self.samples])
        return np.asarray(self._table.truths(rival) != self._labels)


class Fairness:
    def __init__(self, rule: Expression, fresh: Iterator[Sample], paraphrases: Sequence[str] = ()) -> None:
        """Takes samples from `fresh` only as they are needed to tell a rival from a paraphrase."""
        self._rule, self._source = rule, fresh
        self._batches: list[SampleBatch] = []
        self._refuted: set[Rival] = set()
        self._stored = dict.fromkeys(paraphrases)
        self._agreeing: dict[Rival, str] = {}  # the paraphrases found so far, with their hashes

    @property
    def _paraphrases(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*self._stored, *self._agreeing.values()]))

    def batches(self) -> Iterator[SampleBatch]:
        for index in count():
            if index == len(self._batches):
                if not (samples := list(islice(self._source, _BATCH * 2**index))):
                    return
                self._batches.append(SampleBatch(samples))
            yield self._batches[index]

    def all_fresh(self) -> list[Sample]:
        return [sample for batch in self.batches() for sample in batch.samples]

    def refuting(self, rival: Rival) -> Iterator[Sample]:
        for batch in self.batches():
            suspects = (batch.samples[index] for index in np.flatnonzero(batch.misses(rival)).tolist())
            yield from (sample for sample in suspects if refutes(sample, rival))

    def simplest_refuting(self, rival: Rival, among: int) -> list[Sample]:
        """Returns the first `among` samples that refute a rival, sorted by their number of figures."""
        return sorted(islice(self.refuting(rival), among), key=lambda sample: len(sample.drawing.figures))

    def is_paraphrase(self, rival: Rival, shown: Sequence[Sample]) -> bool:
        if rival in self._refuted:
            return False
        if rival == self._rule or rival in self._agreeing or (self._stored and _name(rival) in self._stored):
            return True
        if isinstance(rival, Threshold):
            growing = accumulate((batch.samples for batch in self.batches()), lambda a, b: [*a, *b], initial=shown)
            agrees = all(threshold(rival.measure, samples) for samples in growing)
        else:
            # Most rivals fit by accident, and miss too many of the first batch for border cases to explain it.
            is_far_off = any(batch.misses(rival).sum() > _MANY_MISSES for batch in islice(self.batches(), 1))
            agrees = not is_far_off and next(self.refuting(rival), None) is None
        if agrees:
            self._agreeing[rival] = _name(rival)
        else:
            self._refuted.add(rival)
        return agrees

    def search(self, shown: Sequence[Sample], enough: int = 8, exhaustive: bool = False) -> RivalReport:
        """Returns the shortest rivals, or all of them if `exhaustive`. A shorter paraphrase lowers the bound."""
        thresholds = (threshold(measure, shown) for measure in MEASURES)
        rivals: list[Rival] = [each for each in thresholds if each and not self.is_paraphrase(each, shown)]
        search = RivalSearch([sample.drawing for sample in shown], [sample.original for sample in shown])
        bound = min(length(self._rule), 2 * LONGEST_IN_PAIR)
        for size in range(2, bound + 1):
            wordings: set[object] = set()
            for rule in search.fitting(size):
                # Many rivals differ only in their amounts and word order, so one is kept for each set of words.
                if (wording := rule if exhaustive else frozenset(words_in(rule) & WORDS.keys())) in wordings:
                    continue
                if self.is_paraphrase(rule, shown):
                    bound = size
                else:
                    rivals.append(rule)
                    wordings.add(wording)
                if len(rivals) >= enough:
                    return RivalReport(rivals, bound, self._paraphrases)
            if (rivals and not exhaustive) or size == bound:
                break
        return RivalReport(rivals, bound, self._paraphrases)
