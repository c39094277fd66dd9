"""Breaks spans of text into lines, in either direction. Measures are in em."""

import math
import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from operator import attrgetter
from typing import Any

import icu

from ..core.languages import has_italics, has_square_letters, reads_right_to_left
from .bidi import by_level, levels_of, reordered, utf16_offsets
from .fonts import family_with
from .hyphenation import hyphenator
from .shaping import SOFT_HYPHEN, Run, Word, shaper
from .spans import ICON, LIST_GAP, Span, text_of, words_of

# These patterns are slow to compile, so they are compiled on first use.
_RIGHT_TO_LEFT = "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc]"
_NOT_LATIN = "[\u05d0-\u05ea\u0621-\u064a\u0904-\u0939\u0e01-\u0e2e\u3040-\u30ff\u4e00-\u9fff\uac00-\ud7a3]"
_BEFORE_PARTICLE = "[’”」』》〉](?=[\uac00-\ud7a3])"
_KANJI, _HIRAGANA, _KATAKANA = "\u4e00-\u9fff", "\u3041-\u3096", "\u30a1-\u30fa\u30fc"
# ICU ends some Japanese phrases inside a word. Each match ends at such a place.
_INSIDE_A_WORD = (
    f"(?<=[{_KANJI}])[きけしちてみり](?=[{_KANJI}])"  # a compound that starts with a verb, as in 捨て札
    f"|[{_KANJI}{_KATAKANA}](?=[{_KANJI}])"  # a compound of nouns, as in 捜査官
    f"|[{_KATAKANA}]・(?=[{_KATAKANA}])"  # a foreign name
    f"|[各全毎](?=[{_KATAKANA}])"  # a prefix
    f"|(?![がにのはへもを])[{_KANJI}{_HIRAGANA}）」](?=[{_HIRAGANA}])"  # an ending, unless a particle comes before it
)
_LIST_NUMBER = re.compile(r"\d+[.)]")
RAGGED = 3.0  # the em that a line may fall short by before a word is divided
_RAGGED_FOR_A_PHRASE = 0.4  # the same for a Japanese phrase, which is often 8 em long, as a share of the line
_SLACK = 1e-6
_COUNT = re.compile(r"(?:\d|\bX) ?$")
_own_colour, _is_plain = attrgetter("shaper.text_style.colour"), attrgetter("shaper.is_plain")


@dataclass(slots=True)
class Line:
    start: int
    end: int
    width: float  # with its indent


