"""What fills a closed figure besides plain black or white: holes, hatching, or paper that hides what is under it."""

import cmath
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely

from . import thresholds as limit
from .paths import Points, as_xy, line_string


class Surface(NamedTuple):
    holes: Sequence[Points] = ()
    stripes: Sequence[Points] = ()
    is_opaque: bool = False  # it is white, and hides the figures of lower layers
    layer: int = 0


PLAIN = Surface()


def _direction(path: Points) -> complex | None:
    """Returns the direction of a nearly straight path, with its angle doubled so that it is the same both ways."""
    chord = complex(path[-1] - path[0])
    is_straight = abs(chord) > 1 and np.abs(((path - path[0]) / chord).imag).max() < limit.STRIPE_BOW + 0.5 / abs(chord)
    return chord**2 if is_straight else None


def _parallel(paths: Sequence[Points]) -> list[int]:
    """Returns the indices of the straight paths that belong to a set of parallel ones."""
    ways = {index: way for index, path in enumerate(paths) if (way := _direction(path))}
    peers = {
        index: sum(abs(cmath.phase(a / b)) < 2 * limit.STRIPES_PARALLEL for b in ways.values())
        for index, a in ways.items()
    }
    return [index for index, count in peers.items() if count >= limit.FEWEST_STRIPES]


def stripes_in(outline: Points, paths: Sequence[Points]) -> list[int]:
    """Returns the indices of the paths that hatch an outline: parallel lines, most of which run right across it."""
    if len(outline) < 4 or abs(outline[0] - outline[-1]) > limit.HATCHED_GAP * np.abs(outline - outline[0]).max():
        return []
    region = shapely.make_valid(shapely.Polygon(as_xy(outline)), method="structure", keep_collapsed=False)
    reach, core = region.buffer(limit.STRIPE_SLIP), region.buffer(-1)
    within = [i for i, line in enumerate(map(line_string, paths)) if reach.covers(line) and core.intersects(line)]
    stripes = [within[index] for index in _parallel([paths[index] for index in within])]
    if len(stripes) < limit.FEWEST_STRIPES:
        return []
    ends = shapely.points(as_xy(np.concatenate([paths[index][[0, -1]] for index in stripes])))
    return stripes if np.median(shapely.distance(ends, region.boundary)) < limit.STRIPE_SLIP else []


def without_hatching(paths: Sequence[Points]) -> tuple[list[Points], Surface]:
    """Returns the strokes of one figure apart from its hatching, and its surface."""
    if len(paths) > limit.FEWEST_STRIPES:
        outline = max(paths, key=lambda path: line_string(path).convex_hull.area)
        if stripes := stripes_in(outline, paths):
            rest = [path for index, path in enumerate(paths) if index not in stripes]
            return rest, Surface(stripes=[paths[index] for index in stripes])
    return list(paths), PLAIN
