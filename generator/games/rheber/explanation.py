"""A game of Rheber, explained line by line."""

from collections.abc import Iterator

from ...core.problems import listed
from ..scores import counted
from .score_file import GALLERIST, RheberScoreFile
from .scoring import RheberResult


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
    yield from _outcome(game, result)


def _outcome(game: RheberScoreFile, result: RheberResult) -> Iterator[str]:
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
