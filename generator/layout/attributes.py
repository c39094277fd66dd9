"""The attributes of layout elements: which element takes which, and what their values mean."""

from collections.abc import Callable, Iterable
from dataclasses import fields, replace
from typing import Any

from ..core.languages import has_italics, reads_right_to_left
from ..core.problems import InvalidValue, Place, Problem, raise_if_any, suggest
from ..core.units import POINT, length
from ..graphics.outlines import numbers
from ..graphics.palette import Palette
from ..kit.files import Files
from ..kit.schema import Theme
from ..kit.values import fold
from ..kit.xml_file import MARK
from ..text.font_files import FONT_FILES, own_family
from ..text.fonts import DEFAULT_FONT, Family, family_named
from .specs import DIGITS, Spec, Style

SMALLEST_TEXT = 5.0
_SPELLINGS = {"center": "centre", "color": "colour", "true": "yes", "false": "no", "normal": "regular"}


def _choice(*words: str) -> Callable[[str], str]:
    def chosen(text: str) -> str:
        word = _SPELLINGS.get(text.strip().lower(), text.strip().lower())
        if word not in words:
            raise InvalidValue("invalid-choice", f'"{text}" is not a choice here.', suggest(text, words), text)
        return word

    return chosen


def _switch(text: str) -> bool:
    return _choice("yes", "no")(text) == "yes"


