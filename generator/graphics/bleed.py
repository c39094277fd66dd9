"""Extends a face's backgrounds into the bleed. Nothing inside the edges moves, and nothing is stretched."""

import math
from dataclasses import replace
from itertools import product

from . import outlines
from .drawing import IDENTITY, At, Group, Matrix, Node, Outline, Raster, Segment, Shape, Text, inverse, multiply
from .extents import scale_of
from .outlines import Point
from .trim import TrimShape

_EDGE_TOLERANCE = 0.05  # mm
_TRIM_TOLERANCE = 0.2  # mm, for a circle or hexagon that was drawn to fit the piece


class Bleed:
    def __init__(self, size: tuple[float, float], reach: float, shape: str = "rectangle") -> None:
        self._size, self._reach, self._trim = size, reach, TrimShape(shape, *size)
        self._results: dict[tuple[Node, Matrix], Node] = {}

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
            if not node.paint.fill or not (outline := self._extended_outline(node.outline, matrix)):
                return node
            fill = Shape(outline, node.paint._replace(stroke=None))
            return Group((fill, Shape(node.outline, node.paint._replace(fill=None))))
        if isinstance(node, At):
            inner = self.extended(node.node, multiply((1, 0, 0, 1, node.x, node.y), matrix))
            return node if inner is node.node else replace(node, node=inner)
        matrix = multiply(node.transform, matrix) if node.transform else matrix
        clip = node.clip and scale_of(matrix) and self._extended_outline(node.clip.outline, matrix)
        nodes = tuple(self.extended(each, matrix) for each in node.nodes)
        if not clip and all(new is old for new, old in zip(nodes, node.nodes, strict=True)):
            return node
        return replace(node, nodes=nodes, clip=Shape(clip, node.clip.paint) if clip and node.clip else node.clip)

    def _sides(self, point: Point) -> tuple[int, ...]:
        """Returns for each axis -1 or 1 if the point is on or past an edge, and otherwise 0."""
        return tuple(
            (v > extent - _EDGE_TOLERANCE) - (v < _EDGE_TOLERANCE) for v, extent in zip(point, self._size, strict=True)
        )

    def _line_into_bleed(self, point: Point) -> Segment:
        ends = zip(point, self._size, self._sides(point), strict=True)
        return "l", tuple((v, max(v, end + self._reach), min(v, -self._reach))[side] for v, end, side in ends)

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

    def _extended_outline(self, outline: Outline, matrix: Matrix) -> Outline | None:
        """Returns the outline with its lines along an edge moved into the bleed, or None if it has no such line."""
        if self._trim.shape != "rectangle" and self._follows_trim(outlines.moved(outline, matrix)):
            return outlines.moved(self._trim.outline(self._reach), inverse(matrix))
        segments: list[Segment] = []
        first = here = (0.0, 0.0)
        for step, values in outlines.moved(outline, matrix):
            there = (values[-2], values[-1]) if values else first
            if step in "lh" and any(a and a == b for a, b in zip(self._sides(here), self._sides(there), strict=True)):
                segments += [self._line_into_bleed(here), self._line_into_bleed(there), ("l", there)]
            segments.append((step, values))
            first, here = there if step == "m" else first, there
        return outlines.moved(tuple(segments), inverse(matrix)) if len(segments) > len(outline) else None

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
        return Group(tuple(copies)) if len(copies) > 1 else raster
