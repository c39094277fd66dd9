"""Writes a bitmap as a PNG file.

Pillow is not used, because it tries every filter on every row, which takes five times as long for the same size.
"""

import struct
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from zlib_ng import zlib_ng

from ..core.units import INCH

Bitmap = NDArray[np.uint8]  # by row, column and channel: RGB or RGBA

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_COLOUR_TYPES = {3: 2, 4: 6}  # by the number of channels
_UP_FILTER = 2  # stores the difference between a row and the one above it
_COMPRESSION_LEVEL = 3
_ROWS_AT_ONCE = 64  # Rows are filtered in bands, so that a very large image is not copied whole.


def png_file(picture: Bitmap, dpi: float) -> bytes:
    height, width, channels = picture.shape
    compressor, per_metre = zlib_ng.compressobj(_COMPRESSION_LEVEL), round(dpi / INCH * 1000)
    chunks = {
        b"IHDR": struct.pack(">IIBB3x", width, height, 8, _COLOUR_TYPES[channels]),
        b"pHYs": struct.pack(">II?", per_metre, per_metre, True),
        b"tEXt": b"Software\0kitpress",
        b"IDAT": b"".join([*map(compressor.compress, _filtered(picture)), compressor.flush()]),
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(_chunk(name, body) for name, body in chunks.items())


def _filtered(picture: Bitmap) -> Iterator[memoryview]:
    rows = picture.reshape(len(picture), -1)
    above = np.zeros_like(rows[0])
    for top in range(0, len(rows), _ROWS_AT_ONCE):
        band = rows[top : top + _ROWS_AT_ONCE]
        lines = np.empty((len(band), 1 + len(above)), np.uint8)
        lines[:, 0] = _UP_FILTER
        np.subtract(band[0], above, out=lines[0, 1:])
        np.subtract(band[1:], band[:-1], out=lines[1:, 1:])
        above = band[-1]
        yield lines.data


def _chunk(name: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib_ng.crc32(body, zlib_ng.crc32(name)))
