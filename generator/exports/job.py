"""What every format starts from, and where it leaves its files and notes."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from ..core.problems import KitError
from ..graphics.slots import Size
from ..kit.schema import Part
from ..layout.pieces import LaidOutPart, Piece
from ..layout.tuck_box import Net
from ..pipeline.edition import Edition
from ..render.manifest import MANIFEST, export_manifest
from ..render.pdf import PdfMetadata
from .file_names import numbered
from .file_store import FileStore


def size_text(size: Size) -> str:
    return f"{round(size[0], 1):g} x {round(size[1], 1):g} mm"


class Lot(NamedTuple):
    """One part's pieces. A document's are its pages."""

    name: str
    stem: str  # how its files' names begin
    part: Part
    size: Size
    pieces: list[Piece]
    net: Net | None


class ExportJob:
    def __init__(self, edition: Edition, to: str, only: str | None, picks: Sequence[str]) -> None:
        self.edition, self.to = edition, to
        self.selection = edition.select(only, picks)
        self.laid_out: list[LaidOutPart] = []
        self.files = FileStore()
        self.notes: list[str] = []

    @property
    def metadata(self) -> PdfMetadata:
        edition = self.edition
        return PdfMetadata(edition.title, edition.credit, edition.translator.language)

    def lots(self, objection: Callable[[Part], str] = lambda part: "") -> list[Lot]:
        """A part to which the format has an objection is skipped, and a note says why."""
        reasons = {name: objection(self.edition.parts[name]) for name in self.selection}
        self.notes += [f"Skipped {name}: {reason}." for name, reason in reasons.items() if reason]
        stems = {name: numbered(number, len(reasons), name) for number, name in enumerate(reasons, 1)}
        wanted = {name: ids for name, ids in self.selection.items() if not reasons[name]}
        self.laid_out = self.edition.lay_out(wanted, for_sheets=False)
        lots = []
        for name, part, size, pieces, pages, net in self.laid_out:
            as_pieces = [Piece(name, str(number), 1, *size, page.node, None) for number, page in enumerate(pages, 1)]
            lots += [Lot(name, stems[name], part, size, [*pieces, *as_pieces], net)] if pieces or pages else []
        if not lots:
            raise self.nothing_left()
        return lots

    def nothing_left(self) -> KitError:
        hint = "Choose another size or format." if self.notes else "Add rows to the data, or copies to a part."
        message = " ".join([f"There is nothing to export to {self.to}.", *self.notes])
        return self.edition.kit.spec.at("parts").error("nothing-to-print", message, hint)

    def finished(self) -> Mapping[str, bytes]:
        edition = self.edition
        about = {"kit": edition.kit.name, "export": self.to, "language": edition.translator.language}
        choices = {"paper": edition.printer.paper, "ink": edition.printer.ink, "options": edition.chosen}
        self.files.add(MANIFEST, export_manifest(about | choices, self.files.checksums))
        return self.files
