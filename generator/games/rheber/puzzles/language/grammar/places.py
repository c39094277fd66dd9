"""Statements about parts of the slip: "the left side is empty", "a dot in every corner", "all on one side"."""

from dataclasses import replace
from itertools import permutations

from ..chart import Unlikely
from ..expressions import FIGURE, Amount, Arranged, Joined, Not, NounPhrase, Quantified, Related, RelatedToTwo, Term
from ..surface import (
    ALL,
    ANY,
    BARE,
    LINES,
    PLURAL,
    Clause,
    Phrase,
    any_of,
    described,
    each_part,
    is_joined,
    leaves,
)
from .existence import as_some
from .lexicon import GRAMMAR, includes, meaning, patterns, production

includes("region", "<side>", "<corners>")
GRAMMAR.add("in-the", "in|inside the <noun>", lambda noun: Related("inside", Amount("the"), noun.things))


@production("statement", "{there-are}? <phrase> {is}? in|at {every-corner}", "<phrase> per corner", cost=-1)
@production("statement", "{every-corner} {does}? {holds} <phrase> in_it|in_them?", cost=-1)
@production("statement", "in|at {every-corner} ,? {there-are}? {is}? <phrase>", cost=-1)
def _in_every_corner(phrase: Phrase) -> Phrase:
    if any(leaf.things.clause for leaf in leaves(phrase)):
        return None  # in "a triangle with a dot at each corner", the corners are the triangle's
    corners = (f"in the {height} {side} corner" for height in ("top", "bottom") for side in ("left", "right"))
    return Joined("and", tuple(Clause(as_some(phrase), Term(corner)) for corner in corners))


@production("statement", "at_least? one of the corners {of-drawing}? {holds} a|an <head> in_it?", cost=-1)
def _in_a_corner(head: Phrase) -> Phrase:
    is_one = isinstance(head, Quantified) and head.amount.kind == "singular"
    return Clause(Quantified(Amount("some"), head.things), Term("in a corner")) if is_one else None


@production("statement", "{there-are}? <phrase> {is}? in {every-quarter}", "<phrase> per quarter|quadrant", cost=-1)
@production("statement", "{every-quarter} {does}? {holds} <phrase> in_it|in_them?", cost=-1)
def _in_every_quarter(phrase: Phrase) -> Phrase:
    heights, sides = map(Term, ("at the top", "at the bottom")), [*map(Term, ("on the left", "on the right"))]
    return Joined("and", tuple(Clause(as_some(phrase), Joined("and", (y, x))) for y in heights for x in sides))


@production("statement", "{there-are}? <phrase> {is}? on each|either|both side|sides of <phrase>", cost=-1)
def _on_both_sides(phrase: Phrase, line: Phrase) -> Phrase:
    if not isinstance(phrase, Quantified) or not isinstance(line, Quantified):
        return None
    phrase = replace(phrase, amount=Amount("some")) if phrase.amount.kind == "singular" else phrase
    if line.things.noun not in LINES:  # "a star on either side of a circle"
        is_one = phrase.amount.kind in ("some", "bare") and line.amount.kind in ("some", "the")
        between = RelatedToTwo("between", Amount("some"), phrase.things, Amount("some"), phrase.things)
        return Clause(line, between) if is_one else None
    if phrase.amount.kind in ("some", "bare") and (
        line.amount.kind == "some" or phrase.things.noun in ("figure", "shape")
    ):
        return _divides(line, phrase)
    if phrase.amount.kind not in ("some", "bare", "plural") or line.amount.kind != "the":
        return None
    on_one_side = Arranged(PLURAL, FIGURE, "all on one side of", line.amount, line.things)
    counts = (Clause(Quantified(Amount("at least", 2), phrase.things)), Clause(line))
    return Joined("and", (*counts, Not(Clause(Quantified(PLURAL, phrase.things), on_one_side))))


