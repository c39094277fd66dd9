"""Text that has the bold, italic, underline, colours and sizes that were set in a workbook's cell."""

from collections.abc import Iterable, Iterator
from itertools import chain, groupby, repeat
from typing import Self, SupportsIndex

# A style is a sum of these flags, a size times SIZE, and a colour 0xRRGGBB times COLOUR. 0 is no size and no colour.
BOLD, ITALIC, STRUCK_OUT, UNDERLINE = 1, 2, 4, 8
SIZE, COLOUR = 1 << 4, 1 << 16  # A reader gives the size in half points, and a FormattedText has it in per cent.

Run = tuple[str, int]  # some text and its style


def with_size(style: int, size: float) -> int:
    return style + (min(round(size), COLOUR // SIZE - 1) - size_of(style)) * SIZE


def size_of(style: int) -> int:
    return style % COLOUR // SIZE


def with_colour(style: int, colour: int) -> int:
    """Black, white and dark grey are the colours of plain text on some background, so they count as none."""
    levels = (colour % 0x1000000).to_bytes(3)
    is_plain = max(levels) - min(levels) < 0x20 and not 0x58 < max(levels) < 0xE8
    return style % COLOUR + (0 if is_plain else colour % 0x1000000 * COLOUR)


def extra_styles(style: int) -> dict[str, str]:
    """Returns a style's underline, size and colour as the attributes of a <span>."""
    found = {
        "underline": style & UNDERLINE and "yes",
        "size": size_of(style) and f"{size_of(style)}%",
        "colour": style // COLOUR and f"#{style // COLOUR:06x}",
    }
    return {name: value for name, value in found.items() if value}


class FormattedText(str):
    """Compares and prints as its plain text. Only the filters `rich` and `formatted` read its styles."""

    styles: tuple[int, ...] = ()  # one for each character

    @classmethod
    def of(cls, runs: Iterable[Run]) -> Self:
        runs = [*runs]
        text = cls("".join(part for part, _ in runs))
        text.styles = tuple(chain.from_iterable(repeat(style, len(part)) for part, style in runs))
        return text

    def runs(self, start: int = 0, end: int | None = None) -> Iterator[Run]:
        """Yields each stretch of one style."""
        for style, group in groupby(self.styles[start:end]):
            length = len([*group])
            yield self[start : start + length], style
            start += length

    def strip(self, characters: str | None = None, /) -> Self:
        start = len(self) - len(self.lstrip(characters))
        return self.of(self.runs(start, len(self.rstrip(characters))))

    def replace(self, old: str, new: str, /, count: SupportsIndex = -1) -> str:
        """The new text takes the style of the first character that it replaces."""
        if not old:
            return str(self).replace(old, new, count)
        runs: list[Run] = []
        start = 0
        for part in self.split(old, count):
            end = start + len(part)
            runs += [*self.runs(start, end), *((new, style) for style in self.styles[end : end + 1])]
            start = end + len(old)
        return self.of(runs)
