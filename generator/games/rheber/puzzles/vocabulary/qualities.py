"""The nouns, adjectives and features: words that depend on a figure's shape, and not on where it is."""

from __future__ import annotations

import math
from itertools import pairwise
from random import Random
from typing import TYPE_CHECKING

from ..geometry import angle_off_parallel
from ..truth import NO, YES, Truth, between, both, every, holds, is_definite, is_false, leans_true, opposite
from .word_types import Adjective, Feature, Noun, PenPath, ShapeGenerator, by_name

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


def _dented(shape: FigureShape) -> Truth:
    return NO if is_false(shape.closed) else both(shape.closed, between(shape.dent, 0.07, 0.12))


def _rough(shape: FigureShape) -> Truth:
    return NO if is_false(shape.closed) or leans_true(quality(shape, "star")) else between(shape.ripples, 6, 9)


def _curled(shape: FigureShape) -> Truth:
    if not shape.stroke or shape.stroke.is_loop:
        return NO
    return between(abs(shape.stroke.smooth[0] - shape.stroke.smooth[-1]) / shape.stroke.span, 0.55, 0.36)


def _lying(shape: FigureShape, degrees: float) -> Truth:
    return both(shape.directed, between(angle_off_parallel(shape.direction - degrees), 22, 10))


def _sides(shape: FigureShape) -> int:
    return len(shape.corners) + sum(not stroke.is_loop for stroke in shape.strokes) if leans_true(shape.straight) else 0


