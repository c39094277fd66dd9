"""Reads the `keywords` and the `symbols` of kit.yaml. Each becomes a table of data, and is translated like one."""

import re
from collections.abc import Iterator
from typing import Any

from ..core.problems import InvalidValue, Problem, raise_if_any, suggest
from .values import Record, Rows, fold

# The columns of each section, besides `name`. A definition that is a single text is the first of them.
GLOSSARIES = {
    "keywords": ("reminder", "icon", "style", "colour", "font", "weight", "italic", "caps", "underline"),
    "symbols": ("icon", "text", "colour", "fill", "reminder"),
}
_MOST_ROWS, _LONGEST_NAME = 500, 100
_TRANSLATED = re.compile(r"(?:name|reminder|text)(?:_?\(.+\)|_[a-z]{2})")
_IN_BRACES = r"\{[^{}\n]{1,40}\}"
_IN_BRACKETS = r"(?<!\[)\[[^\W\d][^\[\]\n]{0,39}\](?!\])"


def glossary_rows(section: str, data: Any) -> Rows:
    """Returns a section as rows that have every column. It is written as a table, or as names with definitions."""
    if not isinstance(data, Record | Rows):
        raise InvalidValue(
            "not-a-table", f"The file of {section} has no definitions.", "Write name: value lines.", section
        )
    if len(data) > _MOST_ROWS:
        raise data.at().error("over-limit", f"There are more than {_MOST_ROWS} {section}.", "Define fewer.", section)
    keys: list[Any] = [*data] if isinstance(data, Record) else [*range(len(data))]
    rows = Rows(data.at(), [data.at(key).line or 1 for key in keys])
    for key in keys:
        named, given = isinstance(data, Record), data[key]
        if not isinstance(given, Record):
            given = {GLOSSARIES[section][0] if named else "name": given}
        cells = {_column(name): cell for name, cell in given.items()}
        rows.append(row := Record(data.at(key), {}))
        row.update({"name": key if named else "", **dict.fromkeys(GLOSSARIES[section], ""), **cells})
    # A column of a spreadsheet is in every row, and is reported once.
    raise_if_any([*{each.cause: each for each in reversed([*_problems(section, rows)])}.values()])
    return rows


def _column(name: str) -> str:
    """A translation's column keeps its name, from which its language is read."""
    return str(name) if _TRANSLATED.fullmatch(fold(name)) else fold(name).replace("color", "colour")


def _problems(section: str, rows: Rows) -> Iterator[Problem]:
    known, seen = ("name", *GLOSSARIES[section], "notes"), set()
    for row in rows:
        place, name = row.at(), str(row["name"]).strip()
        for column, cell in row.items():
            if column not in known and not _TRANSLATED.fullmatch(fold(column)):
                cause = f'"{column}" is not a known key of {section}.'
                yield place.problem("unknown-key", cause, suggest(column, known), column)
            elif isinstance(cell, dict | list):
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
