"""Statements about the order of figures: "from left to right: circle, square", "the shapes get bigger"."""

from itertools import pairwise

from ..converses import CONVERSES
from ..expressions import FIGURE, Amount, Arranged, Joined, Quantified, Term, Turning
from ..normal_form import THE
from ..surface import (
    PLURAL,
    Clause,
    Phrase,
    described,
)
from .lexicon import GRAMMAR, production
from .relations import related


@production("statement", "<order> ,? the <end-of-order> <noun> <predicate>", cost=-1)
def _first_in_order(relation: str, end: str, noun: Phrase, predicate: Phrase) -> Phrase:
    """Reads "from left to right, the first shape is a star"."""
    ends = {"left of": "leftmost", "right of": "rightmost", "above": "highest", "below": "lowest"}
    rank = Term(ends[relation if end == "first" else CONVERSES[relation]])
    return Clause(Quantified(THE, described(noun.things, rank, is_before=True)), predicate)


@production("statement", "<order> ,? <phrase> {grow}", cost=-1)
def _growing(relation: str, phrase: Phrase, is_growing: bool = True) -> Phrase:
    """Reads "from top to bottom the shapes get bigger"."""
    way = "left to right" if relation in ("left of", "right of") else "top to bottom"
    verb = "growing" if is_growing == (relation in ("left of", "above")) else "shrinking"
    return Clause(phrase, Arranged(PLURAL, FIGURE, f"{verb} from {way}"))


GRAMMAR.add("statement", "<order> ,? <phrase> {shrink}", lambda way, phrase: _growing(way, phrase, False), cost=-1)


@production("statement", "<order> ,? {lists}? <sequence>", cost=-1)
def _in_order(relation: str, kinds: Phrase) -> Phrase:
    """Reads "from left to right: circle, square, triangle"."""
    if not 1 < len(set(kinds)) == len(kinds):
        return None
    ones = [Quantified(Amount("the"), kind) for kind in kinds]
    return Joined("and", tuple(Clause(first, related(relation, second)) for first, second in pairwise(ones)))


GRAMMAR.add(
    "statement", "{there-are}? <sequence> ,? in_that_order? ,? <order>", lambda kinds, way: _in_order(way, kinds), -1
)


@production("sequence", "a|an|the? <head> ,|then|,_then|and|,_and|and_then|,_and_then <sequence>")
@production("sequence", "a|an|the? <head>")
def _sequence(head: Phrase, rest: Phrase = ()) -> Phrase:
    return (head.things, *rest) if isinstance(head, Quantified) and head.amount.kind == "singular" else None


@production("statement", "<order> ,? <phrase> {comes-before} <phrase>", cost=-1)
def _comes_before(relation: str, first: Phrase, second: Phrase) -> Phrase:
    return Clause(first, related(relation, second))


GRAMMAR.add("statement", "<phrase> {comes-before} <phrase> ,? <order>", lambda a, b, way: _comes_before(way, a, b))


@production("statement", "<phrase> ,? <phrase> ,? and? <phrase> run|go|are <adjective>", cost=-2)
def _turning(*parts: Phrase) -> Phrase:
    *phrases, way = parts
    if way in (Term("clockwise"), Term("anticlockwise")) and all(isinstance(each, Quantified) for each in phrases):
        return Turning(way.name, tuple(each.things for each in phrases))
    return None
