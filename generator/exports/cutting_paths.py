"""Converts dies to polylines, because cutting programs all read straight lines in the same way."""

from collections.abc import Sequence

import shapely

from ..graphics.outlines import FLATNESS, Point, polylines
from ..sheets.dies import Die

Polyline = list[Point]  # closed if it ends where it starts
Layers = dict[str, list[Polyline]]


def layers_of(dies: Sequence[Die]) -> Layers:
    """Returns the lines by layer, in the order of work. A piece that has been cut free can no longer be scored."""
    layers: Layers = {"fold": [], "corners": [], "cut": []}
    for die in dies:
        window = polylines(die.window)
        for name, outline in (("fold", die.folds), ("corners", die.corners), ("cut", die.cuts)):
            lines = _inside(polylines(outline), window[0]) if window else polylines(outline)
            layers[name] += _joined(lines) if name == "cut" else lines
        layers["cut"] += window
    return layers


def _joined(lines: list[Polyline]) -> list[Polyline]:
    """Merges polylines that meet, such as those of two faces at a hinge, so that they are cut in one stroke."""
    return _parts(shapely.line_merge(shapely.MultiLineString(lines))) if len(lines) > 1 else lines


def _inside(lines: list[Polyline], window: Polyline) -> list[Polyline]:
    """Returns the parts inside a tile's window. Lines along its edge are left out, because that is cut anyway."""
    inner = shapely.Polygon(window).buffer(-FLATNESS)
    return [part for polyline in lines for part in _parts(shapely.LineString(polyline).intersection(inner))]


def _parts(lines: shapely.Geometry) -> list[Polyline]:
    return [[*part.coords] for part in shapely.get_parts(lines) if part.length]
