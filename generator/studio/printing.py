"""The gallery of kits, their printouts and exports, and the printer's calibration."""

from dataclasses import asdict
from itertools import chain
from typing import Any

from .. import api, exports
from ..core import languages
from ..core.problems import KitError, UsageError
from ..core.progress import Progress
from ..i18n.locale_folders import languages_of
from ..kit.load import Kit, load_kit
from ..kit.options import settings
from ..pipeline.previews import preview
from ..sheets.printer import choose_printer, save_back_offset
from .pictures import faces
from .requests import CalibrationRequest, EmptyRequest, ExportRequest, KitRequest, PrintRequest
from .workspace import Workspace

_ON_A_COVER = 3  # pieces
_PARTS_TRIED = 4
_COVER_PIXELS = 420


def summary(kit: Kit) -> dict[str, Any]:
    spec, defaults = kit.spec, settings(kit.spec.options, {})
    options = [
        {**dict(option), "name": key, "default": value}
        for (key, value), option in zip(defaults.items(), spec.options.values(), strict=True)
    ]
    spoken = [{"code": code, "name": languages.name_of(code, code)} for code in languages_of(kit)]
    return {"title": spec.title, "about": spec.about, "options": options, "languages": spoken, "parts": [*spec.parts]}


def gallery(workspace: Workspace, _: EmptyRequest, progress: Progress) -> dict[str, Any]:
    if not workspace.folder.is_dir():
        raise UsageError(f"The folder {workspace.folder} has been moved or deleted. Start the studio again in another.")
    kits, folders = [], workspace.kits()
    for name, folder in folders.items():
        entry: dict[str, Any] = {"id": name, "own": name.startswith("own"), "title": folder.name}
        entry |= {"options": [], "languages": [], "parts": [], "folder": str(folder)}
        try:
            kits.append(entry | summary(load_kit(folder)))
        except (KitError, OSError):
            kits.append(entry | {"about": "This kit has problems. Open it to see them."})
    given = next((name for name, folder in folders.items() if folder == workspace.given), None)
    return {
        "kits": kits,
        "given": given,
        "paper": languages.local_paper(),
        "folder": str(workspace.folder),
        "formats": exports.FORMATS,
    }


def about(workspace: Workspace, request: KitRequest, progress: Progress) -> dict[str, Any]:
    return summary(load_kit(workspace.kit(request.kit)))


def cover(workspace: Workspace, request: KitRequest, progress: Progress) -> dict[str, Any]:
    """A few pieces from the first part that has several."""
    kit = load_kit(workspace.kit(request.kit))
    first = preview(kit, progress=progress)
    others = (preview(kit, part, progress=progress) for part in [*first.parts][1:_PARTS_TRIED])
    shown = next((each for each in chain([first], others) if len(each.ids) >= _ON_A_COVER), first)
    # They are spread over the deck, and start past its opening cards, which tend to be the plainest.
    ids = shown.ids[len(shown.ids) // 7 :: max(len(shown.ids) // _ON_A_COVER, 1)][:_ON_A_COVER] or [""]
    pieces = (preview(kit, shown.part, each, progress=progress) for each in ids)
    return {"faces": [faces(piece, _COVER_PIXELS, most=1)[0] for piece in pieces]}


def printout_json(workspace: Workspace, printout: api.Printout) -> dict[str, Any]:
    return {
        "made": workspace.keep(printout.contents),
        "name": printout.name,
        "files": [asdict(file) for file in printout.files],
        "offset": printout.printer.back_offset,
        "warnings": [each.as_json() for each in printout.warnings],
    }


def prepare(workspace: Workspace, request: PrintRequest, progress: Progress) -> dict[str, Any]:
    return printout_json(
        workspace, api.prepare(workspace.kit(request.kit), progress=progress, **request.model_dump(exclude={"kit"}))
    )


def export(workspace: Workspace, request: ExportRequest, progress: Progress) -> dict[str, Any]:
    of_sheets = set() if request.to == "cut" else {"paper", "sides", "booklet", "bleed"}
    made = exports.export(
        workspace.kit(request.kit), progress=progress, **request.model_dump(exclude={"kit", *of_sheets})
    )
    return {"made": workspace.keep_export(made.contents), "name": made.name, "notes": made.notes}


def calibration(workspace: Workspace, request: CalibrationRequest, progress: Progress) -> dict[str, Any]:
    sheet = api.calibration(paper=request.paper, sides=request.sides)
    return printout_json(workspace, sheet) | {"saved": choose_printer(None, "colour", request.sides, None).back_offset}


def save_offset(workspace: Workspace, request: CalibrationRequest, progress: Progress) -> dict[str, Any]:
    save_back_offset(request.offset, request.sides)
    return {"saved": request.offset}


ACTIONS = (gallery, about, cover, prepare, export, calibration, save_offset)
