"""Parsers for the values of attributes. Each takes the text as it was typed, and raises InvalidValue if it is wrong."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from ..core.problems import InvalidValue, suggest
from ..core.units import POINT, length
from ..graphics.outlines import numbers
from ..graphics.palette import Palette
from ..graphics.text_effects import TextEffect

Parser = Callable[[str], Any]
SMALLEST_TEXT = 5.0  # pt
SPELLINGS = {"center": "centre", "color": "colour", "true": "yes", "false": "no", "normal": "regular"}


class Choice:
    """Parses one of some words. The studio offers them as a list."""

    def __init__(self, values: Mapping[str, Any]) -> None:
        self.values = values  # by word

    def __call__(self, text: str) -> Any:
        word = SPELLINGS.get(text.strip().lower(), text.strip().lower())
        if word not in self.values:
            raise InvalidValue("invalid-choice", f'"{text}" is not a choice here.', suggest(text, self.values), text)
        return self.values[word]


def one_of(*words: str) -> Callable[[str], str]:
    return Choice({word: word for word in words})


yes_or_no: Callable[[str], bool] = Choice({"yes": True, "no": False})


def number(low: float, high: float) -> Callable[[str], float]:
    def parse(text: str) -> float:
        try:
            (value,) = numbers(text)
            if low <= value <= high:
                return value
        except ValueError:
            pass
        raise InvalidValue(
            "invalid-value", f'"{text}" cannot be used.', f"Give a number from {low:g} to {high:g}.", text
        )

    return parse


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text := text.strip()).isdecimal() or len(text) > 9 or not low <= int(text) <= high:
            hint = f"Give a whole number from {low} to {high}."
            raise InvalidValue("invalid-value", f'"{text}" cannot be used.', hint, text)
        return int(text)

    return parse


def distance(text: str) -> float:
    """Parses a length that may not be negative."""
    if (value := length(text)) < 0:
        raise InvalidValue(
            "invalid-length", f"The length is {value:g} mm. It cannot be negative.", "Give 0 or more.", text
        )
    return value


def fade(text: str) -> tuple[str, float | None] | None:
    """Parses an edge, which a length may follow."""
    edge, _, reach = text.strip().partition(" ")
    edges = one_of("top", "bottom", "start", "end", "left", "right")
    return (edges(edge), distance(reach) if reach else None) if edge else None


def text_size(text: str) -> float:
    if (size := round(length(text, "pt") / POINT, 2)) < SMALLEST_TEXT:
        cause = f"Text of {size:g} pt cannot be read on paper."
        raise InvalidValue("text-too-small", cause, f"Use {SMALLEST_TEXT:g} pt or more.", text)
    return size


def inline_size(parent: float, text: str) -> float:
    """Parses a size inside text, which may be a percentage of the size around it."""
    if text.strip().endswith("%"):
        return max(parent * number(10, 1000)(text.strip()[:-1]) / 100, min(SMALLEST_TEXT, parent))
    return text_size(text)


def text_effect(palette: Palette, parse_length: Callable[[str], float], most: int) -> Parser:
    """Returns a parser for a colour with up to `most` lengths before or after it, such as "black 0.3"."""

    def parse(text: str) -> TextEffect | None:
        if text.strip().lower() in ("", "none", "no"):
            return None
        # Brackets are matched too, so that the numbers in rgb() are not taken for lengths.
        pattern = r"\([^()]*\)|(?<!\S)([-+]?[\d.]+(?: ?(?:mm|cm|in|pt|px))?)(?!\S)"
        lengths = tuple(map(parse_length, filter(None, re.findall(pattern, text))))
        if len(lengths) > most:
            hint = (
                f'Give a colour and {"its width" if most == 1 else "how far right and down it is"}, as in "black 0.3".'
            )
            raise InvalidValue("invalid-value", f'"{text}" has too many lengths.', hint, text)
        colour = re.sub(pattern, lambda found: "" if found[1] else found[0], text).strip()
        return TextEffect(*palette.with_opacity(colour or "black"), lengths)

    return parse


def two_lengths(text: str) -> tuple[float, float]:
    if len(words := text.split()) != 2:
        hint = 'Give one across and one down, as in "2 -0.5".'
        raise InvalidValue("invalid-length", f'"{text}" is not two lengths.', hint, text)
    return length(words[0]), length(words[1])


def padding(text: str) -> tuple[float, ...]:
    """Returns top, end, bottom and start."""
    sides = [*map(distance, text.split())]
    if not 1 <= len(sides) <= 4:
        hint = "Give one length, or two, or four: top, end, bottom, start."
        raise InvalidValue("invalid-length", f'"{text}" is not a padding.', hint, text)
    return (*sides, sides[1]) if len(sides) == 3 else tuple((sides * 4)[:4])
