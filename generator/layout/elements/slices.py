"""Splits a document's blocks at every point where a column may end."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ...core.problems import Place
from ...core.units import POINT
from ...graphics.drawing import Node
from ...text.paragraph import Line
from ..specs import Spec
from .box import TOLERANCE, Box
from .containers import Column, Row, span_of
from .tables import TableBox
from .text_box import TextBox


class Backdrop(NamedTuple):
    """The background and border of a block that is split, drawn behind its share of each column."""

    box: Box
    start: float
    width: float


class Slice(NamedTuple):
    """The smallest unit that is put in a column: a line, a table's row or a whole block."""

    box: Box
    block: Spec
    start: float
    width: float
    height: float
    above: float
    keeps_with_next: bool
    opens_block: bool
    head: tuple["Slice", ...] = ()  # repeated above it at the top of a column
    backdrops: tuple[Backdrop, ...] = ()


class _OneLine(Box):
    def __init__(self, text: TextBox, line: Line) -> None:
        super().__init__(Spec("text", text.spec.place, text.spec.style))
        self._text, self._line, self.contents = text, line, text.contents

    def inner(self, x: float, y: float, width: float, height: float) -> list[Node]:
        size = self.spec.style.size
        if self._line.width * size * POINT > width + TOLERANCE:
            raise self._text.overflow_error(width, height, size)
        return self._text.draw_lines([self._line], size, x, y, width, self.spec.style.leading)


class _Hanging(Box):
    """Takes no room, so that a list's bullet stands beside the first line of its item."""

    def __init__(self, box: Box) -> None:
        super().__init__(Spec("space", box.spec.place, box.spec.style))
        self._box = box

    def inner(self, x: float, y: float, width: float, height: float) -> list[Node]:
        return [self._box.draw(width, self._box.height(width))]


def _moved(slices: list[Slice], by: float) -> list[Slice]:
    return [
        each._replace(
            start=each.start + by,
            head=tuple(_moved([*each.head], by)),
            backdrops=tuple(backdrop._replace(start=backdrop.start + by) for backdrop in each.backdrops),
        )
        for each in slices
    ]


def _split_tall(box: Box, width: float, tallest: float) -> list[Slice]:
    """Splits a block that normally stays whole, such as a list's item or a call-out, but is taller than a page."""
    spec = box.spec
    top, end, bottom, start = spec.padding
    room = width - start - end
    bare = replace(spec, width=None, padding=(0, 0, 0, 0), fill=None, stroke=None, keep="", bookmark="", new="")
    if isinstance(box, Row):
        inside = _split_tall_row(box, room, tallest - top - bottom)
    elif isinstance(box, Column):
        inside = all_slices(box.children, room, spec.gap, tallest - top - bottom)
    else:
        inside = _slices(box.restyled(bare), room, 0, math.inf)
    if len(inside) < 2:
        return []
    inside[0], inside[-1] = inside[0]._replace(above=0), inside[-1]._replace(keeps_with_next=True)
    above, below = (Slice(Box(bare), spec, 0, width, padding, 0, True, False) for padding in (top, bottom))
    backdrop = Backdrop(Box(replace(bare, fill=spec.fill, stroke=spec.stroke)), 0, width)
    return [each._replace(backdrops=(backdrop, *each.backdrops)) for each in (above, *_moved(inside, start), below)]


def _split_tall_row(row: Row, width: float, tallest: float) -> list[Slice]:
    hanging: list[Slice] = []
    body: list[Slice] = []
    start = 0.0
    for cell, own in zip(row.children, row.widths(width), strict=True):
        if cell.height(own) <= tallest:
            hanging.append(Slice(_Hanging(cell), row.spec, start, own, 0, 0, True, False))
        elif body:
            return []
        else:
            body = _moved(_slices(cell, own, 0, tallest), start)
        start += own + row.spec.gap
    return hanging + body if len(body) > 1 else []


def written_at(box: Box) -> Place:
    """The place of a block's content. The boxes around it may come from a layout's macro."""
    children = box.children if isinstance(box, Row | Column) and box.spec.height is None else ()
    return written_at(children[-1]) if children else box.spec.place


def _slices(box: Box, width: float, above: float, tallest: float) -> list[Slice]:
    spec = box.spec
    start, width = span_of(box, width)
    plain = not (spec.fill or spec.stroke or spec.rotate or spec.height or any(spec.padding) or spec.keep)
    parts: list[Slice] = []
    if plain and type(box) is TextBox:
        lines, height = box.lines(width, spec.style.size), spec.style.size * POINT * spec.style.leading
        for index, line in enumerate(lines):
            keeps, own_height = index in (0, len(lines) - 2), height * box.paragraph.height([line])
            parts.append(Slice(_OneLine(box, line), spec, start, width, own_height, 0, keeps, False))
    elif plain and isinstance(box, TableBox):
        rows = box.column(width).children
        for index, row in enumerate(rows):
            keeps, head = index <= box.head or index == len(rows) - 2, tuple(parts[: box.head])
            parts.append(Slice(row, spec, start, width, row.height(width), spec.gap, keeps, False, head))
    elif plain and type(box) is Column and not any(child.spec.grow for child in box.children):
        parts = _moved(all_slices(box.children, width, spec.gap, tallest), start)
    elif not spec.rotate and spec.height is None and box.height(width) > tallest + TOLERANCE:
        parts = _moved(_split_tall(box, width, tallest), start)
    if not parts:
        parts = [Slice(box, spec, start, width, box.height(width), 0, False, False)]
    parts[-1] = parts[-1]._replace(keeps_with_next=spec.keep == "next")
    first = spec if spec.bookmark or spec.new or not parts[0].opens_block else parts[0].block
    parts[0] = parts[0]._replace(block=first, above=above, opens_block=True, head=())
    return parts


def all_slices(boxes: Sequence[Box], width: float, gap: float, tallest: float) -> list[Slice]:
    slices: list[Slice] = []
    below = 0.0
    for box in boxes:
        slices += _slices(box, width, max(gap, below, box.spec.space_above), tallest)
        below = box.spec.space_below
    return slices
