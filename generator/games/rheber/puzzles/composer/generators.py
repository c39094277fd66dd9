"""The shapes that the composer can draw. Each is generated at any size, with its length along x."""

import cmath
import math
from collections.abc import Callable
from random import Random

import numpy as np
import shapely

from ..vocabulary.word_types import PenPath, ShapeGenerator
from ..vocabulary.words import WORDS
from .part_generators import PART_GENERATORS


def _bow(start: float, end: float, centre: complex = 0, radius: float = 1) -> list[complex]:
    """Returns the points of a circular arc between two angles in degrees."""
    return [centre + cmath.rect(radius, math.radians(degrees)) for degrees in np.linspace(start, end, 36)]


def _swinging(random: Random, smooth: bool, growth: float = 0.0) -> list[PenPath]:
    """Returns a wave or a zigzag. Its amplitude grows to the right if `growth` is 1, and to the left if it is -1."""
    turns = random.randint(6, 7) if growth else random.randint(3, 5)
    x = np.linspace(0, turns, turns * 10 + 1) if smooth else np.arange(turns + 1.0)
    height = (
        random.uniform(0.9, 1.3) * (0.18 + x / turns) if growth else random.uniform(0.36, 0.6) + 0.15 * (not smooth)
    )
    return [x * (growth or 1) + 1j * np.cos(x * math.pi) * height]


def _spiral(random: Random) -> list[PenPath]:
    t = np.linspace(0, random.uniform(1.7, 2.3) * math.tau, 70)
    return [(1.6 + t) * np.exp(1j * t * random.choice((-1, 1)))]


def _loop(random: Random) -> list[PenPath]:
    loops = random.choice((1, 1, 1, 2, 2, 3))
    t = np.linspace(-2.7, 2.7 + (loops - 1) * math.tau, 44 * loops)
    return [random.uniform(0.36, 0.46) * t - np.sin(t) * 1.1 - 1j * np.cos(t) * random.uniform(0.9, 1.4)]


def _bent(random: Random, parts: int) -> list[PenPath]:
    points, heading, way = [0j], 0.0, random.choice((-1, 1))
    for _ in range(parts):
        points.append(points[-1] + cmath.rect(random.uniform(0.7, 1.2), heading))
        heading += way * random.uniform(1.1, 2.3 if parts == 2 else 1.75)
        way *= random.choice((-1, -1, 1)) if parts > 3 else 1
    return [points]


def _branched(random: Random, twigs: bool) -> list[PenPath]:
    paths: list[PenPath] = [[-1, 1]]
    count, side = random.randint(1, 2 if twigs else 5), random.choice((-1, 1))
    for index in range(count):
        root = -0.7 + 1.4 * (index + random.uniform(0.35, 0.65)) / count
        branch = cmath.rect(
            random.uniform(0.9, 1.1) if twigs else random.uniform(0.55, 0.8), side * random.uniform(0.8, 1.1)
        )
        paths.append([root, root + branch])
        if twigs and (index == 0 or random.random() < 0.4):
            paths.append([root + branch / 2, root + branch / 2 + branch * cmath.rect(0.45, side * 0.9)])
        side = -side
    return paths


def _hub(random: Random) -> list[PenPath]:
    arms = random.choice((3, 3, 4, 5, 5, 6))
    headings = (math.tau * (arm + random.uniform(-0.2, 0.2)) / arms for arm in range(arms))
    return [[0, cmath.rect(random.uniform(0.75, 1), heading)] for heading in headings]


def _arrow(random: Random) -> list[PenPath]:
    return [[-1, 1], [0.4 - 0.42j, 1, 0.4 + 0.42j]]


def _arc(random: Random) -> list[PenPath]:
    half = random.uniform(60, 105)
    return [_bow(90 - half, 90 + half)]


def _zigzag(random: Random) -> list[PenPath]:
    return _swinging(random, smooth=False)


def _wave(random: Random) -> list[PenPath]:
    return _swinging(random, smooth=True)


def _swelling(random: Random) -> list[PenPath]:
    return _swinging(random, smooth=random.random() < 0.6, growth=random.choice((-1, 1)))


def _hook(random: Random) -> list[PenPath]:
    return _bent(random, random.randint(3, 5))


def _closed(points: PenPath) -> list[PenPath]:
    ring = list(points)
    return [[*ring, ring[0]]]


def _round(radius: Callable[[float], float], stretch: float = 1.0, steps: int = 60) -> list[PenPath]:
    points = (cmath.rect(radius(math.tau * step / steps), math.tau * step / steps) for step in range(steps))
    return _closed(complex(point.real * stretch, point.imag) for point in points)


def _oval(stretch: float) -> list[PenPath]:
    return _round(lambda angle: 1, stretch)


def _polygon(random: Random, corners: int, uneven: float, stretch: float = 1.0) -> list[PenPath]:
    angles = [math.tau * (step + random.uniform(-uneven, uneven)) / corners for step in range(corners)]
    return _closed(complex(math.cos(angle) * stretch, math.sin(angle)) for angle in angles)


