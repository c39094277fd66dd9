"""What one studio may reach, and what it has made. The page names things, and never gives a path."""

import hashlib
import re
import secrets
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from ..core.problems import UsageError
from ..kit.files import BUNDLED_KITS
from ..kit.load import KIT_FILE, bundled_names
from .jobs import Jobs
from .saves import Saves

if TYPE_CHECKING:
    from .translating import OpenCatalog

_MOST_KEPT = 6  # printouts
_MOST_FOLDERS = 500
_PLAIN_NAME = re.compile(r"\w[\w ()'’,&+-]{0,80}(\.[\w -]{1,40}){0,3}")


class Changed(Exception):
    """A file is no longer as the page last saw it."""


class Workspace:
    def __init__(self, folder: Path, given: Path | None) -> None:
        self.folder, self.given = folder.resolve(), given
        self.jobs, self.saves = Jobs(), Saves()
        self.catalogs: dict[tuple[str, str], OpenCatalog] = {}
        self._made: dict[str, Mapping[str, bytes]] = {}
        self._exported: dict[str, Mapping[str, bytes]] = {}

    def kits(self) -> dict[str, Path]:
        """By the names that the page uses. The user's begin with "own", and a second of one name has a plus."""
        own = [*filter(None, [self.given]), self.folder]
        with suppress(OSError):
            own += sorted(path for path in self.folder.iterdir() if not path.is_symlink())[:_MOST_FOLDERS]
        found = {name: BUNDLED_KITS / name for name in bundled_names()}
        for path in dict.fromkeys(own):
            with suppress(OSError):
                if (path / KIT_FILE).is_file() and path not in found.values():
                    found[f"own{'+' * (f'own:{path.name}' in found)}:{path.name}"] = path
        return found

    def kit(self, name: str) -> Path:
        if (path := self.kits().get(name)) is None:
            raise UsageError(f"That kit is no longer here. Its folder or its {KIT_FILE} has been moved or deleted.")
        return path

    def file(self, name: str, *suffixes: str) -> Path:
        """A file or a folder that lies directly in the studio's own."""
        path = self.folder / name
        if not _PLAIN_NAME.fullmatch(name) or path.is_symlink() or name.lower() == KIT_FILE:
            raise UsageError(f'"{name[:80]}" cannot be used as a name. Use letters, digits, spaces and hyphens.')
        if suffixes and path.suffix.lower() not in suffixes:
            raise UsageError(f'"{name}" must end in {suffixes[0]}.')
        return path

    def keep(self, contents: Mapping[str, bytes]) -> str:
        """Holds files for the page to show and download, and lets the oldest go."""
        self._made = dict([*self._made.items()][1 - _MOST_KEPT :]) | {(name := secrets.token_hex(8)): contents}
        return name

    def keep_export(self, contents: Mapping[str, bytes]) -> str:
        """An export may be huge, and is downloaded at once, so only the last is held."""
        self._exported = {(name := secrets.token_hex(8)): contents}
        return name

    def made(self, name: str) -> Mapping[str, bytes]:
        if (contents := (self._made | self._exported).get(name)) is None:
            raise UsageError("These files are out of date. Make them again.")
        return contents


def version_of(*paths: Path) -> str:
    return hashlib.sha256(b"\0".join(path.read_bytes() if path.is_file() else b"" for path in paths)).hexdigest()
