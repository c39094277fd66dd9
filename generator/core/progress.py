"""How long work reports to whoever is watching."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]  # a stage's name, the count done and the total


def no_progress(stage: str, done: int, total: int) -> None:
    """Stands in where nobody watches."""
