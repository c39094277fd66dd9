"""Accounts for the rows of a kit's tables: how many pieces they became, and which were left out and why."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePath
from typing import NamedTuple

from ..core.problems import listed
from ..kit.data import Source
from ..kit.left_out import left_out_notes
from ..kit.load import Kit, is_bundled
from ..kit.readers.row_choices import LeftOutRow
from ..kit.values import Record, row_label
from ..layout.piece_rows import PieceRows, RowUse
from ..layout.pieces import LaidOutPart


class TableSummary(NamedTuple):
    name: str  # in the kit's `data`
    file: str
    rows: int  # the rows that became pieces
    pieces: int
    left_out: list[LeftOutRow]


def table_summaries(kit: Kit, rows: PieceRows, parts: Sequence[LaidOutPart], is_whole_kit: bool) -> list[TableSummary]:
    """Summarises each table that became pieces or lost rows. For a selection, it covers only what was selected."""
    summaries = []
    for name, source in kit.sources.items():
        uses = [(part, use) for part in parts if (use := rows.use_of(part.name)) and use.table == name]
        printed = {use.indexes[piece.id] for part, use in uses for piece in part.pieces if piece.id in use.indexes}
        left_out = [*source.table.left_out, *_unread_worksheets(name, kit.sources)] if uses or is_whole_kit else []
        if is_whole_kit and uses:
            left_out += _unprinted(source, printed, [use for _, use in uses])
        if left_out or (printed and isinstance(source.table.data[0], Record)):
            pieces = sum(len(part.pieces) for part, _ in uses)
            left_out.sort(key=lambda each: (each.line is None, each.line))
            summaries.append(TableSummary(name, source.table.file, len(printed), pieces, left_out))
    return summaries


def summary_notes(kit: Kit, summaries: Sequence[TableSummary]) -> Iterator[str]:
    """Yields the notes for a kit's author. The host who prints a bundled kit has no use for them."""
    if is_bundled(kit.files.folder):
        return
    last = []
    for each in summaries:
        choices = kit.sources[each.name].choices
        file = choices.file + (f"[{kit.sources[each.name].table.sheets[0]}]" if each.file.endswith("]") else "")
        where = file or f'"{choices.name}" in {PurePath(each.file).name}'
        if each.pieces:
            rows, pieces = (
                f"{each.rows:,} row{'s' * (each.rows != 1)}",
                f"{each.pieces:,} piece{'s' * (each.pieces != 1)}",
            )
            yield f"{rows} of {where} became {pieces}."
        yield from left_out_notes(each.left_out, where, choices, each.file)
        if unread := [f'"{row.label}"' for row in each.left_out if row.reason == "worksheet"]:
            noun, verb = ("worksheet", "is") if len(unread) == 1 else ("worksheets", "are")
            last.append(
                f"The {noun} {listed(unread)} of {choices.file} {verb} not part of the kit's data, and {verb} not read."
            )
    yield from last


def _unprinted(source: Source, printed: set[int], uses: Sequence[RowUse]) -> Iterator[LeftOutRow]:
    rows = source.table.data
    if len(printed) < len(rows):
        selected = {index for use in uses for index in use.indexes.values()}
        for index, row in enumerate(rows):
            if index not in printed:
                yield LeftOutRow(
                    "no-copies" if index in selected else "where", rows.at(index).line, str(row_label(row))
                )


def _unread_worksheets(name: str, sources: Mapping[str, Source]) -> list[LeftOutRow]:
    """Lists a workbook's visible worksheets that no entry of `data` reads, under the first that reads the file."""
    same_file = {key: each.table for key, each in sources.items() if each.choices.file == sources[name].choices.file}
    read = {sheet for table in same_file.values() for sheet in table.sheets[:1]}
    sheets = sources[name].table.sheets if name == next(iter(same_file)) else ()
    return [LeftOutRow("worksheet", None, sheet) for sheet in sheets if sheet not in read]
