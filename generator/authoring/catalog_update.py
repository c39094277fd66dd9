"""Creates a kit's catalog for a language, or brings it up to date with the kit."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from ..core.languages import name_of, serves
from ..core.problems import KitError, Place, Problem, UsageError
from ..core.progress import Progress
from ..i18n.catalog import Catalog, msgstrs, read_catalog
from ..i18n.checks import entry_faults, problem_of
from ..i18n.column_catalog import column_catalogs
from ..i18n.extractor import ExtractedMessage
from ..i18n.locale_folders import COMMON_LOCALES, catalogs_for, catalogs_in
from ..i18n.merging import is_worth_keeping, merged_catalog, set_format_flag
from ..i18n.message import COMMON_CONTEXT, MessageKey, is_code
from ..i18n.po_text import po_text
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
    bundled: list[ExtractedMessage]  # the print guide's messages that are left to kitpress's own catalog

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
    overwrite: bool = False,
    may_be_empty: bool = False,
) -> CatalogUpdate:
    """Extracts the kit's messages, merges them with the translations that exist, and saves the catalog.

    With `may_be_empty`, a kit can have a catalog in its own language, for corrections to the print guide.
    """
    path = catalog_path(kit, language) if catalog is None else Path(catalog).expanduser()
    if path.suffix.lower() != ".po":
        raise UsageError(f'"{path}" must end in .po. For a spreadsheet, use --to-sheet or --from-sheet.')
    if overwrite and from_sheet is None:
        raise UsageError("--overwrite has an effect only with --from-sheet.")
    check_creatable(path)
    extracted = extract_messages(kit, options or {}, progress)
    earlier = read_catalog(path, language) if path.exists() else None
    messages, bundled = _to_translate(extracted, kit, language, earlier)
    if not messages and language == kit.spec.language and not (bundled and may_be_empty):
        raise UsageError(f"{kit.spec.title} is written in {name_of(language)} already.")
    messages = _not_in_columns(messages, kit, language, earlier)
    others = [
        Catalog(file, code) for code, file in catalogs_for(kit.locale_folders, language) if file != path.resolve()
    ]
    po = merged_catalog(messages, earlier, others, language, kit)
    problems, imported = read_sheet(Path(from_sheet).expanduser(), po, language, overwrite) if from_sheet else ([], {})
    by_key = {each.message.entry_key: each for each in messages}
    for entry in (each for each in po if not each.obsolete):
        set_format_flag(entry, by_key[entry.msgctxt, entry.msgid].message)
    updated = Catalog(path, language, text := po_text(po, earlier.lines if earlier else ()))
    for key, row in imported.items():
        faults = entry_faults(by_key[key].message, updated.entries[key], updated, kit.spec.language, kit.symbols)
        problems += [replace(problem_of(faults, row), severity="warning")] if faults else []
    if any(problem.severity == "error" for problem in problems):
        raise KitError(problems)
    if to_sheet is not None:
        write_sheet(Path(to_sheet).expanduser(), po)
    write_catalog(path, text, "Choose another place with --catalog FILE.")
    entries = updated.entries.values()
    finished, fuzzy = sum(map(updated.is_finished, entries)), sum(entry.fuzzy for entry in entries)
    return CatalogUpdate(path, len(entries), finished, fuzzy, problems, by_key, bundled)


def _to_translate(
    messages: list[ExtractedMessage], kit: Kit, language: str, earlier: Catalog | None
) -> tuple[list[ExtractedMessage], list[ExtractedMessage]]:
    """Returns the messages that the catalog needs, and those of the print guide that kitpress translates itself.

    A text of the guide, or a code such as LM-7, stays in the catalog if a translator has changed it there.
    """
    files = [] if kit.locale_folders[0] == COMMON_LOCALES else catalogs_for((COMMON_LOCALES,), language)
    common = next((Catalog(file, code) for code, file in files), None)
    needed, bundled = list[ExtractedMessage](), list[ExtractedMessage]()
    for each in messages:
        key, is_in_guide = each.message.entry_key, each.message.context == COMMON_CONTEXT
        own = earlier.entries.get(key) if earlier else None
        if is_code(key[1]) and not (own and is_worth_keeping(own)):
            continue
        if is_in_guide and common and common.find(*key):
            (needed if own and any(msgstrs(own)) else bundled).append(each)
        elif not serves("en", language) if is_in_guide else language != kit.spec.language:
            needed.append(each)
    return needed, bundled


def _not_in_columns(
    messages: list[ExtractedMessage], kit: Kit, language: str, earlier: Catalog | None
) -> list[ExtractedMessage]:
    """Leaves out what the data's columns translate. An entry that differs from its cell stays, as a conflict."""
    given: set[MessageKey] = set()
    for columns in column_catalogs(kit, language):
        for key, cells in columns.cells.items():
            entry = earlier.entries.get(key) if earlier else None
            is_filled = all(cell.text for cell in cells) or is_code(key[1])
            if is_filled and (not entry or msgstrs(entry) in ([""], [cells[0].text])):
                given.add(key)
    return [each for each in messages if each.message.entry_key not in given]


def catalog_path(kit: Kit, language: str) -> Path:
    """Returns the path of the kit's catalog for a language, whether or not the file exists."""
    location = kit.locale_folders[0]
    return dict(catalogs_in(location)).get(language) or location.folder / f"{location.prefix}{language}.po"


def write_catalog(path: Path, text: str, hint: str) -> None:
    """Replaces the file in one step, and keeps its line ends. `hint` tells the user what to do if that fails."""
    try:
        is_crlf = path.is_file() and b"\r" in path.read_bytes()
        write_atomically(path, text.replace("\n", "\r\n" if is_crlf else "\n").encode())
    except OSError as error:
        raise Place(shown(path)).error(
            "cannot-write", f"The catalog cannot be written: {error.strerror}.", hint, path
        ) from None
