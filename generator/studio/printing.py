"""The actions of the Print view: the gallery of kits, printouts, exports and the printer's calibration."""

from itertools import chain
from pathlib import Path
from typing import Any

from .. import (
    KitError,
    Progress,
    UsageError,
    calibration,
    describe,
    export,
    export_formats,
    local_paper,
    open_kit,
    prepare,
    preview,
    save_back_offset,
    saved_back_offset,
)
from .requests import CalibrationRequest, EmptyRequest, ExportRequest, KitRequest, PrintRequest
from .responses import attributes, faces, kit_json, printout_json
from .workspace import Workspace

_COVER_PIECES = 3
_COVER_PARTS_TRIED = 4
_COVER_PIXELS = 420


def overview(workspace: Workspace, _: EmptyRequest, progress: Progress) -> dict[str, Any]:
    """Returns what every view starts from: the kits, the studio's folder, the local paper and the export formats."""
    if not workspace.folder.is_dir():
        raise UsageError(f"The folder {workspace.folder} has been moved or deleted. Start the studio again in another.")
    folders = workspace.kits()
    return {
        "kits": [_gallery_entry(kit_id, folder) for kit_id, folder in folders.items()],
        "initial_kit": next((kit_id for kit_id, folder in folders.items() if folder == workspace.initial_kit), None),
        "paper": local_paper(),
        "folder": str(workspace.folder),
        "formats": _formats_json(),
    }


def _formats_json() -> list[dict[str, Any]]:
    return [
        {
            "name": name,
            "description": each.description,
            "options": [attributes(option, ("name", "label", "help", "default")) for option in each.options],
        }
        for name, each in export_formats().items()
    ]


def _gallery_entry(kit_id: str, folder: Path) -> dict[str, Any]:
    try:
        summary = kit_json(describe(folder))
    except (KitError, UsageError, OSError):
        about = "This kit has problems. Open it to see them."
        summary = {"title": folder.name, "about": about, "presets": [], "parts": [], "options": [], "languages": []}
    return {"id": kit_id, "own": kit_id.startswith("own"), "folder": str(folder), **summary}


def describe_kit(workspace: Workspace, request: KitRequest, progress: Progress) -> dict[str, Any]:
    return kit_json(describe(workspace.kit(request.kit)))


def cover(workspace: Workspace, request: KitRequest, progress: Progress) -> dict[str, Any]:
    """Returns the fronts of a few pieces, from the first part that has enough of them."""
    kit = open_kit(workspace.kit(request.kit))
    first = preview(kit, progress=progress)
    others = (preview(kit, part, progress=progress) for part in [*first.parts][1:_COVER_PARTS_TRIED])
    chosen = next((each for each in chain([first], others) if len(each.ids) >= _COVER_PIECES), first)
    # The pieces are spread over the deck, and skip its first cards, which are often the plainest.
    start, step = len(chosen.ids) // 7, max(len(chosen.ids) // _COVER_PIECES, 1)
    ids = chosen.ids[start::step][:_COVER_PIECES] or [""]
    pieces = (preview(kit, chosen.part, piece, progress=progress) for piece in ids)
    return {"faces": [faces(piece, _COVER_PIXELS, most=1)[0] for piece in pieces]}


def prepare_kit(workspace: Workspace, request: PrintRequest, progress: Progress) -> dict[str, Any]:
    printout = prepare(workspace.kit(request.kit), progress=progress, **request.model_dump(exclude={"kit"}))
    return printout_json(workspace, printout)


def export_kit(workspace: Workspace, request: ExportRequest, progress: Progress) -> dict[str, Any]:
    export_format = export_formats().get(request.to)
    # The page sends all of the printer's settings, which it remembers between builds.
    unused: tuple[str, ...] = (
        () if export_format and export_format.uses_printing_options else ("sides", "booklet", "bleed")
    )
    if export_format and export_format.builds_editions:
        unused = ("preset", "only", "lang", "paper")
    choices = request.model_dump(exclude={"kit", "format_options", *unused}) | _format_options(request)
    result = export(workspace.kit(request.kit), progress=progress, **choices)
    return {"download": workspace.downloads.add_export(result.contents), "name": result.name, "notes": result.notes}


def _format_options(request: ExportRequest) -> dict[str, Any]:
    """Returns the values of the format's own options. Other names are left out, because `export` also takes paths."""
    export_format, values = export_formats().get(request.to), {}
    for option in export_format.options if export_format else ():
        if text := request.format_options.get(option.name, "").strip():
            values[option.name] = option.parse(text)
    return values


def calibration_sheet(workspace: Workspace, request: CalibrationRequest, progress: Progress) -> dict[str, Any]:
    sheet = calibration(paper=request.paper, sides=request.sides)
    return printout_json(workspace, sheet) | {"saved": saved_back_offset(request.sides)}


def save_offset(workspace: Workspace, request: CalibrationRequest, progress: Progress) -> dict[str, Any]:
    save_back_offset(request.offset, request.sides)
    return {"saved": request.offset}


ACTIONS = (overview, describe_kit, cover, prepare_kit, export_kit, calibration_sheet, save_offset)
