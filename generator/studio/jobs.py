"""Runs the page's requests in worker threads. A new job on a channel cancels the previous job on that channel."""

import asyncio
import multiprocessing
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import nullcontext
from queue import SimpleQueue
from threading import Lock, Thread
from typing import Any, TypeVar

from .. import Progress

T = TypeVar("T")

_BACKGROUND = "-background"  # the end of a channel's name
_SAVE_TIMEOUT = 10  # seconds that closing waits for a save that has begun
_CANCEL_TIMEOUT = 1  # seconds that closing waits for other jobs to notice that they are cancelled


class JobCancelled(BaseException):
    """Ends a job from inside its progress callback. It is not an Exception, so that the engine does not catch it."""


class _Worker:
    """Runs functions in order on one daemon thread. Unlike a ThreadPoolExecutor, it does not delay Python's exit."""

    def __init__(self) -> None:
        self._queue: SimpleQueue[tuple[Callable[[], Any], Future[Any]]] = SimpleQueue()
        Thread(target=self._run, daemon=True).start()

    def submit(self, function: Callable[[], T]) -> Future[T]:
        future: Future[T] = Future()
        self._queue.put((function, future))
        return future

    def _run(self) -> None:
        while True:
            self._call(*self._queue.get())

    @staticmethod
    def _call(function: Callable[[], T], future: Future[T]) -> None:
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(function())
            except BaseException as error:
                future.set_exception(error)


class Jobs:
    def __init__(self) -> None:
        # ICU's and pdfium's objects must stay on one thread.
        self._build_worker = _Worker()
        # A search for drawings uses neither and cannot be cancelled halfway, so builds must not wait behind it.
        self._search_worker = _Worker()
        self._saving = Lock()
        self._is_closed = False
        self._urgent_jobs = 0  # that are running or waiting on the build worker
        self._latest: dict[str, object] = {}  # the token of the newest job on each channel
        self.progress: dict[str, tuple[str, int, int]] = {}

    def cancel(self, channel: str) -> None:
        self._latest.pop(channel, None)

    def close(self) -> None:
        """Lets a save that has begun finish, cancels the other jobs, and starts no new one."""
        self._is_closed = True
        if self._saving.acquire(timeout=_SAVE_TIMEOUT):
            self._saving.release()
        # A job that waits for worker processes would notice its cancellation only when one of them has a result.
        for process in multiprocessing.active_children():
            process.terminate()
        wait([worker.submit(lambda: None) for worker in (self._build_worker, self._search_worker)], _CANCEL_TIMEOUT)

    async def run(self, channel: str, work: Callable[[Progress], T], is_search: bool = False) -> T:
        """Returns the result of `work`. Raises JobCancelled if a newer job has taken the channel.

        A job with a channel also ends when it is no longer awaited. Saves have no channel, so they always finish.
        """
        token = self._latest[channel] = object()

        def report(stage: str, done: int, total: int) -> None:
            # A check in the background gives way to any tab's request. Its page asks for it again.
            gives_way = channel.endswith(_BACKGROUND) and self._urgent_jobs > 0
            if channel and (self._is_closed or gives_way or self._latest.get(channel) is not token):
                raise JobCancelled
            self.progress[channel] = stage, done, total

        def job() -> T:
            try:
                with nullcontext() if channel else self._saving:
                    if self._is_closed:
                        raise JobCancelled
                    report("", 0, 0)
                    return work(report)
            finally:
                self.progress.pop(channel, None)

        is_urgent = not (is_search or channel.endswith(_BACKGROUND))
        self._urgent_jobs += is_urgent
        try:
            return await asyncio.wrap_future((self._search_worker if is_search else self._build_worker).submit(job))
        finally:
            self._urgent_jobs -= is_urgent
            if self._latest.get(channel) is token:
                self.cancel(channel)
