"""The parts of a rule, and what can be read off them."""

from collections.abc import Iterator
from dataclasses import dataclass, is_dataclass
from typing import Union

# The first four are said of one figure, and the next six of a drawing. Not and Joined serve for both.
Expression = Union[
    "Term",
    "Has",
    "Related",
    "NounPhrase",
    "Quantified",
    "Compare",
    "Same",
    "Arranged",
    "Parted",
    "Turning",
    "Not",
    "Joined",
]


@dataclass(frozen=True)
class Amount:
    kind: str  # some, no, every, the, exactly, at least, at most, odd or even
    number: int = 0

    @property
    def is_one(self) -> bool:
        return self.kind in ("some", "no", "every", "the") or self.number == 1

    def __str__(self) -> str:
        if self.kind in ("odd", "even"):
            return f"an {self.kind} number of"
        return f"{self.kind} {self.number}" if self.kind in ("exactly", "at least", "at most") else self.kind


@dataclass(frozen=True)
class Term:
    name: str


@dataclass(frozen=True)
class Has:
    amount: Amount
    feature: str


@dataclass(frozen=True)
class NounPhrase:
    noun: str
    adjectives: tuple[str, ...] = ()
    clause: "Expression | None" = None
    meaning: "Expression | None" = None  # of a noun that the author defined


@dataclass(frozen=True)
class Related:
    relation: str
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
    amount: Amount
    things: NounPhrase
    quality: "Expression | None" = None


@dataclass(frozen=True)
class Compare:
    word: str  # more, as many
    first: NounPhrase
    second: NounPhrase


@dataclass(frozen=True)
class Same:
    things: NounPhrase
    aspect: str


@dataclass(frozen=True)
class Arranged:
    amount: Amount
    things: NounPhrase
    word: str
    other_amount: Amount | None = None
    other: NounPhrase | None = None


@dataclass(frozen=True)
class Parted:
    first: NounPhrase
    second: NounPhrase


@dataclass(frozen=True)
class Turning:
    way: str
    things: tuple[NounPhrase, ...]


def parts_of(node: object) -> Iterator[object]:
    """A node and all that is in it."""
    yield node
    if isinstance(node, tuple):
        for each in node:
            yield from parts_of(each)
    elif is_dataclass(node):
        for value in vars(node).values():
            yield from parts_of(value)


def words_in(node: Expression) -> set[str]:
    """With the words that stand for its kinds of statement."""
    words = set()
    for part in parts_of(node):
        if isinstance(part, str):
            words.add(part)
        elif isinstance(part, Same):
            words.add(f"the same {part.aspect} as")
        elif isinstance(part, Parted | Turning):
            words.add(type(part).__name__.lower())
    return words


def length(node: Expression) -> int:
    """Amounts, adjectives, nouns and relations. A defined noun counts as its definition does."""
    total = 0
    for part in parts_of(node):
        if isinstance(part, NounPhrase):
            total += len(part.adjectives) + (part.meaning is None)
        elif isinstance(part, Same):
            total += 2
        else:
            total += isinstance(part, Amount | Term | Has | Related | Compare | Arranged | Parted | Turning)
    return total


def all_of(*parts: Expression | None) -> Expression:
    kept = tuple(part for part in parts if part)
    return kept[0] if len(kept) == 1 else Joined("and", kept)
