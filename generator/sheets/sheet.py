"""What the sheets stage hands on: files of pages, and where each piece lies on them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..art.drawing import Node
from ..art.slots import Slot
from ..layout.flow import Bookmark
from ..layout.pieces import Piece
from .dies import Die


class Tile(NamedTuple):
    """One of several sheets' share of a piece, without its flaps."""

    number: int
    of: int
    x: float
    y: float
    width: float
    height: float


class Placement(NamedTuple):
    piece: Piece
    face: str
    slot: Slot
    tile: Tile | None = None


class Side(NamedTuple):
    """One page of a PDF."""

    node: Node
    placements: Sequence[Placement] = ()
    bookmarks: Sequence[Bookmark] = ()
    dies: Iterable[tuple[Slot, Die]] = ()  # worked out as they are read, which only an export does
    label: Node | None = None

    @property
    def contents(self) -> list[Node]:
        """Its faces and its label, any of which may still be blank."""
        faces = [piece.front if face == "front" else piece.back for piece, face, _, _ in self.placements]
        return [*filter(None, (*faces, self.label))]


class PrintFile(NamedTuple):
    """Pages that are all printed in one way."""

    name: str
    title: str
    stock: str
    sides: str
    pages: Sequence[Side]
    parts: Sequence[str] = ()
    booklet: bool = False

    @property
    def sheets(self) -> int:
        return len(self.pages) if self.sides in ("single", "fold") else (len(self.pages) + 1) // 2


def in_printing_order(fronts: list[Side], backs: list[Side], sides: str) -> list[Side]:
    if sides == "manual" or not backs:
        return fronts + backs
    return [side for pair in zip(fronts, backs, strict=True) for side in pair]
