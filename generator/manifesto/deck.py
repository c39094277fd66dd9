"""A pack's manifestos as cards: numbered, complete, and never with a label that has not been judged."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from ..problems import Place, Problem, Unusable, UsageError, gathering, refuse
from .ink import Stroke, strokes
from .pack import Pack
from .pack_file import LEVELS, Manifesto
from .store import Drawn

_DIFFICULTIES = {"basic": "easy", "intermediate": "medium", "advanced": "difficult"}
_SPAN = re.compile(r"(\d{1,4})(?:\s*(?:-|–|to|\.\.)\s*(\d{1,4}))?")


@dataclass(frozen=True)
class Card:
    """What a template sees of a manifesto."""

    number: int
    name: str
    level: str
    difficulty: str
    hint: str
    tip: str
    spoken: Sequence[str]
    checked: bool
    place: Place
    _drawn: Drawn

    @property
    def id(self) -> int:
        return self.number

    @cached_property
    def originals(self) -> list[list[Stroke]]:
        return [*map(strokes, self._drawn.originals)]

    @cached_property
    def fakes(self) -> list[list[Stroke]]:
        return [*map(strokes, self._drawn.fakes)]

    @cached_property
    def masterpiece(self) -> list[Stroke]:
        return strokes(self._drawn.masterpiece)

    @cached_property
    def pairs(self) -> list[list[list[Stroke]]]:
        return [[*map(strokes, pair)] for pair in self._drawn.pairs]


def card(number: int, own: Manifesto, drawn: Drawn) -> Card:
    spoken = [*own.spoken, *drawn.spoken[len(own.spoken) :]]
    difficulty = own.difficulty or _DIFFICULTIES[own.level]
    words = own.hint or drawn.hint, own.tip or drawn.tip, spoken
    return Card(number, own.name, own.level, difficulty, *words, bool(own.rule), own.at("difficulty"), drawn)


def cards(pack: Pack) -> list[Card]:
    made = []
    problems: list[Problem] = []
    for number, manifesto in enumerate(pack.spec.manifestos, 1):
        with gathering(problems, manifesto.at()):
            made.append(card(number, manifesto, _judged(pack, manifesto)))
    refuse(problems)
    return made


def _judged(pack: Pack, manifesto: Manifesto) -> Drawn:
    drawn = pack.stored(manifesto)
    if drawn and pack.is_settled(manifesto):
        return drawn
    if not drawn or not manifesto.rule:
        hint = f"Run kitpress manifesto build {pack.path.name} first."
        raise Unusable(f'"{manifesto.name}" has not been drawn as it now stands.', hint)
    from .review import judged_again  # a sealed pack is printed without loading the judge

    return judged_again(pack, manifesto, drawn)


def chosen(deck: Sequence[Card], options: Mapping[str, object]) -> list[Card]:
    """What the option `manifestos` asks for: all of the variant's, a count of them, or a range or list of numbers."""
    wish, variant = str(options.get("manifestos", "all")).strip().lower(), options.get("variant")
    suited = [each for each in deck if variant not in LEVELS or each.level == variant]
    if wish in ("all", "none"):
        return suited if wish == "all" else []
    if wish.isdecimal() and len(wish) < 6:
        # The easiest of each level, with more from the easier levels where the count does not divide.
        ranks = {each.number: rank for name in LEVELS for rank, each in enumerate(c for c in suited if c.level == name)}
        first = sorted(suited, key=lambda each: (ranks[each.number], LEVELS.index(each.level)))[: int(wish)]
        return sorted(first, key=lambda each: each.number)
    spans = [_SPAN.fullmatch(part.strip()) for part in re.split(r"[,;]", wish.strip("[]")) if part.strip()]
    ends = [(int(span[1]), int(span[2] or span[1])) for span in spans if span]
    if not ends or len(ends) < len(spans) or not all(1 <= low <= high <= len(deck) for low, high in ends):
        hint = f"Use all, a count such as 12, a range such as 13-24, or a list such as 3,7,40, from 1 to {len(deck)}."
        raise UsageError(f'"{wish}" is not a choice for manifestos. {hint}')
    return [each for each in deck if any(low <= each.number <= high for low, high in ends)]
