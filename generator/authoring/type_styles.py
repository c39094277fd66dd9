"""Chooses a colour and an icon for each type of card: one that its name suggests, or else the next unused one."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from ..graphics.palette import Palette, hex_code
from ..graphics.type_colours import distinct_colours
from ..kit.readers.yaml_file import read_yaml
from ..kit.schema import Theme
from ..kit.values import Record, distinct_names, unaccented
from .card_table import is_icon

_EMBLEMS = (
    "star gem crown feather key moon sun anchor bell compass chess-knight hat-wizard scroll ring eye hammer spider crow"
    " fish seedling meteor tornado dice-d20 mask horse dove frog"
)
# On a quiz card a picture of a thing would be taken for its topic.
_SHAPES = "star diamond circle square certificate clover splotch burst bookmark puzzle-piece fan spa shapes hurricane"

Suggestions = Mapping[str, Record | None]  # for each type, the row of types.yaml that has a word of its name


def suggestions_for(types: Iterable[str], table: Path) -> Suggestions:
    known = {word: row for row in read_yaml(table) for word in row["words"].split()}
    known = {f"{word}s": row for word, row in known.items()} | known
    # The last word tells "Action - Attack" from "Action".
    words = {name: reversed(unaccented(name).split("_")) for name in distinct_names(types)}
    return {name: next((known[word] for word in own if word in known), None) for name, own in words.items()}


def colours_for(suggestions: Suggestions) -> dict[str, str]:
    """Returns a colour for each type whose name is not itself a colour."""
    plain = Palette(Theme(), "colour")
    named = {name: colour for name in suggestions if (colour := plain.named(name))}
    hues = {name: row["colour"] for name, row in suggestions.items() if row}
    colours = distinct_colours(suggestions, named, hues)
    return {name: hex_code(colours[name]) for name in suggestions if colours[name] != named.get(name)}


def icons_for(suggestions: Suggestions, prefers_shapes: bool) -> dict[str, str]:
    """Returns an icon for each type. No two types share one while spare icons last."""
    icons: dict[str, str] = {}
    spare = (f"{_SHAPES} {_EMBLEMS}" if prefers_shapes else f"{_EMBLEMS} {_SHAPES}").split()
    # "Action" has the first claim to its icon, before "Reaction - Action".
    for name in sorted(suggestions, key=lambda name: (not suggestions[name], len(name.split()))):
        row = suggestions[name]
        own = [*(row["icon"].split() if row else ()), *([name.lower()] if is_icon(name) else ())]
        free = (icon for icon in (*own, *spare) if icon not in icons.values())
        icons[name] = next(free, spare[len(icons) % len(spare)])
    return {name: icons[name] for name in suggestions}
