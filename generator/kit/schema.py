"""The schema of kit.yaml. docs/kits.md describes every key."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator

from ..core.languages import standard_code
from ..core.problems import InvalidValue, listed
from ..core.units import SIZES, length, piece_size, shape_of
from .models import Model
from .numerals import Numeral

FORMAT = 1
MOST_ENTRIES = 500
COMMON_BOX = "common/box.xml.j2"
_OF_ANY_PART = {"title", "when", "stock", "bundle", "assembly"}


def _known_format(number: int) -> int:
    if number != FORMAT:
        raise InvalidValue(
            "unknown-format",
            f"This kitpress reads format {FORMAT}, not {number}.",
            "Upgrade kitpress, or correct the number.",
            number,
        )
    return number


def as_list(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def key(description: str, default: Any = ..., **limits: Any) -> Any:
    """Declares a key, with the description that an editor shows beside it."""
    return Field(default, description=description, **limits)


Lowercase = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
Format = Annotated[int, AfterValidator(_known_format)]
FORMAT_KEY = key("The version of this file's format: 1.")
TextList = Annotated[list[str], BeforeValidator(as_list, json_schema_input_type=list[str] | str)]
PieceSize = Annotated[
    tuple[float, float],
    BeforeValidator(lambda value: piece_size(str(value)), json_schema_input_type=str),
    Field(examples=[*SIZES, "hex", "round"]),
]
Length = Annotated[float, BeforeValidator(lambda value: length(str(value)), json_schema_input_type=str)]
Lengths = Annotated[list[Length], BeforeValidator(as_list, json_schema_input_type=list[str] | str)]
Number = Annotated[float, BeforeValidator(lambda value: value.number if isinstance(value, Numeral) else value)]
Stock = Literal["card", "paper", "film"]


class Option(Model):
    """A value that is chosen with --set: a number in a range, one of some words, yes or no, or any text."""

    default: str = key("Its value when none is set.")
    about: str = key("What it changes.", "")
    min: int | None = key("The least number that may be set.", None)
    max: int | None = key("The greatest number that may be set.", None)
    values: list[str] = key("The words that may be set.", [])
    text: str = key("What may be typed, in words, if it takes any text.", "")

    def _check(self, given: set[str]) -> None:
        if (self.min is None) != (self.max is None) or (self.values and self.min is not None):
            raise InvalidValue(
                "conflicting-keys",
                "This option mixes min and max with values, or has only one of min and max.",
                "Give it both min and max, or values, or none of these.",
                listed(sorted(given & {"min", "max", "values"})),
            )


class Theme(Model):
    colours: dict[str, str] = key('Names for colours, such as accent: "#571a2b".', {})
    low: dict[str, str] | None = key("Colours for low ink. This key turns off the automatic low-ink conversion.", None)
    grey: dict[str, str] = key("Colours that differ in grey.", {})
    fonts: dict[str, str] = key("Names such as body and display, for a bundled family or a font file.", {})
    styles: dict[str, dict[str, str]] = key("Named sets of attributes, for style= in templates.", {})

    @property
    def has_own_fonts(self) -> bool:
        return any("." in name for name in self.fonts.values())


class Folds(Model):
    x: Lengths = key("Vertical folds, measured from the left.", [])
    y: Lengths = key("Horizontal folds, measured from the top.", [])
    path: str = key("Any other folds, as SVG path data in mm.", "")


class Part(Model):
    title: str = key("The part's name in the print guide.", "")
    when: str = key("Print this part only if this is true, such as players > 2.", "true")
    stock: Annotated[Stock | None, Lowercase] = key("What it is printed on.", None)
    bundle: str = key("A name for the file. Parts share a file only if they share a bundle.", "")
    assembly: str = key("Instructions for the print guide.", "")
    # Pieces to cut out
    each: str = key("The data that has a row for each piece.", "")
    where: dict[str, TextList] | str = key('Only some rows: {type: spell}, or a test such as "item.cost > 2".', "")
    skip: TextList = key("Values that where leaves out on purpose, although they look like slips.", [])
    sort: TextList = key("The columns to sort by. A - before a name reverses its order.", [])
    id: TextList = key("The columns that name a piece.", [])
    quantity: str = key("The column that says how many of each row to print.", "")
    copies: str = key("How many of each, such as 2 or players.", "1")
    size: PieceSize | None = key("A named size, or one such as 50 x 70 mm, hex 40 mm or round 25 mm.", None)
    front: str = key("The template of the front.", "")
    back: str = key("The template of the back.", "")
    secret: bool = key("Whether the fronts are spoilers. They are cut from the back, and no preview shows them.", False)
    keep_backs: bool = key("Whether --sides single prints the backs. Default: only if they differ.", False)
    shrink_together: bool = key("Whether text with a min-size takes one size for the part, as far as it fits.", True)
    shape: str = key(
        "How it is cut: a named shape, an SVG file, or path data in mm.",
        "rectangle",
        examples=["round", "hex", "triangle", "star", "shield", "meeple.svg"],
    )
    join: Annotated[Literal["top", "side"] | None, Lowercase] = key("The edge at which the back folds on.", None)
    folds: Folds = key("Fold lines on the front.", {}, validate_default=True)
    cut: bool = key("With no, each piece has a whole sheet and no marks.", True)
    pad: bool = key("Whether copies are added until the last sheet is full.", False)
    # A tuck box
    box: TextList = key("The parts whose cards it holds. It is sized to fit them.", [])
    thickness: str = key("The thickness of one card: a length, or an expression in mm.", "0.3 mm")
    # A document that flows over pages
    document: str = key("A Markdown file, in place of pieces.", "")
    layout: str = key("The template of a document's pages.", "")

    @classmethod
    def _implied(cls, given: Mapping[str, Any]) -> dict[str, Any]:
        if "box" in given:
            return {"front": COMMON_BOX}
        return {"shape": shape} if (shape := shape_of(str(given.get("size")))) else {}

    def _check(self, given: set[str]) -> None:
        self._check_kind(given)
        self._check_assembly()

    def _check_kind(self, given: set[str]) -> None:
        if self.document:
            if wrong := given - _OF_ANY_PART - {"document", "layout", "secret"}:
                raise InvalidValue(
                    "conflicting-keys",
                    f"A document takes no {listed(sorted(wrong), 'or')}.",
                    'Remove that, or remove "document".',
                    listed(sorted(wrong)),
                )
        elif self.box:
            if wrong := given - _OF_ANY_PART - {"box", "thickness", "front"}:
                raise InvalidValue(
                    "conflicting-keys",
                    f"A box takes no {listed(sorted(wrong), 'or')}.",
                    "Remove that. A box is sized to fit its cards.",
                    listed(sorted(wrong)),
                )
        elif missing := {"size", "front"} - given:
            hint = "A part has a size and a front template, or else a document."
            raise InvalidValue(
                "missing-key", f"This part has no {listed(sorted(missing))}.", hint, listed(sorted(missing))
            )
        elif not self.each and (unused := given & {"where", "skip", "sort", "quantity"}):
            raise InvalidValue(
                "missing-key",
                f"This part has {listed(sorted(unused))}, but no rows.",
                'Add "each:" with the name of its data.',
                "each",
            )

    def _check_assembly(self) -> None:
        if self.join and not self.back:
            raise InvalidValue(
                "missing-key",
                "This part has a join, but no back to join on.",
                "Name a back template. It may be the same as the front's.",
                "back",
            )
        if self.stock == "film" and self.back and not self.join:
            raise InvalidValue(
                "conflicting-keys", "A back would show through film.", "Remove the back, or use paper or card.", "back"
            )
        if self.stock == "film" and self.secret:
            raise InvalidValue("conflicting-keys", "A secret would show through film.", "Use paper or card.", "secret")
        for folds, extent in zip((self.folds.x, self.folds.y), self.size or (), strict=False):
            if outside := [fold for fold in folds if not 0 < fold < extent]:
                raise InvalidValue(
                    "invalid-value",
                    f"A fold at {outside[0]:g} mm is outside the piece.",
                    f"Put it between 0 and {extent:g} mm.",
                    f"{outside[0]:g}",
                )


class Preset(Model):
    """A named edition of the kit, which is chosen with --preset."""

    title: str = key("Its name for players, such as Play tonight.")
    about: str = key("One sentence about what it has.", "")
    options: dict[str, str] = key("Values that replace the defaults of the kit's options.", {}, max_length=MOST_ENTRIES)
    fixed: TextList = key("The options that cannot be changed in it.", [], max_length=MOST_ENTRIES)
    parts: TextList = key("The parts that it prints. Default: all.", [], max_length=MOST_ENTRIES)
    stock: Annotated[Literal["card", "paper"] | None, Lowercase] = key("The stock of all its parts, except film.", None)
    play_minutes: TextList = key("How long a game takes, if that differs from the kit's.", [], max_length=2)


class DataFile(Model):
    """An entry of `data` that names a file, and says how to read it."""

    file: str = key("The file's name.")
    sheet: str = key("A worksheet's name or number.", "")
    header: int | None = key("The number of the row that has the columns' names.", None)
    keep: TextList = key("Kinds of row, or rows by name, that are data.", [], max_length=MOST_ENTRIES)
    skip: TextList = key("Kinds of row, or rows by name, that are not data.", [], max_length=MOST_ENTRIES)


class Check(Model):
    data: str = key("The table that is checked.")
    count: int | None = key("The table has this many rows.", None)
    total: dict[str, int] = key("A column adds up to a number, such as quantity: 60.", {})
    required: TextList = key("Every row has these columns filled.", [])
    unique: TextList = key("No two rows agree in all of these columns.", [])
    combinations: dict[str, Any] = key("Every combination of these columns' values is there exactly once.", {})
    field: str = key("The column that min, max, allowed and covers are about.", "")
    min: Number | None = key("The field's least value.", None)
    max: Number | None = key("The field's greatest value.", None)
    allowed: Any = key("The field's values are in this set: a list, a range such as 1-9, or types.id.", None)
    covers: Any = key("The field holds each member of this set exactly once.", None)
    per: Annotated[Literal["table", "row"], Lowercase] = key("Whether covers holds in every row.", "table")

    def _check(self, given: set[str]) -> None:
        about_field = given & {"min", "max", "allowed", "covers"}
        if about_field and not self.field:
            raise InvalidValue(
                "missing-key",
                f"This check has {listed(sorted(about_field))} but no field.",
                'Add "field:" and a column.',
                "field",
            )
        if not about_field and not given & {"count", "total", "required", "unique", "combinations"}:
            hint = "Add count, total, required, unique or combinations, or a field with min, max, allowed or covers."
            raise InvalidValue("missing-key", "This check has no condition.", hint, self.data)


def _share(value: Any) -> Fraction:
    match = re.fullmatch(r"(\d{1,3}(?:[.,]\d{1,9})?)\s?%", str(value).strip())
    if not match or (share := Fraction(match[1].replace(",", ".")) / 100) > 1:
        raise InvalidValue("invalid-value", f'"{value}" is not a percentage.', "Write it like 80%, up to 100%.", value)
    return share


Percentage = Annotated[Fraction | None, PlainValidator(_share, json_schema_input_type=str)]


class Draw(Model):
    """An entry of `odds`. `kitpress stats` shows its odds, and with `min` or `max` it is a check."""

    title: str = key("Its name, such as A good opening hand.", "")
    part: TextList = key("The part that is drawn from, or several that are shuffled together.", [], max_length=20)
    draw: int = key("How many cards are drawn.", ge=1)
    want: TextList = key('What they must hold, such as "2-4 Type=Land". All must be met.', min_length=1, max_length=12)
    min: Percentage = key("The build stops if the odds are under this, such as 80%.", None)
    max: Percentage = key("The build stops if the odds are over this.", None)


PartVariants = Annotated[
    list[Part], Field(min_length=1, max_length=20), BeforeValidator(as_list, json_schema_input_type=Part | list[Part])
]
Language = Annotated[str, AfterValidator(standard_code)]


class KitFile(Model):
    format: Format = FORMAT_KEY
    title: str = key("The game's name.")
    about: str = key("One sentence about the game.", "")
    credit: str = key("Who made it.", "")
    version: str = key("The version of the game, such as 0.3. Every sheet shows it.", "", max_length=24)
    print_version: bool = key("Whether the version is also printed at the foot of each front.", False)
    dashes: bool = key("Whether -- beside a word in a cell is printed as a dash.", False)
    language: Language = key("The language that it is written in, such as en or pt-BR.", "en")
    encoding: str = key("The encoding of files that are not Unicode, such as windows-1250.", "")
    game: Annotated[str, Lowercase] = key(
        "A bundled or installed game, for its checks and scoring. Most kits need none.", ""
    )
    options: dict[str, Option] = key("Values that are chosen with --set.", {}, max_length=MOST_ENTRIES)
    data: dict[str, Any] = key(
        "Names for data files, for {file, sheet, header, keep, skip}, or for data written here.", {}
    )
    symbols: Any = key(
        "Symbols such as {T}: names with an icon or with {icon, text, colour, fill, reminder}, or a data file.", None
    )
    keywords: Any = key(
        "Words such as Flying: names with a reminder or with {reminder, icon, colour, style}, or a data file.", None
    )
    links: dict[str, str] = key("For a data file, the Google Sheets link that kitpress pull reads.", {}, max_length=20)
    theme: Theme = key("Colours, fonts and styles.", {}, validate_default=True)
    parts: dict[str, PartVariants] = key("What is printed, in this order.", min_length=1, max_length=MOST_ENTRIES)
    presets: dict[str, Preset] = key("Named editions, which are chosen with --preset.", {}, max_length=20)
    play_minutes: TextList = key("How long a game takes: 30, [30, 45], or an expression.", [], max_length=2)
    bring: TextList = key("What else the players need, for the print guide.", [], max_length=MOST_ENTRIES)
    checks: list[Check] = key(
        "Conditions that the data must meet before anything is printed.", [], max_length=MOST_ENTRIES
    )
    odds: list[Draw] = key("Draws whose odds kitpress stats shows, and limits that they must keep.", [], max_length=50)

    def _check(self, given: set[str]) -> None:
        if self.print_version and not self.version:
            cause, hint = "This kit has print_version, but no version.", "Add a line such as version: 0.1."
            raise InvalidValue("missing-key", cause, hint, "version")
