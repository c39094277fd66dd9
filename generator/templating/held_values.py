"""Keeps a document's printed values away from the Markdown parser, so that a * or a # in data stays text."""

import re

from markupsafe import Markup, escape

from .functions import printable

# Private-use characters carry marks through a Markdown document.
HELD, LINE, END = "\U000f0000", "\U000f0001", "\U000f0002"  # a held value's number, a source line, the end of either
OPTIONAL = "\U000f0003"  # on a line that is dropped if it comes out empty
HELD_MARK = re.compile(f"{HELD}(\\d+){END}")


class MarkdownText(Markup):
    """A printed value that is Markdown itself, such as a translated sentence. It is not held."""


class HeldValues:
    def __init__(self) -> None:
        self._values: list[str] = []

    def hold(self, value: object) -> Markup:
        """Stores a value, and returns the mark that stands for it."""
        if isinstance(value, MarkdownText):
            return value
        value = round(value, 10) if type(value) is float else value  # as the sandbox prints it
        self._values.append(str(escape(printable(value))))
        return Markup(f"{HELD}{len(self._values) - 1}{END}")

    def released(self, text: str) -> str:
        """Replaces each mark with its value. The value of a macro in the document may hold marks of its own."""
        return HELD_MARK.sub(self._value, text)

    def _value(self, mark: re.Match[str]) -> str:
        value = self._values[int(mark[1])] if len(mark[1]) < 9 and int(mark[1]) < len(self._values) else ""
        return self.released(re.sub(f"{LINE}\\d+{END}\n", " ", value).replace(OPTIONAL, ""))
