"""The adjectives and intransitive verbs that depend on a figure's shape, and not on where it is."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from ..geometry import angle_off_parallel
from ..judge import thresholds as limit
from ..truth import NO, Truth, between, both, every, holds, is_false, is_true, leans_true, opposite, some
from . import pointing
from .comparisons import length_of
from .nouns import is_a
from .word_types import Adjective, by_name

if TYPE_CHECKING:
    from ..judge.shape import FigureShape


def _dented(shape: FigureShape) -> Truth:
    # The bowed side of a polygon is no dent, and neither is the step where a circle's ends miss each other.
    is_plain = is_true(shape.round) or (is_true(shape.straight) and not shape.inward and is_false(shape.crosses_itself))
    return NO if is_false(shape.closed) or is_plain else both(shape.closed, between(shape.dent, *limit.DENT))


def _rough(shape: FigureShape) -> Truth:
    return NO if is_false(shape.closed) or leans_true(is_a(shape, "star")) else between(shape.ripples, *limit.ROUGH)


def _curled(shape: FigureShape) -> Truth:
    if not shape.stroke or shape.stroke.is_loop:
        return NO
    return between(abs(shape.stroke.smooth[0] - shape.stroke.smooth[-1]) / shape.stroke.span, *limit.CURLED)


def _lying(shape: FigureShape, degrees: float) -> Truth:
    return both(shape.directed, between(angle_off_parallel(shape.direction - degrees), *limit.LYING))


def _fills_out(shape: FigureShape, corners: int) -> Truth:
    """Compares a closed shape's hull with the largest triangle in it, or with the smallest rectangle round it."""
    import shapely

    from ..judge.paths import boxiness

    if not shape.region or not shape.hull.area:
        return NO
    if corners == 4:
        return between(boxiness(shape.hull), *limit.ROUGHLY_RECTANGULAR)
    points = shapely.get_coordinates(shape.hull.simplify(0.3)) @ (1, 1j)
    sides = points[:, None] - points
    return between(
        (sides[:, None].conj() * sides[:, :, None]).imag.max() / 2 / shape.hull.area, *limit.ROUGHLY_TRIANGULAR
    )


