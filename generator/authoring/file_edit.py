"""Records a change to some files, so that it can be undone."""

from pathlib import Path
from typing import Self

from ..core.problems import FileChanged
from ..kit.files import write_atomically

_Contents = dict[Path, bytes | None]  # None for a file that does not exist


class FileEdit:
    """A context manager that records what its block does to the files. The block may create or delete them."""

    def __init__(self, *paths: str | Path) -> None:
        self.paths = [*map(Path, paths)]

    def __enter__(self) -> Self:
        self._before = self._read()
        return self

    def __exit__(self, *_: object) -> None:
        self._after = {path: content for path, content in self._read().items() if content != self._before[path]}
        self._before = {path: self._before[path] for path in self._after}
        self.paths = [*self._after]

    @property
    def size(self) -> int:
        """How many bytes it holds."""
        return sum(len(content or b"") for content in (*self._before.values(), *self._after.values()))

    def extend(self, later: Self) -> bool:
        """Takes in an edit that began with the same files as this one left them. Returns False for any other."""
        if later._before != self._after:
            return False
        self._after = later._after
        return True

    def undo(self) -> None:
        """Restores the files. Raises FileChanged, and writes nothing, if one has been changed since."""
        self._replace(self._after, self._before)

    def redo(self) -> None:
        self._replace(self._before, self._after)

    def _read(self) -> _Contents:
        return {path: path.read_bytes() if path.is_file() else None for path in self.paths}

    def _replace(self, expected: _Contents, contents: _Contents) -> None:
        for path, content in self._read().items():
            if content != expected[path]:
                raise FileChanged(path.name)
        for path, content in contents.items():
            if content is None:
                path.unlink()
            else:
                write_atomically(path, content)
