"""Relations to other figures, and what a figure has: "inside a circle", "with a dot in it", "has 3 corners"."""

from dataclasses import replace

from ...vocabulary import words
from ..expressions import (
    FIGURE,
    Amount,
    HasCompared,
    Joined,
    Not,
    NounPhrase,
    Quantified,
    Related,
    RelatedToTwo,
    Term,
    Total,
)
from ..further_relations import with_further
from ..surface import (
    ANY,
    BARE,
    EACH_OTHER,
    LINES,
    MUTUAL,
    NO_OTHER,
    ONES,
    OPEN_NOUNS,
    PLURAL,
    THE_OTHER,
    THEM,
    FromSubject,
    Inverse,
    Phrase,
    any_of,
    are_opposites,
    described,
    each_part,
    is_joined,
    leaves,
    with_things,
)
from .lexicon import GRAMMAR, includes, production


@production("description", "{degree}? <preposition> <objects>", "{degree}? <verb-ing> <objects>")
@production("action", "{degree}? <verb> <objects>")
def related(relation: str, objects: Phrase) -> Phrase:
    if relation.startswith("not ") and objects == Quantified(EACH_OTHER, FIGURE):  # "different from each other"
        return Related(relation.removeprefix("not "), NO_OTHER, FIGURE)
    return each_part(objects, lambda leaf: Related(relation, leaf.amount, leaf.things))


@production("description", "either? !{that} <relation> or <relation> <objects>")
@production("action", "<verb> or <verb> <objects>")
def _either_relation(first: str, second: str, objects: Phrase) -> Phrase:
    return Joined("or", (related(first, objects), related(second, objects)))


@production("description", "either? to_the|on_the? left or to_the|on_the? right of <objects>", cost=-2)
@production("description", "either? to_the|on_the? right or to_the|on_the? left of <objects>", cost=-2)
def _to_either_side(objects: Phrase) -> Phrase:
    return _either_relation("left of", "right of", objects)


@production("description", "neither <relation> nor|or <relation> <objects>")
def _neither_relation(first: str, second: str, objects: Phrase) -> Phrase:
    return Not(_either_relation(first, second, objects))


@production("description", "both? <relation> and <relation> <phrase>")
@production("action", "both? <verb> and <verb> <phrase>", "<verb> and {is} <preposition> <phrase>")
@production("verb-phrase", "{is} <preposition> and <verb> <phrase>")
def _both_relations(first: str, second: str, objects: Phrase) -> Phrase:
    """Reads "above and left of a square", in which both relations are to one square."""
    is_known = all(leaf.amount.kind in ("the", "every", "all", "each") for leaf in leaves(objects))
    if is_known and objects != THE_OTHER:
        return Joined("and", (related(first, objects), related(second, objects)))
    if isinstance(objects, Quantified) and not are_opposites(Term(first), Term(second)):
        return with_further(related(first, objects), FromSubject(second))
    return None


GRAMMAR.add("modifier", "that|which it|they {does}? <verb> !{phrase}", FromSubject)
GRAMMAR.add("modifier", "that|which it|they {be} <preposition> !{phrase}", FromSubject)


@production("modifier", "that it|they {be} <preposition> and that it|they <verb> !{phrase}")
def _two_from_subject(*relations: str) -> Phrase:
    return Joined("and", tuple(map(FromSubject, relations)))


@production("modifier", "that|which it|they {does-not} <verb> !{phrase}")
@production("modifier", "that|which it|they {be} not <preposition> !{phrase}")
def _not_from_subject(relation: str) -> Phrase:
    return Not(FromSubject(relation))


@production("description", "{degree}? <preposition> <phrase> <further>", "<verb-ing> <phrase> <further>", cost=-2)
@production("action", "<verb> <phrase> <further>", cost=-2)
def _with_second(relation: str, other: Phrase, second: str) -> Phrase:
    """Reads "near a square but not touching it"."""
    if not isinstance(other, Quantified) or other.amount.kind not in ("some", "the", "singular"):
        return None
    if other.amount.kind == "the":
        return Joined("and", (related(relation, other), related(second, other)))
    return with_further(related(relation, other), FromSubject(second))


