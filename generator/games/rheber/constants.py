"""The constants in Rheber's data files, and the checks that they agree with each other."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Annotated

from pydantic import Field

from ...rules import Problem, RowModel

UpToHundred = Annotated[int, Field(ge=0, le=100)]


class RheberConstants(RowModel):
    museum_columns: UpToHundred
    museum_rows: UpToHundred
    gallerist_columns: UpToHundred
    gallerist_rows: UpToHundred
    top_level: UpToHundred
    top_space: UpToHundred
    inspector_fine: UpToHundred

    @property
    def museum_places(self) -> int:
        return self.museum_columns * self.museum_rows

    @property
    def gallerist_places(self) -> int:
        return self.gallerist_columns * self.gallerist_rows


class Round(RowModel):
    """The values of an Original and of a Fake that are revealed as hints in one round."""

    original: UpToHundred
    fake: UpToHundred


def capacity_problems(constants: RheberConstants, rounds: int) -> Iterator[Problem]:
    """Checks that the boards have room for every drawing and level that the rules allow."""
    level, space = constants.top_level, constants.top_space
    if level > constants.museum_places:
        cause = f"The Auction Level may reach {level}, but a museum has {constants.museum_places} places."
        yield constants.at("top_level").problem("game-rule", cause, "Lower it to the size of a museum.", level)
    if level > space:
        cause = f"The Forger board ends at {space}, but a level may reach {level}."
        yield constants.at("top_space").problem("game-rule", cause, "Give the board more spaces.", space)
    if rounds > constants.gallerist_places:
        cause = f"The Gallerist may make {rounds} drawings, but has {constants.gallerist_places} places for them."
        hint = "Add a row, or play fewer rounds."
        yield constants.at("gallerist_rows").problem("game-rule", cause, hint, constants.gallerist_rows)


def hint_problems(rounds: Sequence[Round], constants: RheberConstants) -> Iterator[Problem]:
    for number, (earlier, later) in enumerate(pairwise(rounds), 2):
        for kind in ("original", "fake"):
            before, now = getattr(earlier, kind), getattr(later, kind)
            if now > before:
                cause = f"The value of a revealed {kind.title()} rises from {before} to {now} in round {number}."
                yield later.at(kind).problem(
                    "game-rule", cause, f"A later hint must not be worth more. Make it {before} at most.", now
                )
    # No drawing can be revealed before its own round, so the best that the Gallerist can do is one each round.
    most = sum(max(each.original, each.fake) for each in rounds)
    if (excess := most - constants.top_space) > 0:
        cause = f"The hints can add up to {most}, but the Forger board ends at {constants.top_space}."
        yield rounds[0].at().problem("game-rule", cause, f"Lower the values by {excess} in all.", most)
