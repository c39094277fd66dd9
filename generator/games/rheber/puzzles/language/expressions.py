"""The syntax tree of a rule, and functions that inspect and rewrite it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, is_dataclass, replace
from typing import Any


@dataclass(frozen=True)
class Amount:
    kind: str  # some, no, every, the, exactly, at least, at most, odd, even, multiple or prime
    number: int = 0

    @property
    def is_one(self) -> bool:
        return self.kind in ("some", "no", "every", "the") or (self.number == 1 and self.kind != "multiple")

    def __str__(self) -> str:
        if self.kind in ("odd", "even"):
            return f"an {self.kind} number of"
        if self.kind in ("multiple", "prime"):
            return f"a multiple of {self.number}" if self.number else "a prime number of"
        return f"{self.kind} {self.number}" if self.kind in ("exactly", "at least", "at most") else self.kind


@dataclass(frozen=True)
class Term:
    """A single word that is true or false of a figure, such as "black" or "on the left"."""

    name: str


@dataclass(frozen=True)
class Has:
    """A count of a feature, such as "has 3 corners"."""

    amount: Amount
    feature: str


@dataclass(frozen=True)
class NounPhrase:
    """A kind of figure, such as "small circle that contains a dot"."""

    noun: str
    adjectives: tuple[str, ...] = ()
    clause: "Expression | None" = None
    meaning: "Expression | None" = None  # the definition, if the author defined the noun


FIGURE = NounPhrase("figure")


@dataclass(frozen=True)
class Related:
    """A relation to other figures, such as "inside a circle" or "above a square that it touches"."""

    relation: str
    amount: Amount
    things: NounPhrase
    also: tuple[str, ...] = ()  # only those others count to which the figure has these relations too
    but_not: tuple[str, ...] = ()  # and has none of these


@dataclass(frozen=True)
class RelatedToTwo:
    """A relation to two other figures at once, such as "between a circle and the square"."""

    relation: str
    first_amount: Amount
    first: NounPhrase
    second_amount: Amount
    second: NounPhrase


@dataclass(frozen=True)
class HasCompared:
    """A comparison of a feature's count with that of other figures, such as "has more sides than a square"."""

    word: str  # more, fewer, as many
    feature: str
    amount: Amount
    things: NounPhrase


@dataclass(frozen=True)
class HasPart:
    """What a figure has, such as "has a round hole", "has 4 legs" or "has a dot". A bare feature is a `Has`."""

    amount: Amount
    things: NounPhrase


@dataclass(frozen=True)
class PartOf:
    """What a part belongs to, as in "corner of a triangle" or "end of the leftmost branch"."""

    amount: Amount
    things: NounPhrase


@dataclass(frozen=True)
class Not:
    part: "Expression"


@dataclass(frozen=True)
class Joined:
    word: str  # and, or
    parts: tuple["Expression", ...]


@dataclass(frozen=True)
class Quantified:
    """A statement about an amount of figures, such as "every circle is black"."""

    amount: Amount
    things: NounPhrase
    quality: "Expression | None" = None


@dataclass(frozen=True)
class Compare:
    """A comparison of two counts, such as "more dots than circles" or "twice as many corners as dots"."""

    word: str  # more, as many
    first: NounPhrase
    second: NounPhrase
    features: tuple[str, str] = ("", "")  # on a side that has one, the figures' total of that feature is counted
    times: int = 1  # the second count is multiplied by this
    plus: int = 0  # and this is added to it

    @property
    def is_plain(self) -> bool:
        return self == Compare(self.word, self.first, self.second)


@dataclass(frozen=True)
class Total:
    """A count of a feature over several figures, such as "the triangles have 6 corners in total"."""

    amount: Amount
    feature: str
    things: NounPhrase


@dataclass(frozen=True)
class Variety:
    """A count of the ways in which figures differ, such as "the circles have exactly 2 different sizes"."""

    amount: Amount
    aspect: str
    things: NounPhrase


@dataclass(frozen=True)
class Same:
    """A statement such as "all circles have the same size"."""

    things: NounPhrase
    aspect: str


@dataclass(frozen=True)
class Arranged:
    """A statement about a group, such as "the dots are in a row" or "the dots are around a star"."""

    amount: Amount
    things: NounPhrase
    word: str
    other_amount: Amount | None = None
    other: NounPhrase | None = None


@dataclass(frozen=True)
class Parted:
    """A statement such as "a straight cut parts the dots from the crosses"."""

    first: NounPhrase
    second: NounPhrase


@dataclass(frozen=True)
class Turning:
    """A statement such as "the dot, the star and the square run clockwise"."""

    way: str
    things: tuple[NounPhrase, ...]


# A trait describes one figure, and a statement describes a drawing. Not and Joined do either.
Trait = Term | Has | HasCompared | HasPart | PartOf | Related | RelatedToTwo | NounPhrase
Statement = Quantified | Compare | Total | Variety | Same | Arranged | Parted | Turning
Expression = Trait | Statement | Not | Joined


def parts_of(node: object) -> Iterator[object]:
    """Yields a node and everything in it, recursively."""
    yield node
    if isinstance(node, tuple):
        for each in node:
            yield from parts_of(each)
    elif is_dataclass(node):
        for value in vars(node).values():
            yield from parts_of(value)


def with_children_changed(node: Any, change: Callable[[Any], Any]) -> Any:
    """Applies `change` to each item of a tuple or each field of a node. Any other value is returned as it is."""
    if isinstance(node, tuple):
        return tuple(map(change, node))
    if not is_dataclass(node) or isinstance(node, type):
        return node
    return replace(node, **{name: change(value) for name, value in vars(node).items()})


def words_in(node: Expression) -> set[str]:
    """Returns the strings in a rule, and the vocabulary's names for its kinds of statement."""
    words = set()
    for part in parts_of(node):
        if isinstance(part, str):
            words.add(part)
        elif isinstance(part, Same | Variety):
            words.add(f"the same {part.aspect} as")
        elif isinstance(part, Parted | Turning):
            words.add(type(part).__name__.lower())
    return words


def length(node: Expression) -> int:
    """Returns the number of amounts, adjectives, nouns and relations. A defined noun counts as its definition."""
    total = 0
    for part in parts_of(node):
        if isinstance(part, NounPhrase):
            total += len(part.adjectives) + (part.meaning is None)
        elif isinstance(part, Same):
            total += 2
        elif isinstance(part, Related):
            total += 1 + len(part.also + part.but_not)
        elif isinstance(part, HasPart):
            continue  # as in "has 3 corners", only the amount and the noun count
        elif isinstance(part, Compare):
            total += 1 + sum(map(bool, part.features)) + (part.times > 1) + (part.plus > 0)
        else:
            total += isinstance(part, Amount | Trait | Total | Variety | Arranged | Parted | Turning)
    return total


def all_of(*parts: Expression | None) -> Expression:
    """Joins the parts that are not None with "and"."""
    kept = tuple(part for part in parts if part)
    return kept[0] if len(kept) == 1 else Joined("and", kept)


def conjuncts(trait: Any) -> list[Any]:
    """Returns the parts that "and" joins, at any depth. While a rule is parsed, "but" joins them too."""
    if isinstance(trait, Joined) and trait.word in ("and", "but"):
        return [each for part in trait.parts for each in conjuncts(part)]
    return [trait] if trait else []
