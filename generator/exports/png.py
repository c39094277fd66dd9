"""Each face as an image of its trim size, clear outside the line that it is cut along."""

import math

from ..core.problems import UsageError
from ..core.units import INCH
from ..graphics.drawing import WHITE, Group, Paint, Shape
from ..graphics.trim import trim_of
from ..render.bitmaps import pixels_of
from .designs import designs_of
from .face_files import ImageSpec, add_faces, add_quantities
from .job import ExportJob, Lot, size_text

_LOWEST_DPI, _HIGHEST_DPI = 10, 2400
_MOST_PIXELS = 80_000_000


def export_png(job: ExportJob, dpi: float) -> None:
    if not _LOWEST_DPI <= dpi <= _HIGHEST_DPI:
        raise UsageError(f"--dpi is from {_LOWEST_DPI} to {_HIGHEST_DPI}. Printers ask for 300.")
    frames = [(lot, _image_spec(lot, dpi)) for lot in job.lots()]
    rows = []
    for lot, image_spec in frames:
        rows += add_faces(job, lot, designs_of(lot.pieces), image_spec, size_text(lot.size))
    add_quantities(job, rows)


def _image_spec(lot: Lot, dpi: float) -> ImageSpec:
    pixels = pixels_of(lot.size, dpi)
    if math.prod(pixels) > _MOST_PIXELS:
        highest = math.floor(INCH * math.sqrt(_MOST_PIXELS / math.prod(lot.size)) - 0.5)
        limit = f"the limit of {_MOST_PIXELS:,} pixels"
        raise UsageError(f'At {dpi:g} dpi, an image of "{lot.name}" is over {limit}. Use --dpi {highest} or less.')
    if not lot.net and lot.part.shape == "rectangle":
        return ImageSpec(lot.size, pixels, dpi, lambda face, side: face)
    paper = Shape(lot.net.outline if lot.net else trim_of(lot.part).outline(), Paint(WHITE))
    return ImageSpec(lot.size, pixels, dpi, lambda face, side: Group((paper, face), clip=paper), clear=True)
