"""Scores a game of Arcane Knowledge, and explains the result."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from ...core.problems import listed
from ...rules import RowModel, Score
from .deck import HeldCard, KnowledgeDeck, KnowledgeType


class ArcaneConstants(RowModel):
    starting_cards: int
    dealt: int
    rounds: Annotated[int, Field(ge=1, le=100)]
    generalist_bonus: int
    specialist_set: int
    specialist_bonus: int


@dataclass(frozen=True)
class ScoredSet:
    """The cards of one type in a collection, highest first, and what they are worth."""

    type: KnowledgeType
    values: tuple[int, ...]
    points: int
    reason: str


@dataclass(frozen=True)
class Tally:
    """One way of scoring a collection."""

    sets: tuple[ScoredSet, ...]
    bonus: int = 0
    speciality: KnowledgeType | None = None

    @property
    def total(self) -> int:
        return sum(each.points for each in self.sets) + self.bonus


def by_type(cards: list[HeldCard], deck: KnowledgeDeck, constants: ArcaneConstants) -> Tally:
    sets = tuple(ScoredSet(kind, values, *_points(kind, values)) for kind, values in deck.by_type(cards))
    return Tally(sets, constants.generalist_bonus if len(sets) == len(deck.types) else 0)


def best(cards: list[HeldCard], deck: KnowledgeDeck, constants: ArcaneConstants) -> Tally:
    """Returns the best of the tally by type and the tallies as a Specialist in each type with enough cards."""
    tallies, sets = [by_type(cards, deck, constants)], deck.by_type(cards)
    for chosen, chosen_values in sets:
        if len(chosen_values) >= constants.specialist_set:
            scored = (
                ScoredSet(kind, values, sum(values), "the speciality, added up")
                if kind is chosen
                else ScoredSet(kind, values, constants.specialist_bonus, "another type held")
                for kind, values in sets
            )
            tallies.append(Tally(tuple(scored), speciality=chosen))
    return max(tallies, key=lambda tally: tally.total)


def _points(kind: KnowledgeType, values: tuple[int, ...]) -> tuple[int, str]:
    if kind.scores == "plus-highest":
        return values[0], "always plus the highest"
    if kind.scores == "minus-highest":
        return -values[0], "always minus the highest"
    if len(values) == 1:
        return values[0], "one card: its value"
    return (0, "two cards: nothing") if len(values) == 2 else (-values[0], "three or more: minus the highest")


def final_score(tallies: Mapping[str, Tally]) -> Score:
    standing = {name: (tally.total, sum(len(each.values) for each in tally.sets)) for name, tally in tallies.items()}
    top = max(standing.values())
    winners = [name for name in standing if standing[name] == top]
    lines = [line for name, tally in tallies.items() for line in _explain(name, tally)]
    if len(winners) > 1:
        lines.append(f"{listed(winners)} share the win, with {top[0]} points and {top[1]} cards each.")
    elif sum(points == top[0] for points, _ in standing.values()) > 1:
        lines.append(f"{winners[0]} wins the tie at {top[0]} points with the most cards ({top[1]}).")
    else:
        lines.append(f"{winners[0]} wins with {top[0]} points.")
    return Score({name: tally.total for name, tally in tallies.items()}, winners, None, lines)


def _explain(name: str, tally: Tally) -> Iterator[str]:
    yield f"{name}, as a {tally.speciality.name} Specialist" if tally.speciality else name
    for each in tally.sets:
        yield f"  {each.points:+4}  {each.type.name} {', '.join(map(str, each.values))} ({each.reason})"
    if tally.bonus:
        yield f"  {tally.bonus:+4}  Generalist bonus (every type held)"
    yield f"  {tally.total:4}  in all"
