"""Makes cutouts: pieces as they lie on a sheet, with their bleed, cut and fold lines, and any joined back."""

import math
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from ..graphics.bleed import Bleed
from ..graphics.drawing import Group, Node, Outline, Paint, Shape
from ..graphics.outlines import moved, path, rectangle
from ..graphics.slots import Size, Slot
from ..graphics.trim import TrimShape, trim_of
from ..kit.schema import Part
from ..layout.pieces import Piece
from ..layout.tuck_box import Net
from . import marks
from .dies import Die, rounded_corners
from .pages import Cutout, Footprint, Placement

_SCISSORS_GAP = 1.0  # mm around a shaped piece, for the scissors to pass
_HINGE_WIDTH = 6.0  # mm along which two joined round faces stay attached


def _hinged(width: float, height: float) -> Outline:
    """Returns an oval with a short neck at the top. The outline is open where the fold is."""
    rx, ry, half = width / 2, height / 2, min(_HINGE_WIDTH / 2, width / 6)
    neck = ry * (1 - math.sqrt(1 - (half / rx) ** 2))
    return path(f"M{rx + half},0 V{neck:f} A{rx},{ry} 0 1 1 {rx - half},{neck:f} V0")


class _Unfolded(NamedTuple):
    """The size of a piece before it is folded, the slots of its faces, and the positions of its folds."""

    size: Size
    front: Slot
    back: Slot
    folds: dict[str, list[float]]


def _unfolded(part: Part, trim_shape: TrimShape) -> _Unfolded:
    _, width, height = trim_shape
    face, folds = Slot(0, 0, width, height), {"x": part.folds.x, "y": part.folds.y}

    def mirrored_about(hinge: float, distances: list[float]) -> list[float]:
        return [hinge, *(hinge + side * distance for distance in distances for side in (-1, 1))]

    if part.join == "top":
        # The piece folds along its top edge, so the back lies above the front, upside down.
        folds["y"] = mirrored_about(height, part.folds.y)
        return _Unfolded((width, 2 * height), face.moved(0, height), face._replace(rotation=180), folds)
    if part.join == "side":
        folds["x"] = mirrored_about(width, part.folds.x)
        return _Unfolded((2 * width, height), face.moved(width, 0), face, folds)
    return _Unfolded((width, height), face, face, folds)


def _edges(part: Part, trim_shape: TrimShape, net: Net | None) -> tuple[Outline, Outline]:
    """Returns the outlines of the front and of the back."""
    shape, width, height = trim_shape
    if shape == "rectangle" or not part.join:
        edge = net.outline if net else trim_shape.outline()
        return edge, edge
    if part.join == "top":
        return _hinged(width, height), _hinged(width, height)
    front = moved(_hinged(height, width), (0, 1, 1, 0, 0, 0))
    return front, moved(front, (-1, 0, 0, 1, width, 0))


def _extender(trim_shape: TrimShape, net: Net | None, bleed: float) -> Callable[[Node], Node]:
    """Returns a function that extends a face's background over the bleed."""
    shape, width, height = trim_shape
    return partial(net.bled, reach=bleed) if net else Bleed((width, height), bleed, shape).extended


