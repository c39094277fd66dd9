"""Three-valued truth that also says how far a drawing is from each verdict.

A truth is the cost of making it true and the cost of making it false. One of them is 0 unless it is a border case.
The judge looks only at which is 0. The composer follows the costs downhill.
"""

from collections.abc import Callable, Iterable, Sequence

Truth = tuple[float, float]

YES: Truth = (0.0, 1.0)
NO: Truth = (1.0, 0.0)
MAYBE: Truth = (0.5, 0.5)
_NEVER = 9.0  # the cost of what no change can bring about


def holds(fact: object) -> Truth:
    return YES if fact else NO


def between(value: float, no: float, yes: float) -> Truth:
    """False at `no` and beyond, true at `yes` and beyond, and a border case between.

    Further out, the cost of the opposite verdict rises from 1 towards 2, so that there is always a slope to follow.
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
    """Whether at least so many are true, for any number.

    Each cost is squeezed below 2, which is what a figure costs that is not there yet.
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
    return truth[0] < truth[1]


def as_bool(truth: Truth) -> bool | None:
    """None for a border case."""
    return True if not truth[0] else False if not truth[1] else None


def verdict(truth: Truth) -> str:
    return {True: "original", False: "fake", None: "ambiguous"}[as_bool(truth)]
