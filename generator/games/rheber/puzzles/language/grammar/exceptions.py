"""Statements with an exception: "everything is white except the star", "apart from dots, there are two things"."""

from dataclasses import replace

from ..chart import Unlikely
from ..consistency import can_hold
from ..expressions import FIGURE, Amount, Joined, Not, NounPhrase, Quantified, Term, parts_of
from ..fills import is_of_fill
from ..normal_form import NO, SOME, THE
from ..surface import (
    ALL,
    ANY,
    BARE,
    COLOURS,
    FILLED,
    LINES,
    ONES,
    PLURAL,
    THEM,
    AllOf,
    Bracketed,
    Clause,
    Only,
    Phrase,
    any_of,
    described,
    is_of_group,
    leaves,
)
from .amounts import exactly
from .existence import as_some
from .kinds import modified
from .lexicon import production


@production("modifier", ",? {except} <phrases>")
def _except(phrases: Phrase) -> Phrase:
    """Prefers to take in a whole list of plurals, as in "not counting lines or dots", and to leave out a place."""
    kinds = [leaf.amount.kind for leaf in leaves(phrases)]
    if not {"some", "the", "plural", "bare"}.issuperset(kinds):
        return None
    has_place = kinds[-1] == "bare" and bool(leaves(phrases)[-1].things.clause)
    return Unlikely(_other_than(phrases), 2 * has_place - (kinds.count("bare") > 1))


def _other_than(phrases: Phrase) -> Phrase:
    return Not(Joined("or", tuple(leaf.things for leaf in leaves(phrases))))


@production("statement", "{except} <phrases> ,? {there-are} <phrase>", "{except} <phrases> , <phrase>", cost=-1)
@production("statement", "ignore|forget|take_away <phrases> ,|and|,_and {there-are}? <phrase> left?", cost=-1)
def count_without(left_out: Phrase, counted: Phrase) -> Phrase:
    """Reads "not counting dots, there are three figures"."""
    is_count = all(leaf.things.noun in ("figure", "shape") and leaf.amount != NO for leaf in leaves(counted))
    if not is_count or any(leaf.amount not in (BARE, PLURAL) for leaf in leaves(left_out)):
        return None
    return Clause(modified(counted, _other_than(left_out)))


@production("statement", "{there-are}? only|just? <phrases> ,? and? nothing else? {but-for} <phrases>", cost=-3)
def _nothing_else_but(first: Phrase, second: Phrase) -> Phrase:
    """Reads "four dots and nothing else but a square"."""
    parts = (*leaves(first), *leaves(second))
    return None if any(each.amount == NO or each.things.clause for each in parts) else Only(Joined("and", parts))


@production("statement", "{there-are}? no <kinds> ,? {except} <quantity> !{head} !{adjective} !{modifier}", cost=-1)
def _none_except_some(kinds: Phrase, quantity: Phrase) -> Phrase:
    """Reads "no circles apart from one"."""
    is_plain = isinstance(kinds, Quantified) and isinstance(quantity, Quantified)
    return Clause(Quantified(exactly(quantity).amount, kinds.things)) if is_plain else None


@production("statement", "<phrase> {is}? <qualities> ,? {except-maybe} <phrases>", cost=-2)
@production("statement", "<phrase> <predicate> ,? {except-maybe} <phrases>", cost=-2)
def _without_some(subject: Phrase, predicate: Phrase, left_out: Phrase) -> Phrase:
    """Reads "everything is white, ignoring the stars", which says nothing of the stars."""
    return Clause(modified(subject, _other_than(left_out)), predicate) if _is_of_all(subject) else None


def _is_of_all(subject: Phrase) -> bool:
    return isinstance(subject, Quantified) and subject.amount.kind in ("no", "every", "all", "each", "plural")


