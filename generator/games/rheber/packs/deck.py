"""Turns a pack's manifestos into numbered cards, and chooses which of them to print."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import zip_longest
from typing import NamedTuple

from ....core.problems import InvalidValue, Problem, UsageError, collecting, raise_if_any
from ....i18n.translator import FinalText
from ....kit.values import fold
from ..puzzles.drawing_json import DrawingJson, painted, paths_of
from .pack import Pack
from .schema import LEVELS, Manifesto
from .store import PuzzleData

_DIFFICULTIES = {"basic": "easy", "intermediate": "medium", "advanced": "difficult"}
_COUNT = re.compile(r"\d{1,5}")
_SPAN = re.compile(r"(\d{1,4})(?:\s*(?:-|–|to|\.\.)\s*(\d{1,4}))?")


class PrintedStroke(NamedTuple):
    """One path of a drawing, in the form that a template prints."""

    kind: str  # line, filled, paper (filled with white), dot, or traced (the outline of a photo's ink with its holes)
    points: str  # SVG path data if it is traced, and otherwise a list of points


def _strokes(drawing: DrawingJson) -> list[PrintedStroke]:
    def listed(path: list[list[float]]) -> str:
        return " ".join([f"{x},{y}" for x, y in path])

    made = []
    for figure in drawing:
        if figure.get("traced"):
            made.append(PrintedStroke("traced", " ".join(f"M{listed(path)}Z" for path in paths_of(figure))))
        else:
            made += [PrintedStroke(kind, listed(path)) for kind, path in painted([figure])]
    return made


class ManifestoCard:
    """A manifesto as a template sees it. What its author left out is derived from the rule, or estimated."""

    def __init__(
        self,
        number: int,
        own: Manifesto,
        drawn: PuzzleData,
        is_english: bool = True,
        as_written: bool = False,
        with_reading: bool = False,
    ) -> None:
        """Only an English card has derived texts. If it is `as_written`, no catalog translates its texts."""
        self._arguments = number, own, drawn, is_english, as_written, with_reading
        text = FinalText if as_written else lambda written: written
        drawn = drawn if is_english else replace(drawn, hint="", tip="", spoken=())
        self.id = self.number = number
        self.name, self._drawn = text(own.name), drawn
        # An author who gives a level has overruled the whole estimate, so the difficulty then follows that level.
        estimate = None if own.level else drawn.estimate
        self.level = own.level or (estimate.level if estimate else LEVELS[0])
        self.difficulty = own.difficulty or (estimate.difficulty if estimate else _DIFFICULTIES[self.level])
        self.is_level_estimated, self.is_difficulty_estimated = bool(estimate), bool(estimate and not own.difficulty)
        self.hint, self.tip = text(own.hint or drawn.hint), text(own.tip or drawn.tip)
        # An author's own hint may not state the rule, so the companion does.
        is_needed = with_reading and drawn.hint and fold(self.hint) != fold(drawn.hint)
        self.reading = FinalText(f"The rule: {drawn.hint}" if is_needed else "")
        self.spoken = [text(given or made) for given, made in zip_longest(own.spoken, drawn.spoken, fillvalue="")]
        self.checked = bool(own.rule)  # whether it has a rule that its drawings were judged by
        self.place = own.at("difficulty")  # where the difficulty is written, because only the kit can check it

    def __eq__(self, other: object) -> bool:
        """Lets message extraction render a card once, though each choice of options makes its own cards."""
        return isinstance(other, ManifestoCard) and self._arguments == other._arguments

    def __hash__(self) -> int:
        return self.number

    def without_reading(self) -> "ManifestoCard":
        return ManifestoCard(*self._arguments[:-1], with_reading=False)

    @cached_property
    def originals(self) -> list[list[PrintedStroke]]:
        return [*map(_strokes, self._drawn.originals)]

    @cached_property
    def fakes(self) -> list[list[PrintedStroke]]:
        return [*map(_strokes, self._drawn.fakes)]

    @cached_property
    def masterpiece(self) -> list[PrintedStroke]:
        return _strokes(self._drawn.masterpiece)

    @cached_property
    def pairs(self) -> list[list[list[PrintedStroke]]]:
        return [[*map(_strokes, pair)] for pair in self._drawn.pairs]


def cards(pack: Pack, as_written: bool = False, with_readings: bool = False) -> list[ManifestoCard]:
    """Returns all of a pack's cards. Raises KitError if one is not drawn, or no longer fits its rule."""
    made, is_english = [], pack.spec.is_english
    problems: list[Problem] = []
    for number, manifesto in enumerate(pack.spec.manifestos, 1):
        with collecting(problems, manifesto.at()):
            drawn = _verified_data(pack, manifesto)
            made.append(ManifestoCard(number, manifesto, drawn, is_english, as_written, with_readings))
    raise_if_any(problems)
    return made


def _verified_data(pack: Pack, manifesto: Manifesto) -> PuzzleData:
    """Returns a manifesto's drawings. Those that have changed since they were judged are judged again."""
    drawn = pack.stored(manifesto)
    if drawn and pack.is_up_to_date(manifesto):
        return drawn
    if not drawn or not manifesto.rule:
        hint = f"Run kitpress manifesto build {pack.path.name} first."
        raise InvalidValue(
            "not-drawn", f'"{manifesto.name}" has no drawings yet, or they are out of date.', hint, manifesto.name
        )
    from .verification import verified  # an unchanged pack is printed without loading the judge

    return verified(pack, manifesto, drawn)


def chosen(deck: Sequence[ManifestoCard], options: Mapping[str, object]) -> list[ManifestoCard]:
    """Returns the cards that the option `manifestos` asks for: all of the variant's, a count, a range or a list."""
    choice, variant = str(options.get("manifestos", "all")).strip().lower(), options.get("variant")
    of_variant = [each for each in deck if variant not in LEVELS or each.level == variant]
    if choice in ("all", "none"):
        return of_variant if choice == "all" else []
    return _first(of_variant, int(choice)) if _COUNT.fullmatch(choice) else _numbered(deck, choice)


def _first(cards: Sequence[ManifestoCard], count: int) -> list[ManifestoCard]:
    """Returns the first cards of each level. The easier levels get more if the count does not divide evenly."""
    ranks = {each.number: rank for name in LEVELS for rank, each in enumerate(c for c in cards if c.level == name)}
    first = sorted(cards, key=lambda each: (ranks[each.number], LEVELS.index(each.level)))[:count]
    return sorted(first, key=lambda each: each.number)


def _numbered(deck: Sequence[ManifestoCard], choice: str) -> list[ManifestoCard]:
    spans = [_SPAN.fullmatch(part.strip()) for part in re.split(r"[,;]", choice.strip("[]")) if part.strip()]
    ends = [(int(span[1]), int(span[2] or span[1])) for span in spans if span]
    if not ends or len(ends) < len(spans) or not all(1 <= low <= high <= len(deck) for low, high in ends):
        hint = f"Use all, a count such as 12, a range such as 13-24, or a list such as 3,7,40, from 1 to {len(deck)}."
        raise UsageError(f'"{choice}" is not a choice for manifestos. {hint}')
    return [each for each in deck if any(low <= each.number <= high for low, high in ends)]
