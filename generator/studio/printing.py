"""The actions of the Print view: the gallery of kits, printouts and the printer's calibration."""

from itertools import chain
from pathlib import Path
from typing import Any

from .. import (
    KitError,
    Progress,
    UsageError,
    calibration,
    describe,
    local_paper,
    open_kit,
    prepare,
    preview,
    printer_settings_file,
    save_back_offset,
    saved_back_offset,
)
from .earlier_downloads import record_path
from .exporting import formats_json
from .requests import CalibrationRequest, EmptyRequest, KitRequest, PaperRequest, PrintRequest
from .responses import faces, kit_json, printout_json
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
        "formats": formats_json(),
    }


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
    kit, choices = workspace.kit(request.kit), request.model_dump(exclude={"kit"})
    choices["since"] = record_path(workspace, request.kit, request.since) if request.since else None
    return printout_json(workspace, request, lambda: prepare(kit, progress=progress, **choices))


def calibration_sheet(workspace: Workspace, request: PaperRequest, progress: Progress) -> dict[str, Any]:
    return printout_json(workspace, request, lambda: calibration(paper=request.paper, sides=request.sides))


def saved_offset(workspace: Workspace, request: PaperRequest, progress: Progress) -> dict[str, Any]:
    return {"offset": saved_back_offset(request.sides)}


def save_offset(workspace: Workspace, request: CalibrationRequest, progress: Progress) -> dict[str, Any]:
    with workspace.recording(printer_settings_file()) as edit:
        save_back_offset(request.offset, request.sides)
    return {"edit": edit}


ACTIONS = (overview, describe_kit, cover, prepare_kit, calibration_sheet, saved_offset, save_offset)
