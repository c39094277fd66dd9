"""Reads an author's figures as a person does where one lies on another: as a hole, as hatching, or as a cover."""

import cmath
import math
from itertools import permutations
from typing import Any

import numpy as np
import shapely

from ..drawing_json import DrawingJson, paths_of
from ..truth import is_true
from ..vocabulary.qualities import quality
from ..vocabulary.relations import related
from . import thresholds as limit
from .figure import Drawing, Figure
from .paths import Points, as_points, as_xy, line_string
from .shape import FigureShape
from .surface import stripes_in


def layered(entries: DrawingJson) -> DrawingJson:
    """Returns the figures with each hole and stripe moved into its figure, and each half-hidden outline completed."""
    read = dict(zip(Drawing.of(entries).figures, entries, strict=True))
    for outer in sorted(read, key=lambda figure: figure.shape.size):
        # A scribble prints as its strokes, so it cannot have holes.
        if outer in read and _has_area(outer) and outer.shape.filled == outer.shape.prints_filled:
            (_take_holes if outer.shape.filled else _take_stripes)(outer, read)
    for line, cover in permutations([*read], 2):
        if (outline := _completed(line, cover)) is not None:
            read[line] = {"points": _listed(outline)}
            if not cover.shape.filled:
                # It goes last, so that it is printed over the line, and as one outline, so that it can be filled.
                entry = read.pop(cover)
                is_whole = len(cover.shape.paths) == 1
                read[cover] = (entry if is_whole else {"points": _listed(_outline(cover))}) | {"opaque": True}
    return [*read.values()]


def _listed(points: Points) -> list[list[float]]:
    return [[round(x, 1), round(y, 1)] for x, y in as_xy(points).tolist()]


def _has_area(figure: Figure) -> bool:
    return bool(figure.region and figure.region.area > 1 and not figure.shape.is_dot)


def _outline(figure: Figure) -> Points:
    """Returns the line round a closed figure, however many strokes it was drawn with."""
    largest = max(shapely.get_parts(figure.region), key=shapely.area)
    return as_points(shapely.get_coordinates(largest.exterior))


def _take_holes(black: Figure, read: dict[Figure, dict[str, Any]]) -> None:
    closed = filter(_has_area, read)
    holes = [
        each for each in closed if is_true(quality(each.shape, "white")) and is_true(related("inside", each, black))
    ]
    if holes:
        read[black] = {**read[black], "holes": [*read[black].get("holes", ()), *map(_listed, map(_outline, holes))]}
    for hole in holes:
        del read[hole]


def _take_stripes(white: Figure, read: dict[Figure, dict[str, Any]]) -> None:
    strokes = [(line, path + line.shift) for line in read if not line.region for path in line.shape.paths]
    if stripes := stripes_in(_outline(white), [path for _, path in strokes]):
        others = {line for index, (line, _) in enumerate(strokes) if index not in stripes}
        taken = dict.fromkeys(strokes[index][0] for index in stripes if strokes[index][0] not in others)
        if taken and white.shape.stroke:
            paths = [path for line in taken for path in paths_of(read.pop(line))]
            own = paths_of(read[white]) if len(white.shape.paths) == 1 else [_listed(_outline(white))]
            read[white] = {"strokes": own + paths} | ({"opaque": True} if white.shape.surface.is_opaque else {})


def _completed(line: Figure, cover: Figure) -> Points | None:
    """Returns the circle or polygon of which a line is the visible part, if the rest would lie behind a figure."""
    stroke = line.shape.stroke
    if not stroke or stroke.is_loop or not cover.region or not _has_area(cover) or line.share_in(cover) > 0.1:
        return None
    points = stroke.smooth + line.shift
    if max(cover.distance_to(complex(end)) for end in points[[0, -1]]) > limit.STOPS_AT_COVER:
        return None
    is_polygon = is_true(line.shape.straight) and len(line.shape.corners) > 1
    for hidden in _hidden_corners(points) if is_polygon else _hidden_arcs(points):
        outline = np.concatenate((stroke.points + line.shift, hidden, points[:1]))
        is_hidden = cover.region.buffer(limit.STOPS_AT_COVER).covers(
            line_string(np.concatenate((points[-1:], hidden, points[:1])))
        )
        if is_hidden and is_true(quality(FigureShape([outline], False), "polygon" if is_polygon else "circle")):
            return outline
    return None


def _hidden_corners(points: Points) -> list[Points]:
    """Returns the corner at which a line's two ends would meet if they ran on, or none if they lie in one side."""
    first, last = (
        complex(way[0] - way[int((np.abs(way - way[0]) > limit.END_AIM).argmax())]) for way in (points, points[::-1])
    )
    if not first or not last:
        return []
    if abs(cmath.phase(-first / last)) < 0.35:
        return [np.array([], complex)]
    gap, slant = complex(points[-1] - points[0]), (first / last).imag
    reach = (gap / last).imag / slant if abs(slant) > 0.2 else -1
    return [np.array([points[0] + first * reach])] if reach > 0 else []


def _hidden_arcs(points: Points) -> list[Points]:
    """Returns the rest of the circle that a line follows, if it follows most of one."""
    x, y, _ = np.linalg.lstsq(np.column_stack((2 * as_xy(points), np.ones(len(points)))), np.abs(points) ** 2)[0]
    spokes = points - complex(x, y)
    radius, turn = np.abs(spokes).mean(), np.angle(spokes[1:] / spokes[:-1]).sum()
    if not limit.LEAST_SHOWN < abs(turn) < math.tau or np.abs(spokes).std() > limit.OFF_ROUND * radius:
        return []
    angles = np.angle(spokes[-1]) + np.linspace(0, math.copysign(math.tau, turn) - turn, 16)[1:-1]
    return [complex(x, y) + radius * np.exp(1j * angles)]