@production("statement", "<phrase> {is}? {all}? <qualities> ,? {but-for} <phrases>", cost=-1)
@production("statement", "<phrase> <predicate> ,? {except} <phrases>", cost=-1)
@production("statement", "{there-is} <phrase> <description> ,? {but-for} <phrases>", cost=-1)
def _with_exception(subject: Phrase, predicate: Phrase, exception: Phrase) -> Phrase:
    """Reads "every figure is white except the star" and "nothing is black except one"."""
    if len(several := leaves(exception)) > 1 and all(each.amount in (BARE, PLURAL) for each in several):
        exception = Quantified(PLURAL, any_of([each.things for each in several]))
    if not _is_of_all(subject) or not isinstance(exception, Quantified) or exception.amount == NO:
        return None
    is_none, predicate = subject.amount == NO, predicate.part if isinstance(predicate, AllOf) else predicate
    if exception.things.noun == ONES.noun and subject.things != THEM:  # "all the stars are black except the biggest"
        named = replace(exception.things, noun=subject.things.noun, meaning=subject.things.meaning)
        exception = Quantified(exception.amount, named)
    odd = Bracketed(predicate) if is_none else Bracketed(Not(Bracketed(predicate)))
    if exception.things in (THEM, subject.things, NounPhrase("shape"), FIGURE):
        count = exactly(exception).amount
        if is_none or not is_of_group(predicate):
            return Clause(Quantified(count, subject.things), odd)
        all_but = Quantified(Amount("all but", count.number), subject.things)
        return Clause(all_but, predicate) if count.kind == "exactly" else None
    if exception.amount.kind not in ("the", "plural", "bare", "some", "one", "single", "exactly", "number"):
        return None
    rest = Clause(Quantified(subject.amount, described(subject.things, Not(exception.things))), predicate)
    if is_of_group(predicate) or _is_foregone(predicate, exception.things):
        return rest if exception.amount in (BARE, PLURAL) else Joined("and", (rest, Clause(exception)))
    if is_none and exception.amount == SOME and getattr(predicate, "relation", "inside") != "inside":
        return rest  # "nothing touches the square except a line" allows a line
    if exception.amount not in (BARE, PLURAL):
        return Joined("and", (rest, Clause(exception, odd)))
    excepted = described(exception.things, subject.things.clause)
    return rest if is_none else Joined("and", (rest, Clause(Quantified(NO, excepted), Bracketed(predicate))))


def _is_foregone(predicate: Phrase, things: NounPhrase) -> bool:
    """Returns True if it goes without saying that the exception is one, as in "all are circles except one star"."""
    has_no_fill = not {"dot", *LINES}.isdisjoint(parts_of(things))
    is_of_colour = is_of_fill(predicate) or not COLOURS.isdisjoint(parts_of(predicate))
    return (has_no_fill and is_of_colour) or not can_hold(things, predicate)


@production("statement", "{there-are}? no <kind> ,? {except} <kinds>", cost=-1)
def _no_fill_except(kind: Phrase, left_out: Phrase) -> Phrase:
    """Reads "no filled shapes apart from dots", in which the dots were never counted."""
    is_filled = isinstance(kind, Quantified) and not {FILLED, "black"}.isdisjoint(kind.things.adjectives)
    is_unfillable = all(leaf.things.noun in ("dot", *LINES) for leaf in leaves(left_out))
    closed = replace(kind.things, adjectives=(FILLED,)) if is_filled and len(kind.things.adjectives) == 1 else None
    return Clause(Quantified(NO, closed)) if closed and is_unfillable else None


@production("quality", "anything|any_shape {but-for} <phrases>", cost=-1)
def _anything_but(phrases: Phrase) -> Phrase:
    return _other_than(phrases) if all(leaf.amount.kind in ("some", "bare") for leaf in leaves(phrases)) else None


@production("statement", "{there-are}? no <head> ,? {except} <description>", cost=-1)
@production("statement", "{there-are}? no <head> ,? {except} ones|those <modifier>", cost=-2)
def _none_except_there(head: Phrase, where: Phrase) -> Phrase:
    """Reads "no dots, except inside a circle"."""
    return _none_except_such(head, where)


@production("statement", "<side> {is} {bare} ,? {but-for} <phrase>", cost=-2)
def _empty_except(place: Phrase, exception: Phrase) -> Phrase:
    return _with_exception(Quantified(NO, FIGURE), place, exception)


