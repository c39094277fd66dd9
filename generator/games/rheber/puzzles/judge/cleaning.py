"""Turns a figure's pen strokes into the lines that a person sees, whatever their order, direction and number."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from ..truth import NO, YES, Truth, between, is_false
from . import thresholds as limit
from .arrows import fitted_arrow
from .closing import SeenLine, crossed_loop, outline, thickness
from .joining import joined, without_hooks, without_retracing
from .outlines import signed_area
from .paths import Points, distances, evenly, extent, length_of, line_string, points_of, tightest_box


class SeenInk(NamedTuple):
    lines: list[SeenLine]
    black: Truth = NO
    arrow: Truth = NO  # unless this is false, the lines are the shaft, from tail to tip, and the head


def seen_ink(paths: Sequence[Points], filled: bool) -> SeenInk:
    """Returns the first reading that fits: a neat loop, a retraced line, a scribble, a loop, an arrow, or lines."""
    lines, span = _in_standard_order(paths), abs(extent(np.concatenate(paths)))
    if not lines:
        return SeenInk([])
    if len(lines) == 1 and (filled or _is_neat_loop(lines[0])):
        return SeenInk([SeenLine(lines[0], YES)], YES if filled else NO)
    if len(lines) == 1 and length_of(lines[0]) < limit.PLAIN_LINE * span:
        return SeenInk([SeenLine(lines[0])])
    ink = shapely.multilinestrings([*map(line_string, lines)])
    if (line := _retraced_line(lines, ink, span)) is not None:
        return SeenInk([SeenLine(line)])
    rounds = ink.length / ink.convex_hull.length
    if rounds > limit.SCRIBBLE_LENGTH and (scribble := _scribble(lines, ink, span)):
        return scribble
    if rounds > limit.LEAST_LOOP and (loop := outline(lines, ink, span) or crossed_loop(lines, span)):
        return SeenInk([loop], YES if filled else NO)
    if arrow := fitted_arrow([without_hooks(line, span) for line in lines], span):
        return SeenInk([SeenLine(arrow.shaft), SeenLine(arrow.head)], arrow=arrow.truth)
    lines = joined(without_retracing(lines, span), span)
    # One line of several may be a loop, as in a ring with a tail.
    loops = [len(lines) > 1 and abs(line[0] - line[-1]) < limit.RUN_ON < length_of(line) / 4 for line in lines]
    return SeenInk(
        [SeenLine(a, YES) if loop else SeenLine(without_hooks(a, span)) for a, loop in zip(lines, loops, strict=True)]
    )


def _in_standard_order(paths: Sequence[Points]) -> list[Points]:
    """Joins strokes that share an end, and gives them an order and a direction that depend only on their points."""
    lines = [line_string(path) for path in paths if (path != path[0]).any()]
    merged: BaseGeometry = lines[0] if len(lines) == 1 else shapely.line_merge(shapely.MultiLineString(lines))
    if isinstance(merged := merged.normalize(), shapely.LineString):
        return [points_of(merged)]
    return sorted(map(points_of, shapely.get_parts(merged)), key=lambda line: -round(length_of(line), 3))


def _is_neat_loop(line: Points) -> bool:
    is_thick = line[0] == line[-1] and 2 * abs(signed_area(line)) > limit.THINNEST_LOOP * length_of(line)
    return bool(is_thick and line_string(line).is_simple)


def _retraced_line(lines: list[Points], ink: shapely.MultiLineString, span: float) -> Points | None:
    """Returns the middle of a narrow, straight strip that the pen has gone along more than once, or None."""
    if ink.length < limit.RETRACED_LINE * span:
        return None
    middle, length, width = tightest_box(ink)
    if width >= min(limit.LINE_WIDTH * span, limit.WIDEST_LINE):
        return None
    # The ink of a shallow zigzag is as long, but goes along the strip only once.
    passes = sum(np.abs(np.diff(line / length).real).sum() for line in lines)
    return middle + length * np.array([-0.5, 0.5]) if passes > limit.RETRACED_LINE else None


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
    if area.is_empty or ink.length < limit.SCRIBBLE_LENGTH * area.length or thickness(area) < limit.THINNEST_SCRIBBLE:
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
        if may_outline and (edge := outline([line], drawn, span)):
            return SeenInk([SeenLine(edge.points, YES)], black)
    return SeenInk([SeenLine(points_of(area.exterior), YES)], black)
