"""The nouns: the kinds of figure."""

from __future__ import annotations

import cmath
import math
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from random import Random
from typing import TYPE_CHECKING

from ..judge import quadrilaterals
from ..judge import thresholds as limit
from ..truth import MAYBE, NO, YES, Truth, between, both, every, holds, is_false, is_true, opposite, some
from .word_types import Noun, PenPath, ShapeGenerator, by_name

if TYPE_CHECKING:
    from ..judge.shape import FigureShape


def _line(shape: FigureShape) -> Truth:
    return both(opposite(shape.stroke.closed), opposite(shape.dot)) if shape.stroke else NO


def _plain_line(shape: FigureShape) -> Truth:
    """Tests for a line that bends, but does not cross itself."""
    if not shape.stroke or shape.stroke.is_loop:
        return NO
    return every((_line(shape), opposite(shape.stroke.is_segment), opposite(shape.crosses_itself)))


def _one_way(shape: FigureShape, turn: limit.Margin) -> Truth:
    """Tests for a line that curves one way, and turns by as many degrees as a margin allows."""
    if is_false(plain := _plain_line(shape)):
        return NO
    whole, against = abs(math.degrees(sum(shape.bends))), sum(map(abs, shape.bends)) - abs(sum(shape.bends))
    smooth = both(opposite(shape.straight), holds(not shape.corners)) if whole < limit.ARC_TURN.no else YES
    return every((plain, smooth, between(against, *limit.TURNING_BACK), between(whole, *turn)))


def _arc(shape: FigureShape) -> Truth:
    """A round figure with a doubtful gap may be an arc."""
    return _one_way(shape, limit.ARC_TURN) if is_false(shape.closed) else both(shape.round, opposite(shape.closed))


def _to_and_fro(shape: FigureShape, sides: Truth) -> Truth:
    """Tests for a line that turns one way and then the other, and never far enough to coil."""
    if is_false(plain := _plain_line(shape)):
        return NO
    *_, second, greatest = sorted((0, 0, *map(abs, shape.bends)))
    return every((plain, sides, between(second / (greatest or 1), *limit.SECOND_BEND), holds(greatest < limit.COIL)))


def _polygon(shape: FigureShape, corners: int | None = None) -> Truth:
    if not shape.stroke or is_false(shape.closed) or is_false(shape.straight):
        return NO
    count = both(shape.has_corners(corners), opposite(shape.crosses_itself)) if corners else YES
    return every((shape.closed, shape.straight, count))


def _convex_quadrilateral(shape: FigureShape, test: Callable[..., Truth]) -> Truth:
    """Applies a test to the four corners of a quadrilateral that has no dent."""
    if is_false(quadrilateral := is_a(shape, "quadrilateral")):
        return NO
    if len(shape.corners) != 4:
        return MAYBE
    return NO if shape.inward else both(quadrilateral, test(*(corner.at for corner in shape.corners)))


def _rectangle(shape: FigureShape) -> Truth:
    is_hasty = bool(shape.stroke and shape.stroke.polygon and shape.stroke.polygon.is_hasty)
    return _convex_quadrilateral(shape, partial(quadrilaterals.right_angled, is_hasty=is_hasty))


def _blob(shape: FigureShape) -> Truth:
    return every((shape.gapless, opposite(shape.round), opposite(shape.straight))) if shape.stroke else NO


def _dented_blob(shape: FigureShape, noun: str, dent: limit.Margin) -> Truth:
    """Tests for a heart or a moon."""
    from ..judge import outlines

    if not shape.stroke or is_false(blob := is_a(shape, "blob")) or shape.dent <= dent.no or not shape.stroke.is_simple:
        return NO
    test = outlines.heart if noun == "heart" else outlines.moon
    return every((blob, between(shape.dent, *dent), test(shape.stroke.smooth, shape.dents)))


def _round(shape: FigureShape, circle: bool) -> Truth:
    if is_false(shape.round):
        return NO
    return both(shape.round, shape.unstretched if circle else opposite(shape.unstretched))


def _star(shape: FigureShape) -> Truth:
    if is_false(polygon := _polygon(shape)):
        return NO
    if shape.crosses_itself == YES:
        return both(shape.straight, holds(len(shape.corners) in (5, 7) and not shape.inward))
    is_fitted = bool(shape.stroke and shape.stroke.polygon and shape.stroke.polygon.is_star)
    rays = len(shape.inward) in limit.STAR_RAYS and len(shape.corners) == 2 * len(shape.inward)
    sharp = all((a in shape.inward) != (b in shape.inward) for a, b in pairwise(shape.corners))
    return every((polygon, holds(is_fitted or (rays and sharp)), between(shape.aspect, *limit.STAR_ASPECT)))


def _letter_a(shape: FigureShape) -> Truth:
    parts = shape.branching
    if not parts or (len(parts.tips), len(parts.junctions), shape.loops) != (2, 2, 1):
        return NO
    (first, second), middle = parts.tips, sum(parts.tips) / 2
    return both(shape.straight, holds(abs(first - second) < limit.LETTER_A_SPREAD * abs(shape.centre - middle)))


