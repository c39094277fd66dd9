"""An edition's pages to PDFs. The later ones are drawn and written on a second core."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import accumulate

from ..core.progress import Progress
from ..render.page_streams import Plate, plate
from ..sheets.sheet import PdfPage, PrintFile
from .edition import Edition

# Both are in steps of template work, so that the pages are divided alike on every machine.
_WORTH_SHARING = 80_000
_CHORES = 450_000  # of the first core, which also loads ReportLab and makes the print guide and the manifest


def _own_pages(edition: Edition, files: Sequence[PrintFile]) -> Iterator[int]:
    """How many pages of each file the first core keeps."""
    steps = edition.layout.backlog.steps(page.contents() for file in files for page in file.pages)
    total = sum(steps)
    kept = sum(done <= (total - _CHORES) / 2 for done in accumulate(steps)) if total > _WORTH_SHARING else len(steps)
    for file in files:
        yield min(kept, len(file.pages))
        kept = max(kept - len(file.pages), 0)


@contextmanager
def print_run(edition: Edition, files: Sequence[PrintFile]) -> Iterator[Callable[[PrintFile], bytes]]:
    """Starts on these files, and gives a function that makes the PDF of one of them, or of any other."""
    layout, page = edition.layout, edition.printer.page
    own = dict(zip((file.name for file in files), _own_pages(edition, files), strict=True))
    shared = {file.name: pages for file in files if (pages := file.pages[own[file.name] :])}

    def plated(name: str, pages: Sequence[PdfPage], progress: Progress) -> Plate:
        layout.backlog.fill((node for side in pages for node in side.contents()), progress)
        return plate([side.node for side in pages], page[1], name, progress)

    def later_plates(progress: Progress) -> dict[str, Plate]:
        return {name: plated(name, pages, progress) for name, pages in shared.items()}

    def finished(file: PrintFile) -> bytes:
        from ..render.pdf import Cover, pdf

        pages = file.pages[: own.get(file.name)]
        plates = [plated(file.name, pages, edition.progress)] if pages else []
        plates += [others()[file.name]] if file.name in shared else []
        cover = Cover(edition.title, edition.credit, edition.translator.language)
        return pdf(file, cover, page, edition.progress, plates=plates)

    if not shared:
        yield finished
        return
    with layout.face_renderer.on_second_core(later_plates, edition.progress) as wait:
        others = cache(wait)
        yield finished
