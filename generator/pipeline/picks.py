"""Finds the pieces that --pick names. docs/printing.md describes the forms of a pick."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePath
from typing import NamedTuple

from ..core.problems import PieceRef, UsageError, listed, suggest
from ..kit.values import Record, fold, slug
from ..layout.piece_rows import PieceRow

_KINDS = ("id", "row", "position")
_KIND_PREFIX = re.compile(rf"\s*({'|'.join(_KINDS)})\s*:(.*)", re.IGNORECASE | re.DOTALL)
_RANGE = re.compile(r"(\d{1,9})(?:\s*[-–]\s*(\d{1,9}))?")
_MOST_NAMED = 4


class _Pick(NamedTuple):
    text: str
    kind: str = ""  # one of _KINDS, "column", or empty if the user did not say

    def __str__(self) -> str:
        return f"{self.kind}:{self.text}" if self.kind in _KINDS else self.text


def picked_pieces(rows: Mapping[str, Sequence[PieceRow]], texts: Sequence[str]) -> list[PieceRef]:
    """Returns the picked pieces in the kit's order. `rows` has the rows of each part that may be picked from.

    Raises UsageError if a pick finds no piece, or could mean different pieces.
    """
    ids = {row.id for own in rows.values() for row in own}
    picked: set[tuple[str, str]] = set()
    for pick in (pick for text in texts for pick in _parsed(text, ids)):
        if not (found := {(name, row.id) for name, own in rows.items() for row in _rows_picked(own, pick)}):
            raise UsageError(f'"{pick}" picks no piece. {_hint(rows, pick)}')
        picked |= found
    return [_reference(name, row) for name, own in rows.items() for row in own if (name, row.id) in picked]


def piece_text(piece: PieceRef) -> str:
    """Returns a piece's id and row, as in "bee (cards.csv:3)". The file's folder is left out to keep lists short."""
    return f"{piece.id} ({PurePath(str(piece.row)).name})" if piece.row else piece.id


def _reference(part: str, row: PieceRow) -> PieceRef:
    return PieceRef(part, row.id, row.item.at() if isinstance(row.item, Record) else None)


def _parsed(text: str, ids: set[str]) -> list[_Pick]:
    """Splits a list at its commas, unless the whole of it is one piece's name."""
    if "=" in text:
        return [_Pick(text, "column")]
    prefix = _KIND_PREFIX.fullmatch(text)
    kind, text = (prefix[1].lower(), prefix[2]) if prefix else ("", text)
    words = [word.strip() for word in text.split(",") if word.strip()]
    if not words or (slug(text) in ids and not all(map(_RANGE.fullmatch, words))):
        return [_Pick(text.strip(), kind)]
    picks = []
    for word in words:
        if prefix := _KIND_PREFIX.fullmatch(word):
            kind, word = prefix[1].lower(), prefix[2].strip()
        picks.append(_Pick(word, kind))
    return picks


def _rows_picked(rows: Sequence[PieceRow], pick: _Pick) -> list[PieceRow]:
    """Returns the rows of one part that a pick finds."""
    if pick.kind:
        return _matching(rows, pick)
    meanings = {str(each): found for each in _meanings(rows, pick.text) if (found := _matching(rows, each))}
    if len({frozenset(row.id for row in found) for found in meanings.values()}) > 1:
        choices = [f"--pick {spelling} for {_named(found)}" for spelling, found in meanings.items()]
        raise UsageError(f'"{pick}" could mean different pieces. Write {", or ".join(choices)}.')
    return next(iter(meanings.values()), [])


def _meanings(rows: Sequence[PieceRow], text: str) -> Iterator[_Pick]:
    """Yields what a pick without a prefix may stand for. Messages show two numbers for a piece: its id and its row."""
    yield _Pick(text, "id")
    yield _Pick(text, "row")
    # Only a spreadsheet shows numbers beside its rows. In any other list, people count.
    if not any(row.id.isdecimal() or _is_from_spreadsheet(row) for row in rows):
        yield _Pick(text, "position")


def _is_from_spreadsheet(row: PieceRow) -> bool:
    return isinstance(row.item, Record) and not row.item.at().file.lower().endswith((".yaml", ".yml"))


def _matching(rows: Sequence[PieceRow], pick: _Pick) -> list[PieceRow]:
    if pick.kind == "column":
        column, _, value = pick.text.partition("=")
        with_column = [row for row in rows if isinstance(row.item, Record) and row.item.key(column) is not None]
        return [row for row in with_column if fold(row.item[column]) == fold(value)]
    if pick.kind == "id" and (named := [row for row in rows if row.id == slug(pick.text)]):
        return named
    if not (span := _RANGE.fullmatch(pick.text)):
        return []
    low, high = int(span[1]), int(span[2] or span[1])
    return [row for row in rows if any(low <= number <= high for number in _numbers(row, pick.kind))]


def _numbers(row: PieceRow, kind: str) -> list[int]:
    if kind == "id":
        return [int(row.id)] if row.id.isdecimal() else []
    if kind == "position":
        return [] if row.item is None else [row.number]
    # In YAML, each of a piece's keys may have a line of its own.
    places = [row.item.at(key) for key in (None, *row.item)] if isinstance(row.item, Record) else []
    return [place.line for place in places if place.line]


def _named(rows: Sequence[PieceRow]) -> str:
    names = listed((piece_text(_reference("", row)) for row in rows), most=_MOST_NAMED)
    return f"piece{'s' * (len(rows) > 1)} {names}"


def _hint(rows: Mapping[str, Sequence[PieceRow]], pick: _Pick) -> str:
    all_rows = [row for own in rows.values() for row in own]
    if pick.kind == "column":
        column, _, value = pick.text.partition("=")
        records = [row.item for row in all_rows if isinstance(row.item, Record)]
        if values := [record[column] for record in records if record.key(column) is not None]:
            return suggest(value, values)
        return f'There is no column "{column}". {suggest(column, (key for record in records for key in record))}'
    by_position = _Pick(pick.text, "position")
    if not pick.kind and (found := _matching(all_rows, by_position)):
        return f"A number is a row of the spreadsheet. Write --pick {by_position} for {_named(found)}."
    return f"{suggest(pick.text, (row.id for row in all_rows))} A pick may also be a row's number, or column=value."
