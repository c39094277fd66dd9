"""Statements about counts: "the number of dots is odd", "more corners than dots"."""

from dataclasses import replace

from ...vocabulary import words
from ..expressions import FIGURE, Amount, Compare, Joined, Not, NounPhrase, Quantified, Related, Term
from ..surface import BARE, FILLED, IT, ONES, SHARES, UNFILLED, Clause, Phrase, any_of, described, leaves
from .amounts import bounded
from .lexicon import GRAMMAR, includes, production
from .noun_phrases import determined

for _feature in words.FEATURES:
    GRAMMAR.add("feature", f"{_feature}|{words.singular(_feature)}", lambda feature=_feature: feature)
GRAMMAR.add("feature", "edges|edge", lambda: "sides")
GRAMMAR.add("feature", "angles|vertices", lambda: "corners")


@production("counted", "the|all_the|all? <kinds> combined|together|put_together|in_total|added_together?")
def _counted(kinds: Phrase) -> Phrase:
    """Reads "circles and squares" as one count of both."""
    things = [leaf.things for leaf in leaves(kinds)]
    return None if ONES in things else any_of(things)


@production("counted", "the? <kind> and|plus the <kind> combined|together|put_together|in_total?")
@production("counted", "<kind> plus the? {number-of} <kind>", "<kind> and the {number-of} <kind> combined|together")
def _counted_together(*kinds: Phrase) -> Phrase:
    return _counted(Joined("and", kinds))


@production("counted", "<adjective>", "<description>", cost=1)
def _counted_without_noun(trait: Phrase) -> Phrase:
    return described(ONES, trait)


GRAMMAR.add("counted", "not <adjective> !{head}", lambda trait: described(ONES, Not(trait)), cost=2)
GRAMMAR.add("counted", "{all-else}", lambda: NounPhrase("figure", ("other",)))
includes(
    "tally",
    "the? total? {number-of} <counted> {in-total}?",
    "the? total? <counted> count|total|number",
    "how many <counted> there_are|are_there?",
)
GRAMMAR.add("tally", "the? total|count|total_count|total_number|overall_count !of", lambda: FIGURE, cost=1)
GRAMMAR.add("counted", "<side>", lambda place: described(ONES, place), cost=2)


@production("compared", "<phrase> has|have <feature>")
def _features_of(owner: Phrase, feature: str) -> Phrase:
    """Reads the end of "more dots than the square has sides"."""
    if not isinstance(owner, Quantified) or owner.amount.kind not in ("the", "plural"):
        return None
    return NounPhrase(words.singular(feature), clause=Related("of", owner.amount, owner.things))


includes(
    "compared",
    "<counted>",
    "there is|are of? <counted>",
    "of <counted>",
    "it|you has|have|does|do <counted>",
    "<tally>",
    "that of <counted>",
)


def _completed(things: NounPhrase, other: NounPhrase) -> NounPhrase:
    """Gives one side of a comparison the noun, and the object, that it shares with the other."""
    if things.noun == ONES.noun:
        noun = FIGURE if other.noun == ONES.noun else other
        adjectives = things.adjectives or (other.adjectives if things.clause and other.clause else ())
        things = replace(things, noun=noun.noun, meaning=noun.meaning, adjectives=adjectives)
    its, theirs = things.clause, other.clause
    if isinstance(its, Related) and its.amount == IT and isinstance(theirs, Related) and theirs.amount != IT:
        amount = theirs.amount if theirs.amount.kind == "the" else Amount("every")
        things = replace(things, clause=Related(its.relation, amount, theirs.things))
    if "other" in things.adjectives:
        things = described(replace(things, adjectives=things.adjectives[1:]), Not(other))
    return things


@production("statement", "{there-are}? <comparison> <counted> {present}? than|then|as|that <compared>")
def _compared(word: str, first: NounPhrase, second: NounPhrase, times: int = 1, plus: int = 0) -> Phrase:
    first, second = _completed(first, second), _completed(second, first)
    if word.startswith("not "):
        return Not(_compared(word[4:], first, second))
    if word == "fewer":
        first, second = second, first
    is_exact = word == "as many" or plus
    return Compare("as many" if is_exact else "more", first, second, times=times, plus=plus)


@production("statement", "{there-are}? <comparison> <counted> than there_are? either? <head> or <head>", cost=-1)
@production("statement", "{there-are}? <comparison> <counted> than <head> , <head> ,? or <head>", cost=-1)
def _compared_with_each(word: str, first: NounPhrase, *others: Phrase) -> Phrase:
    """Reads "more dots than stars or circles" as more than each."""
    return Joined("and", tuple(_compared(word, first, _counted(other)) for other in others))


