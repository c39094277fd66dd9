"""Runs the checks that a kit declares in kit.yaml."""

import math
import re
from collections.abc import Iterable, Iterator
from itertools import product
from typing import Any

from ..core.problems import InvalidValue, KitError, Place, Problem, listed, nearest, suggest
from ..kit.comments import commented_out_columns
from ..kit.load import Kit
from ..kit.numerals import Numeral, number_in
from ..kit.schema import Check
from ..kit.values import Record, Rows, fold, key_for, quantity
from .tables import table_of

_LARGEST_SET = 100_000
_RANGE = re.compile(r"(-?\d{1,9})\s*(?:-|–|\.\.|to)\s*(-?\d{1,9})")

ValueSet = dict[str, Any]  # each value as it was typed, by its folded form


def declared_problems(kit: Kit) -> list[Problem]:
    problems = [*commented_out_columns(kit.spec, kit.data)]
    wrong_counts: list[Problem] = []
    for check in kit.spec.checks:
        try:
            rows = table_of(kit, check.data, check.at("data"))
            problems += _run_check(check, rows, kit)
            if check.count is not None and len(rows) != check.count:
                cause = f"There are {len(rows)} rows in {check.data}, not {check.count}."
                hint = f"Add or remove rows, or change {check.at('count')}."
                wrong_counts.append(rows.at().problem("check-failed", cause, hint, len(rows)))
        except KitError as error:
            problems += error.problems
    # A wrong count is left out if its file has another problem, which is then the likely cause.
    return problems + [each for each in wrong_counts if all(each.file != p.file for p in problems)]


def _run_check(check: Check, rows: Rows, kit: Kit) -> Iterator[Problem]:
    columns = [*check.required, *check.unique, *check.combinations, *filter(None, [check.field])]
    known = set().union(*rows)
    for column in [*columns, *check.total]:
        if rows and key_for(column, tuple(known)) is None:
            cause = f'There is no column "{column}" in {check.data}.'
            raise check.at().error("unknown-column", cause, suggest(column, sorted(known)), column)
    empty = [(number, column) for number, row in enumerate(rows) for column in columns if _is_empty(row, column)]
    yield from (_empty_cell(rows[number], column) for number, column in empty)
    incomplete = {number for number, _ in empty}
    complete = [row for number, row in enumerate(rows) if number not in incomplete]
    for column, total in check.total.items():
        yield from _total(rows, column, total, check.at("total"))
    if check.unique:
        yield from duplicate_rows(complete, check.unique, check.data, f"Give each row its own {listed(check.unique)}.")
    if check.combinations:
        sets = {c: _value_set(v, kit, check.at("combinations", c)) for c, v in check.combinations.items()}
        yield from _combinations(check, rows.at(), complete, sets, report_missing=len(complete) == len(rows))
    if check.min is not None or check.max is not None:
        yield from _out_of_range(check, complete)
    if check.allowed is not None:
        yield from _unknown_values(complete, check.field, _value_set(check.allowed, kit, check.at("allowed")))
    if check.covers is not None:
        wanted = _value_set(check.covers, kit, check.at("covers"))
        yield from _unknown_values(complete, check.field, wanted)
        for group in [[row] for row in complete] if check.per == "row" else [complete]:
            yield from _coverage(group, check.field, wanted, group[0].at(check.field) if group else rows.at())


def _is_empty(row: Record, column: str) -> bool:
    """A number that its format hides is not empty."""
    return (cell := row.find(column, "")) == "" and not isinstance(cell, Numeral)


def _total(rows: Rows, column: str, wanted: int, place: Place) -> Iterator[Problem]:
    total: float = 0
    for row in rows:
        try:
            cell = row.find(column, "")
            total = round(total + (float(cell) if isinstance(cell, Numeral | float) else quantity(cell)), 10)
        except InvalidValue as error:
            yield error.at(row.at(column))
    if total != wanted:
        cause = f"The column {column} adds up to {total:.15g}, not {wanted}."
        yield rows.at().problem("check-failed", cause, f"Correct the column, or change the total at {place}.", column)


def _empty_cell(row: Record, column: str) -> Problem:
    meant = nearest(column, row) if row.key(column) is None else None
    hint = f'Is "{meant}" meant to be {column}?' if meant else f'Add "{column}:" with its value.'
    return row.at(column).problem("check-failed", f"This row has no {column}.", hint, column)


def _identity(row: Record, columns: Iterable[str]) -> tuple[str, ...]:
    return tuple([fold(str(row[column])) for column in columns])


