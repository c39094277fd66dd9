"""Exports PDFs for a print shop: a file for each part, a page for each face, and a die for shaped or folded pieces."""

from pathlib import Path

from ..core.units import BLEED
from ..graphics.bleed import Bleed
from ..graphics.drawing import At, Node
from ..graphics.slots import Size
from ..layout.pieces import LaidOutPart
from ..render.cmyk import CmykColours
from ..render.pdf import pdf
from ..render.press_setup import PressSetup
from ..sheets.cutouts import CutoutMaker
from ..sheets.pages import PdfPage, PrintFile
from .cutting_files import add_cutting_files
from .job import ExportJob, size_text


def export_press(job: ExportJob, profile: str, crop_marks: bool) -> None:
    press = PressSetup(BLEED, crop_marks, CmykColours(Path(profile).expanduser()) if profile else None)
    if press.profile:
        job.notes.append(f'The PDFs are PDF/X-4, in CMYK for "{press.profile.name}".')
    for laid_out in job.parts:
        part, count = laid_out.part, len(laid_out.pieces or laid_out.pages)
        page, faces = _document_pages(laid_out) if part.document else _piece_pages(job, laid_out)
        stock = part.stock or ("paper" if part.document else "card")
        flip = "long-edge" if len(faces) > (1 if part.document else count) else "single"
        file = PrintFile(f"{job.stem(laid_out)}.pdf", part.title, stock, flip, [PdfPage(face) for face in faces])
        job.files.add(file.name, pdf(file, job.edition.pdf_metadata, page, job.edition.progress, press=press))
        trim = size_text((page[0] - 2 * BLEED, page[1] - 2 * BLEED))
        sides = "each front followed by its back" if len(faces) > count else "one-sided"
        order = "in reading order" if part.document else sides
        job.notes.append(f"{file.name}: {count:,} of {trim} on {stock}, {order}.")


def _document_pages(laid_out: LaidOutPart) -> tuple[Size, list[Node]]:
    """Returns the page size with bleed, and the drawing of each page."""
    width, height = laid_out.size
    bleed = Bleed(laid_out.size, BLEED)
    pages: list[Node] = [At(BLEED, BLEED, bleed.extended(page.node)) for page in laid_out.pages]
    return (width + 2 * BLEED, height + 2 * BLEED), pages


def _piece_pages(job: ExportJob, laid_out: LaidOutPart) -> tuple[Size, list[Node]]:
    """Returns the page size with bleed, and the drawing of each face. Adds the part's die, if it needs one."""
    maker = CutoutMaker(laid_out.part, laid_out.net, separate_backs=False, bleed=BLEED, with_lines=False)
    if maker.die.folds or laid_out.part.shape != "rectangle":
        add_cutting_files(job, [f"{job.stem(laid_out)}-die"], [maker.die], maker.footprint.cell)
    cutouts = maker.cutouts(laid_out.pieces, with_backs=True)
    return maker.footprint.cell, [face for cutout in cutouts for face in (cutout.front, cutout.back) if face]
