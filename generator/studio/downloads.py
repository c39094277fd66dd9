"""Keeps finished printouts and exports in memory for the page to download, singly or as a ZIP."""

import io
import secrets
import zipfile
from collections.abc import Iterator, Mapping
from typing import Any

from .. import UsageError

Contents = Mapping[str, bytes]

_MOST_PRINTOUTS = 6


class Downloads:
    def __init__(self) -> None:
        # Each dict is replaced and never changed, because the server's thread reads it while a worker adds to it.
        self._printouts: dict[str, Contents] = {}
        self._exports: dict[str, Contents] = {}

    def add_printout(self, files: Contents) -> str:
        """Returns the id of the new download. Only the latest few printouts are kept."""
        download = secrets.token_hex(8)
        self._printouts = dict([*self._printouts.items(), (download, files)][-_MOST_PRINTOUTS:])
        return download

    def add_export(self, files: Contents) -> str:
        """Returns the id of the new download. An export can be very large, so only the latest is kept."""
        download = secrets.token_hex(8)
        self._exports = {download: files}
        return download

    def files(self, download: str) -> Contents:
        if (files := (self._printouts | self._exports).get(download)) is None:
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