@production("objects", "<phrase> ,? but|and not <phrase>", cost=-2)
@production("objects", "<phrase> ,? not !a|an <phrase>", cost=-2)
def _but_not(first: Phrase, second: Phrase) -> Phrase:
    """Reads the objects of "crosses a circle but not a square". "But no square" is a statement of its own."""
    is_single = all(leaf.amount.kind in ("some", "the") for leaf in leaves(first) + leaves(second))
    return Joined("but", (first, Not(second))) if is_single else None


@production("action", "contain|contains|hold|holds <phrase> but no <kind>", cost=-1)
def _contains_but_no(held: Phrase, kind: Phrase) -> Phrase:
    none = each_part(kind, lambda leaf: Quantified(Amount("no"), leaf.things))
    return Joined("and", (related("contains", held), related("contains", none)))


@production("description", "directly <preposition> <phrase>")
def _directly_beside(relation: str, objects: Phrase) -> Phrase:
    return _both_relations(relation, "level with", objects) if relation in ("left of", "right of") else None


@production("description", "{on-top} <phrase>", cost=-1)
@production("action", "{on-top} <phrase>", cost=-1)
def _resting_on(objects: Phrase) -> Phrase:
    """Reads "sitting on a square". What sits on a line may straddle it, and so is not wholly above it."""
    is_on_line = any(leaf.things.noun in LINES or leaf.amount == Amount("it") for leaf in leaves(objects))
    return None if is_on_line else _both_relations("above", "touches", objects)


GRAMMAR.add("description", "{on-top} it", lambda: Related("resting on", Amount("it"), FIGURE), cost=-1)
GRAMMAR.add("action", "{on-top} it", lambda: Related("resting on", Amount("it"), FIGURE), cost=-1)
GRAMMAR.add("possession", "<phrase> {on-top} it", lambda other: Inverse("resting on", other), cost=-1)
production("description", "on_top_of <phrase>")(_resting_on)  # one of its senses
production("description", "on_top_of|on <phrase> {resting}", cost=-4)(_resting_on)


@production("description", "directly|right on_top_of <phrase> {resting}", cost=-4)
def _resting_straight_on(objects: Phrase) -> Phrase:
    return _both_relations("directly above", "touches", objects)


@production("possession", "<phrase> {placed}? on top !of", cost=-1)
def _with_one_on_top(other: Phrase) -> Phrase:
    return [related("below", other), _both_relations("below", "touches", other)]


@production("description", "centred in|inside|within <phrase>", "{degree}? in the middle|centre of <phrase>", cost=-3)
@production("action", "mark|marks|occupy|occupies the middle|centre of <phrase>", cost=-3)
def _centred_in(objects: Phrase) -> Phrase:
    is_closed = all(leaf.things.noun not in OPEN_NOUNS for leaf in leaves(objects))
    is_single = all(leaf.amount.kind in ("some", "the") for leaf in leaves(objects))
    if not is_closed or not is_single:
        return None
    return each_part(objects, lambda leaf: _both_relations("inside", "concentric with", leaf))


@production("action", "can|may? only <verb> <kinds>", "<verb> only <kinds>")
def _only_to(relation: str, kinds: Phrase) -> Phrase:
    """Reads "touches only squares". What "contains only dots" also has some."""
    if any(leaf.amount != BARE for leaf in leaves(kinds)):
        return None
    kind = any_of([leaf.things for leaf in leaves(kinds)])
    no_other = Not(Related(relation, Amount("some"), described(FIGURE, Not(kind))))
    return Joined("and", (Related(relation, Amount("some"), kind), no_other)) if relation == "contains" else no_other


@production("possession", "only <kinds> inside|in|within it|them?")
def _only_inside(kinds: Phrase) -> Phrase:
    return _only_to("contains", kinds)


@production("possession", "nothing inside|in|within it? {but-for} <phrase>", cost=-3)
@production("possession", "nothing {but-for} <phrase> inside|in|within it?", cost=-3)
def _nothing_inside_but(held: Phrase) -> Phrase:
    if not isinstance(held, Quantified):
        return None
    others = Related("contains", Amount("some"), described(FIGURE, Not(held.things)))
    return Joined("and", (related("contains", held), Not(others)))


