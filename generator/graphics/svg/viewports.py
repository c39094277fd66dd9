"""The coordinates of an SVG file: its units, its percentages and its viewports."""

import math
import re
from collections.abc import Mapping

from ...core.problems import InvalidValue
from ...core.units import UNITS
from .. import outlines
from ..drawing import Matrix, multiply
from ..slots import Size

_PIXELS = {"": 1.0, "pc": 16.0, "em": 16.0, "rem": 16.0, "ex": 8.0}
_PIXELS |= {unit: UNITS[unit] / UNITS["px"] for unit in ("mm", "cm", "in", "pt", "px")}
_LENGTH = re.compile(r"([-+]?(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d++)?)(mm|cm|in|pt|pc|px|r?em|ex|%|)")
_ACROSS = ("x", "x1", "x2", "cx", "fx", "rx", "width")
_DOWN = ("y", "y1", "y2", "cy", "fy", "ry", "height")
_LENGTHS = frozenset((*_ACROSS, *_DOWN, "r", "stroke-width", "stroke-dasharray", "stroke-dashoffset"))
_SIDES = {"left": "0%", "top": "0%", "center": "50%", "right": "100%", "bottom": "100%"}
_ALIGNMENTS = {"Min": 0.0, "Mid": 0.5, "Max": 1.0}
_ASPECT = re.compile(r"(?:defer\s+)?(?:none|x(Min|Mid|Max)Y(Min|Mid|Max))(?:\s+(meet|slice))?")


def number(name: str, text: str, viewport: Size | None) -> float:
    """Parses a length in user units, of which there are 96 to the inch. A percentage is of the viewport."""
    match = _LENGTH.fullmatch(text)
    if not match or match[2].endswith(("em", "ex")) or abs(float(match[1])) > outlines.LARGEST_COORDINATE:
        raise InvalidValue("invalid-svg", f'"{text[:40]}" is not a length for {name}.', "Write a number.", text)
    if match[2] != "%":
        return float(match[1]) * _PIXELS[match[2]]
    if viewport is None:
        hint = "Write a number without % for each coordinate. In an SVG file, you can also give the <svg> a viewBox."
        raise InvalidValue("invalid-svg", f'{name} is "{text}" of a size that is not known here.', hint, text)
    whole = viewport[name in _DOWN] if name in _ACROSS + _DOWN else math.hypot(*viewport) / math.sqrt(2)
    return float(match[1]) * whole / 100


def in_user_units(name: str, text: str, viewport: Size | None) -> str:
    """Returns an attribute's value, with its lengths as plain numbers."""
    if name not in _LENGTHS or text in ("none", "inherit"):
        return text
    parts = text.replace(",", " ").split() if name == "stroke-dasharray" else [text]
    return " ".join(str(number(name, part, viewport)) for part in parts)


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


def page_size(root: Mapping[str, str]) -> Size | None:
    """Returns the size of a file's page in pixels, or None if the file gives no size."""
    width, height = (_absolute(root.get(side, "")) for side in ("width", "height"))
    if not root.get("viewBox"):
        return (width, height) if width and height else None
    _, _, across, down = view_box(root["viewBox"])
    if width:
        return width, height or width * down / across
    return (height * across / down, height) if height else (across, down)


def _absolute(text: str) -> float | None:
    if not (match := _LENGTH.fullmatch(text)) or match[2] == "%":
        return None
    if not 1e-6 < (value := float(match[1]) * _PIXELS[match[2]]) < outlines.LARGEST_COORDINATE:
        hint = "Give the <svg> a width and a height that are more than 0 and less than 10,000,000."
        raise InvalidValue("invalid-svg", f'"{text[:40]}" is not a size for a drawing.', hint, text)
    return value


def fitted(box: list[float], size: Size, aspect: str) -> Matrix:
    """Returns the transform from a viewBox to a viewport, for this value of preserveAspectRatio."""
    x, y, width, height = box
    across, down = size[0] / width, size[1] / height
    match = _ASPECT.fullmatch(aspect)
    left, top, mode = match.groups() if match else ("Mid", "Mid", "meet")
    if left:
        across = down = (max if mode == "slice" else min)(across, down)
    right = (size[0] - width * across) * _ALIGNMENTS.get(left, 0) - x * across
    return across, 0, 0, down, right, (size[1] - height * down) * _ALIGNMENTS.get(top, 0) - y * down


def about_origin(matrix: Matrix, origin: str, viewport: Size | None) -> Matrix:
    """Returns the transform applied about a transform-origin."""
    first, second = [*origin.split(), "center", "center"][:2]
    if first in ("top", "bottom") or second in ("left", "right"):
        first, second = second, first
    x, y = (number(axis, _SIDES.get(word, word), viewport) for axis, word in (("x", first), ("y", second)))
    return multiply(multiply((1, 0, 0, 1, -x, -y), matrix), (1, 0, 0, 1, x, y))
