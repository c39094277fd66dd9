"""The shapes that the composer can draw. A word's registration names the ones that it favours."""

from ..vocabulary.word_types import ShapeGenerator
from ..vocabulary.words import WORDS
from . import closed_shapes, open_shapes

SHARED_GENERATORS = {
    "dot": ShapeGenerator(open_shapes.dot, {"dot"}, weight=5),
    "cross": ShapeGenerator(open_shapes.cross, {"cross"}, weight=3.5, least=8),
    "segment": ShapeGenerator(open_shapes.segment, {"segment"}, weight=3.5, is_thin=True),
    "arc": ShapeGenerator(open_shapes.arc, {"arc"}, weight=2, corners=0, least=11, is_thin=True),
    "zigzag": ShapeGenerator(open_shapes.zigzag, {"zigzag"}, weight=2, least=14, is_thin=True),
    "wave": ShapeGenerator(open_shapes.wave, {"wave"}, weight=2, corners=0, least=14, is_thin=True),
    "spiral": ShapeGenerator(open_shapes.spiral, {"spiral"}, weight=1.3, least=23),
    "circle": ShapeGenerator(closed_shapes.circle, {"circle"}, weight=8, least=7.5),
    "ellipse": ShapeGenerator(closed_shapes.ellipse, {"ellipse"}, weight=2.5),
    "triangle": ShapeGenerator(closed_shapes.triangle, {"triangle"}, weight=7, least=8),
    "wedge": ShapeGenerator(closed_shapes.wedge, {"triangle"}, weight=1.2, least=13),
    "square": ShapeGenerator(closed_shapes.square, {"square"}, weight=6, least=8),
    "rectangle": ShapeGenerator(closed_shapes.rectangle, {"rectangle"}, weight=2.5),
    "trapezium": ShapeGenerator(closed_shapes.trapezium, {"quadrilateral"}, weight=1, least=14),
    "diamond": ShapeGenerator(closed_shapes.diamond, {"quadrilateral"}, weight=0.7, least=12),
    "pentagon": ShapeGenerator(closed_shapes.pentagon, {"pentagon"}, weight=1.3, least=18),
    "hexagon": ShapeGenerator(closed_shapes.hexagon, {"hexagon"}, weight=0.7, least=22),
    "star": ShapeGenerator(closed_shapes.star, {"star"}, weight=2.5, least=17),
    "blob": ShapeGenerator(closed_shapes.blob, {"blob"}, weight=2, corners=0, least=18),
    "pebble": ShapeGenerator(closed_shapes.pebble, {"blob"}, corners=0, least=16),
    "half moon": ShapeGenerator(closed_shapes.half_moon, {"blob"}, weight=0.4, corners=2, least=16),
    "crescent": ShapeGenerator(closed_shapes.crescent, {"blob"}, weight=0.4, corners=2, least=24),
    "drop": ShapeGenerator(closed_shapes.drop, {"blob"}, weight=0.3, corners=1, least=16),
    "pie": ShapeGenerator(closed_shapes.pie, {"blob"}, weight=0.3, corners=3, least=18),
    "dart": ShapeGenerator(closed_shapes.dart, {"quadrilateral"}, weight=0.3, corners=4, least=17),
    "elbow": ShapeGenerator(closed_shapes.elbow, {"hexagon"}, weight=0.3, corners=6, least=18),
    "shard": ShapeGenerator(
        closed_shapes.shard, {"hexagon", "pentagon", "polygon", "quadrilateral"}, least=24, varies=True
    ),
    "slab": ShapeGenerator(closed_shapes.slab, {"quadrilateral"}, weight=0.2, least=16),
    "peanut": ShapeGenerator(closed_shapes.peanut, {"blob"}, corners=0, least=24),
    "bow tie": ShapeGenerator(closed_shapes.bow_tie, {"hexagon"}, corners=6, least=24),
    "saw": ShapeGenerator(closed_shapes.saw, {"blob", "polygon"}, least=28, varies=True),
    "frill": ShapeGenerator(closed_shapes.frill, {"blob", "polygon"}, least=30, varies=True),
    "loop": ShapeGenerator(open_shapes.loop, {"line"}, weight=0.5, corners=0, least=22),
    "pentagram": ShapeGenerator(closed_shapes.pentagram, {"star"}, corners=5, least=32),
    "hourglass": ShapeGenerator(closed_shapes.hourglass, {"polygon"}, corners=4, least=24),
    "eight": ShapeGenerator(closed_shapes.eight, {"blob"}, corners=0, least=24),
    "horseshoe": ShapeGenerator(open_shapes.horseshoe, {"arc"}, corners=0, least=24),
    "angle": ShapeGenerator(open_shapes.angle, {"line"}, weight=0.7, corners=1, least=12, is_thin=True),
    "hook": ShapeGenerator(open_shapes.hook, {"line", "zigzag"}, weight=0.3, least=20, varies=True, is_thin=True),
    "swelling": ShapeGenerator(open_shapes.swelling, {"wave", "zigzag"}, least=30, varies=True, angle=(0, 0.06)),
    "arrow": ShapeGenerator(open_shapes.arrow, {"arrow"}, weight=0.4, least=14, is_thin=True),
    "tree": ShapeGenerator(open_shapes.tree, {"tree"}, least=26),
    "bush": ShapeGenerator(open_shapes.bush, {"tree"}, least=34),
    "hub": ShapeGenerator(open_shapes.hub, {"tree"}, least=18),
}
GENERATORS = SHARED_GENERATORS | {name: each for word in WORDS.values() for name, each in word.generators.items()}
