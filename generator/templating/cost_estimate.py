"""Estimates the cost of a call before it is made, for calls whose result or search can be far too large."""

import re
from collections.abc import Sized
from typing import Any

from ..kit.numerals import Numeral
from .budget import Budget, BudgetExceeded

# The filters and methods whose result can be far larger than what they are given.
_PADDING = frozenset(("batch", "center", "indent", "ljust", "rjust", "round", "slice", "zfill"))
# Those that may compare each character of a text with each of another.
_SEARCHING = frozenset(("lstrip", "rfind", "rindex", "rpartition", "rsplit", "rstrip", "strip", "trim"))
EXPENSIVE = _PADDING | _SEARCHING | {"format", "join", "replace", "sum"}
_WIDE_PERCENT = re.compile(r"%\([^()]*+\(|%(?:\([^()]*+\))?[-+ #0-9.]*?(?:[0-9]{4}|\*)")
WIDEST = "999 characters for the width in a format"


def check_cost(budget: Budget, name: str, value: Any, given: list[Any], is_method: bool = False) -> None:
    size = budget.size
    given = [each.number if isinstance(each, Numeral) and name in _PADDING else each for each in given]
    largest = max((abs(e) if isinstance(e, int) and name in _PADDING else size(e) for e in given), default=0)
    if name == "format":
        if _WIDE_PERCENT.search(text := str(value)):
            raise BudgetExceeded(WIDEST)
        times = text.count("%") + text.count("{")
    elif name == "join":
        entries, largest = (given[0], len(value)) if is_method and given else (value, size(given[0]) if given else 0)
        times = len(entries) if isinstance(entries, Sized) else 1
    elif name == "replace":
        times = str(value).count(str(given[0])) if given else 0
    elif name == "sum":  # of lists, which are copied at every step
        times, largest = (len(value), size(value) // 10) if any(isinstance(e, list | tuple) for e in given) else (0, 0)
    elif name == "round":
        times = 10_000 if largest > 20 else 0  # Python works out 10 to the power of the precision
    elif name in _SEARCHING:
        times = size(value) // 100
    else:
        times = str(value).count("\n") + 1 if name == "indent" else 10
    budget.require(times * largest)
