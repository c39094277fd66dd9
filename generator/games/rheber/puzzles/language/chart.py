"""Matches words against a grammar, and keeps every way in which they match.

A production is a pattern and a function. The items of a pattern are separated by spaces:

    is|are        one of these words
    as_many       several words, as one alternative
    <noun>        a phrase of that category, whose value is passed to the function
    {be}          a phrase of that category, whose value is not passed
    <noun>?       an optional item. The function gets None if it is absent
    !{be}         a place at which no phrase of that category begins

The function returns the phrase's value, a list of values if it has several meanings, or None to reject it. A production
has a cost, which says how unlikely it is. No pattern may begin with its own category.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, NamedTuple, TypeVar

_MOST_PER_SPAN = 6  # only the likeliest values of a stretch of words are kept, so that a long sentence stays quick

Action = Callable[..., Any]
A = TypeVar("A", bound=Action)


class Item(NamedTuple):
    phrases: tuple[tuple[str, ...], ...]
    category: str
    is_passed: bool
    is_optional: bool
    is_excluded: bool


class Production(NamedTuple):
    pattern: str
    action: Action
    cost: int


class Match(NamedTuple):
    end: int
    value: Any
    cost: int


@dataclass(frozen=True)
class Unlikely:
    """What a production's function returns to add a cost to one value."""

    value: Any
    cost: int


@cache
def _item(text: str) -> Item:
    name = text.removeprefix("!").removesuffix("?")
    is_category = name[0] + name[-1] in ("<>", "{}")
    phrases = () if is_category else tuple(tuple(each.split("_")) for each in name.split("|"))
    return Item(phrases, name[1:-1] * is_category, name[0] + name[-1] == "<>", text[-1] == "?", text[0] == "!")


@cache
def _items(pattern: str) -> tuple[Item, ...]:
    return tuple(map(_item, pattern.split()))


class Grammar:
    """The productions of each category. A pattern is read only when a sentence needs it, which keeps start-up quick."""

    def __init__(self) -> None:
        self._productions: dict[str, list[Production]] = defaultdict(list)
        self._by_first_word: dict[str, dict[str, list[Production]]] = {}

    @cached_property
    def words(self) -> set[str]:
        return self.words_outside()

    def words_outside(self, *categories: str) -> set[str]:
        groups = (group for category, group in self._productions.items() if category not in categories)
        items = (item for group in groups for each in group for item in _items(each.pattern))
        return {word for item in items for phrase in item.phrases for word in phrase}

    def beginning_with(self, category: str, word: str) -> list[Production]:
        """Returns the productions of a category that a word may begin."""
        if (index := self._by_first_word.get(category)) is None:
            index = self._by_first_word[category] = defaultdict(list)
            for each in self._productions[category]:
                first = _item(each.pattern.split()[0])
                is_indexed = first.phrases and not first.is_optional and not first.is_excluded
                for key in dict.fromkeys(phrase[0] for phrase in first.phrases) if is_indexed else [""]:
                    index[key].append(each)
        return index.get(word, []) + index[""]

    def without(self, is_left_out: Callable[[Production], bool]) -> "Grammar":
        smaller = Grammar()
        for category, productions in self._productions.items():
            smaller._productions[category] = [each for each in productions if not is_left_out(each)]
        return smaller

    def add(self, category: str, pattern: str, action: Action, cost: int = 0) -> None:
        self._productions[category].append(Production(pattern, action, cost))

    def production(self, category: str, *patterns: str, cost: int = 0) -> Callable[[A], A]:
        """Returns a decorator that adds a production for each pattern."""

        def decorate(action: A) -> A:
            for pattern in patterns:
                self.add(category, pattern, action, cost)
            return action

        return decorate

    def includes(self, category: str, *patterns: str, cost: int = 0) -> None:
        """Adds productions that pass on the value of their one phrase."""
        self.production(category, *patterns, cost=cost)(lambda value: value)


class Chart:
    """The phrases that are found in some words. `given` has a category and a value for words outside the grammar."""

    def __init__(self, grammar: Grammar, words: Sequence[str], given: Mapping[str, tuple[str, Hashable]]) -> None:
        self._grammar, self._words, self._given = grammar, tuple(words), given
        self._matches: dict[tuple[str, int], list[Match]] = {}

    def whole(self, category: str) -> list[Match]:
        """Returns the matches of all the words, the likeliest first."""
        return [match for match in self.matches(category, 0) if match.end == len(self._words)]

    def matches(self, category: str, start: int) -> list[Match]:
        if (known := self._matches.get((category, start))) is None:
            by_end: dict[int, dict[Any, int]] = defaultdict(dict)
            for end, value, cost in sorted(self._found(category, start), key=lambda match: match.cost):
                if len(by_end[end]) < _MOST_PER_SPAN:
                    by_end[end].setdefault(value, cost)
            known = [Match(end, value, cost) for end, costs in by_end.items() for value, cost in costs.items()]
            self._matches[category, start] = known
        return known

    def _found(self, category: str, start: int) -> Iterator[Match]:
        if start == len(self._words):
            return
        word = self._words[start]
        if word in self._given and self._given[word][0] == category:
            yield Match(start + 1, self._given[word][1], 0)
        for pattern, action, base in self._grammar.beginning_with(category, word):
            for end, values, cost in self._sequences(_items(pattern), start):
                result = action(*values)
                for value in result if isinstance(result, list) else [result]:
                    value, extra = (value.value, value.cost) if isinstance(value, Unlikely) else (value, 0)
                    if value is not None and end > start:
                        yield Match(end, value, base + cost + extra)

    def _sequences(self, items: tuple[Item, ...], start: int) -> list[tuple[int, tuple[Any, ...], int]]:
        """Returns the end, the values to pass and the cost of each way in which some items match in turn."""
        ways: list[tuple[int, tuple[Any, ...], int]] = [(start, (), 0)]
        for item in items:
            longer = []
            for place, values, cost in ways:
                found = self.matches(item.category, place) if item.category else self._phrases(item, place)
                if item.is_optional or item.is_excluded:
                    absent = [Match(place, None, 0)]
                    found = found + absent if item.is_optional else [] if found else absent
                for end, value, more in found:
                    longer.append((end, (*values, value) if item.is_passed else values, cost + more))
            if not (ways := longer):
                break
        return ways

    def _phrases(self, item: Item, start: int) -> list[Match]:
        words = self._words
        return [Match(start + len(each), True, 0) for each in item.phrases if words[start : start + len(each)] == each]
