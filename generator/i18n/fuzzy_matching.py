"""Finds the earlier version of an edited text. The cost of a search does not grow with the catalog."""

from collections import defaultdict
from collections.abc import Iterable
from difflib import get_close_matches
from heapq import nlargest

_LEAST_SIMILARITY = 0.6  # below this, a text counts as new
_NGRAMS_LOOKED_UP = 24
_TEXTS_PER_NGRAM = 16
_TEXTS_COMPARED = 3


def _ngrams(text: str) -> Iterable[str]:
    """Long n-grams tell apart texts that share all their words. Short ones match a word that was respelt."""
    text = f" {text} "
    return dict.fromkeys(text[at : at + size] for size in (10, 3) for at in range(len(text) - size + 1))


class FuzzyIndex:
    def __init__(self, texts: Iterable[str]) -> None:
        self._texts_with: defaultdict[str, list[str]] = defaultdict(list)
        for text in texts:
            for ngram in _ngrams(text):
                self._texts_with[ngram].append(text)

    def nearest(self, text: str) -> str | None:
        """Returns the most similar text, if any. Only those that share its rarest n-grams are compared in full."""
        rarest = sorted(filter(None, map(self._texts_with.get, _ngrams(text))), key=len)[:_NGRAMS_LOOKED_UP]
        votes: defaultdict[str, float] = defaultdict(float)
        for texts in rarest:
            for each in texts[:_TEXTS_PER_NGRAM]:
                votes[each] += 1 / len(texts)
        candidates = nlargest(_TEXTS_COMPARED, votes, votes.__getitem__)
        return next(iter(get_close_matches(text, candidates, 1, _LEAST_SIMILARITY)), None)
