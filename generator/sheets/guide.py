"""The one-page print guide: what to print on what, how to cut it, and what else to bring."""

from collections import Counter
from collections.abc import Sequence

from ..kit.load import Kit
from ..kit.options import Setting
from ..layout.pieces import Layout
from ..printer import Printer
from .plan import title_of
from .sheet import PrintFile, Side

GUIDE_NAME = "1-print-guide.pdf"
GUIDE_TEMPLATE = "common/guide.xml.j2"


def print_guide(
    kit: Kit, layout: Layout, files: Sequence[PrintFile], printer: Printer, settings: dict[str, Setting]
) -> PrintFile:
    parts = {name: kit.spec.parts[name] for file in files for name in file.parts}
    sheets: Counter[str] = Counter()
    for file in files:
        sheets[file.stock] += file.sheets
    page = layout.drawn(
        GUIDE_TEMPLATE,
        printer.page,
        files=[_described(file, kit) for file in files],
        sheets=dict(sheets),
        printer={"paper": printer.paper_name, "page": printer.page, "sides": printer.sides, "offset": printer.back_offset},
        choices=settings,
        assembly=[(title_of(name, part), part.assembly) for name, part in parts.items() if part.assembly],
        bring=kit.spec.bring,
    )
    return PrintFile(GUIDE_NAME, "Print guide", "paper", "single", [Side(page)])


def _described(file: PrintFile, kit: Kit) -> dict[str, object]:
    placements = [placement for page in file.pages for placement in page.placements]
    counts = Counter(placement.piece.part for placement in placements if placement.face == "front")
    return {
        "name": file.name,
        "stock": file.stock,
        "sides": file.sides,
        "pages": len(file.pages),
        "sheets": file.sheets,
        "contents": [(title_of(name, kit.spec.parts[name]), counts[name]) for name in file.parts],
        "loose_backs": file.sides == "single" and any(placement.face == "back" for placement in placements),
        "slots": [placement.slot for placement in file.pages[0].placements],
    }
