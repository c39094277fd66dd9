"""Turns painted paths, from an SVG file or a sketch, into the figures that a person sees in them."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from ....core.problems import InvalidValue
from ..puzzles.drawing_json import MOST_STROKES, DrawingJson, paths_of
from ..puzzles.judge.grouping import grouped

PathJson = list[list[float]]
Tone = Literal["dark", "pale", "paper"] | None
MOST_PATHS = 2000
_THICKEST_PEN = 5.0


class PaintedPaths(NamedTuple):
    """The paths of one SVG element with its paint, in the box of 100 by 100."""

    paths: list[PathJson]
    fill: Tone
    stroke: Tone
    width: float
    even_odd: bool


def figures(marks: Sequence[PaintedPaths]) -> DrawingJson:
    """Returns figures for the judge. A dark fill gives a black figure, and anything else visible gives a pen's line."""
    if (count := sum(len(mark.paths) for mark in marks)) > MOST_STROKES:
        cause = "This drawing is too intricate to judge."
        raise InvalidValue("over-limit", cause, f"The limit is {MOST_STROKES} strokes. Draw fewer.", count)
    entries: DrawingJson = []
    black: BaseGeometry = shapely.Polygon()
    for mark in marks:
        area = _area(mark)
        if mark.fill == "dark" and area.area > 0.5:
            entries += _solids(area) if len(mark.paths) > 1 else [{"points": mark.paths[0], "filled": True}]
            black = black.union(area)
        elif mark.stroke in ("dark", "pale") or (area.area and (mark.fill == "pale" or black.contains(area))):
            entry: dict[str, Any] = {"points": mark.paths[0]} if len(mark.paths) == 1 else {"strokes": mark.paths}
            if area.area and len(mark.paths) == 1 and mark.paths[0][0] == mark.paths[0][-1]:
                # A white or pale fill hides what is under it.
                core = area.buffer(-1)
                entries = [each for each in entries if not area.covers(_ink(each))]
                entry |= {"opaque": True} if any(core.intersects(_ink(each)) for each in entries) else {}
            entries.append(entry)
    return grouped(entries)


def _ink(entry: dict[str, Any]) -> BaseGeometry:
    return shapely.MultiLineString([*map(_line, paths_of(entry))])


def traced_figures(marks: Sequence[PaintedPaths], page: BaseGeometry) -> DrawingJson:
    """Returns the painted area in black and white, for printing only. It keeps its size and position."""
    ink: BaseGeometry = shapely.Polygon()
    for mark in marks:
        area = _area(mark)
        ink = ink.union(area) if mark.fill == "dark" else ink.difference(area)
        if mark.stroke or mark.fill == "pale":
            pen = max(mark.width if mark.stroke else 0, 1.4) / 2
            line = shapely.MultiLineString([*map(_line, mark.paths)]).buffer(pen, quad_segs=4)
            ink = ink.difference(line) if mark.stroke == "paper" else ink.union(line)
    if not (parts := _polygons(ink.intersection(page))):
        raise InvalidValue("invalid-drawing", "Nothing shows in this drawing.", "Draw in a dark colour, on the page.")
    return [{"strokes": [*map(_points, shapely.get_rings(part.simplify(0.1)))], "traced": True} for part in parts]


def _line(path: PathJson) -> shapely.LineString:
    return shapely.LineString(path if len(path) > 1 else path * 2)


def _polygons(geometry: BaseGeometry) -> list[shapely.Polygon]:
    return [part for part in shapely.get_parts(geometry) if isinstance(part, shapely.Polygon) and part.area > 0.05]


def _area(mark: PaintedPaths) -> BaseGeometry:
    """Returns the area of a fill. An inner path is a hole if it runs the other way, or by the even-odd rule."""
    rings = [shapely.Polygon(path) for path in mark.paths if mark.fill and len(path) > 2]
    rings.sort(key=lambda ring: -ring.area)
    area: BaseGeometry = shapely.Polygon()
    for ring in rings:
        inside = shapely.make_valid(ring, method="structure", keep_collapsed=False)
        is_hole = mark.even_odd or ring.exterior.is_ccw != rings[0].exterior.is_ccw
        area = area.symmetric_difference(inside) if is_hole else area.union(inside)
    return area


def _points(ring: BaseGeometry) -> PathJson:
    return [[round(x, 1), round(y, 1)] for x, y in shapely.get_coordinates(ring).tolist()]


def _solids(area: BaseGeometry) -> DrawingJson:
    """Returns the figures of a filled area. A thin ring is a white figure, as many programs save a pen's loop so."""
    found: DrawingJson = []
    for part in _polygons(area):
        width = 2 * part.area / part.length
        if len(part.interiors) == 1 and width < _THICKEST_PEN:
            middle = shapely.Polygon(part.interiors[0]).buffer(width / 2, join_style="mitre")
            found.append({"points": _points(middle.boundary), "filled": False})
        else:
            holes = {"holes": [*map(_points, part.interiors)]} if part.interiors else {}
            found.append({"points": _points(part.exterior), "filled": True, **holes})
    return found
