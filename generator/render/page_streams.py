"""Some pages of a file, as PDF's operators. A plate holds no drawings, so another process can make it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from zlib_ng import zlib_ng

from ..core.progress import Progress
from ..core.units import POINT
from ..graphics.drawing import Gradient, Node, Raster
from ..graphics.extents import largest_scales
from ..text.fonts import Font
from .numbers import number
from .operators import Operators
from .text_operators import UsedFont

_OBJECT_NAME = re.compile(r"/([XI]\d+) Do")


class Stream(NamedTuple):
    content: bytes  # compressed
    objects: frozenset[str]  # the names of the forms and images that it shows


class Form(NamedTuple):
    stream: Stream
    is_faded: bool  # as a whole
    is_plain: bool  # naming no resources, it means the same on any plate


class Plate(NamedTuple):
    """Its resources are named by their places here: X0 is the first form, I0 the first raster, and so on."""

    pages: list[Stream]
    forms: list[Form]
    fonts: dict[Font, UsedFont]
    gradients: list[Gradient]
    opacities: list[tuple[float, float]]
    rasters: dict[Raster, float]  # the most mm that a pixel covers


def compressed(content: bytes, effort: int = 3) -> bytes:
    return zlib_ng.compress(content, effort)


def _stream(operators: str) -> Stream:
    """The least effort takes half the time, for a quarter more bytes."""
    return Stream(compressed(operators.encode("latin-1"), 1), frozenset(_OBJECT_NAME.findall(operators)))


def plate(pages: Sequence[Node], height: float, name: str, progress: Progress) -> Plate:
    operators = Operators(pages)
    # From here on, a unit is 1 mm and y runs down. SVG's mitre limit is 4.
    opening = f"{1 / POINT:.6f} 0 0 {-1 / POINT:.6f} 0 {number(height / POINT)} cm 4 M\n"
    known: dict[str, Stream] = {}
    streams = []
    for done, page in enumerate(pages):
        if not done % 20:
            progress(name, done, len(pages))
        text = operators.of(page)
        streams.append(known.get(text) or known.setdefault(text, _stream(opening + text)))
    scales = largest_scales(pages) if operators.rasters else {}
    return Plate(
        streams,
        [Form(_stream(text), faded, "/" not in text) for text, faded in operators.forms],
        operators.letters.fonts,
        [*operators.gradients],
        [*operators.opacities],
        {raster: scales[raster] for raster in operators.rasters},
    )
