"""Finds drawings that make a goal true, by hill climbing on the judge's distances. Every search has a step limit."""

import math
from collections.abc import Iterator, Sequence
from itertools import count
from random import Random

from .....core.progress import Progress, no_progress
from ..judge.evaluation import evaluate, follows
from ..judge.figure import Drawing, Sample
from ..language.expressions import Expression, Joined, Not, all_of, conjuncts, words_in
from ..truth import as_bool
from .moves import Moves
from .plain_shapes import PlainShapes
from .positions import Figures
from .readings import loose_reading
from .shape_pool import ShapePool
from .side_conditions import side_conditions, speaks_of_nesting

STEPS = 260
_COUNTS = (1, 2, 2, 2, 3, 3, 3, 4, 4)  # the number of figures to aim for is drawn from these
_MOST_WITH_EXTRAS = 5  # no figure that the goal does not need is added beyond this number
_STEPS_PER_INKING = 6
_FIGURE_COST = 0.012  # of two drawings that are about equally near a goal, the simpler is preferred
_LEAST_PROGRESS = 0.3
_BLANK_COST = 99
_FROM_A_FAKE = (0.55, 0.85)  # the share of moves that start from a Fake, while Fakes are scarce and once only they are


def _distance(parts: Sequence[Expression], figures: Figures, limit: float) -> float:
    """Returns the distance from a goal, which is the sum for its parts. It stops adding once that is over `limit`."""
    drawing, total = Drawing(figures), 0.0 if figures else _BLANK_COST
    for part in parts:
        if (total := total + evaluate(part, drawing)[0]) > limit:
            break
    return total


