"""A kit's named colours in one ink mode, and functions on colours."""

import colorsys
from collections.abc import Iterable
from functools import cached_property, lru_cache

from tinycss2.color4 import Color, parse_color

from ..core.problems import InvalidValue, Place, Problem, nearest, raise_if_any, suggest
from ..kit.schema import Theme
from ..kit.values import Record, Rows, fold
from ..text.shaping import Colour

# The common templates draw with these, so a theme that names them restyles those pages too.
DEFAULTS = {"ink": "#1f1f1f", "accent": "#33475b", "tint": "#f1f1ee", "rule": "#9a9a9a"}
_LONGEST_COLOUR = 200  # characters
_MOST_COMPARISONS = 100_000  # of names, to find suggestions for unknown ones
_PALEST_LEGIBLE = 0.183  # the highest luminance of a background for white text
_PALEST_BEHIND_WHITE = 0.13  # the luminance to which a paler one is darkened
_DARKEST_LIGHT = 0.3  # the least luminance of a colour that may bear dark text instead
_YELLOW_HUES, _AMBER = (40 / 360, 70 / 360), 32 / 360
_MOST_TYPES = 64  # values in a column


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


def behind_white(colour: Colour) -> Colour:
    """Returns the colour, darkened if white text on it would have a contrast under 4.5 to 1."""
    return colour if luminance(colour) <= _PALEST_LEGIBLE else darker(colour, _PALEST_BEHIND_WHITE)


def _warmed(colour: Colour) -> Colour:
    """Returns amber for a yellow, which would turn olive when it is darkened."""
    hue, saturation, value = colorsys.rgb_to_hsv(*colour)
    return colorsys.hsv_to_rgb(_AMBER, saturation, value) if _YELLOW_HUES[0] < hue < _YELLOW_HUES[1] else colour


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


class Palette:
    def __init__(self, theme: Theme, ink: str, tables: Iterable[object] = ()) -> None:
        self.ink, self._in_grey, self._tables = ink, ink == "grey", tables
        self._given: dict[str, Colour] = {}  # by colour_of
        self._shades: dict[tuple[str, bool], Record] = {}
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
        if (key := fold(name)) in self._colours or not key:
            return key or "accent"
        if key not in self._given:
            from .type_colours import colour_for_name, distinct_colours

            peers = self._peers_of(key)
            named = {each: colour for each in peers or [key] if (colour := self.named(peers.get(each, str(name))))}
            self._given |= distinct_colours(peers, named) if peers else {key: colour_for_name(key, named.get(key))}
        return hex_code(self._given[key])

    def named(self, name: str) -> Colour | None:
        """Returns the colour that a name is in the theme or in CSS, made dark enough for white text."""
        if colour := self._colours.get(fold(name)):
            return behind_white(colour)
        return darker(colour, _PALEST_BEHIND_WHITE) if (colour := self._parsed(name)) else None

    def _peers_of(self, key: str) -> dict[str, str]:
        """Returns the values of the columns that have this one, and of those that share a value with them in turn."""
        peers: dict[str, str] = {}
        waiting, keys = self._columns, {key}
        while len(peers) < _MOST_TYPES and (found := [each for each in waiting if not keys.isdisjoint(each)]):
            waiting = [each for each in waiting if keys.isdisjoint(each)]
            peers |= {name: cell for column in found for name, cell in column.items()}
            keys = {*peers}
        return {name: cell for column in self._columns for name, cell in column.items() if name in peers}

    @cached_property
    def _columns(self) -> list[dict[str, str]]:
        """The values of each column that has few, by their folded form. The column with the fewest is first.

        All rows count, including those that are not printed, so that a reprint matches its deck.
        """
        columns: dict[str, dict[str, str]] = {}
        for row in (row for table in self._tables if isinstance(table, Rows) for row in table):
            for column, cell in row.items() if isinstance(row, Record) else ():
                values = columns.setdefault(fold(column), {})
                if isinstance(cell, str | int) and cell != "" and len(values) <= _MOST_TYPES:
                    values.setdefault(fold(cell), str(cell))
        return sorted((each for each in columns.values() if len(each) <= _MOST_TYPES), key=len)

    def shades(self, name: object, keeps_light: bool = False) -> Record:
        """Returns the colours that the ready layouts make from one. docs/templates.md says what each is for."""
        if (key := (str(name), bool(keeps_light))) not in self._shades:
            colour = self.colour(str(name))
            own, low = hex_code(colour), self.ink == "low"
            is_light = keeps_light and not low and luminance(colour) >= _DARKEST_LIGHT
            main = hex_code(darker(_warmed(colour), _PALEST_BEHIND_WHITE) if is_light else behind_white(colour))
            deep = self.mix(main, "black", 0.38)
            # A tint of a light colour's dark shade would be greyish.
            tinted, pale, ray = (own, 0.8, 0.55) if is_light else (main, 0.84, 0.72)
            # A template's budget measures a Record once, and a dict each time that it is returned.
            self._shades[key] = Record(Place(""), {})
            self._shades[key] |= {
                "main": main,
                "deep": deep,
                "soft": self.mix(main, "white", 0.5),
                "field": "white" if low else main,
                "band": "white" if low else deep,
                "on": deep if low else "white",
                "trim": main if low else self.mix(main, "#ffe6a3", 0.8),
                "line": main if low else "none",
                "pale": "white" if low else self.mix(tinted, "white", pale),
                "ray": self.mix(tinted, "white", ray),
                "paper": "white" if low else self.mix("tint", "white", 0.45),
            }
            if is_light:
                on = self.mix(main, "black", 0.7)
                self._shades[key] |= {"field": own, "band": own, "on": on, "trim": main, "line": main}
        return self._shades[key]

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
