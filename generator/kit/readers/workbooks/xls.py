"""Reads XLS workbooks, the format of Excel before 2007."""

import io
from functools import partial

import xlrd

from .worksheet import Listing, Worksheet
from .xls_formatting import read_formatting

_PNG, _JPEG = b"\x89PNG\r\n", b"\xff\xd8\xff\xe0\0\x10JFIF"  # file signatures


def worksheets(content: bytes, file: str) -> Listing:
    return _listing(_opened(content))


def _opened(content: bytes) -> xlrd.Book:
    return xlrd.open_workbook(
        file_contents=content, formatting_info=True, ragged_rows=True, on_demand=True, logfile=io.StringIO()
    )


def _listing(book: xlrd.Book) -> Listing:
    return [(name, not hidden) for name, hidden in zip(book.sheet_names(), book._sheet_visibility, strict=True)]


def _is_empty(book: xlrd.Book, index: int) -> bool:
    sheet = book.sheet_by_index(index)
    book.unload_sheet(index)
    return all(value == "" for row in range(sheet.nrows) for value in sheet.row_values(row))


def read(content: bytes, worksheet: Worksheet) -> None:
    book = _opened(content)
    sheet = book.sheet_by_index(worksheet.choose(_listing(book), partial(_is_empty, book)))
    for row, cells in enumerate(sheet.get_rows(), 1):
        worksheet.count_row(row, len(cells))
        for column, cell in enumerate(cells):
            value = cell.value
            if cell.ctype == xlrd.XL_CELL_ERROR:
                worksheet.report_formula_error(row, column, xlrd.error_text_from_code[value])
            elif value != "":
                value = xlrd.xldate_as_datetime(value, book.datemode) if cell.ctype == xlrd.XL_CELL_DATE else value
                pattern = book.format_map[book.xf_list[cell.xf_index].format_key].format_str or "General"
                worksheet.put(row, column, bool(value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else value, pattern)
    read_formatting(book, sheet, worksheet.formatting)
    if _PNG in content or _JPEG in content:
        worksheet.report_unread_pictures()
    for above, last, column, _ in sheet.merged_cells:
        worksheet.merge_down(column, above + 1, last)
