"""Finds a title or a personal remark beside a rule: "Full House: five figures", "one dot, I cannot abide clutter"."""

import re
from collections.abc import Iterator, Sequence

from .chart import Chart
from .grammar import GRAMMAR
from .tokens import words_of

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
_NUMBERED, _QUOTED = r"Rule \d+ ?[-–—:.]( [A-Z]\w*:)?", r'["“][^"”]+["”] ?[-–—:]'
_NAMED = r"[A-Z][\w'’]*( [\w'’]+){1,4}( \(\w+\))?(:| [-–—])"  # a single word, such as "Taboo:", may deny the rule
_TITLE = re.compile(rf"\s*({_NUMBERED}|{_QUOTED}|{_NAMED})\s")
_SMALL_WORDS = {"a", "an", "and", "in", "of", "the"}
_SHORTEST_RULE = 3  # in "circles, I despise", the remark is the rule


def without_title(text: str) -> str:
    """Drops a numbered, quoted or capitalised title, unless it is a part of the rule, like "Not Allowed:"."""
    if not (match := _TITLE.match(text)):
        return text
    title, rule = re.sub(r"\(\w+\)", "", match[1]), text[match.end() :]
    is_capitalised = all(not word[0].islower() or word in _SMALL_WORDS for word in title.split())
    chart = Chart(GRAMMAR, words := words_of(re.sub(r"\d", "", title)), {})
    denies = any(chart.matches("denying-title", place) for place in range(len(words)))
    is_subject = any(chart.whole(category) for category in ("phrases", "qualities"))
    is_title = is_capitalised and not denies and not is_subject
    return rule if is_title and len(rule.split()) >= _SHORTEST_RULE else text


def without_remark(words: Sequence[str]) -> Iterator[list[str]]:
    """Yields the words without a first or last part that speaks of people, in words that no rule has."""
    for rule, remark in around_a_comma(words):
        is_personal = not _SPEAKERS.isdisjoint(remark) and not {*remark} <= GRAMMAR.words
        if is_personal and len(rule) >= _SHORTEST_RULE and _says_nothing(remark):
            yield [*rule]


def around_a_comma(words: Sequence[str]) -> Iterator[tuple[Sequence[str], Sequence[str]]]:
    """Yields the words on one side of each comma or opening bracket, the longest first, with those on the other."""
    pauses = [place for place, word in enumerate(words) if word in (",", "(")]
    yield from ((words[:place], words[place + 1 :]) for place in reversed(pauses))
    yield from ((words[place + 1 :], words[:place]) for place in pauses if words[place] == ",")


def _says_nothing(words: Sequence[str]) -> bool:
    chart = Chart(GRAMMAR, words, {})
    has_meaning = any(chart.matches(category, place) for place in range(len(words)) for category in _MEANINGFUL)
    return not has_meaning and _POINTING_BACK.isdisjoint(words)
