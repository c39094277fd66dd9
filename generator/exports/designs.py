"""A part's pieces without their repeats: each design once, with the number that are wanted."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..graphics.drawing import Group, Node
from ..layout.pieces import Piece
from .file_names import numbered

BLANK = Group(())


class Design(NamedTuple):
    """Faces that look alike are one object."""

    id: str
    front: Node
    back: Node | None
    quantity: int


def designs_of(pieces: Sequence[Piece]) -> list[Design]:
    counts = Counter((piece.id, piece.front, piece.back) for piece in pieces)
    return [Design(*faces, count) for faces, count in counts.items()]


def share_a_back(designs: Sequence[Design]) -> bool:
    return all(design.back is designs[0].back for design in designs)


def face_names(stem: str, designs: Sequence[Design]) -> Iterator[tuple[str, str]]:
    """For each design's front and back. A back that all of them share has one name."""
    shared = share_a_back(designs)
    for number, design in enumerate(designs, 1):
        own = f"{stem}-{numbered(number, len(designs), design.id)}" if len(designs) > 1 else stem
        yield f"{own}-front", f"{stem if shared else own}-back"
