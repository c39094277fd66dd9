"""Makes file names that sort in the kit's order and are safe on any disk, in a URL and in an upload form."""

import re
from functools import cache
from typing import Any

_LONGEST = 40


@cache
def _to_latin() -> Any:
    from icu import Transliterator

    return Transliterator.createInstance("Any-Latin; Latin-ASCII")


def ascii_slug(words: str) -> str:
    """Returns the words as lower-case ASCII letters, digits and hyphens. Other scripts are transliterated."""
    words = words if words.isascii() else str(_to_latin().transliterate(words))
    return re.sub(r"[^a-z0-9]+", "-", words.lower())[:_LONGEST].strip("-")


def numbered(number: int, total: int, words: str = "") -> str:
    """Returns a name such as 07-fireball. The number keeps it unique, even if no letter of the words is left."""
    words = "" if words == str(number) else ascii_slug(words)
    return f"{number:0{max(len(str(total)), 2)}}-{words}".rstrip("-")
