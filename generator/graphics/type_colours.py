"""Chooses colours for the types of a deck that differ in hue, in grey, and for colour-blind players."""

import colorsys
import math
import zlib
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache

from ..text.shaping import Colour

# In the order in which they are given out. Each has a preferred lightness (CIE L*), which sets it apart from the rest.
HUES = {
    "blue": ("1f6fc0", 44),
    "red": ("c8352f", 33),
    "green": ("2a8547", 39),
    "gold": ("b87400", 49),
    "purple": ("7b44b0", 23),
    "teal": ("0a8490", 28),
    "pink": ("c42e7c", 36),
    "slate": ("566476", 20),
    "orange": ("cf5410", 42),
    "indigo": ("4450c0", 30),
    "olive": ("6d801c", 47),
    "brown": ("80583a", 26),
}
_LIGHTNESSES = range(20, 50)  # white text has a contrast of 4.5 to 1 on the lightest
# What protanopes, deuteranopes and tritanopes see of linear RGB (Machado, Oliveira and Fernandes, 2009).
_VISIONS = (
    ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
)
_TO_XYZ = ((0.434, 0.376, 0.190), (0.2126, 0.7152, 0.0722), (0.018, 0.109, 0.873))  # as shares of white
_ENOUGH = 18  # a distance in CIELAB beyond which two colours are plainly different
_ENOUGH_IN_GREY = 5
_MOST_COMPARED = 64


def distinct_colours(
    names: Iterable[str], named: Mapping[str, Colour], hues: Mapping[str, str] | None = None
) -> dict[str, Colour]:
    """Returns a colour for each name. One in `named` keeps its own, and one in `hues` gets that hue if it is free.

    A name's colour does not depend on the names after it, unless those are in `named` or `hues`.
    """
    hues, names = hues or {}, [*names]
    # Of two names for one colour, such as Grey and Gray, the second is given another.
    firsts = {colour: name for name, colour in reversed([*named.items()])}
    colours = {name: colour for colour, name in firsts.items()}
    uses = dict.fromkeys(HUES, 0)
    for colour in colours.values():
        uses[min(HUES, key=lambda hue: math.dist(_lab(_linear(colour))[1:], _lab(_linear(_base(hue)))[1:]))] += 1
    for name in sorted((name for name in names if name not in colours), key=lambda name: name not in hues):
        hue = min(HUES, key=lambda hue: (uses[hue], hue != hues.get(name)))
        uses[hue] += 1
        is_crowded = len(colours) >= _MOST_COMPARED
        colours[name] = colour_for_name(name) if is_crowded else _most_distinct(hue, [*colours.values()])
    return colours


def colour_for_name(name: str, named: Colour | None = None) -> Colour:
    """Returns the colour of a name that has no others to differ from."""
    hue, lightness = divmod(zlib.crc32(name.encode(errors="replace")), len(_LIGHTNESSES))
    return named or _with_lightness(colorsys.hsv_to_rgb(hue % 360 / 360, 0.75, 0.7), _LIGHTNESSES[lightness])


def _most_distinct(hue: str, taken: Sequence[Colour]) -> Colour:
    others = [*map(_appearances, taken)]

    def merit(lightness: int) -> float:
        grey, *seen = _appearances(_with_lightness(_base(hue), lightness))
        in_grey = min((math.dist(grey, other[0]) for other in others), default=0)
        pairs = (pair for other in others for pair in zip(seen, other[1:], strict=True))
        distance = min(_ENOUGH, min((math.dist(*pair) for pair in pairs), default=0))
        # Logarithms make a near match, in grey or in one kind of vision, count most.
        apart = math.log(min(in_grey, _ENOUGH_IN_GREY) + 0.01) + 2 * math.log(distance + 0.01)
        return apart - (abs(lightness - HUES[hue][1]) / 10 if len(taken) < len(HUES) else 0)

    return _with_lightness(_base(hue), max(_LIGHTNESSES, key=merit))


def _base(hue: str) -> Colour:
    red, green, blue = bytes.fromhex(HUES[hue][0])
    return red / 255, green / 255, blue / 255


@lru_cache(maxsize=1024)
def _with_lightness(colour: Colour, lightness: float) -> Colour:
    levels = _linear(colour)
    scale = ((lightness + 16) / 116) ** 3 / _transformed(_TO_XYZ, levels)[1]
    scaled = (min(level * scale, 1) for level in levels)
    red, green, blue = (12.92 * each if each <= 0.0031308 else 1.055 * each ** (1 / 2.4) - 0.055 for each in scaled)
    return red, green, blue


@cache
def _appearances(colour: Colour) -> list[Sequence[float]]:
    """Returns a colour's lightness, and then its CIELAB values in each kind of colour blindness."""
    levels = _linear(colour)
    return [_lab(levels)[:1], *(_lab(_transformed(vision, levels)) for vision in _VISIONS)]


def _linear(colour: Colour) -> list[float]:
    return [level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4 for level in colour]


def _transformed(matrix: Sequence[Colour], levels: Sequence[float]) -> list[float]:
    return [max(a * levels[0] + b * levels[1] + c * levels[2], 0) for a, b, c in matrix]


def _lab(levels: Sequence[float]) -> tuple[float, float, float]:
    x, y, z = (
        math.cbrt(each) if each > 0.008856 else 7.787 * each + 16 / 116 for each in _transformed(_TO_XYZ, levels)
    )
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)
