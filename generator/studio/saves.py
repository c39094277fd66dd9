"""Counts the saves in the kits that a page has open, so that it can ask whether it has missed one."""

from contextlib import suppress
from itertools import count
from pathlib import Path
from threading import Thread

from ..pipeline.watch import saves

Folder = tuple[Path, int]  # with its inode, since another folder may take the same name


class Saves:
    def __init__(self) -> None:
        self._latest: dict[Folder, int] = {}
        self._counter = count(1)

    def count_in(self, folder: Path) -> int:
        """It rises whenever a file there is saved, and is 0 until the folder is being watched."""
        try:
            key = folder, folder.stat().st_ino
        except OSError:
            return 0
        if key not in self._latest:
            self._latest[key] = 0
            Thread(target=self._watch, args=[key], daemon=True).start()
        return self._latest.get(key, 0)

    def _watch(self, key: Folder) -> None:
        folder = key[0]
        with suppress(OSError):
            for _ in saves([folder]):
                if not folder.is_dir():
                    del self._latest[key]
                    return
                self._latest[key] = next(self._counter)
