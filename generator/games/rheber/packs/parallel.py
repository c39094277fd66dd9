"""Does one job for each of a pack's manifestos, in worker processes when there is enough work."""

import gc
import signal
from collections.abc import Callable, Sequence
from typing import TypeVar

from ....core.problems import Place
from ....kit.files import shown
from .pack import Pack
from .schema import Manifesto

T = TypeVar("T")
_MOST_WORKERS = 8  # each worker loads its own copy of the judge's libraries


def _start_worker() -> None:
    signal.signal(
        signal.SIGINT, signal.SIG_IGN
    )  # the main process handles Ctrl+C, and a worker would print a traceback
    gc.set_threshold(50_000)  # the judge makes many small objects that stay in use


def for_each_manifesto(
    job: Callable[[Pack, Manifesto], T],
    pack: Pack,
    manifestos: Sequence[Manifesto],
    on_result: Callable[[Manifesto, T], None],
    jobs_per_worker: int,
) -> None:
    """Calls `on_result` in this thread as each job ends. If it raises, the jobs in progress are stopped.

    `jobs_per_worker` is the number of jobs that repays the time that a worker takes to start.
    """
    if len(manifestos) < 2 * jobs_per_worker:
        for manifesto in manifestos:
            on_result(manifesto, job(pack, manifesto))
        return
    # The standard library's spawned workers run the caller's script again, and loky's do not.
    import loky

    workers = min(loky.cpu_count(), len(manifestos) // jobs_per_worker, _MOST_WORKERS)
    pool = loky.ProcessPoolExecutor(workers, initializer=_start_worker, env={"OPENBLAS_NUM_THREADS": "1"})
    try:
        futures = {pool.submit(job, pack.with_only(each), each): each for each in manifestos}
        for future in loky.as_completed(futures):
            on_result(futures[future], future.result())
    except BaseException as error:
        pool.shutdown(kill_workers=True)
        if isinstance(error, loky.BrokenProcessPool):
            cause = "A process that was working on these manifestos stopped unexpectedly."
            hint = "Run the command again. If memory is short, close other programs first."
            raise Place(shown(pack.path)).error("worker-stopped", cause, hint, shown(pack.path)) from error
        raise
    pool.shutdown()
