"""Measures how near a figure is to its own mirror image."""

import math

import numpy as np

from .paths import Points

# Multiplying a conjugate by one of these reflects the point about an axis. The axes are 3 degrees apart.
_MIRRORS = np.exp(2j * np.linspace(0, math.pi, 60, endpoint=False))[:, None]


def mirror_miss(points: Points) -> float:
    """Returns the greatest distance between some points and their best mirror image about a line through 0."""
    probes = points[:: max(len(points) // 20, 1)]
    mirrored, points = (probes.conj() * _MIRRORS).ravel(), points[:: max(len(points) // 80, 1)]
    # When the squared distances are expanded, they can be computed as one matrix product.
    terms = np.array([-2 * points.real, -2 * points.imag, np.abs(points) ** 2]).T
    nearest = (terms @ np.array([mirrored.real, mirrored.imag, np.ones(len(mirrored))])).min(axis=0)
    misses = (nearest + np.abs(mirrored) ** 2).reshape(len(_MIRRORS), -1).max(axis=1)
    return math.sqrt(max(misses.min(), 0))
