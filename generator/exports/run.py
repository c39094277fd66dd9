"""Runs an export: checks the request, loads the kit, and calls the format's function."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from ..core.problems import Problem
from ..core.progress import Progress, no_progress
from ..i18n.selection import translator_for
from ..kit.load import Kit, open_kit
from ..pipeline.edition import Edition
from ..pipeline.selection import Names, Selection
from ..render.manifest import MANIFEST, export_manifest
from ..render.output import write
from ..sheets.printer import Offset, choose_printer
from .job import ExportJob
from .registry import FORMATS, ExportFormat, does_not_apply, format_named, option_values


@dataclass(frozen=True)
class Export:
    """A kit in one export format. Nothing is in the output folder until it is saved."""

    name: str
    title: str
    contents: Mapping[str, bytes]  # the files and the manifest, by file name
    notes: list[str]
    warnings: list[Problem]
    source: Path  # the kit's kit.yaml

    def save(self, output: str | Path = "output") -> Path:
        """Writes the files to a folder in `output`, and returns that folder."""
        folder = Path(output).expanduser() / self.name
        write(folder, self.contents, self.source)
        return folder


def export(
    kit: str | Path | Kit,
    to: str,
    *,
    preset: str | None = None,
    only: Names = None,
    pick: Names = None,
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
        given = {"--sides": printer.sides != "long-edge", "--back-offset": back_offset and any(back_offset)}
        given |= {"--booklet": booklet, "--bleed": bleed, "--proof": proof}
        if flags := [flag for flag, is_given in given.items() if is_given]:
            raise does_not_apply(flags[0], to, [name for name in FORMATS if FORMATS[name].uses_printing_options])
        printer = printer._replace(back_offset=(0, 0))
    kit = open_kit(kit)
    translator = translator_for(kit, lang, catalog, draft)
    edition = Edition(kit, options or {}, translator, printer, progress or no_progress, preset=preset)

    selection = edition.select(only, pick)

    def run() -> ExportJob:
        with edition.reporting():
            job = _job(edition, export_format, selection)
            if job.parts:
                export_format.make_files(job, **values)
            if not job.files:
                hint = "Choose another size or format." if job.notes else "Add rows to the data, or copies to a part."
                cause = " ".join([f"There is nothing to export to {to}.", *job.notes])
                raise kit.spec.at("parts").error("nothing-to-print", cause, hint, to)
            return job

    job, title = edition.retrying(run), edition.title
    about = {"kit": kit.name, "export": to, "language": edition.translator.language}
    choices = {"paper": printer.paper, "ink": printer.ink, "options": edition.chosen}
    job.files.add(MANIFEST, export_manifest(about | choices, job.files.checksums))
    name, notes = f"{edition.folder_name(selection)}-{to}", [*selection.notes(), *job.notes]
    return Export(name, title, job.files, notes, edition.warnings(job.parts), kit.source)


def _job(edition: Edition, export_format: ExportFormat, selection: Selection) -> ExportJob:
    """Lays out the selected parts that suit the format. A note says why each of the others is skipped."""
    reasons = {name: export_format.skip_reason(edition.parts[name]) for name in selection.ids}
    suitable = {name: ids for name, ids in selection.ids.items() if not reasons[name]}
    parts = edition.lay_out(Selection(suitable), for_sheets=export_format.uses_printing_options)
    job = ExportJob(edition, [part for part in parts if part.pieces or part.pages], [*selection.ids])
    job.notes += [f"Skipped {name}: {reason}." for name, reason in reasons.items() if reason]
    return job
