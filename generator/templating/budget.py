"""The limits on a template's work. A step is about one character printed, or one part of an expression worked out."""

import time
from collections.abc import Iterable, Mapping
from typing import Any

from ..core.problems import InvalidValue

MOST_STEPS = 5_000_000  # for one face, page or document
MOST_STEPS_IN_ALL = 250_000_000
MOST_SECONDS = 5  # of the processor's time. It catches work that is slow for each step, such as searching long text.
LARGEST_VALUE = 50_000_000  # characters, if it were printed
LARGEST_NUMBER = 1e100
_OF_AN_OBJECT = 20_000
_BETWEEN_LOOKS = 2000  # steps


class BudgetExceeded(InvalidValue):
    def __init__(self, limit: str) -> None:
        super().__init__(
            "over-limit",
            f"This passes the limit of {limit}.",
            "Look for a loop, a number or a text that is far too large.",
        )


class Budget:
    def __init__(self) -> None:
        self.spent = 0
        self.renew()

    def renew(self) -> None:
        self._end, self._next_look = self.spent + MOST_STEPS, self.spent + _BETWEEN_LOOKS
        self._started: tuple[float, float] | None = None
        # Each value is kept so that its id is not given to another.
        self._sizes: dict[int, tuple[object, int]] = {}

    def spend(self, steps: int) -> bool:
        self.spent += steps
        if self.spent > self._next_look:
            self.need(0)
            self._next_look = self.spent + _BETWEEN_LOOKS
            # The processor's time is dear to read, and cannot run out before the clock's has.
            clock, processor = self._started = self._started or (time.monotonic(), time.thread_time())
            if time.monotonic() - clock > MOST_SECONDS and time.thread_time() - processor > MOST_SECONDS:
                raise BudgetExceeded(f"{MOST_SECONDS} seconds for one template")
        return True

    def need(self, steps: float) -> None:
        """Refuses work before it is done."""
        if self.spent + steps > self._end:
            raise BudgetExceeded(f"{MOST_STEPS:,} steps of template work for one piece or document")
        if self.spent > MOST_STEPS_IN_ALL:
            raise BudgetExceeded(f"{MOST_STEPS_IN_ALL:,} steps of template work for one kit")

    def pay_for(self, value: Any) -> Any:
        """Every value that a template makes comes through here, so none can grow without bound."""
        kind = type(value)
        if kind is int:
            if abs(value) > LARGEST_NUMBER:
                raise BudgetExceeded("100 digits for a number")
        elif isinstance(value, str):
            self.spend(len(value) // 4)
        elif kind in (list, tuple, dict):
            self.spend(2 * len(value))
            if self.size(value) > LARGEST_VALUE:
                raise BudgetExceeded(f"{LARGEST_VALUE:,} characters for a list")
        return value

    def size(self, value: Any) -> int:
        """About how long a value is in print. A list can hold the same long list many times over."""
        if isinstance(value, str):
            return len(value) + 2
        if value is None or isinstance(value, (int, float, range)):
            return 10
        if id(value) not in self._sizes:
            if not isinstance(value, (list, tuple, Mapping)):
                return _OF_AN_OBJECT + (
                    self.size(value.__self__) if callable(value) and hasattr(value, "__self__") else 0
                )
            inside: Iterable[object] = value if isinstance(value, (list, tuple)) else (*value, *value.values())
            self._sizes[id(value)] = value, sum(map(self.size, inside)) + 2
        return self._sizes[id(value)][1]