@production("statement", "{there-are}? {same-number-of} <head> , <head> ,? and <head>", cost=-2)
def _same_number_of_three(first: Phrase, *others: Phrase) -> Phrase:
    return Joined("and", tuple(_same_number(_counted(first), _counted(other)) for other in others))


@production("statement", "<tally> {is}? <count-relation> <tally>", "<counted> <count-verb> <counted>")
@production("statement", "<tally> {is}? <count-relation> that_of|of? <counted>", cost=1)
def _relation_of_counts(first: NounPhrase, word: str, second: NounPhrase) -> Phrase:
    return _compared(word, first, second)


@production("statement", "{there-are}? {same-number-of} <counted> and|as of? <compared>")
@production("statement", "the? {number-of} <counted> and of? <compared> {are-equal}")
@production(
    "statement",
    "{count-them} <counted> ,? and|then|and_then {count-them}? <counted> ,? and? {result} the same number|amount?",
    cost=-2,
)
@production("statement", "<counted> and <counted> {equal-in-number}", "<counted> equal|equals <counted> in number")
@production("statement", "{there-are}? equal|same !{aspect} <counted> and <counted> count|counts|numbers?", cost=-2)
def _same_number(first: NounPhrase, second: NounPhrase) -> Phrase:
    return _compared("as many", first, second)


@production("statement", "{there-is-not} more <counted> than <compared>", "{it-lacks} more <counted> than <compared>")
def _not_more(first: NounPhrase, second: NounPhrase) -> Phrase:
    return _compared("not more", first, second)


@production("statement", "{it-lacks} as many <counted> as <compared>", "{there-is-not} as many <counted> as <compared>")
def _not_as_many(first: NounPhrase, second: NounPhrase) -> Phrase:
    return _compared("fewer", first, second)


@production("statement", "{there-are}? a? different|unequal {number-of} <counted> and|than <compared>")
@production("statement", "the? {number-of} <counted> and of? <compared> {are-unequal}")
@production("statement", "{there-is-not} {same-number-of} <counted> and|as of? <compared>")
def _different_number(first: NounPhrase, second: NounPhrase) -> Phrase:
    return Not(_same_number(first, second))


@production("statement", "<comparison> <counted> {is} <quality> than|as are? <quality>")
def _compared_qualities(word: str, things: NounPhrase, first: Phrase, second: Phrase) -> Phrase:
    return _compared(word, described(things, first), described(things, second))


@production(
    "statement", "<side> {does}? {holds} <comparison> <counted>? in_it|on_it|going_on? than|as <side> has|does?"
)
def _compared_sides(first: Phrase, word: str, things: NounPhrase | None, second: Phrase) -> Phrase:
    return _compared_qualities(word, things or FIGURE, first, second)


@production("statement", "<phrase> {does}? {has} <comparison> <counted> <preposition> it? than|as <preposition> it?")
def _compared_about(other: Phrase, word: str, things: NounPhrase, first: str, second: str) -> Phrase:
    """Reads "the circle has more dots inside than outside"."""
    if not isinstance(other, Quantified) or other.amount.kind != "the":
        return None
    return _compared_qualities(word, things, *(Related(each, other.amount, other.things) for each in (first, second)))


@production(
    "statement", "<phrase> {does}? {holds} <comparison> <counted> in_it|inside|inside_it than|as <phrase> has|does?"
)
@production("statement", "<phrase> {does}? contain|contains <comparison> <counted> than|as <phrase> does?")
def _compared_contents(first: Phrase, word: str, things: NounPhrase, second: Phrase) -> Phrase:
    """Reads "the circle has more dots in it than the square"."""
    if not all(isinstance(each, Quantified) and each.amount.kind == "the" for each in (first, second)):
        return None
    return _compared_qualities(word, things, *(Related("inside", each.amount, each.things) for each in (first, second)))


@production("statement", "{there-is} <comparison> going on <place> than <place>")
def _more_going_on(word: str, *places: Phrase) -> Phrase:
    return _compared_qualities(word, FIGURE, *places)


@production("statement", "<place> ,? {there-are} <comparison> <counted> than|as <place>")
def _compared_places(first: Phrase, word: str, things: NounPhrase, second: Phrase) -> Phrase:
    return _compared_qualities(word, things, first, second)


@production("statement", "<comparison> <counted> point|face <way> than|as point|face? <way>")
def _compared_ways(word: str, things: NounPhrase, *ways: str) -> Phrase:
    return _compared_qualities(word, things, *(Term(f"points {way}") for way in ways))


@production("statement", "<side> {is} <fullness> than <side>")
def _fuller(first: Phrase, word: str, second: Phrase) -> Phrase:
    return _compared_qualities(word, FIGURE, first, second)


