"""What each noun, adjective and place means for one figure. Lengths are in hundredths of the slip's side."""

import math
from collections.abc import Callable
from itertools import pairwise

from ..judge.figure import Figure
from ..judge.shape import FigureShape
from ..judge.stroke import angle_off_parallel
from ..truth import NO, YES, Truth, between, both, every, holds, is_definite, is_false, leans_true, opposite


def quality(shape: FigureShape, word: str) -> Truth:
    if (truth := shape.words.get(word)) is None:
        truth = shape.words[word] = OF_SHAPE[word](shape)
    return truth


def _line(shape: FigureShape) -> Truth:
    return both(opposite(shape.stroke.closed), opposite(shape.dot)) if shape.stroke else NO


def _plain_line(shape: FigureShape) -> Truth:
    """One that bends, but does not cross itself."""
    if not shape.stroke or shape.stroke.is_loop:
        return NO
    return every((_line(shape), opposite(shape.stroke.is_segment), opposite(shape.crosses_itself)))


def _one_way(shape: FigureShape, fewest: tuple[float, float], most: tuple[float, float]) -> Truth:
    """A line that curves one way. Each limit on its turning is a margin in degrees, from false to true."""
    if is_false(plain := _plain_line(shape)):
        return NO
    whole, against = abs(math.degrees(sum(shape.bends))), sum(map(abs, shape.bends)) - abs(sum(shape.bends))
    smooth = both(opposite(shape.straight), holds(not shape.corners)) if whole < 400 else YES
    return every((plain, smooth, between(against, 1.6, 1), between(whole, *fewest), between(whole, *most)))


def _to_and_fro(shape: FigureShape, sides: Truth) -> Truth:
    """A line that turns one way and then the other, and never far enough to coil."""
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


OF_SHAPE: dict[str, Callable[[FigureShape], Truth]] = {
    "figure": lambda shape: YES,
    "dot": lambda shape: shape.dot,
    "cross": lambda shape: shape.straight if shape.branching and shape.branching.is_cross else NO,
    "line": _line,
    "segment": lambda shape: both(_line(shape), shape.stroke.is_segment) if shape.stroke else NO,
    "arc": lambda shape: _one_way(shape, (-1, 0), (380, 320)),
    "zigzag": lambda shape: _to_and_fro(shape, shape.straight),
    "wave": lambda shape: _to_and_fro(shape, opposite(shape.straight)),
    "spiral": lambda shape: _one_way(shape, (360, 430), (1e4, 9e3)),
    "circle": lambda shape: _round(shape, True),
    "ellipse": lambda shape: _round(shape, False),
    "triangle": lambda shape: _polygon(shape, 3),
    "quadrilateral": lambda shape: _polygon(shape, 4),
    "rectangle": lambda shape: both(quality(shape, "quadrilateral"), shape.squareness[0]),
    "square": lambda shape: both(quality(shape, "rectangle"), shape.squareness[1]),
    "pentagon": lambda shape: _polygon(shape, 5),
    "hexagon": lambda shape: _polygon(shape, 6),
    "star": _star,
    "polygon": _polygon,
    "blob": lambda shape: (
        every((shape.closed, opposite(shape.round), opposite(shape.straight))) if shape.stroke else NO
    ),
    "arrow": lambda shape: holds(shape.heading),
    "tree": _tree,
    "letter A": _letter_a,
    "black": lambda shape: YES if shape.filled else shape.dot,
    "white": lambda shape: NO if shape.filled else shape.closed,
    "closed": lambda shape: shape.closed,
    "open": lambda shape: both(opposite(shape.closed), opposite(shape.dot)),
    "straight": lambda shape: shape.straight,
    "curved": lambda shape: both(opposite(shape.straight), opposite(shape.dot)),
    "convex": lambda shape: both(shape.closed, opposite(quality(shape, "concave"))),
    "concave": _dented,
    "elongated": lambda shape: between(shape.aspect, 2, 3),
    "large": lambda shape: between(shape.size, 650, 1100),
    "small": lambda shape: between(shape.size, 480, 280),
    "tiny": lambda shape: between(max(shape.width, shape.height), 17, 11),
    "long": lambda shape: between(shape.length, 130, 200),
    "tall": lambda shape: between((shape.height + 3) / (shape.width + 3), 1.15, 1.5),
    "wide": lambda shape: between((shape.width + 3) / (shape.height + 3), 1.15, 1.5),
    "horizontal": lambda shape: _lying(shape, 0),
    "vertical": lambda shape: _lying(shape, 90),
    "slanted": lambda shape: every((shape.directed, opposite(_lying(shape, 0)), opposite(_lying(shape, 90)))),
    "sharp": lambda shape: between(shape.sharpest, 84, 68),
    "spiky": lambda shape: between(shape.sharpest, 55, 40),
    "notched": lambda shape: both(quality(shape, "concave"), holds(shape.inward)),
    "pinched": lambda shape: shape.waist,
    "rough": _rough,
    "symmetric": lambda shape: between(shape.asymmetry, 0.044, 0.026),
    "curled": _curled,
    "clockwise": lambda shape: both(quality(shape, "spiral"), holds(shape.winding > 0)),
    "anticlockwise": lambda shape: both(quality(shape, "spiral"), holds(shape.winding < 0)),
    "swelling": lambda shape: between(shape.swell, 1.3, 1.8),
    "fading": lambda shape: between(1 / shape.swell, 1.3, 1.8),
    "crosses itself": lambda shape: shape.crosses_itself,
}

OF_PLACE: dict[str, Callable[[Figure], Truth]] = {
    "on the left": lambda figure: between(figure.centre.real, 47, 36),
    "on the right": lambda figure: between(figure.centre.real, 53, 64),
    "at the top": lambda figure: between(figure.centre.imag, 47, 36),
    "at the bottom": lambda figure: between(figure.centre.imag, 53, 64),
    "in the middle": lambda figure: between(abs(figure.centre - 50 - 50j), 20, 9),
}

# From the most specific noun to the least.
KINDS = (
    *("dot", "cross", "arrow", "letter A", "tree", "segment", "spiral", "zigzag", "wave", "arc", "line", "circle"),
    *("ellipse", "triangle", "square", "rectangle", "quadrilateral", "pentagon", "hexagon", "star", "polygon", "blob"),
)


def kind(shape: FigureShape) -> str:
    return next((noun for noun in KINDS if leans_true(quality(shape, noun))), "figure")


def has_definite_nouns(shape: FigureShape) -> bool:
    """Whether no noun is a border case for it."""
    return all(is_definite(quality(shape, noun)) for noun in KINDS)


def _sides(shape: FigureShape) -> int:
    return len(shape.corners) + sum(not stroke.is_loop for stroke in shape.strokes) if leans_true(shape.straight) else 0


def _junctions(shape: FigureShape) -> int:
    if shape.branching:
        return len(shape.branching.junctions)
    return shape.loops - shape.stroke.is_loop if shape.stroke and shape.crosses_itself == YES else 0


COUNTED: dict[str, Callable[[FigureShape], int]] = {
    "corners": lambda shape: len(shape.corners),
    "sides": _sides,
    "ends": lambda shape: len(shape.branching.tips) if shape.branching else 2 * leans_true(quality(shape, "line")),
    "loops": lambda shape: shape.loops,
    "junctions": _junctions,
    "branches": lambda shape: len(shape.branching.parents) if shape.branching else 0,
    "twigs": lambda shape: shape.branching.twigs if shape.branching else 0,
}


def count_is_definite(shape: FigureShape, feature: str) -> bool:
    return is_definite(shape.straight if feature in ("corners", "sides") else shape.closed)
