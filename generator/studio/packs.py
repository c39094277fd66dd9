"""The studio's actions on packs: listing and printing them, and opening, saving and removing their manifestos."""

import random
import re
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import Any

from .. import FileChanged, KitError, Problem, Progress, UsageError, bundled_kits, manifestos
from .composing import puzzle_json
from .requests import (
    BundledManifestoRequest,
    EmptyRequest,
    ManifestoRequest,
    PackPrintRequest,
    PackRequest,
    ScanRequest,
)
from .responses import attributes, faces, printout_json, problem_json
from .uploads import uploaded
from .versions import version_of
from .workspace import Workspace

_MOST_FILES = 100
_SUFFIXES = (".yaml", ".yml")
_KEY_OF_A_PACK = re.compile(rb"""(?im)^[\s"'{-]*(manifestos?|rule)\b""")


def _path(workspace: Workspace, name: str) -> Path:
    return workspace.file(name, *_SUFFIXES)


def _version(path: Path) -> str:
    return version_of([path, manifestos.drawings_path(path)]) if path.exists() else ""


def _recording(workspace: Workspace, path: Path) -> AbstractContextManager[str]:
    return workspace.recording(path, manifestos.drawings_path(path))


def list_packs(workspace: Workspace, _: EmptyRequest, progress: Progress) -> dict[str, Any]:
    return {"packs": dict(_packs(workspace))}


def _packs(workspace: Workspace) -> Iterator[tuple[str, dict[str, Any]]]:
    """Yields each pack's name and contents. A file that is meant as a pack but has mistakes comes with its problems."""
    for file in sorted(path for path in workspace.folder.iterdir() if path.suffix.lower() in _SUFFIXES)[:_MOST_FILES]:
        with suppress(UsageError, OSError):
            path = _path(workspace, file.name)
            pack: dict[str, Any] = {"version": _version(path), "manifestos": [], "faults": []}
            try:
                pack["manifestos"] = [attributes(each, ("name", "rule")) for each in manifestos.read_pack(path)]
            except KitError as error:
                if not (manifestos.drawings_path(path).exists() or _KEY_OF_A_PACK.search(path.read_bytes())):
                    continue
                pack["faults"] = [*map(problem_json, error.problems)]
            yield path.name, pack


def _manifesto_json(path: Path, name: str, progress: Progress) -> dict[str, Any]:
    """Returns a manifesto with the drawings that a build would print or, if it has faults, with the stored ones."""
    version, entries = _version(path), manifestos.read_pack(path)
    if not (entry := next((each for each in entries if each.name == name), None)):
        raise UsageError(f'{path.name} no longer has "{name}".')
    puzzle, faults = None, []
    try:
        puzzle = manifestos.load_puzzle(path, name, current=True, progress=progress)
    except KitError as error:
        faults = [*map(problem_json, error.problems)]
        with suppress(KitError):
            puzzle = manifestos.load_puzzle(path, name, progress=progress)
    manifesto: dict[str, Any] = attributes(entry, ("name", "rule", "world", "difficulty", "hint", "tip")) | {
        "level": entry.level or "",
        "spoken": [*entry.spoken, "", "", ""][:3],
        "kept": puzzle.kept if puzzle else [],
        # Without a First Masterpiece, the page knows that the puzzle must be drawn again.
        "puzzle": puzzle and puzzle_json(puzzle) | ({"masterpiece": []} if faults else {}),
    }
    return {"manifesto": manifesto, "version": version, "faults": faults}


def open_manifesto(workspace: Workspace, request: PackRequest, progress: Progress) -> dict[str, Any]:
    return _manifesto_json(_path(workspace, request.pack), request.name, progress)


