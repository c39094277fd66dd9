"""Rheber's numbers as the kit gives them, and what must hold between them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Annotated

from pydantic import Field

from ...core.problems import Problem
from ...rules.tables import RowModel

Count = Annotated[int, Field(ge=0, le=100)]


class Numbers(RowModel):
    museum_columns: Count
    museum_rows: Count
    gallerist_columns: Count
    gallerist_rows: Count
    top_level: Count
    top_space: Count
    inspector_fine: Count

    @property
    def museum_places(self) -> int:
        return self.museum_columns * self.museum_rows

    @property
    def gallerist_places(self) -> int:
        return self.gallerist_columns * self.gallerist_rows


class Round(RowModel):
    """What a hint is worth when it is revealed in this round."""

    original: Count
    fake: Count


def room_problems(numbers: Numbers, rounds: int) -> Iterator[Problem]:
    """Whatever the rules let a player display or mark must have a place."""
    if numbers.top_level > numbers.museum_places:
        message = f"The Auction Level may reach {numbers.top_level}, but a museum has {numbers.museum_places} places."
        yield numbers.at("top_level").problem("game-rule", message, "Lower it to the size of a museum.")
    if numbers.top_level > numbers.top_space:
        message = f"The Forger board ends at {numbers.top_space}, but a level may reach {numbers.top_level}."
        yield numbers.at("top_space").problem("game-rule", message, "Give the board more spaces.")
    if rounds > numbers.gallerist_places:
        message = f"The Gallerist may make {rounds} drawings, but has {numbers.gallerist_places} places for them."
        yield numbers.at("gallerist_rows").problem("game-rule", message, "Add a row, or play fewer rounds.")


def hint_problems(rounds: Sequence[Round], numbers: Numbers) -> Iterator[Problem]:
    for number, (earlier, later) in enumerate(pairwise(rounds), 2):
        for kind in ("original", "fake"):
            before, now = getattr(earlier, kind), getattr(later, kind)
            if now > before:
                message = f"The value of a revealed {kind.title()} rises from {before} to {now} in round {number}."
                yield later.at(kind).problem("game-rule", message, f"Waiting must not pay. Make it {before} at most.")
    # No drawing can be revealed before its own round, so the best that the Gallerist can do is one each round.
    most = sum(max(each.original, each.fake) for each in rounds)
    if most > numbers.top_space:
        message = f"The hints can add up to {most}, but the Forger board ends at {numbers.top_space}."
        yield rounds[0].at().problem("game-rule", message, f"Lower the values by {most - numbers.top_space} in all.")
