"""Statements with a subject and something that is said of it."""

from dataclasses import replace

from ...vocabulary import words
from ..expressions import FIGURE, Amount, Joined, Not, Quantified, Related, Term
from ..normal_form import THE
from ..surface import (
    ALL,
    ANY,
    BARE,
    COLOURS,
    EACH_OTHER,
    IT,
    MUTUAL,
    OTHER,
    PLURAL,
    SINGULAR,
    THEM,
    Clause,
    Elided,
    Inverse,
    Lacking,
    Only,
    Phrase,
    Polar,
    described,
    each_part,
    is_of_group,
    is_superlative,
    leaves,
    with_things,
)
from .absence import is_limit
from .amounts import bounded, exactly
from .existence import as_some, said_of
from .kinds import modified
from .lexicon import GRAMMAR, includes, production
from .noun_phrases import determined
from .relations import related


@production("statement", "<phrases> !{singular-verb} <predicate>")
def _clause(subject: Phrase, predicate: Phrase, is_singular: bool = False) -> Phrase:
    return said_of(Clause(subject, predicate, is_finite=True), is_singular)


@production("statement", "<phrases> !{plural-verb} <predicate>")
def _singular_clause(subject: Phrase, predicate: Phrase) -> Phrase:
    return _clause(subject, predicate, is_singular=True)


@production("statement", "<phrases> can|may|could be {placed}? <qualities>", cost=1)
@production("statement", "<phrases> {allowed-to} {stands} <qualities>", cost=1)
@production("statement", "<phrases> {allowed-to} <actions>", "<phrases> {be} allowed to? be? <qualities>", cost=1)
def _none_can_be(subject: Phrase, quality: Phrase) -> Phrase:
    """Reads "no shapes can be touching". After any other amount, "can" allows something and requires nothing."""
    return _clause(subject, quality) if is_limit(subject) else None


@production("statement", "a|an <kind> !{unless-forbidden} <predicate>", cost=-1)
def _never(kind: Phrase, predicate: Phrase) -> Phrase:
    """Reads "a square is never black" and "a square can't be black" as said of every square."""
    return _if_any(kind, predicate) if isinstance(predicate, Not) and not is_of_group(predicate) else None


@production("statement", "a|an <kind> !{unless-always} <predicate>", cost=-1)
def _always(kind: Phrase, predicate: Phrase) -> Phrase:
    """Gives both senses of "a dot is always inside a circle": in every drawing one is, or every dot is."""
    if not isinstance(kind, Quantified) or is_of_group(predicate) or any(map(is_superlative, leaves(predicate))):
        return None
    return [Clause(Quantified(amount, kind.things), predicate) for amount in (Amount("some"), ALL)]


@production("statement", "a|an <head> <modifier> !{unless-must} <predicate>")
def _must(head: Phrase, modifier: Phrase, predicate: Phrase) -> Phrase:
    """Gives "a shape inside a star must be black" its second sense, in which every such shape is."""
    is_related = isinstance(modifier, Related) and not is_of_group(predicate) and not isinstance(predicate, Not)
    return _if_any(modified(head, modifier), predicate) if is_related else None


@production("statement", "whatever <predicate> , it <predicate>", cost=-1)
def _whatever_it(first: Phrase, second: Phrase) -> Phrase:
    """Reads "whatever is black, it is small"."""
    if is_superlative(first):
        return Clause(Quantified(THE, described(FIGURE, first, is_before=True)), second)
    inside = Related("inside", IT, FIGURE)
    things = described(FIGURE, replace(inside, amount=Amount("some")) if first == inside else first)
    return Clause(Quantified(ANY, things), second)


@production("statement", "<phrase> {if-any} <predicate>", "<phrase> <predicate> {if-any} !{kinds} !{predicate}")
def _if_any(subject: Phrase, predicate: Phrase) -> Phrase:
    return Clause(each_part(subject, lambda leaf: Quantified(Amount("any"), leaf.things)), predicate, is_of_each=True)


GRAMMAR.add("statement", "only <phrases> <predicate>", Only)


