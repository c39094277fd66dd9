"""Names pieces for people, in lists of changes and on virtual tables."""

from collections.abc import Sequence

from ..kit.readers.row_kinds.words import NAME_COLUMNS, plain
from ..kit.schema import Part
from ..kit.values import Record, fold, row_label
from ..layout.piece_rows import PieceRow
from ..layout.pieces import LaidOutPart
from .edition import Edition

_LONGEST_NAME = 60  # characters
_MOST_DETAILS = 3  # columns that are added to a name which several rows share


def piece_names(edition: Edition, laid_out: LaidOutPart) -> dict[str, str]:
    """Returns the name of each piece by its id. A piece that is not one of a list has the title of its part."""
    names = _row_names(edition, laid_out.part, edition.layout.piece_list.rows(laid_out.name))
    return {piece.id: names.get(piece.id, str(laid_out.part.title)) for piece in laid_out.pieces}


def _row_names(edition: Edition, part: Part, rows: Sequence[PieceRow]) -> dict[str, str]:
    """Returns by id the words by which a person finds each piece in a deck. A secret piece has only its number."""
    if not part.each:
        return {}
    if part.secret or not all(isinstance(row.item, Record) for row in rows):
        texts = {row.id: row.item for row in rows if isinstance(row.item, str) and not part.secret}
        return {row.id: _text(edition, texts.get(row.id, f"{part.title} {row.id}")) for row in rows}
    columns = _name_columns(part, rows[0].item) if rows else []
    groups: dict[str, list[PieceRow]] = {}
    for row in rows:
        name = " ".join([_text(edition, row.item.find(column, "")) for column in columns]).strip()
        groups.setdefault(name or _text(edition, row_label(row.item)) or row.id, []).append(row)
    names = {}
    for name, alike in groups.items():
        details = _differing_columns([row.item for row in alike], part) if len(alike) > 1 else ()
        for row in alike:
            cells = ", ".join(f"{key} {_text(edition, row.item.find(key, '')) or '–'}" for key in details)
            names[row.id] = f"{name} ({cells})" if cells else name
    return names


def _name_columns(part: Part, row: Record) -> Sequence[str]:
    """A column called "Card #" has numbers, and one called "Card" may have, so "Name" comes before it."""
    keys = (key for key, cell in row.items() if isinstance(cell, str) and plain(key) and not {"#", "№"} & {*key})
    named = [key for key in keys if NAME_COLUMNS.issuperset(plain(key).split())]
    return sorted(named, key=lambda key: plain(key) == "card")[:1] or part.id


def _differing_columns(rows: Sequence[Record], part: Part) -> list[str]:
    """Returns a few columns that tell rows apart. Those with short cells are tried first."""

    def cells(key: str) -> list[str]:
        return [str(row.find(key, "")) for row in rows]

    chosen, distinct = list[str](), 1
    keys = [key for key in rows[0] if fold(key) not in (fold(part.quantity), "id")]
    for key in sorted(keys, key=lambda key: max(map(len, cells(key))) > _LONGEST_NAME / 4):
        if len(chosen) < _MOST_DETAILS and (count := len({*zip(*map(cells, [*chosen, key]), strict=True)})) > distinct:
            chosen, distinct = [*chosen, key], count
    return chosen


def _text(edition: Edition, cell: object) -> str:
    text = " ".join(str(edition.translator.as_printed(cell)).replace("**", "").split())
    return text if len(text) <= _LONGEST_NAME else f"{text[: _LONGEST_NAME - 1].rstrip()}…"
