"""The relations of one figure to two others at once."""

from __future__ import annotations

import cmath
import math
from functools import partial
from typing import TYPE_CHECKING

from ..judge import thresholds as limit
from ..truth import MAYBE, NO, YES, Truth, between, both, some
from .word_types import RelationToTwo, by_name

if TYPE_CHECKING:
    from ..judge.figure import Figure


def ends_on(line: Figure, other: Figure) -> list[Truth]:
    """Returns, for each loose end of a line, whether it stops at another figure."""
    import shapely

    def stops(tip: complex) -> Truth:
        gap = other.distance_to(tip)
        is_near = gap < limit.END_OVERSHOOT or other.shape.filled
        is_within = is_near and other.region and shapely.contains_xy(other.region, tip.real, tip.imag)
        return YES if is_within else between(gap, *limit.END_GAP)

    truths: list[Truth] | None = line.known.get(("ends on", other))
    if truths is None:
        truths = line.known["ends on", other] = [stops(tip + line.shift) for tip in line.shape.tips]
    return truths


def _between(a: Figure, b: Figure, c: Figure, angles: tuple[float, float] = limit.BETWEEN) -> Truth:
    if any(max(a.share_in(other), other.share_in(a)) > limit.INSIDE.no for other in (b, c)):
        return NO
    return between(abs(math.degrees(cmath.phase((b.centre - a.centre) / (c.centre - a.centre or 1)))), *angles)


def _connects(line: Figure, b: Figure, c: Figure) -> Truth:
    # The point of an arrow is not a loose end, so an arrow only has to touch both.
    if line.shape.heading:
        return both(between(line.gap(b), *limit.END_GAP), between(line.gap(c), *limit.END_GAP))
    firsts, seconds = enumerate(ends_on(line, b)), [*enumerate(ends_on(line, c))]
    return some([(3, 0), *(both(x, y) for i, x in firsts for j, y in seconds if i != j)])


def _separates(line: Figure, b: Figure, c: Figure) -> Truth:
    """Tests whether a line cuts right across the band that joins two figures, and through neither of them."""
    import shapely

    way = shapely.LineString([(each.centre.real, each.centre.imag) for each in (b, c)])
    if not line.shape.tips or not line.gap(b) or not line.gap(c):
        return NO
    if miss := line.ink.distance(way):
        return between(miss, 2, 0)
    band = b.ink.union(c.ink).convex_hull.buffer(0.1).difference(line.ink.buffer(0.1))
    is_cut = not any(piece.intersects(b.ink) and piece.intersects(c.ink) for piece in shapely.get_parts(band))
    return YES if is_cut else MAYBE


RELATIONS_TO_TWO = by_name(
    RelationToTwo(
        "between",
        "On or near the straight way from one to the other.",
        _between,
        synonyms=["in between"],
        topic="place",
        positions=["in line"],
        loosely="roughly between",
    ),
    RelationToTwo(
        "connects",
        "A line with one end on each of the two.",
        _connects,
        synonyms=["joins", "links"],
        plural_verb="connect",
        topic="place",
        moves=["connect", "attach"],
        allows_contact=True,
    ),
    RelationToTwo(
        "separates",
        "A line that runs right across the gap between the two, and through neither.",
        _separates,
        synonyms=["divides"],
        plural_verb="separate",
        topic="place",
        positions=["in line", "centred"],
        needs_long_segments=True,
    ),
)
# The tests by name, with that of a loose reading, which no rule can use.
TESTS_OF_TWO = {name: word.test for name, word in RELATIONS_TO_TWO.items()}
TESTS_OF_TWO["roughly between"] = partial(_between, angles=(55, 65))
