"""Statements that count kinds, sizes or groups: "3 different kinds of shape", "two clusters of dots"."""

from ..expressions import FIGURE, Amount, Joined, Not, NounPhrase, Quantified, Related, Variety
from ..normal_form import SOME
from ..surface import ALL_BUT_ONE, ONE, Clause, Lacking, Phrase, described, each_part
from .amounts import bounded
from .collectives import groups, same_aspect
from .counts import number_is
from .lexicon import production

_IN_ONE = Lacking('Kinds can be counted only in a known figure. Say "3 kinds of shape inside the big circle".')


@production("statement", "{there-are}? <count> different|distinct? <aspect> of <counted> {present}?")
def _variety(count: Phrase, aspect: str, things: NounPhrase) -> Phrase:
    if isinstance(where := things.clause, Related) and where.relation == "inside" and where.amount in (SOME, ONE):
        things = described(things, _IN_ONE)
    counted = FIGURE if (aspect, things) == ("shape", NounPhrase("shape")) else things  # "kinds of shape"
    return each_part(count, lambda leaf: Variety(leaf.amount, aspect, counted))


@production("statement", "{there-are}? <count> different|distinct <aspect> {present}?")
@production("statement", "<count> different|distinct <aspect> {is-present}", cost=1)
def _variety_of_figures(count: Phrase, aspect: str) -> Phrase:
    return _variety(count, aspect, FIGURE)


@production("statement", "{there-are}? <count> !shape|shapes <aspect> {present}?")
@production("statement", "<count> !shape|shapes <aspect> {is-present}", cost=1)
def _variety_without_different(count: Phrase, aspect: str) -> Phrase:
    return _variety(count, aspect, FIGURE)


@production("statement", "{there-are}? <number> different|distinct <aspect> ,? <bound-after>")
@production("statement", "{there-are}? <number> !shape|shapes <aspect> ,? <bound-after>")
def _variety_bound_last(number: int, aspect: str, bound: str) -> Phrase:
    return (count := bounded(bound, number)) and _variety(count, aspect, FIGURE)


@production(
    "statement", "{there-are}? <count> <noun> of|in? <count> different|distinct? !shape|shapes <aspect>", cost=-1
)
def _count_and_variety(count: Phrase, noun: Phrase, variety: Phrase, aspect: str) -> Phrase:
    """Reads "five shapes of three kinds"."""
    return Joined("and", (number_is(noun.things, count), _variety(variety, aspect, noun.things)))


@production(
    "statement", "{there-are}? both? a|an <adjective> and a|an <adjective> version|copy of the same shape {is-present}?"
)
def _two_versions(first: Phrase, second: Phrase) -> Phrase:
    one, other = (described(FIGURE, each) for each in (first, second))
    return Clause(Quantified(SOME, one), Related("the same shape as", SOME, other))


@production("statement", "{there-are}? <count> different|distinct figures|things|objects")
@production("statement", "{there-are}? <count> shape types|kinds")
def _different_figures(count: Phrase) -> Phrase:
    return _variety(count, "shape", FIGURE)


@production("statement", "{there-are}? <count> separate|distinct? {groups} of <counted>")
@production("statement", "{there-are}? <count> separate|distinct? {groups}")
def _groups(count: Phrase, things: NounPhrase = FIGURE) -> Phrase:
    return Clause(Quantified(Amount("plural"), things), groups(count))


_UNIQUE = Not(Related("the same shape as", Amount("some"), FIGURE))


@production("statement", "{there-are}? {exactly}? a|an|one|the? odd one|shape|thing out {present}?")
@production("statement", "{one-figure} {is} a? different shape|kind? from|to|than {the-rest}", cost=-2)
def _odd_one_out() -> Phrase:
    return Clause(Quantified(ALL_BUT_ONE, FIGURE), same_aspect("same", "shape"))


@production("statement", "the odd one|shape|thing out <predicate>")
def _odd_one_out_is(predicate: Phrase) -> Phrase:
    return Joined("and", (_odd_one_out(), Clause(Quantified(Amount("the"), described(FIGURE, _UNIQUE)), predicate)))


@production("statement", "<phrase> {is} the|an odd one|shape|thing out", "<phrase> does not belong")
@production("statement", "{there-are} <phrase> {that} {is} the|an odd one out")
def _is_odd_one_out(phrase: Phrase) -> Phrase:
    is_any = isinstance(phrase, Quantified) and phrase.things in (FIGURE, NounPhrase("shape"))
    if is_any and phrase.amount in (Amount("some"), Amount("one"), Amount("one of"), Amount("exactly", 1)):
        return _odd_one_out()
    is_one = isinstance(phrase, Quantified) and phrase.amount.kind in ("the", "some")
    return Joined("and", (_odd_one_out(), Clause(phrase, _UNIQUE))) if is_one else None


@production("statement", "{there-are}? <number> {figure-word}? of one {kind-word} ,? and? <number> of another", cost=-1)
def _two_kinds(first: int, second: int) -> Phrase:
    """Reads "three of one shape and two of another"."""
    partners = Related("the same shape as", Amount("exactly", max(first, second) - 1), FIGURE)
    counts = (
        Clause(Quantified(Amount("exactly", first + second), FIGURE)),
        Variety(Amount("exactly", 2), "shape", FIGURE),
    )
    return Joined("and", (*counts, *[Clause(Quantified(SOME, FIGURE), partners)] * (first + second > 3)))


@production("statement", "{there-are}? <count> <aspect> of <counted> ,? but|and <count> !{head} !{predicate}", cost=-3)
def _variety_between(first: Phrase, aspect: str, things: NounPhrase, second: Phrase) -> Phrase:
    """Reads "at least two kinds of shape, but no more than three"."""
    return _variety(Joined("and", (first, second)), aspect, things)
