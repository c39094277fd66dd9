"""What a worksheet shows besides its cells' text: styles, and hidden, merged and summing rows."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from ..formatted_text import COLOUR, SIZE, STRUCK_OUT, UNDERLINE, FormattedText, Run, size_of, with_size

_LINE_END = re.compile("\r\n?|\v")
# A range is written as D2:D9 in XLSX, and as [.D2:.D9] in ODS.
_AGGREGATE = (
    r"^(?:of:=)?(?:SUM|AVERAGE|COUNTA?|SUBTOTAL)\((?:\d+[,;] ?)?"
    r"\[?\.?\$?([A-Z]+)\$?(\d{1,7}):\.?\$?([A-Z]+)\$?(\d{0,7})\]?\)$"
)
_USUAL_SIZES = range(20, 25)  # 10 to 12 pt. A cell's small print may be longer than its main text.
_SAME_SIZE = 0.105  # Pasted text is often 10 pt among 11 pt.
_CLOSING = tuple(".,;:!?)")


@dataclass
class Formatting:
    """Rows are numbered from 1, as in messages, and columns from 0."""

    # By row and column, the style of a whole cell, or its text in runs if it has several styles.
    styles: dict[int, dict[int, int | list[Run]]] = field(default_factory=dict)
    # A filter or a closed group hides rows for a while, whereas hiding a row by hand sets it aside.
    hidden_rows: dict[int, Literal["hidden-rows", "filtered-rows"]] = field(default_factory=dict)
    hidden_columns: list[range] = field(default_factory=list)
    merged_across: set[int] = field(default_factory=set)
    summing_rows: set[int] = field(default_factory=set)  # These have a formula over a range of its own column.

    def set_style(self, row: int, column: int, style: int | list[Run]) -> None:
        style = _relative(style) if isinstance(style, list) else _of_whole_cell(style)
        if isinstance(style, list) and len(used := {each for text, each in style if text.strip()}) <= 1:
            style = max(used, default=0)
        if style:
            self.styles.setdefault(row, {})[column] = style

    def copy_style(self, source_row: int, row: int, column: int) -> None:
        if style := self.styles.get(source_row, {}).get(column):
            self.styles.setdefault(row, {})[column] = style

    def has_style(self, row: int, column: int, style: int) -> bool:
        """Returns whether the whole of a cell has this style."""
        own = self.styles.get(row, {}).get(column, 0)
        if isinstance(own, list):
            return all(each & style for text, each in own if text.strip())
        return bool(own & style)


def _of_whole_cell(style: int) -> int:
    """The colour and size of a whole cell only keep the sheet in order, and a coloured underline marks a link."""
    return style % SIZE & ~(UNDERLINE if style >= COLOUR else 0)


def _relative(runs: list[Run]) -> list[Run]:
    """Keeps the colours and sizes that differ from a cell's usual ones. Sizes become percentages of its size."""
    sizes, colours = Counter[int](), Counter[int]()
    for text, style in runs:
        sizes[size_of(style)] += (letters := len("".join(text.split())))
        colours[style // COLOUR] += letters
    if len({style for text, style in runs if text.strip()}) <= 1:
        return [(text, _of_whole_cell(style)) for text, style in runs]
    usual_size = max(+sizes, key=lambda size: (size in _USUAL_SIZES, sizes[size]))
    usual_colour = 0 if colours[0] else colours.most_common(1)[0][0]

    def relative(style: int) -> int:
        share = size_of(style) / usual_size if usual_size and size_of(style) else 1
        style = with_size(style, min(max(share, 0.5), 5) * 100 if abs(share - 1) > _SAME_SIZE else 0)
        return style % COLOUR if style // COLOUR == usual_colour else style

    return [(text, relative(style)) for text, style in runs]


def runs_of(cell: str, style: int | list[Run]) -> list[Run]:
    """Returns a cell's text in runs. A number format may have put more text around the stored text."""
    if isinstance(style, int):
        return [(cell, style)]
    stored = FormattedText.of((_LINE_END.sub("\n", text), each) for text, each in style).strip()
    before, found, after = cell.partition(stored)
    return [(before, 0), *stored.runs(), (after, 0)] if found else [(cell, 0)]


def without_struck_out(runs: list[Run]) -> FormattedText:
    """Removes the struck-out runs, and the space or the empty line that each would leave behind."""
    kept: list[Run] = []
    is_after_gap = False
    for text, style in runs:
        if style & STRUCK_OUT:
            is_after_gap = True
            # A space that was struck out with a word may be the only one between its neighbours.
            text, style = " " if text[:1].isspace() and text[-1:].isspace() else "", 0
        if is_after_gap and kept and text:
            last, last_style = kept[-1]
            if last.endswith("\n"):
                text = text.lstrip(" ").removeprefix("\n")
            elif last.endswith(" ") and text.startswith((" ", "\n", *_CLOSING)):
                kept[-1] = last.rstrip(" "), last_style
        if text:
            kept.append((text, style))
            is_after_gap = is_after_gap and text.isspace()
    return FormattedText.of(kept).strip()


def column_letters(column: int) -> str:
    """Returns a column's name in a spreadsheet program: A for 0, and AA for 26."""
    return (column_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def sums_own_column(formula: str, column: int, row: int) -> bool:
    """Returns whether a formula aggregates other rows of its own column."""
    letters = column_letters(column)
    return any(
        left == right == letters and int(top) < int(bottom or 10**7) and not int(top) <= row <= int(bottom or top)
        for left, top, right, bottom in re.findall(_AGGREGATE, formula)
    ) or formula.startswith("SUBTOTAL(")
