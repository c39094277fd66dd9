"""Selects the twelve drawings of a puzzle from many candidates."""

import math
from collections import Counter, deque
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from functools import cache, partial

from ..drawing_json import PER_SIDE
from ..judge.evaluation import follows
from ..judge.figure import Drawing, Sample
from ..judge.shape import FigureShape
from ..language.expressions import length, words_in
from ..vocabulary.qualities import kind
from .counts import OpenCounts
from .goals import goals
from .penalties import Penalties
from .search import Composer
from .side_conditions import side_conditions

_Requirement = Callable[[int], bool]  # a test that one of the twelve must pass, which takes a candidate's index

_TEMPORARY_REQUIREMENTS = 24
_MOST_SWAPS = 40
_OPTIONS_PER_SWAP = 14
_TABU_TENURE = 3  # a new drawing stays for this many swaps, so that two cannot keep replacing each other

# These penalties are on the scale of `Penalties`. A trivial drawing breaks a preferred side condition.
_TRIVIAL, _BOTH_TRIVIAL = 1.2, 2.5
_SAME_FAMILY, _SAME_LAYOUT, _SAME_KINDS = 3, 25, 0.45
_TWIN, _TWIN_OF_A_LONG_RULE = 0.7, -2.5  # for an Original and a Fake that differ in little
_SAME_COUNTS = 1
_SAME_ONLY_KIND = 1  # for two drawings on one side that have only circles, say, if the rule does not name them
_SECOND_SHOWING = -2  # for a drawing that shows a goal, until two do. A player may overlook a single one
_KINDS_IN_COMMON = -0.35  # with a drawing on the other side, so that what does not matter is alike on both
_SAME_SHAPE, _SAME_ONLY_SHAPE = 0.3, 1.5
_LIKE_THE_OLD, _UNCHANGED = 5, 999  # for a drawing that resembles one that is being replaced
_UNMET_REQUIREMENT = 3
_NOISE = 0.3


def _cost_of_rivals(count: int) -> float:
    """Returns a cost that falls by the same step each time the rivals are halved, and by more when none is left."""
    return 4 * math.log2(1 + count) + 2 * bool(count)


