"""Brings a catalog up to date with its kit."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import polib

from ..core.languages import name_of, serves
from ..core.problems import Place, Problem, UsageError
from ..core.progress import Progress, no_progress
from ..i18n.catalog import Catalog, catalog_at
from ..i18n.entries import is_finished
from ..i18n.locale_folders import COMMON_LOCALES, on, serving
from ..i18n.merging import merged
from ..i18n.message import COMMON, Message, MessageKey
from ..i18n.selection import language_named
from ..i18n.spreadsheet import read_sheet, write_sheet
from ..i18n.translator import Scene
from ..kit.files import shown, write_atomically
from ..kit.load import KIT_FILE, Kit, open_kit
from ..pipeline.dry_run import extract_messages


@dataclass(frozen=True)
class Translated:
    catalog: Path
    total: int
    finished: int
    to_review: int  # those whose source has changed
    warnings: list[Problem]
    homes: dict[MessageKey, tuple[Message, Scene]]  # where each entry is written, and where it is printed


def _kit_or_pack(name: str | Path | Kit, progress: Progress = no_progress) -> Kit:
    if isinstance(name, Kit) or Path(name).suffix.lower() not in (".yaml", ".yml") or Path(name).name == KIT_FILE:
        return open_kit(name)
    from ..games.rheber.packs.building import drawn_pack, kit_of

    return kit_of(drawn_pack(name, progress))


def translate(
    kit: str | Path | Kit,
    lang: str,
    *,
    catalog: str | Path | None = None,
    options: Mapping[str, object] | None = None,
    from_sheet: str | Path | None = None,
    to_sheet: str | Path | None = None,
    progress: Progress | None = None,
) -> Translated:
    language, kit = language_named(lang), _kit_or_pack(kit, progress or no_progress)
    path = catalog_path(kit, language) if catalog is None else Path(catalog).expanduser()
    if path.suffix.lower() != ".po":
        raise UsageError(f'"{path}" must end in .po. For a spreadsheet, use --to-sheet or --from-sheet.')
    sources, samples, scenes = extract_messages(kit, options or {}, progress or no_progress)
    sources = _to_translate(sources, kit, language)
    if not sources and language == kit.spec.language:
        raise UsageError(f"{kit.spec.title} is written in {name_of(language)} already.")
    earlier = catalog_at(path, language) if path.exists() else None
    others = [Catalog(file, code) for code, file in serving(kit.locale_folders, language) if file != path.resolve()]
    po = merged(sources, earlier, others, language, kit, samples)
    warnings = [] if from_sheet is None else read_sheet(Path(from_sheet).expanduser(), po, language)
    if to_sheet is not None:
        write_sheet(Path(to_sheet).expanduser(), po)
    save(path, po)
    homes = {source.entry_key: (source, scenes.get(source.key, Scene())) for source in sources}
    live = [entry for entry in po if not entry.obsolete]
    return Translated(path, len(live), sum(map(is_finished, live)), sum(entry.fuzzy for entry in live), warnings, homes)


def _to_translate(sources: list[Message], kit: Kit, language: str) -> list[Message]:
    """The kit's words, unless it is in this language, and those of the print guide that kitpress lacks in it."""
    files = [] if kit.locale_folders[0] == COMMON_LOCALES else serving((COMMON_LOCALES,), language)
    shipped = next((Catalog(file, code) for code, file in files), None)

    def is_needed(source: Message) -> bool:
        if source.context != COMMON:
            return language != kit.spec.language
        return not shipped.find(*source.entry_key) if shipped else not serves("en", language)

    return [*filter(is_needed, sources)]


def catalog_path(kit: Kit, language: str) -> Path:
    shelf = kit.locale_folders[0]
    return dict(on(shelf)).get(language) or shelf.folder / f"{shelf.prefix}{language}.po"


def save(path: Path, po: polib.POFile) -> None:
    try:
        write_atomically(path, str(po).encode())
    except OSError as error:
        hint = "Choose another place with --catalog FILE."
        raise Place(shown(path)).error(
            "cannot-write", f"The catalog cannot be written: {error.strerror}.", hint
        ) from None
