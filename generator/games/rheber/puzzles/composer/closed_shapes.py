"""Generates the outlines of closed shapes, at any size, with their length along x."""

import cmath
import math
from collections.abc import Callable
from random import Random

import numpy as np
import shapely

from ..vocabulary.word_types import PenPath
from .open_shapes import bow


def _closed(points: PenPath) -> list[PenPath]:
    ring = list(points)
    return [[*ring, ring[0]]]


def _round(radius: Callable[[float], float], stretch: float = 1.0, steps: int = 60) -> list[PenPath]:
    points = (cmath.rect(radius(math.tau * step / steps), math.tau * step / steps) for step in range(steps))
    return _closed(complex(point.real * stretch, point.imag) for point in points)


def _polygon(random: Random, corners: int, uneven: float, stretch: float = 1.0) -> list[PenPath]:
    angles = [math.tau * (step + random.uniform(-uneven, uneven)) / corners for step in range(corners)]
    return _closed(complex(math.cos(angle) * stretch, math.sin(angle)) for angle in angles)


def _box(stretch: float) -> list[PenPath]:
    return _closed([-stretch - 1j, stretch - 1j, stretch + 1j, -stretch + 1j])


def _toothed(teeth: int, inner: float, stretch: float = 1.0) -> list[PenPath]:
    return _round(lambda angle: inner if round(angle * teeth / math.pi) % 2 else 1, stretch, 2 * teeth)


def blob(random: Random) -> list[PenPath]:
    """Returns the outline of a few overlapping discs."""
    lobes = random.choice((3, 3, 4))
    middles = [
        cmath.rect(random.uniform(0.75, 1.15), math.tau * (n + random.uniform(-0.14, 0.14)) / lobes)
        for n in range(lobes)
    ]
    discs = [shapely.Point(middle.real, middle.imag).buffer(random.uniform(0.45, 0.68)) for middle in middles]
    puddle = shapely.union_all([*discs, shapely.Point(0, 0).buffer(0.7)]).buffer(0.4).buffer(-0.4).simplify(0.005)
    return [
        [complex(x, y) for x, y in shapely.get_coordinates(shapely.get_exterior_ring(shapely.get_geometry(puddle, 0)))]
    ]


def frill(random: Random) -> list[PenPath]:
    ripples = random.randint(10, 12)
    return _round(lambda angle: 1 + 0.15 * math.cos(ripples * angle), random.uniform(1, 1.4), 140)


def shard(random: Random) -> list[PenPath]:
    corners = random.randint(4, 6)
    return _closed(
        cmath.rect(random.uniform(0.35, 1), math.tau * (n + random.uniform(-0.2, 0.2)) / corners)
        for n in range(corners)
    )


def peanut(random: Random) -> list[PenPath]:
    neck, lean = random.uniform(0.14, 0.22), random.uniform(-0.15, 0.15)
    angles = np.linspace(0, math.tau, 72)
    x = np.cos(angles)
    return [x * 1.15 + 1j * np.sin(angles) * (neck + 1.15 * x**2 - 0.2 * x**4) * (1 + lean * x)]


def circle(random: Random) -> list[PenPath]:
    return _round(lambda angle: 1)


def ellipse(random: Random) -> list[PenPath]:
    return _round(lambda angle: 1, random.choice((1.9, 2.2, 3.8, 4.2)))


def pebble(random: Random) -> list[PenPath]:
    return _round(lambda angle: 1 + 0.13 * math.cos(3 * angle), random.uniform(1, 1.5))


def triangle(random: Random) -> list[PenPath]:
    return _polygon(random, 3, 0.07)


def wedge(random: Random) -> list[PenPath]:
    return _closed([random.uniform(3.2, 7), -1j, 1j])


def square(random: Random) -> list[PenPath]:
    return _box(1)


def rectangle(random: Random) -> list[PenPath]:
    return _box(random.choice((1.8, 2, 3.8, 4.4)))


def trapezium(random: Random) -> list[PenPath]:
    return _closed([-1.3 + 0.7j, 1.3 + 0.7j, random.uniform(0.3, 0.6) - 0.7j, -random.uniform(0.4, 1.2) - 0.7j])


def diamond(random: Random) -> list[PenPath]:
    return _polygon(random, 4, 0, random.choice((1.8, 2.2, 3.8)))


def pentagon(random: Random) -> list[PenPath]:
    return _polygon(random, 5, 0.06)


def hexagon(random: Random) -> list[PenPath]:
    return _polygon(random, 6, 0.04)


def star(random: Random) -> list[PenPath]:
    return _toothed(random.choice((4, 5, 5, 5, 6)), random.uniform(0.38, 0.46))


def saw(random: Random) -> list[PenPath]:
    return _toothed(random.randint(10, 13), 0.72, random.uniform(1, 1.5))


def half_moon(random: Random) -> list[PenPath]:
    return _closed(bow(0, 180))


def crescent(random: Random) -> list[PenPath]:
    return _closed([*bow(-30, 210), *bow(180, 0, -0.5j, 0.866)[1:-1]])


def drop(random: Random) -> list[PenPath]:
    return _closed([3.2, *bow(72, 288)])


def pie(random: Random) -> list[PenPath]:
    return _closed([0, *bow(35, 325)])


def dart(random: Random) -> list[PenPath]:
    return _closed([1.2, -1 - 0.9j, -0.25, -1 + 0.9j])


def slab(random: Random) -> list[PenPath]:
    return _closed([-1.7 + 0.6j, 0.6 + 0.6j, 1.7 - 0.6j, -0.6 - 0.6j])


def bow_tie(random: Random) -> list[PenPath]:
    return _closed([-1.3 - 0.8j, -0.17j, 1.3 - 0.8j, 1.3 + 0.8j, 0.17j, -1.3 + 0.8j])


def pentagram(random: Random) -> list[PenPath]:
    return _closed(cmath.rect(1, math.tau * 0.4 * n) for n in range(5))


def hourglass(random: Random) -> list[PenPath]:
    return _closed([-1.3 - 1j, 1.3 + 1j, 1.3 - 1j, -1.3 + 1j])


def elbow(random: Random) -> list[PenPath]:
    long = random.uniform(2, 3.2)
    return _closed([0, long, long + 1j, 1 + 1j, 1 + 2j, 2j])


def eight(random: Random) -> list[PenPath]:
    angles = np.linspace(0, math.tau, 73)
    return [1.9 * np.cos(angles) + 0.85j * np.sin(2 * angles)]
