"""Statements with a subject and something that is said of it."""

from dataclasses import replace

from ..expressions import FIGURE, Amount, Joined, Not, NounPhrase, Parted, Quantified, Related, Term, Turning
from ..surface import (
    ALL,
    BARE,
    IT,
    PLURAL,
    THEM,
    AllOf,
    Bracketed,
    Clause,
    Elided,
    Inverse,
    Only,
    Phrase,
    described,
    each_part,
    is_superlative,
    leaves,
    with_things,
)
from .amounts import bounded, exactly
from .collectives import same_aspect
from .existence import FRAGMENT, as_some, is_noun, said_of
from .lexicon import production
from .noun_phrases import determined
from .relations import related, related_to_two


@production("statement", "<phrases> !{singular-verb} <predicate>")
def _clause(subject: Phrase, predicate: Phrase, is_singular: bool = False) -> Phrase:
    return said_of(Clause(subject, predicate, is_finite=True), is_singular)


@production("statement", "<phrases> !{plural-verb} <predicate>")
def _singular_clause(subject: Phrase, predicate: Phrase) -> Phrase:
    return _clause(subject, predicate, is_singular=True)


@production("statement", "<phrase> {if-any} <predicate>")
def _if_any(subject: Phrase, predicate: Phrase) -> Phrase:
    return Clause(each_part(subject, lambda leaf: Quantified(Amount("any"), leaf.things)), predicate)


@production("statement", "only <phrases> can|may? <predicate>")
def _only_these(subject: Phrase, predicate: Phrase) -> Phrase:
    return Only(subject, predicate)


@production("statement", "<phrase> {is-only} <qualities>")
@production("statement", "<phrase> {only-allowed} they|it <predicate>", "<phrase> {only-allowed} <qualities>")
def _only_so(subject: Phrase, quality: Phrase) -> Phrase:
    return _if_any(subject, quality)


@production("statement", "all|both <qualities>", "all|both <action>", cost=FRAGMENT)
def _all_so(quality: Phrase) -> Phrase:
    return Clause(Quantified(ALL, THEM), quality)


@production("statement", "{there-is}? <phrase> {all} <qualities>", cost=FRAGMENT)
def _floating_all(subject: Phrase, quality: Phrase) -> Phrase:
    return Clause(subject, AllOf(quality))


@production("statement", "{there-are}? <quantity> <qualities>", cost=FRAGMENT)
def _some_so(quantity: Phrase, quality: Phrase) -> Phrase:
    """Reads the "one black" of "two circles, one black and one white"."""
    if any(map(is_noun, leaves(quality))):
        return None
    return Clause(with_things(quantity, lambda _: THEM), quality)


@production("statement", "<quantity> <adjective> <quantity> <adjective> !{head}", cost=FRAGMENT)
def _some_so_and_so(first: Phrase, its: Phrase, second: Phrase, theirs: Phrase) -> Phrase:
    return Joined("and", (_some_so(first, its), _some_so(second, theirs)))


@production("statement", "{there-are}? <number> <adjective> ,? <bound-after>", cost=FRAGMENT)
def _some_so_bound_last(number: int, quality: Phrase, bound: str) -> Phrase:
    return (quantity := bounded(bound, number)) and _some_so(quantity, quality)


@production("statement", "<adjective> {is}? <relation> <adjective>", "<adjective> <verb> <adjective>", cost=FRAGMENT)
def _adjectives_alone(first: Phrase, relation: str, second: Phrase) -> Phrase:
    """Reads "black inside white". "Black above white" may speak of some or of all."""
    amount = Amount("some") if relation in ("inside", "contains", "touches", "overlaps", "near") else BARE
    subject, other = (Quantified(amount, described(FIGURE, each)) for each in (first, second))
    is_plain = all(isinstance(each, Term) and not is_superlative(each) for each in (first, second))
    return Clause(subject, related(relation, other), has_verb=False) if is_plain else None


@production("statement", "{there-are}? no <number> <kinds> <predicate>", "no <number> <kinds> <description>")
def _no_three(number: int, kinds: Phrase, predicate: Phrase) -> Phrase:
    return Not(Clause(determined(bounded("at least", number), kinds), predicate)) if number > 2 else None


@production("statement", "you? {must}? colour|fill|shade in? <phrases> in?")
def _colour_in(phrases: Phrase) -> Phrase:
    return Clause(phrases, Term("black"))


@production("statement", "you? {must}? make|keep|leave <phrases> <qualities>")
def _make(phrases: Phrase, quality: Phrase) -> Phrase:
    return Clause(phrases, quality)


@production("statement", "you? {must}? put|draw|add|place <phrases> <relation> it", cost=-2)
def _put_there(phrases: Phrase, relation: str) -> Phrase:
    return Clause(phrases, Related(relation, IT, FIGURE))


@production("statement", "you? {does-not} colour|fill|shade in? <phrases> in?")
def _leave_white(phrases: Phrase) -> Phrase:
    return Clause(phrases, Not(Term("black")))


