"""Reads the styles and the hidden rows of an XLSX worksheet. openpyxl's streaming reader reports few of them."""

import io
import re
from collections.abc import Iterable
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries
from openpyxl.utils.escape import unescape

from ...formatted_text import BOLD, ITALIC, STRUCK_OUT
from ..formatting import Formatting, sums_own_column

_STYLES = {"b": BOLD, "i": ITALIC, "strike": STRUCK_OUT}
_TRUE = ("1", "true")
_RUN = re.compile(rb"<(?:\w+:)?r>")

StoredRuns = list[tuple[str, int | None]]  # A run with no style of its own has its cell's.


def read_formatting(archive: ZipFile, xml: bytes, tables: Iterable[str], formatting: Formatting) -> None:
    """`xml` is the worksheet, and `tables` names the members that define its tables, which have their own filters."""
    cell_styles, strings = _cell_styles(archive), _shared_runs(archive)
    filters = [each for table in tables for each in fromstring(archive.read(table)).iterfind("{*}autoFilter")]
    row = 0
    for _, element in iterparse(io.BytesIO(xml)):
        tag = element.tag.rpartition("}")[2]
        if tag == "row":
            row = int(float(element.get("r") or row + 1))
            if element.get("hidden") in _TRUE or element.get("ht") == "0":
                is_grouped = element.get("outlineLevel", "0") != "0"
                formatting.hidden_rows[row] = "filtered-rows" if is_grouped else "hidden-rows"
            _read_row(element, row, cell_styles, strings, formatting)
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


def _read_row(
    cells: Element, row: int, cell_styles: dict[str, int], strings: dict[str, StoredRuns], formatting: Formatting
) -> None:
    column = 0
    for cell in cells:
        column = coordinate_to_tuple(name)[1] if (name := cell.get("r")) else column + 1
        if not len(cell):
            continue
        style, kind = cell_styles.get(cell.get("s", "0"), 0), cell.get("t")
        runs = strings.get(cell.findtext("{*}v", "")) if kind == "s" and strings else None
        if kind == "inlineStr":
            runs = _runs(cell.iterfind("{*}is/{*}r"))
        if runs:
            formatting.set_style(row, column - 1, [(text, style if own is None else own) for text, own in runs])
        elif style:
            formatting.set_style(row, column - 1, style)
        if cell[0].tag.endswith("}f") and sums_own_column(cell[0].text or "", column - 1, row):
            formatting.summing_rows.add(row)


def _member(archive: ZipFile, ending: str) -> bytes:
    return next((archive.read(name) for name in archive.namelist() if name.lower().endswith(ending)), b"<none/>")


def _style(font: Element) -> int:
    flags = (_STYLES.get(each.tag.rpartition("}")[2], 0) for each in font if each.get("val", "1") in _TRUE)
    return sum({*flags})


def _cell_styles(archive: ZipFile) -> dict[str, int]:
    root = fromstring(_member(archive, "xl/styles.xml"))
    fonts = {str(index): _style(font) for index, font in enumerate(root.iterfind("{*}fonts/{*}font"))}
    formats = enumerate(root.iterfind("{*}cellXfs/{*}xf"))
    return {str(index): fonts.get(each.get("fontId", "0"), 0) for index, each in formats}


def _shared_runs(archive: ZipFile) -> dict[str, StoredRuns]:
    """Returns the runs of each shared string that has any, by its number."""
    if not _RUN.search(xml := _member(archive, "sharedstrings.xml")):
        return {}
    strings = enumerate(fromstring(xml).iterfind("{*}si"))
    return {str(index): runs for index, each in strings if (runs := _runs(each.iterfind("{*}r")))}


def _runs(runs: Iterable[Element]) -> StoredRuns:
    return [
        (unescape(run.findtext("{*}t", "")), None if (font := run.find("{*}rPr")) is None else _style(font))
        for run in runs
    ]
