"""The width of the pen, and plane geometry that needs no library. A point is a complex number."""

from typing import Any

PEN = 1.5  # in hundredths of the slip's side


def chord_middle_and_apex(arc: Any) -> tuple[complex, complex]:
    """Returns the point halfway between an arc's ends, and the point halfway along it."""
    return complex(arc[0] + arc[-1]) / 2, complex(arc[len(arc) // 2])


def angle_off_parallel(degrees: float) -> float:
    """Returns how far an angle between two lines is from parallel, from 0 to 90 degrees."""
    return abs((degrees + 90) % 180 - 90)
