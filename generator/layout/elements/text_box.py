"""A paragraph in a box. It shrinks to fit as far as its min-size allows, and otherwise stops the build."""

import math
from bisect import bisect_left, bisect_right
from itertools import accumulate
from operator import attrgetter

from ...core.problems import KitError, Overflow, shortened
from ...core.units import POINT
from ...graphics.drawing import Node
from ...text.paragraph import RAGGED, Line, Paragraph
from ...text.shaping import SOFT_HYPHEN
from ..specs import Spec
from .box import TOLERANCE, Box
from .text_lines import draw_lines, with_effects

_CJK_LEADING = 1.35  # for Chinese, Japanese and Korean where there is room, since their letters fill the line
_STEP = 0.25  # pt
_RAGGED_IF_JUSTIFIED = 1.0  # em
_ENDLESS = 1e9
_width_of = attrgetter("width")


class TextBox(Box):
    def __init__(self, spec: Spec, paragraph: Paragraph) -> None:
        super().__init__(spec)
        self.paragraph, self.has_text = paragraph, True
        self._min_size: float | None = spec.own.get("min-size")
        self._broken: tuple[float, float, list[Line]] | None = None

    def lines(self, width: float, size: float) -> list[Line]:
        broken = self._broken
        if broken is None or broken[0] != width or broken[1] != size:
            broken = self._broken = width, size, self._lines(width, size)
        return broken[2]

    def _lines(self, width: float, size: float) -> list[Line]:
        wrap, ems = self.spec.own.get("wrap"), width / (size * POINT)
        if wrap == "no":
            return self.paragraph.lines(_ENDLESS)
        if wrap == "balance":
            return self.paragraph.balanced_lines(ems)
        return self.paragraph.lines(ems, _RAGGED_IF_JUSTIFIED if self.spec.style.align == "justify" else RAGGED)

    def _tightest(self, width: float) -> tuple[float, list[Line]]:
        """Returns the least size, and its lines. These break in a word or after a number if that saves a line."""
        size = min(self._min_size or self.spec.style.size, self.spec.style.size)
        lines = self.lines(width, size)
        if len(lines) > 1 and self.spec.own.get("wrap") != "no":
            lines = min(lines, self.paragraph.lines(width / (size * POINT), 0), key=len)
        return size, lines

    def inner_width(self) -> float:
        widest = max((line.width for line in self.paragraph.lines(_ENDLESS)), default=0.0)
        return widest * self.spec.style.size * POINT

    def inner_height(self, width: float, tight: bool) -> float:
        style = self.spec.style
        size, lines = self._tightest(width) if tight else (style.size, self.lines(width, style.size))
        return self.paragraph.height(lines) * size * POINT * style.leading

    def fitted(self, width: float, height: float) -> tuple[float, list[Line]]:
        """Returns the size at which the text is printed in this room, and its lines."""
        size = self.spec.style.size
        lines = self.lines(width, size)
        if not self._fits(lines, size, width, height):
            size, lines = self._shrunk(width, height)
        # Where a deck has one size, only a heading gives that up to keep its words whole.
        may_shrink = self._min_size and ("steps" not in self.spec.own or self.spec.style.weight == "bold")
        if 1 < len(lines) < 4 and may_shrink and self._cuts_a_word(lines):
            size, lines = self._undivided(size, width, height) or (size, lines)
        if on_fit := self.spec.own.get("on-fit"):
            on_fit(self.paragraph.text, size)
        return size, lines

    def inner(self, x: float, y: float, width: float, height: float) -> list[Node]:
        spec, (size, lines) = self.spec, self.fitted(width, height)
        leading, count = spec.style.leading, self.paragraph.height(lines)
        if self.paragraph.is_cjk and len(lines) > 1:
            leading = max(leading, min(_CJK_LEADING, height / (count * size * POINT)))
        spare = height - count * size * POINT * leading
        return self.draw_lines(lines, size, x, y + spare * (spec.valign or 0), width, leading)

    def _fits(self, lines: list[Line], size: float, width: float, height: float) -> bool:
        em = size * POINT
        if not lines:
            return True
        tall = self.paragraph.height(lines) * em * self.spec.style.leading
        return tall <= height + TOLERANCE and max(map(_width_of, lines)) * em <= width + TOLERANCE

    def _undivided(self, size: float, width: float, height: float) -> tuple[float, list[Line]] | None:
        """Returns a slightly smaller size if that saves a short text from hyphenation."""
        for smaller in (each for each in self._smaller_sizes() if 0.75 * size <= each < size):
            lines = self.lines(width, smaller)
            if not self._cuts_a_word(lines) and self._fits(lines, smaller, width, height):
                return smaller, lines
        return None

    def _cuts_a_word(self, lines: list[Line]) -> bool:
        return True in [self.paragraph.words[line.end - 1].is_syllable for line in lines]

    def _smaller_sizes(self) -> list[float]:
        full = self.spec.style.size
        least = min(self._min_size or full, full)
        if steps := self.spec.own.get("steps"):  # a deck's texts use only these
            return [*(step for step in steps if least < step < 0.95 * full), least]
        return [*(full - step * _STEP for step in range(1, int((full - least) / _STEP) + 1)), least]

    def texts(self) -> list[str]:
        return [self.paragraph.text]

    def _shrunk(self, width: float, height: float) -> tuple[float, list[Line]]:
        """Returns the largest size that fits, and its lines."""
        sizes = self._smaller_sizes()
        index = bisect_left(sizes, True, key=lambda size: self._fits(self.lines(width, size), size, width, height))
        size, lines = self._tightest(width) if index == len(sizes) else (sizes[index], self.lines(width, sizes[index]))
        if not self._fits(lines, size, width, height):
            raise self.overflow_error(width, height, size)
        return size, lines

    def overflow_error(self, width: float, height: float, size: float) -> KitError:
        lines, em = self.lines(width, size), size * POINT
        widest = max(lines, key=lambda line: line.width)
        if widest.width * em > width + TOLERANCE:
            words = self._text_of(widest)
            cause = f'"{shortened(words)}" is {widest.width * em - width:.1f} mm too wide at {size:g} pt'
            excess = len(words) * (1 - width / (widest.width * em))
        else:
            most = (height + TOLERANCE) / (em * self.spec.style.leading)
            room = bisect_right([*accumulate(self.paragraph.height([line]) for line in lines)], most)
            words, count = self._text_of(Line(0, len(self.paragraph.words), 0)), len(lines)
            cause = f'"{shortened(words)}" takes {count} line{"s" * (count > 1)} at {size:g} pt, with room for {room}'
            excess = sum(len(self._text_of(line)) for line in lines[room:])
        shrink = "lower its min-size" if self._min_size else "let it shrink with min-size"
        overflow = Overflow(self.paragraph.text, max(math.ceil(excess), 1))
        return self.spec.place.error(
            "overflow", f"Text does not fit: {cause}.", f"Shorten it, give it more room, or {shrink}.", words, overflow
        )

    def _text_of(self, line: Line) -> str:
        words = self.paragraph.words[line.start : line.end]
        return " ".join("".join(word.text for word in words).replace(SOFT_HYPHEN, "").split())

    def draw_lines(
        self, lines: list[Line], size: float, x: float, y: float, width: float, leading: float
    ) -> list[Node]:
        nodes, style = draw_lines(self.paragraph, self.spec, lines, size, x, y, width, leading), self.spec.style
        return with_effects(nodes, style, size) if style.outline or style.shadow else nodes
