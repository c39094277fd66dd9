"""Scores a game of Rheber, and explains the result."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from ...core.problems import listed
from ...rules import raise_if_any
from ..scores import counted
from .constants import RheberConstants
from .score_file import GALLERIST, RheberScoreFile

Ending = Literal["auction", "scam"]


@dataclass(frozen=True)
class Adjustment:
    millions: int
    reason: str


@dataclass(frozen=True)
class PlayerScore:
    """One player's Millions: the starting amount and the adjustments to it."""

    start: int
    start_reason: str
    steps: tuple[Adjustment, ...]
    stops_at_zero: bool = True

    @property
    def balance(self) -> int:
        return self.start + sum(step.millions for step in self.steps)

    @property
    def total(self) -> int:
        return max(self.balance, 0) if self.stops_at_zero else self.balance


@dataclass(frozen=True)
class RheberResult:
    ending: Ending | None
    accounts: dict[str, PlayerScore]  # empty in the Basic game
    leaders: list[str]  # before ties are broken
    winners: list[str]


def score_game(game: RheberScoreFile, constants: RheberConstants) -> RheberResult:
    critics = {name: each.mistakes for name, each in game.collectors.items()}
    if game.variant == "basic":
        leaders = _best({name: -mistakes for name, mistakes in critics.items() if mistakes <= game.scam_level})
        return RheberResult(None, {}, leaders, _tie_broken(game, leaders))
    advanced = game.variant == "advanced"
    # These mistakes decide the ending. In a scam they are also the ones that cost Millions.
    deciding = {name: each.inspector_mistakes or 0 for name, each in game.collectors.items()} if advanced else critics
    fewest = min(deciding.values())
    ending: Ending = "auction" if fewest <= game.scam_level else "scam"
    forger = constants.top_space if game.forger is None else game.forger
    ranks = sorted({each.blanks for each in game.collectors.values()})
    critic, inspector = ("Art Critic mistake", "Inspector mistake") if advanced else ("mistake", "mistake")
    accounts = {}
    for name, each in game.collectors.items():
        paid, kind = (each.mistakes, critic) if ending == "auction" else (deciding[name], inspector)
        steps = [Adjustment(-paid, counted(paid, kind))]
        if advanced and ending == "auction" and deciding[name] > game.scam_level:
            steps.append(Adjustment(-constants.inspector_fine, "the Inspector did not pass"))
        rank = ranks.index(each.blanks)
        reason = f"the Forger's {forger}, less {rank} for the rank of {counted(each.blanks, 'blank')}"
        accounts[name] = PlayerScore(forger - rank, reason, tuple(steps))
    if ending == "auction":
        failed = sum(mistakes > game.scam_level for mistakes in critics.values())
        step = Adjustment(failed, f"{counted(failed, 'Art Critic' if advanced else 'Collector')} did not pass")
    else:
        step = Adjustment(-fewest, f"the lowest count of {inspector}s")
    reason = f"the Forger's {forger}, less {len(critics)} for the Collectors"
    accounts[GALLERIST] = PlayerScore(forger - len(critics), reason, (step,), stops_at_zero=False)
    leaders = _best({name: account.total for name, account in accounts.items()})
    return RheberResult(ending, accounts, leaders, _tie_broken(game, leaders))


def _best(standing: Mapping[str, int]) -> list[str]:
    return [name for name, value in standing.items() if value == max(standing.values())]


def _tie_broken(game: RheberScoreFile, leaders: list[str]) -> list[str]:
    tied = {name: game.collectors[name] for name in leaders if name != GALLERIST}
    if len(tied) < 2:
        return list(tied) or leaders
    cause = f"{listed(tied)} are tied, so the fewest Masterpieces wins."
    raise_if_any(
        [
            each.at().problem("invalid-score", cause, f'Add "masterpieces:" with the number that {name} made.', name)
            for name, each in tied.items()
            if each.masterpieces is None
        ]
    )
    return _best({name: -(each.masterpieces or 0) for name, each in tied.items()})


def explain(game: RheberScoreFile, result: RheberResult) -> Iterator[str]:
    def verdict(mistakes: int) -> str:
        return f"{'passes' if mistakes <= game.scam_level else 'fails'} with {counted(mistakes, 'mistake')}"

    yield f"{game.variant.title()} game. A guess passes with at most {counted(game.scam_level, 'mistake')}."
    for name, each in game.collectors.items():
        if each.inspector_mistakes is None:
            yield f"  {name} {verdict(each.mistakes)}."
        else:
            yield f"  {name}'s Art Critic {verdict(each.mistakes)}; the Inspector {verdict(each.inspector_mistakes)}."
    judge = "Inspector" if game.variant == "advanced" else "Collector"
    if result.ending == "auction":
        yield f"At least one {judge} passes, so it is an auction."
    elif result.ending == "scam":
        yield f"No {judge} passes, so it is a scam."
    for name, account in result.accounts.items():
        yield name
        yield f"  {account.start:4}  to start ({account.start_reason})"
        yield from (f"  {step.millions:+4}  {step.reason}" for step in account.steps if step.millions)
        yield f"  {account.total:4}  in all{'' if account.total == account.balance else ' (a Collector stops at 0)'}"
    yield from _explain_winner(game, result)


def _explain_winner(game: RheberScoreFile, result: RheberResult) -> Iterator[str]:
    if not result.winners:
        yield "Nobody passes, so nobody wins."
        return
    first, tied = result.winners[0], [name for name in result.leaders if name != GALLERIST]
    if result.accounts:
        standing = counted(result.accounts[first].total, "Million")
    else:
        standing = counted(game.collectors[first].mistakes, "mistake")
    if tied and GALLERIST in result.leaders:
        yield f"The Gallerist also has {standing}, but loses a tie to a Collector."
    if len(tied) < 2:
        yield f"{'The Gallerist' if first == GALLERIST else first} wins with {standing}."
        return
    made = game.collectors[first].masterpieces or 0
    if len(result.winners) == 1:
        yield f"{first} wins the tie at {standing} with the fewest Masterpieces ({made})."
    else:
        yield f"{listed(result.winners)} share the win, with {standing} and {counted(made, 'Masterpiece')} each."
