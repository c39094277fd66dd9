"""Records each piece's name and look. The manifest keeps that record, so that a later build can tell what changed."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from ..graphics.drawing import Paint, Shape
from ..graphics.trim import trim_of
from ..kit.schema import Part
from ..layout.pieces import LaidOutPart
from ..render.looks import Looks, digest
from .edition import Edition
from .piece_names import piece_names


class PieceRecord(NamedTuple):
    part: str
    name: str
    front: str
    back: str  # empty if no back is printed


def records_of(edition: Edition, parts: Sequence[LaidOutPart]) -> list[PieceRecord]:
    """Returns a record for each copy of each piece, and one for each document, in their order."""
    looks, records = Looks(), []
    look_of = cache(looks.of)
    for laid_out in parts:
        name, part = laid_out.name, laid_out.part
        if part.document:
            pages = " ".join(look_of(page.node) for page in laid_out.pages)
            records.append(PieceRecord(name, str(part.title), digest(pages), ""))
            continue
        names, has_backs = piece_names(edition, laid_out), prints_backs(edition, part)
        cut = looks[Shape(trim_of(part).outline(), Paint())] + str(part.join)
        faces = [
            (piece, digest(cut + looks[piece.front]), look_of(piece.back) if has_backs and piece.back else "")
            for piece in laid_out.pieces
        ]
        variants = Counter(identity for identity, _, _ in {(piece.id, front, back) for piece, front, back in faces})
        for piece, front, back in faces:
            copy = f" #{piece.copy}" if variants[piece.id] > 1 else ""
            records.append(PieceRecord(name, names[piece.id] + copy, front, back))
    return records


def prints_backs(edition: Edition, part: Part) -> bool:
    return edition.printer.sides != "single" or bool(part.keep_backs or part.join or part.secret)