class Composer:
    def __init__(
        self,
        rule: Expression,
        world: Expression | None,
        seed: int,
        progress: Progress = no_progress,
        is_plain: bool = False,
    ) -> None:
        """With `is_plain`, it draws only common shapes that no player could dispute, and no needless nesting."""
        self.rule, self.world, self._progress, self._is_plain = rule, world, progress, is_plain
        self.conditions: dict[bool, list[Expression]] = {True: [], False: []}  # for Originals, and for Fakes
        self.random = Random(seed)
        plain = PlainShapes(words_in(rule), words_in(world) if world else set()) if is_plain else None
        self.pool = ShapePool(all_of(rule, world), self.random, plain)
        implied = all_of(loose_reading(rule), *side_conditions(rule).required) if is_plain else None
        may_nest = not is_plain or speaks_of_nesting(all_of(rule, world))
        self._moves = Moves(all_of(rule, world), self.pool, self.random, implied, may_nest)
        self.families = count(1)
        self.steps = 0

    @property
    def effort(self) -> int:
        """The work done so far, in steps. Limits count steps and not time, so that a seed gives the same drawings."""
        return self.steps + _STEPS_PER_INKING * self.pool.inked

    def report(self) -> None:
        """Reports progress with no total. This gives the caller a chance to cancel the search."""
        self._progress("drawings", 0, 0)

    def fork(self) -> "Composer":
        """Returns a composer with the same conditions and shapes, which works independently of this one."""
        other = Composer(self.rule, self.world, self.random.getrandbits(30), self._progress, self._is_plain)
        other.conditions = self.conditions
        other.pool.copy_from(self.pool)
        return other

    def side(self, original: bool) -> Expression:
        """Returns what must be true of an Original, or of a Fake, with its side conditions."""
        return all_of(self.rule if original else Not(self.rule), *self.conditions[original])

    def find(self, goal: Expression, steps: int = STEPS, start: Figures | None = None) -> Drawing | None:
        """Returns a drawing in the world of which the goal is true, or None if none is found within `steps`."""
        self.report()
        goal, wanted = all_of(goal, self.world), self.random.choice(_COUNTS)
        figures = self._scatter(wanted) if start is None else start

        parts = [*dict.fromkeys(conjuncts(goal))]
        best = _distance(parts, figures, math.inf)
        for _ in range(steps):
            self.steps += 1
            if not best and (merged := self._moves.legibility.merged(figures)):
                figures = tuple(figure for figure in figures if figure not in merged)
                best = _distance(parts, figures, math.inf)
            if not best:
                return Drawing(figures if start else self._to_count(figures, goal, wanted))
            if changed := self._moves.step(figures):
                # From a given start, only progress is accepted, so that the result differs in nothing else.
                saving = _FIGURE_COST * (len(figures) - len(changed) + (len(changed) > len(figures)))  # one is free
                limit = best - _LEAST_PROGRESS if start else best + saving
                if (new := _distance(parts, changed, limit)) <= limit:
                    figures, best = changed, new
        return None

    def _scatter(self, wanted: int) -> Figures:
        figures: Figures = ()
        for _ in range(2 * wanted):
            if len(figures) < wanted:
                figures = self._moves.add(figures, wanted) or figures
        return figures

    def _to_count(self, figures: Figures, goal: Expression, wanted: int) -> Figures:
        """Removes or adds figures that do not affect the goal, to come near the wanted number."""
        for figure in self.random.sample(figures, len(figures)):
            fewer = tuple(other for other in figures if other is not figure)
            if len(figures) > wanted and follows(goal, Drawing(fewer)):
                figures = fewer
        wanted = max(wanted, min(len(figures) + self.random.choice((0, 0, 1)), _MOST_WITH_EXTRAS))
        for _ in range(6):
            more = self._moves.add(figures) if len(figures) < wanted else None
            if more and follows(goal, Drawing(more)) and not self._moves.legibility.merged(more):
                figures = more
        return figures

    def label(self, drawing: Drawing) -> bool | None:
        """Returns whether a drawing is an Original, or None if it is doubtful or breaks a condition or the world."""
        if self.world and not follows(self.world, drawing):
            return None
        label = as_bool(evaluate(self.rule, drawing))
        if label is None or not all(follows(each, drawing) for each in self.conditions[label]):
            return None
        return None if self._moves.legibility.merged(drawing.figures) else label

    def near_miss(self, sample: Sample, goal: Expression | None = None, steps: int = 28) -> Sample | None:
        """Returns a drawing on the other side of the rule that is only a few moves away, if one is found."""
        drawing = self.find(all_of(self.side(not sample.original), goal), steps, sample.drawing.figures)
        return Sample(drawing, not sample.original, sample.family) if drawing else None

    def variations(self, sample: Sample, tries: int) -> Iterator[Sample]:
        """Yields drawings that are one move away, and on the same side."""
        self.report()
        self.steps += tries
        for changed in filter(None, (self._moves.step(sample.drawing.figures) for _ in range(tries))):
            if self.label(drawing := Drawing(changed)) == sample.original:
                yield Sample(drawing, sample.original, sample.family)

    def random_walk(self, starts: Sequence[Sample], each: int) -> Iterator[Sample]:
        """Yields up to `each` fresh Originals from random walks, and as many Fakes that are a few moves from them."""
        walkers = [sample.drawing for sample in starts]
        near_misses: dict[int, Drawing] = {}  # by walker, a recent Fake
        left, searches = {True: each, False: each}, 40
        for step in range(20 * each):
            index = step % len(starts)
            start, _, family = starts[index]
            # Most moves from an Original give another, so while Fakes are scarce the moves start from a Fake too.
            lacks_fakes = left[False] > left[True]
            from_fake = lacks_fakes and index in near_misses and self.random.random() < _FROM_A_FAKE[not left[True]]
            source = near_misses[index] if from_fake else walkers[index]
            changed = self._moves.step(source.figures, max(len(start.figures) + 1, 4))
            if not changed:
                continue
            label = self.label(drawing := Drawing(changed))
            # If no single move leads to a Fake inside the world, try a short search.
            if label is None and lacks_fakes and index not in near_misses and step > each and searches:
                searches -= 1
                miss = self.near_miss(Sample(source, True, family), steps=12)
                label, drawing = (False, miss.drawing) if miss else (None, drawing)
            if label:
                # A long walk ends far from any Fake, so it is sometimes restarted.
                walkers[index] = start if self.random.random() < 0.1 else drawing
            elif label is False and (not from_fake or self.random.random() < 0.3):
                near_misses[index] = drawing
            if label is not None and left[label]:
                left[label] -= 1
                yield Sample(drawing, label, family)
            if not any(left.values()):
                return


def are_told_apart(first: Expression, second: Expression) -> bool:
    """Returns whether a drawing is found, among all that can be drawn, on which two rules disagree."""
    differ = Joined("or", (all_of(first, Not(second)), all_of(Not(first), second)))
    composer = Composer(differ, None, 0)
    return any(composer.find(differ) for _ in range(4))
