"""Which files a kit needs: parts that are printed in the same way share a file, and those of one size share sheets."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..kit.schema import Part
from ..kit.values import slug
from ..layout.drawing import Group, Node, turn
from ..layout.pieces import Layout, Piece
from ..printer import FLIPS, Printer
from ..problems import KitError, Problem, listed, refuse
from .imposition import Face, Imposer, Load, loads
from .packing import Grid, Size, areas, folded_grid, plain_grid
from .sheet import PrintFile, Side

LABEL_TEMPLATE = "common/margin.xml.j2"
_STOCK_NAMES = {"card": "cardstock", "paper": "paper"}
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


def title_of(name: str, part: Part) -> str:
    return part.title or name.replace("-", " ").replace("_", " ").capitalize()


class Planner:
    def __init__(self, layout: Layout, parts: Mapping[str, Part], kit_title: str, printer: Printer) -> None:
        self._layout, self._parts, self._kit_title, self._printer = layout, parts, kit_title, printer

    def files(self, first_number: int) -> list[PrintFile]:
        documents, batches = self._lay_out()
        sheets: dict[_Way, list[Load]] = {}
        for (bundle, stock, _), pieces in batches.items():
            for sides, each in self._sheets(pieces):
                sheets.setdefault(_Way(bundle, stock, sides), []).extend(each)
        order = list(self._parts)
        names = {way: sorted({p.part for load in each for p, _ in load.faces}, key=order.index) for way, each in sheets.items()}
        names |= {way: [way.document] for way in documents}
        files = []
        for number, way in enumerate(sorted(names, key=lambda way: order.index(names[way][0])), first_number):
            parts = names[way]
            subject = way.bundle or (parts[0] if len(parts) == 1 else "cards" if way.stock == "card" else "sheets")
            name = f"{number}-{slug(subject)[:60] or 'part'}-{_STOCK_NAMES[way.stock]}-{_WAY_NAMES[way.sides]}.pdf"
            title = listed(title_of(part, self._parts[part]) for part in parts)
            pages = documents[way] if way.document else self._imposed(sheets[way], way.sides, number)
            files.append(PrintFile(name, title, way.stock, way.sides, pages, parts))
        return files

    def _lay_out(self) -> tuple[dict[_Way, list[Side]], dict[tuple[str, str, Size], list[Piece]]]:
        documents: dict[_Way, list[Side]] = {}
        batches: dict[tuple[str, str, Size], list[Piece]] = {}
        problems: list[Problem] = []
        for name, part in self._parts.items():
            try:
                if part.size is None:
                    way, pages = self._document(name, part)
                    documents[way] = pages
                    continue
                self._grid(part, part.size, shifted=bool(part.back))
                if pieces := self._layout.pieces(name):
                    batches.setdefault((part.bundle, part.stock or "card", part.size), []).extend(pieces)
            except KitError as error:
                problems += error.problems
        refuse(problems)
        return documents, batches

    def _document(self, name: str, part: Part) -> tuple[_Way, list[Side]]:
        width, height = self._printer.page
        pages = self._layout.pages(part, title_of(name, part), self._printer.page)
        sides = self._printer.sides if self._printer.sides.endswith("-edge") and len(pages) > 1 else "single"
        # A printer that turns the sheet from top to foot would put every second page on its head.
        over = turn(180, (width / 2, height / 2))
        nodes = [Group((p.node,), over) if sides == "short-edge" and n % 2 else p.node for n, p in enumerate(pages)]
        way = _Way(part.bundle, part.stock or "paper", sides, name)
        return way, [Side(node, (), page.bookmarks) for node, page in zip(nodes, pages, strict=True)]

    def _grid(self, part: Part, size: Size, shifted: bool = False) -> Grid:
        if grid := plain_grid(size, self._printer, shifted):
            return grid
        width, height = areas(self._printer, shifted)[0]
        message = f"A piece of {size[0]:g} x {size[1]:g} mm does not fit on {self._printer.paper_name} paper."
        raise part.at("size").error(message, f"Make it {width:.0f} x {height:.0f} mm at most, or use larger paper.")

    def _sheets(self, pieces: Sequence[Piece]) -> list[tuple[str, list[Load]]]:
        """The sheets for pieces of one size, and the way that each lot is printed."""
        part, size, sides = self._parts[pieces[0].part], (pieces[0].width, pieces[0].height), self._printer.sides
        plain = self._grid(part, size)
        two_faced = {"fold": folded_grid(size, self._printer), "single": None}.get(sides)
        if sides in FLIPS and any(piece.back for piece in pieces):
            two_faced = plain_grid(size, self._printer, shifted=True)
        if two_faced is None:
            # Where a piece is too large to fold, its back is printed by itself, to be glued on.
            kept = {p.part for p in pieces if p.back and (sides != "single" or self._parts[p.part].keep_backs)}
            faces = [(piece, face) for piece in pieces for face in ("front", "back")[: 1 + (piece.part in kept)]]
            return [("single", loads(plain, faces))]
        backed: list[Face] = [(piece, "front") for piece in pieces if piece.back]
        bare: list[Face] = [(piece, "front") for piece in pieces if not piece.back]
        apart = [(sides, loads(two_faced, backed)), ("single", loads(plain, bare))]
        together = loads(two_faced, backed + bare)
        if backed and len(together) < sum(len(each) for _, each in apart):
            return [(sides, together)]
        return [(way, each) for way, each in apart if each]

    def _imposed(self, sheets: Sequence[Load], sides: str, file_number: int) -> list[Side]:
        def label(number: int, count: int, size: Size) -> Node:
            title = self._kit_title if len(self._kit_title) <= 32 else f"{self._kit_title[:31].rstrip()}…"
            names = {"title": title, "file": file_number, "sheet": number, "sheets": count}
            return self._layout.drawn(LABEL_TEMPLATE, size, **names)

        return Imposer(self._printer, sides, label).pages(sheets)
