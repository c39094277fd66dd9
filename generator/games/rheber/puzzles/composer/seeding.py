"""Sets up the composer for a puzzle, and finds the first drawings for each side or explains why it cannot."""

from collections import Counter
from collections.abc import Iterator

from .....core.problems import InvalidValue
from .....core.progress import Progress, no_progress
from ..judge.figure import Sample
from ..language.expressions import Expression, Joined, Not, NounPhrase, all_of, parts_of
from ..language.phrase_wording import name_things
from ..language.wording import say
from ..rivals.fairness import FRESH
from .constraints import shape_constraint
from .counts import OpenCounts
from .goals import goals
from .readings import loose_reading, strict_reading
from .search import STEPS, Composer
from .side_conditions import only_pairs_meet, side_conditions

_SEEDS = 8
_MISSES_FOR_A_GOAL, _MISSES_FOR_A_SIDE = 3, 14  # after this many failed searches, the composer gives up
_ENOUGH, _MOST = 1600, 11_000  # the effort allowed for one side, with a few drawings found and without
# A goal is probably impossible if its search takes several times as long as any that has succeeded.
_LEAST_STEPS, _PATIENCE = 40, 2
_TRIALS = (1, 1, 2, 3)  # the lengths of the searches that decide whether something can be drawn, in STEPS


def puzzle_composer(
    rule: Expression, world: Expression | None, seed: int, progress: Progress = no_progress
) -> Composer:
    """Returns a composer that keeps to the rule's side conditions and to plain shapes, as far as the rule allows."""
    for is_plain in (True, False):
        if _adopt_conditions(composer := Composer(rule, world, seed, progress, is_plain)):
            break
    return composer


def _adopt_conditions(composer: Composer) -> bool:
    """Adds the side conditions that both sides can meet. Returns False if a side has no drawing even without them."""

    def adopt(*conditions: dict[bool, Expression]) -> bool:
        for side in (True, False):
            goal = all_of(composer.side(side), *(each[side] for each in conditions))
            if not any(composer.find(goal, STEPS * length) for length in _TRIALS):
                return False
        for side in (True, False):
            composer.conditions[side] += [each[side] for each in conditions]
        return True

    shared = [*side_conditions(composer.rule).required, *only_pairs_meet(all_of(composer.rule, composer.world))]
    wanted = [{True: each, False: each} for each in shared]
    readings = (loose_reading(composer.rule), strict_reading(composer.rule))
    wanted += [{True: each, False: Not(each)} for each in readings if each != composer.rule]
    if adopt(*wanted):
        return True
    if not wanted or not adopt():
        return False
    for condition in wanted:
        adopt(condition)
    return True


def _seed_samples(composer: Composer, side: bool) -> list[Sample]:
    """Returns independent drawings for one side. They show its goals in turn, with various numbers of figures."""
    rule, start = composer.rule, composer.effort
    preferred, counts = side_conditions(rule).preferred, OpenCounts(rule)
    ways: list[Expression | None] = [*goals(rule, side), None]
    found: list[Sample] = []
    lengths: list[int] = []  # the steps that each took
    misses: Counter[Expression | None] = Counter()
    for attempt in range(4 * _SEEDS):
        if len(found) == _SEEDS or not ways or composer.effort - start > (_ENOUGH if len(found) > 3 else _MOST):
            break
        goal = ways[attempt % len(ways)]
        numbers = counts.goals(attempt)
        # After a failure the search does without the numbers, and after another without the preferred conditions.
        extras = [each for group in (preferred, numbers)[: max(2 - misses[goal], 0)] for each in group]
        steps = STEPS * (1, 1, 2, 4)[min(misses[goal], 3)] // (1 if len(numbers) > 1 else 2)
        if len(lengths) > 1:
            steps = min(steps, _LEAST_STEPS + _PATIENCE * max(lengths))
        before = composer.steps
        if drawing := composer.find(all_of(composer.side(side), goal, *extras), steps):
            lengths.append(composer.steps - before)
            found.append(Sample(drawing, side, next(composer.families)))
        misses[goal] = min(misses[goal], attempt % 2) if drawing else misses[goal] + 1
        if misses[goal] == (_MISSES_FOR_A_GOAL if goal else _MISSES_FOR_A_SIDE):
            ways.remove(goal)
    return found


def seeds_of_both_sides(composer: Composer) -> list[Sample]:
    """Returns the first Originals and Fakes. Raises InvalidValue with the likely reason if a side has none."""
    seeds: list[Sample] = []
    for side in (True, False):
        if not (found := _seed_samples(composer, side)):
            cause = f"The search found no {'Original' if side else 'Fake'} for this rule."
            raise InvalidValue("no-drawing-found", cause, *_hint_and_value(composer, side))
        seeds += found
    return seeds


def fresh_samples(composer: Composer, seeds: list[Sample], count: int = FRESH) -> Iterator[Sample]:
    """Returns Originals and near misses in equal numbers. Each is made on demand, and no later search affects them."""
    return composer.fork().random_walk([sample for sample in seeds if sample.original], count // 2)


def _hint_and_value(composer: Composer, side: bool) -> tuple[str, str]:
    rule, world = composer.rule, composer.world
    for things in (part for part in parts_of(all_of(rule, world)) if isinstance(part, NounPhrase)):
        if (constraint := shape_constraint(things)) and composer.pool.is_impossible(constraint):
            name = name_things(things, one=True)
            return f'It could draw no "{name}". Check that those words can be true of one figure.', name
    if world and Composer(rule, None, 0).find(rule if side else Not(rule)):
        return "It finds one outside the world, so the world probably rules them out. Loosen it.", say(world)
    if not side:
        return "The rule is probably true of every drawing. Make it stricter.", say(rule)
    if isinstance(rule, Joined) and rule.word == "and":
        if hard := [say(part) for part in rule.parts if not composer.find(part)]:
            return f'It could not draw "{hard[0]}" even by itself. Change that part.', hard[0]
        return "It can draw each part, so they probably exclude one another. Drop or loosen one.", say(rule)
    return "The rule may be impossible, or ask for more than fits on a slip. Loosen it.", say(rule)
