"""The nouns: the kinds of figure."""

from __future__ import annotations

import math
from itertools import pairwise
from random import Random
from typing import TYPE_CHECKING

from ..truth import NO, YES, Truth, between, both, every, holds, is_false, opposite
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


def _one_way(shape: FigureShape, fewest: tuple[float, float], most: tuple[float, float]) -> Truth:
    """Tests for a line that curves one way. Each limit on its turning is a pair of degrees, from false to true."""
    if is_false(plain := _plain_line(shape)):
        return NO
    whole, against = abs(math.degrees(sum(shape.bends))), sum(map(abs, shape.bends)) - abs(sum(shape.bends))
    smooth = both(opposite(shape.straight), holds(not shape.corners)) if whole < 400 else YES
    return every((plain, smooth, between(against, 1.6, 1), between(whole, *fewest), between(whole, *most)))


def _to_and_fro(shape: FigureShape, sides: Truth) -> Truth:
    """Tests for a line that turns one way and then the other, and never far enough to coil."""
    if is_false(plain := _plain_line(shape)):
        return NO
    return every((plain, sides, holds(len(shape.bends) > 1), holds(max(map(abs, shape.bends), default=0) < 4)))


def _polygon(shape: FigureShape, corners: int | None = None) -> Truth:
    if not shape.stroke or is_false(shape.closed):
        return NO
    count = holds(len(shape.corners) == corners if corners else len(shape.corners) > 2)
    return every((shape.closed, shape.straight, count, opposite(shape.crosses_itself) if corners else YES))


def _round(shape: FigureShape, circle: bool) -> Truth:
    if not shape.stroke or is_false(shape.round):
        return NO
    even = between(shape.stroke.ellipse[1], 1.5, 1.25)
    return both(shape.round, even if circle else opposite(even))


def _star(shape: FigureShape) -> Truth:
    if is_false(polygon := _polygon(shape)):
        return NO
    if shape.crosses_itself == YES:
        return both(polygon, holds(len(shape.corners) in (5, 7) and not shape.inward))
    rays = 4 <= len(shape.inward) <= 8 and len(shape.corners) == 2 * len(shape.inward)
    sharp = all((a in shape.inward) != (b in shape.inward) for a, b in pairwise(shape.corners))
    return every((polygon, holds(rays and sharp), between(shape.aspect, 5, 4.4)))


def _letter_a(shape: FigureShape) -> Truth:
    parts = shape.branching
    if not parts or (len(parts.tips), len(parts.junctions), shape.loops) != (2, 2, 1):
        return NO
    (first, second), middle = parts.tips, sum(parts.tips) / 2
    return both(shape.straight, holds(abs(first - second) < 5 * abs(shape.centre - middle)))


def _tree(shape: FigureShape) -> Truth:
    parts = shape.branching
    return holds(parts and parts.junctions and not shape.loops and not parts.is_cross and not shape.heading)


def _draw_letter_a(random: Random) -> list[PenPath]:
    spread, bar = random.uniform(0.55, 0.85), random.uniform(0.55, 0.68)
    apex, left, right = 1 + 0j, complex(-1, -spread), complex(-1, spread)
    return [[left, apex, right], [apex + (left - apex) * bar, apex + (right - apex) * bar]]


# The letters H, E, F, T, P, a caret, V, N and K, lying on their sides. They are near misses for the letter A.
_LETTERS: list[list[PenPath]] = [
    [[-1 - 0.6j, 1 - 0.6j], [-1 + 0.6j, 1 + 0.6j], [-0.6j, 0.6j]],
    [[1 + 0.6j, 1 - 0.6j, -1 - 0.6j, -1 + 0.6j], [-0.6j, 0.4j]],
    [[1 + 0.6j, 1 - 0.6j, -1 - 0.6j], [0.1 - 0.6j, 0.1 + 0.4j]],
    [[1 - 0.7j, 1 + 0.7j], [1, -1]],
    [[-1 - 0.6j, 1 - 0.6j, 0.4 + 0.6j, -0.2 - 0.6j]],
    [[-1 - 0.7j, 1, -1 + 0.7j]],
    [[1 - 0.7j, -1, 1 + 0.7j]],
    [[-1 - 0.6j, 1 - 0.6j, -1 + 0.6j, 1 + 0.6j]],
    [[-1 - 0.6j, 1 - 0.6j], [1 + 0.6j, -0.6j, -1 + 0.6j]],
]


def _draw_other_letter(random: Random) -> list[PenPath]:
    return random.choice(_LETTERS)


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
        doubtful_for=["black circle", "tiny black"],
    ),
    Noun(
        "cross",
        "Two straight strokes that cross near their middles.",
        lambda shape: shape.straight if shape.branching and shape.branching.is_cross else NO,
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
        doubtful_for=["white polygon", "cross", "arrow", "tree", "spiral", "arc", "zigzag"],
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
        lambda shape: _one_way(shape, (-1, 0), (380, 320)),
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
        lambda shape: _one_way(shape, (360, 430), (10000.0, 9000.0)),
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
        lambda shape: both(is_a(shape, "rectangle"), shape.squareness[1]),
        shapes=["diamond"],
    ),
    Noun(
        "rectangle",
        "Four straight sides at right angles. A square is one too.",
        lambda shape: both(is_a(shape, "quadrilateral"), shape.squareness[0]),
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
        lambda shape: every((shape.closed, opposite(shape.round), opposite(shape.straight))) if shape.stroke else NO,
        generality=3,
        is_catch_all=True,
        shapes=["pebble", "half moon", "crescent", "drop", "pie"],
        doubtful_for=["ellipse"],
    ),
    Noun(
        "arrow",
        "A straight shaft with two barbs.",
        lambda shape: holds(shape.heading),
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
)


def is_a(shape: FigureShape, noun: str) -> Truth:
    """Returns how true a noun is of a shape."""
    if (truth := shape.words.get(noun)) is None:
        truth = shape.words[noun] = NOUNS[noun].test(shape)
    return truth
