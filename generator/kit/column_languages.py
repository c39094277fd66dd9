"""Reads the language in a column's name, such as Text (de) or German text."""

import re
from collections.abc import Iterable
from contextlib import suppress

from ..core.languages import standard_code
from ..core.problems import InvalidValue
from .values import fold, unaccented

# Each language's code, then its other spellings. A code that is also a usual word of a header needs brackets.
_LANGUAGES = """
    en eng english englisch anglais ingles, de ger deu german deutsch allemand aleman, fr fre fra french francais,
    es spa esp spanish espanol, it ita italian italiano, pt por portuguese portugues, nl dutch nederlands,
    pl polish polski, ru rus russian, uk ua ukrainian, cs cz czech, sv swedish svenska, da danish dansk, fi finnish,
    no nb norwegian norsk, hu hungarian magyar, ro romanian, el greek, tr turkish, ar arabic, he hebrew, hi hindi,
    ja jp jpn japanese, zh cn chinese, ko kr korean, th thai, vi vietnamese, id indonesian, ca catalan
"""
_CODES = {word: line.split()[0] for line in _LANGUAGES.split(",") for word in line.split()}
_NEEDS_BRACKETS = ("id", "no", "hi", "vi", "nb", "polish")
_IN_BRACKETS = re.compile(r"(?P<base>.+?) ?[(\[（](?P<tag>\w+)(?P<region>[-_]\w{2,4})?[)\]）]")
_AFTER = re.compile(r"(?P<base>.+?)[ _.:/@-]+(?P<tag>[^\W_]+)(?P<region>[-_][A-Z]{2})?")
_BEFORE = re.compile(r"(?P<tag>[^\W_]+)[ _.:/-]+(?P<base>.+)")


def names_a_language(name: str) -> bool:
    """Returns whether a column's whole name is that of a language, such as French. A code is too short to tell."""
    return len(word := unaccented(name)) > 3 and word in _CODES


def without_translations(names: Iterable[str], column: str) -> list[str]:
    """Leaves out the names that translate a column, which are no suggestion for it if it is missing."""
    return [name for name in names if name == (base := split_language(name)[0]) or fold(base) != fold(column)]


def split_language(name: str) -> tuple[str, str]:
    """Returns the name without its language, and that language's code or an empty string."""
    for pattern in (_IN_BRACKETS, _AFTER, _BEFORE):
        tag = unaccented(match["tag"]) if (match := pattern.fullmatch(name)) else ""
        if match and tag in _CODES and (pattern is _IN_BRACKETS or tag not in _NEEDS_BRACKETS):
            with suppress(InvalidValue):
                return match["base"], standard_code(_CODES[tag] + (match.groupdict().get("region") or ""))
    return name, ""
