"""A rule to a fair puzzle: six Originals and six Fakes that leave no rival standing, and drawings for the hints."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice, product
from typing import NamedTuple

from .....core.problems import InvalidValue, listed
from .....core.progress import Progress, no_progress
from ...packs.schema import SIDE
from ..judge.figure import Drawing
from ..judge.meaning import follows
from ..language.rule import Node, Not, all_of, length
from ..rivals.fairness import FRESH, Fairness, Finding, Rival, in_words, refutes
from ..rivals.thresholds import Threshold
from ..sample import Sample
from .choice import Choice
from .exchanges import Exchanges
from .goals import clauses, in_earnest, seed_samples
from .hint_pairs import hint_pairs
from .refusal import refusal
from .search import Composer

_ROUNDS = 40
_PATIENCE = 5  # rounds of refuting rivals one by one, before turning to exchanges
_LONG_RIVAL = 5  # from this length on, rivals fit by accident
_ENOUGH_REFUTERS, _FEWEST_REFUTERS = 5, 3


class Puzzle(NamedTuple):
    originals: list[Drawing]
    fakes: list[Drawing]
    masterpiece: Drawing
    pairs: list[tuple[Drawing, Drawing]]  # from subtle to plain
    finding: Finding
    paraphrases: list[str]


def compose(
    rule: Node, world: Node | None = None, seed: int = 0, given: Sequence[Sample] = (), progress: Progress = no_progress
) -> Puzzle:
    """`given` are an author's own drawings, which are kept."""
    composer = Composer(rule, world, seed, progress)
    seeds = _seeds(composer)
    fairness = Fairness(rule, composer.wander([sample for sample in seeds if sample.original], FRESH // 2))
    choice = _first_choice(composer, fairness, seeds, given)
    met: Counter[Rival] = Counter()
    exchanges = Exchanges(composer, choice, fairness)
    for turn in range(_ROUNDS):
        composer.report()
        if not exchanges.begun:
            choice.settle()
        if not (finding := fairness.search(choice.twelve)).rivals:
            return _finished(composer, choice, finding, list(fairness.paraphrases))
        if exchanges.begun or (turn >= _PATIENCE and any(map(_is_long, finding.rivals))) or turn > 2 * _PATIENCE:
            if not exchanges.run(finding.rivals):
                break
            continue
        for rival in finding.rivals:
            met[rival] += 1
            _demand_refuters(composer, fairness, choice, rival, is_back=met[rival] > 1)
    names = listed(f'"{in_words(rival)}"' for rival in finding.rivals[:2])
    hint = "Try another seed, a simpler rule, or a world that says what all the drawings share."
    raise InvalidValue(
        "rival-rule",
        f"The search found no twelve drawings that rule out every rival. The last twelve also fit {names}.",
        hint,
    )


def _seeds(composer: Composer) -> list[Sample]:
    seeds: list[Sample] = []
    for side in (True, False):
        if not (found := seed_samples(composer, side)):
            raise refusal(composer, side)
        seeds += found
    return seeds


def _first_choice(composer: Composer, fairness: Fairness, seeds: list[Sample], given: Sequence[Sample]) -> Choice:
    """It has to show each clause deciding, and both colours on both sides."""
    earnest = in_earnest(composer.rule)
    twins = [twin for sample in seeds if (twin := composer.near_miss(sample, earnest) or composer.near_miss(sample))]
    # The first of the fresh drawings widen the choice at little cost, since most rules need them anyway.
    candidates = [*seeds, *twins, *(sample for batch in islice(fairness.batches(), 1) for sample in batch.samples)]
    for side in (True, False):
        candidates += _more(fairness, side, SIDE + 2 - sum(each.original == side for each in candidates))
    choice = Choice(composer, candidates, given)
    originals, fakes = clauses(composer.rule)
    for goal in (*originals, *fakes):
        choice.insist(partial(_shows, goal))
    for side, filled in product((True, False), repeat=2):
        choice.demand(partial(_is_coloured, side, filled))
    return choice


def _demand_refuters(composer: Composer, fairness: Fairness, choice: Choice, rival: Rival, is_back: bool) -> None:
    for sample in _refuters(composer, fairness, choice, rival):
        choice.offer(sample)
    if isinstance(rival, Threshold):
        # One drawing across the line would only move the line.
        for side in (True, False):
            choice.demand(partial(_refutes_from, side, rival), lasting=is_back)
    else:
        choice.demand(partial(refutes, rival=rival), lasting=is_back or not _is_long(rival))


def _is_long(rival: Rival) -> bool:
    return not isinstance(rival, Threshold) and length(rival) >= _LONG_RIVAL


def _is_coloured(side: bool, filled: bool, sample: Sample) -> bool:
    return sample.original == side and any(f.form.region and f.form.filled == filled for f in sample.drawing.figures)


def _shows(goal: Node, sample: Sample) -> bool:
    return follows(goal, sample.drawing)


def _refutes_from(side: bool, rival: Rival, sample: Sample) -> bool:
    return sample.original == side and refutes(sample, rival)


def _more(fairness: Fairness, side: bool, count: int) -> Iterator[Sample]:
    if count > 0:
        found = [sample for sample in fairness.all_fresh() if sample.original == side]
        if len(found) < count:
            message = f"The search found too few different {'Originals' if side else 'Fakes'}."
            raise InvalidValue("no-drawing-found", message, "The rule leaves very little room. Loosen it.")
        yield from found[:: len(found) // count]


def _refuters(composer: Composer, fairness: Fairness, choice: Choice, rival: Rival) -> Iterator[Sample]:
    """New candidates that a rival gets wrong, if there are few so far."""
    known = sum(refutes(sample, rival) for sample in choice.candidates)
    for sample in fairness.refuting(rival) if known < _ENOUGH_REFUTERS else ():
        if sample not in choice.candidates:
            yield sample
            if (known := known + 1) >= _ENOUGH_REFUTERS:
                break
    if known < _FEWEST_REFUTERS and not isinstance(rival, Threshold):
        for side, goal in ((True, all_of(composer.rule, Not(rival))), (False, all_of(Not(composer.rule), rival))):
            if drawing := composer.find(goal, 80):
                yield Sample(drawing, side, composer.new_family())


def _finished(composer: Composer, choice: Choice, finding: Finding, paraphrases: list[str]) -> Puzzle:
    twelve = composer.random.sample(choice.twelve, 2 * SIDE)
    originals, fakes = ([sample.drawing for sample in twelve if sample.original == side] for side in (True, False))
    subtle, (masterpiece, _), *plainer = hint_pairs(composer, twelve, choice.candidates)
    return Puzzle(originals, fakes, masterpiece, [subtle, *plainer], finding, paraphrases)
