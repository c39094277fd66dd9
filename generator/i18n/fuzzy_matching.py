"""Finds what a text was before it was edited, at a cost that does not grow with the catalog."""

from collections import defaultdict
from collections.abc import Iterable
from difflib import get_close_matches
from heapq import nlargest

_ALIKE = 0.6  # how much of a text must be left for it to count as changed, not as new
_CLUES = 24  # fragments of a text that are looked up
_HOLDERS = 16  # texts that one fragment may vote for
_COMPARED = 3


def _fragments(text: str) -> Iterable[str]:
    """The long ones tell apart texts that share all their words, and the short ones find a respelt word."""
    text = f" {text} "
    return dict.fromkeys(text[at : at + size] for size in (10, 3) for at in range(len(text) - size + 1))


class FuzzyIndex:
    def __init__(self, texts: Iterable[str]) -> None:
        self._holders: defaultdict[str, list[str]] = defaultdict(list)
        for text in texts:
            for fragment in _fragments(text):
                self._holders[fragment].append(text)

    def nearest(self, text: str) -> str | None:
        """Only the few that share its rarest fragments are compared with it in full."""
        rarest = sorted(filter(None, map(self._holders.get, _fragments(text))), key=len)[:_CLUES]
        votes: defaultdict[str, float] = defaultdict(float)
        for holders in rarest:
            for each in holders[:_HOLDERS]:
                votes[each] += 1 / len(holders)
        return next(iter(get_close_matches(text, nlargest(_COMPARED, votes, votes.__getitem__), 1, _ALIKE)), None)
