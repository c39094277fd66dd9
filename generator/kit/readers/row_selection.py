"""Applies a kit's choices to the rows of a table: leaves out those that are not data, and reports the doubtful ones."""

from collections.abc import Sequence
from itertools import chain

from ...core.problems import MOST_PROBLEMS, InvalidValue, Place, Problem, shortened, suggest
from ..formatted_text import STRUCK_OUT, FormattedText
from ..numerals import NUMERAL
from ..values import fold
from .error_values import error_in, may_hold_error
from .formatting import Formatting, runs_of, without_struck_out
from .row_choices import KINDS, LeftOutRow, RowChoices, RowKind
from .row_kinds import findings
from .row_kinds.table_shape import Finding, TableShape, is_word

Body = list[tuple[int, list[str]]]  # each row's number and cells

_DOUBTS: dict[RowKind, str] = {
    "blank-rows": "has only a number, so it may be an unused row",
    "filtered-rows": "is hidden by a filter or in a closed group, so it may be hidden only for now",
    "heading-rows": "is alone in its row, so it may be a section heading",
    "note-rows": "is in a row that is nearly empty, so it may be a note",
    "totals-rows": "may be a row of totals",
    "unit-rows": "is in a row that may describe the columns",
}
_PRINTED_IN_TABLES = ("heading-rows", "note-rows", "unit-rows")
_FOLDED_KINDS = frozenset(map(fold, KINDS))


def joined_cells(body: Body) -> str:
    """Returns every cell after a line break. One search of this text is much faster than a search of each cell."""
    return "\n".join(["", *chain.from_iterable([row for _, row in body])])


