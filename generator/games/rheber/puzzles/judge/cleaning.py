"""Turns a figure's pen strokes into the lines that a person sees, whatever their order, direction and number."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from ..geometry import PEN
from ..truth import MAYBE, NO, YES, Truth, between, every, is_false, is_true
from . import thresholds as limit
from .arrows import fitted_arrow
from .joining import joined, without_hooks, without_retracing
from .outlines import signed_area
from .paths import Points, distances, evenly, extent, length_of, line_string, points_of
from .polygons import is_five_line_star

_STEPS = 60  # points to the span, where gaps are measured


class Line(NamedTuple):
    points: Points
    closed: Truth = NO  # unless this is false, the points are a loop


class SeenInk(NamedTuple):
    lines: list[Line]
    black: Truth = NO
    arrow: Truth = NO  # unless this is false, the lines are the shaft, from tail to tip, and the head


def seen_ink(paths: Sequence[Points], filled: bool) -> SeenInk:
    """Returns the first reading that fits: a neat loop, a retraced line, a scribble, a loop, an arrow, or lines."""
    lines, span = _in_standard_order(paths), abs(extent(np.concatenate(paths)))
    if not lines:
        return SeenInk([])
    if len(lines) == 1 and (filled or _is_neat_loop(lines[0])):
        return SeenInk([Line(lines[0], YES)], YES if filled else NO)
    if len(lines) == 1 and length_of(lines[0]) < limit.PLAIN_LINE * span:
        return SeenInk([Line(lines[0])])
    ink = shapely.multilinestrings([*map(line_string, lines)])
    if (line := _retraced_line(ink, span)) is not None:
        return SeenInk([Line(line)])
    rounds = ink.length / ink.convex_hull.length
    if rounds > limit.SCRIBBLE_LENGTH and (scribble := _scribble(lines, ink, span)):
        return scribble
    if rounds > limit.LEAST_LOOP and (loop := _outline(lines, ink, span) or _crossed_loop(lines, span)):
        return SeenInk([loop], YES if filled else NO)
    if arrow := fitted_arrow([without_hooks(line, span) for line in lines], span):
        return SeenInk([Line(arrow.shaft), Line(arrow.head)], arrow=arrow.truth)
    lines = joined(without_retracing(lines, span), span)
    # One line of several may be a loop, as in a ring with a tail.
    loops = [len(lines) > 1 and abs(line[0] - line[-1]) < limit.RUN_ON < length_of(line) / 4 for line in lines]
    return SeenInk(
        [Line(a, YES) if loop else Line(without_hooks(a, span)) for a, loop in zip(lines, loops, strict=True)]
    )


def _in_standard_order(paths: Sequence[Points]) -> list[Points]:
    """Joins strokes that share an end, and gives them an order and a direction that depend only on their points."""
    lines = [line_string(path) for path in paths if (path != path[0]).any()]
    merged: BaseGeometry = lines[0] if len(lines) == 1 else shapely.line_merge(shapely.MultiLineString(lines))
    if isinstance(merged := merged.normalize(), shapely.LineString):
        return [points_of(merged)]
    return sorted(map(points_of, shapely.get_parts(merged)), key=lambda line: -round(length_of(line), 3))


def _thickness(area: shapely.Polygon) -> float:
    """Returns the radius of a circle or the width of a strip, and a like measure of any other area."""
    return float(2 * area.area / area.length)


def _is_neat_loop(line: Points) -> bool:
    is_thick = line[0] == line[-1] and 2 * abs(signed_area(line)) > limit.THINNEST_LOOP * length_of(line)
    return bool(is_thick and line_string(line).is_simple)


def gap_margin(span: float) -> limit.Margin:
    """Returns the widths at which a gap opens a figure of a given span, and at which it does not."""
    return limit.Margin(*(share * span + PEN for share in limit.GAP))


def _closes(gap: float, strays: Sequence[float], span: float) -> Truth:
    """Returns whether a loop is closed, given its widest gap and how far each stretch of ink strays from it."""
    *_, second, farthest = sorted((stray - limit.FREE_OVERSHOOT) / span for stray in (0, 0, *strays))
    return every((between(gap, *gap_margin(span)), between(farthest, *limit.TAIL), between(second, *limit.OVERSHOOT)))


def _retraced_line(ink: shapely.MultiLineString, span: float) -> Points | None:
    """Returns the middle of a narrow, straight strip that the pen has gone along more than once, or None."""
    if ink.length < limit.RETRACED_LINE * span:
        return None
    if len(corners := points_of(shapely.oriented_envelope(ink))) < 4:
        return corners
    width, length = sorted(np.diff(corners[:3]), key=abs)
    is_narrow = abs(width) < min(limit.LINE_WIDTH * span, limit.WIDEST_LINE)
    return corners[:4].mean() + length * np.array([-0.5, 0.5]) if is_narrow else None


def _scribble(lines: list[Points], ink: shapely.MultiLineString, span: float) -> SeenInk | None:
    """Returns the outline of an area that is filled in by going to and fro, or None."""
    reach = float(np.clip(limit.SCRIBBLE_REACH * span, *limit.SCRIBBLE_REACHES))
    reach *= limit.UNCROSSED_SCRIBBLE if ink.is_simple else 1
    # A long line that crosses itself is far quicker to widen in short pieces.
    simplified = [points_of(line) for line in shapely.get_parts(ink.simplify(0.2, preserve_topology=False))]
    pieces = [line_string(line[start : start + 5]) for line in simplified for start in range(0, len(line) - 1, 4)]
    inked = shapely.union_all(shapely.buffer(pieces, reach, quad_segs=2))
    whole = shapely.Polygon(max(shapely.get_parts(inked), key=shapely.area).exterior)
    area = max(shapely.get_parts(whole.buffer(-reach, quad_segs=2)), key=shapely.area)
    if area.is_empty or ink.length < limit.SCRIBBLE_LENGTH * area.length or _thickness(area) < limit.THINNEST_SCRIBBLE:
        return None
    if np.mean(distances(np.concatenate([evenly(line, reach) for line in lines]), area) < reach) < limit.SCRIBBLE_SHARE:
        return None
    if is_false(black := between(1 - (whole.area - inked.area) / area.area, *limit.SCRIBBLE_COVER)):
        return None
    # An outline that was drawn shows the shape better than the ragged edge of the scribble.
    least = limit.OUTLINE_OF_SCRIBBLE * area.convex_hull.area
    for line in lines:
        drawn = shapely.MultiLineString([line_string(line)])
        may_outline = drawn.convex_hull.area > least and drawn.length < limit.SCRIBBLE_LENGTH * drawn.convex_hull.length
        if may_outline and (outline := _outline([line], drawn, span)):
            return SeenInk([Line(outline.points, YES)], black)
    return SeenInk([Line(points_of(area.exterior), YES)], black)


def _bridges(spaced: list[Points], span: float) -> list[tuple[float, shapely.LineString]]:
    """Returns the short lines from each loose end to the nearest other ink, and their gaps, narrowest first."""
    steps = np.diff(spaced[0])
    is_coiled = abs(np.angle(steps[1:] * steps[:-1].conj()).sum()) > math.radians(limit.COILED)
    widest = limit.COIL_GAP * span if is_coiled else gap_margin(span).no
    found, ends = [], np.array([line[[0, -1]] for line in spaced]).ravel()
    for index, line in enumerate(spaced):
        for path in line, line[::-1]:
            # The ink that leads up to an end is always near it.
            others = np.concatenate([path[int(limit.OWN_INK * _STEPS) :], *spaced[:index], *spaced[index + 1 :]])
            if not len(others):
                continue
            near = others[np.abs(others - path[0]).argmin()]
            way, to_end = complex(near - path[0]), float(np.sort(np.abs(ends - path[0]))[1])
            # A gap reaches to the other end, or to the side of the line if the two ends have passed each other.
            gap = max(to_end, abs(way)) if to_end < limit.PASSED * abs(way) else abs(way)
            if gap < widest:
                # The bridge is a little too long, so that it surely crosses the line.
                found.append((gap, line_string(np.array([path[0], near, near + way * 0.3 / (abs(way) or 1)]))))
    return sorted(found, key=lambda bridge: bridge[0])


def _faces(lines: list[BaseGeometry]) -> list[shapely.Polygon]:
    """Returns the areas that some lines enclose, smallest first."""
    return sorted(shapely.get_parts(shapely.polygonize(shapely.get_parts(shapely.union_all(lines)))), key=shapely.area)


def _outline(lines: list[Points], ink: shapely.MultiLineString, span: float) -> Line | None:
    """Returns the edge of the one area that the ink goes round, or None. Gaps are bridged, the narrowest first."""
    spaced = [evenly(line, span / _STEPS) for line in lines]
    bridges = _bridges(spaced, span)
    counts = [*range(0 if not ink.is_simple else 1, len(bridges) + 1)]
    best: Line | None = None
    for count in counts[:: len(counts) // limit.MOST_BRIDGES + 1]:
        faces = _faces([ink, *(bridge for _, bridge in bridges[:count])])
        if not faces or sum(shapely.area(faces[:-1])) > limit.OTHER_AREAS * faces[-1].area:
            continue
        gap, edge = bridges[count - 1][0] if count else 0.0, faces[-1].exterior
        if _thickness(faces[-1]) < max(limit.THINNEST_LOOP, limit.THINNEST_OUTLINE * span, gap * (gap > limit.RUN_ON)):
            continue
        off = np.concatenate([np.append(distances(line, edge), 0) for line in spaced])
        overshoot = np.maximum.reduceat(off, np.flatnonzero(np.append(True, off[1:] < span / _STEPS))).tolist()
        if is_true(closed := _closes(gap, overshoot, span)):
            return Line(points_of(edge), closed)
        best = best or (None if is_false(closed) else Line(points_of(edge), closed))
    return best


def _crossed_loop(lines: list[Points], span: float) -> Line | None:
    """Returns a loop that crosses itself, such as a five-line star, or None. Each line leads to the nearest."""
    path, rest, widest = lines[0], lines[1:], 0.0
    while rest:
        ways = ((index, line[::way]) for index, line in enumerate(rest) for way in (1, -1))
        index, following = min(ways, key=lambda way: abs(way[1][0] - path[-1]))
        if (gap := abs(following[0] - path[-1])) > limit.JUMP * min(length_of(path), length_of(following)):
            return None
        widest = max(widest, gap)
        path, rest = np.concatenate((path, following)), rest[:index] + rest[index + 1 :]
    # The ends of a loop are far apart only if the pen went on along its first side.
    if abs(path[0] - path[-1]) > span / 2 and (len(lines) > 1 or line_string(path).is_simple):
        return None
    points = evenly(path, span / 40)
    reach = max(len(points) // 6, 1)
    gaps = np.abs(points[:reach, None] - points[None, -reach:])
    first, last = divmod(int(gaps.argmin()), reach)
    loop = points[first : len(points) - reach + last + 1]
    overshoot = [float(np.abs(loop - end).min()) for end in (points[0], points[-1])]
    gap = max(widest, float(gaps[first, last]))
    if is_false(closed := _closes(gap, overshoot, span)):
        if max(gap, *overshoot) > limit.STAR_GAP * span or not is_five_line_star(np.append(loop, loop[0])):
            return None
        closed = MAYBE
    areas = [face for face in _faces([line_string(np.append(loop, loop[0]))]) if _thickness(face) > limit.THINNEST_LOOP]
    return Line(loop, closed) if len(areas) > 1 else None
