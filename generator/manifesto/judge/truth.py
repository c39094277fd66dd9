"""Three-valued truth that also says how far a drawing is from each verdict.

A truth is the cost of making it true and the cost of making it false. One of them is 0 unless it is a border case.
The judge looks only at which is 0. The composer follows the costs downhill.
"""

from collections.abc import Iterable, Sequence

Truth = tuple[float, float]

YES: Truth = (0.0, 1.0)
NO: Truth = (1.0, 0.0)
MAYBE: Truth = (0.5, 0.5)
_NEVER = 9.0


def holds(fact: object) -> Truth:
    return YES if fact else NO


def between(value: float, no: float, yes: float) -> Truth:
    """False at `no` and beyond, true at `yes` and beyond, and a border case between."""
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
    """A figure that is not there yet costs more than any that is."""
    if count <= 0:
        return 0.0, _NEVER
    if count == 1 and truths:  # the usual case, which needs no sorting
        least, to_false = truths[0][0], 0.0
        for a, b in truths:
            least = a if a < least else least
            to_false += b / (1 + b)
        return 2 * least / (1 + least), 2 * to_false
    to_true = sum([cost / (1 + cost) for cost in sorted([truth[0] for truth in truths])[:count]])
    to_false = sum([cost / (1 + cost) for cost in sorted([truth[1] for truth in truths], reverse=True)[count - 1 :]])
    return 2 * (to_true + max(count - len(truths), 0)), 2 * to_false


def leans_true(truth: Truth) -> bool:
    return truth[0] < truth[1]


def settled(truth: Truth) -> bool | None:
    """None for a border case."""
    return True if not truth[0] else False if not truth[1] else None


def verdict(truth: Truth) -> str:
    return "original" if not truth[0] else "fake" if not truth[1] else "ambiguous"
