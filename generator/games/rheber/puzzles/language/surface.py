"""A sentence as it was written, before reduction.py turns it into the expressions that the judge knows.

A noun phrase with its amount is held as the statement that there are such figures: "two dots or a star" is a Joined of
two Quantified. Amounts have more kinds here, and a few nouns and adjectives stand for what was said earlier.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from ..vocabulary import words
from ..vocabulary.relations import SUPERLATIVES
from .expressions import (
    FIGURE,
    Amount,
    Arranged,
    Expression,
    HasCompared,
    Joined,
    Not,
    NounPhrase,
    Quantified,
    Related,
    Term,
    Total,
    Variety,
    all_of,
)

Phrase = Any  # an expression, in which the nodes of this module may stand anywhere

BARE = Amount("bare")  # circles
SINGULAR = Amount("singular")  # circle
PLURAL = Amount("plural")  # the circles
ALL = Amount("all")  # all circles
EACH = Amount("each")  # each circle, which a "not" in its predicate never denies
ANY = Amount("any")
ONE = Amount("one")  # one circle
ONE_OF = Amount("one of")  # one of the circles
ALL_BUT_ONE = Amount("all but", 1)
ONE_ALONE = Amount("one alone")  # "one circle is black" as a whole rule, which may mean at least one
IT = Amount("it")
AFORESAID = Amount("aforesaid")  # the missing subject of the last word of "two stars, black"
MUTUAL = Amount("mutual")  # the circles touch
EACH_OTHER = Amount("each other")  # the circles touch each other
NO_OTHER = Amount("no other")  # the circles are different
# Other kinds are "number" (two circles), "both" (the two circles), and the keys of SHARES.
SHARES = ("most", "half", "at least half", "at most half", "less than half")

ONES = NounPhrase("one")  # the noun that was named last
THEM = NounPhrase("them")  # the figures that were described last
FORMER_AND_LATTER = ("former", "latter")  # nouns for the two kinds of figure that were named before
OTHER = "other"  # an adjective that leaves out what was described before
THE_OTHER = Quantified(Amount("the"), NounPhrase(ONES.noun, (OTHER,)))  # as in "one is inside the other"
EMPTY = "empty"  # an adjective that means white, or with nothing inside
FILLED = "filled"  # an adjective that means black, and is said only of closed figures
UNFILLED = "unfilled"  # an adjective that means white, and is said only of closed figures
ROUND = "round"  # an adjective that means a circle or an ellipse, and that allows dots too in "everything is round"
COMPARATIVES = {"larger": "largest", "smaller": "smallest"}  # as in "the larger one" or "inside a larger circle"
ONLY = "only"  # the adjective of "is the only black figure"
SAME_HEADING = "the same heading as"  # the relation of "they point the same way"
TIPPED = {"triangle", "heart"}  # these point one way, and their length may run another
DOUBLE_NEGATIVE = 'Two negatives may cancel out or may not. Use one "no" or "not".'


class NoReading(Exception):
    """The words fit the grammar, but not in a way that has a meaning. The argument, if any, is advice."""


class UnclearPronoun(NoReading):
    """Nothing says what a pronoun stands for. The grammar may have supplied the pronoun, and not the author."""

    def __init__(self, *forms: str) -> None:
        super().__init__(f'Name what "{forms[0]}" stands for.')
        self.forms = forms


class Contradiction(NoReading):
    """No drawing could obey all the parts of the rule."""


class Inexpressible(NoReading):
    """The words have a meaning that the judge lacks, so a less likely grouping of them must not be used instead."""


class AmbiguousPronoun(UnclearPronoun, Inexpressible):
    """A pronoun may stand for either of two figures."""


_AnyPhrase: Any = object


class Node(_AnyPhrase):  # type: ignore[misc]
    """A node that a type checker accepts wherever an expression may stand."""


@dataclass(frozen=True)
class Clause(Node):
    subject: Phrase
    predicate: Phrase = None  # without one, the clause says that there are such figures
    is_about_drawing: bool = False  # it begins with an "it" that is the drawing
    has_verb: bool = True
    is_finite: bool = False  # its subject comes before its verb, and not after "there is"
    is_of_each: bool = False  # its "any" means every one, also in a condition
    is_about_some: bool = False  # it speaks of figures that an earlier clause introduced


@dataclass(frozen=True)
class Conditional(Node):
    condition: Phrase
    consequence: Phrase


@dataclass(frozen=True)
class Only(Node):
    """A statement such as "only circles" or "only circles are black"."""

    subject: Phrase
    predicate: Phrase = None
    ends_list: bool = False  # it ends in "and nothing else", which also allows the figures that were named before


@dataclass(frozen=True)
class NotBoth(Node):
    part: Phrase


@dataclass(frozen=True)
class Bracketed(Node):
    """A phrase whose extent is beyond doubt, from brackets or from a word such as "both"."""

    part: Phrase


@dataclass(frozen=True)
class Elided(Node):
    """The predicate of the statement before, as in "the circle is black and the star is not"."""


@dataclass(frozen=True)
class Question(Node):
    part: Phrase


@dataclass(frozen=True)
class Polar(Node):
    """A statement whose sense changes if it is denied, supposed or asked, such as "any two stars touch"."""

    asserted: Phrase
    supposed: Phrase


@dataclass(frozen=True)
class AllOf(Node):
    """A predicate after a floating "all", as in "the circles are not all black"."""

    part: Phrase


@dataclass(frozen=True)
class Inverse(Node):
    """A relation that the others have to the figure, as in "with a dot inside it" or "touched by a line"."""

    relation: str
    others: Phrase


@dataclass(frozen=True)
class FromSubject(Node):
    """A relation that the subject has to its object, as in "above a square that it touches"."""

    relation: str


@dataclass(frozen=True)
class Lacking(Node):
    """A trait that the grammar recognises and the judge lacks."""

    advice: str


def each_part(phrase: Phrase, change: Callable[[Any], Phrase]) -> Phrase:
    """Applies a change to each part that "and", "or", "not" and brackets combine. Returns None if any change does."""
    if isinstance(phrase, Joined):
        parts = tuple(each_part(part, change) for part in phrase.parts)
        return None if None in parts else Joined(phrase.word, parts)
    if isinstance(phrase, Not | Bracketed | NotBoth):
        part = each_part(phrase.part, change)
        return part and type(phrase)(part)
    return change(phrase)


def leaves(phrase: Phrase) -> list[Any]:
    """Returns the parts that "and", "or", "not" and brackets combine."""
    if isinstance(phrase, Joined):
        return [leaf for part in phrase.parts for leaf in leaves(part)]
    return leaves(phrase.part) if isinstance(phrase, Not | Bracketed | NotBoth) else [phrase]


def as_holder(things: NounPhrase) -> NounPhrase:
    """Returns a kind of figure that has something inside it, so that its "empty" means only white."""
    return replace(things, adjectives=tuple("white" if word == EMPTY else word for word in things.adjectives))


def aspect_of(relation: str) -> str:
    """Returns "size" for "the same size as", and "" for a relation of another sort."""
    return relation.split()[2] if relation.startswith("the same ") else ""


def is_joined(phrase: Phrase, *links: str) -> bool:
    return isinstance(phrase, Joined) and phrase.word in links


def is_superlative(trait: Phrase) -> bool:
    return isinstance(trait, Term) and trait.name in SUPERLATIVES


def described(things: NounPhrase, trait: Phrase, *, is_before: bool = False) -> NounPhrase:
    """Returns the kind of figure that also has a trait.

    `is_before` says that the trait comes before the noun. "The largest circle" need not be the largest figure.
    """
    if trait is None:
        return things
    is_adjective = isinstance(trait, Term) and trait.name in _ADJECTIVES
    if is_adjective and (is_before or not is_superlative(trait)):
        return replace(things, adjectives=tuple(dict.fromkeys((trait.name, *things.adjectives))))
    if isinstance(trait, NounPhrase) and trait.noun in words.NOUNS and things.noun in ("figure", "shape", "line"):
        clause = all_of(trait.clause, things.clause) if trait.clause or things.clause else None
        if trait.noun != "figure" and (things.noun != "line" or trait.noun in LINES):
            return replace(trait, adjectives=trait.adjectives + things.adjectives, clause=clause)
    return replace(things, clause=all_of(things.clause, trait))


def any_of(kinds: list[NounPhrase]) -> NounPhrase:
    """Returns one kind of figure for "circle or square"."""
    return kinds[0] if len(kinds) == 1 else described(FIGURE, Joined("or", tuple(kinds)))


def with_things(phrase: Phrase, change: Callable[[NounPhrase], NounPhrase]) -> Phrase:
    return each_part(phrase, lambda leaf: Quantified(leaf.amount, change(leaf.things)))


def are_opposites(first: Phrase, second: Phrase) -> bool:
    """Returns whether two traits are words that cannot be true of one figure."""
    if isinstance(first, NounPhrase) and isinstance(second, NounPhrase):
        nouns = {first.noun, second.noun}
        return len(nouns) == 2 and nouns <= _DISTINCT_NOUNS
    if isinstance(first, Related) and isinstance(second, Related):
        is_of_one = first.amount.kind == "the" and replace(second, relation=first.relation) == first
        return is_of_one and are_opposites(Term(first.relation), Term(second.relation))
    names = {each.name for each in (first, second) if isinstance(each, Term)}
    return len(names) == 2 and any(names <= group for group in _OPPOSITES)


_ADJECTIVES = {*words.ADJECTIVES, OTHER, ONLY, EMPTY, FILLED, UNFILLED, ROUND, *COMPARATIVES}
COLOURS = {"black", "white", FILLED, UNFILLED}
LINES = {"line", "segment", "arc", "zigzag", "wave", "spiral"}
OPEN_NOUNS = {"dot", "cross", "arrow", *LINES}  # these have no inside and no fill
CLOSED_NOUNS = {"circle", "ellipse", "triangle", "square", "rectangle", "quadrilateral", "pentagon", "hexagon", "star"}
CLOSED_NOUNS |= {"polygon", "blob", "heart", "moon", "diamond"}
CURVED_LINE = NounPhrase("line", ("curved",))
_DISTINCT_NOUNS = {"dot", "line", "circle", "triangle", "square", "star", "heart", "arrow", "cross", "moon", "hexagon"}
_OPPOSITES = [
    *({black, "hatched", white} for black in ("black", FILLED) for white in ("white", UNFILLED)),
    *({black, hollow} for black in ("black", FILLED) for hollow in (EMPTY, "open")),
    {"large", "small"},
    {"large", "tiny"},
    {"long", "short"},
    {"open", "closed"},
    {"straight", "curved"},
    {"convex", "concave"},
    {"tall", "wide"},
    {"horizontal", "vertical", "slanted"},
    {"on the left", "on the right", "in the middle"},
    {"at the top", "at the bottom", "in the middle"},
    {"points up", "points down", "points left", "points right"},
    {"upright", "upside down"},
    {"largest", "smallest"},
    {"highest", "lowest"},
    {"leftmost", "rightmost"},
    {"above", "below"},
    {"directly above", "directly below"},
    {"inside", "outside"},
    {"left of", "right of"},
]


def not_both(either: Expression) -> Expression:
    if not isinstance(either, Joined) or either.word != "or" or len(either.parts) != 2:
        raise NoReading
    return Joined("and", (either, Not(Joined("and", either.parts))))


def is_of_group(predicate: Phrase) -> bool:
    return any(map(_is_of_group, leaves(predicate)))


def _is_of_group(leaf: Phrase) -> bool:
    if isinstance(leaf, AllOf):
        return is_of_group(leaf.part)
    is_mutual = isinstance(leaf, Related | HasCompared) and leaf.amount in (MUTUAL, EACH_OTHER, NO_OTHER)
    return is_mutual or isinstance(leaf, Arranged | Total | Variety)
