"""Scores a game of Rheber, and explains the result."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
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
class CriticResult:
    """Whether one Art Critic or Inspector passes."""

    mistakes: int
    guesses: int | None  # None if the file does not give them
    scam_level: int
    too_few_guesses: bool = False

    @property
    def passes(self) -> bool:
        return self.mistakes <= self.scam_level and not self.too_few_guesses


@dataclass(frozen=True)
class RheberResult:
    critics: dict[str, CriticResult]
    inspectors: dict[str, CriticResult]  # only in the Advanced game
    ending: Ending | None
    accounts: dict[str, PlayerScore]  # empty in the Basic game
    leaders: list[str]  # before ties are broken
    winners: list[str]


def _verdict(mistakes: int, guesses: int | None, blanks: int, scam_level: int, steps: Sequence[int]) -> CriticResult:
    if guesses is None or not steps:
        return CriticResult(mistakes, guesses, scam_level)
    earned = bisect_right(steps, guesses) - 1
    # A Collector who judged all that was displayed is not to blame for small museums, and may pass with no mistake.
    return CriticResult(mistakes, guesses, min(max(earned, 0), scam_level), too_few_guesses=earned < 0 and blanks > 0)


def score_game(game: RheberScoreFile, constants: RheberConstants, guess_steps: Sequence[int]) -> RheberResult:
    """`guess_steps` has the fewest guesses that earn each Scam Level, from 0."""
    critics, inspectors = {}, {}
    for name, each in game.collectors.items():
        critics[name] = _verdict(each.mistakes, each.guesses, each.blanks, game.scam_level, guess_steps)
        if each.inspector_mistakes is not None:
            displayed = None if each.guesses is None else each.guesses + each.blanks
            inspectors[name] = _verdict(each.inspector_mistakes, displayed, 0, game.scam_level, guess_steps)
    if game.variant == "basic":
        leaders = _best({name: -each.mistakes for name, each in critics.items() if each.passes})
        return RheberResult(critics, {}, None, {}, leaders, _tie_broken(game, leaders))
    # These decide the ending. In a scam their mistakes are also the ones that cost Millions.
    deciding = inspectors or critics
    ending: Ending = "auction" if any(each.passes for each in deciding.values()) else "scam"
    forger = constants.top_space if game.forger is None else game.forger
    critic, inspector = ("Art Critic mistake", "Inspector mistake") if inspectors else ("mistake", "mistake")
    accounts = {}
    for name, each in game.collectors.items():
        paid, kind = (each.mistakes, critic) if ending == "auction" else (deciding[name].mistakes, inspector)
        steps = [Adjustment(-paid, counted(paid, kind))]
        if inspectors and ending == "auction" and not inspectors[name].passes:
            steps.append(Adjustment(-constants.inspector_fine, "the Inspector did not pass"))
        rank = sum(other.blanks < each.blanks for other in game.collectors.values())
        reason = f"the Forger's {forger}, less {rank} for the rank of {counted(each.blanks, 'blank')}"
        accounts[name] = PlayerScore(forger - rank, reason, tuple(steps))
    if ending == "auction":
        failed = sum(not each.passes for each in critics.values())
        step = Adjustment(failed, f"{counted(failed, 'Art Critic' if inspectors else 'Collector')} did not pass")
    else:
        step = Adjustment(-min(each.mistakes for each in deciding.values()), f"the lowest count of {inspector}s")
    reason = f"the Forger's {forger}, less {len(critics)} for the Collectors"
    accounts[GALLERIST] = PlayerScore(forger - len(critics), reason, (step,), stops_at_zero=False)
    leaders = _best({name: account.total for name, account in accounts.items()})
    return RheberResult(critics, inspectors, ending, accounts, leaders, _tie_broken(game, leaders))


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
    def verdict(each: CriticResult) -> str:
        words = f"{'passes' if each.passes else 'fails'} with {counted(each.mistakes, 'mistake')}"
        if each.guesses is None:
            return words
        limit = "too few to pass" if each.too_few_guesses else f"Scam Level {each.scam_level}"
        return f"{words} in {counted(each.guesses, 'guess', 'guesses')} ({limit})"

    fewer = " With fewer guesses, the level is lower." if game.difficulty else ""
    yield f"{game.variant.title()} game. A guess passes with at most {counted(game.scam_level, 'mistake')}.{fewer}"
    for name, critic in result.critics.items():
        if name in result.inspectors:
            yield f"  {name}'s Art Critic {verdict(critic)}; the Inspector {verdict(result.inspectors[name])}."
        else:
            yield f"  {name} {verdict(critic)}."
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
