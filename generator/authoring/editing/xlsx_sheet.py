"""Changes the cells of an XLSX worksheet in its XML.

No cell ever moves, so every formula, picture, comment and rule in the workbook still refers to what it did. A removed
row or column is therefore left empty.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from functools import cache

from openpyxl.utils.cell import coordinate_to_tuple

from ...core.problems import UsageError
from ...kit.readers.formatting import column_letters
from ...kit.readers.spreadsheet import Cells
from .kit_files import Splice, spliced
from .xlsx_cells import cell_xml
from .xlsx_formulas import Area, attribute
from .xlsx_package import XlsxPackage

_ROW = re.compile(r"(<row\b[^>]*?)(?:/>|>(.*?)</row>)", re.DOTALL)
_CELL = re.compile(r"<c\b[^>]*?(?:/>|>.*?</c>)", re.DOTALL)
_UNNUMBERED = re.compile(r'<(?:c|row)\b(?![^>]*\sr=")')


class XlsxSheet:
    """Rows count from 1, and columns from 0."""

    def __init__(
        self, content: bytes, cells: Cells, printed: Mapping[str, Collection[int]], language: str, notes: list[str]
    ) -> None:
        """`printed` has the rows that the kit reads from each worksheet. Raises UsageError if it cannot be edited."""
        self._package, self._name = XlsxPackage(content), cells.sheets[0].lower()
        self._cells, self._language, self._notes = cells, language, notes
        self._xml = self._package.text(self._package.sheets.get(self._name, ""))
        if "</sheetData>" not in self._xml or _UNNUMBERED.search(self._xml):
            raise UsageError("The program that wrote this workbook uses a form of XLSX that kitpress can only read.")
        if re.search(r'<sheetProtection\b[^>]*\ssheet="(?:1|true)"', self._xml):
            raise UsageError("This worksheet is protected against changes.")
        self._rows = {int(float(attribute(row[1], "r"))): row for row in _ROW.finditer(self._xml)}
        self._merged = [Area.of(self._name, each) for each in re.findall(r'<mergeCell ref="([^"]+)"', self._xml)]
        self._pictures = {(each.line, each.column) for each in cells.pictures}
        self._formulas = self._package.formulas
        self._formula_reading = self._formulas.inputs_of(lambda cell: cell[1] in printed.get(cell[0], ()))
        self._cells_of = cache(self._read_row)

    def why_locked(self, row: int, column: int) -> str:
        cell = self._name, row, column
        if (row, column) in self._pictures:
            return "This cell has a picture that is pasted into the workbook."
        if cell in self._formulas.texts or any(each.holds(cell) for each in self._formulas.arrays):
            return "This cell has a formula."
        if formula := self._formula_reading(cell):
            where = f"{column_letters(formula[2])}{formula[1]}" + f' of "{formula[0]}"' * (formula[0] != self._name)
            return f"The formula in {where} depends on this cell, and only a spreadsheet program can calculate it."
        if any(each.holds(cell) and (row, column) != (each.rows[0], each.columns[0]) for each in self._merged):
            return "This cell is merged with the one above it or beside it."
        if any(area.holds(cell) and row == area.rows[0] for area, _ in self._package.tables.values()):
            return "This heading belongs to a table of the workbook, which refers to it by name."
        return ""

    def with_cells(self, cells: Mapping[tuple[int, int], str]) -> bytes:
        """A new cell takes the style of the cell before it."""
        return self._content(self._xml_with(cells, (0, -1)))

    def with_row(self, after: int, cells: Sequence[str]) -> bytes:
        """Fills the row below `after` if it is empty, or else the first below all others, in the styles of `after`."""
        filled = {line for line, _ in self._cells.rows}
        row = max(filled) + 1 if after + 1 in filled else after + 1
        while self._is_hidden(row):
            row += 1
        xml = self._xml_with({(row, column): text for column, text in enumerate(cells)}, (after - row, 0))
        # A table or a filter that ends just above the new row is extended, as a spreadsheet program does.
        ending = re.compile(rf'(<(?:table|autoFilter)\b[^>]*?\sref="[A-Z]+\d+:[A-Z]+){row - 1}"')
        tables = {member: self._package.text(member) for member in self._package.table_members(self._name)}
        tables = {member: text for member, text in tables.items() if attribute(text, "totalsRowCount") in ("", "0")}
        xml, *texts = (ending.sub(rf'\g<1>{row}"', text) for text in (xml, *tables.values()))
        return self._content(xml, dict(zip(tables, texts, strict=True)))

    def without_row(self, row: int) -> bytes:
        """Empties a row. One with a cell that cannot be emptied is hidden, which also leaves it out of the kit."""
        columns = {*self._cells_of(row), *(column for line, column in self._pictures if line == row)}
        is_merged = any(row in each.rows and len(each.rows) > 1 for each in self._merged)
        if not is_merged and not any(self.why_locked(row, column) for column in columns):
            return self.with_cells({(row, column): "" for column in columns})
        self._notes.append(f"Row {row} has formulas, pictures or merged cells, so it is hidden and not emptied.")
        opening = re.sub(r'\shidden="\w*"', "", self._rows[row][1])
        return self._content(spliced(self._xml, [(*self._rows[row].span(1), f'{opening} hidden="1"')]))

    def without_column(self, column: int) -> bytes:
        rows = {line for line, cells in self._cells.rows if any(cells[column : column + 1])}
        return self.with_cells(
            {(row, column): "" for row in rows | {row for row, at in self._pictures if at == column}}
        )

    def _is_hidden(self, row: int) -> bool:
        return row in self._rows and attribute(self._rows[row][1], "hidden") in ("1", "true")

    def _read_row(self, row: int) -> dict[int, str]:
        cells = _CELL.findall(self._rows[row][2] or "") if row in self._rows else []
        return {coordinate_to_tuple(attribute(cell, "r"))[1] - 1: cell for cell in cells}

    def _xml_with(self, cells: Mapping[tuple[int, int], str], model_offset: tuple[int, int]) -> str:
        rows: dict[int, dict[int, str]] = {}
        for (row, column), text in cells.items():
            old = self._cells_of(row).get(column, "")
            is_changed = text or old.endswith("</c>") or (row, column) in self._pictures
            if is_changed and (reason := self.why_locked(row, column)):
                raise UsageError(f"{column_letters(column)}{row} cannot be changed. {reason}")
            model = old or self._cells_of(row + model_offset[0]).get(column + model_offset[1], "")
            rows.setdefault(row, dict(self._cells_of(row)))[column] = self._cell(row, column, text, old, model)
        splices = [self._row_splice(row, own) for row, own in rows.items()]
        if stated := re.search(r'<dimension ref="[A-Z]+\d+:([A-Z]+\d+)"', self._xml):
            bottom, right = coordinate_to_tuple(stated[1])
            last_column = max([right - 1, *(column for _, column in cells)])
            splices.append((*stated.span(1), f"{column_letters(last_column)}{max([bottom, *rows])}"))
        return spliced(self._xml, splices)

    def _cell(self, row: int, column: int, text: str, old: str, model: str) -> str:
        style = attribute(model.partition(">")[0], "s")
        opening = f'<c r="{column_letters(column)}{row}"' + f' s="{style}"' * bool(style)
        if attribute(old.partition(">")[0], "t") == "s" and (index := re.search(r"<v>(\d+)</v>", old)):
            old = "".join(self._package.shared_strings[int(index[1]) : int(index[1]) + 1])
        return cell_xml(opening, text, self._package.number_formats.get(style or "0", "General"), self._language, old)

    def _row_splice(self, row: int, cells: Mapping[int, str]) -> Splice:
        inner = "".join(cells[column] for column in sorted(cells))
        if old := self._rows.get(row):
            # `spans` says which columns the row has. It is optional, and would be wrong after a cell is added.
            opening = old[1] if cells.keys() == self._cells_of(row).keys() else re.sub(r'\sspans="[^"]*"', "", old[1])
            return *old.span(), f"{opening}>{inner}</row>"
        start = next((each.start() for line, each in self._rows.items() if line > row), self._xml.index("</sheetData>"))
        return start, start, f'<row r="{row}">{inner}</row>'

    def _content(self, xml: str, tables: Mapping[str, str] | None = None) -> bytes:
        return self._package.with_members({self._package.sheets[self._name]: xml, **(tables or {})})