@production("statement", "only <phrases> {allowed-to} <predicate>")
def _only_these_may(subject: Phrase, predicate: Phrase) -> Phrase:
    """Reads "only the stars may be black", which does not say that they are."""
    kinds = each_part(subject, lambda leaf: replace(leaf, amount=BARE) if leaf.amount in (PLURAL, THE) else leaf)
    return Only(kinds, predicate)


@production("statement", "of|out_of|among the|all_the <kind> ,? <quantity> of_them? <predicate>")
def _of_these(kind: Phrase, quantity: Phrase, predicate: Phrase) -> Phrase:
    """Reads "of the circles, exactly one is black"."""
    return Clause(determined(exactly(quantity), kind), predicate)


@production("statement", "the <attributive> of the 2 <noun> <predicate>", cost=-1)
def _larger_of_two(size: Phrase, noun: Phrase, predicate: Phrase) -> Phrase:
    one = determined(Quantified(THE, FIGURE), Quantified(SINGULAR, described(noun.things, size, is_before=True)))
    return Joined("and", (Clause(Quantified(Amount("exactly", 2), noun.things)), Clause(one, predicate)))


@production("statement", "the only shapes|figures|things that {allowed-to} <predicate> are <kinds>", cost=-2)
def _the_only_that_may(predicate: Phrase, kinds: Phrase) -> Phrase:
    return Only(kinds, predicate)


@production("statement", "<permitted> ,? but only <number> of_them? !{head}", cost=-2)
def _allowed_but_only(phrase: Phrase, number: int) -> Phrase:
    return Clause(each_part(phrase, lambda leaf: Quantified(Amount("at most", number), leaf.things)))


@production("statement", "the only <kind> are <kinds>", cost=-2)
def _the_only_ones(kind: Phrase, kinds: Phrase) -> Phrase:
    """Reads "the only filled things are circles" as "only circles are filled", which holds if nothing is."""
    is_described = isinstance(kind, Quantified) and (kind.things.adjectives or kind.things.clause)
    is_one_list = not isinstance(kinds, Joined) or kinds.word in ("and", "or")
    allowed = Joined("or", tuple(leaf.things for leaf in leaves(kinds)))
    return _if_any(kind, allowed) if is_described and is_one_list else None


@production("statement", "<phrase> {is-only} <qualities>", "!{quantity} <phrase> can|may? only <action>", cost=1)
@production("statement", "<phrase> {only-allowed} they|it <predicate>", "<phrase> {only-allowed} <qualities>")
@production("statement", "<permitted> ,? {on-condition} they|it <predicate>", cost=-2)
@production("statement", "<permitted> ,? but? only <qualities> ones?", cost=-2)
def _only_so(subject: Phrase, quality: Phrase) -> Phrase:
    return _if_any(subject, quality)


includes("permitted", "{there-may-be} <phrase>", "<phrase> {be}? optional|allowed|fine|okay|ok|permitted|welcome")


@production("statement", "<part-of> the 2 <noun> <predicate>")
def _of_the_two(amount: Phrase, noun: Phrase, predicate: Phrase) -> Phrase:
    """Reads "neither of the two squares is black"."""
    return Joined(
        "and", (Clause(Quantified(Amount("exactly", 2), noun.things)), Clause(determined(amount, noun), predicate))
    )


@production("statement", "<phrase> <relating> the <head> , which <predicate>", cost=-2)
def _with_aside(subject: Phrase, relation: str, head: Phrase, predicate: Phrase) -> Phrase:
    """Reads "an arrow points at the biggest shape, which is black" as two statements."""
    other = determined(Quantified(THE, FIGURE), head)
    return Joined("and", (Clause(subject, related(relation, other)), Clause(other, predicate)))


includes("relating", "<verb>", "{is}? <relation>")


@production("statement", "{there-are}? no <number> <kinds> <predicate>", "no <number> <kinds> <description>")
def _no_three(number: int, kinds: Phrase, predicate: Phrase) -> Phrase:
    return Not(Clause(determined(bounded("at least", number), kinds), predicate)) if number > 2 else None


@production("statement", "{any-number} <head> {as-you-like}? ,? {provided} they <predicate>", cost=-1)
def _any_number_provided(head: Phrase, predicate: Phrase) -> Phrase:
    """Reads "any number of circles, as long as they are black"."""
    return (
        Clause(determined(Quantified(Amount("the"), FIGURE), head), predicate)
        if is_of_group(predicate)
        else _if_any(head, predicate)
    )


