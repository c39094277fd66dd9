"""Faces as pixels, rendered from their PDF."""

import threading
from collections.abc import Iterator, Sequence

import numpy as np
import pypdfium2

from ..core.progress import no_progress
from ..core.units import INCH
from ..graphics.drawing import Node
from ..graphics.slots import Size
from ..layout.pieces import Piece
from ..sheets.pages import PdfPage, PrintFile
from .pdf import PRINT_DPI, PdfMetadata, pdf
from .png_file import Bitmap, png_file

Pixels = tuple[int, int]

_BATCH = 70  # faces to a PDF, since pdfium keeps what it has decoded until the file is closed
_PDFIUM = threading.Lock()  # it is not safe in two threads at once, even on different files


def pixels_of(size: Size, dpi: float) -> Pixels:
    return max(round(size[0] * dpi / INCH), 1), max(round(size[1] * dpi / INCH), 1)


def rendered(faces: Sequence[Node], size: Size, pixels: Pixels, clear: bool = False) -> Iterator[Bitmap]:
    """Each face fills exactly these pixels. Where nothing is drawn it is white, or else `clear`."""
    dpi = max(pixels[0] / size[0] * INCH, PRINT_DPI)
    for start in range(0, len(faces), _BATCH):
        file = PrintFile("", "", "card", "single", [PdfPage(face) for face in faces[start : start + _BATCH]])
        content = pdf(file, PdfMetadata("", "", "en"), size, no_progress, dpi)
        with _PDFIUM:
            document = pypdfium2.PdfDocument(content)
        try:
            for index in range(len(file.pages)):
                yield _picture(document, index, pixels, clear)
        finally:
            with _PDFIUM:
                document.close()


def _picture(document: pypdfium2.PdfDocument, index: int, pixels: Pixels, clear: bool) -> Bitmap:
    """PdfPage.render takes only a scale and rounds up, which would add a row to a vendor's size."""
    raw, (width, height) = pypdfium2.raw, pixels
    picture = np.full((height, width, 4 if clear else 3), 255, np.uint8)
    if clear:
        picture[..., 3] = 0
    kind = raw.FPDFBitmap_BGRA if clear else raw.FPDFBitmap_BGR
    with _PDFIUM:
        page = document[index]
        bitmap = raw.FPDFBitmap_CreateEx(width, height, kind, picture.ctypes.data, picture.strides[0])
        raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, raw.FPDF_REVERSE_BYTE_ORDER)
        raw.FPDFBitmap_Destroy(bitmap)
        page.close()
    return picture


def png(piece: Piece, pixels_per_mm: float) -> bytes:
    size, dpi = (piece.width, piece.height), pixels_per_mm * INCH
    (picture,) = rendered([piece.front], size, pixels_of(size, dpi))
    return png_file(picture, dpi)
