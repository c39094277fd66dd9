"""The shapes that the composer can draw, and when each is called for."""

from collections.abc import Callable, Set
from random import Random
from typing import NamedTuple

from . import closed_shapes, open_shapes


class ShapeGenerator(NamedTuple):
    make: Callable[[Random], list[open_shapes.PenPath]]
    kinds: Set[str]  # what the judge has to take it for, or the ink is thrown away
    weight: float  # how often it turns up unasked
    serves: Set[str] = frozenset()  # words that call it up, as examples and as near misses
    corners: int | None = None  # how many the judge has to find
    least: float = 9.0  # the smallest size at which it can be read
    varies: bool = False  # so that neither a noun nor one sample speaks for all its forms

    def is_called_by(self, words: Set[str]) -> bool:
        """One that exists only to serve certain words is not called up by its noun."""
        return bool(words & self.serves or (words & self.kinds and self.weight and not self.varies))


GENERATORS = {
    "dot": ShapeGenerator(open_shapes.dot, {"dot"}, 5),
    "cross": ShapeGenerator(open_shapes.cross, {"cross"}, 3.5, least=8),
    "segment": ShapeGenerator(open_shapes.segment, {"segment"}, 3.5, {"sides"}),
    "arc": ShapeGenerator(open_shapes.arc, {"arc"}, 2, {"curled"}, corners=0, least=11),
    "zigzag": ShapeGenerator(open_shapes.zigzag, {"zigzag"}, 2, {"sides"}, least=14),
    "wave": ShapeGenerator(open_shapes.wave, {"wave"}, 2, {"crosses itself", "curled"}, corners=0, least=14),
    "spiral": ShapeGenerator(open_shapes.spiral, {"spiral"}, 1.3, {"clockwise", "anticlockwise", "long"}, least=23),
    "circle": ShapeGenerator(closed_shapes.circle, {"circle"}, 8, least=7.5),
    "ellipse": ShapeGenerator(closed_shapes.ellipse, {"ellipse"}, 2.5),
    "triangle": ShapeGenerator(closed_shapes.triangle, {"triangle"}, 7, least=8),
    "wedge": ShapeGenerator(closed_shapes.wedge, {"triangle"}, 1.2, {"elongated", "spiky"}, least=13),
    "square": ShapeGenerator(closed_shapes.square, {"square"}, 6, least=8),
    "rectangle": ShapeGenerator(closed_shapes.rectangle, {"rectangle"}, 2.5),
    "trapezium": ShapeGenerator(closed_shapes.trapezium, {"quadrilateral"}, 1, {"rectangle", "symmetric"}, least=14),
    "diamond": ShapeGenerator(closed_shapes.diamond, {"quadrilateral"}, 0.7, {"square"}, least=12),
    "pentagon": ShapeGenerator(closed_shapes.pentagon, {"pentagon"}, 1.3, {"corners", "sides"}, least=18),
    "hexagon": ShapeGenerator(closed_shapes.hexagon, {"hexagon"}, 0.7, {"corners", "sides"}, least=22),
    "star": ShapeGenerator(closed_shapes.star, {"star"}, 2.5, least=17),
    "blob": ShapeGenerator(closed_shapes.blob, {"blob"}, 2, {"pinched", "symmetric"}, corners=0, least=18),
    "pebble": ShapeGenerator(closed_shapes.pebble, {"blob"}, 0, {"convex", "blob"}, corners=0, least=16),
    "half moon": ShapeGenerator(
        closed_shapes.half_moon, {"blob"}, 0.4, {"curved", "straight", "convex", "corners"}, corners=2, least=16
    ),
    "crescent": ShapeGenerator(closed_shapes.crescent, {"blob"}, 0.4, {"concave", "spiky"}, corners=2, least=24),
    "drop": ShapeGenerator(closed_shapes.drop, {"blob"}, 0.3, {"spiky", "sharp", "corners"}, corners=1, least=16),
    "pie": ShapeGenerator(closed_shapes.pie, {"blob"}, 0.3, {"notched", "concave"}, corners=3, least=18),
    "dart": ShapeGenerator(closed_shapes.dart, {"quadrilateral"}, 0.3, {"notched", "concave"}, corners=4, least=17),
    "elbow": ShapeGenerator(
        closed_shapes.elbow, {"hexagon"}, 0.3, {"notched", "concave", "symmetric", "sharp"}, corners=6, least=18
    ),
    "shard": ShapeGenerator(
        closed_shapes.shard,
        {"quadrilateral", "pentagon", "hexagon", "polygon"},
        0,
        {"symmetric", "concave", "notched"},
        least=24,
        varies=True,
    ),
    "slab": ShapeGenerator(closed_shapes.slab, {"quadrilateral"}, 0.2, {"symmetric"}, least=16),
    "peanut": ShapeGenerator(closed_shapes.peanut, {"blob"}, 0, {"pinched"}, corners=0, least=24),
    "bow tie": ShapeGenerator(closed_shapes.bow_tie, {"hexagon"}, 0, {"pinched"}, corners=6, least=24),
    "saw": ShapeGenerator(closed_shapes.saw, {"polygon", "blob"}, 0, {"rough"}, least=28, varies=True),
    "frill": ShapeGenerator(closed_shapes.frill, {"blob", "polygon"}, 0, {"rough"}, least=30, varies=True),
    "loop": ShapeGenerator(
        open_shapes.loop, {"line"}, 0.5, {"crosses itself", "loops", "junctions", "long"}, corners=0, least=22
    ),
    "pentagram": ShapeGenerator(closed_shapes.pentagram, {"star"}, 0, {"crosses itself"}, corners=5, least=32),
    "hourglass": ShapeGenerator(closed_shapes.hourglass, {"polygon"}, 0, {"crosses itself"}, corners=4, least=24),
    "eight": ShapeGenerator(closed_shapes.eight, {"blob"}, 0, {"crosses itself", "loops"}, corners=0, least=24),
    "horseshoe": ShapeGenerator(open_shapes.horseshoe, {"arc"}, 0, {"curled", "open", "closed"}, corners=0, least=24),
    "angle": ShapeGenerator(
        open_shapes.angle, {"line"}, 0.7, {"corners", "sides", "sharp", "open"}, corners=1, least=12
    ),
    "hook": ShapeGenerator(
        open_shapes.hook, {"line", "zigzag"}, 0.3, {"sides", "curled", "open"}, least=20, varies=True
    ),
    "swelling": ShapeGenerator(
        open_shapes.swelling, {"wave", "zigzag"}, 0, {"swelling", "fading"}, least=30, varies=True
    ),
    "arrow": ShapeGenerator(open_shapes.arrow, {"arrow"}, 0.4, least=14),
    "tree": ShapeGenerator(open_shapes.tree, {"tree"}, 0, {"tree", "branches", "twigs", "junctions", "ends"}, least=26),
    "bush": ShapeGenerator(open_shapes.bush, {"tree"}, 0, {"tree", "branches", "twigs", "junctions"}, least=34),
    "hub": ShapeGenerator(open_shapes.hub, {"tree"}, 0, {"ends", "junctions"}, least=18),
    "letter A": ShapeGenerator(open_shapes.letter_a, {"letter A"}, 0, {"letter A"}, least=20, varies=True),
    "letter": ShapeGenerator(open_shapes.letter, {"tree", "figure", "line"}, 0, {"letter A"}, least=20, varies=True),
}
