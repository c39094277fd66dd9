"""The game class of Arcane Knowledge: its checks, its scoring and the methods that its templates call."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ...rules import Kit, Problem, RowModel, Score, Setting, fold, option_range, record_of, rows_of, validate
from ...rules.declared import duplicate_rows
from .deck import HeldCard, KnowledgeDeck, KnowledgeRow, KnowledgeType
from .score_file import ArcaneScoreFile, collections
from .scoring import ArcaneConstants, Tally, best, by_type, final_score


class ArcaneKnowledge:
    def __init__(self, kit: Kit, settings: Mapping[str, Setting]) -> None:
        self._kit = kit
        self._deck = KnowledgeDeck(rows_of(KnowledgeType, kit, "types"), rows_of(KnowledgeRow, kit, "knowledge"))
        self._round_cards = len(rows_of(RowModel, kit, "rounds"))
        self._constants = record_of(ArcaneConstants, kit, "rules")
        self._players = option_range(kit, "players")

    def problems(self) -> list[Problem]:
        return [*self._shortages(), *self._ties()]

    def _shortages(self) -> Iterator[Problem]:
        constants = self._constants
        if self._round_cards < constants.rounds:
            cause = f"There are {self._round_cards} Round cards for {constants.rounds} rounds."
            yield constants.at("rounds").problem(
                "game-rule", cause, "Add Round cards, or play fewer rounds.", constants.rounds
            )
        # The declared count check reports a missing card, so it must not be reported here as well.
        counts = [check.count or 0 for check in self._kit.spec.checks if fold(check.data) == "knowledge"]
        cards = max([len(self._kit.data["knowledge"]), *counts])
        # Each round adds a card to every collection, and the remaining cards must be enough for the deal.
        for players in self._players:
            for turn in range(1, constants.rounds + 1):
                needed = players * (constants.starting_cards + turn - 1 + constants.dealt)
                if needed > cards:
                    cause = f"With {players} players, round {turn} needs {needed} cards, but there are {cards}."
                    hint = f"Offer at most {players - 1} players, or add Knowledge cards."
                    yield self._kit.spec.at("options", "players", "max").problem("game-rule", cause, hint, players)
                    return

    def _ties(self) -> Iterator[Problem]:
        """Cards of equal value are played in the order of their letters, so each type needs a different letter."""
        first: dict[str, KnowledgeType] = {}
        for kind in self._deck.types.values():
            if (other := first.setdefault(fold(kind.letter), kind)) is not kind:
                cause = f'{kind.name} and {other.name} share the letter "{kind.letter}", so play order can tie.'
                yield kind.at("letter").problem("game-rule", cause, "Give each type a letter of its own.", kind.letter)
        hint = "Remove one, or the two would tie in the play order."
        yield from duplicate_rows(self._kit.data["knowledge"], ["type", "value"], "knowledge", hint)

    def tally(self, names: Iterable[str]) -> Tally:
        """Returns the highest-scoring tally of the named cards. The rulebook's examples call this."""
        return best(self._deck.cards(names), self._deck, self._constants)

    def tally_by_type(self, names: Iterable[str]) -> Tally:
        return by_type(self._deck.cards(names), self._deck, self._constants)

    def play_order(self, names: Iterable[str]) -> list[HeldCard]:
        cards = self._deck.cards(names)
        return sorted(cards, key=lambda card: (-card[1], fold(self._deck.types[card[0]].letter)))

    def score(self, source: Any, file: str) -> Score:
        held = collections(validate(ArcaneScoreFile, source, file), self._deck, self._players[-1])
        return final_score({name: best(cards, self._deck, self._constants) for name, cards in held.items()})
