"""The types that hold a kit's data as it was typed, with the line of each value, and the matching of names."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Self

from ..core.languages import without_accents
from ..core.problems import InvalidValue, Place
from .numerals import NUMERAL, Numeral

_SEPARATORS = re.compile(r"[\s_-]+(?<=..)")
_NOT_A_NAME = re.compile(r"[\W_]+")


@lru_cache(maxsize=4096, typed=True)
def fold(name: object) -> str:
    """Returns the form in which names are compared. Letter case, spaces and hyphens make no difference."""
    return _SEPARATORS.sub("_", str(name).strip().casefold())


def distinct_names(names: Iterable[str]) -> list[str]:
    """Returns the first spelling of each name."""
    firsts: dict[str, str] = {}
    for name in names:
        firsts.setdefault(fold(name), name)
    return [*firsts.values()]


def unaccented(name: object) -> str:
    """Returns a name in lower case without accents and punctuation: "Coût (or)" becomes cout_or."""
    return slug(unicodedata.normalize("NFC", without_accents(str(name)))).replace("-", "_")


@lru_cache(maxsize=4096)
def key_for(name: str, keys: tuple[str, ...]) -> str | None:
    """Returns the key that matches a name, ignoring letter case and separators and then accents and punctuation."""
    if exact := [key for key in keys if fold(key) == fold(name)]:
        return exact[0]
    near = [key for key in keys if unaccented(key) == unaccented(name) != ""]
    # The match must be unique. It does not apply to numbers, because the sign of -1 or +1 would be ignored.
    return near[0] if len(near) == 1 and not NUMERAL.fullmatch(name) else None


def slug(name: object) -> str:
    """Returns a name in lower case with only letters, digits and hyphens, for use in file names and ids."""
    return _NOT_A_NAME.sub("-", str(name).casefold()).strip("-")


class FalseWord(str):
    """The word `no` or `false`. It prints as it was typed, and is false in a condition."""

    def __bool__(self) -> bool:
        return False


# A spreadsheet program writes these in the language of its menus, always in capitals.
_FALSE = "FALSE FALSCH FAUX FALSO ONWAAR FAŁSZ ЛОЖЬ ХИБНІСТЬ FALSKT FALSK USANN EPÄTOSI NEPRAVDA HAMIS YANLIŞ"
_TRUE = "TRUE WAHR VRAI VERDADERO VERDADEIRO VERO WAAR PRAWDA ИСТИНА ІСТИНА SANT SAND SANN TOSI PRAVDA IGAZ DOĞRU"
FALSE_SPELLINGS, TRUE_SPELLINGS = _FALSE.split(), _TRUE.split()
_FALSE_WORDS = frozenset(("no", "No", "NO", "false", "False", *FALSE_SPELLINGS))
_QUANTITY = re.compile(r"[xX×+]? ?(\d+)(?:[.,]00?)? ?[xX×枚张張장]?")
_UNIT = re.compile(r"[^-+−0-9.,'’\s]")
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,14})(\.[0-9]{1,15})?")


class NumberCell(str):
    """A cell's text while its sheet is read, with the value that it stands for. Unlike that value, "0.00" is true."""

    value: Numeral

    @classmethod
    def of(cls, value: Numeral) -> Self:
        cell = cls(value)
        cell.value = value
        return cell


def scalar(text: str) -> str | int | float:
    """Converts a cell or an unquoted YAML value. It becomes an int or a float only if that prints the same text."""
    if type(text) is NumberCell:
        return text.value
    if text[:1].isalpha():
        return FalseWord(text) if text in _FALSE_WORDS else text
    return _number_or_text(text)


@lru_cache(maxsize=1024)
def _number_or_text(text: str) -> str | int | float:
    if not NUMERAL.fullmatch(text):
        return text
    if match := _NUMBER.fullmatch(text):
        number = float(text) if match[1] else int(text)
        if str(number) == text:
            return number
    return Numeral(text)


