"""Remembers which kit wrote each output folder, so that another kit of the same name does not replace its files.

Only their locations tell two such kits apart. A location is private, and would make the output depend on where it was
built, so it is kept in the user's state folder instead of in the manifest.
"""

import json
from contextlib import suppress
from pathlib import Path

import platformdirs

from ..kit.files import BUNDLED_KITS, BUNDLED_TEMPLATES, write_atomically
from .manifest import checksum

_MOST_FOLDERS = 1000
_INSTALLATION = BUNDLED_KITS.parent


def other_owner(folder: Path, manifest: bytes, source: Path) -> Path | None:
    """Returns the file of the kit that wrote this manifest, if that is not `source`.

    A kit that is no longer where it was is taken to have moved, and is not returned.
    """
    match _read().get(str(folder.resolve())):
        case {"source": str(recorded), "manifest": str(recorded_checksum)} if recorded_checksum == checksum(manifest):
            owner = _INSTALLATION / recorded
            with suppress(OSError, ValueError):
                return owner if owner.is_file() and not owner.samefile(source) else None
    return None


def record_owner(folder: Path, manifest: bytes, source: Path) -> None:
    # A bundled kit is the same kit in every installation of kitpress.
    is_bundled = source.is_relative_to(BUNDLED_KITS) or source.is_relative_to(BUNDLED_TEMPLATES)
    entry = {"source": str(source.relative_to(_INSTALLATION) if is_bundled else source), "manifest": checksum(manifest)}
    key = str(folder.resolve())
    others = [each for each in _read().items() if each[0] != key][-_MOST_FOLDERS:]
    with suppress(OSError):  # A read-only home folder must not stop a build.
        write_atomically(_file(), json.dumps(dict([*others, (key, entry)])).encode())


def _file() -> Path:
    return platformdirs.user_state_path("kitpress", appauthor=False) / "output-folders.json"


def _read() -> dict[str, object]:
    try:
        return dict(json.loads(_file().read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}
