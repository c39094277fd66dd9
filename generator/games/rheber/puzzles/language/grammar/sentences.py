"""Statements that combine others, and the words that people put around a rule."""

from collections.abc import Sequence

from ..chart import Unlikely
from ..expressions import Arranged, Joined, Not, Quantified, Related, Term, parts_of
from ..normal_form import EVERY, SOME, THE
from ..references import description, flattened, is_mentioned, is_simple
from ..surface import (
    ALL,
    ANY,
    BARE,
    COMPARATIVES,
    EACH,
    IT,
    PLURAL,
    THEM,
    AllOf,
    Bracketed,
    Clause,
    Conditional,
    Inverse,
    NotBoth,
    Only,
    Phrase,
    Question,
    described,
    is_superlative,
    leaves,
)
from .existence import FRAGMENT, as_some, there_are
from .lexicon import GRAMMAR, includes, production
from .lists import Link, add_list

# Statements that combine others

GRAMMAR.add("statement", "not !{even-so} !{must} !{need} !just|only <statement>", Not, cost=1)
GRAMMAR.add("statement", "{untrue} <statement>", Not)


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


@production("statement", "where {there-is} <existence> ,? {there-is} <existence>")
def _where_there_is(condition: Phrase, consequence: Phrase) -> Phrase:
    return Conditional(there_are(condition), there_are(consequence))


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
    return None if is_open else 3 * is_cut_off


add_list("statements", "statement", _cost_of_statements)
includes("combination", "<statements>")
GRAMMAR.add("combination", "<statements> {not-both}", NotBoth)
GRAMMAR.add("combination", "<statement> xor <statement>", lambda *parts: NotBoth(Joined("or", parts)))


@production("combination", "<statements> ,? {if} <statements>")
def _condition_last(consequence: Phrase, condition: Phrase) -> Phrase:
    if isinstance(consequence, Only):  # in "you can only have a dot if ...", the "only" belongs to the "if"
        return None if consequence.predicate else Conditional(Clause(as_some(consequence.subject)), condition)
    is_of_it = is_simple(first := flattened(condition)[0]) and IT in parts_of(first)
    if is_of_it and is_simple(consequence) and not consequence.is_finite:  # "any star will do if it is big"
        amount, things = consequence.subject.amount, consequence.subject.things
        if amount.kind in ("some", "any", "singular", "one", "number", "exactly"):
            one = Clause(Quantified(SOME if amount == ANY else amount, things), consequence.predicate)
            return Joined("and", (one, condition))
    return Conditional(condition, consequence)


@production("combination", "no|never <phrase> without <phrase>", "{it-lacks} <phrase> without <phrase>", cost=FRAGMENT)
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


@production("combination", "{there-are}? either? <phrase> and <phrase> ,? {both-or-neither}", cost=-2)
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


@production("combination", "unless <statements> ,|then|,_then <statements>")
def _unless_first(exception: Phrase, statement: Phrase) -> Phrase:
    return _unless(statement, exception)


@production("combination", "{there-may-be} <phrase> or <phrase> {not-both}")
def _may_have_either(*ways: Phrase) -> Phrase:
    """Gives both senses of "you can have dots or stars but not both", which may or may not allow neither."""
    parts = tuple(Clause(as_some(each)) for each in ways)
    return [NotBoth(Joined("or", parts)), Not(Bracketed(Joined("and", parts)))]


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
    return Joined("and", (Conditional(first, second), Conditional(second, first)))


# The words around a rule

includes("claim", "<combination>", "<combination> {then-original}")
production("claim", "{original-if} <combination>", "{if} <combination> {then-original}")(Question)


@production("claim", "the <adjective> <noun> in it <predicate>", cost=1)
def _superlative_in_it(adjective: Phrase, noun: Phrase, predicate: Phrase) -> Phrase:
    """Reads "the biggest thing in it is a circle". At the start of a rule, "it" is the drawing."""
    if not is_superlative(adjective) or noun.amount.kind != "singular":
        return None
    return Clause(Quantified(THE, described(noun.things, adjective, is_before=True)), predicate, is_finite=True)


@production("claim", "{fake-if} <combination> {otherwise-original}?")
@production("claim", "{if}? <combination> {then-fake} {otherwise-original}?")
def _fake_if(combination: Phrase) -> Phrase:
    return Not(Bracketed(combination))


@production("claim", "{fakes-have} <existence> {otherwise-original}?")
def _fakes_have(existence: Phrase) -> Phrase:
    return _fake_if(there_are(existence))


@production("claim", "<statement> {is-tolerated}")
def _is_tolerated(statement: Phrase) -> Phrase:
    """Reads "anything with a star is fine". "Stars are fine" allows something, and requires nothing."""
    return statement if isinstance(statement, Clause) and statement.is_about_drawing else None


includes("claim", "{is-fake} unless <combination>")
GRAMMAR.add("claim", "{is-original} unless <combination>", _fake_if)
GRAMMAR.add("claim", "the|a|all? fakes|fake {does-not} {holds} <existence>", there_are)


@production("claim", "<question> {then-original}?")
def _question(question: Phrase) -> Phrase:
    return Question(question)


@production("question", "is|are there <existence>", "does|do|can|did {drawing-or-it} {holds} <existence>")
@production("question", "can|do you|i|we see|find|spot|count <existence>", "got <existence>")
@production("question", "has|have {drawing-or-it} got? <existence>")
def _is_there(existence: Phrase) -> Phrase:
    return there_are(existence)


@production("question", "is|are <phrases> {placed}? <qualities>", "does|do <phrases> <action>")
@production("question", "does|do <phrases> {stands} <qualities>", "has|have <phrases> been <qualities>")
def _is_it(subject: Phrase, predicate: Phrase) -> Phrase:
    return Clause(subject, predicate)


@production("question", "is|are <phrases> {all} <qualities>", "does|do <phrases> {all} <action>")
def _are_they_all(subject: Phrase, predicate: Phrase) -> Phrase:
    return Clause(subject, AllOf(predicate))


# Without its first word, many a question is a statement: "is the number of dots odd", "do stars outnumber dots".
includes("question", "is|are|does|do !there <statement>", cost=6)
includes("closed-claim", "<claim> {closing}?", "<claim> {closing} {closing}")


@production("closed-claim", "<claim> ,? like {simile}", "<claim> ( like {simile} )", "{resembles} {simile} , <claim>")
def _with_simile(claim: Phrase) -> Phrase:
    """Drops the simile of "a dot inside a circle, like an eye". In "a shape like a house", it is the whole rule."""
    return claim if any(isinstance(part, Related | Inverse | Arranged) for part in parts_of(claim)) else None


@production("closed-claim", "<claim> {namely} {numbers}", "<claim> ( like|so? {numbers} ,? )")
def _with_examples(claim: Phrase) -> Phrase:
    """Drops the examples of "an odd number of dots, like 1 or 3"."""
    return claim if {"odd", "even", "prime", "multiple"} & {*parts_of(claim)} else None


includes("closed-claim", "<claim> {closing}? , {remark}", cost=8)
GRAMMAR.add("remark", "{chatter} {remark}?", lambda: True)
includes("rule", "<closed-claim>")
includes("rule", "{chatter} <after-chatter>", cost=8)
includes("after-chatter", "<closed-claim>")
# In "counts if any arrow is black", "any" means some.
production("after-chatter", "{if} <after-chatter>", "whether <after-chatter>", cost=3)(Question)
production("rule", "{if} <after-chatter>", "whether <after-chatter>", cost=8)(Question)
includes("after-chatter", "{chatter} <after-chatter>", cost=3)