@production(
    "statement",
    "{there-are}? <phrase> {that}? splits|divides|cuts|splitting|dividing {drawing} in_2|in_half? ,? "
    "with <phrase> on each|either|both side|sides of_it?",
    cost=-1,
)
def _divides(line: Phrase, phrase: Phrase) -> Phrase:
    if not isinstance(phrase, Quantified) or phrase.amount.kind not in ("some", "bare"):
        return None
    return Clause(line, RelatedToTwo("separates", Amount("some"), phrase.things, Amount("some"), phrase.things))


@production("statement", "<region> {is}? {all}? {bare}", "you? {must}? leave|keep <region> {bare}", cost=-1)
@production("statement", "<region> {must}? {all}? {is} left|kept {bare}", "<corners> left|kept {bare}", cost=-1)
@production("statement", "{drawing-is} {bare} <place>")
@production("statement", "{there-are}? a|an? {bare} <region>", "avoid <region>", "stay|keep out of <region>", cost=-1)
@production("statement", "{does-not} draw|put anything? in|on|at <region>", cost=-1)
def _empty_side(place: Phrase) -> Phrase:
    return Clause(Quantified(Amount("no"), FIGURE), place)


@production("statement", "<avoided-half> {is}? {all}? left|kept? {bare}", cost=-2)
@production("statement", "you? {must}? leave|keep <avoided-half> {bare}", "stay|keep out of <avoided-half>", cost=-2)
@production("statement", "{there-are}? a|an? {bare} <avoided-half>", "avoid <avoided-half>", cost=-2)
@production("statement", "{does-not} draw anything? in|on <avoided-half>", cost=-2)
def _empty_half(other_half: str) -> Phrase:
    """Reads "the bottom half is blank". A figure in the middle reaches into that half."""
    return Clause(Quantified(ALL, FIGURE), Term(other_half))


@production("statement", "{there-are}? <phrase> {is}? {placed}? in|on <avoided-half>", cost=-2)
def _none_in_half(phrase: Phrase, other_half: str) -> Phrase:
    """Reads "nothing in the top half" as a blank half. "No star in the top half" allows one in the middle."""
    return _empty_half(other_half) if phrase == Quantified(Amount("no"), FIGURE) else None


@production("statement", "<avoided-half> {holds} <phrase> in_it|on_it?", cost=-2)
def _half_has_none(other_half: str, phrase: Phrase) -> Phrase:
    return _none_in_half(phrase, other_half)


@production(
    "statement", "only <side> {is} occupied|used", "only_use|use_only|only_draw_in|only_draw_on <side>", cost=-1
)
def _only_side(place: Phrase) -> Phrase:
    return Clause(Quantified(ALL, FIGURE), place)


@production("statement", "either? <side> or <side> {is} {bare}", cost=-1)
def _either_side_empty(*places: Phrase) -> Phrase:
    return Joined("or", tuple(map(_empty_side, places)))


@production("statement", "either? <avoided-half> or <avoided-half> {is} {bare}", cost=-2)
def _either_half_empty(*other_halves: str) -> Phrase:
    return Joined("or", tuple(map(_empty_half, other_halves)))


@production("statement", "only <side> {holds} <kinds>", cost=-1)
def _only_side_has(place: Phrase, kinds: Phrase) -> Phrase:
    return _only_there(place, kinds)


@production("statement", "<kinds> {be} banned|forbidden|barred from|in <region>", cost=-1)
def _banned_from(kinds: Phrase, place: Phrase) -> Phrase:
    return _side_lacks(place, kinds)


@production("statement", "<side> {is}? occupied|used|taken", "<side> {is-not} {bare}", cost=-1)
def _occupied_side(place: Phrase) -> Phrase:
    return Clause(Quantified(Amount("some"), FIGURE), place)


@production("statement", "<region> {does}? {holds} <phrases> in_it|in_them|on_it?", "<side> {is} occupied by <phrases>")
@production("statement", "<place> ,? {there-are} <phrases>", "<place> {is} <phrases>")
def _side_has(place: Phrase, phrases: Phrase) -> Phrase:
    places = place.parts if is_joined(place, "or") else [place]  # "both top corners"
    return Joined("and", tuple(Clause(as_some(phrases), each) for each in places))


