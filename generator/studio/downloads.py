"""Keeps finished printouts and exports in memory for the page to download, singly or as a ZIP."""

import io
import secrets
import zipfile
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from .. import Printout, UsageError, record_translations

Contents = Mapping[str, bytes]

_MOST_PRINTOUTS = 6


class Downloads:
    def __init__(self) -> None:
        # Each dict is replaced and never changed, because the server's thread reads it while a worker adds to it.
        self._printouts: dict[str, tuple[str, Printout]] = {}  # the download's id and the printout, by key
        self._exports: dict[str, Contents] = {}
        self._exported_kits: dict[str, Any] = {}

    def printout(self, key: str, make: Callable[[], Printout]) -> tuple[str, Printout]:
        """Returns a printout and the id of its download. It is made unless one of the latest few has the same key."""
        entry = self._printouts.get(key) or (secrets.token_hex(8), make())
        others = [each for each in self._printouts.items() if each[0] != key]
        self._printouts = dict([*others, (key, entry)][-_MOST_PRINTOUTS:])
        return entry

    def add_export(self, files: Contents, kit: Any = None) -> str:
        """Returns the id of the new download. An export can be very large, so only the latest is kept."""
        download = secrets.token_hex(8)
        self._exports, self._exported_kits = {download: files}, {download: kit}
        return download

    def record_translations(self, download: str) -> None:
        """Records the translated cells as they were when the download was made, as saving it to a folder would."""
        kits = {own: printout.kit for own, printout in self._printouts.values()} | self._exported_kits
        if kit := kits.get(download):
            record_translations(kit)

    def files(self, download: str) -> Contents:
        printouts = {download: printout.contents for download, printout in self._printouts.values()}
        if (files := (printouts | self._exports).get(download)) is None:
            raise UsageError("These files are out of date. Make them again.")
        return files


class _ChunkBuffer(io.RawIOBase):
    def __init__(self) -> None:
        self.chunks: list[bytes] = []

    def write(self, content: Any) -> int:
        self.chunks.append(bytes(content))
        return len(content)


def zip_stream(files: Contents, folder: str) -> Iterator[bytes]:
    """Yields a ZIP while it is written, so that only one of its files is copied in memory at a time."""
    buffer = _ChunkBuffer()
    # In a streamed ZIP each file's size follows the file. Some programs accept that only for deflated files.
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=0) as archive:
        for name, content in files.items():
            archive.writestr(f"{folder}/{name}", content)
            yield from buffer.chunks
            buffer.chunks.clear()
    yield from buffer.chunks
