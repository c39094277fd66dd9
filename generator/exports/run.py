"""Runs an export: checks the request, loads the kit, and calls the format's function."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..core.problems import Problem
from ..core.progress import Progress, no_progress
from ..i18n.selection import translator_for
from ..kit.load import Kit, open_kit
from ..pipeline.edition import Edition
from ..render.output import write
from ..sheets.printer import Offset, choose_printer
from .job import ExportJob
from .registry import format_named, option_values


@dataclass(frozen=True)
class Export:
    """A kit in one export format. Nothing is in the output folder until it is saved."""

    name: str
    title: str
    contents: Mapping[str, bytes]  # the files and the manifest, by file name
    notes: list[str]
    warnings: list[Problem]

    def save(self, output: str | Path = "output") -> Path:
        """Writes the files to a folder in `output`, and returns that folder."""
        folder = Path(output).expanduser() / self.name
        write(folder, self.contents)
        return folder


def export(
    kit: str | Path | Kit,
    to: str,
    *,
    only: str | None = None,
    pick: Sequence[str] = (),
    options: Mapping[str, object] | None = None,
    lang: str | None = None,
    catalog: str | Path | None = None,
    draft: bool = False,
    paper: str | None = None,
    ink: str = "colour",
    sides: str = "long-edge",
    back_offset: Offset | None = None,
    booklet: bool = False,
    bleed: bool = False,
    proof: bool = False,
    progress: Progress | None = None,
    **format_options: object,
) -> Export:
    """Checks a kit and makes its files in the format `to`. FORMATS lists each format's `format_options`."""
    export_format = format_named(to := to.lower())
    values = option_values(to, format_options)
    printer = choose_printer(paper, ink, sides, back_offset, booklet, bleed, proof)
    if not export_format.uses_printing_options:
        printer = choose_printer(printer.paper, ink, "long-edge", (0, 0))
    kit, picks = open_kit(kit), [pick] if isinstance(pick, str) else pick
    edition = Edition(kit, options or {}, translator_for(kit, lang, catalog, draft), printer, progress or no_progress)
    with edition.reporting():
        job = ExportJob(edition, to, only, picks)
        export_format.load()(job, **values)
        title = edition.title
    name = f"{edition.folder_name(only, picks)}-{to}"
    return Export(name, title, job.finished(), job.notes, edition.warnings(job.laid_out))