@production("statement", "<place> <phrase> ,? and? <place> <phrase>", cost=4)
def _each_side_has(place: Phrase, phrase: Phrase, other: Phrase, second: Phrase) -> Phrase:
    """Reads "on the left a circle, on the right a square"."""
    return Joined("and", (_side_has(place, phrase), _side_has(other, second)))


@production("statement", "<region> {does-not} {holds} <phrases> in_it|in_them?", "<place> ,? {there-is-not} <phrases>")
def _side_lacks(place: Phrase, phrases: Phrase) -> Phrase:
    return Clause(Not(as_some(phrases)), place)


@production("statement", "<side> {does}? {holds} <phrase> in_it? ,? and|but? <side> {does-not}", cost=-1)
def _one_side_has(place: Phrase, phrase: Phrase, other: Phrase) -> Phrase:
    """Reads "the top half has a star, the bottom half doesn't"."""
    if not isinstance(phrase, Quantified) or phrase.amount.kind not in ("some", "bare"):
        return None
    return Joined("and", (_side_has(place, phrase), _side_lacks(other, phrase)))


@production("statement", "{there-are}? <phrase> <place> ,? but|and not|none <place>", cost=-2)
@production("statement", "{there-are}? <phrase> <in-the> ,? but|and not|none <in-the>", cost=-2)
@production("statement", "{there-are}? <phrase> <place> , none <place>", cost=-2)
def _only_on_one_side(phrase: Phrase, place: Phrase, other: Phrase) -> Phrase:
    return _one_side_has(place, phrase, other)


@production("statement", "<phrase> {is}? {all}? {arranged}? together? <one-region> only?", cost=-3)
def _in_one_region(subject: Phrase, regions: str) -> Phrase:
    """Reads "everything is in one corner", in which the corner is the same for all."""
    if not isinstance(subject, Quantified) or subject.amount.kind not in ("every", "all", "plural", "bare"):
        return None
    every = Quantified(ALL, subject.things)
    return Joined("or", tuple(Clause(every, meaning("place", place)[0]) for place in patterns(regions)))


@production("statement", "all {arranged}? <one-region>", "{drawing-or-it} {all}? {stands} <one-region>", cost=-3)
@production("statement", "{drawing-or-it} {must}? fits|fit <one-region>", cost=-3)
def _all_in_one_region(regions: str) -> Phrase:
    return _in_one_region(Quantified(ALL, FIGURE), regions)


@production("statement", "{drawing-is}? <arrangement> <place>", cost=2)
def _all_arranged(arrangement: str, place: Phrase) -> Phrase:
    """Reads "clustered at the top"."""
    return Clause(Quantified(ALL, FIGURE), Joined("and", (Arranged(PLURAL, FIGURE, arrangement), place)))


@production("statement", "{there-are}? <phrases> {is}? <opposite-regions>", cost=-2)
def _in_opposite_regions(pair: Phrase, regions: str) -> Phrase:
    """Reads "two stars in opposite corners". Each two places of `regions` are opposite."""
    if isinstance(pair, Quantified) and pair.amount in (Amount("number", 2), BARE):
        ends = [Quantified(Amount("some"), pair.things)] * 2
    elif not is_joined(pair, "and") or len(ends := leaves(pair)) != 2 or ends[1].amount.number > 1:
        return None
    places = [*map(Term, patterns(regions))]
    ways = (way for start in range(0, len(places), 2) for way in permutations(places[start : start + 2]))
    clauses = {frozenset(each := tuple(map(Clause, ends, way))): each for way in ways}
    return Joined("or", tuple(Joined("and", each) for each in clauses.values()))


@production(
    "statement",
    "{there-are}? <phrase> {is}? {all}? on one side ,? and? <phrase> {is}? {all}? on the other side?",
    cost=-6,
)
def _on_one_side_and_the_other(first: Phrase, second: Phrase) -> Phrase:
    return _in_opposite_regions(Joined("and", (first, second)), "on the left, on the right")