def quantity(value: object) -> int:
    """Parses a number of copies, such as 3 or x3. An empty cell means one."""
    if type(value) is int and value >= 0:
        return value
    value = value.value if isinstance(value, NumberCell) else value
    if isinstance(value, Numeral) and not (NUMERAL.fullmatch(value) and _UNIT.search(value)):
        if (number := value.number) >= 0 and number == int(number):
            return int(number)
        held = f" The cell holds {number:g}." if scalar(str(value)) != number else ""
        raise InvalidValue(
            "invalid-quantity", f'"{value[:40]}" is not a number of copies.{held}', "Give a whole number.", value
        )
    match = _QUANTITY.fullmatch(str(value).strip() or "1")
    if not match:
        raise InvalidValue(
            "invalid-quantity", f'"{str(value)[:40]}" is not a number of copies.', "Give a whole number.", value
        )
    return int(match[1][:12])


def quoted_scalar(text: str) -> str:
    """Converts a quoted YAML value. It stays a string, but can be used in arithmetic if it is a number."""
    return Numeral(text) if NUMERAL.fullmatch(text) else text


def _printed_length(values: Iterable[object]) -> int:
    return sum(each.printed_length if isinstance(each, Record | Rows) else len(str(each)) + 2 for each in values) + 2


class Record(dict[str, Any]):
    """Named values: a YAML mapping or a spreadsheet row."""

    __slots__ = ("_length", "_lines", "_place")

    def __init__(self, place: Place, lines: dict[str, int]) -> None:
        self._place, self._lines, self._length = place, lines, 0

    @property
    def printed_length(self) -> int:
        """About how many characters it holds. A template's budget asks this on every piece, so it is kept."""
        self._length = self._length or _printed_length((*self, *self.values()))
        return self._length

    def key(self, name: object) -> str | None:
        """Returns the key that matches `name`, or None."""
        if isinstance(name, str) and name in self:
            return name
        return key_for(str(name), tuple(self))

    def __missing__(self, name: object) -> Any:
        if (key := self.key(name)) is None:
            raise KeyError(name)
        return self[key]

    def find(self, name: object, default: Any = None) -> Any:
        if isinstance(name, str) and name in self:
            return self[name]
        return default if (key := self.key(name)) is None else self[key]

    def at(self, name: object = None) -> Place:
        """Returns the place of a key, or of the record if it has no such key."""
        line = self._lines.get(self.key(name) or "") if name is not None else None
        return Place(self._place.file, line) if line else self._place

    def move_to(self, place: Place) -> None:
        """Gives a computed row the place of the expression that made it."""
        self._place = place

    def __html__(self) -> str:
        # Jinja calls this to print a record. The usual cause is text with a colon and no quotes.
        raise self._place.error(
            "text-lost",
            "A template prints this as text, but a colon makes YAML read it as a name and a value.",
            'If it is text, put quotes around it: "Act 1: The Storm". If not, print one of its values.',
            next(iter(self), ""),
        )


class Rows(list[Any]):
    """A YAML list, or the rows of a spreadsheet."""

    __slots__ = ("_length", "_lines", "_place")

    def __init__(self, place: Place, lines: list[int]) -> None:
        self._place, self._lines, self._length = place, lines, 0

    @property
    def printed_length(self) -> int:
        self._length = self._length or _printed_length(self)
        return self._length

    def at(self, index: object = None) -> Place:
        if isinstance(index, int) and index < len(self._lines):
            return Place(self._place.file, self._lines[index])
        return self._place


def row_label(row: object) -> object:
    """Returns the cell that best names a row."""
    if not isinstance(row, Record):
        return str(row)
    cells = [*(row.find(key, "") for key in ("name", "title", "id")), *row.values()]
    texts = [cell for cell in cells if isinstance(cell, str | int | float) and cell != ""]
    return next((text for text in texts if any(map(str.isalpha, str(text)))), texts[0] if texts else "")
