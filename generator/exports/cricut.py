"""Exports sheets of pieces for Cricut's Print Then Cut, which prints its own marks and cuts round what is opaque."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import groupby
from typing import NamedTuple

import numpy as np

from ..core.units import INCH
from ..graphics.drawing import BLACK, Group, Matrix, Outline, Paint, Shape
from ..graphics.outlines import exact_bounds, moved, rectangle
from ..graphics.slots import Size, Slot
from ..kit.schema import Part
from ..layout.pieces import LaidOutPart
from ..render.bitmaps import encoded, pixels_of, rendered
from ..render.pdf import PRINT_DPI
from ..render.png_file import Bitmap, png_file
from ..sheets.cutouts import CutoutMaker
from ..sheets.dies import corner_radius
from ..sheets.packing import Packer, PrintArea, Sheet, fullest_grid
from ..sheets.pages import Cutout
from .file_names import numbered
from .job import ExportJob, size_text

_LARGEST_IMAGE = 6.75 * INCH, 9.25 * INCH
_HALF_GAP = 1.5  # mm round each piece, for the bleed that Design Space adds
_AREA = PrintArea((_LARGEST_IMAGE[0] + 2 * _HALF_GAP, _LARGEST_IMAGE[1] + 2 * _HALF_GAP))  # Its edge is cropped off.

PlacedCutouts = tuple[tuple[Slot, Cutout], ...]


class _Frame(NamedTuple):
    """What an image covers of its sheet. It has no margin, because Design Space measures only what is opaque."""

    size: Size
    crop: Matrix
    edges: tuple[Outline, ...]  # of the pieces


def export_cricut(job: ExportJob, round_corners: bool) -> None:
    batches: dict[str, dict[object, list[Cutout]]] = {}  # by the start of the file name, and then by footprint
    for laid_out in job.parts:
        part = laid_out.part
        for cutout in _cutouts(job, laid_out):
            side = "backs" if cutout.on_front[0].face == "back" else "fronts"
            stem = f"{part.stock or 'card'}{'-secret' * (part.secret and side == 'fronts')}-{side}"
            batches.setdefault(stem, {}).setdefault(cutout.footprint, []).append(cutout)
    for stem, runs in batches.items():
        packer = Packer(job.edition.printer, _AREA)
        for run in sorted(runs.values(), key=lambda run: -np.prod(run[0].footprint.cell)):
            packer.add(run, "single")
        sheets = Counter(map(_placed, packer.sheets))
        frames = [_frame(sheet, round_corners) for sheet in sheets]
        files = encoded(_images(sheets, frames), partial(png_file, dpi=PRINT_DPI))
        for number, (content, frame, copies) in enumerate(zip(files, frames, sheets.values(), strict=True), 1):
            job.edition.progress(f"the images of {stem}", number - 1, len(sheets))
            width = frame.size[0]
            name = f"{stem}-{numbered(number, len(sheets))}-width-{width / 10:.2f}cm-{width / INCH:.3f}in"
            job.files.add(f"{name}{f'-print-{copies}' * (copies > 1)}.png", content)
    if batches:
        job.notes.append("Upload each image to Design Space for Print Then Cut, and give it the width in its name.")
        job.notes.append("Print it from Design Space with bleed on. A name that ends in print-3 is needed three times.")
    if any(stem.endswith("backs") for stem in batches):
        job.notes.append("Design Space prints one side. Glue or sleeve each back behind its front.")
    if any("secret" in stem for stem in batches):
        job.notes.append("The images named secret are spoilers. Have them made by someone who will not play.")


def skip_reason(part: Part) -> str:
    return "it is not cut out, so print it from a build" if part.document or not part.cut else ""


def _cutouts(job: ExportJob, laid_out: LaidOutPart) -> list[Cutout]:
    """Returns a part's fronts and backs, or none if they are too large. Their bleed gives the edge its full colour."""
    maker = CutoutMaker(laid_out.part, laid_out.net, separate_backs=True, bleed=_HALF_GAP, by_machine=True)
    if fullest_grid(maker.footprint, job.edition.printer, "single", _AREA)[1].capacity:
        return maker.cutouts(laid_out.pieces, with_backs=False)
    size, limit = size_text(maker.footprint.trim.upright_size), size_text(_LARGEST_IMAGE)
    job.notes.append(f"Skipped {laid_out.name}: it is {size}, and the limit is {limit}. Print it from a build.")
    return []


def _placed(sheet: Sheet) -> PlacedCutouts:
    """Returns a sheet's cutouts without their pieces' ids, so that sheets which look the same are equal."""
    return tuple(
        (slot, cutout._replace(on_front=()))
        for grid, cutouts in sheet.blocks
        for slot, cutout in zip(grid.slots(len(cutouts)), cutouts, strict=True)
    )


def _edge(cutout: Cutout, round_corners: bool) -> Outline:
    trim = cutout.footprint.trim
    return rectangle(*trim[:4], corner_radius(trim)) if round_corners and cutout.die.corners else cutout.die.cuts


def _frame(sheet: PlacedCutouts, round_corners: bool) -> _Frame:
    edges = tuple(moved(_edge(cutout, round_corners), slot.matrix) for slot, cutout in sheet)
    left, top, right, bottom = exact_bounds(sum(edges, ()))
    return _Frame((right - left, bottom - top), (1, 0, 0, 1, -left, -top), edges)


def _images(sheets: Iterable[PlacedCutouts], frames: Iterable[_Frame]) -> Iterator[Bitmap]:
    """Consecutive sheets with the same cut lines share one alpha channel."""
    for (size, crop, edges), pairs in groupby(zip(sheets, frames, strict=True), lambda pair: pair[1]):
        pixels = pixels_of(size, PRINT_DPI)
        (coverage,) = rendered([Group(tuple(Shape(edge, Paint(BLACK)) for edge in edges), crop)], size, pixels)
        # No pixel is partly transparent, so the outline that Design Space traces is not open to doubt.
        alpha = (coverage[..., 0] < 128) * np.uint8(255)
        for sheet, _ in pairs:
            art = Group(tuple(slot.holding(cutout.front) for slot, cutout in sheet), crop)
            (colours,) = rendered([art], size, pixels)
            yield np.stack((*np.moveaxis(colours, 2, 0), alpha), 2)  # np.dstack takes four times as long
