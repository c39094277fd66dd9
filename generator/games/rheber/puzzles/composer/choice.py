"""Picks the twelve drawings of a puzzle from many."""

import math
from collections import Counter, deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache

from ...packs.schema import SIDE
from ..judge.form import Form
from ..judge.meaning import follows
from ..judge.qualities import kind
from ..language.rule import length
from ..sample import Sample
from .flaws import Flaws
from .goals import in_earnest
from .search import Composer

_PASSING_DEMANDS = 24
_MOST_SWAPS = 40
_OPTIONS_PER_SWAP = 14
_GRACE = 3  # swaps for which a newcomer stays, so that two cannot keep replacing one another

# What counts against a drawing, on the scale of `Flaws`. An idle one lacks what the rule takes for granted.
_IDLE, _BOTH_IDLE = 1.2, 2.5
_SAME_FAMILY, _SAME_KINDS = 3, 0.45
_SAME_FORM, _SAME_ONLY_FORM = 0.3, 1.5
_UNMET_DEMAND = 3
_LUCK = 0.3


def _cost_of_rivals(count: int) -> float:
    """Half as many is a step forward, however many there are, and none at all is a long one."""
    return 4 * math.log2(1 + count) + 2 * bool(count)


class _Demand:
    """A test of the candidates. Judging is dear, and most are never asked about."""

    def __init__(self, test: Callable[[Sample], bool], candidates: Sequence[Sample]) -> None:
        self.is_met_by = cache(lambda index: test(candidates[index]))

    def among(self, indices: Iterable[int]) -> set[int]:
        return set(filter(self.is_met_by, indices))


class Choice:
    """Twelve of the candidates, changed as little as it takes to meet each new demand."""

    def __init__(self, composer: Composer, candidates: list[Sample], fixed: Sequence[Sample]) -> None:
        self._random, self._earnest = composer.random, in_earnest(composer.rule)
        self._critic = Flaws(composer.rule)
        self.candidates: list[Sample] = []
        self._flaws: list[float] = []
        self._idle: list[bool] = []
        self._kinds: list[frozenset[str]] = []
        self._forms: list[set[Form]] = []
        self._goals: list[_Demand] = []
        self._lasting: list[_Demand] = []  # the latest first
        self._passing: deque[_Demand] = deque(maxlen=_PASSING_DEMANDS)
        self._fixed = len(fixed)
        # Among long rules some always fit by accident, but few can tell a drawing from its near twin.
        self._twin_flaw = -0.25 if length(composer.rule) > 4 else 0.7
        for sample in (*fixed, *candidates):
            self.offer(sample)
        self.chosen = list(range(len(fixed)))
        for side in (True, False) * SIDE:
            if sum(self.candidates[index].original == side for index in self.chosen) < SIDE:
                free = [i for i, each in enumerate(self.candidates) if each.original == side and i not in self.chosen]
                self.chosen.append(min(free, key=lambda index: self._flaw(index, self.chosen)))

    def offer(self, sample: Sample) -> None:
        figures = sample.drawing.figures
        idle = self._earnest is not None and not follows(self._earnest, sample.drawing)
        self._idle.append(idle)
        self._flaws.append(self._critic.of(sample.drawing) + _IDLE * idle + _LUCK * self._random.random())
        self._kinds.append(frozenset(word for f in figures for word in (kind(f.form), str(f.form.filled))))
        self._forms.append({figure.form for figure in figures if not figure.form.is_dot})
        self.candidates.append(sample)

    def _flaw(self, index: int, beside: Sequence[int]) -> float:
        """Clutter, and likeness to the others."""
        own, flaw = self.candidates[index], self._flaws[index]
        forms, kinds = self._forms[index], self._kinds[index]
        for other in beside:
            sample = self.candidates[other]
            same_side = sample.original == own.original
            if sample.family == own.family:
                flaw += _SAME_FAMILY if same_side else self._twin_flaw
            if same_side:
                flaw += _SAME_KINDS * len(kinds & self._kinds[other]) / len(kinds | self._kinds[other])
                flaw += _BOTH_IDLE * (self._idle[index] and self._idle[other])
            if not forms.isdisjoint(self._forms[other]):
                flaw += _SAME_ONLY_FORM if same_side and len(forms) == 1 else _SAME_FORM
        return flaw

    def insist(self, test: Callable[[Sample], bool]) -> None:
        """A demand that no later exchange may give up."""
        self.demand(test)
        self._goals.append(self._lasting[0])

    def demand(self, test: Callable[[Sample], bool], lasting: bool = True) -> None:
        """Asks that one of the twelve pass a test."""
        demand = _Demand(test, self.candidates)
        # A rival that fitted by accident seldom comes back, so the demand that it made is soon dropped.
        if lasting:
            self._lasting.insert(0, demand)
        else:
            self._passing.append(demand)

    def settle(self) -> None:
        """Swaps drawings until every demand that some candidate meets is met by one of the twelve."""
        everyone = range(len(self.candidates))
        demands = [met for demand in (*self._lasting, *self._passing) if (met := demand.among(everyone))]
        newcomers: list[int] = []
        for _ in range(_MOST_SWAPS):
            hits = [met.intersection(self.chosen) for met in demands]
            unmet = [met for met, hit in zip(demands, hits, strict=True) if not hit]
            if not unmet:
                return
            gains = Counter(index for met in unmet for index in met)
            options = sorted(self._random.choice(unmet), key=lambda index: self._flaws[index] - gains[index])
            swaps = []
            for old in self.chosen:
                if old < self._fixed or old in newcomers[-_GRACE:]:
                    continue
                rest = [index for index in self.chosen if index != old]
                met_by_it_alone = [met for met, hit in zip(demands, hits, strict=True) if hit == {old}]
                old_flaw = self._flaw(old, rest)
                for new in options[:_OPTIONS_PER_SWAP]:
                    if self.candidates[new].original == self.candidates[old].original:
                        lost = sum(new not in met for met in met_by_it_alone)
                        swaps.append((_UNMET_DEMAND * (lost - gains[new]) + self._flaw(new, rest) - old_flaw, new, old))
            if swaps:
                _, new, old = min(swaps)
                self.chosen[self.chosen.index(old)] = new
                newcomers.append(new)

    def spare(self) -> list[int]:
        """The chosen that no lasting demand depends on, the most flawed first."""
        needed = [demand.among(self.chosen) for demand in self._lasting]
        free = [index for index in self.chosen if index >= self._fixed]
        return sorted(
            free, key=lambda index: needed.count({index}) * 2 - self._flaws[index] - 2 * self._random.random()
        )

    def exchange(self, old: int, left_standing: Mapping[int, int]) -> int:
        """Puts in one drawing's place the candidate that leaves the fewest rivals. Returns their number."""
        rest = [index for index in self.chosen if index != old]
        goals = [goal for goal in self._goals if goal.among(self.chosen) == {old}]
        options = [
            index for index in left_standing if index not in rest and all(goal.is_met_by(index) for goal in goals)
        ]
        if not options:
            return 1
        new = min(options, key=lambda index: _cost_of_rivals(left_standing[index]) + self._flaw(index, rest))
        self.chosen[self.chosen.index(old)] = new
        return left_standing[new]

    @property
    def twelve(self) -> list[Sample]:
        return [self.candidates[index] for index in self.chosen]
