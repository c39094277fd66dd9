"""Finds the columns that hold the same text in several languages, such as Text and Text (de)."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import permutations
from typing import NamedTuple

from ..core.languages import serves, standard_code
from ..core.problems import InvalidValue
from ..kit.load import Kit
from ..kit.values import Record, Rows, fold, unaccented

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


class ColumnPair(NamedTuple):
    """A column in the kit's language, and the column of the same table that translates it into `language`."""

    table: str
    rows: Rows
    source: str
    translation: str
    language: str


def column_pairs(kit: Kit) -> Iterator[ColumnPair]:
    """Yields the pairs in every table of the kit's data."""
    for table, rows in kit.data.items():
        if not isinstance(rows, Rows) or not all(isinstance(row, Record) for row in rows):
            continue
        names = {fold(name): name for row in rows for name in row}.values()
        if not any(_split(name)[1] for name in names):
            continue
        for codes in _groups({name: [str(row.find(name, "")) for row in rows] for name in names}):
            for source, translation in permutations(codes, 2):
                if _translates(codes[source], codes[translation], kit.spec.language):
                    yield ColumnPair(table, rows, source, translation, codes[translation])


def translated_columns(columns: Mapping[str, Sequence[str]], language: str) -> tuple[dict[str, str], dict[str, str]]:
    """Returns the columns in other languages, and the printed ones' names without a language.

    Each of the former has the code that prints it with --lang, or "" if it translates no printed column.
    """
    own, others, printed = _without_region(language), dict[str, str](), dict[str, str]()
    for codes in _groups(columns):
        ranks = {
            name: (not any(columns[name]), _without_region(code) != own, code != "", not serves(code or own, language))
            for name, code in codes.items()
        }
        chosen = min(ranks, key=ranks.__getitem__)
        printed[chosen] = _split(chosen)[0] if codes[chosen] else chosen
        others |= {
            name: code if _translates(codes[chosen], code, language) else ""
            for name, code in codes.items()
            if name != chosen
        }
    return others, printed


def names_a_language(name: str) -> bool:
    """Returns whether a column's whole name is that of a language, such as French. A code is too short to tell."""
    return len(word := unaccented(name)) > 3 and word in _CODES


def _groups(columns: Mapping[str, Sequence[str]]) -> list[dict[str, str]]:
    """Returns each group of columns whose names differ only in a language, with that language's code or ""."""
    groups: dict[str, dict[str, str]] = {}
    for name, cells in columns.items():
        has_words = any(any(map(str.isalpha, cell)) for cell in cells) or not any(cells)
        base, code = _split(name) if has_words else (name, "")
        groups.setdefault(fold(base), {})[name] = code
    return [codes for codes in groups.values() if len(codes) > 1]


def _translates(source: str, code: str, own: str) -> bool:
    """Returns whether a column with this code translates one with the code `source`, in a kit written in `own`."""
    return _without_region(source) in ("", _without_region(own)) and bool(code) and not serves(code, own)


def _without_region(code: str) -> str:
    return code.split("-")[0]


def _split(name: str) -> tuple[str, str]:
    for pattern in (_IN_BRACKETS, _AFTER, _BEFORE):
        tag = unaccented(match["tag"]) if (match := pattern.fullmatch(name)) else ""
        if match and tag in _CODES and (pattern is _IN_BRACKETS or tag not in _NEEDS_BRACKETS):
            with suppress(InvalidValue):
                return match["base"], standard_code(_CODES[tag] + (match.groupdict().get("region") or ""))
    return name, ""
