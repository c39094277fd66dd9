"""Noun phrases: a <phrase> is a kind of figure with its amount, or a pronoun."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from ...vocabulary.relations import SUPERLATIVES
from ..chart import Unlikely
from ..expressions import FIGURE, Amount, Joined, Not, NounPhrase, Quantified, Related, Term
from ..surface import (
    ANY,
    BARE,
    COMPARATIVES,
    CURVED_LINE,
    EACH_OTHER,
    IT,
    ONE,
    ONES,
    OTHER,
    PLURAL,
    SINGULAR,
    THEM,
    Bracketed,
    Lacking,
    Phrase,
    any_of,
    described,
    each_part,
    is_joined,
    is_superlative,
    leaves,
    with_things,
)
from .amounts import bounded, exactly
from .kinds import ends_an_object, formation, modified, with_trait
from .lexicon import GRAMMAR, production
from .lists import Link, add_list

_SOME, _THE = Amount("some"), Amount("the")


def _one_kind(amount: Amount, kind: Quantified) -> Phrase:
    if amount == _THE and is_superlative(kind.things.clause):  # "the circle furthest left" is the leftmost circle
        kind = with_trait(Quantified(kind.amount, replace(kind.things, clause=None)), kind.things.clause)
    if amount == _THE:
        adjectives = tuple(COMPARATIVES.get(word, word) for word in kind.things.adjectives)
        kind = Quantified(kind.amount, replace(kind.things, adjectives=adjectives))
    if amount == _THE and kind.amount == BARE and not SUPERLATIVES.keys() & kind.things.adjectives:
        amount = PLURAL
    if amount == _SOME and kind.amount == BARE:
        amount = Amount("some", 2)  # the number only tells later words, such as "they", that it was plural
    return Quantified(amount, kind.things)


def _of_kinds(amount: Amount, kinds: Phrase) -> Phrase:
    """Applies an amount to a list: "no circles or squares" is two statements, and "3 circles or squares" is one."""
    while isinstance(kinds, Bracketed):
        kinds = kinds.part
    if not isinstance(kinds, Joined):
        return _one_kind(amount, kinds) if isinstance(kinds, Quantified) else None
    each = each_part(kinds, lambda kind: _one_kind(amount, kind))
    if amount.kind == "no":
        return Not(each_part(kinds, lambda kind: Quantified(_SOME, kind.things)))
    if kinds.word == "and":
        return each if amount.kind in ("some", "any", "the", "every", "all", "each", "both") else None
    if amount.kind in ("some", "any") or (amount == _THE and leaves(kinds)[0].amount == SINGULAR):
        return each
    return _one_kind(amount, Quantified(leaves(kinds)[0].amount, any_of([leaf.things for leaf in leaves(kinds)])))


@production("phrase", "<determiner> <kinds>")
def determined(determiner: Phrase, kinds: Phrase) -> Phrase:
    if determiner == Quantified(Amount("both", 2), FIGURE) and isinstance(kinds, Joined):
        return None  # in "both circles and squares", "both" belongs to the list
    is_verb = leaves(kinds)[0].amount == BARE and leaves(kinds)[0].things.noun == "point"
    if is_verb and all(leaf.amount == ONE or leaf.amount.number == 1 for leaf in leaves(determiner)):
        return None  # "at least one points left"
    return each_part(determiner, lambda leaf: _of_kinds(leaf.amount, kinds))


@production("phrase", "no <kinds>")
def _no_curves(kinds: Phrase) -> Phrase:
    """Gives "no dots or curved lines" its second sense, in which a curved outline counts too."""
    if not isinstance(kinds, Joined) or all(leaf.things != CURVED_LINE for leaf in leaves(kinds)):
        return None
    curved = described(FIGURE, Term("curved"))
    return _of_kinds(Amount("no"), with_things(kinds, lambda things: curved if things == CURVED_LINE else things))


@production("phrase", "no <kind> or a|an <kind>")
def _neither_kind(*kinds: Phrase) -> Phrase:
    """Gives "no circle or a square" its second sense, in which there is neither."""
    return _of_kinds(Amount("no"), Joined("or", kinds)) if not any(leaves(k)[0].things.clause for k in kinds) else None


@production("phrase", "<kinds>", cost=1)
def _bare(kinds: Phrase) -> Phrase:
    things = [leaf.things for leaf in leaves(kinds)]
    if ONES in things or any(each.noun == "one" and not each.adjectives for each in things):
        return None
    return each_part(kinds, lambda k: _one_kind(_THE, k) if SUPERLATIVES.keys() & k.things.adjectives else k)


@production("phrase", "<number> <kinds> ,? <bound-after>")
def _bound_last(number: int, kinds: Phrase, bound: str) -> Phrase:
    return (quantity := bounded(bound, number)) and determined(quantity, kinds)


@production("phrase", "<quantity> <head> and <head>", cost=1)
@production("phrase", "<quantity> <head> and <head> {in-total}", cost=-1)
def _counted_together(quantity: Phrase, *kinds: Phrase) -> Phrase:
    """Reads "five circles and squares" as one count. Without "in total", the number may be of the circles alone."""
    is_plural = all(isinstance(kind, Quantified) and kind.amount == BARE for kind in kinds)
    is_apart = is_plural and FIGURE not in (kind.things for kind in kinds)
    return determined(quantity, Joined("or", kinds)) if is_apart else None


@production("phrase", "a couple|pair of <kinds> ,? <bound-after>")
def _couple_bound_last(kinds: Phrase, bound: str) -> Phrase:
    return _bound_last(2, kinds, bound)


@production("phrase", "{exactly}? <number> <kinds> , not|never <number> {nor-number}?", cost=-2)
def _and_no_other_number(number: int, kinds: Phrase, other: int) -> Phrase:
    """Reads "three dots, not two, not four"."""
    return determined(bounded("exactly", number), kinds) if other != number else None


@production("phrase", "<number> or <number> <kinds> ,? but? not|never <number> {nor-number}? !{head}", cost=-2)
def _and_no_third_number(first: int, second: int, kinds: Phrase, other: int) -> Phrase:
    return _or_another_number(first, kinds, second) if other not in (first, second) else None


@production("phrase", "<number> <kinds> or <number> !{head} !{adjective} !{modifier}", cost=-1)
def _or_another_number(number: int, kinds: Phrase, other: int) -> Phrase:
    return determined(Bracketed(Joined("or", (bounded("exactly", number), bounded("exactly", other)))), kinds)


@production("phrase", "<number> <kinds> , <number> at_most|at_the_most|max|maximum|tops", cost=-2)
def _up_to(least: int, kinds: Phrase, most: int) -> Phrase:
    """Reads "one circle, two at most"."""
    return determined(Bracketed(Joined("and", (bounded("at least", least), bounded("at most", most)))), kinds)


@production("phrase", "a|an <noun> or 2 !{head}", cost=-2)
def _one_or_two(noun: Phrase) -> Phrase:
    return _or_another_number(1, noun, 2)


@production("phrase", "<quantity> <kinds> ,? and? no more !than !{phrase} !no !,_no")
def _no_more(quantity: Phrase, kinds: Phrase) -> Phrase:
    """Gives both senses of "four dots, no more". After "exactly", "at most" or a range, the words add nothing."""
    if not isinstance(exact := exactly(quantity), Quantified):
        return determined(quantity, kinds)
    ways = [exact, bounded("at most", exact.amount.number)] if exact != quantity else [exact]
    return [determined(way, kinds) for way in ways] if exact.amount.kind in ("exactly", "at most") else None


@production("phrase", "a|an|one <kind> , {only-one}", cost=-2)
def _only_one(kind: Phrase) -> Phrase:
    return determined(bounded("exactly", 1), kind)


@production(
    "phrase",
    "{vague-amount} <kinds> ( <quantity> )",
    "{vague-amount} <kinds> {namely} <quantity> of_them? !{head}",
    cost=-2,
)
def _vague_then_exact(kinds: Phrase, quantity: Phrase) -> Phrase:
    """Reads "lots of dots (more than 6)"."""
    return determined(quantity, kinds)


@production("phrase", "either? {exactly}? <number> <kinds> or none", cost=-1)
def _or_none(number: int, kinds: Phrase) -> Phrase:
    return determined(Bracketed(Joined("or", (bounded("exactly", number), bounded("exactly", 0)))), kinds)


@production(
    "phrase", "<quantity> <kinds> ,? but|and? not|never 0|none", "<quantity> <kinds> ( but? not 0|none )", cost=-2
)
def _but_not_none(quantity: Phrase, kinds: Phrase) -> Phrase:
    return determined(Bracketed(Joined("and", (quantity, bounded("at least", 1)))), kinds)


@production("phrase", "half of? the <kinds> or fewer|less")
def _half_or_fewer(kinds: Phrase) -> Phrase:
    return determined(Quantified(Amount("at most half"), FIGURE), kinds)


@production("phrase", "half of? the <kinds> or more", cost=-1)
def _half_or_more(kinds: Phrase) -> Phrase:
    return determined(Quantified(Amount("at least half"), FIGURE), kinds)


@production("phrase", "any number of <kinds> ,? except|but|other_than|apart_from <count>")
def _any_number_except(kinds: Phrase, count: Phrase) -> Phrase:
    return determined(Not(count), kinds)


@production("phrase", "a|an <formation> of <quantity> <kind>")
def _counted_formation(arrangement: str, quantity: Phrase, kind: Phrase) -> Phrase:
    return determined(quantity, formation(arrangement, kind))


@production("phrase", "a|an|at_least_one <adjective> pair of <kind>")
def _pair_of(adjective: Phrase, kind: Phrase) -> Phrase:
    """Reads "a matching pair of shapes"."""
    return determined(Quantified(Amount("number", 2), FIGURE), with_trait(kind, adjective))


@production("phrase", "<determiner> not <adjective> <head>", cost=1)
def _not_so(determiner: Phrase, adjective: Phrase, head: Phrase) -> Phrase:
    """Reads "a not filled square"."""
    return determined(determiner, modified(head, Not(adjective))) if leaves(determiner)[0].amount == _SOME else None


@production("phrase", "<quantity> <kinds> {maybe-more}", cost=-1)
def _maybe_more(quantity: Phrase, kinds: Phrase) -> Phrase:
    is_open = isinstance(quantity, Quantified) and quantity.amount.kind in ("at least", "number", "one")
    return determined(bounded("at least", quantity.amount.number or 1), kinds) if is_open else None


@production("phrase", "another <kind>")
def _another(kind: Phrase) -> Phrase:
    """Rejects a plural, such as the "points" of "another points down"."""
    is_plural = any(leaf.amount == BARE for leaf in leaves(kind))
    return None if is_plural else with_trait(determined(Quantified(_SOME, FIGURE), kind), Term(OTHER))


def _borrowed(word: str, determiner: Phrase, adjective: Phrase, second: Phrase) -> Phrase:
    """Reads "one big and two small circles"."""
    if not isinstance(second, Quantified) or not second.things.adjectives or second.amount in (BARE, SINGULAR):
        return None
    if isinstance(adjective, NounPhrase) and second.things.noun not in ("figure", "shape", "hole"):
        return None  # in "a square and a black arrow", the square is a figure of its own
    noun = replace(second.things, adjectives=(), clause=None)
    return Joined(
        word, (determined(determiner, Quantified(SINGULAR, described(noun, adjective, is_before=True))), second)
    )


for _word in ("and", "or"):
    GRAMMAR.add("phrase", f"<determiner> <adjective> {_word} <phrase>", lambda *p, w=_word: _borrowed(w, *p))


@production("phrase", "<number> <kinds> and <number> <kinds> only|alone", cost=-2)
def _and_only(number: int, kinds: Phrase, *again: Phrase) -> Phrase:
    """Reads "one star and one star only"."""
    return determined(bounded("exactly", number), kinds) if again == (number, kinds) else None


@production("head", "last|furthest|farthest <noun> <place>", cost=-1)
def _last_on(noun: Phrase, place: Phrase) -> Phrase:
    """Reads "the last shape on the right"."""
    end = isinstance(place, Term) and _OUTERMOST.get(place.name)
    return with_trait(noun, Term(end)) if end else None


_OUTERMOST = {
    "on the left": "leftmost",
    "on the right": "rightmost",
    "at the top": "highest",
    "at the bottom": "lowest",
}


@production("phrase", "the !figure <noun> !{side-of-slip} <place>", cost=-1)
def _the_one_at(noun: Phrase, place: Phrase) -> Phrase:
    """Reads "the thing at the bottom" as the lowest. Readings say "the figure at the bottom" for the only one there."""
    is_general = noun.amount == SINGULAR and noun.things.noun in ("figure", "shape", ONES.noun)
    end = is_general and isinstance(place, Term) and _OUTERMOST.get(place.name)
    return with_trait(Quantified(_THE, noun.things), Term(end)) if end else None


@production("phrase", "!the <determiner>? <quality-by-noun> <noun>", cost=-2)
def _arrow_of_direction(determiner: Phrase, way: str, noun: Phrase) -> Phrase:
    """Reads "a left arrow", which points left. "The left arrow" is the leftmost."""
    kind = modified(noun, Term(f"points {way}"))
    return (determined(determiner, kind) if determiner else kind) if noun.things.noun == "arrow" else None


@production("phrase", "the inside <noun>")
def _the_inside_one(noun: Phrase, relation: str = "inside") -> Phrase:
    """Reads "the inside shape". Without "the", the word is a preposition."""
    return _one_kind(_THE, modified(noun, Related(relation, _SOME, FIGURE)))


GRAMMAR.add("phrase", "the outside <noun>", lambda noun: _the_inside_one(noun, "contains"))
GRAMMAR.add("phrase", "the only <noun> <adjective> !{head}", lambda noun, word: _one_kind(_THE, with_trait(noun, word)))


@production("phrase", "a|an <head> ( not a|an <head> )", "a|an <head> ,? but? not a|an <head>", cost=-2)
def _of_another_kind(kind: Phrase, excluded: Phrase) -> Phrase:
    """Reads "a filled shape, but not a circle", which allows circles that are not that shape."""
    if not isinstance(kind, Quantified) or not isinstance(excluded, Quantified) or excluded.things.adjectives:
        return None
    is_general = kind.things.noun in ("figure", "shape")
    return _one_kind(_SOME, modified(kind, Not(excluded.things))) if is_general else None


@production("phrase", "the second|2nd <adjective> <noun>?")
def _runner_up(rank: Phrase, noun: Phrase) -> Phrase:
    """Reads "the second biggest star" as the star that just one other is larger than."""
    relation = {Term("largest"): "smaller than", Term("smallest"): "larger than"}.get(rank)
    kind = noun.things if noun else ONES
    return relation and Quantified(_THE, described(kind, Related(relation, Amount("exactly", 1), kind)))


@production("phrase", "the second|2nd <noun> <counted-from>", cost=-1)
def _second_from(noun: Phrase, end: str) -> Phrase:
    """Reads "the second star from the left" as the star that just one other is left of."""
    relation = {"leftmost": "right of", "rightmost": "left of", "highest": "below", "lowest": "above"}[end]
    return Quantified(_THE, described(noun.things, Related(relation, Amount("exactly", 1), noun.things)))


@production("phrase", "the right triangle")
def _the_right_triangle() -> Phrase:
    """Gives "the right triangle" its second sense."""
    return Quantified(_THE, NounPhrase("triangle", ("rightmost",)))


@production("phrase", "the <noun> on|at the far|very left and the? far|very? right", cost=-6)
def _at_both_ends(noun: Phrase) -> Phrase:
    ends = (with_trait(Quantified(_THE, noun.things), Term(end)) for end in ("leftmost", "rightmost"))
    return Joined("and", tuple(ends))


@production("phrase", "its own? <head>", cost=6)
def _its(head: Phrase) -> Phrase:
    advice = 'The language cannot refer back with "its". Name both, as in "The hole is the same shape as the figure."'
    return determined(Quantified(_THE, FIGURE), modified(head, Lacking(advice)))


@production("phrase", "its <head>", cost=2)
def _its_largest(head: Phrase) -> Phrase:
    """Reads the drawing's "its smallest shape"."""
    is_ranked = isinstance(head, Quantified) and SUPERLATIVES.keys() & head.things.adjectives
    return _one_kind(_THE, head) if is_ranked and head.things.noun in ("figure", "shape") else None


