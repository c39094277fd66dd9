"""Finds the translation that made a box overflow, so that the problem is reported on its line of the catalog."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from operator import itemgetter
from typing import NamedTuple

import polib

from ..core.problems import Problem
from ..templating.markup import ICON_NAME
from .catalog import Catalog
from .entries import texts_of
from .message import TAG, Message, parse

_CLUE = 12  # letters from either end of a quotation, whose middle may be a value
_NEXT_SENTENCE = 2  # lines
_CAUSED_BY_TEXT = ("overflow", "overprint", "missing-glyph", "text-too-small")


class Used(NamedTuple):
    source: Message
    catalog: Catalog
    entry: polib.POEntry


class _Suspect(NamedTuple):
    used: Used
    stretches: list[str]  # the letters between its placeholders
    whole: str
    growth: int


def _letters(text: str) -> str:
    """What capitals, markup and hyphenation leave unchanged."""
    return "".join(filter(str.isalpha, text.upper().casefold()))


def _stretches(text: str, is_parsed: bool) -> list[str]:
    parts = [part for part in parse(text) if isinstance(part, str)] if is_parsed else [text]
    return [*filter(None, (_letters(ICON_NAME.sub("", TAG.sub("", part))) for part in parts))]


def _in_block(problem: Problem, suspects: list[_Suspect]) -> Iterator[_Suspect]:
    """A block that gives only its first line, such as a table, reaches as far as its sentences follow closely."""
    in_file = [
        (each.used.source.place.line or 0, each) for each in suspects if each.used.source.place.file == problem.file
    ]
    reach = problem.line or 0
    for line, each in sorted(in_file, key=itemgetter(0)):
        if reach <= line <= reach + _NEXT_SENTENCE:
            reach = line
            yield each


def at_culprits(problems: list[Problem], used: Sequence[Used]) -> list[Problem]:
    suspects = [
        _Suspect(each, stretches, "".join(stretches), len(text) - len(each.entry.msgid))
        for each in (used if problems else ())
        for text in texts_of(each.entry)
        if text != each.entry.msgid and (stretches := _stretches(text, each.source.kind != "text"))
    ]
    return [_at_culprit(problem, suspects) for problem in problems]


def _at_culprit(problem: Problem, suspects: list[_Suspect]) -> Problem:
    """Of the translations in the box, it is the one with the quoted words that has grown the most."""
    quote = _letters(problem.value)
    box = _letters(problem.overflow.text) if problem.overflow else ""

    def is_quoted(suspect: _Suspect) -> bool:
        return bool(quote) and (quote[:_CLUE] in suspect.whole or quote[-_CLUE:] in suspect.whole)

    if box:
        near = [each for each in suspects if each.stretches[0] in box and all(part in box for part in each.stretches)]
    elif quote:
        # A far longer text holds the quoted words only by chance.
        near = [each for each in suspects if is_quoted(each) and len(each.whole) < 4 * len(quote) + 200]
    else:
        near = [each for each in _in_block(problem, suspects) if each.growth > 0]
    found = max(near, key=lambda each: (len(each.whole) * bool(box and is_quoted(each)), each.growth), default=None)
    if found is None or problem.code not in _CAUSED_BY_TEXT:
        return problem
    place = found.used.catalog.at(found.used.entry)
    hint = (
        f"Shorten the translation by about {problem.overflow.excess} character{'s' * (problem.overflow.excess > 1)}."
        if problem.overflow
        else problem.hint
    )
    return replace(problem.moved_to(place), hint=f"{hint} Its box is at {problem.place}.")
