"""Changes the cells, rows and columns of a CSV file, and keeps its separator, quotes, encoding and line ends."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ...kit.readers.csv_file import SEPARATORS, separator_of
from .kit_files import LINE_END, TextFile


class _Row(NamedTuple):
    cells: list[str]  # as they are written, with their quotes
    end: str


class CsvSheet:
    """A row is named by the line on which it starts. Columns count from 0."""

    def __init__(self, file: TextFile, header: int) -> None:
        self._file, self._header, self._separator = file, header, separator_of(file.text)

    def why_locked(self, row: int, column: int) -> str:
        return ""

    def with_cells(self, cells: Mapping[tuple[int, int], str]) -> bytes:
        rows = dict(self._rows())
        width = len(rows[self._header].cells)
        for (line, column), text in cells.items():
            own = rows[line].cells
            own += [""] * (column + 1 - len(own))
            own[column] = self._written(text, own[column])
        if (added := len(rows[self._header].cells) - width) > 0:
            for row in (row for line, row in rows.items() if line > self._header and any(row.cells)):
                row.cells.extend([""] * (width + added - len(row.cells)) if len(row.cells) >= width else [])
        return self._content(rows)

    def with_row(self, after: int, cells: Sequence[str]) -> bytes:
        rows = dict(self._rows())
        above, end = rows[after]
        models = [*above, *[""] * (len(cells) - len(above))]
        texts = [*cells, *[""] * (len(above) - len(cells))]
        rows[after] = _Row(above, end or rows[self._header].end or "\n")
        return self._content(rows | {after + 0.5: _Row([*map(self._written, texts, models)], end)})

    def without_row(self, row: int) -> bytes:
        return self._content({line: each for line, each in self._rows() if line != row})

    def without_column(self, column: int) -> bytes:
        rows = dict(self._rows())
        for row in (row for line, row in rows.items() if line >= self._header and row.cells != [""]):
            del row.cells[column : column + 1]
        return self._content(rows)

    def _rows(self) -> Iterator[tuple[float, _Row]]:
        separator = re.escape(self._separator)
        line, cells = 1, []
        for cell, end in re.findall(
            rf'( *"(?:[^"]|"")*+"|[^{separator}\r\n]*)({separator}|\r\n?|\n|\Z)', self._file.raw
        ):
            cells.append(cell)
            if end != self._separator:
                yield line, _Row(cells, end)
                line, cells = line + 1 + len(LINE_END.findall(" ".join(cells))), []
                if not end:
                    return

    def _written(self, text: str, model: str) -> str:
        """Returns a cell that has the leading spaces of `model`, and its quotes if that had them without need."""
        spaces, model = model[: len(model) - len(model.lstrip(" "))], model.lstrip(" ")
        # In a file of one column, any separator could be taken for the file's own.
        special = {*'"\r\n', *(self._separator if self._separator in SEPARATORS else SEPARATORS)}
        is_quoted = special & {*text} or (model.startswith('"') and not special & {*model[1:-1]})
        return spaces + ('"{}"'.format(text.replace('"', '""')) if is_quoted else text)

    def _content(self, rows: Mapping[float, _Row]) -> bytes:
        separator, ordered = self._separator, [row for _, row in sorted(rows.items())]
        if separator not in SEPARATORS and len(rows[self._header].cells) > 1:  # The file gets its second column.
            separator = "\t" if self._file.path.suffix.lower() == ".tsv" else ","
            for row in (row for row in ordered if separator in row.cells[0] and row.cells[0].lstrip()[:1] != '"'):
                row.cells[0] = self._written(row.cells[0], "")
        return self._file.with_raw("".join(separator.join(row.cells) + row.end for row in ordered))
