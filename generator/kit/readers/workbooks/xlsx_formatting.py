"""Reads the styles and the hidden rows of an XLSX worksheet. openpyxl's streaming reader reports few of them."""

import colorsys
import io
import re
from collections.abc import Iterable
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from openpyxl.styles.colors import COLOR_INDEX
from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries
from openpyxl.utils.escape import unescape

from ...formatted_text import BOLD, ITALIC, SIZE, STRUCK_OUT, UNDERLINE, with_colour, with_size
from ..formatting import Formatting, sums_own_column

_STYLES = {"b": BOLD, "i": ITALIC, "strike": STRUCK_OUT, "u": UNDERLINE}
_TRUE = ("1", "true")
_OFF = ("0", "false", "none")
_THEME_COLOURS = ("lt1", "dk1", "lt2", "dk2", *(f"accent{n}" for n in range(1, 7)), "hlink", "folHlink")
_RUN = re.compile(rb"<(?:\w+:)?r>")

StoredRuns = list[tuple[str, int | None]]  # A run with no style of its own has its cell's.


class _Fonts:
    """Reads a workbook's fonts as styles."""

    def __init__(self, archive: ZipFile) -> None:
        self._archive, root = archive, fromstring(_member(archive, "xl/styles.xml"))
        scheme = fromstring(_member(archive, "theme/theme1.xml"))
        theme = (scheme.find(f"*/{{*}}clrScheme/{{*}}{name}/*") for name in _THEME_COLOURS)
        indexed = [each.get("rgb") for each in root.iterfind("{*}colors/{*}indexedColors/*")] or COLOR_INDEX
        self._colours = {
            **{
                ("theme", str(n)): each.get("lastClr") or each.get("val")
                for n, each in enumerate(theme)
                if each is not None
            },
            **{("indexed", str(n)): each for n, each in enumerate(indexed)},
        }
        fonts = {str(index): self._style(font) for index, font in enumerate(root.iterfind("{*}fonts/{*}font"))}
        formats = enumerate(root.iterfind("{*}cellXfs/{*}xf"))
        self.cell_styles = {str(index): fonts.get(each.get("fontId", "0"), 0) for index, each in formats}

    def shared_runs(self) -> dict[str, StoredRuns]:
        """Returns the runs of each shared string that has any, by its number."""
        if not _RUN.search(xml := _member(self._archive, "sharedstrings.xml")):
            return {}
        strings = enumerate(fromstring(xml).iterfind("{*}si"))
        return {str(index): runs for index, each in strings if (runs := self.runs(each.iterfind("{*}r")))}

    def runs(self, runs: Iterable[Element]) -> StoredRuns:
        return [
            (unescape(run.findtext("{*}t", "")), None if (font := run.find("{*}rPr")) is None else self._style(font))
            for run in runs
        ]

    def _style(self, font: Element) -> int:
        style = sum({_STYLES.get(each.tag.rpartition("}")[2], 0) for each in font if each.get("val") not in _OFF})
        if (size := font.find("{*}sz")) is not None:
            style = with_size(style, 2 * abs(float(size.get("val", 0))))
        return style if (colour := font.find("{*}color")) is None else with_colour(style, self._rgb(colour))

    def _rgb(self, colour: Element) -> int:
        """A tint below 0 darkens a colour, and one above 0 lightens it."""
        code = colour.get("rgb") or next(filter(None, map(self._colours.get, colour.items())), "")
        if not re.fullmatch("[0-9A-Fa-f]{6,8}", code):
            return 0
        hue, light, saturation = colorsys.rgb_to_hls(*(level / 255 for level in bytes.fromhex(code[-6:])))
        tint = min(max(float(colour.get("tint", 0)), -1), 1)
        levels = colorsys.hls_to_rgb(hue, light + tint * (light if tint < 0 else 1 - light), saturation)
        return int.from_bytes(bytes(round(255 * level) for level in levels))


def read_formatting(archive: ZipFile, xml: bytes, tables: Iterable[str], formatting: Formatting) -> None:
    """`xml` is the worksheet, and `tables` names the members that define its tables, which have their own filters."""
    fonts = _Fonts(archive)
    strings = fonts.shared_runs()
    filters = [each for table in tables for each in fromstring(archive.read(table)).iterfind("{*}autoFilter")]
    row = 0
    for _, element in iterparse(io.BytesIO(xml)):
        tag = element.tag.rpartition("}")[2]
        if tag == "row":
            row = int(float(element.get("r") or row + 1))
            if element.get("hidden") in _TRUE or element.get("ht") == "0":
                is_grouped = element.get("outlineLevel", "0") != "0"
                formatting.hidden_rows[row] = "filtered-rows" if is_grouped else "hidden-rows"
            _read_row(element, row, fonts, strings, formatting)
            element.clear()
        elif tag == "col" and element.get("hidden") in _TRUE:
            formatting.hidden_columns.append(range(int(element.attrib["min"]) - 1, int(element.attrib["max"])))
        elif tag == "mergeCell":
            left, top, right, _ = range_boundaries(element.attrib["ref"])
            formatting.merged_across.update([top] if top and left != right else [])
        elif tag == "autoFilter":
            filters.append(element)
    # The stated range may end before rows that were added later, so only its start counts.
    starts = [
        range_boundaries(each.get("ref", "A1"))[1] or 1 for each in filters if each.find("{*}filterColumn") is not None
    ]
    if starts:
        first = min(starts)
        formatting.hidden_rows |= {row: "filtered-rows" for row in formatting.hidden_rows if row > first}


def _read_row(cells: Element, row: int, fonts: _Fonts, strings: dict[str, StoredRuns], formatting: Formatting) -> None:
    column = 0
    for cell in cells:
        column = coordinate_to_tuple(name)[1] if (name := cell.get("r")) else column + 1
        if not len(cell):
            continue
        style, kind = fonts.cell_styles.get(cell.get("s", "0"), 0), cell.get("t")
        runs = strings.get(cell.findtext("{*}v", "")) if kind == "s" and strings else None
        if kind == "inlineStr":
            runs = fonts.runs(cell.iterfind("{*}is/{*}r"))
        if runs:
            formatting.set_style(row, column - 1, [(text, style if own is None else own) for text, own in runs])
        elif style % SIZE:
            formatting.set_style(row, column - 1, style)
        if cell[0].tag.endswith("}f") and sums_own_column(cell[0].text or "", column - 1, row):
            formatting.summing_rows.add(row)


def _member(archive: ZipFile, ending: str) -> bytes:
    return next((archive.read(name) for name in archive.namelist() if name.lower().endswith(ending)), b"<none/>")
