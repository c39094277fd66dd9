"""The judge's thresholds. Lengths are in hundredths of the slip's side, unless they are said to be shares."""

from typing import NamedTuple


class Margin(NamedTuple):
    """A measurement makes a test false at `no` or beyond, true at `yes` or beyond, and ambiguous between them."""

    no: float
    yes: float


# Grouping strokes into figures.
TOUCH = 2.6  # strokes that are closer than this touch
RUN_ON = 3.6  # a stroke continues another if their ends are closer than this
SAME_DOT = 1.0  # spots that are closer than this are one dot
LOOSE_ARROWHEAD = 5.5  # the widest gap between an arrow's head and its shaft
STUB = 0.2  # a stroke meets another in a T if it crosses it by less than this share of its length
LONGEST_STUB = 6.0  # and by less than this
RETRACED_SHARE = 0.75  # a stroke retraces another if this share of it touches the other

# Closing an outline.
GAP_WIDTH = Margin(11, 7.5)
