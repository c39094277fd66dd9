"""Converts between outlines and Shapely's areas, which can be joined, grown and cut. Shapely is slow to import."""

from collections.abc import Iterable
from functools import lru_cache
from typing import cast

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from ..core.problems import InvalidValue
from . import outlines
from .drawing import IDENTITY, At, Group, Matrix, Node, Outline, Shape, multiply
from .extents import leaves

_TOUCHING = 0.02  # mm
_MOST_POINTS = 20_000
_MOST_SUBPATHS = 200
_MOST_CROSSINGS = 2000  # pairs of lines in one outline


def rings_of(outline: Outline) -> list[list[outlines.Point]]:
    return [path for path in outlines.polylines(outline) if len(set(path)) > 2]


@lru_cache(maxsize=64)
def area_of(outline: Outline, even_odd: bool = False) -> BaseGeometry:
    """Returns what filling the outline would paint. The outline may cross itself and have holes."""
    rings = [np.array([*ring, ring[0]]) for ring in rings_of(outline)]
    if not rings:
        return shapely.Polygon()
    starts, ends = np.concatenate([ring[:-1] for ring in rings]), np.concatenate([ring[1:] for ring in rings])
    _check_complexity(np.stack([starts, ends], axis=1))

    def is_painted(face: BaseGeometry) -> bool:
        x, y = shapely.get_coordinates(face.representative_point())[0]
        crossing = (starts[:, 1] <= y) != (ends[:, 1] <= y)
        (x0, y0), (x1, y1) = starts[crossing].T, ends[crossing].T
        winding = np.sign(y1 - y0)[x0 + (y - y0) * (x1 - x0) / (y1 - y0) > x].sum()
        return bool(winding % 2 if even_odd else winding)

    faces = shapely.polygonize([shapely.union_all([shapely.LineString(ring) for ring in rings])])
    return shapely.union_all([*filter(is_painted, faces.geoms)])


def _check_complexity(ends: np.ndarray) -> None:
    if len(ends) <= _MOST_POINTS:
        lines = np.asarray(shapely.linestrings(ends))
        tree, crossings = shapely.STRtree(lines), 0
        for start in range(0, len(lines), 100):  # in batches, because the pairs of all lines may not fit in memory
            crossings += tree.query(lines[start : start + 100], "crosses").shape[1]
            if crossings > 2 * _MOST_CROSSINGS:
                break
        else:
            return
    raise _too_complex()


def _too_complex() -> InvalidValue:
    cause = (
        f"This is over the limit of {_MOST_POINTS:,} points, {_MOST_CROSSINGS:,} crossings or {_MOST_SUBPATHS} cuts."
    )
    return InvalidValue("over-limit", cause, "Join its shapes into one, and simplify that in your drawing program.")


def covered_by(drawing: Node, page_area: float) -> BaseGeometry:
    """Returns the area of a drawing's fills. If it has none, its lines are cut lines, and inner ones make holes.

    A fill as large as the page is a background, as on many icons, and is left out.
    """
    shapes = [(leaf, matrix) for leaf, matrix in leaves(drawing) if isinstance(leaf, Shape)]
    if sum(len(shape.outline) for shape, _ in shapes) > _MOST_POINTS:
        raise _too_complex()
    if (area := _filled(drawing, IDENTITY, page_area)).area:
        return area
    unfilled = (outlines.moved(shape.outline, matrix) for shape, matrix in shapes if not shape.paint.fill)
    lines = tuple(segment for outline in unfilled for segment in outline)
    joined = shapely.get_parts(shapely.line_merge(as_lines(lines)))
    return cut_out_by(outline_of(line for line in joined if line.is_closed))


def cut_out_by(outline: Outline) -> BaseGeometry:
    """Returns the area inside an outline's subpaths. One that lies wholly inside others is a hole."""
    if len(rings := rings_of(outline)) > _MOST_SUBPATHS or sum(map(len, rings)) > _MOST_POINTS:
        raise _too_complex()
    area: BaseGeometry = shapely.Polygon()
    for each in sorted((area_of(outlines.polygon(ring)) for ring in rings), key=lambda each: -each.area):
        area = area - each if area.covers(each) else area | each
    return area


