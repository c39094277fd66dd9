"""SVG's linear and radial gradients."""

from ...core.problems import InvalidValue
from .. import outlines
from ..drawing import Gradient, Outline, multiply
from ..palette import Palette


def gradient(
    tag: str, own: dict[str, str], stops: list[dict[str, str]], outline: Outline, palette: Palette
) -> Gradient:
    if tag not in ("linearGradient", "radialGradient") or not stops:
        raise InvalidValue(
            "unsupported-svg",
            f"kitpress cannot fill a shape with this <{tag}>.",
            "Use a colour, or a gradient with stops.",
            tag,
        )
    if own.get("spreadMethod", "pad") != "pad" or any(_number(stop, "stop-opacity", 1) < 1 for stop in stops):
        raise InvalidValue(
            "unsupported-svg",
            "kitpress cannot draw a gradient that repeats or fades out.",
            "Use opaque colours, once across.",
        )
    if tag == "linearGradient":
        ends = tuple(_number(own, name, default) for name, default in (("x1", 0), ("y1", 0), ("x2", 1), ("y2", 0)))
    else:
        x, y, radius = (_number(own, name, 0.5) for name in ("cx", "cy", "r"))
        ends = _number(own, "fx", x), _number(own, "fy", y), 0, x, y, abs(radius)
    matrix = outlines.transform(own.get("gradientTransform", ""))
    if own.get("gradientUnits") != "userSpaceOnUse":
        left, top, right, bottom = outlines.bounds(outline)
        matrix = multiply(matrix, (right - left or 1, 0, 0, bottom - top or 1, left, top))
    colours, offset = [], 0.0
    for stop in stops:
        offset = min(max(offset, _number(stop, "offset", 0)), 1)
        colours.append((offset, palette.colour(stop.get("stop-color", "black"))))
    return Gradient(ends, ((0, colours[0][1]), *colours, (1, colours[-1][1])), matrix)


def _number(own: dict[str, str], name: str, default: float) -> float:
    text = own.get(name, "")
    values = outlines.numbers(text.removesuffix("%"))
    return values[0] / (100 if text.endswith("%") else 1) if values else default
