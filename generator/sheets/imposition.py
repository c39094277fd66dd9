"""Turns packed sheets into PDF pages: fronts in their grids, each back behind its front, and the marks."""

import math
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from ..graphics.drawing import Group, Node, Outline
from ..graphics.extents import Bounds
from ..graphics.slots import Size, Slot
from . import marks
from .outer_bleed import OuterBleed
from .packing import COVERED, LABEL_HEIGHT, LABEL_MARGIN, MARK_MARGIN, PIECE_MARGIN, Grid, Sheet
from .pages import Block, PdfPage, PrintedSheet
from .printer import FLIPS, Printer
from .registration import CLEAR_CORNER, INSET, registration_marks

_LABEL_GAP = 0.8

DrawLabel = Callable[[int, Size], Node]  # takes the number of a sheet and the size of its label


class _SheetFrame(NamedTuple):
    """Where the grids, the label and the marks go on a sheet."""

    start: Size  # the top left corner of the first grid
    label: Slot
    limits: Bounds  # marks are cut off here


class Imposer:
    def __init__(self, printer: Printer, draw_label: DrawLabel) -> None:
        self._page, self._offset, self._draw_label = printer.page, printer.back_offset, draw_label
        inset = MARK_MARGIN + 0.2  # allows for the width of a line
        self._limits = inset, inset, self._page[0] - inset, self._page[1] - inset
        self._marks: dict[tuple[object, ...], Node] = {}
        self._outer_bleed = OuterBleed()
        # Most sheets of a large deck have the same slots.
        self._slots, self._slots_behind, self._frames = cache(_slots), cache(_slots_behind), cache(self._frame)

    def printed(self, sheet: Sheet, number: int) -> list[PrintedSheet]:
        """Returns a sheet as it is printed. A covered sheet follows its cover, and has the next number."""
        start, place, limits = self._frames(sheet.margins(self._page), sheet.sides)
        blocks = [Block(cutouts, self._slots(grid, len(cutouts), *start)) for grid, cutouts in sheet.blocks]
        if sheet.is_for_machine:
            place = self._label_place_beside_marks()
        front = self._front(blocks, sheet.area.fold, limits, self._draw_label(number, place.upright_size), place)
        if sheet.is_for_machine:
            return [self._with_registration_marks(front, sheet.sides)]
        if sheet.sides == COVERED:
            covered = [block._replace(is_behind=True, is_covered=True) for block in blocks]
            nodes = self._pieces(covered, limits)
            label = place.holding(self._draw_label(number + 1, place.upright_size))
            return [(front,), (PdfPage(Group((*nodes, label)), (), covered),)]
        return [(front, self._back(blocks, sheet.sides)) if sheet.sides in FLIPS else (front,)]

    def _with_registration_marks(self, front: PdfPage, sides: str) -> PrintedSheet:
        """Returns a sheet for a cutter. A cross on both sides of its free corner shows whether the back lines up."""
        marked = front._replace(node=Group((front.node, registration_marks(self._page))))
        if sides not in FLIPS:
            return (marked,)
        middle = (INSET + CLEAR_CORNER) / 2
        spot = (Slot(self._page[0] - middle, self._page[1] - middle, 0, 0),)
        spots = spot, self._slots_behind(spot, self._page, sides != "short-edge", self._offset)
        return tuple(
            page._replace(node=Group((page.node, marks.crosses(own, self._limits))))
            for page, own in zip((marked, self._back([*front.blocks], sides)), spots, strict=True)
        )

    def _frame(self, margins: Size, sides: str) -> _SheetFrame:
        (x, y), (right, down) = margins, self._shift(margins, sides)
        return _SheetFrame((x + right, y + down), *self._label_place((x - abs(right), y - abs(down))))

    def _shift(self, margins: Size, sides: str) -> Size:
        """Returns how far the fronts move off centre, so that the back offset keeps their backs printable."""
        if sides not in FLIPS:
            return 0, 0
        right, down = (
            math.copysign(max(MARK_MARGIN + abs(drift) - margin, 0), drift)
            for drift, margin in zip(self._offset, margins, strict=True)
        )
        return (-right, down) if sides == "short-edge" else (right, -down)

    def _front(self, blocks: list[Block], fold: str, limits: Bounds, label: Node, place: Slot) -> PdfPage:
        (width, height), (left, top, right, bottom) = self._page, limits
        behind: list[Block] = []
        room = limits  # A fold halves the limits of the marks, but not those of the pieces.
        crease: Outline = ()
        if fold:
            vertical = fold == "vertical"
            line = (width / 2, top, width / 2, bottom) if vertical else (left, height / 2, right, height / 2)
            behind, crease = self._behind(blocks, vertical, (0, 0)), marks.straight([line])
            limits = (left, top, line[0] - _LABEL_GAP, bottom) if vertical else (left, top, right, line[1] - _LABEL_GAP)
        nodes = self._pieces(blocks + behind, room)
        nodes += [marks.folds(crease)] if crease else []
        nodes += [self._cut_marks(block, limits, len(blocks) > 1) for block in blocks]
        return PdfPage(Group((*nodes, place.holding(label))), (), blocks + behind, crease)

    def _back(self, fronts: list[Block], sides: str) -> PdfPage:
        blocks = self._behind(fronts, sides != "short-edge", self._offset)
        nodes = self._pieces(blocks, self._limits)
        nodes += [self._cut_marks(block, self._limits, len(blocks) > 1) for block in blocks]
        return PdfPage(Group(tuple(nodes)), (), blocks)

    def _pieces(self, blocks: list[Block], limits: Bounds) -> list[Node]:
        bleed = [node for block in blocks for node in self._outer_bleed.of(block, limits, len(blocks) > 1)]
        return bleed + [node for block in blocks for node in block.nodes()]

    def _behind(self, blocks: list[Block], across: bool, offset: Size) -> list[Block]:
        return [
            Block(each.cutouts, self._slots_behind(each.slots, self._page, across, offset), True) for each in blocks
        ]

    def _cut_marks(self, block: Block, limits: Bounds, crowded: bool) -> Node:
        """Returns a block's cut marks. `crowded` says that the sheet has other blocks too."""
        if (footprint := block.cutouts[0].footprint).cut != "straight":
            return Group(())
        if (key := (footprint, block.slots, block.is_behind, limits, crowded)) not in self._marks:
            trims = [slot.locate(footprint.trim) for slot in block.slots]
            ticks = marks.ticks(trims, limits, short=crowded, bleed=footprint.trim.x)
            self._marks[key] = ticks if block.is_behind else Group((ticks, marks.crosses(trims, limits)))
        return self._marks[key]

    def _label_place(self, margins: Size) -> tuple[Slot, Bounds]:
        """Returns the label's slot, at the bottom or else at the left, and the bounds that this leaves for marks."""
        (width, height), (left, top, right, bottom) = self._page, self._limits
        at_bottom = margins[1] >= LABEL_MARGIN - 1e-6
        edge = max(min(PIECE_MARGIN, margins[1 if at_bottom else 0] - LABEL_HEIGHT - 5), left)
        inner = edge + LABEL_HEIGHT
        if at_bottom:
            return Slot(10, height - inner, width - 20, LABEL_HEIGHT), (left, top, right, height - inner - _LABEL_GAP)
        return Slot(edge, 10, LABEL_HEIGHT, height - 20, 270), (inner + _LABEL_GAP, top, right, bottom)

    def _label_place_beside_marks(self) -> Slot:
        """Returns a slot at the right edge, below the mark there. The sensor travels along the top and the left."""
        (_, height), (_, _, right, _), top = self._page, self._limits, CLEAR_CORNER + INSET
        return Slot(right - LABEL_HEIGHT, top, LABEL_HEIGHT, height - top - INSET, 270)


def _slots(grid: Grid, count: int, right: float, down: float) -> tuple[Slot, ...]:
    return tuple(grid._replace(first=grid.first.moved(right, down)).slots(count))


def _slots_behind(slots: tuple[Slot, ...], page: Size, across: bool, offset: Size) -> tuple[Slot, ...]:
    return tuple(slot.behind(page, across).moved(*offset) for slot in slots)
