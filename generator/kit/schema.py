"""What kit.yaml may say. docs/kits.md describes every key."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from ..problems import Unusable, listed
from ..units import length, piece_size
from .models import Model

FORMAT = 1


def _known_format(number: int) -> int:
    if number != FORMAT:
        raise Unusable(
            f"This kitpress reads format {FORMAT}, not {number}.", "Upgrade kitpress, or correct the number."
        )
    return number


def _language(code: str) -> str:
    if not re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*", code):
        raise Unusable(f'"{code}" is not a language code.', "Write it like en, de or pt-BR.")
    return code.replace("_", "-")


def as_list(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


Lowercase = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
Format = Annotated[int, AfterValidator(_known_format)]
Names = Annotated[list[str], BeforeValidator(as_list)]
Size = Annotated[tuple[float, float], BeforeValidator(lambda value: piece_size(str(value)))]
Lengths = Annotated[list[Annotated[float, BeforeValidator(lambda value: length(str(value)))]], BeforeValidator(as_list)]
Stock = Literal["card", "paper", "film"]


class Option(Model):
    """A choice that the host makes with --set: a number in a range, one of some words, yes or no, or any text."""

    default: str
    about: str = ""
    min: int | None = None
    max: int | None = None
    values: list[str] = []
    text: str = ""  # what may be typed, in words

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if (self.min is None) != (self.max is None) or (self.values and self.min is not None):
            raise Unusable("An option has both min and max, or values, or neither.", "Keep one of these forms.")
        return self


class Theme(Model):
    colours: dict[str, str] = {}
    low: dict[str, str] | None = None
    grey: dict[str, str] = {}
    fonts: dict[str, str] = {}
    styles: dict[str, dict[str, str]] = {}


class Folds(Model):
    x: Lengths = []
    y: Lengths = []


class Part(Model):
    title: str = ""
    when: str = "true"
    stock: Annotated[Stock | None, Lowercase] = None
    bundle: str = ""
    assembly: str = ""
    # Pieces to cut out
    each: str = ""
    id: Names = []
    copies: str = "1"
    size: Size | None = None
    front: str = ""
    back: str = ""
    keep_backs: bool = False
    shape: Annotated[Literal["rectangle", "round"], Lowercase] = "rectangle"
    join: Annotated[Literal["top", "side"] | None, Lowercase] = None
    folds: Folds = Field(default_factory=lambda: Folds.model_validate({}))
    cut: bool = True
    pad: bool = False
    # A document that flows over pages
    document: str = ""
    layout: str = ""

    @model_validator(mode="after")
    def _pieces_or_document(self) -> Self:
        given = self.model_fields_set
        if self.document:
            if wrong := given - {"title", "when", "stock", "bundle", "assembly", "document", "layout"}:
                raise Unusable(f"A document takes no {listed(sorted(wrong), 'or')}.", "Remove that, or the document.")
        elif missing := {"size", "front"} - given:
            hint = "A part has a size and a front template, or else a document."
            raise Unusable(f"This part has no {listed(sorted(missing))}.", hint)
        return self

    @model_validator(mode="after")
    def _can_be_made(self) -> Self:
        if self.join and not self.back:
            raise Unusable(
                "This part has a join, but no back to join on.", "Name a back template. It may be the front's."
            )
        if self.stock == "film" and self.back and not self.join:
            raise Unusable("A back would show through film.", "Remove the back, or use paper or card.")
        for folds, extent in zip((self.folds.x, self.folds.y), self.size or (), strict=False):
            if strays := [fold for fold in folds if not 0 < fold < extent]:
                raise Unusable(
                    f"A fold at {strays[0]:g} mm is outside the piece.", f"Put it between 0 and {extent:g} mm."
                )
        return self


class Check(Model):
    data: str
    count: int | None = None
    required: Names = []
    unique: Names = []
    combinations: dict[str, Any] = {}
    field: str = ""
    min: float | None = None
    max: float | None = None
    allowed: Any = None
    covers: Any = None
    per: Annotated[Literal["table", "row"], Lowercase] = "table"

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        about_field = self.model_fields_set & {"min", "max", "allowed", "covers"}
        if about_field and not self.field:
            raise Unusable(f"This check has {listed(sorted(about_field))} but no field.", 'Add "field:" and a column.')
        if not about_field and not self.model_fields_set & {"count", "required", "unique", "combinations"}:
            hint = "Add count, required, unique or combinations, or a field with min, max, allowed or covers."
            raise Unusable("This check checks nothing.", hint)
        return self


class KitFile(Model):
    format: Format
    title: str
    about: str = ""
    credit: str = ""
    language: Annotated[str, AfterValidator(_language)] = "en"
    encoding: str = ""
    game: Annotated[str, Lowercase] = ""
    options: dict[str, Option] = {}
    data: dict[str, Any] = {}
    theme: Theme = Field(default_factory=lambda: Theme.model_validate({}))
    parts: Annotated[
        dict[str, Annotated[list[Part], BeforeValidator(as_list), Field(min_length=1)]], Field(min_length=1)
    ]
    bring: Names = []
    checks: list[Check] = []
