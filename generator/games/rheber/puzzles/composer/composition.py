"""Composes a fair puzzle: six Originals and six Fakes that no rival fits, and the drawings for the hints."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import product
from typing import NamedTuple

from .....core.problems import InvalidValue, listed
from .....core.progress import Progress, no_progress
from ..drawing_json import PER_SIDE
from ..judge.figure import Drawing, Sample
from ..language.expressions import Expression, Not, all_of, length
from ..language.wording import say
from ..rivals.fairness import Fairness, Rival, RivalReport, SampleBatch, in_words, refutes
from ..rivals.thresholds import Threshold
from .penalties import Penalties
from .search import Composer
from .seeding import fresh_samples, puzzle_composer, seeds_of_both_sides
from .selection import DrawingSelection
from .side_conditions import side_conditions
from .swap_search import SwapSearch

_ROUNDS = 40
_VARIED_CANDIDATES = 72
_PAIRS = 4  # three hints, and one whose Original is the First Masterpiece
# Rivals are refuted one by one for this many rounds, and then the swap search takes over.
_ROUNDS_FOR_LONG_RIVALS, _ROUNDS_FOR_SHORT_RIVALS = 5, 11
_LONG_RIVAL = 5  # rivals of this length or more fit by accident
_BEST_SPARE, _TWINS_TRIED = 12, 2  # how many Originals are considered for the hints, and how many Fakes for each
_ENOUGH_REFUTERS, _FEWEST_REFUTERS = 5, 3


class Composition(NamedTuple):
    originals: list[Drawing]
    fakes: list[Drawing]
    masterpiece: Drawing
    pairs: list[tuple[Drawing, Drawing]]  # from subtle to plain
    report: RivalReport


def compose(
    rule: Expression,
    world: Expression | None = None,
    seed: int = 0,
    given: Sequence[Sample] = (),
    replaced: Sequence[Sample] = (),
    progress: Progress = no_progress,
) -> Composition:
    """Returns a fair puzzle, which includes the `given` drawings. Raises InvalidValue if the search finds none.

    The new drawings are unlike those that they replace. If only one is replaced and no drawing can make the other
    eleven fair, the best is returned, and the report names the rivals.
    """
    is_last = len(given) == 2 * PER_SIDE - 1 and bool(replaced)
    composer, seeds, fresh = _start(rule, world, seed, progress)
    fairness = Fairness(rule, fresh)
    varied = (
        fresh_samples(composer, seeds, _VARIED_CANDIDATES)
        if seed
        else next(fairness.batches(), SampleBatch(seeds)).samples
    )
    selection = _first_selection(composer, fairness, [*seeds, *_twins(composer, seeds), *varied], given, replaced)
    met: Counter[Rival] = Counter()
    swap_search = SwapSearch(composer, selection, fairness, replaced if is_last else ())
    for turn in range(_ROUNDS):
        composer.report()
        if not swap_search.begun:
            selection.meet_requirements()
        if not (report := fairness.search(selection.twelve)).rivals:
            return _finished(composer, selection, report)
        rounds = _ROUNDS_FOR_LONG_RIVALS if any(map(_is_long, report.rivals)) else _ROUNDS_FOR_SHORT_RIVALS
        if swap_search.begun or turn >= rounds or is_last:
            if not swap_search.run(report.rivals):
                break
            continue
        for rival in report.rivals:
            met[rival] += 1
            _require_refuters(composer, fairness, selection, rival, is_back=met[rival] > 1)
    if is_last:
        return _finished(composer, selection, fairness.search(selection.twelve))
    names = listed(f'"{in_words(rival)}"' for rival in report.rivals[:2])
    hint = "Try another seed, a simpler rule, or a world that says what all the drawings share."
    cause = f"The search found no twelve drawings that rule out every rival. The last twelve also fit {names}."
    raise InvalidValue("rival-rule", cause, hint, in_words(report.rivals[0]))


def _start(
    rule: Expression, world: Expression | None, seed: int, progress: Progress
) -> tuple[Composer, list[Sample], Iterator[Sample]]:
    """Returns the composer, its first drawings, and the fresh drawings that tell a rival from a paraphrase.

    The fresh drawings are those of seed 0, so that a later check, or a change to one drawing, finds the same rivals.
    """
    composer = puzzle_composer(rule, world, 0, progress)
    try:
        seeds = seeds_of_both_sides(composer)
    except InvalidValue:
        if not seed:
            raise
        seeds = seeds_of_both_sides(composer := puzzle_composer(rule, world, seed, progress))
    fresh = fresh_samples(composer, seeds)
    if seed:
        composer.random.seed(seed)
        # In another order, other drawings are found to refute the rivals.
        fresh = iter(composer.random.sample(every := [*fresh], len(every)))
        with suppress(InvalidValue):
            seeds = seeds_of_both_sides(composer)
    return composer, seeds, fresh


def _twins(composer: Composer, seeds: list[Sample]) -> list[Sample]:
    paired = seeds if length(composer.rule) >= _LONG_RIVAL else seeds[::2]
    return [twin for sample in paired if (twin := _near_miss(composer, sample))]


def _first_selection(
    composer: Composer,
    fairness: Fairness,
    candidates: list[Sample],
    given: Sequence[Sample],
    replaced: Sequence[Sample],
) -> DrawingSelection:
    """Returns a selection that must show each part of the rule deciding, and both colours on both sides."""
    for side in (True, False):
        lacking = PER_SIDE + 2 - sum(each.original == side for each in candidates)
        candidates += _extra_candidates(composer, fairness, side, lacking)
    selection = DrawingSelection(composer, candidates, given, replaced)
    for side, filled in product((True, False), repeat=2):
        selection.require(partial(_is_coloured, side, filled))
    return selection


def _require_refuters(
    composer: Composer, fairness: Fairness, selection: DrawingSelection, rival: Rival, is_back: bool
) -> None:
    for sample in _refuters(composer, fairness, selection, rival):
        selection.offer(sample)
    if isinstance(rival, Threshold):
        # One drawing on the wrong side of a threshold would only move it, so each side needs one.
        for side in (True, False):
            selection.require(partial(_refutes_from, side, rival), lasting=is_back)
    else:
        selection.require(partial(refutes, rival=rival), lasting=is_back or not _is_long(rival))


def _is_long(rival: Rival) -> bool:
    return not isinstance(rival, Threshold) and length(rival) >= _LONG_RIVAL


def _is_coloured(side: bool, filled: bool, sample: Sample) -> bool:
    return sample.original == side and any(f.shape.region and f.shape.filled == filled for f in sample.drawing.figures)


def _near_miss(composer: Composer, sample: Sample) -> Sample | None:
    """Returns a near miss that meets the preferred side conditions if one is found, and otherwise any."""
    preferred = side_conditions(composer.rule).preferred
    return (composer.near_miss(sample, all_of(*preferred)) if preferred else None) or composer.near_miss(sample)


def _refutes_from(side: bool, rival: Rival, sample: Sample) -> bool:
    return sample.original == side and refutes(sample, rival)


def _extra_candidates(composer: Composer, fairness: Fairness, side: bool, count: int) -> Iterator[Sample]:
    if count > 0:
        found = [sample for sample in fairness.all_fresh() if sample.original == side]
        if len(found) < count:
            cause = f"The search found too few different {'Originals' if side else 'Fakes'}."
            raise InvalidValue("no-drawing-found", cause, "The rule is very strict. Loosen it.", say(composer.rule))
        yield from found[:: len(found) // count]


def _refuters(composer: Composer, fairness: Fairness, selection: DrawingSelection, rival: Rival) -> Iterator[Sample]:
    """Yields new candidates that a rival labels wrongly, if there are few so far."""
    known = sum(refutes(sample, rival) for sample in selection.candidates)
    for sample in fairness.refuting(rival) if known < _ENOUGH_REFUTERS else ():
        if sample not in selection.candidates:
            yield sample
            if (known := known + 1) >= _ENOUGH_REFUTERS:
                break
    if known < _FEWEST_REFUTERS and not isinstance(rival, Threshold):
        for side, wrong in ((True, Not(rival)), (False, rival)):
            if drawing := composer.find(all_of(composer.side(side), wrong), 80):
                yield Sample(drawing, side, next(composer.families))


def _finished(composer: Composer, selection: DrawingSelection, report: RivalReport) -> Composition:
    twelve = composer.random.sample(selection.twelve, 2 * PER_SIDE)
    originals, fakes = ([sample.drawing for sample in twelve if sample.original == side] for side in (True, False))
    subtle, (masterpiece, _), *plainer = _hint_pairs(composer, twelve, selection.best_unchosen())
    return Composition(originals, fakes, masterpiece, [subtle, *plainer], report)


def _hint_pairs(
    composer: Composer, twelve: Sequence[Sample], others: Sequence[Sample]
) -> list[tuple[Drawing, Drawing]]:
    """Returns Originals with their near misses, from subtle to plain. It prefers those that are unlike the twelve."""
    shown, scorer = {sample.family for sample in twelve}, Penalties(composer.rule)
    spare = [sample for sample in others if sample.original]
    spare[:_BEST_SPARE] = sorted(spare[:_BEST_SPARE], key=lambda sample: sample.family in shown)
    pairs: dict[int, tuple[Drawing, Drawing]] = {}
    for sample in [*spare[:_BEST_SPARE], *(sample for sample in twelve if sample.original)]:
        if len(pairs) < _PAIRS and sample.family not in pairs:
            twins = [twin.drawing for _ in range(_TWINS_TRIED) if (twin := _near_miss(composer, sample))]
            if twins:
                pairs[sample.family] = sample.drawing, min(twins, key=scorer.of)
    # If there are too few near misses, any Fake is used, and after that a pair is repeated.
    fakes = [sample.drawing for sample in twelve if not sample.original]
    found = [*pairs.values(), *zip((sample.drawing for sample in spare), fakes, strict=False)]
    # A pair with fewer figures shows more plainly what has changed.
    return sorted((found * _PAIRS)[:_PAIRS], key=lambda pair: -len(pair[0].figures))
