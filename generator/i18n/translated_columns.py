"""Finds the columns that hold the same text in several languages, such as Text and Text (de)."""

import re
from collections.abc import Mapping, Sequence

from ..kit.values import fold, unaccented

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
_IN_BRACKETS = re.compile(r"(?P<base>.+?) ?[(\[（](?P<tag>\w+)(?:[-_]\w{2,4})?[)\]）]")
_AFTER = re.compile(r"(?P<base>.+?)[ _.:/@-]+(?P<tag>[^\W_]+)(?:[-_][A-Z]{2})?")
_BEFORE = re.compile(r"(?P<tag>[^\W_]+)[ _.:/-]+(?P<base>.+)")


def translated_columns(columns: Mapping[str, Sequence[str]], language: str) -> tuple[dict[str, str], dict[str, str]]:
    """Returns the columns in other languages with their codes, and the printed ones' names without a language."""
    groups: dict[str, dict[str, str]] = {}
    bases = {}
    for name, cells in columns.items():
        has_words = any(any(map(str.isalpha, cell)) for cell in cells) or not any(cells)
        base, code = _split(name) if has_words else (name, "")
        bases[name] = base
        groups.setdefault(fold(base), {})[name] = code
    own, others, printed = language.split("-")[0], dict[str, str](), dict[str, str]()
    for codes in groups.values():
        if len(codes) > 1:
            chosen = min(codes, key=lambda name: (not any(columns[name]), codes[name] != own, codes[name] != ""))
            printed[chosen] = bases[chosen]
            others |= {name: code for name, code in codes.items() if name != chosen}
    return others, printed


def _split(name: str) -> tuple[str, str]:
    for pattern in (_IN_BRACKETS, _AFTER, _BEFORE):
        tag = unaccented(match["tag"]) if (match := pattern.fullmatch(name)) else ""
        if match and tag in _CODES and (pattern is _IN_BRACKETS or tag not in _NEEDS_BRACKETS):
            return match["base"], _CODES[tag]
    return name, ""
