"""Groups the identical copies among a part's pieces, so that each is exported once with a quantity."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..graphics.drawing import Group, Node
from ..layout.pieces import LaidOutPart
from .file_names import numbered

BLANK = Group(())


class Design(NamedTuple):
    """One piece and the number of its copies. Faces that look the same are the same object."""

    id: str
    front: Node
    back: Node | None
    quantity: int


def designs_of(part: LaidOutPart) -> list[Design]:
    """Returns a part's designs. Each page of a document is a design without a back, and its id is its number."""
    if part.pages:
        return [Design(str(number), page.node, None, 1) for number, page in enumerate(part.pages, 1)]
    counts = Counter((piece.id, piece.front, piece.back) for piece in part.pieces)
    return [Design(*faces, count) for faces, count in counts.items()]


def share_a_back(designs: Sequence[Design]) -> bool:
    return all(design.back is designs[0].back for design in designs)


def face_names(stem: str, designs: Sequence[Design]) -> Iterator[tuple[str, str]]:
    """Yields the file names, without a suffix, of each design's front and back. A shared back has one name."""
    shared = share_a_back(designs)
    for number, design in enumerate(designs, 1):
        own = f"{stem}-{numbered(number, len(designs), design.id)}" if len(designs) > 1 else stem
        yield f"{own}-front", f"{stem if shared else own}-back"
