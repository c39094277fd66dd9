"""Reads a score file of Arcane Knowledge, and checks that its cards can come from one deck."""

from typing import Annotated

from pydantic import Field

from ...rules import InvalidValue, Model, raise_if_any
from ..scores import NameList
from .deck import HeldCard, KnowledgeDeck


class ArcaneScoreFile(Model):
    players: Annotated[dict[str, NameList], Field(min_length=1)]


def collections(score_file: ArcaneScoreFile, deck: KnowledgeDeck, most_players: int) -> dict[str, list[HeldCard]]:
    problems = []
    if len(score_file.players) > most_players:
        message = f"There are {len(score_file.players)} players here."
        problems.append(
            score_file.at("players").problem(
                "invalid-score", message, f"The deck has cards for {most_players} at most.", len(score_file.players)
            )
        )
    holders: dict[HeldCard, str] = {}
    for player, names in score_file.players.items():
        for index, name in enumerate(names):
            place = score_file.at("players", player, index)
            try:
                card = deck.card(name)
            except InvalidValue as error:
                problems.append(error.at(place))
                continue
            if card in holders:
                message = f"{deck.types[card[0]].name} {card[1]} is held twice (also by {holders[card]})."
                problems.append(
                    place.problem(
                        "invalid-score", message, "The deck has each card once. Check both collections.", name
                    )
                )
            holders.setdefault(card, player)
    raise_if_any(problems)
    return {player: [card for card in holders if holders[card] == player] for player in score_file.players}