@production("statement", "so is|are|does|do <phrase>")
def _so_is(subject: Phrase) -> Phrase:
    return Clause(subject, Elided())


@production("statement", "for|in every|each <kind> ,? {there-is} <possession>")
def _for_every(kind: Phrase, possession: Phrase) -> Phrase:
    is_placed = all(isinstance(leaf, Inverse) for leaf in leaves(possession))
    return Clause(determined(Quantified(ALL, FIGURE), kind), possession) if is_placed else None


@production("statement", "for every|each <kind> ,? {there-is} a|an <attributive> <noun>", cost=-1)
def _for_every_a_larger(kind: Phrase, size: Phrase, noun: Phrase) -> Phrase:
    relation = {Term("larger"): "smaller than", Term("smaller"): "larger than"}.get(size)
    return relation and Clause(determined(Quantified(ALL, FIGURE), kind), related(relation, noun))


@production("statement", "<relation> <phrase> ,? {there-are} <phrases>", "<relation> <phrase> ,? {is} <phrases>")
def _relation_first(relation: str, other: Phrase, subject: Phrase) -> Phrase:
    """Reads "below the square there is a dot". "Inside every circle" governs what follows it."""
    if any(leaf.amount.kind in ("every", "each", "all", "plural", "no") for leaf in leaves(other)):
        return Clause(other, Inverse(relation, as_some(subject)))
    return Clause(as_some(subject), related(relation, other))


@production(
    "statement",
    "<phrase> {is}? <qualities> ,? {but-for} <phrase>",
    "<phrase> <predicate> ,? {except} <phrase>",
    cost=-1,
)
def _with_exception(subject: Phrase, predicate: Phrase, exception: Phrase) -> Phrase:
    """Reads "every figure is white except the star" and "nothing is black except one"."""
    if not isinstance(subject, Quantified) or not isinstance(exception, Quantified):
        return None
    is_none = subject.amount.kind == "no"
    if (not is_none and subject.amount.kind not in ("every", "all", "each", "plural")) or exception.amount.kind == "no":
        return None
    odd = Bracketed(predicate) if is_none else Bracketed(Not(Bracketed(predicate)))
    if exception.things in (THEM, subject.things, NounPhrase("shape"), FIGURE):
        return Clause(Quantified(exactly(exception).amount, subject.things), odd)
    if exception.amount.kind not in ("the", "plural", "bare", "some", "one", "number"):
        return None
    rest = Clause(Quantified(subject.amount, described(subject.things, Not(exception.things))), predicate)
    return rest if exception.amount in (PLURAL, BARE) else Joined("and", (Clause(exception, odd), rest))


@production("statement", "{there-are}? <sameness> !shape|shapes <aspect>", cost=2 * FRAGMENT)
def _same_alone(sameness: str, aspect: str) -> Phrase:
    """Reads "same size". "Different sizes" may mean that all differ, or that some do."""
    same = Clause(Quantified(ALL, FIGURE), same_aspect("same", aspect))
    return same if sameness == "same" else [Not(same), replace(same, predicate=same_aspect(sameness, aspect))]


@production("statement", "some ,? but not all ,? of_the? <kinds> <predicate>", cost=-1)
def _some_but_not_all(kinds: Phrase, predicate: Phrase) -> Phrase:
    some, every = (Clause(determined(Quantified(Amount(k), FIGURE), kinds), predicate) for k in ("some", "each"))
    return Joined("and", (some, Not(every)))


@production("statement", "{drawing-is} all|entirely? !{degree} !blank|dark <adjective>", cost=1)
def _drawing_is(adjective: Phrase) -> Phrase:
    is_of_each = adjective in (Term("black"), Term("white"))
    return Clause(Quantified(ALL, FIGURE), adjective) if is_of_each else None


@production("statement", "{drawing-is} <phrase>", cost=3)
def _drawing_is_one(phrase: Phrase) -> Phrase:
    return Only(phrase) if isinstance(phrase, Quantified) and phrase.amount.kind != "singular" else None


@production("statement", "{there-is}? <phrases> {is}? <verb-of-two-ed> by|with <phrase>")
def _connected_by(pair: Phrase, relation: str, link: Phrase) -> Phrase:
    return (predicate := related_to_two(relation, pair)) and Clause(link, predicate)


@production("statement", "{cut} the? <counted> from|and the? <counted>")
@production("statement", "the? <counted> and the? <counted> can_be_separated by a straight? line|cut")
def _parted(first: Phrase, second: Phrase) -> Phrase:
    return Parted(first, second)


@production("statement", "<phrase> ,? <phrase> ,? and? <phrase> run|go|are <adjective>", cost=-2)
def _turning(*parts: Phrase) -> Phrase:
    *phrases, way = parts
    if way in (Term("clockwise"), Term("anticlockwise")) and all(isinstance(each, Quantified) for each in phrases):
        return Turning(way.name, tuple(each.things for each in phrases))
    return None
