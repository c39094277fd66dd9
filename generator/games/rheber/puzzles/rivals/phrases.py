"""Enumerates, by length, the short phrases that select figures in some drawings.

A phrase is left out if a shorter one selects the same figures, since any rule that uses it has a shorter equivalent.
"""

from bisect import bisect
from collections.abc import Callable, Sequence
from functools import cache, cached_property, lru_cache, partial, reduce
from itertools import accumulate
from random import Random

import numpy as np
from numpy.typing import NDArray

from ..language.expressions import Amount, Expression, Has, HasPart, Joined, Not, NounPhrase, Related, Term
from ..vocabulary import words
from ..vocabulary.features import FEATURES
from ..vocabulary.relations import RELATIONS, SUPERLATIVES
from ..vocabulary.words import searched
from .truth_table import FigureMasks, Truths, TruthTable

SOME, EVERY, THE = Amount("some"), Amount("every"), Amount("the")


@cache
def _hash_weights(width: int) -> NDArray[np.uint64]:
    return np.frombuffer(Random(0).randbytes(8 * width), np.uint64)


@lru_cache(maxsize=8)
def _combinations(count: int, size: int) -> NDArray[np.intp]:
    """Returns each ascending choice of `size` indices below `count`, as a column."""
    grid = np.indices((count,) * size, np.uint8).reshape(size, -1)
    return np.asarray(grid[:, (grid[:-1] < grid[1:]).all(axis=0)], np.intp)


class FigureSets:
    """The figures that each of many phrases selects in each drawing."""

    def __init__(self, masks: FigureMasks, name: Callable[[int], Expression]) -> None:
        self.masks = masks  # a row for each set, a column for each drawing
        self.name = name  # builds the phrase for a row on demand, since few are ever needed

    @cached_property
    def keys(self) -> NDArray[np.uint64]:
        """A hash of each row, which is 0 for an empty set."""
        return np.asarray(self.masks @ _hash_weights(self.masks.shape[1]))

    def things(self, index: int) -> NounPhrase:
        things = self.name(index)
        assert isinstance(things, NounPhrase)
        return things

    def only(self, wanted: Truths) -> "FigureSets":
        kept = np.flatnonzero(wanted)
        return FigureSets(self.masks.take(kept, axis=0), lambda index: self.name(int(kept[index])))


def _together(parts: Sequence[FigureSets]) -> FigureSets:
    starts = [0, *accumulate(len(part.masks) for part in parts)]

    def name(index: int) -> Expression:
        part = bisect(starts, index) - 1
        return parts[part].name(index - starts[part])

    return FigureSets(np.concatenate([part.masks for part in parts]), name)


def _new(sets: FigureSets, shorter: Sequence[FigureSets]) -> FigureSets:
    """Returns the sets that are not empty, and are not among the shorter ones."""
    known = np.sort(np.concatenate([np.zeros(1, np.uint64), *(each.keys for each in shorter)]))
    return sets.only(known.take(known.searchsorted(sets.keys), mode="clip") != sets.keys)


@cache
def amounts(most: int) -> list[Amount]:
    """Returns every amount up to a number, except "every" and "the"."""
    bounded = [Amount(kind, n) for n in range(1, most + 1) for kind in ("exactly", "at most", "at least")]
    bounded = [amount for amount in bounded if amount != Amount("at least", 1)]  # which is "some"
    return [SOME, Amount("no"), Amount("odd"), Amount("even"), *bounded]


