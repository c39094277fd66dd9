"""Finds the cells that a workbook's formulas read. kitpress does not calculate, so it must not change those cells."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from html import unescape
from typing import NamedTuple

from openpyxl.formula.tokenizer import Tokenizer, TokenizerError
from openpyxl.formula.translate import Translator, TranslatorError
from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries

Cell = tuple[str, int, int]  # a worksheet's name in lower case, a row from 1 and a column from 0
_FORMULA = re.compile(r'<c\b[^>]*?\br="([A-Z]+\d+)"[^>]*(?<!/)>\s*<f\b([^>]*?)(?:/>|>([^<]*)</f>)')
_READS_ANYTHING = re.compile(r"(?i)\b(?:INDIRECT|OFFSET|DUMMYFUNCTION)\(")  # The last is a function of Google Sheets.
_ADDRESS = re.compile(r"(?i)[A-Z]{1,3}\d+(?::[A-Z]{1,3}\d+)?|[A-Z]{1,3}:[A-Z]{1,3}|\d+:\d+")
_LAST = 2**20


class Area(NamedTuple):
    sheet: str | None  # None stands for every worksheet.
    rows: range = range(_LAST + 1)
    columns: range = range(_LAST)

    @classmethod
    def of(cls, sheet: str, address: str) -> "Area":
        left, top, right, bottom = range_boundaries(address.upper())
        return cls(sheet, range(top or 1, (bottom or _LAST) + 1), range((left or 1) - 1, right or _LAST))

    def holds(self, cell: Cell) -> bool:
        return self.sheet in (None, cell[0]) and cell[1] in self.rows and cell[2] in self.columns


class NamedTable(NamedTuple):
    """A range that is formatted as a table, whose columns a formula can name."""

    area: Area
    columns: list[str]


def attribute(tag: str, name: str) -> str:
    """Returns the value of an attribute in the text of an XML tag, or an empty string."""
    return unescape(match[1]) if (match := re.search(rf'\s{name}="([^"]*)"', tag)) else ""


class Formulas:
    def __init__(self, sheets: Mapping[str, str], names: Mapping[str, str], tables: Mapping[str, NamedTable]) -> None:
        """`sheets` has each worksheet's XML, and `names` the formula of each defined name. All keys are lower case."""
        self._names, self._tables = names, tables
        self.texts: dict[Cell, str] = {}
        self.arrays: list[Area] = []  # The cells that one formula fills.
        for sheet, xml in sheets.items():
            shared: dict[str, tuple[str, str]] = {}
            for address, tag, text in _FORMULA.findall(xml) if "<f" in xml else ():
                text, kind = f"={unescape(text)}", attribute(tag, "t")
                if kind == "shared":
                    text = _moved(*shared.setdefault(attribute(tag, "si"), (text, address)), address)
                elif kind and attribute(tag, "ref"):
                    self.arrays.append(Area.of(sheet, attribute(tag, "ref")))
                row, column = coordinate_to_tuple(address)
                self.texts[sheet, row, column - 1] = text

    def inputs_of(self, is_printed: Callable[[Cell], bool]) -> Callable[[Cell], Cell | None]:
        """Returns a function that gives for a cell a printed formula whose result depends on it, or None."""
        cells: dict[Cell, Cell] = {}
        areas: dict[Area, Cell] = {}
        waiting = [(cell, cell) for cell in self.texts if is_printed(cell)]
        seen = {cell for cell, _ in waiting}
        while waiting:
            cell, printed = waiting.pop()
            for area in self._areas(self.texts[cell], cell, frozenset()):
                if area.sheet is not None and len(area.rows) == len(area.columns) == 1:
                    inside = [(area.sheet, area.rows[0], area.columns[0])]
                    cells.setdefault(inside[0], printed)
                else:
                    inside = [] if area in areas else [*filter(area.holds, self.texts.keys() - seen)]
                    areas.setdefault(area, printed)
                waiting += [(each, printed) for each in inside if each in self.texts and each not in seen]
                seen.update(inside)
        return lambda cell: cells.get(cell) or next((each for area, each in areas.items() if area.holds(cell)), None)

    def _areas(self, formula: str, cell: Cell, open_names: frozenset[str]) -> Iterator[Area]:
        if (operands := _operands(formula)) is None:
            yield Area(None)
        for operand in operands or ():
            name, bracket, selection = operand.partition("[")
            sheet, _, address = name.rpartition("!")
            sheet = sheet.strip("'").replace("''", "'") or cell[0]
            if bracket or address in self._tables:
                yield from self._in_table(address, selection, cell)
            elif address in self._names:
                if address not in open_names:
                    yield from self._areas(self._names[address], cell, open_names | {address})
            elif _ADDRESS.fullmatch(address) and ":" not in sheet:
                yield Area.of(sheet, address)
            elif ":" in operand:
                yield Area(None)

    def _in_table(self, name: str, selection: str, cell: Cell) -> Iterator[Area]:
        for own, (area, columns) in self._tables.items():
            if own == name or (not name and area.holds(cell)):
                named = [at for at, each in zip(area.columns, columns, strict=False) if f"{each}]" in selection]
                spans = [range(at, at + 1) for at in named] if named and ":" not in selection else [area.columns]
                yield from (area._replace(columns=span) for span in spans)


@lru_cache(maxsize=20_000)
def _operands(formula: str) -> tuple[str, ...] | None:
    """Returns the references and the names in a formula, or None if it may read any cell."""
    try:
        tokens = Tokenizer(formula).items
    except (TokenizerError, IndexError):
        return None
    operands = tuple(each.value.replace("$", "").lower() for each in tokens if each.subtype == "RANGE")
    has_open_range = any(each.type == "FUNC" and ":" in each.value for each in tokens)  # as A1:INDEX(...)
    return None if has_open_range or _READS_ANYTHING.search(formula) else operands


@lru_cache(maxsize=20_000)
def _moved(formula: str, origin: str, address: str) -> str:
    """Returns a shared formula as it is in another cell."""
    try:
        return str(Translator(formula, origin).translate_formula(address))
    except (TokenizerError, TranslatorError, IndexError):
        return formula
