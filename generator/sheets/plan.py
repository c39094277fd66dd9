"""Decides which PDF files a kit needs. Parts that are printed in the same way share a file and its sheets."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from ..core.languages import joined, reads_right_to_left
from ..core.problems import InvalidValue, Problem, collecting, raise_if_any
from ..core.units import BLEED
from ..graphics.drawing import Node
from ..graphics.slots import Size
from ..kit.schema import Part
from ..kit.values import slug
from ..layout.pieces import LaidOutPart
from ..layout.tuck_box import Net
from . import binding
from .cutouts import CutoutMaker
from .imposition import Imposer
from .packing import Packer, Sheet, fullest_grid, print_areas
from .pages import Cutout, Footprint, PdfPage, PrintFile
from .printer import FLIPS, Printer

DrawTemplate = Callable[..., Node]  # takes a template's name, a size, and the template's variables as keywords
LABEL_TEMPLATE = "common/margin.xml.j2"
TILE_TEMPLATE = "common/tile.xml.j2"
_STOCK_NAMES = {"card": "cardstock", "paper": "paper", "film": "film"}
_SIDES_NAMES = {
    "long-edge": "two-sided",
    "short-edge": "two-sided-short-edge",
    "manual": "fronts-then-backs",
    "fold": "to-fold",
    "single": "one-sided",
}


class _FileKey(NamedTuple):
    """What all the pages of one file have in common."""

    bundle: str
    stock: str
    sides: str
    document: str = ""
    booklet: bool = False


def is_card_size(size: Size) -> bool:
    return min(size) >= 40 and max(size) <= 130


def _tile_labels(cutouts: Sequence[Cutout]) -> Iterator[dict[str, Any]]:
    """Yields what each cutout's tiles add to their label, so that tiles of different pieces are not mixed up."""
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


def _packing_order(run: tuple[str, list[Cutout]]) -> tuple[bool, float]:
    """Sorts two-sided cutouts first, because one-sided ones can lie on any sheet, and then large before small."""
    sides, cutouts = run
    return sides == "single", -math.prod(cutouts[0].footprint.cell)


class _Cutting(NamedTuple):
    """How one part's pieces are cut out."""

    maker: CutoutMaker
    sides: str  # of the sheets that they lie on
    with_backs: bool
    per_sheet: int  # 0 if a piece is larger than the paper


def _capacity(footprint: Footprint, printer: Printer, sides: str) -> int:
    return fullest_grid(footprint, printer, sides)[1].capacity


def _cutting_of(part: Part, net: Net | None, printer: Printer) -> _Cutting:
    sides = printer.sides
    with_bleed = partial(CutoutMaker, part, net, sides == "fold" or part.keep_backs, proof=printer.proof)
    maker = with_bleed(0)
    if printer.bleed and part.cut:
        maker = with_bleed(_widest_bleed(maker.footprint, printer, _sides_of(part, sides in FLIPS, printer)))
    # A piece that is too large for half a sheet cannot be folded onto its back.
    backs = sides in FLIPS or (sides == "fold" and part.cut and _capacity(maker.footprint, printer, sides) > 0)
    sides = _sides_of(part, backs, printer)
    return _Cutting(maker, sides, backs, _capacity(maker.footprint, printer, sides))


def _sides_of(part: Part, with_backs: bool, printer: Printer) -> str:
    return printer.sides if with_backs and part.back and not part.join else "single"


def _widest_bleed(without_bleed: Footprint, printer: Printer, sides: str) -> float:
    """Returns the full bleed, unless that would make a piece too large for a sheet that it otherwise fits on."""
    if not _capacity(without_bleed, printer, sides):
        return BLEED  # The piece is tiled in any case.
    width, height = without_bleed.trim.upright_size
    for bleed in (tenths / 10 for tenths in range(round(BLEED * 10), 0, -1)):
        if _capacity(without_bleed._replace(cell=(width + 2 * bleed, height + 2 * bleed)), printer, sides):
            return bleed
    return 0


