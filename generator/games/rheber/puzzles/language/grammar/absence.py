"""Statements of what a drawing may not have: "stars are forbidden", "never a dot and a star together"."""

from dataclasses import replace

from ..expressions import FIGURE, Amount, Joined, Not, Quantified, Related
from ..surface import (
    BARE,
    ONES,
    THEM,
    Bracketed,
    Clause,
    Phrase,
    each_part,
    is_joined,
    is_of_group,
    leaves,
    with_things,
)
from .existence import FRAGMENT, as_some
from .lexicon import production
from .noun_phrases import determiners
from .relations import related

_KINDS = {"some", "any", "the", "plural", "bare", "singular", "every", "all", "each"}  # amounts that name a kind


@production("statement", "<permitted> ,? but no|not <kind>", cost=-2)
def _allowed_except(allowed: Phrase, kind: Phrase) -> Phrase:
    """Reads "you can have circles but not big ones"."""
    if not isinstance(allowed, Quantified) or leaves(kind)[0].things.noun != ONES.noun:
        return None
    return _is_absent(with_things(kind, lambda things: replace(things, noun=allowed.things.noun)))


@production("statement", "neither <phrase> nor <phrase> is|are !{quality} !{placed}", cost=FRAGMENT)
@production("statement", "neither <phrase> nor <phrase> may|can {is-present}")
def _neither_is(*phrases: Phrase) -> Phrase:
    """Reads "neither a star nor a dot is in the drawing", whose last three words are dropped as empty."""
    is_indefinite = all(leaf.amount.kind in ("some", "bare") for each in phrases for leaf in leaves(each))
    return _is_absent(Joined("or", phrases)) if is_indefinite else None


@production("statement", "<phrases> {be}? allowed|permitted {present}?", "{there-may-be} <phrases>")
def _is_allowed(phrases: Phrase) -> Phrase:
    """Reads "no dots allowed". To allow something without a limit is not a rule."""
    return Clause(phrases) if is_limit(phrases) else None


def is_limit(phrases: Phrase) -> bool:
    """Returns True for "no dots or stars" and "at most two dots", with which "can" and "allowed" make a rule."""
    is_none = isinstance(phrases, Not) and is_joined(phrases.part, "or", "nor")
    return is_none or determiners(phrases) <= {"no", "no two", "at most"}


@production("statement", "{there-is-not} <phrases> {together}", "{it-lacks} <phrases> {together}")
@production(
    "statement", "no|never <phrases> {together}", "<phrases> {does-not} appear|go|occur|be|mix {together}", cost=-1
)
@production("statement", "<phrases> {is-not} {together}", "<phrases> {does-not} share {drawing}", cost=-1)
@production("statement", "<phrases> {does-not} both {is-present}", "<phrases> {does-not} both be {present}", cost=-1)
def _not_together(phrases: Phrase) -> Phrase:
    return Not(Bracketed(Clause(as_some(phrases)))) if is_joined(phrases, "and") else None


@production("statement", "<phrases> {is-absent}", "{kinds} {is-tolerated} ,? and|but? <phrases> is|are? not")
@production("statement", "{there-may-be} {kinds} ,? but no|not <kinds>", "<kinds> make|makes it {fake}")
@production("statement", "{drawing-is}? <head> free")
@production("statement", "you_can|it_can? {holds}? anything goes|is_fine|you_like? ,? {but-for} <phrases>", cost=-2)
def _is_absent(phrases: Phrase) -> Phrase:
    """Reads "stars are forbidden". "Three stars are forbidden" forbids only that number."""
    if isinstance(phrases, Quantified) and phrases.amount.kind in ("number", "exactly", "at least", "odd", "even"):
        return Not(Clause(phrases))
    is_kind = all(leaf.amount.kind in _KINDS for leaf in leaves(phrases))
    if not is_kind or any(leaf.things in (FIGURE, THEM) for leaf in leaves(phrases)):
        return None  # "something is missing" does not ask for a blank slip
    return Joined("and", tuple(Clause(Quantified(Amount("no"), leaf.things)) for leaf in leaves(phrases)))


@production("statement", "<kinds> , none|0 !{head} !{predicate} !{quality} !of", cost=-1)
@production("statement", "{there-are}? no <kinds> {be}? allowed? , {none-at-all}", cost=-1)
def _none_at_all(kinds: Phrase) -> Phrase:
    return _is_absent(kinds)


@production("statement", "{there-is-not} <phrase> together_with|alongside|as_well_as <phrase>", cost=-3)
@production("statement", "{it-lacks} <phrase> together_with|alongside|as_well_as <phrase>", cost=-3)
@production(
    "statement", "<phrase> {does-not} appear|go|occur|be|mix|come alongside|with|together_with <phrase>", cost=-1
)
@production("statement", "<phrase> {does-not} share|shares {drawing} with <phrase>", cost=-1)
def _never_with(first: Phrase, second: Phrase) -> Phrase:
    return _not_together(Joined("and", (first, second)))


@production("statement", "no <head> and <head> <predicate>", cost=-2)
def _no_such_pair(first: Phrase, second: Phrase, predicate: Phrase) -> Phrase:
    """Reads "no star and moon touch"."""
    kinds = Joined("and", tuple(Quantified(BARE, leaves(each)[0].things) for each in (first, second)))
    return Clause(kinds, Not(predicate)) if isinstance(predicate, Related) and is_of_group(predicate) else None


@production("statement", "{none} <noun> to? <noun> contact|touching")
@production("statement", "{none} contact|touching between <head> and <head>")
def _no_contact(first: Phrase, second: Phrase) -> Phrase:
    return Clause(each_part(first, lambda leaf: Quantified(Amount("no"), leaf.things)), related("touches", second))
