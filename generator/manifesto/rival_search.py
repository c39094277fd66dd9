"""Every short rule that sorts some drawings as they are labelled, found by truth vectors."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, product

import numpy as np
from numpy.typing import NDArray

from .ink import MOST_FIGURES
from .judge import groups
from .judge.figure import Drawing
from .language import words
from .language.rule import (
    Amount,
    Arranged,
    Compare,
    Count,
    Joined,
    Node,
    Not,
    Parted,
    Same,
    Things,
    Turning,
)
from .phrases import EVERY, SOME, THE, Phrases, Sets, amounts
from .truth_table import Masks, TruthTable, leaning

LONGEST_STATEMENT = 5
LONGEST_IN_PAIR = 3


class RivalSearch:
    def __init__(self, drawings: Sequence[Drawing], labels: Sequence[bool]) -> None:
        self._drawings, self._labels, self._width = drawings, np.array(labels), len(drawings)
        self._table = TruthTable(drawings)
        self._most, self._all = self._table.most, self._table.all
        self._in_turns = sorted(range(self._width), key=lambda index: labels[:index].count(labels[index]))
        self._phrases = Phrases(self._table)
        self._codes: dict[int, dict[int, list[Callable[[], Node]]]] = {}

    def fitting(self, length: int) -> Iterator[Node]:
        """The rules of exactly this length that fit."""
        if length <= LONGEST_STATEMENT:
            for own in range(1, length):
                yield from self._counting(
                    self._phrases.kind(own), self._phrases.trait(length - 1 - own) if own < length - 1 else None
                )
            yield from self._comparing(length)
            for rule, truths in self._sameness(length):
                yield from self._if_fits(rule, truths)
            for rule in self._arrangements(length):
                yield from self._if_judged_to_fit(rule)
        for first in range(2, min(length // 2, LONGEST_IN_PAIR) + 1):
            if length - first <= LONGEST_IN_PAIR:
                yield from self._pairs(first, length - first)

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
            things = kinds.things(int(rows[index]))
            return Count(amount, things, traits.name(int(columns[index])) if traits else None)

        for index in np.flatnonzero((on_yes & on_no) == 0).tolist():
            for amount, bits in amounts(self._most):
                if not int(on_yes[index]) & ~bits and not int(on_no[index]) & bits:
                    yield rule(amount, index)
                elif amount.kind == "exactly" and on_no[index] == bits:
                    yield Not(rule(amount, index))
        for amount, truths in ((EVERY, (counts == totals) & (totals > 0)), (THE, (counts == 1) & (totals == 1))):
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
            a, b = self._phrases.kind(own), self._phrases.kind(length - 1 - own)
            x, y = np.bitwise_count(a.masks)[:, None], np.bitwise_count(b.masks)[None]
            yield "more", a, b, x > y
            if own <= length - 1 - own:
                yield "as many", a, b, x == y

    def _comparing(self, length: int) -> Iterator[Node]:
        for word, a, b, truths in self._comparisons(length):
            for i, j in np.argwhere((truths == self._labels).sum(axis=2) % self._width == 0).tolist():
                yield from self._if_fits(Compare(word, a.things(i), b.things(j)), truths[i, j])

    def _sameness(self, length: int) -> Iterator[tuple[Node, NDArray[np.bool_]]]:
        for aspect in words.ASPECTS if length > 2 else ():
            kinds = self._phrases.kind(length - 2)
            alike = self._table.bound_to_all(kinds.masks, f"the same {aspect} as", own=True)
            truths = (alike == kinds.masks) & (kinds.masks != 0)
            likely = (
                (truths == self._labels).sum(axis=1) % self._width == 0
                if length > LONGEST_IN_PAIR
                else truths.any(axis=1)
            )
            yield from ((Same(kinds.things(index), aspect), truths[index]) for index in np.flatnonzero(likely).tolist())

    def _with_enough(self, length: int, fewest: int, most: int = MOST_FIGURES) -> list[Things]:
        """The kinds of which there are enough in every Original, or else in every Fake."""
        kinds = self._phrases.kind(length)
        counts = np.bitwise_count(kinds.masks)
        enough = (counts >= fewest) & (counts <= most)
        found = np.flatnonzero(enough[:, self._labels].all(axis=1) | enough[:, ~self._labels].all(axis=1))
        return [*map(kinds.things, found.tolist())]

    def _arrangements(self, length: int) -> Iterator[Node]:
        few = [amount for amount, _ in amounts(min(self._most, 5))]
        if length > 2:
            for word, (fewest, _) in groups.ARRANGEMENTS.items():
                yield from (Arranged(EVERY, things, word) for things in self._with_enough(length - 2, fewest))
            lined = [EVERY, SOME, *(amount for amount in few if amount.number > 2 and amount.kind != "at most")]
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
                yield Arranged(EVERY, things, "groups", amount)
        if length == 4:
            for a, b, c in combinations(self._with_enough(1, 1, 1), 3):
                yield from (Turning(way, (a, b, c)) for way in ("clockwise", "anticlockwise"))
        if length == 5:
            for word, (fewest, _) in groups.AROUND.items():
                for things, other in product(self._with_enough(1, fewest), self._with_enough(1, 1)):
                    yield from (Arranged(EVERY, things, word, amount, other) for amount in (SOME, THE, EVERY))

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
            (self._phrases.kind(length - 1), None),
            *([(self._phrases.kind(1), self._phrases.trait(1))] if length == 3 else []),
        ]:
            fits = self._all[None] if traits is None else traits.masks
            counts, totals = np.bitwise_count(kinds.masks[:, None] & fits), np.bitwise_count(kinds.masks)[:, None]
            ways = [(amount, (np.uint32(bits) >> counts) & 1 == 1) for amount, bits in amounts(self._most)]
            ways += [(EVERY, (counts == totals) & (totals > 0)), (THE, (counts == 1) & (totals == 1))] * bool(traits)
            for amount, truths in ways:
                note(
                    truths,
                    lambda i, j, a=amount, k=kinds, t=traits: Count(a, k.things(i), t and t.name(j)),
                    amount.kind in ("exactly", "every", "the"),
                )
        for word, a, b, truths in self._comparisons(length):
            note(truths, lambda i, j, w=word, a=a, b=b: Compare(w, a.things(i), b.things(j)))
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
