"""Applies the nouns and adjectives to a shape."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..truth import Truth, is_definite, leans_true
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
    """Returns whether every noun is definitely true or definitely false of a shape."""
    return all(is_definite(quality(shape, noun)) for noun in _MOST_SPECIFIC_FIRST)
