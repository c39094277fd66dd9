"""Measures a loop: how it differs from an ellipse, where it is dented, and whether it is a heart or a moon."""

import cmath
import math
from itertools import groupby
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..truth import NO, Truth, between, every
from . import thresholds as limit
from .paths import Points, evenly, length_of


class Dent(NamedTuple):
    depth: float  # from the convex hull
    points: Points  # from one side of its mouth to the other


def signed_area(loop: Points) -> float:
    """Returns the area of a loop, which is negative if it runs anticlockwise."""
    return float((loop[:-1].conj() * loop[1:]).imag.sum()) / 2


def fitted_ellipse(loop: Points) -> tuple[float, float]:
    """Returns a loop's relative deviation from the ellipse with the same moments, and that ellipse's aspect ratio."""
    a, b, area = loop[:-1], loop[1:], signed_area(loop)
    if abs(area) < 5e-7:
        return 1.0, 1.0
    centre = ((a + b) * (a.conj() * b).imag).sum() / (6 * area)
    a, b = a - centre, b - centre
    areas = (a.conj() * b).imag
    squares = complex(((a * a + a * b + b * b) * areas).sum())
    spread = float(((abs(a) ** 2 + (a.conj() * b).real + abs(b) ** 2) * areas).sum())
    lean = min(abs(squares / spread), 0.99)
    aspect = math.sqrt((1 + lean) / (1 - lean))
    turned = a / cmath.exp(0.5j * cmath.phase(squares / spread))
    radii = np.hypot(turned.real / aspect, turned.imag)
    radius = radii.sum() / len(radii)
    deviations = radii - radius
    return float(math.sqrt(deviations @ deviations / len(radii)) / radius), aspect


def unwound(path: Points, centre: complex) -> Points | None:
    """Returns one turn of a stroke as a loop, without the steady drift that makes a hand's circle a slight spiral."""
    points = evenly(path, length_of(path) / 80) - centre
    angles = np.unwrap(np.angle(points))
    if abs(angles[-1] - angles[0]) < math.radians(limit.LEAST_UNWOUND):
        return None
    angles -= (angles[0] + angles[-1]) / 2
    points, angles = points[in_turn := np.abs(angles) <= math.pi], angles[in_turn]
    # The other terms allow for an ellipse, and for a centre that is a little off.
    terms = [angles, np.ones(len(angles)), *(wave(count * angles) for count in (1, 2) for wave in (np.cos, np.sin))]
    drift = np.linalg.lstsq(np.transpose(terms), np.log(np.abs(points) + 1e-9))[0][0]
    points = points * np.exp(-drift * angles)
    return np.append(points, points[0]) if abs(drift) * math.tau < limit.MOST_DRIFT else None


def dents_of(loop: Points, depths: NDArray[np.float64]) -> list[Dent]:
    """Returns a loop's dents, deepest first, given the distance of each of its points from its convex hull."""
    is_inside = (depths > limit.DENT_EDGE * depths.max()).tolist()
    runs = [[*run] for inside, run in groupby(range(len(loop)), is_inside.__getitem__) if inside]
    found = (Dent(float(depths[run].max()), loop[max(run[0] - 1, 0) : run[-1] + 2]) for run in runs)
    return sorted(found, key=lambda dent: -dent.depth)


def _points_of_outline(loop: Points) -> list[tuple[float, complex]]:
    """Returns the angles in degrees and the places of a loop's two sharpest outward points, sharpest first."""
    points, reach = loop[:-1], max(round(limit.POINT_REACH * len(loop)), 1)
    turns = np.angle((np.roll(points, -reach) - points) * (points - np.roll(points, reach)).conj())
    turns *= math.copysign(1, signed_area(loop))
    first = int(turns.argmax())
    apart = np.abs((np.arange(len(points)) - first + len(points) / 2) % len(points) - len(points) / 2) > 2 * reach
    second = int(np.where(apart, turns, -math.pi).argmax())
    return [(180 - math.degrees(turns[index]), complex(points[index])) for index in (first, second)]


def _has_one_dent(dents: list[Dent], margin: limit.Margin) -> Truth:
    return between(dents[1].depth / dents[0].depth if len(dents) > 1 else 0, *margin)


def moon(loop: Points, dents: list[Dent]) -> Truth:
    """Tests for two horns and one rounded hollow."""
    hollow = dents[0].points
    mouth = abs(hollow[-1] - hollow[0]) or 1e-9
    fullness = abs(signed_area(np.append(hollow, hollow[0]))) / (mouth * dents[0].depth)
    (_, a), (blunter, b) = _points_of_outline(loop)
    off_mouth = max(float(np.abs(hollow - horn).min()) for horn in (a, b)) / (abs(a - b) or 1e-9)
    return every(
        (
            _has_one_dent(dents, limit.MOON_OTHER_DENT),
            between(blunter, *limit.HORN_ANGLE),
            between(fullness, *limit.MOON_HOLLOW),
            between(off_mouth, *limit.HORN_TO_HOLLOW),
        )
    )


def heart(loop: Points, dents: list[Dent]) -> Truth:
    """Tests for two round lobes with a notch between them, and a point opposite the notch."""
    notch = dents[0].points
    if not (mouth := complex(notch[-1] - notch[0])):
        return NO
    # The mouth of the notch lies along x with its middle at 0, and the shape lies towards positive y.
    points = (loop - (notch[0] + notch[-1]) / 2) / (mouth / abs(mouth))
    points = points if points.imag.sum() > 0 else points.conj()
    width, tip = float(np.ptp(points.real)), complex(points[points.imag.argmax()])
    taper = float(np.ptp(points.real[points.imag > limit.HEART_TIP * tip.imag])) / width
    lobes = float(np.ptp(points.real[points.imag < tip.imag / 2])) / width
    return every(
        (
            _has_one_dent(dents, limit.HEART_OTHER_DENT),
            between(abs(mouth) / width, *limit.HEART_MOUTH),
            between(abs(tip.real) / width, *limit.HEART_LEAN),
            between(taper, *limit.HEART_TAPER),
            between(lobes, *limit.HEART_LOBES),
            between(_points_of_outline(loop)[1][0], *limit.LOBE_ANGLE),
        )
    )