@production("possession", "a|an <adjective> twin|copy|double|partner|match", cost=-1)
def _twin(adjective: Phrase) -> Phrase:
    """Reads "has a black twin"."""
    twin = described(FIGURE, adjective)
    return Related("the same shape as", Amount("some"), twin) if isinstance(adjective, Term) else None


@production("description", "<preposition> <phrase> is|are !{quality} !{placed}", cost=1)
def _than_it_is(relation: str, other: Phrase) -> Phrase:
    """Reads "higher than the star is"."""
    return related(relation, other) if relation.endswith((" than", " as")) or relation in ("above", "below") else None


@production("description", "no <preposition> <objects>")
def _no_more_so(relation: str, objects: Phrase) -> Phrase:
    return Not(related(relation, objects)) if relation.endswith(" than") else None


@production("description", "at least as big|large as <objects>")
def _at_least_as_large(objects: Phrase) -> Phrase:
    return _no_more_so("smaller than", objects)


GRAMMAR.add("description", "<verb-ed> by <objects>", Inverse)
GRAMMAR.add("from", "from", lambda: "from")
includes("description", "<place>", "{degree} <place>", "<action-ing>")
includes("relation", "{degree}? <preposition>", "<verb-ing>", "{placed} {degree}? <preposition>")
includes("relation", "{that} {is} <preposition>", "{that} <verb>")


@production("possession", "<phrases> <relation> it|them", "<phrases> {placed}? <adverb>")
def _possessed(others: Phrase, relation: str) -> Phrase:
    """Reads the "a dot inside it" of "with a dot inside it"."""
    return Inverse(relation, others)


@production("possession", "<phrase> <relation> it {that} <predicate>", cost=1)
def _possessed_that(other: Phrase, relation: str, said: Phrase) -> Phrase:
    """Gives "a circle with a star in it that is black" its second sense, in which the star is."""
    return Inverse(relation, with_things(other, lambda things: described(things, said)))


@production("possession", "<phrase> <relation> it and <phrase> <relation> it", cost=-1)
def _possessed_two(first: Phrase, its: str, second: Phrase, theirs: str) -> Phrase:
    """Reads "a square above it and a star below it"."""
    is_named = all(leaf.things.noun not in (ONES.noun, THEM.noun) and not leaf.things.clause for leaf in leaves(second))
    return Joined("and", (Inverse(its, first), Inverse(theirs, second))) if is_named else None


GRAMMAR.add("possession", "<phrases> in", lambda others: Inverse("inside", others), cost=1)


@production("possession", "<relation> it|them <phrases>")
def _possessed_after(relation: str, others: Phrase) -> Phrase:
    return Inverse(relation, others)


@production("possession", "<phrase> {placed}? {in-its-middle}", cost=-1)
def centred_on(inner: Phrase) -> Phrase:
    """Reads the "a dot in the middle" of "a circle with a dot in the middle"."""
    if not isinstance(inner, Quantified) or inner.things.noun in words.PARTS or inner.things.clause:
        return None
    is_single = inner.amount.kind in ("some", "one", "the", "singular")
    return _both_relations("contains", "concentric with", inner) if is_single else None


@production("possession", "<objects>", cost=1)
def _has(objects: Phrase) -> Phrase:
    return related("has", objects)


includes("action", "{has} <possession>")
GRAMMAR.add("action", "lacks|lack <possession>", Not)


@production("description", "with|having <possession>")
def _with(possession: Phrase) -> Phrase:
    """Marks "with a star", which may only mean that there is a star too."""
    return each_part(possession, lambda p: replace(p, relation="with") if getattr(p, "relation", "") == "has" else p)


@production("description", "without <possession>")
def _without(possession: Phrase) -> Phrase:
    if possession == Inverse("inside", Quantified(ANY, FIGURE)):
        return Inverse("inside", Quantified(Amount("no"), FIGURE))
    return Not(_with(possession))


@production("description", "<adverb>", cost=1)
def _adverb(relation: str) -> Phrase:
    """Reads the "outside" of "a dot inside a circle and a star outside"."""
    return Related(relation, Amount("it"), FIGURE)


