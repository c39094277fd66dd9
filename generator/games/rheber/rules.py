"""The game class of Rheber: its checks, its scoring and the methods that its templates call."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from ...rules import (
    Kit,
    Problem,
    Progress,
    RowModel,
    Score,
    Setting,
    fold,
    option_range,
    raise_if_any,
    record_of,
    rows_of,
    suggest,
    validate,
)
from .constants import RheberConstants, Round, capacity_problems, hint_problems
from .difficulties import Difficulty, Levels, difficulty_problems
from .packs import deck
from .packs.pack import Pack
from .score_file import RheberScoreFile, score_file_problems
from .scoring import RheberResult, explain, score_game


class Rheber:
    def __init__(self, kit: Kit, settings: Mapping[str, Setting]) -> None:
        self._kit, self._settings = kit, settings
        self._constants = record_of(RheberConstants, kit, "rules")
        self._rounds = rows_of(Round, kit, "rounds")
        self._difficulties = rows_of(Difficulty, kit, "difficulties")
        self._levels = rows_of(Levels, kit, "levels")
        self._characters = len(rows_of(RowModel, kit, "collectors"))
        players = option_range(kit, "players")
        if not 3 <= players.start < players.stop:
            cause = "A game needs a Gallerist and at least two Collectors."
            raise kit.spec.at("options", "players", "min").error(
                "game-rule", cause, "Offer 3 players or more.", players.start
            )
        self._collectors = range(players.start - 1, players.stop - 1)

    @cached_property
    def _pack(self) -> Pack | None:
        file = {fold(name): entry for name, entry in self._kit.spec.data.items()}.get("manifesto_pack")
        source = self._kit.data.get("manifesto_pack")
        if not isinstance(file, str) or isinstance(source, tuple):
            return None
        return Pack(self._kit.files.find(file), source)

    @cached_property
    def manifestos(self) -> list[deck.ManifestoCard]:
        """The manifesto cards that the options select. The kit's data holds either a pack or cards that are ready."""
        cards = deck.cards(self._pack) if self._pack else self._kit.data.get("manifesto_pack", ())
        known = [fold(row.id) for row in self._difficulties]
        if unknown := next((card for card in cards if fold(card.difficulty) not in known), None):
            cause = f'"{unknown.difficulty}" is not a difficulty.'
            hint = suggest(unknown.difficulty, (row.id for row in self._difficulties))
            raise unknown.place.error("game-rule", cause, hint, unknown.difficulty)
        return deck.chosen(cards, self._settings)

    @property
    def auction_level(self) -> int:
        """The highest Auction Level that a game starts with at this number of players. Museums are sized by it."""
        return max(row.auction for row in self._levels if row.collectors + 1 == self._settings["players"])

    def audit(self, progress: Progress) -> list[Problem]:
        from .packs.audit import audit

        return audit(self._pack, [card.number for card in self.manifestos], progress)[0] if self._pack else []

    def problems(self) -> list[Problem]:
        constants, table = self._constants, self._kit.data["levels"].at()
        problems = [*capacity_problems(constants, len(self._rounds)), *hint_problems(self._rounds, constants)]
        if self._characters < (most := self._collectors[-1]):
            cause = f"There are {self._characters} characters for up to {most} Collectors."
            place = self._kit.spec.at("options", "players", "max")
            problems.append(place.problem("game-rule", cause, "Add one, or offer fewer players.", most + 1))
        return [*problems, *difficulty_problems(self._difficulties, self._levels, self._collectors, constants, table)]

    def _score_file(self, source: Any, file: str) -> RheberScoreFile:
        game = validate(RheberScoreFile, source, file)
        raise_if_any([*score_file_problems(game, self._constants, self._collectors)])
        return game

    def _result(self, game: RheberScoreFile) -> RheberResult:
        if game.difficulty is None:
            return score_game(game, self._constants, ())
        for row in self._levels:
            if (fold(row.difficulty), row.collectors) == (fold(game.difficulty), len(game.collectors)):
                return score_game(game, self._constants, row.guesses)
        cause = f'"{game.difficulty}" is not a difficulty.'
        hint = suggest(game.difficulty, (row.id for row in self._difficulties))
        raise game.at("difficulty").error("invalid-score", cause, hint, game.difficulty)

    def result(self, example: Any) -> RheberResult:
        """Scores a game that is written in the kit's data. The rulebook's examples call this."""
        return self._result(self._score_file(example, self._kit.spec.at().file))

    def score(self, source: Any, file: str) -> Score:
        game = self._score_file(source, file)
        result = self._result(game)
        scores = {name: account.total for name, account in result.accounts.items()}
        return Score(scores, result.winners, result.ending, list(explain(game, result)))