@production("statement", "<side> and <side> {holds} {same-number-of} <counted>")
def _same_on_two_sides(first: Phrase, second: Phrase, things: NounPhrase) -> Phrase:
    return _compared_qualities("as many", things, first, second)


GRAMMAR.add("multiple", "double", lambda: 2)
GRAMMAR.add("multiple", "<number> times", lambda number: number or None)


@production("statement", "{there-are}? {exactly}? <multiple> as|so many <counted> as|than <compared>")
@production("statement", "{there-are}? {exactly}? <multiple> the {number-of} <counted> as|than <compared>")
def _times(times: int, first: NounPhrase, second: NounPhrase) -> Phrase:
    return _compared("as many", first, second, times)


@production("statement", "{there-are}? at least <multiple> as many <counted> as <compared>")
def _at_least_times(times: int, first: NounPhrase, second: NounPhrase) -> Phrase:
    return Joined("or", (_compared("more", first, second, times), _times(times, first, second)))


@production("statement", "{there-are}? at least <number> <counted> for|per every|each? <counted>", cost=-1)
def _at_least_for_each(times: int, first: NounPhrase, second: NounPhrase) -> Phrase:
    return _at_least_times(times, first, second) if times > 1 else _compared("not fewer", first, second)


@production("statement", "{there-are}? more than <multiple> as many <counted> as <compared>")
def _more_than_times(times: int, first: NounPhrase, second: NounPhrase) -> Phrase:
    return _compared("more", first, second, times)


@production("statement", "{there-are}? {exactly}? <number> <counted> for|per every|each <counted>")
def _so_many_for_each(times: int, first: NounPhrase, second: NounPhrase) -> Phrase:
    return _times(times, first, second) if times > 1 and not first.clause and not second.clause else None


@production("statement", "<counted> outnumber <counted> <number> to one")
def _outnumber_to_one(first: NounPhrase, second: NounPhrase, times: int) -> Phrase:
    return _times(times, first, second) if times > 1 else None


@production("statement", "<tally> {is} {exactly}? <multiple> <tally>")
def _number_times(first: NounPhrase, times: int, second: NounPhrase) -> Phrase:
    return _times(times, first, second)


@production("statement", "{there-are}? {exactly}? half as many <counted> as <compared>")
@production("statement", "<tally> {is} {exactly}? half of? <tally>")
def _half(first: NounPhrase, second: NounPhrase) -> Phrase:
    return _times(2, second, first)


@production("statement", "{there-are}? {exactly}? <number> <comparison> <counted> than|then <compared>")
def _difference(number: int, word: str, first: NounPhrase, second: NounPhrase) -> Phrase:
    return _compared(word, first, second, plus=number) if number and word in ("more", "fewer") else None


@production("statement", "{there-are}? {exactly}? <number> <counted> <comparison> than <compared>")
def _difference_after(number: int, first: NounPhrase, word: str, second: NounPhrase) -> Phrase:
    return _difference(number, word, first, second)


@production("statement", "<tally> {is} {exactly}? <number> <comparison> than <tally>")
def _number_difference(first: NounPhrase, number: int, word: str, second: NounPhrase) -> Phrase:
    return _difference(number, word, first, second)


@production("statement", "the difference between the? {number-of}? <counted> and <compared> {is} {exactly}? <number>")
@production("statement", "the? {number-of} <counted> and <compared> differ|differs by {exactly}? <number>")
def _either_difference(first: NounPhrase, second: NounPhrase, number: int) -> Phrase:
    return Joined("or", tuple(_compared("as many", *pair, plus=number) for pair in ((first, second), (second, first))))


@production(
    "statement",
    "for every|each <counted> ,? {there-is} a|an|one <counted>",
    "{there-is}? one <counted> for|per every|each? <counted>",
)
def _one_for_each(first: NounPhrase, second: NounPhrase) -> Phrase:
    if first.clause or second.clause:
        return None
    return [_compared("as many", first, second), _compared("not more", first, second)]


@production(
    "statement",
    "<tally> {is}? equal_to|equals? <count>",
    "the? total? <counted> {adds-up-to} <count>",
    "<tally> {adds-up-to} <count>",
    "{count-them} <counted> up|together? ,? and|then? {result}? <count>",
    "<counted> {be} <count> in number",
    "<counted> added|put|taken together {adds-up-to} <count>",
    "{count-them} <counted> ,? and? if {result} <count> {then-original}",
)
def number_is(things: NounPhrase, count: Phrase) -> Phrase:
    return Clause(determined(count, Quantified(BARE, things)))


@production("statement", "<counted> =|is|are|,? <count> {in-total}?", "<counted> {must} be <count>", cost=3)
def _number_after(things: NounPhrase, count: Phrase) -> Phrase:
    return number_is(_completed(things, FIGURE), count) if things.noun != ONES.noun or things.adjectives else None


