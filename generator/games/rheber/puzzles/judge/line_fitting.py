"""Splits a path into straight pieces by segmented least squares."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

_MOST_PLACES = 260
# These have a row for each index at which a piece may end, and a column for each at which it may start.
_STEPS = np.arange(_MOST_PLACES + 1.0)[:, None] - np.arange(_MOST_PLACES + 1.0)
_SHARES = 0.5 / (np.abs(_STEPS) + 1)
_BACKWARD = np.where(_STEPS > 0, 0, np.inf)


def best_cuts(points: NDArray[np.complex128], penalty: float) -> list[int]:
    """Returns the indices at which to cut a path, to minimise the squared error plus `penalty` for each piece."""
    stride = len(points) // _MOST_PLACES + 1
    places = [*range(0, len(points) - 1, stride), len(points) - 1]
    lines = misfits(points[places] - points.sum() / len(points))
    lines += penalty / stride
    lines[0, 0] = 0
    # Each round allows one more piece. Few rounds are needed, and the early costs soon stop changing.
    from_start, costs, fixed = np.ascontiguousarray(lines.T), lines[:, 0].copy(), 0
    while True:
        remaining = costs[fixed:]
        cheaper = (from_start[fixed:, fixed:] + remaining[:, None]).min(axis=0)
        gains = cheaper < remaining
        if not gains[first := int(gains.argmax())]:
            break
        np.minimum(remaining, cheaper, out=remaining)
        fixed += first
    cuts = [len(places) - 1]
    while cuts[-1]:
        cuts.append(int((costs + lines[cuts[-1]]).argmin()))
    return [places[cut] for cut in reversed(cuts)]


def cuts_by_count(lines: NDArray[np.float64]) -> Iterator[list[int]]:
    """Yields the best cuts of a path into one piece, two pieces and so on, given its `misfits`."""
    costs, ends, starts = lines[:, 0], np.arange(len(lines)), [[0] * len(lines)]
    while True:
        cuts = [len(lines) - 1]
        for start in reversed(starts):
            cuts.append(start[cuts[-1]])
        yield cuts[::-1]
        totals = lines + costs
        best = totals.argmin(axis=1)
        costs = totals[ends, best]
        starts.append(best.tolist())


def misfits(points: NDArray[np.complex128]) -> NDArray[np.float64]:
    """Returns, for each piece, the sum of the squared distances from its best line."""
    count, squares = len(points), points * points
    sums = np.zeros((6, count + 1))
    sums[:, 1:] = np.ones(count), points.real, points.imag, squares.real, squares.imag, np.abs(squares)
    sums = sums.cumsum(axis=1)
    # Each spread is quadratic in the difference of the prefix sums at a piece's ends, so it is one matrix product.
    forms = _SPREADS @ sums
    own = (forms * sums).sum(axis=1)
    ends, starts = np.ones((2, 3, 8, count))
    ends[:, :6], ends[:, 6] = sums[:, 1:], own[:, 1:]
    starts[:, :6], starts[:, 7] = -2 * forms[..., :-1], own[:, :-1]
    whole, along, across = ends.transpose(0, 2, 1) @ starts
    # These work in place, because allocating arrays of this size takes longer than the arithmetic.
    along *= along
    along += np.square(across, out=across)
    whole -= np.sqrt(along, out=along)
    whole *= _SHARES[:count, :count]
    whole += _BACKWARD[:count, :count]
    return np.asarray(whole)


def _spreads() -> NDArray[np.float64]:
    """Returns the quadratic forms of n Σ|z|² - |Σz|², and of the real and imaginary parts of n Σz² - (Σz)²."""
    n, x, y, real, imaginary, norm = np.eye(6)
    xx, yy = np.outer(x, x), np.outer(y, y)
    forms = np.array(
        [np.outer(n, norm) - xx - yy, np.outer(n, real) - xx + yy, np.outer(n, imaginary) - 2 * np.outer(x, y)]
    )
    return np.asarray((forms + forms.transpose(0, 2, 1)) / 2)


_SPREADS = _spreads()
