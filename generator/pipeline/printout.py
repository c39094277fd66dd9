"""Runs the stages of a build in order: load, check, lay out, impose and write."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from ..core.problems import KitError, Problem, raise_if_any
from ..core.progress import Progress, no_progress
from ..kit.load import Kit, open_kit
from ..rules.game import Audited
from ..sheets.printer import Offset, Printer, choose_printer
from .selection import Names

if TYPE_CHECKING:
    from .edition import Edition
    from .table_summary import TableSummary

Options = Mapping[str, object]


@dataclass(frozen=True)
class BuiltFile:
    name: str
    title: str
    stock: str
    sides: str
    pages: int
    sheets: int


@dataclass(frozen=True)
class Printout:
    """A kit's PDFs, ready to print. Nothing is on disk until it is saved."""

    name: str
    title: str
    printer: Printer
    files: list[BuiltFile]
    contents: dict[str, bytes]  # the PDFs and the manifest, by file name
    warnings: list[Problem]
    notes: list[str]  # sentences for the user, such as which pieces were picked
    catalogs: Sequence[str]  # the files that it was translated with
    tables: "list[TableSummary]"  # how many rows became how many pieces, and which were left out
    source: Path  # the kit's kit.yaml, or the pack's file

    def save(self, output: str | Path = "output") -> Path:
        """Writes the files to a folder in `output`, and returns that folder."""
        from ..render.output import write

        folder = Path(output).expanduser() / self.name
        write(folder, self.contents, self.source)
        return folder


def prepare(
    kit: str | Path | Kit,
    *,
    preset: str | None = None,
    only: Names = None,
    pick: Names = None,
    options: Options | None = None,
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
    audit: bool = False,
) -> Printout:
    """Checks a kit and makes its PDFs in memory. `audit` also repeats the slow checks whose results are stored."""
    from ..i18n.selection import translator_for
    from .edition import Edition

    printer = choose_printer(paper, ink, sides, back_offset, booklet, bleed, proof)
    kit = open_kit(kit)
    translator = translator_for(kit, lang, catalog, draft)
    edition = Edition(kit, options or {}, translator, printer, progress or no_progress, preset=preset)
    if audit and edition.translator.catalog_files and edition.translator.translates_kit:
        from .dry_run import extract_messages

        extracted = extract_messages(kit, options or {}, edition.progress)
        edition.translator.check_messages(each.message for each in extracted)
    if audit and isinstance(edition.game, Audited) and not edition.translator.translates_kit:
        raise_if_any(edition.game.audit(edition.progress))
    return make_printout(edition, only, pick)


def check(kit: str | Path | Kit, **request: object) -> list[Problem]:
    """Returns every problem that would stop a build or, if there is none, every warning."""
    try:
        return prepare(kit, audit=True, **request).warnings  # type: ignore[arg-type]
    except KitError as error:
        return error.problems


def make_printout(edition: "Edition", only: Names = None, pick: Names = None, with_guide: bool = True) -> Printout:
    """Lays out, imposes and writes the selected pieces of an edition."""
    return edition.retrying(lambda: _printout(edition, only, pick, with_guide))


def _printout(edition: "Edition", only: Names, pick: Names, with_guide: bool) -> Printout:
    from ..render.manifest import MANIFEST, manifest
    from ..render.pdf import pdf
    from ..sheets.guide import print_guide
    from ..sheets.plan import Planner
    from .table_summary import summary_notes, table_summaries

    kit, layout, printer, translator = edition.kit, edition.layout, edition.printer, edition.translator
    with edition.reporting():
        selection = edition.select(only, pick)
        parts = edition.lay_out(selection)
        planner = Planner(parts, printer, translator.language, layout.renderer.engine_drawing)
        if not (files := planner.files(first_number=2 if with_guide else 1)):
            hint = "Add rows to the data, or copies to a part."
            raise kit.spec.at("parts").error("nothing-to-print", "There is nothing to print.", hint)
        if with_guide:
            files.insert(0, print_guide(kit, layout, translator, files, printer, edition.chosen))
        metadata = edition.pdf_metadata
        contents = {file.name: pdf(file, metadata, printer.page, edition.progress) for file in files}
    about = {"kit": kit.name, "language": translator.language, "paper": printer.paper, "ink": printer.ink}
    contents[MANIFEST] = manifest({**about, "options": edition.chosen}, files, contents)
    built = [BuiltFile(f.name, f.title, f.stock, f.sides, len(f.pages), f.sheets) for f in files]
    tables = table_summaries(kit, layout.piece_list.piece_rows, parts, not (selection.only or selection.picked))
    return Printout(
        edition.folder_name(selection),
        metadata.title,
        printer,
        built,
        contents,
        edition.warnings(parts),
        [*(() if selection.picked else summary_notes(kit, tables)), *selection.notes(), *planner.notes],
        translator.catalog_files,
        tables,
        kit.source,
    )
