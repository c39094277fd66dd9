"""A drawing with its side of a rule."""

from typing import NamedTuple

from .judge.figure import Drawing


class Sample(NamedTuple):
    drawing: Drawing
    original: bool
    family: int  # drawings of one family are a few changes apart, and look it
