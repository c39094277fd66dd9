"""Tells whether files have changed, from their sizes and times.

The files are examined when the question is asked, so the answer includes a save that was made a moment ago.
"""

import hashlib
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from .. import MANIFEST, TRANSLATION_RECORD

_MOST_FILES = 20_000
# A folder's entries are used as they are, because making a Path of each takes longer than examining the file.
File = Path | os.DirEntry[str]


def version_of(paths: Iterable[File]) -> str:
    """Returns a text that changes whenever one of the files is changed, added or removed."""
    return hashlib.sha256(repr([(os.fspath(path), _state(path)) for path in paths]).encode()).hexdigest()[:16]


def _state(path: File) -> tuple[int, ...]:
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_size, status.st_mtime_ns, status.st_ino


def kit_files(folder: Path) -> list[File]:
    """Returns the files in a kit's folder and below it, without editors' temporary files and the output of builds."""
    return [*islice(_files_below(folder), _MOST_FILES)]


def _files_below(folder: File) -> Iterator[File]:
    with suppress(OSError):
        for entry in sorted((each for each in os.scandir(folder) if _is_source(each.name)), key=lambda each: each.name):
            if not entry.is_dir(follow_symlinks=False):
                yield entry
            elif not Path(entry, MANIFEST).exists():
                yield from _files_below(entry)


def _is_source(name: str) -> bool:
    """The record of translated cells is hidden, but decides whether a language builds."""
    return name == TRANSLATION_RECORD or not (name.startswith((".", "~")) or name.endswith(("~", ".tmp", ".pdf")))
