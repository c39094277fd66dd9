"""Embeds photos in a PDF. Each is stored once, at the resolution that its largest use needs."""

import io
import math
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from PIL import Image
from zlib_ng import zlib_ng

from ..core.problems import located_at
from ..core.units import INCH
from ..graphics.drawing import Raster
from .reportlab_document import PdfDocument

_MOST_LOSSLESS_COLOURS = 4096  # A picture with so few colours is a drawing, whose edges JPEG would blur.
_THREADS = 4
_MOST_PIXELS_IN_PARALLEL = 16_000_000  # Larger pictures are decoded one at a time, to save memory.


class _Encoded(NamedTuple):
    content: bytes
    size: tuple[int, int]
    mode: str
    is_jpeg: bool
    mask: "_Encoded | None" = None


def embed_photos(document: PdfDocument, scales: Mapping[Raster, float], dpi: float) -> dict[Raster, str]:
    """Stores the photos, and returns the reference to each one's image."""

    def encode(raster: Raster) -> _Encoded:
        with located_at(raster.place):
            return _encoded(raster, math.ceil(raster.photo.width * scales[raster] / INCH * dpi))

    large = any(
        photo.width * photo.height > _MOST_PIXELS_IN_PARALLEL * (2 if photo.is_jpeg else 1) for photo, _, _ in scales
    )
    stored: dict[_Encoded, str] = {}
    with ThreadPoolExecutor(1 if large else _THREADS) as pool:
        return {
            raster: stored.get(image) or stored.setdefault(image, _stored(document, image))
            for raster, image in zip(scales, pool.map(encode, scales), strict=True)
        }


def _encoded(raster: Raster, width: int) -> _Encoded:
    image, mask = raster.photo.pixels(width), None
    if image.mode == "RGBA" and (alpha := image.getchannel("A")).getextrema()[0] != 255:
        mask = _lossless(alpha)
    if image.mode != (mode := "L" if raster.ink == "grey" or image.mode == "L" else "RGB"):
        image = image.convert(mode)
    if raster.ink == "low":
        image = image.point(lambda level: round(255 - (255 - level) * (1 - level / 255) * 0.6))
    if not raster.photo.is_jpeg and image.getcolors(_MOST_LOSSLESS_COLOURS):
        return _lossless(image)._replace(mask=mask)
    # Metadata is dropped, so that the time and place of a photo never reach the PDF.
    image.info, content = {}, io.BytesIO()
    image.save(content, "JPEG", quality=85 if image.width > width else 90, subsampling=2 if raster.photo.is_jpeg else 0)
    return _Encoded(content.getvalue(), image.size, image.mode, True, mask)


def _lossless(image: Image.Image) -> _Encoded:
    return _Encoded(zlib_ng.compress(image.tobytes(), 5), image.size, image.mode, False)


def _stored(document: PdfDocument, image: _Encoded) -> str:
    return document.stream(
        image.content,
        Filter="/DCTDecode" if image.is_jpeg else "/FlateDecode",
        Type="/XObject",
        Subtype="/Image",
        Width=str(image.size[0]),
        Height=str(image.size[1]),
        BitsPerComponent="8",
        ColorSpace="/DeviceGray" if image.mode == "L" else "/DeviceRGB",
        **({"SMask": _stored(document, image.mask)} if image.mask else {}),
    )
