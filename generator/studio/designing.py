"""The actions of the Design view: previewing one piece, checking the whole kit, and creating a kit."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from .. import Progress, UsageError, describe, new, open_kit, prepare, preview
from .requests import KitRequest, NewKitRequest, PreviewRequest
from .responses import faces, kit_json, problem_json
from .workspace import Workspace


def preview_piece(workspace: Workspace, request: PreviewRequest, progress: Progress) -> dict[str, Any]:
    """Returns a piece's pictures. A preset, option or language that the kit no longer has is reset to its default."""
    kit = open_kit(workspace.kit(request.kit))
    summary = describe(kit)
    given = [(each, request.options[each.name]) for each in summary.option_details if each.name in request.options]
    options = {option.name: value for option, value in given if option.accepts(value)}
    lang = request.lang if request.lang in ("pseudo", *summary.languages) else None
    preset = next((each.name for each in summary.presets if each.name == request.preset), None)
    look = request.model_dump(include={"ink", "proof", "reveal"})
    piece = preview(kit, request.part, request.id, preset=preset, options=options, lang=lang, progress=progress, **look)
    chosen = {"part": piece.part, "id": piece.id, "options": options, "lang": lang, "preset": preset}
    pictures = {"faces": faces(piece), "is_hidden": piece.is_hidden}
    return {"kit": kit_json(summary), "chosen": chosen, "parts": piece.parts, "ids": piece.ids, **pictures}


def check_kit(workspace: Workspace, request: KitRequest, progress: Progress) -> dict[str, Any]:
    printout = prepare(workspace.kit(request.kit), draft=True, progress=progress, **request.model_dump(exclude={"kit"}))
    return {"warnings": [*map(problem_json, printout.warnings)]}


def create_kit(workspace: Workspace, request: NewKitRequest, progress: Progress) -> dict[str, Any]:
    folder = workspace.file(request.name.strip())
    if folder.exists():
        raise UsageError(f'There is a "{folder.name}" here already. Choose another name.')
    if request.file:
        with TemporaryDirectory() as temporary:
            kit = new(folder, spreadsheet=_uploaded_sheet(workspace, request, Path(temporary)))
    else:
        kit = new(folder, copy=workspace.kit(request.copy_of) if request.copy_of else None)
    # Paths are not compared as text, because macOS may store an accented name in another Unicode form.
    kit_id = next((kit_id for kit_id, path in workspace.kits().items() if path.samefile(folder)), None)
    if kit_id is None:
        raise UsageError(f"The kit was made, but this folder is too full to list it. Start the studio in {folder}.")
    return {"kit": kit_id, "guesses": kit.guesses}


def _uploaded_sheet(workspace: Workspace, request: NewKitRequest, temporary: Path) -> Path:
    """Returns a path that holds the upload.

    A browser does not tell where a file came from. If the studio's folder has the same file, that one is used, so that
    the pictures beside it are found.
    """
    local = workspace.folder / request.file
    if local.name != request.file or not local.suffix or not request.file.isprintable():
        raise UsageError(f'"{request.file[:80]}" is not the name of a spreadsheet.')
    if not local.is_symlink() and local.is_file() and local.read_bytes() == request.content:
        return local
    copy = temporary / local.name
    copy.write_bytes(request.content)
    return copy


ACTIONS = (preview_piece, check_kit, create_kit)
