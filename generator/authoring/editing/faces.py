"""Draws single faces of one part as a draft does, so that a face with a problem can still be seen and edited."""

from collections import deque
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from ...core.problems import KitError, Problem, UsageError
from ...core.progress import no_progress
from ...graphics.drawing import Node
from ...graphics.trim import trim_of
from ...kit.load import Kit
from ...layout.piece_list import FaceJob
from ...layout.pieces import LaidOutPart, Piece
from ...pipeline.edition import Edition
from ...pipeline.previews import Preview, with_edge
from ...pipeline.request import Request, edition_for
from ...render.pdf import PdfMetadata, pdf
from ...sheets.pages import PdfPage, PrintFile
from .frames import Frame, frames_of


class DrawnFace(NamedTuple):
    node: Node | None  # None if its template fails
    problems: list[Problem]


def draft_edition(kit: Kit, request: Request) -> Edition:
    return edition_for(kit, request | {"draft": True, "back_offset": (0, 0)})


def as_errors(unfinished: list[Problem]) -> list[Problem]:
    """A draft calls these warnings, but they stop any other build."""
    return [replace(each, severity="error") for each in unfinished]


class Faces:
    def __init__(self, kit: Kit, part: str, request: Request, sources: Mapping[str, str] | None = None) -> None:
        """An unknown part is replaced by the first that has pieces. `sources` replace templates, by their names."""
        self.edition, self._request = draft_edition(kit, request), request
        self.layout = self.edition.layout
        for name, source in (sources or {}).items():
            self.layout.templates.replace_source(name, source)
        parts = {name: each for name, each in self.edition.parts.items() if each.document or self._ids(name)}
        if not parts:
            raise UsageError("The kit has nothing to print with these options.")
        self.part = part if part in parts else min(parts, key=lambda name: bool(parts[name].document))
        self.definition, self.titles = parts[self.part], {name: str(each.title) for name, each in parts.items()}
        self.ids, self.rows = self._ids(self.part), self.layout.piece_list.rows(self.part)

    def _ids(self, part: str) -> list[str]:
        return self.layout.piece_list.ids(part)

    def job(self, piece: str, side: str) -> FaceJob:
        return self.layout.piece_list.faces(self.part, only=piece)[side == "back"]

    def drawn(self, piece: str, side: str) -> DrawnFace:
        try:
            (node,) = self.layout.draw_faces(self.part, [self.job(piece, side)])
        except KitError as error:
            return DrawnFace(None, self.edition.translator.errors(error.problems))
        unfinished = [each for each in self.layout.renderer.unfinished() if any(at.id == piece for at in each.pieces)]
        # For text that cannot be seen, a draft prints the row in place of the face. A designer needs the face.
        if unfinished and (frame := self.frames(piece, side)) and frame.box and (own := frame.box.last_drawing()):
            node = own[0]
        return DrawnFace(node, as_errors(unfinished))

    def frames(self, piece: str, side: str) -> Frame | None:
        """Returns the frame of a face that has been drawn, or None if its template gives no XML."""
        try:
            job = self.job(piece, side)
        except KitError:
            return None
        with self.layout.boxes.recording() as built:
            deque(self.layout.renderer.faces([job]), 0)
        return frames_of(next(iter(built)), built, self.layout.templates.places, job.template.start) if built else None

    def preview(self, piece: str, side: str, node: Node, dpi: float) -> Preview:
        part, trim = self.definition, trim_of(self.definition)
        size = trim.width, trim.height
        if side == "front":
            laid_out = LaidOutPart(self.part, part, size, (Piece(self.part, piece, 1, *size, node, None),))
            node = self.edition.stamped([laid_out], marks_draft=False)[0].pieces[0].front
        page = with_edge(node, trim.of_side(side), None, self._request.get("proof", False))
        metadata = PdfMetadata(self.edition.title, "", self.edition.translator.language)
        content = pdf(
            PrintFile(self.part, part.title, "card", "single", [PdfPage(page)]), metadata, size, no_progress, dpi
        )
        return Preview(self.titles, self.part, self.ids, piece, content, trim.kind)
