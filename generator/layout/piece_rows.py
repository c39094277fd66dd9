"""Selects a part's rows: filters and sorts them, and gives each its id and its number of copies."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, islice, repeat
from typing import Any, NamedTuple

from ..core.languages import sort_key
from ..core.problems import MOST_PROBLEMS, InvalidValue, Place, raise_if_any, suggest
from ..kit.column_languages import without_translations
from ..kit.data import DATA_FILES
from ..kit.formatted_text import FormattedText
from ..kit.load import Kit
from ..kit.numerals import number_in
from ..kit.readers.date_cells import DateCell
from ..kit.readers.spreadsheet import MOST_ROWS
from ..kit.readers.yaml_table import misspelt_keys
from ..kit.schema import Part
from ..kit.values import Record, Rows, fold, quantity, slug
from ..templating.templates import Templates
from .where_slips import where_slips

MOST_PIECES = 50_000


class PieceRow(NamedTuple):
    item: Any
    id: str
    number: int  # its place in the data
    copies: int


class RowUse(NamedTuple):
    """The rows of a table that a part selects, including those of which it prints no copies."""

    table: str
    indexes: dict[str, int]  # by the piece's id


class PieceRows:
    def __init__(self, kit: Kit, templates: Templates) -> None:
        self._kit, self._templates = kit, templates
        self._rows: dict[str, list[PieceRow]] = {}
        self._uses: dict[str, RowUse] = {}
        self._count = 0

    def of(self, name: str, part: Part) -> list[PieceRow]:
        if name not in self._rows:
            items = self._items(part) if part.each else [None]
            # A row keeps its number, and so its id, however the part filters and sorts.
            selected = [*map(PieceRow, items, _identities(name, part, items), count(1), repeat(1))]
            table = self._table_of(part)
            self._check_keys(part, table, items)
            selected = self._filtered(part, selected)
            if table:
                self._uses[name] = self._use(part, table, items, selected)
            self._rows[name] = self._counted(part, self._sorted(part, selected))
        return self._rows[name]

    def use_of(self, name: str) -> RowUse | None:
        """Returns which rows a part has selected, or None if its pieces are not rows of the kit's data."""
        return self._uses.get(name)

    def _table_of(self, part: Part) -> str:
        """Returns the name of the table that a part's `each` starts with, or an empty string."""
        words = re.findall(r"\w+", part.each)
        for name, (table, choices) in self._kit.sources.items():
            if (
                isinstance(table.data, Rows)
                and part.each
                and (part.each == choices.file or name in map(fold, (part.each, *words[:1])))
            ):
                return name
        return ""

    def _check_keys(self, part: Part, table: str, items: list[Any]) -> None:
        """Reports a YAML row that misspells a key on which the part depends."""
        columns = [part.quantity, *part.id, *(() if isinstance(part.where, str) else part.where)]
        columns = [column.lstrip("-") for column in (*columns, *part.sort) if column]
        is_yaml = bool(table) and self._kit.sources[table].table.size is None
        if is_yaml and columns and all(isinstance(item, Record) for item in items):
            choices = self._kit.sources[table].choices
            raise_if_any([problem for column in columns for problem in misspelt_keys(items, choices, column)])

    def _use(self, part: Part, table: str, items: list[Any], selected: list[PieceRow]) -> RowUse:
        """Finds the selected rows in their table. Raises KitError if a row is missed because of a slip."""
        if fold(part.each) == table or part.each == self._kit.sources[table].choices.file:
            rows, indexes = items, {row.id: row.number - 1 for row in selected}
        else:
            rows = self._templates.expression(re.findall(r"\w+", part.each)[0], part.at("each"))()
            places = {id(row): index for index, row in enumerate(rows)}
            indexes = {row.id: places[id(row.item)] for row in selected if id(row.item) in places}
            if len(indexes) < len(selected):  # The expression makes items of its own, as groupby does.
                return RowUse("", {})
        if len(indexes) < len(rows):
            chosen = {*indexes.values()}
            dropped = [row for index, row in enumerate(rows) if index not in chosen]
            slips = where_slips(self._kit.spec, part, [row.item for row in selected], dropped)
            raise_if_any([*islice(slips, MOST_PROBLEMS)])
        return RowUse(table, indexes)

    def _items(self, part: Part) -> list[Any]:
        for name, file in self._kit.spec.data.items():
            if file == part.each:
                items = self._kit.data[fold(name)]
                break
        else:
            if part.each.lower().endswith(DATA_FILES):
                hint = f'Add "data: {{rows: {part.each}}}" to the kit, and write "each: rows".'
                raise part.at("each").error(
                    "unknown-data", f'The file "{part.each}" is not in the kit\'s data.', hint, part.each
                )
            items = self._templates.expression(part.each, part.at("each"))()
        if not isinstance(items, list | tuple | range | Iterator):
            raise part.at("each").error(
                "not-a-table", f'"{part.each}" is not a list of rows.', "Name data that is a list.", part.each
            )
        if len(rows := [*items]) > MOST_ROWS:
            raise part.at("each").error(
                "over-limit", f"This list is over the limit of {MOST_ROWS:,} rows.", "Split it up."
            )
        for row in rows:
            if type(row) is Record and not row.at().file:
                row.move_to(part.at("each"))
        return rows

    def _filtered(self, part: Part, selected: list[PieceRow]) -> list[PieceRow]:
        if isinstance(part.where, str):
            holds = self._templates.expression(part.where, part.at("where")) if part.where else None
            return [each for each in selected if holds(item=each.item)] if holds else selected
        items = [each.item for each in selected]
        for column, values in part.where.items():
            present = {fold(cell): cell for cell in _column(items, column, part, "where")}
            if items and (absent := [value for value in values if fold(value) not in present]):
                raise part.at("where").error(
                    "no-matching-row",
                    f'No row has the {column} "{absent[0]}".',
                    suggest(absent[0], present.values()),
                    absent[0],
                )
            selected = [each for each in selected if fold(each.item.find(column, "")) in map(fold, values)]
        return selected

    def _sorted(self, part: Part, selected: list[PieceRow]) -> list[PieceRow]:
        def order(cell: object) -> tuple[int, float | str | bytes]:
            if (number := number_in(cell)) is not None:
                return 0, number
            if isinstance(cell, DateCell):
                return 1, cell.iso
            return 2, sort_key(str(cell).casefold(), self._kit.spec.language)

        for column in reversed(part.sort):
            cells = _column([each.item for each in selected], column.lstrip("-"), part, "sort")
            pairs = sorted(
                zip(cells, selected, strict=True), key=lambda pair: order(pair[0]), reverse=column[:1] == "-"
            )
            selected = [row for _, row in sorted(pairs, key=lambda pair: pair[0] == "")]
        return selected

    def _counted(self, part: Part, selected: list[PieceRow]) -> list[PieceRow]:
        copies_of = self._templates.expression(part.copies, part.at("copies"))
        cells = _column([each.item for each in selected], part.quantity, part, "quantity") if part.quantity else None
        rows, problems = [], []

        def place_of(item: Any) -> Place:
            from_row = isinstance(item, Record) and (cells or "item" in part.copies)
            place: Place = item.at(part.quantity) if from_row else part.at("copies")
            return place

        for index, row in enumerate(selected):
            item = row.item
            if cells and isinstance(cells[index], FormattedText) and not cells[index]:
                cause, hint = "The number of copies is struck out.", "Type the new number, or 0 to leave the row out."
                problems.append(place_of(item).problem("invalid-quantity", cause, hint))
                continue
            try:
                copies = quantity(copies_of(item=item)) * (quantity(cells[index]) if cells else 1)
            except InvalidValue as error:
                hint = "Divide with // to round down." if "/" in part.copies else error.hint
                problems.append(place_of(item).problem(error.code, error.cause, hint))
                continue
            self._count += copies
            if self._count > MOST_PIECES:
                message = f"The kit passes the limit of {MOST_PIECES:,} pieces here."
                raise place_of(item).error("over-limit", message, "Print fewer copies.")
            if copies:
                rows.append(row if copies == 1 else row._replace(copies=copies))
        raise_if_any(problems)
        return rows


def _column(items: Sequence[Any], column: str, part: Part, key: str) -> list[Any]:
    rows = [item for item in items if isinstance(item, Record)]
    if len(rows) < len(items) or (rows and all(row.key(column) is None for row in rows)):
        raise part.at(key).error(
            "unknown-column",
            f'There is no column "{column}" in {part.each}.',
            suggest(column, without_translations(rows[0] if rows else (), column)),
            column,
        )
    return [row.find(column, "") for row in rows]


def _identities(name: str, part: Part, items: Sequence[Any]) -> Iterator[str]:
    columns = [_column(items, column, part, "id") for column in part.id]
    seen: Counter[str] = Counter()
    for index, item in enumerate(items):
        if columns:
            own: object = "-".join(str(cells[index]) for cells in columns)
        elif isinstance(item, Record):
            own = item.find("id", "")
        else:
            own = item if isinstance(item, str | int) else getattr(item, "id", "")
        identity = base = (own != "" and slug(own)[:100]) or (str(index + 1) if part.each else slug(name))
        while identity in seen:
            seen[base] += 1
            identity = f"{base}-{seen[base]}"
        seen[identity] = 1
        yield identity
