"""Statements with a subject and something that is said of it."""

from dataclasses import replace
from itertools import pairwise

from ...vocabulary import words
from ..converses import CONVERSES
from ..expressions import FIGURE, Amount, Arranged, Joined, Not, Parted, Quantified, Related, Term, Turning
from ..normal_form import NO, SOME, THE
from ..surface import (
    ALL,
    ANY,
    BARE,
    COLOURS,
    EACH_OTHER,
    FILLED,
    IT,
    LINES,
    MUTUAL,
    ONES,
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
    described,
    each_part,
    is_of_group,
    is_superlative,
    leaves,
    with_things,
)
from .amounts import bounded, exactly
from .existence import as_some, is_limit, said_of
from .kinds import modified
from .lexicon import GRAMMAR, includes, production
from .noun_phrases import determined
from .relations import centred_on, related, related_to_two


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
    return Clause(each_part(subject, lambda leaf: Quantified(Amount("any"), leaf.things)), predicate)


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


@production("statement", "<order> ,? the <end-of-order> <noun> <predicate>", cost=-1)
def _first_in_order(relation: str, end: str, noun: Phrase, predicate: Phrase) -> Phrase:
    """Reads "from left to right, the first shape is a star"."""
    ends = {"left of": "leftmost", "right of": "rightmost", "above": "highest", "below": "lowest"}
    rank = Term(ends[relation if end == "first" else CONVERSES[relation]])
    return Clause(Quantified(THE, described(noun.things, rank, is_before=True)), predicate)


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


@production("statement", "the only <kind> are <kinds>", cost=-2)
def _the_only_ones(kind: Phrase, kinds: Phrase) -> Phrase:
    """Reads "the only filled things are circles" as "only circles are filled", which holds if nothing is."""
    is_described = isinstance(kind, Quantified) and (kind.things.adjectives or kind.things.clause)
    is_one_list = not isinstance(kinds, Joined) or kinds.word in ("and", "or")
    allowed = Joined("or", tuple(leaf.things for leaf in leaves(kinds)))
    return _if_any(kind, allowed) if is_described and is_one_list else None


@production("statement", "<phrase> {is-only} <qualities>", cost=1)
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


@production("statement", "you? {must}? colour|fill|shade in? <phrases> in?")
def _colour_in(phrases: Phrase) -> Phrase:
    return Clause(phrases, Term(FILLED))


@production("statement", "you? {must}? make|keep|leave <phrases> <qualities>")
@production("statement", "{wish} <phrases> to <predicate>", cost=-1)
def _make(phrases: Phrase, quality: Phrase) -> Phrase:
    return Clause(phrases, quality)


@production("statement", "you? {does-not} let|allow <phrase> to? <predicate>")
@production("statement", "at no point|time does|do|should|must|may|can <phrase> <predicate>")
def _do_not_let(phrase: Phrase, predicate: Phrase) -> Phrase:
    is_any = isinstance(phrase, Quantified) and phrase.amount.kind in ("any", "some", "plural", "bare")
    return Clause(Quantified(Amount("no"), phrase.things), predicate) if is_any else None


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


@production("statement", "<order> ,? <phrase> {grow}", cost=-1)
def _growing(relation: str, phrase: Phrase, is_growing: bool = True) -> Phrase:
    """Reads "from top to bottom the shapes get bigger"."""
    way = "left to right" if relation in ("left of", "right of") else "top to bottom"
    verb = "growing" if is_growing == (relation in ("left of", "above")) else "shrinking"
    return Clause(phrase, Arranged(PLURAL, FIGURE, f"{verb} from {way}"))


GRAMMAR.add("statement", "<order> ,? <phrase> {shrink}", lambda way, phrase: _growing(way, phrase, False), cost=-1)


@production("statement", "<order> ,? {lists}? <sequence>", cost=-1)
def _in_order(relation: str, kinds: Phrase) -> Phrase:
    """Reads "from left to right: circle, square, triangle"."""
    if not 1 < len(set(kinds)) == len(kinds):
        return None
    ones = [Quantified(Amount("the"), kind) for kind in kinds]
    return Joined("and", tuple(Clause(first, related(relation, second)) for first, second in pairwise(ones)))


