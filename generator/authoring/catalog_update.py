"""Creates a kit's catalog for a language, or brings it up to date with the kit."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import polib

from ..core.languages import name_of, serves
from ..core.problems import Place, Problem, UsageError
from ..core.progress import Progress
from ..i18n.catalog import Catalog, catalog_at
from ..i18n.entries import is_finished
from ..i18n.locale_folders import COMMON_LOCALES, on, serving
from ..i18n.merging import merged
from ..i18n.message import COMMON, Message, MessageKey
from ..i18n.spreadsheet import read_sheet, write_sheet
from ..i18n.translator import Scene
from ..kit.file_names import check_creatable
from ..kit.files import shown, write_atomically
from ..kit.load import Kit
from ..pipeline.dry_run import extract_messages


@dataclass(frozen=True)
class CatalogUpdate:
    catalog: Path
    total: int
    finished: int
    to_review: int  # entries whose source has changed
    warnings: list[Problem]
    usages: dict[MessageKey, tuple[Message, Scene]]  # where each entry is written, and where it is printed

    @property
    def file(self) -> str:
        """The catalog's path as problems show it."""
        return shown(self.catalog)


def update_catalog(
    kit: Kit,
    language: str,
    progress: Progress,
    *,
    catalog: str | Path | None = None,
    options: Mapping[str, object] | None = None,
    from_sheet: str | Path | None = None,
    to_sheet: str | Path | None = None,
) -> CatalogUpdate:
    """Extracts the kit's messages, merges them with the translations that exist, and saves the catalog."""
    path = catalog_path(kit, language) if catalog is None else Path(catalog).expanduser()
    if path.suffix.lower() != ".po":
        raise UsageError(f'"{path}" must end in .po. For a spreadsheet, use --to-sheet or --from-sheet.')
    check_creatable(path)
    sources, samples, scenes = extract_messages(kit, options or {}, progress)
    sources = _to_translate(sources, kit, language)
    if not sources and language == kit.spec.language:
        raise UsageError(f"{kit.spec.title} is written in {name_of(language)} already.")
    earlier = catalog_at(path, language) if path.exists() else None
    others = [Catalog(file, code) for code, file in serving(kit.locale_folders, language) if file != path.resolve()]
    po = merged(sources, earlier, others, language, kit, samples)
    warnings = [] if from_sheet is None else read_sheet(Path(from_sheet).expanduser(), po, language)
    if to_sheet is not None:
        write_sheet(Path(to_sheet).expanduser(), po)
    write_catalog(path, po, "Choose another place with --catalog FILE.")
    usages = {source.entry_key: (source, scenes.get(source.key, Scene())) for source in sources}
    live = [entry for entry in po if not entry.obsolete]
    return CatalogUpdate(
        path, len(live), sum(map(is_finished, live)), sum(entry.fuzzy for entry in live), warnings, usages
    )


def _to_translate(sources: list[Message], kit: Kit, language: str) -> list[Message]:
    """Returns the kit's messages, unless it is written in this language, and the print guide's untranslated ones."""
    files = [] if kit.locale_folders[0] == COMMON_LOCALES else serving((COMMON_LOCALES,), language)
    bundled = next((Catalog(file, code) for code, file in files), None)

    def is_needed(source: Message) -> bool:
        if source.context != COMMON:
            return language != kit.spec.language
        return not bundled.find(*source.entry_key) if bundled else not serves("en", language)

    return [*filter(is_needed, sources)]


def catalog_path(kit: Kit, language: str) -> Path:
    """Returns the path of the kit's catalog for a language, whether or not the file exists."""
    location = kit.locale_folders[0]
    return dict(on(location)).get(language) or location.folder / f"{location.prefix}{language}.po"


def write_catalog(path: Path, po: polib.POFile, hint: str) -> None:
    """Replaces the file in one step. `hint` tells the user what to do if that fails."""
    try:
        write_atomically(path, str(po).encode())
    except OSError as error:
        raise Place(shown(path)).error(
            "cannot-write", f"The catalog cannot be written: {error.strerror}.", hint
        ) from None
