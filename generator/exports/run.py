"""Runs an export: checks the request, loads the kit, and calls the format's function."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Unpack

from ..core.problems import Problem, UsageError
from ..i18n.translation_record import record_translations
from ..kit.load import Kit
from ..pipeline.edition import Edition
from ..pipeline.request import Request, edition_for, printer_for
from ..pipeline.selection import Selection
from ..render.manifest import MANIFEST, export_manifest
from ..render.output import write
from .job import ExportJob
from .registry import FORMATS, ExportFormat, FormatKeywords, does_not_apply, format_named, option_values

_SIDES_FOR_ONE_PRINTER = ("manual", "short-edge")


@dataclass(frozen=True)
class Export:
    """A kit in one export format. Nothing is in the output folder until it is saved."""

    name: str
    title: str
    contents: Mapping[str, bytes]  # the files and the manifest, by file name
    notes: list[str]
    warnings: list[Problem]
    kit: Kit = field(repr=False, compare=False)

    def save(self, output: str | Path = "output") -> Path:
        """Writes the files to a folder in `output`, and returns that folder."""
        folder = Path(output).expanduser() / self.name
        write(folder, self.contents, self.kit.source)
        record_translations(self.kit)
        return folder


class ExportKeywords(Request, FormatKeywords):
    """The keywords of `export`."""


def export(kit: str | Path | Kit, to: str, **request: Unpack[ExportKeywords]) -> Export:
    """Checks a kit and makes its files in the format `to`."""
    export_format = format_named(to := to.lower())
    values = option_values(to, {key: value for key, value in request.items() if key not in Request.__optional_keys__})
    only, pick, back_offset = request.get("only"), request.get("pick"), request.get("back_offset")
    if not export_format.uses_printing_options:
        given = {"--sides": printer_for(request).sides != "long-edge", "--back-offset": any(back_offset or ())}
        given |= {f"--{name}": bool(request.get(name)) for name in ("booklet", "bleed", "proof", "cutter")}
        if flags := [flag for flag, is_given in given.items() if is_given]:
            raise does_not_apply(flags[0], to, [name for name in FORMATS if FORMATS[name].uses_printing_options])
        request["back_offset"] = 0, 0
    if export_format.builds_editions:
        if only or pick:
            raise UsageError(f"The format {to} has whole editions. Leave out --only and --pick, or use --preset.")
        if any(back_offset or ()) or printer_for(request).sides in _SIDES_FOR_ONE_PRINTER:
            cause = f"The format {to} is for other people's printers, so its backs cannot be set up for yours."
            raise UsageError(f"{cause} Leave out --back-offset, and give --sides only as long-edge, fold or single.")
        request["back_offset"] = 0, 0  # in place of the saved one
    edition = edition_for(kit, request)
    kit, selection = edition.kit, edition.select(only, pick)

    def run() -> ExportJob:
        with edition.reporting():
            job = _job(request, edition, export_format, selection)
            if job.parts or export_format.builds_editions:
                export_format.make_files(job, **values)
            if not job.files:
                hint = "Choose another size or format." if job.notes else "Add rows to the data, or copies to a part."
                cause = " ".join([f"There is nothing to export to {to}.", *job.notes])
                raise kit.spec.at("parts").error("nothing-to-print", cause, hint, to)
            return job

    job, title = edition.retrying(run), edition.title
    job.files.add(MANIFEST, export_manifest({"export": to, **edition.description}, job.files.checksums))
    name, notes = f"{edition.folder_name(selection)}-{to}", [*selection.notes(), *job.notes]
    return Export(name, title, job.files, notes, job.warnings or edition.warnings(job.parts), kit)


def _job(request: Request, edition: Edition, export_format: ExportFormat, selection: Selection) -> ExportJob:
    """Lays out the selected parts that suit the format. A note says why each of the others is skipped."""
    if export_format.builds_editions:
        return ExportJob(request, edition, [], [])
    reasons = {name: export_format.skip_reason(edition.parts[name]) for name in selection.ids}
    suitable = {name: ids for name, ids in selection.ids.items() if not reasons[name]}
    parts = edition.stamped(edition.lay_out(Selection(suitable), for_sheets=export_format.uses_printing_options))
    job = ExportJob(request, edition, [part for part in parts if part.pieces or part.pages], [*selection.ids])
    job.notes += [f"Skipped {name}: {reason}." for name, reason in reasons.items() if reason]
    return job
