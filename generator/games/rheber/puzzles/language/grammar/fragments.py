"""Statements that leave out their verb or their noun: "all black", "2 big 1 small", "black inside white"."""

from dataclasses import replace

from ..expressions import FIGURE, Amount, Arranged, Joined, Not, Quantified, Term, all_of
from ..surface import (
    AFORESAID,
    ALL,
    BARE,
    COLOURS,
    PLURAL,
    THEM,
    UNFILLED,
    AllOf,
    Clause,
    Phrase,
    are_opposites,
    described,
    is_of_group,
    is_superlative,
    leaves,
    with_things,
)
from .amounts import bounded
from .collectives import same_aspect
from .existence import FRAGMENT, is_noun
from .lexicon import GRAMMAR, production
from .noun_phrases import determined
from .relations import related


@production("statement", "all <qualities>", "all|both <action>", cost=FRAGMENT)
def _all_so(quality: Phrase) -> Phrase:
    return Clause(Quantified(ALL, THEM), quality)


@production("statement", "!one|each <quality>", "<action>", cost=FRAGMENT)
def _afterthought(quality: Phrase) -> Phrase:
    """Reads the end of "one arrow, not pointing up". It may only follow a comma."""
    is_plain = not any(is_noun(leaf) or getattr(leaf, "relation", "") == "has" for leaf in leaves(quality))
    return Clause(Quantified(AFORESAID, THEM), quality) if is_plain else None


GRAMMAR.add("statement", "outline|outlines", lambda: _afterthought(Term(UNFILLED)), cost=FRAGMENT)
GRAMMAR.add("statement", "diagonal", lambda: _afterthought(Arranged(PLURAL, FIGURE, "on a diagonal")), cost=FRAGMENT)


@production("statement", "<quantity> outline", cost=1)
def _some_in_outline(quantity: Phrase) -> Phrase:
    return _some_so(quantity, Term(UNFILLED))


@production("statement", "only <description>", cost=2 * FRAGMENT)
def _only_so(said: Phrase) -> Phrase:
    """Reads the end of "there are dots, but only inside circles"."""
    return None if is_of_group(said) else _all_so(said)


@production("statement", "{there-are}? 2|a_pair_of <head> , <likenesses>", cost=-2)
def _pair_alike(head: Phrase, said: Phrase) -> Phrase:
    """Reads "two shapes, same kind, different size"."""
    return Joined("and", (Clause(determined(Quantified(Amount("number", 2), FIGURE), head)), _all_so(said)))


@production("likenesses", "<sameness> <aspect> ,? and|but? <likenesses>?")
def _likenesses(sameness: str, aspect: str, rest: Phrase) -> Phrase:
    return all_of(same_aspect(sameness, aspect), rest)


@production("statement", "both !a|an|the <qualities>", cost=FRAGMENT)
def _both_so(quality: Phrase) -> Phrase:
    """Leaves "both big and small circles" to say that there are both."""
    return None if len(leaves(quality)) > 1 and any(map(is_noun, leaves(quality))) else _all_so(quality)


@production("statement", "mostly|mainly <place>", cost=FRAGMENT)
def _mostly_at(place: Phrase) -> Phrase:
    return Clause(Quantified(Amount("most"), THEM), place)


@production("statement", "{there-is}? <phrase> {all} <qualities>", cost=FRAGMENT)
def _floating_all(subject: Phrase, quality: Phrase) -> Phrase:
    return None if leaves(subject)[0].amount.kind == "no" else Clause(subject, AllOf(quality))


@production("statement", "{there-are}? <quantity> <qualities>", cost=FRAGMENT)
def _some_so(quantity: Phrase, quality: Phrase) -> Phrase:
    """Reads the "one black" of "two circles, one black and one white"."""
    if any(map(is_noun, leaves(quality))):
        return None
    return Clause(with_things(quantity, lambda _: THEM), quality)


@production("statement", "<quantity> <adjective> <quantity> <adjective> !{head}", cost=FRAGMENT)
def _some_so_and_so(first: Phrase, its: Phrase, second: Phrase, theirs: Phrase) -> Phrase:
    return Joined("and", (_some_so(first, its), _some_so(second, theirs)))


