"""The members of an XLSX file as text. A library would drop what it does not know, such as charts and form controls."""

import io
import re
from collections.abc import Mapping
from functools import cached_property
from html import unescape
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl.styles.numbers import BUILTIN_FORMATS

from ...kit.readers.workbooks.xlsx_pictures import related_members
from .xlsx_formulas import Area, Formulas, NamedTable, attribute

_WORKBOOK = "xl/workbook.xml"
# The settings for calculation have a fixed place, which is before any of these.
_AFTER_CALCULATION = re.compile(
    r"<(?:oleSize|customWorkbookViews|pivotCaches|smartTag\w+|webPublish\w+|fileRecoveryPr|extLst)\b|</workbook>"
)


class XlsxPackage:
    """Names of worksheets, tables and ranges are in lower case here, since formulas may spell them in any case."""

    def __init__(self, content: bytes) -> None:
        self._archive = ZipFile(io.BytesIO(content))
        members = related_members(self._archive, _WORKBOOK, "/worksheet")
        tags = re.findall(r"<sheet\s[^>]*>", self.text(_WORKBOOK))
        named = {attribute(tag, "name").lower(): members.get(attribute(tag, r"\w+:id")) for tag in tags}
        self.sheets = {name: member for name, member in named.items() if member}

    def text(self, member: str) -> str:
        exists = member in self._archive.NameToInfo
        return self._archive.read(member).decode("utf-8", "surrogateescape") if exists else ""

    def _related(self, member: str, kind: str) -> list[str]:
        return [*map(self.text, related_members(self._archive, member, kind).values())]

    @cached_property
    def shared_strings(self) -> list[str]:
        return re.findall(r"(?s)<si(?:/>|>.*?</si>)", "".join(self._related(_WORKBOOK, "/sharedStrings")))

    @cached_property
    def number_formats(self) -> dict[str, str]:
        """The number format of each style, by the style's number."""
        xml = "".join(self._related(_WORKBOOK, "/styles"))
        known = {str(number): pattern for number, pattern in BUILTIN_FORMATS.items()}
        own = re.findall(r'<numFmt\s(?:"[^"]*"|[^>"])*>', xml.partition("<fonts")[0])
        known |= {attribute(tag, "numFmtId"): attribute(tag, "formatCode") for tag in own}
        styles = re.findall(r"<xf\b[^>]*>", xml.partition("<cellXfs")[2].partition("</cellXfs>")[0])
        return {str(index): known.get(attribute(tag, "numFmtId"), "General") for index, tag in enumerate(styles)}

    def table_members(self, sheet: str) -> list[str]:
        return [*related_members(self._archive, self.sheets[sheet], "/table").values()]

    @cached_property
    def tables(self) -> dict[str, NamedTable]:
        tables = {}
        for sheet, xml in [(name, self.text(each)) for name in self.sheets for each in self.table_members(name)]:
            columns = [attribute(tag, "name").lower() for tag in re.findall(r"<tableColumn\s[^>]*>", xml)]
            tables[attribute(xml, "displayName").lower()] = NamedTable(Area.of(sheet, attribute(xml, "ref")), columns)
        return tables

    @cached_property
    def formulas(self) -> Formulas:
        names: dict[str, str] = {}
        for tag, text in re.findall(r"(<definedName\s[^>]*>)([^<]*)", self.text(_WORKBOOK)):
            # Each worksheet may give the name a meaning of its own.
            name = attribute(tag, "name").lower()
            names[name] = f"{names.get(name, '=0')}+{unescape(text)}"
        return Formulas({name: self.text(member) for name, member in self.sheets.items()}, names, self.tables)

    def with_members(self, texts: Mapping[str, str]) -> bytes:
        """Returns the file with these members replaced. If it has formulas, it asks to be calculated when it opens."""
        if self.formulas.texts:
            texts = {**texts, _WORKBOOK: _calculated_on_load(self.text(_WORKBOOK))}
        content = io.BytesIO()
        with ZipFile(content, "w") as archive:
            for name, member in self._archive.NameToInfo.items():
                own = texts[name].encode("utf-8", "surrogateescape") if name in texts else self._archive.read(member)
                is_packed = name.lower().endswith((".png", ".jpg", ".jpeg", ".gif"))
                archive.writestr(name, own, ZIP_STORED if is_packed else ZIP_DEFLATED, 3)
        return content.getvalue()


def _calculated_on_load(workbook: str) -> str:
    if "<calcPr" in workbook:
        return re.sub(r'\sfullCalcOnLoad="\w*"', "", workbook).replace("<calcPr", '<calcPr fullCalcOnLoad="1"', 1)
    return _AFTER_CALCULATION.sub(r'<calcPr fullCalcOnLoad="1"/>\g<0>', workbook, count=1)
