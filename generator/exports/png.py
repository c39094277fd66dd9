"""Exports each face as an image of its trim size, which is transparent outside the cut line."""

import math

from ..core.problems import UsageError
from ..core.units import INCH
from ..graphics.drawing import WHITE, Group, Node, Paint, Shape
from ..graphics.trim import trim_of
from ..layout.pieces import LaidOutPart
from ..render.bitmaps import pixels_of
from .designs import designs_of
from .face_files import ImageSpec, add_faces, add_quantities
from .job import ExportJob, size_text

_LOWEST_DPI, _HIGHEST_DPI = 10, 2400
_MOST_PIXELS = 80_000_000


def export_png(job: ExportJob, dpi: float) -> None:
    if not _LOWEST_DPI <= dpi <= _HIGHEST_DPI:
        raise UsageError(f"The resolution must be from {_LOWEST_DPI} to {_HIGHEST_DPI} dpi. Shops usually ask for 300.")
    specs = [image_spec(laid_out, dpi) for laid_out in job.parts]
    rows = []
    for laid_out, spec in zip(job.parts, specs, strict=True):
        rows += add_faces(job, laid_out, designs_of(laid_out), spec, size_text(laid_out.size))
    add_quantities(job, rows)


def image_spec(laid_out: LaidOutPart, dpi: float) -> ImageSpec:
    name, part, size, _, _, net = laid_out
    pixels = pixels_of(size, dpi)
    if math.prod(pixels) > _MOST_PIXELS:
        highest = math.floor(INCH * math.sqrt(_MOST_PIXELS / math.prod(size)) - 0.5)
        limit = f"the limit of {_MOST_PIXELS:,} pixels"
        raise UsageError(f'At {dpi:g} dpi, an image of "{name}" is over {limit}. Use {highest} dpi or less.')
    if not net and part.shape == "rectangle":
        return ImageSpec(size, pixels, dpi, lambda face, side: face)

    def cut_out(face: Node, side: str) -> Node:
        paper = Shape(net.outline if net else trim_of(part).of_side(side).outline(), Paint(WHITE))
        return Group((paper, face), clip=paper)

    return ImageSpec(size, pixels, dpi, cut_out, transparent=True)
