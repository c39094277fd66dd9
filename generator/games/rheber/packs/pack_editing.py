"""Moves a puzzle into and out of a pack, and previews its card."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from ....core.problems import KitError, Place, Problem, UsageError, located_at
from ....core.progress import Progress
from ....kit.files import shown
from ....kit.readers.yaml_file import parse_yaml
from ....kit.values import fold
from ....pipeline.previews import Preview, preview
from ..puzzles import hints
from ..puzzles.drawing_json import PER_SIDE, checked
from ..puzzles.judge.figure import Drawing
from ..puzzles.judge.serialization import to_json
from . import deck
from .building import draw_one
from .card_kit import card_kit, located_in_pack
from .composing import own_drawings
from .files import existing, pack_path
from .pack import Pack
from .schema import Manifesto
from .single_rule import Puzzle, data_of, puzzle_of
from .store import PuzzleData
from .verification import sentences, verified, with_estimate
from .yaml_editing import edited_pack, save_pack, without_manifesto


@dataclass(frozen=True)
class SavePreview:
    puzzle: Puzzle  # with the hints and the estimate that its card has by default
    card: Preview | None
    problems: list[Problem]  # why there is no card


class _EditedPack(NamedTuple):
    """A pack in memory, to which a manifesto has been added or in which one has been changed."""

    text: str
    pack: Pack
    manifesto: Manifesto
    data: PuzzleData
    is_stored: bool  # whether `data` is the stored entry, because the rule and the drawings are unchanged


def _edited(file: str | Path, name: str, puzzle: Puzzle, replacing: str, keys: Mapping[str, Any]) -> _EditedPack:
    path = pack_path(file)
    if not len(puzzle.originals) == len(puzzle.fakes) == PER_SIDE or any(len(pair) != 2 for pair in puzzle.pairs):
        raise UsageError(f"A puzzle needs {PER_SIDE} Originals, {PER_SIDE} Fakes, and two drawings in each pair.")
    entries = Pack(path).spec.manifestos if path.exists() else []
    index = next((i for i, each in enumerate(entries) if replacing and fold(each.name) == fold(replacing)), None)
    before = dict(entries[index]) if index is not None else {}
    # New keys are written in this order.
    given = {"name": name, "rule": puzzle.rule, "world": puzzle.world, **keys, "seed": puzzle.seed}
    changes = {key: new for key, new in given.items() if new is not None and (new or "") != (before.get(key) or "")}
    text = edited_pack(path, index, changes)
    pack = Pack(path, parse_yaml(text, shown(path)))
    manifesto = pack.spec.manifestos[-1 if index is None else index]
    data, stored = data_of(puzzle, pack.sources[manifesto.name]), pack.stored(manifesto)
    # New words on a stored card keep its hints and its seal, even if the judge would now refuse it.
    if stored and pack.is_up_to_date(manifesto) and [*stored.labelled()] == [*data.labelled()]:
        return _EditedPack(text, pack, manifesto, stored, is_stored=True)
    with located_at(Place("drawings")):
        for _, drawing, _ in data.labelled():
            checked(drawing)
    return _EditedPack(text, pack, manifesto, data, is_stored=False)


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
    keys = {"level": level, "difficulty": difficulty, "hint": hint, "tip": tip, "spoken": spoken and [*spoken]}
    text, pack, manifesto, data, is_stored = _edited(file, name, puzzle, replacing, keys)
    if is_stored:
        pack.store.pin(manifesto.name, puzzle.kept)
    else:
        pack.store.keep(manifesto.name, verified(pack, manifesto, data, is_new=True))
    pack.store.save()
    save_pack(pack.path, text)


def preview_save(file: str | Path, name: str, puzzle: Puzzle, *, replacing: str = "", **keys: Any) -> SavePreview:
    """Returns the card that `save_to_pack` would give. The drawings are not judged, and nothing is written."""
    _, pack, manifesto, data, is_stored = _edited(file, name, puzzle, replacing, keys)
    if manifesto.rule and not is_stored:
        rule, _ = sentences(manifesto)
        data = replace(data, hint=hints.written_hint(rule), tip=hints.tip(rule), spoken=(*hints.spoken_hints(rule),))
        data = with_estimate(data, rule, Drawing.several(data.originals), Drawing.several(data.fakes))
    try:
        return SavePreview(_puzzle(manifesto, data), _card(pack, manifesto, data, None), [])
    except KitError as error:
        return SavePreview(_puzzle(manifesto, data), None, error.problems)


def remove_from_pack(file: str | Path, name: str) -> None:
    """Removes a manifesto from a pack. A pack cannot be empty, so removing its only manifesto deletes its file."""
    pack = Pack(existing(file))
    index = pack.spec.manifestos.index(_named(pack, name))
    if len(pack.spec.manifestos) == 1:
        pack.path.unlink()
    else:
        text = without_manifesto(pack.path, index)
        Pack(pack.path, parse_yaml(text, shown(pack.path)))  # another entry may be an alias of the removed one's text
        save_pack(pack.path, text)


def _named(pack: Pack, name: str) -> Manifesto:
    if manifesto := next((each for each in pack.spec.manifestos if each.name == name), None):
        return manifesto
    raise UsageError(f'{pack.path.name} has no manifesto "{name}".')


def _current(pack: Pack, manifesto: Manifesto, progress: Progress | None) -> PuzzleData:
    """Returns the drawings that a build would print. Nothing is written."""
    if (stored := pack.stored(manifesto)) and pack.is_up_to_date(manifesto):
        return stored
    if progress:
        progress("drawings", 0, 1)
    if isinstance(drawn := draw_one(pack, manifesto, redraw=True), list):
        raise KitError(drawn)
    return drawn


def _puzzle(manifesto: Manifesto, data: PuzzleData) -> Puzzle:
    # The stored data is cached, and the caller may change the puzzle's lists.
    return puzzle_of(deepcopy(data), manifesto.rule, manifesto.world, manifesto.seed)


def load_puzzle(file: str | Path, name: str, *, current: bool = False, progress: Progress | None = None) -> Puzzle:
    """Returns the stored puzzle of a manifesto or, with `current`, the one that a build would print now."""
    pack = Pack(existing(file))
    manifesto = _named(pack, name)
    if current:
        data = _current(pack, manifesto, progress)
        return _puzzle(manifesto, replace(data, kept=data.kept or _from_files(pack, manifesto, data)))
    if not (stored := pack.stored(manifesto)):
        pack.store.keep(name, stored := _current(pack, manifesto, progress))
        pack.store.save()
    return _puzzle(manifesto, stored)


def _from_files(pack: Pack, manifesto: Manifesto, data: PuzzleData) -> tuple[int, ...]:
    """Returns the indices of the drawings that come from files which the manifesto names."""
    twelve = [*data.originals, *data.fakes]
    if manifesto.rule:
        with suppress(KitError):  # the judge may have changed since the drawings were stored
            own = [to_json(Drawing.of(ink)) for ink, _ in own_drawings(pack, manifesto, sentences(manifesto)[0])]
            twelve = [drawing if drawing in own else [] for drawing in twelve]
    return tuple(index for index, drawing in enumerate(twelve) if drawing)


def preview_card(file: str | Path, name: str, *, progress: Progress | None = None) -> Preview:
    """Returns a preview of the card that a build would print for one of a pack's manifestos."""
    pack = Pack(existing(file))
    manifesto = _named(pack, name)
    return _card(pack, manifesto, _current(pack, manifesto, progress), progress)


def _card(pack: Pack, manifesto: Manifesto, data: PuzzleData, progress: Progress | None) -> Preview:
    number = pack.spec.manifestos.index(manifesto) + 1
    card = deck.ManifestoCard(number, manifesto, data, pack.spec.is_english, as_written=True)
    try:
        return preview(
            card_kit("card", [card], ("manifestos",)), lang=pack.spec.language, reveal=True, progress=progress
        )
    except KitError as error:
        raise KitError(located_in_pack(problem, pack) for problem in error.problems) from None
