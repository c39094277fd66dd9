"""Decides whether the mark in a number such as 1.200 or 1,200 separates thousands or decimals."""

from collections.abc import Iterable
from typing import Any

from ...core.languages import decimal_mark, grouping_mark
from ...core.problems import Place
from ..numerals import NUMERAL, TWO_READINGS, Numeral, ambiguous_numeral, decimal_mark_of, numeral, parse_number
from ..values import NumberCell, Record, Rows


def settle_column(cells: list[tuple[Place, str]], language: str, file_decimal: str) -> list[str]:
    """Returns a column's cells, with a value for each number that has two readings.

    `file_decimal` is the decimal mark that the kind of file suggests, or "".
    """
    typed = [text for _, text in cells if not isinstance(text, NumberCell)]
    marks = _decimal_marks(typed, language, file_decimal)
    return [
        text if isinstance(text, NumberCell) or not TWO_READINGS.fullmatch(text) else _cell(text, marks, place)
        for place, text in cells
    ]


def settle_yaml(data: Any, language: str) -> None:
    """Gives a value to each number in YAML data that has two readings. The values of one key count as a column."""
    columns: dict[str, list[tuple[Record | Rows, Any]]] = {}
    seen, pending = set(), [("", data)]
    while pending:
        name, holder = pending.pop()
        if isinstance(holder, Record | Rows) and id(holder) not in seen:  # An alias repeats a value.
            seen.add(id(holder))
            for key, value in holder.items() if isinstance(holder, Record) else enumerate(holder):
                column = key if isinstance(key, str) else name
                if isinstance(value, float | Numeral):
                    columns.setdefault(column, []).append((holder, key))
                else:
                    pending.append((column, value))
    for entries in columns.values():
        texts = [str(holder[key]) for holder, key in entries]
        if not any(map(TWO_READINGS.fullmatch, texts)):
            continue
        # YAML itself writes decimals with a point, so only a comma is left to the language.
        marks = {mark: _decimal_marks(texts, language, own) for mark, own in ((".", "."), (",", ""))}
        for (holder, key), text in zip(entries, texts, strict=True):
            if (match := TWO_READINGS.fullmatch(text)) and not match[1] == decimal_mark(language) == ".":
                holder[key] = _cell(text, marks[match[1]], holder.at(key)).value


def _decimal_marks(texts: Iterable[str], language: str, file_decimal: str) -> dict[str, str]:
    """Returns the decimal mark to assume for a number with a point and for one with a comma, where one is known."""
    shown = {decimal_mark_of(text) for text in set(texts) if NUMERAL.fullmatch(text)} - {""}
    if shown:
        return dict.fromkeys(".,", shown.pop()) if len(shown) == 1 else {}
    decimal = decimal_mark(language)
    if file_decimal not in ("", decimal):
        return {}
    return dict.fromkeys((decimal, grouping_mark(language)), decimal)


def _cell(text: str, marks: dict[str, str], place: Place) -> NumberCell:
    decimal = marks.get("." if "." in text else ",")
    return NumberCell.of(numeral(text, parse_number(text, decimal)) if decimal else ambiguous_numeral(text, place))
