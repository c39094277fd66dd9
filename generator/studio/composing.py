"""Writing a manifesto: its drawings, their verdicts, its rivals, and its pack."""

from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from .. import manifestos
from ..core.problems import KitError, UsageError
from ..core.progress import Progress
from ..games.rheber.packs import deck, editing
from ..games.rheber.packs.building import drawn_pack
from ..games.rheber.packs.card_kit import card_kit
from ..games.rheber.packs.error_location import in_pack
from ..games.rheber.packs.pack import Pack
from ..games.rheber.packs.schema import PER_SIDE, Manifesto
from ..games.rheber.packs.store import PuzzleData
from ..games.rheber.puzzles.drawing_json import DrawingJson
from ..games.rheber.puzzles.language.words import CLASSES
from ..pipeline.previews import preview
from .pictures import faces
from .printing import described
from .requests import Nothing, OfPack, PrintingPack, Saving, Sketch, Twelve
from .workspace import Changed, Workspace, version_of

_MOST_FILES = 100


def _path(workspace: Workspace, name: str) -> Path:
    return workspace.file(name, ".yaml", ".yml")


def _version(path: Path) -> str:
    return version_of(path, path.with_name(f"{path.stem}.drawings.json"))


def shelf(workspace: Workspace, _: Nothing, progress: Progress) -> dict[str, Any]:
    packs = {}
    for path in sorted([*workspace.folder.glob("*.yaml"), *workspace.folder.glob("*.yml")])[:_MOST_FILES]:
        with suppress(KitError, UsageError, OSError):
            names = [each.name for each in Pack(_path(workspace, path.name)).spec.manifestos if each.rule]
            packs[path.name] = {"names": names, "version": _version(path)}
    return {"packs": packs, "words": CLASSES}


def _extras(drawn: PuzzleData) -> dict[str, Any]:
    written = {"hint": drawn.hint, "tip": drawn.tip, "spoken": drawn.spoken}
    return {"masterpiece": drawn.masterpiece, "pairs": drawn.pairs, "written": written}


def draw(workspace: Workspace, request: Twelve, progress: Progress) -> dict[str, Any]:
    """Drawings that are kept stay in their places."""
    kept = {index: ink for index, ink in enumerate(request.twelve) if index in request.kept}
    originals, fakes = ([ink for index, ink in kept.items() if (index < PER_SIDE) == side] for side in (True, False))
    drawn = manifestos.draw(
        request.rule, world=request.world, seed=request.seed, originals=originals, fakes=fakes, progress=progress
    ).drawn
    twelve: list[DrawingJson] = []
    for start, made, own in ((0, drawn.originals, originals), (PER_SIDE, drawn.fakes, fakes)):
        given = [*map(editing.as_stored, own)]
        new = iter([ink for ink in made if ink not in given] + made)
        twelve += [kept.get(index) or next(new) for index in range(start, start + PER_SIDE)]
    return {"twelve": twelve, **_extras(drawn)}


def hint(workspace: Workspace, request: Twelve, progress: Progress) -> dict[str, Any]:
    free = [index for index in range(len(request.twelve)) if index not in request.kept]
    twelve = editing.without_rivals(request.rule, request.world, request.twelve, free)
    return {"twelve": twelve} if twelve else draw(workspace, request, progress)


def judge(workspace: Workspace, request: Sketch, progress: Progress) -> dict[str, Any]:
    ink = editing.figures_from_strokes(request.strokes)
    return {"ink": ink, **asdict(manifestos.judge(request.rule, [ink])[0])}


def review(workspace: Workspace, request: Twelve, progress: Progress) -> dict[str, Any]:
    verdicts = manifestos.judge(request.rule, request.twelve)
    is_sorted = [each.verdict for each in verdicts] == ["original"] * PER_SIDE + ["fake"] * PER_SIDE
    rivals, claim = editing.rivals(request.rule, request.world, request.twelve) if is_sorted else ([], "")
    return {"verdicts": [*map(asdict, verdicts)], "rivals": rivals, "claim": claim}


def save(workspace: Workspace, request: Saving, progress: Progress) -> dict[str, Any]:
    path, twelve = _path(workspace, request.pack), request.twelve
    if not request.name.strip() or len(twelve) != 2 * PER_SIDE:
        raise UsageError("A manifesto needs a name and its twelve drawings.")
    if path.exists() and request.version not in (None, _version(path)):
        raise Changed(path.name)
    drawn = PuzzleData(
        "", twelve[:PER_SIDE], twelve[PER_SIDE:], request.masterpiece, [[*pair] for pair in request.pairs]
    )
    editing.save_to_pack(path, request.was_called, request.model_dump(), drawn)
    return {"version": _version(path)}


def _saved(path: Path, name: str, progress: Progress) -> tuple[int, Manifesto, PuzzleData]:
    pack = Pack(path)
    for number, manifesto in enumerate(pack.spec.manifestos, 1):
        if manifesto.name == name:
            drawn = pack.stored(manifesto) or drawn_pack(path, progress).stored(manifesto)
            assert drawn
            return number, manifesto, drawn
    raise UsageError(f'{path.name} no longer has a manifesto "{name}".')


def card(workspace: Workspace, request: OfPack, progress: Progress) -> dict[str, Any]:
    number, manifesto, drawn = _saved(path := _path(workspace, request.pack), request.name, progress)
    kit = card_kit("card", [deck.card(number, manifesto, drawn)], ("manifestos",))
    try:
        return {"faces": faces(preview(kit, progress=progress))}
    except KitError as error:
        raise KitError(in_pack(problem, Pack(path)) for problem in error.problems) from None


def reopen(workspace: Workspace, request: OfPack, progress: Progress) -> dict[str, Any]:
    _, manifesto, drawn = _saved(path := _path(workspace, request.pack), request.name, progress)
    keys = {key: value for key, value in dict(manifesto).items() if key not in ("originals", "fakes", "difficulty")}
    return {**keys, "twelve": [*drawn.originals, *drawn.fakes], **_extras(drawn), "version": _version(path)}


def print_pack(workspace: Workspace, request: PrintingPack, progress: Progress) -> dict[str, Any]:
    printer = request.model_dump(exclude={"pack"})
    return described(workspace, manifestos.prepare_pack(_path(workspace, request.pack), progress=progress, **printer))


ACTIONS = (shelf, draw, hint, judge, review, save, reopen, card, print_pack)
SEARCHES = (draw, hint, review)  # those that run in the composer's own thread