class Paragraph:
    __slots__ = ("_has_phrases", "_mixed", "has_colours", "indents", "is_cjk", "is_plain", "is_right_to_left", "words")

    def __init__(self, spans: Sequence[Span], language: str, right_to_left: bool, is_justified: bool = False) -> None:
        if divide := hyphenator(language, is_justified):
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
        self.is_right_to_left = right_to_left
        self.is_plain = ICON not in text and all(map(_is_plain, spans))
        self.has_colours = any(map(_own_colour, spans))
        breaker = _breaker(language, language.startswith("ko"))
        breaker.setText(text)
        breaks: list[int] = [0, *breaker]
        units = utf16_offsets(text) if breaks[-1] != len(text) else None
        if units:
            breaks = [bisect_right(units, offset) - 1 for offset in breaks]
        if language.startswith("ko"):
            # ICU allows a break after a closing quotation mark, which would start a line with the word's particle.
            particles = {match.end() for match in re.finditer(_BEFORE_PARTICLE, text)}
            breaks = [offset for offset in breaks if offset not in particles]
        if self._mixed:
            spans = [*by_level(spans, levels_of(text, right_to_left, units))]
        self.words = words_of(text, spans, breaks, self._mixed)
        self._has_phrases = self.is_cjk and not units and language.startswith("ja")
        if self._has_phrases:
            # Japanese may break between any two letters, but reads better broken between phrases.
            phrases = _breaker(language, whole_words=True)
            phrases.setText(text)
            ends = set(phrases) - {match.end() for match in re.finditer(_INSIDE_A_WORD, text)}
            pairs = zip(self.words, breaks[1:], strict=True)
            self.words = [word if end in ends else _inside_a_phrase(word) for word, end in pairs]
        self.indents = None if self.is_plain else _indents(self.words)

    @property
    def text(self) -> str:
        return "".join(word.text for word in self.words).replace(SOFT_HYPHEN, "")

    def lines(self, width: float, ragged: float = RAGGED) -> list[Line]:
        """As many words as fit on each line. A word that is wider than a line gets one to itself.

        A number stays with the word after it, unless `ragged` is 0.
        """
        if self._has_phrases and ragged >= RAGGED:
            ragged = max(ragged, _RAGGED_FOR_A_PHRASE * width)
        lines = []
        start, used, last, width = 0, 0.0, 0.0, width + _SLACK
        for index, word in enumerate(words := self.words):
            while (reach := used + word.last_width) > width and index > start:
                line = Line(start, index, last)
                if words[index - 1].is_syllable:
                    line = self._undivided(line, width - ragged)
                if ragged and _is_count(words[line.end - 1].text):
                    line = self._without_count(line, width)
                lines.append(line)
                start, used = line.end, self._indent(line.end)
                if start < index:
                    used += sum([each.width for each in words[start:index]])
                    last = used - words[index - 1].width + words[index - 1].last_width
            last = reach
            used += word.width
            if word.ends_line:
                lines.append(Line(start, index + 1, last))
                start, used = index + 1, 0.0
        if start < len(words):
            lines.append(Line(start, len(words), last))
        return lines

    def _indent(self, start: int) -> float:
        return (self.indents and self.indents[start]) or 0.0

    def _line(self, start: int, end: int) -> Line:
        widths = [word.width for word in self.words[start : end - 1]]
        return Line(start, end, self._indent(start) + sum(widths) + self.words[end - 1].last_width)

    def _without_count(self, line: Line, width: float) -> Line:
        """Moves a number to the next line, if it fits there together with what it counts."""
        start, end = line.start, line.end
        is_followed_by_number = self.words[end].text[:1].isdecimal() or self.words[end].text[:1] == "("
        if end - start < 2 or is_followed_by_number or self._line(end - 1, end + 1).width > width:
            return line
        return self._line(start, end - 1)

    def _undivided(self, line: Line, enough: float) -> Line:
        """Moves a hyphenated word to the next line, if this line stays long enough without it."""
        words, start, end, whole = self.words, line.start, line.end, line.end
        while whole > start and words[whole - 1].is_syllable:
            whole -= 1
        # The end of the last word is never left on a line by itself.
        enough *= len(words) - end > 3 or not all(word.is_syllable for word in words[end:-1])
        return shorter if whole > start and (shorter := self._line(start, whole)).width >= enough else line

    def height(self, lines: list[Line]) -> float:
        """Returns the height of some lines, where one of text in the paragraph's own size counts as 1."""
        if self.is_plain:
            return len(lines)
        words = (self.words[line.start : line.end] for line in lines)
        return sum(max([run.scale for word in own for run in word.last_runs], default=1) for own in words)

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
        runs: list[Run] = []
        for word in self.words[line.start : line.end - 1]:
            runs += word.runs
        runs += self.words[line.end - 1].last_runs
        return tuple(reordered(runs) if self._mixed else runs)


@lru_cache(maxsize=65536)
def _is_count(word: str) -> bool:
    return bool(_COUNT.search(word))


def _indents(words: list[Word]) -> list[float | None] | None:
    """Returns for each word of a list the indent of a line that starts with it, and None for other words."""
    indents: list[float | None] = []
    indent = None
    for word in words:
        widths = [run.width for run in word.runs]
        gap = next((index for index, run in enumerate(word.runs) if run.icon == LIST_GAP), None)
        indents.append(indent if gap is None else 0.0)
        indent = None if word.ends_line else indent if gap is None else sum(widths[: gap + 1])
    return indents if 0.0 in indents else None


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
