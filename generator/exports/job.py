"""What every format starts from, and where it leaves its files and notes."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from ..core.problems import KitError, Problem, collecting, raise_if_any
from ..graphics.slots import Size
from ..kit.schema import Part
from ..layout.pieces import Piece
from ..layout.tuck_box import Net
from ..pipeline.edition import Edition
from ..render.manifest import MANIFEST, plain_manifest
from ..render.pdf import Cover
from .names import numbered
from .spool import Spool


def in_words(size: Size) -> str:
    return f"{round(size[0], 1):g} x {round(size[1], 1):g} mm"


class Lot(NamedTuple):
    """One part's pieces. A document's are its pages."""

    name: str
    stem: str  # how its files' names begin
    part: Part
    size: Size
    pieces: list[Piece]
    net: Net | None


class Job:
    def __init__(self, edition: Edition, to: str, only: str | None, picks: Sequence[str], dpi: float, url: str) -> None:
        self.edition, self.to, self.dpi, self.url = edition, to, dpi, url
        parts = edition.parts(only)
        self.picked = edition.picked(parts, picks) if picks else None
        self.parts = {name: parts[name] for name in self.picked} if self.picked else parts
        self.files = Spool()
        self.notes: list[str] = []

    @property
    def cover(self) -> Cover:
        edition = self.edition
        return Cover(edition.title, edition.credit, edition.translator.language)

    def lots(self, objection: Callable[[Part], str] = lambda part: "") -> list[Lot]:
        """A part to which the format has an objection is skipped, and a note says why."""
        lots = []
        problems: list[Problem] = []
        for number, (name, part) in enumerate(self.parts.items(), 1):
            if reason := objection(part):
                self.notes.append(f"Skipped {name}: {reason}.")
                continue
            with collecting(problems, part.at("size")):
                lots.append(self._lot(name, numbered(number, len(self.parts), name), part))
        raise_if_any(problems)
        if not any(lot.pieces for lot in lots):
            raise self.nothing_left()
        return [lot for lot in lots if lot.pieces]

    def _lot(self, name: str, stem: str, part: Part) -> Lot:
        layout, size = self.edition.layout, part.size or self.edition.printer.page
        if part.document:
            pages = enumerate(layout.pages(part, size), 1)
            pieces = [Piece(name, str(number), 1, *size, page.node, None) for number, page in pages]
        else:
            pieces = [piece for piece in layout.pieces(name) if not self.picked or piece.id in self.picked[name]]
        return Lot(name, stem, part, size, pieces, layout.nets.get(name))

    def nothing_left(self) -> KitError:
        hint = "Choose another size or format." if self.notes else "Add rows to the data, or copies to a part."
        message = " ".join([f"There is nothing to export to {self.to}.", *self.notes])
        return self.edition.kit.spec.at("parts").error("nothing-to-print", message, hint)

    def finished(self) -> Mapping[str, bytes]:
        edition = self.edition
        about = {"kit": edition.kit.name, "export": self.to, "language": edition.translator.language}
        choices = {"paper": edition.printer.paper, "ink": edition.printer.ink, "options": edition.chosen}
        self.files.add(MANIFEST, plain_manifest(about | choices, self.files.fingerprints))
        return self.files