@production("statement", "{any-number} <head> {as-you-like}? ,? {provided} <part-of> them <predicate>", cost=-1)
def _any_number_provided_some(head: Phrase, amount: Phrase, predicate: Phrase) -> Phrase:
    return Clause(determined(amount, head), predicate)


@production("statement", "{there-are}? <phrase> among|amongst|amid <head>")
def _among(odd: Phrase, rest: Phrase) -> Phrase:
    """Reads "one circle among squares"."""
    if not isinstance(odd, Quantified) or odd.amount.kind not in ("one", "exactly") or leaves(rest)[0].amount != BARE:
        return None
    return Joined("and", (Clause(odd), Clause(Quantified(ALL, described(FIGURE, Not(odd.things))), rest.things)))


@production("statement", "any 2 <kind> <predicate>")
def _any_pair(kind: Phrase, predicate: Phrase) -> Phrase:
    every = _every_pair(kind, predicate)
    return every and Polar(every, Clause(Quantified(Amount("number", 2), kind.things), predicate))


@production("statement", "every_pair_of|each_pair_of|every_2|all_pairs_of <kind> <predicate>")
def _every_pair(kind: Phrase, predicate: Phrase) -> Phrase:
    if not isinstance(kind, Quantified) or not is_of_group(predicate):
        return None
    if isinstance(predicate, Related) and predicate.amount in (MUTUAL, EACH_OTHER):
        predicate = replace(predicate, amount=Amount("every"), things=kind.things)
    return Clause(Quantified(ALL, kind.things), predicate)


@production(
    "statement", "only <number> <kinds> {allowed-to} be? <qualities>", "only <number> <kinds> {allowed-to} <actions>"
)
def _only_so_many_can(number: int, kinds: Phrase, predicate: Phrase) -> Phrase:
    """Gives both senses of "only one shape can be black", which may or may not allow none."""
    return [Clause(determined(bounded(bound, number), kinds), predicate) for bound in ("at most", "exactly")]


_EACH_DIFFERENT = Lacking('Say what it differs from, as in "Every circle contains a figure of a different shape."')
GRAMMAR.add(
    "statement",
    "every|each <head> {holds} a different shape|figure|thing in_it|inside|inside_it?",
    lambda head: Clause(head, _EACH_DIFFERENT),
    cost=-3,
)


GRAMMAR.add(
    "statement",
    "!a|an <phrase> {is} {all}? in|inside|within a? different shape|shapes|figure|figures !{modifier}",
    lambda head: Clause(head, Lacking('Say how many share one, as in "No figure contains more than one dot."')),
    cost=-3,
)


@production("statement", "they all|each|both {must}? {has} <objects>", cost=-1)
def _they_all_have(parts: Phrase) -> Phrase:
    """Reads "they all have corners". In "they all have a star", they are the drawings."""
    are_parts = all(leaf.things.noun in words.PARTS for leaf in leaves(parts))
    return Clause(Quantified(ALL, THEM), related("has", parts)) if are_parts else None


@production("statement", "everything|it_all {does}? fits|fit inside|in|into|within <phrase>")
def _all_fits_inside(holder: Phrase) -> Phrase:
    """Gives "everything fits inside a circle" its second sense, in which it is there."""
    return Clause(Quantified(ALL, FIGURE), related("inside", holder))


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


@production("statement", "<adverb> ,? {there-are} <phrase>", "<adverb> {is} <phrase>", cost=1)
def _adverb_first(relation: str, subject: Phrase) -> Phrase:
    """Reads the end of "there is a star, and to its right is a dot"."""
    return Clause(as_some(subject), Related(relation, IT, FIGURE))


@production("statement", "{there-is} a|some? gap|space between <phrase> and <phrase>")
def _gap_between(first: Phrase, second: Phrase) -> Phrase:
    return Clause(Joined("and", (first, second)), Not(Related("touches", MUTUAL, FIGURE)))


