"""Reads what a hand should hold, such as "2-4 Type=Land" or "1+ Cost<=2 and Type=Creature"."""

import operator
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from ..core.problems import InvalidValue, listed, shortened, suggest
from ..kit.numerals import number_in
from ..kit.values import Record, fold

_COUNT = re.compile(
    r"(?:at least (?P<least>\d{1,5})|(?P<more>\d{1,5})\+|at most (?P<most>\d{1,5})|(?P<none>no)"
    r"|(?:exactly )?(?P<low>\d{1,5})(?:(?: ?[-–] ?| to )(?P<high>\d{1,5}))?) +(?![ <>=!~])",
    re.IGNORECASE,
)
_CONDITION = re.compile(r"([^<>=!~]+?) *(<=|>=|!=|==|<|>|=|~) *([^<>=].*|)")
_AND = re.compile(r" and (?=(?:(?! and ).)*[<>=~])", re.IGNORECASE)  # not the one in Name=Hit and Run
_ORDERS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_HOW = 'Write a count and a condition, such as "2+ Type=Land", "2-4 Cost<=3" or "1+ Text~draw and Type=Spell".'


class Condition(NamedTuple):
    column: str
    sign: str
    values: tuple[str, ...]  # alternatives

    @property
    def compares_numbers(self) -> bool:
        return self.sign in _ORDERS

    def holds(self, row: Record) -> bool:
        cells = values_in(row, self.column)
        if self.sign in _ORDERS:
            numbers = (number for number in map(number_in, cells) if number is not None)
            return any(_ORDERS[self.sign](number, number_in(self.values[0])) for number in numbers)
        if self.sign == "~":
            return any(value.casefold() in str(cell).casefold() for cell in cells for value in self.values)
        return {*map(comparable, cells)}.isdisjoint(map(comparable, self.values)) == (self.sign == "!=")

    def check(self, rows: Sequence[Record]) -> None:
        """Raises InvalidValue for a column or a word that no row has, since that is usually a slip."""
        if all(row.key(self.column) is None for row in rows):
            hint = suggest(self.column, (key for row in rows[:50] for key in row))
            raise InvalidValue("unknown-column", f'There is no column "{self.column}".', hint, self.column)
        present = {comparable(cell): cell for row in rows for cell in values_in(row, self.column)}
        for value in self.values if self.sign in ("=", "!=") else ():
            if value and number_in(value) is None and comparable(value) not in present:
                hint = f"{suggest(value, present.values())} For a part of a cell, write ~ in place of =."
                raise InvalidValue("no-matching-row", f'No piece has the {self.column} "{value}".', hint, value)
        if self.sign in _ORDERS and all(number_in(cell) is None for cell in present.values()):
            cause = f'The column "{self.column}" has no numbers to compare.'
            raise InvalidValue("not-a-number", cause, "Compare words with =, != or ~.", self.column)

    def __str__(self) -> str:
        sign = {"~": "contains", "=": "is", "!=": "is not"}.get(self.sign, self.sign)
        return f"{self.column} {sign} {' or '.join(value or 'empty' for value in self.values)}"


class Want(NamedTuple):
    """A hand must have from `least` to `most` cards that meet all the conditions."""

    least: int
    most: int | None
    conditions: tuple[Condition, ...]

    def matches(self, row: Record) -> bool:
        return all(each.holds(row) for each in self.conditions)

    def __str__(self) -> str:
        if self.most is None:
            count = f"at least {self.least}"
        elif self.most == self.least:
            count = f"exactly {self.least}" if self.least else "none"
        else:
            count = f"{self.least} to {self.most}" if self.least else f"at most {self.most}"
        return f"{count} where {' and '.join(map(str, self.conditions))}"


def parse_want(text: str) -> Want:
    """A want with no count asks for at least one card."""
    words, least, most = " ".join(text.split()), 1, None
    if count := _COUNT.match(words):
        words, least = words[count.end() :], int(count["least"] or count["more"] or count["low"] or 0)
        most = None if count["least"] or count["more"] else int(count["most"] or count["high"] or least)
    found = [_CONDITION.fullmatch(each) for each in _AND.split(words)]
    if not all(found) or (most is not None and most < least):
        raise InvalidValue("invalid-value", f'"{shortened(text)}" does not say which cards are wanted.', _HOW, text)
    return Want(least, most, tuple(_condition(*each.groups()) for each in found if each))


def _condition(column: str, sign: str, value: str) -> Condition:
    if sign in _ORDERS and number_in(value) is None:
        raise InvalidValue(
            "not-a-number", f'"{value}" after {sign} is not a number.', "Compare words with = or ~.", value
        )
    return Condition(column, sign.replace("==", "="), tuple(each.strip() for each in value.split("|")))


def values_in(row: Record, column: str) -> list[Any]:
    """Returns a cell's value, or each of them if it is a list."""
    cell = row.find(column, "")
    return ([*cell] or [""]) if isinstance(cell, list) else [cell]


def without_number(deck: Iterable[tuple[Record, int]], column: str) -> str:
    """Says how many pieces have no number in a column, and what they have. Returns "" if all have one."""
    cells: Counter[str] = Counter()
    for row, copies in deck:
        if all(number_in(cell) is None for cell in values_in(row, column)):
            cells[shortened(str(values_in(row, column)[0])) or "empty"] += copies
    if not (count := cells.total()):
        return ""
    return f"{count:,} piece{'s' * (count > 1)} whose {column} is {listed(+cells, 'or', most=4)}"


def comparable(cell: object) -> float | str:
    """Returns the form in which 2 equals 2.0, and Land equals land."""
    number = number_in(cell)
    return fold(str(cell)) if number is None else number
