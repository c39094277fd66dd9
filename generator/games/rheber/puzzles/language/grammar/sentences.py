"""The words that people put around a rule: "it is a fake if", "is there", "my rule is"."""

from dataclasses import replace

from ...vocabulary import words
from ..expressions import Arranged, Joined, Not, NounPhrase, Quantified, Related, parts_of
from ..normal_form import SOME, THE
from ..quantities import UNIVERSAL
from ..statements import is_simple
from ..surface import (
    ALL,
    IT,
    ONES,
    OTHER,
    THEM,
    AllOf,
    Bracketed,
    Clause,
    Inverse,
    Only,
    Phrase,
    Question,
    described,
    is_superlative,
    leaves,
)
from .exceptions import count_without
from .existence import FRAGMENT, there_are
from .lexicon import GRAMMAR, includes, production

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


@production("claim", "{drawing-is}? {there-are}? not just|only <kinds>")
def _not_only(kinds: Phrase) -> Phrase:
    return Not(Only(kinds))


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


@production("closed-claim", "<claim> ,? {like} {simile}", "<claim> ( like {simile} )", "{resembles} {simile} , <claim>")
def _with_simile(claim: Phrase) -> Phrase:
    """Drops the simile of "a dot inside a circle, like an eye". In "a shape like a house", it is the whole rule."""
    return claim if any(isinstance(part, Related | Inverse | Arranged) for part in parts_of(claim)) else None


@production("closed-claim", "<claim> {all-of-them} {closing}?")
def _all_of_them(claim: Phrase) -> Phrase:
    """Drops words that only stress an "all"."""
    is_of_all = is_simple(claim) and claim.subject.amount.kind in ("all", "every", "each", "plural", "bare")
    return claim if is_of_all and (claim.predicate or claim.subject.things.clause) else None


@production("closed-claim", "<claim> {or-both} {closing}?")
def _or_both(claim: Phrase) -> Phrase:
    return claim if "or" in parts_of(claim) else None


@production("closed-claim", "<claim> ,? and|with? {there-is}? at least one of each", cost=-1)
@production("closed-claim", "<claim> ( at least one of each )", cost=-1)
def _with_one_of_each(claim: Phrase) -> Phrase:
    """Reads "only stars and dots, with at least one of each"."""
    nouns = dict.fromkeys(part for part in parts_of(claim) if isinstance(part, NounPhrase) and part.noun != "figure")
    if len(nouns) < 2 or any(each.clause or each.noun not in words.NOUNS for each in nouns):
        return None
    return Joined("and", (claim, *(Clause(Quantified(SOME, each)) for each in nouns)))


@production("closed-claim", "<claim> ,? and|but {nowhere-else}", cost=-1)
def _and_nowhere_else(claim: Phrase) -> Phrase:
    """Reads "a dot in a corner and nowhere else"."""
    if not is_simple(claim) or claim.subject.amount.kind not in ("some", "singular", "bare"):
        return None
    things = claim.subject.things
    things, where = (things, claim.predicate) if claim.predicate else (replace(things, clause=None), things.clause)
    return where and Clause(Quantified(ALL, things), where)


@production("closed-claim", "<claim> ,? and|but? <kinds> {does-not} count", cost=-1)
@production("closed-claim", "<claim> ( <kinds> {does-not} count )", cost=-1)
def _not_counting(claim: Phrase, left_out: Phrase) -> Phrase:
    """Reads "three things, and dots do not count"."""
    return count_without(left_out, claim.subject) if isinstance(claim, Clause) and not claim.predicate else None


GRAMMAR.add("closed-claim", "<kinds> {does-not} count ,? but|and|so? <claim>", lambda *pair: _not_counting(*pair[::-1]))


@production("claim", "{any-number} {head} {as-you-like}? ,? but <claim>", cost=1)
def _any_number_but(claim: Phrase) -> Phrase:
    """Reads "any number of circles, but no squares". The circles must not be spoken of again."""
    refers_back = IT in parts_of(claim) or not {THEM.noun, ONES.noun, OTHER}.isdisjoint(parts_of(claim))
    return None if refers_back else claim


@production("claim", "{there-is} <phrase> in every_one|each_one|each|all of them", cost=-3)
def _in_all_of_them(phrase: Phrase) -> Phrase:
    """Reads "there is a star in every one of them". At the start of a rule, they are the drawings."""
    return there_are(Clause(phrase))


@production("claim", "<phrases> is|are", cost=FRAGMENT)
def _is_in_the_drawing(phrases: Phrase) -> Phrase:
    """Reads "a heart is in the picture", whose last three words are dropped as empty."""
    return (
        Clause(phrases)
        if all(leaf.amount.kind not in ("the", "plural", "bare", "singular", *UNIVERSAL) for leaf in leaves(phrases))
        else None
    )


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
production("after-chatter", "{if} !{with-consequence} <after-chatter>", "whether <after-chatter>", cost=3)(Question)
production("rule", "{if} !{with-consequence} <after-chatter>", "whether <after-chatter>", cost=8)(Question)
includes("after-chatter", "{chatter} <after-chatter>", cost=3)
