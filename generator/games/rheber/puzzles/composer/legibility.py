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
ON_THE_EDGE = 0.8  # where a line's centre lies when its ink reaches the edge
CLEAR = 4 * PEN  # the gap between the centres of two lines that leaves three pen widths of white

_BLUR = 2.2  # lines that are closer than this merge
_LONGEST_TOUCH, _LONGEST_CROSSING = 13, 24  # the length over which two lines may merge
_HIDDEN = (0.16, 0.4)  # the share of a covered figure's outline that is hidden
_LEAST_HIDDEN_AREA = 0.11
_SMALLEST_COVERED = 450


def are_open(a: Figure, b: Figure) -> bool:
    return is_true(quality(a.shape, "open")) and is_true(quality(b.shape, "open"))


class Legibility:
    """Keeps figures apart, unless the rule has a word for contact."""

    def __init__(self, words: Set[str], random: Random, may_nest: bool) -> None:
        self._words, self._random, self._may_nest = words, random, may_nest
        self._contact = any(word.allows_contact for word in registered(words))
        self._hiding = any(word.allows_hiding for word in registered(words))
        self._open_contact = any(word.names_open_figures for word in registered(words))

    def allows(self, figure: Figure, others: Sequence[Figure]) -> bool:
        margin = MARGIN + figure.shape.is_dot
        gap = min(figure.left, figure.top, 100 - figure.right, 100 - figure.bottom)
        if "touches the edge" in self._words:
            # A figure reaches the edge, or is plainly clear of it.
            if gap < 2 * margin and abs(gap - ON_THE_EDGE - figure.shape.is_dot) > 0.2:
                return False
        elif gap < margin:
            return False
        close = [other for other in others if figure.may_come_within(other, CLEAR)]
        # Three figures that all touch one another cannot be told apart.
        if self._contact and len(close) > 1 and not figure.shape.is_dot:
            touched = [other for other in close if not other.shape.is_dot and figure.gap(other) < CLEAR]
            if any(a.gap(b) < CLEAR for a, b in combinations(touched, 2)):
                return False
        # A figure that takes part in two covers is hard to make out.
        met = [other for other in close if self._hiding and figure.gap(other) < CLEAR]
        if len(met) > 1 or any(each is not other and each.gap(other) < CLEAR for other in met for each in others):
            return False
        return not close or all(self._are_distinct(figure, other) for other in close)

    def merged(self, figures: Sequence[Figure]) -> list[Figure]:
        """Returns the figures that would be read as part of an earlier one. This is too slow to test at every move."""
        return [b for a, b in combinations(figures, 2) if _merge(a, b)] if self._contact else []

    def _are_distinct(self, a: Figure, b: Figure) -> bool:
        apart = a.gap(b) >= CLEAR
        if not apart and not (self._contact and is_true(related("touches", a, b))):
            return False
        if not self._may_nest and max(a.share_in(b), b.share_in(a)) > 0.85:
            return False
        if self._hiding and not apart:
            return _plainly_covers(a, b) or _plainly_covers(b, a) or self._only_overlap(a, b)
        # Not everyone takes an outline inside an outline for a hole, so a card about holes shows none.
        if "hole" in self._words and any(x.shape.region and x.share_in(y) for x, y in ((a, b), (b, a))):
            return False
        return not _is_hidden(a, b) and not _is_hidden(b, a) and (apart or self._meet_plainly(a, b))

    def _only_overlap(self, a: Figure, b: Figure) -> bool:
        """Returns whether two outlines cross, and neither hides the other."""
        is_plain = all(is_true(quality(each.shape, "white")) and not each.shape.surface.is_opaque for each in (a, b))
        return (
            is_plain
            and min(a.shape.size, b.shape.size) > _SMALLEST_COVERED
            and _HIDDEN[0] < min(a.share_in(b), b.share_in(a)) < _HIDDEN[1]
        )

    def _meet_plainly(self, a: Figure, b: Figure) -> bool:
        if not is_definite(overlaps := related("overlaps", a, b)):
            return False
        # Two open strokes that meet look like one figure, and so do two black shapes, so these are mostly refused.
        both_open, unasked = are_open(a, b), "overlaps" not in self._words and is_true(overlaps)
        merge = (both_open and "overlaps" not in self._words) or (a.shape.filled and b.shape.filled)
        if unasked and "connects" in self._words:  # a line that runs on into a figure still seems to connect it
            return False
        if (merge or unasked) and self._random.random() < 0.9:
            return False
        sunk = (a.shape.is_dot and b.shape.filled) or (b.shape.is_dot and a.shape.filled)
        if sunk or (both_open and not self._open_contact):
            return False
        together = shapely.intersection(a.ink.buffer(_BLUR, quad_segs=1), b.ink).length
        return bool(together <= (_LONGEST_TOUCH if a.gap(b) else _LONGEST_CROSSING))


def _merge(a: Figure, b: Figure) -> bool:
    """Returns whether a line runs along the other figure, or on from it, so that the two are read back as one."""
    if not a.may_come_within(b, CLEAR) or a.gap(b) >= CLEAR or a.shape.filled or b.shape.filled:
        return False
    if ("merges with", b) not in a.known:
        has_line = any(is_true(quality(each.shape, "open")) for each in (a, b))
        a.known["merges with", b] = has_line and look_like_one(a, b)
    return bool(a.known["merges with", b])


def _plainly_covers(a: Figure, b: Figure) -> bool:
    """Returns whether one closed figure hides so much of another that it shows, and so little that both are known."""
    if not (a.region and b.region and is_true(related("covers", a, b)) and _HIDDEN[0] < b.share_in(a) < _HIDDEN[1]):
        return False
    hidden = sum(a.region.contains(shapely.Point(at.real, at.imag)) for at in (c.at + b.shift for c in b.shape.corners))
    is_plain = a.region.intersection(b.region).area > _LEAST_HIDDEN_AREA * b.region.area and a.share_in(b) < 0.5
    return hidden <= 1 and is_plain and min(a.shape.size, b.shape.size) > _SMALLEST_COVERED


def _is_hidden(figure: Figure, cover: Figure) -> bool:
    """Returns whether too much of a figure's line lies inside a black, hatched or opaque figure."""
    return (
        cover.shape.filled or bool(cover.shape.surface.stripes) or cover.shape.surface.is_opaque
    ) and figure.share_in(cover) > (0.12 if figure.shape.filled or figure.shape.region else 0.05)
