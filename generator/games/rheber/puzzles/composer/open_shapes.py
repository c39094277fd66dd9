"""Generates the strokes of open shapes, at any size, with their length along x."""

import cmath
import math
from random import Random

import numpy as np

from ..vocabulary.word_types import PenPath


def bow(start: float, end: float, centre: complex = 0, radius: float = 1) -> list[complex]:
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


def spiral(random: Random) -> list[PenPath]:
    t = np.linspace(0, random.uniform(1.7, 2.3) * math.tau, 70)
    return [(1.6 + t) * np.exp(1j * t * random.choice((-1, 1)))]


def loop(random: Random) -> list[PenPath]:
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


def hub(random: Random) -> list[PenPath]:
    arms = random.choice((3, 3, 4, 5, 5, 6))
    headings = (math.tau * (arm + random.uniform(-0.2, 0.2)) / arms for arm in range(arms))
    return [[0, cmath.rect(random.uniform(0.75, 1), heading)] for heading in headings]


def dot(random: Random) -> list[PenPath]:
    return [[0]]


def cross(random: Random) -> list[PenPath]:
    return [[-1, 1], [-1j, 1j]]


def segment(random: Random) -> list[PenPath]:
    return [[-1, 1]]


def arrow(random: Random) -> list[PenPath]:
    return [[-1, 1], [0.4 - 0.42j, 1, 0.4 + 0.42j]]


def arc(random: Random) -> list[PenPath]:
    half = random.uniform(60, 105)
    return [bow(90 - half, 90 + half)]


def horseshoe(random: Random) -> list[PenPath]:
    return [bow(27, 333)]


def zigzag(random: Random) -> list[PenPath]:
    return _swinging(random, smooth=False)


def wave(random: Random) -> list[PenPath]:
    return _swinging(random, smooth=True)


def swelling(random: Random) -> list[PenPath]:
    return _swinging(random, smooth=random.random() < 0.6, growth=random.choice((-1, 1)))


def angle(random: Random) -> list[PenPath]:
    return _bent(random, 2)


def hook(random: Random) -> list[PenPath]:
    return _bent(random, random.randint(3, 5))


def tree(random: Random) -> list[PenPath]:
    return _branched(random, twigs=False)


def bush(random: Random) -> list[PenPath]:
    return _branched(random, twigs=True)
