"""Pieces to pages: fronts in their grids, each back behind its front, and the marks around them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..layout.drawing import At, Group, Node, Paint, Shape, turn
from ..layout.outlines import rectangle
from ..layout.pieces import Piece
from ..printer import FLIPS, Printer
from . import marks
from .packing import LABEL_HEIGHT, LABEL_MARGIN, MARK_MARGIN, PIECE_MARGIN, Grid, Size, Slot
from .sheet import Placement, Side

_LABEL_GAP = 0.8

Face = tuple[Piece, str]
Label = Callable[[int, int, Size], Node]  # from the sheet's number, the count of sheets and the room for it


class Load(NamedTuple):
    """What goes on one sheet."""

    grid: Grid
    faces: Sequence[Face]


def loads(grid: Grid, faces: Sequence[Face]) -> list[Load]:
    return [Load(grid, faces[start : start + grid.capacity]) for start in range(0, len(faces), grid.capacity)]


class Imposer:
    def __init__(self, printer: Printer, sides: str, label: Label) -> None:
        self._page, self._offset, self._sides, self._label = printer.page, printer.back_offset, sides, label
        self._marks: dict[tuple[Grid, int, bool], Node] = {}
        self._trims: dict[Size, Shape] = {}

    def pages(self, sheets: Sequence[Load]) -> list[Side]:
        fronts = [self._front(load, number, len(sheets)) for number, load in enumerate(sheets, 1)]
        if self._sides not in FLIPS:
            return fronts
        backs = [self._back(load) for load in sheets]
        return fronts + backs if self._sides == "manual" else [s for pair in zip(fronts, backs, strict=True) for s in pair]

    def _front(self, load: Load, number: int, count: int) -> Side:
        grid = load.grid
        slots = grid.slots(len(load.faces))
        placements = [Placement(piece, face, slot) for (piece, face), slot in zip(load.faces, slots, strict=True)]
        if grid.fold:
            placements += self._backs(load, [slot.behind(self._page, grid.fold == "vertical") for slot in slots])
        place, limits = self._label_place(grid)
        if (key := (grid, len(slots), True)) not in self._marks:
            fold = [marks.middle_fold(self._page, grid.fold == "vertical", limits)] if grid.fold else []
            half = self._front_half(grid, limits)
            self._marks[key] = Group((marks.ticks(slots, half), marks.crosses(slots, half), *fold))
        size = (place.height, place.width) if place.rotation else (place.width, place.height)
        label = _turned(self._label(number, count, size), size, place)
        return Side(Group((*map(self._drawn, placements), self._marks[key], label)), placements)

    def _back(self, load: Load) -> Side:
        (right, down), across = self._offset, self._sides != "short-edge"
        mirrored = (slot.behind(self._page, across) for slot in load.grid.slots(len(load.faces)))
        slots = [slot._replace(x=slot.x + right, y=slot.y + down) for slot in mirrored]
        if (key := (load.grid, len(slots), False)) not in self._marks:
            self._marks[key] = marks.ticks(slots, self._limits())
        placements = self._backs(load, slots)
        return Side(Group((*map(self._drawn, placements), self._marks[key])), placements)

    @staticmethod
    def _backs(load: Load, slots: list[Slot]) -> list[Placement]:
        return [Placement(piece, "back", slot) for (piece, _), slot in zip(load.faces, slots, strict=True) if piece.back]

    def _drawn(self, placement: Placement) -> Node:
        piece, face, slot = placement
        size = piece.width, piece.height
        if size not in self._trims:
            self._trims[size] = Shape(rectangle(0, 0, *size), Paint())
        art = piece.back if face == "back" and piece.back else piece.front
        return _turned(art, size, slot, self._trims[size])

    def _limits(self) -> marks.Bounds:
        inset = MARK_MARGIN + 0.2  # a line has a width
        return inset, inset, self._page[0] - inset, self._page[1] - inset

    def _front_half(self, grid: Grid, limits: marks.Bounds) -> marks.Bounds:
        left, top, right, bottom = limits
        if grid.fold == "vertical":
            return left, top, self._page[0] / 2 - _LABEL_GAP, bottom
        return left, top, right, self._page[1] / 2 - _LABEL_GAP if grid.fold else bottom

    def _label_place(self, grid: Grid) -> tuple[Slot, marks.Bounds]:
        """The label's slot, at the foot or else at the left, and the limits that it leaves for marks."""
        (width, height), (left, top, right, bottom) = self._page, self._limits()
        at_foot = grid.first.y >= LABEL_MARGIN - 1e-6
        free = grid.first.y if at_foot else grid.first.x
        edge = max(min(PIECE_MARGIN, free - LABEL_HEIGHT - 5), MARK_MARGIN + 0.2)
        inner = edge + LABEL_HEIGHT
        if at_foot:
            slot = Slot(10, height - inner, width - 20, LABEL_HEIGHT)
            return slot, (left, top, right, height - inner - _LABEL_GAP)
        return Slot(edge, 10, LABEL_HEIGHT, height - 20, 270), (inner + _LABEL_GAP, top, right, bottom)


def _turned(node: Node, size: Size, slot: Slot, clip: Shape | None = None) -> Node:
    if not slot.rotation and not clip:
        return At(slot.x, slot.y, node)
    middle = slot.x + slot.width / 2, slot.y + slot.height / 2
    return Group((node,), turn(slot.rotation, (size[0] / 2, size[1] / 2), middle), clip)
