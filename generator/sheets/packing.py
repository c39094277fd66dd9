"""Where pieces lie on a sheet: in grids that straight cuts can take apart."""

from typing import NamedTuple

from ..printer import Printer

PIECE_MARGIN = 6.35
MARK_MARGIN = 4.0
LABEL_HEIGHT = 4.0
LABEL_MARGIN = 9.2  # on the one side that carries the label and the ruler
FOLD_GUTTER = 3.0
_SLACK = 1e-6

Size = tuple[float, float]


class Slot(NamedTuple):
    """A trim box as it lies on the page. The face in it is turned clockwise by `rotation`."""

    x: float
    y: float
    width: float
    height: float
    rotation: int = 0

    def behind(self, page: Size, across: bool) -> "Slot":
        """Where the back goes when the sheet turns over from left to right or, if not `across`, from top to foot."""
        if across:
            return self._replace(x=page[0] - self.x - self.width, rotation=-self.rotation % 360)
        return self._replace(y=page[1] - self.y - self.height, rotation=(180 - self.rotation) % 360)


class Grid(NamedTuple):
    first: Slot
    columns: int
    rows: int
    fold: str = ""  # vertical or horizontal, where fronts and backs share a page

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    def slots(self, count: int) -> list[Slot]:
        x, y, width, height, rotation = self.first
        cells = (divmod(index, self.columns) for index in range(count))
        return [Slot(x + column * width, y + row * height, width, height, rotation) for row, column in cells]


def areas(printer: Printer, shifted: bool) -> list[Size]:
    """The room for pieces, with the label at the foot or at the side. It is centred, so both sides of a sheet agree."""
    width, height = printer.page
    x, y = (max(PIECE_MARGIN, MARK_MARGIN + abs(drift) * shifted) for drift in printer.back_offset)
    return [(width - 2 * x, height - 2 * max(y, LABEL_MARGIN)), (width - 2 * max(x, LABEL_MARGIN), height - 2 * y)]


def _cells(size: Size, room: Size) -> list[tuple[Slot, int, int]]:
    turns = (Slot(0, 0, *size), Slot(0, 0, size[1], size[0], 90))
    return [(cell, int(room[0] / cell.width + _SLACK), int(room[1] / cell.height + _SLACK)) for cell in turns]


def _fullest(grids: list[Grid]) -> Grid | None:
    best = max(grids, key=lambda grid: (grid.capacity, not grid.first.rotation))
    return best if best.capacity else None


def plain_grid(size: Size, printer: Printer, shifted: bool = False) -> Grid | None:
    width, height = printer.page
    return _fullest(
        [
            Grid(cell._replace(x=(width - columns * cell.width) / 2, y=(height - rows * cell.height) / 2), columns, rows)
            for room in areas(printer, shifted)
            for cell, columns, rows in _cells(size, room)
        ]
    )


def folded_grid(size: Size, printer: Printer) -> Grid | None:
    """Fronts on the left or upper half of a page, close to the fold."""
    width, height = printer.page
    grids = []
    for room_width, room_height in areas(printer, False):
        for cell, columns, rows in _cells(size, (room_width / 2 - FOLD_GUTTER, room_height)):
            first = cell._replace(x=width / 2 - FOLD_GUTTER - columns * cell.width, y=(height - rows * cell.height) / 2)
            grids.append(Grid(first, columns, rows, "vertical"))
        for cell, columns, rows in _cells(size, (room_width, room_height / 2 - FOLD_GUTTER)):
            first = cell._replace(x=(width - columns * cell.width) / 2, y=height / 2 - FOLD_GUTTER - rows * cell.height)
            grids.append(Grid(first, columns, rows, "horizontal"))
    return _fullest(grids)
