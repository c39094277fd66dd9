"""A face as a picture of its piece, as a rulebook shows it."""

from itertools import islice

from ..core.problems import InvalidValue
from ..graphics.drawing import WHITE, Group, Node, Paint, Shape
from ..graphics.extents import leaves
from ..graphics.pictures import Picture
from ..graphics.svg.shapes import MOST_SHAPES
from ..graphics.trim import TrimShape

_EDGE = Paint(None, (0.55, 0.55, 0.55), 0.3)
_CORNER, _ROUNDEST = 0.04, 2.52  # a share of the shorter side, and mm


def picture_of(face: Node, trim_shape: TrimShape) -> Picture:
    _, width, height = trim_shape
    # Pieces that show pieces that show pieces would multiply without any template doing more work.
    if sum(1 for _ in islice(leaves(face), MOST_SHAPES + 1)) > MOST_SHAPES:
        raise InvalidValue(
            "over-limit",
            f"This piece is over the limit of {MOST_SHAPES:,} shapes for a picture.",
            "Show a simpler one.",
        )
    trim = trim_shape.outline(corner=min(_CORNER * min(width, height), _ROUNDEST))
    card = Group((Shape(trim, Paint(WHITE)), face), clip=Shape(trim, Paint()))
    return Picture(Group((card, Shape(trim, _EDGE))), width, height)
