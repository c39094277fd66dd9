"""Whether twelve drawings pin a rule down: the rivals that fit them, told apart from the rule's own paraphrases."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from .composer.search import Sample
from .judge.figure import Drawing
from .judge.meaning import judged
from .language.rule import Joined, Node, length, say, words_in
from .language.words import MEANINGS
from .rival_search import LONGEST_IN_PAIR, LONGEST_STATEMENT, RivalSearch

FRESH = 500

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
    to_true, to_false = judged(rival, drawing)
    return True if not to_true else False if not to_false else None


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
        return f"No statement of up to {statements} words{pairs} and no threshold on ink, count, size or position is a rival."


class Fairness:
    def __init__(self, rule: Node, fresh: Iterator[Sample], paraphrases: Sequence[str] = ()) -> None:
        """`fresh` is drawn on only as far as it takes to tell a rival from a paraphrase."""
        self._rule, self._source = rule, fresh
        self.fresh: list[Sample] = []
        self.paraphrases = dict.fromkeys(paraphrases)
        self._labels: dict[Rival, list[bool | None]] = {}

    def all_fresh(self) -> Iterator[Sample]:
        for index in count():
            if index == len(self.fresh):
                if (sample := next(self._source, None)) is None:
                    return
                self.fresh.append(sample)
            yield self.fresh[index]

    def _label(self, rival: Rival, index: int) -> bool | None:
        """The halves of a pair turn up in many pairs, so each is judged once."""
        if isinstance(rival, Joined):
            labels, decisive = [self._label(part, index) for part in rival.parts], rival.word == "or"
            return decisive if decisive in labels else None if None in labels else not decisive
        known = self._labels.setdefault(rival, [])
        while len(known) <= index:
            known.append(label_by(rival, self.fresh[len(known)].drawing))
        return known[index]

    def refuting(self, rival: Rival) -> Iterator[Sample]:
        return (s for index, s in enumerate(self.all_fresh()) if self._label(rival, index) == (not s.original))

    def _is_paraphrase(self, rival: Rival, twelve: Sequence[Sample]) -> bool:
        name = rival.measure if isinstance(rival, Threshold) else say(rival)
        if rival == self._rule or name in self.paraphrases:
            return True
        if isinstance(rival, Threshold):
            agrees = _threshold(rival.measure, [*twelve, *self.all_fresh()]) is not None
        else:
            agrees = next(self.refuting(rival), None) is None
        if agrees:
            self.paraphrases[name] = None
        return agrees

    def search(self, twelve: Sequence[Sample], enough: int = 8) -> Finding:
        """The shortest rivals. A rule that can be said in fewer words is held to that length."""
        thresholds = (_threshold(measure, twelve) for measure in _MEASURES)
        rivals: list[Rival] = [each for each in thresholds if each and not self._is_paraphrase(each, twelve)]
        search = RivalSearch([sample.drawing for sample in twelve], [sample.original for sample in twelve])
        bound = min(length(self._rule), 2 * LONGEST_IN_PAIR)
        for size in range(2, bound + 1):
            wordings: set[frozenset[str]] = set()
            for rule in search.fitting(size):
                # Rivals come in swarms that differ only in their amounts and word order. One of each will do.
                if (wording := frozenset(words_in(rule) & MEANINGS.keys())) in wordings:
                    continue
                if self._is_paraphrase(rule, twelve):
                    bound = size
                elif all(label_by(rule, sample.drawing) is not (not sample.original) for sample in twelve):
                    rivals.append(rule)
                    wordings.add(wording)
                if len(rivals) >= enough:
                    break
            if rivals or size == bound:
                break
        return Finding(rivals, bound)
