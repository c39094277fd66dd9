"""Finds the loop that a figure's ink makes, by bridging its gaps and leaving out its overshoot."""

import cmath
import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from ..geometry import PEN
from ..truth import MAYBE, NO, Truth, between, both, every, is_false, is_true
from . import thresholds as limit
from .joining import touching_distance
from .outlines import fitted_ellipse
from .paths import Points, distances, evenly, extent, length_of, line_string, points_of
from .polygons import is_five_line_star

_STEPS = 60  # points to the span, where gaps are measured


class SeenLine(NamedTuple):
    points: Points
    closed: Truth = NO  # unless this is false, the points are a loop
    has_loose_end: bool = False  # a slip of the hand has left a gap or a tail that is too large to overlook
    pen: Sequence[Points] = ()  # the strokes of a freehand outline, which do not end exactly where they began


class _Bridge(NamedTuple):
    gap: float
    line: shapely.LineString
    closes: Truth
    joins_own_ends: bool  # it leads from one end of the only stroke to the other


def gap_margin(span: float, is_slip: bool = False) -> limit.Margin:
    """Returns the widths at which a gap opens a figure of a given span, and at which it does not."""
    deliberate = (share * span + PEN for share in limit.GAP)
    return limit.Margin(*map(max, deliberate, (share * span * is_slip for share in limit.SLIP_GAP)))


def thickness(area: shapely.Polygon) -> float:
    """Returns the radius of a circle or the width of a strip, and a like measure of any other area."""
    return float(2 * area.area / area.length)