def _filled(node: Node, matrix: Matrix, page_area: float) -> BaseGeometry:
    if isinstance(node, At):
        return _filled(node.node, multiply((1, 0, 0, 1, node.x, node.y), matrix), page_area)
    if isinstance(node, Group):
        matrix = multiply(node.transform or IDENTITY, matrix)
        area = shapely.union_all([_filled(each, matrix, page_area) for each in node.nodes])
        return area & _inside(node.clip, matrix) if node.clip else area
    if isinstance(node, Shape) and node.paint.fill and (area := _inside(node, matrix)).area < 0.999 * page_area:
        return area
    return shapely.Polygon()


def _inside(shape: Shape, matrix: Matrix) -> BaseGeometry:
    return area_of(outlines.moved(shape.outline, matrix), shape.paint.even_odd)


def as_lines(outline: Outline) -> shapely.MultiLineString:
    return shapely.MultiLineString([path for path in outlines.polylines(outline) if len(set(path)) > 1])


def edge_of(area: BaseGeometry) -> Outline:
    """Returns an area's outline. Holes run the other way round, so both fill rules leave them out."""
    polygons = shapely.get_parts(shapely.orient_polygons(area.simplify(1e-3)))
    return outline_of(shapely.get_rings(polygons))


def outline_of(lines: Iterable[BaseGeometry]) -> Outline:
    return tuple(
        segment
        for line in lines
        if line.length and (points := [(round(x, 3), round(y, 3)) for x, y in line.coords])
        for segment in (outlines.polygon(points[:-1]) if points[0] == points[-1] else outlines.polyline(points))
    )


@lru_cache(maxsize=64)
def grown(outline: Outline, distance: float) -> Outline:
    """Returns the outline moved outwards, or inwards for a negative distance."""
    return edge_of(area_of(outline).buffer(distance))


def lines_inside(lines: Outline, edge: Outline) -> Outline:
    """Returns the parts of the lines that are inside the edge, without those that run along it."""
    inner = area_of(edge).buffer(-0.05, join_style="mitre")
    return outline_of(part for line in as_lines(lines).geoms for part in shapely.get_parts(line & inner))


@lru_cache(maxsize=16)
def _prepared(path_data: str) -> BaseGeometry:
    shapely.prepare(area := area_of(outlines.path(path_data)))
    return area


def overhang(outline: Outline, path_data: str) -> float:
    """Returns how far an outline reaches out of a path's area, or else minus its distance from the edge."""
    area = _prepared(path_data)
    polygons = [shapely.Polygon(ring) for ring in rings_of(outline)]
    # In a concave shape, the middle of a polygon may be outside while its corners are not.
    if not (outside := [shapely.make_valid(each) - area for each in polygons if not area.covers(each)]):
        return -float(np.min(shapely.distance(area.boundary, polygons), initial=np.inf))
    points = shapely.points(shapely.get_coordinates(shapely.segmentize(outside, 0.2)))
    return float(np.max(shapely.distance(area, points), initial=0))


def inner_circle(path_data: str) -> tuple[float, float, float]:
    radius = shapely.maximum_inscribed_circle(cast(shapely.Polygon, _prepared(path_data)), tolerance=0.05)
    x, y = radius.coords[0]
    return x, y, radius.length


def runs_along(outline: Outline, edge: Outline, tolerance: float) -> bool:
    lines = as_lines(outline)
    return not lines.is_empty and bool(lines.hausdorff_distance(as_lines(edge)) < tolerance)


def with_necks(edge: Outline, neck_width: float) -> Outline:
    """Returns the outline with a neck from each of its highest places up to y = 0, unless that place is wide enough."""
    area = area_of(edge)
    left, top, right, bottom = area.bounds
    necks = []
    for peak in shapely.get_parts(area & shapely.box(left, top, right, top + _TOUCHING)):
        start, _, end, _ = peak.bounds
        if top > _TOUCHING or end - start < neck_width:
            half = max(neck_width, end - start) / 2
            start, end = max((start + end) / 2 - half, left), min((start + end) / 2 + half, right)
            # A neck runs down until both of its sides have met the outline.
            sides = [area & shapely.LineString([(x, top), (x, bottom)]) for x in (start, end)]
            depth = max(side.bounds[1] if side.length else bottom for side in sides)
            necks.append(shapely.box(start, 0, end, min(depth, top + 1.5 * neck_width) + _TOUCHING))
    return edge_of(shapely.union_all([area, *necks]))


def union(edges: Iterable[Outline]) -> Outline:
    """Returns the outline around several that touch."""
    return edge_of(shapely.union_all([area_of(each).buffer(_TOUCHING / 10, join_style="mitre") for each in edges]))


def intersection(first: Outline, second: Outline) -> Outline:
    return edge_of(area_of(first) & area_of(second))
