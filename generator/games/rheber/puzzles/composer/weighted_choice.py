"""A weighted random choice that favours what the words of a rule ask for."""

from collections.abc import Mapping, Set
from itertools import accumulate
from random import Random
from typing import Generic, TypeVar

T = TypeVar("T")
N = TypeVar("N", bound=str)


class WeightedChoice(Generic[T]):
    def __init__(self, options: Mapping[N, tuple[T, float]], favoured: Set[N], bonus: float, random: Random) -> None:
        """`options` gives each name a value and a weight. The weight of a favoured name is raised by `bonus`."""
        self._values, self._random = [value for value, _ in options.values()], random
        self._odds = [*accumulate(weight + bonus * (name in favoured) for name, (_, weight) in options.items())]

    def draw(self) -> T:
        return self._random.choices(self._values, cum_weights=self._odds)[0]