def outline(lines: list[Points], ink: shapely.MultiLineString, span: float) -> SeenLine | None:
    """Returns the edge of the one area that the ink goes round, or None. Gaps are bridged, the narrowest first."""
    spaced = [evenly(line, span / _STEPS) for line in lines]
    bridges = _bridges(spaced, ink, span)
    counts = [*range(0 if not ink.is_simple else 1, len(bridges) + 1)]
    best: SeenLine | None = None
    for count in counts[:: len(counts) // limit.MOST_BRIDGES + 1]:
        faces = _faces([ink, *(bridge.line for bridge in bridges[:count])])
        if not faces or sum(shapely.area(faces[:-1])) > limit.OTHER_AREAS * faces[-1].area:
            continue
        gap, edge = bridges[count - 1].gap if count else 0.0, faces[-1].exterior
        if (width := thickness(faces[-1])) < max(limit.THINNEST_LOOP, limit.THINNEST_OUTLINE * span):
            continue
        if gap > max(limit.RUN_ON, width) and _is_mouth(bridges[count - 1], faces[-1]):
            continue
        off = np.concatenate([np.append(distances(line, edge), 0) for line in spaced])
        overshoot = np.maximum.reduceat(off, np.flatnonzero(np.append(True, off[1:] < span / _STEPS))).tolist()
        closed = every((_keeps_close(overshoot, span), *(bridge.closes for bridge in bridges[:count])))
        has_tail = max(overshoot) > limit.LOOSE_TAIL * span + limit.FREE_OVERSHOOT
        found = SeenLine(points_of(edge), closed, has_tail or gap > gap_margin(span).yes, lines)
        if is_true(closed):
            return found
        best = best or (None if is_false(closed) else found)
    return best


def crossed_loop(lines: list[Points], span: float) -> SeenLine | None:
    """Returns a loop that crosses itself, such as a five-line star, or None. Each line leads to the nearest."""
    path, widest = lines[0], 0.0
    rest = [line for line in lines[1:] if distances(line, line_string(path)).max() > touching_distance(span)]
    while rest:
        ways = ((index, line[::way]) for index, line in enumerate(rest) for way in (1, -1))
        index, following = min(ways, key=lambda way: abs(way[1][0] - path[-1]))
        if (gap := abs(following[0] - path[-1])) > limit.JUMP * min(length_of(path), length_of(following)):
            return None
        widest = max(widest, gap)
        path, rest = np.concatenate((path, following)), rest[:index] + rest[index + 1 :]
    # The ends of a loop are far apart only if the pen went on along its first side.
    if line_string(path).is_simple if path is lines[0] else abs(path[0] - path[-1]) > span / 2:
        return None
    points = evenly(path, span / 40)
    reach = max(len(points) // 6, 1)
    gaps = np.abs(points[:reach, None] - points[None, -reach:])
    left_out = np.abs(points[:reach, None] - points[0]) + np.abs(points[-reach:] - points[-1])
    first, last = divmod(int((gaps + limit.OVERSHOOT_COST * left_out).argmin()), reach)
    loop = points[first : len(points) - reach + last + 1]
    overshoot = [float(np.abs(loop - end).min()) for end in (points[0], points[-1])]
    gap = max(widest, float(gaps[first, last]))
    if is_false(closed := both(between(gap, *gap_margin(span)), _keeps_close(overshoot, span))):
        if max(gap, *overshoot) > limit.STAR_GAP * span or not is_five_line_star(np.append(loop, loop[0])):
            return None
        closed = MAYBE
    areas = [face for face in _faces([line_string(np.append(loop, loop[0]))]) if thickness(face) > limit.THINNEST_LOOP]
    return SeenLine(loop, closed) if len(areas) > 1 else None


def _is_mouth(bridge: _Bridge, area: shapely.Polygon) -> bool:
    """Returns whether a gap is as wide as the area behind it, like that of a U or a V.

    A gap in the long side of a flat outline is not, although the area is shallow.
    """
    if bridge.joins_own_ends and area.area > limit.CONVEX_AREA * area.convex_hull.area:
        first, *_, last = points_of(bridge.line)
        if bridge.gap < limit.MOUTH * extent(points_of(area) / np.exp(1j * np.angle(last - first))).real:
            return False
    return bool(bridge.gap > shapely.maximum_inscribed_circle(area, 0.3).length)


def _keeps_close(distances_off: Sequence[float], span: float) -> Truth:
    """Returns whether the ink keeps close to a loop, given how far each stretch of it runs off."""
    *_, second, farthest = sorted((each - limit.FREE_OVERSHOOT) / span for each in (0, 0, *distances_off))
    return both(between(farthest, *limit.TAIL), between(second, *limit.OVERSHOOT))


def _faces(lines: list[BaseGeometry]) -> list[shapely.Polygon]:
    """Returns the areas that some lines enclose, smallest first."""
    return sorted(shapely.get_parts(shapely.polygonize(shapely.get_parts(shapely.union_all(lines)))), key=shapely.area)


def _bridges(spaced: list[Points], ink: shapely.MultiLineString, span: float) -> list[_Bridge]:
    """Returns the short lines from each loose end to the nearest other ink, narrowest first."""
    is_coiled = _turn(np.diff(spaced[0])) > limit.COILED and _turn(spaced[0] - spaced[0].mean()) > limit.WOUND
    widest = limit.COIL_GAP * span if is_coiled else gap_margin(span, is_slip=True).no
    paths = [line[::way] for line in spaced for way in (1, -1)]
    found = []
    for index, path in enumerate(paths):
        # The ink that leads up to an end is always near it.
        others = np.concatenate([path[int(limit.OWN_INK * _STEPS) :], *spaced[: index // 2], *spaced[index // 2 + 1 :]])
        if not len(others):
            continue
        near = others[np.abs(others - path[0]).argmin()]
        facing = min(paths[:index] + paths[index + 1 :], key=lambda other: abs(other[0] - path[0]))
        way, to_end = complex(near - path[0]), float(abs(facing[0] - path[0]))
        # A gap reaches to the other end, or to the side of the line if the two ends have passed each other.
        has_passed = to_end >= limit.PASSED * abs(way)
        if (gap := abs(way) if has_passed else max(to_end, abs(way))) >= widest:
            continue
        is_slip = gap > gap_margin(span).yes and not _is_neat(ink, spaced[0], span)
        is_slip = is_slip and (has_passed or not _lie_in_one_side(path, facing))
        if not is_false(closes := between(gap, *gap_margin(span, is_slip))):
            # The bridge is a little too long, so that it surely crosses the line.
            corner = _missing_corner(path, facing) if to_end < widest else []
            points = [path[0], *corner, near, near + way * 0.3 / (abs(way) or 1)]
            found.append(_Bridge(gap, line_string(np.array(points)), closes, len(spaced) == 1 and not has_passed))
    return sorted(found, key=lambda bridge: bridge.gap)


def _turn(ways: Points) -> float:
    """Returns the degrees through which a series of directions turns."""
    return abs(math.degrees(np.angle(ways[1:] * ways[:-1].conj()).sum()))


def _heading(path: Points) -> complex:
    """Returns the direction in which an evenly spaced path leads out of its first point."""
    way = complex(path[0] - path[min(round(limit.GAP_AIM * _STEPS), len(path) - 1)]) or 1
    return way / abs(way)


def _lie_in_one_side(a: Points, b: Points) -> bool:
    """Returns whether two ends face each other along a straight line. A pen seldom starts in the middle of a side."""
    gap = complex(b[0] - a[0]) or 1
    first, second = (math.degrees(cmath.phase(each / gap)) for each in (_heading(a), -_heading(b)))
    return max(abs(first), abs(second)) < limit.IN_ONE_SIDE and abs(first - second) < limit.ACROSS_ONE_SIDE


def _missing_corner(a: Points, b: Points) -> list[complex]:
    """Returns the corner that two ends both stop short of, or nothing."""
    first, second, gap = _heading(a), _heading(b), complex(b[0] - a[0])
    if abs(cmath.phase(-first / second)) < math.radians(limit.MISSING_CORNER) or not (slant := (first / second).imag):
        return []
    reaches = (gap / second).imag / slant, (gap / first).imag / slant
    return [a[0] + first * reaches[0]] if min(reaches) > 0 and max(reaches) < limit.CORNER_REACH * abs(gap) else []


def _is_neat(ink: shapely.MultiLineString, longest: Points, span: float) -> bool:
    """Returns whether the ink is too exact for its gap to be a slip of the hand: it is ruled, or a true ellipse."""
    fine, coarse = shapely.get_num_coordinates(
        shapely.simplify(ink, np.multiply(limit.RULED, span), preserve_topology=False)
    )
    deviation, aspect = fitted_ellipse(np.append(longest, longest[0]))
    return bool(fine == coarse) or deviation < (
        limit.NEAT_ELLIPSE if aspect < limit.TRUE_CIRCLE else limit.EXACT_ELLIPSE
    )
