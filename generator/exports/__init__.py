"""A kit for other makers than the home printer. docs/exporting.md describes the formats."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from ..core.problems import Problem, UsageError, suggest
from ..core.progress import Progress, no_progress

if TYPE_CHECKING:
    from ..kit.load import Kit

__all__ = ["FORMATS", "Export", "export", "export_formats"]

FORMATS = {
    "png": "An image of each face, at a resolution that you choose",
    "mpc": "Cards with bleed, to upload to MakePlayingCards",
    "tgc": "Cards with bleed, to upload to The Game Crafter",
    "tts": "Sheets and a saved object for Tabletop Simulator",
    "press": "PDFs for a print shop: one face a page, with 3 mm of bleed",
    "cut": "SVG and DXF outlines of the built sheets, for a cutting machine",
}
_MODULES = {"mpc": "vendors", "tgc": "vendors", "tts": "tabletop"}


@dataclass(frozen=True)
class Export:
    """A kit in one format. Nothing is in the output folder until it is saved."""

    name: str
    title: str
    contents: Mapping[str, bytes]  # by file name, with the manifest
    notes: list[str]
    warnings: list[Problem]

    def save(self, output: str | Path = "output") -> Path:
        from ..render.output import write

        folder = Path(output).expanduser() / self.name
        write(folder, self.contents)
        return folder


class ExportOption(NamedTuple):
    """A keyword of `export` that belongs to a format. Its values have the type of its default."""

    name: str
    label: str
    help: str
    default: int | str


class ExportFormat(NamedTuple):
    description: str
    options: tuple[ExportOption, ...]


_OPTIONS = {
    "png": (ExportOption("dpi", "Resolution", "The number of pixels to the inch.", 300),),
    "tts": (ExportOption("url", "Where the images will be hosted", "Leave it empty to play on this computer.", ""),),
}


def export_formats() -> dict[str, ExportFormat]:
    """Returns the formats by name. The command and the studio make their choices from this."""
    return {name: ExportFormat(description, _OPTIONS.get(name, ())) for name, description in FORMATS.items()}


def export(
    kit: "str | Path | Kit",
    to: str,
    *,
    only: str | None = None,
    pick: Sequence[str] = (),
    options: Mapping[str, object] | None = None,
    lang: str | None = None,
    catalog: str | Path | None = None,
    draft: bool = False,
    ink: str = "colour",
    dpi: float = 300,
    url: str = "",
    progress: Progress | None = None,
    **printing: Any,
) -> Export:
    """`printing` takes the keywords of a build. `paper` sizes documents, and the others matter only to `cut`."""
    from ..i18n.selection import translator_for
    from ..kit.load import open_kit
    from ..pipeline.edition import Edition
    from ..sheets.printer import choose_printer
    from .job import Job

    if to.lower() not in FORMATS:
        raise UsageError(f'"{to}" is not a format to export to. {suggest(to, FORMATS)}')
    to = to.lower()
    printer = choose_printer(**{"paper": None, "sides": "long-edge", "back_offset": None, **printing}, ink=ink)
    if to != "cut":
        printer = choose_printer(printer.paper, ink, "long-edge", (0, 0))
    kit, picks = open_kit(kit), [pick] if isinstance(pick, str) else pick
    edition = Edition(kit, options or {}, translator_for(kit, lang, catalog, draft), printer, progress or no_progress)
    with edition.reporting():
        job = Job(edition, to, only, picks, dpi, url)
        import_module(f".{_MODULES.get(to, to)}", __name__).make(job)
        title = edition.title
    return Export(
        f"{edition.folder_name(only, picks)}-{to}", title, job.finished(), job.notes, edition.warnings(job.laid_out)
    )
