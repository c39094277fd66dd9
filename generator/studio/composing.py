"""The studio's actions for writing a manifesto: drawing, judging, finding rivals, and saving to a pack."""

from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from .. import FileChanged, KitError, Progress, UsageError, manifestos
from .requests import EmptyRequest, PackPrintRequest, PackRequest, PuzzleRequest, SaveManifestoRequest, SketchRequest
from .responses import faces, printout_json
from .workspace import Workspace, version_of

_MOST_FILES = 100
_LABELS = ["original"] * 6 + ["fake"] * 6  # the page sends the Originals first
_EDITED_KEYS = ("name", "rule", "world", "difficulty", "hint", "tip", "spoken", "seed")


def _path(workspace: Workspace, name: str) -> Path:
    return workspace.file(name, ".yaml", ".yml")


def _version(path: Path) -> str:
    return version_of(path, manifestos.drawings_path(path))


def _puzzle_json(puzzle: "manifestos.Puzzle") -> dict[str, Any]:
    return {
        "twelve": [*puzzle.originals, *puzzle.fakes],
        "masterpiece": puzzle.masterpiece,
        "pairs": puzzle.pairs,
        "estimate": puzzle.estimate and puzzle.estimate._asdict(),
        "written": {"hint": puzzle.hint, "tip": puzzle.tip, "spoken": puzzle.spoken},
    }


def list_packs(workspace: Workspace, _: EmptyRequest, progress: Progress) -> dict[str, Any]:
    """Lists the packs in the workspace, and the vocabulary. A YAML file that is not a valid pack is left out."""
    packs = {}
    for path in sorted([*workspace.folder.glob("*.yaml"), *workspace.folder.glob("*.yml")])[:_MOST_FILES]:
        with suppress(KitError, UsageError, OSError):
            names = [each.name for each in manifestos.read_pack(_path(workspace, path.name)) if each.rule]
            packs[path.name] = {"names": names, "version": _version(path)}
    return {"packs": packs, "words": manifestos.vocabulary()}


def draw(workspace: Workspace, request: PuzzleRequest, progress: Progress) -> dict[str, Any]:
    """Replaces every drawing that is not kept."""
    rule, world, seed = request.rule, request.world, request.seed
    return _puzzle_json(
        manifestos.redraw(rule, request.twelve, request.kept, world=world, seed=seed, progress=progress)
    )


def repair(workspace: Workspace, request: PuzzleRequest, progress: Progress) -> dict[str, Any]:
    """Removes the rivals by replacing one drawing if that is enough, and otherwise all that are not kept."""
    twelve = manifestos.refute_rivals(request.rule, request.twelve, request.kept, world=request.world)
    return {"twelve": twelve} if twelve else draw(workspace, request, progress)


def judge(workspace: Workspace, request: SketchRequest, progress: Progress) -> dict[str, Any]:
    """Turns the strokes of a sketch into a drawing, and judges it."""
    drawing = manifestos.figures_from_strokes(request.strokes)
    return {"ink": drawing, **asdict(manifestos.judge(request.rule, [drawing])[0])}


def review(workspace: Workspace, request: PuzzleRequest, progress: Progress) -> dict[str, Any]:
    """Judges the twelve drawings, and searches for rivals if each is on its right side."""
    verdicts = manifestos.judge(request.rule, request.twelve)
    rivals = manifestos.Rivals([], "")
    if [each.verdict for each in verdicts] == _LABELS:
        rivals = manifestos.find_rivals(request.rule, request.twelve, world=request.world)
    reading = manifestos.reading(request.rule)
    return {"reading": reading, "verdicts": [*map(asdict, verdicts)], "rivals": rivals.rules, "claim": rivals.claim}


def save(workspace: Workspace, request: SaveManifestoRequest, progress: Progress) -> dict[str, Any]:
    """Saves a manifesto, unless its pack has changed since the page read it."""
    path, twelve = _path(workspace, request.pack), request.twelve
    if not request.name.strip() or len(twelve) != len(_LABELS):
        raise UsageError("A manifesto needs a name and its twelve drawings.")
    if path.exists() and request.version not in (None, _version(path)):
        raise FileChanged(path.name)
    pairs = [[*pair] for pair in request.pairs]
    puzzle = manifestos.Puzzle(
        request.rule, twelve[:6], twelve[6:], request.masterpiece, pairs, world=request.world, seed=request.seed
    )
    keys = request.model_dump(include={"level", "difficulty", "hint", "tip", "spoken"})
    manifestos.save_to_pack(path, request.name, puzzle, replacing=request.was_called, **keys)
    return {"version": _version(path)}


def card(workspace: Workspace, request: PackRequest, progress: Progress) -> dict[str, Any]:
    """Returns pictures of a saved manifesto's card."""
    return {"faces": faces(manifestos.preview_card(_path(workspace, request.pack), request.name, progress=progress))}


def reopen(workspace: Workspace, request: PackRequest, progress: Progress) -> dict[str, Any]:
    """Returns a saved manifesto's keys and drawings."""
    path = _path(workspace, request.pack)
    puzzle = manifestos.load_puzzle(path, request.name, progress=progress)
    manifesto = next(each for each in manifestos.read_pack(path) if each.name == request.name)
    return (
        {key: getattr(manifesto, key) for key in _EDITED_KEYS}
        | {"level": manifesto.level or ""}
        | _puzzle_json(puzzle)
        | {"version": _version(path)}
    )


def print_pack(workspace: Workspace, request: PackPrintRequest, progress: Progress) -> dict[str, Any]:
    printer = request.model_dump(exclude={"pack"})
    return printout_json(
        workspace, manifestos.prepare_pack(_path(workspace, request.pack), progress=progress, **printer)
    )


ACTIONS = (list_packs, draw, repair, judge, review, save, reopen, card, print_pack)
SEARCHES = (draw, repair, review)  # these run in the thread that is kept for long searches
