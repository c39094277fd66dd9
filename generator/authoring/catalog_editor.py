"""Edits a kit's catalog: lists its entries, previews and checks unsaved translations, and saves them."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path

import polib

from ..core.languages import reads_right_to_left
from ..core.problems import FileChanged, Problem, UsageError, raise_if_any, shortened
from ..core.progress import Progress, no_progress
from ..i18n.catalog import Catalog, msgstrs, set_fuzzy, set_msgstrs, waive
from ..i18n.checks import entry_faults
from ..i18n.locale_folders import COMMON_LOCALES, catalogs_for
from ..i18n.merging import merged_catalog, set_format_flag
from ..i18n.message import COMMON_CONTEXT, MessageKey
from ..i18n.po_text import po_text
from ..i18n.selection import language_named
from ..kit.load import Kit, open_kit
from .catalog_update import catalog_path, update_catalog, write_catalog
from .translation_layout import TextPreview, TranslationLayout

_EXAMPLES_PER_FORM = 4
_MOST_PLURAL_FORMS = 6
_OWN_WAIVER = "(confirmed)"  # ends the comments that the editor writes, and so may remove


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
    is_in_guide: bool  # whether it is one of kitpress's own texts, for the print guide and the margins


@dataclass(frozen=True)
class CatalogEdit:
    """New translations for the entry that has this context and source."""

    context: str | None
    source: str
    texts: list[str]
    was: list[str] | None = None  # the translations that the edit replaces, to detect a conflicting edit
    waive: bool = False  # whether the numbers, signs and stars that differ from the source's are meant

    @property
    def key(self) -> MessageKey:
        return self.context, self.source


class CatalogEditor:
    """A kit's catalog for one language. Opening it creates the file, or brings it up to date."""

    def __init__(self, kit: str | Path | Kit, lang: str, *, progress: Progress | None = None) -> None:
        self.language, kit = language_named(lang), open_kit(kit)
        self._kit, self._path = kit, catalog_path(kit, self.language)
        # A link in a stranger's kit could otherwise choose where the file is written.
        if not any(self._path.resolve().is_relative_to(folder) for folder in (Path.cwd().resolve(), kit.files.folder)):
            raise UsageError(f"{self._path.name} is a link that leads out of the kit's folder.")
        self._content = b""  # of the file, when it was last read
        self._update(progress)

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
        self,
        edits: Sequence[CatalogEdit],
        *,
        piece: tuple[str, str] | None = None,
        reveal: bool = False,
        draft: bool = False,
        progress: Progress | None = None,
    ) -> TextPreview:
        """Returns the face or page that prints the last edit, with all the edits applied. Nothing is saved.

        Raises KitError if that edit is invalid or does not fit on some piece. With `draft`, it is marked instead.
        `piece` is the part and the id of a piece to show if it prints the text, such as one that has a problem.
        """
        if not edits:
            raise UsageError("A preview needs at least one edit.")
        key = edits[-1].key
        if not draft:
            problems = self.check(edits, [key], progress=progress).get(key, [])
            raise_if_any([each for each in problems if each.severity == "error"])
        with self._applied(self._catalog, edits):
            entry = self._catalog.entries[key]
            texts = [*self._catalog.translations(entry), entry.msgid, entry.msgid_plural]
            layout = TranslationLayout(self._kit, self.language, self._catalog, progress)
            return layout.preview(self._messages[key], texts, piece, reveal)

    def check(
        self,
        edits: Sequence[CatalogEdit] = (),
        keys: Collection[MessageKey] | None = None,
        *,
        progress: Progress | None = None,
    ) -> dict[MessageKey | None, list[Problem]]:
        """Lays out every piece that prints the entries with these keys, or any entry, with the edits applied.

        Returns the problems by the key of the entry that causes them. The key is None if that is not known.
        """
        entries = self._catalog.entries
        with self._applied(self._catalog, edits):
            layout = TranslationLayout(self._kit, self.language, self._catalog, progress)
            wanted = self._messages.keys() & (entries.keys() if keys is None else keys)
            layout.lay_out(
                [each for key, each in self._messages.items() if key in wanted and any(msgstrs(entries[key]))]
            )
            problems = layout.problems()
        key_at = {self._catalog.at(entry): key for key, entry in entries.items()} if problems else {}
        found: dict[MessageKey | None, list[Problem]] = {}
        for problem in problems:
            found.setdefault(key_at.get(problem.place), []).append(problem)
        return found

    def save(self, edits: Sequence[CatalogEdit], *, merge: bool = False) -> None:
        """Saves the edits. Raises FileChanged on a conflict, unless `merge` asks to apply them to the file as it is."""
        if merge:
            self.reload()
        elif self._content_on_disk() != self._content or any(map(self.conflicts, edits)):
            raise FileChanged(self._path.name)
        in_file = self._in_file
        try:
            for key in dict.fromkeys(edit.key for edit in edits):
                if key in self._catalog.entries and key not in in_file.entries:
                    in_file.entries[key] = deepcopy(self._catalog.entries[key])
                    in_file.po.append(in_file.entries[key])
            with self._applied(in_file, edits):
                for key in {edit.key for edit in edits} & self._messages.keys():
                    set_format_flag(in_file.entries[key], self._messages[key].message)
                text = po_text(in_file.po, in_file.lines)
                write_catalog(self._path, text, "Close any program that has it open, and check its permissions.")
        finally:
            self._read()

    def reload(self, *, progress: Progress | None = None) -> None:
        """Reads the file again if it has changed. If it is gone or has other entries, it is brought up to date."""
        if self._content_on_disk() != self._content:
            if self._path.is_file():
                self._read()
            if not self._path.is_file() or self._catalog.entries.keys() != self._messages.keys():
                self._content = b"?"  # so that an update which fails or is cancelled is tried again
                self._update(progress)

    def _update(self, progress: Progress | None) -> None:
        update = update_catalog(self._kit, self.language, progress or no_progress, may_be_empty=True)
        self._messages = update.messages | {each.message.entry_key: each for each in update.bundled}
        common = [Catalog(file, code) for code, file in catalogs_for((COMMON_LOCALES,), self.language)]
        self._bundled = merged_catalog(update.bundled, None, common, self.language, self._kit)
        self._read()

    def _read(self) -> None:
        """The print guide's texts are added in memory. The file gets only those that are corrected."""
        content, in_file = self._content_on_disk(), Catalog(self._path, self.language)
        added = [str(each) for each in self._bundled if (each.msgctxt, each.msgid) not in in_file.entries]
        self._catalog = Catalog(self._path, self.language, "\n".join([*in_file.lines, "", *added]))
        self._content, self._in_file = content, in_file

    def _content_on_disk(self) -> bytes:
        return self._path.read_bytes() if self._path.is_file() else b""

    def conflicts(self, edit: CatalogEdit) -> bool:
        """Returns whether another edit has given this entry a different translation in the meantime."""
        entry = self._catalog.entries.get(edit.key)
        if entry is None or edit.was is None:
            return False
        current = msgstrs(entry), self._catalog.translations(entry)
        return all([text.strip() for text in texts] not in current for texts in (edit.was, edit.texts))

    @contextmanager
    def _applied(self, catalog: Catalog, edits: Sequence[CatalogEdit]) -> Iterator[None]:
        """Applies the edits to the catalog in memory, and undoes them after the block."""
        for edit in edits:
            if edit.key not in catalog.entries:
                raise UsageError(f'The catalog has no entry for "{shortened(edit.source)}". Open the catalog again.')
            if len(edit.texts) > _MOST_PLURAL_FORMS:
                raise UsageError(f"An entry has at most {_MOST_PLURAL_FORMS} translations, one for each plural form.")
        originals = {edit.key: dict(vars(catalog.entries[edit.key])) for edit in edits}
        try:
            for edit in edits:
                self._apply(catalog, edit)
            yield
        finally:
            for key, attributes in originals.items():
                vars(catalog.entries[key]).update(attributes)

    def _apply(self, catalog: Catalog, edit: CatalogEdit) -> None:
        """What the translator has confirmed holds only for that text and source, so that a later slip is noticed."""
        entry = catalog.entries[edit.key]
        if entry.fuzzy or [text.strip() for text in edit.texts] not in (msgstrs(entry), catalog.translations(entry)):
            entry.tcomment = "\n".join(line for line in entry.tcomment.split("\n") if not line.endswith(_OWN_WAIVER))
        set_msgstrs(entry, edit.texts)
        set_fuzzy(entry, False)
        if edit.waive and edit.key in self._messages:
            message, kit = self._messages[edit.key].message, self._kit
            faults = entry_faults(message, entry, catalog, kit.spec.language, kit.symbols)
            waive(entry, [*dict.fromkeys(each.check for each in faults if each.may_be_meant)], _OWN_WAIVER)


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
        is_in_guide=entry.msgctxt == COMMON_CONTEXT,
    )
