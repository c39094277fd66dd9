"""The places, relations and superlatives: words that depend on where a figure is, or on other figures."""

from __future__ import annotations

import cmath
import math
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from ..geometry import PEN, angle_off_parallel, chord_middle_and_apex
from ..judge import thresholds as limit
from ..truth import MAYBE, NO, YES, Truth, between, both, every, holds, is_false, opposite, some
from . import alignments, comparisons, relations_to_two
from .nouns import NOUNS
from .qualities import has_definite_nouns, kind, quality
from .word_types import PlaceWord, Relation, Superlative, by_name

if TYPE_CHECKING:
    from ..judge.figure import Figure
    from ..judge.shape import FigureShape


def _inside(a: Figure, b: Figure) -> Truth:
    return both(b.shape.closed, between(a.share_in(b), *limit.INSIDE))


def _touches(a: Figure, b: Figure) -> Truth:
    return between(clear if (clear := a.clearance(b)) > 6 else a.gap(b), *limit.TOUCHES)


def _overlaps(a: Figure, b: Figure) -> Truth:
    if a.clearance(b) > 0 or a.gap(b) > 0 or a.shape.is_dot or b.shape.is_dot:
        return NO
    if a.region and b.region:
        share = a.region.intersection(b.region).area / max(min(a.region.area, b.region.area), 1e-6)
    elif a.region or b.region:
        share = max(a.share_in(b), b.share_in(a))
    else:
        # Two open strokes overlap if each continues past the other.
        ends = [(x.ink.boundary.distance(y.ink) if not x.ink.boundary.is_empty else 9) for x, y in ((a, b), (b, a))]
        return between(min(ends), *limit.LINES_OVERLAP)
    return between(min(share, 1 - share), *limit.OVERLAPS)


def _before(a: tuple[float, float], b: tuple[float, float]) -> Truth:
    """Tests whether the interval `a` ends before `b` begins. It is false unless `a` both begins and ends earlier."""
    lead, overlap = min(b[0] - a[0], b[1] - a[1]), a[1] - b[0]
    if lead <= limit.LEAD.no:
        return between(lead, *limit.LEAD)
    if overlap <= 0:
        return between(-overlap, -10, 0)
    whole = overlap + lead - limit.LEAD.no
    return overlap / whole, (lead - limit.LEAD.no) / whole


def _roughly_straight(word: str, way: complex, a: Figure, b: Figure) -> Truth:
    """Tests for "above" or "left of" as a player might, who wants the way from `a` to `b` to run nearly along `way`."""
    off = abs(math.degrees(cmath.phase((b.centre - a.centre) / way)))
    return both(related(word, a, b), between(off, *limit.ROUGHLY_STRAIGHT))


def _larger(a: Figure, b: Figure) -> Truth:
    return between(math.log(a.shape.size / b.shape.size), *map(math.log, limit.LARGER))


def _at_angle(a: Figure, b: Figure, degrees: float) -> Truth:
    off = angle_off_parallel(a.shape.direction - b.shape.direction - degrees)
    return every((a.shape.directed, b.shape.directed, between(off, *limit.PARALLEL)))


def _same_direction(a: Figure, b: Figure) -> Truth:
    opposed = a.shape.heading and b.shape.heading and (a.shape.heading / b.shape.heading).real < 0
    return both(_at_angle(a, b, 0), holds(not opposed))


def _same_rough_direction(a: Figure, b: Figure) -> Truth:
    """Tests for the same direction as a player might, who allows more slant and sees a triangle point one way."""
    tips = [each.heading or _sharp_end(each) for each in (a.shape, b.shape)]
    opposed = all(tips) and (tips[0] / tips[1]).real < 0
    return holds(not opposed and angle_off_parallel(a.shape.direction - b.shape.direction) < limit.ROUGHLY_PARALLEL)


def _sharp_end(shape: FigureShape) -> complex:
    """Returns the way from a triangle's centre to its farthest point, or 0 for any other shape."""
    ways = shape.points - shape.centre
    return 0 if is_false(quality(shape, "triangle")) else complex(ways[abs(ways).argmax()])


