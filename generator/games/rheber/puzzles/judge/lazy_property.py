"""A property that is computed on first use."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class lazy_property(Generic[T]):
    """Works like `functools.cached_property`, without the lock that makes its first use slow in Python 3.11."""

    def __init__(self, take: Callable[[Any], T]) -> None:
        self._take, self._name = take, take.__name__

    def __get__(self, instance: object, owner: type | None = None) -> T:
        value = self._take(instance)
        setattr(instance, self._name, value)
        return value
