"""Finds the pictures that a spreadsheet names. A spreadsheet is untrusted, so only its own folder is searched."""

import os
from contextlib import suppress
from functools import cached_property
from itertools import islice
from pathlib import Path, PureWindowsPath

from ..core.problems import InvalidValue
from ..graphics.photos import open_photo
from ..kit.files import Files, split_pasted_name
from ..kit.picture_files import PICTURE_FILES, picture_named

_MOST_FOLDERS = 300  # The spreadsheet may be in a home folder, which has too many to search.
_DEEPEST = 2
_THUMBNAIL = 32  # pixels across
_CLEAR_COLUMNS = 3  # A cut-out has more transparent pixels than this many columns of its thumbnail.


class PictureFinder:
    def __init__(self, folder: Path) -> None:
        self._files = Files(folder)

    @cached_property
    def _by_name(self) -> dict[str, Path]:
        found: dict[str, Path] = {}
        for root, folders, names in islice(os.walk(self._files.folder), _MOST_FOLDERS):
            is_deep = len(Path(root).relative_to(self._files.folder).parts) >= _DEEPEST
            folders[:] = [] if is_deep else sorted(each for each in folders if not each.startswith("."))
            for path in (Path(root, name) for name in sorted(names) if name.lower().endswith(PICTURE_FILES)):
                if not path.is_symlink():
                    found.setdefault(path.name.casefold(), path)
                    found.setdefault(path.stem.casefold(), path)
        return found

    def copies(self, cell: str) -> dict[str, Path]:
        """Returns the picture that a cell names, keyed by the name that it needs in the kit, or an empty dict."""
        name = picture_named(self._files, cell)
        if name.lower().endswith(PICTURE_FILES) and not split_pasted_name(name)[1]:
            path = self._files.folder / name.replace("\\", "/")
            if path.is_file() and path.resolve().is_relative_to(self._files.folder):
                return {path.relative_to(self._files.folder).as_posix(): path}
        found = self._by_name.get(PureWindowsPath(cell).name.casefold())
        return {f"pictures/{found.name}": found} if found else {}

    def exists(self, cell: str) -> bool:
        return bool(split_pasted_name(cell)[1] or self.copies(cell))

    def is_cut_out(self, cell: str) -> bool:
        """Returns whether the picture has a transparent background."""
        for path in self.copies(cell).values():
            with suppress(InvalidValue):
                pixels = open_photo(path).pixels(_THUMBNAIL)
                clear = sum(pixels.getchannel("A").histogram()[:128]) if pixels.mode.endswith("A") else 0
                return clear > _CLEAR_COLUMNS * pixels.height
        return False
