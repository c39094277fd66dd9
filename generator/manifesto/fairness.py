"""Whether twelve drawings pin a rule down: the rivals that fit them, told apart from the rule's own paraphrases."""

import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, islice
from typing import NamedTuple

import numpy as np

from .composer.search import Sample
from .judge.figure import Drawing
from .judge.meaning import judged
from .judge.truth import settled
from .language.rule import Node, length, say, words_in
from .language.words import MEANINGS
from .rival_search import LONGEST_IN_PAIR, LONGEST_STATEMENT, RivalSearch
from .truth_table import Truths, TruthTable

FRESH = 500
_BATCH = 72

_MEASURES: dict[str, Callable[[Drawing], float]] = {
    "the length of all its lines": lambda d: sum(f.form.length for f in d.figures),
    "the amount of ink": lambda d: sum(f.form.size if f.form.filled else 1.5 * f.form.length for f in d.figures),
    "the number of figures": lambda d: len(d.figures),
    "the size of its largest figure": lambda d: max(f.form.size for f in d.figures),
    "the size of its smallest figure": lambda d: min(f.form.size for f in d.figures),
    "the size of all its figures together": lambda d: sum(f.form.size for f in d.figures),
    "how far right its figures lie": lambda d: sum(f.centre.real for f in d.figures) / len(d.figures),
    "how far down its figures lie": lambda d: sum(f.centre.imag for f in d.figures) / len(d.figures),
}


@dataclass(frozen=True)
class Threshold:
    measure: str
    value: float
    above: bool

    def __str__(self) -> str:
        return f"{self.measure} is {'over' if self.above else 'under'} {self.value:.4g}"


Rival = Node | Threshold


def in_words(rival: Rival) -> str:
    return str(rival) if isinstance(rival, Threshold) else say(rival)


def label_by(rival: Rival, drawing: Drawing) -> bool | None:
    if isinstance(rival, Threshold):
        return (_MEASURES[rival.measure](drawing) > rival.value) == rival.above
    if (truth := drawing.known.get(key := ("judged", rival))) is None:
        truth = drawing.known[key] = judged(rival, drawing)
    return settled(truth)


def refutes(sample: Sample, rival: Rival) -> bool:
    return label_by(rival, sample.drawing) == (not sample.original)


def _threshold(measure: str, samples: Sequence[Sample]) -> Threshold | None:
    yes, no = ([_MEASURES[measure](s.drawing) for s in samples if s.original == side] for side in (True, False))
    if min(yes) > max(no):
        return Threshold(measure, (min(yes) + max(no)) / 2, True)
    return Threshold(measure, (max(yes) + min(no)) / 2, False) if max(yes) < min(no) else None


class Finding(NamedTuple):
    rivals: list[Rival]
    bound: int  # every rule up to this length has been tried, within the limits of the search

    @property
    def claim(self) -> str:
        statements, pair = min(self.bound, LONGEST_STATEMENT), min(self.bound, 2 * LONGEST_IN_PAIR)
        pairs = f", no and/or pair of {pair} (at most {LONGEST_IN_PAIR} each)" * (pair >= 4)
        thresholds = "no threshold on ink, count, size or position"
        return f"No statement of length {statements} or less{pairs} and {thresholds} is a rival."


def _name(rival: Rival) -> str:
    """A short name to store. A rule can have thousands of paraphrases within its world."""
    return f"{zlib.crc32((rival.measure if isinstance(rival, Threshold) else say(rival)).encode()):08x}"


class Batch:
    def __init__(self, samples: Sequence[Sample]) -> None:
        self.samples = samples
        self._table = TruthTable([sample.drawing for sample in samples])
        self._labels = np.array([sample.original for sample in samples])

    def misses(self, rival: Rival) -> Truths:
        """The drawings that a rival gets wrong, or leans to getting wrong."""
        if isinstance(rival, Threshold):
            return np.array([refutes(sample, rival) for sample in self.samples])
        return np.asarray(self._table.truths(rival) != self._labels)


class Fairness:
    def __init__(self, rule: Node, fresh: Iterator[Sample], paraphrases: Sequence[str] = ()) -> None:
        """`fresh` is drawn on only as far as it takes to tell a rival from a paraphrase."""
        self._rule, self._source = rule, fresh
        self._batches: list[Batch] = []
        self._refuted: set[Rival] = set()
        self.paraphrases = dict.fromkeys(paraphrases)

    def batches(self) -> Iterator[Batch]:
        for index in count():
            if index == len(self._batches):
                if not (samples := list(islice(self._source, _BATCH * 2**index))):
                    return
                self._batches.append(Batch(samples))
            yield self._batches[index]

    def all_fresh(self) -> list[Sample]:
        return [sample for batch in self.batches() for sample in batch.samples]

    def refuting(self, rival: Rival) -> Iterator[Sample]:
        for batch in self.batches():
            suspects = (batch.samples[index] for index in np.flatnonzero(batch.misses(rival)).tolist())
            yield from (sample for sample in suspects if refutes(sample, rival))

    def is_paraphrase(self, rival: Rival, shown: Sequence[Sample]) -> bool:
        if rival in self._refuted:
            return False
        if rival == self._rule or (name := _name(rival)) in self.paraphrases:
            return True
        if isinstance(rival, Threshold):
            agrees = _threshold(rival.measure, [*shown, *self.all_fresh()]) is not None
        else:
            agrees = next(self.refuting(rival), None) is None
        if agrees:
            self.paraphrases[name] = None
        else:
            self._refuted.add(rival)
        return agrees

    def search(self, shown: Sequence[Sample], enough: int = 8, exhaustive: bool = False) -> Finding:
        """The shortest rivals or, if `exhaustive`, all. A shorter paraphrase lowers the bound."""
        thresholds = (_threshold(measure, shown) for measure in _MEASURES)
        rivals: list[Rival] = [each for each in thresholds if each and not self.is_paraphrase(each, shown)]
        search = RivalSearch([sample.drawing for sample in shown], [sample.original for sample in shown])
        bound = min(length(self._rule), 2 * LONGEST_IN_PAIR)
        for size in range(2, bound + 1):
            wordings: set[object] = set()
            for rule in search.fitting(size):
                # Rivals come in swarms that differ only in their amounts and word order. One of each will do.
                if (wording := rule if exhaustive else frozenset(words_in(rule) & MEANINGS.keys())) in wordings:
                    continue
                if self.is_paraphrase(rule, shown):
                    bound = size
                else:
                    rivals.append(rule)
                    wordings.add(wording)
                if len(rivals) >= enough:
                    return Finding(rivals, bound)
            if (rivals and not exhaustive) or size == bound:
                break
        return Finding(rivals, bound)
