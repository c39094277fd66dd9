"""Turns an inked area into the dots, fills and strokes that made it. Lengths are in hundredths of the slip."""

from collections.abc import Iterator

import shapely
from shapely.geometry.base import BaseGeometry

from ...puzzles.geometry import PEN
from ...puzzles.judge.paths import boxiness
from ..figure_extraction import PaintedPaths, PathJson
from .centre_lines import centre_lines
from .fills import separated

_SCRIBBLE_GAP = 2.4  # lines that are closer than this fill an area in
_WIDEST_WEDGE, _FEWEST_WEDGES = 7.0, 7  # a looser scribble fills an area in if it leaves this many gaps
_BROADEST_PEN = 6.0
_THINNEST_LINE = 1.2  # thinner lines are widened to this, which closes the grain of a pencil line
_LARGEST_DOT = 5.0
_SHARPEST_CORNER = 7  # the outline of a corner, in lengths of its base
_TOLERANCE = 0.15


def traced(ink: BaseGeometry) -> list[PaintedPaths]:
    """Returns a path for each dot, stroke and filled area."""
    ink = _without_slip_marks(ink)
    pen = _pen_width(ink)
    if pen < _THINNEST_LINE:
        ink, pen = ink.buffer((_THINNEST_LINE - pen) / 2, quad_segs=2), _THINNEST_LINE
    ink = shapely.union_all([ink, *_scribble_gaps(ink)])
    dots, fills = [], []
    for cluster in _parts(ink.buffer(_SCRIBBLE_GAP / 2, quad_segs=3)):
        if _size(cluster) - _SCRIBBLE_GAP <= max(_LARGEST_DOT, 1.7 * pen):
            dots.append(cluster)
        else:
            fills += [fill for part in _parts(cluster.buffer(-_SCRIBBLE_GAP / 2)) for fill in _fills(part, pen)]
    rest = _parts(ink.difference(shapely.union_all([*dots, *fills]).buffer(0.3, quad_segs=2)))
    # A dot on a line is a place where the line is much too wide.
    dots += [core for part in rest for core in _parts(part.buffer(-1.5 * pen)) if _size(core) < _LARGEST_DOT / 2]
    lines = [_rejoined(line, fills) for part in rest if _size(part) > 1.5 * pen for line in centre_lines(part)]
    fills = [figure for fill in fills for figure in separated(fill, pen)]
    # A printed fill is outlined with the pen, so it is made that much smaller.
    inset = [part for fill in fills for part in _parts(fill.buffer(-min(PEN, pen) / 2, join_style="mitre"))]
    return [
        *(PaintedPaths([*map(_path, shapely.get_rings(fill))], "dark", "dark", PEN, True) for fill in inset),
        *(PaintedPaths([_path(line)], None, "dark", PEN, False) for line in (*lines, *(dot.centroid for dot in dots))),
    ]


def _parts(area: BaseGeometry) -> list[shapely.Polygon]:
    return [part for part in shapely.get_parts(area) if not part.is_empty]


def _size(part: BaseGeometry) -> float:
    return 2 * float(shapely.minimum_bounding_radius(part))


def _path(line: BaseGeometry) -> PathJson:
    return [[round(x, 1), round(y, 1)] for x, y in shapely.get_coordinates(line.simplify(_TOLERANCE)).tolist()]


def _without_slip_marks(ink: BaseGeometry) -> BaseGeometry:
    """Leaves out the crest and the chevron that are printed at the top of the game's own slips."""
    corner, middle = shapely.box(1, 1, 15, 15), shapely.box(43, 1, 57, 10)
    crest, chevron = ([part for part in _parts(ink) if box.contains(part)] for box in (corner, middle))
    is_printed_slip = crest and any(_size(part) > 7 for part in chevron)
    return ink.difference(shapely.union_all(crest + chevron)) if is_printed_slip else ink


def _pen_width(ink: BaseGeometry) -> float:
    """Returns the mean width of the lines, or the usual pen's if there are only dots and fills."""
    lines = ink.difference(ink.buffer(-_BROADEST_PEN / 2, quad_segs=3).buffer(_BROADEST_PEN / 2 + 0.3, quad_segs=3))
    long = shapely.MultiPolygon(
        [part for part in _parts(lines) if part.length > 15 and part.length**2 > 40 * part.area]
    )
    return 2 * long.area / long.length if long else PEN


def _rejoined(line: shapely.LineString, fills: list[shapely.Polygon]) -> shapely.LineString:
    """Closes an outline that has lost a short part where it touches a fill."""
    ends = shapely.points([line.coords[0], line.coords[-1]])
    is_short = shapely.distance(*ends) < line.length / 4
    is_cut = is_short and any(shapely.dwithin(ends, fill, _SCRIBBLE_GAP).all() for fill in fills)
    return shapely.LineString([*line.coords, line.coords[0]]) if is_cut else line


def _scribble_gaps(ink: BaseGeometry) -> Iterator[BaseGeometry]:
    """Yields the gaps that a pen leaves as it goes to and fro. They are wedges, whereas hatching leaves even strips."""
    for area in _parts(ink.buffer(_WIDEST_WEDGE / 2, quad_segs=3).buffer(-_WIDEST_WEDGE / 2, quad_segs=3)):
        gaps = [gap for gap in _parts((area - ink).buffer(-0.2)) if gap.area > 1]
        wedges = [gap for gap in gaps if gap.area < _size(gap) ** 2 / 6 and boxiness(gap) < 0.7]
        if len(wedges) >= max(_FEWEST_WEDGES, len(gaps) / 2):
            yield from (gap.buffer(0.4) for gap in gaps)


def _fills(part: shapely.Polygon, pen: float) -> list[shapely.Polygon]:
    """Returns the areas of a connected mark that are too wide to be lines, or places where lines meet."""
    radius = shapely.maximum_inscribed_circle(part, 0.1).length
    is_solid = not part.interiors and part.area > 0.8 * part.convex_hull.area
    if is_solid and radius > max(0.8 * pen, _size(part) / 6):
        return [part]
    reach = pen + _SCRIBBLE_GAP / 2 + 0.3
    if not (cores := [core for core in _parts(part.buffer(-reach, quad_segs=3)) if core.area > 0.5]):
        return []
    wide = shapely.MultiPolygon(cores).buffer(reach + 0.1, quad_segs=4)
    pieces = (piece.buffer(0.05) for piece in _parts(part.difference(wide)))
    # A corner is cut off from the wide area as a line is, but it is short for the width at which it joins.
    corners = [piece for piece in pieces if piece.length < _SHARPEST_CORNER * (piece & wide.boundary).length]
    return [fill for fill in _parts(shapely.union_all([wide, *corners]) & part) if fill.area > 1]
