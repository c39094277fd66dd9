"""The limits on a template's work. A step is about one printed character, or one evaluated part of an expression."""

import time
from collections.abc import Mapping
from typing import Any

from ..core.problems import InvalidValue
from ..kit.values import Record, Rows

MOST_STEPS = 5_000_000  # for one face, page or document
MOST_STEPS_IN_ALL = 250_000_000
MOST_SECONDS = 5  # of processor time. This catches steps that are slow, such as searches in long text.
LARGEST_VALUE = 50_000_000  # characters, if it were printed
LARGEST_NUMBER = 1e100
_OBJECT_SIZE = 20_000  # characters, assumed for a value of any other type
_CHECK_EVERY = 2000  # steps


class BudgetExceeded(InvalidValue):
    def __init__(self, limit: str) -> None:
        hint = "Look for a loop, a number or a text that is far too large."
        super().__init__("over-limit", f"This passes the limit of {limit}.", hint)


class Budget:
    """Counts steps rather than time, so that a kit passes or fails alike on every machine."""

    def __init__(self) -> None:
        self.spent = 0
        self.start_rendering()

    def start_rendering(self) -> None:
        """Starts the count for one face, page, document or expression."""
        self._end, self._next_check = self.spent + MOST_STEPS, self.spent + _CHECK_EVERY
        self._started: float | None = None

    def spend(self, steps: int) -> bool:
        """Returns True, so that a call can be joined to a loop's condition with `and`."""
        self.spent += steps
        if self.spent > self._next_check:
            self.require(0)
            self._next_check = self.spent + _CHECK_EVERY
            self._started = self._started or time.thread_time()
            if time.thread_time() - self._started > MOST_SECONDS:
                raise BudgetExceeded(f"{MOST_SECONDS} seconds for one template")
        return True

    def require(self, steps: float) -> None:
        """Raises BudgetExceeded if fewer steps than this are left."""
        if self.spent + steps > self._end:
            raise BudgetExceeded(f"{MOST_STEPS:,} steps of template work for one piece or document")
        if self.spent > MOST_STEPS_IN_ALL:
            raise BudgetExceeded(f"{MOST_STEPS_IN_ALL:,} steps of template work for one kit")

    def charge_for(self, value: Any) -> Any:
        """Charges for the size of a value that a template has made, and returns it."""
        kind = type(value)
        if kind is int and abs(value) > LARGEST_NUMBER:
            raise BudgetExceeded("100 digits for a number")
        if isinstance(value, str):
            self.spend(len(value) // 4)
        elif kind in (list, tuple, dict) and self.size(value) > LARGEST_VALUE:
            raise BudgetExceeded(f"{LARGEST_VALUE:,} characters for a list")
        return value

    def size(self, value: Any) -> int:
        """Estimates a value's length in print. Measuring is charged too, since a list can hold one list many times."""
        if isinstance(value, (float, int, range)) or value is None:
            return 10
        if isinstance(value, str):
            return len(value) + 2
        if isinstance(value, (Record, Rows)):
            return value.printed_length
        if isinstance(value, (list, tuple)):
            self.spend(4 + 2 * len(value))
            return sum(map(self.size, value)) + 2
        if isinstance(value, Mapping):
            self.spend(4 + 2 * len(value))
            return sum(map(self.size, (*value, *value.values()))) + 2
        return _OBJECT_SIZE + (self.size(value.__self__) if callable(value) and hasattr(value, "__self__") else 0)
