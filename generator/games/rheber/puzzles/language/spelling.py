"""Corrects a word that the grammar lacks, if it is one slip of the fingers away from exactly one word that it has."""

import re
from collections.abc import Iterator, Sequence
from string import ascii_lowercase

from .grammar import GRAMMAR
from .grammar.lexicon import LEXICON, patterns

_VOWELS = "aeiouy"
# Short words are one slip away from too many others: "heat" is not "heart", nor "block" "black".
_SHORTEST, _SHORTEST_WITH_WRONG_LETTER, _LONGEST = 5, 6, 20


def corrected(words: Sequence[str]) -> list[str]:
    """Returns the words with each certain slip corrected. Any other word is left as it is."""
    return [word if word in GRAMMAR.words else _corrected(word) for word in words]


def _corrected(word: str) -> str:
    lacking = {each for idea in LEXICON["lacking"] for each in patterns(idea["words"])}
    if not _SHORTEST <= len(word) <= _LONGEST or not lacking.isdisjoint({word, word.removesuffix("s")}):
        return word
    near = {each for each in _respellings(word) if len(each) >= _SHORTEST} & GRAMMAR.words
    if len(near) > 1 and len({re.sub("s$", "", each) for each in near}) == 1:  # "circls" has its plural already
        near = {each for each in near if each.endswith("s") == word.endswith("s")}
    return near.pop() if len(near) == 1 else word


def _respellings(word: str) -> Iterator[str]:
    """Yields the word with two letters swapped, one added or dropped, or another vowel. Its first letter stays."""
    for place in range(1, len(word) + 1):
        head, tail = word[:place], word[place:]
        yield from (head + letter + tail for letter in ascii_lowercase)
        yield head + tail[1:2] + tail[:1] + tail[2:]
        if len(word) > _SHORTEST_WITH_WRONG_LETTER or tail[:1] in (head[-1], *_VOWELS):
            yield head + tail[1:]
        if len(word) >= _SHORTEST_WITH_WRONG_LETTER and tail[:1] in [*_VOWELS]:
            yield from (head + vowel + tail[1:] for vowel in _VOWELS)
