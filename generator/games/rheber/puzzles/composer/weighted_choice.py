"""A weighted random choice that favours what the words of a rule ask for."""

from collections.abc import Callable, Mapping, Set
from itertools import accumulate
from random import Random
from typing import TypeVar

T = TypeVar("T")
N = TypeVar("N", bound=str)


def weighted_choice(
    options: Mapping[N, tuple[T, float]], favoured: Set[N], bonus: float, random: Random
) -> Callable[[], T]:
    """Returns a function that picks a value. `options` has values and weights, and `bonus` raises favoured weights."""
    values = [value for value, _ in options.values()]
    odds = [*accumulate(weight + bonus * (name in favoured) for name, (_, weight) in options.items())]
    return lambda: random.choices(values, cum_weights=odds)[0]
