"""The keywords of `prepare` and `export`. They are the options of the commands, with the same defaults."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, TypedDict

from ..core.progress import Progress, no_progress
from ..kit.load import Kit, open_kit
from ..sheets.printer import Offset, Printer, choose_printer
from .selection import Names

if TYPE_CHECKING:
    from ..i18n.catalog import Catalog
    from .edition import Edition


class Request(TypedDict, total=False):
    """The keywords that builds and exports share."""

    preset: str | None
    only: Names
    pick: Names
    options: Mapping[str, object] | None
    lang: str | None
    catalog: "str | Path | Catalog | None"
    draft: bool
    paper: str | None
    ink: str
    sides: str
    back_offset: Offset | None
    booklet: bool
    bleed: bool
    proof: bool
    cutter: str | None
    progress: Progress | None


class BuildRequest(Request, total=False):
    since: str | Path | None
    audit: bool  # whether to repeat the slow checks whose results are stored


def printer_for(request: Request) -> Printer:
    return choose_printer(
        request.get("paper"),
        request.get("ink", "colour"),
        request.get("sides", "long-edge"),
        request.get("back_offset"),
        request.get("booklet", False),
        request.get("bleed", False),
        request.get("proof", False),
        request.get("cutter"),
    )


def edition_for(kit: str | Path | Kit, request: Request, marks_translations: bool = False) -> "Edition":
    """Checks the request, loads the kit, and runs its checks. With `marks_translations`, they need not be finished."""
    from ..i18n.selection import translator_for
    from .edition import Edition

    printer, kit = printer_for(request), open_kit(kit)
    draft = request.get("draft", False)
    translator = translator_for(kit, request.get("lang"), request.get("catalog"), draft or marks_translations)
    options, progress = request.get("options") or {}, request.get("progress") or no_progress
    return Edition(kit, options, translator, printer, progress, preset=request.get("preset"), draft=draft)
