"""Checks a YAML list of rows for what a spreadsheet's rows are checked for, and for misspelt keys."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from ...core.problems import Problem
from ..misspellings import is_misspelling
from ..values import Record, Rows, fold
from .formatting import Formatting
from .row_choices import RowChoices, RowKind
from .row_selection import RowSelection, joined_cells
from .spreadsheet import Table

_MOST_KEYS = 100
# A row that has only a name was typed on purpose in YAML, where a heading or a note would be a comment.
_TYPED_ON_PURPOSE: tuple[RowKind, ...] = ("blank-rows", "heading-rows", "note-rows", "repeated-headers", "unit-rows")


def yaml_table(rows: object, file: str, choices: RowChoices) -> Table:
    if not (choices.makes_pieces or choices.keep or choices.skip) or not is_list_of_records(rows):
        return Table(rows, file)
    assert isinstance(rows, Rows)
    header = [*dict.fromkeys(chain.from_iterable(rows))][:_MOST_KEYS]
    # Several rows may share a line, so they are numbered by their index.
    body = [(index, [_text(row.get(name, "")) for name in header]) for index, row in enumerate(rows)]
    selection = RowSelection(header, Formatting(), file, choices, never=_TYPED_ON_PURPOSE)
    indexes = [index for index, _ in selection.of(body, joined_cells(body))]
    kept = Rows(rows.at(), [rows.at(index).line or 1 for index in indexes])
    kept.extend(rows[index] for index in indexes)
    problems = [*(each.moved_to(rows.at(each.line)) for each in selection.problems), *misspelt_keys(kept, choices)]
    left_out = [each._replace(line=rows.at(each.line).line) for each in selection.left_out]
    totals = [rows[each.line or 0] for each in selection.left_out if each.reason == "totals-rows"]
    return Table(kept, file, left_out, problems, totals=totals)


def is_list_of_records(rows: object) -> bool:
    return isinstance(rows, Rows) and bool(rows) and all(isinstance(row, Record) for row in rows)


def misspelt_keys(rows: list[Record], choices: RowChoices, used: str = "") -> Iterator[Problem]:
    """Reports each key that stands in for a similar one: for `used`, or else for one that most rows have."""
    counts = Counter(chain.from_iterable(rows))
    if choices.keeps("similar-keys") or len(counts) > _MOST_KEYS or min(counts.values(), default=0) == len(rows):
        return
    for meant in [used] if used else [key for key, count in counts.items() if 2 * count > len(rows)]:
        similar = [key for key in counts if is_misspelling(key, meant) and rows[0].key(meant) != key]
        # Two keys that one row has together are two columns.
        similar = [key for key in similar if not any(key in row and row.key(meant) is not None for row in rows)]
        or_keep = (
            f", or write this under data in kit.yaml: {choices.entry(keep='similar-keys')}" if choices.file else "."
        )
        for key, row in ((key, row) for key in similar for row in rows if key in row and fold(key) != fold(meant)):
            hint = f'Write "{meant}". If "{key}" is a key of its own, give this row {meant}: "" as well{or_keep}'
            yield row.at(key).problem("unknown-key", f'This row has "{key}" and no "{meant}".', hint, key)


def _text(value: object) -> str:
    return "[list]" if isinstance(value, Record | Rows) else str(value)
