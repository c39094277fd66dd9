"""The outlines of a build's sheets, page for page."""

from ..core.problems import raise_if_any
from ..graphics.slots import Slot
from ..sheets.dies import Die
from ..sheets.plan import Planner
from .cutting_files import add_cutting_files
from .job import Job
from .names import numbered

_AFTER_THE_GUIDE = 2  # the number of a build's first file of pieces


def make(job: Job) -> None:
    edition, printer = job.edition, job.edition.printer
    files = Planner(edition.layout, job.parts, printer, job.picked).files(_AFTER_THE_GUIDE)
    raise_if_any(edition.layout.problems_in_backlog())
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
