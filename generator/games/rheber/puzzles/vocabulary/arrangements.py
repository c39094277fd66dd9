"""The arrangements: words that describe several figures together."""

from __future__ import annotations

import cmath
import math
from collections.abc import Sequence
from functools import partial, reduce
from itertools import combinations, pairwise
from typing import TYPE_CHECKING

from ..judge import thresholds as limit
from ..truth import MAYBE, NO, Truth, between, both, every, some
from .relations import related
from .word_types import Arrangement, VocabularyWord, by_name

if TYPE_CHECKING:
    from ..judge.figure import Figure

FigureGroup = Sequence["Figure"]


def on_line(a: Figure, b: Figure, c: Figure) -> Truth:
    """Tests whether `c` lies on the line between `a` and `b`."""
    along = (c.centre - a.centre) / (b.centre - a.centre or 1e-9)
    return both(
        between(abs(along.imag) * max(abs(b.centre - a.centre), limit.SHORTEST_LINE), *limit.OFF_LINE),
        between(abs(along.real - 0.5), 0.5, 0.499),
    )


def _level(values: list[float]) -> Truth:
    return between(max(values) - min(values), *limit.LEVEL)


def _even(distances: list[float]) -> Truth:
    return between(max(distances) / max(min(distances), 1e-6), *limit.EVEN)


def _nearest(group: FigureGroup) -> list[float]:
    return [min(abs(a.centre - b.centre) for b in group if b is not a) for a in group]


def _evenly_spaced(group: FigureGroup) -> Truth:
    """Tests for an equilateral triangle if there are three, and otherwise for equal distances to nearest neighbours."""
    return _even([abs(a.centre - b.centre) for a, b in combinations(group, 2)] if len(group) == 3 else _nearest(group))


def _converge(group: FigureGroup) -> Truth:
    import numpy as np

    normals = np.array([(-figure.shape.axis.imag, figure.shape.axis.real) for figure in group])
    offsets = (normals * [(figure.centre.real, figure.centre.imag) for figure in group]).sum(axis=1)
    spot = complex(*np.linalg.lstsq(normals, offsets)[0])
    miss = max(abs(((spot - figure.centre) / figure.shape.axis).imag) for figure in group)
    return every(
        [
            *(figure.shape.directed for figure in group),
            between(miss, *limit.CONVERGING),
            between(abs(spot - 50 - 50j), *limit.MEETING_POINT),
        ]
    )


def _mirrored(group: FigureGroup) -> Truth:
    """Tests whether the left half and the right half are mirror images."""
    import shapely

    middle = (min(figure.left for figure in group) + max(figure.right for figure in group)) / 2

    def image(a: Figure, b: Figure) -> Truth:
        apart = abs(2 * middle - a.centre.conjugate() - b.centre)
        if apart > limit.MIRRORED_MIDDLE.no or a.shape.filled != b.shape.filled:
            return between(max(apart, limit.MIRRORED_MIDDLE.no), *limit.MIRRORED_MIDDLE)
        flipped = shapely.transform(a.ink, lambda xy: xy * (-1, 1) + (2 * middle, 0))
        return between(shapely.hausdorff_distance(flipped, b.ink), *limit.MIRRORED)

    return every(some(image(a, b) for b in group) for a in group)


def _in_a_ring(group: FigureGroup) -> Truth:
    middle = sum(figure.centre for figure in group) / len(group)
    angles = sorted(cmath.phase(figure.centre - middle) for figure in group)
    widest = max(b - a for a, b in pairwise([*angles, angles[0] + math.tau]))
    radii = [abs(figure.centre - middle) for figure in group]
    return both(
        between(max(radii) / max(min(radii), 1e-6), *limit.RING),
        between(widest * len(group) / math.tau, *limit.RING_SPACING),
    )


def _surround(group: FigureGroup, other: Figure) -> Truth:
    import shapely

    hull = shapely.MultiPoint([(figure.centre.real, figure.centre.imag) for figure in group]).convex_hull
    point = shapely.Point(other.centre.real, other.centre.imag)
    depth = hull.boundary.distance(point) if hull.area and hull.contains(point) else -hull.distance(point)
    return between(depth, limit.SURROUNDED.no, max(limit.SURROUNDED.yes, math.sqrt(other.shape.size) / 2))


