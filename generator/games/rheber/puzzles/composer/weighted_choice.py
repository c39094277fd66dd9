"""A random choice that favours whatever the words of a rule call for."""

from collections.abc import Mapping, Set
from itertools import accumulate
from random import Random
from typing import Generic, NamedTuple, TypeVar

Entry = TypeVar("Entry")


class Chance(NamedTuple):
    weight: float  # how often it turns up unasked
    serves: Set[str] = frozenset()  # words that call it up


class Lottery(Generic[Entry]):
    def __init__(self, chances: Mapping[Entry, Chance], words: Set[str], bonus: float, random: Random) -> None:
        self._entries, self._random = list(chances), random
        self._odds = [*accumulate(weight + bonus * bool(words & serves) for weight, serves in chances.values())]

    def draw(self) -> Entry:
        return self._random.choices(self._entries, cum_weights=self._odds)[0]
