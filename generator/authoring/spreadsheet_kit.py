"""Generates a kit from a spreadsheet, with a part for each worksheet of cards."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from ..core.languages import standard_code, users_locale
from ..core.problems import InvalidValue, KitError, Place, Problem, UsageError, raise_if_any
from ..i18n.selection import language_named
from ..i18n.translation_record import record_translations
from ..kit.code_pages import code_page_of
from ..kit.data import read_table, worksheets
from ..kit.files import BUNDLED_TEMPLATES, shown
from ..kit.glossary import glossary_rows
from ..kit.left_out import left_out_notes
from ..kit.load import KIT_FILE, load_kit
from ..kit.readers.row_choices import RowChoices
from ..kit.readers.spreadsheet import ReadContext, Table
from ..kit.readers.yaml_table import is_list_of_records
from ..kit.values import Rows, fold, unaccented
from ..pipeline.printout import check
from ..templating.functions import FUNCTIONS
from .card_table import CardTable, quoted
from .colour_names import named_colours
from .layout_calls import answer_arguments, choice_numbering, front_arguments, is_two_decks, topics
from .pictures import PictureFinder
from .symbol_guesses import SymbolGuesses, guess_symbols
from .type_styles import colours_for, icons_for, suggestions_for
from .worksheet_roles import glossary_in, why_no_cards

_FILE_TEMPLATES = BUNDLED_TEMPLATES / "common" / "new"
_LARGE_DECK = 300  # From this many rows, a layout is tried only on the rows with the most text.
_TRIED_ROWS = 30
_MOST_TYPES = 64
_MOST_SHEETS = 20
# The display font and the accent colour that suit a layout.
_LOOKS = {
    "forbidden": ("Poppins", "#6a35a0"),
    "word": ("Poppins", "#0a6f7a"),
    "pair": ("Poppins", "#b8382f"),
    "prompt": ("Open Sauce Sans", "#2b3140"),
    "question": ("Gentium Book Plus", "#1f5fa8"),
}
_USUAL_LOOK = "Gentium Book Plus", "#2c3e5c"
# Words that mean something else in kit.yaml or to a template.
_RESERVED_WORDS = re.compile(
    "item|copy|kit|game|ink|printer|piece|icons|rules|picture|colour_of|mix|shades|usual|stop|plural|range|dict|namespace"
    "|self|loop|keywords|symbols"
    f"|true|false|none|null|yes|no|on|off|and|or|not|in|is|if|else|{'|'.join(FUNCTIONS)}"
)


class SpreadsheetKit:
    def __init__(self, path: Path, sheet: str, lang: str | None, title: str, link: str = "") -> None:
        if not path.is_file():
            raise UsageError(f'There is no file "{path}".')
        locale = users_locale("LC_MESSAGES")
        self._path, self._title, self._link = path, title, link
        self._name = f"cards{path.suffix}" if path.name.lower() == KIT_FILE else path.name
        try:
            self._language = language_named(lang) if lang else standard_code(locale.getLanguage() if locale else "en")
            context = ReadContext(code_page_of(self._language), self._language)
            tables = self._read(sheet, context)
        except InvalidValue as error:
            raise error.as_usage() from None
        if not all(is_list_of_records(table.data) for table in tables.values()):
            raise_if_any([problem for table in tables.values() for problem in table.problems])
            hint = "Put the column names in the first row, and a card in each row below."
            raise Place(shown(path), 1).error("empty-data", "There are no rows of cards here.", hint, path.name)
        self._finder = finder = PictureFinder(path.resolve().parent)
        self._tables: list[CardTable] = []
        for name, table in tables.items():
            self._tables.append(CardTable(self._part_name(name), name, table, finder, self._language))
        cells = [cell for deck in self._tables for cell in deck.printed_cells()]
        cells += [(str(row["reminder"]), row.at()) for row in self._definitions.get("keywords", ())]
        symbols = self._definitions.get("symbols", ())
        self._symbols = SymbolGuesses({}, [])
        if not any(row["icon"] or row["fill"] or row["colour"] for row in symbols):
            self._symbols = guess_symbols(cells, symbols)
            if own := self._glossaries.pop("symbols", ""):
                note = f'The worksheet "{own}" names no icons, so its symbols are defined in kit.yaml from now on.'
                self._symbols.notes.insert(0, note)

    def _read(self, sheet: str, context: ReadContext) -> dict[str, Table]:
        """Returns the worksheets that hold cards. One that has mistakes is included, so that they are reported."""
        first = self._first_table(sheet, context)
        name, *others = first.sheets or ("",)
        tables = {name: first}
        self._left_out = dict.fromkeys(first.hidden_sheets, "it is hidden")  # the reason for each worksheet
        self._glossaries: dict[str, str] = {}  # the worksheets that define the keywords and the symbols
        self._definitions: dict[str, Rows] = {}  # their rows
        self._glossary_notes: list[str] = []
        if sheet:
            self._left_out |= dict.fromkeys(others, "another was chosen")
            return tables
        self._left_out |= dict.fromkeys(others[_MOST_SHEETS - 1 :], f"only the first {_MOST_SHEETS} are read")
        for other in others[: _MOST_SHEETS - 1]:
            if table := self._unless_empty(other, context):
                tables[other] = table
        glossaries = {own: kind for own, table in tables.items() if (kind := glossary_in(own, table))}
        if len(glossaries) < len(tables):
            for own, kind in glossaries.items():
                self._read_glossary(own, kind, tables.pop(own))
            name, first = next(iter(tables.items()))
        reasons = {own: reason for own, table in tables.items() if (reason := why_no_cards(own, table, first))}
        if len(reasons) == len(tables):
            del reasons[name]
        self._left_out |= reasons
        return {name: table for name, table in tables.items() if name not in reasons}

    def _first_table(self, sheet: str, context: ReadContext) -> Table:
        """Returns the chosen worksheet, or else the first that is not empty."""
        try:
            return read_table(self._path, context, RowChoices("cards", self._name, sheet))
        except KitError as error:
            if not sheet and _is_empty(error):
                for other in worksheets(self._path)[1:_MOST_SHEETS]:
                    if table := self._unless_empty(other, context):
                        return table
            raise

    def _unless_empty(self, sheet: str, context: ReadContext) -> Table | None:
        try:
            return read_table(self._path, context, RowChoices("cards", self._name, sheet))
        except KitError as error:
            if not _is_empty(error):
                raise
            return None

    def _read_glossary(self, sheet: str, kind: str, table: Table) -> None:
        if kind in self._glossaries:
            self._left_out[sheet] = f'"{self._glossaries[kind]}" defines the {kind}'
            return
        try:
            self._definitions[kind] = glossary_rows(kind, table.data, self._language)
            self._glossaries[kind] = sheet
        except KitError as error:
            entry = f"{kind}: {{file: {quoted(self._name)}, sheet: {quoted(sheet)}}}"
            self._glossary_notes += [
                f'The worksheet "{sheet}" is left out, because it cannot be read as {kind}:',
                *(f"  {each.place}  {each.cause} {each.hint}" for each in error.problems[:3]),
                f"  Correct the kit's copy, and write in kit.yaml: {entry}",
            ]

    def _part_name(self, sheet: str) -> str:
        name = unaccented(sheet) if self._tables else "cards"
        if not re.fullmatch("[a-z][a-z0-9_]*", name) or _RESERVED_WORDS.fullmatch(name):
            name = "cards"
        while any(deck.name == name for deck in self._tables):
            name += f"_{len(self._tables) + 1}"
        return name

    def sources(self) -> dict[str, bytes | Path]:
        pictures = {name: path for deck in self._tables for name, path in deck.pictures().items()}
        icons = [str(row["icon"]).strip() for rows in self._definitions.values() for row in rows]
        for icon in dict.fromkeys([*icons, *(each for deck in self._tables for each in deck.values("icon"))]):
            pictures |= self._finder.icon_copies(icon)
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
            record_translations(kit := load_kit(folder))
            rows = [row for row in kit.data[deck.name] if len(deck.rows) < _LARGE_DECK or row.at().line in lines]
            spec = kit.spec.model_copy(update={"parts": {deck.name: kit.spec.parts[deck.name]}})
            problems = check(kit := replace(kit, spec=spec, data={**kit.data, deck.name: rows}))
            # Only a draft lays out the text of a card whose picture is missing.
            lacks_art = any(each.code in ("missing-file", "unknown-icon") for each in problems)
            if not any(each.code == "overflow" for each in (check(kit, draft=True) if lacks_art else problems)):
                break
        return problems

    def guesses(self, with_commands: bool) -> list[str]:
        lines = []
        for deck in self._tables:
            choices = RowChoices(deck.name, self._name, deck.sheet)
            lines += [
                *deck.guesses(self._name, with_commands),
                *(
                    each if with_commands else each.general
                    for each in left_out_notes(deck.left_out, deck.sheet or self._name, choices)
                ),
            ]
            if first := choice_numbering(deck):
                lines.append(f'"{deck.answers[0]}" names the right choice, and the first choice is {first}.')
        lines += [f'The worksheet "{sheet}" defines the {kind}.' for kind, sheet in self._glossaries.items()]
        lines += [*self._glossary_notes, *self._symbols.notes]
        for sheet, reason in self._left_out.items():
            lines.append(
                f'The worksheet "{sheet}" is left out, because {reason}.' + " --sheet chooses it." * with_commands
            )
        return [*lines, f"The language is {self._language}."]

    def _files(self) -> dict[str, bytes]:
        jinja = _file_templates()
        types = (name for deck in self._tables for name in (*deck.values("type")[:_MOST_TYPES], *topics(deck)))
        suggestions = suggestions_for(types, _FILE_TEMPLATES / "types.yaml")
        has_icons = any(_needs_icons(deck) or topics(deck) for deck in self._tables)
        named = named_colours(name for deck in self._tables for name in deck.named_colours)
        taken = {*map(fold, named)}
        colours = named | {name: own for name, own in colours_for(suggestions).items() if fold(name) not in taken}
        icons = icons_for(suggestions, prefers_shapes=bool(self._tables[0].game_layout)) if has_icons else {}
        kit: dict[str, object] = {
            "title": self._title,
            "language": self._language,
            "file": self._name,
            "decks": self._tables,
        }
        kit |= {"glossaries": self._glossaries, "symbols": self._symbols.definitions}
        kit["font"], kit["accent"] = _LOOKS.get(self._tables[0].layout, _USUAL_LOOK)
        files = {KIT_FILE: jinja.get_template("kit.yaml.in").render(kit, link=self._link, colours=colours, icons=icons)}
        for deck in self._tables:
            names = {"deck": deck, "column": deck.column, "cell": deck.cell, "is_two_decks": is_two_decks(deck)}
            by_type = bool(icons) and _needs_icons(deck)
            front, back = front_arguments(deck, by_type), answer_arguments(deck, by_type) if deck.answers else {}
            for name, kind, arguments in ((deck.front, "card", front), (deck.back, "back", back)):
                files[name] = jinja.get_template(f"{kind}.xml.j2.in").render(names, arguments=arguments)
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


def _is_empty(error: KitError) -> bool:
    return all(problem.code == "empty-data" for problem in error.problems)


def _needs_icons(deck: CardTable) -> bool:
    return "type" in deck.column and "icon" not in deck.column and deck.layout != "prompt"
