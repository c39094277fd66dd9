"""The one-page print guide: what to print on what, how to cut it, and what else to bring."""

from collections import Counter
from collections.abc import Mapping, Sequence

from ..kit.load import Kit
from ..kit.options import Setting
from ..kit.schema import Part
from ..layout.pieces import Layout
from ..printer import Printer
from .sheet import PrintFile, Side, Tile

GUIDE_NAME = "1-print-guide.pdf"
GUIDE_TEMPLATE = "common/guide.xml.j2"


def print_guide(
    kit: Kit, layout: Layout, files: Sequence[PrintFile], printer: Printer, settings: dict[str, Setting]
) -> PrintFile:
    parts = {name: layout.parts[name] for file in files for name in file.parts}
    sheets: Counter[str] = Counter()
    for file in files:
        sheets[file.stock] += file.sheets
    page = layout.drawn(
        GUIDE_TEMPLATE,
        printer.page,
        files=[_described(file, parts) for file in files],
        sheets=dict(sheets),
        printer={
            "paper": printer.paper_name,
            "page": printer.page,
            "sides": printer.sides,
            "offset": printer.back_offset,
        },
        choices=settings,
        assembly=[(part.title, part.assembly) for part in parts.values() if part.assembly],
        has_folds=any(part.join or part.folds.x or part.folds.y for part in parts.values()),
        has_rounds=any(part.shape == "round" for part in parts.values()),
        maps=_maps(files, parts),
        bring=[
            *filter(
                None, (layout.templates.text(line, kit.spec.at("bring", n)) for n, line in enumerate(kit.spec.bring))
            )
        ],
    )
    return PrintFile(GUIDE_NAME, "Print guide", "paper", "single", [Side(page)])


def _described(file: PrintFile, parts: Mapping[str, Part]) -> dict[str, object]:
    placements = [placement for page in file.pages for placement in page.placements]
    counts = Counter(part for part, _, _ in {placement.piece[:3] for placement in placements})
    loose_backs = any(each.face == "back" and not parts[each.piece.part].join for each in placements)
    return {
        "name": file.name,
        "stock": file.stock,
        "sides": file.sides,
        "booklet": file.booklet,
        "pages": len(file.pages),
        "sheets": file.sheets,
        "contents": [(parts[name].title, counts[name]) for name in file.parts],
        "loose_backs": file.sides == "single" and loose_backs,
        "slots": [placement.slot for placement in file.pages[0].placements],
    }


def _maps(files: Sequence[PrintFile], parts: Mapping[str, Part]) -> list[tuple[str, list[Tile]]]:
    """How the tiles of each tiled part lie."""
    maps: dict[str, dict[int, Tile]] = {}
    for piece, _, _, tile in (placement for file in files for page in file.pages for placement in page.placements):
        if tile:
            maps.setdefault(piece.part, {}).setdefault(tile.number, tile)
    return [(parts[name].title, sorted(tiles.values())) for name, tiles in maps.items()]