def _same_shape(a: Figure, b: Figure) -> Truth:
    if not has_definite_nouns(a.shape) or not has_definite_nouns(b.shape):
        alike = some(both(quality(a.shape, name), quality(b.shape, name)) for name in (kind(a.shape), kind(b.shape)))
        return NO if is_false(alike) else MAYBE
    if (noun := kind(a.shape)) != kind(b.shape):
        return NO
    if not NOUNS[noun].is_catch_all:
        return MAYBE if noun == "star" and len(a.shape.corners) != len(b.shape.corners) else YES
    # Compare three measures that do not depend on size: elongation, winding and thinness.
    x, y = (
        (shape.aspect, (shape.length + 1) / (shape.hull.length + 1), (shape.hull.length + 1) ** 2 / shape.size)
        for shape in (a.shape, b.shape)
    )
    unlike = max(abs(math.log(p / q)) for p, q in zip(x, y, strict=True))
    return both(holds(len(a.shape.corners) == len(b.shape.corners)), between(unlike, *limit.SAME_SHAPE))


def _same_colour(a: Figure, b: Figure) -> Truth:
    return some(both(quality(a.shape, colour), quality(b.shape, colour)) for colour in ("black", "white", "hatched"))


def _identical(a: Figure, b: Figure) -> Truth:
    if is_false(same_shape := related("the same shape as", a, b)):
        return same_shape
    fills = [(each.filled, len(each.surface.holes), not each.surface.stripes) for each in (a.shape, b.shape)]
    proportions = between(abs(math.log(a.shape.aspect / b.shape.aspect)), *limit.SAME_PROPORTIONS)
    return every((same_shape, related("the same size as", a, b), holds(fills[0] == fills[1]), proportions))


def _pointing(a: Figure, b: Figure, way: int = 1) -> Truth:
    """Tests whether `a` points at `b`. An arrow points one way, and any other long figure points both ways."""
    towards = way * (b.centre - a.centre) / (a.shape.heading or a.shape.axis)
    off = abs(math.degrees(cmath.phase(towards)))
    off = off if a.shape.heading else min(off, 180 - off)
    spread = math.degrees(math.atan2(math.sqrt(b.shape.size) / 2, abs(towards)))
    on_target = between(off, spread + limit.OFF_TARGET.no, max(spread * limit.ON_TARGET, limit.OFF_TARGET.yes))
    return every((a.shape.directed, on_target, holds(not a.share_in(b) and not b.share_in(a))))


def _in_the_hollow(a: Figure, b: Figure) -> Truth:
    if not b.shape.stroke or is_false(arc := quality(b.shape, "arc")):
        return NO
    if b.shape.stroke.is_loop:  # its gap is doubtful
        return both(arc, holds(a.share_in(b)))
    points = b.shape.stroke.smooth + b.shift
    chord = complex(points[-1] - points[0])
    chord_middle, apex = chord_middle_and_apex(points)
    # The origin is the middle of the chord, and the unit is the chord: x runs along it, and y across.
    place, apex = (a.centre - chord_middle) / chord, (apex - chord_middle) / chord
    depth = place.imag * math.copysign(1, apex.imag)
    between_the_ends = between(abs(place.real), *limit.HOLLOW_SIDE)
    under_the_apex = between(depth, abs(apex.imag), abs(apex.imag) - limit.UNDER_APEX)
    return every((arc, between_the_ends, under_the_apex, between(depth, *limit.HOLLOW_DEPTH)))


def _at_the_end(a: Figure, b: Figure) -> Truth:
    if not b.shape.tips:
        return NO
    return between(min(a.distance_to(tip + b.shift) for tip in b.shape.tips), *limit.END_GAP)


def _covers(a: Figure, b: Figure) -> Truth:
    """Tests whether `a` hides part of the outline of `b`. Black hides any line, unless that is drawn over it."""
    is_under = b.shape.surface.is_opaque and b.shape.surface.layer > a.shape.surface.layer
    is_over = a.shape.surface.is_opaque and a.shape.surface.layer > b.shape.surface.layer
    if not is_over and (not a.shape.filled or b.shape.filled or is_under):
        return NO
    return both(between(b.share_in(a), *limit.COVERED), holds(b.share_in(a) < limit.WHOLLY_COVERED))


