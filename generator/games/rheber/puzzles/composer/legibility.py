"""Decides whether a drawing stays legible when a figure is added."""

from collections.abc import Sequence, Set
from itertools import combinations
from random import Random

import shapely

from ..geometry import PEN
from ..judge.figure import Figure
from ..judge.grouping import look_like_one
from ..truth import is_definite, is_true
from ..vocabulary.qualities import quality
from ..vocabulary.relations import related
from ..vocabulary.words import registered

MARGIN = 5.0
CLEAR = 4 * PEN  # the gap between the centres of two lines that leaves three pen widths of white

_BLUR = 2.2  # lines that are closer than this merge
_LONGEST_TOUCH, _LONGEST_CROSSING = 13, 24  # the length over which two lines may merge


def are_open(a: Figure, b: Figure) -> bool:
    return is_true(quality(a.shape, "open")) and is_true(quality(b.shape, "open"))


class Legibility:
    """Keeps figures apart, unless the rule has a word for contact."""

    def __init__(self, words: Set[str], random: Random) -> None:
        self._words, self._random = words, random
        self._contact = any(word.allows_contact for word in registered(words))
        self._open_contact = any(word.names_open_figures for word in registered(words))

    def allows(self, figure: Figure, others: Sequence[Figure]) -> bool:
        margin = MARGIN + figure.shape.is_dot
        if min(figure.left, figure.top, 100 - figure.right, 100 - figure.bottom) < margin:
            return False
        close = [other for other in others if figure.may_come_within(other, CLEAR)]
        # Three figures that all touch one another cannot be told apart.
        if self._contact and len(close) > 1 and not figure.shape.is_dot:
            touched = [other for other in close if not other.shape.is_dot and figure.gap(other) < CLEAR]
            if any(a.gap(b) < CLEAR for a, b in combinations(touched, 2)):
                return False
        return not close or all(self._are_distinct(figure, other) for other in close)

    def _are_distinct(self, a: Figure, b: Figure) -> bool:
        apart = a.gap(b) >= CLEAR
        if not apart and not (self._contact and is_true(related("touches", a, b))):
            return False
        return not _is_hidden(a, b) and not _is_hidden(b, a) and (apart or self._meet_plainly(a, b))

    def _meet_plainly(self, a: Figure, b: Figure) -> bool:
        if not is_definite(overlaps := related("overlaps", a, b)):
            return False
        # Two open strokes that meet look like one figure, and so do two black shapes, so these are mostly refused.
        both_open, unasked = are_open(a, b), "overlaps" not in self._words and is_true(overlaps)
        if (both_open or unasked or (a.shape.filled and b.shape.filled)) and self._random.random() < 0.9:
            return False
        sunk = (a.shape.is_dot and b.shape.filled) or (b.shape.is_dot and a.shape.filled)
        if sunk or (both_open and (not self._open_contact or look_like_one(a, b))):
            return False
        together = shapely.intersection(a.ink.buffer(_BLUR, quad_segs=1), b.ink).length
        return bool(together <= (_LONGEST_TOUCH if a.gap(b) else _LONGEST_CROSSING))


def _is_hidden(figure: Figure, cover: Figure) -> bool:
    """Returns whether too much of a figure's line lies inside a black figure."""
    return cover.shape.filled and figure.share_in(cover) > (
        0.12 if figure.shape.filled or figure.shape.region else 0.05
    )
