"""Three-valued logic, in which each value also says how far a drawing is from each verdict.

A Truth is a pair of distances: from being true, and from being false. One is 0 unless the case is ambiguous. The judge
looks only at which is 0. The composer changes a drawing to reduce the first.
"""

from collections.abc import Callable, Iterable, Sequence

Truth = tuple[float, float]

YES: Truth = (0.0, 1.0)
NO: Truth = (1.0, 0.0)
MAYBE: Truth = (0.5, 0.5)
_NEVER = 9.0  # the distance to a verdict that no change can reach


def holds(fact: object) -> Truth:
    """Returns a definite Truth for a Python condition."""
    return YES if fact else NO


def between(value: float, no: float, yes: float) -> Truth:
    """Returns false for a value at `no` or beyond, true at `yes` or beyond, and ambiguous between them.

    Further out, the distance to the opposite verdict rises from 1 towards 2, so the composer always has a gradient.
    """
    share = float((value - no) / (yes - no))
    if share >= 1:
        return 0.0, 2 - 1 / (0.7 + 0.3 * share)
    if share <= 0:
        return 2 - 1 / (1 - 0.3 * share), 0.0
    return 1 - share, share


def opposite(truth: Truth) -> Truth:
    return truth[1], truth[0]


def both(a: Truth, b: Truth) -> Truth:
    return a[0] + b[0], a[1] if a[1] < b[1] else b[1]


def every(truths: Iterable[Truth]) -> Truth:
    to_true, to_false = 0.0, _NEVER
    for a, b in truths:
        to_true += a
        if b < to_false:
            to_false = b
    return to_true, to_false


def some(truths: Iterable[Truth]) -> Truth:
    to_true, to_false = _NEVER, 0.0
    for a, b in truths:
        to_false += b
        if a < to_true:
            to_true = a
    return to_true, to_false


def at_least(count: int, truths: Sequence[Truth]) -> Truth:
    if count != 1 or not truths:
        return tally(truths)(count)
    least, to_false = truths[0][0], 0.0  # the usual case, which needs no sorting
    for a, b in truths:
        if a < least:
            least = a
        if b:
            to_false += b / (1 + b)
    return 2 * least / (1 + least), 2 * to_false


def tally(truths: Sequence[Truth]) -> Callable[[int], Truth]:
    """Returns a function that says whether at least a given number of the truths are true.

    Each distance is scaled to below 2, which is the distance for a figure that is not drawn yet.
    """
    gains, losses = [0.0], [0.0]
    if truths:
        to_true, to_false = zip(*truths, strict=True)
        for a in sorted(to_true):
            gains.append(gains[-1] + 2 * a / (1 + a))
        for b in sorted(to_false):
            losses.append(losses[-1] + 2 * b / (1 + b))
    most = len(truths)

    def reaches(count: int) -> Truth:
        if count > most:
            return gains[most] + 2 * (count - most), 0.0
        return (gains[count], losses[most - count + 1]) if count > 0 else (0.0, _NEVER)

    return reaches


def implies(a: Truth, b: Truth) -> Truth:
    return a[1] if a[1] < b[0] else b[0], a[0] + b[1]


def is_true(truth: Truth) -> bool:
    return not truth[0]


def is_false(truth: Truth) -> bool:
    return not truth[1]


def is_definite(truth: Truth) -> bool:
    return 0 in truth


def leans_true(truth: Truth) -> bool:
    """Returns whether a value is nearer to true than to false."""
    return truth[0] < truth[1]


def as_bool(truth: Truth) -> bool | None:
    """Returns True or False for a definite value, and None for an ambiguous one."""
    return True if not truth[0] else False if not truth[1] else None


def verdict(truth: Truth) -> str:
    return {True: "original", False: "fake", None: "ambiguous"}[as_bool(truth)]
