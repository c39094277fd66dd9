"""One table of cards in a spreadsheet: the roles of its columns, and the layouts that suit them."""

import json
import keyword
from collections.abc import Sequence
from pathlib import Path

from ..core.languages import name_of
from ..core.problems import Place
from ..graphics.card_images import CardImage
from ..i18n.translated_columns import translated_columns
from ..kit.files import split_pasted_name
from ..kit.readers.error_values import error_in
from ..kit.readers.spreadsheet import Table
from ..kit.values import Record, Rows, fold, key_for, unaccented
from ..text.fonts import icon_font
from .colour_names import named_colours
from .column_roles import guess_roles
from .game_columns import is_explanation
from .pictures import PictureFinder

_ROLES = {
    "quantity": "how many to print",
    "back": "what the back shows",
    "footer": "small print",
    "flavour": "flavour text",
    "stat": "a value with its name",
    "note": "more text, after its name",
    "answer": "on the back, apart from the question",
    "choice": "a choice",
    "wrong": "a choice, in alphabetical order with the answer",
    "entry": "one of the card's several texts",
    "forbidden": "what may not be said",
    "zoom": "how far the picture is enlarged",
    "focus": "the point of the picture that stays in view",
    "tracking": "not printed: a checkbox that tracks your work",
    "private": "not printed: it seems to hold your own notes",
    "hidden": "not printed: the column is hidden or struck out",
    "translation": "not printed: it is in another language",
}
_UNPRINTED_ROLES = ("tracking", "private", "hidden", "translation")
_IMAGE_ROLES = {"picture", "back", "quantity", "private"}
_SHAPES = {"tile": "hex", "hex": "hex", "hexe": "hex", "token": "round 35 mm"}  # by a word in the worksheet's name


