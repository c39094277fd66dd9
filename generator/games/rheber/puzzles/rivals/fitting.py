"""Finds the shortest rules that fit drawings which have no rule, to show their author what a player might answer."""

from collections.abc import Sequence
from itertools import islice

from ..judge.figure import Sample
from ..language.expressions import Expression, Not, parts_of, words_in
from ..vocabulary.words import WORDS
from .fairness import Rival, in_words, refutes
from .search import LONGEST_IN_PAIR, RivalSearch
from .thresholds import MEASURES, threshold

_MOST_TRIED, _MOST_RULES, _MOST_THRESHOLDS = 300, 5, 2


def shortest_fitting(samples: Sequence[Sample]) -> list[Rival]:
    """Returns a few rules of the least length at which any fits, and then a few thresholds that fit."""
    search = RivalSearch([sample.drawing for sample in samples], [sample.original for sample in samples])
    # Many rules differ only in their amounts and word order, so the plainest is kept for each set of words.
    rules: dict[frozenset[str], Expression] = {}
    for size in range(2, 2 * LONGEST_IN_PAIR + 1):
        for rule in sorted(islice(search.fitting(size), _MOST_TRIED), key=_awkwardness):
            if not any(refutes(sample, rule) for sample in samples):
                rules.setdefault(frozenset(words_in(rule) & WORDS.keys()), rule)
        if rules:
            break
    thresholds = (threshold(measure, samples) for measure in MEASURES)
    return [*islice(rules.values(), _MOST_RULES), *islice(filter(None, thresholds), _MOST_THRESHOLDS)]


def _awkwardness(rule: Expression) -> tuple[int, int]:
    return sum(isinstance(part, Not) for part in parts_of(rule)), len(in_words(rule))
