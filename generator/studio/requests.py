"""What the page may send."""

from typing import Any, Literal

from pydantic import Base64Bytes, BaseModel, Field

DrawingJson = list[dict[str, Any]]


class EmptyRequest(BaseModel):
    pass


class KitRequest(BaseModel):
    kit: str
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
    url: str = ""


class CalibrationRequest(PaperRequest):
    offset: tuple[float, float] = (0, 0)


class PreviewRequest(KitRequest):
    part: str = ""
    id: str = ""
    proof: bool = False


class NewKitRequest(BaseModel):
    name: str
    copy_of: str = ""
    file: str = ""
    content: Base64Bytes = b""  # of that file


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
    version: str | None  # of the pack as the page last saw it. None overwrites.
    was_called: str = ""
    level: Literal["basic", "intermediate", "advanced"]
    hint: str = ""
    tip: str = ""
    spoken: list[str] = []
    masterpiece: DrawingJson
    pairs: list[tuple[DrawingJson, DrawingJson]] = Field(max_length=3)


class CatalogRequest(BaseModel):
    kit: str
    lang: str


class Edit(BaseModel):
    context: str | None
    source: str
    texts: list[str] = Field(max_length=6)
    was: list[str] | None = None  # the texts that the translator typed over


class EditsRequest(CatalogRequest):
    edits: list[Edit] = Field(min_length=1)
    merge: bool = False  # whether to save into a file that has changed