def _label(values: Iterable[Any]) -> str:
    text = " ".join(map(str, values))
    return text[:1].upper() + text[1:]


def duplicate_rows(rows: list[Record], columns: list[str], name: str, hint: str) -> Iterator[Problem]:
    """Reports each row of the table `name` that has the same values in `columns` as an earlier row."""
    first: dict[tuple[str, ...], Record] = {}
    for row in rows:
        if (other := first.setdefault(_identity(row, columns), row)) is not row:
            label = _label(row[column] for column in columns)
            yield row.at().problem(
                "check-failed", f"{label} is in {name} twice (also on line {other.at().line}).", hint, label
            )


def _unknown_values(rows: list[Record], column: str, allowed: ValueSet) -> Iterator[Problem]:
    for row in rows:
        for value in _flat(row[column]):
            if fold(value) not in allowed:
                yield row.at(column).problem(
                    "check-failed", f'"{value}" is not a known {column}.', suggest(value, allowed.values()), value
                )


def _combinations(
    check: Check, start: Place, rows: list[Record], sets: dict[str, ValueSet], report_missing: bool
) -> Iterator[Problem]:
    if math.prod(map(len, sets.values())) > _LARGEST_SET:
        raise check.at("combinations").error(
            "over-limit", f"These make over {_LARGEST_SET:,} combinations.", "Use smaller sets.", listed(sets)
        )
    present = {_identity(row, sets): row for row in rows}
    missing: list[tuple[str, Place]] = []
    neighbour = start
    for combination in product(*sets.values()):
        if combination in present:
            neighbour = present[combination].at()
        else:
            missing.append((_label(s[key] for s, key in zip(sets.values(), combination, strict=True)), neighbour))
    need = f"Each combination of {listed(sets)} is needed exactly once."
    absent = f" {listed(label for label, _ in missing)} {'is' if len(missing) == 1 else 'are'} missing."
    wrong = [*duplicate_rows(rows, list(sets), check.data, need + (absent if missing else " Remove one."))]
    wrong += [problem for column, allowed in sets.items() for problem in _unknown_values(rows, column, allowed)]
    yield from wrong
    # A wrong row is probably a mistyped missing one, so missing rows are listed only if there are more of them.
    if report_missing and len(missing) > len(wrong):
        for label, place in missing:
            yield place.problem(
                "check-failed", f"{label} is missing from {check.data}.", f"{need} Add its row here.", label
            )


def _out_of_range(check: Check, rows: list[Record]) -> Iterator[Problem]:
    low, high = -math.inf if check.min is None else check.min, math.inf if check.max is None else check.max
    limits = " and ".join(f"at {word} {n:g}" for word, n in (("least", low), ("most", high)) if math.isfinite(n))

    def is_in_range(value: object) -> bool:
        number = value if type(value) is int else number_in(value)
        return number is not None and low <= number <= high

    for row in rows:
        for value in _flat(row[check.field]):
            if not is_in_range(value):
                cause = f'"{value}" is out of range for {check.field}.'
                yield row.at(check.field).problem("check-failed", cause, f"It must be a number, {limits}.", value)


def _coverage(rows: list[Record], column: str, wanted: ValueSet, start: Place) -> Iterator[Problem]:
    hint = f"Each of {listed(wanted.values())} is needed exactly once."
    seen: set[str] = set()
    for row in rows:
        for value in _flat(row[column]):
            if fold(value) in seen:
                yield row.at(column).problem("check-failed", f"{_label([value])} is in {column} twice.", hint, value)
            seen.add(fold(value))
    if missing := [value for key, value in wanted.items() if key not in seen]:
        yield start.problem(
            "check-failed", f"The column {column} does not have {listed(missing, 'or')}.", hint, listed(missing)
        )


def _value_set(source: Any, kit: Kit, place: Place) -> ValueSet:
    """Returns the values of a list, of a range such as 1-9, or of a table's column such as types.id."""
    if isinstance(source, list):
        return {fold(value): value for value in _flat(source)}
    if span := _RANGE.fullmatch(str(source)):
        numbers = range(int(span[1]), int(span[2]) + 1)
        if not 0 < len(numbers) <= _LARGEST_SET:
            hint = f"Put the smaller number first. A range may have up to {_LARGEST_SET:,} numbers."
            raise place.error("invalid-value", f'The range "{source}" cannot be used.', hint, source)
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
    return {fold(value): value for value in _flat(values)}


def _flat(value: Any) -> list[Any]:
    if isinstance(value, list):
        return [each for entry in value for each in _flat(entry)]
    return [str(value) if isinstance(value, dict) else value]
