"""The lines that a cutting machine follows round one cutout."""

from functools import lru_cache
from typing import NamedTuple

from ..graphics.drawing import Matrix, Outline
from ..graphics.outlines import moved, rectangle
from ..graphics.slots import Slot

_CORNER = 3.0  # mm, the radius on a playing card


class Die(NamedTuple):
    cuts: Outline = ()
    corners: Outline = ()
    folds: Outline = ()
    window: Outline = ()  # a tile is cut along this, and has only what lies inside it

    def moved(self, matrix: Matrix) -> "Die":
        return Die(*(moved(outline, matrix) for outline in self))

    @lru_cache(maxsize=64)  # noqa: B019 (a die is a value)
    def mirrored(self, width: float) -> "Die":
        return self.moved((-1, 0, 0, 1, width, 0))


def rounded_corners(trim: Slot) -> Outline:
    """The four arcs alone, so that they can be cut as well as the straight edges, or left out."""
    x, y, width, height, _ = trim
    outline = rectangle(x, y, width, height, min(_CORNER, min(width, height) / 10))
    return tuple(("m", values) if step == "l" else (step, values) for step, values in outline[1:-1])
