"""Decides which PDF files a kit needs. Parts that are printed in the same way share a file and its sheets."""

from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple

from ..core.languages import joined, reads_right_to_left
from ..core.problems import Problem, collecting, raise_if_any
from ..graphics.drawing import Content, Group, Node
from ..graphics.extents import words_on
from ..graphics.slots import Size
from ..kit.values import slug
from ..layout.pieces import LaidOutPart, Tag
from . import binding
from .imposition import Imposer
from .packing import COVERED, Sheet
from .pages import Cutout, PdfPage, PrintedSheet, PrintFile, in_printing_order
from .part_sheets import DrawTemplate, SheetMaker
from .printer import FLIPS, Printer

LABEL_TEMPLATE = "common/margin.xml.j2"
RULER_TEMPLATE = "common/ruler.xml.j2"
SECRET_TEMPLATE = "common/secret.xml.j2"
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


class _Entry(NamedTuple):
    """A sheet of pieces that is still to be imposed, or a finished sheet of a document."""

    key: _FileKey
    parts: Sequence[str]
    sheet: Sheet | PrintedSheet


def is_card_size(size: Size) -> bool:
    return min(size) >= 40 and max(size) <= 130


class Planner:
    def __init__(
        self, parts: Sequence[LaidOutPart], printer: Printer, language: str, draw: DrawTemplate, preset: str
    ) -> None:
        """`draw` draws the labels of sheets and tiles. The parts of a `preset` have one file for each stock."""
        self._laid_out, self._printer, self._language, self._draw, self._preset = parts, printer, language, draw, preset
        self._parts = {each.name: each.part for each in parts}
        self._order = {name: index for index, name in enumerate(self._parts)}
        self._secret = {name for name, part in self._parts.items() if part.secret}
        self._sheets = SheetMaker(printer, draw)
        self._ruler = cache(partial(draw, RULER_TEMPLATE))
        self.notes = self._sheets.notes  # where `files` could not do all that the printing options ask

    def files(self, first_number: int) -> list[PrintFile]:
        groups: dict[_FileKey, list[_Entry]] = {}
        for entry in sorted(self._entries(), key=self._position):
            is_shared = self._preset and not entry.key.booklet
            groups.setdefault(_FileKey(self._preset, entry.key.stock, "") if is_shared else entry.key, []).append(entry)
        files = [self._file(number, *group) for number, group in enumerate(groups.items(), first_number)]
        if self._printer.booklet and not any(file.booklet for file in files):
            self.notes.append("There is no booklet, because nothing here is a document of more than one page.")
        return files

    def _position(self, entry: _Entry) -> tuple[bool, int, int]:
        """Sorts sheets by their first part. A preset's secret sheets come last, so that its others can be browsed."""
        is_last = bool(self._preset and self._secret.intersection(entry.parts))
        first = entry.sheet.blocks[0][1][0].front if isinstance(entry.sheet, Sheet) else None
        return is_last, self._order[entry.parts[0]], self._sheets.tile_order.get(first, 0) if first else 0

    def _file(self, number: int, key: _FileKey, entries: Sequence[_Entry]) -> PrintFile:
        parts = sorted({name for entry in entries for name in entry.parts}, key=self._order.__getitem__)
        sides = "single" if all(entry.key.sides == "single" for entry in entries) else self._printer.sides
        subject = slug(key.bundle or self._subject(parts))[:60] + "-booklet" * key.booklet
        name = f"{number}-{subject}-{_STOCK_NAMES[key.stock]}-{_SIDES_NAMES[sides]}.pdf"
        pages = in_printing_order(self._imposed(number, entries), sides)
        if any(page.structure for page in pages):
            pages = [page if page.structure else self._as_figure(page) for page in pages]
        title = joined([self._parts[part].title for part in parts], "and", self._language)
        return PrintFile(name, title, key.stock, sides, pages, parts, key.booklet)

    def _as_figure(self, page: PdfPage) -> PdfPage:
        """Tags a sheet that shares a file with a document. It is described by the titles of the parts on it."""
        titles = {each.piece.part: self._parts[each.piece.part].title for _, each in page.placements()}
        alt = joined([*titles.values()], "and", self._language) if titles else words_on(page.node)
        content = Content(*self._printer.page)
        structure = Tag("Part", (Tag("Figure", (content,), alt),)) if alt else None
        return page._replace(node=Group((page.node,), content=content), structure=structure)

    def _subject(self, parts: Sequence[str]) -> str:
        """Returns the word in a file's name that says what it holds."""
        if len(parts) == 1:
            return parts[0]
        sizes = [self._parts[part].size or (0, 0) for part in parts]
        return "cards" if all(map(is_card_size, sizes)) else "pieces"

    def _entries(self) -> list[_Entry]:
        entries: list[_Entry] = []
        batches: dict[tuple[str, str], list[Cutout]] = {}
        problems: list[Problem] = []
        for each in self._laid_out:
            part = each.part
            with collecting(problems, part.at("size")):
                if part.document:
                    entries += self._document_entries(each)
                else:
                    batch = batches.setdefault((self._preset or part.bundle, part.stock or "card"), [])
                    batch += self._sheets.cutouts(each)
        raise_if_any(problems)
        for (bundle, stock), cutouts in batches.items():
            for sheet in self._sheets.packed(cutouts):
                key = _FileKey(bundle, stock, "single" if sheet.sides == COVERED else sheet.sides)
                names = {cutout.piece.part for _, own in sheet.blocks for cutout in own}
                entries.append(_Entry(key, sorted(names, key=self._order.__getitem__), sheet))
        return entries

    def _document_entries(self, document: LaidOutPart) -> list[_Entry]:
        """Pages that are smaller than the paper make a booklet."""
        printer, part, pages = self._printer, document.part, document.pages
        key = _FileKey(part.bundle, part.stock or "paper", printer.sides, document.name, document.size != printer.page)
        if key.booklet:
            sheets = binding.booklet(pages, printer.page, key.sides, reads_right_to_left(self._language))
        else:
            # A document is worth turning by hand only if it is in one stack with a preset's other sheets.
            if len(pages) == 1 or key.sides not in FLIPS or (key.sides == "manual" and not self._preset):
                key = key._replace(sides="single")
            sheets = binding.unbound(pages, printer.page, key.sides)
        if part.secret:
            sheets = [tuple(page._replace(is_secret=True) for page in sheet) for sheet in sheets]
        return [_Entry(key, [document.name], sheet) for sheet in sheets]

    def _imposed(self, file: int, entries: Sequence[_Entry]) -> list[PrintedSheet]:
        """Returns a file's sheets. If its first page would show a secret, a sheet with a warning comes before it."""
        first = entries[0].sheet
        has_backs_first = isinstance(first, Sheet) and first.sides in (*FLIPS, COVERED)
        printed: list[PrintedSheet] = []
        if self._secret.intersection(entries[0].parts) and not has_backs_first:
            printed.append((PdfPage(self._draw(SECRET_TEMPLATE, self._printer.page)),))
        covers = sum(isinstance(entry.sheet, Sheet) and entry.sheet.sides == COVERED for entry in entries)
        total = len(printed) + len(entries) + covers

        def label(sheet: int, size: Size) -> Node:
            return Group((self._draw(LABEL_TEMPLATE, size, file=file, sheet=sheet, sheets=total), self._ruler(size)))

        imposer = Imposer(self._printer, label)
        for _, parts, sheet in entries:
            own = imposer.printed(sheet, len(printed) + 1) if isinstance(sheet, Sheet) else [sheet]
            printed += [tuple(map(self._marked, each)) for each in own] if self._secret.intersection(parts) else own
        return printed

    def _marked(self, page: PdfPage) -> PdfPage:
        """Marks a page as secret if it shows the front of a secret piece."""
        shows_front = any(each.face == "front" and each.piece.part in self._secret for _, each in page.placements())
        return page._replace(is_secret=True) if shows_front else page
