"""The kits and files that one studio may use, and its state. The page sends names, and never a path."""

import hashlib
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from pathvalidate import is_valid_filename

from .. import CatalogEditor, FileEdit, UsageError, bundled_kits, printer_settings_file
from . import versions
from .downloads import Downloads
from .jobs import Jobs

if TYPE_CHECKING:
    from .designing import OpenKit

_KIT_FILE = "kit.yaml"
_MOST_FOLDERS = 500
_MOST_EDITS, _MOST_EDITED_BYTES = 200, 400_000_000
_OWN_SUFFIXES = (".yaml", ".yml", ".json", ".po")  # of the packs, drawings and catalogs in the studio's folder
_PLAIN_NAME = re.compile(r"\w[\w ()'’,&+-]{0,80}(\.[\w -]{1,40}){0,3}")


class Workspace:
    def __init__(self, folder: Path, initial_kit: Path | None) -> None:
        self.folder, self.initial_kit = folder.resolve(), initial_kit
        self.jobs, self.downloads = Jobs(), Downloads()
        self.edits: dict[str, FileEdit] = {}  # by id
        self.design: OpenKit | None = None  # the kit that the Design view last asked for
        self.uploads: dict[str, TemporaryDirectory[str]] = {}  # by id
        self.catalogs: dict[
            tuple[str, str], tuple[CatalogEditor, str]
        ] = {}  # by kit and language, with the kit's version

    def version(self, kit_id: str = "") -> str:
        """Returns a text that changes with the kit's files, the packs, the catalogs and the printer's settings."""
        paths = [printer_settings_file()]
        with suppress(OSError):
            paths += sorted(path for path in self.folder.iterdir() if path.suffix.lower() in _OWN_SUFFIXES)
        folder = self.kits().get(kit_id) if kit_id.startswith("own") else None
        return versions.version_of([*paths, *(versions.kit_files(folder) if folder else ())])

    @contextmanager
    def recording(self, *paths: Path) -> Iterator[str]:
        """Records what the block does to the files. Yields the id with which the page can undo that."""
        with FileEdit(*paths) as edit:
            yield (edit_id := secrets.token_hex(8))
        self.keep(edit, edit_id)

    def keep(self, edit: FileEdit, edit_id: str = "") -> str:
        """Returns the id with which the page can undo an edit. The oldest edits are forgotten."""
        self.edits[edit_id := edit_id or secrets.token_hex(8)] = edit
        while len(self.edits) > 1 and (
            len(self.edits) > _MOST_EDITS or sum(each.size for each in self.edits.values()) > _MOST_EDITED_BYTES
        ):
            del self.edits[next(iter(self.edits))]
        return edit_id

    def kits(self) -> dict[str, Path]:
        """Returns the kits' folders by id. A user's kit is `own:NAME`, and a second of that name is `own+:NAME`."""
        candidates = [self.initial_kit, self.folder] if self.initial_kit else [self.folder]
        with suppress(OSError):
            candidates += sorted(path for path in self.folder.iterdir() if not path.is_symlink())[:_MOST_FOLDERS]
        kits = bundled_kits()
        for path in dict.fromkeys(candidates):
            with suppress(OSError):
                if (path / _KIT_FILE).is_file() and path not in kits.values():
                    prefix = "own+" if f"own:{path.name}" in kits else "own"
                    kits[f"{prefix}:{path.name}"] = path
        return kits

    def kit(self, kit_id: str) -> Path:
        if (path := self.kits().get(kit_id)) is None:
            raise UsageError(f"That kit is no longer here. Its folder or its {_KIT_FILE} has been moved or deleted.")
        return path

    def file(self, name: str, *suffixes: str) -> Path:
        """Returns the path of a file or folder directly inside the studio's folder. It need not exist."""
        path = self.folder / name
        is_plain = _PLAIN_NAME.fullmatch(name) and name.lower() != _KIT_FILE
        # Kits and packs are shared, so a name such as "con" is refused on every system.
        if is_plain and not all(is_valid_filename(each, "windows") for each in (name, name.split(".")[0].rstrip())):
            raise UsageError(f'"{name}" cannot be used as a name, because Windows does not allow it. Choose another.')
        if not is_plain or path.is_symlink():
            raise UsageError(f'"{name[:80]}" cannot be used as a name. Use letters, digits, spaces and hyphens.')
        if suffixes and path.suffix.lower() not in suffixes:
            raise UsageError(f'"{name}" must end in {suffixes[0]}.')
        return path


def version_of(*paths: Path) -> str:
    """Returns a hash of the files' contents, which changes whenever one of them does."""
    return hashlib.sha256(b"\0".join(path.read_bytes() if path.is_file() else b"" for path in paths)).hexdigest()
