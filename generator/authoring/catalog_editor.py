"""Edits a kit's catalog: lists its entries, previews unsaved translations, and saves them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import polib

from ..core.languages import reads_right_to_left
from ..core.problems import FileChanged, KitError, UsageError, raise_if_any, shortened
from ..core.progress import Progress, no_progress
from ..i18n.catalog import Catalog, msgstrs, set_fuzzy, set_msgstrs
from ..i18n.checks import entry_faults
from ..i18n.merging import set_format_flag
from ..i18n.message import MessageKey
from ..i18n.po_text import po_text
from ..i18n.selection import language_named
from ..kit.load import Kit, open_kit
from ..pipeline.previews import Preview, preview
from ..pipeline.printout import prepare
from .catalog_update import catalog_path, update_catalog, write_catalog

_EXAMPLES_PER_FORM = 4
_MOST_PLURAL_FORMS = 6


@dataclass(frozen=True)
class CatalogEntry:
    context: str | None
    source: str
    plural: str
    texts: list[str]  # one translation, or one for each plural form
    needs_review: bool
    previous_source: str | None
    notes: str
    place: str
    is_secret: bool  # whether it was found on a piece of a secret part


@dataclass(frozen=True)
class CatalogEdit:
    """New translations for the entry that has this context and source."""

    context: str | None
    source: str
    texts: list[str]
    was: list[str] | None = None  # the translations that the edit replaces, to detect a conflicting edit

    @property
    def key(self) -> MessageKey:
        return self.context, self.source


class CatalogEditor:
    """A kit's catalog for one language. Opening it creates the file, or brings it up to date."""

    def __init__(self, kit: str | Path | Kit, lang: str, *, progress: Progress | None = None) -> None:
        self.language, kit = language_named(lang), open_kit(kit)
        self._kit_language, self._symbols = kit.spec.language, kit.symbols
        self._folder, self._path = kit.files.folder, catalog_path(kit, self.language)
        # A link in a stranger's kit could otherwise choose where the file is written.
        if not any(self._path.resolve().is_relative_to(folder) for folder in (Path.cwd().resolve(), self._folder)):
            raise UsageError(f"{self._path.name} is a link that leads out of the kit's folder.")
        self._messages = update_catalog(kit, self.language, progress or no_progress).messages
        self._read()

    @property
    def file(self) -> str:
        return self._catalog.file

    @property
    def right_to_left(self) -> bool:
        return reads_right_to_left(self.language)

    @property
    def plural_examples(self) -> list[list[int]]:
        """Some numbers that take each plural form. A form that only very large numbers take has none."""
        return [counts[:_EXAMPLES_PER_FORM] for counts in self._catalog.counts]

    @property
    def entries(self) -> list[CatalogEntry]:
        secret = {key for key, each in self._messages.items() if each.location.is_secret}
        return [_summary(entry, self._catalog, key in secret) for key, entry in self._catalog.entries.items()]

    def preview(
        self, edits: Sequence[CatalogEdit], *, reveal: bool = False, progress: Progress | None = None
    ) -> Preview:
        """Returns the piece or page that prints the last edit, with all the edits applied. Nothing is saved."""
        if not edits:
            raise UsageError("A preview needs at least one edit.")
        edit = edits[-1]
        with _applied(self._catalog, edits):
            if edit.key not in self._messages:
                raise UsageError("The kit has changed since this catalog was opened. Open the catalog again.")
            message, _, location = self._messages[edit.key]
            entry = self._catalog.entries[edit.key]
            place = self._catalog.at(entry)
            if faults := entry_faults(message, entry, self._catalog, self._kit_language, self._symbols):
                raise KitError([faults[0].error.at(place)])
            request: dict[str, Any] = {"options": location.options, "lang": self.language, "catalog": self._catalog}
            request |= {"preset": location.preset, "progress": progress}
            if location.part:
                return preview(self._folder, location.part, location.id, near=message.place, reveal=reveal, **request)
            # A message that belongs to no part is on the print guide, which needs the whole kit's sheets.
            printout = prepare(self._folder, draft=True, **request)
        # A draft only warns of a translation that does not fit.
        own = (each for each in printout.warnings if each.place == place and each.code != "missing-translation")
        raise_if_any([replace(each, severity="error") for each in own])
        return Preview(parts={}, part="", ids=[], id="", pdf=printout.contents[printout.files[0].name], shape="page")

    def save(self, edits: Sequence[CatalogEdit], *, merge: bool = False) -> None:
        """Saves the edits. Raises FileChanged on a conflict, unless `merge` asks to apply them to the file as it is."""
        if not merge and (self._content_on_disk() != self._content or any(map(self._conflicts, edits))):
            raise FileChanged(self._path.name)
        catalog = Catalog(self._path, self.language) if merge and self._path.exists() else self._catalog
        with _applied(catalog, edits):
            for key in {edit.key for edit in edits} & self._messages.keys():
                set_format_flag(catalog.entries[key], self._messages[key].message)
            text = po_text(catalog.po, catalog.lines)
            write_catalog(self._path, text, "Close any program that has it open, and check its permissions.")
        self._read()

    def _read(self) -> None:
        self._content = self._content_on_disk()
        self._catalog = Catalog(self._path, self.language)

    def _content_on_disk(self) -> bytes:
        return self._path.read_bytes() if self._path.is_file() else b""

    def _conflicts(self, edit: CatalogEdit) -> bool:
        """Returns whether another edit has given this entry a different translation in the meantime."""
        entry = self._catalog.entries.get(edit.key)
        if entry is None or edit.was is None:
            return False
        current = msgstrs(entry), self._catalog.translations(entry)
        return all([text.strip() for text in texts] not in current for texts in (edit.was, edit.texts))


def _summary(entry: polib.POEntry, catalog: Catalog, is_secret: bool) -> CatalogEntry:
    return CatalogEntry(
        context=entry.msgctxt,
        source=entry.msgid,
        plural=entry.msgid_plural,
        texts=catalog.translations(entry),
        needs_review=entry.fuzzy,
        previous_source=entry.previous_msgid,
        notes=entry.comment,
        place=":".join(entry.occurrences[0]) if entry.occurrences else "",
        is_secret=is_secret,
    )


@contextmanager
def _applied(catalog: Catalog, edits: Sequence[CatalogEdit]) -> Iterator[None]:
    """Applies the edits to the catalog in memory, and undoes them after the block."""
    for edit in edits:
        if edit.key not in catalog.entries:
            raise UsageError(f'The catalog has no entry for "{shortened(edit.source)}". Open the catalog again.')
        if len(edit.texts) > _MOST_PLURAL_FORMS:
            raise UsageError(f"An entry has at most {_MOST_PLURAL_FORMS} translations, one for each plural form.")
    originals = {edit.key: dict(vars(catalog.entries[edit.key])) for edit in edits}
    try:
        for edit in edits:
            set_msgstrs(catalog.entries[edit.key], edit.texts)
            set_fuzzy(catalog.entries[edit.key], False)
        yield
    finally:
        for key, attributes in originals.items():
            vars(catalog.entries[key]).update(attributes)
