"""Statements that combine others: lists, conditions and denials."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from ..chart import Unlikely
from ..expressions import Joined, Not, Quantified, Related, Term, parts_of
from ..mentions import is_mentioned
from ..normal_form import EVERY, NO, SOME, THE
from ..statements import description, flattened, is_presence, is_simple
from ..surface import (
    AFORESAID,
    ALL,
    ANY,
    BARE,
    COMPARATIVES,
    EACH,
    IT,
    PLURAL,
    SINGULAR,
    THEM,
    AllOf,
    Bracketed,
    Clause,
    Conditional,
    NotBoth,
    Only,
    Phrase,
    described,
    is_joined,
    leaves,
)
from .amounts import exactly
from .existence import FRAGMENT, as_some, there_are
from .lexicon import GRAMMAR, includes, production
from .lists import Link, add_list


@production("statement", "not !{even-so} !{must} !{need} !just|only|no|nothing|none <statement>", cost=1)
def _not(statement: Phrase) -> Phrase:
    """Stops before the "but" of "not all circles, but at least one"."""
    return None if is_joined(getattr(statement, "subject", None), "but") else Not(statement)


GRAMMAR.add("statement", "{untrue} <statement>", lambda statement: Not(Bracketed(statement)))


@production("statement", "{there-is} either <existence> ,? or {there-is} <existence>")
def _there_is_either(*ways: Phrase) -> Phrase:
    return Joined("or", tuple(map(there_are, ways)))


@production("statement", "{if} <statements> ,|then|,_then <statements>")
@production("statement", "{if} <statements> <statements>", cost=1)
def _conditional(condition: Phrase, consequence: Phrase) -> Phrase:
    """Prefers to end the consequence before a second condition."""
    return Unlikely(Conditional(condition, consequence), any(isinstance(p, Conditional) for p in leaves(consequence)))


@production("statement", "for every|each|all|any <kind> , <statement>", cost=-1)
def _for_every(kind: Phrase, statement: Phrase) -> Phrase:
    """Reads "for every square, there is a dot inside that square"."""
    if not isinstance(kind, Quantified) or not is_mentioned(one := Clause(Quantified(SOME, kind.things)), statement):
        return None
    return Joined("and", (one, Conditional(one, statement)))


@production("statement", "{if-there-is} <existence> ,|then|,_then <statements>")
@production("statement", "{if-there-is} <existence> <statements>", cost=1)
def _where_there_is(condition: Phrase, consequence: Phrase) -> Phrase:
    return _conditional(there_are(condition), consequence)


@production("statement", "{all} <qualities> or {all} <qualities>", "both <qualities> or both <qualities>", cost=1)
def _all_or_all(*ways: Phrase) -> Phrase:
    """Keeps together the end of "two stars, both black or both white", so that the comma is not read as "or"."""
    return Clause(Quantified(ALL, THEM), Joined("or", tuple(map(AllOf, ways))))


def _cost_of_statements(parts: Sequence[Phrase], links: Sequence[Link]) -> int | None:
    """Rejects a list that goes on after a condition, whose consequence takes in the rest, unless a comma ends it.

    A bare noun after "or", as in "no black or round shapes", is more likely to end a list than to be a statement.
    """
    is_open = any(
        isinstance(part, Conditional) and not link.has_comma for part, link in zip(parts, links, strict=False)
    )
    is_cut_off = any(
        link.word == "or" and is_simple(part) and part == Clause(Quantified(BARE, part.subject.things), has_verb=False)
        for link, part in zip(links, parts[1:], strict=True)
    )
    is_misplaced = any(
        link.word and is_simple(part) and part.subject.amount == AFORESAID
        for link, part in zip(links, parts[1:], strict=True)
    )
    return None if is_open or is_misplaced else 3 * is_cut_off


add_list("statements", "statement", _cost_of_statements)
includes("combination", "<statements>")


@production("combination", "<statements> {not-both}")
def _not_both(said: Phrase) -> Phrase:
    return replace(said, consequence=NotBoth(said.consequence)) if isinstance(said, Conditional) else NotBoth(said)


@production("combination", "{drawing} with|that_has|containing <phrases> {does}? {holds} <existence>", cost=-2)
def _drawing_with(condition: Phrase, consequence: Phrase) -> Phrase:
    """Reads "a drawing with a star must have a dot"."""
    return Conditional(Clause(as_some(condition)), there_are(consequence))


@production("combination", "{drawing} with|that_has|containing <phrases> {does-not} {holds} <existence>", cost=-2)
def _drawing_without(condition: Phrase, consequence: Phrase) -> Phrase:
    return Conditional(Clause(as_some(condition)), Not(there_are(consequence)))


@production("combination", "{none} <head> ,? or if there is|are one|any? ,? it|they <predicate>", cost=-2)
def _none_or_else(head: Phrase, predicate: Phrase) -> Phrase:
    return Clause(Quantified(ANY, head.things), predicate) if isinstance(head, Quantified) else None


@production("combination", "{look-at} <phrase> ,|and|,_and <statement>", cost=-2)
def _look_at(topic: Phrase, statement: Phrase) -> Phrase:
    """Reads "look at the stars: one of them is black" and "take the lowest shape, it is a star"."""
    if not isinstance(topic, Quantified) or not is_simple(statement):
        return None
    amount, things = statement.subject.amount, statement.subject.things
    if topic.amount == THE and amount == IT:
        return replace(statement, subject=topic)
    is_of_them = (topic.amount, things) == (PLURAL, THEM)
    return replace(statement, subject=Quantified(amount, topic.things)) if is_of_them else None


GRAMMAR.add("combination", "<statement> xor <statement>", lambda *parts: NotBoth(Joined("or", parts)))


@production("combination", "<statements> ,? {if} <statements>")
def _condition_last(consequence: Phrase, condition: Phrase) -> Phrase:
    if isinstance(consequence, Only):  # in "you can only have a dot if ...", the "only" belongs to the "if"
        return None if consequence.predicate else Conditional(Clause(as_some(consequence.subject)), condition)
    is_of_it = is_simple(first := flattened(condition)[0]) and IT in parts_of(first)
    is_generic = is_simple(consequence) and consequence.is_finite and consequence.subject.amount == SOME
    if is_generic and is_simple(condition) and condition.subject.amount == IT:  # "a figure is big if it is a square"
        one = Clause(consequence.subject, condition.predicate)
        return Conditional(one, replace(condition, predicate=consequence.predicate))
    if is_of_it and is_simple(consequence) and not consequence.is_finite:  # "any star will do if it is big"
        amount, things = consequence.subject.amount, consequence.subject.things
        if amount.kind in ("some", "any", "singular", "one", "number", "exactly"):
            one = Clause(Quantified(SOME if amount == ANY else amount, things), consequence.predicate)
            return Joined("and", (one, condition))
    return Conditional(condition, consequence)


@production(
    "combination", "no|never <phrase> without <phrase>", "{it-lacks} <phrase> without having? <phrase>", cost=FRAGMENT
)
@production("combination", "{there-is-not} <phrase> without there_being? <phrase>", cost=FRAGMENT)
@production("combination", "<phrase> {does-not} appear|appears|occur|occurs|come|comes without <phrase>", cost=FRAGMENT)
@production("combination", "<phrase> {must}? means|mean|implies|requires|needs <phrase> {present}?", cost=FRAGMENT)
def _not_without(first: Phrase, second: Phrase) -> Phrase:
    is_kind = all(leaf.amount.kind in ("some", "bare", "singular", "any") for leaf in leaves(first))
    return Conditional(Clause(first), Clause(as_some(second))) if is_kind else None


@production("combination", "<phrase> {must}? always? comes|come|goes|go|appears|appear with <phrase>", cost=FRAGMENT)
@production("combination", "<phrase> {must} be accompanied by <phrase>", cost=FRAGMENT)
def _comes_with(first: Phrase, second: Phrase) -> Phrase:
    return _not_without(first, second)


@production("combination", "{if} <statements> ,? then? <statements> {otherwise} <statements>", cost=-3)
def _if_else(condition: Phrase, consequence: Phrase, alternative: Phrase) -> Phrase:
    return Joined("and", (Conditional(condition, consequence), _unless(alternative, condition)))


@production("combination", "{there-are}? either? both? <phrase> and <phrase> ,? {both-or-neither}", cost=-2)
def _both_or_neither(first: Phrase, second: Phrase) -> Phrase:
    return _equivalent(Clause(as_some(first)), Clause(as_some(second)))


@production("statement", "<phrase> with|where <statement>", cost=4)
def _with_one_of_them(phrase: Phrase, statement: Phrase) -> Phrase:
    """Reads "two circles with one of them above the other"."""
    is_of_them = is_simple(statement) and statement.subject.things == THEM and statement.predicate
    return Joined("and", (Clause(phrase), statement)) if is_of_them else None


@production("statement", "{there-are}? <phrase> and <phrase> ,? with the <head> <quality>", cost=2)
def _with_one_ahead(first: Phrase, second: Phrase, head: Phrase, quality: Phrase) -> Phrase:
    """Reads "a star and a square, with the star higher up"."""
    if quality not in map(Term, ("higher", "lower", *COMPARATIVES)) or not isinstance(head, Quantified):
        return None
    return Joined("and", (Clause(first), Clause(second), Clause(Quantified(THE, head.things), quality)))


@production("combination", "<statement> ,? nor does|do|can|must it|they {holds} <phrases>")
@production("combination", "<statement> ,? nor is|are there <phrases>")
def _nor_does_it_have(first: Phrase, phrases: Phrase) -> Phrase:
    return Joined("and", (first, Not(Clause(as_some(phrases)))))


GRAMMAR.add("combination", "!{if} <statements> ,? otherwise ,? <statements>", lambda *ways: Joined("or", ways))


@production("combination", "unless <statements> ,|then|,_then <statements>")
def _unless_first(exception: Phrase, statement: Phrase) -> Phrase:
    return _unless(statement, exception)


@production("combination", "{there-may-be} <phrase> or <phrase> {not-both}")
def _may_have_either(*ways: Phrase) -> Phrase:
    """Gives both senses of "you can have dots or stars but not both", which may or may not allow neither."""
    parts = tuple(Clause(as_some(each)) for each in ways)
    return [NotBoth(Joined("or", parts)), Not(Bracketed(Joined("and", parts)))]


@production("combination", "<phrase> {only-allowed} <statements>")
@production("combination", "<phrase> can|may only {is-present} if|when <statements>")
def _allowed_only_if(phrase: Phrase, condition: Phrase) -> Phrase:
    """Reads "stars are only allowed if there is a circle"."""
    is_kind = all(leaf.amount.kind in ("some", "bare") for leaf in leaves(phrase))
    return Conditional(Clause(as_some(phrase)), condition) if is_kind and THEM not in parts_of(condition) else None


@production("combination", "<statement> ,? <link> {vice-versa}", cost=-3)
def _vice_versa(statement: Phrase, link: Link) -> Phrase:
    """Reads "if A then B, and vice versa" and "a dot is in a star, or the other way round"."""
    if isinstance(statement, Conditional) and link.word == "and":
        is_denial = any(isinstance(part, Not) or part == NO for part in parts_of(statement))
        return statement if is_denial else _equivalent(statement.condition, statement.consequence)
    if not is_simple(statement) or link.word not in ("and", "or"):
        return None
    subject, said = statement.subject, statement.predicate or statement.subject.things.clause
    if not isinstance(said, Related) or said.amount not in (SOME, THE, SINGULAR):
        return None
    bare = subject.things if statement.predicate else replace(subject.things, clause=None)
    if subject.amount not in (said.amount, NO) or bare.adjectives or said.things.adjectives:
        return None
    turned = Clause(Quantified(subject.amount, said.things), replace(said, things=bare))
    return Joined(link.word, (statement, turned))


@production("combination", "{there-are}? <quantity> of|out_of {the-following} ,? <statements> {present}?", cost=-4)
@production("combination", "{there-are}? <quantity> of|out_of|from <listed-nouns> {present}?", cost=-2)
def _so_many_of(quantity: Phrase, listed: Phrase) -> Phrase:
    """Reads "at least two of the following: a dot, a star, a circle"."""
    parts = flattened(listed)
    if not isinstance(quantity, Quantified) or not 1 < len(parts) <= 3:
        return None
    amount = exactly(quantity).amount
    if amount.kind not in ("exactly", "at least") or not 0 < amount.number < len(parts):
        return None
    ways = (
        Joined("and", (*chosen, *(Not(each) for each in parts if amount.kind == "exactly" and each not in chosen)))
        for chosen in combinations(parts, amount.number)
    )
    return Joined("or", tuple(ways))


@production("listed-nouns", "a|an? <noun> , a|an? <noun> ,? and|or a|an? <noun>")
def _listed_nouns(*nouns: Phrase) -> Phrase:
    is_singular = all(noun.amount == SINGULAR for noun in nouns)
    return Joined("and", tuple(Clause(Quantified(SOME, noun.things)) for noun in nouns)) if is_singular else None


@production("combination", "<phrase> {is} needed|required|necessary only if|when <statements>")
def _needed_only_if(phrase: Phrase, condition: Phrase) -> Phrase:
    """Gives "a star is needed only if there is a dot" its second sense, in which a dot calls for a star."""
    return Conditional(condition, Clause(as_some(phrase)))


@production("combination", "<statements> ,? only if|when <statements>", "<question> , then|if_so ,? <statements>")
def _only_if(condition: Phrase, consequence: Phrase) -> Phrase:
    return Conditional(condition, consequence)


@production("combination", "<statements> ,? unless|except_if|except_when <statements>")
def _unless(first: Phrase, second: Phrase) -> Phrase:
    """Reads "no squares unless they are black" as said of each square."""
    if is_simple(first) and is_simple(second) and second.subject.things == THEM and not second.predicate:
        # "No stars unless there are two" counts the stars.
        second = Clause(Quantified(second.subject.amount, first.subject.things))
    if not is_simple(first) or not is_simple(second):
        return Joined("or", (Bracketed(first), Bracketed(second)))
    is_of_it = (second.subject.amount == IT and "has" not in parts_of(second)) or is_mentioned(first, second.subject)
    if is_presence(first) and first.subject.amount == SOME and is_of_it and second.predicate:
        return Clause(first.subject, _opposite(second.predicate))  # "a star, unless it is black"
    is_none, is_all = first.subject.amount.kind == "no", first.subject.amount in (ALL, ANY, BARE, EACH, EVERY, PLURAL)
    breach = first.predicate if is_none else first.predicate and _opposite(first.predicate)
    offender = Clause(Quantified(SOME, first.subject.things), breach)
    is_general = is_none or (is_all and bool(breach))
    if second.subject.things == THEM:
        if not is_general or not second.predicate:
            return None
        return Clause(Quantified(ANY, description(offender)), second.predicate)
    if is_general and (IT in parts_of(second) or is_mentioned(offender, second)):
        return Conditional(offender, second)
    return None if second.subject.amount == IT else Joined("or", (Bracketed(first), Bracketed(second)))


def _opposite(predicate: Phrase) -> Phrase:
    return predicate.part if isinstance(predicate, Not) else Not(Bracketed(predicate))


@production("combination", "<statements> ,? {if-and-only-if} <statements>")
def _equivalent(first: Phrase, second: Phrase) -> Phrase:
    """Reads "a figure is black if and only if it is small" as said of each figure."""
    if is_simple(second) and (second.subject.amount == IT or second.subject.things == THEM) and second.predicate:
        if not is_simple(first) or not first.predicate or first.subject.amount not in (SOME, BARE, ALL, EVERY):
            return None
        kinds = (described(first.subject.things, each.predicate) for each in (first, second))
        return Joined(
            "and", tuple(map(Clause, (Quantified(ANY, k) for k in kinds), (second.predicate, first.predicate)))
        )
    return Joined("and", (Conditional(first, second), Conditional(second, first)))
