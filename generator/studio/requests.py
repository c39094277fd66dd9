"""The JSON that the page may send to each action."""

from typing import Any, Literal

from pydantic import Base64Bytes, BaseModel, Field

from .. import CatalogEdit

DrawingJson = list[dict[str, Any]]


class EmptyRequest(BaseModel):
    pass


class UndoRequest(BaseModel):
    edit: str
    redo: bool = False


class KitRequest(BaseModel):
    kit: str
    preset: str | None = None
    options: dict[str, str] = {}
    lang: str | None = None
    ink: str = "colour"


class PaperRequest(BaseModel):
    paper: str | None = None
    sides: str = "long-edge"


class PrintRequest(KitRequest, PaperRequest):
    only: str | None = None
    booklet: bool = False
    bleed: bool = False
    draft: bool = False


class ExportRequest(PrintRequest):
    to: str
    format_options: dict[str, str] = {}


class CalibrationRequest(PaperRequest):
    offset: tuple[float, float] = (0, 0)


class PreviewRequest(KitRequest):
    part: str = ""
    id: str = ""
    proof: bool = False
    reveal: bool = False


class NewKitRequest(BaseModel):
    name: str
    copy_of: str = ""
    file: str = ""  # the name of an uploaded spreadsheet
    content: Base64Bytes = b""


class RuleRequest(BaseModel):
    rule: str = Field(max_length=2000)
    world: str = Field("", max_length=2000)


class SketchRequest(RuleRequest):
    strokes: DrawingJson


class PuzzleRequest(RuleRequest):
    seed: int = 0
    twelve: list[DrawingJson] = Field([], max_length=12)  # six Originals, then six Fakes
    kept: list[int] = []


class PackRequest(BaseModel):
    pack: str
    name: str = ""


class PackPrintRequest(PaperRequest):
    pack: str
    ink: str = "colour"
    bleed: bool = False


class SaveManifestoRequest(PuzzleRequest, PackRequest):
    version: str | None  # the pack's version when the page last read it. None skips the check for changes.
    was_called: str = ""
    level: Literal["", "basic", "intermediate", "advanced"] = ""  # an empty level or difficulty is estimated
    difficulty: str = ""
    hint: str = ""
    tip: str = ""
    spoken: list[str] = []
    masterpiece: DrawingJson
    pairs: list[tuple[DrawingJson, DrawingJson]] = Field(max_length=3)


class CatalogRequest(BaseModel):
    kit: str
    lang: str


class EditsRequest(CatalogRequest):
    edits: list[CatalogEdit] = Field(min_length=1)
    merge: bool = False  # whether to save into a file that has changed
    reveal: bool = False  # whether a preview shows a secret front
