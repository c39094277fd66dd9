"""Puts a small tag on each front and each page, which marks a draft or gives the kit's version."""

from functools import cache

from ..graphics import outlines
from ..graphics.drawing import At, Group, Node, Paint, Shape
from ..graphics.extents import bounds_of, leaves
from ..graphics.trim import trim_of
from ..layout.pieces import LaidOutPart
from ..sheets.part_sheets import DrawTemplate

STAMP_TEMPLATE = "common/stamp.xml.j2"
_ROOM = 80, 3  # mm
_CORNER = 4.5, 0.9  # how far the tag must stay inside the cut: to each side of its middle, and below it
_ABOVE_PAGE_EDGE = 6.5  # mm, because printers leave a margin blank


def stamped(laid_out: LaidOutPart, draw: DrawTemplate, is_draft: bool, version: str) -> LaidOutPart:
    """Backs are left alone, so that old and new cards cannot be told apart in play. So is a box."""
    if laid_out.net or not laid_out.size[0]:
        return laid_out
    # The checks of legibility skip what is inside a clip.
    clip = Shape(outlines.rectangle(0, 0, *_ROOM), Paint())
    tag = Group((draw(STAMP_TEMPLATE, _ROOM, is_draft=is_draft, version=version),), clip=clip)
    placed: Node | None
    if (folds := laid_out.part.folds).x or folds.y or folds.path:
        placed = _on_smallest_panel(tag, laid_out)
    else:
        x, y = _foot(laid_out)
        placed = At(x - _ROOM[0] / 2, y - _ROOM[1], tag)
    if not placed:
        return laid_out

    @cache
    def with_tag(face: Node) -> Node:
        return Group((face, placed))

    return laid_out._replace(
        pieces=tuple(piece._replace(front=with_tag(piece.front)) for piece in laid_out.pieces),
        pages=tuple(page._replace(node=with_tag(page.node)) for page in laid_out.pages),
    )


def _on_smallest_panel(tag: Node, laid_out: LaidOutPart) -> Node | None:
    """Of the panels between a piece's folds, the smallest is a flap or a base if it has one."""
    from ..graphics.panels import place_on_smallest_panel

    (width, height), folds = laid_out.size, laid_out.part.folds
    lines = [[(x, 0.0), (x, height)] for x in folds.x] + [[(0.0, y), (width, y)] for y in folds.y]
    creases = sum(map(outlines.polyline, lines), outlines.path(folds.path) if folds.path else ())
    box = next(bounds_of(leaf, matrix) for leaf, matrix in leaves(tag) if isinstance(leaf, Shape))
    matrix = place_on_smallest_panel(box, trim_of(laid_out.part).outline(), creases)
    return Group((tag,), matrix) if matrix else None


def _foot(laid_out: LaidOutPart) -> tuple[float, float]:
    """Returns the middle of the tag's lower edge: the lowest point on the piece's axis at which the tag is inside."""
    (width, height), (side, below) = laid_out.size, _CORNER
    if laid_out.pages:
        return width / 2, height - _ABOVE_PAGE_EDGE
    trim, heights = trim_of(laid_out.part), (height - below - step / 2 for step in range(int(height)))
    inside = (
        y for y in heights if trim.overhang(outlines.rectangle(width / 2 - side, y - 1, 2 * side, 1)) < -below / 2
    )
    return width / 2, next(inside, height - below)