@production("statement", "one <adjective> ,? and? one <adjective> at least", cost=-1)
def _one_of_each_at_least(first: Phrase, second: Phrase) -> Phrase:
    return _some_so_and_so(bounded("at least", 1), first, bounded("at least", 1), second)


@production("statement", "<quantity> <quality-by-noun> <quantity> <quality-by-noun> !{head}", cost=-1)
def _some_this_way_and_that(first: Phrase, its: str, second: Phrase, theirs: str) -> Phrase:
    return _some_so_and_so(first, Term(its), second, Term(theirs))


@production("statement", "<quantity> <adjective> <quantity> not !{quality} !{phrase}", cost=FRAGMENT)
def _some_so_and_some_not(first: Phrase, its: Phrase, second: Phrase) -> Phrase:
    return _some_so_and_so(first, its, second, Not(its))


@production("statement", "{there-are}? <number> <adjective> ,? <bound-after>", cost=FRAGMENT)
def _some_so_bound_last(number: int, quality: Phrase, bound: str) -> Phrase:
    return (quantity := bounded(bound, number)) and _some_so(quantity, quality)


@production("statement", "<adjective> =|means|implies <adjective>", cost=FRAGMENT)
def _implies(first: Phrase, second: Phrase) -> Phrase:
    """Reads "big = black"."""
    is_plain = isinstance(first, Term) and not is_superlative(first)
    return Clause(Quantified(ALL, described(FIGURE, first)), second) if is_plain else None


@production("statement", "<adjective> {is}? <relation> <adjective>", "<adjective> <verb> <adjective>", cost=FRAGMENT)
def _adjectives_alone(first: Phrase, relation: str, second: Phrase) -> Phrase:
    """Reads "black inside white". "Black above white" may speak of some or of all."""
    amount = Amount("some") if relation in ("inside", "contains", "touches", "overlaps", "near") else BARE
    subject, other = (Quantified(amount, described(FIGURE, each)) for each in (first, second))
    is_plain = all(isinstance(each, Term) and not is_superlative(each) for each in (first, second))
    return Clause(subject, related(relation, other), has_verb=False) if is_plain else None


@production("statement", "<adjective> <place>", cost=3 * FRAGMENT)
def _adjective_at(adjective: Phrase, place: Phrase) -> Phrase:
    """Reads each half of "big on the left, small on the right"."""
    is_plain = adjective in map(Term, ("large", "small", *COLOURS))
    return Clause(Quantified(BARE, described(FIGURE, adjective)), place, has_verb=False) if is_plain else None


@production("statement", "<adjective> <place> <adjective> <place>", cost=3 * FRAGMENT)
def _adjectives_at(first: Phrase, its: Phrase, second: Phrase, theirs: Phrase) -> Phrase:
    halves = _adjective_at(first, its), _adjective_at(second, theirs)
    return Joined("and", halves) if all(halves) else None


@production("statement", "{there-are}? <sameness> !shape|shapes <aspect>", cost=2 * FRAGMENT)
def _same_alone(sameness: str, aspect: str) -> Phrase:
    """Reads "same size". "Different sizes" may mean that all differ, or that some do."""
    same = Clause(Quantified(ALL, THEM), same_aspect("same", aspect))
    return same if sameness == "same" else [Not(same), replace(same, predicate=same_aspect(sameness, aspect))]


@production("statement", "half {is}? <adjective> ,? and? half {is}? <adjective>")
def _half_and_half(first: Phrase, second: Phrase) -> Phrase:
    halves = tuple(Clause(Quantified(Amount("half"), FIGURE), each) for each in (first, second))
    return halves[0] if are_opposites(first, second) else Joined("and", halves)


@production("statement", "<side> , <phrase>", cost=FRAGMENT)
def _place_first(place: Phrase, phrase: Phrase) -> Phrase:
    """Reads "top left corner, a dot"."""
    return None if any(leaf.things.clause for leaf in leaves(phrase)) else Clause(phrase, place)


@production("statement", "<quantity> total|in_total|altogether|in_all", cost=2 * FRAGMENT)
def _in_total(quantity: Phrase) -> Phrase:
    return Clause(quantity)


@production("statement", "<phrase> on <noun> edge|outline|border")
def _on_the_outline(subject: Phrase, noun: Phrase) -> Phrase:
    return Clause(subject, related("touches", noun))