class CardTable:
    def __init__(self, name: str, sheet: str, table: Table, finder: PictureFinder, language: str) -> None:
        rows: Rows = table.data
        self.left_out = table.left_out
        self.name, self.sheet, self.rows, self._finder = name, sheet, rows, finder
        self.front, self.back = (
            ("card.xml.j2", "back.xml.j2") if name == "cards" else (f"{name}-front.xml.j2", f"{name}-back.xml.j2")
        )
        names = {fold(name): name for row in reversed(rows) for name in row}
        self._cells = {
            name: [str(row.find(name, "")) for row in rows] for name in dict.fromkeys([*rows[0], *names.values()])
        }
        translations, bases = translated_columns(self._cells, language)
        printed = {name: bases.get(name, name) for name in self._cells if name not in translations}
        # A formula's error says nothing of what its column holds.
        columns = {
            base: ["" if error_in(cell) == cell else cell for cell in self._cells[name]]
            for name, base in printed.items()
        }
        guessed, self.game_layout = guess_roles(columns, is_icon, finder.exists)
        self.roles = {name: guessed[printed[name]] if name in printed else "translation" for name in self._cells}
        hidden = (name for name in table.hidden_columns if self.roles.get(name) in ("stat", "note", "footer"))
        self.roles |= dict.fromkeys(hidden, "hidden")
        self._languages = translations
        self.labels = printed  # each printed column's name, without its language
        self.answers = sorted(self.named("answer"), key=is_explanation)
        self.column = {role: name for name, role in self.roles.items()}
        self.named_colours = named_colours(self.values("colour"))
        self.front_image, self.back_image = self._front_image(), finder.card_image(self.values("back"))
        self.choices = self._choices()
        self.layout, self.size = self.choices[0]
        self.has_cut_outs = any(map(finder.is_cut_out, self.values("picture")[:3]))
        self.pictured_backs = any(map(finder.exists, self.values("back")))

    def _front_image(self) -> CardImage | None:
        """Returns what the pictures are if they are finished cards. They are art if the table has more to print."""
        image, others = self._finder.card_image(self.values("picture")), self.column.keys() - _IMAGE_ROLES
        if not image and not others:
            return self._finder.card_of_other_size(self.values("picture"))
        # A picture that includes bleed is a whole card, so a name or a number beside it only identifies it.
        return image if image and others <= ({"title", "footer"} if image.bleed else set()) else None

    def has_image_backs(self) -> bool:
        """Returns whether the backs are finished images of the size that the cards have."""
        if self.front_image:
            return self.pictured_backs
        return bool((image := self.back_image) and image.size == self.size and image.bleed is not None)

    def _choices(self) -> list[tuple[str, str]]:
        """Returns pairs of a layout and a size, in the order in which they are tried."""
        if self.front_image:
            return [("image", self.front_image.size)]
        if self.game_layout == "word" and not self.column.keys() & {"stat", "note"}:
            return [("word", "63 x 44 mm"), ("word", "88 x 63 mm")]
        if self.game_layout:
            layouts = [self.game_layout]
        elif "picture" in self.column:
            layouts = ["classic"]
        else:
            layouts = ["classic", "plain"] if self.column.keys() & {"icon", "type"} else ["plain"]
        shape = _SHAPES.get(unaccented(self.sheet).split("_")[-1].removesuffix("s"))
        cards = [(layout, size) for size in ("poker", "tarot", "95 x 130 mm") for layout in layouts]
        return [("tile", shape), *cards] if shape and not self.game_layout else cards

    def named(self, role: str) -> list[str]:
        """Returns the columns that have this role."""
        return [name for name, own in self.roles.items() if own == role]

    def cells(self, name: str) -> list[str]:
        return self._cells[name]

    def printed_cells(self) -> list[tuple[str, Place]]:
        names = [name for name, role in self.roles.items() if role not in _UNPRINTED_ROLES]
        return [(self._cells[name][index], row.at()) for index, row in enumerate(self.rows) for name in names]

    def values(self, role: str) -> list[str]:
        """Returns the distinct values of the column that has this role."""
        return [*dict.fromkeys(filter(None, self._cells[self.column[role]]))] if role in self.column else []

    def pictures(self) -> dict[str, Path]:
        cells = (cell for role in ("picture", "back") for cell in self.values(role) if not split_pasted_name(cell)[1])
        return {name: path for cell in cells for name, path in self._finder.copies(cell).items()}

    def guesses(self, file: str, with_commands: bool) -> list[str]:
        sheet, width = f', worksheet "{self.sheet}"' if self.sheet else "", max(map(len, self.roles))
        return [
            f"{len(self.rows):,} row{'s' * (len(self.rows) > 1)} in {file}{sheet}:",
            *(f"  {name:{width}}  {self._role_in_words(name, with_commands)}" for name in self.roles),
            *[f"To print a column that is left out, add it to {self.front}."] * ("private" in self.column),
            self._layout_guess(),
        ]

    def _role_in_words(self, name: str, with_commands: bool) -> str:
        if code := self._languages.get(name):
            return f"the {name_of(code)} translation" + f": build with --lang {code} to print it" * with_commands
        if self.roles[name] == "colour" and self.named_colours:
            return "colour, which is also printed in words"
        return _ROLES.get(self.roles[name], self.roles[name])

    def _layout_guess(self) -> str:
        if not (image := self.front_image):
            return f"The layout is {self.layout}, and the size {self.size}."
        bleed = f" The outer {image.bleed:.1f} mm are bleed, and lie outside the cut." if image.bleed else ""
        return f"Each picture is a finished card of the size {self.size}, and nothing is printed over it.{bleed}"

    def cell(self, name: str) -> str:
        return cell_expression(self.rows, name)


def cell_expression(rows: Sequence[Record], name: str) -> str:
    """Returns the Jinja expression with which a template reads a column."""
    if not rows or any(row.key(name) is None for row in rows):
        cell = f'item.get({quoted(name)}, "")'
    elif (
        (word := unaccented(name)).isidentifier()
        and not keyword.iskeyword(word)
        and key_for(word, tuple(rows[0])) == name
    ):
        cell = f"item.{word}"
    else:
        cell = f"item[{quoted(name)}]"
    are_lists = {isinstance(row[name], Rows) for row in rows if row.find(name, "") != ""}
    if are_lists == {True, False}:
        return f"{cell} if {cell} is string or {cell} is number else {cell} | listed"
    return f"{cell} | listed" if True in are_lists else cell


def is_icon(name: str) -> bool:
    return len(name) > 1 and name.isascii() and bool(icon_font().shaper.get_glyph_from_name(name.lower()))


def quoted(text: str) -> str:
    """Quotes text as a JSON string, which is valid in both YAML and Jinja."""
    return json.dumps(text, ensure_ascii=False)
