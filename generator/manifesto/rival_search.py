"""Every short rule that sorts some drawings as they are labelled, found by truth vectors.

A set that equals a shorter one on these drawings is left out: any rule that uses it has a shorter twin, which is
found first.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property
from itertools import combinations, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .judge import groups
from .judge.figure import Drawing
from .judge.qualities import COUNTED
from .judge.relations import RELATIONS, SUPERLATIVES
from .language import words
from .language.rule import (
    Amount,
    Arranged,
    Compare,
    Count,
    Has,
    Joined,
    Node,
    Not,
    Parted,
    Related,
    Same,
    Things,
    Turning,
    Word,
)
from .truth_table import Masks, TruthTable, accepted, leaning

LONGEST_STATEMENT = 5
LONGEST_IN_PAIR = 3
MOST_FIGURES = 30

_SOME, _EVERY, _THE = Amount("some"), Amount("every"), Amount("the")


class Sets(NamedTuple):
    masks: Masks  # a row for each set, a column for each drawing
    name: Callable[[int], Node]


def _listed(masks: Sequence[object] | Masks, names: Sequence[Node], width: int) -> Sets:
    return Sets(np.asarray(masks, np.uint32).reshape(-1, width), names.__getitem__)


def _together(parts: Sequence[Sets]) -> Sets:
    starts = np.cumsum([0, *(len(part.masks) for part in parts)])

    def name(index: int) -> Node:
        part = int(np.searchsorted(starts, index, "right")) - 1
        return parts[part].name(index - int(starts[part]))

    return Sets(np.concatenate([part.masks for part in parts]), name)


@cache
def _amounts(most: int) -> list[tuple[Amount, int]]:
    """Each way of counting, and the counts that it accepts as bits."""
    bounded = [
        Amount(kind, n) for n in range(1, most + 1) for kind in ("exactly", "at most", "at least")[: 2 + (n > 1)]
    ]
    return [(amount, accepted(amount)) for amount in (_SOME, Amount("no"), Amount("odd"), Amount("even"), *bounded)]


class RivalSearch:
    def __init__(self, drawings: Sequence[Drawing], labels: Sequence[bool]) -> None:
        self._drawings, self._labels, self._width = drawings, np.array(labels), len(drawings)
        self._table = TruthTable(drawings)
        self._most, self._all = self._table.most, self._table.all
        self._salt = np.random.default_rng(0).integers(1, 2**63, self._width, np.uint64)
        self._in_turns = sorted(range(self._width), key=lambda index: labels[:index].count(labels[index]))
        self._kinds: dict[int, Sets] = {}
        self._plain_kinds: dict[int, Sets] = {}  # with no superlative, which has to come last
        self._traits: dict[int, Sets] = {}
        self._codes: dict[int, dict[int, list[Callable[[], Node]]]] = {}

    def fitting(self, length: int) -> Iterator[Node]:
        """The rules of exactly this length that fit."""
        if length <= LONGEST_STATEMENT:
            for own in range(1, length):
                yield from self._counting(self._kind(own), self._trait(length - 1 - own) if own < length - 1 else None)
            yield from self._comparing(length)
            for rule, truths in self._sameness(length):
                yield from self._if_fits(rule, truths)
            for rule in self._arrangements(length):
                yield from self._if_judged_to_fit(rule)
        for first in range(2, min(length // 2, LONGEST_IN_PAIR) + 1):
            if length - first <= LONGEST_IN_PAIR:
                yield from self._pairs(first, length - first)

    # Sets of figures

    def _words(self, traits: Sequence[Node]) -> Sets:
        pairs = [(mask, trait) for trait in traits if (mask := self._table.mask(trait)).any()]
        return _listed([mask for mask, _ in pairs], [trait for _, trait in pairs], self._width)

    @cached_property
    def _adjectives(self) -> Sets:
        return self._words([Word(name) for name in words.ADJECTIVES if name not in SUPERLATIVES])

    def _new(self, sets: Sets, shorter: Sequence[Sets]) -> Sets:
        keys = sets.masks @ self._salt
        kept = np.flatnonzero(
            ~np.isin(keys, np.concatenate([np.zeros(1, np.uint64), *(s.masks @ self._salt for s in shorter)]))
        )
        return Sets(sets.masks[kept], lambda index: sets.name(int(kept[index])))

    def _crossed(self, a: Sets, b: Sets, word: str, name: Callable[[Node, Node], Node]) -> Sets:
        masks = a.masks[:, None] & b.masks if word == "and" else a.masks[:, None] | b.masks
        count = len(b.masks)
        return Sets(masks.reshape(-1, self._width), lambda index: name(a.name(index // count), b.name(index % count)))

    def _kind(self, length: int) -> Sets:
        """Nouns with their adjectives, or with a relation."""
        if length not in self._kinds:
            if length == 1:
                sets = self._plain_kinds[1] = self._words([Things(noun) for noun in words.NOUNS])
            else:
                self._kind(length - 1)
                base = self._plain_kinds[length - 1]
                plain = self._crossed(self._adjectives, base, "and", _with_adjective)
                self._plain_kinds[length] = self._new(plain, [*self._plain_kinds.values()])
                parts = [self._plain_kinds[length]]
                for word, relation in SUPERLATIVES.items():
                    masks = self._table.bound_to_all(base.masks, relation)
                    parts.append(Sets(masks, lambda index, word=word: _foremost(word, base.name(index))))  # type: ignore[misc]
                if length == 4:
                    parts.append(self._crossed(self._kind(1), self._relations, "and", _with_clause))
                sets = _together(parts)
            self._kinds[length] = self._new(sets, [self._kind(shorter) for shorter in range(1, length)])
        return self._kinds[length]

    @cached_property
    def _relations(self) -> Sets:
        nouns, parts = self._kind(1), []
        amounts = [*_amounts(self._most - 1), (_EVERY, 0), (_THE, 0)]
        accepts = np.array([bits for _, bits in amounts], np.uint32)[:, None, None, None]
        bits = self._table.bits
        others = np.bitwise_count(nouns.masks[:, None] & ~bits)
        for relation in RELATIONS:
            if not (bonds := self._table.bonds(relation)).any():
                continue
            counts = np.bitwise_count(nouns.masks[:, None] & bonds)
            fits = (accepts >> counts) & 1
            fits[-2], fits[-1] = (counts == others) & (others > 0), (counts == 1) & (others == 1)
            masks = np.bitwise_or.reduce(fits * bits, axis=2) & self._all

            def name(index: int, relation: str = relation) -> Node:
                things = nouns.name(index % len(nouns.masks))
                assert isinstance(things, Things)
                return Related(relation, amounts[index // len(nouns.masks)][0], things)

            parts.append(Sets(masks.reshape(-1, self._width), name))
        return self._new(_together(parts), [self._trait(1)])

    def _trait(self, length: int) -> Sets:
        """What can follow "is", "has" or "crosses", with its negation."""
        if length not in self._traits:
            if length == 1:
                names = [*words.ADJECTIVES, *words.PLACES, "crosses itself"]
                sets = _together([self._words([*map(Word, names)]), self._kind(1)])
            else:
                ones, joined = self._plain_traits, self._joined_traits
                if length == 2:
                    counted = [Has(amount, feature) for feature in COUNTED for amount in self._feature_amounts(feature)]
                    sets = _together([self._kind(2), self._words(counted), *joined.values()])
                else:
                    parts = [self._kind(3), self._relations, self._crossed(self._kind(2), ones, "or", _joiner("or"))]
                    parts += [
                        self._crossed(joined[inner], ones, outer, _joiner(outer))
                        for inner, outer in (("and", "and"), ("or", "or"), ("and", "or"))
                    ]
                    sets = _together(parts)
            if length == 1:
                self._plain_traits = sets
            shorter = [self._trait(each) for each in range(1, length)]
            sets = self._new(sets, shorter)
            negated = Sets(self._all & ~sets.masks, lambda index: Not(sets.name(index)))
            self._traits[length] = _together([sets, self._new(negated, shorter)])
        return self._traits[length]

    @cached_property
    def _joined_traits(self) -> dict[str, Sets]:
        ones = self._plain_traits
        a, b = np.triu_indices(len(ones.masks), 1)
        masks = {"and": ones.masks[a] & ones.masks[b], "or": ones.masks[a] | ones.masks[b]}
        return {
            word: self._new(
                Sets(each, lambda i, word=word: Joined(word, (ones.name(int(a[i])), ones.name(int(b[i]))))), [ones]
            )  # type: ignore[misc]
            for word, each in masks.items()
        }

    def _feature_amounts(self, feature: str) -> list[Amount]:
        seen = sorted({COUNTED[feature](figure.form) for drawing in self._drawings for figure in drawing.figures} - {0})
        bounded = [Amount(kind, number) for number in seen for kind in ("exactly", "at least", "at most")]
        return [*bounded, Amount("no"), Amount("odd"), Amount("even")] if seen else []

    # Statements

    def _if_fits(self, rule: Node, truths: NDArray[np.bool_]) -> Iterator[Node]:
        if (truths == self._labels).all():
            yield rule
        elif (truths != self._labels).all():
            yield Not(rule)

    def _if_judged_to_fit(self, rule: Node) -> Iterator[Node]:
        agree = (leaning(rule, self._drawings[index]) == self._labels[index] for index in self._in_turns)
        first = next(agree)
        if all(each == first for each in agree):
            yield rule if first else Not(rule)

    def _counting(self, kinds: Sets, traits: Sets | None) -> Iterator[Node]:
        fits = self._all[None] if traits is None else traits.masks
        yes, no = np.flatnonzero(self._labels), np.flatnonzero(~self._labels)
        # Whatever the amount, an Original and a Fake must differ in their counts. That rules out nearly all at once.
        rows, columns = np.nonzero(self._differ(kinds.masks[:, None], fits[None], yes[0], no[0]))
        for a, b in [*zip(yes[1:], no[1:], strict=False), *zip(yes, no[::-1], strict=False)]:
            kept = self._differ(kinds.masks[:, (a, b)][rows], fits[:, (a, b)][columns], 0, 1)
            rows, columns = rows[kept], columns[kept]
        totals, counts = np.bitwise_count(kinds.masks[rows]), np.bitwise_count(kinds.masks[rows] & fits[columns])
        seen = np.uint32(1) << counts
        on_yes, on_no = np.bitwise_or.reduce(seen[:, yes], axis=1), np.bitwise_or.reduce(seen[:, no], axis=1)

        def rule(amount: Amount, index: int) -> Count:
            things = kinds.name(int(rows[index]))
            assert isinstance(things, Things)
            return Count(amount, things, traits and traits.name(int(columns[index])))  # type: ignore[arg-type]

        for index in np.flatnonzero((on_yes & on_no) == 0).tolist():
            for amount, bits in _amounts(self._most):
                if not int(on_yes[index]) & ~bits and not int(on_no[index]) & bits:
                    yield rule(amount, index)
                elif amount.kind == "exactly" and on_no[index] == bits:
                    yield Not(rule(amount, index))
        for amount, truths in ((_EVERY, (counts == totals) & (totals > 0)), (_THE, (counts == 1) & (totals == 1))):
            for index in (
                np.flatnonzero((truths == self._labels).sum(axis=1) % self._width == 0).tolist() if traits else ()
            ):
                yield from self._if_fits(rule(amount, index), truths[index])

    @staticmethod
    def _differ(kinds: Masks, fits: Masks, a: int, b: int) -> NDArray[np.bool_]:
        x, y = kinds[..., a], kinds[..., b]
        hits_x, hits_y = x & fits[..., a], y & fits[..., b]
        return np.asarray((np.bitwise_count(hits_x) != np.bitwise_count(hits_y)) | ((hits_x == x) != (hits_y == y)))

    def _comparisons(self, length: int) -> Iterator[tuple[str, Sets, Sets, NDArray[np.bool_]]]:
        for own in range(1, length - 1):
            a, b = self._kind(own), self._kind(length - 1 - own)
            x, y = np.bitwise_count(a.masks)[:, None], np.bitwise_count(b.masks)[None]
            yield "more", a, b, x > y
            if own <= length - 1 - own:
                yield "as many", a, b, x == y

    def _comparing(self, length: int) -> Iterator[Node]:
        for word, a, b, truths in self._comparisons(length):
            for i, j in np.argwhere((truths == self._labels).sum(axis=2) % self._width == 0).tolist():
                yield from self._if_fits(Compare(word, a.name(i), b.name(j)), truths[i, j])  # type: ignore[arg-type]

    def _sameness(self, length: int) -> Iterator[tuple[Node, NDArray[np.bool_]]]:
        for aspect in words.ASPECTS if length > 2 else ():
            kinds = self._kind(length - 2)
            alike = self._table.bound_to_all(kinds.masks, f"the same {aspect} as", own=True)
            truths = (alike == kinds.masks) & (kinds.masks != 0)
            likely = (
                (truths == self._labels).sum(axis=1) % self._width == 0
                if length > LONGEST_IN_PAIR
                else truths.any(axis=1)
            )
            yield from ((Same(kinds.name(index), aspect), truths[index]) for index in np.flatnonzero(likely).tolist())  # type: ignore[arg-type]

    def _with_enough(self, length: int, fewest: int, most: int = MOST_FIGURES) -> list[Things]:
        """The kinds of which there are enough in every Original, or else in every Fake."""
        kinds = self._kind(length)
        counts = np.bitwise_count(kinds.masks)
        enough = (counts >= fewest) & (counts <= most)
        found = np.flatnonzero(enough[:, self._labels].all(axis=1) | enough[:, ~self._labels].all(axis=1))
        return [things for index in found.tolist() if isinstance(things := kinds.name(index), Things)]

    def _arrangements(self, length: int) -> Iterator[Node]:
        few = [amount for amount, _ in _amounts(min(self._most, 5))]
        if length > 2:
            for word, (fewest, _) in groups.ARRANGEMENTS.items():
                yield from (Arranged(_EVERY, things, word) for things in self._with_enough(length - 2, fewest))
            lined = [_EVERY, _SOME, *(amount for amount in few if amount.number > 2 and amount.kind != "at most")]
            yield from (
                Arranged(amount, things, "in a line") for things in self._with_enough(length - 2, 3) for amount in lined
            )
            for own in range(1, length - 1):
                for a, b in (
                    product(self._with_enough(own, 1), self._with_enough(length - 1 - own, 1))
                    if 2 * own < length
                    else ()
                ):
                    shared = [bool(x & y) for x, y in zip(self._table.mask(a), self._table.mask(b), strict=True)]
                    if len({label for label, both in zip(self._labels, shared, strict=True) if both}) < 2:
                        yield Parted(a, b)
        if length > 3:
            for things, amount in product(self._with_enough(length - 3, 2), few[2:]):
                yield Arranged(_EVERY, things, "groups", amount)
        if length == 4:
            for a, b, c in combinations(self._with_enough(1, 1, 1), 3):
                yield from (Turning(way, (a, b, c)) for way in ("clockwise", "anticlockwise"))
        if length == 5:
            for word, (fewest, _) in groups.AROUND.items():
                for things, other in product(self._with_enough(1, fewest), self._with_enough(1, 1)):
                    yield from (Arranged(_EVERY, things, word, amount, other) for amount in (_SOME, _THE, _EVERY))

    # Pairs

    def _short_statements(self, length: int) -> dict[int, list[Callable[[], Node]]]:
        """By truth vector, the statements that hold on all Originals or on no Fake. Only those can be in a pair."""
        if length in self._codes:
            return self._codes[length]
        found = self._codes[length] = {}
        weights = 1 << np.arange(self._width)
        goal, full = int(self._labels @ weights), (1 << self._width) - 1

        def note(truths: NDArray[np.bool_], rule: Callable[..., Node], negatable: bool = True) -> None:
            for negated in (False, True)[: 1 + negatable]:
                codes = (truths != negated) @ weights
                useful = (
                    ((codes & goal == goal) | (codes & ~goal == 0)) & (codes != 0) & (codes != full) & (codes != goal)
                )
                for place in np.argwhere(useful).tolist():
                    make = (lambda p=place: Not(rule(*p))) if negated else (lambda p=place: rule(*p))
                    found.setdefault(int(codes[tuple(place)]), []).append(make)

        for kinds, traits in [
            (self._kind(length - 1), None),
            *([(self._kind(1), self._trait(1))] if length == 3 else []),
        ]:
            fits = self._all[None] if traits is None else traits.masks
            counts, totals = np.bitwise_count(kinds.masks[:, None] & fits), np.bitwise_count(kinds.masks)[:, None]
            ways = [(amount, (np.uint32(bits) >> counts) & 1 == 1) for amount, bits in _amounts(self._most)]
            ways += [(_EVERY, (counts == totals) & (totals > 0)), (_THE, (counts == 1) & (totals == 1))] * bool(traits)
            for amount, truths in ways:
                note(
                    truths,
                    lambda i, j, a=amount, k=kinds, t=traits: Count(a, k.name(i), t and t.name(j)),
                    amount.kind in ("exactly", "every", "the"),
                )
        for word, a, b, truths in self._comparisons(length):
            note(truths, lambda i, j, w=word, a=a, b=b: Compare(w, a.name(i), b.name(j)))
        for rule, truths in self._sameness(length):
            note(truths[None], lambda _, rule=rule: rule)
        return found

    def _pairs(self, first: int, second: int) -> Iterator[Node]:
        goal = int(self._labels @ (1 << np.arange(self._width)))
        for (x, some), (y, others) in product(
            self._short_statements(first).items(), self._short_statements(second).items()
        ):
            if (x & y == goal or x | y == goal) and (first != second or x < y):
                yield from (Joined("and" if x & y == goal else "or", (a(), b())) for a, b in product(some, others))


def _with_adjective(adjective: Node, things: Node) -> Node:
    assert isinstance(adjective, Word) and isinstance(things, Things)
    return Things(things.noun, (adjective.name, *things.adjectives), things.clause)


def _foremost(word: str, things: Node) -> Node:
    assert isinstance(things, Things)
    return Things(things.noun, (word, *things.adjectives), things.clause, things.meaning)


def _with_clause(things: Node, clause: Node) -> Node:
    assert isinstance(things, Things)
    return Things(things.noun, things.adjectives, clause)  # type: ignore[arg-type]


def _joiner(word: str) -> Callable[[Node, Node], Node]:
    return lambda a, b: Joined(word, (*(a.parts if isinstance(a, Joined) and a.word == word else (a,)), b))
