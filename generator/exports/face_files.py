"""Writes a PNG file for each face, and the table that pairs fronts with backs and gives their quantities."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from ..graphics.drawing import Node
from ..graphics.slots import Size
from ..layout.pieces import LaidOutPart
from ..render.bitmaps import Pixels, encoded, rendered
from ..render.png_file import Bitmap, png_file
from .designs import Design, face_names
from .job import ExportJob

QUANTITIES = "quantities.csv"


class ImageSpec(NamedTuple):
    """How a part's faces become images."""

    size: Size
    pixels: Pixels
    dpi: float
    placed: Callable[[Node, str], Node]  # takes a face and its side, and returns the drawing of the whole image
    transparent: bool = False


class QuantityRow(NamedTuple):
    part: str
    id: str
    size: str
    quantity: int
    front: str
    back: str


def add_faces(
    job: ExportJob, laid_out: LaidOutPart, designs: Sequence[Design], image_spec: ImageSpec, size: str
) -> list[QuantityRow]:
    """Adds the images of a part's designs, and returns their rows for the table of quantities."""
    rows = []
    faces: dict[tuple[Node, str], set[str]] = {}
    for (identity, front, back, quantity), stems in zip(designs, face_names(job.stem(laid_out), designs), strict=True):
        names = f"{stems[0]}.png", "" if back is None else f"{stems[1]}.png"
        rows.append(QuantityRow(laid_out.name, identity, size, quantity, *names))
        for face, side, name in zip((front, back), ("front", "back"), names, strict=True):
            if face is not None:
                faces.setdefault((face, side), set()).add(name)
    placed = [image_spec.placed(face, side) for face, side in faces]
    pictures = rendered(placed, image_spec.size, image_spec.pixels, image_spec.transparent)
    for files, content in zip(
        faces.values(), png_files(job, laid_out, pictures, len(faces), image_spec.dpi), strict=True
    ):
        for name in files:
            job.files.add(name, content)
    return rows


def png_files(
    job: ExportJob, laid_out: LaidOutPart, pictures: Iterable[Bitmap], total: int, dpi: float
) -> Iterator[bytes]:
    """Yields the PNG file of each bitmap, and reports progress."""
    for done, content in enumerate(encoded(pictures, partial(png_file, dpi=dpi))):
        job.edition.progress(f"the images of {laid_out.name}", done, total)
        yield content


def add_quantities(job: ExportJob, rows: Sequence[QuantityRow]) -> None:
    text = io.StringIO()
    csv.writer(text).writerows([QuantityRow._fields, *([_as_plain_text(str(cell)) for cell in row] for row in rows)])
    # Without the byte-order mark, Excel would misread accents.
    job.files.add(QUANTITIES, text.getvalue().encode("utf-8-sig"))
    job.notes.append(f"{QUANTITIES} pairs each front with its back, and says how many to make.")


def _as_plain_text(cell: str) -> str:
    """Returns a cell that a spreadsheet program shows as text.

    Such a program runs a cell that starts with a sign as a formula, and in some locales it splits cells at semicolons.
    """
    cell = " ".join(cell.replace(";", " ").split())
    return f"'{cell}" if cell and not cell[0].isalnum() else cell
