"""Finds the position and size of a drawing's shapes, text and photos after all transforms."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from ..core.units import POINT
from ..text.shaping import Run
from . import outlines
from .drawing import IDENTITY, At, Group, Matrix, Node, Outline, Raster, Shape, Text, inverse, multiply

Bounds = tuple[float, float, float, float]  # left, top, right, bottom
WHOLE: Bounds = (0, 0, 1, 1)  # all of a picture, in shares of its width and height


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
        if self.text.letter_of:
            return self.text.letter_of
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


def words_on(node: Node) -> str:
    """Returns the text in a drawing, without repeated lines."""
    texts = (lines_of(leaf, matrix) for leaf, matrix in leaves(node) if isinstance(leaf, Text))
    return " ".join(dict.fromkeys(line.words for lines in texts for line in lines))


def unclipped_lines(node: Node) -> list[PlacedLine]:
    """Returns the lines outside any clip. Clipped text is on a picture of a piece, and need not be legible."""
    found = leaves(node, clipped=False)
    return [line for leaf, matrix in found if isinstance(leaf, Text) for line in lines_of(leaf, matrix)]


class PhotoUse(NamedTuple):
    scale: float  # the size of one of the photo's pixels, in mm, where it is printed largest
    visible: Bounds  # a box, in its pixels, around all that clips leave of it. The box may reach beyond the photo.


def photo_uses(pages: Iterable[Node]) -> dict[Raster, PhotoUse]:
    """Returns how large each photo is printed, and which part of it."""
    uses: dict[Raster, PhotoUse] = {}
    has_photo: Callable[[Node], bool] = cache(lambda node: type(node) is Raster or any(map(has_photo, _children(node))))
    waiting: list[tuple[Node, float, Bounds | None]] = [(page, 1.0, None) for page in pages]
    seen = set()
    while waiting:
        node, scale, box = state = waiting.pop()
        if not has_photo(node) or state in seen:
            continue
        seen.add(state)
        if isinstance(node, Raster):
            box = box or (0, 0, node.photo.width, node.photo.height)
            known = uses.get(node, PhotoUse(scale, box))
            lefts, tops, rights, bottoms = zip(box, known.visible, strict=True)
            uses[node] = PhotoUse(max(scale, known.scale), (min(lefts), min(tops), max(rights), max(bottoms)))
        elif isinstance(node, At):
            box = box and (box[0] - node.x, box[1] - node.y, box[2] - node.x, box[3] - node.y)
            waiting.append((node.node, scale, box))
        elif isinstance(node, Group):
            a, b, c, d, _, _ = matrix = node.transform or IDENTITY
            box = _box_within(box, matrix) if box and node.transform else box
            if node.clip:
                clip = outlines.bounds(node.clip.outline)
                lefts, tops, rights, bottoms = zip(clip, box or clip, strict=True)
                box = max(lefts), max(tops), min(rights), min(bottoms)
            waiting += [(each, scale * max(math.hypot(a, b), math.hypot(c, d)), box) for each in node.nodes]
    return uses


def _children(node: Node) -> tuple[Node, ...]:
    return node.nodes if isinstance(node, Group) else (node.node,) if isinstance(node, At) else ()


def _box_within(box: Bounds, matrix: Matrix) -> Bounds | None:
    """Returns a box around `box`, in the coordinates that the matrix applies to."""
    return outlines.moved_bounds(box, inverse(matrix)) if scale_of(matrix) else None
