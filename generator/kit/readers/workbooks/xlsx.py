"""Reads XLSX workbooks, which Excel, Google Sheets and Numbers write."""

import io
import posixpath
import re
from typing import Any
from xml.etree.ElementTree import fromstring
from zipfile import ZipFile

import openpyxl
from openpyxl.packaging.relationship import get_dependents
from openpyxl.utils.cell import column_index_from_string
from openpyxl.utils.escape import unescape

from .archive import checked_archive
from .worksheet import Worksheet
from .xlsx_formatting import read_formatting

# openpyxl's streaming reader reports neither merged cells nor formulas that have no stored result.
_MERGED = re.compile(rb'<mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')
_NO_RESULT = re.compile(rb'<c r="[A-Z]+(\d+)"(?![^<>]*t="str")[^<>]*><f[^<>]*>[^<]*+(?:</f>)?(?:<v ?/>|<v></v>)?</c>')
_EMBED = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}embed"


def read(content: bytes, worksheet: Worksheet) -> None:
    archive = checked_archive(content, worksheet.file)
    sheets: list[Any] = openpyxl.load_workbook(
        io.BytesIO(content), read_only=True, data_only=True, keep_links=False
    ).worksheets
    sheet = sheets[
        worksheet.choose([each.title for each in sheets], [each.sheet_state == "visible" for each in sheets])
    ]
    sheet.reset_dimensions()  # the stated size may be wrong, or the whole grid
    for row, cells in enumerate(sheet.iter_rows(), 1):
        worksheet.count_row(row, len(cells))
        for column, cell in enumerate(cells):
            if cell.data_type == "e":
                worksheet.report_formula_error(row, column, cell.value)
            elif isinstance(cell.value, str):
                worksheet.put(row, column, unescape(cell.value))
            elif cell.value is not None:
                worksheet.put(row, column, cell.value, cell.number_format)
    xml = archive.read(sheet._worksheet_path)
    read_formatting(archive, xml, _related(archive, sheet._worksheet_path, "/table").values(), worksheet.formatting)
    for letters, first, last in _MERGED.findall(xml):
        worksheet.merge_down(column_index_from_string(letters.decode()) - 1, int(first), int(last))
    for row in _NO_RESULT.findall(xml):
        worksheet.report_missing_result(int(row))
    _add_pictures(archive, sheet._worksheet_path, worksheet)


def _add_pictures(archive: ZipFile, member: str, worksheet: Worksheet) -> None:
    """Assigns each pasted picture to the cell midway between its corners."""
    for drawing in _related(archive, member, "/drawing").values():
        images = _related(archive, drawing, "/image")
        for anchor in fromstring(archive.read(drawing)):
            rows, columns = (
                [int(each.text or 0) for each in anchor.iterfind(f"*/{{*}}{way}")] for way in ("row", "col")
            )
            if rows and (blip := anchor.find(".//{*}blip")) is not None and blip.get(_EMBED) in images:
                worksheet.add_picture(
                    sum(rows) // len(rows) + 1, sum(columns) // len(columns), images[blip.attrib[_EMBED]]
                )


def _related(archive: ZipFile, member: str, kind: str) -> dict[str, str]:
    if (name := f"{posixpath.dirname(member)}/_rels/{posixpath.basename(member)}.rels") not in archive.namelist():
        return {}
    related: Any = get_dependents(archive, name)
    return {each.Id: each.Target for each in related if each.Type.endswith(kind) and each.TargetMode != "External"}
