"""Runs the stages of a build in order: load, check, lay out, impose and write."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from ..core.problems import KitError, Problem, raise_if_any
from ..kit.load import Kit
from ..rules.game import Audited
from ..sheets.printer import Printer
from .request import BuildRequest, edition_for
from .selection import Names

if TYPE_CHECKING:
    from ..sheets.totals import Totals
    from .edition import Edition
    from .table_summary import TableSummary


@dataclass(frozen=True)
class BuiltFile:
    name: str
    title: str
    stock: str
    sides: str
    pages: int
    sheets: int
    secret_pages: list[int]  # counted from 1


@dataclass(frozen=True)
class Printout:
    """A kit's PDFs, ready to print. Nothing is on disk until it is saved."""

    name: str
    title: str
    printer: Printer
    files: list[BuiltFile]
    totals: "Totals"
    contents: dict[str, bytes]  # the PDFs and the manifest, by file name
    warnings: list[Problem]
    notes: list[str]  # sentences for the user, such as which pieces were picked
    catalogs: Sequence[str]  # the files that it was translated with
    tables: "list[TableSummary]"  # how many rows became how many pieces, and which were left out
    source: Path  # the kit's kit.yaml, or the pack's file
    is_draft: bool = False  # if so, `warnings` has all that is left to do

    def save(self, output: str | Path = "output") -> Path:
        """Writes the files to a folder in `output`, and returns that folder."""
        from ..render.output import write

        folder = Path(output).expanduser() / self.name
        write(folder, self.contents, self.source)
        return folder


def prepare(kit: str | Path | Kit, **request: Unpack[BuildRequest]) -> Printout:
    """Checks a kit and makes its PDFs in memory."""
    if unknown := sorted(request.keys() - BuildRequest.__optional_keys__):
        raise TypeError(f"prepare() got an unexpected keyword argument '{unknown[0]}'")
    edition, audit = edition_for(kit, request), request.get("audit")
    if audit and edition.translator.catalog_files and edition.translator.translates_kit:
        from .dry_run import extract_messages

        extracted = extract_messages(edition.kit, request.get("options") or {}, edition.progress)
        edition.translator.check_messages(each.message for each in extracted)
    if audit and isinstance(edition.game, Audited) and not edition.translator.translates_kit:
        raise_if_any(edition.game.audit(edition.progress))
    return make_printout(edition, request.get("only"), request.get("pick"))


def check(kit: str | Path | Kit, **request: Unpack[BuildRequest]) -> list[Problem]:
    """Returns every problem that would stop a build or, if there is none, every warning."""
    request["audit"] = True
    try:
        return prepare(kit, **request).warnings
    except KitError as error:
        return error.problems


def make_printout(edition: "Edition", only: Names = None, pick: Names = None, with_guide: bool = True) -> Printout:
    """Lays out, imposes and writes the selected pieces of an edition."""
    return edition.retrying(lambda: _printout(edition, only, pick, with_guide))


def _printout(edition: "Edition", only: Names, pick: Names, with_guide: bool) -> Printout:
    from ..render.manifest import MANIFEST, manifest
    from ..render.pdf import pdf
    from ..sheets.guide import print_guide
    from ..sheets.totals import totals_of
    from .table_summary import summary_notes, table_summaries

    kit, layout, printer, translator = edition.kit, edition.layout, edition.printer, edition.translator
    with edition.reporting():
        selection = edition.select(only, pick)
        parts = edition.lay_out(selection)
        planner = edition.planner(edition.stamped(parts))
        if not (files := planner.files(first_number=2 if with_guide else 1)):
            hint = "Add rows to the data, or copies to a part."
            raise kit.spec.at("parts").error("nothing-to-print", "There is nothing to print.", hint)
        is_complete = not (selection.only or selection.picked)
        totals = totals_of(files, edition.parts, edition.play_minutes() if is_complete else None)
        if with_guide:
            featured = (edition.preset or next(iter(kit.spec.presets), "")) if is_complete else ""
            files.insert(0, print_guide(kit, layout, translator, files, printer, edition.chosen, totals, featured))
        metadata = edition.pdf_metadata
        contents = {file.name: pdf(file, metadata, printer.page, edition.progress) for file in files}
    contents[MANIFEST] = manifest({**edition.description, "totals": asdict(totals)}, files, contents)
    built = [BuiltFile(f.name, f.title, f.stock, f.sides, len(f.pages), f.sheets, f.secret_pages) for f in files]
    tables = table_summaries(kit, layout.piece_list.piece_rows, parts, is_complete and not edition.preset)
    return Printout(
        edition.folder_name(selection),
        edition.title,
        printer,
        built,
        totals,
        contents,
        edition.warnings(parts),
        [*(() if selection.picked else summary_notes(kit, tables)), *selection.notes(), *planner.notes],
        translator.catalog_files,
        tables,
        kit.source,
        edition.draft,
    )
