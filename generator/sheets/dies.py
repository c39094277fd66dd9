"""Dies: the lines that a cutting machine follows for one cutout."""

from functools import lru_cache
from typing import NamedTuple

from ..graphics.drawing import Matrix, Outline
from ..graphics.outlines import moved, rectangle
from ..graphics.slots import Slot

_CORNER_RADIUS = 3.0  # mm, as on a playing card


class Die(NamedTuple):
    cuts: Outline = ()
    corners: Outline = ()
    folds: Outline = ()
    window: Outline = ()  # the edge of a tile. Only the lines inside it are cut.

    def moved(self, matrix: Matrix) -> "Die":
        return Die(*(moved(outline, matrix) for outline in self))

    @lru_cache(maxsize=64)  # noqa: B019 (dies are compared by value, and are small)
    def mirrored(self, width: float) -> "Die":
        return self.moved((-1, 0, 0, 1, width, 0))


def corner_radius(trim: Slot) -> float:
    return min(_CORNER_RADIUS, min(trim.width, trim.height) / 10)


def rounded_corners(trim: Slot) -> Outline:
    """Returns only the four corner arcs, so that a user can cut them after the straight edges or leave them out."""
    x, y, width, height, _ = trim
    outline = rectangle(x, y, width, height, corner_radius(trim))
    return tuple(("m", values) if step == "l" else (step, values) for step, values in outline[1:-1])
