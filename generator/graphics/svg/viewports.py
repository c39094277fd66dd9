"""The coordinates of an SVG file: its units, its percentages, and the viewports that it nests."""

import math
import re

from ...core.problems import InvalidValue
from ...core.units import UNITS
from .. import outlines
from ..drawing import Matrix, multiply
from ..slots import Size

_WITH_UNIT = re.compile(r"([-+]?(?<!\d)(?:\d++\.?\d*+|\.\d++)(?:e[-+]?\d++)?)(mm|cm|in|pt|px|%)", re.IGNORECASE)
_ACROSS = ("x", "x1", "x2", "cx", "rx", "width")
_DOWN = ("y", "y1", "y2", "cy", "ry", "height")
_LENGTHS = frozenset((*_ACROSS, *_DOWN, "r", "stroke-width", "stroke-dasharray"))
_SIDES = {"left": "0%", "top": "0%", "center": "50%", "right": "100%", "bottom": "100%"}
_LEANS = {"Min": 0.0, "Mid": 0.5, "Max": 1.0}


def user_units(name: str, text: str, viewport: Size | None) -> str:
    """In a file a bare number is a pixel, 96 to the inch, and a percentage is of the viewport."""

    def plain(match: re.Match[str]) -> str:
        if match[2] != "%":
            return str(float(match[1]) * UNITS[match[2].lower()] / UNITS["px"])
        if viewport is None:
            raise InvalidValue(
                "invalid-svg", f'The drawing has no size to take "{match[0]}" of.', "Give the <svg> a viewBox."
            )
        whole = viewport[name in _DOWN] if name in _ACROSS + _DOWN else math.hypot(*viewport) / math.sqrt(2)
        return str(float(match[1]) * whole / 100)

    return _WITH_UNIT.sub(plain, text) if name in _LENGTHS else text


def view_box(text: str) -> list[float]:
    box = outlines.numbers(text)
    if len(box) != 4 or min(box[2:]) < 1e-6:
        raise InvalidValue(
            "invalid-svg",
            f'"{text[:60]}" is not a viewBox.',
            'Give x, y, width and height, such as "0 0 100 100".',
            text,
        )
    return box


def fitted(box: list[float], size: Size, aspect: str) -> Matrix:
    """From a viewBox to a viewport, as preserveAspectRatio asks."""
    x, y, width, height = box
    across, down = size[0] / width, size[1] / height
    if "none" not in aspect:
        across = down = (max if "slice" in aspect else min)(across, down)
    sides = re.search(r"x(Min|Mid|Max)Y(Min|Mid|Max)", aspect)
    left, top = (_LEANS[side] for side in (sides.groups() if sides else ("Mid", "Mid")))
    return (
        across,
        0,
        0,
        down,
        (size[0] - width * across) * left - x * across,
        (size[1] - height * down) * top - y * down,
    )


def about_origin(matrix: Matrix, origin: str, viewport: Size | None) -> Matrix:
    """A transform, moved to its transform-origin."""
    first, second = [*origin.split(), "center", "center"][:2]
    if first in ("top", "bottom") or second in ("left", "right"):
        first, second = second, first
    words = (user_units(axis, _SIDES.get(word, word), viewport) for axis, word in (("x", first), ("y", second)))
    x, y = [*outlines.numbers(" ".join(words)), 0, 0][:2]
    return multiply(multiply((1, 0, 0, 1, -x, -y), matrix), (1, 0, 0, 1, x, y))
