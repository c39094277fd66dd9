"""Stops a template that calculates with text, and finds the cell that the text came from."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import wraps
from traceback import walk_tb
from typing import Any

from jinja2 import Environment, Undefined, pass_environment
from jinja2.filters import FILTERS as JINJA_FILTERS
from jinja2.filters import make_attrgetter
from jinja2.runtime import Context

from ..core.problems import InvalidValue, Place, Problem, shortened
from ..kit.numerals import Numeral, number_in
from ..kit.values import Record, Rows, unaccented

_ORDER_TESTS = ("<", "<=", ">", ">=", "lt", "le", "gt", "ge", "lessthan", "greaterthan")
_NUMBER_FIELD = re.compile(r"%[-+ #0-9.]*([a-zA-Z%])")
_NO_DEFAULT: Any = object()


class NotANumber(InvalidValue):
    """Text is used where a number is needed."""

    def __init__(self, text: str) -> None:
        cause = f'"{shortened(text)}" is not a number.' if text.strip() else "An empty text is not a number."
        super().__init__("not-a-number", cause, "Give a number here. To join texts, use ~.", text)
        self.text = text

    def at_its_cell(self, used_at: Place, source: str, data: Iterable[object]) -> Problem:
        """Returns the problem at the cell that holds the text, if one does. `source` is the line that uses it."""
        frames = [frame for frame, _ in walk_tb(self.__traceback__)][::-1]
        variables = [value for frame in frames for value in frame.f_locals.values()]
        passed = [value for each in variables if isinstance(each, Context) for value in each.get_all().values()]
        # The rows that the template is working on come first, because many cells may have the same text.
        rows: list[list[object]] = [[each] for each in (*variables, *passed) if isinstance(each, Record)]
        for scope in (*rows, data):
            if found := [(holder, key) for holder, key, text in _texts_in(scope) if text is self.text]:
                named = [each for each in found if f"_{unaccented(each[1])}_" in f"_{unaccented(source)}_"]
                holder, key = (named or found)[0]
                is_known = isinstance(key, str) and (bool(named) or len({key for _, key in found}) == 1)
                return self._at_cell(holder.at(key), key if is_known else "", used_at)
        return self.at(used_at)

    def _at_cell(self, place: Place, column: str, used_at: Place) -> Problem:
        cell, name = (f"The column {column}", f"item.{unaccented(column)}") if column else ("A cell", "value")
        if self.text.strip():
            cause = f'{cell} holds "{shortened(self.text)}", which is not a number, but {used_at} uses it as one.'
            hint = f'Correct it, or test "{name} is number" first. To use it as text, write ({name} | string).'
        else:
            cause = f"{cell} is empty here, but {used_at} uses it as a number."
            hint = f"Fill it in, or write ({name} or 0)."
        return place.problem(self.code, cause, hint, self.text)


def _texts_in(values: Iterable[object]) -> Iterator[tuple[Record | Rows, Any, str]]:
    """Yields each text in some data, with the record or list that holds it and its key there."""
    for holder in values:
        if isinstance(holder, Record | Rows):
            for key, value in holder.items() if isinstance(holder, Record) else enumerate(holder):
                if _is_text(value):
                    yield holder, key, value
                else:
                    yield from _texts_in([value])


def _is_text(value: object) -> bool:
    return isinstance(value, str) and not isinstance(value, Numeral)


class CellTexts:
    """Tells the texts of a kit's data from equal texts that a template has made.

    Cells are plain strings, which keeps large decks fast. They are indexed only once text meets an operator.
    """

    def __init__(self) -> None:
        self._indexed: list[object] = []
        self._by_text: dict[str, list[str]] = {}

    def check(self, names: Mapping[str, object], value: object) -> None:
        """Raises NotANumber if the value is the text of a cell."""
        if isinstance(value, str) and self._is_cell(names, value):
            raise NotANumber(value)

    def check_operands(self, names: Mapping[str, object], operator: str, left: object, right: object) -> None:
        """Raises NotANumber where * would repeat a cell's text, or + would join two cells."""
        if operator == "*":
            self.check(names, left)
            self.check(names, right)
        elif operator == "+" and isinstance(left, str) and isinstance(right, str):
            for text, other in ((left, right), (right, left)):
                # An empty text is also the start of a text that a loop builds up.
                if isinstance(other, Numeral) or (text and other and self._is_cell(names, other)):
                    self.check(names, text)

    def _is_cell(self, names: Mapping[str, object], text: str) -> bool:
        if isinstance(text, Numeral):
            return False
        for data in names.values():
            if isinstance(data, Record | Rows) and not any(data is each for each in self._indexed):
                self._indexed.append(data)
                for _, _, cell in _texts_in([data]):
                    same = self._by_text.setdefault(cell, [])
                    if not same or same[-1] is not cell:
                        same.append(cell)
        return any(text is cell for cell in self._by_text.get(text, ()))


