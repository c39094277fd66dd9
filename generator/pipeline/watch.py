"""Tells when a kit's files have been saved."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from threading import Event

from watchfiles import Change, watch

from ..render.manifest import MANIFEST


def saves(paths: Sequence[Path], stop: Event | None = None) -> Iterator[None]:
    """Yields once at the start, when no later change can be missed, and then after each change."""

    def matters(_: Change, name: str) -> bool:
        path = Path(name)
        own = min(
            (path.relative_to(each).parts for each in paths if path.is_relative_to(each)), default=path.parts[-1:]
        )
        is_scratch = any(part.startswith((".", "~")) or part.endswith(("~", ".tmp")) for part in own)
        return not (is_scratch or path.suffix == ".pdf" or path.name == MANIFEST or path.is_dir())

    for turn, changes in enumerate(
        watch(*paths, watch_filter=matters, step=20, rust_timeout=100, yield_on_timeout=True, stop_event=stop)
    ):
        if changes or not turn:
            yield
