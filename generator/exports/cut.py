"""Exports the cut and fold lines of a build's sheets, with one SVG and one DXF for each page."""

from ..graphics.slots import Slot
from ..sheets.dies import Die
from .cutting_files import add_cutting_files
from .file_names import numbered
from .job import ExportJob

_FIRST_FILE_NUMBER = 2  # In a build, file 1 is the print guide.


def export_cut(job: ExportJob) -> None:
    planner, printer = job.edition.planner(job.parts), job.edition.printer
    for file in planner.files(_FIRST_FILE_NUMBER):
        stems_by_dies: dict[tuple[tuple[Slot, Die], ...], list[str]] = {}
        for number, page in enumerate(file.pages, 1):
            if dies := tuple((slot, die) for slot, die in page.dies() if any(die)):
                stem = f"{file.name.removesuffix('.pdf')}-page-{numbered(number, len(file.pages))}"
                stems_by_dies.setdefault(dies, []).append(stem)
        for dies, stems in stems_by_dies.items():
            add_cutting_files(job, stems, [die.moved(slot.matrix) for slot, die in dies], printer.page)
        if not stems_by_dies:
            job.notes.append(f"{file.name} has nothing to cut.")
    if job.files:
        job.notes += planner.notes
        job.notes.append(f"The outlines fit a build with the same options, on {printer.paper_name} paper.")
