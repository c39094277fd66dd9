"""Finds the emoji that screens show in colour. The fonts would print them in one colour, which can change a rule."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

import icu

AS_TEXT, AS_EMOJI = "\ufe0e", "\ufe0f"  # the variation selectors
_BLACK_ANYWAY = "♠♣✔✖➕➖➗©®™▪◾◼⬛⚫♟〰"
_COLOURS = {
    "RED": "#dd2e2e",
    "ORANGE": "#f4900c",
    "YELLOW": "#f5c211",
    "GREEN": "#3fa535",
    "BLUE": "#2477d4",
    "PURPLE": "#9049c4",
    "BROWN": "#8b5a3c",
    "PINK": "#f272a6",
    "GREY": "#8a8f96",
    "BLACK": "#000000",
    "WHITE": "#ffffff",
}
_SHAPE_NAME = re.compile(rf"(?:LARGE |MEDIUM )?({'|'.join(_COLOURS)}) (?:LARGE |MEDIUM )?(SQUARE|CIRCLE|HEART|DIAMOND)")
# Unicode named these before they had colours.
_OLDER_SHAPES = {"❤": ("RED", "HEART"), "♥": ("RED", "HEART"), "♦": ("RED", "DIAMOND"), "⭐": ("YELLOW", "STAR")}


class PlainShape(NamedTuple):
    icon: str  # in Font Awesome
    colour: str


@cache
def _characters() -> Any:
    return icu.BreakIterator.createCharacterInstance(icu.Locale.getRoot())


@lru_cache(maxsize=65536)
def _starts_emoji(character: str) -> bool:
    return character == AS_EMOJI or bool(icu.Char.hasBinaryProperty(ord(character), icu.UProperty.EMOJI_PRESENTATION))


def has_emoji(text: str) -> bool:
    return not text.isascii() and any(map(_starts_emoji, text))


def split_at_emoji(text: str) -> Iterator[tuple[str, bool]]:
    """Yields the text in parts, each with whether it is one coloured emoji."""
    units, start, plain = icu.UnicodeString(text), 0, ""
    _characters().setText(units)
    for end in [*_characters()]:
        cluster, start = str(units[start:end]), end
        if has_emoji(cluster) and AS_TEXT not in cluster and cluster.rstrip(AS_EMOJI) not in _BLACK_ANYWAY:
            yield from ((plain, False), (cluster, True))
            plain = ""
        else:
            plain += cluster
    yield plain, False


def plain_shape(emoji: str) -> PlainShape | None:
    """Returns the shape and colour of an emoji that is no more than that, such as a red square."""
    if len(character := emoji.rstrip(AS_EMOJI)) > 1:
        return None
    named = _SHAPE_NAME.fullmatch(unicodedata.name(character, ""))
    found = _OLDER_SHAPES.get(character) or (named and named.groups())
    return PlainShape(found[1].lower(), _COLOURS[found[0]]) if found else None


def file_stem(emoji: str) -> str:
    """Returns the name that sets of emoji pictures give its file, such as 1f525."""
    return "-".join(f"{ord(character):x}" for character in emoji if character != AS_EMOJI)
