"""Finds the translation that caused a layout problem, so that the problem is reported at its line of the catalog."""

from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

import polib

from ..core.problems import Place, Problem
from ..templating.markup import printed_words
from .catalog import Catalog, msgstrs
from .message import TAG, Message, MessageKey, parse

_MATCHED_LETTERS = 12  # at either end of a problem's value, whose middle may be a filled placeholder
_LARGEST_GAP = 2  # in lines, between the sentences of one block
CAUSED_BY_TEXT = ("overflow", "overprint", "missing-glyph", "text-too-small")

TranslationId = tuple[Place, MessageKey]  # a place is not enough, because the cells of a row share theirs


class Translation(NamedTuple):
    """A message, and the entry that translates it."""

    message: Message
    catalog: Catalog
    entry: polib.POEntry

    @property
    def place(self) -> Place:
        return self.catalog.at(self.entry)

    @property
    def id(self) -> TranslationId:
        return self.place, (self.entry.msgctxt, self.entry.msgid)


class _Candidate(NamedTuple):
    translation: Translation
    segments: list[str]  # the letters between its placeholders
    letters: str
    growth: int  # how many characters longer it is than its source


def moved_to_translations(
    problems: list[Problem], translations: Sequence[Translation]
) -> list[tuple[Problem, Translation | None]]:
    """Returns each problem with the translation that caused it, if one did, and moved to that translation's entry."""
    candidates = [
        _Candidate(each, segments, "".join(segments), len(text) - len(each.entry.msgid))
        for each in (translations if problems else ())
        for text in msgstrs(each.entry)
        if text != each.entry.msgid and (segments := segments_of(text, each.message.kind != "text"))
    ]
    return [_moved(problem, candidates) if problem.code in CAUSED_BY_TEXT else (problem, None) for problem in problems]


def letters_of(text: str) -> str:
    """Returns the text in a form that capitals, markup and hyphenation do not change."""
    return "".join(filter(str.isalpha, text.upper().casefold()))


def segments_of(text: str, has_placeholders: bool) -> list[str]:
    parts = [part for part in parse(text) if isinstance(part, str)] if has_placeholders else [text]
    return [*filter(None, (letters_of(printed_words(TAG.sub("", part))) for part in parts))]


def _in_block(problem: Problem, candidates: list[_Candidate]) -> Iterator[_Candidate]:
    """Yields the sentences of a block, such as a table, of which the problem gives only the first line."""
    places = ((each.translation.message.place, each) for each in candidates)
    in_file = [(place.line or 0, each) for place, each in places if place.file == problem.file]
    last_line = problem.line or 0
    for line, each in sorted(in_file, key=itemgetter(0)):
        if last_line <= line <= last_line + _LARGEST_GAP:
            last_line = line
            yield each


def _likely_cause(problem: Problem, candidates: list[_Candidate]) -> Translation | None:
    """Of the translations in the problem's box, prefers one that holds its value, then the one that grew most."""
    value = letters_of(problem.value)
    box = letters_of(problem.overflow.text) if problem.overflow else ""

    def holds_value(each: _Candidate) -> bool:
        return bool(value) and (value[:_MATCHED_LETTERS] in each.letters or value[-_MATCHED_LETTERS:] in each.letters)

    if box:
        near = [each for each in candidates if all(segment in box for segment in each.segments)]
    elif value:
        # A far longer text would hold the value only by chance.
        near = [each for each in candidates if holds_value(each) and len(each.letters) < 4 * len(value) + 200]
    else:
        near = [each for each in _in_block(problem, candidates) if each.growth > 0]
    found = max(near, key=lambda each: (len(each.letters) * bool(box and holds_value(each)), each.growth), default=None)
    return found.translation if found else None


def _most_grown_on_face(problem: Problem, candidates: list[_Candidate]) -> Translation | None:
    face = letters_of(problem.face_text)
    grown = (each for each in candidates if each.growth > 0 and all(segment in face for segment in each.segments))
    found = max(grown, key=lambda each: each.growth, default=None)
    return found.translation if found else None


def _moved(problem: Problem, candidates: list[_Candidate]) -> tuple[Problem, Translation | None]:
    if cause := _likely_cause(problem, candidates):
        hint = problem.general_hint
        if overflow := problem.overflow:
            hint = f"Shorten the translation by about {overflow.excess} character{'s' * (overflow.excess > 1)}."
        return problem.moved_to(cause.place).with_hint(f"{hint} Its box is at {problem.place}."), cause
    if cause := _most_grown_on_face(problem, candidates):
        hint = f"Shorten this translation, or another on the same piece, to leave room for the box at {problem.place}."
        return problem.moved_to(cause.place).with_hint(hint), cause
    return problem, None
