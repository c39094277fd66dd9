"""Statements about figures of one kind: "three of a kind", "a shape appears twice", "one of each"."""

from dataclasses import replace

from ..expressions import FIGURE, Amount, Joined, Not, Quantified, Related
from ..quantities import UNIVERSAL
from ..surface import (
    MUTUAL,
    Clause,
    Phrase,
    described,
    each_part,
    is_of_group,
    leaves,
    with_things,
)
from .amounts import bounded
from .lexicon import includes, production
from .noun_phrases import determined
from .relations import related


@production("statement", "{there-are}? <count> of each , <nouns>", "<nouns> , <count> of each")
@production("statement", "{there-are}? <count> of each ( <nouns> )", "{there-are}? <count> of? each of? <nouns>")
def _of_each(*parts: Phrase) -> Phrase:
    nouns, count = parts if isinstance(parts[0], tuple) else parts[::-1]
    return Clause(Joined("and", tuple(determined(count, each) for each in nouns))) if nouns[1:] else None


@production("nouns", "a|an? <head> ,? and? <nouns>?")
def _nouns(first: Phrase, rest: Phrase) -> Phrase:
    return (first, *(rest or ())) if isinstance(first, Quantified) else None


@production("existence", "any <quantity> of a kind")
@production("existence", "<quantity> of the same <aspect>", "<quantity> of the same figure|thing|object")
@production(
    "existence", "<quantity> of a|any|any_one|one kind|sort", "<quantity> of something|anything|the_same !{head}"
)
@production("existence", "<quantity> of any|any_one|any_single shape|figure|thing|type", cost=-1)
def _of_the_same(quantity: Phrase, aspect: str = "shape") -> Phrase:
    if quantity == Quantified(Amount("at most", 1), FIGURE):
        quantity = Quantified(Amount("no"), FIGURE)
    return Clause(quantity, Related(f"the same {aspect} as", MUTUAL, FIGURE))


@production("existence", "<number> of a kind <bound-after>")
def _of_a_kind_bound_last(number: int, bound: str) -> Phrase:
    return (quantity := bounded(bound, number)) and _of_the_same(quantity)


@production("statement", "{there-are}? <quantity> of a kind ,? but? not|except|excluding <kinds>", cost=-2)
def _of_a_kind_except(quantity: Phrase, kinds: Phrase) -> Phrase:
    others = Not(Joined("or", tuple(leaf.things for leaf in leaves(kinds))))
    return _of_the_same(with_things(quantity, lambda things: described(things, others)))


@production("existence", "exactly 2 of anything|a_kind|any_shape|any_one_shape|any_kind", cost=-2)
def _two_of_a_kind() -> Phrase:
    """Allows a second pair, which "exactly two figures are the same shape" does not."""
    return Clause(Quantified(Amount("some"), FIGURE), Related("the same shape as", Amount("exactly", 1), FIGURE))


includes("kind-of-shape", "<determiner> kind|type|sort of_shape|of_figure?", "<determiner> shape type|kind")


@production("statement", "{there-is}? <phrase> ,? {that}? {appears} <count> times|time")
@production("statement", "<kind-of-shape> {appears} <count> times|time")
def _appears(phrase: Phrase, count: Phrase) -> Phrase:
    """Reads "some shape appears three times" as three figures that are the same shape."""
    if not isinstance(phrase, Quantified):
        return None
    if phrase.amount.kind == "one":
        phrase = Quantified(Amount("some"), phrase.things)
    counted = Clause(each_part(count, lambda leaf: Quantified(leaf.amount, phrase.things)))
    if phrase.things.noun not in ("shape", "figure"):
        return counted if phrase.amount.kind in ("some", "the", "singular", "bare") else None
    if not isinstance(count, Quantified) or not count.amount.number or count.amount.kind == "multiple":
        return None
    if phrase.amount.kind not in ("some", "singular", "any", "no", *UNIVERSAL) and phrase.amount != Amount(
        "at least", 1
    ):
        if count.amount.kind != "exactly" or not phrase.amount.number:
            return None
        # One kind that appears twice is two figures.
        phrase = replace(phrase, amount=replace(phrase.amount, number=phrase.amount.number * count.amount.number))
    others = Quantified(Amount(count.amount.kind, count.amount.number - 1), FIGURE)
    return Clause(phrase, related("the same shape as", others))


@production("statement", "{there-are}? the? same shape|figure|thing {appears}? <number> times")
def _same_shape_again(number: int) -> Phrase:
    return _of_the_same(Quantified(Amount("number", number), FIGURE)) if number > 1 else None


@production("existence", "any <number> <kinds> <description>", cost=1)
def _any_two(number: int, kinds: Phrase, said: Phrase) -> Phrase:
    """Reads "any two things the same size". With a verb, it would speak of every two."""
    some = determined(Quantified(Amount("number", number), FIGURE), kinds)
    return Clause(some, said) if is_of_group(said) else None
