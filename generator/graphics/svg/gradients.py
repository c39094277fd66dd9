"""Converts SVG's linear and radial gradients."""

import math
from itertools import accumulate

from ...core.problems import InvalidValue
from ...text.shaping import Colour
from .. import outlines
from ..drawing import Gradient, Outline, multiply
from ..extents import scale_of
from ..palette import Palette
from ..slots import Size
from . import viewports
from .paint import choice, fraction
from .vocabulary import unsupported

IN_BOX_UNITS = choice("userSpaceOnUse", "objectBoundingBox")


def gradient(
    tag: str,
    own: dict[str, str],
    stops: list[dict[str, str]],
    outline: Outline,
    palette: Palette,
    viewport: Size | None,
) -> Gradient:
    if not stops:
        raise InvalidValue("invalid-svg", f"This shape's <{tag}> has no colours.", "Put <stop> elements in it.", tag)
    if own.get("spreadMethod", "pad") != "pad":
        raise unsupported("a gradient that repeats", own["spreadMethod"])
    in_box_units = IN_BOX_UNITS(own.get("gradientUnits", "objectBoundingBox"))

    def position(name: str, default: str) -> float:
        return viewports.number(name, own.get(name, default), (1, 1) if in_box_units else viewport)

    ends: tuple[float, ...]
    if tag == "linearGradient":
        ends = position("x1", "0"), position("y1", "0"), position("x2", "100%"), position("y2", "0")
        if math.dist(ends[:2], ends[2:]) < 1e-3:
            raise unsupported("a gradient of no length")
    else:
        x, y, radius = (position(name, "50%") for name in ("cx", "cy", "r"))
        ends = position("fx", str(x)), position("fy", str(y)), 0, x, y, radius
        if math.dist(ends[:2], (x, y)) > radius - 1e-3:
            raise unsupported("a radial gradient whose focus is not inside its circle")
    matrix = outlines.transform(own.get("gradientTransform", ""))
    if in_box_units:
        left, top, right, bottom = outlines.exact_bounds(outline)
        matrix = multiply(matrix, (right - left, 0, 0, bottom - top, left, top))
    if scale_of(matrix) < 1e-3 or "transform-origin" in own:
        raise unsupported("a gradient with this transform")
    offsets = [*accumulate((fraction(stop.get("offset", "0")) for stop in stops), max)]
    paints = [_stop_paint(stops, index, palette) for index in range(len(stops))]
    if any(len({paint for offset, paint in zip(offsets, paints, strict=True) if offset == end}) > 1 for end in (0, 1)):
        raise unsupported("a gradient with two colours at one of its ends")
    colours, opacities = zip(paints[0], *paints, paints[-1], strict=True)
    placed = tuple(zip((0, *offsets, 1), colours, strict=True))
    return Gradient(ends, placed, matrix, opacities if min(opacities) < 1 else ())


def _stop_paint(stops: list[dict[str, str]], index: int, palette: Palette) -> tuple[Colour, float]:
    """Returns a stop's colour and opacity. `transparent` takes its neighbour's colour, so that no grey lies between."""
    colour, opacity = palette.with_opacity(name := stops[index].get("stop-color", "#000"))
    if name.lower() == "transparent":
        neighbours = (each.get("stop-color", "#000") for each in stops[max(index - 1, 0) : index + 2])
        colour = palette.with_opacity(next((each for each in neighbours if each.lower() != "transparent"), name))[0]
    return colour, opacity * fraction(stops[index].get("stop-opacity", "1"))