GRAMMAR.add("phrase", "( <phrase> ) <modifier>", modified, cost=2)
GRAMMAR.add("phrase", "it|that_one|this_one", lambda: Quantified(IT, FIGURE))
GRAMMAR.add("phrase", "not|never !{even-so} !no|nothing|none <phrase>", Not, cost=1)
GRAMMAR.add("phrase", "neither <phrases>", lambda phrases: Not(phrases) if is_joined(phrases, "nor", "or") else None)


def determiners(phrase: Phrase) -> set[str]:
    """Returns the sorts of amount in a list. A list whose amounts are of one sort is likely to share its verb."""
    sorts = {"one": "some", "number": "some", "the": "some", "singular": "some", "bare": "some", "plural": "some"}
    if isinstance(phrase, Not) and not isinstance(phrase.part, Joined):
        return {"no"}
    if isinstance(phrase, Joined):
        return {sort for part in phrase.parts for sort in determiners(part)}
    return {sorts.get(leaf.amount.kind, leaf.amount.kind) for leaf in leaves(phrase)}


def _cost_of_phrases(parts: Sequence[Phrase], links: Sequence[Link]) -> int | None:
    """Prefers lists of like parts, and leaves a comma between two parts to join whole statements."""
    for link, (before, part) in zip(links, pairwise(parts), strict=True):
        if link.word == "or" and determiners(before) == {"no"} and leaves(part)[0].amount in (BARE, SINGULAR):
            return None  # the "no" of "no dots or lines" belongs to both
        if link.word == "but" and before in (Quantified(ANY, FIGURE), Quantified(ANY, NounPhrase("shape"))):
            return None  # "anything but a circle" has no circle
    has_clause = {any(leaf.things.clause for leaf in leaves(part)) for part in parts}
    is_or = links[-1].word == "or"
    comma_before_or = is_or and not links[0].word and len(determiners(Joined("or", tuple(parts)))) > 1
    ends_list = len(links) == 1 or (not links[-1].word and bool(links[-2].word))  # the comma of "A, B" or "A and B, C"
    lone_comma = (ends_list and links[-1].has_comma) * (2 if is_or else 3)
    is_bare = all(leaf.amount == SINGULAR for leaf in leaves(parts[-1]))
    return (is_or and len(has_clause) > 1) + lone_comma + 3 * comma_before_or + 2 * (is_bare and ends_an_object(parts))


