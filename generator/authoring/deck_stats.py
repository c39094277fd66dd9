"""Counts a kit's pieces by their columns, and works out the odds of draws. Nothing is laid out."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from fractions import Fraction
from math import comb
from pathlib import Path
from typing import Any

from ..core.problems import InvalidValue, Place, UsageError, suggest
from ..i18n.translated_columns import column_pairs
from ..i18n.translator import WITHOUT_MARKS
from ..kit.files import shown, write_atomically
from ..kit.load import Kit
from ..kit.numerals import number_in
from ..kit.private_names import is_private
from ..kit.values import fold, key_for
from ..pipeline.declared_odds import deck_of, declared_odds
from ..pipeline.edition import Edition
from ..pipeline.request import Request, edition_for
from ..pipeline.selection import Names, as_list
from ..rules.odds import Deck, Odds, odds_of, percent
from ..rules.wants import comparable, values_in, without_number
from .column_roles import column_named

_USUAL_DRAW = 5
_MOST_VALUES, _MOST_COLUMNS, _LONGEST_VALUE = 16, 6, 32  # for the columns that are counted without being asked for
_WIDEST_CURVE = 30  # A cost that no piece has is shown as a gap, unless the costs are further apart than this.


@dataclass(frozen=True)
class Count:
    value: str  # empty for an empty cell
    pieces: int
    share: Fraction
    odds: Fraction  # of at least one in a draw
    split: dict[str, int]  # in the cost curve, the pieces by their type


@dataclass(frozen=True)
class Counts:
    column: str
    values: list[Count]
    mean: float | None  # of the pieces that have a number
    note: str  # which pieces the mean leaves out, if any


@dataclass(frozen=True)
class PartStats:
    part: str
    title: str
    pieces: int
    rows: int
    draw: int
    counts: list[Counts]
    curve: Counts | None


@dataclass(frozen=True)
class Stats:
    title: str
    version: str
    parts: list[PartStats]
    odds: list[Odds]
    _kit: Kit = field(repr=False, compare=False)
    _has_chosen_columns: bool = field(repr=False, compare=False)

    percent = staticmethod(percent)

    def as_json(self) -> dict[str, Any]:
        """Gives each fraction as a float. The odds of a draw also have their `exact` value, such as "5/12"."""

        def plain(value: object) -> object:
            return (
                [*map(plain, value)]
                if isinstance(value, list)
                else float(value)
                if isinstance(value, Fraction)
                else value
            )

        def as_dict(result: PartStats | Odds) -> dict[str, object]:
            return asdict(result, dict_factory=lambda pairs: {key: plain(value) for key, value in pairs})

        odds = [as_dict(each) | {"exact": str(each.probability), "holds": each.holds} for each in self.odds]
        return {"title": self.title, "version": self.version, "parts": [*map(as_dict, self.parts)], "odds": odds}

    def pdf(self, paper: str | None = None) -> bytes:
        """Returns the pages of charts."""
        from .stats_charts import charts

        edition = edition_for(self._kit, {"paper": paper, "back_offset": (0, 0), "draft": True})
        return charts(self, edition, self._has_chosen_columns)

    def save(self, file: str | Path, paper: str | None = None) -> None:
        """Writes the pages of charts to a PDF file."""
        if (path := Path(file).expanduser()).suffix.lower() != ".pdf":
            raise UsageError(f'The charts are a PDF, so "{file}" must end in .pdf.')
        try:
            write_atomically(path, self.pdf(paper))
        except OSError as error:
            cause, hint = f"The charts cannot be written: {error.strerror}.", "Close the file, or choose another."
            raise Place(shown(path)).error("cannot-write", cause, hint, file) from None


def stats(
    kit: str | Path | Kit,
    *,
    by: Names = None,
    cost: str | None = None,
    draw: int | None = None,
    want: Names = None,
    only: Names = None,
    preset: str | None = None,
    options: Mapping[str, object] | None = None,
    lang: str | None = None,
) -> Stats:
    """Returns the statistics of each part that is made from rows. Unfinished work and failed checks do not stop it."""
    edition = edition_for(kit, Request(preset=preset, options=options, lang=lang, back_offset=(0, 0), draft=True))
    piece_list, columns, wants = edition.layout.piece_list, as_list(by), as_list(want)
    names = [name for name in edition.select(only).ids if only or not edition.parts[name].secret]
    if not (decks := {name: deck for name in names if (deck := deck_of(piece_list, name))}):
        raise UsageError(f"There is no deck to count. No part of {edition.title} here is made from rows with columns.")
    keys = {name: tuple(dict.fromkeys(key for row, _ in deck for key in row)) for name, deck in decks.items()}
    for column in [*columns, *filter(None, [cost])]:
        if not any(key_for(column, own) for own in keys.values()):
            raise UsageError(f'There is no column "{column}". {suggest(column, sum(keys.values(), ()))}')
    if draw is not None and draw < 1:
        raise UsageError(f"{draw} cards cannot be drawn. Give --draw a number from 1 up.")
    declared = [odds for odds, _ in declared_odds(edition.kit.spec, piece_list) if {*odds.parts} & decks.keys()]
    draws = {name: draw or next((each.draw for each in declared if name in each.parts), _USUAL_DRAW) for name in decks}
    parts = [_part_stats(edition, name, decks[name], keys[name], columns, cost, draws[name]) for name in decks]
    asked = _asked_odds(decks, wants, {each.part: draw or each.draw for each in parts}) if wants else []
    return Stats(edition.title, edition.kit.spec.version, parts, [*asked, *declared], edition.kit, bool(columns))


def _asked_odds(decks: Mapping[str, Deck], wants: Sequence[str], draws: Mapping[str, int]) -> list[Odds]:
    """Answers for each part that has the columns and the values. If none has, the likeliest error is raised."""
    found, errors = [], []
    for name, deck in decks.items():
        try:
            found.append(odds_of(deck, [name], draws[name], wants))
        except InvalidValue as error:
            errors.append(error)
    if not found:
        raise min(errors, key=lambda error: error.code == "unknown-column").as_usage()
    return found


def _part_stats(
    edition: Edition, name: str, deck: Deck, keys: tuple[str, ...], by: Sequence[str], cost: str | None, draw: int
) -> PartStats:
    def printed(cell: object) -> str:
        return " ".join(str(edition.translator.translate(cell)).translate(WITHOUT_MARKS).split())

    part, pieces = edition.parts[name], sum(copies for _, copies in deck)
    left_out = {fold(part.quantity), *(fold(pair.translation) for pair in column_pairs(edition.kit))}
    own = [key for key in keys if fold(key) not in left_out]
    draw, with_numbers = (
        min(draw, pieces),
        [key for key in own if any(number_in(row.find(key)) is not None for row, _ in deck)],
    )
    cost = key_for(cost, keys) if cost else column_named("cost", with_numbers)
    repeating = [key for key in own if key != cost and _has_few_values(deck, key)]
    repeating = [key for key in repeating if not is_private(key, (row.find(key, "") for row, _ in deck))]
    kind = column_named("type", repeating)
    usual = sorted(repeating, key=lambda key: (key != kind, key in with_numbers))[:_MOST_COLUMNS]
    columns = [key for column in by if (key := key_for(column, keys))] if by else usual
    split = next((key for key in columns if key != cost and key not in with_numbers), "")
    counts = [_counts(deck, column, draw, printed) for column in dict.fromkeys(columns)]
    curve = _counts(deck, cost, draw, printed, split, is_curve=True) if cost else None
    return PartStats(name, printed(part.title), pieces, len(deck), draw, counts, curve)


def _has_few_values(deck: Deck, column: str) -> bool:
    cells = [cell for row, _ in deck for cell in values_in(row, column)]
    values = {*map(comparable, cells)}
    is_short = all(not isinstance(cell, dict) and len(str(cell)) <= _LONGEST_VALUE for cell in cells)
    return is_short and 1 < len(values) <= min(_MOST_VALUES, 0.75 * len(cells))


def _counts(
    deck: Deck, column: str, draw: int, printed: Callable[[object], str], split: str = "", is_curve: bool = False
) -> Counts:
    """Lists numbers in their order, then words from the most frequent, and then the empty cell."""
    labels: dict[float | str, str] = {}
    kinds: dict[float | str, str] = {}
    found: dict[float | str, Counter[str]] = {}
    for row, copies in deck:
        kind = values_in(row, split)[0] if split else ""
        for value, cell in {comparable(cell): cell for cell in values_in(row, column)}.items():
            labels.setdefault(value, printed(cell))
            found.setdefault(value, Counter())[kinds.setdefault(comparable(kind), printed(kind))] += copies
    numbers = {value: own.total() for value, own in found.items() if not isinstance(value, str)}
    if is_curve and numbers and max(numbers) - min(numbers) <= _WIDEST_CURVE and all(n % 1 == 0 for n in numbers):
        found = {n: Counter[str]() for n in range(int(min(numbers)), int(max(numbers)))} | found

    def order(value: float | str) -> tuple[int, float, str]:
        return (
            (1 + (value == ""), 0 if is_curve else -found[value].total(), value)
            if isinstance(value, str)
            else (0, value, "")
        )

    size, values = sum(copies for _, copies in deck), []
    for value in sorted(found, key=order):
        pieces = found[value].total()
        odds = 1 - Fraction(comb(size - pieces, draw), comb(size, draw))
        values.append(
            Count(
                labels.get(value, str(value)), pieces, Fraction(pieces, size), odds, dict(found[value]) if split else {}
            )
        )
    mean = sum(number * count for number, count in numbers.items()) / sum(numbers.values()) if numbers else None
    left_out = without_number(deck, column) if numbers else ""
    return Counts(column, values, mean, left_out and f"The average leaves out {left_out}.")
