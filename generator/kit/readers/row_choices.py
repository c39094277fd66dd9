"""A kit's choices of which rows count as data, and the record of what is left out."""

import json
from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

from ..values import fold

# What `keep` and `skip` may name, besides a row.
RowKind = Literal[
    "blank-rows",
    "filtered-rows",
    "heading-rows",
    "hidden-rows",
    "note-rows",
    "repeated-headers",
    "struck-out-rows",
    "totals-rows",
    "unit-rows",
]
CellKind = Literal["error-text", "formatting", "similar-keys", "struck-out-text"]
KINDS: tuple[str, ...] = (*get_args(RowKind), *get_args(CellKind))
Reason = RowKind | Literal["struck-out-text", "title-rows", "skip", "where", "no-copies", "worksheet"]


class LeftOutRow(NamedTuple):
    reason: Reason
    line: int | None
    label: str  # the row's name, or else its first text


class RowChoices(NamedTuple):
    """One entry of `data` in kit.yaml. `keep` and `skip` hold kinds and the labels of rows."""

    name: str = ""
    file: str = ""
    sheet: str = ""
    keep: tuple[str, ...] = ()
    skip: tuple[str, ...] = ()
    header: int | None = None
    makes_pieces: bool = True  # If not, a template may print the table whole, with its headings and units.

    def keeps(self, kind: RowKind | CellKind) -> bool:
        return fold(kind) in map(fold, self.keep)

    def skips(self, kind: RowKind | CellKind) -> bool:
        return fold(kind) in map(fold, self.skip)

    def entry(self, *, keep: str = "", skip: str = "", header: int | None = None) -> str:
        """Returns the line of kit.yaml with one more choice, for people to copy."""
        lists = {"keep": (*self.keep, keep), "skip": (*self.skip, skip)}
        keys = {
            "file": _quoted([self.file]),
            "sheet": _quoted([self.sheet]),
            "header": header or self.header,
            **{key: f"[{_quoted(names)}]" for key, names in lists.items() if any(names)},
        }
        return f"{self.name}: {{{', '.join(f'{key}: {value}' for key, value in keys.items() if value)}}}"


def _quoted(texts: Iterable[str]) -> str:
    return ", ".join(text if text in KINDS else json.dumps(text, ensure_ascii=False) for text in texts if text)
