"""The result of imposition: files of pages, and where each piece lies on them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..graphics.drawing import Group, Node, Outline
from ..graphics.slots import Size, Slot
from ..layout.pieces import Bookmark, Page, Piece, Tag
from .dies import Die


class Tile(NamedTuple):
    """The part of a large piece that one tile shows, without its glue flaps."""

    number: int
    of: int
    x: float
    y: float
    width: float
    height: float


class Placement(NamedTuple):
    """Where one face of a piece lies in its cutout."""

    piece: Piece
    face: str
    slot: Slot
    tile: Tile | None = None


class Footprint(NamedTuple):
    """The space that a cutout takes on a sheet. Cutouts with the same footprint share a grid."""

    cell: Size
    trim: Slot
    cut: str  # straight or outline if it is cut by hand, machine, or none


class Cutout(NamedTuple):
    """What is cut from a sheet in one piece: a piece, a separate back, or a tile.

    `front` is on the side of the sheet that has the cut marks. For a secret piece, that is the piece's back.
    """

    footprint: Footprint
    die: Die
    front: Node
    back: Node | None
    on_front: tuple[Placement, ...]
    on_back: tuple[Placement, ...] = ()

    @property
    def piece(self) -> Piece:
        return (self.on_front or self.on_back)[0].piece

    @property
    def is_tile(self) -> bool:
        return bool(self.die.window)


class Block(NamedTuple):
    """Cutouts of one footprint in their slots on a page, seen from the front or from behind."""

    cutouts: Sequence[Cutout]
    slots: tuple[Slot, ...]
    is_behind: bool = False
    is_covered: bool = False  # whether it is on a sheet of its own, which lies face up under that of the fronts

    def faces(self) -> list[Node | None]:
        return [each.back for each in self.cutouts] if self.is_behind else [each.front for each in self.cutouts]

    def nodes(self) -> list[Node]:
        return [slot.holding(face) for slot, face in zip(self.slots, self.faces(), strict=True) if face]

    def shown(self) -> list[tuple[Placement, ...]]:
        """Returns, for each cutout, the faces that are on the visible side."""
        return [each.on_back if self.is_behind else each.on_front for each in self.cutouts]


class PdfPage(NamedTuple):
    """One page of a PDF."""

    node: Node
    bookmarks: Sequence[Bookmark] = ()
    blocks: Sequence[Block] = ()
    crease: Outline = ()  # the line along which the whole sheet is folded
    is_secret: bool = False
    structure: Tag | None = None  # of the document that it is a page of

    @classmethod
    def of(cls, page: Page) -> "PdfPage":
        return cls(page.node, page.bookmarks, structure=page.structure)

    @property
    def has_registration_marks(self) -> bool:
        return any(block.cutouts[0].footprint.cut == "machine" and not block.is_behind for block in self.blocks)

    def placements(self) -> list[tuple[Slot, Placement]]:
        """Returns each face on the page, with the slot of its cutout. The face's own slot is relative to that."""
        return [
            (slot, placement)
            for block in self.blocks
            for slot, shown in zip(block.slots, block.shown(), strict=True)
            for placement in shown
        ]

    def dies(self) -> Iterator[tuple[Slot, Die]]:
        for cutouts, slots, is_behind, is_covered in self.blocks:
            is_mirrored = is_behind and not is_covered
            for cutout, slot in zip(cutouts, slots, strict=True):
                yield slot, cutout.die.mirrored(cutout.footprint.cell[0]) if is_mirrored else cutout.die
        if self.crease:
            yield Slot(0, 0, 0, 0), Die(folds=self.crease)


PrintedSheet = tuple[PdfPage, ...]  # the one or two pages that are printed on a sheet


class PrintFile(NamedTuple):
    """A PDF whose pages are all printed with the same stock and printer settings."""

    name: str
    title: str
    stock: str
    sides: str
    pages: Sequence[PdfPage]
    parts: Sequence[str] = ()
    booklet: bool = False

    @property
    def sheets(self) -> int:
        return len(self.pages) if self.sides in ("single", "fold") else (len(self.pages) + 1) // 2

    @property
    def secret_pages(self) -> list[int]:
        return [number for number, page in enumerate(self.pages, 1) if page.is_secret]


def in_printing_order(sheets: Sequence[PrintedSheet], sides: str) -> list[PdfPage]:
    """Returns each front followed by its back or, for manual feeding, all fronts and then all backs.

    In a two-sided file, a sheet that has only a front gets a blank back, unless it is the last.
    """
    fronts = [sheet[0] for sheet in sheets]
    if sides in ("single", "fold"):
        return fronts
    backs = [sheet[1] if len(sheet) > 1 else PdfPage(Group(())) for sheet in sheets]
    pages = fronts + backs if sides == "manual" else [page for pair in zip(fronts, backs, strict=True) for page in pair]
    return pages if len(sheets[-1]) > 1 else pages[:-1]
