"""The relations that line up the middles of two figures."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..judge import thresholds as limit
from ..truth import Truth, between, both, some
from .word_types import Relation

if TYPE_CHECKING:
    from ..judge.figure import Figure


def _related(word: str, a: Figure, b: Figure) -> Truth:
    from .relations import related  # That module lists these words.

    return related(word, a, b)


def _directly_above(a: Figure, b: Figure) -> Truth:
    return both(_related("above", a, b), between(abs(a.centre.real - b.centre.real), *limit.LEVEL))


def _level(a: Figure, b: Figure) -> Truth:
    return between(abs(a.centre.imag - b.centre.imag), *limit.LEVEL)


def _concentric(a: Figure, b: Figure) -> Truth:
    is_nested = some([_related("inside", a, b), _related("inside", b, a)])
    return both(is_nested, between(abs(a.centre - b.centre), *limit.CONCENTRIC))


RELATIONS = (
    Relation(
        "directly above",
        "Wholly higher, with its middle straight above the other's middle.",
        _directly_above,
        topic="place",
        positions=["level with"],
        is_searched=False,
    ),
    Relation(
        "directly below",
        "Wholly lower, with its middle straight below the other's middle.",
        lambda a, b: _directly_above(b, a),
        topic="place",
        positions=["level with"],
        is_searched=False,
    ),
    Relation(
        "level with",
        "Their middles are at one height.",
        _level,
        synonyms=["at the same height as"],
        topic="place",
        positions=["level with"],
        is_searched=False,
    ),
    Relation(
        "side by side with",
        "Near it, with their middles at one height.",
        lambda a, b: both(_related("near", a, b), _level(a, b)),
        topic="place",
        positions=["level with", "close by"],
        is_searched=False,
    ),
    Relation(
        "concentric with",
        "One is inside the other, and they have the same middle.",
        _concentric,
        topic="place",
        positions=["on its middle", "within", "around another"],
        moves=["nest"],
        is_searched=False,
    ),
)
