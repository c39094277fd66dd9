"""Noun phrases with no noun of their own: "something", "the largest", "two of them", "the rest"."""

from ..expressions import FIGURE, Amount, Not, NounPhrase, Quantified, Related, Term
from ..surface import (
    ALL,
    BARE,
    COLOURS,
    FORMER_AND_LATTER,
    ONES,
    OTHER,
    PLURAL,
    SHARES,
    SINGULAR,
    THEM,
    Phrase,
    described,
    each_part,
    is_superlative,
    with_things,
)
from .kinds import modified, with_trait
from .lexicon import GRAMMAR, production

_SOME, _THE = Amount("some"), Amount("the")


@production("phrase", "<pronoun> <else>? <adjective>? <modifier>?")
def _pronoun(kind: str, is_other: bool | None, adjective: Phrase, modifier: Phrase) -> Phrase:
    things = described(described(described(FIGURE, adjective), modifier), is_other and Term(OTHER))
    return Quantified(ALL if is_other and kind == "every" else Amount(kind), things)


@production("phrase", "whatever <predicate>", "what !{holds} <predicate>", "whatever|whichever {figure} <predicate>")
def _whatever(predicate: Phrase) -> Phrase:
    if is_superlative(predicate):  # "whatever is biggest" is one figure
        return Quantified(_THE, described(FIGURE, predicate, is_before=True))
    return Quantified(Amount("any"), described(FIGURE, predicate))


@production("phrase", "everything|all what <predicate>", cost=1)
def _all_that(predicate: Phrase) -> Phrase:
    return Quantified(ALL, described(FIGURE, predicate))


@production("phrase", "the <adjective> of_the_lot|of_all?", "<adjective> !{head}", cost=1)
def _the_superlative(adjective: Phrase) -> Phrase:
    return Quantified(_THE, described(ONES, adjective, is_before=True)) if is_superlative(adjective) else None


@production("phrase", "<others> <modifier>?")
def _others(kind: str, modifier: Phrase) -> Phrase:
    return Quantified(Amount(kind), described(described(ONES, modifier), Term(OTHER)))


@production("phrase", "<quantity> other|others !{head} !than")
def _some_others(quantity: Phrase) -> Phrase:
    return with_trait(with_things(quantity, lambda _: ONES), Term(OTHER))


@production("phrase", "<part-of> them|which|these|those", "of which <quantity> !{head}")
@production("phrase", "<quantity> !{certain-head}", cost=1)
def _some_of_them(quantity: Phrase) -> Phrase:
    return each_part(quantity, lambda leaf: Quantified(leaf.amount, THEM))


@production("phrase", "all {but-for} <number> of them", cost=-1)
def _all_but_some_of_them(number: int) -> Phrase:
    return Quantified(Amount("all but", number), THEM)


@production("phrase", "the <adjective> of the|all_the <noun>", cost=-1)
def _superlative_of(adjective: Phrase, noun: Phrase) -> Phrase:
    """Reads "the smallest of the shapes"."""
    return Quantified(_THE, described(noun.things, adjective, is_before=True)) if is_superlative(adjective) else None


@production("phrase", "the first <noun> <counted-from>", cost=-1)
def _first_from(noun: Phrase, end: str) -> Phrase:
    return with_trait(Quantified(_THE, noun.things), Term(end))


for _word in FORMER_AND_LATTER:
    GRAMMAR.add("phrase", f"the {_word}", lambda word=_word: Quantified(_THE, NounPhrase(word)))


@production("phrase", "those <modifier>", cost=1)
def _those(modifier: Phrase) -> Phrase:
    return Quantified(PLURAL, described(ONES, modifier))


@production("phrase", "<part-of-them>", cost=1)
def _them(kind: str) -> Phrase:
    return Quantified(Amount(kind), THEM)


@production("phrase", "<quantity> <modifier>", cost=1)
def _some_of_them_with(quantity: Phrase, modifier: Phrase) -> Phrase:
    if isinstance(modifier, Related) and modifier.amount == BARE and modifier.relation in ("touches", "overlaps"):
        return None  # in "two touching circles", the circles are counted
    return modified(_some_of_them(quantity), modifier)


@production("phrase", "{whatever-is} <nesting> !{phrase} !of", cost=2)
def _whatever_is_nested(relation: str) -> Phrase:
    """Reads "whatever is on the inside" and "the shape on the outside"."""
    return Quantified(Amount("each"), described(FIGURE, Related(relation, _SOME, FIGURE)))


@production("phrase", "<adjective> <adjective> !{head} !{adjective}", cost=4)
def _size_and_colour(size: Phrase, colour: Phrase) -> Phrase:
    """Reads "big hollow" as a figure."""
    is_figure = size in map(Term, ("large", "small", "tiny")) and colour in map(Term, COLOURS)
    return with_trait(with_trait(Quantified(SINGULAR, FIGURE), colour), size) if is_figure else None


@production("phrase", "<quantity> drawings|doodles|pictures|sketches", cost=2)
def _doodles(quantity: Phrase) -> Phrase:
    """Reads "three doodles", which are figures, because a slip has only one drawing."""
    return quantity


@production("phrase", "<share> !{head} !of|from|the|one", cost=2)
def _share_of_them(share: str) -> Phrase:
    """Reads the "most" of "most are small"."""
    return Quantified(Amount(share), THEM) if share in SHARES else None


@production("phrase", "all {but-for} <phrase>", cost=-2)
def _all_except(exception: Phrase, amount: Amount = ALL, things: NounPhrase = FIGURE) -> Phrase:
    """Reads "all but the largest"."""
    if not isinstance(exception, Quantified) or exception.amount not in (_THE, PLURAL, BARE):
        return None
    return Quantified(amount, described(things, Not(exception.things)))


@production("phrase", "<pronoun> but <phrase>", cost=-1)
def _everything_but(kind: str, exception: Phrase) -> Phrase:
    return None if kind == "some" else _all_except(exception, Amount(kind))


@production("phrase", "<amount> <head> but <phrase>", cost=-1)
def _every_one_but(kind: str, head: Phrase, exception: Phrase) -> Phrase:
    """Reads "every shape but the star". In "no dots but the star is black", a second statement begins."""
    if not isinstance(head, Quantified):
        return None
    is_all = kind in ("every", "all", "each") or (kind in ("no", "any") and head.things.noun in ("figure", "shape"))
    return _all_except(exception, Amount(kind), head.things) if is_all and not head.things.adjectives else None


@production("phrase", "neither !one <head> !nor|or|,")
def _neither(head: Phrase) -> Phrase:
    return Quantified(Amount("no"), head.things) if isinstance(head, Quantified) and head.amount == SINGULAR else None


GRAMMAR.add("phrase", "no 2 !{head} !of", lambda: Quantified(Amount("no two"), THEM), cost=1)
