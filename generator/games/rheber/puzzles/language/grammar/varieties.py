"""Statements that count kinds, sizes or groups: "3 different kinds of shape", "two clusters of dots"."""

from ..expressions import FIGURE, Amount, Joined, NounPhrase, Quantified, Variety
from ..surface import Clause, Phrase, each_part
from .amounts import bounded
from .collectives import groups
from .counts import number_is
from .lexicon import production


@production("statement", "{there-are}? <count> different|distinct? <aspect> of <counted> {present}?")
def _variety(count: Phrase, aspect: str, things: NounPhrase) -> Phrase:
    return each_part(count, lambda leaf: Variety(leaf.amount, aspect, things))


@production("statement", "{there-are}? <count> different|distinct <aspect> {present}?")
def _variety_of_figures(count: Phrase, aspect: str) -> Phrase:
    return _variety(count, aspect, FIGURE)


@production("statement", "{there-are}? <count> !shape|shapes <aspect> {present}?")
def _variety_without_different(count: Phrase, aspect: str) -> Phrase:
    return _variety(count, aspect, FIGURE)


@production("statement", "{there-are}? <number> different|distinct <aspect> ,? <bound-after>")
@production("statement", "{there-are}? <number> !shape|shapes <aspect> ,? <bound-after>")
def _variety_bound_last(number: int, aspect: str, bound: str) -> Phrase:
    return (count := bounded(bound, number)) and _variety(count, aspect, FIGURE)


@production(
    "statement", "{there-are}? <count> <noun> of|in? <count> different|distinct? !shape|shapes <aspect>", cost=-1
)
def _count_and_variety(count: Phrase, noun: Phrase, variety: Phrase, aspect: str) -> Phrase:
    """Reads "five shapes of three kinds"."""
    return Joined("and", (number_is(noun.things, count), _variety(variety, aspect, noun.things)))


@production("statement", "{there-are}? <count> different|distinct figures|things|objects")
def _different_figures(count: Phrase) -> Phrase:
    return _variety(count, "shape", FIGURE)


@production("statement", "{there-are}? <count> separate|distinct? {groups} of <counted>")
@production("statement", "{there-are}? <count> separate|distinct? {groups}")
def _groups(count: Phrase, things: NounPhrase = FIGURE) -> Phrase:
    return Clause(Quantified(Amount("plural"), things), groups(count))
