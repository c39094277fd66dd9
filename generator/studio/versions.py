"""Tells whether files have changed, from their sizes and times.

The files are examined when the question is asked, so the answer includes a save that was made a moment ago.
"""

import hashlib
import os
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

_MOST_FILES = 20_000
MANIFEST = "manifest.json"


def version_of(paths: Iterable[Path]) -> str:
    """Returns a text that changes whenever one of the files is changed, added or removed."""
    return hashlib.sha256(repr([(str(path), _state(path)) for path in paths]).encode()).hexdigest()[:16]


def _state(path: Path) -> tuple[int, ...]:
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_size, status.st_mtime_ns, status.st_ino


def kit_files(folder: Path) -> list[Path]:
    """Returns the files in a kit's folder and below it, without editors' temporary files and the output of builds."""
    return [*islice(_files_below(folder), _MOST_FILES)]


def _files_below(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(each for each in folders if _is_source(each) and not Path(parent, each, MANIFEST).exists())
        yield from (Path(parent, name) for name in sorted(names) if _is_source(name))


def _is_source(name: str) -> bool:
    return not (name.startswith((".", "~")) or name.endswith(("~", ".tmp", ".pdf")))
