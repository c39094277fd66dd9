"""The functions and filters that compute lists: combinations, and shuffles and samples that are the same everywhere."""

import itertools
import math
import random
from collections.abc import Sequence
from typing import Any

from jinja2 import Undefined, pass_environment

from ..core.problems import InvalidValue, KitError, Place, shortened
from ..kit.numerals import number_in
from ..kit.values import Record

MOST_RESULTS = 50_000


@pass_environment
def combinations(sandbox: Any, /, *unnamed: Any, **lists: Any) -> list[Record]:
    """Returns a row for each way to take one entry of every list. The last list varies fastest."""
    columns = _named_lists("combinations(suit=suits, rank=range(1, 14))", unnamed, lists)
    _charge(sandbox, math.prod(map(len, columns.values())), len(columns))
    return [
        _row({"id": "-".join(map(_name_of, entries)), **dict(zip(columns, entries, strict=True))})
        for entries in itertools.product(*columns.values())
    ]


@pass_environment
def subsets(sandbox: Any, value: Any, size: Any, repeat: bool = False) -> list[list[Any]]:
    """Returns every way to take `size` entries of one list, in any order. With `repeat`, an entry may recur."""
    entries, size = _as_list(value, "subsets"), _count(size, "size")
    _charge(sandbox, math.comb(len(entries) + (size - 1) * bool(repeat), size), size)
    return [*map(list, (itertools.combinations_with_replacement if repeat else itertools.combinations)(entries, size))]


@pass_environment
def shuffled(sandbox: Any, value: Any, seed: Any = 1) -> list[Any]:
    return sample(sandbox, value, len(entries), seed) if (entries := _as_list(value, "shuffled")) else []


@pass_environment
def sample(sandbox: Any, value: Any, size: Any, seed: Any = 1) -> list[Any]:
    """Returns the first `size` entries of the shuffled list."""
    entries, size = _as_list(value, "sample"), _count(size, "size")
    _check_length(entries, size, "this list")
    _charge(sandbox, 1, size)
    return [entries[index] for index in _draw(_generator(seed), len(entries), size)]


@pass_environment
def samples(
    sandbox: Any, /, *unnamed: Any, count: Any = None, size: Any = None, seed: Any = 1, **lists: Any
) -> list[Record]:
    """Returns `count` different rows, each with a sample of every list. A larger count starts with the same rows.

    Rows differ in their entries for as long as that is possible, and after that in the order of them.
    """
    columns = _named_lists("samples(count=30, size=24, words=words)", unnamed, lists)
    count, size, lengths = _count(count, "count"), _count(size, "size"), [*map(len, columns.values())]
    _charge(sandbox, count, size * len(columns))
    for name, entries in columns.items():
        _check_length(entries, size, f'"{name}"')
        _check_unique(entries, name)
    if count > (orders := math.prod(math.perm(length, size) for length in lengths)):
        cause = f"There are only {orders:,} different samples, not {count:,}."
        raise InvalidValue("invalid-value", cause, "Ask for fewer, or add entries to the list.")
    generator, choices = _generator(seed), math.prod(math.comb(length, size) for length in lengths)
    rows: list[Record] = []
    seen: set[tuple[object, ...]] = set()
    while len(rows) < count:
        drawn = tuple(_draw(generator, length, size) for length in lengths)
        unordered = tuple(map(frozenset, drawn))
        if (unordered if len(rows) < choices else drawn) in seen:
            _charge(sandbox, 1, size * len(columns))
            continue
        seen |= {drawn, unordered}
        cells = {name: [columns[name][index] for index in own] for name, own in zip(columns, drawn, strict=True)}
        rows.append(_row({"id": len(rows) + 1, **cells}))
    return rows


def _generator(seed: Any) -> random.Random:
    if not isinstance(seed, str | int | float | Undefined):
        raise InvalidValue(
            "invalid-value", "A seed is a number or a text.", 'Join several with ~, as in item.id ~ "-" ~ copy.'
        )
    return random.Random(str(seed))


def _draw(generator: random.Random, length: int, size: int) -> tuple[int, ...]:
    """Returns the start of a Fisher-Yates shuffle of the indexes. Only random() is stable across Pythons."""
    swapped: dict[int, int] = {}
    for index in range(size):
        other = index + int(generator.random() * (length - index))
        swapped[index], swapped[other] = swapped.get(other, other), swapped.get(index, index)
    return tuple(swapped[index] for index in range(size))


def _row(cells: dict[str, Any]) -> Record:
    row = Record(Place(""), {})
    row.update(cells)
    return row


def _name_of(entry: Any) -> str:
    if isinstance(entry, Record):
        entry = entry.find("id") or entry.find("name") or next(iter(entry.values()), "")
    return str(entry)[:40] if isinstance(entry, str | int | float) else ""


def _named_lists(example: str, unnamed: Sequence[Any], lists: dict[str, Any]) -> dict[str, Sequence[Any]]:
    if unnamed or not lists:
        raise InvalidValue("template-error", "Each value here needs a name.", f"Write it like {example}.")
    columns = {name: _as_list(value, name) for name, value in lists.items()}
    if empty := [name for name, entries in columns.items() if not entries]:
        raise InvalidValue("empty-data", f'The list "{empty[0]}" is empty.', "Give it at least one entry.", empty[0])
    return columns


def _as_list(value: Any, name: str) -> Sequence[Any]:
    if not isinstance(value, list | tuple | range):
        bool(value)  # An unknown name raises its own error.
        hint = "Name data that is a list, or write one like [1, 2, 3] or range(1, 4)."
        raise InvalidValue("not-a-table", f'"{name}" needs a list.', hint, name)
    return value


def _count(value: Any, name: str) -> int:
    bool(value)  # An unknown name raises its own error.
    if (number := number_in(value)) is None or number != int(number) or not 1 <= number <= MOST_RESULTS:
        raise InvalidValue(
            "invalid-value", f'"{name}" must be a whole number from 1 to {MOST_RESULTS:,}.', f"Write it like {name}=5."
        )
    return int(number)


def _check_length(entries: Sequence[Any], size: int, name: str) -> None:
    if size > len(entries):
        cause = f"A sample of {size:,} cannot be taken from {name}, which has {len(entries):,} entries."
        raise InvalidValue("invalid-value", cause, "Take fewer, or add entries.")


def _check_unique(entries: Sequence[Any], name: str) -> None:
    seen: set[str] = set()
    for entry in () if isinstance(entries, range) else entries:
        if (text := str(entry).casefold()) in seen:
            cause = f'"{shortened(_name_of(entry))}" is in "{name}" twice, so a sample could have it twice.'
            problem = InvalidValue("duplicate-name", cause, "Remove one of them.", _name_of(entry))
            raise KitError([problem.at(entry.at())]) if isinstance(entry, Record) and entry.at().file else problem
        seen.add(text)


def _charge(sandbox: Any, results: int, size: int) -> None:
    if results > MOST_RESULTS:
        raise InvalidValue(
            "over-limit", f"This gives more than the limit of {MOST_RESULTS:,} combinations.", "Use shorter lists."
        )
    sandbox.budget.spend(results * (2 + size))
