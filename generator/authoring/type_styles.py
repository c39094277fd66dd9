"""Chooses a colour and an icon for each type of card: one that its name suggests, or else the next unused one."""

from collections.abc import Iterable, Mapping
from itertools import cycle
from pathlib import Path

from ..graphics.palette import AUTOMATIC_COLOURS, Palette
from ..kit.readers.yaml_file import read_yaml
from ..kit.schema import Theme
from ..kit.values import Record, fold, unaccented
from .card_table import is_icon

_SPARE_ICONS = ("star", "gem", "crown", "feather", "key", "moon", "sun", "anchor", "bell", "compass")

Suggestions = Mapping[str, Record | None]  # for each type, the row of types.yaml that has a word of its name


def suggestions_for(types: Iterable[str], table: Path) -> Suggestions:
    known = {word: row for row in read_yaml(table) for word in row["words"].split()}
    distinct = {fold(name): name for name in types}.values()
    return {
        name: next((known[word] for word in unaccented(name).split("_") if word in known), None) for name in distinct
    }


def colours_for(suggestions: Suggestions) -> dict[str, str]:
    colours: dict[str, str] = {}
    plain = Palette(Theme(), "colour")
    for name in sorted(suggestions, key=lambda name: suggestions[name] is None):
        if plain.colour_of(name) in AUTOMATIC_COLOURS:  # Otherwise the type's name is itself a colour.
            preferred = [AUTOMATIC_COLOURS[suggestion["colour"]]] if (suggestion := suggestions[name]) else []
            free = (colour for colour in (*preferred, *AUTOMATIC_COLOURS) if colour not in colours.values())
            colours[name] = next(free, plain.colour_of(name))
    return colours


def icons_for(suggestions: Suggestions) -> dict[str, str]:
    icons, spare = {}, cycle(_SPARE_ICONS)
    for name, suggestion in suggestions.items():
        if suggestion:
            icons[name] = suggestion["icon"]
        else:
            icons[name] = name.lower() if is_icon(name) else next(spare)
    return icons