class Phrases:
    def __init__(self, table: TruthTable) -> None:
        self._table, self._width = table, len(table.drawings)
        self._kinds: dict[int, FigureSets] = {}
        self._plain_kinds: dict[int, FigureSets] = {}  # those with no superlative, which must be applied last
        self._traits: dict[int, FigureSets] = {}

    def _words(self, traits: Sequence[Expression]) -> FigureSets:
        masks = np.array([*map(self._table.mask, traits)], self._table.all.dtype).reshape(-1, self._width)
        return FigureSets(masks, traits.__getitem__).only(np.asarray(masks.any(axis=1)))

    @cached_property
    def _adjectives(self) -> FigureSets:
        return self._words([Term(name) for name in searched(words.ADJECTIVES) if name not in SUPERLATIVES])

    def _crossed(
        self, a: FigureSets, b: FigureSets, word: str, name: Callable[[Expression, Expression], Expression]
    ) -> FigureSets:
        masks = a.masks[:, None] & b.masks if word == "and" else a.masks[:, None] | b.masks
        count = len(b.masks)
        return FigureSets(
            masks.reshape(-1, self._width), lambda index: name(a.name(index // count), b.name(index % count))
        )

    def kind(self, length: int) -> FigureSets:
        """Returns the noun phrases of this length: nouns with adjectives, or with a relation."""
        if length not in self._kinds:
            if length == 1:
                sets = self._plain_kinds[1] = self._words([NounPhrase(noun) for noun in words.NOUNS])
            else:
                self.kind(length - 1)
                base = self._plain_kinds[length - 1]
                plain = self._crossed(self._adjectives, base, "and", _with_adjective)
                self._plain_kinds[length] = _new(plain, [*self._plain_kinds.values()])
                parts = [self._plain_kinds[length]]
                for word in searched(SUPERLATIVES):
                    masks = self._table.related_to_all(base.masks, SUPERLATIVES[word].relation)
                    parts.append(FigureSets(masks, partial(_superlative, word, base)))
                if length == 4:
                    parts.append(self._crossed(self.kind(1), self._relations, "and", _with_clause))
                sets = _together(parts)
            self._kinds[length] = _new(sets, [self.kind(shorter) for shorter in range(1, length)])
        return self._kinds[length]

    @cached_property
    def _relations(self) -> FigureSets:
        nouns, parts = self.kind(1), [self._words([])]  # lone figures are related to nothing
        ways = [*amounts(self._table.most - 1), EVERY, THE]
        for relation in searched(RELATIONS):
            if not self._table.relation_masks(relation).any():
                continue
            masks = self._table.related_to(relation, ways, nouns.masks)

            def name(index: int, relation: str = relation) -> Expression:
                things = nouns.things(index % len(nouns.masks))
                return Related(relation, ways[index // len(nouns.masks)], things)

            parts.append(FigureSets(masks.reshape(-1, self._width), name))
        return _new(_together(parts), [self.trait(1)])

    def trait(self, length: int) -> FigureSets:
        """Returns the predicates of this length, and their negations."""
        if length not in self._traits:
            if length == 1:
                sets = self._plain_traits
            elif length == 2:
                counted: list[Expression] = [
                    Has(amount, feature) for feature in FEATURES for amount in self._feature_amounts(feature)
                ]
                counted += [
                    HasPart(amount, NounPhrase(part)) for part in searched(words.PARTS) for amount in amounts(2)
                ]
                sets = _together([self.kind(2), self._words(counted), *self._joined_traits.values()])
            else:
                ones, both = self._plain_traits, self._joined_traits["and"]
                mixed = (self._crossed(twos, ones, "or", _joiner("or")) for twos in (self.kind(2), both))
                triples = (self._joined(word, 3) for word in ("and", "or"))
                sets = _together([self.kind(3), self._relations, *mixed, *triples])
            shorter = [self.trait(each) for each in range(1, length)]
            sets = _new(sets, shorter)
            negated = FigureSets(self._table.all & ~sets.masks, lambda index: Not(sets.name(index)))
            self._traits[length] = _together([sets, _new(negated, shorter)])
        return self._traits[length]

    @cached_property
    def _plain_traits(self) -> FigureSets:
        names = searched({**words.ADJECTIVES, **words.PLACES, **words.INTRANSITIVE_VERBS})
        return _together([self._words([*map(Term, names)]), self.kind(1)])

    @cached_property
    def _joined_traits(self) -> dict[str, FigureSets]:
        return {word: _new(self._joined(word, 2), [self._plain_traits]) for word in ("and", "or")}

    def _joined(self, word: str, size: int) -> FigureSets:
        """Returns each combination of so many single words, in one order only."""
        ones, places = self._plain_traits, _combinations(len(self._plain_traits.masks), size)
        join = np.bitwise_and if word == "and" else np.bitwise_or
        masks = reduce(join, (ones.masks.take(each, axis=0) for each in places))
        return FigureSets(masks, lambda index: Joined(word, tuple(map(ones.name, places[:, index].tolist()))))

    def _feature_amounts(self, feature: str) -> list[Amount]:
        shapes = (figure.shape for drawing in self._table.drawings for figure in drawing.figures)
        seen = sorted(set(map(FEATURES[feature].count, shapes)) - {0})
        bounded = [Amount(kind, number) for number in seen for kind in ("exactly", "at least", "at most")]
        return [*bounded, Amount("no"), Amount("odd"), Amount("even")] if seen else []


def _with_adjective(adjective: Expression, things: Expression) -> Expression:
    assert isinstance(adjective, Term) and isinstance(things, NounPhrase)
    return NounPhrase(things.noun, (adjective.name, *things.adjectives), things.clause)


def _superlative(word: str, kinds: FigureSets, index: int) -> Expression:
    return _with_adjective(Term(word), kinds.name(index))


def _with_clause(things: Expression, clause: Expression) -> Expression:
    assert isinstance(things, NounPhrase)
    return NounPhrase(things.noun, things.adjectives, clause)


def _joiner(word: str) -> Callable[[Expression, Expression], Expression]:
    return lambda a, b: Joined(word, (*(a.parts if isinstance(a, Joined) and a.word == word else (a,)), b))
