"""Breaks spans of text into lines, in either direction. Measures are in em."""

import math
import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache
from operator import attrgetter
from typing import Any, NamedTuple

import icu

from ..core.languages import has_italics, has_square_letters, reads_right_to_left
from .bidi import by_level, levels_of, reordered, utf16_offsets
from .fonts import family_with
from .hyphenation import hyphenator
from .shaping import SOFT_HYPHEN, Run, Word, shaper
from .spans import ICON, Span, text_of, words_of

# These patterns are slow to compile, so they are compiled on first use.
_RIGHT_TO_LEFT = "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc]"
_NOT_LATIN = "[\u05d0-\u05ea\u0621-\u064a\u0904-\u0939\u0e01-\u0e2e\u3040-\u30ff\u4e00-\u9fff\uac00-\ud7a3]"
_LIST_NUMBER = re.compile(r"\d+[.)]")
RAGGED = 3.0  # the em that a line may fall short by before a word is divided
_SLACK = 1e-6
_own_colour = attrgetter("shaper.text_style.colour")


class Line(NamedTuple):
    start: int
    end: int
    width: float


class Paragraph:
    __slots__ = ("_mixed", "has_colours", "has_icons", "is_cjk", "words")

    def __init__(self, spans: Sequence[Span], language: str, right_to_left: bool) -> None:
        if divide := hyphenator(language):
            spans = [span._replace(text=divide(span.text)) for span in spans]
        text = "".join(map(text_of, spans))
        letter = None if has_italics(language) else re.search(_NOT_LATIN, text)
        self.is_cjk = bool(letter) and has_square_letters(language)
        if letter:
            spans = [_in_one_face(span, letter[0], language) for span in spans]
        self._mixed = not text.isascii() and bool(re.search(_RIGHT_TO_LEFT, text))
        # A left-to-right box may contain Arabic, and a bare "+7" reads from the left in any language.
        right_to_left = (
            (right_to_left or reads_right_to_left(language))
            if self._mixed
            else right_to_left and bool(_LIST_NUMBER.fullmatch(text))
        )
        self._mixed |= right_to_left
        self.has_icons = ICON in text
        self.has_colours = any(map(_own_colour, spans))
        breaker = _breaker(language, language.startswith("ko"))
        breaker.setText(text)
        breaks: list[int] = [0, *breaker]
        units = utf16_offsets(text) if breaks[-1] != len(text) else None
        if units:
            breaks = [bisect_right(units, offset) - 1 for offset in breaks]
        if self._mixed:
            spans = [*by_level(spans, levels_of(text, right_to_left, units))]
        self.words = words_of(text, spans, breaks, self._mixed)
        if self.is_cjk and not units and language.startswith("ja"):
            # Japanese may break between any two letters, but reads better broken between phrases.
            phrases = _breaker(language, whole_words=True)
            phrases.setText(text)
            ends = set(phrases)
            pairs = zip(self.words, breaks[1:], strict=True)
            self.words = [word if end in ends else _inside_a_phrase(word) for word, end in pairs]

    @property
    def text(self) -> str:
        return "".join(word.text for word in self.words).replace(SOFT_HYPHEN, "")

    def lines(self, width: float, ragged: float = RAGGED) -> list[Line]:
        """As many words as fit on each line. A word that is wider than a line gets one to itself."""
        lines = []
        start, used, last, width = 0, 0.0, 0.0, width + _SLACK
        for index, word in enumerate(words := self.words):
            while (reach := used + word.last_width) > width and index > start:
                lines.append(
                    self._undivided(start, index, last, width - ragged)
                    if words[index - 1].is_syllable
                    else Line(start, index, last)
                )
                start, used = lines[-1].end, 0.0
                if start < index:
                    used = sum([each.width for each in words[start:index]])
                    last = used - words[index - 1].width + words[index - 1].last_width
            last = reach
            used += word.width
            if word.ends_line:
                lines.append(Line(start, index + 1, last))
                start, used = index + 1, 0.0
        if start < len(words):
            lines.append(Line(start, len(words), last))
        return lines

    def _undivided(self, start: int, end: int, width: float, enough: float) -> Line:
        """Moves a hyphenated word to the next line, if this line stays long enough without it."""
        words, whole = self.words, end
        while whole > start and words[whole - 1].is_syllable:
            whole -= 1
        # The end of the last word is never left on a line by itself.
        enough *= len(words) - end > 3 or not all(word.is_syllable for word in words[end:-1])
        shorter = sum(word.width for word in words[start : whole - 1]) + words[whole - 1].last_width
        return Line(start, whole, shorter) if whole > start and shorter >= enough else Line(start, end, width)

    def balanced_lines(self, width: float) -> list[Line]:
        """The same number of lines, as even in length as they can be, with no word divided that need not be."""

        def cost(lines: list[Line]) -> tuple[int, int]:
            return len(lines), sum(self.words[line.end - 1].is_syllable for line in lines)

        best = self.lines(width, math.inf)
        while len(best) > 1:
            widest = max(line.width for line in best)
            trial = self.lines(widest - 0.01, math.inf)
            if cost(trial) > cost(best) or max(line.width for line in trial) >= widest:
                break
            best = trial
        return best

    def runs(self, line: Line) -> tuple[Run, ...]:
        """A line's runs from left to right."""
        start, end, _ = line
        runs: list[Run] = []
        for word in self.words[start : end - 1]:
            runs += word.runs
        runs += self.words[end - 1].last_runs
        return tuple(reordered(runs) if self._mixed else runs)


@lru_cache(maxsize=65536)
def _inside_a_phrase(word: Word) -> Word:
    return replace(word, is_syllable=True)


def _in_one_face(span: Span, letter: str, language: str) -> Span:
    """Digits and brackets from a Latin family look too small and too light among the letters of another script."""
    text_style = span.shaper.text_style
    family = family_with(letter, text_style.family, language)
    return (
        span if family is text_style.family else Span(span.text, shaper(text_style._replace(family=family)), span.icon)
    )


@cache
def _breaker(language: str, whole_words: bool) -> Any:
    phrases = ";lw=phrase" if whole_words else ""
    return icu.BreakIterator.createLineInstance(icu.Locale(f"{language.replace('-', '_')}@lb=strict{phrases}"))
