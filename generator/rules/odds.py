"""Works out the exact odds of a draw from a shuffled deck."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import comb

from ..core.problems import InvalidValue, listed
from ..kit.values import Record
from .wants import Want, parse_want, without_number

MOST_DRAWN, MOST_STEPS = 500, 1_000_000
Deck = Sequence[tuple[Record, int]]  # each row, with its number of copies


@dataclass(frozen=True)
class Odds:
    title: str
    parts: list[str]
    draw: int
    want: list[str]  # in words
    probability: Fraction
    by_draw: list[Fraction]  # the probability when 1, 2, 3 and more cards are drawn, to a little past `draw`
    notes: list[str]  # which pieces a comparison leaves out
    min: Fraction | None = None
    max: Fraction | None = None

    @property
    def holds(self) -> bool:
        return (self.min or 0) <= self.probability <= (1 if self.max is None else self.max)

    @property
    def percent(self) -> str:
        return percent(self.probability)

    @property
    def limits(self) -> str:
        """Says what the kit's check asks, or is empty."""
        limits = (("least", self.min), ("most", self.max))
        return " and ".join(f"at {word} {float(100 * each):g}%" for word, each in limits if each is not None)


def percent(probability: Fraction) -> str:
    """Returns a percentage with one decimal, which is 0% or 100% only if that is exact."""
    if probability in (0, 1):
        return f"{probability * 100}%"
    text = f"{float(probability):.1%}"
    return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(text, text)


def odds_of(deck: Deck, parts: Sequence[str], draw: int, texts: Sequence[str]) -> Odds:
    """Returns the odds that `draw` cards meet all the wants at once. Raises InvalidValue if those are wrong."""
    wants, size = [*map(parse_want, texts)], sum(copies for _, copies in deck)
    if not 1 <= draw <= min(size, MOST_DRAWN):
        cause = f"{draw:,} cards cannot be drawn from the {size:,} of {listed(parts)}."
        raise InvalidValue("invalid-value", cause, f"Draw from 1 to {min(size, MOST_DRAWN)}.", draw)
    for condition in (each for want in wants for each in want.conditions):
        condition.check([row for row, _ in deck])
    groups: Counter[tuple[bool, ...]] = Counter()
    for row, copies in deck:
        groups[tuple(want.matches(row) for want in wants)] += copies
    hands = _good_hands(groups, wants, min(max(draw + 5, 12), size))
    by_draw = [Fraction(count, comb(size, cards)) for cards, count in enumerate(hands)][1:]
    words = [*map(str, wants)]
    compared = {each.column: each for want in wants for each in want.conditions if each.compares_numbers}
    notes = [f"{each} leaves out {own}." for name, each in compared.items() if (own := without_number(deck, name))]
    return Odds("", [*parts], draw, words, by_draw[draw - 1], by_draw, notes)


def _good_hands(groups: Counter[tuple[bool, ...]], wants: Sequence[Want], most_cards: int) -> list[int]:
    """Counts the hands of each size that meet every want. `groups` counts the cards by the wants that they match.

    It takes cards from one group after another, and keeps the number of ways to reach each size and tally of matches.
    """
    ways, steps = Counter({(0, (0,) * len(wants)): 1}), 0
    for matches, size in groups.items():
        if (steps := steps + len(ways) * min(size, most_cards)) > MOST_STEPS:
            cause = "These odds have too many cases to work out exactly."
            raise InvalidValue("over-limit", cause, "Draw fewer cards, or ask for fewer things at once.")
        before, ways = ways, Counter()
        for taken in range(min(size, most_cards) + 1):
            choices = comb(size, taken)
            for (cards, tally), count in before.items():
                if cards + taken <= most_cards:
                    after = (
                        _capped(had + taken * match, want)
                        for had, match, want in zip(tally, matches, wants, strict=True)
                    )
                    ways[cards + taken, tuple(after)] += count * choices
    hands = [0] * (most_cards + 1)
    for (cards, tally), count in ways.items():
        if all(
            want.least <= had and (want.most is None or had <= want.most)
            for had, want in zip(tally, wants, strict=True)
        ):
            hands[cards] += count
    return hands


def _capped(count: int, want: Want) -> int:
    """Returns the least count that has the same effect on the want, however many cards follow."""
    return min(count, want.least if want.most is None else want.most + 1)
