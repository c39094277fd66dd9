"""Times whole processes, and measures their memory."""

import compileall
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

HERE = Path(__file__).resolve().parent
KITPRESS = str(Path(sys.executable).with_name("kitpress"))

Command = Sequence[str | Path]


def as_installed() -> None:
    """pip compiles what it installs, the peers included, but not a checkout."""
    compileall.compile_dir(HERE.parent / "generator", quiet=1)


def _started(command: Command) -> subprocess.Popen[bytes]:
    return subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def seconds(command: Command) -> float:
    started = time.perf_counter()
    if _started(command).wait():
        sys.exit(f"This failed: {' '.join(map(str, command))}")
    return time.perf_counter() - started


def median_seconds(command: Command, rounds: int = 3) -> float:
    """A long run varies little, and is not repeated."""
    first = seconds(command)
    return first if first > 5 else statistics.median([first, *(seconds(command) for _ in range(rounds - 1))])


def mebibytes(command: Command) -> float:
    """Returns the most memory that a process holds."""
    process, peak = _started(command), 0
    watched = psutil.Process(process.pid)
    while process.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, watched.memory_info().rss)
        time.sleep(0.005)
    return peak / 2**20


@contextmanager
def one_core() -> Iterator[None]:
    """Keeps the processes that start inside the block on one core. macOS cannot do this."""
    bench = psutil.Process()
    cores = bench.cpu_affinity()
    bench.cpu_affinity(cores[:1])
    try:
        yield
    finally:
        bench.cpu_affinity(cores)
