"""Converts dies to polylines, because cutting programs all read straight lines in the same way."""

import math
from collections.abc import Sequence

import shapely

from ..graphics.drawing import Outline
from ..graphics.outlines import Point, flattened
from ..sheets.dies import Die

Polyline = list[Point]  # closed if it ends where it starts
Layers = dict[str, list[Polyline]]

_TOLERANCE = 0.01  # mm, the greatest distance between a polyline and its curve


def layers_of(dies: Sequence[Die]) -> Layers:
    """Returns the lines by layer, in the order of work. A piece that has been cut free can no longer be scored."""
    layers: Layers = {"fold": [], "corners": [], "cut": []}
    for die in dies:
        window = _polylines(die.window)
        for name, outline in (("fold", die.folds), ("corners", die.corners), ("cut", die.cuts)):
            polylines = _inside(_polylines(outline), window[0]) if window else _polylines(outline)
            layers[name] += _joined(polylines) if name == "cut" else polylines
        layers["cut"] += window
    return layers


def _polylines(outline: Outline) -> list[Polyline]:
    return [[(round(x, 3), round(y, 3)) for x, y in polyline] for polyline in flattened(outline, _curve_steps)]


def _curve_steps(a: complex, b: complex, c: complex, d: complex) -> int:
    """Returns the number of equal steps that keep a cubic Bézier curve within the tolerance, by Wang's formula."""
    return max(math.ceil(math.sqrt(0.75 * max(abs(a - 2 * b + c), abs(b - 2 * c + d)) / _TOLERANCE)), 1)


def _joined(polylines: list[Polyline]) -> list[Polyline]:
    """Merges polylines that meet, such as those of two faces at a hinge, so that they are cut in one stroke."""
    return _parts(shapely.line_merge(shapely.MultiLineString(polylines))) if len(polylines) > 1 else polylines


def _inside(polylines: list[Polyline], window: Polyline) -> list[Polyline]:
    """Returns the parts inside a tile's window. Lines along its edge are left out, because that is cut anyway."""
    inner = shapely.Polygon(window).buffer(-_TOLERANCE)
    return [part for polyline in polylines for part in _parts(shapely.LineString(polyline).intersection(inner))]


def _parts(lines: shapely.Geometry) -> list[Polyline]:
    return [[*part.coords] for part in shapely.get_parts(lines) if part.length]
