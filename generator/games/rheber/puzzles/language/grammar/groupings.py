"""Statements that relate three or more figures: "a dot between two stars", "both in the same circle"."""

from ...vocabulary import words
from ..expressions import FIGURE, Amount, Joined, Not, Parted, Quantified, Related
from ..normal_form import NO, SOME
from ..surface import (
    ALL,
    LINES,
    ONES,
    OTHER,
    THEM,
    Clause,
    Inverse,
    Phrase,
    leaves,
)
from .amounts import exactly
from .existence import as_some
from .lexicon import production
from .noun_phrases import determined
from .relations import related, related_to_two


@production("statement", "{there-are}? a|an <head> with|that_has <phrase> {inside-and} <phrase> {outside}", cost=-4)
def _inside_and_outside(holder: Phrase, inner: Phrase, outer: Phrase) -> Phrase:
    """Reads "a circle with two dots inside it and one outside"."""
    if not all(isinstance(each, Quantified) for each in (holder, inner, outer)):
        return None
    if outer.things.noun not in (THEM.noun, ONES.noun, inner.things.noun) or {*outer.things.adjectives} - {OTHER}:
        return None
    one, counts = Quantified(SOME, holder.things), [exactly(each).amount for each in (inner, outer)]
    if all(count.kind == "exactly" for count in counts):
        total = Quantified(Amount("exactly", sum(count.number for count in counts)), inner.things)
        return Joined("and", (Clause(one, related("contains", inner)), Clause(total)))
    if inner.amount.kind not in ("some", "bare") or outer.amount.kind not in ("some", "one", "bare"):
        return None
    some, every = (Related("contains", amount, inner.things) for amount in (SOME, Amount("every")))
    return Clause(one, Joined("and", (some, Not(every))))


@production("statement", "{there-are}? <head> both? inside and outside of? a|an <head>", cost=-2)
def _both_inside_and_outside(kind: Phrase, holder: Phrase) -> Phrase:
    return _inside_and_outside(holder, kind, kind)


@production("statement", "<preposition-of-two> <phrases> ,? {there-are} <phrase>")
@production("statement", "<preposition-of-two> <phrases> {is} <phrase>")
def _between_first(relation: str, pair: Phrase, subject: Phrase) -> Phrase:
    if not (predicate := related_to_two(relation, pair)):
        return None
    is_none = leaves(subject)[0].amount.kind == "no"  # the two must still be there
    between = Clause(as_some(subject), predicate)
    return Joined("and", (Clause(pair), between)) if is_none else between


@production(
    "statement", "{there-are}? <phrases> ,? with|and <phrase> {placed}? <preposition-of-two> them? !{phrase}", cost=-2
)
@production("statement", "{there-are}? <phrases> ,? with|and <phrase> <verb-of-two-ing> them", cost=-2)
def _with_one_between(pair: Phrase, subject: Phrase, relation: str) -> Phrase:
    """Reads "two squares with a line between them"."""
    return _between_first(relation, pair, subject)


@production("statement", "{there-are}? <phrase> <preposition> ,? and <phrase> <preposition> <phrase>")
def _two_about_one(first: Phrase, its: str, second: Phrase, theirs: str, other: Phrase) -> Phrase:
    """Reads "a dot above and a star below the line"."""
    if not isinstance(other, Quantified) or any(leaf.things == THEM for leaf in leaves(first) + leaves(second)):
        return None
    pairs = (as_some(first), its), (as_some(second), theirs)
    if other.amount.kind == "the":
        return Joined("and", tuple(Clause(each, related(relation, other)) for each, relation in pairs))
    return Clause(other, Joined("and", tuple(Inverse(relation, each) for each, relation in pairs)))


@production("statement", "{there-are}? <phrase> {is}? {all}? in|inside|within the same <head>", cost=-3)
@production("statement", "<phrase> {is} {all}? in|inside|within one|a_single !row|line|column|corner <head>", cost=-1)
def _in_the_same(contents: Phrase, holder: Phrase) -> Phrase:
    """Reads "the dots are all in the same circle"."""
    if not isinstance(contents, Quantified) or not isinstance(holder, Quantified):
        return None
    if holder.things.noun in (*LINES, *words.PARTS):
        return None
    kind = contents.amount.kind
    if kind == "no two":
        return Clause(Quantified(NO, holder.things), Related("contains", Amount("at least", 2), contents.things))
    amount = (
        Amount("at least", contents.amount.number) if kind == "number" else ALL if kind == "plural" else contents.amount
    )
    if amount.kind not in ("at least", "exactly", "all", "every"):
        return None
    return Clause(Quantified(Amount("some"), holder.things), Related("contains", amount, contents.things))


@production("statement", "{there-are}? <phrase> and <phrase> {is}? both? in|inside|within the same <head>", cost=-3)
def _both_in_the_same(first: Phrase, second: Phrase, holder: Phrase) -> Phrase:
    if not isinstance(holder, Quantified) or holder.things.noun in (*LINES, *words.PARTS):
        return None
    contents = related("contains", Joined("and", (first, second)))
    return Clause(Quantified(Amount("some"), holder.things), contents)


@production("statement", "{there-are}? <phrase> {is}? in? between the 2 <head>", cost=-1)
def _between_the_two(subject: Phrase, head: Phrase) -> Phrase:
    pair = determined(Quantified(Amount("number", 2), FIGURE), head)
    return Joined("and", (Clause(pair), Clause(subject, related_to_two("between", pair))))


@production("statement", "{there-is}? <phrases> {is}? <verb-of-two-ed> by|with <phrase>")
def _connected_by(pair: Phrase, relation: str, link: Phrase) -> Phrase:
    return (predicate := related_to_two(relation, pair)) and Clause(link, predicate)


@production("statement", "{cut} the? <counted> from|and the? <counted>")
@production("statement", "the? <counted> and the? <counted> can_be_separated by a straight? line|cut")
def _parted(first: Phrase, second: Phrase) -> Phrase:
    return Parted(first, second)