@production("description", "<preposition-of-two> <phrases>", "<verb-of-two-ing> <phrases>")
@production("action", "<verb-of-two> <phrases> together|apart|from_each_other|from_one_another?")
def related_to_two(relation: str, objects: Phrase) -> Phrase:
    if is_joined(objects, "and") and len(objects.parts) == 2:
        is_one_end = leaves(objects)[0].amount != Amount("number", 2)
        return _related_to_each(relation, *objects.parts) if is_one_end else None
    if isinstance(objects, Quantified) and (objects.amount.number == 2 or objects.amount in (BARE, PLURAL)):
        one = Quantified(Amount("some"), objects.things)
        return _related_to_each(relation, one, one) if objects.amount.kind not in ("exactly", "at most") else None
    return None


@production("description", "flanked by <phrases>")
def _flanked(objects: Phrase) -> Phrase:
    return related_to_two("flanked by", objects)


@production("description", "going|running|drawn|pointing|leading? <from> <phrase> to <phrase>")
@production("description", "<verb-of-two-ing> <phrase> to|with|from <phrase>")
@production("action", "<verb-of-two> <phrase> to|with|from <phrase>", "{leads} <from> <phrase> to <phrase>")
def _related_to_each(relation: str, first: Phrase, second: Phrase) -> Phrase:
    if isinstance(first, Quantified) and isinstance(second, Quantified):
        return RelatedToTwo(relation, first.amount, first.things, second.amount, second.things)
    return None


@production("possession", "<phrase> on? each|either|both side|sides of_it?")
def _on_each_side(phrase: Phrase) -> Phrase:
    one = each_part(phrase, lambda leaf: replace(leaf, amount=Amount("some")) if leaf.amount == BARE else leaf)
    return _related_to_each("flanked by", one, one)


@production("possession", "<phrase> on one side of_it? ,? and <phrase> on the other side?", cost=-3)
def _on_two_sides(first: Phrase, second: Phrase) -> Phrase:
    return _related_to_each("flanked by", first, second)


@production("possession", "<phrase> at|on each|either|both end|ends of_it?", cost=-1)
def _at_each_end(phrase: Phrase) -> Phrase:
    one = each_part(phrase, lambda leaf: Quantified(Amount("some"), leaf.things))
    is_one = all(leaf.amount.kind in ("some", "one", "bare", "singular") for leaf in leaves(phrase))
    return _related_to_each("connects", one, one) if is_one else None


# Counts of a figure's features


@production("adjective", "<number> <feature-adjective>")
def _sided(number: int, feature: str) -> Phrase:
    return Related("has", Amount("exactly", number), NounPhrase(feature.removesuffix("s")))


@production("possession", "<comparison> <feature> than|as <objects> has|have|does|do?")
def _has_compared(word: str, feature: str, objects: Phrase) -> Phrase:
    if word.startswith("not "):
        return each_part(objects, lambda leaf: Not(_has_compared(word[4:], feature, leaf)))
    return each_part(objects, lambda leaf: HasCompared(word, feature, leaf.amount, leaf.things))


@production("verb-phrase", "{does-not} have as many <feature> as <objects> has|have|does|do?", cost=-1)
@production("verb-phrase", "has|have not got as many <feature> as <objects> has|have|does|do?")
def _has_fewer(feature: str, objects: Phrase) -> Phrase:
    return _has_compared("fewer", feature, objects)


@production("possession", "the? most <feature>")
def _most(feature: str, word: str = "more") -> Phrase:
    return HasCompared(word, feature, Amount("every"), FIGURE)


GRAMMAR.add("possession", "the? fewest|least <feature>", lambda feature: _most(feature, "fewer"))


@production("possession", "<sameness> {number-of} <feature>")
def _same_number(sameness: str, feature: str) -> Phrase:
    return HasCompared("as many", feature, MUTUAL if sameness == "same" else NO_OTHER, FIGURE)


@production(
    "possession", "<count> <feature> {in-total}", "<count> <feature> between them", "a total of <count> <feature>"
)
def _total(count: Phrase, feature: str) -> Phrase:
    return each_part(count, lambda leaf: Total(leaf.amount, feature, FIGURE))
