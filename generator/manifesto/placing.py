"""Gives a place to a fault that was found where none is known."""

from collections.abc import Iterator
from contextlib import contextmanager

from ..problems import KitError, Place, Unusable


@contextmanager
def blamed_on(place: Place) -> Iterator[None]:
    try:
        yield
    except Unusable as error:
        raise KitError([error.at(place)]) from None
