"""The geometry of a rectangle that is seen at an angle. Its corners are listed clockwise from its top left."""

import numpy as np
from PIL import Image

from .pixels import Pixels, sampled

_STATIONS = np.linspace(0.08, 0.92, 36)  # the places along a side at which it is examined
_ON_LINE = 1.5  # pixels
_FOCAL_LENGTH = 0.8  # a phone's main camera, in lengths of the picture's longer side


def rectangle(left: float, top: float, width: float, height: float) -> Pixels:
    return np.array([(left, top), (left + width, top), (left + width, top + height), (left, top + height)], float)


def homography(source: Pixels, target: Pixels) -> Pixels:
    """Returns the matrix that takes four points to four others."""
    rows = []
    for (x, y), (u, v) in zip(source, target, strict=True):
        rows += [(x, y, 1, 0, 0, 0, -u * x, -u * y), (0, 0, 0, x, y, 1, -v * x, -v * y)]
    return np.append(np.linalg.lstsq(np.array(rows), target.ravel())[0], 1).reshape(3, 3)


def projected(matrix: Pixels, points: Pixels) -> Pixels:
    moved = points @ matrix[:, :2].T + matrix[:, 2]
    return np.asarray(moved[:, :2] / moved[:, 2:])


def straightened(image: Image.Image, corners: Pixels, size: tuple[int, int]) -> Image.Image:
    """Returns the part of a picture between four corners, as if it were seen from straight above."""
    # Pillow's transform does not average, so a thin line would break up if the picture were reduced by it.
    factor = max(round(float(np.linalg.norm(corners[2] - corners[0]) / np.hypot(*size))), 1)
    large = size[0] * factor, size[1] * factor
    data = homography(rectangle(0, 0, *large), corners).ravel()[:8].tolist()
    return image.transform(large, Image.Transform.PERSPECTIVE, data, Image.Resampling.BICUBIC).reduce(factor)


def aspect_ratio(corners: Pixels, picture: tuple[int, int]) -> float:
    """Returns a rectangle's true width over its height, with the foreshortening undone."""
    rays = (corners - np.array(picture) / 2) / (_FOCAL_LENGTH * max(picture))
    across, down, _ = np.linalg.norm(homography(rectangle(0, 0, 1, 1), rays), axis=0)
    return float(across / down)


def beside(corners: Pixels, offsets: Pixels) -> Pixels:
    """Returns points at these distances outside the sides, by side, station and offset."""
    sides = np.roll(corners, -1, axis=0) - corners
    outwards = sides[:, ::-1] * (1, -1) / np.linalg.norm(sides, axis=1, keepdims=True)
    stations = corners[:, None] + _STATIONS[:, None] * sides[:, None]
    return np.asarray(stations[:, :, None] + offsets[:, None] * outwards[:, None, None])


def snapped(corners: Pixels, strength: Pixels, reach: int, least: float) -> tuple[Pixels, float]:
    """Moves each side, by `reach` pixels at most, to the straight line along which `strength` peaks.

    Returns the new corners, and for the weakest side the share of its length that has a peak of `least` or more.
    """
    offsets = np.arange(-reach, reach + 0.1, 0.5)
    points = beside(corners, offsets)
    lines, shares = [], []
    for side, profiles in zip(points, sampled(strength, points), strict=True):
        peaks, half = offsets[profiles.argmax(axis=1)], len(_STATIONS) // 2
        is_strong = profiles.max(axis=1) >= least
        # Each pair of peaks proposes a line, and the line that passes through most peaks is taken.
        slopes = (peaks[half:] - peaks[:half]) / (_STATIONS[half:] - _STATIONS[:half])
        proposed = peaks[:half, None] + slopes[:, None] * (_STATIONS - _STATIONS[:half, None])
        on_line = max((np.abs(proposed - peaks) <= _ON_LINE) & is_strong, key=np.count_nonzero)
        if on_line.sum() < len(_STATIONS) / 4:
            return corners, 0.0
        found = side[np.arange(len(side)), profiles.argmax(axis=1)][on_line]
        normal = np.linalg.svd(found - found.mean(axis=0))[2][1]
        lines.append((*normal, -normal @ found.mean(axis=0)))
        shares.append(on_line.mean())
    crossings = np.cross(np.roll(lines, 1, axis=0), lines)
    return crossings[:, :2] / crossings[:, 2:], float(min(shares))
