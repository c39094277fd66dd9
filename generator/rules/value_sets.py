"""The sets of values that a check may name."""

import re
from typing import Any

from ..core.problems import Place, suggest
from ..kit.load import Kit
from ..kit.values import fold
from .tables import table_of

LARGEST_SET = 100_000
_RANGE = re.compile(r"(-?\d{1,9})\s*(?:-|–|\.\.|to)\s*(-?\d{1,9})")

ValueSet = dict[str, Any]  # each value as it was typed, by its folded form


def value_set(source: Any, kit: Kit, place: Place) -> ValueSet:
    """Returns the values of a list, of a range such as 1-9, or of a table's column such as types.id."""
    if isinstance(source, list):
        return {fold(value): value for value in flat(source)}
    if span := _RANGE.fullmatch(str(source)):
        numbers = range(int(span[1]), int(span[2]) + 1)
        if not 0 < len(numbers) <= LARGEST_SET:
            raise place.error(
                "invalid-value",
                f'The range "{source}" cannot be used.',
                f"Put the smaller number first. A range may have up to {LARGEST_SET:,} numbers.",
                source,
            )
        return {str(number): number for number in numbers}
    name, dot, column = str(source).partition(".")
    if not dot:
        hint = "Write a list such as [a, b], a range such as 1-9, or a column such as types.id."
        raise place.error("invalid-value", f'"{source}" is not a set of values.', hint, source)
    rows = table_of(kit, name, place)
    values = [row[column] for row in rows if row.key(column) is not None]
    if rows and not values:
        raise place.error(
            "unknown-column", f'There is no column "{column}" in {name}.', suggest(column, rows[0]), column
        )
    return {fold(value): value for value in flat(values)}


def flat(value: Any) -> list[Any]:
    if isinstance(value, list):
        return [each for entry in value for each in flat(entry)]
    return [str(value) if isinstance(value, dict) else value]
