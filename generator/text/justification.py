"""Stretches a line of text to a given width. Measures are in em."""

import unicodedata
from dataclasses import replace

from .shaping import Glyph, Run

_MOST_FOR_A_SPACE = 0.5
_MOST_FOR_AN_ARABIC_SPACE = 0.7  # Arabic and Hebrew have no hyphenation and no letter spacing to share the work.
_MOST_FOR_A_SQUARE_LETTER = 0.2
_MOST_FOR_A_LETTER = 0.025


def _is_space(glyph: Glyph) -> bool:
    return glyph.text in (" ", "\xa0")


def _is_square(glyph: Glyph) -> bool:
    return bool(glyph.text) and unicodedata.east_asian_width(glyph.text[0]) in ("W", "F")


def _stands_apart(glyph: Glyph) -> bool:
    """The letters of Latin, Greek and Cyrillic may be spaced out. Those of Arabic and Devanagari are joined."""
    return bool(glyph.advance) and " " < glyph.text < "\u0530" and not _is_space(glyph)


def justified(runs: tuple[Run, ...], spare: float) -> tuple[Run, ...] | None:
    """Returns a line's runs with `spare` added to its gaps, or None if that would leave holes in the text."""
    glyphs = [(number, index, glyph) for number, run in enumerate(runs) for index, glyph in enumerate(run.glyphs)]
    added: dict[tuple[int, int], float] = {}
    is_joined = any(run.level % 2 for run in runs)
    for takes_room, most in (
        (_is_square, _MOST_FOR_A_SQUARE_LETTER),
        (_is_space, _MOST_FOR_AN_ARABIC_SPACE if is_joined else _MOST_FOR_A_SPACE),
        (_stands_apart, 0 if is_joined else _MOST_FOR_A_LETTER),
    ):
        # Room is added after a glyph, so the last one takes none.
        gaps = [(number, index) for number, index, glyph in glyphs[:-1] if takes_room(glyph)]
        if gaps and spare > 1e-6:
            added |= dict.fromkeys(gaps, each := min(spare / len(gaps), most))
            spare -= each * len(gaps)
    if spare > 1e-6:
        return None
    return tuple(
        _widened(run, [added.get((number, index), 0) for index in range(len(run.glyphs))])
        for number, run in enumerate(runs)
    )


def _widened(run: Run, added: list[float]) -> Run:
    if not any(added):
        return run
    pairs = zip(run.glyphs, added, strict=True)
    glyphs = tuple(glyph._replace(advance=glyph.advance + more / run.scale) if more else glyph for glyph, more in pairs)
    return replace(run, glyphs=glyphs, width=run.width + sum(added))
