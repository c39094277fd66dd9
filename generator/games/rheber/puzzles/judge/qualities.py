"""What each noun, adjective and place means for one figure. Lengths are in hundredths of the slip's side."""

import math
from collections.abc import Callable
from itertools import pairwise

from .figure import Figure
from .form import Form
from .stroke import askew
from .truth import NO, YES, Truth, between, both, every, holds, is_definite, is_false, leans_true, opposite


def quality(form: Form, word: str) -> Truth:
    if (truth := form.words.get(word)) is None:
        truth = form.words[word] = OF_FORM[word](form)
    return truth


def _line(form: Form) -> Truth:
    return both(opposite(form.stroke.closed), opposite(form.dot)) if form.stroke else NO


def _plain_line(form: Form) -> Truth:
    """One that bends, but does not cross itself."""
    if not form.stroke or form.stroke.is_loop:
        return NO
    return every((_line(form), opposite(form.stroke.is_segment), opposite(form.crosses_itself)))


def _one_way(form: Form, fewest: tuple[float, float], most: tuple[float, float]) -> Truth:
    """A line that curves one way. Each limit on its turning is a margin in degrees, from false to true."""
    if is_false(plain := _plain_line(form)):
        return NO
    whole, against = abs(math.degrees(sum(form.bends))), sum(map(abs, form.bends)) - abs(sum(form.bends))
    smooth = both(opposite(form.straight), holds(not form.corners)) if whole < 400 else YES
    return every((plain, smooth, between(against, 1.6, 1), between(whole, *fewest), between(whole, *most)))


def _to_and_fro(form: Form, sides: Truth) -> Truth:
    """A line that turns one way and then the other, and never far enough to coil."""
    if is_false(plain := _plain_line(form)):
        return NO
    return every((plain, sides, holds(len(form.bends) > 1), holds(max(map(abs, form.bends), default=0) < 4)))


def _polygon(form: Form, corners: int | None = None) -> Truth:
    if not form.stroke or is_false(form.closed):
        return NO
    count = holds(len(form.corners) == corners if corners else len(form.corners) > 2)
    return every((form.closed, form.straight, count, opposite(form.crosses_itself) if corners else YES))


def _round(form: Form, circle: bool) -> Truth:
    if not form.stroke or is_false(form.round):
        return NO
    even = between(form.stroke.ellipse[1], 1.5, 1.25)
    return both(form.round, even if circle else opposite(even))


def _star(form: Form) -> Truth:
    if is_false(polygon := _polygon(form)):
        return NO
    if form.crosses_itself == YES:
        return both(polygon, holds(len(form.corners) in (5, 7) and not form.inward))
    rays = 4 <= len(form.inward) <= 8 and len(form.corners) == 2 * len(form.inward)
    sharp = all((a in form.inward) != (b in form.inward) for a, b in pairwise(form.corners))
    return every((polygon, holds(rays and sharp), between(form.aspect, 5, 4.4)))


def _letter_a(form: Form) -> Truth:
    parts = form.branching
    if not parts or (len(parts.tips), len(parts.junctions), form.loops) != (2, 2, 1):
        return NO
    (first, second), middle = parts.tips, sum(parts.tips) / 2
    return both(form.straight, holds(abs(first - second) < 5 * abs(form.centre - middle)))


def _tree(form: Form) -> Truth:
    parts = form.branching
    return holds(parts and parts.junctions and not form.loops and not parts.is_cross and not form.heading)


def _dented(form: Form) -> Truth:
    return NO if is_false(form.closed) else both(form.closed, between(form.dent, 0.07, 0.12))


def _rough(form: Form) -> Truth:
    return NO if is_false(form.closed) or leans_true(quality(form, "star")) else between(form.ripples, 6, 9)


def _curled(form: Form) -> Truth:
    if not form.stroke or form.stroke.is_loop:
        return NO
    return between(abs(form.stroke.smooth[0] - form.stroke.smooth[-1]) / form.stroke.span, 0.55, 0.36)


def _lying(form: Form, degrees: float) -> Truth:
    return both(form.directed, between(askew(form.direction - degrees), 22, 10))


