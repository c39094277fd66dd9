"""The engine does one job at a time, and the composer another. A job supersedes the last on its channel."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from threading import Lock
from typing import TypeVar

from ..core.progress import Progress

T = TypeVar("T")


class Superseded(BaseException):
    """Not an Exception, so that nothing in the engine takes it for a fault of the kit."""


class Jobs:
    def __init__(self) -> None:
        # ICU's and pdfium's objects belong to one thread.
        self._worker = ThreadPoolExecutor(1)
        # The composer uses neither, and cannot be stopped halfway, so nothing waits behind it.
        self._composer = ThreadPoolExecutor(1)
        self._finishing = Lock()
        self._latest: dict[str, object] = {}
        self.progress: dict[str, tuple[str, int, int]] = {}

    def cancel(self, channel: str) -> None:
        self._latest.pop(channel, None)

    def close(self) -> None:
        """Gives a save that has begun a moment to end, and lets no other begin."""
        self._finishing.acquire(timeout=1)

    async def run(self, channel: str, work: Callable[[Progress], T], composes: bool = False) -> T:
        """A job with no channel is never superseded. One with a channel also ends when it is no longer awaited."""
        ticket = self._latest[channel] = object()

        def report(stage: str, done: int, total: int) -> None:
            if channel and self._latest.get(channel) is not ticket:
                raise Superseded
            self.progress[channel] = stage, done, total

        def job() -> T:
            try:
                report("", 0, 0)
                with nullcontext() if channel else self._finishing:
                    return work(report)
            finally:
                self.progress.pop(channel, None)

        try:
            return await asyncio.wrap_future((self._composer if composes else self._worker).submit(job))
        finally:
            if self._latest.get(channel) is ticket:
                self.cancel(channel)
