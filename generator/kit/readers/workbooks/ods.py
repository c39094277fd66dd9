"""LibreOffice's workbooks. Each cell holds the very text that it shows."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, fromstring

from .archive import checked_archive
from .worksheet import Worksheet


def read(content: bytes, into: Worksheet) -> None:
    table = _chosen_table(fromstring(checked_archive(content, into.file).read("content.xml")), into)
    row, merged = 1, []
    for line in table.iterfind(".//{*}table-row"):
        column, rows = 0, range(row, row + int(_own(line, "number-rows-repeated") or 1))
        for cell in line:
            if not len(cell) and not cell.attrib:
                column += 1
                continue
            columns = range(column, column + int(_own(cell, "number-columns-repeated") or 1))
            lines = ["".join(_words(each)) for each in cell.iterfind("{*}p")]
            text = "\n".join(lines) if lines else _own(cell, "value")
            if _own(cell, "formula") and text.startswith(("#", "Err:")) and not _own(cell, "string-value"):
                into.fault(row, column, text)
            elif _own(cell, "formula") and not _own(cell, "value-type") and not len(cell):
                into.unworked(row)
            for each_row in rows if text.strip() else ():
                for each_column in columns:
                    into.put(each_row, each_column, text)
            if (image := cell.find("{*}frame/{*}image")) is not None:
                into.paste(row, column, _own(image, "href"))
            if spanned := _own(cell, "number-rows-spanned"):
                merged.append((column, row, row + int(spanned) - 1))
            column = columns.stop
        row = rows.stop
    for span in merged:
        into.merge_down(*span)


def _chosen_table(root: Element, into: Worksheet) -> Element:
    styles, tables = root.findall("*/{*}style"), root.findall("*/{*}spreadsheet/{*}table")
    hidden = {_own(style, "name") for style in styles if any(_own(each, "display") == "false" for each in style)}
    names, visible = (
        [_own(each, "name") for each in tables],
        [_own(each, "style-name") not in hidden for each in tables],
    )
    return tables[into.choose(names, visible)]


def _own(element: Element, name: str) -> str:
    """An attribute, in whatever namespace."""
    for key, value in element.items():
        if key.rpartition("}")[2] == name:
            return value
    return ""


def _words(element: Element) -> Iterator[str]:
    yield {"s": " ", "tab": " ", "line-break": "\n"}.get(element.tag.rpartition("}")[2], element.text or "")
    for child in element:
        yield from (*_words(child), child.tail or "")
