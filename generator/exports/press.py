"""PDFs for a print shop: a file for each part, a page for each face, and a die for what is not a plain rectangle."""

from ..core.units import BLEED
from ..graphics.bleed import Bleed
from ..graphics.drawing import At, Node
from ..graphics.slots import Size
from ..render.pdf import pdf
from ..sheets.cutouts import CutoutMaker
from ..sheets.pages import PdfPage, PrintFile
from .cutting_files import add_cutting_files
from .job import ExportJob, Lot, size_text


def export_press(job: ExportJob) -> None:
    for lot in job.lots():
        page, faces = _document(lot) if lot.part.document else _pieces(job, lot)
        stock = lot.part.stock or ("paper" if lot.part.document else "card")
        file = PrintFile(f"{lot.stem}.pdf", lot.part.title, stock, "single", [PdfPage(face) for face in faces])
        job.files.add(file.name, pdf(file, job.metadata, page, job.edition.progress, bleed=BLEED))
        trim = size_text((page[0] - 2 * BLEED, page[1] - 2 * BLEED))
        way = "each front followed by its back" if len(faces) > len(lot.pieces) else "one-sided"
        count = f"{len(lot.pieces):,} of {trim} on {stock}"
        job.notes.append(f"{file.name}: {count}, {'in reading order' if lot.part.document else way}.")


def _document(lot: Lot) -> tuple[Size, list[Node]]:
    bleed, page = Bleed(lot.size, BLEED), (lot.size[0] + 2 * BLEED, lot.size[1] + 2 * BLEED)
    return page, [At(BLEED, BLEED, bleed.extended(piece.front)) for piece in lot.pieces]


def _pieces(job: ExportJob, lot: Lot) -> tuple[Size, list[Node]]:
    maker = CutoutMaker(lot.part, lot.net, separate_backs=False, bleed=BLEED, with_lines=False)
    if maker.die.folds or lot.part.shape != "rectangle":
        add_cutting_files(job, [f"{lot.stem}-die"], [maker.die], maker.footprint.cell)
    cutouts = maker.cutouts(lot.pieces, with_backs=True)
    return maker.footprint.cell, [face for cutout in cutouts for face in (cutout.front, cutout.back) if face]
