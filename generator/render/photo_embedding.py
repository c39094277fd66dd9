"""Embeds photos in a PDF. Each is stored once: the part that shows, at the resolution that its largest use needs."""

import io
import math
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, NamedTuple

from PIL import Image

from ..core.problems import located_at
from ..core.units import INCH
from ..graphics.drawing import Raster
from ..graphics.extents import WHOLE, Bounds, PhotoUse
from ..graphics.photos import Photo
from ..graphics.picture_cache import cached
from .numbers import numbers
from .reportlab_document import PdfDocument, compressed

if TYPE_CHECKING:
    from ..graphics.svg.rendering import RenderedSvg
    from .cmyk import CmykColours

_MOST_LOSSLESS_COLOURS = 4096  # A picture with so few colours is a drawing, whose edges JPEG would blur.
_THREADS = 4
_MOST_PIXELS_IN_PARALLEL = 16_000_000  # Larger pictures are decoded one at a time, to save memory.
_MARGIN = 0.5  # mm around the visible part of a photo, so that a viewer's smoothing never reaches the cut edge
_BLOCK = 8  # A JPEG is decoded at down to an eighth of its size, and a window must still end at whole pixels.


class _EncodingKey(NamedTuple):
    """All that decides how a picture is encoded in one PDF."""

    digest: str
    width: int  # in pixels, of the whole picture
    window: Bounds
    ink: str


class _Encoded(NamedTuple):
    content: bytes
    size: tuple[int, int]
    mode: str
    is_jpeg: bool


_Layers = tuple[
    tuple[bytes, tuple[int, int], str, bool], ...
]  # the values of an _Encoded, and of its mask if it has one


def embed_photos(
    document: PdfDocument,
    uses: Mapping[Raster, PhotoUse],
    dpi: float,
    cmyk: "CmykColours | None",
    progress: Callable[[int, int], None],
) -> dict[Raster, str]:
    """Stores the photos, and returns for each the reference to an XObject that draws it in the unit square."""

    def key_of(raster: Raster) -> _EncodingKey:
        width = math.ceil(raster.photo.width * uses[raster].scale / INCH * dpi)
        with located_at(raster.place):
            return _EncodingKey(raster.photo.digest, width, _window(raster, uses[raster]), raster.ink)

    def encode(key: _EncodingKey, raster: Raster) -> _Layers:
        with located_at(raster.place):
            return cached(_encoded, raster.photo, key.width, key.window, key.ink, cmyk)

    large = any(
        photo.width * photo.height > _MOST_PIXELS_IN_PARALLEL * (2 if photo.is_jpeg else 1) for photo, _, _ in uses
    )
    keys = {raster: key_of(raster) for raster in uses}
    rasters = {key: raster for raster, key in keys.items()}  # Two files can have the same picture.
    references: dict[_EncodingKey, str] = {}
    with ThreadPoolExecutor(1 if large else _THREADS) as pool:
        for key, layers in zip(rasters, pool.map(encode, rasters, rasters.values()), strict=True):
            progress(len(references), len(rasters))
            references[key] = _stored_photo(document, layers, key.window)
    return {raster: references[key] for raster, key in keys.items()}


def _window(raster: Raster, use: PhotoUse) -> Bounds:
    """Returns the part of a photo to store, in shares of its width and height."""
    if raster.photo.is_scalable or not use.scale:
        return WHOLE

    def span(start: float, end: float, pixels: int) -> tuple[float, float]:
        first = min(max((start - _MARGIN / use.scale) // _BLOCK, 0), (pixels - 1) // _BLOCK - 1)
        last = max((end + _MARGIN / use.scale) // _BLOCK, first) + 1
        return max(first, 0) * _BLOCK / pixels, min(max(last, 1) * _BLOCK / pixels, 1)

    (left, right), (top, bottom) = (
        span(*use.visible[::2], raster.photo.width),
        span(*use.visible[1::2], raster.photo.height),
    )
    return left, top, right, bottom


def _encoded(photo: "Photo | RenderedSvg", width: int, window: Bounds, ink: str, cmyk: "CmykColours | None") -> _Layers:
    image = photo.pixels(width, window) if isinstance(photo, Photo) else photo.pixels(width)
    mask: _Layers = ()
    if image.mode == "RGBA" and (alpha := image.getchannel("A")).getextrema()[0] != 255:
        mask = _lossless(alpha)
    if image.mode != (mode := "L" if ink == "grey" or image.mode == "L" else "RGB"):
        image = image.convert(mode)
    if ink == "low":
        image = image.point(lambda level: round(255 - (255 - level) * (1 - level / 255) * 0.6))
    is_drawing = not photo.is_jpeg and image.getcolors(_MOST_LOSSLESS_COLOURS)
    if cmyk and image.mode == "RGB":
        image = cmyk.image(image)
    if is_drawing:
        return _lossless(image) + mask
    # Metadata is dropped, so that the time and place of a photo never reach the PDF.
    image.info, content = {}, io.BytesIO()
    has_spare_pixels = image.width > math.ceil(width * (window[2] - window[0]))
    subsampling = 2 if photo.is_jpeg and not cmyk else 0
    image.save(content, "JPEG", quality=85 if has_spare_pixels else 90, subsampling=subsampling)
    return (content.getvalue(), image.size, image.mode, True), *mask


def _lossless(image: Image.Image) -> _Layers:
    return ((compressed(image.tobytes(), 5), image.size, image.mode, False),)


def _stored_photo(document: PdfDocument, layers: _Layers, window: Bounds) -> str:
    image = _stored(document, *(_Encoded(*layer) for layer in layers))
    if window == WHOLE:
        return image
    left, top, right, bottom = window
    placing = f"{numbers((right - left, 0, 0, bottom - top, left, 1 - bottom), 6)} cm /Part Do"
    form = {"Type": "/XObject", "Subtype": "/Form", "BBox": "[0 0 1 1]", "Resources": f"<</XObject <</Part {image}>>>>"}
    return document.stream(placing.encode(), Filter="", **form)


def _stored(document: PdfDocument, image: _Encoded, mask: _Encoded | None = None) -> str:
    return document.stream(
        image.content,
        Filter="/DCTDecode" if image.is_jpeg else "/FlateDecode",
        Type="/XObject",
        Subtype="/Image",
        Width=str(image.size[0]),
        Height=str(image.size[1]),
        BitsPerComponent="8",
        ColorSpace="/DeviceGray" if image.mode == "L" else f"/Device{image.mode}",
        # Pillow follows Adobe in storing a CMYK JPEG inverted.
        **({"Decode": "[1 0 1 0 1 0 1 0]"} if image.is_jpeg and image.mode == "CMYK" else {}),
        **({"SMask": _stored(document, mask)} if mask else {}),
    )