def _offsets(group: FigureGroup, divider: Figure) -> list[float]:
    """Returns each figure's signed distance from the divider's axis."""
    return [((figure.centre - divider.centre) / divider.shape.axis).imag for figure in group]


def _on_one_side(group: FigureGroup, divider: Figure) -> Truth:
    offsets = _offsets(group, divider)
    together = some(every(between(side * offset, *limit.SIDE) for offset in offsets) for side in (1, -1))
    return both(divider.shape.directed, together)


def _either_side(group: FigureGroup, divider: Figure) -> Truth:
    sides = _offsets(group, divider)
    balance = between(abs(sum(math.copysign(1, side) for side in sides)), 1, 0)
    return both(divider.shape.directed, balance if min(map(abs, sides)) > limit.SIDE.yes else MAYBE)


def clusters(group: FigureGroup) -> tuple[int, int]:
    """Returns the fewest and the most clusters that a person could see."""

    def count(reach: float) -> int:
        found: list[set[Figure]] = []
        for figure in group:
            near = [each for each in found if any(figure.clearance(o) < reach and figure.gap(o) < reach for o in each)]
            found = [each for each in found if each not in near] + [{figure}.union(*near)]
        return len(found)

    return count(limit.SAME_GROUP.no), count(limit.SAME_GROUP.yes)


def separable(first: FigureGroup, second: FigureGroup) -> Truth:
    """Tests whether a straight line can separate two groups."""
    import numpy as np

    a, b = (reduce(np.maximum, [figure.reach for figure in group]) for group in (first, second))
    return between(-float((a.reshape(2, -1) + b.reshape(2, -1)[::-1]).min()), *limit.PARTED)


def turn_clockwise(a: Figure, b: Figure, c: Figure) -> Truth:
    longest = max(abs(p.centre - q.centre) for p, q in combinations((a, b, c), 2))
    return (
        between(((b.centre - a.centre).conjugate() * (c.centre - a.centre)).imag / longest, *limit.TURNING)
        if longest
        else NO
    )


def _graded(way: complex, sign: int, group: FigureGroup) -> Truth:
    """Tests whether each figure along a way is larger than the one before it or, with a sign of -1, smaller."""
    in_order = sorted(group, key=lambda figure: (figure.centre / way).real)
    steps = []
    for a, b in pairwise(in_order):
        larger = between(sign * math.log(b.shape.size / a.shape.size), *map(math.log, limit.GROWTH))
        # Two figures that are nearly level with one another could be taken in either order.
        steps.append(larger if ((b.centre - a.centre) / way).real > limit.PLAIN_ORDER else MAYBE)
    return every(steps)


def _in_one_stroke(group: FigureGroup) -> Truth:
    """Tests for Euler's conditions: the figures are joined, and an odd number of lines meet in 2 places at most."""
    places: list[list[complex]] = []
    strokes = [(stroke, figure.shift) for figure in group for stroke in figure.shape.strokes if not stroke.is_loop]
    for end in (complex(stroke.smooth[index]) + shift for stroke, shift in strokes for index in (0, -1)):
        if place := next((place for place in places if abs(place[0] - end) < limit.RUN_ON), None):
            place.append(end)
        else:
            places.append([end])
    joined, rest, links = [group[0]], [*group[1:]], []
    while rest:
        link, index = min((related("touches", a, b), index) for a in joined for index, b in enumerate(rest))
        joined.append(rest.pop(index))
        links.append(link)
    return every([between(sum(len(place) % 2 for place in places), 4, 2), *links])


def _on_a_diagonal(group: FigureGroup) -> Truth:
    a, b = max(combinations(group, 2), key=lambda pair: abs(pair[0].centre - pair[1].centre))
    slant = abs(math.degrees(cmath.phase(b.centre - a.centre)) % 90 - 45)
    return every([between(slant, *limit.DIAGONAL), *(on_line(a, b, c) for c in group if c not in (a, b))])


