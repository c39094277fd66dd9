"""Formats numbers and colours for PDF, SVG and DXF files."""

from collections.abc import Iterable
from functools import lru_cache

from ..text.shaping import Colour


@lru_cache(maxsize=16384)
def number(value: float, places: int = 3) -> str:
    text = f"{value:.{places}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def numbers(values: Iterable[float], places: int = 3) -> str:
    return " ".join([number(value, places) for value in values])


@lru_cache(maxsize=1024)
def colour_operator(colour: Colour) -> str:
    """Returns the operator that sets a fill. A grey is written as grey, so that it is printed with black ink only."""
    return f"{number(colour[0])} g " if min(colour) == max(colour) else f"{numbers(colour)} rg "
