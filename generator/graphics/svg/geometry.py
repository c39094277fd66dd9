"""Reads the outline and the transform of one SVG element from its attributes."""

from collections.abc import Mapping

from .. import outlines
from ..drawing import Matrix, Outline
from ..slots import Size
from . import viewports
from .paint import at_least, coordinate
from .vocabulary import GEOMETRY


def transform_of(own: Mapping[str, str], viewport: Size | None) -> Matrix:
    matrix, origin = outlines.transform(own.get("transform", "")), own.get("transform-origin")
    return viewports.about_origin(matrix, origin, viewport) if origin else matrix


def outline_of(tag: str, own: Mapping[str, str], is_dashed: bool = False) -> Outline:
    """Returns a basic shape's outline. If it `is_dashed`, the outline starts where SVG starts its dashes."""
    if tag == "path":
        return outlines.path(own.get("d", ""))
    if tag in ("polyline", "polygon"):
        values = outlines.numbers(own.get("points", ""))
        points = list(zip(values[::2], values[1::2], strict=False))
        return () if len(points) < 2 else outlines.polygon(points) if tag == "polygon" else outlines.polyline(points)
    x, y, *sizes = (coordinate(own.get(name, "0")) for name in GEOMETRY[tag])
    if tag == "line":
        return outlines.polyline([(x, y), (sizes[0], sizes[1])])
    rx, ry = (at_least(0, own.get(name, own.get(other, "0"))) for name, other in (("rx", "ry"), ("ry", "rx")))
    if tag == "rect":
        return outlines.rectangle(x, y, sizes[0], sizes[1], rx if ry else 0, ry) if min(sizes[:2]) > 0 else ()
    if tag == "circle":
        rx = ry = sizes[0]
    if min(rx, ry) <= 0:
        return ()
    _, first, *others, close = outline = outlines.ellipse(x, y, rx, ry)
    return (("m", first[1][-2:]), *others, first, close) if is_dashed else outline


def subpaths(outline: Outline) -> list[Outline]:
    starts = [index for index, (step, _) in enumerate(outline) if step == "m"]
    return [outline[start:end] for start, end in zip(starts, [*starts[1:], None], strict=False)]


def dimensions(subpath: Outline) -> int:
    """Returns 0 for a subpath that is a point, 1 if it lies on a straight line, and 2 if it encloses an area."""
    x0, y0 = subpath[0][1]
    direction = 0j
    for _, values in subpath:
        for x, y in zip(values[::2], values[1::2], strict=True):
            offset = complex(x - x0, y - y0)
            if abs((offset * direction.conjugate()).imag) > 1e-9 * abs(offset * direction):
                return 2
            direction = direction or offset
    return int(bool(direction))