def _from_the_edge(figure: Figure) -> float:
    return min(figure.left, figure.top, 100 - figure.right, 100 - figure.bottom) - PEN * figure.shape.is_dot


def _in_corner(corner: complex, figure: Figure) -> Truth:
    offset = figure.centre - corner
    reach = min(limit.IN_CORNER.yes, limit.CORNER_GAP + max(figure.shape.width, figure.shape.height) / 2)
    return between(max(abs(offset.real), abs(offset.imag)), limit.IN_CORNER.no, reach)


_CORNERS = {"top left": 0j, "top right": 100, "bottom left": 100j, "bottom right": 100 + 100j}

PLACES = by_name(
    PlaceWord(
        "on the left",
        "Its middle is clearly left of the slip's middle.",
        lambda figure: between(figure.centre.real, *limit.LEFT_OR_TOP),
        loosely="not on the right",
        strictly="wholly on the left",
    ),
    PlaceWord(
        "on the right",
        "Its middle is clearly right of the slip's middle.",
        lambda figure: between(figure.centre.real, *limit.RIGHT_OR_BOTTOM),
        loosely="not on the left",
        strictly="wholly on the right",
    ),
    PlaceWord(
        "at the top",
        "Its middle is clearly above the slip's middle.",
        lambda figure: between(figure.centre.imag, *limit.LEFT_OR_TOP),
        synonyms=["on the top"],
        loosely="not at the bottom",
        strictly="wholly at the top",
    ),
    PlaceWord(
        "at the bottom",
        "Its middle is clearly below the slip's middle.",
        lambda figure: between(figure.centre.imag, *limit.RIGHT_OR_BOTTOM),
        synonyms=["on the bottom"],
        loosely="not at the top",
        strictly="wholly at the bottom",
    ),
    PlaceWord(
        "in the middle",
        "Its middle is at the slip's middle.",
        lambda figure: between(abs(figure.centre - 50 - 50j), *limit.MIDDLE),
        synonyms=["in the centre", "at the centre"],
        positions=["centred"],
    ),
    PlaceWord(
        "touches the edge",
        "Its ink reaches the edge of the slip.",
        lambda figure: between(_from_the_edge(figure), *limit.ON_EDGE),
        plural_verb="touch the edge",
        positions=["on the edge"],
        doubtful_for=["dot"],
    ),
    PlaceWord(
        "near the edge",
        "Within a tenth of the slip from its edge.",
        lambda figure: between(_from_the_edge(figure), *limit.NEAR_EDGE),
        synonyms=["close to the edge"],
        positions=["centred"],
        is_searched=False,
    ),
    PlaceWord(
        "in a corner",
        "Its middle is within a third of the slip from two edges.",
        lambda figure: some(_in_corner(corner, figure) for corner in _CORNERS.values()),
        is_searched=False,
    ),
    *(
        PlaceWord(
            f"in the {name} corner",
            "Its middle is within a third of the slip from both those edges.",
            partial(_in_corner, corner),
            is_searched=False,
        )
        for name, corner in _CORNERS.items()
    ),
)

# The tests by name, with those of the strict readings, which no rule can use.
PLACE_TESTS: dict[str, Callable[[Figure], Truth]] = {name: word.test for name, word in PLACES.items()} | {
    "wholly on the left": lambda figure: between(figure.right, *limit.WITHIN_HALF),
    "wholly on the right": lambda figure: between(100 - figure.left, *limit.WITHIN_HALF),
    "wholly at the top": lambda figure: between(figure.bottom, *limit.WITHIN_HALF),
    "wholly at the bottom": lambda figure: between(100 - figure.top, *limit.WITHIN_HALF),
}