ARRANGEMENTS = by_name(
    Arrangement(
        "in a row",
        "Two or more, all at one height.",
        lambda group: _level([figure.centre.imag for figure in group]),
        fewest=2,
        positions=["level with"],
    ),
    Arrangement(
        "in a column",
        "Two or more, straight above one another.",
        lambda group: _level([figure.centre.real for figure in group]),
        fewest=2,
        positions=["level with"],
    ),
    Arrangement(
        "in a ring", "Five or more, spread round a circle.", _in_a_ring, fewest=5, moves=["ring"], positions=["as far"]
    ),
    Arrangement(
        "close together",
        "Two or more, all within a fifth of the slip of one another.",
        lambda g: between(max((a.gap(b) for a, b in combinations(g, 2))), *limit.CLOSE_TOGETHER),
        fewest=2,
        positions=["close by"],
    ),
    Arrangement(
        "evenly spaced",
        "Three at equal distances, or more whose nearest neighbours are equally near.",
        _evenly_spaced,
        fewest=3,
        positions=["as far"],
    ),
    Arrangement(
        "converging",
        "Three or more whose lengths, carried on, meet in one spot.",
        _converge,
        fewest=3,
        moves=["aim"],
        positions=["on its axis"],
    ),
    Arrangement(
        "mirrored",
        "The left half is the mirror image of the right half.",
        _mirrored,
        fewest=1,
        moves=["reflect"],
        positions=["centred"],
    ),
    *(
        Arrangement(
            f"{verb}ing from {order}",
            f"Two or more. From {order}, each is clearly {size} than the one before.",
            partial(_graded, way, sign),
            fewest=2,
            synonyms=[f"{start} from {order}" for start in (verb, f"{verb}s", f"get {size}", f"get {other}")],
            topic="size",
            moves=["exchange"],
            positions=["level with"],
            is_about_area=True,
            doubtful_for=["dot", "open"],
            order=(before, f"reversed {size} than"),
        )
        for order, way, before in (("left to right", 1, "left of"), ("top to bottom", 1j, "above"))
        for verb, size, other, sign in (("grow", "larger", "bigger", 1), ("shrink", "smaller", "littler", -1))
    ),
    Arrangement(
        "on a diagonal",
        "Two or more, with their middles on one line that slants at about 45 degrees.",
        _on_a_diagonal,
        fewest=2,
        synonyms=["along a diagonal"],
        positions=["in line"],
    ),
    Arrangement(
        "drawn in one stroke",
        "A pen could draw them all without being lifted, and without going along a line twice.",
        _in_one_stroke,
        fewest=1,
        synonyms=["drawn without lifting the pen"],
        shapes=["loop", "hub", "tree", "letter"],
        positions=["across", "touching"],
        allows_contact=True,
    ),
)

AROUND = by_name(
    Arrangement(
        "around",
        "Three or more. A band stretched round them would enclose the other.",
        _surround,
        fewest=3,
        moves=["ring"],
        positions=["centred"],
    ),
    Arrangement(
        "equally far from",
        "Two or more, measured from middle to middle.",
        lambda group, other: _even([abs(each.centre - other.centre) for each in group]),
        fewest=2,
        positions=["as far"],
    ),
    Arrangement(
        "split evenly by",
        "As many on one side of the other's length as on the other.",
        _either_side,
        fewest=2,
        positions=["centred"],
        needs_long_segments=True,
    ),
    Arrangement(
        "all on one side of",
        "Two or more, on the same side of the other's length.",
        _on_one_side,
        fewest=2,
        needs_long_segments=True,
    ),
)

# These have sentence forms of their own, which judge/evaluation.py evaluates with the functions above.
IN_A_LINE = by_name(
    VocabularyWord(
        "in a line", "Three or more, with their middles on one straight line.", topic="place", positions=["in line"]
    )
)
STATEMENTS = by_name(
    VocabularyWord(
        "groups",
        "Figures that are near one another are one group. A lone figure is a group too.",
        topic="place",
        positions=["close by"],
    ),
    VocabularyWord(
        "parted",
        "One straight cut could leave all of one kind on one side, and all of the other on the other.",
        topic="place",
    ),
    VocabularyWord("turning", "Go from the first to the second to the third, as round a clock's face.", topic="place"),
)
