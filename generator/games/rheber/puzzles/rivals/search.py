"""Finds every short rule that labels some drawings correctly, by comparing truth vectors."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product

import numpy as np
from numpy.typing import NDArray

from ..judge.figure import Drawing
from ..language.expressions import Amount, Compare, Expression, Joined, Not, Quantified, Same
from ..truth import leans_true
from ..vocabulary import words
from .arrangements import Arrangements
from .phrases import EVERY, THE, FigureSets, Phrases, amounts
from .truth_table import Counts, FigureMasks, Truths, TruthTable, accepted, evaluate_cached, satisfies

Indices = NDArray[np.intp]

LONGEST_STATEMENT = 5
LONGEST_IN_PAIR = 3
_PAIRS_FOR_ALL = 3  # after this many pairs, few enough statements remain to be listed by index


def _match_counts(members: FigureMasks, fits: FigureMasks) -> Counts:
    """Returns twice the number of members that fit, plus 1 if they all do."""
    hits = members & fits
    counts = np.bitwise_count(hits)
    return np.asarray(counts + counts + (hits == members).view(np.uint8))


def _telling_apart(kinds: FigureMasks, fits: FigureMasks, pairs: Sequence[tuple[int, int]]) -> tuple[Indices, Indices]:
    """Returns the kinds and traits whose counts differ in each pair of an Original and a Fake, as a rival's must."""
    members, fitting = np.ascontiguousarray(kinds.T), np.ascontiguousarray(fits.T)
    differ = np.ones((len(kinds), len(fits)), bool)
    for a, b in pairs[:_PAIRS_FOR_ALL]:
        differ &= _match_counts(members[a, :, None], fitting[a]) != _match_counts(members[b, :, None], fitting[b])
    rows, columns = np.divmod(np.flatnonzero(differ), len(fits))
    for a, b in pairs[_PAIRS_FOR_ALL:]:
        first, second = (_match_counts(members[each].take(rows), fitting[each].take(columns)) for each in (a, b))
        kept = np.flatnonzero(first != second)
        rows, columns = rows.take(kept), columns.take(kept)
    return rows, columns


