"""A random choice that favours whatever the words of a rule call for."""

from collections.abc import Mapping, Set
from itertools import accumulate
from random import Random
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Weight(NamedTuple):
    weight: float  # how often it turns up unasked
    serves: Set[str] = frozenset()  # words that call it up


class WeightedChoice(Generic[T]):
    def __init__(self, weights: Mapping[T, Weight], words: Set[str], bonus: float, random: Random) -> None:
        self._entries, self._random = list(weights), random
        self._odds = [*accumulate(weight + bonus * bool(words & serves) for weight, serves in weights.values())]

    def draw(self) -> T:
        return self._random.choices(self._entries, cum_weights=self._odds)[0]