add_list("phrases", "phrase", _cost_of_phrases)


@production("objects", "<phrases>")
def _objects(phrases: Phrase) -> Phrase:
    """Prefers to end an object before a part that has a modifier of its own, or an amount of another sort."""
    if not isinstance(phrases, Joined):
        return phrases
    if any(leaf.amount == IT or leaf.things == THEM for leaf in leaves(phrases)[1:] if not leaf.amount.number):
        return None  # "and they" begins another statement
    has_modifier = [bool(leaf.things.clause) for leaf in leaves(phrases)]
    # "Above the star and a dot on the left" has two readings, since this costs as much as a statement with no verb.
    may_end = phrases.word == "and" and has_modifier[-1] and not has_modifier[0]
    is_mixed = len(determiners(phrases)) > 1
    return Unlikely(phrases, any(has_modifier) + may_end + 2 * is_mixed + 3 * (phrases.word == "but" and not is_mixed))


GRAMMAR.add("objects", "{each-other}", lambda: Quantified(EACH_OTHER, FIGURE))


@production("phrase", "<determiner> <noun> inside|on_the_inside !{phrase}", cost=2)
def _those_inside(determiner: Phrase, noun: Phrase) -> Phrase:
    """Reads "the shapes inside" as those that are inside any figure."""
    is_general = noun.things.noun in ("figure", "shape") and noun.amount == BARE
    return determined(determiner, modified(noun, Related("inside", _SOME, FIGURE))) if is_general else None
