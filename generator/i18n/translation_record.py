"""Records in the kit's folder which source texts each translated cell was written for, to notice when one changes.

A translation is looked up by its own checksum and not by its row, so rows may be sorted, renamed and copied.
"""

import hashlib
import json
from collections.abc import Container, Iterable
from contextlib import suppress

from ..core.problems import InvalidValue, KitError, Place
from ..kit.files import read_bytes, shown, write_atomically
from ..kit.load import KIT_FILE, Kit, is_bundled
from .translated_columns import ColumnPair, column_pairs

TRANSLATION_RECORD = ".translated.json"


class TranslationRecord:
    def __init__(self, kit: Kit) -> None:
        """Raises KitError if the file is damaged."""
        self._path = kit.files.folder / TRANSLATION_RECORD
        self._sources: dict[str, str] = {}  # the checksums of the sources, by the key of their translation
        try:
            if path := kit.files.lookup(TRANSLATION_RECORD):
                self._sources = {str(key): str(own) for key, own in dict(json.loads(read_bytes(path))).items()}
        except (InvalidValue, ValueError, TypeError, RecursionError):
            cause = "This record of the kit's translated cells is damaged."
            hint = "Restore it, or delete it. The next build then takes every translation as up to date."
            raise Place(shown(self._path)).error("cannot-read", cause, hint, TRANSLATION_RECORD) from None

    def is_outdated(self, pair: ColumnPair, source: object, translation: object) -> bool:
        """Returns whether this translation is recorded, but only for other source texts."""
        known = self._sources.get(_key(pair, translation))
        return known is not None and _checksum(source) not in known.split()

    def update(self, pairs: Iterable[ColumnPair], accepted: Container[tuple[str, str]] = ()) -> None:
        """Keeps the entries of cells that are gone, since their rows may only be hidden. Raises OSError.

        An outdated cell is recorded only if its source and its translation are in `accepted`.
        """
        current: dict[str, set[str]] = {}
        for pair in pairs:
            for _, source, text in pair.cells():
                is_filled = str(source).strip() and str(text).strip()
                if is_filled and ((str(source), str(text)) in accepted or not self.is_outdated(pair, source, text)):
                    current.setdefault(_key(pair, text), set()).add(_checksum(source))
        sources = self._sources | {key: " ".join(sorted(own)) for key, own in current.items()}
        if sources != self._sources:
            write_atomically(self._path, json.dumps(sources, indent=0, sort_keys=True).encode())


def record_translations(kit: Kit) -> None:
    """Records the translations that are new or up to date. A folder that cannot be written does not stop a build."""
    if kit.source.name == KIT_FILE and not is_bundled(kit.files.folder) and (pairs := [*column_pairs(kit)]):
        with suppress(OSError, KitError):
            TranslationRecord(kit).update(pairs)


def _key(pair: ColumnPair, translation: object) -> str:
    return f"{pair.language} {pair.context} {_checksum(translation)}"


def _checksum(text: object) -> str:
    return hashlib.sha256(" ".join(str(text).split()).encode(errors="replace")).hexdigest()[:12]
