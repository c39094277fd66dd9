"""Packs cutouts on sheets. They lie in grids, with a gap between grids for one straight cut."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..graphics.slots import Size, Slot
from .pages import Cutout, Footprint
from .printer import FLIPS, Printer
from .registration import CLEAR_CORNER, INSET

PIECE_MARGIN = 6.35
MARK_MARGIN = 4.0
LABEL_HEIGHT = 4.0
LABEL_MARGIN = 9.2  # on the one side that carries the label and the ruler
FOLD_GUTTER = 3.0
GRID_GAP = 6.0
# The sides of a secret sheet that is printed one-sided. It is cut under a cover sheet, which has its backs and marks.
COVERED = "covered"
_ROUNDING = 1e-6


class PrintArea(NamedTuple):
    """The part of a sheet that fronts may cover."""

    size: Size
    fold: str = ""  # "vertical" or "horizontal" if fronts and backs share a page


class Grid(NamedTuple):
    first: Slot
    columns: int
    rows: int

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    def slots(self, count: int) -> list[Slot]:
        x, y, width, height, rotation = self.first
        cells = (divmod(index, self.columns) for index in range(count))
        return [Slot(x + column * width, y + row * height, width, height, rotation) for row, column in cells]

    def trimmed(self, count: int) -> "Grid":
        """Returns the grid without the rows and columns that `count` cutouts leave empty."""
        return Grid(self.first, min(self.columns, count), -(-count // self.columns))

    @property
    def end(self) -> Size:
        return self.first.x + self.columns * self.first.width, self.first.y + self.rows * self.first.height


@dataclass
class Sheet:
    sides: str
    area: PrintArea
    blocks: list[tuple[Grid, Sequence[Cutout]]]
    free: list[Slot] = field(default_factory=list)

    @property
    def is_for_machine(self) -> bool:
        return self.blocks[0][1][0].footprint.cut == "machine"

    def margins(self, page: Size) -> Size:
        """Returns the distance from the page's corner to the first grid. Grids are centred, or lie along the fold."""
        grids = [grid if len(self.blocks) == 1 else grid.trimmed(len(cutouts)) for grid, cutouts in self.blocks]
        width, height = (max(grid.end[axis] for grid in grids) for axis in (0, 1))
        x = page[0] / 2 - (FOLD_GUTTER + width if self.area.fold == "vertical" else width / 2)
        return x, page[1] / 2 - (FOLD_GUTTER + height if self.area.fold == "horizontal" else height / 2)


def print_areas(printer: Printer, sides: str, cut: str = "straight") -> list[PrintArea]:
    """Returns the possible areas for fronts: with the label at the bottom or the side, and for each fold.

    For a machine, they lie between the corners that have marks, either across the sheet or down it.
    """
    width, height = printer.page
    x, y = (max(PIECE_MARGIN, MARK_MARGIN + abs(drift) * (sides in FLIPS)) for drift in printer.back_offset)
    if cut == "machine":
        margins = (CLEAR_CORNER, INSET), (INSET, CLEAR_CORNER)
        return [PrintArea((width - 2 * max(x, side), height - 2 * max(y, top))) for side, top in margins]
    # An uncut sheet cannot drop a row to allow for the offset, so its front and back each move half of it.
    near_x, near_y = (max(PIECE_MARGIN, (MARK_MARGIN + margin) / 2) if cut == "none" else margin for margin in (x, y))
    sizes = [
        (width - 2 * near_x, height - 2 * max(y, LABEL_MARGIN)),
        (width - 2 * max(x, LABEL_MARGIN), height - 2 * near_y),
    ]
    if sides != "fold":
        return [PrintArea(size) for size in sizes]
    upright = [PrintArea((across / 2 - FOLD_GUTTER, down), "vertical") for across, down in sizes]
    return upright + [PrintArea((across, down / 2 - FOLD_GUTTER), "horizontal") for across, down in sizes]