def _box(stretch: float) -> list[PenPath]:
    return _closed([-stretch - 1j, stretch - 1j, stretch + 1j, -stretch + 1j])


def _toothed(teeth: int, inner: float, stretch: float = 1.0) -> list[PenPath]:
    return _round(lambda angle: inner if round(angle * teeth / math.pi) % 2 else 1, stretch, 2 * teeth)


def _blob(random: Random) -> list[PenPath]:
    """Returns the outline of a few overlapping discs."""
    lobes = random.choice((3, 3, 4))
    middles = [
        cmath.rect(random.uniform(0.75, 1.15), math.tau * (n + random.uniform(-0.14, 0.14)) / lobes)
        for n in range(lobes)
    ]
    discs = [shapely.Point(middle.real, middle.imag).buffer(random.uniform(0.45, 0.68)) for middle in middles]
    puddle = shapely.union_all([*discs, shapely.Point(0, 0).buffer(0.7)]).buffer(0.4).buffer(-0.4).simplify(0.005)
    outline = shapely.get_exterior_ring(shapely.get_geometry(puddle, 0))
    return [[complex(x, y) for x, y in shapely.get_coordinates(outline)]]


def _frill(random: Random) -> list[PenPath]:
    ripples = random.randint(10, 12)
    return _round(lambda angle: 1 + 0.15 * math.cos(ripples * angle), random.uniform(1, 1.4), 140)


def _shard(random: Random) -> list[PenPath]:
    corners = random.randint(4, 6)
    return _closed(
        cmath.rect(random.uniform(0.35, 1), math.tau * (n + random.uniform(-0.2, 0.2)) / corners)
        for n in range(corners)
    )


def _peanut(random: Random) -> list[PenPath]:
    neck, lean = random.uniform(0.14, 0.22), random.uniform(-0.15, 0.15)
    angles = np.linspace(0, math.tau, 72)
    x = np.cos(angles)
    return [x * 1.15 + 1j * np.sin(angles) * (neck + 1.15 * x**2 - 0.2 * x**4) * (1 + lean * x)]


def _pebble(random: Random) -> list[PenPath]:
    return _round(lambda angle: 1 + 0.13 * math.cos(3 * angle), random.uniform(1, 1.5))


def _wedge(random: Random) -> list[PenPath]:
    return _closed([random.uniform(3.2, 7), -1j, 1j])


def _trapezium(random: Random) -> list[PenPath]:
    return _closed([-1.3 + 0.7j, 1.3 + 0.7j, random.uniform(0.3, 0.6) - 0.7j, -random.uniform(0.4, 1.2) - 0.7j])


def _diamond(random: Random) -> list[PenPath]:
    return _polygon(random, 4, 0, random.choice((1.8, 2.2, 3.8)))


def _star(random: Random) -> list[PenPath]:
    return _toothed(random.choice((4, 5, 5, 5, 6)), random.uniform(0.38, 0.46))


def _saw(random: Random) -> list[PenPath]:
    return _toothed(random.randint(10, 13), 0.72, random.uniform(1, 1.5))


def _crescent(random: Random) -> list[PenPath]:
    return _closed([*_bow(-30, 210), *_bow(180, 0, -0.5j, 0.866)[1:-1]])


def _dart(random: Random) -> list[PenPath]:
    return _closed([1.2, -1 - 0.9j, -0.25, -1 + 0.9j])


def _slab(random: Random) -> list[PenPath]:
    return _closed([-1.7 + 0.6j, 0.6 + 0.6j, 1.7 - 0.6j, -0.6 - 0.6j])


def _bow_tie(random: Random) -> list[PenPath]:
    return _closed([-1.3 - 0.8j, -0.17j, 1.3 - 0.8j, 1.3 + 0.8j, 0.17j, -1.3 + 0.8j])


def _pentagram(random: Random) -> list[PenPath]:
    return _closed(cmath.rect(1, math.tau * 0.4 * n) for n in range(5))


def _hourglass(random: Random) -> list[PenPath]:
    return _closed([-1.3 - 1j, 1.3 + 1j, 1.3 - 1j, -1.3 + 1j])


def _elbow(random: Random) -> list[PenPath]:
    long = random.uniform(2, 3.2)
    return _closed([0, long, long + 1j, 1 + 1j, 1 + 2j, 2j])


def _eight(random: Random) -> list[PenPath]:
    angles = np.linspace(0, math.tau, 73)
    return [1.9 * np.cos(angles) + 0.85j * np.sin(2 * angles)]


