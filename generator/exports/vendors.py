"""Exports cards as the images that print-on-demand vendors ask for."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ..core.problems import KitError, PieceRef, Place, Problem, listed, raise_if_any
from ..core.units import INCH, VENDOR_INCHES
from ..graphics.bleed import Bleed
from ..graphics.drawing import At, Node
from ..graphics.slots import Size, Slot
from ..graphics.trim import TrimShape
from ..kit.schema import Part
from ..layout.legibility import check_inside_trim
from ..layout.pieces import LaidOutPart
from ..render.bitmaps import pixels_of
from .designs import BLANK, designs_of
from .face_files import ImageSpec, add_faces, add_quantities
from .job import ExportJob, size_text

_DPI = 300
_TRIMS = {name: (width * INCH, height * INCH) for name, (width, height) in VENDOR_INCHES.items()}
_SIZE_TOLERANCE = 1.001  # mm


class _Vendor(NamedTuple):
    name: str
    margin: float  # mm. This is both the bleed outside the trim and the safe margin inside it.

    def export(self, job: ExportJob) -> None:
        raise_if_any([problem for laid_out in job.parts for problem in _text_outside_safe_area(self, laid_out)])
        rows = []
        for laid_out in job.parts:
            card = _vendor_size_for(laid_out.size)
            backed = [design._replace(back=design.back or BLANK) for design in designs_of(laid_out)]
            rows += add_faces(job, laid_out, backed, _image_spec(self, laid_out.size, _TRIMS[card]), card)
            turned = ", turned to stand upright" if laid_out.size[0] > laid_out.size[1] else ""
            job.notes.append(f"Order {laid_out.name} as {len(laid_out.pieces):,} {card} cards{turned}.")
        add_quantities(job, rows)

    def skip_reason(self, part: Part) -> str:
        if not part.size or part.box:
            return f"it is a {'box' if part.box else 'document'}, not a card"
        if not _vendor_size_for(part.size):
            return f"{size_text(part.size)} is not a size that {self.name} offers as {listed(_TRIMS, 'or')}"
        if part.join or part.shape != "rectangle":
            form = "joined to its back" if part.join else "not a rectangle"
            return f"it is {form}, unlike the cards of {self.name}"
        return ""


MAKE_PLAYING_CARDS = _Vendor("MakePlayingCards", 0.12 * INCH)
GAME_CRAFTER = _Vendor("The Game Crafter", 0.125 * INCH)


def _vendor_size_for(size: Size) -> str:
    """Returns the name of the vendors' card size that is within the tolerance of `size`, or ""."""
    for name, trim in _TRIMS.items():
        if all(abs(a - b) <= _SIZE_TOLERANCE for a, b in zip(sorted(size), trim, strict=True)):
            return name
    return ""


def _image_spec(vendor: _Vendor, size: Size, trim: Size) -> ImageSpec:
    """Centres a card on the vendor's trim, upright, and extends its background over the bleed."""
    page = trim[0] + 2 * vendor.margin, trim[1] + 2 * vendor.margin
    width, height = sorted(size)
    front = Slot((page[0] - width) / 2, (page[1] - height) / 2, width, height, 90 * (size[0] > size[1]))
    slots = {"front": front, "back": front.behind(page, across=True)}
    bleed = Bleed(size, vendor.margin + _SIZE_TOLERANCE)

    def placed(face: Node, side: str) -> Node:
        return slots[side].holding(bleed.extended(face))

    return ImageSpec(page, pixels_of(page, _DPI), _DPI, placed)


def _text_outside_safe_area(vendor: _Vendor, laid_out: LaidOutPart) -> Iterator[Problem]:
    """Measures from the vendor's cut. Each line of a template gives one problem, which names all its cards."""
    trim, designs = _TRIMS[_vendor_size_for(laid_out.size)], designs_of(laid_out)
    width, height = sorted(trim, reverse=laid_out.size[0] > laid_out.size[1])
    faces = {face: each.id for each in reversed(designs) for face in (each.back, each.front) if face}
    first: dict[Place, Problem] = {}
    for face, identity in reversed(faces.items()):
        centred = At((width - laid_out.size[0]) / 2, (height - laid_out.size[1]) / 2, face)
        try:
            check_inside_trim(centred, TrimShape("rectangle", width, height), vendor.margin)
        except KitError as error:
            for each in error.problems:
                problem, pieces = first.setdefault(each.place, each), (PieceRef(laid_out.name, identity),)
                yield replace(problem, cause=f"{problem.cause} {vendor.name} may cut there.", pieces=pieces)