def _layout(drawing: Drawing) -> set[object]:
    """Returns the figures' rough positions, and measures that identify their shapes even after they are stored."""
    places = {(figure.centre.real // 4, figure.centre.imag // 4) for figure in drawing.figures}
    return {*places, *(round(figure.shape.length, 1) for figure in drawing.figures)}


def _likeness(a: Set[object], b: Set[object]) -> float:
    return len(a & b) / len(a | b)


def _meeting(requirement: _Requirement, indices: Iterable[int]) -> set[int]:
    return set(filter(requirement, indices))


class DrawingSelection:
    """Twelve of the candidates, which are changed as little as possible to meet each new requirement."""

    def __init__(
        self, composer: Composer, candidates: list[Sample], fixed: Sequence[Sample], replaced: Sequence[Sample]
    ) -> None:
        self._random, self._preferred = composer.random, side_conditions(composer.rule).preferred
        self._open_counts = OpenCounts(composer.rule)
        self._counts: list[list[int]] = []
        self._scorer = Penalties(composer.rule)
        self.candidates: list[Sample] = []
        self._penalties: list[float] = []
        self._trivial: list[bool] = []
        self._kinds: list[frozenset[str]] = []
        self._shapes: list[set[FigureShape]] = []
        self._goals = {side: goals(composer.rule, side) for side in (True, False)}
        self._shown: list[set[tuple[bool, int]]] = []  # the goals that each candidate shows, by side and number
        self._named = words_in(composer.rule)
        self._only_kinds: list[set[str]] = []
        self._lasting: list[_Requirement] = []  # the latest first
        self._temporary: deque[_Requirement] = deque(maxlen=_TEMPORARY_REQUIREMENTS)
        self._fixed = len(fixed)
        # A long rule has many accidental rivals, and a near miss of a chosen drawing refutes most of them.
        self._twin_penalty = _TWIN_OF_A_LONG_RULE if length(composer.rule) > 4 else _TWIN
        self._layouts: list[set[object]] = []
        self._replaced = [_layout(sample.drawing) for sample in replaced]
        for sample in (*fixed, *candidates):
            self.offer(sample)
        for goal in ((side, number) for side, each in self._goals.items() for number in range(len(each))):
            self._lasting.insert(0, partial(self._shows, goal))
        self.chosen = list(range(len(fixed)))
        for side in (True, False) * PER_SIDE:
            if sum(self.candidates[index].original == side for index in self.chosen) < PER_SIDE:
                free = [i for i, each in enumerate(self.candidates) if each.original == side and i not in self.chosen]
                self.chosen.append(min(free, key=lambda index: self._penalty(index, self.chosen)))

    def offer(self, sample: Sample) -> None:
        drawing, figures = sample.drawing, sample.drawing.figures
        trivial = not all(follows(condition, drawing) for condition in self._preferred)
        self._trivial.append(trivial)
        self._layouts.append(layout := _layout(drawing))
        repeat = max((_likeness(layout, each) for each in self._replaced), default=0)
        penalty = (
            self._scorer.of(drawing) + _TRIVIAL * trivial + (_UNCHANGED if repeat == 1 else _LIKE_THE_OLD * repeat)
        )
        self._penalties.append(penalty + _NOISE * self._random.random())
        self._counts.append(self._open_counts.of(drawing))
        looks = (word for figure in figures for word in (kind(figure.shape), str(figure.shape.filled)))
        self._kinds.append(frozenset((*looks, str(len(figures)))))
        self._shapes.append({figure.shape for figure in figures if not figure.shape.is_dot})
        kinds = {kind(figure.shape) for figure in figures}
        self._only_kinds.append(kinds - self._named if len(kinds) == 1 else set())
        side = sample.original
        self._shown.append({(side, number) for number, goal in enumerate(self._goals[side]) if follows(goal, drawing)})
        self.candidates.append(sample)

    def _shows(self, goal: tuple[bool, int], index: int) -> bool:
        return goal in self._shown[index]

    def _penalty(self, index: int, beside: Sequence[int]) -> float:
        """Returns a candidate's own penalty, plus one for its similarity to the drawings beside it."""
        own, penalty = self.candidates[index], self._penalties[index]
        shapes, kinds = self._shapes[index], self._kinds[index]
        for other in beside:
            sample = self.candidates[other]
            same_side = sample.original == own.original
            if sample.family == own.family:
                twinship = _likeness(self._layouts[index], self._layouts[other])
                penalty += _SAME_FAMILY + _SAME_LAYOUT * twinship**2 if same_side else self._twin_penalty * twinship
            penalty += _likeness(kinds, self._kinds[other]) * (_SAME_KINDS if same_side else _KINDS_IN_COMMON)
            if same_side:
                penalty += _SAME_COUNTS * bool(self._counts[index] and self._counts[index] == self._counts[other])
                penalty += _BOTH_TRIVIAL * (self._trivial[index] and self._trivial[other])
                penalty += _SAME_ONLY_KIND * len(self._only_kinds[index] & self._only_kinds[other])
            if not shapes.isdisjoint(self._shapes[other]):
                penalty += _SAME_ONLY_SHAPE if same_side and len(shapes) == 1 else _SAME_SHAPE
        is_needed = any(sum(goal in self._shown[other] for other in beside) < 2 for goal in self._shown[index])
        return penalty + _SECOND_SHOWING * is_needed

    def require(self, test: Callable[[Sample], bool], lasting: bool = True) -> None:
        """Requires one of the twelve to pass a test. The test is run on demand, because judging is slow."""
        requirement = cache(lambda index: test(self.candidates[index]))
        # An accidental rival seldom returns, so the requirement to refute it is temporary.
        if lasting:
            self._lasting.insert(0, requirement)
        else:
            self._temporary.append(requirement)

    def meet_requirements(self) -> None:
        """Swaps drawings until the twelve meet every requirement that some candidate meets, within a limit."""
        everyone = range(len(self.candidates))
        requirements = [met for each in (*self._lasting, *self._temporary) if (met := _meeting(each, everyone))]
        recent: list[int] = []
        for _ in range(_MOST_SWAPS):
            hits = [met.intersection(self.chosen) for met in requirements]
            unmet = [met for met, hit in zip(requirements, hits, strict=True) if not hit]
            if not unmet:
                return
            gains = Counter(index for met in unmet for index in met)
            options = sorted(self._random.choice(unmet), key=lambda index: self._penalties[index] - gains[index])
            swaps = []
            for old in self.chosen:
                if old < self._fixed or old in recent[-_TABU_TENURE:]:
                    continue
                rest = [index for index in self.chosen if index != old]
                met_by_it_alone = [met for met, hit in zip(requirements, hits, strict=True) if hit == {old}]
                old_penalty = self._penalty(old, rest)
                for new in options[:_OPTIONS_PER_SWAP]:
                    if self.candidates[new].original == self.candidates[old].original:
                        lost = sum(new not in met for met in met_by_it_alone)
                        cost = _UNMET_REQUIREMENT * (lost - gains[new]) + self._penalty(new, rest) - old_penalty
                        swaps.append((cost, new, old))
            if swaps:
                _, new, old = min(swaps)
                self.chosen[self.chosen.index(old)] = new
                recent.append(new)

    def best_unchosen(self) -> list[Sample]:
        """Returns the other candidates, from the best to the worst."""
        rest = sorted(set(range(len(self.candidates))) - set(self.chosen), key=self._penalties.__getitem__)
        return [self.candidates[index] for index in rest]

    def spare(self) -> list[int]:
        """Returns the replaceable drawings. First come those with high penalties that no lasting requirement needs."""
        needed = [_meeting(requirement, self.chosen) for requirement in self._lasting]
        free = [index for index in self.chosen if index >= self._fixed]
        return sorted(
            free, key=lambda index: needed.count({index}) * 2 - self._penalties[index] - 2 * self._random.random()
        )

    def exchange(self, old: int, survivors: Mapping[int, int]) -> int:
        """Replaces a drawing with the candidate that best reduces the rivals, and returns the weight of those left."""
        rest = [index for index in self.chosen if index != old]
        to_keep = self._shown[old].difference(*(self._shown[index] for index in rest))
        options = [index for index in survivors if index not in rest and to_keep <= self._shown[index]]
        if not options:
            return 1
        new = min(options, key=lambda index: _cost_of_rivals(survivors[index]) + self._penalty(index, rest))
        self.chosen[self.chosen.index(old)] = new
        return survivors[new]

    @property
    def twelve(self) -> list[Sample]:
        return [self.candidates[index] for index in self.chosen]