def pieces_per_sheet(part: Part, printer: Printer) -> int:
    return _cutting_of(part, None, printer).per_sheet


class Planner:
    def __init__(self, parts: Sequence[LaidOutPart], printer: Printer, language: str, draw: DrawTemplate) -> None:
        """`draw` draws the labels of sheets and tiles."""
        self._laid_out, self._printer, self._language, self._draw = parts, printer, language, draw
        self._parts = {each.name: each.part for each in parts}
        self._order = {name: index for index, name in enumerate(self._parts)}
        self._tile_order: dict[Node, int] = {}
        self.notes: list[str] = []  # where `files` could not do all that the printing options ask

    def files(self, first_number: int) -> list[PrintFile]:
        documents, batches = self._pages_and_cutouts()
        sheets: dict[_FileKey, list[Sheet]] = {}
        for (bundle, stock), cutouts in batches.items():
            for sheet in sorted(self._packed(cutouts), key=self._place_in_file):
                sheets.setdefault(_FileKey(bundle, stock, sheet.sides), []).append(sheet)
        names = {key: self._parts_on(each) for key, each in sheets.items()} | {key: [key.document] for key in documents}
        files = []
        for number, key in enumerate(sorted(names, key=lambda key: self._order[names[key][0]]), first_number):
            parts = names[key]
            subject = slug(key.bundle or self._subject(parts))[:60] + "-booklet" * key.booklet
            name = f"{number}-{subject}-{_STOCK_NAMES[key.stock]}-{_SIDES_NAMES[key.sides]}.pdf"
            pages = documents[key] if key.document else self._imposed(number, key.sides, sheets[key])
            title = joined([self._parts[part].title for part in parts], "and", self._language)
            files.append(PrintFile(name, title, key.stock, key.sides, pages, parts, key.booklet))
        if self._printer.booklet and not any(file.booklet for file in files):
            self.notes.append("There is no booklet, because nothing here is a document of more than one page.")
        return files

    def _subject(self, parts: Sequence[str]) -> str:
        """Returns the word in a file's name that says what it holds."""
        if len(parts) == 1:
            return parts[0]
        sizes = [self._parts[part].size or (0, 0) for part in parts]
        return "cards" if all(map(is_card_size, sizes)) else "pieces"

    def _place_in_file(self, sheet: Sheet) -> tuple[int, int]:
        return self._order[self._parts_on([sheet])[0]], self._tile_order.get(sheet.blocks[0][1][0].front, 0)

    def _parts_on(self, sheets: Sequence[Sheet]) -> list[str]:
        names = {cutout.on_front[0].piece.part for s in sheets for _, cutouts in s.blocks for cutout in cutouts}
        return sorted(names, key=self._order.__getitem__)

    def _pages_and_cutouts(self) -> tuple[dict[_FileKey, list[PdfPage]], dict[tuple[str, str], list[Cutout]]]:
        """Returns the pages of each document, and the cutouts of the other parts by bundle and stock."""
        documents: dict[_FileKey, list[PdfPage]] = {}
        batches: dict[tuple[str, str], list[Cutout]] = {}
        problems: list[Problem] = []
        for each in self._laid_out:
            part = each.part
            with collecting(problems, part.at("size")):
                if part.document:
                    key, pages = self._document_pages(each)
                    documents[key] = pages
                else:
                    batches.setdefault((part.bundle, part.stock or "card"), []).extend(self._cutouts(each))
        raise_if_any(problems)
        return documents, batches

    def _document_pages(self, document: LaidOutPart) -> tuple[_FileKey, list[PdfPage]]:
        """Returns a document's file and its pages. Pages that are smaller than the paper make a booklet."""
        printer, part, pages = self._printer, document.part, document.pages
        key = _FileKey(part.bundle, part.stock or "paper", printer.sides, document.name)
        if document.size != printer.page:
            backwards = reads_right_to_left(self._language)
            return key._replace(booklet=True), binding.booklet(pages, printer.page, key.sides, backwards)
        if len(pages) == 1 or not key.sides.endswith("-edge"):
            key = key._replace(sides="single")
        return key, binding.unbound_pages(pages, printer.page, key.sides)

    def _cutouts(self, laid_out: LaidOutPart) -> list[Cutout]:
        maker, sides, with_backs, per_sheet = _cutting_of(laid_out.part, laid_out.net, self._printer)
        cutouts = maker.cutouts(laid_out.pieces, with_backs)
        if cutouts and self._printer.bleed and laid_out.part.cut and maker.bleed < BLEED:
            paper = self._printer.paper_name
            self.notes.append(
                f"The bleed of {laid_out.name} is {maker.bleed:g} mm, the most that fits on {paper} paper."
            )
        if per_sheet:
            return cutouts
        if not laid_out.part.cut and cutouts:
            raise self._too_large(maker.footprint, sides)
        return self._tiled(laid_out.part, cutouts, maker, sides)

    def _tiled(self, part: Part, cutouts: list[Cutout], maker: CutoutMaker, sides: str) -> list[Cutout]:
        from .tiling import tiles

        sizes = [area.size for area in print_areas(self._printer, sides)]
        all_tiles: list[Cutout] = []
        for cutout, which in zip(cutouts, _tile_labels(cutouts), strict=True):
            marks = partial(self._draw, TILE_TEMPLATE, title=part.title, **which)
            all_tiles += tiles(cutout, sizes, maker.folds, marks, maker.bleed)
        self._tile_order |= {tile.front: index for index, tile in enumerate(all_tiles)}
        return all_tiles

    def _too_large(self, footprint: Footprint, sides: str) -> InvalidValue:
        printer = self._printer
        width, height = (math.floor(side) for side in print_areas(printer, sides, uncut=True)[0].size)
        offset = " with this back offset" if _capacity(footprint, self._printer, "single") else ""
        cause = f"With cut: no, a piece must fit on one sheet, and {printer.paper_name} paper is too small{offset}."
        other = "print it with --sides single" if offset else "use larger paper"
        hint = f"Make it {width} x {height} mm at most, {other}, or remove cut: no to have it tiled."
        return InvalidValue("piece-too-large", cause, hint, "{:g} x {:g}".format(*footprint.trim.upright_size))

    def _packed(self, cutouts: Sequence[Cutout]) -> list[Sheet]:
        footprints: dict[Footprint, list[Cutout]] = {}
        for cutout in cutouts:
            footprints.setdefault(cutout.footprint, []).append(cutout)
        runs = [run for footprint, alike in footprints.items() for run in self._runs(footprint, alike)]
        packer = Packer(self._printer)
        for sides, run in sorted(runs, key=_packing_order):
            packer.add(run, sides)
        return packer.sheets

    def _runs(self, footprint: Footprint, cutouts: list[Cutout]) -> Iterator[tuple[str, list[Cutout]]]:
        """Splits cutouts by their sides. Those without a back join the two-sided ones if that saves a sheet."""
        sides = self._printer.sides
        with_back, without_back = [c for c in cutouts if c.back], [c for c in cutouts if not c.back]
        if with_back and without_back and footprint.cut != "none" and not without_back[0].is_tile:
            spare = -len(with_back) % _capacity(footprint, self._printer, sides)
            odd = len(without_back) % _capacity(footprint, self._printer, "single")
            if 0 < odd <= spare:
                with_back, without_back = with_back + without_back[-odd:], without_back[:-odd]
        yield from ((own, run) for own, run in ((sides, with_back), ("single", without_back)) if run)

    def _imposed(self, file: int, sides: str, sheets: Sequence[Sheet]) -> list[PdfPage]:
        def label(sheet: int, size: Size) -> Node:
            return self._draw(LABEL_TEMPLATE, size, file=file, sheet=sheet, sheets=len(sheets))

        return Imposer(self._printer, sides, label).pages(sheets)
