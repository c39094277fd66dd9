"""Joins the text that an ODS cell shows with the number or the date that it stores."""

import re
from xml.etree.ElementTree import Element

from ..cell_formats import number_cell
from ..date_cells import DateCell

_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}.*")
_DAY_AND_MONTH = re.compile(r"[0-9]{1,2}(?:-|\. )[^\W\d]{3}|[^\W\d]{3}-[0-9]{1,2}")


def ods_value(cell: Element, text: str) -> str:
    kind = cell.get(f"{_OFFICE}value-type")
    if kind in ("float", "percentage", "currency") and (stored := cell.get(f"{_OFFICE}value")):
        return number_cell(text.strip(), float(stored) * (100 if "%" in text and kind == "percentage" else 1))
    if kind == "date" and (date := _DATE.match(cell.get(f"{_OFFICE}date-value", ""))):
        pattern = "d-mmm" if _DAY_AND_MONTH.fullmatch(text) else ""
        return DateCell.of(text.strip(), date[0], pattern)
    return text
