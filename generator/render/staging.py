"""A hidden folder in which a build's files are completed before they replace the earlier ones."""

import re
import shutil
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import platformdirs
from fasteners import InterProcessLock

PREFIX = ".kitpress-"
_NAME = re.compile(rf"{re.escape(PREFIX)}[a-z0-9_]{{8}}")
_THREAD_LOCK = threading.Lock()  # A file lock excludes other processes, but not this one's other threads.


@contextmanager
def staging_in(folder: Path) -> Iterator[Path]:
    """Yields an empty folder inside `folder`, and removes it afterwards. Other builds wait until then to write."""
    with _write_lock():
        for path in folder.iterdir():
            # No other build holds the lock, so a staging folder here was left by one that was killed.
            if _NAME.fullmatch(path.name) and not path.is_symlink():
                shutil.rmtree(path, ignore_errors=True)
        staging = Path(tempfile.mkdtemp(prefix=PREFIX, dir=folder))
        try:
            yield staging
        finally:
            shutil.rmtree(staging, ignore_errors=True)


@contextmanager
def _write_lock() -> Iterator[None]:
    """Holds the user's one lock for writing output. The system releases it when the process ends, even if killed.

    The lock file is in the cache folder, so that none is left among the user's files.
    """
    file = platformdirs.user_cache_path("kitpress", appauthor=False) / "output.lock"
    with _THREAD_LOCK, ExitStack() as stack:
        # A home folder that is read-only, or on a network drive without locks, must not stop a build.
        with suppress(OSError, threading.ThreadError):
            stack.enter_context(InterProcessLock(file))
        yield
