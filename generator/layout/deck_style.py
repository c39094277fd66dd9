"""What is chosen once for the fronts or the backs of a part: its usual values, and the sizes of text that shrinks.

Both are measured on a sample of the part's rows. The sample does not depend on which pieces are printed, so a preview
or a reprint looks as it does in the whole deck, and does not need the whole deck to be laid out.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache, partial
from pathlib import PurePath

from ..templating.arithmetic import as_number
from .specs import Spec

# The numbers that were chosen for one side of a part. One that is there already, from an earlier build, is kept.
Choices = dict[str, float]

# Each is about a seventh larger than the next, so that two sizes either match or differ visibly.
_STEPS = (72, 60, 50, 42, 36, 30, 26, 22, 19, 16, 14, 12, 10.5, 9, 8, 7, 6, 5)  # pt


def _usual(values: Iterable[float], largest: bool) -> float:
    """Returns the largest or the smallest value, ignoring a tenth of them, and at least one of several."""
    ordered = sorted(values, reverse=largest)
    return ordered[max(len(ordered) // 10, len(ordered) > 1)]


def own_value(name: object, value: float) -> float:
    """The templates' function `usual` where there is no deck to measure."""
    return float(as_number(value))


class UsualValues:
    """Provides the templates' function `usual`: first to collect a sample's values, and then to give the deck's."""

    def __init__(self, choices: Choices) -> None:
        self._choices = choices
        self._seen: dict[str, list[float]] = {}

    def collect(self, name: object, value: float) -> float:
        self._seen.setdefault(f"usual {name}", []).append(number := own_value(name, value))
        return number

    def choose(self) -> None:
        for key, values in self._seen.items():
            self._choices.setdefault(key, _usual(values, largest=True))

    def usual(self, name: object, value: float) -> float:
        chosen = self._choices.get(f"usual {name}")
        return own_value(name, value) if chosen is None else chosen


class TextSizes:
    """Adapts the specs of texts that have a min-size: first to collect a sample's sizes, and then to set the deck's.

    The texts that one line of a template writes with the same size and min-size share a size.
    """

    def __init__(self, choices: Choices) -> None:
        self._choices = choices
        self._fitted: dict[str, dict[str, float]] = {}  # the size of each text, for each line
        self.spec_for = cache(self._collecting)

    def _collecting(self, spec: Spec) -> Spec:
        fitted = self._fitted.setdefault(_key(spec), {})
        return replace(spec, own={**spec.own, "on-fit": partial(_note_size, fitted)})

    def choose(self) -> None:
        for key, fitted in self._fitted.items():
            if len(fitted) > 1:  # A text that is the same on every piece needs no size from the deck.
                self._choices.setdefault(key, _usual(fitted.values(), largest=False))
        self.spec_for = cache(self._with_chosen_size)

    def _with_chosen_size(self, spec: Spec) -> Spec:
        if (chosen := self._choices.get(_key(spec))) is None:
            return spec
        size = spec.style.size
        if chosen < size:
            size = max([spec.own["min-size"], *(step for step in _STEPS if step <= chosen)])
        return replace(spec, style=replace(spec.style, size=size), own={**spec.own, "steps": _STEPS})


def _key(spec: Spec) -> str:
    return f"size {PurePath(spec.place.file).name}:{spec.place.line} {spec.style.size:g} {spec.own['min-size']:g}"


def _note_size(fitted: dict[str, float], text: str, size: float) -> None:
    fitted[text] = min(size, fitted.get(text, size))
