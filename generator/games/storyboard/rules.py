"""The game class of Storyboard: its checks, its scoring and the methods that its templates call."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from ...kit.schema import as_list
from ...rules import Kit, Problem, RowModel, Score, Setting, option_range, raise_if_any, record_of, rows_of, validate
from ..scores import counted
from .score_file import StoryboardScoreFile, chosen_options, player_problems, scored_acts
from .scoring import Act, GameTerms, ScoredAct, final_score, score_act


class Seating(RowModel):
    players: int
    seats: list[Annotated[list[int], BeforeValidator(as_list)]]


class StoryboardConstants(RowModel):
    points_per_player: Annotated[int, Field(ge=1)]
    harsh_extra_points: Annotated[int, Field(ge=0)]
    excess_value: Annotated[int, Field(ge=0)]
    shortfall_cost: Annotated[int, Field(ge=0)]


class Storyboard:
    def __init__(self, kit: Kit, settings: Mapping[str, Setting]) -> None:
        self._kit, self._settings = kit, settings
        self._seating = rows_of(Seating, kit, "seating")
        self._constants = record_of(StoryboardConstants, kit, "rules")
        self._player_counts = option_range(kit, "players")
        self.terms = self.terms_for(int(settings["players"]))

    def problems(self) -> list[Problem]:
        """Checks the responsibility table. A check in kit.yaml makes sure that each row has every field once."""
        return [*self._missing_rows(), *self._wrong_seats()]

    def _missing_rows(self) -> Iterator[Problem]:
        for players in self._player_counts:
            if all(row.players != players for row in self._seating):
                above = [row.at() for row in self._seating if row.players < players]
                place = above[-1] if above else self._kit.data["seating"].at()
                cause = f"The responsibility table has no row for {players} players."
                yield place.problem(
                    "game-rule", cause, "Add the row, or offer fewer player counts in kit.yaml.", players
                )

    def _wrong_seats(self) -> Iterator[Problem]:
        for row in self._seating:
            if len(row.seats) != row.players - 1:
                cause = f"The row for {row.players} players has {counted(len(row.seats), 'seat')}."
                yield row.at("seats").problem(
                    "game-rule", cause, f"It needs {row.players - 1}: the boss has no fields.", len(row.seats)
                )
            for index, fields in enumerate(row.seats):
                if not fields:
                    cause = f"With {row.players} players, seat {index + 1} has no field."
                    yield row.at("seats", index).problem(
                        "game-rule", cause, "Give every storyteller at least one.", index + 1
                    )

    def seats(self, players: int) -> list[list[int]]:
        """Returns the fields of each storyteller, starting at the boss's left."""
        return next((row.seats for row in self._seating if row.players == players), [])

    def log_leaves(self, lines: int, spare: int) -> list[dict[str, int]]:
        """Lists the pages of the boss log. Each act gets as many as its scenes and `spare` more lines need."""
        return [
            {"act": act, "leaf": leaf}
            for act in range(1, self.terms.acts + 1)
            for leaf in range(1, math.ceil((self.terms.needed(act) + spare) / max(lines, 1)) + 1)
        ]

    def terms_for(self, players: int, changed: Mapping[str, Setting] | None = None) -> GameTerms:
        """Returns the terms for this many players. `changed` has a score file's options, which override the kit's."""
        chosen, constants = {**self._settings, **(changed or {})}, self._constants

        def option(name: str) -> int:
            if not isinstance(value := chosen.get(name), int):
                cause = f'The rules of storyboard need an option "{name}" that is a number, or yes or no.'
                raise self._kit.spec.at("options", name).error(
                    "game-data-missing", cause, "Copy it from the bundled kit.", name
                )
            return value

        harsh = bool(option("harsh_guesses"))
        return GameTerms(
            start=constants.points_per_player * players + constants.harsh_extra_points * harsh + option("extra_points"),
            acts=players * option("challenges_each"),
            turns_as_boss=option("challenges_each"),
            multiplier=players if harsh else players - 1,
            protest_cost=option("protest_cost"),
            bonus_value=option("bonus_value"),
            excess_value=constants.excess_value if option("reward_excess") else 0,
            shortfall_cost=constants.shortfall_cost,
            first_scenes=option("first_scenes"),
            scene_step=option("scene_step"),
            time_limit=option("time_limit"),
            time_step=option("time_step"),
        )

    def first_act(self, players: Sequence[str], errors: Sequence[int], excess: int, bonuses: int) -> ScoredAct:
        """Scores the rulebook's example. Its numbers are relative to the scenes needed, so it suits any options."""
        boss, *storytellers = players
        terms = self.terms_for(len(players))
        accepted = terms.needed(1) + excess
        guesses = {name: accepted + error for name, error in zip(storytellers, errors, strict=False)}
        points = dict.fromkeys([boss, *guesses], terms.start)
        return score_act(terms, 1, Act(boss, accepted, bonuses, guesses), points)

    def score(self, source: Any, file: str) -> Score:
        score_file = validate(StoryboardScoreFile, source, file)
        problems = list(player_problems(score_file, self._player_counts))
        changed = chosen_options(score_file, self._kit.spec.options, problems)
        raise_if_any(problems)
        terms = self.terms_for(len(score_file.players), changed)
        return final_score(terms, score_file.players, scored_acts(score_file, terms))
