"""Renders an SVG file with resvg, once the size at which it is printed is known."""

import hashlib
import io
import json
import math
import subprocess
import sys
import tempfile
from dataclasses import dataclass, replace
from importlib.metadata import version
from pathlib import Path
from typing import ClassVar, Literal

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ...core.problems import InvalidValue
from ..photos import MOST_PIXELS
from .document import SvgDocument
from .fonts import DEFAULT_FAMILY
from .standalone import Standalone, standalone, svg_file

Box = tuple[float, float, float, float]  # x, y, width and height
Pixels = NDArray[np.uint8]

MOST_SECONDS, SECONDS_PER_MEGAPIXEL = 10, 5
_FINE_PIXELS = 2_000_000  # Up to this many, a drawing gets twice the resolution of a photo, for its sharp edges.
_LARGEST_SIDE = 2000  # units. The scale from a larger picture to mm would lose precision in a PDF.
_SEARCHED_BOX = -10_000, -10_000, 20_000, 20_000
_EXPORT = "Remove some of its filters, or export it as a PNG."
# resvg cannot be interrupted, and ends its process when memory runs out, so it gets a process of its own.
_PROGRAM = "import json, sys, resvg_py; sys.stdout.buffer.write(resvg_py.svg_to_bytes(**json.loads(sys.argv[1])))"


@dataclass(frozen=True, eq=False)
class RenderedSvg:
    """An SVG file that takes the place of a Photo in a drawing, and has as many pixels as are asked for."""

    name: str
    source: Standalone
    box: Box  # the part of the source that is shown
    width: float
    height: float
    colour: str  # the value of currentColor
    fill: str  # for shapes that are given none
    is_grey: bool
    outline_width: float = 0  # more than 0 in automatic low ink, in the units of `width`
    keeps_fills: bool = True

    is_jpeg: ClassVar[bool] = False
    is_scalable: ClassVar[Literal[True]] = True

    def in_low_ink(self, outline_width: float, keeps_fills: bool) -> "RenderedSvg":
        return replace(self, outline_width=outline_width, keeps_fills=keeps_fills)

    def in_memory(self) -> "RenderedSvg":
        return self

    @property
    def digest(self) -> str:
        """A hash of all that decides the pixels."""
        return hashlib.sha256(f"{version('resvg-py')} {self!r}".encode()).hexdigest()

    def pixels(self, width: int) -> Image.Image:
        """Returns the drawing in mode RGBA, at least this wide."""
        aspect = self.height / self.width
        if width * math.ceil(width * aspect) > MOST_PIXELS:
            cause = f'At this size, "{self.name}" is over the limit of {MOST_PIXELS:,} pixels.'
            hint = "Print it smaller. Or use only plain shapes, which stay vectors and have no such limit."
            raise InvalidValue("over-limit", cause, hint, self.name)
        width = max(width, min(2 * width, round(math.sqrt(_FINE_PIXELS / aspect))), 1)
        size = width, max(round(width * aspect), 1)
        pixels = np.array(_rendered(self.source, self.box, size, self.name, self.colour, self.fill))
        if self.outline_width:
            _to_low_ink(pixels, max(round(self.outline_width * width / self.width), 1), self.keeps_fills)
        if self.is_grey:
            _to_grey(pixels)
        _spread_colours(pixels)
        return Image.fromarray(pixels)


class SvgSource:
    """An SVG file that is ready for resvg. It gives the same RenderedSvg for colours that have the same result."""

    def __init__(self, document: SvgDocument) -> None:
        self._name, self._source = document.path.name, standalone(document)
        size = self._source.size
        self._box = (0, 0, *size) if size else _box_around_art(self._source, self._name)
        self._variants: dict[tuple[str, str, bool], RenderedSvg] = {}

    def in_colour(self, colour: str, is_icon: bool, is_grey: bool) -> RenderedSvg:
        has_effect = is_icon or "currentColor" in self._source.content
        key = colour if has_effect else "#000", "currentColor" if is_icon else "#000", is_grey
        if key not in self._variants:
            longer = max(self._box[2:])
            scale = 1 if 1 <= longer <= _LARGEST_SIDE else _LARGEST_SIDE / longer
            width, height = (max(round(side * scale, 3), 0.001) for side in self._box[2:])
            self._variants[key] = RenderedSvg(self._name, self._source, self._box, width, height, *key)
        return self._variants[key]


