"""The hidden folder in which a build's files wait. Its lock tells a running build's from a killed one's."""

import re
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

PREFIX = ".kitpress-"
_NAME = re.compile(rf"{re.escape(PREFIX)}[a-z0-9_]{{8}}")
_LOCK = "lock"
_TIME_TO_LOCK = 60  # seconds


@contextmanager
def staging_in(folder: Path) -> Iterator[Path]:
    for path in folder.iterdir():
        if _NAME.fullmatch(path.name) and not path.is_symlink() and _is_abandoned(path):
            shutil.rmtree(path, ignore_errors=True)
    staging = Path(tempfile.mkdtemp(prefix=PREFIX, dir=folder))
    try:
        with (staging / _LOCK).open("ab") as lock:
            # Some network drives have no locks. No other build can take one there either.
            with suppress(OSError):
                _take(lock)
            yield staging
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _is_abandoned(staging: Path) -> bool:
    try:
        # A build takes its lock before it writes anything else, so an empty folder may be just starting.
        if all(path.name == _LOCK for path in staging.iterdir()):
            return time.time() - staging.stat().st_mtime > _TIME_TO_LOCK
        with (staging / _LOCK).open("ab") as lock:
            _take(lock)
    except OSError:
        return False
    return True


def _take(lock: BinaryIO) -> None:
    """The system lets go of it when the process ends, however that happens."""
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(lock.fileno(), msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
