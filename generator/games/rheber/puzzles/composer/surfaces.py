"""Gives a closed shape holes or hatching, or makes it hide what is under it."""

import cmath
import math
from collections.abc import Callable
from random import Random
from typing import Any

import numpy as np
import shapely

from ..judge.paths import Points, as_points, line_string
from ..judge.shape import FigureShape
from ..judge.surface import Surface, without_hatching
from ..vocabulary.word_types import SurfaceName

LEAST_SIZE = 28  # holes and hatching are not legible in a smaller shape

_RIM = 2.5  # the black that is left between a hole and the outline, or another hole
_SMALLEST_HOLE, _NARROWEST_SLOT = 4.0, 3.0  # the radius of the largest circle in it
_HOLE_CORNERS = (24, 24, 24, 3, 4, 4)
_STRIPE_GAPS = (6.5, 8)


def _rounded(geometry: shapely.Geometry) -> Points:
    return as_points(shapely.get_coordinates(geometry).round(1))


def _hole(room: shapely.Geometry, centre: complex, largest: float, shape: FigureShape, random: Random) -> Points | None:
    """Returns a round or straight-sided hole inside an area, if a few tries find one."""
    aspect, turn = shape.aspect, cmath.phase(shape.axis)
    corners, stretch = random.choice(_HOLE_CORNERS), random.choice((1, 1, 2.2) if aspect < 1.8 else (1, 2.4, 2.4, 2.4))
    unit = np.exp(1j * math.tau * (np.arange(corners + 1) + 0.5) / corners) / math.cos(math.pi / corners)
    ring: Any = (unit.real * stretch + 1j * unit.imag) * cmath.rect(1, turn + random.randrange(2) * math.pi / 2)
    smallest = _SMALLEST_HOLE if stretch == 1 else _NARROWEST_SLOT
    radius = random.choice((largest, random.uniform(smallest, largest)))
    for tries in range(10):
        middle = centre + complex(random.gauss(0, largest), random.gauss(0, largest)) * 0.6**tries
        hole = _rounded(line_string(middle + ring * max(radius * 0.9**tries, smallest)))
        if shapely.covers(room, line_string(hole)):
            return hole
    return None


def _holed(shape: FigureShape, random: Random) -> FigureShape | None:
    room: Any = shapely.buffer(shape.region, -_RIM)
    count = random.choice((1, 1, 1, 2, 2, 3, 4))
    holes: list[Points] = []
    for _ in range(2 * count):
        if len(holes) < count and not room.is_empty:
            spoke = shapely.maximum_inscribed_circle(room, 0.5)
            centre, largest = complex(*spoke.coords[0]), spoke.length / (count - len(holes))
            if (hole := _hole(room, centre, largest, shape, random)) is not None:
                holes.append(hole)
                room = room.difference(line_string(hole).convex_hull.buffer(_RIM))
    return FigureShape(shape.paths, True, Surface(holes=holes)) if holes else None


def _hatched(shape: FigureShape, random: Random) -> FigureShape | None:
    way = cmath.rect(1, random.randrange(4) * math.pi / 4 + random.gauss(0, 0.04))
    gap = random.uniform(*_STRIPE_GAPS)
    across = (shape.points / way).imag
    middle = (shape.centre / way).real
    stripes = []
    for offset in np.arange(across.min() + gap * 0.8, across.max() - gap * 0.55, gap):
        tilt = random.gauss(0, 1.5)
        line = line_string(np.array([middle - 99 + 1j * (offset - tilt), middle + 99 + 1j * (offset + tilt)]) * way)
        stripes += [_rounded(each) for each in shapely.get_parts(line.intersection(shape.region)) if each.length > 3]
    if len(stripes) < 3:
        return None
    # The strokes are read as a stored drawing's are, so that the judge sees the same in both.
    paths, surface = without_hatching([*shape.paths, *stripes])
    return FigureShape(paths, False, surface) if len(surface.stripes) == len(stripes) else None


SURFACES: dict[SurfaceName, Callable[[FigureShape, Random], FigureShape | None]] = {
    "holed": _holed,
    "hatched": _hatched,
    "opaque": lambda shape, random: FigureShape(
        shape.paths, False, Surface(is_opaque=True, layer=random.randint(1, 9999))
    ),
}
