"""Scores the acts of Storyboard, and explains the result."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ...core.problems import listed
from ...rules import Score
from ..scores import counted

StepName = Literal["protests", "guesses", "outcome"]


@dataclass(frozen=True)
class GameTerms:
    """The numbers for one game, after its player count and options are applied."""

    start: int
    acts: int
    turns_as_boss: int
    multiplier: int
    protest_cost: int
    bonus_value: int
    excess_value: int
    shortfall_cost: int
    first_scenes: int
    scene_step: int
    time_limit: int
    time_step: int

    def needed(self, act: int) -> int:
        return self.first_scenes + self.scene_step * (act - 1)

    def minutes(self, act: int) -> int:
        """Returns an act's time limit, or 0 if there is none."""
        return self.time_limit and self.time_limit + self.time_step * (act - 1)


@dataclass(frozen=True)
class Act:
    boss: str
    accepted: int
    bonuses: int
    guesses: Mapping[str, int]
    lost_protests: Sequence[str] = ()


class PointChange(NamedTuple):
    player: str
    points: int
    reason: str


@dataclass(frozen=True)
class ScoringStep:
    """One step of an act's scoring, and everyone's points after it."""

    name: StepName
    changes: tuple[PointChange, ...]
    points: Mapping[str, int]

    @property
    def totals(self) -> list[int]:
        """The change in each player's points, in the order of `points`."""
        return [sum(change.points for change in self.changes if change.player == player) for player in self.points]

    @property
    def below_zero(self) -> list[str]:
        return [player for player, points in self.points.items() if points < 0]


@dataclass(frozen=True)
class ScoredAct:
    number: int
    needed: int
    act: Act
    steps: tuple[ScoringStep, ...]  # fewer than three if the game was lost on the way

    @property
    def points(self) -> Mapping[str, int]:
        return self.steps[-1].points

    @property
    def lost(self) -> bool:
        return bool(self.steps[-1].below_zero)


def score_act(terms: GameTerms, number: int, act: Act, before: Mapping[str, int]) -> ScoredAct:
    protests = _step("protests", _protests(terms, act), before)
    steps = [protests]
    if not protests.below_zero:
        steps.append(guesses := _step("guesses", _guesses(terms, act), protests.points))
        # The final act is scored to its end, even if the guesses took a player below 0.
        if not guesses.below_zero or number == terms.acts:
            steps.append(_step("outcome", _outcome(terms, number, act, list(before)), guesses.points))
    return ScoredAct(number, terms.needed(number), act, tuple(steps))


def _step(name: StepName, changes: Iterator[PointChange], before: Mapping[str, int]) -> ScoringStep:
    made, points = tuple(changes), dict(before)
    for change in made:
        points[change.player] += change.points
    return ScoringStep(name, made, points)


def _protests(terms: GameTerms, act: Act) -> Iterator[PointChange]:
    for player, count in Counter(act.lost_protests).items():
        yield PointChange(player, -count * terms.protest_cost, f"lost {counted(count, 'protest')}")


def _guesses(terms: GameTerms, act: Act) -> Iterator[PointChange]:
    errors = {player: abs(guess - act.accepted) for player, guess in act.guesses.items()}
    for player, error in errors.items():
        verdict = f"{error} off, times {terms.multiplier}" if error else "right"
        yield PointChange(player, -error * terms.multiplier, f"guessed {act.guesses[player]}: {verdict}")
    yield PointChange(act.boss, -sum(errors.values()), "the boss loses the sum of the errors")


def _outcome(terms: GameTerms, number: int, act: Act, players: Sequence[str]) -> Iterator[PointChange]:
    excess = act.accepted - terms.needed(number)
    for player in players:
        if excess < 0:
            yield PointChange(player, excess * terms.shortfall_cost, f"{counted(-excess, 'scene')} short")
            continue
        if act.bonuses and player != act.boss:
            yield PointChange(player, act.bonuses * terms.bonus_value, counted(act.bonuses, "bonus", "bonuses"))
        if excess and terms.excess_value:
            yield PointChange(player, excess * terms.excess_value, counted(excess, "excess scene"))


def final_score(terms: GameTerms, players: Sequence[str], acts: Sequence[ScoredAct]) -> Score:
    points = dict(acts[-1].points) if acts else dict.fromkeys(players, terms.start)
    lines = [f"{len(players)} players start with {counted(terms.start, 'point')} each, and play {terms.acts} acts."]
    lines += [line for scored in acts for line in _explain_act(scored)]
    if acts and acts[-1].lost:
        fallen = listed(acts[-1].steps[-1].below_zero)
        return Score(points, [], "lost", [*lines, f"{fallen} fell below 0 in act {len(acts)}, so everyone loses."])
    if len(acts) < terms.acts:
        verdict = f"The game is unfinished after {len(acts)} of {terms.acts} acts, so nobody has won yet."
        return Score(points, [], "unfinished", [*lines, verdict])
    bosses = dict.fromkeys(scored.act.boss for scored in acts)  # in the order in which they were first boss
    winner, *tied = (boss for boss in bosses if points[boss] == max(points.values()))
    total = counted(points[winner], "point")
    if tied:
        verdict = f"{winner} ties with {listed(tied)} at {total}, and wins for having been boss first."
    else:
        verdict = f"{winner} wins with {total}."
    return Score(points, [winner], "finished", [*lines, verdict])


def _explain_act(scored: ScoredAct) -> Iterator[str]:
    act = scored.act
    width = max(map(len, scored.points))
    yield f"Act {scored.number}: {act.boss} is boss, and the hero needs {counted(scored.needed, 'scene')}."
    for step in scored.steps:
        if step.name == "guesses":
            yield f"  The boss accepted {counted(act.accepted, 'scene')}."
        elif step.name == "outcome":
            yield "  The hero succeeds." if act.accepted >= scored.needed else "  The hero fails, so no bonus is paid."
        for player, points, reason in step.changes:
            yield f"    {f'{points:+}' if points else 0:>4}  {player:{width}}  {reason}"
        if step.below_zero and step is not scored.steps[-1]:
            yield f"  {listed(step.below_zero)} fell below 0, but the final act is scored to its end."
    yield "  Points: " + ", ".join(f"{player} {total}" for player, total in scored.points.items())
