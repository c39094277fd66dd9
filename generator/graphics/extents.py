"""Finds the position and size of a drawing's shapes, text and photos after all transforms."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..core.units import POINT
from ..text.shaping import Run
from . import outlines
from .drawing import IDENTITY, At, Group, Matrix, Node, Outline, Raster, Shape, Text, multiply

Bounds = tuple[float, float, float, float]  # left, top, right, bottom


def leaves(
    node: Node, matrix: Matrix = IDENTITY, clipped: bool = True
) -> Iterator[tuple[Shape | Text | Raster, Matrix]]:
    """Yields the leaves with their matrices, from back to front. Those inside a clip are yielded only if `clipped`."""
    if isinstance(node, At):
        yield from leaves(node.node, multiply((1, 0, 0, 1, node.x, node.y), matrix), clipped)
    elif not isinstance(node, Group):
        yield node, matrix
    elif clipped or not node.clip:
        matrix = multiply(node.transform, matrix) if node.transform else matrix
        for each in node.nodes:
            yield from leaves(each, matrix, clipped)


def scale_of(matrix: Matrix) -> float:
    a, b, c, d, _, _ = matrix
    return math.sqrt(abs(a * d - b * c))


def bounds_of(shape: Shape, matrix: Matrix) -> Bounds:
    return outlines.bounds(outlines.moved(shape.outline, matrix))


class PlacedLine(NamedTuple):
    text: Text
    runs: tuple[Run, ...]
    matrix: Matrix  # from em units, with the origin at the start of the baseline

    @property
    def words(self) -> str:
        runs = self.runs[:: -1 if any(run.level % 2 for run in self.runs) else 1]
        return "".join(glyph.text for run in runs for glyph in run.glyphs[:: -1 if run.level % 2 else 1]).strip()

    def box(self, above: float = 0.66, below: float = 0.0) -> Outline:
        """Returns a box around the line. By default it reaches from the baseline to the height of the capitals."""
        width = sum(run.width for run in self.runs)
        return outlines.moved(outlines.rectangle(0, -above, width, above + below), self.matrix)

    def letters(self) -> Iterator[Outline]:
        x = 0.0
        for run in self.runs:
            for glyph in run.glyphs:
                assert run.font
                pen, unit = outlines.Pen(), 1 / run.font.units
                run.font.shaper.draw_glyph_with_pen(glyph.id, pen)
                upright = unit, 0, 0, -unit, x + glyph.dx, -glyph.dy
                yield outlines.moved(tuple(pen.segments), multiply(upright, self.matrix))
                x += glyph.advance


def lines_of(text: Text, matrix: Matrix) -> list[PlacedLine]:
    em = text.size * POINT
    return [PlacedLine(text, runs, multiply((em, 0, 0, em, x, y), matrix)) for x, y, runs in text.lines]


def unclipped_lines(node: Node) -> list[PlacedLine]:
    """Returns the lines outside any clip. Clipped text is on a picture of a piece, and need not be legible."""
    found = leaves(node, clipped=False)
    return [line for leaf, matrix in found if isinstance(leaf, Text) for line in lines_of(leaf, matrix)]


def largest_scales(pages: Iterable[Node]) -> dict[Raster, float]:
    """Returns for each photo the size of one of its pixels, in mm, where it is printed largest."""
    scales: dict[Raster, float] = {}
    seen: dict[Group, float] = {}
    waiting = [(page, 1.0) for page in pages]
    while waiting:
        node, scale = waiting.pop()
        if isinstance(node, Raster):
            scales[node] = max(scale, scales.get(node, 0))
        elif isinstance(node, At):
            waiting.append((node.node, scale))
        elif isinstance(node, Group) and seen.get(node, -1) < scale:
            seen[node] = scale
            a, b, c, d, _, _ = node.transform or (1, 0, 0, 1, 0, 0)
            waiting += [(each, scale * max(math.hypot(a, b), math.hypot(c, d))) for each in node.nodes]
    return scales