@production("statement", "<phrase> <predicate> ,? {but-for} <phrase> ,? which <predicate>", cost=-3)
def _with_described_exception(subject: Phrase, predicate: Phrase, exception: Phrase, its: Phrase) -> Phrase:
    """Reads "everything is white except the star, which is black"."""
    if not isinstance(exception, Quantified) or exception.amount.kind not in ("the", "plural", "bare"):
        return None
    rest = _without_some(subject, predicate, exception)
    return rest and Joined("and", (rest, Clause(exception, its)))


@production("statement", "you? {must}? colour|fill|shade in? <phrase> in? ,? {but-for} <phrase>", cost=-3)
def _colour_in_except(subject: Phrase, exception: Phrase) -> Phrase:
    return _with_exception(subject, Term(FILLED), exception)


@production("statement", "everything|anything {but-for} <kinds> {is-tolerated}", cost=-3)
def _all_but_is_fine(kinds: Phrase) -> Phrase:
    return Clause(Not(as_some(kinds)))


@production("statement", "{except-maybe} <phrase> ,? <phrase> <predicate>", cost=-2)
def _ignoring_first(left_out: Phrase, subject: Phrase, predicate: Phrase) -> Phrase:
    return _without_some(subject, predicate, left_out)


@production("statement", "{drawing-is} all <kinds> ,? {but-for} <phrase>", cost=-2)
def _all_of_a_kind_except(kinds: Phrase, exception: Phrase) -> Phrase:
    """Reads "it is all squares except for one star"."""
    return _with_exception(Quantified(ALL, FIGURE), any_of([leaf.things for leaf in leaves(kinds)]), exception)


@production("statement", "{except} <phrase> ,? <phrase> <predicate>", cost=-1)
def _exception_first(exception: Phrase, subject: Phrase, predicate: Phrase) -> Phrase:
    """Before the statement, a plural is only left out of it."""
    if all(leaf.amount in (BARE, PLURAL) for leaf in leaves(exception)):
        return _without_some(subject, predicate, exception)
    return _with_exception(subject, predicate, exception)


@production("statement", "<phrase> ,? {but-for} <phrase> ,? <predicate>", cost=-4)
def _exception_within(subject: Phrase, exception: Phrase, predicate: Phrase) -> Phrase:
    """Reads "everything but the star is black", which says that the star is not."""
    if getattr(exception, "amount", None) not in (THE, PLURAL) or not _is_of_all(subject) or subject.things.clause:
        return None
    is_plain = all(isinstance(leaf, Term) for leaf in leaves(predicate))
    if not is_plain or subject.things.noun not in ("figure", "shape", THEM.noun):
        return None  # in "no dots but the star is black", a second statement begins
    return _with_exception(subject, predicate, exception)


@production("statement", "<phrase> ,? {but-for} <number> ,? <predicate>")
def _all_except_some(subject: Phrase, number: int, predicate: Phrase) -> Phrase:
    return _with_exception(subject, predicate, Quantified(Amount("exactly", number), THEM))


@production("statement", "{there-are}? no other shapes|figures|things than <kinds>", cost=-1)
def _no_other_than(kinds: Phrase) -> Phrase:
    return Only(kinds)


@production("statement", "any <head> can|may be <qualities> ,? {but-for} <phrase>", cost=-1)
def _any_may_except(head: Phrase, quality: Phrase, exception: Phrase) -> Phrase:
    """Reads "any shape can be filled except a triangle"."""
    is_kind = isinstance(exception, Quantified) and leaves(head)[0].things.noun in ("figure", "shape")
    return Clause(Quantified(NO, exception.things), quality) if is_kind else None


@production("statement", "{there-are}? no <head> ,? {except-maybe} a|an? <adjective> one|ones", cost=-2)
@production("statement", "{there-are}? no <head> ,? {except} <adjective> ones", cost=-2)
def _none_except_such(head: Phrase, adjective: Phrase) -> Phrase:
    """Reads "no triangles, except possibly a black one"."""
    return Clause(Quantified(ANY, head.things), adjective) if isinstance(head, Quantified) else None
