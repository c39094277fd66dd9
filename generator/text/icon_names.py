"""The names of the bundled icons, and the ones that a wrong name or an emoji probably means."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

from ..kit.values import slug
from .fonts import icon_font

FIND_ICONS = "`kitpress icons` lists the icons, and `kitpress icons WORD` searches them."
_LEAST_LIKENESS = 0.82  # as difflib measures it. Stone and store have 0.8.


@cache
def bundled_icons() -> dict[str, str]:
    """Returns the name of each icon of Font Awesome, in alphabetical order, with its character."""
    font = icon_font()
    glyphs = {font.shaper.get_nominal_glyph(code): chr(code) for code in sorted(font.face.unicodes) if code < 0x10000}
    return dict(sorted((font.shaper.get_glyph_name(glyph), character) for glyph, character in glyphs.items()))


def icon_names(word: str = "") -> list[str]:
    """Returns the names of the bundled icons that contain a word."""
    wanted = slug(word)
    return [name for name in bundled_icons() if wanted in name]


def nearest_icon(name: str, names: Iterable[str]) -> str | None:
    """Returns an icon of which a name is a word or a misspelling. Among so many, a looser match is unrelated."""
    from difflib import get_close_matches

    wanted, known = slug(name)[:100], {slug(each): each for each in names}
    alike = [each for each in known if each[:1] == wanted[:1]]
    found = [
        *(each for each in alike if sorted(each) == sorted(wanted)),
        *sorted(
            (each for each in known if f"-{wanted}-" in f"-{each}-"), key=lambda each: (each not in alike, len(each))
        ),
        *get_close_matches(wanted, alike, 1, _LEAST_LIKENESS),
    ]
    return known[found[0]] if found else None


def icon_for_emoji(emoji: str) -> str | None:
    """Returns the icon that has the emoji's character, or its Unicode name, or the main noun of that name."""
    font = icon_font().shaper
    if emoji[0] > "~" and (glyph := font.get_nominal_glyph(ord(emoji[0]))):
        return str(font.get_glyph_name(glyph))
    name = unicodedata.name(emoji[0], "").lower()
    words = re.sub(r" (?:with|and|in|of|on|for) .*| (?:face|sign|symbol)\b", "", name).split()
    return next((each for each in ("-".join(words), *words[-1:]) if len(each) > 1 and each in bundled_icons()), None)
