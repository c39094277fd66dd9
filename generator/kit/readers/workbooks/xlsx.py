"""Reads XLSX workbooks, which Excel, Google Sheets and Numbers write."""

import io
import re
from typing import Any

import openpyxl
from openpyxl.utils.cell import column_index_from_string
from openpyxl.utils.escape import unescape

from .archive import checked_archive
from .worksheet import Listing, Worksheet
from .xlsx_formatting import read_formatting
from .xlsx_pictures import add_pictures, related_members

# openpyxl's streaming reader reports neither merged cells nor formulas that have no stored result.
_MERGED = re.compile(rb'<mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')
_NO_RESULT = re.compile(rb'<c r="[A-Z]+(\d+)"(?![^<>]*t="str")[^<>]*><f[^<>]*>[^<]*+(?:</f>)?(?:<v ?/>|<v></v>)?</c>')
_CONTENT = re.compile(rb"<(?:\w+:)?(?:v|is|f)[ >]")  # a value, an inline string or a formula


def worksheets(content: bytes, file: str) -> Listing:
    checked_archive(content, file)
    return _listing(_sheets(content))


def _sheets(content: bytes) -> list[Any]:
    return [*openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False).worksheets]


def _listing(sheets: list[Any]) -> Listing:
    return [(each.title, each.sheet_state == "visible") for each in sheets]


def read(content: bytes, worksheet: Worksheet) -> None:
    archive = checked_archive(content, worksheet.file)
    sheets = _sheets(content)

    def is_empty(index: int) -> bool:
        return not _CONTENT.search(archive.read(sheets[index]._worksheet_path))

    sheet = sheets[worksheet.choose(_listing(sheets), is_empty)]
    sheet.reset_dimensions()  # the stated size may be wrong, or the whole grid
    xml = archive.read(sheet._worksheet_path)
    pictured = add_pictures(archive, sheet._worksheet_path, xml, worksheet)
    for row, cells in enumerate(sheet.iter_rows(), 1):
        worksheet.count_row(row, len(cells))
        for column, cell in enumerate(cells):
            if pictured and (row, column) in pictured:
                continue
            if cell.data_type == "e":
                worksheet.report_formula_error(row, column, cell.value)
            elif isinstance(cell.value, str):
                worksheet.put(row, column, unescape(cell.value), cell.number_format)
            elif cell.value is not None:
                worksheet.put(row, column, cell.value, cell.number_format)
    read_formatting(
        archive, xml, related_members(archive, sheet._worksheet_path, "/table").values(), worksheet.formatting
    )
    for letters, first, last in _MERGED.findall(xml):
        worksheet.merge_down(column_index_from_string(letters.decode()) - 1, int(first), int(last))
    for row in _NO_RESULT.findall(xml):
        worksheet.report_missing_result(int(row))
