"""Edits a puzzle one drawing at a time, and moves it into and out of a pack."""

from collections.abc import Collection, Iterable, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from typing import Any

from ....core.problems import KitError, Place, UsageError, located_at
from ....core.progress import Progress
from ....kit.files import shown
from ....kit.readers.yaml_file import parse_yaml
from ....kit.values import fold
from ....pipeline.previews import Preview, preview
from ..puzzles.drawing_json import PER_SIDE, DrawingJson, checked
from ..puzzles.judge.figure import Drawing, Sample
from ..puzzles.judge.grouping import grouped
from ..puzzles.judge.serialization import to_json
from ..puzzles.rivals.fairness import in_words
from ..puzzles.rivals.fitting import shortest_fitting
from . import deck
from .building import drawn_pack
from .card_kit import card_kit, located_in_pack
from .files import existing, pack_path
from .pack import Pack
from .schema import Manifesto
from .single_rule import Puzzle, data_of, draw, puzzle_of, rule_and_world
from .store import PuzzleData
from .verification import fairness_of, verified
from .yaml_editing import edited_pack, save_pack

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
    unlike = [drawing for index, drawing in enumerate(twelve) if index not in keep] if kept else []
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


def save_to_pack(
    file: str | Path,
    name: str,
    puzzle: Puzzle,
    *,
    replacing: str = "",
    level: str | None = None,
    difficulty: str | None = None,
    hint: str | None = None,
    tip: str | None = None,
    spoken: Sequence[str] | None = None,
) -> None:
    """Adds a manifesto to a pack, or changes the one named by `replacing`. Nothing is written if a check fails."""
    path = pack_path(file)
    if not len(puzzle.originals) == len(puzzle.fakes) == PER_SIDE or any(len(pair) != 2 for pair in puzzle.pairs):
        raise UsageError(f"A puzzle needs {PER_SIDE} Originals, {PER_SIDE} Fakes, and two drawings in each pair.")
    entries = Pack(path).spec.manifestos if path.exists() else []
    index = next((i for i, each in enumerate(entries) if replacing and fold(each.name) == fold(replacing)), None)
    before = dict(entries[index]) if index is not None else {}
    # New keys are written in this order.
    values = {"name": name, "rule": puzzle.rule, "world": puzzle.world, "level": level, "difficulty": difficulty}
    given = {**values, "hint": hint, "tip": tip, "spoken": None if spoken is None else [*spoken], "seed": puzzle.seed}
    changes = {key: new for key, new in given.items() if new is not None and (new or "") != (before.get(key) or "")}
    text = edited_pack(path, index, changes)
    pack = Pack(path, parse_yaml(text, shown(path)))
    manifesto = pack.spec.manifestos[-1 if index is None else index]
    data = data_of(puzzle, pack.sources[manifesto.name])
    stored = pack.stored(manifesto)
    # New words on a stored card keep its hints and its seal, even if the judge would now refuse it.
    if not (stored and pack.is_up_to_date(manifesto) and [*stored.labelled()] == [*data.labelled()]):
        with located_at(Place("drawings")):
            for _, drawing, _ in data.labelled():
                checked(drawing)
        pack.store.keep(manifesto.name, verified(pack, manifesto, data, is_new=True))
    pack.store.save()
    save_pack(path, text)


def _find(pack: Pack, name: str, progress: Progress | None) -> tuple[int, Manifesto, PuzzleData]:
    """Returns a manifesto with its number and its stored drawings. The pack is drawn first if it has none."""
    for number, manifesto in enumerate(pack.spec.manifestos, 1):
        if manifesto.name == name:
            data = pack.stored(manifesto) or drawn_pack(pack.path, progress).stored(manifesto)
            assert data
            return number, manifesto, data
    raise UsageError(f'{pack.path.name} has no manifesto "{name}".')


def load_puzzle(file: str | Path, name: str, *, progress: Progress | None = None) -> Puzzle:
    """Returns the stored puzzle of one of a pack's manifestos, without judging it again."""
    _, manifesto, data = _find(Pack(existing(file)), name, progress)
    # The stored data is cached, and the caller may change the puzzle's lists.
    return puzzle_of(deepcopy(data), manifesto.rule, manifesto.world, manifesto.seed)


def preview_card(file: str | Path, name: str, *, progress: Progress | None = None) -> Preview:
    """Returns a preview of the card of one of a pack's manifestos."""
    pack = Pack(existing(file))
    number, manifesto, data = _find(pack, name, progress)
    card = deck.ManifestoCard(number, manifesto, data, pack.spec.is_english, as_written=True)
    kit = card_kit("card", [card], ("manifestos",))
    try:
        return preview(kit, lang=pack.spec.language, reveal=True, progress=progress)
    except KitError as error:
        raise KitError(located_in_pack(problem, pack) for problem in error.problems) from None
