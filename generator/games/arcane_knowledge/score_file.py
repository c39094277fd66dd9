"""Reads a score file of Arcane Knowledge, and checks that its cards can come from one deck."""

from typing import Annotated

from pydantic import Field

from ...core.problems import collecting
from ...rules import InvalidValue, Model, Problem, raise_if_any
from ..scores import NameList
from .deck import HeldCard, KnowledgeDeck


class ArcaneScoreFile(Model):
    players: Annotated[dict[str, NameList], Field(min_length=1)]


def collections(score_file: ArcaneScoreFile, deck: KnowledgeDeck, most_players: int) -> dict[str, list[HeldCard]]:
    problems: list[Problem] = []
    if (count := len(score_file.players)) > most_players:
        cause, hint = f"There are {count} players here.", f"The deck has cards for {most_players} at most."
        problems.append(score_file.at("players").problem("invalid-score", cause, hint, count))
    holders: dict[HeldCard, str] = {}
    for player, names in score_file.players.items():
        for index, name in enumerate(names):
            with collecting(problems, score_file.at("players", player, index)):
                if (card := deck.card(name)) in holders:
                    cause = f"{deck.types[card[0]].name} {card[1]} is held twice (also by {holders[card]})."
                    hint = "The deck has each card once. Check both collections."
                    raise InvalidValue("invalid-score", cause, hint, name)
                holders[card] = player
    raise_if_any(problems)
    return {player: [card for card in holders if holders[card] == player] for player in score_file.players}
