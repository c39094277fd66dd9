"""Estimates how hard a puzzle is, from how many rounds a simulated Collector takes to find its rule.

The Collector starts from one Original. In each round it holds the simplest rule that fits what it has seen, and tests
it on a drawing that this rule calls an Original. A rule is simpler if its words are fewer and more familiar, and the
Collector thinks of harder ones only as the rounds go by. Nothing here was measured on people.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from .judge.figure import Drawing
from .language.expressions import Amount, Compare, Expression, Joined, Not, Total, Variety, parts_of, words_in
from .language.shortening import shortened
from .rivals.phrases import Phrases
from .rivals.truth_table import TruthTable, satisfies
from .vocabulary.word_types import Arrangement, Noun, PlaceWord, Relation, RelationToTwo, Superlative
from .vocabulary.words import registered

# The level and the difficulty of a puzzle that takes fewer than so many rounds. The steps are set by eye, to agree with
# what Rheber's own cards state.
_GRADES = (
    (4, "basic", "very-easy"),
    (6, "basic", "easy"),
    (7, "intermediate", "easy"),
    (9.5, "intermediate", "medium"),
    (10, "advanced", "medium"),
    (14, "advanced", "difficult"),
    (np.inf, "advanced", "very-difficult"),
)
_GAMES = 32
_ROUNDS_PER_EFFORT = 2  # the Collector can think of a rule after this many rounds for each unit of its effort

# The effort of thinking of each part of a rule. An everyday word is 1.
_EVERYDAY = {
    *("dot", "line", "circle", "triangle", "square", "star", "cross", "arrow", "heart", "moon", "spiral", "hole"),
    *("black", "white", "hatched", "large", "small", "tall", "wide", "open", "closed", "straight", "curved"),
    *("inside", "contains", "touches", "overlaps"),
}
_WORD_EFFORT = {Noun: 1.5, PlaceWord: 1.5, Superlative: 2, Relation: 2, RelationToTwo: 2.5, Arrangement: 3}
_AMOUNT_EFFORT = {"some": 0, "the": 0, "every": 0.6, "no": 0.6, "exactly": 1, "at least": 1, "at most": 1.2}
_NODE_EFFORT = {Not: 1, Compare: 2, Total: 2, Variety: 2}
_UNFAMILIAR, _FURTHER_CLAUSE = 2, 0.6
_FIRST_AMOUNTS = [
    *(Amount(kind) for kind in ("some", "no", "every")),
    *(Amount(kind, number) for kind in ("exactly", "at least") for number in range(1, 5)),
]


def _effort(node: Expression | Amount) -> float:
    total = 0.0
    for part in parts_of(node):
        if isinstance(part, Amount):
            total += _AMOUNT_EFFORT.get(part.kind, _UNFAMILIAR)
        total += (
            _FURTHER_CLAUSE * (len(part.parts) - 1) if isinstance(part, Joined) else _NODE_EFFORT.get(type(part), 0)
        )
    said = Counter(part for part in parts_of(node) if isinstance(part, str))
    for word in () if isinstance(node, Amount) else registered(words_in(node) - {"figure"}):
        effort = 1 if word.name in _EVERYDAY else _WORD_EFFORT.get(type(word), _UNFAMILIAR)
        total += effort * max(said[word.name], 1)
    return total


def _short_rules(twelve: Sequence[Drawing]) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
    """Returns the verdicts of each rule such as "2 circles are black", with a bit for each drawing, and its effort."""
    table = TruthTable(twelve)
    phrases = Phrases(table)
    kinds, traits = phrases.kind(1), phrases.trait(1)
    of_kinds, of_traits = ([_effort(each.name(i)) for i in range(len(each.masks))] for each in (kinds, traits))
    efforts = np.add.outer(of_kinds, [0, *of_traits])
    totals = np.bitwise_count(kinds.masks)[:, None]
    hits = np.bitwise_count(kinds.masks[:, None] & np.vstack([table.all, traits.masks]))
    verdicts = [satisfies(amount, totals, hits) @ (1 << np.arange(len(twelve))) for amount in _FIRST_AMOUNTS]
    return np.ravel(verdicts), np.ravel([efforts + _effort(amount) for amount in _FIRST_AMOUNTS])


def rounds_to_find(rule: Expression, originals: Sequence[Drawing], fakes: Sequence[Drawing]) -> float:
    """Returns the mean number of rounds until the Collector holds a rule that fits all the drawings."""
    twelve, labels, random = [*originals, *fakes], (1 << len(originals)) - 1, Random(0)
    verdicts, efforts = _short_rules(twelve)
    needed = min(_effort(shortened(rule)), *efforts[verdicts == labels], np.inf)
    simpler = np.flatnonzero(efforts < needed)
    simpler = simpler[efforts[simpler].argsort(kind="stable")]
    total = 0
    for _ in range(_GAMES):
        unseen = random.sample(range(len(twelve)), len(twelve))
        drawing: int | None = next(each for each in unseen if each < len(originals))
        fitting, rounds = simpler, 0
        while len(fitting) or rounds < needed * _ROUNDS_PER_EFFORT:
            if drawing is not None:
                unseen.remove(drawing)
                fitting = fitting[(verdicts[fitting] ^ labels) >> drawing & 1 == 0]
            rounds += 1
            held = verdicts[fitting[0]] if len(fitting) and efforts[fitting[0]] * _ROUNDS_PER_EFFORT <= rounds else 0
            drawing = max(unseen, key=lambda each: held >> each & 1, default=None)
        total += rounds
    return total / _GAMES


def estimate(rule: Expression, originals: Sequence[Drawing], fakes: Sequence[Drawing]) -> tuple[str, str]:
    """Returns the estimated level and difficulty of a puzzle."""
    rounds = rounds_to_find(rule, originals, fakes)
    return next((level, difficulty) for limit, level, difficulty in _GRADES if rounds < limit)
