"""Reads ODS workbooks. They store each cell's displayed text, so no number format has to be applied."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, fromstring

from ..cell_formats import number_cell
from ..date_cells import DateCell
from .archive import checked_archive
from .ods_formatting import OdsFormatting
from .ods_pictures import add_pictures
from .worksheet import Listing, Worksheet

_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}.*")
_DAY_AND_MONTH = re.compile(r"[0-9]{1,2}(?:-|\. )[^\W\d]{3}|[^\W\d]{3}-[0-9]{1,2}")
_TABLES = "*/{*}spreadsheet/{*}table"


def worksheets(content: bytes, file: str) -> Listing:
    return _listing(fromstring(checked_archive(content, file).read("content.xml")))


def read(content: bytes, worksheet: Worksheet) -> None:
    archive = checked_archive(content, worksheet.file)
    root = fromstring(archive.read("content.xml"))
    tables = root.findall(_TABLES)
    table = tables[worksheet.choose(_listing(root), lambda index: _is_empty(tables[index]))]
    formatting = OdsFormatting(archive, root, table, worksheet.formatting)
    add_pictures(archive, root, table, worksheet)
    row, merged = 1, []
    for line in table.iterfind(".//{*}table-row"):
        column, rows = 0, range(row, row + int(_attribute(line, "number-rows-repeated") or 1))
        for cell in line:
            if not len(cell) and not cell.attrib:
                column += 1
                continue
            columns = range(column, column + int(_attribute(cell, "number-columns-repeated") or 1))
            lines = ["".join(_text_parts(each)) for each in cell.iterfind("{*}p")]
            text = "\n".join(lines) if lines else _attribute(cell, "value")
            if _attribute(cell, "formula") and text.startswith(("#", "Err:")) and not _attribute(cell, "string-value"):
                worksheet.report_formula_error(row, column, text)
            elif _attribute(cell, "formula") and not _attribute(cell, "value-type") and not len(cell):
                worksheet.report_missing_result(row)
            value = _value(cell, text)
            for each_row in rows if text.strip() or value is not text else ():
                for each_column in columns:
                    worksheet.put(each_row, each_column, value)
                    formatting.add(line, cell, each_row, each_column)
            if spanned := _attribute(cell, "number-rows-spanned"):
                merged.append((column, row, row + int(spanned) - 1))
            column = columns.stop
        row = rows.stop
    for span in merged:
        worksheet.merge_down(*span)


def _is_empty(table: Element) -> bool:
    cells = table.iterfind(".//{*}table-cell")
    return not any(_attribute(cell, "value") or "".join(cell.itertext()).strip() for cell in cells)


def _value(cell: Element, text: str) -> str:
    """Joins the text that a cell shows with the number or the date that it stores."""
    kind = cell.get(f"{_OFFICE}value-type")
    if kind in ("float", "percentage", "currency") and (stored := cell.get(f"{_OFFICE}value")):
        return number_cell(text.strip(), float(stored) * (100 if "%" in text and kind == "percentage" else 1))
    if kind == "date" and (date := _DATE.match(cell.get(f"{_OFFICE}date-value", ""))):
        pattern = "d-mmm" if _DAY_AND_MONTH.fullmatch(text) else ""
        return DateCell.of(text.strip(), date[0], pattern)
    return text


def _listing(root: Element) -> Listing:
    styles, tables = root.findall("*/{*}style"), root.findall(_TABLES)
    hidden = {
        _attribute(style, "name") for style in styles if any(_attribute(each, "display") == "false" for each in style)
    }
    return [(_attribute(each, "name"), _attribute(each, "style-name") not in hidden) for each in tables]


def _attribute(element: Element, name: str) -> str:
    """Returns an attribute's value, ignoring its namespace."""
    for key, value in element.items():
        if key.rpartition("}")[2] == name:
            return value
    return ""


def _text_parts(element: Element) -> Iterator[str]:
    yield {"s": " ", "tab": " ", "line-break": "\n"}.get(element.tag.rpartition("}")[2], element.text or "")
    for child in element:
        yield from (*_text_parts(child), child.tail or "")
