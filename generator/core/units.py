"""Lengths and piece sizes. Everything inside kitpress is in millimetres."""

import math
import re

from .problems import InvalidValue, suggest

INCH = 25.4
POINT = INCH / 72
UNITS = {"": 1.0, "mm": 1.0, "cm": 10.0, "in": INCH, '"': INCH, "pt": POINT, "px": INCH / 96}
LONGEST = 5000.0

SIZES = {
    "poker": (63.0, 88.0),
    "poker-us": (63.5, 88.9),
    "bridge": (57.0, 88.0),
    "tarot": (70.0, 120.0),
    "mini": (44.0, 63.0),
    "square": (63.0, 63.0),
}
# The trim sizes of print-on-demand vendors.
VENDOR_INCHES = {"poker": (2.5, 3.5), "bridge": (2.25, 3.5), "tarot": (2.75, 4.75), "mini": (1.75, 2.5)}
_SHAPED = re.compile(r"(hex|round)(?:agon)?(?![a-z])\s*(.*)")
_SHAPED_WIDTH = "63 mm"
BLEED = 3.0
SAFE_MARGIN = 3.0

_LENGTH = re.compile(r'\s*+([-+]?(?:\d++[.,]?\d*+|[.,]\d++)(?:e[-+]?\d++)?)\s*+(mm|cm|in|pt|px|"|)\s*', re.IGNORECASE)


def _split(text: str) -> tuple[float, str]:
    match = _LENGTH.fullmatch(text)
    if not match:
        cause = f'"{text[:60]}" is not a length.'
        raise InvalidValue("invalid-length", cause, "Write a number and a unit (mm, cm, in or pt), such as 4mm.", text)
    return float(match[1].replace(",", ".")), match[2].lower()


def length(text: str, unit: str = "mm") -> float:
    """Parses a length and returns it in mm. A number with no unit is in `unit`."""
    number, own_unit = _split(text)
    value = number * UNITS[own_unit or unit]
    if abs(value) > LONGEST:
        raise InvalidValue(
            "over-limit", f'"{text[:60]}" is too long.', f"The limit for a length is {LONGEST:g} mm.", text
        )
    return value


def shape_of(size: str) -> str | None:
    """Returns the shape that a size such as `hex 40mm` names, or None for a rectangle."""
    match = _SHAPED.fullmatch(size.strip().lower())
    return match[1] if match else None


def piece_size(text: str) -> tuple[float, float]:
    """Returns the width and height in mm for a size such as `poker`, `hex 40 mm` or `2 x 3 in`."""
    name = text.strip().lower()
    is_landscape = name.endswith(" landscape")
    if (name := name.removesuffix(" landscape").strip()) in SIZES:
        width, height = SIZES[name]
        return (height, width) if is_landscape else (width, height)
    if shaped := _SHAPED.fullmatch(name):
        width = length(shaped[2] or _SHAPED_WIDTH)
        name = f"{width} x {width / math.cos(math.pi / 6) if shaped[1] == 'hex' else width}"
    sides = re.split(r"[x×*]", name)
    if len(sides) != 2 or not all(map(_LENGTH.fullmatch, sides)):
        names = [*SIZES, "hex", "round"]
        cause = f'"{text[:60]}" is not a size.'
        raise InvalidValue("invalid-size", cause, f"{suggest(name, names)} Or give width and height: 63 x 88 mm.", text)
    unit = _split(sides[1])[1] or "mm"
    width, height = (round(length(side, unit), 3) for side in sides)
    if min(width, height) < 5:
        cause = f'"{text[:60]}" is too small to cut out.'
        raise InvalidValue("invalid-size", cause, "Make each side 5 mm or more, or name the unit: 2 x 3 in.", text)
    return (height, width) if is_landscape else (width, height)
