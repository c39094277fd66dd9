"""Extends a face's backgrounds into the bleed. Nothing inside the edges moves, and nothing is stretched.

Rounded corners are filled, because the die that rounds them never cuts exactly on the line.
"""

import math
from dataclasses import replace
from functools import cache
from itertools import groupby, product

from . import outlines
from .drawing import IDENTITY, At, Group, Matrix, Node, Outline, Paint, Raster, Segment, Shape, Text, inverse, multiply
from .extents import scale_of
from .outlines import Point
from .sampling import Sampler
from .trim import TrimShape

_EDGE_TOLERANCE = 0.05  # mm
_TRIM_TOLERANCE = 0.2  # mm, for a circle or hexagon that was drawn to fit the piece
_THINNEST_BORDER = 1.0  # mm. A thinner line along an edge shows where to cut, and is not extended.
_LARGEST_CORNER = 8.0  # mm of radius, and at most a quarter of the piece. A larger curve is part of the design.


class Bleed:
    def __init__(
        self,
        size: tuple[float, float],
        reach: float,
        shape: str = "rectangle",
        reads_photos: bool = True,
        is_panel: bool = False,
    ) -> None:
        """With `reads_photos`, it looks for rounded corners in the pixels of a photo, which takes time.

        The panel of a box has its corners filled however narrow it is.
        """
        self._size, self._reach, self._trim, self._reads_photos = size, reach, TrimShape(shape, *size), reads_photos
        self._corner = min(_LARGEST_CORNER, min(size) / (2 if is_panel else 4)) + _EDGE_TOLERANCE
        self._results: dict[tuple[Node, Matrix], Node] = {}
        self._bounds = Sampler().bounds
        # Faces with the same background get the same edge art, which is then extended and stored only once.
        self._shared_at, self._shared_group = cache(At), cache(Group)

    def edge_art(self, node: Node, matrix: Matrix = IDENTITY) -> Node | None:
        """Returns the node without its text, and without the art that reaches no edge of a rectangular piece."""
        if not (box := self._bounds(node)) or not scale_of(matrix):
            return None
        if matrix is not IDENTITY:
            box = outlines.moved_bounds(box, matrix)
        if min(box[0], box[1], self._size[0] - box[2], self._size[1] - box[3]) > _EDGE_TOLERANCE:
            return None
        if isinstance(node, At):
            inner = self.edge_art(node.node, multiply((1, 0, 0, 1, node.x, node.y), matrix))
            return inner and self._shared_at(node.x, node.y, inner)
        if not isinstance(node, Group):
            return node
        matrix = multiply(node.transform, matrix) if node.transform else matrix
        if node.clip and not self.edge_art(node.clip, matrix):
            return None
        nodes = tuple(filter(None, (self.edge_art(each, matrix) for each in node.nodes)))
        return self._shared_group(nodes, node.transform, node.clip, node.opacity) if nodes else None

    def extended(self, node: Node, matrix: Matrix = IDENTITY) -> Node:
        """Returns the node with bleed. A node that touches no edge is returned itself, so it is still stored once."""
        if isinstance(node, Text) or not scale_of(matrix):
            return node
        if (key := (node, matrix)) not in self._results:
            self._results[key] = self._extend(node, matrix)
        return self._results[key]

    def _extend(self, node: Shape | Raster | At | Group, matrix: Matrix) -> Node:
        if isinstance(node, Raster):
            return self._mirrored(node, matrix)
        if isinstance(node, Shape):
            return self._extended_shape(node, matrix)
        if isinstance(node, At):
            inner = self.extended(node.node, multiply((1, 0, 0, 1, node.x, node.y), matrix))
            return node if inner is node.node else replace(node, node=inner)
        matrix = multiply(node.transform, matrix) if node.transform else matrix
        clip = node.clip and scale_of(matrix) and self._extended_outline(node.clip.outline, matrix)
        nodes = tuple(self.extended(each, matrix) for each in node.nodes)
        if not clip and all(new is old for new, old in zip(nodes, node.nodes, strict=True)):
            return node
        return replace(node, nodes=nodes, clip=Shape(clip, node.clip.paint) if clip and node.clip else node.clip)

    def _extended_shape(self, shape: Shape, matrix: Matrix) -> Node:
        """Extends a shape's fill, and its stroke if that is a border."""
        outline, paint, width = shape.outline, shape.paint, shape.paint.width * scale_of(matrix)
        filled = paint.fill and self._extended_outline(outline, matrix)
        is_border = paint.stroke and not paint.dash and paint.stroke_opacity == 1 and width >= _THINNEST_BORDER
        bordered = is_border and self._extended_outline(outline, matrix, width / 2)
        if not filled and not bordered:
            return shape
        layers = [Shape(filled or outline, paint._replace(stroke=None))]
        layers += [Shape(bordered + outline, Paint(paint.stroke, even_odd=True))] if bordered else []
        return Group((*layers, Shape(outline, paint._replace(fill=None))))

    def _sides(self, point: Point, pen: float = 0.0) -> tuple[int, ...]:
        """Returns for each axis -1 or 1 if the point is within `pen` of an edge or past it, and otherwise 0."""
        near = pen + _EDGE_TOLERANCE
        return tuple((v > extent - near) - (v < near) for v, extent in zip(point, self._size, strict=True))

    def _line_into_bleed(self, point: Point, sides: tuple[int, ...]) -> Segment:
        ends = zip(point, self._size, sides, strict=True)
        return "l", tuple((v, max(v, end + self._reach), min(v, -self._reach))[side] for v, end, side in ends)

    def _rounded_corner(self, start: Point, curves: Outline, pen: float) -> tuple[int, ...] | None:
        """Returns the sides of the piece's corner that these curves round off, or None if they do something else."""
        end = curves[-1][1][-2], curves[-1][1][-1]
        (a, b), (c, d) = self._sides(start, pen), self._sides(end, pen)
        if abs(a) + abs(b) != 1 or abs(a + c) != 1 or abs(b + d) != 1:
            return None
        corner = self._size[0] * (a + c > 0), self._size[1] * (b + d > 0)
        first, last, control = (
            (abs(x - corner[0]), abs(y - corner[1])) for x, y in (start, end, (curves[0][1][0], curves[0][1][1]))
        )
        bulges_outwards = sum(control) < sum(first)
        return (a + c, b + d) if bulges_outwards and max(*first, *last) <= self._corner + pen else None

    def _follows_trim(self, outline: Outline) -> bool:
        """Returns whether an outline follows the edge of a piece that is not a rectangle."""
        own, points = self._trim.outline(), [values[-2:] for _, values in outline if values]
        if self._trim.kind == "outline":
            from .areas import runs_along

            edges = zip(outlines.exact_bounds(outline), outlines.bounds(own), strict=True)
            return all(abs(a - b) < _TRIM_TOLERANCE for a, b in edges) and runs_along(outline, own, _TRIM_TOLERANCE)
        if any(step == "c" for step, _ in outline) != (self._trim.shape == "round"):
            return False
        return all(abs(self._trim.beyond(*point)) < _TRIM_TOLERANCE for point in points) and all(
            any(math.dist(values[-2:], point) < _TRIM_TOLERANCE for point in points) for _, values in own if values
        )

    def _extended_outline(self, outline: Outline, matrix: Matrix, pen: float = 0.0) -> Outline | None:
        """Returns the outline with its lines along an edge moved into the bleed, or None if it has no such line.

        `pen` is how far the outline's paint reaches beyond it.
        """
        placed = outlines.moved(outline, matrix)
        if self._trim.shape != "rectangle" and self._follows_trim(placed):
            return outlines.moved(self._trim.outline(self._reach), inverse(matrix))
        segments: list[Segment] = []
        first = here = (0.0, 0.0)
        is_extended = False
        for are_curves, run in groupby(placed, lambda segment: segment[0] == "c"):
            for steps in [tuple(run)] if are_curves else [(segment,) for segment in run]:
                step, values = steps[-1]
                there = (values[-2], values[-1]) if values else first
                start, end = self._sides(here, pen), self._sides(there, pen)
                corner = are_curves and self._rounded_corner(here, steps, pen)
                is_line = step in "lh" and math.dist(here, there) > _EDGE_TOLERANCE
                if corner or (is_line and any(a and a == b for a, b in zip(start, end, strict=True))):
                    around = [(here, start), *([(here, corner)] if corner else []), (there, end)]
                    segments += [*(self._line_into_bleed(*each) for each in around), ("l", there)]
                    is_extended = is_extended or not corner
                segments += () if corner else steps
                first, here = there if step == "m" else first, there
        return outlines.moved(tuple(segments), inverse(matrix)) if is_extended else None

    def _mirrored(self, raster: Raster, matrix: Matrix) -> Node:
        """Returns the photo with a mirrored copy beyond each edge of the piece at which it ends."""
        width, height = raster.photo.width, raster.photo.height

        def at_edge(*ends: Point) -> bool:
            start, end = ((v[0], v[1]) for _, v in outlines.moved(outlines.polyline([*ends]), matrix))
            return any(a and a == b for a, b in zip(self._sides(start), self._sides(end), strict=True))

        # The copies overlap by a little, or a viewer would show a hairline between them.
        overlap = _EDGE_TOLERANCE / scale_of(matrix)
        across = [(-1, 2 * x + (-overlap if x else overlap)) for x in (0, width) if at_edge((x, 0), (x, height))]
        down = [(-1, 2 * y + (-overlap if y else overlap)) for y in (0, height) if at_edge((0, y), (width, y))]
        copies = [
            Group((raster,), (a, 0, 0, d, e, f)) for (a, e), (d, f) in product([*across, (1, 0)], [*down, (1, 0)])
        ]
        if across and down and self._reads_photos:
            from .rounded_photos import corner_fills

            corners = [(int(e > width), int(f > height)) for (_, e), (_, f) in product(across, down)]
            lengths = (length / scale_of(matrix) for length in (self._corner, self._reach))
            return Group((*copies, *corner_fills(raster, corners, *lengths)))
        return Group(tuple(copies)) if len(copies) > 1 else raster