SHARED_GENERATORS = {
    "dot": ShapeGenerator(lambda _: [[0]], {"dot"}, weight=5),
    "cross": ShapeGenerator(lambda _: [[-1, 1], [-1j, 1j]], {"cross"}, weight=3.5, least=8),
    "segment": ShapeGenerator(lambda _: [[-1, 1]], {"segment"}, weight=3.5, is_thin=True),
    "arc": ShapeGenerator(_arc, {"arc"}, weight=2, corners=0, least=11, is_thin=True),
    "zigzag": ShapeGenerator(_zigzag, {"zigzag"}, weight=2, least=14, is_thin=True),
    "wave": ShapeGenerator(_wave, {"wave"}, weight=2, corners=0, least=14, is_thin=True),
    "spiral": ShapeGenerator(_spiral, {"spiral"}, weight=1.3, least=23),
    "circle": ShapeGenerator(lambda _: _oval(1), {"circle"}, weight=8, least=7.5),
    "ellipse": ShapeGenerator(lambda random: _oval(random.choice((1.9, 2.2, 3.8, 4.2))), {"ellipse"}, weight=2.5),
    "triangle": ShapeGenerator(lambda random: _polygon(random, 3, 0.07), {"triangle"}, weight=7, least=8),
    "wedge": ShapeGenerator(_wedge, {"triangle"}, weight=1.2, least=13),
    "square": ShapeGenerator(lambda _: _box(1), {"square"}, weight=6, least=8),
    "rectangle": ShapeGenerator(lambda random: _box(random.choice((1.8, 2, 3.8, 4.4))), {"rectangle"}, weight=2.5),
    "trapezium": ShapeGenerator(_trapezium, {"quadrilateral"}, weight=1, least=14),
    "diamond": ShapeGenerator(_diamond, {"diamond"}, weight=0.7, least=12),
    "pentagon": ShapeGenerator(lambda random: _polygon(random, 5, 0.06), {"pentagon"}, weight=1.3, least=18),
    "hexagon": ShapeGenerator(lambda random: _polygon(random, 6, 0.04), {"hexagon"}, weight=0.7, least=22),
    "star": ShapeGenerator(_star, {"star"}, weight=2.5, least=17),
    "blob": ShapeGenerator(_blob, {"blob"}, weight=2, corners=0, least=18),
    "pebble": ShapeGenerator(_pebble, {"blob"}, corners=0, least=16),
    "half moon": ShapeGenerator(lambda _: _closed(_bow(0, 180)), {"blob"}, weight=0.4, corners=2, least=16),
    "crescent": ShapeGenerator(_crescent, {"moon"}, weight=0.4, corners=2, least=24),
    "drop": ShapeGenerator(lambda _: _closed([3.2, *_bow(72, 288)]), {"blob"}, weight=0.3, corners=1, least=16),
    "pie": ShapeGenerator(lambda _: _closed([0, *_bow(35, 325)]), {"blob"}, weight=0.3, corners=3, least=18),
    "dart": ShapeGenerator(_dart, {"quadrilateral"}, weight=0.3, corners=4, least=17),
    "elbow": ShapeGenerator(_elbow, {"hexagon"}, weight=0.3, corners=6, least=18),
    "shard": ShapeGenerator(_shard, {"hexagon", "pentagon", "polygon", "quadrilateral"}, least=24, varies=True),
    "slab": ShapeGenerator(_slab, {"quadrilateral"}, weight=0.2, least=16),
    "peanut": ShapeGenerator(_peanut, {"blob"}, corners=0, least=24),
    "bow tie": ShapeGenerator(_bow_tie, {"hexagon"}, corners=6, least=24),
    "saw": ShapeGenerator(_saw, {"blob", "polygon"}, least=28, varies=True),
    "frill": ShapeGenerator(_frill, {"blob", "polygon"}, least=30, varies=True),
    "loop": ShapeGenerator(_loop, {"line"}, weight=0.5, corners=0, least=22),
    "pentagram": ShapeGenerator(_pentagram, {"star"}, corners=5, least=32),
    "hourglass": ShapeGenerator(_hourglass, {"polygon"}, corners=4, least=24),
    "eight": ShapeGenerator(_eight, {"blob"}, corners=0, least=24),
    "horseshoe": ShapeGenerator(lambda _: [_bow(27, 333)], {"arc"}, corners=0, least=24),
    "angle": ShapeGenerator(lambda random: _bent(random, 2), {"line"}, weight=0.7, corners=1, least=12, is_thin=True),
    "hook": ShapeGenerator(_hook, {"line", "zigzag"}, weight=0.3, least=20, varies=True, is_thin=True),
    "swelling": ShapeGenerator(_swelling, {"wave", "zigzag"}, least=30, varies=True, angle=(0, 0.06)),
    "arrow": ShapeGenerator(_arrow, {"arrow"}, weight=0.4, least=14, is_thin=True),
    "tree": ShapeGenerator(lambda random: _branched(random, twigs=False), {"tree"}, least=26),
    "bush": ShapeGenerator(lambda random: _branched(random, twigs=True), {"tree"}, least=34),
    "hub": ShapeGenerator(_hub, {"tree"}, least=18),
    **PART_GENERATORS,
}
GENERATORS = SHARED_GENERATORS | {name: each for word in WORDS.values() for name, each in word.generators.items()}