ADJECTIVES = by_name(
    Adjective(
        "black",
        "Filled in. A dot is black, and an open stroke has no colour.",
        lambda shape: some((shape.black, shape.dot)),
        topic="colour",
    ),
    Adjective(
        "white",
        "Closed and not filled in. An open stroke has no colour.",
        lambda shape: NO if shape.surface.stripes else both(opposite(shape.black), shape.closed),
        topic="colour",
    ),
    Adjective(
        "closed",
        "Its outline meets itself. A slip of the pen does not open it.",
        lambda shape: shape.gapless,
        shapes=["horseshoe"],
        is_fixed_by_generator=True,
        doubtful_for=["dot"],
        names_open_figures=True,
    ),
    Adjective(
        "open",
        "It has loose ends. A dot has none.",
        lambda shape: both(opposite(shape.gapless), opposite(shape.dot)),
        shapes=["horseshoe", "angle", "hook"],
        is_fixed_by_generator=True,
        names_thin_figures=True,
        names_open_figures=True,
        doubtful_for=["dot"],
    ),
    Adjective(
        "straight",
        "Made of straight parts only.",
        lambda shape: shape.straight,
        is_fixed_by_generator=True,
        doubtful_for=["dot"],
        names_open_figures=True,
    ),
    Adjective(
        "curved",
        "It has a curve somewhere. A dot has none.",
        lambda shape: both(opposite(shape.straight), opposite(shape.dot)),
        is_fixed_by_generator=True,
        doubtful_for=["dot"],
        names_open_figures=True,
    ),
    Adjective(
        "convex",
        "Closed, with no dent.",
        lambda shape: both(shape.closed, opposite(_dented(shape))),
        shapes=["pebble", "star", "blob", "crescent", "dart", "elbow"],
        is_fixed_by_generator=True,
        doubtful_for=["dot", "open"],
    ),
    Adjective(
        "concave",
        "Closed, with a dent.",
        _dented,
        shapes=["crescent", "pie", "dart", "elbow", "shard"],
        is_fixed_by_generator=True,
        doubtful_for=["dot", "open"],
    ),
    Adjective(
        "elongated",
        "At least three times as long as it is broad.",
        lambda shape: between(shape.aspect, *limit.ELONGATED),
        shapes=["wedge"],
        stretches=True,
    ),
    Adjective(
        "large",
        "It takes up a ninth of the slip or more.",
        lambda shape: between(shape.size, *limit.LARGE),
        synonyms=["big"],
        topic="size",
        moves=["shuffle"],
        usual_sizes=(32, 46),
        sizes_if_true=(31, 99),
        sizes_if_false=(0, 24.5),
        is_about_area=True,
        loosely="not small",
    ),
    Adjective(
        "small",
        "It would fit in a fifth of the slip's width each way, or takes up as little.",
        lambda shape: between(shape.size, *limit.SMALL),
        synonyms=["little"],
        topic="size",
        usual_sizes=(10, 15),
        sizes_if_true=(0, 16),
        sizes_if_false=(20, 99),
        is_small=True,
        is_about_area=True,
        loosely="not large",
    ),
    Adjective(
        "tiny",
        "No more than a tenth of the slip across.",
        lambda shape: between(max(shape.width, shape.height), *limit.TINY),
        topic="size",
        usual_sizes=(7, 8.5),
        sizes_if_true=(0, 11),
        is_small=True,
    ),
    Adjective(
        "inky",
        "Its line would cross the slip twice.",
        lambda shape: between(shape.length, *limit.INKY),
        topic="size",
        shapes=["spiral", "loop"],
        usual_sizes=(42, 60),
    ),
    Adjective(
        "tall",
        "Clearly higher than it is wide.",
        lambda shape: between((shape.height + 3) / (shape.width + 3), *limit.TALL),
        topic="direction",
        stretches=True,
        angle=math.pi / 2,
        loosely="not wide",
    ),
    Adjective(
        "wide",
        "Clearly wider than it is high.",
        lambda shape: between((shape.width + 3) / (shape.height + 3), *limit.TALL),
        topic="direction",
        stretches=True,
        angle=0,
        loosely="not tall",
    ),
    Adjective(
        "horizontal",
        "Its length lies level.",
        lambda shape: _lying(shape, 0),
        topic="direction",
        angle=0,
        doubtful_for=["not elongated"],
        names_open_figures=True,
    ),
    Adjective(
        "vertical",
        "Its length stands upright.",
        lambda shape: _lying(shape, 90),
        topic="direction",
        angle=math.pi / 2,
        doubtful_for=["not elongated"],
        names_open_figures=True,
    ),
    Adjective(
        "slanted",
        "Its length is neither level nor upright.",
        lambda shape: every((shape.directed, opposite(_lying(shape, 0)), opposite(_lying(shape, 90)))),
        topic="direction",
        doubtful_for=["not elongated"],
        names_open_figures=True,
    ),
    Adjective(
        "sharp",
        "It has a corner that is clearly sharper than a right angle.",
        lambda shape: between(shape.sharpest, *limit.SHARP),
        shapes=["drop", "elbow", "angle"],
    ),
    Adjective(
        "spiky",
        "It has a corner that is sharper than half a right angle.",
        lambda shape: between(shape.sharpest, *limit.SPIKY),
        shapes=["wedge", "crescent", "drop"],
    ),
    Adjective(
        "notched",
        "Closed, with a corner that points inward.",
        lambda shape: both(_dented(shape), holds(shape.inward)),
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
        lambda shape: between(shape.asymmetry, *limit.SYMMETRIC),
        synonyms=["symmetrical"],
        shapes=["trapezium", "blob", "elbow", "shard", "slab"],
    ),
    Adjective(
        "curled", "A line whose two ends lie close together.", _curled, shapes=["arc", "wave", "horseshoe", "hook"]
    ),
    Adjective(
        "clockwise",
        "A spiral that winds clockwise from its middle.",
        lambda shape: both(is_a(shape, "spiral"), holds(shape.winding > 0)),
        topic="direction",
        shapes=["spiral"],
    ),
    Adjective(
        "anticlockwise",
        "A spiral that winds anticlockwise from its middle.",
        lambda shape: both(is_a(shape, "spiral"), holds(shape.winding < 0)),
        synonyms=["counterclockwise", "counter clockwise", "anti clockwise"],
        topic="direction",
        shapes=["spiral"],
    ),
    Adjective(
        "swelling",
        "A wave or a zigzag that swings wider to the right.",
        lambda shape: between(shape.swell, *limit.SWELLING),
        topic="direction",
    ),
    Adjective(
        "fading",
        "A wave or a zigzag that swings wider to the left.",
        lambda shape: between(1 / shape.swell, *limit.SWELLING),
        topic="direction",
        shapes=["swelling"],
    ),
    Adjective(
        "hatched",
        "Filled with three or more parallel lines. It is neither black nor white.",
        lambda shape: holds(shape.surface.stripes),
        synonyms=["striped", "stripy"],
        topic="colour",
        surfaces=["hatched"],
    ),
    Adjective(
        "roughly triangular",
        "A band stretched round it would make a triangle, whatever its edge is like.",
        lambda shape: _fills_out(shape, 3),
        shapes=["rough triangle", "rough rectangle"],
        is_searched=False,
    ),
    Adjective(
        "roughly rectangular",
        "A band stretched round it would make a rectangle, whatever its edge is like.",
        lambda shape: _fills_out(shape, 4),
        shapes=["rough triangle", "rough rectangle"],
        is_searched=False,
    ),
    Adjective(
        "long",
        "As long as half of the slip's width, or more. A line is measured along its bends.",
        lambda shape: between(length_of(shape), *limit.LONG),
        topic="size",
        usual_sizes=(50, 70),
        loosely="not short",
        is_searched=False,
    ),
    Adjective(
        "short",
        "No longer than a quarter of the slip's width. A line is measured along its bends.",
        lambda shape: both(opposite(shape.dot), between(length_of(shape), *limit.SHORT)),
        topic="size",
        usual_sizes=(14, 22),
        loosely="not long",
        is_searched=False,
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
    ),
    *pointing.VERBS,
)
