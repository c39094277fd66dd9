"""Runs the stages of a build in order: load, check, lay out, impose and write."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from ..core.problems import KitError, Problem, UsageError, raise_if_any
from ..kit.load import Kit
from ..rules.game import Audited
from ..sheets.printer import Printer
from .request import BuildRequest, edition_for
from .selection import Names

if TYPE_CHECKING:
    from ..sheets.totals import Totals
    from .changes import Changes
    from .earlier_build import EarlierBuild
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
    kit: Kit = field(repr=False, compare=False)
    is_draft: bool = False  # if so, `warnings` has all that is left to do
    changes: "Changes | None" = None  # with --since. If nothing has changed, there are no files.

    def save(self, output: str | Path = "output") -> Path:
        """Writes the files to a folder in `output`, and returns that folder."""
        from ..i18n.translation_record import record_translations
        from ..render.output import write

        folder = Path(output).expanduser() / self.name
        if self.contents:
            write(folder, self.contents, self.kit.source)
        record_translations(self.kit)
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
    return make_printout(edition, request.get("only"), request.get("pick"), since=request.get("since"))


def check(kit: str | Path | Kit, **request: Unpack[BuildRequest]) -> list[Problem]:
    """Returns every problem that would stop a build or, if there is none, every warning."""
    request["audit"] = True
    try:
        return prepare(kit, **request).warnings
    except KitError as error:
        return error.problems


def make_printout(
    edition: "Edition", only: Names = None, pick: Names = None, with_guide: bool = True, since: str | Path | None = None
) -> Printout:
    """Lays out, imposes and writes the selected pieces of an edition, or those that differ from the build `since`."""
    earlier = None
    if since is not None:
        from .earlier_build import earlier_build

        if pick:
            raise UsageError("--since and --pick both choose the pieces to print. Leave one of them out.")
        earlier = earlier_build(since, edition.kit.name, edition.translator.language)
    return edition.retrying(lambda: _printout(edition, only, pick, with_guide, earlier))


def _printout(
    edition: "Edition", only: Names, pick: Names, with_guide: bool, earlier: "EarlierBuild | None"
) -> Printout:
    from ..render.manifest import MANIFEST, manifest
    from ..render.pdf import pdf
    from ..sheets.guide import GUIDE
    from ..sheets.totals import totals_of
    from .deck_record import records_of
    from .table_summary import summary_notes, table_summaries

    kit, layout, printer, translator = edition.kit, edition.layout, edition.printer, edition.translator
    about, changes = edition.description, None
    with edition.reporting():
        selection = edition.select(only, pick)
        if earlier:  # New pieces have to match the deck that they join.
            layout.deck_styles |= earlier.deck_styles
        parts = printed = edition.lay_out(selection)
        is_complete = not (selection.only or selection.picked)
        tables = table_summaries(kit, layout.piece_list.piece_rows, parts, is_complete and not edition.preset)
        if earlier:
            from .changes import update_of

            changes, printed, deck, notes = update_of(edition, selection, parts, earlier)
            selection, is_complete = selection._replace(round=earlier.round + 1), False
            about |= {"round": selection.round, "changes": asdict(changes)}
        else:
            deck = Counter(() if selection.picked else records_of(edition, parts))
            notes = selection.notes() or [*summary_notes(kit, tables)]
        if styles := {side: choices for side, choices in layout.deck_styles.items() if choices}:
            about |= {"deck_styles": styles}
        planner = edition.planner(edition.stamped(printed))
        if not (files := planner.files(first_number=2 if with_guide else 1)) and not earlier:
            hint = "Add rows to the data, or copies to a part."
            raise kit.spec.at("parts").error("nothing-to-print", "There is nothing to print.", hint)
        totals = totals_of(files, edition.parts, edition.play_minutes() if is_complete else None)
        if with_guide and (files or changes):
            guide = edition.print_guide(files, totals, is_complete) if files else GUIDE
            if changes:
                from .change_list import change_pages

                guide = guide._replace(pages=[*change_pages(edition, changes), *guide.pages])
            files.insert(0, guide)
        metadata = edition.pdf_metadata
        contents = {file.name: pdf(file, metadata, printer.page, edition.progress) for file in files}
    if files:
        contents[MANIFEST] = manifest({**about, "totals": asdict(totals)}, files, contents, deck)
    built = [BuiltFile(f.name, f.title, f.stock, f.sides, len(f.pages), f.sheets, f.secret_pages) for f in files]
    return Printout(
        edition.folder_name(selection),
        edition.title,
        printer,
        built,
        totals,
        contents,
        edition.warnings(parts),
        [*notes, *planner.notes],
        translator.catalog_files,
        tables,
        kit,
        edition.draft,
        changes,
    )
