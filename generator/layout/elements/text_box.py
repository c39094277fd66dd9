"""A paragraph in a box. It shrinks to fit as far as its min-size allows, and otherwise stops the build."""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter

from ...core.problems import KitError, Overflow, shortened
from ...core.units import POINT
from ...graphics.drawing import At, Node, Text, TextLine
from ...text.paragraph import Line, Paragraph
from ...text.shaping import SOFT_HYPHEN, Run
from ..specs import Spec
from .box import TOLERANCE, Box
from .spans import ICON_MARGIN, InlineIcon

_CJK_LEADING = 1.35  # for Chinese, Japanese and Korean where there is room, since their letters fill the line
_STEP = 0.25  # pt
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
        lines = self.paragraph.balanced_lines(ems) if wrap == "balance" else self.paragraph.lines(ems)
        # At its min-size, a text is hyphenated wherever that saves a line.
        if size == self._min_size and len(packed := self.paragraph.lines(ems, 0)) < len(lines):
            return packed
        return lines

    def inner_width(self) -> float:
        widest = max((line.width for line in self.paragraph.lines(_ENDLESS)), default=0.0)
        return widest * self.spec.style.size * POINT

    def inner_height(self, width: float, tight: bool) -> float:
        style = self.spec.style
        size = min(self._min_size or style.size, style.size) if tight else style.size
        return len(self.lines(width, size)) * size * POINT * style.leading

    def inner(self, x: float, y: float, width: float, height: float) -> list[Node]:
        spec = self.spec
        size = spec.style.size
        lines = self.lines(width, size)
        if not self._fits(lines, size, width, height):
            size = self._shrunk(width, height)
            lines = self.lines(width, size)
        if 1 < len(lines) < 4 and self._min_size and self._cuts_a_word(lines):
            size = self._undivided(size, width, height)
            lines = self.lines(width, size)
        leading = spec.style.leading
        if self.paragraph.is_cjk and len(lines) > 1:
            leading = max(leading, min(_CJK_LEADING, height / (len(lines) * size * POINT)))
        spare = height - len(lines) * size * POINT * leading
        return self.draw_lines(lines, size, x, y + spare * (spec.valign or 0), width, leading)

    def _fits(self, lines: list[Line], size: float, width: float, height: float) -> bool:
        em = size * POINT
        if not lines:
            return True
        tall = len(lines) * em * self.spec.style.leading
        return tall <= height + TOLERANCE and max(map(_width_of, lines)) * em <= width + TOLERANCE

    def _undivided(self, size: float, width: float, height: float) -> float:
        """Returns a slightly smaller size if that saves a short text from hyphenation."""
        for smaller in (each for each in self._smaller_sizes() if 0.75 * size <= each < size):
            lines = self.lines(width, smaller)
            if not self._cuts_a_word(lines) and self._fits(lines, smaller, width, height):
                return smaller
        return size

    def _cuts_a_word(self, lines: list[Line]) -> bool:
        return True in [self.paragraph.words[line.end - 1].is_syllable for line in lines]

    def _smaller_sizes(self) -> list[float]:
        full = self.spec.style.size
        least = min(self._min_size or full, full)
        return [*(full - step * _STEP for step in range(1, int((full - least) / _STEP) + 1)), least]

    def texts(self) -> list[str]:
        return [self.paragraph.text]

    def _shrunk(self, width: float, height: float) -> float:
        """Returns the largest size that fits."""
        sizes = self._smaller_sizes()
        index = bisect_left(sizes, True, key=lambda size: self._fits(self.lines(width, size), size, width, height))
        if index == len(sizes):
            raise self.overflow_error(width, height, sizes[-1])
        return sizes[index]

    def overflow_error(self, width: float, height: float, size: float) -> KitError:
        lines, em = self.lines(width, size), size * POINT
        widest = max(lines, key=lambda line: line.width)
        if widest.width * em > width + TOLERANCE:
            words = self._text_of(widest)
            cause = f'"{shortened(words)}" is {widest.width * em - width:.1f} mm too wide at {size:g} pt'
            excess = len(words) * (1 - width / (widest.width * em))
        else:
            room = int((height + TOLERANCE) / (em * self.spec.style.leading))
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
        """Draws lines from `y` down. Capitals are centred in each line, so that centred text looks centred."""
        style, paragraph, em = self.spec.style, self.paragraph, size * POINT
        align_share = 1 - style.align_share if style.direction == "rtl" else style.align_share
        cap_height = style.shaper.font.cap_height * em
        baseline = y + (leading * em + cap_height) / 2
        stretches: list[TextLine] = []
        icons: list[Node] = []
        for line in lines:
            left, runs = x + (width - line.width * em) * align_share, paragraph.runs(line)
            if paragraph.has_icons:
                for start, stretch, icon in _split_at_icons(runs, left, em):
                    if icon:
                        top, art = baseline - cap_height / 2 - icon.height * em / 2, icon.picture
                        label = (icon.name, self.spec.place) if icon.name else None
                        icons.append(
                            At(start + ICON_MARGIN * em, top, art.scaled(icon.height * em / art.height), label)
                        )
                    else:
                        stretches.append((start, baseline, stretch))
            elif runs:
                stretches.append((left, baseline, runs))
            baseline += leading * em
        box = x, y, x + width, y + len(lines) * leading * em
        text = Text(tuple(stretches), size, style.colour, self.spec.place, box, paragraph.has_colours)
        return [text, *icons] if stretches else icons


def _split_at_icons(
    runs: Sequence[Run], x: float, em: float
) -> Iterator[tuple[float, tuple[Run, ...], InlineIcon | None]]:
    """Yields each icon of a line and each stretch of text between icons, with the x where it starts."""
    for is_icon, group in groupby(runs, lambda run: run.icon is not None):
        for stretch in [(run,) for run in group] if is_icon else [tuple(group)]:
            yield x, stretch, icon if isinstance(icon := stretch[0].icon, InlineIcon) else None
            for run in stretch:
                x += run.width * em
