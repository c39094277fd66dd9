"""The functions and filters that templates may use, and what they may print."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, MappingView
from typing import Any

from jinja2 import Undefined
from jinja2.filters import FILTERS as JINJA_FILTERS

from ..core.problems import InvalidValue, listed, suggest
from ..kit.values import Record, Rows, fold
from .arithmetic import as_number, of_numbers
from .combinatorics import combinations, sample, samples, shuffled, subsets
from .errors import StoppedByTemplate
from .markup import blanks


def printable(value: Any) -> Any:
    """Returns the value. Raises an error for one that would be printed in Python's own notation."""
    if isinstance(value, (str, int, float, Undefined, Record)):
        return value
    if isinstance(value, Rows):
        hint = 'If it is text in brackets, put quotes around it: "[Attack]". If it is a list, print it with | listed.'
        raise value.at().error("text-lost", "A template prints this as text, but YAML reads it as a list.", hint)
    if isinstance(value, list | tuple | set | range | Iterator | Mapping | MappingView):
        raise InvalidValue(
            "unprintable-value", "This prints a list as if it were text.", "Add | listed or | join, or print one entry."
        )
    if value is None:
        raise InvalidValue(
            "unprintable-value", "This has no value to print.", 'Give it a default, as in item.get("note", "").'
        )
    if callable(value):
        name, owner = getattr(value, "__name__", getattr(value, "name", "")), getattr(value, "__self__", None)
        if isinstance(owner, Record):
            raise InvalidValue("unknown-column", f'There is no "{name}" in this row.', suggest(name, owner), name)
        raise InvalidValue(
            "unprintable-value", f'"{name}" is a function, not a value.', f"Call it with brackets: {name}().", name
        )
    return value


def _of_text(work: Callable[..., str]) -> Callable[..., str]:
    return lambda value, *more, **named: work(printable(value), *more, **named)


def _sin(degrees: float) -> float:
    return math.sin(math.radians(degrees))


def _cos(degrees: float) -> float:
    return math.cos(math.radians(degrees))


def _polar(radius: float, degrees: float) -> str:
    """A point as "x,y". Angles run clockwise from straight up."""
    angle = math.radians(degrees)
    return f"{radius * math.sin(angle):.3f},{-radius * math.cos(angle):.3f}"


def _row(rows: Iterable[Record], **wanted: object) -> Record:
    rows = list(rows)
    for row in rows:
        if all(fold(row.find(column)) == fold(value) for column, value in wanted.items()):
            return row
    column, value = next(iter(wanted.items()), ("", ""))
    description = listed(f'{column} "{value}"' for column, value in wanted.items())
    raise InvalidValue(
        "no-matching-row", f"No row has {description}.", suggest(value, (row.find(column) for row in rows)), value
    )


def _filled(values: Iterable[Any] | None) -> tuple[Any, ...]:
    """Leaves out empty cells, and pairs whose second value is empty. A macro's output can be cached for the result."""
    entries = (tuple(each) if isinstance(each, list) else each for each in values or ())
    return tuple(each for each in entries if (each[-1] if isinstance(each, tuple) and each else each) not in ("", None))


def _signed(number: float) -> str:
    return f"{as_number(number):+.10g}".replace("-", "−") if number and as_number(number) else "0"


def _stop(message: object, hint: object = "Change what is given here.") -> None:
    raise StoppedByTemplate("stopped-by-template", str(printable(message)), str(printable(hint)))


FUNCTIONS = {
    "stop": _stop,
    "combinations": combinations,
    "samples": samples,
    "polar": of_numbers(_polar),
    "sin": of_numbers(_sin),
    "cos": of_numbers(_cos),
    "sqrt": of_numbers(math.sqrt),
}
FILTERS: dict[str, Callable[..., Any]] = {
    "blanks": _of_text(blanks),
    "filled": _filled,
    "row": _row,
    "sample": sample,
    "shuffled": shuffled,
    "subsets": subsets,
    "signed": _signed,
    **{name: _of_text(JINJA_FILTERS[name]) for name in ("title", "capitalize", "trim")},
}
