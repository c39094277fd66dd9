"""The shapes that show a figure's parts: necks, dents, branches, ends and angles. They are drawn only on demand."""

import cmath
import math
from itertools import accumulate, pairwise
from random import Random

import numpy as np
import shapely

from ..vocabulary.word_types import PenPath, ShapeGenerator


def _outline(area: shapely.Geometry) -> list[PenPath]:
    ring = shapely.get_exterior_ring(max(shapely.get_parts(area), key=shapely.area)).simplify(0.004)
    return [[complex(x, y) for x, y in shapely.get_coordinates(ring)]]


def _area(middle: complex, width: float, height: float, corners: int, turn: float = 0) -> shapely.Polygon:
    """Returns a stretched regular polygon, which is an ellipse if it has many corners."""
    ring = np.exp(1j * (math.tau * (np.arange(corners) + 0.5) / corners))
    points = middle + (ring.real * width + 1j * ring.imag * height) * cmath.rect(1, turn)
    return shapely.Polygon(np.column_stack((points.real, points.imag)))


def _dumbbell(random: Random) -> list[PenPath]:
    """Returns two lobes and a neck along x. The lobes may be so tall that the whole is longer across the neck."""
    corners, height = random.choice((40, 40, 4)), random.choice((1.1, 1.5, 2.9, 3.3))
    lobes = [
        _area(complex(side * 1.55, random.uniform(-0.3, 0.3) * height), 1, height * random.uniform(0.85, 1.1), corners)
        for side in (-1, 1)
    ]
    whole = shapely.union_all([*lobes, shapely.box(-1.5, -0.33, 1.5, 0.33)])
    return _outline(whole if corners == 4 else whole.buffer(0.25).buffer(-0.25))


def _bitten(random: Random) -> list[PenPath]:
    body = _area(0, random.uniform(1, 1.4), 1, random.choice((40, 40, 4)))
    edge = complex(*body.exterior.interpolate(random.choice((1, 3, 5, 7)) / 8, normalized=True).coords[0])
    bite = _area(edge * 0.9, random.uniform(0.45, 0.6), 0.3, random.choice((40, 4)), cmath.phase(edge))
    return _outline(body.difference(bite))


def _spool(random: Random) -> list[PenPath]:
    """Returns a long shape of four curved sides. The long sides bow in and the short ones out, or the reverse."""
    bow, length = random.choice((-1, 1)), random.uniform(1.9, 2.6)
    width, t = 0.75 - 0.2 * bow, np.linspace(-1, 1, 24)
    long = length * t - 1j * (width + bow * random.uniform(0.42, 0.55) * (1 - t**2))
    short = length - bow * random.uniform(0.5, 0.65) * (1 - t**2) + 1j * width * t
    return [np.concatenate((long, short, -long, -short))]


def _sapling(random: Random) -> list[PenPath]:
    """Returns a trunk with a branch on each side. Where a branch starts says nothing about where it ends."""
    roots, tips = (random.sample(places, 2) for places in ((-0.7, -0.2), (0.2, 0.85)))
    t = np.linspace(0, 1, 14)
    branches = (
        root
        + (tip - root + random.uniform(-0.1, 0.1)) * t**2.6
        + 1j * side * random.uniform(0.6, 0.85) * np.sin(t * 1.4)
        for side, root, tip in zip((-1, 1), roots, tips, strict=True)
    )
    return [[-1.2, random.uniform(0.6, 1.1)], *branches]


def _scallops(random: Random) -> list[PenPath]:
    """Returns two or three arcs that meet at cusps."""
    chords = [cmath.rect(random.uniform(0.8, 1.2), random.uniform(-0.4, 0.4)) for _ in range(random.randint(2, 3))]
    arch = (1 - np.exp(1j * np.linspace(0, math.pi, 20))) / 2
    return [np.concatenate([a + (b - a) * arch for a, b in pairwise([0, *accumulate(chords)])])]


def _swerve(random: Random) -> list[PenPath]:
    """Returns a curve with straight ends, which are parallel or at right angles."""
    headings = np.zeros(8)
    for quarters in random.choice(((1,), (2,), (1, -1), (2, -1), (2, -2), (1, -2), (3,), (3, -1), (2, -3))):
        turn = np.linspace(0, quarters * math.pi / 2, abs(quarters) * random.randint(7, 10))
        headings = np.concatenate((headings, headings[-1] + turn))
    return [np.exp(1j * np.pad(headings, (0, 8), "edge")).cumsum()]


def _fan(random: Random) -> list[PenPath]:
    """Returns three rays from one point. The middle one halves the angle, or is far from doing so."""
    whole, share = random.uniform(1.3, 2.6), random.choice((0.5, 0.5, 0.27, 0.73))
    return [[0, cmath.rect(random.uniform(0.7, 1), whole * each)] for each in (0, share, 1)]


def _right_triangle(random: Random) -> list[PenPath]:
    return [[0, random.uniform(1, 1.9), 1j, 0]]


def _letter_l(random: Random) -> list[PenPath]:
    return [[random.uniform(1, 1.6), 0, 1j]]


def _toothed(random: Random, corners: list[complex]) -> list[PenPath]:
    """Returns a polygon whose sides are zigzags or waves."""
    points: list[complex] = []
    steps = random.choice((2, 8))
    for a, b in pairwise([*corners, corners[0]]):
        teeth = round(abs(b - a) / 0.42)
        t = np.linspace(0, 1, teeth * steps, endpoint=False)
        points += list(a + (b - a) * (t - 0.08j * (1 - np.cos(t * teeth * math.tau)) / abs(b - a)))
    return [[*points, points[0]]]


def _rough_triangle(random: Random) -> list[PenPath]:
    return _toothed(random, [cmath.rect(1.3, math.tau * (n + random.uniform(-0.06, 0.06)) / 3) for n in range(3)])


def _rough_rectangle(random: Random) -> list[PenPath]:
    width = random.uniform(0.85, 1.2)
    return _toothed(random, [-width - 0.8j, width - 0.8j, width + 0.8j, -width + 0.8j])


_CLOSED = {"blob", "polygon"}
PART_GENERATORS = {
    "dumbbell": ShapeGenerator(_dumbbell, _CLOSED, least=52, varies=True),
    "bitten": ShapeGenerator(_bitten, _CLOSED, least=28, varies=True),
    "spool": ShapeGenerator(_spool, _CLOSED, least=32, varies=True),
    "sapling": ShapeGenerator(_sapling, {"tree"}, least=42, angle=(-math.pi / 2, 0.04)),
    "scallops": ShapeGenerator(_scallops, {"line", "wave"}, least=38, varies=True),
    "swerve": ShapeGenerator(_swerve, {"arc", "wave", "line"}, least=32, varies=True),
    "fan": ShapeGenerator(_fan, {"tree"}, least=32),
    "right triangle": ShapeGenerator(_right_triangle, {"triangle"}, least=14),
    "letter L": ShapeGenerator(_letter_l, {"line"}, corners=1, least=14, is_thin=True),
    "rough triangle": ShapeGenerator(_rough_triangle, {*_CLOSED, "triangle"}, least=42, varies=True),
    "rough rectangle": ShapeGenerator(_rough_rectangle, {*_CLOSED, "rectangle", "square"}, least=42, varies=True),
}
