"""Reads the `data` section of kit.yaml, whose entries name data files or hold the data themselves."""

from itertools import chain
from pathlib import Path
from typing import Any

from ..core.problems import InvalidValue, KitError, Problem, listed
from .files import Files, shown
from .readers.spreadsheet import Cells, ReadContext, table
from .readers.yaml_file import MOST_VALUES, read_yaml
from .values import Record, Rows, fold

_YAML, _TEXT, _WORKBOOKS = (".yaml", ".yml"), (".csv", ".tsv", ".txt"), (".xlsx", ".xlsm", ".xls", ".ods")
DATA_FILES = (*_YAML, *_TEXT, *_WORKBOOKS)
_MOST_BROKEN = 5  # A broken file can take seconds to read, and does not count towards the limit on values.


def read_data(entries: object, files: Files, context: ReadContext, problems: list[Problem]) -> dict[str, Any]:
    data, count, broken = {}, 0, 0
    if not isinstance(entries, Record):
        return {}
    for name, entry in entries.items():
        try:
            file, sheet = source_of(entry)
            if file is None:
                data[fold(name)] = entry
            else:
                data[fold(name)], _ = read_file(files.find(_checked_name(file)), file, sheet, context)
        except InvalidValue as error:
            problems.append(error.at(entries.at(name)))
        except KitError as error:
            problems += error.problems
            if (broken := broken + 1) == _MOST_BROKEN:
                break
        if (count := count + _value_count(data.get(fold(name)))) > MOST_VALUES:
            hint = "Leave out what the game does not print."
            raise entries.at(name).error(
                "over-limit", f"The kit's data passes the limit of {MOST_VALUES:,} values here.", hint, name
            )
    return data


def _value_count(value: object) -> int:
    """Counts the values in nested data. Every 50 characters of text count as one more."""
    count, level = 0, [value]
    while level:
        kinds = set(map(type, level))
        containers = [each for each in level if isinstance(each, (dict, list))] if kinds & {Record, Rows} else []
        count += len(level) - len(containers) + sum([len(each) // 50 for each in level if type(each) is str])
        level = [*chain.from_iterable(each.values() if isinstance(each, dict) else each for each in containers)]
    return count


def source_of(entry: object) -> tuple[str | None, str]:
    """Returns the file and the worksheet that an entry names. The file is None if the entry holds its own data."""
    if not isinstance(entry, Record | Rows):
        return str(entry), ""
    if isinstance(entry, Record) and str(entry.find("file")).lower().endswith(DATA_FILES):
        if unknown := [key for key in entry if fold(key) not in ("file", "sheet")]:
            hint = 'A file takes only "sheet". "where", "sort" and "quantity" go in the part that prints it.'
            raise InvalidValue("unknown-key", f'"{unknown[0]}" is not a known key here.', hint, unknown[0])
        return str(entry["file"]), str(entry.find("sheet", ""))
    return None, ""


def _checked_name(name: str) -> str:
    if not name.lower().endswith(DATA_FILES):
        raise InvalidValue(
            "invalid-data-file",
            f'"{name}" is not a kind of data file that kitpress reads.',
            f"Save it as {listed(DATA_FILES, 'or')}.",
            name,
        )
    return name


def read_file(path: Path, name: str, sheet: str, context: ReadContext) -> tuple[Any, tuple[str, ...]]:
    """Returns a file's data and its worksheets' names, with the one that was read first. Only a workbook has any."""
    suffix = Path(_checked_name(name)).suffix.lower()
    if sheet and suffix not in _WORKBOOKS:
        raise InvalidValue("unknown-worksheet", f'"{name}" has no worksheets.', "Leave out the sheet.", sheet)
    if suffix in _YAML:
        return read_yaml(path, context.encoding), ()
    cells = read_cells(path, name, sheet, context)
    return table(cells, cells.file or shown(path), context), cells.sheets


def read_cells(path: Path, name: str, sheet: str, context: ReadContext) -> Cells:
    if name.lower().endswith(_WORKBOOKS):
        from .readers.workbooks import workbook_cells

        return workbook_cells(path, name, sheet, context)
    from .readers.csv_file import csv_cells

    return csv_cells(path, context.encoding)
