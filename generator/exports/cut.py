"""Exports the cut and fold lines of a build's sheets, with one SVG and one DXF for each page."""

from ..graphics.outlines import rectangle
from ..graphics.slots import Slot
from ..sheets import registration
from ..sheets.dies import Die
from .cutting_files import add_cutting_files
from .file_names import numbered
from .job import ExportJob

_FIRST_FILE_NUMBER = 2  # In a build, file 1 is the print guide.
_SILHOUETTE_STEPS = (
    "In Silhouette Studio, choose that paper in portrait, and Type 1 registration marks: "
    f"length {registration.LENGTH:g} mm, thickness {registration.THICKNESS:g} mm, inset {registration.INSET:g} mm.",
    "Set DXF import to As-is, open a DXF, and centre all of it on the page. Its black lines then lie on the page's "
    "edge and the marks. Delete those, and cut.",
)


def export_cut(job: ExportJob) -> None:
    planner, printer = job.edition.planner(job.parts), job.edition.printer
    # Silhouette Studio places a drawing by its bounds, so the edge of the paper is drawn too.
    align = rectangle(0, 0, *printer.page) + registration.mark_outlines(printer.page) if printer.cutter else ()
    for file in planner.files(_FIRST_FILE_NUMBER):
        stems_by_dies: dict[tuple[tuple[Slot, Die], ...], list[str]] = {}
        for number, page in enumerate(file.pages, 1):
            if printer.cutter and not page.has_registration_marks:
                continue
            if dies := tuple((slot, die) for slot, die in page.dies() if any(die)):
                stem = f"{file.name.removesuffix('.pdf')}-page-{numbered(number, len(file.pages))}"
                stems_by_dies.setdefault(dies, []).append(stem)
        for dies, stems in stems_by_dies.items():
            add_cutting_files(job, stems, [die.moved(slot.matrix) for slot, die in dies], printer.page, align)
        if not stems_by_dies:
            job.notes.append(f"{file.name} has nothing to cut{' by machine' if printer.cutter else ''}.")
    if job.files or printer.cutter:
        job.notes += planner.notes
    if job.files:
        job.notes.append(f"The outlines fit a build with the same options, on {printer.paper_name} paper.")
        job.notes += _SILHOUETTE_STEPS if printer.cutter else ()