class RivalSearch:
    def __init__(self, drawings: Sequence[Drawing], labels: Sequence[bool]) -> None:
        self._drawings, self._labels, self._width = drawings, np.array(labels), len(drawings)
        self._table = TruthTable(drawings)
        # Originals and Fakes alternate, so that a rule which gives all the same verdict is rejected early.
        self._in_turns = sorted(range(self._width), key=lambda index: labels[:index].count(labels[index]))
        self._phrases = Phrases(self._table)
        self._arrangements = Arrangements(self._phrases, self._labels, self._table.most)
        self._amounts = [(amount, accepted(amount)) for amount in amounts(self._table.most)]
        # A truth vector is coded as a number, with a bit for each drawing.
        self._weights, self._full = 1 << np.arange(self._width), (1 << self._width) - 1
        self._goal = int(self._labels @ self._weights)
        self._codes: dict[int, dict[int, list[Callable[[], Expression]]]] = {}

    def fitting(self, length: int) -> Iterator[Expression]:
        """Yields the rules of exactly this length that fit."""
        if length <= LONGEST_STATEMENT:
            for own in range(1, length):
                kinds, rest = self._phrases.kind(own), length - 1 - own
                yield from self._counting(kinds, self._phrases.trait(rest) if rest else None)
            yield from self._comparing(length)
            for rule, truths in self._sameness(length):
                yield from self._if_fits(rule, truths)
            for rule in self._arrangements.of_length(length):
                yield from self._if_judged_to_fit(rule)
        for first in range(2, min(length // 2, LONGEST_IN_PAIR) + 1):
            if length - first <= LONGEST_IN_PAIR:
                yield from self._pairs(first, length - first)

    def _separates(self, truths: Truths) -> Truths:
        """Returns whether each truth vector equals the labels, or their negation."""
        codes = truths @ self._weights
        return np.asarray((codes == self._goal) | (codes == self._full - self._goal))

    def _if_fits(self, rule: Expression, truths: Truths) -> Iterator[Expression]:
        if (truths == self._labels).all():
            yield rule
        elif (truths != self._labels).all():
            yield Not(rule)

    def _if_judged_to_fit(self, rule: Expression) -> Iterator[Expression]:
        agree = (
            leans_true(evaluate_cached(rule, self._drawings[index])) == self._labels[index] for index in self._in_turns
        )
        first = next(agree)
        if all(each == first for each in agree):
            yield rule if first else Not(rule)

    def _counting(self, kinds: FigureSets, traits: FigureSets | None) -> Iterator[Expression]:
        """Yields the fitting statements that say how many figures of a kind have a trait."""
        fits = self._table.all[None] if traits is None else traits.masks
        yes, no = np.flatnonzero(self._labels).tolist(), np.flatnonzero(~self._labels).tolist()
        rows, columns = _telling_apart(
            kinds.masks, fits, [*zip(yes, no, strict=False), *zip(yes, no[::-1], strict=False)]
        )
        if not len(rows):
            return
        totals, counts = np.bitwise_count(kinds.masks[rows]), np.bitwise_count(kinds.masks[rows] & fits[columns])
        # The counts on each side, as bits. An amount fits if it accepts all of one side's and none of the other's.
        seen = np.uint32(1) << counts
        on_yes, on_no = np.bitwise_or.reduce(seen[:, yes], axis=1), np.bitwise_or.reduce(seen[:, no], axis=1)

        def rule(amount: Amount, index: int) -> Quantified:
            things = kinds.things(int(rows[index]))
            return Quantified(amount, things, traits.name(int(columns[index])) if traits else None)

        for index in np.flatnonzero((on_yes & on_no) == 0).tolist():
            in_originals, in_fakes = int(on_yes[index]), int(on_no[index])
            for amount, bits in self._amounts:
                if not in_originals & ~bits and not in_fakes & bits:
                    yield rule(amount, index)
                elif amount.kind == "exactly" and in_fakes == bits:
                    yield Not(rule(amount, index))
        for amount in (EVERY, THE) if traits else ():
            truths = satisfies(amount, totals, counts)
            for index in np.flatnonzero(self._separates(truths)).tolist():
                yield from self._if_fits(rule(amount, index), truths[index])

    def _comparisons(self, length: int) -> Iterator[tuple[str, FigureSets, FigureSets, Truths]]:
        for own in range(1, length - 1):
            a, b = self._phrases.kind(own), self._phrases.kind(length - 1 - own)
            x, y = np.bitwise_count(a.masks)[:, None], np.bitwise_count(b.masks)[None]
            yield "more", a, b, x > y
            if own <= length - 1 - own:
                yield "as many", a, b, x == y

    def _comparing(self, length: int) -> Iterator[Expression]:
        for word, a, b, truths in self._comparisons(length):
            for i, j in np.argwhere(self._separates(truths)).tolist():
                yield from self._if_fits(Compare(word, a.things(i), b.things(j)), truths[i, j])

    def _sameness(self, length: int) -> Iterator[tuple[Expression, Truths]]:
        for aspect in words.ASPECTS if length > 2 else ():
            kinds = self._phrases.kind(length - 2)
            alike = self._table.related_to_all(kinds.masks, f"the same {aspect} as", own=True)
            truths = (alike == kinds.masks) & (kinds.masks != 0)
            likely = self._separates(truths) if length > LONGEST_IN_PAIR else truths.any(axis=1)
            yield from ((Same(kinds.things(index), aspect), truths[index]) for index in np.flatnonzero(likely).tolist())

    def _short_statements(self, length: int) -> dict[int, list[Callable[[], Expression]]]:
        """Returns, by truth vector, the statements that can be half of a pair: true of all Originals, or of no Fake."""
        if length in self._codes:
            return self._codes[length]
        found = self._codes[length] = {}
        goal, full = self._goal, self._full

        def note(truths: Truths, rule: Callable[..., Expression], negatable: bool = True) -> None:
            plain = truths @ self._weights
            for negated in (False, True) if negatable else (False,):
                codes = full - plain if negated else plain
                shared = codes & goal
                # A statement that does both fits by itself, and is not needed in a pair.
                useful = ((shared == goal) != (shared == codes)) & (codes != 0) & (codes != full)
                for code, *place in zip(
                    codes[useful].tolist(), *(axis.tolist() for axis in useful.nonzero()), strict=True
                ):
                    make = (lambda p=place: Not(rule(*p))) if negated else (lambda p=place: rule(*p))
                    found.setdefault(code, []).append(make)

        subjects: list[tuple[FigureSets, FigureSets | None]] = [(self._phrases.kind(length - 1), None)]
        if length == 3:
            subjects.append((self._phrases.kind(1), self._phrases.trait(1)))
        for kinds, traits in subjects:
            fits = self._table.all[None] if traits is None else traits.masks
            counts, totals = np.bitwise_count(kinds.masks[:, None] & fits), np.bitwise_count(kinds.masks)[:, None]
            for amount in [*amounts(self._table.most), *((EVERY, THE) if traits else ())]:
                note(
                    satisfies(amount, totals, counts),
                    lambda i, j, a=amount, k=kinds, t=traits: Quantified(a, k.things(i), t and t.name(j)),
                    amount.kind in ("exactly", "every", "the"),
                )
        for word, a, b, truths in self._comparisons(length):
            note(truths, lambda i, j, w=word, a=a, b=b: Compare(w, a.things(i), b.things(j)))
        for rule, truths in self._sameness(length):
            note(truths[None], lambda _, rule=rule: rule)
        return found

    def _pairs(self, first: int, second: int) -> Iterator[Expression]:
        goal, firsts, seconds = self._goal, self._short_statements(first), self._short_statements(second)
        for (x, some), (y, others) in product(firsts.items(), seconds.items()):
            if (x & y == goal or x | y == goal) and (first != second or x < y):
                yield from (Joined("and" if x & y == goal else "or", (a(), b())) for a, b in product(some, others))
