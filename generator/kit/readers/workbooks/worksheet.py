"""Collects one worksheet's cells, pictures and problems. The reader of each workbook format fills it."""

import re
from collections.abc import Callable

from ....core.problems import InvalidValue, Place, Problem, raise_if_any, suggest
from ...values import NumberCell, fold
from ..cell_formats import as_shown
from ..date_cells import DateCell
from ..formatting import Formatting, column_letters
from ..pasted_pictures import PastedPicture
from ..spreadsheet import MOST_CELLS, Cells, ReadContext, too_many_cells

_ERRORS_OF_PICTURES = ("#VALUE!", "#NAME?")  # as an IMAGE formula is saved
_LINE_END = re.compile("\r\n?|\v")
# This many empty cells, characters or rows take as long to read as one cell, and count as one towards the limit.
_EMPTY_PER_CELL, _CHARACTERS_PER_CELL, _ROWS_PER_CELL = 20, 20, 4

Listing = list[tuple[str, bool]]  # each worksheet's name, and whether it is visible


class Worksheet:
    """Rows are numbered from 1, as in messages, and columns from 0."""

    def __init__(self, file: str, name: str, wanted: str, context: ReadContext) -> None:
        self.file, self._name, self._wanted, self._context = file, name, wanted, context
        self._rows: dict[int, list[str]] = {}
        self._pictures: list[PastedPicture] = []
        self._sheets: tuple[str, ...] = ()
        self._problems: list[Problem] = []
        self._count = 0
        self._hidden_sheets: tuple[str, ...] = ()
        self.formatting = Formatting()

    def choose(self, worksheets: Listing, is_empty: Callable[[int], bool]) -> int:
        """Returns the index of the worksheet that was asked for by name or number, or of the first visible one.

        Of the others, only those that are not empty are recorded. `is_empty` takes an index.
        """
        names, visible = [name for name, _ in worksheets], [is_visible for _, is_visible in worksheets]
        wanted, folded = fold(self._wanted), [*map(fold, names)]
        if not wanted:
            index = visible.index(True) if True in visible else 0
        elif wanted in folded:
            index = folded.index(wanted)
        elif wanted in map(str, range(1, len(names) + 1)):
            index = int(wanted) - 1
        else:
            raise InvalidValue(
                "unknown-worksheet",
                f'{self._name} has no worksheet "{self._wanted}".',
                suggest(self._wanted, names),
                self._wanted,
            )
        others = [each for other, each in enumerate(worksheets) if other != index and not is_empty(other)]
        self._sheets = (names[index], *(name for name, is_visible in others if is_visible))
        self._hidden_sheets = tuple(name for name, is_visible in others if not is_visible)
        if len(names) > 1:
            self.file += f"[{names[index]}]"
        return index

    def count_row(self, row: int, width: int) -> None:
        """Counts a row towards the limit on cells, because even an empty row takes time to read."""
        self._count_cells(width // _EMPTY_PER_CELL + (row % _ROWS_PER_CELL == 0), row)

    def _count_cells(self, cells: int, row: int) -> None:
        self._count += cells
        if self._count > MOST_CELLS:
            raise too_many_cells(Place(self.file, row))

    def put(self, row: int, column: int, value: object, pattern: str = "General") -> None:
        text = as_shown(value, pattern, self._context.language)
        if not isinstance(text, NumberCell | DateCell):
            text = _LINE_END.sub("\n", text).strip()
        # A number that its format hides keeps its value, but does not make a row by itself.
        if not text and not (isinstance(text, NumberCell) and row in self._rows):
            return
        cells = self._rows.setdefault(row, [])
        self._count_cells(max(column + 1 - len(cells), 1) + len(text) // _CHARACTERS_PER_CELL, row)
        cells += [""] * (column + 1 - len(cells))
        cells[column] = text

    def merge_down(self, column: int, first: int, last: int) -> None:
        """Copies a cell that spans several rows into each of them."""
        self._count_cells(max(min(last - first, len(self._rows)), 0), first)
        cells = self._rows.get(first, [])
        below = self._rows if last - first > len(self._rows) else range(first, last + 1)
        for row in below if column < len(cells) else ():
            if first < row <= last and row in self._rows:
                self.put(row, column, cells[column])
                self.formatting.copy_style(first, row, column)
        self._count_cells(len(self._pictures) // _EMPTY_PER_CELL, first)
        if pasted := {each for each in self._pictures if each.column == column and first <= each.line <= last}:
            rows = [row for row in below if first <= row <= last and row in self._rows] or [first]
            self._count_cells(len(pasted) * len(rows), first)
            self._pictures = [each for each in self._pictures if each not in pasted]
            self._pictures += [each._replace(line=row) for each in sorted(pasted) for row in rows]

    def add_picture(self, row: int, column: int, member: str) -> None:
        """`member` is empty for a picture that the workbook only links to."""
        self._pictures.append(PastedPicture(row, column, member and f"{self._name}#{member}"))

    def report_unread_pictures(self) -> None:
        cause = "This workbook has pasted pictures, which cannot be read from an XLS file."
        hint = "Save it as XLSX or ODS, or delete the pictures."
        self._problems.append(Place(self.file).problem("picture-left-out", cause, hint, self._name))

    def report_formula_error(self, row: int, column: int, text: str) -> None:
        hint = "Correct the formula."
        if text in _ERRORS_OF_PICTURES:
            hint += " If it loads a picture from the web, insert that picture instead."
        cause = f"Column {column_letters(column)} shows the error {text}"
        self._problems.append(Place(self.file, row).problem("formula-error", cause, hint, text))

    def report_missing_result(self, row: int) -> None:
        hint = "Open the file in a spreadsheet program and save it, so that the results are stored."
        self._problems.append(
            Place(self.file, row).problem("formula-error", "A formula in this row has no stored result.", hint)
        )

    def cells(self) -> Cells:
        if not self._rows:
            raise_if_any(self._problems)
            hint = f'Name another with "sheet:". {suggest("", self._sheets[1:])}' if self._sheets[1:] else "Fill it in."
            raise Place(self.file, 1).error(
                "empty-data", f'The worksheet "{self._sheets[0]}" is empty.', hint, self._sheets[0]
            )
        return Cells(
            sorted(self._rows.items()),
            "",
            tuple(self._pictures),
            self._sheets,
            self.file,
            self.formatting,
            self._problems,
            self._hidden_sheets,
        )
