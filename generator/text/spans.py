"""Shapes spans of text into words, given the offsets at which a line may break."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache, reduce
from itertools import accumulate, pairwise
from operator import itemgetter
from typing import NamedTuple

from .shaping import Run, Shaper, Word

# A letter with no glyph stands for an icon, so that lines break round an icon as they do round a word.
ICON = "\u02b9"
# These stand in a run in place of an icon: a dividing line, and the gap after a list's marker.
RULE, LIST_GAP = "rule", "list gap"


class Span(NamedTuple):
    text: str
    shaper: Shaper
    icon: Run | None = None


text_of = itemgetter(0)


def words_of(text: str, spans: Sequence[Span], breaks: list[int], may_join: bool) -> list[Word]:
    ends = [*accumulate(map(len, map(text_of, spans)))]
    words: list[Word] = []
    start, done = 0, 1
    while done < len(breaks):
        index = bisect_right(ends, start)
        whole = bisect_right(breaks, ends[index])
        _, shaped, icon = spans[index]
        if icon or whole <= done:
            words.append(_word_of_parts(text, start, breaks[done], spans, ends, may_join))
            start, done = breaks[done], done + 1
        else:
            known = shaped.words
            for end in breaks[done:whole]:
                words.append(known[text[start:end]])
                start = end
            done = whole
    return words


def _word_of_parts(text: str, start: int, end: int, spans: Sequence[Span], ends: list[int], may_join: bool) -> Word:
    """Shapes a word in which the style or the direction changes."""
    parts = []
    for low, high in pairwise([start, *ends[bisect_right(ends, start) : bisect_left(ends, end)], end]):
        _, shaped, icon = spans[bisect_right(ends, low)]
        if icon:
            parts.append(Word("", (icon,), icon.width, (icon,), icon.width))
        elif may_join:
            parts.append(shaped.word_in_context(text[low:high], text[start:low][-3:], text[high:end][:3]))
        else:
            parts.append(shaped.words[text[low:high]])
    return reduce(_joined, parts)


@lru_cache(maxsize=4096)
def _joined(word: Word, part: Word) -> Word:
    last = (word.runs + part.last_runs, word.width + part.last_width) if part.last_runs else None
    last_runs, last_width = last or (word.last_runs, word.last_width)
    runs, width = word.runs + part.runs, word.width + part.width
    return Word(word.text + part.text, runs, width, last_runs, last_width, part.ends_line, part.is_syllable)
