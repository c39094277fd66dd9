"""Who wins a game of Arcane Knowledge, explained line by line."""

from collections.abc import Iterator, Mapping

from ...core.problems import listed
from ...rules import Score
from .scoring import Tally


def final_score(tallies: Mapping[str, Tally]) -> Score:
    standing = {name: (tally.total, sum(len(each.values) for each in tally.sets)) for name, tally in tallies.items()}
    best = max(standing.values())
    winners = [name for name in standing if standing[name] == best]
    lines = [line for name, tally in tallies.items() for line in _explain(name, tally)]
    if len(winners) > 1:
        lines.append(f"{listed(winners)} share the win, with {best[0]} points and {best[1]} cards each.")
    elif sum(points == best[0] for points, _ in standing.values()) > 1:
        lines.append(f"{winners[0]} wins the tie at {best[0]} points with the most cards ({best[1]}).")
    else:
        lines.append(f"{winners[0]} wins with {best[0]} points.")
    return Score({name: tally.total for name, tally in tallies.items()}, winners, None, lines)


def _explain(name: str, tally: Tally) -> Iterator[str]:
    yield f"{name}, as a {tally.speciality.name} Specialist" if tally.speciality else name
    for each in tally.sets:
        yield f"  {each.points:+4}  {each.type.name} {', '.join(map(str, each.values))} ({each.reason})"
    if tally.bonus:
        yield f"  {tally.bonus:+4}  Generalist bonus (every type held)"
    yield f"  {tally.total:4}  in all"
