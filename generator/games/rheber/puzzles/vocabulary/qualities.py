"""Applies the nouns and adjectives to a shape."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..truth import Truth, is_false, is_true, leans_true
from .adjectives import ADJECTIVES, INTRANSITIVE_VERBS
from .nouns import NOUNS
from .word_types import Adjective, Noun

if TYPE_CHECKING:
    from ..judge.shape import FigureShape


SHAPE_WORDS: dict[str, Noun | Adjective] = {**NOUNS, **ADJECTIVES, **INTRANSITIVE_VERBS}
_MOST_SPECIFIC_FIRST = sorted(NOUNS, key=lambda noun: NOUNS[noun].generality)


def quality(shape: FigureShape, word: str) -> Truth:
    """Returns how true a noun, an adjective or an intransitive verb is of a shape."""
    if (truth := shape.words.get(word)) is None:
        truth = shape.words[word] = SHAPE_WORDS[word].test(shape)
    return truth


def kind(shape: FigureShape) -> str:
    """Returns the most specific noun for a shape."""
    return next(noun for noun in _MOST_SPECIFIC_FIRST if leans_true(quality(shape, noun)))


def has_definite_nouns(shape: FigureShape) -> bool:
    """Returns whether the most specific noun for a shape is beyond doubt."""
    return is_true(next(truth for noun in _MOST_SPECIFIC_FIRST if not is_false(truth := quality(shape, noun))))


def shown_kind(shape: FigureShape) -> str:
    """Returns the noun by which a user is told of a shape. It never names a kind that the judge is unsure of."""
    return kind(shape) if has_definite_nouns(shape) else "ambiguous figure"
