"""What layout hands to the later stages: finished pieces and pages."""

from dataclasses import dataclass
from typing import NamedTuple

from ..graphics.drawing import Content, Node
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


@dataclass(frozen=True, eq=False)
class Tag:
    """A part of a document's logical structure, such as a heading or a table's cell."""

    role: str  # its standard name in PDF, such as H1 or TD
    kids: "tuple[Tag | Content, ...]"
    alt: str = ""  # the description of a figure
    attributes: str = ""  # in PDF's syntax
    lang: str = ""


class Page(NamedTuple):
    node: Node
    bookmarks: tuple[Bookmark, ...] = ()
    structure: Tag | None = None  # of its whole document


class LaidOutPart(NamedTuple):
    """A part has either pieces or, if it is a document, pages. Each of them is `size` large."""

    name: str
    part: Part
    size: Size
    pieces: tuple[Piece, ...] = ()
    pages: tuple[Page, ...] = ()
    net: Net | None = None  # of a tuck box
