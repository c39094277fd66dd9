"""The outlines of a build's sheets, page for page."""

from ..graphics.slots import Slot
from ..sheets.dies import Die
from ..sheets.plan import Planner
from .cutting_files import add_cutting_files
from .file_names import numbered
from .job import ExportJob

_AFTER_THE_GUIDE = 2  # the number of a build's first file of pieces


def export_cut(job: ExportJob) -> None:
    edition, printer = job.edition, job.edition.printer
    job.laid_out = edition.lay_out(job.selection)
    planner = Planner(job.laid_out, printer, edition.translator.language, edition.layout.renderer.engine_drawing)
    files = planner.files(_AFTER_THE_GUIDE)
    for file in files:
        alike: dict[tuple[tuple[Slot, Die], ...], list[str]] = {}
        for number, page in enumerate(file.pages, 1):
            if dies := tuple((slot, die) for slot, die in page.dies() if any(die)):
                name = f"{file.name.removesuffix('.pdf')}-page-{numbered(number, len(file.pages))}"
                alike.setdefault(dies, []).append(name)
        for dies, names in alike.items():
            add_cutting_files(job, names, [die.moved(slot.matrix) for slot, die in dies], printer.page)
        if not alike:
            job.notes.append(f"{file.name} has nothing to cut.")
    if not job.files:
        raise job.nothing_left()
    job.notes.append(f"The outlines fit a build with the same options, on {printer.paper_name} paper.")
