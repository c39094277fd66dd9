"""Reads the `data` section of kit.yaml, whose entries name data files or hold the data themselves."""

import re
from collections.abc import Mapping
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from ..core.problems import InvalidValue, KitError, Problem, listed, raise_if_any
from .files import Files, shown
from .glossary import glossary_rows
from .glossary_columns import GLOSSARIES
from .models import validate
from .readers.number_marks import settle_yaml
from .readers.row_choices import RowChoices
from .readers.spreadsheet import Cells, ReadContext, Table, table
from .readers.yaml_file import MOST_VALUES, read_yaml
from .readers.yaml_table import is_list_of_records, misspelt_keys, yaml_table
from .schema import DataFile, as_list
from .values import Record, Rows, fold

_YAML, _TEXT, _WORKBOOKS = (".yaml", ".yml"), (".csv", ".tsv", ".txt"), (".xlsx", ".xlsm", ".xls", ".ods")
DATA_FILES = (*_YAML, *_TEXT, *_WORKBOOKS)
_MOST_BROKEN = 5  # A broken file can take seconds to read, and does not count towards the limit on values.


class Source(NamedTuple):
    """What was read for one entry of `data`, and with which choices."""

    table: Table
    choices: RowChoices


def read_data(spec: object, files: Files, context: ReadContext, problems: list[Problem]) -> Mapping[str, Source]:
    """`spec` is kit.yaml as it was typed, which may have mistakes."""
    sources: dict[str, Source] = {}
    count, broken = 0, 0
    if not isinstance(spec, Record):
        return {}
    expressions, data = _each_expressions(spec), spec.find("data")
    named = [(data, name) for name in data] if isinstance(data, Record) else []
    for entries, name in [*named, *((spec, section) for section in GLOSSARIES if spec.find(section))]:
        entry = entries[name]
        try:
            choices = _choices(name, entry)
            names = "|".join(re.escape(fold(each)) for each in (name, choices.file) if each)
            choices = choices._replace(makes_pieces=bool(re.search(rf"(?<![\w.])(?:{names})(?!\w)", expressions)))
            if choices.file:
                read = read_table(files.find(_checked_name(choices.file)), context, choices)
            else:
                slips = [*misspelt_keys(entry, choices)] if choices.makes_pieces and is_list_of_records(entry) else []
                settle_yaml(entry, context.language)
                read = Table(entry, entries.at().file, problems=slips)
            if entries is spec:
                read = read._replace(data=glossary_rows(name, read.data, context.language))
            sources[fold(name)] = Source(read, choices)
            count += _value_count(read.data) if read.size is None else read.size
            raise_if_any([*read.problems])
        except InvalidValue as error:
            problems.append(error.at(entries.at(name)))
        except KitError as error:
            problems += error.problems
            if (broken := broken + 1) == _MOST_BROKEN:
                break
        if count > MOST_VALUES:
            hint = "Leave out what the game does not print."
            raise entries.at(name).error(
                "over-limit", f"The kit's data passes the limit of {MOST_VALUES:,} values here.", hint, name
            )
    return sources


def _each_expressions(spec: Record) -> str:
    """Returns the words of every part's `each`, which name the tables whose rows become pieces."""
    parts = spec.find("parts")
    definitions = chain.from_iterable(map(as_list, parts.values())) if isinstance(parts, Record) else ()
    texts = [text for part in definitions if isinstance(part, Record) and isinstance(text := part.find("each"), str)]
    return " ".join([*map(fold, texts), *(text.casefold() for text in texts)])


def _value_count(value: object) -> int:
    """Counts the values in nested data. Every 50 characters of text count as one more."""
    count, level = 0, [value]
    while level:
        kinds = set(map(type, level))
        containers = [each for each in level if isinstance(each, (dict, list))] if kinds & {Record, Rows} else []
        count += len(level) - len(containers) + sum([len(each) // 50 for each in level if type(each) is str])
        level = [*chain.from_iterable(each.values() if isinstance(each, dict) else each for each in containers)]
    return count


def _choices(name: str, entry: object) -> RowChoices:
    """The choices have no file if the entry holds its own data."""
    if not isinstance(entry, Record | Rows):
        return RowChoices(name, _checked_name(str(entry)))
    if not isinstance(entry, Record) or not str(entry.find("file")).lower().endswith(DATA_FILES):
        return RowChoices(name)
    if misplaced := [key for key in entry if fold(key) in ("where", "sort", "quantity")]:
        hint = '"where", "sort" and "quantity" go in the part that prints the file.'
        raise InvalidValue("unknown-key", f'"{misplaced[0]}" is not a known key here.', hint, misplaced[0])
    given = validate(DataFile, entry, entry.at().file)
    return RowChoices(name, given.file, given.sheet, tuple(given.keep), tuple(given.skip), given.header)


def _checked_name(name: str) -> str:
    if not name.lower().endswith(DATA_FILES):
        raise InvalidValue(
            "invalid-data-file",
            f'"{name}" is not a kind of data file that kitpress reads.',
            f"Save it as {listed(DATA_FILES, 'or')}.",
            name,
        )
    return name


def read_table(path: Path, context: ReadContext, choices: RowChoices) -> Table:
    """Raises an error if the file cannot be read. The problems of single rows are returned with the table."""
    name, sheet = choices.file, choices.sheet
    suffix = Path(_checked_name(name)).suffix.lower()
    if sheet and suffix not in _WORKBOOKS:
        raise InvalidValue("unknown-worksheet", f'"{name}" has no worksheets.', "Leave out the sheet.", sheet)
    if suffix in _YAML:
        if choices.header is not None:
            raise InvalidValue("unknown-key", f'"{name}" has no header row.', "Leave out the header.", "header")
        settle_yaml(data := read_yaml(path, context.encoding), context.language)
        return yaml_table(data, shown(path), choices)
    cells = read_cells(path, name, sheet, context)
    return table(cells, cells.file or shown(path), context, choices)


def worksheets(file: str | Path) -> list[str]:
    """Returns the names of a workbook's visible worksheets. Any other file, and one that cannot be read, has none."""
    from .readers.workbooks import visible_worksheets

    path = Path(file).expanduser()
    with suppress(KitError, InvalidValue):
        return visible_worksheets(path) if path.suffix.lower() in _WORKBOOKS else []
    return []


def read_cells(path: Path, name: str, sheet: str, context: ReadContext) -> Cells:
    if name.lower().endswith(_WORKBOOKS):
        from .readers.workbooks import workbook_cells

        return workbook_cells(path, name, sheet, context)
    from .readers.csv_file import csv_cells

    return csv_cells(path, context.encoding)
