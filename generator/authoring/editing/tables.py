"""One table of a kit's data, with the edits of its cells, rows and columns."""

import csv
import io
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

from ...core.problems import UsageError
from ...kit.column_languages import split_language
from ...kit.readers.yaml_file import parse_yaml
from ...kit.values import Record, Rows, fold, key_for
from ..file_edit import FileEdit
from .column_uses import files_using, with_column_renamed
from .csv_sheet import CsvSheet
from .yaml_sheet import YamlSheet

if TYPE_CHECKING:
    from .editor import KitEditor


class EditableTable(Protocol):
    """The edits of one kind of file. Each returns the file's new content."""

    def why_locked(self, row: int, column: int) -> str: ...

    def with_cells(self, cells: Mapping[tuple[int, int], str]) -> bytes: ...

    def with_row(self, after: int, cells: Sequence[str]) -> bytes: ...

    def without_row(self, row: int) -> bytes: ...

    def without_column(self, column: int) -> bytes: ...


class TableRow(NamedTuple):
    number: int  # names the row in an edit
    line: int  # as problems give it
    cells: list[str]
    left_out: str  # why the row is not data, such as totals-rows, or empty
    locked: dict[str, str]  # why a cell cannot be changed, by its column


class TableEditor:
    def __init__(self, editor: "KitEditor", name: str) -> None:
        self._editor, self._files, self.name = editor, editor.files, name
        self._table, self._choices = editor.data[name].table, editor.data[name].choices
        self.path: Path = editor.path_of(self._choices.file) if self._choices.file else editor.spec_path
        self.file, self.place = self._files.name_of(self.path), self._table.file
        self.records: Rows = self._table.data
        links = editor.spec.find("links")
        self.link = str(links.find(self._choices.file, "")) if isinstance(links, Record) else ""
        if cells := self._table.cells:
            self._header = self.records.at().line or 1
            self._body = {line: (line, [*map(str, row)]) for line, row in cells.rows if line > self._header}
            names = [" ".join(each.split()) for each in dict(cells.rows)[self._header]]
        else:
            self._header, names = 0, [*dict.fromkeys(key for record in self._all_records for key in record)]
            rows = ((each.at().line or 1, [_text(each.get(key, "")) for key in names]) for each in self._all_records)
            self._body = dict(enumerate(rows, 1))
        filled = (max((at for at, cell in enumerate(row) if cell), default=0) for _, row in self._body.values())
        pictured = (each.column for each in (cells.pictures if cells else ()))
        self._width = max(*filled, *pictured, *(at for at, each in enumerate(names) if each), 0, 0) + 1
        self._indexes = {each: at for at, each in enumerate(names) if each}
        self.columns = [*self._indexes]

    @cached_property
    def _sheet_or_reason(self) -> EditableTable | str:
        try:
            return self._files.why_read_only(self.path) or self._opened()
        except UsageError as error:
            return str(error)

    @property
    def read_only(self) -> str:
        return self._sheet_or_reason if isinstance(self._sheet_or_reason, str) else ""

    @cached_property
    def _all_records(self) -> Sequence[Record]:
        """The records of a YAML list, with those that are left out."""
        if not self._table.left_out:
            return self.records
        records: Rows = parse_yaml(self._files.text_file(self.path).text, self.place)
        return records

    def _opened(self) -> EditableTable:
        suffix, cells = self.path.suffix.lower(), self._table.cells
        if self.link:
            raise UsageError(
                "This table is downloaded from Google Sheets, and the next download would replace an edit."
            )
        if not cells:
            path = () if self._choices.file else ("data", self._choices.name)
            return YamlSheet(self._files.text_file(self.path), path, self._all_records)
        if not cells.sheets:
            return CsvSheet(self._files.text_file(self.path), self._header)
        if suffix not in (".xlsx", ".xlsm"):
            raise UsageError(f"kitpress reads {suffix[1:].upper()} files, but cannot write them.")
        from .xlsx_sheet import XlsxSheet

        printed: dict[str, set[int]] = {}
        for source in self._editor.data.values():
            if source.table.sheets and self._editor.path_of(source.choices.file) == self.path:
                lines = (each.at().line for each in (source.table.data, *source.table.data))
                printed.setdefault(source.table.sheets[0].lower(), set()).update(lines)
        return XlsxSheet(
            self._files.content(self.path) or b"", cells, printed, self._editor.language, self._files.notes
        )

    @cached_property
    def rows(self) -> list[TableRow]:
        reasons = {each.line: each.reason for each in self._table.left_out if each.reason != "struck-out-text"}
        rows, sheet = [], None if self.read_only else self._editable()
        for number, (line, own) in self._body.items():
            cells = [own[at] if at < len(own) else "" for at in self._indexes.values()]
            locks = {name: sheet.why_locked(number, at) for name, at in self._indexes.items() if sheet}
            locked = {name: reason for name, reason in locks.items() if reason}
            rows.append(TableRow(number, line, cells, reasons.get(line, ""), locked))
        return rows

    def set_cell(self, row: int, column: str, text: str) -> FileEdit:
        return self._files.save(self.with_cells(self._known(column), {row: text}))

    def with_cells(self, column: str, texts: Mapping[int, str]) -> dict[Path, bytes]:
        """Returns the file with new texts in some rows of a column, which is added if the table lacks it."""
        sheet, at = self._editable(), self._indexes.get(column, self._width)
        cells = {} if column in self._indexes else {(self._header, at): column}
        for row, text in texts.items():
            if reason := column in self._indexes and sheet.why_locked(self._row(row), at):
                raise UsageError(reason)
            if "".join(self._body[self._row(row)][1][at : at + 1]) != text.strip():
                cells[row, at] = text.strip()
        return {self.path: sheet.with_cells(cells)} if cells else {}

    def add_row(self, cells: dict[str, str]) -> FileEdit:
        """Adds a row below the last card. `cells` has its texts by column."""
        texts = {self._indexes[self._known(column)]: text.strip() for column, text in cells.items()}
        if not any(texts.values()):
            raise UsageError("A new row needs at least one cell that is filled.")
        after = max((row.number for row in self.rows if row.left_out != "totals-rows"), default=self._header)
        return self._save(self._editable().with_row(after, [texts.get(at, "") for at in range(self._width)]))

    def remove_row(self, row: int) -> FileEdit:
        return self._save(self._editable().without_row(self._row(row)))

    def add_column(self, name: str) -> FileEdit:
        return self._files.save(self.with_cells(self._unused(name), {}))

    def rename_column(self, column: str, name: str) -> FileEdit:
        """Renames a column, also where the templates and kit.yaml of this table's parts name it.

        The columns that translate it follow, since their names are all that ties them to it.
        """
        name = self._unused(name, column := self._known(column))
        names = {column: name}
        if not split_language(column)[1] and not split_language(name)[1]:
            for other, (base, code) in zip(self.columns, map(split_language, self.columns), strict=True):
                if code and fold(base) == fold(column):
                    names[other] = self._unused(f"{name} ({code})", other)
        content = self._editable().with_cells({(self._header, self._indexes[old]): new for old, new in names.items()})
        others = with_column_renamed(self._editor, self, column, name)
        if self.path in others:
            raise UsageError("This table is written in kit.yaml, which also names the column. Edit its source.")
        return self._files.save({self.path: content} | others)

    def remove_column(self, column: str) -> FileEdit:
        if len(self.columns) == 1:
            raise UsageError("A table needs at least one column.")
        if users := files_using(self._editor, self, self._known(column)):
            raise UsageError(f'The column "{column}" is used in {users[0]}. Take it out of the design first.')
        return self._save(self._editable().without_column(self._indexes[self._known(column)]))

    def copy_to_csv(self) -> FileEdit:
        """Makes the kit read a new CSV file that has this table's rows as they print. The old file stays."""
        text, columns = io.StringIO(), [*dict.fromkeys(key for record in self.records for key in record)]
        csv.writer(text).writerows([columns, *([_text(each.get(key, "")) for key in columns] for each in self.records)])
        path = self._files.free_path(f"{self._choices.name}.csv")
        self._files.notes.append(f"The kit now reads {path.name}, and no longer {self.file}.")
        spec = self._editor.with_settings({("data", self._choices.name): path.name})
        return self._files.save({path: text.getvalue().encode("utf-8-sig")} | spec)

    def _save(self, content: bytes) -> FileEdit:
        return self._files.save({self.path: content})

    def _editable(self) -> EditableTable:
        if isinstance(self._sheet_or_reason, str):
            raise UsageError(self._sheet_or_reason)
        return self._sheet_or_reason

    def _row(self, row: int) -> int:
        if row not in self._body:
            raise UsageError(f"{self.file} has no row {row}.")
        return row

    def _known(self, column: str) -> str:
        if (key := column if column in self._indexes else key_for(column, tuple(self.columns))) is None:
            raise UsageError(f'{self.file} has no column "{column}".')
        return key

    def _unused(self, name: str, own: str = "") -> str:
        if not (name := " ".join(name.split())):
            raise UsageError("A column needs a name.")
        if any(fold(name) == fold(each) and each != own for each in self.columns):
            raise UsageError(f'There is a column "{name}" already.')
        return name


def _text(value: object) -> str:
    if isinstance(value, Record):
        return ", ".join(f"{key}: {_text(each)}" for key, each in value.items())
    return ", ".join(map(_text, value)) if isinstance(value, Rows) else str(value).strip()
