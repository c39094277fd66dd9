"""Text that is partly or wholly bold or italic, as it was set in a workbook's cell."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Self, SupportsIndex

BOLD, ITALIC, STRUCK_OUT = 1, 2, 4  # A style is a sum of these.

Run = tuple[str, int]  # some text and its style


class FormattedText(str):
    """Compares and prints as its plain text. Only the filters `rich` and `formatted` read its styles."""

    styles = b""  # one for each character

    @classmethod
    def of(cls, runs: Iterable[Run]) -> Self:
        runs = [*runs]
        text = cls("".join(part for part, _ in runs))
        text.styles = b"".join(bytes([style]) * len(part) for part, style in runs)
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
