"""Decides which shapes are plain for a rule: no player could dispute whether its words apply to them."""

from collections.abc import Iterator, Set

from ..judge.shape import FigureShape
from ..truth import is_true
from ..vocabulary.nouns import NOUNS
from ..vocabulary.qualities import quality
from ..vocabulary.word_types import VocabularyWord
from ..vocabulary.words import registered

_SPECIFIC = {name for name, noun in NOUNS.items() if not noun.is_catch_all}
_BENT_LINES = ("arc", "zigzag", "spiral")


def _doubts(word: VocabularyWord) -> Iterator[str]:
    yield from word.doubtful_for
    if word.topic == "colour":
        yield from ("dot", "open")
    if word.topic == "direction":
        yield "wave"
    if word.is_about_area:
        yield from ("dot", "open", "elongated", "concave")
    if word.allows_contact:
        yield from ("dot", "concave", "wave")


def _is(shape: FigureShape, description: str) -> bool:
    """Tests a description such as "black circle" or "rectangle not square"."""
    words = description.replace("not ", "not-").split()
    return all(is_true(quality(shape, word.removeprefix("not-"))) != word.startswith("not-") for word in words)


class PlainShapes:
    def __init__(self, in_rule: Set[str], in_world: Set[str]) -> None:
        named = {*in_rule, *in_world}
        is_about_open = any(word.names_open_figures for word in registered(named))
        # A rule that tells straight lines from other lines has to show more than one kind of the others.
        is_about_bends = "line" in named and not named.isdisjoint(("segment", "straight", "curved"))
        self._nouns = named & NOUNS.keys() - {"figure"}
        self._doubts = [
            (word.name, doubt)
            for word in registered(in_rule)
            for doubt in _doubts(word)
            if not named.issuperset(doubt.split())
            and not (is_about_open and (word.name, doubt) == ("figure", "open"))
            and not (is_about_bends and word.name in ("line", "segment") and doubt in _BENT_LINES)
        ]

    def allows(self, shape: FigureShape, is_favoured: bool) -> bool:
        """`is_favoured` says that a word of the rule asks for such shapes, so they plainly count as figures."""
        return not any(
            _is(shape, doubt) and not self._is_named(shape, word, doubt)
            for word, doubt in self._doubts
            if not (is_favoured and word == "figure")
        )

    def _is_named(self, shape: FigureShape, word: str, doubt: str) -> bool:
        """Returns whether another noun overrules a general doubt, as "star" does with "concave" in "a small star"."""
        is_general = _SPECIFIC.isdisjoint(doubt.split())
        return is_general and any(is_true(quality(shape, noun)) for noun in self._nouns - {word})
