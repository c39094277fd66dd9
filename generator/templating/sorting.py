"""Jinja's filters that put values in order, changed to take a mix: numbers, then dates, texts and empty cells."""

from collections.abc import Callable, Iterable, Mapping
from itertools import groupby
from typing import Any, NamedTuple

from jinja2 import Environment, pass_environment
from jinja2.filters import make_attrgetter, make_multi_attrgetter

from ..core.problems import InvalidValue, suggest
from ..kit.numerals import Numeral
from ..kit.readers.date_cells import DateCell

Attribute = str | int | None
_NUMBER, _DATE, _TEXT, _LIST, _OTHER, _EMPTY = range(6)


class GroupedItems(NamedTuple):
    grouper: Any
    list: Any


def _key(value: Any, case_sensitive: bool, reverse: bool = False) -> tuple[int, Any]:
    if isinstance(value, int | float):
        return _NUMBER, value
    if isinstance(value, Numeral):
        return _NUMBER, value.number
    if isinstance(value, DateCell):
        return _DATE, value.iso
    if value is None or (isinstance(value, str) and not len(value)):
        return -_EMPTY if reverse else _EMPTY, ""
    if isinstance(value, str):
        return _TEXT, value if case_sensitive else value.lower()
    if isinstance(value, list | tuple):
        return _LIST, [_key(each, case_sensitive, reverse) for each in value]
    return _OTHER, value


@pass_environment
def _sort(
    environment: Environment,
    values: Iterable[Any],
    reverse: bool = False,
    case_sensitive: bool = False,
    attribute: Attribute = None,
) -> list[Any]:
    values_of = make_multi_attrgetter(environment, attribute)
    return sorted(values, key=lambda row: _key(values_of(row), case_sensitive, reverse), reverse=reverse)


def _dictsort(
    values: Mapping[Any, Any], case_sensitive: bool = False, by: str = "key", reverse: bool = False
) -> list[tuple[Any, Any]]:
    if by not in (choices := ("key", "value")):
        raise InvalidValue("invalid-choice", f'dictsort cannot sort by "{by}".', suggest(by, choices), by)
    side = choices.index(by)
    return sorted(values.items(), key=lambda pair: _key(pair[side], case_sensitive, reverse), reverse=reverse)


@pass_environment
def _groupby(
    environment: Environment,
    rows: Iterable[Any],
    attribute: str | int,
    default: Any = None,
    case_sensitive: bool = False,
) -> list[GroupedItems]:
    value_of = make_attrgetter(environment, attribute, default=default)

    def key(row: Any) -> tuple[int, Any]:
        return _key(value_of(row), case_sensitive)

    groups = ([*group] for _, group in groupby(sorted(rows, key=key), key))
    return [GroupedItems(value_of(group[0]), group) for group in groups]


def _extreme(choose: Callable[..., Any]) -> Callable[..., Any]:
    """Returns the filter min or max. It chooses an empty cell only if all are empty."""

    @pass_environment
    def extreme(
        environment: Environment, values: Iterable[Any], case_sensitive: bool = False, attribute: Attribute = None
    ) -> Any:
        if not (values := [*values]):
            return environment.undefined("The list is empty.")
        if attribute is None and {*map(type, values)} <= {int, float}:  # as in the arithmetic of layouts
            return choose(values)
        value_of = make_attrgetter(environment, attribute)
        return choose(values, key=lambda row: _key(value_of(row), case_sensitive, reverse=choose is max))

    return extreme


SORTING_FILTERS: dict[str, Callable[..., Any]] = {
    "sort": _sort,
    "dictsort": _dictsort,
    "groupby": _groupby,
    "min": _extreme(min),
    "max": _extreme(max),
}
