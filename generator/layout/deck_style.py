"""What is chosen once for the fronts or the backs of a part: its usual values, and the sizes of text that shrinks.

Both are measured on a sample of the part's rows. The sample does not depend on which pieces are printed, so a preview
or a reprint looks as it does in the whole deck, and does not need the whole deck to be laid out.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple, Self

from ..core.problems import Place
from ..templating.arithmetic import as_number
from .specs import Spec

# Each is about a seventh larger than the last. Two sizes then either match or differ visibly.
_STEPS = (72, 60, 50, 42, 36, 30, 26, 22, 19, 16, 14, 12, 10.5, 9, 8, 7, 6, 5)  # pt


def _usual(ordered: list[float]) -> float:
    """Returns the most extreme value after a tenth of them, and at least one of several, are passed over."""
    return ordered[max(len(ordered) // 10, len(ordered) > 1)]


class UsualValues:
    """The templates' function `usual`. While a sample is rendered, it collects the values and returns each as it is."""

    def __init__(self, chosen: Mapping[str, float] | None = None) -> None:
        self._chosen = chosen or {}
        self._seen: dict[str, list[float]] = {}

    def usual(self, name: object, value: float) -> float:
        if (chosen := self._chosen.get(str(name))) is not None:
            return chosen
        self._seen.setdefault(str(name), []).append(number := float(as_number(value)))
        return number

    def chosen(self) -> Self:
        return type(self)({name: _usual(sorted(values, reverse=True)) for name, values in self._seen.items()})


class _Group(NamedTuple):
    """Texts that share a size: those that one line of a template writes with the same limits."""

    place: Place
    size: float
    min_size: float


class TextSizes:
    """Adapts the specs of texts that have a min-size."""

    def __init__(self, chosen: Mapping[_Group, float] | None = None) -> None:
        """With nothing chosen, texts shrink as they would alone, and their sizes are collected."""
        self._chosen = chosen
        self._fitted: dict[_Group, dict[str, float]] = {}  # the size of each text in each group
        self.spec_for = cache(self._spec_for)

    def _spec_for(self, spec: Spec) -> Spec:
        group = _Group(spec.place, spec.style.size, spec.own["min-size"])
        if self._chosen is None:
            return replace(spec, own={**spec.own, "on-fit": partial(self._note, group)})
        if (size := self._chosen.get(group)) is None:
            return spec
        return replace(spec, style=replace(spec.style, size=size), own={**spec.own, "steps": _STEPS})

    def _note(self, group: _Group, text: str, size: float) -> None:
        sizes = self._fitted.setdefault(group, {})
        sizes[text] = min(size, sizes.get(text, size))

    def chosen(self) -> Self:
        """A text that is the same on every piece needs no size from the deck."""
        sizes = {group: _usual(sorted(fitted.values())) for group, fitted in self._fitted.items() if len(fitted) > 1}
        return type(self)({group: _on_a_step(size, group) for group, size in sizes.items()})


def _on_a_step(size: float, group: _Group) -> float:
    """Rounds a shrunken size down, so that a small edit seldom changes the whole deck."""
    if size >= group.size:
        return group.size
    return max([group.min_size, *(step for step in _STEPS if step <= size)])
