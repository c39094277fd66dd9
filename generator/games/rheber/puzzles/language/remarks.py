"""Finds a personal remark beside a rule, as in "three things at most, I cannot abide clutter"."""

from collections.abc import Iterator, Sequence

from .chart import Chart
from .grammar import GRAMMAR

_SPEAKERS = {"i", "me", "my", "we", "us", "our", "you", "your", "god"}
_POINTING_BACK = {"it", "its", "they", "them", "their", "those", "these", "none", "no", "both", "mean", "or", "if"}
_MEANINGFUL = (
    "noun",
    "number",
    "adjective",
    "place",
    "preposition",
    "verb",
    "action",
    "fake",
    "pronoun",
    "arrangement",
)
_SHORTEST_RULE = 3  # in "circles, I despise", the remark is the rule


def without_remark(words: Sequence[str]) -> Iterator[list[str]]:
    """Yields the words without a first or last part that speaks of people, in words that no rule has."""
    for rule, remark in around_a_comma(words):
        is_personal = not _SPEAKERS.isdisjoint(remark) and not {*remark} <= GRAMMAR.words
        if is_personal and len(rule) >= _SHORTEST_RULE and _says_nothing(remark):
            yield [*rule]


def around_a_comma(words: Sequence[str]) -> Iterator[tuple[Sequence[str], Sequence[str]]]:
    """Yields the words on one side of the first or the last comma, with those on the other side."""
    if commas := [place for place, word in enumerate(words) if word == ","]:
        yield words[: commas[-1]], words[commas[-1] + 1 :]
        yield words[commas[0] + 1 :], words[: commas[0]]


def _says_nothing(words: Sequence[str]) -> bool:
    chart = Chart(GRAMMAR, words, {})
    has_meaning = any(chart.matches(category, place) for place in range(len(words)) for category in _MEANINGFUL)
    return not has_meaning and _POINTING_BACK.isdisjoint(words)