def bundled_manifesto(workspace: Workspace, request: BundledManifestoRequest, progress: Progress) -> dict[str, Any]:
    """Returns one of Rheber's own manifestos of a level, at random."""
    path = bundled_kits()["rheber"] / "manifestos.yaml"
    if not (names := [each.name for each in manifestos.read_pack(path) if each.level == request.level]):
        raise UsageError("There is no such level.")
    return _manifesto_json(path, random.choice(names), progress)


def _arguments(request: ManifestoRequest) -> dict[str, Any]:
    """Returns the arguments that `save_to_pack` and `preview_save` share."""
    given, spoken = request.puzzle, [text.strip() for text in request.spoken]
    while spoken and not spoken[-1]:
        spoken.pop()
    drawings = given.twelve[:6], given.twelve[6:], given.masterpiece, [[*pair] for pair in given.pairs]
    kept = tuple(index for index in range(len(given.twelve)) if index in request.kept)
    puzzle = manifestos.Puzzle(given.rule, *drawings, world=given.world, seed=given.seed, kept=kept)
    texts = {key: getattr(request, key).strip() for key in ("name", "replacing", "level", "difficulty", "hint", "tip")}
    return texts | {"spoken": spoken, "puzzle": puzzle}


def card(workspace: Workspace, request: ManifestoRequest, progress: Progress) -> dict[str, Any]:
    """Returns the card as it would print if it were saved, and what it has where its author gives nothing."""
    result = manifestos.preview_save(_path(workspace, request.pack), **_arguments(request))
    return attributes(result.puzzle, ("hint", "tip", "spoken")) | {
        "estimate": result.puzzle.estimate and result.puzzle.estimate._asdict(),
        "faces": faces(result.card, 1000, most=1) if result.card else [],
        "faults": [*map(problem_json, result.problems)],
    }


def save(workspace: Workspace, request: ManifestoRequest, progress: Progress) -> dict[str, Any]:
    """Saves a manifesto, unless its pack has changed since the page read it. Returns it as the pack now has it."""
    path = _path(workspace, request.pack)
    if request.version != _version(path):
        raise FileChanged(path.name)
    with _recording(workspace, path) as edit:
        manifestos.save_to_pack(path, **_arguments(request))
    return _manifesto_json(path, request.name.strip(), progress) | {"edit": edit}


def add_scan(workspace: Workspace, request: ScanRequest, progress: Progress) -> dict[str, Any]:
    """Adds the drawings in a photo of the sheet to a pack, as a manifesto that has no rule."""
    path = _path(workspace, request.pack)
    with uploaded(request) as photo, _recording(workspace, path) as edit:
        name = manifestos.scan(photo, path).name
        manifestos.load_puzzle(path, name)
    return _manifesto_json(path, name, progress) | {"edit": edit}


def remove(workspace: Workspace, request: PackRequest, progress: Progress) -> dict[str, Any]:
    path = _path(workspace, request.pack)
    with _recording(workspace, path) as edit:
        manifestos.remove_from_pack(path, request.name)
    return {"edit": edit}


def print_pack(workspace: Workspace, request: PackPrintRequest, progress: Progress) -> dict[str, Any]:
    path, printer = _path(workspace, request.pack), request.model_dump(exclude={"pack"})
    try:
        return printout_json(workspace, request, lambda: manifestos.prepare_pack(path, progress=progress, **printer))
    except KitError as error:
        entries = manifestos.read_pack(path)
        return {"problems": [problem_json(each) | {"manifesto": _name_at(each, entries)} for each in error.problems]}


def _name_at(problem: Problem, entries: "Sequence[manifestos.Manifesto]") -> str:
    """Returns the name of the manifesto whose lines have the problem, if there is one."""
    starts = {each.name: each.at() for each in entries}
    above = [
        name for name, (file, line) in starts.items() if file == problem.file and (line or 0) <= (problem.line or 0)
    ]
    return above[-1] if above else ""


ACTIONS = (list_packs, open_manifesto, bundled_manifesto, card, save, add_scan, remove, print_pack)
SEARCHES = (open_manifesto,)
