"""A game of Storyboard, explained line by line."""

from collections.abc import Iterator, Mapping, Sequence

from ...core.problems import listed
from ...rules import Score
from ..scores import counted
from .scoring import GameTerms, ScoredAct, leaders


def final_score(terms: GameTerms, players: Sequence[str], acts: Sequence[ScoredAct]) -> Score:
    points = dict(acts[-1].points) if acts else dict.fromkeys(players, terms.start)
    lines = [f"{len(players)} players start with {counted(terms.start, 'point')} each, and play {terms.acts} acts."]
    lines += [line for scored in acts for line in _act(scored)]
    if acts and acts[-1].lost:
        fallen = listed(acts[-1].steps[-1].below_zero)
        return Score(points, [], "lost", [*lines, f"{fallen} fell below 0 in act {len(acts)}, so everyone loses."])
    if len(acts) < terms.acts:
        verdict = f"The game is unfinished after {len(acts)} of {terms.acts} acts, so nobody has won yet."
        return Score(points, [], "unfinished", [*lines, verdict])
    winner, *tied = leaders(acts)
    total = counted(points[winner], "point")
    if tied:
        verdict = f"{winner} ties with {listed(tied)} at {total}, and wins for having been boss first."
    else:
        verdict = f"{winner} wins with {total}."
    return Score(points, [winner], "finished", [*lines, verdict])


def _act(scored: ScoredAct) -> Iterator[str]:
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
    yield f"  Points: {_standing(scored.points)}"


def _standing(points: Mapping[str, int]) -> str:
    return ", ".join(f"{player} {total}" for player, total in points.items())
