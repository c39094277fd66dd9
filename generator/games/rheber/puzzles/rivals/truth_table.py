"""Evaluates many rules on the same drawings quickly. A set of figures is a row of bit masks, one for each drawing.

An ambiguous case takes the verdict that it is nearer to, so this agrees with the judge wherever that is definite.
"""

from collections.abc import Iterable, Sequence
from functools import cache, reduce
from itertools import zip_longest

import numpy as np
from numpy.typing import NDArray

from ..judge.evaluation import evaluate, evaluate_per_figure
from ..judge.figure import Drawing
from ..language.expressions import Amount, Compare, Expression, Joined, Not, NounPhrase, Quantified, Related, Term
from ..truth import NO, Truth, leans_true
from ..vocabulary.parts import PARTS
from ..vocabulary.relations import SUPERLATIVES, related

FigureMasks = NDArray[np.unsignedinteger]
Counts = NDArray[np.uint8]
Truths = NDArray[np.bool_]
_RARE = ("multiple", "prime")  # amounts that the search never tries, and that the judge evaluates for it


def accepted(amount: Amount) -> int:
    """Returns the counts that an amount accepts, as bits."""
    every, number = (1 << 32) - 1, amount.number
    fixed = {"some": every - 1, "no": 1, "odd": 0xAAAAAAAA, "even": 0x55555555}
    bounded = {"exactly": 1 << number, "at most": (2 << number) - 1, "at least": every - (1 << number) + 1}
    return (fixed | bounded)[amount.kind] & every


@cache
def _by_count(amount: Amount) -> Truths:
    return np.array([accepted(amount) >> count & 1 for count in range(32)], bool)


def satisfies(amount: Amount, totals: Counts, hits: Counts) -> Truths:
    """Returns whether an amount holds, given how many figures are of the kind and how many of those fit."""
    if amount.kind == "every":
        return np.asarray((hits == totals) & (totals != 0))
    if amount.kind == "the":
        return np.asarray((hits == 1) & (totals == 1))
    return _by_count(amount).take(hits)


def _as_bits(truths: Iterable[Truth]) -> int:
    bits = 0
    for place, truth in enumerate(truths):
        if leans_true(truth):
            bits |= 1 << place
    return bits


def _relation_bits(drawing: Drawing, relation: str, own: bool) -> list[int]:
    relation_masks: list[int] | None = drawing.known.get((relation, own))
    if relation_masks is None:
        figures = drawing.figures
        relation_masks = drawing.known[relation, own] = [
            _as_bits([related(relation, a, b) if own or a is not b else NO for b in figures]) for a in figures
        ]
    return relation_masks


class TruthTable:
    def __init__(self, drawings: Sequence[Drawing]) -> None:
        self.drawings = drawings
        self.most = max(len(drawing.figures) for drawing in drawings)
        # Array operations are quicker on narrower integers.
        narrowest = np.min_scalar_type((1 << self.most) - 1)
        self.all: FigureMasks = np.array([(1 << len(drawing.figures)) - 1 for drawing in drawings], narrowest)
        self.bits: FigureMasks = np.array([[1 << place] for place in range(self.most)], narrowest)
        self._masks: dict[Expression, FigureMasks] = {}
        self._relation_masks: dict[tuple[str, bool], FigureMasks] = {}

    def relation_masks(self, relation: str, own: bool = False) -> FigureMasks:
        """Returns the figures that each figure of each drawing is related to. With `own`, it may be one of them."""
        if (key := (relation, own)) not in self._relation_masks:
            columns = [_relation_bits(drawing, relation, own) for drawing in self.drawings]
            self._relation_masks[key] = np.array([*zip_longest(*columns, fillvalue=0)], self.all.dtype)
        return self._relation_masks[key]

    def related_to_all(self, sets: FigureMasks, relation: str, own: bool = False) -> FigureMasks:
        """Returns the figures of each set that are related to all the others in it."""
        relation_masks, each = self.relation_masks(relation, own), sets[..., None, :]
        unrelated = each & ~(relation_masks if own else relation_masks | self.bits)
        return np.asarray(np.bitwise_or.reduce((unrelated == 0) * self.bits, axis=-2) & sets)

    def related_to(self, relation: str, amounts: Sequence[Amount], sets: FigureMasks) -> FigureMasks:
        """Returns, for each amount and each set, the figures that are related to that many of the set."""
        others = sets[..., None, :] & ~self.bits
        totals, hits = np.bitwise_count(others), np.bitwise_count(others & self.relation_masks(relation))
        fits = np.array([satisfies(amount, totals, hits) for amount in amounts])
        return np.asarray(np.bitwise_or.reduce(fits * self.bits, axis=-2) & self.all)

    def mask(self, trait: Expression) -> FigureMasks:
        if (mask := self._masks.get(trait)) is None:
            mask = self._masks[trait] = self._mask(trait)
        return mask

    def _mask(self, trait: Expression) -> FigureMasks:
        match trait:
            case Not(part):
                return self.all & ~self.mask(part)
            case Joined(word, parts):
                return reduce(np.bitwise_and if word == "and" else np.bitwise_or, map(self.mask, parts))
            case Related(relation, amount, things, (), ()) if amount.kind not in _RARE:
                return np.asarray(self.related_to(relation, [amount], self.mask(things))[0])
            case NounPhrase(noun, (), None, None):
                return self.mask(Term(noun))
            case NounPhrase(noun, adjectives, clause, meaning):
                plain = [Term(each) for each in adjectives if each not in SUPERLATIVES]
                mask = self.mask(Joined("and", (meaning or Term(noun), *plain, *filter(None, [clause]))))
                for adjective in (each for each in reversed(adjectives) if each in SUPERLATIVES):
                    mask = self.related_to_all(mask, SUPERLATIVES[adjective].relation)
                return mask
            case Term(name) if name in SUPERLATIVES:
                return self.related_to_all(self.all, SUPERLATIVES[name].relation)
        key = trait.name if isinstance(trait, Term) else repr(trait)  # a string hashes much faster than a node
        for drawing in self.drawings:
            if key not in drawing.known:
                drawing.known[key] = _as_bits(evaluate_per_figure(trait, drawing))
        return np.array([drawing.known[key] for drawing in self.drawings], self.all.dtype)

    def truths(self, rule: Expression) -> Truths:
        match rule:
            case Quantified() if rule.amount.kind not in _RARE and rule.things.noun not in PARTS:
                members = self.mask(rule.things)
                hits = members & self.mask(rule.quality) if rule.quality else members
                return satisfies(rule.amount, np.bitwise_count(members), np.bitwise_count(hits))
            case Not(part):
                return ~self.truths(part)
            case Joined(word, parts):
                return reduce(np.logical_and if word == "and" else np.logical_or, map(self.truths, parts))
            case Compare(word, first, second) if rule.is_plain:
                a, b = (np.bitwise_count(self.mask(things)) for things in (first, second))
                return np.asarray(a > b if word == "more" else a == b)
        return np.array([leans_true(evaluate_cached(rule, drawing)) for drawing in self.drawings])


def evaluate_cached(rule: Expression, drawing: Drawing) -> Truth:
    """Returns the result of `evaluate`, and keeps it on the drawing."""
    truth: Truth | None = drawing.known.get(rule)
    if truth is None:
        truth = drawing.known[rule] = evaluate(rule, drawing)
    return truth
