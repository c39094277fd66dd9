"""Renders faces to bitmaps, by writing them as a PDF and rendering that with pdfium."""

import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor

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

_FACES_PER_PDF = 70  # This limits memory, because pdfium keeps what it has decoded until the file is closed.
_ENCODING_THREADS = 3  # pdfium cannot keep more of them busy
_MOST_BYTES_WAITING = 55_000_000  # of bitmaps. This is one sheet for Tabletop Simulator, or about twenty cards.
_PDFIUM_LOCK = threading.Lock()  # pdfium is not thread-safe, even on different files.


def pixels_of(size: Size, dpi: float) -> Pixels:
    return max(round(size[0] * dpi / INCH), 1), max(round(size[1] * dpi / INCH), 1)


def rendered(faces: Sequence[Node], size: Size, pixels: Pixels, transparent: bool = False) -> Iterator[Bitmap]:
    """Yields a bitmap of exactly this size for each face. Where nothing is drawn, it is white or `transparent`."""
    dpi = max(pixels[0] / size[0] * INCH, PRINT_DPI)
    for start in range(0, len(faces), _FACES_PER_PDF):
        file = PrintFile("", "", "card", "single", [PdfPage(face) for face in faces[start : start + _FACES_PER_PDF]])
        content = pdf(file, PdfMetadata("", "", "en"), size, no_progress, dpi)
        yield from rendered_pages(content, range(len(file.pages)), pixels, transparent)


def rendered_pages(
    content: bytes, indexes: Sequence[int], pixels: Pixels, transparent: bool = False
) -> Iterator[Bitmap]:
    """Yields a bitmap for each of some pages of a PDF."""
    with _PDFIUM_LOCK:
        document = pypdfium2.PdfDocument(content)
    try:
        for index in indexes:
            yield _page_bitmap(document, index, pixels, transparent)
    finally:
        with _PDFIUM_LOCK:
            document.close()


def _page_bitmap(document: pypdfium2.PdfDocument, index: int, pixels: Pixels, transparent: bool) -> Bitmap:
    """Renders one page. PdfPage.render is not used, because it rounds the size up and could add a row of pixels."""
    raw, (width, height) = pypdfium2.raw, pixels
    picture = np.full((height, width, 4 if transparent else 3), 255, np.uint8)
    if transparent:
        picture[..., 3] = 0
    kind = raw.FPDFBitmap_BGRA if transparent else raw.FPDFBitmap_BGR
    with _PDFIUM_LOCK:
        page = document[index]
        bitmap = raw.FPDFBitmap_CreateEx(width, height, kind, picture.ctypes.data, picture.strides[0])
        raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, raw.FPDF_REVERSE_BYTE_ORDER)
        raw.FPDFBitmap_Destroy(bitmap)
        page.close()
    return picture


def encoded(pictures: Iterable[Bitmap], encode: Callable[[Bitmap], bytes]) -> Iterator[bytes]:
    """Yields each bitmap's file. Threads encode them while the next ones are rendered."""
    waiting: deque[Future[bytes]] = deque()
    with ThreadPoolExecutor(_ENCODING_THREADS) as pool:
        for picture in pictures:
            waiting.append(pool.submit(encode, picture))
            while len(waiting) * picture.nbytes > _MOST_BYTES_WAITING:
                yield waiting.popleft().result()
        yield from (each.result() for each in waiting)


def png(piece: Piece, pixels_per_mm: float) -> bytes:
    """Returns the front of a piece as a PNG file."""
    size, dpi = (piece.width, piece.height), pixels_per_mm * INCH
    (picture,) = rendered([piece.front], size, pixels_of(size, dpi))
    return png_file(picture, dpi)