@production("statement", "<region> {does}? {holds} only <kinds>", "<region> only {holds} <kinds>", cost=-1)
@production("statement", "<place> ,? {there-is} only <kinds>", cost=-1)
def _side_has_only(place: Phrase, kinds: Phrase) -> Phrase:
    if any(leaf.amount != BARE for leaf in leaves(kinds)):
        return None
    return Clause(Quantified(ALL, described(FIGURE, place)), any_of([leaf.things for leaf in leaves(kinds)]))


@production("statement", "the <noun> are in a circle", cost=-1)
def _in_a_circle(noun: Phrase) -> Phrase:
    """Gives both senses of "the dots are in a circle"."""
    senses = Related("inside", Amount("some"), NounPhrase("circle")), Arranged(PLURAL, FIGURE, "in a ring")
    return [Clause(Quantified(PLURAL, noun.things), each) for each in senses]


@production("statement", "each|both side|sides {of-drawing}? {holds} <phrase> in_it|in_them|on_it|on_them?", cost=-1)
@production("statement", "each|both half|halves|side|sides ,? {left-and-right} ,? {holds} <phrase> in_it|in_them?")
@production("statement", "{there-are}? <phrase> {is}? {each-half} ,? {left-and-right}", cost=-1)
@production(
    "statement", "{there-are}? <phrase> {is}? on|in|at both? {left-and-right} {side-words}? {of-drawing}?", cost=-1
)
def _on_left_and_right(phrase: Phrase) -> Phrase:
    return _in_both(phrase, "on the left", "on the right")


def _in_both(phrase: Phrase, *places: str) -> Phrase:
    """Rejects "nothing on both sides" and "the shapes on the left and right", which do not speak of each side."""
    if any(leaf.amount.kind in ("no", "the", "every", "all", "each") for leaf in leaves(phrase)):
        return None
    return Joined("and", tuple(Clause(as_some(phrase), Term(place)) for place in places))


@production("statement", "{there-is}? <phrase> {is}? on|in each|both|either side|sides {of-drawing}?")
@production("claim", "{there-are} <phrase> on|in each|both|either side|sides {of-drawing}?")
def _on_each_side_of_the_slip(phrase: Phrase) -> Phrase:
    """In "a circle with a dot on each side", the sides are more likely to be the circle's."""
    return Unlikely(_on_left_and_right(phrase), 3 if any(leaf.things.clause for leaf in leaves(phrase)) else -2)


@production("statement", "each|both half|halves ,? {top-and-bottom} ,? {holds} <phrase> in_it|in_them?", cost=-1)
@production("statement", "{there-are}? <phrase> {is}? {each-half} ,? {top-and-bottom}", cost=-1)
@production(
    "statement", "{there-are}? <phrase> {is}? on|in|at both? {top-and-bottom} {side-words}? {of-drawing}?", cost=-1
)
def _at_top_and_bottom(phrase: Phrase) -> Phrase:
    return _in_both(phrase, "at the top", "at the bottom")


@production("statement", "{there-are}? <phrase> {is}? on|in each|both half|halves {of-drawing}?", cost=1)
@production("statement", "each|both half|halves {of-drawing}? {holds} <phrase> in_it|in_them?", cost=-1)
def _in_each_half(phrase: Phrase) -> Phrase:
    return [_on_left_and_right(phrase), _at_top_and_bottom(phrase)]


@production(
    "statement", "only <place> {there-is} <kinds>", "<kinds> <place> only", "<kinds> only <description>", cost=1
)
def _only_there(*parts: Phrase) -> Phrase:
    place, kinds = parts if isinstance(leaves(parts[1])[0], Quantified) else parts[::-1]
    is_plural = all(leaf.amount == BARE for leaf in leaves(kinds))
    return Clause(each_part(kinds, lambda leaf: Quantified(ANY, leaf.things)), place) if is_plural else None
