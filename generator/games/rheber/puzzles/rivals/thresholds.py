"""Finds rivals that the language cannot express, in which a measure of the drawing is over or under a value."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ..geometry import PEN
from ..judge.figure import Drawing, Sample

MEASURES: dict[str, Callable[[Drawing], float]] = {
    "the length of all its lines": lambda d: sum(f.shape.length for f in d.figures),
    "the amount of ink": lambda d: sum(f.shape.size if f.shape.filled else PEN * f.shape.length for f in d.figures),
    "the number of figures": lambda d: len(d.figures),
    "the size of its largest figure": lambda d: max((f.shape.size for f in d.figures), default=0),
    "the size of its smallest figure": lambda d: min((f.shape.size for f in d.figures), default=0),
    "the size of all its figures together": lambda d: sum(f.shape.size for f in d.figures),
    "how far right its figures lie": lambda d: sum(f.centre.real for f in d.figures) / (len(d.figures) or 1),
    "how far down its figures lie": lambda d: sum(f.centre.imag for f in d.figures) / (len(d.figures) or 1),
}


@dataclass(frozen=True)
class Threshold:
    measure: str
    value: float
    above: bool

    def holds(self, drawing: Drawing) -> bool:
        return (MEASURES[self.measure](drawing) > self.value) == self.above

    def __str__(self) -> str:
        return f"{self.measure} is {'over' if self.above else 'under'} {self.value:.4g}"


def threshold(measure: str, samples: Sequence[Sample]) -> Threshold | None:
    """Returns a threshold on this measure that separates the Originals from the Fakes, if there is one."""
    yes, no = ([MEASURES[measure](s.drawing) for s in samples if s.original == side] for side in (True, False))
    if min(yes) > max(no):
        return Threshold(measure, (min(yes) + max(no)) / 2, True)
    return Threshold(measure, (max(yes) + min(no)) / 2, False) if max(yes) < min(no) else None
