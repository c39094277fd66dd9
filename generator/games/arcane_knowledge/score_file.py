"""The cards that each player ends with, and whether one deck could have dealt them."""

from typing import Annotated

from pydantic import Field

from ...core.problems import InvalidValue, raise_if_any
from ...kit.models import Model
from ..scores import Names
from .deck import Deck, Held


class ScoreFile(Model):
    players: Annotated[dict[str, Names], Field(min_length=1)]


def collections(sheet: ScoreFile, deck: Deck, most_players: int) -> dict[str, list[Held]]:
    problems = []
    if len(sheet.players) > most_players:
        message = f"There are {len(sheet.players)} players here."
        problems.append(
            sheet.at("players").problem("invalid-score", message, f"The deck lasts for {most_players} at most.")
        )
    holders: dict[Held, str] = {}
    for player, names in sheet.players.items():
        for index, name in enumerate(names):
            place = sheet.at("players", player, index)
            try:
                card = deck.card(name)
            except InvalidValue as error:
                problems.append(error.at(place))
                continue
            if card in holders:
                message = f"{deck.types[card[0]].name} {card[1]} is held twice (also by {holders[card]})."
                problems.append(
                    place.problem("invalid-score", message, "The deck has each card once. Look at the table again.")
                )
            holders.setdefault(card, player)
    raise_if_any(problems)
    return {player: [card for card in holders if holders[card] == player] for player in sheet.players}
