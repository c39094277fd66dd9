"""What the page may send."""

from typing import Any, Literal

from pydantic import Base64Bytes, BaseModel, Field

Ink = list[dict[str, Any]]


class Nothing(BaseModel):
    pass


class OfKit(BaseModel):
    kit: str
    options: dict[str, str] = {}
    lang: str | None = None
    ink: str = "colour"


class Printer(BaseModel):
    paper: str | None = None
    sides: str = "long-edge"


class Printing(OfKit, Printer):
    only: str | None = None
    booklet: bool = False
    bleed: bool = False
    draft: bool = False


class Exporting(Printing):
    to: str
    url: str = ""


class Calibrating(Printer):
    offset: tuple[float, float] = (0, 0)


class Showing(OfKit):
    part: str = ""
    id: str = ""
    proof: bool = False


class Starting(BaseModel):
    name: str
    copy_of: str = ""
    file: str = ""
    content: Base64Bytes = b""  # of that file


class Rule(BaseModel):
    rule: str = Field(max_length=2000)
    world: str = Field("", max_length=2000)


class Sketch(Rule):
    strokes: Ink


class Twelve(Rule):
    seed: int = 0
    twelve: list[Ink] = Field([], max_length=12)  # six Originals, then six Fakes
    kept: list[int] = []


class OfPack(BaseModel):
    pack: str
    name: str = ""


class PrintingPack(Printer):
    pack: str
    ink: str = "colour"
    bleed: bool = False


class Saving(Twelve, OfPack):
    version: str | None  # of the pack as the page last saw it. None overwrites.
    was_called: str = ""
    level: Literal["basic", "intermediate", "advanced"]
    hint: str = ""
    tip: str = ""
    spoken: list[str] = []
    masterpiece: Ink
    pairs: list[tuple[Ink, Ink]] = Field(max_length=3)


class OfCatalog(BaseModel):
    kit: str
    lang: str


class Edit(BaseModel):
    context: str | None
    source: str
    texts: list[str] = Field(max_length=6)
    was: list[str] | None = None  # the texts that the translator typed over


class Editing(OfCatalog):
    edits: list[Edit] = Field(min_length=1)
    merge: bool = False  # whether to save into a file that has changed
