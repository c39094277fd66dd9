"""The studio's actions on a manifesto's drawings: drawing them, reading them from photos, and judging them."""

from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from .. import Progress, UsageError, manifestos
from .requests import EmptyRequest, PaperRequest, PuzzleRequest, SketchRequest, Upload
from .responses import attributes
from .uploads import uploaded
from .workspace import Workspace

_LABELS = ["original"] * 6 + ["fake"] * 6  # the page sends the Originals first
_SHEET = "sheet-of-twelve.pdf"


def puzzle_json(puzzle: "manifestos.Puzzle") -> dict[str, Any]:
    twelve = [*puzzle.originals, *puzzle.fakes]
    return attributes(puzzle, ("rule", "world", "seed", "masterpiece", "pairs")) | {"twelve": twelve}


def words(workspace: Workspace, _: EmptyRequest, progress: Progress) -> dict[str, Any]:
    return {"words": manifestos.vocabulary()}


def draw(workspace: Workspace, request: PuzzleRequest, progress: Progress) -> dict[str, Any]:
    """Replaces every drawing that is not kept. If kept drawings contradict the rule, their verdicts are returned."""
    rule, world, seed, twelve = request.rule, request.world, request.seed, request.twelve
    kept = {index: drawing for index, drawing in enumerate(twelve) if index in request.kept}
    verdicts = zip(kept, manifestos.judge(rule, [*kept.values()]), strict=True)
    if blocking := {index: asdict(each) for index, each in verdicts if each.verdict != _LABELS[index]}:
        return {"blocking": blocking}
    return {"puzzle": puzzle_json(manifestos.redraw(rule, twelve, kept, world=world, seed=seed, progress=progress))}


def repair(workspace: Workspace, request: PuzzleRequest, progress: Progress) -> dict[str, Any]:
    """Removes the rivals by replacing one drawing if that is enough, and otherwise all that are not kept."""
    twelve = manifestos.refute_rivals(request.rule, request.twelve, request.kept, world=request.world)
    return {"puzzle": {"twelve": twelve}} if twelve else draw(workspace, request, progress)


def fresh_drawings(workspace: Workspace, request: PuzzleRequest, progress: Progress) -> dict[str, Any]:
    """Returns twelve drawings that are unlike the given ones. No rival fits them, so they test a player's guess."""
    seed, world = request.seed, request.world
    return puzzle_json(manifestos.draw(request.rule, world=world, seed=seed, unlike=request.twelve, progress=progress))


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


def read_slip(workspace: Workspace, request: Upload, progress: Progress) -> dict[str, Any]:
    with uploaded(request) as photo:
        if len(drawings := manifestos.read_drawings(photo)) != 1:
            raise UsageError("Choose a file that has one drawing.")
    return {"drawing": drawings[0]}


def blank_sheet(workspace: Workspace, request: PaperRequest, progress: Progress) -> dict[str, Any]:
    with TemporaryDirectory() as folder:
        content = manifestos.drawing_sheet(Path(folder, _SHEET), paper=request.paper).read_bytes()
    return {"download": workspace.downloads.add_export({_SHEET: content}), "name": _SHEET}


def read_sheet(workspace: Workspace, request: Upload, progress: Progress) -> dict[str, Any]:
    """Returns the drawings in a photo of the sheet and, if every box has one, the shortest rules that fit them."""
    with uploaded(request) as photo:
        twelve = manifestos.read_sheet(photo)
    return {"twelve": twelve, "rules": manifestos.fitting_rules(twelve) if all(twelve) else []}


ACTIONS = (words, draw, repair, fresh_drawings, judge, review, read_slip, blank_sheet, read_sheet)
SEARCHES = (draw, repair, fresh_drawings, review, read_sheet)
