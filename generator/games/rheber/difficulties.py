"""Checks the Auction and Scam Levels of each difficulty, including the chance of passing by luck."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from math import comb
from typing import Annotated

from pydantic import Field

from ...rules import Place, Problem, RowModel, fold, suggest
from .constants import RheberConstants


class Difficulty(RowModel):
    id: str
    name: str
    luck_cap: Annotated[float, Field(gt=0, le=100)]  # per cent

    def allows(self, chance: Fraction) -> bool:
        return chance <= Fraction(str(self.luck_cap)) / 100


class Levels(RowModel):
    difficulty: str
    collectors: int
    auction: int
    scam: int
    guesses: list[int] = Field([], max_length=101)  # the fewest that earn a Scam Level of 0, of 1, and so on

    @property
    def full_guesses(self) -> int:
        """The number of guesses that a Collector makes if all the other museums are full."""
        return self.auction * (self.collectors - 1)


def luck(collectors: int, guesses: int, scam: int) -> Fraction:
    """Returns the chance that at least one Collector passes if each of them makes this many guesses at random."""
    passes = Fraction(sum(comb(guesses, mistakes) for mistakes in range(scam + 1)), 2**guesses)
    return 1 - (1 - passes) ** collectors


def difficulty_problems(
    difficulties: Sequence[Difficulty], table: Sequence[Levels], counts: range, constants: RheberConstants, start: Place
) -> Iterator[Problem]:
    """`difficulties` is ordered from the easiest to the hardest. `counts` has each possible number of Collectors."""
    known = {fold(each.id): each for each in difficulties}
    cells: dict[tuple[str, int], Levels] = {}
    for row in table:
        if (key := fold(row.difficulty)) not in known:
            hint = suggest(row.difficulty, (each.id for each in difficulties))
            yield row.at("difficulty").problem(
                "game-rule", f'There is no difficulty "{row.difficulty}".', hint, row.difficulty
            )
        elif (first := cells.setdefault((key, row.collectors), row)) is not row:
            cause = f"{known[key].name} for {row.collectors} Collectors is here twice (also on line {first.at().line})."
            yield row.at().problem("game-rule", cause, "Keep one of them.", row.difficulty)
    for count in counts:
        valid: list[tuple[Difficulty, Levels]] = []
        for key, difficulty in known.items():
            if (cell := cells.get((key, count))) is None:
                near = next((row.at() for row in table if fold(row.difficulty) == key), start)
                cause = f"{difficulty.name} has no levels for {count} Collectors."
                yield near.problem("game-rule", cause, "Add its row here.", difficulty.id)
            elif problems := [*_out_of_range(cell, constants.top_level)]:
                yield from problems
            else:
                valid.append((difficulty, cell))
        # The numbers of guesses follow from the levels, so wrong levels are reported alone.
        yield from [*_too_lenient(valid), *_too_lucky(valid)] or _wrong_guesses(valid)


def _luck(row: Levels) -> Fraction:
    return luck(row.collectors, row.full_guesses, row.scam)


def _out_of_range(row: Levels, top: int) -> Iterator[Problem]:
    for name, level in (("auction", row.auction), ("scam", row.scam)):
        if not 0 <= level <= top:
            yield row.at(name).problem(
                "game-rule", f"The {name.title()} Level cannot be {level}.", f"Use a number from 0 to {top}.", level
            )


def _too_lenient(column: Sequence[tuple[Difficulty, Levels]]) -> Iterator[Problem]:
    for (easier, above), (harder, row) in pairwise(column):
        if _luck(row) > _luck(above):
            cause = (
                f"For {row.collectors} Collectors, {harder.name} ({row.auction}/{row.scam}) is more lenient than "
                f"{easier.name} ({above.auction}/{above.scam})."
            )
            yield row.at("scam").problem(
                "game-rule", cause, "Lower its Scam Level, or raise its Auction Level.", row.scam
            )


def _too_lucky(column: Sequence[tuple[Difficulty, Levels]]) -> Iterator[Problem]:
    for difficulty, row in column:
        if not difficulty.allows(_luck(row)):
            cause = (
                f"At {row.auction}/{row.scam}, one of {row.collectors} Collectors passes by luck in "
                f"{float(_luck(row) * 100):.3g}% of games. {difficulty.name} allows {difficulty.luck_cap:g}%."
            )
            fair = [scam for scam in range(row.scam) if difficulty.allows(luck(row.collectors, row.full_guesses, scam))]
            hint = f"Lower the Scam Level to {fair[-1]}." if fair else "Raise the Auction Level."
            yield row.at("scam").problem("game-rule", cause, hint, row.scam)


def _wrong_guesses(column: Sequence[tuple[Difficulty, Levels]]) -> Iterator[Problem]:
    for difficulty, row in column:
        if cause := next(_faults_of_guesses(difficulty, row), ""):
            counts = range(row.full_guesses + 1)
            fair = [
                next(count for count in counts if difficulty.allows(luck(row.collectors, count, scam)))
                for scam in range(row.scam + 1)
            ]
            yield row.at("guesses").problem("game-rule", cause, f"Write guesses: {fair}.", row.guesses)


def _faults_of_guesses(difficulty: Difficulty, row: Levels) -> Iterator[str]:
    if row.guesses and len(row.guesses) != row.scam + 1:
        yield f"The Scam Levels from 0 to {row.scam} need {row.scam + 1} numbers of guesses, not {len(row.guesses)}."
    for scam, (before, count) in enumerate(pairwise([0, *row.guesses])):
        if not before < count <= row.full_guesses:
            yield f"The guesses for Scam Level {scam} must be over {before}, and {row.full_guesses} at most."
        elif not difficulty.allows(chance := luck(row.collectors, count, scam)):
            yield (
                f"With {count} guesses at Scam Level {scam}, one of {row.collectors} Collectors passes by luck in "
                f"{float(chance * 100):.3g}% of games. {difficulty.name} allows {difficulty.luck_cap:g}%."
            )
