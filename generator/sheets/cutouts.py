"""Makes cutouts: pieces as they lie on a sheet, with their bleed, cut and fold lines, and any joined back."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import NamedTuple

from ..core.problems import InvalidValue
from ..graphics.bleed import Bleed
from ..graphics.drawing import IDENTITY, Group, Matrix, Node, Outline, Paint, Shape, multiply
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


class _Side(NamedTuple):
    """How the front or the back of a piece is placed on its cutout."""

    slot: Slot
    clip: Shape
    extend: Callable[[Node], Node] | None  # extends a face's background over the bleed
    overlay: Node | None


def _edge(part: Part, trim_shape: TrimShape, net: Net | None) -> Outline:
    """Returns the outline of the front. A shape that is joined to its back reaches the fold by short necks."""
    if trim_shape.shape == "rectangle" or not part.join:
        return net.outline if net else trim_shape.outline()
    from ..graphics.areas import with_necks

    hinge_on_top = IDENTITY if part.join == "top" else (0, 1, 1, 0, 0, 0)
    width = min(_HINGE_WIDTH, (trim_shape.width if part.join == "top" else trim_shape.height) / 3)
    return moved(with_necks(moved(trim_shape.outline(), hinge_on_top), width), hinge_on_top)


def _edge_with_bleed(part: Part, trim_shape: TrimShape, edge: Outline, bleed: float) -> Outline:
    """Returns the outline of the front with its bleed. The bleed stops at a fold where the back begins."""
    if not part.join:
        return trim_shape.outline(bleed)
    left, top = (-bleed, 0) if part.join == "top" else (0, -bleed)
    room = rectangle(left, top, trim_shape.width + bleed - left, trim_shape.height + bleed - top)
    if trim_shape.shape == "rectangle":
        return room
    from ..graphics.areas import grown, intersection

    return intersection(grown(edge, bleed), room)


def _creases(part: Part, flat: Slot, folds: dict[str, list[float]], faces: list[Matrix], net: Net | None) -> Outline:
    """Returns the fold lines across a cutout. `faces` place the front's own folds on the front and on a joined back."""
    left, top, width, height, _ = flat
    lines = [(x, top, x, top + height) for x in folds["x"]] + [(left, y, left + width, y) for y in folds["y"]]
    if net:
        lines += [(x0 + left, y0 + top, x1 + left, y1 + top) for x0, y0, x1, y1 in net.folds]
    own = [moved(path(part.folds.path), matrix) for matrix in faces] if part.folds.path else []
    return sum(own, marks.straight(lines))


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
        by_machine: bool = False,
    ) -> None:
        """`separate_backs` makes each back a cutout, to be glued on. `with_lines` prints the cut and fold lines.

        A cutout that is cut `by_machine` has only its fold lines printed.
        """
        trim_shape = trim_of(part)
        self.bleed, self._join, self._separate_backs = bleed, part.join, separate_backs
        self._has_mirrored_back = bool(part.back) and not part.join and trim_shape.kind == "outline"
        is_shaped = trim_shape.shape != "rectangle" or bool(net)
        needs_scissors = is_shaped and not (part.join and trim_shape.shape == "round")
        gap = max(_SCISSORS_GAP if needs_scissors else 0, bleed)
        flat = _unfolded(part, trim_shape)
        front, back = flat.front.moved(gap, gap), flat.back.moved(gap, gap)
        self.folds = {axis: [fold + gap for fold in folds] for axis, folds in flat.folds.items()}
        cut = "machine" if by_machine else "outline" if needs_scissors else "straight"
        cell = flat.size[0] + 2 * gap, flat.size[1] + 2 * gap
        self.footprint = Footprint(cell, Slot(gap, gap, *flat.size), cut if part.cut else "none")

        edge, mirror = _edge(part, trim_shape, net), (-1, 0, 0, 1, trim_shape.width, 0)
        clip = _edge_with_bleed(part, trim_shape, edge, bleed) if bleed else edge
        self._sides = {}
        for side, slot, own_clip in (("front", front, clip), ("back", back, moved(clip, mirror))):
            own = trim_shape.of_side(side)
            extend = partial(net.bled, reach=bleed) if net else Bleed(own[1:], bleed, own.shape).extended
            overlay = marks.proof(own, net, bleed) if proof else None
            self._sides[side] = _Side(slot, Shape(own_clip, Paint()), extend if bleed else None, overlay)

        faces = [front.matrix, multiply(mirror, back.matrix)] if part.join else [front.matrix]
        outline = moved(edge, front.matrix) if is_shaped else ()
        creases = _creases(part, self.footprint.trim, self.folds, faces, net)
        if creases and trim_shape.shape != "rectangle":
            from ..graphics.areas import lines_inside, union

            outline = union(moved(edge, matrix) for matrix in faces) if part.join else outline
            creases = lines_inside(creases, outline)
        is_card = part.cut and not (is_shaped or creases) and part.stock in (None, "card")
        self.die = Die(
            outline or (rectangle(gap, gap, *flat.size) if part.cut else ()),
            rounded_corners(self.footprint.trim) if is_card else (),
            creases,
        )
        cut_line = [marks.cut_line(outline, bool(bleed))] if outline and with_lines and not by_machine else []
        self._lines = [*cut_line, marks.folds(creases)] if creases and with_lines else [*cut_line]
        self._back_lines = [marks.cut_line(self.die.mirrored(cell[0]).cuts, bool(bleed))] if cut_line else []
        self._drawn: dict[tuple[Node, str], Node] = {}
        self._group = cache(Group)  # The copies of a piece are then one node.

    def cutouts(self, pieces: Iterable[Piece], with_backs: bool) -> list[Cutout]:
        """`with_backs` says that the backs are printed behind the fronts."""
        return [cutout for piece in pieces for cutout in self._cutouts_of(piece, with_backs)]

    def _cutouts_of(self, piece: Piece, with_backs: bool) -> list[Cutout]:
        footprint, die = self.footprint, self.die
        front, on_front = self._face(piece, piece.front, "front")
        if piece.back is None or not (with_backs or self._join or self._separate_backs):
            return [Cutout(footprint, die, self._with_lines(front), None, on_front)]
        back, on_back = self._face(piece, piece.back, "back")
        if self._join:
            return [Cutout(footprint, die, self._group((front, back, *self._lines)), None, on_front + on_back)]
        if with_backs:
            return [Cutout(footprint, die, self._with_lines(front), back, on_front, on_back)]
        return [
            Cutout(footprint, die, self._with_lines(front), None, on_front),
            Cutout(footprint, die.mirrored(footprint.cell[0]), self._group((back, *self._back_lines)), None, on_back),
        ]

    def secret_cutouts(self, pieces: Iterable[Piece], is_covered: bool) -> list[Cutout]:
        """Returns cutouts that are cut from the back. A piece with no back, or with a joined one, is blank there.

        A cover sheet lies on its pieces the same way up, so its lines are not mirrored.
        """
        width, cutouts = self.footprint.cell[0], []
        if is_covered and self._has_mirrored_back:
            cause = "A secret part with an outline of its own cannot be cut under a sheet of its backs."
            raise InvalidValue("conflicting-keys", cause, "Print it two-sided, or remove its back.", "back")
        lines = Group(tuple(self._lines), None if is_covered else (-1, 0, 0, 1, width, 0))
        die = self.die if is_covered else self.die.mirrored(width)
        for piece in pieces:
            front, on_front = self._face(piece, piece.front, "front")
            if piece.back is None:
                cutouts.append(Cutout(self.footprint, die, lines, front, (), on_front))
                continue
            back, on_back = self._face(piece, piece.back, "back")
            if self._join:
                cutouts.append(Cutout(self.footprint, die, lines, Group((front, back)), (), on_front + on_back))
            else:
                cutouts.append(Cutout(self.footprint, die, Group((back, lines)), front, on_back, on_front))
        return cutouts

    def _face(self, piece: Piece, art: Node, side: str) -> tuple[Node, tuple[Placement, ...]]:
        slot, clip, extend, overlay = self._sides[side]
        if (key := (art, side)) not in self._drawn:
            face = extend(art) if extend else art
            self._drawn[key] = slot.holding(Group((face, overlay)) if overlay else face, clip)
        return self._drawn[key], (Placement(piece, side, slot),)

    def _with_lines(self, front: Node) -> Node:
        return self._group((front, *self._lines)) if self._lines else front
