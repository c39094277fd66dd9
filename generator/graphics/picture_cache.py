"""Keeps what is made from a picture in the user's cache folder, so that the next build need not decode it again.

An entry's name is a hash of the picture's bytes, of every setting, and of the code that made it. No entry can therefore
be stale. One that is missing or damaged is made again.
"""

import hashlib
import marshal
import os
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, TypeVarTuple, cast

import PIL
import platformdirs
from zlib_ng import zlib_ng

if TYPE_CHECKING:
    from .photos import Photo
    from .svg.rendering import RenderedSvg

MOST_BYTES = 500_000_000
_PACKAGE = Path(__file__).parents[1]
_SOURCES = ("graphics/*.py", "graphics/svg/*.py", "render/*.py")
_Result = TypeVar("_Result", bound=tuple[Any, ...])
_Settings = TypeVarTuple("_Settings")


def folder() -> Path:
    return platformdirs.user_cache_path("kitpress", appauthor=False) / "pictures"


def cached(
    make: "Callable[[Photo | RenderedSvg, *_Settings], _Result]", picture: "Photo | RenderedSvg", *settings: *_Settings
) -> _Result:
    """Returns `make(picture, *settings)`, which must consist of tuples, bytes, strings and numbers.

    The `repr` of each setting must show its whole value.
    """
    settings_key = repr((_code_version(), make.__qualname__, settings))
    with suppress(OSError):
        path = _entry_for(picture, settings_key)
        entry = memoryview(path.read_bytes())
        if entry[:4] == _checksum(entry[4:]):
            os.utime(path)
            return cast(_Result, marshal.loads(entry[4:]))
    picture = picture.in_memory()  # The file may have changed since it was hashed.
    result, path = make(picture, *settings), _entry_for(picture, settings_key)
    content = marshal.dumps(result)
    with suppress(OSError):  # A full or read-only disk must not stop a build.
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        _space.reserve(len(content) + 4)
        path.write_bytes(_checksum(content) + content)
    return result


def _entry_for(picture: "Photo | RenderedSvg", settings_key: str) -> Path:
    return folder() / hashlib.sha256(f"{picture.digest} {settings_key}".encode()).hexdigest()


def _checksum(content: bytes | memoryview) -> bytes:
    """Returns four bytes that show whether an entry is whole. A build can be killed while it writes one."""
    return zlib_ng.crc32(content, 1).to_bytes(4)


@cache
def _code_version() -> str:
    stamps = sorted(path.stat().st_mtime_ns for pattern in _SOURCES for path in _PACKAGE.glob(pattern))
    return f"{PIL.__version__} {marshal.version} {stamps}"


class _Space:
    """Keeps the folder within MOST_BYTES. It frees a tenth at a time, so that the folder is seldom listed."""

    def __init__(self) -> None:
        self._free, self._lock = 0, threading.Lock()

    def reserve(self, size: int) -> None:
        with self._lock:
            if size > self._free:
                self._free = max(size, MOST_BYTES // 10)
                _keep_newest(MOST_BYTES - self._free)
            self._free -= size


def _keep_newest(most_bytes: int) -> None:
    with os.scandir(folder()) as entries:
        files = [(entry.stat().st_mtime_ns, entry.stat().st_size, entry.path) for entry in entries]
    for _, size, path in sorted(files, reverse=True):
        most_bytes -= size
        if most_bytes < 0:
            Path(path).unlink(missing_ok=True)


_space = _Space()
