"""Reads the `keywords` and the `symbols` of kit.yaml. Each becomes a table of data, and is translated like one."""

import re
from collections.abc import Iterator
from typing import Any

from ..core.problems import InvalidValue, Problem, listed, nearest, raise_if_any, suggest
from .glossary_columns import GLOSSARIES, keys_of_columns
from .values import Record, Rows

_MOST_ROWS, _LONGEST_NAME = 500, 100
_IN_BRACES = r"\{[^{}\n]{1,40}\}"
_IN_BRACKETS = r"(?<!\[)\[[^\W\d][^\[\]\n]{0,39}\](?!\])"


def glossary_rows(section: str, data: Any, language: str) -> Rows:
    """Returns a section as rows that have every column. It is written as a table, or as names with definitions."""
    if not isinstance(data, Record | Rows):
        raise InvalidValue(
            "not-a-table", f"The file of {section} has no definitions.", "Write name: value lines.", section
        )
    if len(data) > _MOST_ROWS:
        raise data.at().error("over-limit", f"There are more than {_MOST_ROWS} {section}.", "Define fewer.", section)
    keys: list[Any] = [*data] if isinstance(data, Record) else [*range(len(data))]
    rows = Rows(data.at(), [data.at(key).line or 1 for key in keys])
    problems: list[Problem] = []
    for key in keys:
        named, given = isinstance(data, Record), data[key]
        if not isinstance(given, Record):
            given = {GLOSSARIES[section][0] if named else "name": given}
        columns = keys_of_columns(section, given, language)
        if not named and "name" not in columns.values():
            cause = f"The {section} have no column of names. Their columns are {listed(map(_quoted, given))}."
            hint = f'Call the column that has the {section} themselves "Name" or "{section[:-1].title()}".'
            raise data.at(key).error("missing-key", cause, hint, "name")
        problems += [_unknown(section, name).at(data.at(key)) for name in given if name not in columns]
        cells = {own: given[name] for name, own in columns.items()}
        rows.append(row := Record(data.at(key), {}))
        row.update({"name": key if named else "", **dict.fromkeys(GLOSSARIES[section], ""), **cells})
    # A column of a spreadsheet is in every row, and is reported once.
    raise_if_any([*{each.cause: each for each in reversed([*problems, *_problems(section, rows)])}.values()])
    return rows


def _quoted(name: object) -> str:
    return f'"{name}"'


def _unknown(section: str, column: str) -> InvalidValue:
    known = ("name", *GLOSSARIES[section], "notes")
    hint = suggest(column, known) + " Notes are not printed." * (not nearest(column, known))
    return InvalidValue("unknown-key", f'"{column}" is not a known key of {section}, or repeats one.', hint, column)


def _problems(section: str, rows: Rows) -> Iterator[Problem]:
    seen = set()
    for row in rows:
        place, name = row.at(), str(row["name"]).strip()
        for column, cell in row.items():
            if isinstance(cell, dict | list):
                hint = "If the text has a colon or starts with a bracket, put quotes around it."
                yield place.problem("invalid-value", f'The {column} of "{name}" must be text.', hint, column)
        if not name.strip("{}[]/ ") or len(name) > _LONGEST_NAME:
            hint = f"Give it a name of up to {_LONGEST_NAME} characters."
            yield place.problem("missing-key", f"One of the {section} has no usable name.", hint, "name")
        elif (key := symbol_code(name) if section == "symbols" else name) in seen:
            yield place.problem("duplicate-name", f'"{name}" is defined twice.', "Remove one definition.", name)
        else:
            seen.add(key)


def symbol_code(name: object) -> str:
    """Returns a symbol as it is typed in a text: in braces, unless its name has square brackets."""
    text = str(name).strip()
    return text if text[0] + text[-1] in ("{}", "[]") else f"{{{text}}}"


def symbol_pattern(symbols: list[Record]) -> re.Pattern[str] | None:
    """Returns a pattern for all that has the form of a symbol, defined or not. A kit with no symbols has none."""
    forms = {_IN_BRACKETS if symbol_code(row["name"])[0] == "[" else _IN_BRACES for row in symbols}
    return re.compile(rf"\\?(?:{'|'.join(sorted(forms))})") if forms else None


def keyword_forms(name: str) -> tuple[str, ...]:
    """Returns the ways in which a keyword is typed, which its name lists between slashes."""
    return tuple(filter(None, map(str.strip, re.split("[/／]", name))))
