"""Pages of real PDFs, as pictures for the page."""

import base64
import io

import pypdfium2

from ..pipeline.previews import Preview

_USUAL_PIXELS = 800  # along a piece's longer side
_LARGE = 500  # points. A larger piece is shown with twice the pixels.


def jpeg(pdf: bytes, index: int, longest: int) -> bytes:
    document, content = pypdfium2.PdfDocument(pdf), io.BytesIO()
    try:
        page = document[index]
        page.render(scale=longest / max(page.get_size())).to_pil().save(content, "JPEG", quality=90, subsampling=0)
    finally:
        document.close()
    return content.getvalue()


def inline(pdf: bytes, index: int, longest: int) -> str:
    return "data:image/jpeg;base64," + base64.b64encode(jpeg(pdf, index, longest)).decode()


def faces(preview: Preview, longest: int = _USUAL_PIXELS, most: int = 12) -> list[dict[str, str]]:
    document = pypdfium2.PdfDocument(preview.pdf)
    width, height = document.get_page_size(0)
    count = min(len(document), most)
    document.close()
    longest *= 2 if max(width, height) > _LARGE else 1
    shape = preview.shape + "-flat" * (preview.shape == "hex" and width > height)
    return [{"src": inline(preview.pdf, index, longest), "shape": shape} for index in range(count)]
