"""Kinds of figure: a <head> is "small circle", a <kind> is "small circle on the left", and <kinds> are a list."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from ..expressions import FIGURE, Arranged, Joined, Not, NounPhrase, Quantified, Related, Term
from ..surface import (
    BARE,
    LINES,
    OTHER,
    PLURAL,
    SINGULAR,
    Phrase,
    are_opposites,
    described,
    is_superlative,
    leaves,
    with_things,
)
from .lexicon import GRAMMAR, includes, production
from .lists import Link, add_list


def with_trait(phrase: Phrase, trait: Phrase) -> Phrase:
    return with_things(phrase, lambda things: described(things, trait, is_before=True))


def modified(phrase: Phrase, *modifiers: Phrase) -> Phrase:
    return with_things(phrase, lambda things: reduce(described, modifiers, things))


includes("head", "<noun> {that-appears}", cost=1)
includes("head", "<noun>", "<noun> of any kind|sort|type|shape", "{decorative} <head>")
GRAMMAR.add("noun", "stuff", lambda: Quantified(BARE, FIGURE))  # "the black stuff" is all the black figures
GRAMMAR.add("noun", "bits", lambda: Quantified(BARE, FIGURE))
GRAMMAR.add("head", "!little|tiny|wee <adjective> bit", lambda word: with_trait(Quantified(SINGULAR, FIGURE), word))
includes("adjective", "{degree} <adjective>")
GRAMMAR.add("adjective", "non <adjective>", Not)
GRAMMAR.add("head", "tiny|teeny little|wee <head>", lambda head: with_trait(head, Term("tiny")), cost=-1)
GRAMMAR.add("head", "other <head>", lambda head: with_trait(head, Term(OTHER)))
GRAMMAR.add("head", "<noun> more|most big|large !than", lambda noun: with_trait(noun, Term("larger")), cost=2)
GRAMMAR.add("head", "<noun> more|most small|little !than", lambda noun: with_trait(noun, Term("smaller")), cost=2)
GRAMMAR.add("head", "non <noun>", lambda noun: with_things(noun, lambda things: described(FIGURE, Not(things))))
for _name, _pattern in (("larger", "bigger|larger"), ("smaller", "smaller|littler")):
    GRAMMAR.add("attributive", _pattern, lambda name=_name: Term(name))
    GRAMMAR.add("quality", f"the? {_pattern} one|of_the_2? !than", lambda name=_name: Term(name), cost=2)
includes("head", "<noun> shape|shapes|symbol|symbols", cost=3)
GRAMMAR.add("adjective", "<noun> shaped", lambda noun: noun.things)


@production("head", "<adjective> <head>", "<adjective> , !{noun} <head>", "<attributive> <head>")
def _adjective(adjective: Phrase, head: Phrase) -> Phrase:
    is_another_noun = any(are_opposites(adjective, leaf.things) for leaf in leaves(head))  # "square inside circle"
    return None if is_another_noun else with_trait(head, adjective)


@production("head", "<adjective> and <adjective> <head>", "<attributive> and the? <attributive> <head>")
def _two_adjectives(first: Phrase, second: Phrase, head: Phrase) -> Phrase:
    """Reads "big and black circle" as one kind, and "black and white circles" as two."""
    if isinstance(first, NounPhrase):
        return None  # "on a square and big dots"
    if not isinstance(first, Term) and not isinstance(second, Term):
        return None  # "the inner and outer shapes" are two kinds, and no rule can pair them up
    if not are_opposites(first, second):
        return with_trait(with_trait(head, second), first)
    is_several = is_superlative(first) or all(leaf.amount == BARE for leaf in leaves(head))
    return Joined("and", (with_trait(head, first), with_trait(head, second))) if is_several else None


@production("head", "<adjective> or <adjective> <head>")
def _either_adjective(first: Phrase, second: Phrase, head: Phrase) -> Phrase:
    return Joined("or", (with_trait(head, first), with_trait(head, second)))


includes("kind", "<head>")
includes("head", "( <kinds> )")


@production("kind", "<head> <modifier>")
def _with_modifier(head: Phrase, modifier: Phrase) -> Phrase:
    """Rejects "the triangle except a dot", whose exception belongs to an earlier noun."""
    is_exception = isinstance(modifier, Not) and isinstance(modifier.part, Joined)
    is_needless = is_exception and all(are_opposites(leaves(head)[0].things, each) for each in leaves(modifier))
    return None if is_needless and leaves(head)[0].amount == SINGULAR else modified(head, modifier)


# The cost makes a modifier belong to the nearest noun, if it can.
GRAMMAR.add("kind", "<head> <modifier> <modifier>", modified, cost=1)


@production("kind", "<head> to the <quality-by-noun> !{side-word}")
def _arrow_to_one_side(head: Phrase, way: str) -> Phrase:
    """Gives "an arrow to the left" its second sense."""
    return modified(head, Term(f"points {way}")) if leaves(head)[0].things.noun == "arrow" else None


@production("kind", "<formation> of <kind>")
def formation(arrangement: str, kind: Phrase) -> Phrase:
    return with_trait(kind, Arranged(PLURAL, FIGURE, arrangement)) if leaves(kind)[0].amount == BARE else None


def _cost_of_kinds(parts: Sequence[Phrase], links: Sequence[Link]) -> int | None:
    """Rejects a list in which only some nouns are plural, or which has a comma in place of its last word."""
    numbers = {leaf.amount for part in parts for leaf in leaves(part)}
    if not links[-1].word or links[-1].word == "but":
        return None
    return len(numbers) - 1 + 2 * ends_an_object(parts) + 2 * (len(links) == 1 and links[0].has_comma)


def ends_an_object(parts: Sequence[Phrase]) -> bool:
    """Returns True for "dot in a circle" and "square", in which the square more likely goes with the circle."""
    before, last = leaves(parts[-2])[-1], leaves(parts[-1])[0]
    return isinstance(before.things.clause, Related) and not last.things.clause


add_list("listed-kinds", "kind", _cost_of_kinds)


@production("kinds", "<listed-kinds>")
def _shared_words(kinds: Phrase) -> Phrase:
    """Gives the first noun's adjectives, and the last noun's modifier, to the others too.

    That is certain in "a black circle or square". In "black circles and squares" it is one of two readings.
    """
    if not isinstance(kinds, Joined) or not all(isinstance(part, Quantified) for part in kinds.parts):
        return kinds
    first, *_, last = things = [leaf.things for leaf in leaves(kinds)]
    adjectives = () if any(each.adjectives for each in things[1:]) or first.noun == "figure" else first.adjectives
    adjectives = () if first.noun == last.noun else adjectives  # "small or medium ones"
    if not all(each.noun in LINES for each in things):  # "straight lines or dots" has no straight dots
        adjectives = tuple(word for word in adjectives if first.noun != "line" or word not in ("straight", "curved"))
    clause = None if any(each.clause for each in things[:-1]) or last.adjectives else last.clause
    shared = with_things(
        kinds, lambda each: replace(each, adjectives=each.adjectives or adjectives, clause=each.clause or clause)
    )
    is_certain = kinds.word != "and" and (not adjectives or leaves(kinds)[0].amount == SINGULAR)
    return shared if is_certain else [shared, kinds]


@production("head", "<adjective> doodle|drawing", cost=1)
def _doodle(adjective: Phrase) -> Phrase:
    """Reads "the smallest doodle", which is a figure and not the whole drawing."""
    is_size = adjective in (Term("largest"), Term("smallest"))
    return with_trait(Quantified(SINGULAR, FIGURE), adjective) if is_size else None


@production("head", "!in|on|at|one|along <arrangement> <noun>")
def _arranged(arrangement: str, noun: Phrase) -> Phrase:
    """Reads "evenly spaced dots"."""
    return formation(arrangement, noun)
