"""Reads the styles and the hidden rows of an ODS worksheet."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from ...formatted_text import BOLD, ITALIC, STRUCK_OUT, UNDERLINE, Run, with_colour, with_size
from ..formatting import Formatting, sums_own_column

_TABLE, _TEXT, _STYLE, _FO = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("table", "text", "style", "xsl-fo-compatible")
)
# LibreOffice writes only the line's type for words in a cell, and its style as well for a whole cell.
_PROPERTIES = {
    f"{_FO}font-weight": BOLD,
    f"{_FO}font-style": ITALIC,
    f"{_STYLE}text-line-through-type": STRUCK_OUT,
    f"{_STYLE}text-line-through-style": STRUCK_OUT,
    f"{_STYLE}text-underline-style": UNDERLINE,
}
_OFF = ("normal", "none", "100", "200", "300", "400", "500")
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": " ", f"{_TEXT}line-break": "\n"}
_MOST_COLUMNS = 16_384
_DEEPEST_STYLE = 20
_TEN_POINTS = with_size(0, 20)  # the size of a cell whose styles give none


class OdsFormatting:
    """Is told of each row and cell that has text, after their number has been checked against the limits."""

    def __init__(self, archive: ZipFile, root: Element, table: Element, formatting: Formatting) -> None:
        self._formatting = formatting
        roots = [fromstring(archive.read("styles.xml")), root] if "styles.xml" in archive.namelist() else [root]
        self._styles = {style.get(f"{_STYLE}name"): style for each in roots for style in each.iterfind("*/{*}style")}
        self._resolved: dict[tuple[str | None, int], int] = {}
        self._column_styles: list[str | None] = []
        for column in table.iter(f"{_TABLE}table-column"):
            first = len(self._column_styles)
            count = min(int(column.get(f"{_TABLE}number-columns-repeated", 1)), _MOST_COLUMNS - first)
            self._column_styles += [column.get(f"{_TABLE}default-cell-style-name")] * count
            if column.get(f"{_TABLE}visibility", "visible") != "visible":
                formatting.hidden_columns.append(range(first, first + count))
        self._grouped: set[Element] = set()
        for group in table.iter(f"{_TABLE}table-row-group"):
            if group not in self._grouped:
                self._grouped.update(group.iter())

    def add(self, line: Element, cell: Element, row: int, column: int) -> None:
        formatting = self._formatting
        if (visibility := line.get(f"{_TABLE}visibility", "visible")) != "visible":
            is_by_hand = visibility == "collapse" and line not in self._grouped
            formatting.hidden_rows[row] = "hidden-rows" if is_by_hand else "filtered-rows"
        if cell.get(f"{_TABLE}number-columns-spanned", "1") != "1":
            formatting.merged_across.add(row)
        if (formula := cell.get(f"{_TABLE}formula")) and sums_own_column(formula, column, row):
            formatting.summing_rows.add(row)
        name = cell.get(f"{_TABLE}style-name") or line.get(f"{_TABLE}default-cell-style-name")
        style = self._style(
            name or next(iter(self._column_styles[column : column + 1]), None) or "Default", _TEN_POINTS
        )
        if next(cell.iter(f"{_TEXT}span"), None) is None:
            formatting.set_style(row, column, style)
        else:
            runs = [run for each in cell.iterfind(f"{_TEXT}p") for run in (*self._runs(each, style), ("\n", style))]
            formatting.set_style(row, column, runs)

    def _runs(self, element: Element, style: int) -> Iterator[Run]:
        style = self._style(element.get(f"{_TEXT}style-name"), style)
        yield _SPACES.get(element.tag, element.text or ""), style
        for child in element:
            yield from (*self._runs(child, style), (child.tail or "", style))

    def _style(self, name: str | None, inherited: int, depth: int = 0) -> int:
        """Returns the style that results when a named style is applied to text that has the inherited one."""
        if name is None or name not in self._styles or depth > _DEEPEST_STYLE:
            return inherited
        if (name, inherited) not in self._resolved:
            element = self._styles[name]
            style = self._style(element.get(f"{_STYLE}parent-style-name"), inherited, depth + 1)
            for properties in element.iterfind(f"{_STYLE}text-properties"):
                for attribute, flag in _PROPERTIES.items():
                    if value := properties.get(attribute):
                        style = style & ~flag if value in _OFF else style | flag
                if size := re.fullmatch(r"(\d{1,4}(?:\.\d+)?)pt", properties.get(f"{_FO}font-size", "")):
                    style = with_size(style, 2 * float(size[1]))
                if properties.get(f"{_STYLE}use-window-font-color") == "true":
                    style = with_colour(style, 0)
                elif colour := re.fullmatch("#([0-9A-Fa-f]{6})", properties.get(f"{_FO}color", "")):
                    style = with_colour(style, int(colour[1], 16))
            self._resolved[name, inherited] = style
        return self._resolved[name, inherited]
