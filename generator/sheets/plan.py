"""Which files a kit needs. Parts that are printed in the same way share a file, and sheets."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from ..core.languages import joined, reads_right_to_left
from ..core.problems import InvalidValue, Problem, collecting, raise_if_any
from ..core.units import BLEED
from ..graphics.drawing import Node
from ..graphics.slots import Size
from ..kit.schema import Part
from ..kit.values import slug
from ..layout.pieces import Layout
from . import binding
from .cutouts import Pattern
from .imposition import Imposer
from .packing import Packer, Sheet, fullest, rooms
from .printer import FLIPS, Printer
from .sheet import Cutout, Footprint, PdfPage, PrintFile

LABEL_TEMPLATE = "common/margin.xml.j2"
TILE_TEMPLATE = "common/tile.xml.j2"
_STOCK_NAMES = {"card": "cardstock", "paper": "paper", "film": "film"}
_WAY_NAMES = {
    "long-edge": "two-sided",
    "short-edge": "two-sided-short-edge",
    "manual": "fronts-then-backs",
    "fold": "to-fold",
    "single": "one-sided",
}


class _Way(NamedTuple):
    bundle: str
    stock: str
    sides: str
    document: str = ""
    booklet: bool = False


def is_card_size(size: Size) -> bool:
    return min(size) >= 40 and max(size) <= 130


def _told_apart(cutouts: Sequence[Cutout]) -> Iterator[dict[str, Any]]:
    """What a tile's label adds to its part's title, so that it is glued to tiles of the same piece."""
    numbers: dict[tuple[str, int], int] = {}
    for cutout in cutouts:
        piece = cutout.on_front[0].piece
        numbers.setdefault((piece.id, piece.copy), len(numbers) + 1)
    named = len({identity for identity, _ in numbers}) > 1
    for cutout in cutouts:
        piece, face, *_ = cutout.on_front[0]
        yield {
            "number": numbers[piece.id, piece.copy] if len(numbers) > 1 else 0,
            "is_back": face == "back",
            "id": piece.id if named and not piece.id.isdecimal() else "",
        }


def _packing_order(lot: tuple[str, list[Cutout]]) -> tuple[bool, float]:
    """Large before small, and two-sided first, since what has no back can lie on any sheet."""
    sides, cutouts = lot
    return sides == "single", -math.prod(cutouts[0].footprint.cell)


class Planner:
    def __init__(
        self,
        layout: Layout,
        parts: Mapping[str, Part],
        printer: Printer,
        picked: Mapping[str, set[str]] | None = None,
    ) -> None:
        """`picked` holds the ids to print from each part, if not all are. The pages may have blanks in them."""
        self._picked = picked
        self._layout, self._parts, self._printer = layout, parts, printer
        self._order = {name: index for index, name in enumerate(parts)}
        self._tile_order: dict[int, int] = {}

    def files(self, first_number: int) -> list[PrintFile]:
        documents, batches = self._lay_out()
        sheets: dict[_Way, list[Sheet]] = {}
        for (bundle, stock), cutouts in batches.items():
            for sheet in sorted(self._packed(cutouts), key=self._place_in_file):
                sheets.setdefault(_Way(bundle, stock, sheet.sides), []).append(sheet)
        names = {way: self._parts_on(each) for way, each in sheets.items()} | {way: [way.document] for way in documents}
        files = []
        for number, way in enumerate(sorted(names, key=lambda way: self._order[names[way][0]]), first_number):
            parts = names[way]
            subject = slug(way.bundle or self._subject(parts))[:60] + "-booklet" * way.booklet
            name = f"{number}-{subject}-{_STOCK_NAMES[way.stock]}-{_WAY_NAMES[way.sides]}.pdf"
            label = partial(self._labels, number)
            pages = documents[way] if way.document else Imposer(self._printer, way.sides, label).pages(sheets[way])
            title = joined([self._parts[part].title for part in parts], "and", self._layout.translator.language)
            files.append(PrintFile(name, title, way.stock, way.sides, pages, parts, way.booklet))
        return files

    def _subject(self, parts: Sequence[str]) -> str:
        if len(parts) == 1:
            return parts[0]
        sizes = [self._parts[part].size or (0, 0) for part in parts]
        return "cards" if all(map(is_card_size, sizes)) else "pieces"

    def _place_in_file(self, sheet: Sheet) -> tuple[int, int]:
        return self._order[self._parts_on([sheet])[0]], self._tile_order.get(id(sheet.blocks[0][1][0]), 0)

    def _parts_on(self, sheets: Sequence[Sheet]) -> list[str]:
        names = {cutout.on_front[0].piece.part for s in sheets for _, cutouts in s.blocks for cutout in cutouts}
        return sorted(names, key=self._order.__getitem__)

    def _lay_out(self) -> tuple[dict[_Way, list[PdfPage]], dict[tuple[str, str], list[Cutout]]]:
        documents: dict[_Way, list[PdfPage]] = {}
        batches: dict[tuple[str, str], list[Cutout]] = {}
        problems: list[Problem] = []
        for name, part in self._parts.items():
            with collecting(problems, part.at("size")):
                if part.document:
                    way, pages = self._document(name, part)
                    documents[way] = pages
                else:
                    batches.setdefault((part.bundle, part.stock or "card"), []).extend(self._cutouts(name, part))
        raise_if_any(problems)
        return documents, batches

    def _document(self, name: str, part: Part) -> tuple[_Way, list[PdfPage]]:
        printer = self._printer
        pages = self._layout.pages(part, printer.page)
        way = _Way(part.bundle, part.stock or "paper", printer.sides, name)
        if printer.booklet and len(pages) > 1:
            pages = self._layout.pages(part, binding.booklet_page(printer.page))
            backwards = reads_right_to_left(self._layout.translator.language)
            return way._replace(booklet=True), binding.booklet(pages, printer.page, way.sides, backwards)
        if len(pages) == 1 or not way.sides.endswith("-edge"):
            way = way._replace(sides="single")
        return way, binding.loose_leaves(pages, printer.page, way.sides)

    def _capacity(self, footprint: Footprint, sides: str) -> int:
        return fullest(footprint, self._printer, sides)[1].capacity

    def _cutouts(self, name: str, part: Part) -> list[Cutout]:
        sides = self._printer.sides
        cut_as = partial(
            Pattern, part, self._layout.nets.get(name), sides == "fold" or part.keep_backs, proof=self._printer.proof
        )
        pattern = cut_as(BLEED if self._printer.bleed and part.cut else 0)
        if self._printer.bleed and not self._capacity(pattern.footprint, "single" if sides == "fold" else sides):
            pattern = cut_as(0)
        # A piece that is too large for half a sheet cannot be folded onto its back.
        backs = sides in FLIPS or (sides == "fold" and part.cut and self._capacity(pattern.footprint, sides) > 0)
        sides = sides if backs and part.back and not part.join else "single"
        capacity = self._capacity(pattern.footprint, sides)
        # Bleed and seams depend on what is drawn, and a reprint is checked whole.
        later = bool(capacity) and not self._printer.bleed and not self._picked
        pieces = self._layout.pieces(name, capacity if part.pad and part.cut else 1, later=later)
        cutouts = pattern.cutouts((each for each in pieces if not self._picked or each.id in self._picked[name]), backs)
        if capacity:
            return cutouts
        if not part.cut and cutouts:
            raise self._too_large(pattern.footprint, sides)
        return self._tiled(part, cutouts, pattern, sides)

    def _tiled(self, part: Part, cutouts: list[Cutout], pattern: Pattern, sides: str) -> list[Cutout]:
        from .tiling import tiles

        sizes = [room.size for room in rooms(self._printer, sides)]
        made: list[Cutout] = []
        for cutout, which in zip(cutouts, _told_apart(cutouts), strict=True):
            marks = partial(self._layout.drawn, TILE_TEMPLATE, title=part.title, **which)
            made += tiles(cutout, sizes, pattern.folds, marks)
        self._tile_order |= {id(tile): index for index, tile in enumerate(made)}
        return made

    def _too_large(self, footprint: Footprint, sides: str) -> InvalidValue:
        printer = self._printer
        width, height = (math.floor(side) for side in rooms(printer, sides, uncut=True)[0].size)
        offset = " with this back offset" if self._capacity(footprint, "single") else ""
        message = f"With cut: no, a piece has to fit on one sheet, and {printer.paper_name} paper has no room{offset}."
        other = "print it with --sides single" if offset else "use larger paper"
        return InvalidValue(
            "piece-too-large",
            message,
            f"Make it {width} x {height} mm at most, {other}, or remove cut: no to have it tiled.",
        )

    def _packed(self, cutouts: Sequence[Cutout]) -> list[Sheet]:
        footprints: dict[Footprint, list[Cutout]] = {}
        for cutout in cutouts:
            footprints.setdefault(cutout.footprint, []).append(cutout)
        lots = [lot for footprint, alike in footprints.items() for lot in self._lots(footprint, alike)]
        packer = Packer(self._printer)
        for sides, lot in sorted(lots, key=_packing_order):
            packer.add(lot, sides)
        return packer.sheets

    def _lots(self, footprint: Footprint, cutouts: list[Cutout]) -> Iterator[tuple[str, list[Cutout]]]:
        """Cutouts with no back join those that have one, where that saves a sheet."""
        sides = self._printer.sides
        backed, bare = [c for c in cutouts if c.back], [c for c in cutouts if not c.back]
        if backed and bare and footprint.cut != "none" and not bare[0].is_tile:
            spare = -len(backed) % self._capacity(footprint, sides)
            odd = len(bare) % self._capacity(footprint, "single")
            if 0 < odd <= spare:
                backed, bare = backed + bare[-odd:], bare[:-odd]
        yield from ((way, lot) for way, lot in ((sides, backed), ("single", bare)) if lot)

    def _labels(self, file: int, sizes: Sequence[Size]) -> list[Node]:
        orders = [(size, {"file": file, "sheet": sheet, "sheets": len(sizes)}) for sheet, size in enumerate(sizes, 1)]
        return self._layout.labels(LABEL_TEMPLATE, orders)