OF_FORM: dict[str, Callable[[Form], Truth]] = {
    "figure": lambda form: YES,
    "dot": lambda form: form.dot,
    "cross": lambda form: form.straight if form.branching and form.branching.is_cross else NO,
    "line": _line,
    "segment": lambda form: both(_line(form), form.stroke.is_segment) if form.stroke else NO,
    "arc": lambda form: _one_way(form, (-1, 0), (380, 320)),
    "zigzag": lambda form: _to_and_fro(form, form.straight),
    "wave": lambda form: _to_and_fro(form, opposite(form.straight)),
    "spiral": lambda form: _one_way(form, (360, 430), (1e4, 9e3)),
    "circle": lambda form: _round(form, True),
    "ellipse": lambda form: _round(form, False),
    "triangle": lambda form: _polygon(form, 3),
    "quadrilateral": lambda form: _polygon(form, 4),
    "rectangle": lambda form: both(quality(form, "quadrilateral"), form.squareness[0]),
    "square": lambda form: both(quality(form, "rectangle"), form.squareness[1]),
    "pentagon": lambda form: _polygon(form, 5),
    "hexagon": lambda form: _polygon(form, 6),
    "star": _star,
    "polygon": _polygon,
    "blob": lambda form: every((form.closed, opposite(form.round), opposite(form.straight))) if form.stroke else NO,
    "arrow": lambda form: holds(form.heading),
    "tree": _tree,
    "letter A": _letter_a,
    "black": lambda form: YES if form.filled else form.dot,
    "white": lambda form: NO if form.filled else form.closed,
    "closed": lambda form: form.closed,
    "open": lambda form: both(opposite(form.closed), opposite(form.dot)),
    "straight": lambda form: form.straight,
    "curved": lambda form: both(opposite(form.straight), opposite(form.dot)),
    "convex": lambda form: both(form.closed, opposite(quality(form, "concave"))),
    "concave": _dented,
    "elongated": lambda form: between(form.aspect, 2, 3),
    "large": lambda form: between(form.size, 650, 1100),
    "small": lambda form: between(form.size, 480, 280),
    "tiny": lambda form: between(max(form.width, form.height), 17, 11),
    "long": lambda form: between(form.length, 130, 200),
    "tall": lambda form: between((form.height + 3) / (form.width + 3), 1.15, 1.5),
    "wide": lambda form: between((form.width + 3) / (form.height + 3), 1.15, 1.5),
    "horizontal": lambda form: _lying(form, 0),
    "vertical": lambda form: _lying(form, 90),
    "slanted": lambda form: every((form.directed, opposite(_lying(form, 0)), opposite(_lying(form, 90)))),
    "sharp": lambda form: between(form.sharpest, 84, 68),
    "spiky": lambda form: between(form.sharpest, 55, 40),
    "notched": lambda form: both(quality(form, "concave"), holds(form.inward)),
    "pinched": lambda form: form.waist,
    "rough": _rough,
    "symmetric": lambda form: between(form.asymmetry, 0.044, 0.026),
    "curled": _curled,
    "clockwise": lambda form: both(quality(form, "spiral"), holds(form.winding > 0)),
    "anticlockwise": lambda form: both(quality(form, "spiral"), holds(form.winding < 0)),
    "swelling": lambda form: between(form.swell, 1.3, 1.8),
    "fading": lambda form: between(1 / form.swell, 1.3, 1.8),
    "crosses itself": lambda form: form.crosses_itself,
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


def kind(form: Form) -> str:
    return next((noun for noun in KINDS if leans_true(quality(form, noun))), "figure")


def is_plain(form: Form) -> bool:
    """Whether no noun is a border case for it."""
    return all(is_definite(quality(form, noun)) for noun in KINDS)


def _sides(form: Form) -> int:
    return len(form.corners) + sum(not stroke.is_loop for stroke in form.strokes) if leans_true(form.straight) else 0


def _junctions(form: Form) -> int:
    if form.branching:
        return len(form.branching.junctions)
    return form.loops - form.stroke.is_loop if form.stroke and form.crosses_itself == YES else 0


COUNTED: dict[str, Callable[[Form], int]] = {
    "corners": lambda form: len(form.corners),
    "sides": _sides,
    "ends": lambda form: len(form.branching.tips) if form.branching else 2 * leans_true(quality(form, "line")),
    "loops": lambda form: form.loops,
    "junctions": _junctions,
    "branches": lambda form: len(form.branching.parents) if form.branching else 0,
    "twigs": lambda form: form.branching.twigs if form.branching else 0,
}


def count_is_sure(form: Form, feature: str) -> bool:
    return is_definite(form.straight if feature in ("corners", "sides") else form.closed)
