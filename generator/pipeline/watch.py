"""Watches kits' folders for saved files."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Event

import watchfiles

from ..render.manifest import MANIFEST
from .batch import kit_folders

_POLL_MILLISECONDS = 100
_SETTLE_MILLISECONDS = 20  # changes that follow one another within this time count as one save


def watch(kits: Sequence[str | Path] = (), *, stop: Event | None = None) -> Iterator[None]:
    """Yields once when the watch has started, and then after each save, until `stop` is set."""
    folders, stop = kit_folders(kits), stop or Event()
    while not stop.is_set():
        with suppress(FileNotFoundError):
            yield from _watch_until_replaced(folders, stop)
        stop.wait(_POLL_MILLISECONDS / 1000)


def _watch_until_replaced(folders: Sequence[Path], stop: Event) -> Iterator[None]:
    """Ends when a folder is deleted or moved, because the system does not watch a new folder of the same name."""
    identities = [*map(_identity, folders)]
    batches = watchfiles.watch(
        *folders,
        watch_filter=partial(_affects_build, folders),
        step=_SETTLE_MILLISECONDS,
        rust_timeout=_POLL_MILLISECONDS,
        yield_on_timeout=True,
        stop_event=stop,
    )
    for index, changes in enumerate(batches):
        # Linux reports the folder's own deletion, but may reuse its number. Windows does not report it.
        is_replaced = any(Path(name) in folders for _, name in changes) or identities != [*map(_identity, folders)]
        if changes or is_replaced or index == 0:
            yield
        if is_replaced:
            return


def _identity(folder: Path) -> int | None:
    """Returns the folder's file number, which is 0 on a drive that has none, or None if the folder is gone."""
    try:
        return folder.stat().st_ino
    except OSError:
        return None


def _affects_build(folders: Sequence[Path], change: watchfiles.Change, name: str) -> bool:
    """Returns False for the temporary files of editors, and for what a build itself writes."""
    path = Path(name)
    if path in folders:
        return change == watchfiles.Change.deleted
    relative_paths = (path.relative_to(folder).parts for folder in folders if path.is_relative_to(folder))
    parts = min(relative_paths, default=path.parts[-1:])
    is_temporary = any(part.startswith((".", "~")) or part.endswith(("~", ".tmp")) for part in parts)
    return not (is_temporary or path.suffix == ".pdf" or path.name == MANIFEST or path.is_dir())
