"""The callback through which slow work reports its progress."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]  # a stage's name, the count done and the total


def no_progress(stage: str, done: int, total: int) -> None:
    """Ignores a progress report. This is the default callback."""