GRAMMAR.add(
    "statement", "{there-are}? <sequence> ,? in_that_order? ,? <order>", lambda kinds, way: _in_order(way, kinds), -1
)


@production("sequence", "a|an|the? <head> ,|then|,_then|and|,_and|and_then|,_and_then <sequence>")
@production("sequence", "a|an|the? <head>")
def _sequence(head: Phrase, rest: Phrase = ()) -> Phrase:
    return (head.things, *rest) if isinstance(head, Quantified) and head.amount.kind == "singular" else None


@production("statement", "you? {must}? put|draw|add|place <phrases> <relation> it", cost=-2)
def _put_there(phrases: Phrase, relation: str) -> Phrase:
    return Clause(phrases, Related(relation, IT, FIGURE))


_DRAW_THEN = "you? {must}? draw <phrase> ,? and|then|and_then put|draw|add|place <phrase>"


@production("statement", f"{_DRAW_THEN} {{in-its-middle}}", cost=-3)
def _put_in_its_middle(outer: Phrase, inner: Phrase) -> Phrase:
    is_one = isinstance(outer, Quantified) and outer.amount.kind in ("some", "one")
    can_hold = is_one and outer.things.noun not in ("dot", "cross", "arrow", *LINES)
    return (said := centred_on(inner)) and Clause(outer, said) if can_hold else None


@production("statement", f"{_DRAW_THEN} in|at the middle|centre !of", cost=-3)
def _put_in_the_middle(first: Phrase, second: Phrase) -> Phrase:
    """Gives "draw a square and put a dot in the middle" its second sense, in which the middle is the slip's."""
    return Joined("and", (Clause(first), Clause(second, Term("in the middle"))))


@production("statement", "you? {does-not} colour|fill|shade in? <phrases> in?")
def _leave_white(phrases: Phrase) -> Phrase:
    return Clause(
        each_part(phrases, lambda leaf: Quantified(ANY, leaf.things) if leaf.amount == Amount("some") else leaf),
        Not(Term(FILLED)),
    )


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


@production("statement", "{there-are}? <phrase> among|amongst|amid <head>")
def _among(odd: Phrase, rest: Phrase) -> Phrase:
    """Reads "one circle among squares"."""
    if not isinstance(odd, Quantified) or odd.amount.kind not in ("one", "exactly") or leaves(rest)[0].amount != BARE:
        return None
    return Joined("and", (Clause(odd), Clause(Quantified(ALL, described(FIGURE, Not(odd.things))), rest.things)))


@production("statement", "every_pair_of|each_pair_of|any_2|every_2|all_pairs_of <kind> <predicate>")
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
    "every|each <head> {is} in|inside|within a different {noun} !{modifier}",
    lambda head: Clause(head, Lacking('Say how many share one, as in "No figure contains more than one dot."')),
    cost=-3,
)


@production("statement", "they all|each|both {must}? {has} <objects>", cost=-1)
def _they_all_have(parts: Phrase) -> Phrase:
    """Reads "they all have corners". In "they all have a star", they are the drawings."""
    are_parts = all(leaf.things.noun in words.PARTS for leaf in leaves(parts))
    return Clause(Quantified(ALL, THEM), related("has", parts)) if are_parts else None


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


@production("statement", "it {is} <phrase>", cost=3)
def _it_is_all(phrase: Phrase) -> Phrase:
    return _drawing_is_one(phrase) if leaves(phrase)[0].amount in (BARE, ALL) else None


@production("statement", "<phrase> {is} <adjective> ,? and|but? <phrase> too")
def _so_too(subject: Phrase, adjective: Phrase, second: Phrase) -> Phrase:
    """Reads "the circle is big and the square too"."""
    is_kind = all(leaf.amount.kind in ("the", "plural", "bare", "all", "every", "each") for leaf in leaves(second))
    return Joined("and", (Clause(subject, adjective), Clause(second, adjective))) if is_kind else None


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
