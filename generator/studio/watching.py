"""Counts the saves in each kit that a page has open, so that the page can tell when it is out of date."""

from contextlib import suppress
from pathlib import Path
from threading import Event, Thread

from .. import UsageError, watch


class SaveCounter:
    def __init__(self) -> None:
        self._counts: dict[Path, int] = {}
        self._threads: dict[Path, Thread] = {}
        self._stop = Event()

    def count(self, folder: Path) -> int:
        """Returns a number that rises with each save in the folder. It is 0 until the watch has started."""
        if folder not in self._threads:
            self._threads[folder] = Thread(target=self._count_saves, args=[folder], daemon=True)
            self._threads[folder].start()
        return self._counts.get(folder, 0)

    def close(self) -> None:
        """Stops the watches. One that is still in native code when Python exits would abort the process."""
        self._stop.set()
        for thread in [*self._threads.values()]:
            thread.join(timeout=1)

    def _count_saves(self, folder: Path) -> None:
        with suppress(OSError):
            try:
                for _ in watch([folder], stop=self._stop):
                    self._counts[folder] = self._counts.get(folder, 0) + 1
            except UsageError:  # the kit was removed before the watch began, so the next request starts another
                self._threads.pop(folder)
