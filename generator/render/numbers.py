"""Formats numbers and paths for PDF, SVG and DXF files."""

from collections.abc import Iterable
from functools import lru_cache

from ..graphics.drawing import Outline

_STEPS = {"m": "%.3f %.3f m\n", "l": "%.3f %.3f l\n", "c": "%.3f " * 6 + "c\n", "h": "h\n"}


@lru_cache(maxsize=16384)
def number(value: float, places: int = 3) -> str:
    text = f"{value:.{places}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def numbers(values: Iterable[float], places: int = 3) -> str:
    return " ".join([number(value, places) for value in values])


def path_operators(outline: Outline) -> str:
    written = "".join([_STEPS[step] % values for step, values in outline])
    return written.replace("00 ", " ").replace(".0 ", " ").replace("-0 ", "0 ")
