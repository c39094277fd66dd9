"""The kinds of word, and what a word's registration can say. Lengths are in hundredths of the slip's side."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from dataclasses import KW_ONLY, dataclass, field
from random import Random
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeVar

from ..truth import Truth

if TYPE_CHECKING:
    from ..judge.figure import Figure
    from ..judge.shape import FigureShape

PenPath = Iterable[complex]
SizeRange = tuple[float, float]
Topic = Literal["colour", "size", "place", "direction"]
MatchedAspect = Literal["size", "along", "across"]
MoveName = Literal[
    "add",
    "remove",
    "shift",
    "swap",
    "exchange",
    "shuffle",
    "enlarge",
    "nest",
    "twin",
    "match",
    "aim",
    "reflect",
    "ring",
    "attach",
    "connect",
]
PositionName = Literal[
    "anywhere",
    "within",
    "around another",
    "close by",
    "touching",
    "across",
    "on a tip",
    "in line",
    "level with",
    "as far",
    "on its axis",
    "in its hollow",
    "centred",
    "on a part",
    "on the edge",
    "on its middle",
]
SurfaceName = Literal["holed", "hatched", "opaque"]


class ShapeGenerator(NamedTuple):
    """One kind of shape that the composer can draw."""

    make: Callable[[Random], list[PenPath]]  # returns its strokes at any size, with its length along x
    kinds: Set[str]  # a shape is discarded unless its most specific noun is one of these
    weight: float = 0  # how often it is drawn when no word of the rule favours it
    corners: int | None = None  # a shape is discarded unless the judge finds this many corners
    least: float = 9.0  # the smallest size at which it is legible
    varies: bool = False  # its shapes differ so much that one sample says nothing about the others
    is_thin: bool = False  # it has almost no area
    angle: tuple[float, float] | None = None  # the mean and deviation of its rotation in radians, if that is not free


@dataclass(frozen=True, eq=False, repr=False)
class VocabularyWord:
    """The fields that all words share. Only the name and the meaning are required."""

    name: str
    meaning: str  # a Gallerist reads this, in the card's tip
    _: KW_ONLY
    synonyms: Sequence[str] = ()
    plural_verb: str = ""  # makes the word a verb, and is its form after a plural
    topic: Topic | None = None  # what the spoken hints say that it is about
    is_searched: bool = True  # the search for rivals tries it

    # The composer favours these when a rule uses the word, both for examples and for near misses.
    generators: Mapping[str, ShapeGenerator] = field(default_factory=dict)  # new shapes that the word brings
    shapes: Sequence[str] = ()  # from composer/generators.py. A shape with the word's own name need not be listed
    moves: Sequence[MoveName] = ()  # from composer/moves.py
    positions: Sequence[PositionName] = ()  # from composer/positions.py
    surfaces: Sequence[SurfaceName] = ()  # from composer/surfaces.py
    match: MatchedAspect | None = None  # what the move "match" copies from one figure to another

    # The composer shows no drawing on which players could disagree about the word.
    loosely: str = ""  # the most that a player might take it to cover, such as "not below" for "above"
    strictly: str = ""  # the least that a player might take it to cover, such as "roughly straight above" for "above"
    # The shapes to leave out unless the rule names them, such as "star" or "black not square".
    doubtful_for: Sequence[str] = ()

    # Groups of words that a player might guess instead. For each group, some drawings tell it from this word.
    near_misses: Sequence[Sequence[str]] = ()

    # These change what the composer counts as a legible drawing.
    is_about_area: bool = False  # thin figures are left out, because their area is hard to see
    names_thin_figures: bool = False  # thin figures are drawn even in a rule about area
    names_open_figures: bool = False  # open strokes plainly count as figures, and two may touch
    allows_contact: bool = False  # figures may touch
    allows_hiding: bool = False  # a figure may hide part of another
    needs_long_segments: bool = False  # a segment has to reach across other figures


@dataclass(frozen=True, eq=False, repr=False)
class Noun(VocabularyWord):
    test: Callable[[FigureShape], Truth]
    _: KW_ONLY
    generality: int = 0  # of the nouns that are true of a figure, the one with the lowest number names it
    is_catch_all: bool = False  # two figures with this name may still look nothing alike


@dataclass(frozen=True, eq=False, repr=False)
class Adjective(VocabularyWord):
    test: Callable[[FigureShape], Truth]
    _: KW_ONLY
    is_fixed_by_generator: bool = False  # it is true of all of a generator's shapes, or of none
    usual_sizes: SizeRange | None = None  # the sizes to try first
    sizes_if_true: SizeRange | None = None  # no other size can make it true
    sizes_if_false: SizeRange | None = None  # no other size can make it false
    is_small: bool = False  # a shape may be drawn below its generator's least size
    stretches: bool = False  # some shapes are stretched along their length
    angle: float | None = None  # the rotation to try, in radians


@dataclass(frozen=True, eq=False, repr=False)
class Superlative(VocabularyWord):
    relation: str  # it is true of a figure that has this relation to each of the others


@dataclass(frozen=True, eq=False, repr=False)
class PlaceWord(VocabularyWord):
    test: Callable[[Figure], Truth]
    topic: Topic = field(default="place", kw_only=True)


@dataclass(frozen=True, eq=False, repr=False)
class Relation(VocabularyWord):
    test: Callable[[Figure, Figure], Truth]
    _: KW_ONLY
    is_obvious: bool = False  # a player has no doubt even near its margin, so the composer allows such cases


@dataclass(frozen=True, eq=False, repr=False)
class RelationToTwo(VocabularyWord):
    test: Callable[[Figure, Figure, Figure], Truth]  # the order of the last two makes no difference


@dataclass(frozen=True, eq=False, repr=False)
class Feature(VocabularyWord):
    count: Callable[[FigureShape], int]
    _: KW_ONLY
    needs_straightness: bool = False  # the count is ambiguous if "straight" is, rather than if "closed" is


@dataclass(frozen=True, eq=False, repr=False)
class PartWord(VocabularyWord):
    test: Callable[[Figure, Figure], Truth] | None = None  # whether one whole figure is such a part of another
    is_searched: bool = field(default=False, kw_only=True)


@dataclass(frozen=True, eq=False, repr=False)
class Arrangement(VocabularyWord):
    test: Callable[..., Truth]  # takes the group, and then the other figure if the word names one
    fewest: int  # a smaller group is never so arranged
    order: tuple[str, str] | None = field(default=None, kw_only=True)  # two relations of each figure to the next
    topic: Topic = field(default="place", kw_only=True)


W = TypeVar("W", bound=VocabularyWord)


def by_name(*words: W) -> dict[str, W]:
    """Returns words by name, in order. The order affects which drawings a seed gives, so add new words at the end."""
    table: dict[str, W] = {}
    for word in words:
        if table.setdefault(word.name, word) is not word:
            raise ValueError(f'The word "{word.name}" is registered twice.')
    return table
