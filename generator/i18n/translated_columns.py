"""Finds the columns that hold the same text in several languages, such as Text and Text (de)."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, permutations
from typing import Any, NamedTuple

from ..core.languages import serves
from ..core.problems import Problem
from ..kit.column_languages import split_language
from ..kit.load import Kit
from ..kit.values import Record, Rows, fold


class ColumnPair(NamedTuple):
    """A column in the kit's language, and the column of the same table that translates it into `language`."""

    table: str
    rows: Rows
    source: str
    translation: str
    language: str

    @property
    def context(self) -> str:
        """The context of the source column's messages."""
        return f"{self.table}.{fold(self.source)}"

    def cells(self) -> Iterator[tuple[Record, Any, Any]]:
        """Yields each source text and its translation, after their row."""
        for row in self.rows:
            for source, translation in _paired(row.find(self.source, ""), row.find(self.translation, "")):
                yield row, source, translation


def column_pairs(kit: Kit) -> Iterator[ColumnPair]:
    """Yields the pairs in every table of the kit's data."""
    for table, rows in kit.data.items():
        if not isinstance(rows, Rows) or not all(isinstance(row, Record) for row in rows):
            continue
        names = {fold(name): name for name in dict.fromkeys(chain.from_iterable(rows))}.values()
        if not any(split_language(name)[1] for name in names):
            continue
        for codes in _groups({name: [str(row.find(name, "")) for row in rows] for name in names}):
            for source, translation in permutations(codes, 2):
                if _translates(codes[source], codes[translation], kit.spec.language):
                    yield ColumnPair(table, rows, source, translation, codes[translation])


def columns_without_source(kit: Kit, table: str, language: str) -> Iterator[Problem]:
    """Yields a problem for each column in a language that translates no other, as when its source was renamed."""
    if not isinstance(rows := kit.data.get(table), Rows):
        return
    names = {name: split_language(name) for name in {name for row in rows if isinstance(row, Record) for name in row}}
    bases = Counter(fold(base) for base, _ in names.values())
    for name, (base, code) in sorted(names.items()):
        if code and serves(code, language) and bases[fold(base)] == 1:
            cause = f'"{name}" translates nothing, because there is no column "{base}".'
            yield rows.at().problem("unknown-column", cause, f'If "{base}" was renamed, rename this column too.', base)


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
        printed[chosen] = split_language(chosen)[0] if codes[chosen] else chosen
        others |= {
            name: code if _translates(codes[chosen], code, language) else ""
            for name, code in codes.items()
            if name != chosen
        }
    return others, printed


def _groups(columns: Mapping[str, Sequence[str]]) -> list[dict[str, str]]:
    """Returns each group of columns whose names differ only in a language, with that language's code or ""."""
    groups: dict[str, dict[str, str]] = {}
    for name, cells in columns.items():
        has_words = any(any(map(str.isalpha, cell)) for cell in cells) or not any(cells)
        base, code = split_language(name) if has_words else (name, "")
        groups.setdefault(fold(base), {})[name] = code
    return [codes for codes in groups.values() if len(codes) > 1]


def _translates(source: str, code: str, own: str) -> bool:
    """Returns whether a column with this code translates one with the code `source`, in a kit written in `own`."""
    return _without_region(source) in ("", _without_region(own)) and bool(code) and not serves(code, own)


def _without_region(code: str) -> str:
    return code.split("-")[0]


def _paired(source: Any, translation: Any) -> list[tuple[Any, Any]]:
    """Pairs the items of two lists in order. Lists of different lengths cannot be paired, so nothing is translated."""
    sources, texts = (each if isinstance(each, Rows) else [each] for each in (source, translation))
    pairs = zip(sources, texts if len(texts) == len(sources) else [""] * len(sources), strict=True)
    return [pair for pair in pairs if not any(isinstance(each, dict | list) for each in pair)]