def _box_around_art(source: Standalone, name: str) -> Box:
    """Returns the box around all that a file without a size draws. Each pass narrows the box of the one before."""
    x, y, width, height = map(float, _SEARCHED_BOX)
    for _ in range(3):
        if not (found := _rendered(source, (x, y, width, height), (1000, 1000), name).getbbox()):
            break
        left, top, right, bottom = (edge / 1000 for edge in (found[0] - 1, found[1] - 1, found[2] + 1, found[3] + 1))
        x, y, width, height = x + left * width, y + top * height, (right - left) * width, (bottom - top) * height
    return x, y, width, height


def _rendered(source: Standalone, box: Box, size: tuple[int, int], name: str, *colours: str) -> Image.Image:
    seconds = round(MOST_SECONDS + SECONDS_PER_MEGAPIXEL * size[0] * size[1] / 1e6)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        fonts = [f"{index}.ttf" for index in range(len(source.fonts))]
        files = {"drawing.svg": svg_file(source.content, box, size, *colours).encode()}
        for file, content in (files | dict(zip(fonts, source.fonts, strict=True))).items():
            Path(folder, file).write_bytes(content)
        options = {"svg_path": "drawing.svg", "dpi": 96, "skip_system_fonts": True, "font_files": fonts}
        # The default families differ from one system to another.
        kinds = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
        options |= {f"{kind}_family": DEFAULT_FAMILY for kind in kinds}
        command = [sys.executable, "-P", "-c", _PROGRAM, json.dumps(options)]
        try:
            result = subprocess.run(command, cwd=folder, input=b"", capture_output=True, timeout=seconds, check=True)
        except subprocess.TimeoutExpired:
            cause = f'Rendering "{name}" passes the limit of {seconds} seconds for its size.'
            raise InvalidValue("over-limit", cause, _EXPORT, name) from None
        except subprocess.CalledProcessError:
            cause = f'"{name}" cannot be rendered. It is damaged, or needs more memory than there is.'
            raise InvalidValue("invalid-svg", cause, _EXPORT, name) from None
    return Image.open(io.BytesIO(result.stdout)).convert("RGBA")


def _to_grey(pixels: Pixels) -> None:
    """Gives each pixel the grey of equal luminance, as the palette does for vectors."""
    levels = np.arange(256, dtype=np.float32) / 255
    linear = np.where(levels <= 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4)
    light = sum(share * linear[pixels[..., channel]] for channel, share in enumerate((0.2126, 0.7152, 0.0722)))
    pixels[..., :3] = np.searchsorted((linear[1:] + linear[:-1]) / 2, light).astype(np.uint8)[..., None]


def _neighbours(channel: NDArray[np.int16], distance: int) -> list[NDArray[np.int16]]:
    (height, width), padded = channel.shape, np.pad(channel, distance, mode="edge")
    steps = (0, distance, 2 * distance)
    return [padded[y : y + height, x : x + width] for y in steps for x in steps]


def _to_low_ink(pixels: Pixels, line: int, keeps_fills: bool) -> None:
    """Outlines pale shapes, which would not show on white. Unless it `keeps_fills`, only the edges of fills stay."""
    line = min(line, max(pixels.shape))
    alpha = pixels[..., 3].astype(np.int16)
    grey = np.array(Image.fromarray(pixels).convert("L"), np.int16)
    if not keeps_fills:
        on_white = (255 - (255 - grey) * (alpha / np.float32(255))).astype(np.int16)
        is_inside = np.logical_and.reduce([each - on_white < 32 for each in _neighbours(on_white, line)])
        pixels[is_inside, :3] = 255 - (255 - pixels[is_inside, :3]) // 8
    is_edge = np.logical_or.reduce([alpha - each > 64 for each in _neighbours(alpha, line)])
    pixels[is_edge & (grey > 200), :3] = 64


def _spread_colours(pixels: Pixels) -> None:
    """Gives transparent pixels the colour of a visible neighbour. A viewer that blends them would show a dark edge."""
    has_colour = pixels[..., 3] > 0
    if has_colour.all():
        return
    for distance in (1, 2, 4):
        for colours, known in ((pixels, has_colour), (pixels.swapaxes(0, 1), has_colour.T)):
            near, far = slice(None, -distance), slice(distance, None)
            for target, origin in ((near, far), (far, near)):
                rows, columns = np.nonzero(known[origin] & ~known[target])
                colours[target][rows, columns, :3] = colours[origin][rows, columns, :3]
                known[target][rows, columns] = True
