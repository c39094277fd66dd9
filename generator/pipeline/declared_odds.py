"""Works out the odds that a kit declares, for the pieces that an edition prints, and checks their limits."""

from collections.abc import Iterator
from dataclasses import replace

from ..core.problems import InvalidValue, Problem, collecting, listed, raise_if_any, suggest
from ..kit.schema import Draw, KitFile
from ..kit.values import Record, key_for
from ..layout.piece_list import PieceList
from ..rules.odds import Deck, Odds, odds_of


def deck_of(piece_list: PieceList, name: str) -> Deck:
    """Returns a part's rows with their copies, which is nothing if its pieces have no columns."""
    return [(row.item, row.copies) for row in piece_list.rows(name) if isinstance(row.item, Record)]


def declared_odds(spec: KitFile, piece_list: PieceList) -> list[tuple[Odds, Draw]]:
    """Leaves out a draw if this edition does not print all its parts."""
    found: list[tuple[Odds, Draw]] = []
    problems: list[Problem] = []
    for draw in spec.odds:
        with collecting(problems, draw.at()):
            parts = [*_parts_of(draw, spec)]
            if all(name in piece_list.parts for name in parts):
                deck = [row for name in parts for row in deck_of(piece_list, name)]
                odds = odds_of(deck, parts, draw.draw, draw.want)
                found.append((replace(odds, title=draw.title, min=draw.min, max=draw.max), draw))
    raise_if_any(problems)
    return found


def failed_odds(spec: KitFile, piece_list: PieceList) -> Iterator[Problem]:
    for odds, draw in declared_odds(spec, piece_list):
        if not odds.holds:
            subject = f'"{odds.title}"' if odds.title else listed(odds.want)
            cause = f"In a draw of {odds.draw}, the odds of {subject} are {float(odds.probability):.3%}."
            hint = f"They must be {odds.limits}. Change the deck or this limit."
            problem = draw.at().problem("check-failed", " ".join([cause, *odds.notes]), hint, odds.title)
            yield problem.with_command("kitpress stats shows the counts.")


def _parts_of(draw: Draw, spec: KitFile) -> Iterator[str]:
    with_rows = tuple(name for name, own in spec.parts.items() if any(part.each for part in own))
    if not draw.part and len(with_rows) != 1:
        hint = f'Add "part:" with its name. {suggest("", with_rows)}'
        raise InvalidValue("missing-key", "These odds do not say which part is drawn from.", hint, "part")
    for name in dict.fromkeys(draw.part or with_rows):
        if (key := key_for(name, with_rows)) is None:
            raise InvalidValue("unknown-part", f'There is no part "{name}" with rows.', suggest(name, with_rows), name)
        yield key
