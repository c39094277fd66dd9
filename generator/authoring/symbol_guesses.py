"""Finds symbols such as {T} in a spreadsheet's cells, and gives each a first definition for kit.yaml."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import NamedTuple

from ..core.problems import Place, listed, shortened
from ..kit.glossary import symbol_code
from ..kit.values import Record, slug
from .card_table import is_icon, quoted

_IN_BRACES = re.compile(r"(?<!\\)\{([^{}\n]{1,40})\}")
_IN_BRACKETS = re.compile(r"(?<![\\\[])\[([a-z][a-z-]{0,19})\](?![\](])")
_NUMBER = r"[-+−]?\d{1,9}|[XYZ?*½∞]"
_AMOUNT = rf"{_NUMBER}|[-+−]?\d?[NnXxY](?:[-+−]\d)?"  # N stands for a keyword's number
_SYMBOL = re.compile(rf"(?P<name>[^\W_][\w/+-]{{0,15}}?)(?:[ :] ?(?:{_AMOUNT}))?")
_AMOUNT_FIRST = re.compile(rf"(?:{_AMOUNT}) ?[ :](?P<name>[^\W\d_][\w/+-]{{0,15}})")
_MOST_SYMBOLS = 100
_FILLS = ("#f6d98a", "#a9d3f2", "#f3b0a0", "#b5dcb0", "#d5bdec", "#d5d2cf")
# The letters are those that most designers borrow from Magic.
_KNOWN = {
    "number": '{fill: "#d5d2cf"}',
    "t": '{icon: rotate-right, fill: "#d5d2cf"}',
    "w": '{icon: sun, fill: "#fbf3c8"}',
    "u": '{icon: droplet, fill: "#a9dcf5"}',
    "b": '{icon: skull, fill: "#bfb8b4"}',
    "r": '{icon: fire, fill: "#f6ad93"}',
    "g": '{icon: tree, fill: "#a3d3a6"}',
    "tap": "rotate-right",
    **dict.fromkeys(("coin", "gold", "money"), "coin"),
    **dict.fromkeys(("hp", "life", "health"), "heart"),
    **dict.fromkeys(("attack", "atk", "damage", "dmg"), "burst"),
    **dict.fromkeys(("def", "defence", "defense", "armour", "armor"), "shield"),
    "energy": "bolt",
    "mana": "droplet",
    **dict.fromkeys(("vp", "victory"), "star"),
    "light": "sun",
    "wood": "tree",
    "stone": "mountain",
    "food": "wheat-awn",
}


class SymbolGuesses(NamedTuple):
    definitions: dict[str, str]  # as YAML, by each symbol's quoted name
    notes: list[str]  # sentences for the author


def guess_symbols(cells: Sequence[tuple[str, Place]], rows: Sequence[Record]) -> SymbolGuesses:
    """`rows` are those of a worksheet that lists symbols, and names no icons for them."""
    uses = [(code, place) for cell, place in cells if "{" in cell for code in _IN_BRACES.findall(cell)]
    own = {symbol_code(row["name"]).strip("{}"): row for row in rows}
    names = {code: code if code in own else _name_in(code) for code, _ in uses}
    notes = [] if any(name[0] == "[" for name in own) else _note_on_brackets([cell for cell, _ in cells])
    if not (symbols := dict.fromkeys(filter(None, [*own, *names.values()]))):
        return SymbolGuesses({}, notes)
    others = [f"{{{shortened(code)}}} at {place}" for code, place in uses if not names[code]]
    # Once a kit has symbols, all braces are read as one. So they stay text if most of them are something else.
    if not own and (2 * len(others) >= len(uses) or len(symbols) > _MOST_SYMBOLS):
        reason = f"{others[0]} does not look like a symbol" if others else "there are so many different ones"
        hint = "To print icons in their place, define them under symbols in kit.yaml."
        return SymbolGuesses({}, [f"Words in braces are printed as they are typed, because {reason}. {hint}", *notes])
    if others:
        hint = "To print braces, put a backslash before the first."
        notes.insert(0, f"No symbol is defined for {listed(others, most=3)}. {hint}")
    fills = cycle(_FILLS)
    definitions = {quoted(name): _definition(name, own.get(name), fills) for name in symbols}
    shown = listed(dict.fromkeys([*map(symbol_code, own), *(f"{{{code}}}" for code in names if names[code])]), most=12)
    return SymbolGuesses(
        definitions, [f"Symbols are printed for {shown}. Choose their icons under symbols in kit.yaml.", *notes]
    )


def _name_in(code: str) -> str:
    """Returns the name of the symbol that is typed so, or an empty string if this does not look like one."""
    if re.fullmatch(_NUMBER, code):
        return "number"
    return match["name"] if (match := _SYMBOL.fullmatch(code) or _AMOUNT_FIRST.fullmatch(code)) else ""


def _definition(name: str, row: Record | None, fills: Iterator[str]) -> str:
    """What a worksheet says that a symbol means is a better guide than its letter: {W} may be wood."""
    meaning = slug(row["meaning"]) if row else ""
    words = [meaning, *meaning.split("-")[:2]] if meaning else [name.lower()]
    look = next((_KNOWN.get(word, word) for word in words if word in _KNOWN or is_icon(word)), "")
    look = look or f'{{fill: "{next(fills)}"}}'
    if not (texts := [f"{key}: {quoted(str(row[key]))}" for key in row or () if row and _is_kept(key, row[key])]):
        return look
    return f"{{{', '.join([look[1:-1] if look[0] == '{' else f'icon: {look}', *texts])}}}"


def _is_kept(key: str, cell: object) -> bool:
    return cell != "" and key.partition(" (")[0] in ("text", "reminder", "meaning")


def _note_on_brackets(cells: Sequence[str]) -> list[str]:
    """A word in square brackets is as often meant to be printed, so it is only pointed out."""
    words = Counter(word for cell in cells if "[" in cell and "[/" not in cell for word in _IN_BRACKETS.findall(cell))
    if not (repeated := [f"[{word}]" for word, count in words.most_common() if count > 2]):
        return []
    example = f'symbols: {{"{repeated[0]}": star}}'
    return [
        f"The cards print {listed(repeated, most=6)} as typed. For an icon, add a line such as {example} to kit.yaml."
    ]