RELATIONS = by_name(
    Relation(
        "inside",
        "Wholly within a closed outline.",
        _inside,
        synonyms=["in", "within", "inside of"],
        topic="place",
        moves=["nest"],
        positions=["within", "around another"],
        is_obvious=True,
    ),
    Relation(
        "outside",
        "No part of its line is within the other's outline.",
        lambda a, b: between(a.share_in(b), *limit.OUTSIDE),
        synonyms=["outside of"],
        topic="place",
        positions=["within", "around another"],
        is_obvious=True,
    ),
    Relation(
        "contains",
        "The other lies wholly within its closed outline.",
        lambda a, b: related("inside", b, a),
        plural_verb="contain",
        topic="place",
        moves=["nest"],
        positions=["within", "around another"],
        is_obvious=True,
    ),
    Relation(
        "touches",
        "Their lines meet or cross.",
        _touches,
        plural_verb="touch",
        topic="place",
        positions=["touching"],
        allows_contact=True,
        is_obvious=True,
    ),
    Relation(
        "overlaps",
        "It lies partly inside the other and partly outside, or their strokes cross.",
        _overlaps,
        plural_verb="overlap",
        topic="place",
        positions=["across"],
        allows_contact=True,
        needs_long_segments=True,
        loosely="touches",
    ),
    Relation(
        "above",
        "Wholly higher, and not necessarily straight above.",
        lambda a, b: _before((a.top, a.bottom), (b.top, b.bottom)),
        synonyms=["over"],
        topic="place",
        loosely="not below",
        strictly="roughly straight above",
    ),
    Relation(
        "below",
        "Wholly lower, and not necessarily straight below.",
        lambda a, b: related("above", b, a),
        synonyms=["under"],
        topic="place",
        loosely="not above",
        strictly="reversed roughly straight above",
    ),
    Relation(
        "left of",
        "Wholly further left, at any height.",
        lambda a, b: _before((a.left, a.right), (b.left, b.right)),
        synonyms=["to the left of", "on the left of"],
        topic="place",
        loosely="not right of",
        strictly="roughly straight left of",
    ),
    Relation(
        "right of",
        "Wholly further right, at any height.",
        lambda a, b: related("left of", b, a),
        synonyms=["to the right of", "on the right of"],
        topic="place",
        loosely="not left of",
        strictly="reversed roughly straight left of",
    ),
    Relation(
        "near",
        "Within a tenth of the slip.",
        lambda a, b: between(a.gap(b), *limit.NEAR_GAP),
        synonyms=["near to", "next to", "close to"],
        topic="place",
        positions=["close by"],
        loosely="not far from",
    ),
    Relation(
        "far from",
        "Two fifths of the slip away, or more.",
        lambda a, b: between(a.gap(b), *limit.FAR_GAP),
        topic="place",
        loosely="not near",
    ),
    Relation(
        "larger than",
        "It takes up twice the room or more.",
        _larger,
        synonyms=["bigger than"],
        topic="size",
        is_about_area=True,
        loosely="not smaller than",
    ),
    Relation(
        "smaller than",
        "It takes up half the room or less.",
        lambda a, b: related("larger than", b, a),
        topic="size",
        is_about_area=True,
        loosely="not larger than",
    ),
    Relation(
        "parallel to",
        "Their lengths run the same way.",
        lambda a, b: _at_angle(a, b, 0),
        topic="direction",
        moves=["match"],
        match="along",
        doubtful_for=["not elongated"],
        names_open_figures=True,
    ),
    Relation(
        "perpendicular to",
        "Their lengths are at right angles.",
        lambda a, b: _at_angle(a, b, 90),
        topic="direction",
        moves=["match"],
        match="across",
        doubtful_for=["not elongated"],
        names_open_figures=True,
    ),
    Relation(
        "simpler than",
        "It has fewer corners.",
        lambda a, b: holds(len(a.shape.corners) < len(b.shape.corners)),
        loosely="not reversed simpler than",
    ),
    Relation(
        "the same size as",
        "They take up about the same room.",
        lambda a, b: both(opposite(_larger(a, b)), opposite(_larger(b, a))),
        topic="size",
        moves=["match"],
        match="size",
        doubtful_for=["ellipse", "quadrilateral not square"],
        is_about_area=True,
    ),
    Relation(
        "the same shape as",
        "They have the same name, whatever their size, colour and turn.",
        _same_shape,
        moves=["twin"],
        doubtful_for=["elongated", "ellipse", "quadrilateral not square", "diamond", "blob not heart not moon"],
    ),
    Relation("the same colour as", "Both black, both white, or both hatched.", _same_colour, topic="colour"),
    Relation(
        "the same direction as",
        "Parallel, and arrows point the same way.",
        _same_direction,
        loosely="the same rough direction as",
        topic="direction",
        moves=["match"],
        match="along",
        doubtful_for=["not elongated"],
        names_open_figures=True,
    ),
    Relation(
        "identical to",
        "The same shape, size and colour, however it is turned.",
        _identical,
        moves=["twin"],
        doubtful_for=["elongated", "ellipse", "quadrilateral not square", "diamond", "blob not heart not moon"],
    ),
    Relation(
        "pointing at",
        "Its length, carried on, would hit the other. An arrow points only forward.",
        _pointing,
        synonyms=["pointing to"],
        topic="direction",
        moves=["aim"],
        positions=["on its axis"],
    ),
    Relation(
        "in the hollow of",
        "On the hollow side of an arc, between its ends.",
        _in_the_hollow,
        topic="place",
        positions=["in its hollow"],
    ),
    Relation(
        "at the end of",
        "It touches a loose end.",
        _at_the_end,
        topic="place",
        positions=["on a tip"],
        allows_contact=True,
    ),
    Relation(
        "covers",
        "It lies on the other, and hides part of its outline.",
        _covers,
        synonyms=["hides", "hide"],
        plural_verb="cover",
        topic="place",
        positions=["across"],
        surfaces=["opaque"],
        allows_contact=True,
        allows_hiding=True,
    ),
    Relation(
        "behind",
        "The other lies on it, and hides part of its outline.",
        lambda a, b: related("covers", b, a),
        synonyms=["covered by", "hidden by"],
        topic="place",
        positions=["across"],
        surfaces=["opaque"],
        allows_contact=True,
        allows_hiding=True,
    ),
    Relation(
        "pointing away from",
        "An arrow whose tail, carried on, would hit the other.",
        lambda a, b: _pointing(a, b, -1) if a.shape.heading else NO,
        topic="direction",
        shapes=["arrow"],
        moves=["aim"],
        positions=["on its axis"],
        is_searched=False,
    ),
    *comparisons.RELATIONS,
    *alignments.RELATIONS,
)