class CutoutMaker:
    """Makes the cutouts of one part."""

    def __init__(
        self,
        part: Part,
        net: Net | None,
        separate_backs: bool,
        bleed: float = 0.0,
        proof: bool = False,
        with_lines: bool = True,
    ) -> None:
        """`separate_backs` makes each back a cutout, to be glued on. `with_lines` prints the cut and fold lines."""
        trim_shape = trim_of(part)
        self.bleed, self._join, self._separate_backs = bleed, part.join, separate_backs
        is_shaped = trim_shape.shape != "rectangle" or bool(net)
        needs_scissors = is_shaped and not part.join
        gap = max(_SCISSORS_GAP if needs_scissors else 0, bleed)
        flat = _unfolded(part, trim_shape)
        self._front, self._back = flat.front.moved(gap, gap), flat.back.moved(gap, gap)
        self.folds = {axis: [fold + gap for fold in folds] for axis, folds in flat.folds.items()}
        cut = "outline" if needs_scissors else "straight"
        cell = flat.size[0] + 2 * gap, flat.size[1] + 2 * gap
        self.footprint = Footprint(cell, Slot(gap, gap, *flat.size), cut if part.cut else "none")

        edges = dict(zip((self._front, self._back), _edges(part, trim_shape, net), strict=True))
        self._clips = {
            slot: Shape(self._bleed_outline(trim_shape, slot, bleed) if bleed else edge, Paint())
            for slot, edge in edges.items()
        }
        self._extend = _extender(trim_shape, net, bleed) if bleed else None
        self._overlay = marks.proof(trim_shape, net, bleed) if proof else None

        outline = sum((moved(edge, slot.matrix) for slot, edge in edges.items()), ()) if is_shaped else ()
        creases = self._creases(net)
        is_card = part.cut and not (is_shaped or creases) and part.stock in (None, "card")
        self.die = Die(
            outline or (rectangle(gap, gap, *flat.size) if part.cut else ()),
            rounded_corners(self.footprint.trim) if is_card else (),
            creases,
        )
        self._cut_line = [Shape(outline, marks.CUT)] if outline and with_lines else []
        self._lines = [*self._cut_line, marks.folds(creases)] if creases and with_lines else [*self._cut_line]
        self._drawn: dict[tuple[Node, Slot], Node] = {}

    def _creases(self, net: Net | None) -> Outline:
        left, top, width, height, _ = self.footprint.trim
        lines = [(x, top, x, top + height) for x in self.folds["x"]]
        lines += [(left, y, left + width, y) for y in self.folds["y"]]
        if net:
            lines += [(x0 + left, y0 + top, x1 + left, y1 + top) for x0, y0, x1, y1 in net.folds]
        return marks.straight(lines)

    def _bleed_outline(self, trim_shape: TrimShape, slot: Slot, bleed: float) -> Outline:
        """Returns the outline of a face with its bleed. The bleed stops at a fold where the other face begins."""
        if not self._join:
            return trim_shape.outline(bleed)
        _, width, height = trim_shape
        if self._join == "top":
            return rectangle(-bleed, 0, width + 2 * bleed, height + bleed)
        return rectangle(0 if slot == self._front else -bleed, -bleed, width + bleed, height + 2 * bleed)

    def cutouts(self, pieces: Iterable[Piece], with_backs: bool) -> list[Cutout]:
        """`with_backs` says that the backs are printed behind the fronts."""
        return [cutout for piece in pieces for cutout in self._cutouts_of(piece, with_backs)]

    def _cutouts_of(self, piece: Piece, with_backs: bool) -> list[Cutout]:
        footprint, die = self.footprint, self.die
        front, on_front = self._face(piece.front, self._front), (Placement(piece, "front", self._front),)
        if piece.back is None or not (with_backs or self._join or self._separate_backs):
            return [Cutout(footprint, die, self._with_lines(front), None, on_front)]
        back, on_back = self._face(piece.back, self._back), (Placement(piece, "back", self._back),)
        if self._join:
            return [Cutout(footprint, die, Group((front, back, *self._lines)), None, on_front + on_back)]
        if with_backs:
            return [Cutout(footprint, die, self._with_lines(front), back, on_front, on_back)]
        return [
            Cutout(footprint, die, self._with_lines(front), None, on_front),
            Cutout(footprint, die.mirrored(footprint.cell[0]), Group((back, *self._cut_line)), None, on_back),
        ]

    def secret_cutouts(self, pieces: Iterable[Piece], is_covered: bool) -> list[Cutout]:
        """Returns cutouts that are cut from the back. A piece with no back, or with a joined one, is blank there.

        A cover sheet lies on its pieces the same way up, so its lines are not mirrored.
        """
        width, cutouts = self.footprint.cell[0], []
        lines = Group(tuple(self._lines), None if is_covered else (-1, 0, 0, 1, width, 0))
        die = self.die if is_covered else self.die.mirrored(width)
        for piece in pieces:
            front, on_front = self._face(piece.front, self._front), (Placement(piece, "front", self._front),)
            if piece.back is None:
                cutouts.append(Cutout(self.footprint, die, lines, front, (), on_front))
                continue
            back, on_back = self._face(piece.back, self._back), (Placement(piece, "back", self._back),)
            if self._join:
                cutouts.append(Cutout(self.footprint, die, lines, Group((front, back)), (), on_front + on_back))
            else:
                cutouts.append(Cutout(self.footprint, die, Group((back, lines)), front, on_back, on_front))
        return cutouts

    def _face(self, art: Node, slot: Slot) -> Node:
        if (key := (art, slot)) not in self._drawn:
            face = self._extend(art) if self._extend else art
            self._drawn[key] = slot.holding(Group((face, self._overlay)) if self._overlay else face, self._clips[slot])
        return self._drawn[key]

    def _with_lines(self, front: Node) -> Node:
        return Group((front, *self._lines)) if self._lines else front
