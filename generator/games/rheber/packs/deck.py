"""Turns a pack's manifestos into numbered cards. Drawings that changed since they were judged are judged again."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ....core.problems import InvalidValue, Place, Problem, collecting, raise_if_any
from ..puzzles.drawing_json import DrawingJson, paths_of
from .pack import Pack
from .schema import Manifesto
from .store import PuzzleData

_DIFFICULTIES = {"basic": "easy", "intermediate": "medium", "advanced": "difficult"}


class PrintedStroke(NamedTuple):
    """One path of a drawing, in the form that a template prints."""

    kind: str  # line, filled, dot, or traced, which is the outline of a photo's ink with its holes
    points: str  # SVG path data if it is traced, and otherwise a list of points


def _strokes(drawing: DrawingJson) -> list[PrintedStroke]:
    made = []
    for figure in drawing:
        paths = [" ".join([f"{x},{y}" for x, y in path]) for path in paths_of(figure)]
        if figure.get("traced"):
            made.append(PrintedStroke("traced", " ".join(f"M{path}Z" for path in paths)))
        else:
            kind = "filled" if figure.get("filled") else "line"
            made += [PrintedStroke(kind if " " in path else "dot", path) for path in paths]
    return made


@dataclass(frozen=True)
class ManifestoCard:
    """A manifesto as a template sees it."""

    number: int
    name: str
    level: str
    difficulty: str
    hint: str
    tip: str
    spoken: Sequence[str]
    checked: bool  # whether it has a rule that its drawings were judged by
    place: Place  # where its difficulty is written, because only the kit can check that
    _drawn: PuzzleData

    @property
    def id(self) -> int:
        return self.number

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


def card(number: int, own: Manifesto, drawn: PuzzleData) -> ManifestoCard:
    """Returns a manifesto's card. What its author left out is derived from the rule and the level."""
    return ManifestoCard(
        number=number,
        name=own.name,
        level=own.level,
        difficulty=own.difficulty or _DIFFICULTIES[own.level],
        hint=own.hint or drawn.hint,
        tip=own.tip or drawn.tip,
        spoken=[*own.spoken, *drawn.spoken[len(own.spoken) :]],
        checked=bool(own.rule),
        place=own.at("difficulty"),
        _drawn=drawn,
    )


def cards(pack: Pack) -> list[ManifestoCard]:
    """Returns all of a pack's cards. Raises KitError if one is not drawn, or no longer fits its rule."""
    made = []
    problems: list[Problem] = []
    for number, manifesto in enumerate(pack.spec.manifestos, 1):
        with collecting(problems, manifesto.at()):
            made.append(card(number, manifesto, _verified_data(pack, manifesto)))
    raise_if_any(problems)
    return made


def _verified_data(pack: Pack, manifesto: Manifesto) -> PuzzleData:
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