def _junctions(shape: FigureShape) -> int:
    if shape.branching:
        return len(shape.branching.junctions)
    return shape.loops - shape.stroke.is_loop if shape.stroke and shape.crosses_itself == YES else 0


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
    ),
    Noun(
        "dot", "A spot of ink. It is black, and neither open nor closed.", lambda shape: shape.dot, synonyms=["point"]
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
        shapes=["loop", "angle"],
        names_thin_figures=True,
        names_open_figures=True,
    ),
    Noun(
        "segment",
        "A straight line.",
        lambda shape: both(_line(shape), shape.stroke.is_segment) if shape.stroke else NO,
        names_thin_figures=True,
        names_open_figures=True,
    ),
    Noun(
        "arc",
        "A line that curves one way, by less than a full turn.",
        lambda shape: _one_way(shape, (-1, 0), (380, 320)),
        generality=2,
        names_thin_figures=True,
        names_open_figures=True,
    ),
    Noun(
        "zigzag",
        "A line of straight parts that turns one way and then the other.",
        lambda shape: _to_and_fro(shape, shape.straight),
        generality=1,
        names_thin_figures=True,
        names_open_figures=True,
    ),
    Noun(
        "wave",
        "A curved line that bends one way and then the other.",
        lambda shape: _to_and_fro(shape, opposite(shape.straight)),
        generality=1,
        names_thin_figures=True,
        names_open_figures=True,
    ),
    Noun(
        "spiral",
        "A line that winds round by more than a full turn.",
        lambda shape: _one_way(shape, (360, 430), (10000.0, 9000.0)),
        names_open_figures=True,
    ),
    Noun("circle", "A round closed figure. A clearly stretched one is an ellipse.", lambda shape: _round(shape, True)),
    Noun("ellipse", "A stretched circle. A circle is not one.", lambda shape: _round(shape, False), synonyms=["oval"]),
    Noun("triangle", "A closed figure with three straight sides.", lambda shape: _polygon(shape, 3), shapes=["wedge"]),
    Noun(
        "square",
        "A rectangle with equal sides, however it is turned.",
        lambda shape: both(quality(shape, "rectangle"), shape.squareness[1]),
        shapes=["diamond"],
    ),
    Noun(
        "rectangle",
        "Four straight sides at right angles. A square is one too.",
        lambda shape: both(quality(shape, "quadrilateral"), shape.squareness[0]),
        generality=1,
        shapes=["trapezium"],
    ),
    Noun(
        "quadrilateral",
        "A closed figure with four straight sides.",
        lambda shape: _polygon(shape, 4),
        generality=2,
        shapes=["trapezium", "diamond", "dart", "slab"],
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

ADJECTIVES = by_name(
    Adjective(
        "black",
        "Filled in. A dot is black, and an open stroke has no colour.",
        lambda shape: YES if shape.filled else shape.dot,
        synonyms=["filled", "solid"],
        topic="colour",
    ),
    Adjective(
        "white",
        "Closed and not filled in. An open stroke has no colour.",
        lambda shape: NO if shape.filled else shape.closed,
        synonyms=["hollow"],
        topic="colour",
    ),
    Adjective(
        "closed",
        "Its outline meets itself. A slip of the pen does not open it.",
        lambda shape: shape.closed,
        shapes=["horseshoe"],
        is_fixed_by_generator=True,
    ),
    Adjective(
        "open",
        "It has loose ends. A dot has none.",
        lambda shape: both(opposite(shape.closed), opposite(shape.dot)),
        shapes=["horseshoe", "angle", "hook"],
        is_fixed_by_generator=True,
        names_thin_figures=True,
        names_open_figures=True,
    ),
    Adjective(
        "straight",
        "Made of straight parts only.",
        lambda shape: shape.straight,
        shapes=["half moon"],
        is_fixed_by_generator=True,
    ),
    Adjective(
        "curved",
        "It has a curve somewhere. A dot has none.",
        lambda shape: both(opposite(shape.straight), opposite(shape.dot)),
        shapes=["half moon"],
        is_fixed_by_generator=True,
    ),
    Adjective(
        "convex",
        "Closed, with no dent.",
        lambda shape: both(shape.closed, opposite(quality(shape, "concave"))),
        shapes=["pebble", "half moon"],
        is_fixed_by_generator=True,
    ),
    Adjective(
        "concave",
        "Closed, with a dent.",
        _dented,
        shapes=["crescent", "pie", "dart", "elbow", "shard"],
        is_fixed_by_generator=True,
    ),
    Adjective(
        "elongated",
        "At least three times as long as it is broad.",
        lambda shape: between(shape.aspect, 2, 3),
        shapes=["wedge"],
        stretches=True,
    ),
    Adjective(
        "large",
        "It takes up a ninth of the slip or more.",
        lambda shape: between(shape.size, 650, 1100),
        synonyms=["big"],
        topic="size",
        moves=["shuffle"],
        usual_sizes=(32, 46),
        sizes_if_true=(31, 99),
        sizes_if_false=(0, 24.5),
        is_about_area=True,
    ),
    Adjective(
        "small",
        "It would fit in a fifth of the slip's width each way, or takes up as little.",
        lambda shape: between(shape.size, 480, 280),
        synonyms=["little"],
        topic="size",
        usual_sizes=(10, 15),
        sizes_if_true=(0, 16),
        sizes_if_false=(20, 99),
        is_small=True,
        is_about_area=True,
    ),
    Adjective(
        "tiny",
        "No more than a tenth of the slip across.",
        lambda shape: between(max(shape.width, shape.height), 17, 11),
        topic="size",
        usual_sizes=(7, 8.5),
        sizes_if_true=(0, 11),
        is_small=True,
    ),
    Adjective(
        "long",
        "Its line would cross the slip twice.",
        lambda shape: between(shape.length, 130, 200),
        topic="size",
        shapes=["spiral", "loop"],
        usual_sizes=(42, 60),
    ),
    Adjective(
        "tall",
        "Clearly higher than it is wide.",
        lambda shape: between((shape.height + 3) / (shape.width + 3), 1.15, 1.5),
        topic="direction",
        stretches=True,
        angle=math.pi / 2,
    ),
    Adjective(
        "wide",
        "Clearly wider than it is high.",
        lambda shape: between((shape.width + 3) / (shape.height + 3), 1.15, 1.5),
        topic="direction",
        stretches=True,
        angle=0,
    ),
    Adjective("horizontal", "Its length lies level.", lambda shape: _lying(shape, 0), topic="direction", angle=0),
    Adjective(
        "vertical", "Its length stands upright.", lambda shape: _lying(shape, 90), topic="direction", angle=math.pi / 2
    ),
    Adjective(
        "slanted",
        "Its length is neither level nor upright.",
        lambda shape: every((shape.directed, opposite(_lying(shape, 0)), opposite(_lying(shape, 90)))),
        topic="direction",
    ),
    Adjective(
        "sharp",
        "It has a corner that is clearly sharper than a right angle.",
        lambda shape: between(shape.sharpest, 84, 68),
        shapes=["drop", "elbow", "angle"],
    ),
    Adjective(
        "spiky",
        "It has a corner that is sharper than half a right angle.",
        lambda shape: between(shape.sharpest, 55, 40),
        shapes=["wedge", "crescent", "drop"],
    ),
    Adjective(
        "notched",
        "Closed, with a corner that points inward.",
        lambda shape: both(quality(shape, "concave"), holds(shape.inward)),
        shapes=["pie", "dart", "elbow", "shard"],
        is_fixed_by_generator=True,
    ),
    Adjective(
        "pinched",
        "Closed, with a narrow waist between two lobes.",
        lambda shape: shape.waist,
        shapes=["blob", "peanut", "bow tie"],
        is_fixed_by_generator=True,
    ),
    Adjective(
        "rough",
        "Closed, with many small teeth or ripples.",
        _rough,
        shapes=["saw", "frill"],
        is_fixed_by_generator=True,
    ),
    Adjective(
        "symmetric",
        "A fold could lay one half on the other.",
        lambda shape: between(shape.asymmetry, 0.044, 0.026),
        synonyms=["symmetrical"],
        shapes=["trapezium", "blob", "elbow", "shard", "slab"],
    ),
    Adjective(
        "curled", "A line whose two ends lie close together.", _curled, shapes=["arc", "wave", "horseshoe", "hook"]
    ),
    Adjective(
        "clockwise",
        "A spiral that winds clockwise from its middle.",
        lambda shape: both(quality(shape, "spiral"), holds(shape.winding > 0)),
        topic="direction",
        shapes=["spiral"],
    ),
    Adjective(
        "anticlockwise",
        "A spiral that winds anticlockwise from its middle.",
        lambda shape: both(quality(shape, "spiral"), holds(shape.winding < 0)),
        synonyms=["counterclockwise", "counter clockwise", "anti clockwise"],
        topic="direction",
        shapes=["spiral"],
    ),
    Adjective(
        "swelling",
        "A wave or a zigzag that swings wider to the right.",
        lambda shape: between(shape.swell, 1.3, 1.8),
        topic="direction",
    ),
    Adjective(
        "fading",
        "A wave or a zigzag that swings wider to the left.",
        lambda shape: between(1 / shape.swell, 1.3, 1.8),
        topic="direction",
        shapes=["swelling"],
    ),
)

INTRANSITIVE_VERBS = by_name(
    Adjective(
        "crosses itself",
        "One stroke passes over itself and makes a loop.",
        lambda shape: shape.crosses_itself,
        synonyms=["cross itself", "crosses themselves"],
        plural_verb="cross themselves",
        shapes=["wave", "loop", "pentagram", "hourglass", "eight"],
        is_fixed_by_generator=True,
    )
)

FEATURES = by_name(
    Feature(
        "corners",
        "Sharp turns of its line, inward or outward. Loose ends are not corners.",
        lambda shape: len(shape.corners),
        shapes=["pentagon", "hexagon", "half moon", "drop", "angle"],
        needs_straightness=True,
    ),
    Feature(
        "sides",
        "The straight parts of a figure that has no curve.",
        _sides,
        shapes=["segment", "zigzag", "pentagon", "hexagon", "angle", "hook"],
        needs_straightness=True,
    ),
    Feature(
        "ends",
        "Loose ends.",
        lambda shape: len(shape.branching.tips) if shape.branching else 2 * leans_true(quality(shape, "line")),
        shapes=["tree", "hub"],
    ),
    Feature("loops", "Spaces that it encloses.", lambda shape: shape.loops, shapes=["loop", "eight"]),
    Feature("junctions", "Places where its strokes meet or cross.", _junctions, shapes=["loop", "tree", "bush", "hub"]),
    Feature(
        "branches",
        "Strokes that start from the side of another.",
        lambda shape: len(shape.branching.parents) if shape.branching else 0,
        shapes=["tree", "bush"],
    ),
    Feature(
        "twigs",
        "Branches that grow from a branch.",
        lambda shape: shape.branching.twigs if shape.branching else 0,
        shapes=["tree", "bush"],
    ),
)

SHAPE_WORDS: dict[str, Noun | Adjective] = {**NOUNS, **ADJECTIVES, **INTRANSITIVE_VERBS}
_MOST_SPECIFIC_FIRST = sorted(NOUNS, key=lambda noun: NOUNS[noun].generality)


def quality(shape: FigureShape, word: str) -> Truth:
    """Returns how true a noun, an adjective or an intransitive verb is of a shape."""
    if (truth := shape.words.get(word)) is None:
        truth = shape.words[word] = SHAPE_WORDS[word].test(shape)
    return truth


def kind(shape: FigureShape) -> str:
    """Returns the most specific noun for a shape."""
    return next(noun for noun in _MOST_SPECIFIC_FIRST if leans_true(quality(shape, noun)))


def has_definite_nouns(shape: FigureShape) -> bool:
    """Returns whether every noun is definitely true or definitely false of a shape."""
    return all(is_definite(quality(shape, noun)) for noun in _MOST_SPECIFIC_FIRST)


def count_is_definite(shape: FigureShape, feature: str) -> bool:
    return is_definite(shape.straight if FEATURES[feature].needs_straightness else shape.closed)