@production("statement", "<tally> {must}? exceed|exceeds <compared> by {exactly}? <number>")
@production("statement", "<tally> {is} greater|more|larger|higher than <compared> by {exactly}? <number>")
@production("statement", "<counted> {must}? outnumber|outnumbers <counted> by {exactly}? <number>")
def _outnumber_by(first: NounPhrase, second: NounPhrase, number: int) -> Phrase:
    return _difference(number, "more", first, second)


@production("statement", "<counted> outnumber|outnumbers <counted> by at least <number>")
@production("statement", "<tally> {must}? exceed|exceeds <compared> by at least <number>")
def _outnumber_by_at_least(first: NounPhrase, second: NounPhrase, number: int) -> Phrase:
    too_close = (Not(_compared("more", first, second, plus=lead)) for lead in range(1, number))
    return Joined("and", (_compared("more", first, second), *too_close)) if number else None


@production("statement", "{there-are}? at least <number> more <counted> than <compared>")
def _at_least_more(number: int, first: NounPhrase, second: NounPhrase) -> Phrase:
    return _outnumber_by_at_least(first, second, number)


@production("statement", "{there-are}? a|an? <parity> total|count|number|amount {in-total}?", cost=2)
def _parity_alone(kind: str) -> Phrase:
    return Clause(Quantified(Amount(kind), FIGURE))


@production("statement", "<noun> {must}? always? come|comes|appear|appears|go only? in pairs|twos", cost=-1)
def _in_pairs(noun: Phrase) -> Phrase:
    return None if noun.things.noun in ("figure", "shape") else Clause(Quantified(Amount("even"), noun.things))


@production("statement", "<counted> {is} in? the majority", "<counted> {form} the majority")
def _majority(things: NounPhrase) -> Phrase:
    return _share_of_all(things, "most")


@production("statement", "<counted> {is} in? the minority")
def _minority(things: NounPhrase) -> Phrase:
    return _share_of_all(things, "less than half")


@production("statement", "<counted> {form} <share> {of-all}?")
def _share_of_all(things: NounPhrase, share: str) -> Phrase:
    """Reads "circles make up half of the shapes"."""
    is_closed = things.noun == "shape" or not {FILLED, UNFILLED}.isdisjoint(things.adjectives)
    whole = NounPhrase("shape") if is_closed else FIGURE
    return Clause(Quantified(Amount(share), whole), _completed(things, FIGURE)) if share in SHARES else None


@production(
    "statement", "<tally> can be divided evenly|exactly? by <number>", "<tally> divides evenly|exactly? by <number>"
)
def _divisible(things: NounPhrase, number: int) -> Phrase:
    return number_is(things, Quantified(Amount("multiple", number), FIGURE)) if number > 1 else None


@production("statement", "<tally> {must}? exceed|exceeds <number>")
def _exceeds(things: NounPhrase, number: int) -> Phrase:
    return number_is(things, bounded("more than", number))


@production("statement", "<kind> = <kind>", cost=-2)
def _equals(first: Phrase, second: Phrase) -> Phrase:
    """Reads "circles = squares" as a comparison, and leaves "small shapes = circles" to say what they are."""
    kinds = leaves(first) + leaves(second)
    is_counts = len(kinds) == 2 and all(each.amount == BARE and each.things.noun in words.NOUNS for each in kinds)
    return _same_number(kinds[0].things, kinds[1].things) if is_counts else None


@production("statement", "{there-are}? {same-number-of} <counted> on|in each|either|both side|sides|half|halves")
@production("statement", "each|both side|sides|half|halves {has} {same-number-of} <counted>")
@production("statement", "{left-and-right} sides|halves {has} {same-number-of} <counted>")
def _same_on_each_side(things: NounPhrase) -> Phrase:
    return _compared_qualities("as many", things, Term("on the left"), Term("on the right"))


@production("statement", "{there-are}? {same-number-of} <counted> in|on|at {top-and-bottom} {side-words}?", cost=-1)
def _same_at_top_and_bottom(things: NounPhrase) -> Phrase:
    return _compared_qualities("as many", things, Term("at the top"), Term("at the bottom"))


@production("statement", "<tally> {does-not} exceed|exceeds <number>")
def _does_not_exceed(things: NounPhrase, number: int) -> Phrase:
    return number_is(things, bounded("at most", number))


@production("statement", "for every|each <counted> ,? {there-is} {exactly}? <number> <counted>")
def _for_each_so_many(second: NounPhrase, times: int, first: NounPhrase) -> Phrase:
    return _so_many_for_each(times, first, second)


@production("statement", "<tally> {is-not} equal_to? !up_to <count>")
def _number_is_not(things: NounPhrase, count: Phrase) -> Phrase:
    return Not(number_is(things, count))
