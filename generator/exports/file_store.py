"""Holds an export's files until they are saved."""

import io
import tempfile
import threading
import weakref
from collections.abc import Iterator, Mapping

from ..core.problems import Place
from ..render.manifest import checksum

_MOST_BYTES_IN_MEMORY = 32_000_000


class FileStore(Mapping[str, bytes]):
    """Maps file names to contents. A large deck's images would not fit in memory, so they go to a temporary file."""

    def __init__(self) -> None:
        self._file = tempfile.SpooledTemporaryFile(_MOST_BYTES_IN_MEMORY)  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self._lock = threading.Lock()
        self._spans: dict[str, tuple[int, int]] = {}  # the offset and length of each content, by its checksum
        self.checksums: dict[str, str] = {}  # by file name

    def add(self, name: str, content: bytes) -> None:
        key = self.checksums[name] = checksum(content)
        if key not in self._spans:
            try:
                self._spans[key] = self._file.seek(0, io.SEEK_END), self._file.write(content)
            except OSError as error:
                folder = tempfile.gettempdir()
                cause = f"The export's temporary file cannot be written: {error.strerror}."
                raise Place(folder).error("cannot-write", cause, "Free some disk space.", folder) from None

    def __getitem__(self, name: str) -> bytes:
        start, length = self._spans[self.checksums[name]]
        with self._lock:
            self._file.seek(start)
            return self._file.read(length)

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self.checksums))

    def __len__(self) -> int:
        return len(self.checksums)
