"""Selects a part's rows: filters and sorts them, and gives each its id and its number of copies."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, repeat
from typing import Any, NamedTuple

from ..core.languages import sort_key
from ..core.problems import InvalidValue, Place, raise_if_any, suggest
from ..kit.data import DATA_FILES
from ..kit.load import Kit
from ..kit.numerals import number_in
from ..kit.readers.spreadsheet import MOST_ROWS
from ..kit.schema import Part
from ..kit.values import Record, fold, quantity, slug
from ..templating.templates import Templates

MOST_PIECES = 50_000


class PieceRow(NamedTuple):
    item: Any
    id: str
    number: int  # its place in the data
    copies: int


class PieceRows:
    def __init__(self, kit: Kit, templates: Templates) -> None:
        self._kit, self._templates = kit, templates
        self._rows: dict[str, list[PieceRow]] = {}
        self._count = 0

    def of(self, name: str, part: Part) -> list[PieceRow]:
        if name not in self._rows:
            items = self._items(part) if part.each else [None]
            # A row keeps its number, and so its id, however the part filters and sorts.
            selected = [*map(PieceRow, items, _identities(name, part, items), count(1), repeat(1))]
            self._rows[name] = self._counted(part, self._sorted(part, self._filtered(part, selected)))
        return self._rows[name]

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
        def order(cell: object) -> tuple[int, float | bytes]:
            if (number := number_in(cell)) is not None:
                return 0, number
            return 1, sort_key(str(cell).casefold(), self._kit.spec.language)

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
            suggest(column, rows[0] if rows else ()),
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