@production(
    "statement", "<relation> <phrase> ,? {there-are} <phrases>", "<relation> !{noun} <phrase> ,? {is} <phrases>"
)
def _relation_first(relation: str, other: Phrase, subject: Phrase) -> Phrase:
    """Reads "below the square there is a dot". "Inside every circle" governs what follows it."""
    if any(leaf.amount.kind in ("every", "each", "all", "plural", "no") for leaf in leaves(other)):
        return Clause(other, Inverse(relation, as_some(subject)))
    # In "beside the star there is another star", the relation already tells the two apart.
    subject = with_things(
        subject, lambda kind: replace(kind, adjectives=tuple(w for w in kind.adjectives if w != OTHER))
    )
    return Clause(as_some(subject), related(relation, other))


@production("statement", "some of_the? <kinds> <predicate> ,? and|but? some|others <predicate>", cost=-1)
@production("statement", "{there-are}? some <kinds> <place> ,? and|but? some|others <place>", cost=-1)
def _some_and_some(kinds: Phrase, *predicates: Phrase) -> Phrase:
    some = determined(Quantified(Amount("some"), FIGURE), kinds)
    return Joined("and", tuple(Clause(some, each) for each in predicates))


@production("statement", "some of_the? <noun>? {is}? <adjective> ,? and|but? some|others of_them? {is}? not", cost=-1)
def _some_and_some_not(noun: Phrase, quality: Phrase) -> Phrase:
    return _some_and_some(noun or Quantified(BARE, FIGURE), quality, Not(quality))


@production("statement", "some {is}? <adjective> ,? and|but? some|others {is}? <adjective> !{head}", cost=-1)
def _some_so_and_some_so(*qualities: Phrase) -> Phrase:
    return _some_and_some(Quantified(BARE, FIGURE), *qualities)


@production("statement", "<phrase> {is} as big|large as <objects>", cost=-1)
def _none_as_large(subject: Phrase, others: Phrase) -> Phrase:
    """Reads "nothing is as big as the star", which a bigger figure makes false too."""
    ways = Joined("or", (related("the same size as", others), related("larger than", others)))
    return Clause(subject, ways) if all(leaf.amount.kind == "no" for leaf in leaves(subject)) else None


@production("statement", "some ,? but not all ,? of_the? <kinds> <predicate>", cost=-1)
@production("statement", "some of_the? <kinds> <predicate> ,? but not all of_them? !{phrase} !{predicate}", cost=-3)
def _some_but_not_all(kinds: Phrase, predicate: Phrase) -> Phrase:
    some, every = (Clause(determined(Quantified(Amount(k), FIGURE), kinds), predicate) for k in ("some", "each"))
    return Joined("and", (some, Not(every)))


@production("statement", "{drawing} {is} all|entirely? !{degree} !blank|dark <adjective>", cost=2)
@production("statement", "it {is} all|entirely <adjective>", cost=2)
@production("claim", "it {is} !{degree} !blank|dark <adjective>", cost=2)
def _drawing_is(adjective: Phrase) -> Phrase:
    is_of_each = adjective in map(Term, COLOURS)
    return Clause(Quantified(ALL, FIGURE), adjective) if is_of_each else None


@production("statement", "{drawing} {is} <phrase>", cost=3)
def _drawing_is_one(phrase: Phrase) -> Phrase:
    """Reads "the drawing is one circle". "It is one circle" may only name the rule, and allow other figures."""
    return Only(phrase) if isinstance(phrase, Quantified) and phrase.amount.kind != "singular" else None


production("statement", "{drawing-is} only|just <phrases> ,? {by-itself}", cost=-3)(Only)


@production("statement", "it {is} <phrase>", cost=3)
def _it_is_all(phrase: Phrase) -> Phrase:
    return _drawing_is_one(phrase) if leaves(phrase)[0].amount in (BARE, ALL) else None


@production("statement", "<phrase> {is} <adjective> ,? and|but? <phrase> too")
def _so_too(subject: Phrase, adjective: Phrase, second: Phrase) -> Phrase:
    """Reads "the circle is big and the square too"."""
    is_kind = all(leaf.amount.kind in ("the", "plural", "bare", "all", "every", "each") for leaf in leaves(second))
    return Joined("and", (Clause(subject, adjective), Clause(second, adjective))) if is_kind else None
