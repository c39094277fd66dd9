"""Changes the rows of a YAML list of records, as if it were a sheet."""

from collections.abc import Mapping, Sequence
from typing import Any

from ...core.problems import UsageError
from ...kit.values import Record, Rows
from .kit_files import TextFile
from .yaml_text import REMOVE, KeyPath, NewKey, changed_yaml


class YamlSheet:
    """The keys are row 0, and the records count from 1. `path` leads to the list in its file."""

    def __init__(self, file: TextFile, path: KeyPath, records: Sequence[Record]) -> None:
        self._file, self._path, self._records = file, path, records
        self.keys = [*dict.fromkeys(key for record in records for key in record)]

    def why_locked(self, row: int, column: int) -> str:
        value = self._records[row - 1].get(self.keys[column]) if row else ""
        return "This cell holds several values. Edit it in the source." if isinstance(value, Record | Rows) else ""

    def with_cells(self, cells: Mapping[tuple[int, int], str]) -> bytes:
        keys = dict(enumerate(self.keys)) | {column: text for (row, column), text in cells.items() if not row}
        changes: dict[KeyPath, Any] = {}
        for column, key in keys.items():
            if column >= len(self.keys):
                changes |= {(index, key): "" for index in range(len(self._records))}
            elif key != self.keys[column]:
                changes |= dict.fromkeys(self._paths_of(column), NewKey(key))
        return self._changed(changes | {(row - 1, keys[column]): text for (row, column), text in cells.items() if row})

    def with_row(self, after: int, cells: Sequence[str]) -> bytes:
        """The new record is the last, and has each key that is filled or that all the others have."""
        pairs = zip(self.keys, cells, strict=True)
        record = {key: text for key, text in pairs if text or all(key in each for each in self._records)}
        return self._changed({(len(self._records),): record})

    def without_row(self, row: int) -> bytes:
        if len(self._records) == 1:
            raise UsageError("A YAML list needs one row, which holds the names of its columns.")
        return self._changed({(row - 1,): REMOVE})

    def without_column(self, column: int) -> bytes:
        return self._changed(dict.fromkeys(self._paths_of(column), REMOVE))

    def _paths_of(self, column: int) -> list[KeyPath]:
        return [(index, self.keys[column]) for index, each in enumerate(self._records) if self.keys[column] in each]

    def _changed(self, changes: Mapping[KeyPath, Any]) -> bytes:
        in_file = {(*self._path, *path): value for path, value in changes.items()}
        return self._file.with_text(changed_yaml(self._file.text, in_file, self._file.path.name))
