"""The JSON that the page may send to each action."""

from typing import Any, Literal

from pydantic import Base64Bytes, BaseModel, Field

from .. import CatalogEdit

DrawingJson = list[dict[str, Any]]


class EmptyRequest(BaseModel):
    pass


class Upload(BaseModel):
    file: str = Field(max_length=200)  # its name
    content: Base64Bytes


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
    cutter: str | None = None
    draft: bool = False
    since: str = ""  # the id of the record of an earlier download


class RecordRequest(KitRequest):
    download: str = ""
    upload: Upload | None = None


class ExportRequest(PrintRequest):
    to: str
    format_options: dict[str, str] = {}
    format_files: dict[str, Upload] = {}


class StatsRequest(KitRequest, PaperRequest):
    draw: int | None = None
    want: list[str] = []


class CalibrationRequest(PaperRequest):
    offset: tuple[float, float]


class DesignRequest(KitRequest):
    part: str = ""
    id: str = ""
    line: int | None = None  # of the piece's row, by which it is found if its id has changed
    side: Literal["front", "back"] = "front"
    proof: bool = False
    reveal: bool = False
    table: str = ""  # The default is the part's own.
    source: str = ""  # The default is the face's template.
    with_source: bool = False


class DesignEditRequest(DesignRequest):
    target: Literal["kit", "table", "face", "element"]
    name: str = ""  # of the table, or the key of the element
    method: str
    arguments: dict[str, Any] = {}
    uploads: list[tuple[str, Base64Bytes]] = []  # files, each with its name
    versions: dict[str, str]  # of the files as the page shows them
    continues: str = ""  # the id of an edit that is undone together with this one


class ThumbnailsRequest(DesignRequest):
    names: list[str] = Field(max_length=50)
    of_layouts: bool = False


class UploadRequest(BaseModel):
    upload: str  # an id that the page has chosen
    files: list[tuple[str, Base64Bytes]]  # each with its path
    sheet: str = ""


class NewKitRequest(BaseModel):
    name: str
    copy_of: str = ""
    link: str = ""
    upload: str = ""
    file: str = ""  # the path of the spreadsheet in that upload
    worksheet: str = ""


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


class ScanRequest(PackRequest, Upload):
    pass


class PackPrintRequest(PaperRequest):
    pack: str
    ink: str = "colour"


class BundledManifestoRequest(BaseModel):
    level: str


class PuzzleJson(RuleRequest):
    seed: int
    twelve: list[DrawingJson] = Field(min_length=12, max_length=12)
    masterpiece: DrawingJson
    pairs: list[tuple[DrawingJson, DrawingJson]] = Field(max_length=3)


class ManifestoRequest(PackRequest):
    replacing: str = ""  # the name of the pack's manifesto that this one takes the place of
    level: Literal["", "basic", "intermediate", "advanced"] = ""  # an empty level or difficulty is estimated
    difficulty: str = ""
    hint: str = ""
    tip: str = ""
    spoken: list[str] = []
    kept: list[int] = []
    puzzle: PuzzleJson
    version: str = ""  # the pack's version when the page last read it, or "" if there was no such pack


class CatalogRequest(BaseModel):
    kit: str
    lang: str


class RowChoiceRequest(KitRequest):
    file: str
    key: Literal["keep", "skip", "header"]
    value: str


class AcceptRequest(CatalogRequest):
    line: int | None = None
    text: str  # the translation


class EditsRequest(CatalogRequest):
    edits: list[CatalogEdit] = Field(min_length=1)
    piece: tuple[str, str] | None = None  # the part and the id of the piece that a preview should show
    reveal: bool = False  # whether a preview shows a secret front


class CheckEditsRequest(CatalogRequest):
    edits: list[CatalogEdit]
    keys: list[tuple[str | None, str]]  # the context and the source of each entry to check