class RowSelection:
    def __init__(
        self, header: list[str], formatting: Formatting, file: str, choices: RowChoices, never: Sequence[RowKind] = ()
    ) -> None:
        """`never` are the kinds of row that this kind of file does not have."""
        self._never = never
        self._header, self._formatting, self._file, self._choices = header, formatting, file, choices
        self._named = {fold(name): "keep" for name in choices.keep} | {fold(name): "skip" for name in choices.skip}
        self._unused = {fold(name): name for name in (*choices.keep, *choices.skip) if fold(name) not in _FOLDED_KINDS}
        self._labels: list[str] = []
        self._kept: set[int] = set()  # the lines that the kit keeps by name
        self.left_out: list[LeftOutRow] = []
        self.problems: list[Problem] = []
        self.formatted: dict[int, dict[int, FormattedText]] = {}  # by line and column

    def of(self, body: Body, text: str) -> Body:
        """Returns the rows that are data, without their struck-out text. `text` is the body's `joined_cells`."""
        set_aside = []
        if self._formatting.hidden_rows or self._formatting.styles:
            table = TableShape(self._header, body, self._formatting)
            body = self._decided(body, table, self._set_aside(table))
            lines = {line for line, _ in body}
            set_aside = [row for line, row in zip(table.lines, table.rows, strict=True) if line not in lines]
            self._apply_styles(body)
        table = TableShape(self._header, body, self._formatting, set_aside)
        found = {index: each for index, each in findings(table).items() if each.kind not in self._never}
        if not self._choices.makes_pieces:
            found = {
                index: each._replace(is_certain=each.kind != "totals-rows")
                for index, each in found.items()
                if each.is_certain and each.kind not in _PRINTED_IN_TABLES
            }
        body = self._skipped_by_name(self._decided(body, table, found), table)
        if not self._choices.keeps("error-text") and may_hold_error(text):
            self._report_errors(body)
        return body

    def _set_aside(self, table: TableShape) -> dict[int, Finding]:
        """Finds the rows that are hidden or struck out."""
        formatting, found = self._formatting, {}
        for index, (line, row) in enumerate(zip(table.lines, table.rows, strict=True)):
            if line in formatting.styles:
                words = [column for column, cell in enumerate(row) if is_word(cell)]
                columns = [table.name_column or 0] if table.name(index) else words or table.content(index)
                if columns and all(formatting.has_style(line, column, STRUCK_OUT) for column in columns):
                    found[index] = Finding("struck-out-rows")
            kind = formatting.hidden_rows.get(line)
            if kind and (index not in found or self._choices.keeps("struck-out-rows")):
                found[index] = Finding(kind, is_certain=kind == "hidden-rows")
        return found

    def _decided(self, body: Body, table: TableShape, found: dict[int, Finding]) -> Body:
        """Leaves out the rows that are certainly not data, unless the kit says otherwise."""
        choices, dropped, is_filter_reported = self._choices, set(), False
        for index, (kind, is_certain) in sorted(found.items()):
            line, label = table.lines[index], table.label(index)
            self._labels.append(label)
            self._unused.pop(fold(label), None)
            choice = self._named.get(fold(label)) or self._named.get(fold(kind))
            if choice == "keep":
                self._kept.update([line] if kind == "struck-out-rows" else [])
                continue
            dropped.add(index)
            if choice or is_certain:
                self.left_out.append(LeftOutRow(kind, line, label))
            elif len(self.problems) < MOST_PROBLEMS and not (is_filter_reported and kind == "filtered-rows"):
                is_filter_reported |= kind == "filtered-rows"
                name = kind if kind == "filtered-rows" or not label else label
                hint = (
                    f"To print it, write this under data in kit.yaml: {choices.entry(keep=name)}\n"
                    f"  To leave it out: {choices.entry(skip=name)}"
                )
                cause = f'"{shortened(label)}" {_DOUBTS[kind]}.'
                doubt = InvalidValue("doubtful-row", cause, "", label, [name]).with_command(hint)
                self.problems.append(doubt.at(Place(self._file, line)))
        return [each for index, each in enumerate(body) if index not in dropped] if dropped else body

    def _skipped_by_name(self, body: Body, table: TableShape) -> Body:
        """Applies the names that belong to no doubtful row. So skipping a heading spares a card of the same name."""
        if not self._unused:
            return body
        labels = {line: table.label(index) for index, line in enumerate(table.lines)}
        present = {*map(fold, labels.values())}
        for folded, name in self._unused.items():
            if folded not in present:
                hint = suggest(name, [*KINDS, *self._labels, *labels.values()])
                raise InvalidValue("no-matching-row", f'No row of {self._choices.file} is called "{name}".', hint, name)
        skipped = {name for name in self._unused if self._named[name] == "skip"}
        self.left_out += [LeftOutRow("skip", line, labels[line]) for line, _ in body if fold(labels[line]) in skipped]
        return [(line, row) for line, row in body if fold(labels[line]) not in skipped]

    def _apply_styles(self, body: Body) -> None:
        keeps_struck, skips_styles = self._choices.keeps("struck-out-text"), self._choices.skips("formatting")
        for line, row in body:
            for column, style in self._formatting.styles.get(line, {}).items():
                if column >= len(row) or not row[column]:
                    continue
                runs = runs_of(row[column], style)
                struck = "".join(text for text, each in runs if each & STRUCK_OUT).strip()
                if keeps_struck or line in self._kept or not struck:
                    text = FormattedText.of((text, each & ~STRUCK_OUT) for text, each in runs)
                else:
                    text = without_struck_out(runs)
                    row[column] = str(text)
                    self.left_out.append(LeftOutRow("struck-out-text", line, struck))
                if not text or (any(text.styles) and not skips_styles and not NUMERAL.fullmatch(text)):
                    self.formatted.setdefault(line, {})[column] = text

    def _report_errors(self, body: Sequence[tuple[int, list[str]]]) -> None:
        entry = self._choices.entry(keep="error-text")
        hint = f"If it is meant as text, write this under data in kit.yaml: {entry}"
        for line, row in body:
            for name, cell in zip(self._header, row, strict=False):
                if (error := error_in(cell)) and len(self.problems) < MOST_PROBLEMS:
                    cause = f'The column "{name}" shows the error {error}'
                    problem = Place(self._file, line).problem("formula-error", cause, "Correct the formula.", error)
                    self.problems.append(problem.with_command(hint))
