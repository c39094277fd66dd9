"""The actions that start a kit: receiving a spreadsheet with its pictures, and creating the kit."""

from contextlib import suppress
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any

from pathvalidate import is_valid_filename

from .. import KitEditor, KitError, Progress, UsageError, new, worksheets
from .requests import NewKitRequest, UploadRequest
from .workspace import Workspace

_MOST_UPLOADS = 4  # A form that was left unfinished has its files removed when later ones arrive.
_DEEPEST = 12


def upload(workspace: Workspace, request: UploadRequest, progress: Progress) -> dict[str, Any]:
    """Keeps files in a temporary folder until the kit is created. Returns the worksheets of `request.sheet`."""
    if request.upload not in workspace.uploads:
        workspace.uploads = dict([*workspace.uploads.items(), (request.upload, TemporaryDirectory())][-_MOST_UPLOADS:])
    folder = Path(workspace.uploads[request.upload].name)
    for name, content in request.files:
        (path := _inside(folder, name)).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return {"worksheets": worksheets(_inside(folder, request.sheet)) if request.sheet else []}


def _inside(folder: Path, name: str) -> Path:
    parts = name.split("/")
    is_plain = all(part.strip(".") and "\\" not in part and is_valid_filename(part, "auto") for part in parts)
    if not is_plain or len(parts) > _DEEPEST or not PurePosixPath(name).suffix:
        raise UsageError(f'"{name[:80]}" cannot be used as the name of a file. Rename it, and choose it again.')
    return folder.joinpath(*parts)


def create_kit(workspace: Workspace, request: NewKitRequest, progress: Progress) -> dict[str, Any]:
    folder = workspace.file(request.name.strip())
    if folder.exists():
        raise UsageError(f'There is a "{folder.name}" here already. Choose another name.')
    notes: list[str] = []
    guesses: list[str] = []
    if request.link:
        # Anything else would be taken for the path of a file on this computer.
        link = request.link.strip()
        guesses = new(folder, spreadsheet=link if "://" in link[:8] else f"https://{link}").general_guesses
    elif request.file:
        guesses, notes = _from_upload(workspace, request, folder)
    else:
        new(folder, copy=workspace.kit(request.copy_of) if request.copy_of else None)
    # Paths are not compared as text, because macOS may store an accented name in another Unicode form.
    kit_id = next((kit_id for kit_id, path in workspace.kits().items() if path.samefile(folder)), None)
    if kit_id is None:
        raise UsageError(f"The kit was made, but this folder is too full to list it. Start the studio in {folder}.")
    return {
        "kit": kit_id,
        "folder": str(folder),
        "pictures": len(_pictures_in(folder)),
        "notes": notes,
        "guesses": "\n".join(guesses),
    }


def _from_upload(workspace: Workspace, request: NewKitRequest, folder: Path) -> tuple[list[str], list[str]]:
    """Returns how the sheet was read, and what the user should know about the pictures."""
    if request.upload not in workspace.uploads:
        raise UsageError("The studio no longer has the spreadsheet. Choose it again.")
    uploads = Path(workspace.uploads[request.upload].name)
    sheet, pictures = _inside(uploads, request.file), _pictures_in(uploads)
    # A browser does not tell where a file came from. If the studio's folder has the same file, that one is used, so
    # that the pictures beside it are found.
    local = workspace.folder / sheet.name
    is_local = not pictures and not local.is_symlink() and local.is_file() and local.read_bytes() == sheet.read_bytes()
    guesses = new(folder, spreadsheet=local if is_local else sheet, sheet=request.worksheet).general_guesses
    notes: list[str] = []
    if pictures and not _pictures_in(folder):  # The sheet names none, but they may be named after its cards.
        with suppress(KitError):
            try:
                (editor := KitEditor(folder)).face().give_pictures(
                    [(each.name, each.read_bytes()) for each in pictures]
                )
                notes = editor.notes
            except UsageError as error:
                notes = [f"The pictures were not added. {error}"]
    workspace.uploads.pop(request.upload).cleanup()
    return guesses, notes


def _pictures_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.suffix.lower() in KitEditor.picture_endings)


ACTIONS = (upload, create_kit)
