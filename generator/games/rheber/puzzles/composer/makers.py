"""The shapes that the composer can draw, and when each is called for."""

from collections.abc import Callable, Set
from random import Random
from typing import NamedTuple

from . import lines, outlines


class Maker(NamedTuple):
    make: Callable[[Random], list[lines.Path]]
    kinds: Set[str]  # what the judge has to take it for, or the ink is thrown away
    weight: float  # how often it turns up unasked
    serves: Set[str] = frozenset()  # words that call it up, as examples and as near misses
    corners: int | None = None  # how many the judge has to find
    least: float = 9.0  # the smallest size at which it can be read
    varies: bool = False  # so that neither a noun nor one sample speaks for all its forms

    def is_called_by(self, words: Set[str]) -> bool:
        """One that exists only to serve certain words is not called up by its noun."""
        return bool(words & self.serves or (words & self.kinds and self.weight and not self.varies))


MAKERS = {
    "dot": Maker(lines.dot, {"dot"}, 5),
    "cross": Maker(lines.cross, {"cross"}, 3.5, least=8),
    "segment": Maker(lines.segment, {"segment"}, 3.5, {"sides"}),
    "arc": Maker(lines.arc, {"arc"}, 2, {"curled"}, corners=0, least=11),
    "zigzag": Maker(lines.zigzag, {"zigzag"}, 2, {"sides"}, least=14),
    "wave": Maker(lines.wave, {"wave"}, 2, {"crosses itself", "curled"}, corners=0, least=14),
    "spiral": Maker(lines.spiral, {"spiral"}, 1.3, {"clockwise", "anticlockwise", "long"}, least=23),
    "circle": Maker(outlines.circle, {"circle"}, 8, least=7.5),
    "ellipse": Maker(outlines.ellipse, {"ellipse"}, 2.5),
    "triangle": Maker(outlines.triangle, {"triangle"}, 7, least=8),
    "wedge": Maker(outlines.wedge, {"triangle"}, 1.2, {"elongated", "spiky"}, least=13),
    "square": Maker(outlines.square, {"square"}, 6, least=8),
    "rectangle": Maker(outlines.rectangle, {"rectangle"}, 2.5),
    "trapezium": Maker(outlines.trapezium, {"quadrilateral"}, 1, {"rectangle", "symmetric"}, least=14),
    "diamond": Maker(outlines.diamond, {"quadrilateral"}, 0.7, {"square"}, least=12),
    "pentagon": Maker(outlines.pentagon, {"pentagon"}, 1.3, {"corners", "sides"}, least=18),
    "hexagon": Maker(outlines.hexagon, {"hexagon"}, 0.7, {"corners", "sides"}, least=22),
    "star": Maker(outlines.star, {"star"}, 2.5, least=17),
    "blob": Maker(outlines.blob, {"blob"}, 2, {"pinched", "symmetric"}, corners=0, least=18),
    "pebble": Maker(outlines.pebble, {"blob"}, 0, {"convex", "blob"}, corners=0, least=16),
    "half moon": Maker(
        outlines.half_moon, {"blob"}, 0.4, {"curved", "straight", "convex", "corners"}, corners=2, least=16
    ),
    "crescent": Maker(outlines.crescent, {"blob"}, 0.4, {"concave", "spiky"}, corners=2, least=24),
    "drop": Maker(outlines.drop, {"blob"}, 0.3, {"spiky", "sharp", "corners"}, corners=1, least=16),
    "pie": Maker(outlines.pie, {"blob"}, 0.3, {"notched", "concave"}, corners=3, least=18),
    "dart": Maker(outlines.dart, {"quadrilateral"}, 0.3, {"notched", "concave"}, corners=4, least=17),
    "elbow": Maker(outlines.elbow, {"hexagon"}, 0.3, {"notched", "concave", "symmetric", "sharp"}, corners=6, least=18),
    "shard": Maker(
        outlines.shard,
        {"quadrilateral", "pentagon", "hexagon", "polygon"},
        0,
        {"symmetric", "concave", "notched"},
        least=24,
        varies=True,
    ),
    "slab": Maker(outlines.slab, {"quadrilateral"}, 0.2, {"symmetric"}, least=16),
    "peanut": Maker(outlines.peanut, {"blob"}, 0, {"pinched"}, corners=0, least=24),
    "bow tie": Maker(outlines.bow_tie, {"hexagon"}, 0, {"pinched"}, corners=6, least=24),
    "saw": Maker(outlines.saw, {"polygon", "blob"}, 0, {"rough"}, least=28, varies=True),
    "frill": Maker(outlines.frill, {"blob", "polygon"}, 0, {"rough"}, least=30, varies=True),
    "loop": Maker(lines.loop, {"line"}, 0.5, {"crosses itself", "loops", "junctions", "long"}, corners=0, least=22),
    "pentagram": Maker(outlines.pentagram, {"star"}, 0, {"crosses itself"}, corners=5, least=32),
    "hourglass": Maker(outlines.hourglass, {"polygon"}, 0, {"crosses itself"}, corners=4, least=24),
    "eight": Maker(outlines.eight, {"blob"}, 0, {"crosses itself", "loops"}, corners=0, least=24),
    "horseshoe": Maker(lines.horseshoe, {"arc"}, 0, {"curled", "open", "closed"}, corners=0, least=24),
    "angle": Maker(lines.angle, {"line"}, 0.7, {"corners", "sides", "sharp", "open"}, corners=1, least=12),
    "hook": Maker(lines.hook, {"line", "zigzag"}, 0.3, {"sides", "curled", "open"}, least=20, varies=True),
    "swelling": Maker(lines.swelling, {"wave", "zigzag"}, 0, {"swelling", "fading"}, least=30, varies=True),
    "arrow": Maker(lines.arrow, {"arrow"}, 0.4, least=14),
    "tree": Maker(lines.tree, {"tree"}, 0, {"tree", "branches", "twigs", "junctions", "ends"}, least=26),
    "bush": Maker(lines.bush, {"tree"}, 0, {"tree", "branches", "twigs", "junctions"}, least=34),
    "hub": Maker(lines.hub, {"tree"}, 0, {"ends", "junctions"}, least=18),
    "letter A": Maker(lines.letter_a, {"letter A"}, 0, {"letter A"}, least=20, varies=True),
    "letter": Maker(lines.letter, {"tree", "figure", "line"}, 0, {"letter A"}, least=20, varies=True),
}