def _preference(grid: Grid) -> tuple[int, bool]:
    """Ranks grids by capacity, and then prefers upright cutouts."""
    return grid.capacity, not grid.first.rotation


def _grid(cell: Size, space: Slot, printer: Printer) -> Grid:
    """Returns the best grid of cells in a space, either upright or turned."""
    turns = [Slot(space.x, space.y, *cell), Slot(space.x, space.y, cell[1], cell[0], 90)]
    if printer.proof and cell[0] <= space.width and cell[1] <= space.height:
        del turns[1]  # A proof is read on a screen, so its pieces stay upright.
    return max(
        (Grid(t, int(space.width / t.width + _ROUNDING), int(space.height / t.height + _ROUNDING)) for t in turns),
        key=_preference,
    )


def fullest_grid(
    footprint: Footprint, printer: Printer, sides: str, only_area: PrintArea | None = None
) -> tuple[PrintArea, Grid]:
    """Returns the print area and the grid that put the most cutouts on an empty sheet."""
    choices = [only_area] if only_area else print_areas(printer, sides, footprint.cut)
    grids = [(area, _grid(footprint.cell, Slot(0, 0, *area.size), printer)) for area in choices]
    return max(grids, key=lambda pair: _preference(pair[1]))


def _free_spaces_around(grid: Grid, space: Slot) -> list[Slot]:
    """Returns what is left of a space after a cut below the grid and one beside it. The larger part stays whole."""
    (right, bottom), (x, y, width, height, _) = grid.end, space
    beside, below = x + width - right - GRID_GAP, y + height - bottom - GRID_GAP
    if below * width >= beside * height:
        parts = Slot(x, bottom + GRID_GAP, width, below), Slot(right + GRID_GAP, y, beside, bottom - y)
    else:
        parts = Slot(right + GRID_GAP, y, beside, height), Slot(x, bottom + GRID_GAP, right - x, below)
    return [part for part in parts if min(part.width, part.height) >= 5]


class Packer:
    """Fills the sheets of one stock."""

    def __init__(self, printer: Printer, only_area: PrintArea | None = None) -> None:
        """`only_area` replaces the print areas of the printer's paper."""
        self._printer, self._only_area = printer, only_area
        self.sheets: list[Sheet] = []

    def add(self, cutouts: Sequence[Cutout], sides: str) -> None:
        """Packs cutouts of one footprint. Those that would only partly fill a new sheet use free spaces, if all fit."""
        footprint = cutouts[0].footprint
        area, grid = fullest_grid(footprint, self._printer, sides, self._only_area)
        if footprint.cut == "none":
            self.sheets += [Sheet(sides, area, [(grid.trimmed(1), [cutout])]) for cutout in cutouts]
            return
        spaces = [
            (sheet, space, _grid(footprint.cell, space, self._printer))
            for sheet in self.sheets
            if sheet.is_for_machine == (footprint.cut == "machine")
            # The tiles of a piece stay in one file.
            if sides == sheet.sides or (sides == "single" and not cutouts[0].is_tile)
            for space in sheet.free
        ]
        spaces.sort(key=lambda each: (each[0].sides != sides, -each[2].capacity))
        left_over = len(cutouts) % grid.capacity or grid.capacity
        in_free_spaces = left_over if left_over <= sum(each.capacity for _, _, each in spaces) else 0
        own, rest = cutouts[: len(cutouts) - in_free_spaces], cutouts[len(cutouts) - in_free_spaces :]
        for start in range(0, len(own), grid.capacity):
            some = own[start : start + grid.capacity]
            self.sheets.append(
                Sheet(sides, area, [(grid, some)], _free_spaces_around(grid.trimmed(len(some)), Slot(0, 0, *area.size)))
            )
        for sheet, space, free_grid in spaces:
            some, rest = rest[: free_grid.capacity], rest[free_grid.capacity :]
            if some:
                sheet.blocks.append((free_grid, some))
                sheet.free.remove(space)
                sheet.free += _free_spaces_around(free_grid.trimmed(len(some)), space)
