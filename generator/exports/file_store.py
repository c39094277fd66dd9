"""Files that wait to be saved. The images of a large deck would not fit in memory, so they overflow to the disk."""

import io
import tempfile
import threading
import weakref
from collections.abc import Iterator, Mapping

from ..core.problems import Place
from ..render.manifest import checksum

_MOST_BYTES_IN_MEMORY = 32_000_000  # bytes


class FileStore(Mapping[str, bytes]):
    def __init__(self) -> None:
        self._file = tempfile.SpooledTemporaryFile(_MOST_BYTES_IN_MEMORY)  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self._lock = threading.Lock()
        self._spans: dict[str, tuple[int, int]] = {}
        self.checksums: dict[str, str] = {}

    def add(self, name: str, content: bytes) -> None:
        key = self.checksums[name] = checksum(content)
        if key not in self._spans:
            try:
                self._spans[key] = self._file.seek(0, io.SEEK_END), self._file.write(content)
            except OSError as error:
                place = Place(tempfile.gettempdir())
                raise place.error(
                    "cannot-write", f"The export cannot be made: {error.strerror}.", "Free some disk space."
                ) from None

    def __getitem__(self, name: str) -> bytes:
        start, length = self._spans[self.checksums[name]]
        with self._lock:
            self._file.seek(start)
            return self._file.read(length)

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self.checksums))

    def __len__(self) -> int:
        return len(self.checksums)
