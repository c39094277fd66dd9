"""Tables and grids: rows whose cells line up."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ...core.problems import InvalidValue
from ...core.units import length
from ...graphics.drawing import Node
from ..specs import Spec
from .box import Box, ParsedElement
from .containers import Column, Row, shared_widths

_SHARE = re.compile(r"(\d{1,3}(?:\.\d+)?)?(?:fr|\*)")
MOST_COLUMNS = 100

Track = tuple[float | None, float]  # a column's own width if it has one, and its share of what is spare


def column_widths(text: str) -> list[Track]:
    return [*map(_track, text.split())]


def _track(word: str) -> Track:
    if share := _SHARE.fullmatch(word):
        return None, float(share[1] or 1)
    return (None, 0.0) if word == "auto" else (length(word), 0.0)


class _TableRow(Row):
    """A row whose cells take their widths from its table."""

    def __init__(self, spec: Spec, cells: Sequence[Box], columns: list[float]) -> None:
        super().__init__(spec, cells)
        self._widths, done = [], 0
        for cell in cells:
            spanned = columns[done : done + (cell.spec.span or len(columns))]
            self._widths.append(sum(spanned) + spec.gap * (len(spanned) - 1))
            done += len(spanned)

    def widths(self, width: float) -> list[float]:
        return self._widths


class TableBox(Box):
    def __init__(self, spec: Spec, rows: Sequence[Box]) -> None:
        super().__init__(spec, rows)
        self._rows = [row for row in rows if isinstance(row, Row)]
        if len(self._rows) < len(rows):
            raise InvalidValue(
                "misplaced-element", "A <table> holds only <row> elements.", "Put each line of cells in a <row>."
            )
        cells = [sum(cell.spec.span or 1 for cell in row.children) for row in self._rows]
        self._tracks = spec.own.get("columns", [_track("auto")] * max(cells, default=0))
        for row, used in zip(self._rows, cells, strict=True):
            if used > len(self._tracks):
                message = f"This row has {used} cells, but the table has {len(self._tracks)} columns."
                raise row.spec.place.error(
                    "misplaced-element", message, "Remove a cell, or add a width to the table's columns."
                )
        self.columns = len(self._tracks)
        self.head: int = spec.own.get("head", 0)
        self._laid: tuple[float, Column] | None = None

    def _asked(self) -> list[tuple[float, float, bool]]:
        widest = [0.0] * len(self._tracks)
        for row in self._rows:
            column = 0
            for cell in row.children:
                if cell.spec.span == 1:
                    widest[column] = max(widest[column], cell.width())
                column += cell.spec.span or 1
        pairs = zip(self._tracks, widest, strict=True)
        return [(natural if own is None else own, share, own is None) for (own, share), natural in pairs]

    def _gaps(self) -> float:
        return self.spec.gap * max(len(self._tracks) - 1, 0)

    def column(self, width: float) -> Column:
        """Returns the rows, with their cells sized for this width."""
        if not self._laid or self._laid[0] != width:
            asked, room = self._asked(), width - self._gaps()
            widths = shared_widths(asked, room)
            free = sum(each for each, (_, _, gives) in zip(widths, asked, strict=True) if gives)
            if free and (spare := room - sum(widths)) > 0:
                widths = [w + spare * w / free * gives for w, (_, _, gives) in zip(widths, asked, strict=True)]
            rows = [_TableRow(self._row_spec(row.spec), row.children, widths) for row in self._rows]
            self._laid = width, Column(Spec("table", self.spec.place, self.spec.style, gap=self.spec.gap), rows)
        return self._laid[1]

    def _row_spec(self, spec: Spec) -> Spec:
        top, _, bottom, _ = spec.padding
        return replace(spec, gap=self.spec.gap, padding=(top, 0, bottom, 0), style=replace(spec.style, align="start"))

    def inner_width(self) -> float:
        return sum(width for width, _, _ in self._asked()) + self._gaps()

    def inner_height(self, width: float, tight: bool) -> float:
        return self.column(width).inner_height(width, tight)

    def inner(self, x: float, y: float, width: float, height: float) -> list[Node]:
        return self.column(width).inner(x, y, width, height)


def build_grid(element: ParsedElement) -> Box:
    """A table of equal cells, filled a row at a time."""
    spec, cells, _ = element
    across = spec.own.get("columns", 2)
    row = Spec("grid", spec.place, spec.style, grow=1, valign=spec.valign)
    rows = [Row(row, cells[start : start + across]) for start in range(0, len(cells), across)]
    return TableBox(replace(spec, own={"columns": [_track("1fr")] * across}), rows)
