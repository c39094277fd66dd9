"""Writes colours as PDF operators and shadings, in RGB. cmyk.py does the same for a printing press."""

from functools import cache
from itertools import pairwise

from ..graphics.drawing import Gradient
from ..text.shaping import Colour
from .numbers import number, numbers

Stop = tuple[float, tuple[float, ...]]  # an offset in a gradient, and the components of the colour there


def is_grey(colour: Colour) -> bool:
    return min(colour) == max(colour)


class Colours:
    """A grey is written as grey, so that it is printed with black ink only."""

    after_text = ""  # the operators that undo what `text` sets besides the colour
    registration = "0 G "  # the stroke colour of crop marks

    def __init__(self) -> None:
        self.fill, self.text = cache(self._fill), cache(self._text)

    def _fill(self, colour: Colour) -> str:
        return f"{number(colour[0])} g " if is_grey(colour) else f"{numbers(colour)} rg "

    def _text(self, colour: Colour) -> str:
        return self._fill(colour)

    def stroke(self, colour: Colour) -> str:
        return self.fill(colour).upper()

    def resources(self) -> dict[str, list[str]]:
        """Returns the named resources that these operators need, by their kind."""
        return {}

    def _stops(self, gradient: Gradient) -> tuple[str, list[Stop]]:
        """Returns the colour space of a gradient, and its stops in that space."""
        return "/DeviceRGB", [*gradient.stops]

    def shading(self, gradient: Gradient) -> str:
        if all(is_grey(colour) for _, colour in gradient.stops):
            space, stops = "/DeviceGray", [(offset, tuple(colour[:1])) for offset, colour in gradient.stops]
        else:
            space, stops = self._stops(gradient)
        steps = [(low, high) for low, high in pairwise(stops) if high[0] > low[0]]
        blends = " ".join(
            f"<</FunctionType 2 /Domain [0 1] /N 1 /C0 [{numbers(low[1])}] /C1 [{numbers(high[1])}]>>"
            for low, high in steps
        )
        function = (
            f"<</FunctionType 3 /Domain [0 1] /Functions [{blends}] /Encode [{'0 1 ' * len(steps)}]"
            f" /Bounds [{numbers((high[0] for _, high in steps[:-1]), 6)}]>>"
        )
        kind = 2 if len(gradient.ends) == 4 else 3
        return (
            f"<</ShadingType {kind} /ColorSpace {space} /Coords [{numbers(gradient.ends, 6)}]"
            f" /Extend [true true] /Function {function}>>"
        )
