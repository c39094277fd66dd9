"""Generates a kit from a spreadsheet, with a part for each worksheet of cards."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader

from ..core.languages import standard_code, users_locale
from ..core.problems import InvalidValue, KitError, Place, Problem, UsageError, listed
from ..kit.code_pages import code_page_of
from ..kit.data import read_file
from ..kit.files import BUNDLED_TEMPLATES, shown
from ..kit.load import KIT_FILE, load_kit
from ..kit.readers.spreadsheet import ReadContext
from ..kit.values import Record, Rows, unaccented
from ..pipeline.printout import check
from ..templating.functions import FUNCTIONS
from .card_table import CardTable, quoted
from .pictures import PictureFinder
from .type_styles import colours_for, icons_for, suggestions_for

_FILE_TEMPLATES = BUNDLED_TEMPLATES / "common" / "new"
_LARGE_DECK = 300  # From this many rows, a layout is tried only on the rows with the most text.
_TRIED_ROWS = 30
_MOST_TYPES = 20
_MOST_SHEETS = 20
# Words that mean something else in kit.yaml or to a template.
_RESERVED_WORDS = re.compile(
    "item|copy|kit|game|ink|printer|piece|icons|rules|picture|colour_of|mix|stop|plural|range|dict|namespace|self|loop"
    f"|true|false|none|null|yes|no|on|off|and|or|not|in|is|if|else|{'|'.join(FUNCTIONS)}"
)


class SpreadsheetKit:
    def __init__(self, path: Path, sheet: str, lang: str | None, title: str) -> None:
        if not path.is_file():
            raise UsageError(f'There is no file "{path}".')
        locale = users_locale("LC_MESSAGES")
        self._path, self._title = path, title
        self._name = f"cards{path.suffix}" if path.name.lower() == KIT_FILE else path.name
        try:
            self._language = standard_code(lang or (locale.getLanguage() if locale else "en"))
            context = ReadContext(code_page_of(self._language), self._language)
            rows, self._sheets = read_file(path, self._name, sheet, context)
            tables = {"".join(self._sheets[:1]): rows}
            if not sheet:
                every = tables | dict(self._other_tables(context))
                tables = {name: rows for name, rows in every.items() if _holds_cards(rows)} or tables
        except InvalidValue as error:
            raise error.as_usage() from None
        if not all(map(_is_table, tables.values())):
            hint = "Put the column names in the first row, and a card in each row below."
            raise Place(shown(path), 1).error("empty-data", "There are no rows of cards here.", hint, path.name)
        finder = PictureFinder(path.resolve().parent)
        self._tables: list[CardTable] = []
        for name, rows in tables.items():
            self._tables.append(CardTable(self._part_name(name), name, rows, finder))

    def _other_tables(self, context: ReadContext) -> Iterator[tuple[str, Any]]:
        for sheet in self._sheets[1:_MOST_SHEETS]:
            with suppress(KitError):  # A worksheet that is empty or is not a table holds no cards.
                yield sheet, read_file(self._path, self._name, sheet, context)[0]

    def _part_name(self, sheet: str) -> str:
        name = unaccented(sheet) if self._tables else "cards"
        if not re.fullmatch("[a-z][a-z0-9_]*", name) or _RESERVED_WORDS.fullmatch(name):
            name = "cards"
        while any(deck.name == name for deck in self._tables):
            name += f"_{len(self._tables) + 1}"
        return name

    def sources(self) -> dict[str, bytes | Path]:
        pictures = {name: path for deck in self._tables for name, path in deck.pictures().items()}
        return {self._name: self._path, **self._files(), **pictures}

    def fit(self, folder: Path) -> list[Problem]:
        """Gives each table the first layout and size in which its text fits. Returns the kit's remaining problems."""
        try:
            return [*dict.fromkeys(problem for deck in self._tables for problem in self._fit(deck, folder))]
        except KitError as error:
            return error.problems

    def _fit(self, deck: CardTable, folder: Path) -> list[Problem]:
        longest = sorted(deck.rows, key=lambda row: -sum(len(str(cell)) for cell in row.values()))[:_TRIED_ROWS]
        lines = {row.at().line for row in longest}
        for choice in deck.choices:
            deck.layout, deck.size = choice
            for name, content in self._files().items():
                (folder / name).write_bytes(content)
            kit = load_kit(folder)
            rows = [row for row in kit.data[deck.name] if len(deck.rows) < _LARGE_DECK or row.at().line in lines]
            spec = kit.spec.model_copy(update={"parts": {deck.name: kit.spec.parts[deck.name]}})
            problems = check(replace(kit, spec=spec, data={**kit.data, deck.name: rows}))
            if not any(each.code == "overflow" for each in problems):
                break
        return problems

    def guesses(self) -> list[str]:
        lines = [line for deck in self._tables for line in deck.guesses(self._name)]
        if others := [sheet for sheet in self._sheets if all(deck.sheet != sheet for deck in self._tables)]:
            lines.append(f"The other worksheets are left out: {listed(others)}. --sheet chooses one.")
        return [*lines, f"The language is {self._language}."]

    def _files(self) -> dict[str, bytes]:
        jinja = _file_templates()
        types = (name for deck in self._tables for name in deck.values("type")[:_MOST_TYPES])
        suggestions = suggestions_for(types, _FILE_TEMPLATES / "types.yaml")
        colours, icons = (
            colours_for(suggestions),
            icons_for(suggestions) if any(map(_needs_icons, self._tables)) else {},
        )
        kit = {"title": self._title, "language": self._language, "file": self._name, "decks": self._tables}
        files = {KIT_FILE: jinja.get_template("kit.yaml.in").render(kit, colours=colours, icons=icons)}
        for deck in self._tables:
            names = {"deck": deck, "column": deck.column, "cell": deck.cell, "icons": icons and _needs_icons(deck)}
            for name, kind in ((deck.front, "card"), (deck.back, "back")):
                files[name] = jinja.get_template(f"{kind}.xml.j2.in").render(names)
        return {name: text.encode() for name, text in files.items()}


@cache
def _file_templates() -> Environment:
    """Returns the environment that generates a kit's files. It has other delimiters, because they contain Jinja."""
    jinja = Environment(
        block_start_string="[%",
        block_end_string="%]",
        variable_start_string="[=",
        variable_end_string="=]",
        comment_start_string="[#",
        comment_end_string="#]",
        loader=FileSystemLoader(_FILE_TEMPLATES),
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    jinja.filters["quoted"] = quoted
    return jinja


def _needs_icons(deck: CardTable) -> bool:
    return "type" in deck.column and "icon" not in deck.column


def _is_table(rows: object) -> bool:
    return isinstance(rows, Rows) and bool(rows) and all(isinstance(row, Record) for row in rows)


def _holds_cards(rows: Any) -> bool:
    """A table with one column is assumed to hold notes, and one with Column and Row the marks of a board."""
    return _is_table(rows) and len(rows[0]) > 1 and not (rows[0].key("column") and rows[0].key("row"))
