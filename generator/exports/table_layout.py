"""Arranges a kit's piles, tokens and boards on a virtual table of a fixed size. All of them have one scale."""

from collections.abc import Sequence
from typing import NamedTuple

from ..graphics.outlines import Point
from ..graphics.slots import Size

_SMALLEST_SCALE = 0.25  # pixels to a millimetre
_MOST_COVERED = 0.6  # The rest of the table is left to play on.
_STEP = 0.98


class Space(NamedTuple):
    """The room that something takes on the table."""

    size: Size  # mm, which are scaled
    extra: Size  # pixels for margins, labels and buttons, which are not

    def pixels(self, scale: float) -> Size:
        return self.size[0] * scale + self.extra[0], self.size[1] * scale + self.extra[1]


def arranged(spaces: Sequence[Space], table: Size, largest_scale: float) -> tuple[float, list[Point]] | None:
    """Returns the largest scale at which everything fits, and each top left corner. Returns None if there is none."""
    scale = largest_scale
    while scale >= _SMALLEST_SCALE:
        sizes = [space.pixels(scale) for space in spaces]
        is_roomy = sum(width * height for width, height in sizes) <= _MOST_COVERED * table[0] * table[1]
        if (is_roomy or scale * _STEP < _SMALLEST_SCALE) and (corners := _packed(sizes, table)) is not None:
            return scale, corners
        scale *= _STEP
    return None


def _packed(sizes: Sequence[Size], table: Size) -> list[Point] | None:
    """Puts each box as far left and then as high as it goes, the tallest first. The table's right stays free."""
    boxes: dict[int, tuple[float, float, float, float]] = {}
    candidates = [(0.0, 0.0)]
    for index in sorted(range(len(sizes)), key=lambda index: -sizes[index][1]):
        width, height = sizes[index]
        for x, y in sorted(candidates):
            right, bottom = x + width, y + height
            is_inside = right <= table[0] and bottom <= table[1]
            if is_inside and not any(x < c and a < right and y < d and b < bottom for a, b, c, d in boxes.values()):
                break
        else:
            return None
        boxes[index] = x, y, right, bottom
        candidates.remove((x, y))
        candidates += [(right, y), (x, bottom), (right, 0)]
    return [boxes[index][:2] for index in range(len(sizes))]
