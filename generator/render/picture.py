"""Faces as pixels, rendered from their PDF."""

import io
import os
import threading
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor

import pypdfium2
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from ..art.drawing import Node
from ..art.slots import Size
from ..layout.pieces import Piece
from ..progress import quiet
from ..sheets.sheet import PrintFile, Side
from .pdf import PRINT_DPI, Cover, pdf

Pixels = tuple[int, int]

_BATCH = 70  # faces to a PDF, since pdfium keeps what it has decoded until the file is closed
_WAITING_PIXELS = 20_000_000
_EFFORT = 3  # zlib's usual 6 takes nearly twice as long, for a few per cent
_PDFIUM = threading.Lock()  # it is not safe in two threads at once, even on different files


def pixels_of(size: Size, dpi: float) -> Pixels:
    return max(round(size[0] * dpi / 25.4), 1), max(round(size[1] * dpi / 25.4), 1)


def rendered(faces: Sequence[Node], size: Size, pixels: Pixels, clear: bool = False) -> Iterator[Image.Image]:
    """Each face fills exactly these pixels. Where nothing is drawn it is white, or else `clear`."""
    dpi = max(pixels[0] / size[0] * 25.4, PRINT_DPI)
    for start in range(0, len(faces), _BATCH):
        file = PrintFile("", "", "card", "single", [Side(face) for face in faces[start : start + _BATCH]])
        content = pdf(file, Cover("", "", "en"), size, quiet, dpi)
        with _PDFIUM:
            document = pypdfium2.PdfDocument(content)
        try:
            for index in range(len(file.pages)):
                yield _image(document, index, pixels, clear)
        finally:
            with _PDFIUM:
                document.close()


def _image(document: pypdfium2.PdfDocument, index: int, pixels: Pixels, clear: bool) -> Image.Image:
    """PdfPage.render takes only a scale and rounds up, which would add a row to a vendor's size."""
    raw = pypdfium2.raw
    with _PDFIUM:
        page = document[index]
        bitmap = pypdfium2.PdfBitmap.new_native(*pixels, raw.FPDFBitmap_BGRA if clear else raw.FPDFBitmap_BGR)
        bitmap.fill_rect((255, 255, 255, 0 if clear else 255), 0, 0, *pixels)
        raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *pixels, 0, 0)
        image: Image.Image = bitmap.to_pil()
        bitmap.close()
        page.close()
    return image


def encoded(images: Iterable[Image.Image], dpi: float) -> Iterator[bytes]:
    """PNG files, in order. Other threads encode while this one renders, and only a few images wait."""
    threads = min(os.cpu_count() or 1, 4)
    waiting: deque[Future[bytes]] = deque()
    with ThreadPoolExecutor(threads) as pool:
        for image in images:
            waiting.append(pool.submit(_png, image, dpi))
            while len(waiting) > min(2 * threads, _WAITING_PIXELS // (image.width * image.height)):
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()


def _png(image: Image.Image, dpi: float) -> bytes:
    content, notes = io.BytesIO(), PngInfo()
    notes.add_text("Software", "kitpress")
    image.save(content, "PNG", pnginfo=notes, dpi=(dpi, dpi), compress_level=_EFFORT)
    return content.getvalue()


def png(piece: Piece, pixels_per_mm: float) -> bytes:
    size, dpi = (piece.width, piece.height), pixels_per_mm * 25.4
    (image,) = rendered([piece.front], size, pixels_of(size, dpi))
    return _png(image, dpi)
