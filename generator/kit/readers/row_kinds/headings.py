"""Decides whether a row that has only one text is a section heading, a note, or a card with only a name."""

import re
from collections.abc import Callable, Collection

from ...formatted_text import BOLD
from ...values import fold
from .table_shape import SAMPLE, Finding, TableShape, is_word

_RULED = re.compile(
    r"(?:[-=~#/>]{2}|[—–─━═■] |[─━═]|\*{3} ).{0,80}(?:[-=~#/<]{2}|[—–─━═■]| \*{3})|(?:#+|//+|={2,}|-{3,}) \D{2,60}"
)
_PUNCTUATED = re.compile(r"[^:]+[:：]|[\[【<].+[\]】>]|[-=~] .+ [-=~]")
_PLURAL = re.compile(r"[^\W\dsu]s$|(?i:karten)$")
_NOTE = re.compile(
    r"(?:notes?|todo|to do|nb|hinweis|notiz|anmerkung|nota|remarque|примечание) ?:|\*+ |※", re.IGNORECASE
)
_WEAK_SIGNS = {"plural", "after an empty row"}
_LONGEST_NAME = 40
_COMPARED = 20  # rows


class LoneTexts:
    def __init__(self, table: TableShape, lone: list[int], other_kinds: Collection[int]) -> None:
        """`lone` are the rows that have only one text, and `other_kinds` those that are known not to be data."""
        self._table, self._lone = table, lone
        not_full = {*lone, *other_kinds}
        self._full = [index for index in range(len(table.rows)) if index not in not_full]
        self._longest_name = max((len(table.label(index)) for index in self._full[:SAMPLE]), default=0)

    def findings(self) -> dict[int, Finding]:
        table, full = self._table, {*self._full}
        ruled = [index for index in self._lone if _RULED.fullmatch(table.label(index))]
        found = dict.fromkeys(ruled if 2 * len(ruled) <= len(table.rows) else (), Finding("heading-rows"))
        # Where most rows have only a name, the lack of other cells says nothing.
        if len(table.usual) < 2 or not full or len(self._lone) > len(full) + 1:
            return found
        signs = {index: self._signs(index) for index in self._lone}
        leading = [index for index in self._lone if index + 1 in full]
        # If a table has sections, then its first row is a heading too, and looks like the others.
        opening = signs[leading[0]] if leading and leading[0] < self._full[0] else None
        shared = {sign for index in leading[1:] for sign in signs[index] & (opening or set())} - _WEAK_SIGNS
        for index in self._lone:
            own, text, leads = signs[index], table.label(index), index + 1 in full
            if index in found:
                continue
            if leads and (own & shared or "merged" in own or len(own - _WEAK_SIGNS) > 1):
                found[index] = Finding("heading-rows")
            elif own & shared or (leads and (own or (opening is not None and not shared and table.gaps(index) > 1))):
                found[index] = Finding("heading-rows", is_certain=False)
            elif own & {"merged", "after an empty row"} or _NOTE.match(text) or self._is_long_for_a_name(text):
                found[index] = Finding("note-rows", is_certain=False)
        return found

    def _signs(self, index: int) -> set[str]:
        """Returns the ways in which a row's only text differs from the same column of the full rows."""
        table = self._table
        (column,) = table.content(index)
        text = table.rows[index][column]
        others = [each for each in self._full[:_COMPARED] if column < len(table.rows[each])]

        def is_unusual(test: Callable[[int, str], object]) -> bool:
            alike = (bool(test(each, table.rows[each][column])) for each in others)
            return bool(test(index, text)) and 2 * sum(alike) < max(len(others), 1)

        signs = {
            "merged": table.lines[index] in table.formatting.merged_across,
            "capitals": len(text) > 2 and is_unusual(lambda _, cell: cell.isupper()),
            "punctuation": is_unusual(lambda _, cell: _PUNCTUATED.fullmatch(cell)),
            "bold": is_unusual(lambda each, _: table.formatting.has_style(table.lines[each], column, BOLD)),
            "names the type": self._names_next_type(index, fold(text)),
            "plural": table.gaps(index) > 1 and is_unusual(lambda _, cell: _PLURAL.search(cell)),
            "after an empty row": table.is_after_empty_row(index),
        }
        return {name for name, is_there in signs.items() if is_there}

    def _names_next_type(self, index: int, text: str) -> bool:
        """Returns whether the text is, but for its ending, a cell of the next row, as Spells is to Spell."""
        below = self._table.rows[index + 1] if index + 1 < len(self._table.rows) else []
        cells = (fold(cell) for column, cell in enumerate(below) if column != self._table.name_column and is_word(cell))
        return any(len(cell) > 2 and text.startswith(cell) and len(text) <= len(cell) + len(" cards") for cell in cells)

    def _is_long_for_a_name(self, text: str) -> bool:
        return len(text) > max(_LONGEST_NAME, 2 * self._longest_name)
