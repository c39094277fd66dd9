"""Text that reads both ways: the level of each letter, and the order of runs on a line."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, groupby, islice

import icu

from .shaping import Run, shaper
from .spans import ICON, Span


def utf16_offsets(text: str) -> list[int]:
    return [0, *accumulate(2 if character > "\uffff" else 1 for character in text)]


def levels_of(text: str, right_to_left: bool, units: list[int] | None) -> Sequence[int]:
    if not text:
        return ()
    bidi = icu.Bidi()
    bidi.setPara(icu.UnicodeString(text.replace(ICON, "\ufffc")), int(right_to_left))
    levels: Sequence[int] = bidi.getLevels()
    return [levels[offset] for offset in units[:-1]] if units else levels


def by_level(spans: Sequence[Span], levels: Sequence[int]) -> Iterator[Span]:
    """The spans, divided wherever the direction changes."""
    ahead = iter(levels)
    for text, own, icon in spans:
        start = 0
        for level, letters in groupby(islice(ahead, len(text))):
            end = start + len([*letters])
            yield Span(
                text[start:end], shaper(own.text_style, level) if level else own, icon and replace(icon, level=level)
            )
            start = end


def reordered(runs: list[Run]) -> list[Run]:
    """Rule L2 of the Unicode bidi algorithm: from the highest level down, reverse each stretch that reaches it."""
    levels = {run.level for run in runs}
    if len(levels) == 1:
        return runs[::-1] if levels.pop() % 2 else runs
    for level in range(max(levels, default=0), 0, -1):
        stretches = groupby(runs, lambda run: run.level >= level)  # noqa: B023 (used at once)
        runs = [run for reaches, some in stretches for run in ([*some][::-1] if reaches else some)]
    return runs
