"""Carries a face's backgrounds out past its edges. Nothing inside the edges moves, and nothing is stretched."""

import math
from dataclasses import replace
from itertools import product

from . import outlines
from .drawing import IDENTITY, At, Group, Matrix, Node, Outline, Raster, Segment, Shape, Text, inverse, multiply
from .extents import scale_of
from .outlines import Point
from .trim import TrimShape

_NEAR = 0.05  # mm
_ALONG = 0.2  # mm, for a circle or hexagon that was drawn to fit the piece


class Bleed:
    def __init__(self, size: tuple[float, float], reach: float, shape: str = "rectangle") -> None:
        self._size, self._reach, self._silhouette = size, reach, TrimShape(shape, *size)
        self._done: dict[tuple[Node, Matrix], Node] = {}

    def extended(self, node: Node, matrix: Matrix = IDENTITY) -> Node:
        """What does not touch an edge stays the same object, and so is still stored once."""
        if isinstance(node, Text) or not scale_of(matrix):
            return node
        if (key := (node, matrix)) not in self._done:
            self._done[key] = self._extend(node, matrix)
        return self._done[key]

    def _extend(self, node: Shape | Raster | At | Group, matrix: Matrix) -> Node:
        if isinstance(node, Raster):
            return self._reflected(node, matrix)
        if isinstance(node, Shape):
            if not node.paint.fill or not (outline := self._pushed(node.outline, matrix)):
                return node
            fill = Shape(outline, node.paint._replace(stroke=None))
            return Group((fill, Shape(node.outline, node.paint._replace(fill=None))))
        if isinstance(node, At):
            inner = self.extended(node.node, multiply((1, 0, 0, 1, node.x, node.y), matrix))
            return node if inner is node.node else replace(node, node=inner)
        matrix = multiply(node.transform, matrix) if node.transform else matrix
        clip = node.clip and scale_of(matrix) and self._pushed(node.clip.outline, matrix)
        nodes = tuple(self.extended(each, matrix) for each in node.nodes)
        if not clip and all(new is old for new, old in zip(nodes, node.nodes, strict=True)):
            return node
        return replace(node, nodes=nodes, clip=Shape(clip, node.clip.paint) if clip and node.clip else node.clip)

    def _sides(self, point: Point) -> tuple[int, ...]:
        """For each axis, -1 or 1 if the point is on or past an edge."""
        return tuple((v > extent - _NEAR) - (v < _NEAR) for v, extent in zip(point, self._size, strict=True))

    def _outside(self, point: Point) -> Segment:
        ends = zip(point, self._size, self._sides(point), strict=True)
        return "l", tuple((v, max(v, end + self._reach), min(v, -self._reach))[side] for v, end, side in ends)

    def _is_silhouette(self, outline: Outline) -> bool:
        """A round or six-sided ground has no straight stretch along the box to make a detour from."""
        own, points = self._silhouette.outline(), [values[-2:] for _, values in outline if values]
        if any(step == "c" for step, _ in outline) != (self._silhouette.shape == "round"):
            return False
        return all(abs(self._silhouette.beyond(*point)) < _ALONG for point in points) and all(
            any(math.dist(values[-2:], point) < _ALONG for point in points) for _, values in own if values
        )

    def _pushed(self, outline: Outline, matrix: Matrix) -> Outline | None:
        """Every straight stretch along an edge makes a detour through the bleed."""
        if self._silhouette.shape != "rectangle" and self._is_silhouette(outlines.moved(outline, matrix)):
            return outlines.moved(self._silhouette.outline(self._reach), inverse(matrix))
        segments: list[Segment] = []
        first = here = (0.0, 0.0)
        for step, values in outlines.moved(outline, matrix):
            there = (values[-2], values[-1]) if values else first
            if step in "lh" and any(a and a == b for a, b in zip(self._sides(here), self._sides(there), strict=True)):
                segments += [self._outside(here), self._outside(there), ("l", there)]
            segments.append((step, values))
            first, here = there if step == "m" else first, there
        return outlines.moved(tuple(segments), inverse(matrix)) if len(segments) > len(outline) else None

    def _reflected(self, raster: Raster, matrix: Matrix) -> Node:
        """A photo that ends at an edge goes on as its own reflection."""
        width, height = raster.photo.width, raster.photo.height

        def at_edge(*ends: Point) -> bool:
            start, end = ((v[0], v[1]) for _, v in outlines.moved(outlines.polyline([*ends]), matrix))
            return any(a and a == b for a, b in zip(self._sides(start), self._sides(end), strict=True))

        # The copies overlap by a little, or a viewer would show a hairline between them.
        lap = _NEAR / scale_of(matrix)
        across = [(-1, 2 * x + (-lap if x else lap)) for x in (0, width) if at_edge((x, 0), (x, height))]
        down = [(-1, 2 * y + (-lap if y else lap)) for y in (0, height) if at_edge((0, y), (width, y))]
        copies = [
            Group((raster,), (a, 0, 0, d, e, f)) for (a, e), (d, f) in product([*across, (1, 0)], [*down, (1, 0)])
        ]
        return Group(tuple(copies)) if len(copies) > 1 else raster
