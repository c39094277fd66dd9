"""The outline and the transform of one SVG element, from its attributes."""

from ...core.problems import InvalidValue
from .. import outlines
from ..drawing import IDENTITY, Matrix, Outline
from . import viewports
from .paint import SIMPLIFY, PaintStyle, size

GEOMETRY = {
    "rect": ("x", "y", "width", "height", "rx", "ry"),
    "circle": ("cx", "cy", "r"),
    "ellipse": ("cx", "cy", "rx", "ry"),
    "line": ("x1", "y1", "x2", "y2"),
    "polyline": ("points",),
    "polygon": ("points",),
    "path": ("d",),
    "g": (),
    "use": ("href", "x", "y"),
}


def transform_of(own: dict[str, str], paint_style: PaintStyle) -> Matrix:
    matrix = outlines.transform(own.get("transform", ""))
    if matrix != IDENTITY and own.get("transform-box", "view-box") != "view-box":
        raise InvalidValue(
            "unsupported-svg", "kitpress cannot transform a shape about its own box (transform-box).", SIMPLIFY
        )
    origin = own.get("transform-origin")
    return viewports.about_origin(matrix, origin, paint_style.viewport) if origin else matrix


def outline_of(tag: str, own: dict[str, str]) -> Outline:
    if tag == "path":
        return outlines.path(own.get("d", ""))
    if tag in ("polyline", "polygon"):
        values = outlines.numbers(own.get("points", ""))
        points = list(zip(values[::2], values[1::2], strict=False))
        return outlines.polygon(points) if tag == "polygon" else outlines.polyline(points)
    if tag not in ("rect", "circle", "ellipse", "line"):
        raise InvalidValue(
            "unsupported-svg", f"kitpress cannot clip with <{tag}>.", "Put plain shapes in the <clipPath>.", tag
        )
    x, y, *sizes = (size(own.get(name, "0")) for name in GEOMETRY[tag])
    if tag == "line":
        return outlines.polyline([(x, y), (sizes[0], sizes[1])])
    if min(sizes[:2]) <= 0:
        return ()
    if tag == "rect":
        return outlines.rectangle(x, y, sizes[0], sizes[1], sizes[2] or sizes[3], sizes[3])
    return outlines.ellipse(x, y, sizes[0], sizes[-1])