def _number(low: float, high: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        values = numbers(text)
        if len(values) != 1 or not low <= values[0] <= high:
            raise InvalidValue(
                "invalid-value", f'"{text}" cannot be used here.', f"Give one number from {low:g} to {high:g}.", text
            )
        return values[0]

    return number


def _extent(text: str) -> float:
    if (value := length(text)) < 0:
        raise InvalidValue("invalid-length", f'"{text}" is less than nothing.', "Give a length of 0 or more.", text)
    return value


def _points(text: str) -> float:
    if (size := round(length(text, "pt") / POINT, 2)) < SMALLEST_TEXT:
        raise InvalidValue(
            "text-too-small",
            f"Text of {size:g} pt cannot be read on paper.",
            f"Use {SMALLEST_TEXT:g} pt or more.",
            text,
        )
    return size


def _padding(text: str) -> tuple[float, ...]:
    sides = [*map(_extent, text.split())]
    if not 1 <= len(sides) <= 4:
        raise InvalidValue(
            "invalid-length",
            f'"{text}" is not a padding.',
            "Give one length, or two, or four: top, end, bottom, start.",
            text,
        )
    return (*sides, sides[1]) if len(sides) == 3 else tuple((sides * 4)[:4])


_VALIGN = {"top": 0.0, "middle": 0.5, "centre": 0.5, "bottom": 1.0}
_READERS: dict[str, Callable[[str], Any]] = {
    **dict.fromkeys(("width", "height", "gap", "stroke-width", "radius", "space-above", "space-below"), _extent),
    **dict.fromkeys(("start", "end", "left", "right", "top", "bottom"), length),
    "grow": _number(0, 1000),
    "padding": _padding,
    "valign": lambda text: _VALIGN[_choice(*_VALIGN)(text)],
    "stroke-dasharray": lambda text: tuple(filter(None, map(_extent, text.replace(",", " ").split()))),
    "sides": lambda text: tuple(map(_choice("top", "end", "bottom", "start"), text.split())),
    "rotate": lambda text: _number(-360, 360)(text) % 360,
    "opacity": _number(0, 1),
    "keep": _choice("next", "together"),
    "span": lambda text: 0 if text == "all" else int(_number(1, 100)(text)),
    "new": _choice("page", "column"),
    "bookmark": str,
    "level": lambda text: int(_number(1, 6)(text)),
    "size": _points,
    "weight": _choice("regular", "bold"),
    "italic": _switch,
    "caps": _choice("none", "upper", "small"),
    "digits": _choice(*DIGITS),
    "tracking": _number(-0.2, 2),
    "leading": _number(0.7, 5),
    "align": _choice("start", "centre", "end", "left", "right"),
    "direction": _choice("ltr", "rtl"),
    "mirror": _switch,
    "whole": _switch,
    "lang": lambda text: text.strip().replace("_", "-")[:20],
}
_TEXT_ONLY: dict[str, Callable[[str], Any]] = {"min-size": _points, "wrap": _choice("yes", "no", "balance")}
_INHERITED = {each.name for each in fields(Style)}
_INLINE = ("font", "colour", "weight", "italic", "caps", "digits", "tracking", "lang")
_OWN = {
    "icon": ("name",),
    "image": ("src", "fit"),
    "svg": ("viewBox",),
    "piece": ("part", "id", "face"),
    "table": ("columns", "head"),
    "grid": ("columns",),
    "flow": ("columns",),
}


class Attributes:
    """Reads attributes with one theme."""

    def __init__(self, theme: Theme, palette: Palette, files: Files, language: str) -> None:
        self._files = files
        self._fonts = {"body": family_named(DEFAULT_FONT)}
        self._readers = _READERS | {"font": self._font, "colour": palette.colour}
        self._readers |= {"fill": palette.paint, "stroke": palette.paint}
        self._styles = {fold(name): values for name, values in theme.styles.items()}
        self._interned: dict[Style, Style] = {}
        problems: list[Problem] = []
        for name, family in theme.fonts.items():
            try:
                self._fonts[fold(name)] = self._family(family)
            except InvalidValue as error:
                self._fonts[fold(name)] = family_named(DEFAULT_FONT)
                problems.append(error.at(theme.at("fonts", name)))
        self._fonts.setdefault("display", self._fonts["body"])
        direction = "rtl" if reads_right_to_left(language) else "ltr"
        self.base = Style(self._fonts["body"], palette.colour("ink"), language, direction)
        for name, values in theme.styles.items():
            for attribute, value in values.items():
                try:
                    self.read("text", [(attribute, value)], self.base, theme.at())
                except InvalidValue as error:
                    problems.append(error.at(theme.at("styles", name, attribute)))
        raise_if_any(problems)

    def _family(self, name: str) -> Family:
        return own_family(name, self._files) if name.lower().endswith(FONT_FILES) else family_named(name)

    def _font(self, name: str) -> Family:
        try:
            return self._fonts.get(fold(name)) or self._family(name)
        except InvalidValue as error:
            raise InvalidValue(
                error.code, error.cause, f"{error.hint} The theme names {', '.join(self._fonts)}."
            ) from None

    def read(self, tag: str, items: Iterable[tuple[str, str]], around: Style, place: Place) -> Spec:
        own = {_SPELLINGS.get(name, name): value for name, value in items if name != MARK}
        readers = self._readers | _TEXT_ONLY if tag == "text" else self._readers
        if tag in ("span", "b", "i"):
            readers = {name: readers[name] for name in _INLINE}
        styled: dict[str, str] = {}
        for name in own.pop("style", "").split():
            if fold(name) not in self._styles:
                raise InvalidValue(
                    "unknown-style", f'The theme has no style "{name}".', suggest(name, self._styles), name
                )
            styled |= {_SPELLINGS.get(key, key): value for key, value in self._styles[fold(name)].items()}
        words = {name: own.pop(name) for name in _OWN.get(tag, ()) if name in own}
        values: dict[str, Any] = {}
        for name, text in ({key: value for key, value in styled.items() if key in readers} | own).items():
            if name not in readers:
                known = [*_OWN.get(tag, ()), *readers, "style"]
                raise InvalidValue(
                    "unknown-attribute", f'<{tag}> has no attribute "{name}".', suggest(name, known), name
                )
            try:
                values[name.replace("-", "_")] = readers[name](text)
            except InvalidValue as error:
                raise InvalidValue(error.code, f"{error.cause[:-1]} ({name}).", error.hint) from None
        if tag in ("b", "i"):
            values |= (
                {"weight": "bold"} if tag == "b" or not has_italics(around.lang) else {"italic": not around.italic}
            )
        style = replace(around, **{name: values.pop(name) for name in _INHERITED & values.keys()})
        for side, name in zip(
            ("left", "right"), ("start", "end")[:: -1 if around.direction == "rtl" else 1], strict=True
        ):
            if side in values:
                values[name] = values.pop(side)
        return Spec(tag, place, self._interned.setdefault(style, style), **values, words=words)
