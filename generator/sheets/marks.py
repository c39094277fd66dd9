"""Draws cut marks, fold lines and the overlay of a proof."""

from collections.abc import Sequence

from ..core.units import SAFE_MARGIN
from ..graphics.drawing import BLACK, WHITE, Group, Node, Outline, Paint, Shape
from ..graphics.extents import Bounds
from ..graphics.outlines import Point, bounds, moved, polyline, rectangle
from ..graphics.slots import Slot
from ..graphics.trim import TrimShape
from ..layout.tuck_box import Net

CUT = Paint(None, BLACK, 0.12)
_HALO = Paint(None, WHITE, 0.36)  # keeps a mark visible on a dark background
_FOLD = Paint(None, (0.35, 0.35, 0.35), 0.2, (2.4, 1.2, 0.4, 1.2))
_GAP, _TICK, _SHORT_TICK, _CROSS = 0.8, 5.0, 1.9, 1.2


def extent(slots: Sequence[Slot]) -> Bounds:
    lefts, tops = [slot.x for slot in slots], [slot.y for slot in slots]
    return min(lefts), min(tops), max(s.x + s.width for s in slots), max(s.y + s.height for s in slots)


def _corners(slots: Sequence[Slot]) -> list[Point]:
    edges = ((s.x + right * s.width, s.y + low * s.height) for s in slots for right in (0, 1) for low in (0, 1))
    return sorted({(round(x, 4), round(y, 4)) for x, y in edges})


def _strokes(lines: Sequence[Bounds], limits: Bounds) -> Outline:
    """Returns horizontal and vertical lines, cut off at the limits."""
    left, top, right, bottom = limits
    kept = [(max(x0, left), max(y0, top), min(x1, right), min(y1, bottom)) for x0, y0, x1, y1 in lines]
    return straight([(x0, y0, x1, y1) for x0, y0, x1, y1 in kept if x0 <= x1 and y0 <= y1 and x1 - x0 + y1 - y0 > 0.3])


def ticks(slots: Sequence[Slot], limits: Bounds, short: bool, bleed: float) -> Node:
    """Returns a tick at both ends of every cut. `short` is for a grid that has another one close to it."""
    reach = _GAP + (_SHORT_TICK if short else _TICK)
    left, top, right, bottom = (
        edge + bleed * direction for edge, direction in zip(extent(slots), (-1, -1, 1, 1), strict=True)
    )
    corners = _corners(slots)
    lines: list[Bounds] = []
    for x in sorted({x for x, _ in corners}):
        lines += [(x, top - reach, x, top - _GAP), (x, bottom + _GAP, x, bottom + reach)]
    for y in sorted({y for _, y in corners}):
        lines += [(left - reach, y, left - _GAP, y), (right + _GAP, y, right + reach, y)]
    return Shape(_strokes(lines, limits), CUT)


def crosses(slots: Sequence[Slot], limits: Bounds) -> Node:
    """Returns a cross at every corner. The crosses remain after the first cuts have removed the ticks."""
    arms = [arm for x, y in _corners(slots) for arm in ((x - _CROSS, y, x + _CROSS, y), (x, y - _CROSS, x, y + _CROSS))]
    outline = _strokes(arms, limits)
    return Group((Shape(outline, _HALO), Shape(outline, CUT)))


def straight(lines: Sequence[Bounds]) -> Outline:
    return tuple(segment for x0, y0, x1, y1 in lines for segment in polyline([(x0, y0), (x1, y1)]))


def cut_line(outline: Outline, is_on_bleed: bool) -> Node:
    """On bleed, the line has a white edge on its outer side, which shows on dark art and is cut off."""
    line = Shape(outline, CUT)
    if not is_on_bleed:
        return line
    left, top, right, bottom = bounds(outline)
    outside = Shape(rectangle(left - 1, top - 1, right - left + 2, bottom - top + 2) + outline, Paint(even_odd=True))
    return Group((Group((Shape(outline, _HALO._replace(width=0.6)),), clip=outside), line))


def folds(outline: Outline) -> Node:
    return Group((Shape(outline, _HALO._replace(dash=_FOLD.dash)), Shape(outline, _FOLD)))


def _safe_area(trim_shape: TrimShape) -> Outline:
    return trim_shape.outline(-min(SAFE_MARGIN, min(trim_shape[1:]) / 4))


def proof(trim_shape: TrimShape, net: Net | None, bleed: float) -> Node:
    """Returns an overlay that tints the bleed pink, and outlines the trim in pink and the safe area in dashed blue."""
    pink, blue = (0.9, 0.0, 0.5), (0.0, 0.45, 0.9)
    trim, safe = trim_shape.outline(), _safe_area(trim_shape)
    if net:
        areas = (
            moved(_safe_area(TrimShape("rectangle", *each.slot.upright_size)), each.slot.matrix) for each in net.panels
        )
        trim, safe = net.outline, sum(areas, ())
    tint = Shape(trim_shape.outline(bleed) + trim, Paint(pink, even_odd=True, fill_opacity=0.25))
    halo = Shape(trim + safe, _HALO._replace(width=0.45))
    return Group((tint, halo, Shape(trim, Paint(None, pink, 0.25)), Shape(safe, Paint(None, blue, 0.25, (1.5, 1)))))