def _tree(shape: FigureShape) -> Truth:
    parts = shape.branching
    if not parts or not parts.junctions or is_true(shape.arrow) or shape.loops:
        return NO
    return opposite(some((parts.cross, shape.arrow)))


def _draw_letter_a(random: Random) -> list[PenPath]:
    spread, bar = random.uniform(0.55, 0.85), random.uniform(0.55, 0.68)
    apex, left, right = 1 + 0j, complex(-1, -spread), complex(-1, spread)
    return [[left, apex, right], [apex + (left - apex) * bar, apex + (right - apex) * bar]]


# The letters H, E, F, T, P, Б, a caret, V, N and K, lying on their sides. They are near misses for the letter A.
_LETTERS: list[list[PenPath]] = [
    [[-1 - 0.6j, 1 - 0.6j], [-1 + 0.6j, 1 + 0.6j], [-0.6j, 0.6j]],
    [[1 + 0.6j, 1 - 0.6j, -1 - 0.6j, -1 + 0.6j], [-0.6j, 0.4j]],
    [[1 + 0.6j, 1 - 0.6j, -1 - 0.6j], [0.1 - 0.6j, 0.1 + 0.4j]],
    [[1 - 0.7j, 1 + 0.7j], [1, -1]],
    [[-1 - 0.6j, 1 - 0.6j, 0.4 + 0.6j, -0.2 - 0.6j]],
    [[1 + 0.6j, 1 - 0.6j, -1 - 0.6j, -1 + 0.5j, -0.15 + 0.5j, -0.15 - 0.6j]],
    [[-1 - 0.7j, 1, -1 + 0.7j]],
    [[1 - 0.7j, -1, 1 + 0.7j]],
    [[-1 - 0.6j, 1 - 0.6j, -1 + 0.6j, 1 + 0.6j]],
    [[-1 - 0.6j, 1 - 0.6j], [1 + 0.6j, -0.6j, -1 + 0.6j]],
]


def _draw_other_letter(random: Random) -> list[PenPath]:
    return random.choice(_LETTERS)


def _draw_heart(random: Random) -> list[PenPath]:
    """Returns two round lobes, and straight flanks that meet at the tip."""
    tip, apart = random.uniform(2.3, 2.8), random.uniform(0.86, 0.95)
    way = complex(-tip, -apart)
    start, end = -math.asin(apart), math.tau + cmath.phase(way) - math.acos(1 / abs(way))
    lobe = [apart * 1j + cmath.rect(1, start + (end - start) * step / 24) for step in range(25)]
    return [[*lobe, -tip, *(point.conjugate() for point in reversed(lobe))]]


def _draw_moon(random: Random) -> list[PenPath]:
    """Returns the part of a disc that a second disc leaves uncovered."""
    half, middle = math.radians(random.uniform(95, 120)), random.uniform(0.3, 0.45)
    horn = cmath.rect(1, half)
    centre = (1 - middle**2) / (2 * (horn.real - middle))
    steps = [step / 16 - 1 for step in range(33)]
    hollow = [centre + cmath.rect(middle - centre, -step * cmath.phase(horn - centre)) for step in steps]
    return [[point * 1j for point in (*(cmath.rect(1, step * half) for step in steps), *hollow[1:])]]


def _draw_diamond(random: Random) -> list[PenPath]:
    length = random.uniform(1.65, 2)
    return [[length, 1j, -length, -1j, length]]


_UPRIGHT = (-math.pi / 2, 0.2)

