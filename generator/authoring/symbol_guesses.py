"""Finds symbols such as {T} in a spreadsheet's cells, and gives each a first definition for kit.yaml."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from ..core.problems import listed, shortened
from .card_table import is_icon, quoted

_IN_BRACES = re.compile(r"(?<!\\)\{([^{}\n]{1,40})\}")
_IN_BRACKETS = re.compile(r"(?<![\\\[])\[([a-z][a-z-]{0,19})\](?![\](])")
_NUMBER = r"[-+−]?\d{1,9}|[XYZ?*½∞]"
_SYMBOL = re.compile(rf"(?:\d+ ?[ :])?(?P<name>[^\W_][\w/+-]{{0,15}}?)(?:[ :] ?(?:{_NUMBER}))?")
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
    "vp": "star",
    "wood": "tree",
    "stone": "mountain",
    "food": "wheat-awn",
}


class SymbolGuesses(NamedTuple):
    definitions: dict[str, str]  # as YAML, by each symbol's quoted name
    notes: list[str]  # sentences for the author


def guess_symbols(cells: Sequence[str], are_defined: bool) -> SymbolGuesses:
    """`are_defined` says that the workbook has a worksheet of symbols."""
    if are_defined:
        return SymbolGuesses({}, [])
    codes = [*dict.fromkeys(code for cell in cells if "{" in cell for code in _IN_BRACES.findall(cell))]
    names = {
        code: "number" if re.fullmatch(_NUMBER, code) else (m := _SYMBOL.fullmatch(code)) and m["name"]
        for code in codes
    }
    notes = _note_on_brackets(cells)
    if not any(names.values()):
        return SymbolGuesses({}, notes)
    # Once a kit has symbols, all braces are read as one, so a single other use keeps them all as text.
    if (other := next((code for code, name in names.items() if not name), "")) or len(names) > _MOST_SYMBOLS:
        reason = f"{{{shortened(other)}}} does not look like a symbol" if other else "there are so many different ones"
        hint = "To print icons in their place, define them under symbols in kit.yaml."
        return SymbolGuesses({}, [f"Words in braces are printed as they are typed, because {reason}. {hint}", *notes])
    fills = cycle(_FILLS)
    definitions = {
        quoted(name): _KNOWN.get(name.lower()) or (name.lower() if is_icon(name) else f'{{fill: "{next(fills)}"}}')
        for name in dict.fromkeys(filter(None, names.values()))
    }
    shown = listed([f"{{{code}}}" for code in codes], most=12)
    return SymbolGuesses(
        definitions, [f"Symbols are printed for {shown}. Choose their icons under symbols in kit.yaml.", *notes]
    )


def _note_on_brackets(cells: Sequence[str]) -> list[str]:
    """A word in square brackets is as often meant to be printed, so it is only pointed out."""
    words = Counter(word for cell in cells if "[" in cell and "[/" not in cell for word in _IN_BRACKETS.findall(cell))
    if not (repeated := [f"[{word}]" for word, count in words.most_common() if count > 2]):
        return []
    example = f'symbols: {{"{repeated[0]}": star}}'
    return [
        f"The cards print {listed(repeated, most=6)} as typed. For an icon, add a line such as {example} to kit.yaml."
    ]
