"""A catalog that is made in memory from the data's columns in one language, such as Text (de)."""

from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import polib

from ..core.languages import serves
from ..core.problem_codes import Code
from ..core.problems import Place, Problem, listed, shortened
from ..kit.formatted_text import FormattedText
from ..kit.load import Kit
from ..kit.values import FalseWord, row_label
from .catalog import Catalog
from .message import MessageKey, has_words, is_code
from .translated_columns import ColumnPair, column_pairs
from .translation_record import TranslationRecord

OR_A_DRAFT = "Until then, --draft prints the source text."


class Cell(NamedTuple):
    """A cell that holds a translation, or is empty."""

    column: str
    text: str
    place: Place
    row: str  # the row's name. Where cells have line breaks, a line of a CSV file is not its row in a spreadsheet.
    changed_source: str  # the source's column, if its text has changed since this translation was recorded


class ColumnCatalog(Catalog):
    """Has one entry for each text. `cells` has every cell that translates that text."""

    def __init__(self, language: str, pairs: list[ColumnPair], record: TranslationRecord) -> None:
        self._file = pairs[0].rows.at().file
        super().__init__(Path(), language, "")
        self.cells: dict[MessageKey, list[Cell]] = {}
        self._without_source: list[tuple[str, Cell]] = []  # with the context of the source column
        for pair in pairs:
            for row, source, text in pair.cells():
                place, name = row.at(pair.translation), shortened(str(row_label(row)))
                changed = pair.source if record.is_outdated(pair, source, text) else ""
                self._add(pair.context, source, Cell(pair.translation, _text(text), place, name, changed))
        for context, msgid in self.cells:
            entry = polib.POEntry(msgctxt=context, msgid=msgid, msgstr=self.cell((context, msgid)).text)
            self.entries[context, msgid] = entry

    def _add(self, context: str, source: object, cell: Cell) -> None:
        if has_words(msgid := str(source).strip()):
            # The word "no" stays false in a condition, so it reaches the translator without its context.
            self.cells.setdefault((None if isinstance(source, FalseWord) else context, msgid), []).append(cell)
        elif has_words(cell.text):
            self._without_source.append((context, cell))

    @property
    def file(self) -> str:
        return self._file

    def cell(self, key: MessageKey) -> Cell:
        """Returns the first cell that translates a text, or the first cell if all are empty."""
        return min(self.cells[key], key=lambda cell: not cell.text)

    def at(self, entry: polib.POEntry) -> Place:
        return self.cell((entry.msgctxt, entry.msgid)).place

    def doubtful_cell(self, key: MessageKey, fault_in: Callable[[str], str], accept_command: str) -> Problem | None:
        """Returns a problem if a cell is outdated, or if cells differ. It is at the one that is most likely wrong.

        `fault_in` says what is wrong with a translation of this text, or returns an empty string.
        """
        cells = [cell for cell in self.cells[key] if cell.text]
        counts = Counter(cell.text for cell in cells)
        if len(counts) == 1 and not cells[0].changed_source:
            return None
        faults = {text: fault_in(text) for text in counts}
        firsts = [next(cell for cell in cells if cell.text == text) for text in counts]
        *others, cell = sorted(firsts, key=lambda c: (bool(c.changed_source), bool(faults[c.text]), -counts[c.text]))
        source, text = shortened(key[1]), shortened(cell.text)
        if cell.changed_source:
            cause = f'"{cell.changed_source}" of "{cell.row}" has changed to "{source}", '
            cause += f'but "{cell.column}" still reads "{text}".'
        else:
            cause = f'"{cell.column}" of "{cell.row}" translates "{source}" as "{text}".'
        sentences = [cause, faults[cell.text]]
        if lines := [each.place.line for each in cells if each.text == cell.text and each.place != cell.place]:
            sentences.append(f"It is the same on line{'s' * (len(lines) > 1)} {listed(lines)}.")
        code: Code = "outdated-translation" if cell.changed_source else "conflicting-translation"
        if others:
            other = others[0]
            sentences.append(f'"{other.row}" on line {other.place.line} translates it as "{shortened(other.text)}".')
            hint = "Give both the same translation, or word the two source texts differently."
        else:
            hint = "Bring the translation up to date."
        problem = cell.place.problem(code, " ".join(filter(None, sentences)), hint, cell.text)
        accept = f"If all that are listed are still right, run: {accept_command}"
        return problem if others else problem.with_command(accept, "accept")

    def conflict(self, key: MessageKey, catalogs: list[Catalog]) -> Problem | None:
        """Returns a problem if a catalog in the same language translates a text differently."""
        first = self.cell(key)
        for catalog in catalogs:
            entry = catalog.entries.get(key)
            if not entry or not catalog.is_finished(entry) or catalog.language != self.language:
                continue
            if (text := catalog.translations(entry)[0]) != first.text:
                cause = (
                    f'"{first.column}" translates "{shortened(key[1])}" as "{shortened(first.text)}", '
                    f'and {catalog.at(entry)} as "{shortened(text)}".'
                )
                hint = "Remove the catalog's entry to print the cell, or empty the cell to print the entry."
                return first.place.problem("conflicting-translation", cause, hint, first.text)
        return None

    def empty_cells(self, key: MessageKey) -> Iterator[Problem]:
        for cell in self.cells[key]:
            if not cell.text and not is_code(key[1]):
                cause = f'"{shortened(key[1])}" is not translated: "{cell.column}" of "{cell.row}" is empty.'
                problem = cell.place.problem("missing-translation", cause, "Fill in the cell.", key[1])
                yield problem.with_command(OR_A_DRAFT, "draft")

    def cells_without_source(self, printed_contexts: set[str | None]) -> Iterator[Problem]:
        """Yields a problem for each translation that cannot be printed, because its source cell has no words."""
        for context, cell in self._without_source:
            if context in printed_contexts:
                cause = f'"{cell.column}" holds "{shortened(cell.text)}", but the cell that it translates has no words.'
                hint = "Write the source text, or empty this cell."
                yield cell.place.problem("invalid-translation", cause, hint, cell.text)


def column_catalogs(kit: Kit, language: str) -> list[ColumnCatalog]:
    """Returns the catalogs that the kit's columns make for a language. A region's comes before its language's."""
    pairs = [pair for pair in column_pairs(kit) if serves(pair.language, language)]
    codes = sorted(dict.fromkeys(pair.language for pair in pairs), key=len, reverse=True)
    return [
        ColumnCatalog(code, [pair for pair in pairs if pair.language == code], TranslationRecord(kit)) for code in codes
    ]


def _text(value: object) -> str:
    return (value if isinstance(value, FormattedText) else str(value)).strip()