def check_failed_operation(operator: str, left: object, right: object) -> None:
    """Raises NotANumber if text is the reason that an operator has failed."""
    operands = [right, left] if operator == "*" else [left, right]
    if operator == "%" and isinstance(left, str) and (fields := _NUMBER_FIELD.findall(left.replace("%%", ""))):
        values = right if isinstance(right, tuple) else (right,)
        operands = [value for field, value in zip(fields, values, strict=False) if field not in "sr"]
    elif any(isinstance(each, list | tuple) for each in operands) and operator == "+":
        return
    for operand in operands:
        if isinstance(operand, str) and _is_text(operand):
            raise NotANumber(operand) from None


def as_number(value: Any) -> Any:
    """Returns the number that a text stands for, and any other value as it is. Raises NotANumber for other text."""
    if not isinstance(value, str):
        return value
    if (number := number_in(value)) is None:
        raise NotANumber(value)
    return number


def whole_count(count: float) -> int:
    if not count.is_integer():
        raise InvalidValue(
            "invalid-value", f"A text cannot be repeated {count:g} times.", "Give a whole number.", count
        )
    return int(count)


def of_numbers(function: Callable[..., Any]) -> Callable[..., Any]:
    """Wraps a function whose positional arguments are all numbers."""
    return wraps(function)(lambda *values, **named: function(*map(as_number, values), **named))


def _converted(convert: Callable[[Any], Any], value: Any, default: Any) -> Any:
    """Converts a value to an int or a float. An empty cell gives 0, and text gives `default` if there is one."""
    if isinstance(value, Undefined):
        return convert(value)
    try:
        number = number_in(value)
        if math.isfinite(number := float(value) if number is None else number):
            return convert(number)
    except (TypeError, ValueError):
        pass
    if default is not _NO_DEFAULT:
        return default
    if isinstance(value, str) and value.strip():
        raise NotANumber(value)
    return convert(0 if isinstance(value, str) else value or 0)


def _int(value: Any, default: Any = _NO_DEFAULT, base: int = 10) -> Any:
    if base == 10 or not isinstance(value, str):
        return _converted(int, value, default)
    if (number := JINJA_FILTERS["int"](str(value), default, base)) is _NO_DEFAULT:
        raise NotANumber(value)
    return number


def _float(value: Any, default: Any = _NO_DEFAULT) -> Any:
    return _converted(float, value, default)


def _round(value: Any, precision: Any = 0, method: str = "common") -> Any:
    return JINJA_FILTERS["round"](as_number(value), as_number(precision), method)


@pass_environment
def _sum(environment: Environment, values: Iterable[Any], attribute: str | int | None = None, start: Any = 0) -> Any:
    value_of, total = make_attrgetter(environment, attribute), start
    for row in values:  # NotANumber finds the row in this frame.
        total = total + as_number(value_of(row))
    if isinstance(total, float):
        return int(total) if (total := round(total, 10)).is_integer() else total
    return total


NUMBER_FILTERS: dict[str, Callable[..., Any]] = {
    "int": _int,
    "float": _float,
    "round": _round,
    "abs": of_numbers(abs),
    "sum": _sum,
}


def number_tests(tests: Mapping[str, Any]) -> dict[str, Any]:
    """Returns Jinja's tests of numbers, changed to take a numeral as a number and to refuse text."""

    def ordering(test: Callable[..., Any]) -> Callable[..., Any]:
        return lambda a, b: test(a, b) if _is_text(a) and _is_text(b) else test(as_number(a), as_number(b))

    def of_kind(test: Callable[..., Any]) -> Callable[..., Any]:
        return lambda value: test(value.number if isinstance(value, Numeral) else value)

    return {
        **{name: ordering(tests[name]) for name in _ORDER_TESTS},
        **{name: of_numbers(tests[name]) for name in ("odd", "even", "divisibleby")},
        **{name: of_kind(tests[name]) for name in ("integer", "float")},
        "number": lambda value: isinstance(value, int | float | Numeral),
    }
