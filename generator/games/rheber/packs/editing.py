"""Edits a puzzle one drawing at a time."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

from ....core.problems import Place, UsageError, located_at
from ....core.progress import Progress
from ..puzzles.drawing_json import PER_SIDE, DrawingJson, checked
from ..puzzles.judge.figure import Drawing, Sample
from ..puzzles.judge.grouping import grouped
from ..puzzles.judge.serialization import to_json
from ..puzzles.rivals.fairness import in_words
from ..puzzles.rivals.fitting import shortest_fitting
from .single_rule import Puzzle, draw, rule_and_world
from .verification import fairness_of

_REFUTERS_SEEN, _REFUTERS_TRIED = 40, 5
_MOST_RIVALS = 3


@dataclass(frozen=True)
class Rivals:
    rules: list[str]
    claim: str  # empty if there is a rival


def figures_from_strokes(strokes: Sequence[dict[str, Any]]) -> DrawingJson:
    """Groups pen strokes into figures. For example, two strokes that cross become one cross."""
    with located_at(Place("sketch")):
        return grouped([*strokes])


def _drawings(drawings: Iterable[DrawingJson]) -> list[Drawing]:
    with located_at(Place("drawings")):
        return Drawing.several(map(checked, drawings))


def _samples(twelve: Sequence[DrawingJson]) -> list[Sample]:
    if len(twelve) != 2 * PER_SIDE:
        raise UsageError(f"Give {PER_SIDE} Originals and then {PER_SIDE} Fakes.")
    return [Sample(drawing, index < PER_SIDE, index) for index, drawing in enumerate(_drawings(twelve))]


def redraw(
    rule: str,
    twelve: Sequence[DrawingJson],
    keep: Collection[int],
    *,
    world: str = "",
    seed: int = 0,
    progress: Progress | None = None,
) -> Puzzle:
    """Draws a puzzle in which the drawings at the indices in `keep` stay where they are."""
    kept = {index: drawing for index, drawing in enumerate(twelve) if index in keep}
    originals, fakes = ([each for index, each in kept.items() if (index < PER_SIDE) == side] for side in (True, False))
    unlike = [drawing for index, drawing in enumerate(twelve) if drawing and index not in keep] if kept else []
    puzzle = draw(rule, world=world, seed=seed, originals=originals, fakes=fakes, unlike=unlike, progress=progress)

    def arranged(start: int, drawn: list[DrawingJson], given: list[DrawingJson]) -> list[DrawingJson]:
        rounded = [*map(to_json, _drawings(given))]  # the composer returns a given drawing with its points rounded
        new = iter([each for each in drawn if each not in rounded] + drawn)
        return [kept.get(index) or next(new) for index in range(start, start + PER_SIDE)]

    return replace(
        puzzle, originals=arranged(0, puzzle.originals, originals), fakes=arranged(PER_SIDE, puzzle.fakes, fakes)
    )


def find_rivals(rule: str, twelve: Sequence[DrawingJson], *, world: str = "") -> Rivals:
    """Returns the shortest other rules that fit six Originals followed by six Fakes."""
    report = fairness_of(*rule_and_world(rule, world)).search(_samples(twelve), enough=_MOST_RIVALS)
    return Rivals([*map(in_words, report.rivals)], report.claim)


def fitting_rules(twelve: Sequence[DrawingJson]) -> list[str]:
    """Returns the shortest rules that fit six Originals followed by six Fakes."""
    return [*map(in_words, shortest_fitting(_samples(twelve)))]


def refute_rivals(
    rule: str, twelve: Sequence[DrawingJson], keep: Collection[int] = (), *, world: str = ""
) -> list[DrawingJson] | None:
    """Replaces one drawing so that no rival is left. Returns None if there is no rival, or no such drawing is found."""
    fairness, samples = fairness_of(*rule_and_world(rule, world)), _samples(twelve)
    free = [index for index in range(len(twelve)) if index not in keep]
    for rival in fairness.search(samples, enough=1).rivals[:1]:
        for refuter, index in product(fairness.simplest_refuting(rival, _REFUTERS_SEEN)[:_REFUTERS_TRIED], free):
            if refuter.original == samples[index].original:
                new = to_json(refuter.drawing)
                changed = [*samples[:index], samples[index]._replace(drawing=Drawing.of(new)), *samples[index + 1 :]]
                if not fairness.search(changed, enough=1).rivals:
                    return [*twelve[:index], new, *twelve[index + 1 :]]
    return None