RELATIONS_TO_TWO = relations_to_two.RELATIONS_TO_TWO
# The tests by name, with those of the loose and strict readings, which no rule can use.
_TESTS: dict[str, Callable[[Figure, Figure], Truth]] = {name: word.test for name, word in RELATIONS.items()} | {
    "the same rough direction as": _same_rough_direction,
    "roughly straight above": partial(_roughly_straight, "above", 1j),
    "roughly straight left of": partial(_roughly_straight, "left of", 1),
}

SUPERLATIVES = by_name(
    Superlative(
        "largest",
        "Clearly larger than each of the others. In a tie, none is.",
        "larger than",
        synonyms=["biggest"],
        near_misses=[["not small"]],
        moves=["enlarge"],
        topic="size",
        is_about_area=True,
    ),
    Superlative(
        "smallest",
        "Clearly smaller than each of the others. In a tie, none is.",
        "smaller than",
        topic="size",
        is_about_area=True,
    ),
    Superlative("highest", "Wholly above each of the others.", "above", synonyms=["topmost"], topic="place"),
    Superlative("lowest", "Wholly below each of the others.", "below", topic="place"),
    Superlative("leftmost", "Wholly left of each of the others.", "left of", topic="place"),
    Superlative("rightmost", "Wholly right of each of the others.", "right of", topic="place"),
    *comparisons.SUPERLATIVES,
)


def related(word: str, a: Figure, b: Figure) -> Truth:
    """Returns how true a relation is of two figures. Its name may follow "not", and "reversed" to exchange them."""
    truth: Truth | None = a.known.get((word, b))
    if truth is None:
        if word in _TESTS:
            truth = _TESTS[word](a, b)
        else:
            prefix, _, rest = word.partition(" ")
            truth = opposite(related(rest, a, b)) if prefix == "not" else related(rest, b, a)
        a.known[word, b] = truth
    return truth
