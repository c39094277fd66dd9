"""A kit's named colours in one ink mode, and functions on colours."""

import zlib
from collections.abc import Container, Iterable
from functools import cached_property, lru_cache

from tinycss2.color4 import Color, parse_color

from ..core.problems import InvalidValue, Problem, nearest, raise_if_any, suggest
from ..kit.schema import Theme
from ..kit.values import Record, Rows, fold
from ..text.shaping import Colour

# The common templates draw with these, so a theme that names them restyles those pages too.
DEFAULTS = {"ink": "#1f1f1f", "accent": "#33475b", "tint": "#f1f1ee", "rule": "#9a9a9a"}
# The colours for names that the theme does not have. White text is legible on each.
AUTOMATIC_COLOURS = (
    "#9b2c2c",
    "#1f5c8b",
    "#2f6b3c",
    "#6b3f8f",
    "#8a5410",
    "#0f6468",
    "#9c2f62",
    "#414a94",
    "#3d4852",
    "#5b4636",
)
_LONGEST_COLOUR = 200  # characters
_MOST_COMPARISONS = 100_000  # of names, to find suggestions for unknown ones
_PALEST_BEHIND_WHITE = 0.13  # the highest luminance of a background for white text


@lru_cache(maxsize=4096)
def _css_colour(text: str) -> tuple[Colour, float] | None:
    """Returns a colour and its opacity."""
    try:
        colour = parse_color(text)
    except ValueError:  # color() with nothing in it
        return None
    if not isinstance(colour, Color) or colour.space not in ("srgb", "hsl", "hwb"):
        return None
    if colour.space == "hsl":
        hue, saturation, lightness = colour.coordinates
        colour = Color("hsl", (hue, min(saturation, 100), lightness), colour.alpha)
    red, green, blue = (min(1.0, max(0.0, level)) for level in colour.to("srgb").coordinates)
    return (red, green, blue), float(colour.alpha)


def is_css_colour(text: str) -> bool:
    return _css_colour(text) is not None


def luminance(colour: Colour) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


@lru_cache(maxsize=4096)
def darker(colour: Colour, palest: float) -> Colour:
    """Returns the colour darkened to a luminance of `palest` or less. Nearly white becomes nearly black."""
    if min(colour) > 0.85:
        return 0.15, 0.15, 0.15
    while luminance(colour) > palest:
        colour = colour[0] * 0.9, colour[1] * 0.9, colour[2] * 0.9
    return colour


def hex_code(levels: Iterable[float]) -> str:
    return "#" + bytes(round(255 * level) for level in levels).hex()


@lru_cache(maxsize=4096)
def _mixed(first: Colour, second: Colour, share: float) -> str:
    share = min(max(share, 0), 1)
    return hex_code(a + (b - a) * share for a, b in zip(first, second, strict=True))


def _grey(colour: Colour) -> Colour:
    light = luminance(colour)
    level = round(light * 12.92 if light <= 0.0031308 else 1.055 * light ** (1 / 2.4) - 0.055, 3)
    return level, level, level


def _automatic_colour(name: str, taken: Container[str] = ()) -> str:
    start = zlib.crc32(name.encode()) % len(AUTOMATIC_COLOURS)
    return next(
        (colour for colour in AUTOMATIC_COLOURS[start:] + AUTOMATIC_COLOURS[:start] if colour not in taken),
        AUTOMATIC_COLOURS[start],
    )


class Palette:
    def __init__(self, theme: Theme, ink: str, tables: Iterable[object] = ()) -> None:
        self.ink, self._in_grey, self._tables = ink, ink == "grey", tables
        self._names = [*dict.fromkeys([*theme.colours, *DEFAULTS])]
        self._colours = {name: self._literal(value) for name, value in DEFAULTS.items()}
        problems: list[Problem] = []
        for section, values in (("colours", theme.colours), ("low", theme.low or {}), ("grey", theme.grey)):
            for name, value in values.items():
                try:
                    if section != "colours" and fold(name) not in self._colours:
                        raise InvalidValue(
                            "invalid-colour", f'The theme has no colour "{name}".', suggest(name, self._names), name
                        )
                    colour = self.colour(value)
                except InvalidValue as error:
                    problems.append(error.at(theme.at(section, name)))
                    colour = (0, 0, 0)
                    if len(problems) * len(self._names) > _MOST_COMPARISONS:
                        raise_if_any(problems)
                if section in ("colours", ink):
                    self._colours[fold(name)] = colour
        raise_if_any(problems)

    def colour(self, text: str) -> Colour:
        return self._colours.get(fold(text)) or self._literal(text)

    def with_opacity(self, text: str) -> tuple[Colour, float]:
        """Returns a colour and its opacity. Unlike `colour`, this accepts rgba() and the like."""
        parsed = self._unless_in_theme(text)
        return (self._in_ink(parsed[0]), parsed[1]) if parsed else (self.colour(text), 1)

    def css(self, text: str) -> str:
        """Returns a colour as #rrggbbaa. Only the theme's colours are changed for the ink mode."""
        colour, opacity = self._unless_in_theme(text) or (self.colour(text), 1)
        return hex_code((*colour, opacity))

    def _unless_in_theme(self, text: str) -> tuple[Colour, float] | None:
        return None if fold(text) in self._colours or len(text) >= _LONGEST_COLOUR else _css_colour(text)

    def paint(self, text: str) -> Colour | None:
        return None if text.strip().lower() in ("none", "transparent") else self.colour(text)

    def colour_of(self, name: object) -> str:
        """Returns the theme's colour of this name, or the CSS colour of this name, or else an automatic colour."""
        if fold(name) in self._colours or not fold(name):
            return fold(name) or "accent"
        if colour := self._parsed(str(name)):
            return hex_code(darker(colour, _PALEST_BEHIND_WHITE))
        return self._column_colours.get(fold(name)) or _automatic_colour(fold(name))

    @cached_property
    def _column_colours(self) -> dict[str, str]:
        """Different colours for the values of each column that has few.

        All rows count, including those that are not printed, so that a reprint matches its deck.
        """
        given: dict[str, str] = {}
        for rows in (each for each in self._tables if isinstance(each, Rows)):
            columns: dict[str, dict[str, None]] = {}
            for column, cell in (pair for row in rows if isinstance(row, Record) for pair in row.items()):
                if (
                    isinstance(cell, str)
                    and cell
                    and len(names := columns.setdefault(column, {})) <= len(AUTOMATIC_COLOURS)
                ):
                    names[fold(cell)] = None
            for names in (each for each in columns.values() if len(each) <= len(AUTOMATIC_COLOURS)):
                for name in names:
                    given.setdefault(name, _automatic_colour(name, [given[each] for each in names if each in given]))
        return given

    def mix(self, first: str, second: str, share: float) -> str:
        return _mixed(self.colour(str(first)), self.colour(str(second)), float(share))

    def _literal(self, text: str) -> Colour:
        if colour := self._parsed(text):
            return colour
        from PIL.ImageColor import colormap

        meant = nearest(text, self._names) or nearest(text, colormap)
        hint = f'{suggest(text, [meant] if meant else self._names)} Or write it like "#1f6b45".'
        raise InvalidValue("invalid-colour", f'"{text[:60]}" is not a colour.', hint, text)

    def _parsed(self, text: str) -> Colour | None:
        parsed = _css_colour(text) if len(text) < _LONGEST_COLOUR else None
        return self._in_ink(parsed[0]) if parsed and parsed[1] == 1 else None

    def _in_ink(self, colour: Colour) -> Colour:
        return _grey(colour) if self._in_grey else colour
