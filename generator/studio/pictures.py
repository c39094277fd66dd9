"""Renders pages of PDFs as pictures for the browser."""

import base64
import io
from contextlib import closing

import pypdfium2

from .. import Preview

_LARGE_PIECE = 500  # points along the longer side. A larger piece is rendered with twice the pixels.


def page_jpeg(pdf: bytes, index: int, pixels: int) -> bytes:
    """Returns one page as a JPEG that has this many pixels along its longer side."""
    content = io.BytesIO()
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        page = document[index]
        page.render(scale=pixels / max(page.get_size())).to_pil().save(content, "JPEG", quality=90, subsampling=0)
    return content.getvalue()


def faces(preview: Preview, pixels: int = 800, most: int = 12) -> list[dict[str, str]]:
    """Returns each face or page of a preview as a data URL, with the shape that the browser clips it to."""
    with closing(pypdfium2.PdfDocument(preview.pdf)) as document:
        width, height = document.get_page_size(0)
        count = min(len(document), most)
    if max(width, height) > _LARGE_PIECE:
        pixels *= 2
    shape = "hex-flat" if preview.shape == "hex" and width > height else preview.shape
    pictures = (base64.b64encode(page_jpeg(preview.pdf, index, pixels)).decode() for index in range(count))
    return [{"src": f"data:image/jpeg;base64,{picture}", "shape": shape} for picture in pictures]