NOUNS = by_name(
    Noun(
        "figure",
        "Anything drawn, dots too.",
        lambda shape: YES,
        synonyms=["shape", "thing"],
        generality=4,
        is_catch_all=True,
        doubtful_for=["dot", "open"],
    ),
    Noun(
        "dot",
        "A spot of ink. It is black, and neither open nor closed.",
        lambda shape: shape.dot,
        synonyms=["point"],
        doubtful_for=["black circle", "tiny black closed", "tiny circle"],
    ),
    Noun(
        "cross",
        "Two straight strokes that cross near their middles.",
        lambda shape: shape.cross,
        names_open_figures=True,
    ),
    Noun(
        "line",
        "Any one open stroke. A cross is not a line.",
        _line,
        generality=3,
        is_catch_all=True,
        shapes=["segment"],
        names_thin_figures=True,
        names_open_figures=True,
        doubtful_for=["white polygon", "cross", "arrow", "tree", "spiral", "arc", "zigzag", "concave"],
    ),
    Noun(
        "segment",
        "A straight line.",
        lambda shape: both(_line(shape), shape.stroke.is_segment) if shape.stroke else NO,
        names_thin_figures=True,
        names_open_figures=True,
        doubtful_for=["polygon", "cross", "arrow", "tree", "zigzag"],
    ),
    Noun(
        "arc",
        "A line that curves one way, by less than a full turn.",
        _arc,
        generality=2,
        names_thin_figures=True,
        names_open_figures=True,
        doubtful_for=["wave", "spiral"],
    ),
    Noun(
        "zigzag",
        "A line of straight parts that turns one way and then the other.",
        lambda shape: _to_and_fro(shape, shape.straight),
        generality=1,
        names_thin_figures=True,
        names_open_figures=True,
        doubtful_for=["wave"],
    ),
    Noun(
        "wave",
        "A curved line that bends one way and then the other.",
        lambda shape: _to_and_fro(shape, opposite(shape.straight)),
        generality=1,
        names_thin_figures=True,
        names_open_figures=True,
        doubtful_for=["zigzag"],
    ),
    Noun(
        "spiral",
        "A line that winds round by more than a full turn.",
        lambda shape: _one_way(shape, limit.SPIRAL_TURN),
        names_open_figures=True,
    ),
    Noun(
        "circle",
        "A round closed figure. A clearly stretched one is an ellipse.",
        lambda shape: _round(shape, True),
        doubtful_for=["dot", "ellipse"],
    ),
    Noun(
        "ellipse",
        "A stretched circle. A circle is not one.",
        lambda shape: _round(shape, False),
        synonyms=["oval"],
        doubtful_for=["circle"],
    ),
    Noun("triangle", "A closed figure with three straight sides.", lambda shape: _polygon(shape, 3), shapes=["wedge"]),
    Noun(
        "square",
        "A rectangle with equal sides, however it is turned.",
        lambda shape: both(is_a(shape, "rectangle"), _convex_quadrilateral(shape, quadrilaterals.equal_sided)),
        shapes=["rectangle"],
        doubtful_for=["diamond"],
    ),
    Noun(
        "rectangle",
        "Four straight sides at right angles. A square is one too.",
        _rectangle,
        generality=1,
        shapes=["trapezium"],
        doubtful_for=["square"],
    ),
    Noun(
        "quadrilateral",
        "A closed figure with four straight sides.",
        lambda shape: _polygon(shape, 4),
        generality=2,
        shapes=["trapezium", "diamond", "dart", "slab"],
        doubtful_for=["notched"],
    ),
    Noun("pentagon", "A closed figure with five straight sides.", lambda shape: _polygon(shape, 5)),
    Noun("hexagon", "A closed figure with six straight sides.", lambda shape: _polygon(shape, 6), shapes=["elbow"]),
    Noun("star", "A polygon with four to eight rays.", _star),
    Noun("polygon", "A closed figure with straight sides only.", _polygon, generality=3, is_catch_all=True),
    Noun(
        "blob",
        "A closed figure with a curve in it, other than a circle or an ellipse.",
        _blob,
        generality=3,
        is_catch_all=True,
        shapes=["pebble", "half moon", "crescent", "drop", "pie"],
        doubtful_for=["ellipse"],
    ),
    Noun(
        "arrow",
        "A straight shaft with two barbs.",
        lambda shape: shape.arrow,
        names_thin_figures=True,
        names_open_figures=True,
    ),
    Noun(
        "tree",
        "Strokes that branch and enclose nothing, other than a cross or an arrow.",
        _tree,
        is_catch_all=True,
        shapes=["bush"],
        names_open_figures=True,
    ),
    Noun(
        "letter A",
        "Two straight legs and a bar, however it is turned.",
        _letter_a,
        generators={
            "letter A": ShapeGenerator(_draw_letter_a, {"letter A"}, least=20, varies=True, angle=_UPRIGHT),
            "letter": ShapeGenerator(
                _draw_other_letter, {"tree", "figure", "line"}, least=20, varies=True, angle=_UPRIGHT
            ),
        },
    ),
    Noun(
        "heart",
        "Two round lobes and a point, however it is turned.",
        lambda shape: _dented_blob(shape, "heart", limit.HEART_DENT),
        generators={"heart": ShapeGenerator(_draw_heart, {"heart"}, weight=1, least=17, angle=_UPRIGHT)},
        shapes=["drop", "pie"],
    ),
    Noun(
        "moon",
        "A crescent with two horns. A full moon is a circle.",
        lambda shape: _dented_blob(shape, "moon", limit.MOON_DENT),
        synonyms=["crescent", "crescent moon"],
        generators={"moon": ShapeGenerator(_draw_moon, {"moon"}, weight=0.6, corners=2, least=20)},
        shapes=["arc", "pie"],
    ),
    Noun(
        "diamond",
        "A quadrilateral that stands on a corner, or has four equal sides and is not a square.",
        lambda shape: _convex_quadrilateral(shape, quadrilaterals.diamond),
        generality=1,
        generators={"upright diamond": ShapeGenerator(_draw_diamond, {"diamond"}, least=13, angle=(math.pi / 2, 0.05))},
        shapes=["square", "trapezium"],
        doubtful_for=["square"],
    ),
)


def is_a(shape: FigureShape, noun: str) -> Truth:
    """Returns how true a noun is of a shape."""
    if (truth := shape.words.get(noun)) is None:
        truth = shape.words[noun] = NOUNS[noun].test(shape)
    return truth
