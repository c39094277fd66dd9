"""Creates a kit's catalog for a language, or brings it up to date with the kit."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import polib

from ..core.languages import name_of, serves
from ..core.problems import Place, Problem, UsageError
from ..core.progress import Progress
from ..i18n.catalog import Catalog, is_finished, read_catalog
from ..i18n.extractor import ExtractedMessage
from ..i18n.locale_folders import COMMON_LOCALES, catalogs_for, catalogs_in
from ..i18n.merging import merged_catalog
from ..i18n.message import COMMON_CONTEXT, MessageKey
from ..i18n.spreadsheet import read_sheet, write_sheet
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
    messages: dict[MessageKey, ExtractedMessage]  # by the key of their entries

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
    messages = _to_translate(extract_messages(kit, options or {}, progress), kit, language)
    if not messages and language == kit.spec.language:
        raise UsageError(f"{kit.spec.title} is written in {name_of(language)} already.")
    earlier = read_catalog(path, language) if path.exists() else None
    others = [
        Catalog(file, code) for code, file in catalogs_for(kit.locale_folders, language) if file != path.resolve()
    ]
    po = merged_catalog(messages, earlier, others, language, kit)
    warnings = [] if from_sheet is None else read_sheet(Path(from_sheet).expanduser(), po, language)
    if to_sheet is not None:
        write_sheet(Path(to_sheet).expanduser(), po)
    write_catalog(path, po, "Choose another place with --catalog FILE.")
    by_key = {each.message.entry_key: each for each in messages}
    live = [entry for entry in po if not entry.obsolete]
    return CatalogUpdate(
        path, len(live), sum(map(is_finished, live)), sum(entry.fuzzy for entry in live), warnings, by_key
    )


def _to_translate(messages: list[ExtractedMessage], kit: Kit, language: str) -> list[ExtractedMessage]:
    """Returns the kit's messages, unless it is written in this language, and the print guide's untranslated ones."""
    files = [] if kit.locale_folders[0] == COMMON_LOCALES else catalogs_for((COMMON_LOCALES,), language)
    bundled = next((Catalog(file, code) for code, file in files), None)

    def is_needed(extracted: ExtractedMessage) -> bool:
        if extracted.message.context != COMMON_CONTEXT:
            return language != kit.spec.language
        return not bundled.find(*extracted.message.entry_key) if bundled else not serves("en", language)

    return [*filter(is_needed, messages)]


def catalog_path(kit: Kit, language: str) -> Path:
    """Returns the path of the kit's catalog for a language, whether or not the file exists."""
    location = kit.locale_folders[0]
    return dict(catalogs_in(location)).get(language) or location.folder / f"{location.prefix}{language}.po"


def write_catalog(path: Path, po: polib.POFile, hint: str) -> None:
    """Replaces the file in one step. `hint` tells the user what to do if that fails."""
    try:
        write_atomically(path, str(po).encode())
    except OSError as error:
        raise Place(shown(path)).error(
            "cannot-write", f"The catalog cannot be written: {error.strerror}.", hint
        ) from None
