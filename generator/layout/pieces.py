"""What layout hands to the later stages: finished pieces and pages."""

from typing import NamedTuple

from ..graphics.drawing import Node
from ..graphics.slots import Size
from ..kit.schema import Part
from .tuck_box import Net


class Piece(NamedTuple):
    part: str
    id: str
    copy: int
    width: float
    height: float
    front: Node
    back: Node | None


class Bookmark(NamedTuple):
    title: str
    level: int


class Page(NamedTuple):
    node: Node
    bookmarks: tuple[Bookmark, ...] = ()


class LaidOutPart(NamedTuple):
    """A part has either pieces or, if it is a document, pages. Each of them is `size` large."""

    name: str
    part: Part
    size: Size
    pieces: tuple[Piece, ...] = ()
    pages: tuple[Page, ...] = ()
    net: Net | None = None  # of a tuck box
