"""One piece of a kit that is being edited, the kit's problems, and the start of a new kit."""

from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from .. import api
from ..authoring import new_kit
from ..core.problems import UsageError
from ..core.progress import Progress
from ..i18n.pseudo import PSEUDO
from ..kit.load import load_kit
from ..kit.options import settings
from ..pipeline.previews import preview
from .pictures import faces
from .printing import summary
from .requests import KitRequest, NewKitRequest, PreviewRequest
from .workspace import Workspace


def show(workspace: Workspace, request: PreviewRequest, progress: Progress) -> dict[str, Any]:
    """A choice that the last save has taken away gives way to the default."""
    kit, options = load_kit(workspace.kit(request.kit)), {}
    for name, value in request.options.items():
        with suppress(UsageError):
            settings(kit.spec.options, {name: value})
            options[name] = value
    about = summary(kit)
    lang = request.lang if request.lang in (PSEUDO, *(each["code"] for each in about["languages"])) else None
    choices = request.model_dump(include={"ink", "proof"})
    made = preview(kit, request.part, request.id, options=options, lang=lang, progress=progress, **choices)
    chosen = {"part": made.part, "id": made.id, "options": options, "lang": lang}
    return {"kit": about, "chosen": chosen, "parts": made.parts, "ids": made.ids, "faces": faces(made)}


def check(workspace: Workspace, request: KitRequest, progress: Progress) -> dict[str, Any]:
    printout = api.prepare(
        workspace.kit(request.kit), draft=True, progress=progress, **request.model_dump(exclude={"kit"})
    )
    return {"warnings": [each.as_json() for each in printout.warnings]}


def start(workspace: Workspace, request: NewKitRequest, progress: Progress) -> dict[str, Any]:
    folder = workspace.file(request.name.strip())
    if folder.exists():
        raise UsageError(f'There is a "{folder.name}" here already. Choose another name.')
    if request.file:
        sheet, content = workspace.folder / request.file, request.content
        if sheet.name != request.file or not sheet.suffix or not request.file.isprintable():
            raise UsageError(f'"{request.file[:80]}" is not the name of a spreadsheet.')
        with TemporaryDirectory() as away:
            # A browser does not say where a file lies. If it lies here, so may its pictures.
            if sheet.is_symlink() or not sheet.is_file() or sheet.read_bytes() != content:
                (sheet := Path(away, sheet.name)).write_bytes(content)
            kit = new_kit.new(folder, spreadsheet=sheet)
    else:
        kit = new_kit.new(folder, copy=workspace.kit(request.copy_of) if request.copy_of else None)
    return {"kit": next(name for name, path in workspace.kits().items() if path == folder), "guesses": kit.guesses}


ACTIONS = (show, check, start)
