"""Pieces as they are cut from a sheet: alone, round, or with the back joined on at a fold."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from ..kit.schema import Part
from ..layout.drawing import Group, Node, Outline, Paint, Shape
from ..layout.outlines import ellipse, moved, path, rectangle
from ..layout.pieces import Piece
from . import marks
from .sheet import Placement
from .slots import Size, Slot

_ROUND_GAP = 1.0  # scissors need room between two circles
_HINGE = 6.0  # where two round faces hold together


class Form(NamedTuple):
    """What decides where a cutout can lie. Cutouts of one form share a grid."""

    cell: Size
    trim: Slot
    cut: str  # straight, round or none


class Cutout(NamedTuple):
    form: Form
    front: Node
    back: Node | None
    on_front: tuple[Placement, ...]
    on_back: tuple[Placement, ...] = ()


def _hinged(width: float, height: float) -> Outline:
    """An oval with a short neck at the top, left open where the fold is."""
    rx, ry, half = width / 2, height / 2, min(_HINGE / 2, width / 6)
    neck = ry * (1 - math.sqrt(1 - (half / rx) ** 2))
    return path(f"M{rx + half},0 V{neck:f} A{rx},{ry} 0 1 1 {rx - half},{neck:f} V0")


class Pattern:
    """Makes one part's cutouts."""

    def __init__(self, part: Part, loose_backs: bool) -> None:
        """`loose_backs` cuts the backs out by themselves, to be glued on."""
        assert part.size
        width, height = part.size
        self._join, self._loose_backs, is_round = part.join, loose_backs, part.shape == "round"
        self.folds = {"x": [*part.folds.x], "y": [*part.folds.y]}
        self._front = self._back = Slot(0, 0, width, height)
        size = part.size
        # A tent folds along its ridge, so the back lies above the front and on its head.
        if part.join == "top":
            self._front, self._back, size = (
                Slot(0, height, width, height),
                Slot(0, 0, width, height, 180),
                (width, 2 * height),
            )
            self.folds["y"] = [height, *(height + side * y for y in part.folds.y for side in (-1, 1))]
        elif part.join == "side":
            self._front, size = Slot(width, 0, width, height), (2 * width, height)
            self.folds["x"] = [width, *(width + side * x for x in part.folds.x for side in (-1, 1))]
        gap = _ROUND_GAP * (is_round and not part.join)
        self._front, self._back = self._front.moved(gap, gap), self._back.moved(gap, gap)
        cut = "none" if not part.cut else "round" if gap else "straight"
        self.form = Form((size[0] + 2 * gap, size[1] + 2 * gap), Slot(gap, gap, *size), cut)
        edges = {self._front: ellipse(width / 2, height / 2, width / 2, height / 2)}
        if is_round and part.join == "top":
            edges = dict.fromkeys((self._front, self._back), _hinged(width, height))
        elif is_round and part.join == "side":
            front = moved(_hinged(height, width), (0, 1, 1, 0, 0, 0))
            edges = {self._front: front, self._back: moved(front, (-1, 0, 0, 1, width, 0))}
        self._clips = {
            slot: Shape(edges[slot] if is_round else rectangle(0, 0, width, height), Paint())
            for slot in (self._front, self._back)
        }
        self._cut_line = tuple(slot.holding(Shape(edge, marks.CUT)) for slot, edge in edges.items() if is_round)
        lines = [(x + gap, 0, x + gap, size[1]) for x in self.folds["x"]] + [
            (0, y + gap, size[0], y + gap) for y in self.folds["y"]
        ]
        self._lines = (*self._cut_line, *([marks.folds(lines)] if lines else ()))
        self._drawn: dict[tuple[int, Slot], Node] = {}

    def cutouts(self, pieces: Iterable[Piece], with_backs: bool) -> list[Cutout]:
        cutouts = []
        for piece in pieces:
            front, on_front = self._face(piece.front, self._front), (Placement(piece, "front", self._front),)
            if piece.back is None or not (with_backs or self._join or self._loose_backs):
                cutouts.append(Cutout(self.form, self._lined(front), None, on_front))
                continue
            back, on_back = self._face(piece.back, self._back), (Placement(piece, "back", self._back),)
            if self._join:
                cutouts.append(Cutout(self.form, Group((front, back, *self._lines)), None, on_front + on_back))
            elif with_backs:
                cutouts.append(Cutout(self.form, self._lined(front), back, on_front, on_back))
            else:
                cutouts.append(Cutout(self.form, self._lined(front), None, on_front))
                cutouts.append(Cutout(self.form, Group((back, *self._cut_line)), None, on_back))
        return cutouts

    def _face(self, art: Node, slot: Slot) -> Node:
        key = id(art), slot
        return self._drawn.get(key) or self._drawn.setdefault(key, slot.holding(art, self._clips[slot]))

    def _lined(self, front: Node) -> Node:
        return Group((front, *self._lines)) if self._lines else front
