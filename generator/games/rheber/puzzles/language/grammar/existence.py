"""Statements of what a drawing has: "there is a dot", "no circles", "only squares"."""

from dataclasses import replace
from itertools import pairwise

from ...vocabulary import words
from ..chart import Unlikely
from ..expressions import FIGURE, Amount, Joined, Not, NounPhrase, Quantified, Related, Term
from ..surface import (
    BARE,
    IT,
    ONES,
    PLURAL,
    SINGULAR,
    THEM,
    Bracketed,
    Clause,
    Elided,
    Only,
    Phrase,
    each_part,
    is_joined,
    is_of_group,
    leaves,
    with_things,
)
from .amounts import exactly
from .lexicon import includes, production
from .noun_phrases import determined, determiners
from .relations import related

FRAGMENT = 2  # the cost of a statement with no verb, so that "touches a square or a triangle" has one object
_ZERO = Amount("number", 0)
_ALL = {"every", "all", "each"}
_KNOWN = {"the", "plural", "no", *_ALL}


includes("presence", "<phrases>", "<phrases> {present}", "<phrases> {in-total}")


@production("presence", "<phrase> !{certain-head} <presence>", cost=4)
def _side_by_side(first: Phrase, rest: Phrase) -> Phrase:
    """Reads "two stars no dots", in which each part has an amount and a noun."""
    parts = leaves(first) + leaves(rest)
    is_whole = all(each.things.noun != THEM.noun and _is_marked(each) for each in parts)
    return Joined("and", (first, rest)) if is_whole else None


def _is_marked(part: Quantified) -> bool:
    """Returns whether a phrase has a clear beginning: an amount, or an adjective as in "black dot white square"."""
    return part.amount not in (BARE, IT, SINGULAR) or (part.amount == SINGULAR and bool(part.things.adjectives))


@production("existence", "<presence>")
@production("existence", "<phrases> <qualities> {present}?")
@production("existence", "<phrase> ,? but <qualities>", cost=1)
def _existence(phrase: Phrase, quality: Phrase = None) -> Phrase:
    if not quality:
        return [*map(Clause, _with_shared_bound(phrase))] if is_joined(phrase, "and") else Clause(phrase)
    is_of_pair = isinstance(phrase, Quantified) and is_of_group(phrase.things.clause) and is_of_group(quality)
    if (any(leaf.things.clause for leaf in leaves(phrase)) and not is_of_pair) or any(map(is_noun, leaves(quality))):
        return None  # a second modifier is read as such, and a second noun begins another phrase
    return said_of(Clause(phrase, quality, has_verb=False))


def _with_shared_bound(phrases: Joined) -> list[Phrase]:
    """Returns the readings of "at least two stars and one dot", in which "at least" may apply to both numbers."""
    first, *others = parts = leaves(phrases)
    kind = first.amount.kind
    is_open = kind in ("at least", "at most") and all(each.amount.kind in ("one", "number") for each in others)
    if not is_open or len(parts) != len(phrases.parts) or any(each.amount == _ZERO for each in others):
        return [phrases]
    bounded = (replace(each, amount=Amount(kind, each.amount.number or 1)) for each in others)
    shared = Joined("and", (first, *bounded))
    return [shared] if first.amount.number == 1 and kind == "at least" else [phrases, shared]


@production("presence", "<phrases> ,? <bound-after>")
def _bound_after_all(phrases: Phrase, bound: str) -> Phrase:
    """Gives "two stars and three dots at most" its second sense. After "one star and", "at least" is of both."""
    parts = leaves(phrases)
    are_counts = all(each.amount.kind in ("one", "number") and each.amount != _ZERO for each in parts)
    if not is_joined(phrases, "and") or not are_counts or bound not in ("at least", "at most"):
        return None
    shared = each_part(phrases, lambda each: replace(each, amount=Amount(bound, each.amount.number or 1)))
    return Unlikely(shared, -(bound == "at least" and parts[0].amount.kind == "one"))


def is_noun(trait: Phrase) -> bool:
    return hasattr(trait, "noun")


@production("existence", "only|just|entirely|exclusively <presence>", "<phrases> ,? only")
def _only(phrase: Phrase) -> Phrase:
    """Reads "only circles". Before a number, "only" limits that number, and says nothing of other figures."""
    is_number = all(leaf.amount.kind in ("one", "number", "exactly") for leaf in leaves(phrase))
    is_number = is_number and not is_joined(phrase, "and") and len({leaf.things for leaf in leaves(phrase)}) == 1
    if is_number:
        return Clause(exactly(phrase))
    where = phrase.things.clause if isinstance(phrase, Quantified) and phrase.amount == BARE else None
    if getattr(where, "name", "") in words.PLACES or (isinstance(where, Related) and where.amount.kind == "the"):
        return Only(Quantified(BARE, replace(phrase.things, clause=None)), where)  # "only dots inside the circle"
    return Only(phrase)


production("existence", "<phrases> ,? alone")(Only)
production("existence", "only|just? <phrases> only? {nothing-else}")(lambda phrases: Only(phrases, ends_list=True))
production("existence", "only|just <phrases> {present}? ,? {by-itself}", cost=-1)(Only)
production("existence", "nothing {but-for} <presence>", cost=-2)(Only)


@production("existence", "<phrases> {present}? ,? {by-itself}", cost=-1)
def _by_itself(phrases: Phrase) -> Phrase:
    """Gives both senses of "a star by itself", which may be the only figure or may be far from the others."""
    if not isinstance(phrases, Quantified) or phrases.amount.kind not in ("some", "singular"):
        return Only(phrases) if determiners(phrases).isdisjoint({"no", "at least"}) else None
    phrases = Quantified(Amount("some"), phrases.things)
    return [Only(phrases), Clause(phrases, Related("far from", Amount("every"), FIGURE))]


@production("statement", "{there-are}? <phrases> ,? that is it|all", cost=FRAGMENT)
def _that_is_all(phrases: Phrase) -> Phrase:
    """Gives both senses of "one star and two dots, that's it", which may end the rule or the list of figures."""
    kinds = [leaf.amount.kind for leaf in leaves(phrases)]
    is_counted = {*kinds} <= {"one", "number", "exactly", "some"} and kinds != ["some"]
    return [Unlikely(each, -FRAGMENT - 1) for each in (Only(phrases), Clause(phrases))] if is_counted else None


@production("existence", "<phrase> and <phrase> ,? {that} <predicate>", cost=-1)
def _pair_that(first: Phrase, second: Phrase, predicate: Phrase) -> Phrase:
    """Reads "a star and a square that touch"."""
    return Clause(Joined("and", (first, second)), predicate) if is_of_group(predicate) else None


@production("existence", "a|an <head> or a|an <head> {that} <predicate>", cost=-1)
def _either_that(first: Phrase, second: Phrase, predicate: Phrase) -> Phrase:
    """Reads "a star or a square that is black"."""
    return Clause(determined(Quantified(Amount("some"), FIGURE), Joined("or", (first, second))), predicate)


@production("existence", "<phrase> ,|or|,_or <phrase> ,? or both|both_of_them !{phrase} !{predicate}", cost=-3)
def _either_or_both(*ways: Phrase) -> Phrase:
    return Clause(Joined("or", ways))


@production("statement", "<phrases> <qualities> {is-present}", cost=1)
def _pair_is_present(phrases: Phrase, quality: Phrase) -> Phrase:
    """Reads "a star and a dot of the same size are present"."""
    return Clause(phrases, quality) if is_of_group(quality) and is_joined(phrases, "and") else None


@production("statement", "{there-are}? a|an <head> ,? and {the-only-one}", cost=-2)
def _the_only_one(head: Phrase) -> Phrase:
    return Clause(determined(Quantified(Amount("exactly", 1), FIGURE), head))


@production("existence", "mostly|mainly <kinds>")
def _mostly(kinds: Phrase) -> Phrase:
    things = [leaf.things for leaf in leaves(kinds)]
    whole = NounPhrase("shape") if all(each.noun == "shape" for each in things) else FIGURE
    return Clause(Quantified(Amount("most"), whole), Joined("or", tuple(things)) if things[1:] else things[0])


@production("statement", "{there-are}? <phrase> ,? including <phrases>", cost=-2)
def _including(whole: Phrase, part: Phrase) -> Phrase:
    """Reads "three shapes including a circle"."""
    is_count = all(leaf.things.noun in ("figure", "shape") and not leaf.things.clause for leaf in leaves(whole))
    if all(leaf.amount == BARE and leaf.things.noun in ("dot", "line") for leaf in leaves(part)):
        return Clause(whole) if is_count else None  # this only says that they count
    return Joined("and", (Clause(whole), Clause(as_some(part)))) if is_count else None


@production("statement", "<quantity> out of <number> <head>? <predicate>", "<quantity> of <number> <head> <predicate>")
def _out_of(part: Phrase, whole: int, head: Phrase, predicate: Phrase) -> Phrase:
    """Reads "two out of three shapes are black"."""
    head = head or Quantified(BARE, FIGURE)
    counted = Clause(determined(Quantified(Amount("exactly", whole), FIGURE), head))
    return Joined("and", (counted, Clause(determined(exactly(part), head), predicate)))


@production("statement", "<part-of> them|which|these|those !{verb-phrase} <quality>", cost=FRAGMENT)
@production("statement", "<quantity> a|an <kind>", cost=2 * FRAGMENT)
def _of_them_without_a_verb(quantity: Phrase, quality: Phrase) -> Phrase:
    """Reads the second half of "four shapes, one of them a diamond"."""
    kind = quality.things if isinstance(quality, Quantified) else quality
    return Clause(with_things(quantity, lambda _: THEM), kind) if is_noun(kind) else None


@production("statement", "<phrase> not !{quality} !{phrase}", cost=FRAGMENT)
def _not_so(phrase: Phrase) -> Phrase:
    """Reads the end of "two stars, one filled and one not"."""
    is_of_them = isinstance(phrase, Quantified) and phrase.things.noun in (THEM.noun, ONES.noun)
    return Clause(phrase, Not(Elided())) if is_of_them else None


@production("statement", "{there-is} <existence>")
def there_are(existence: Phrase) -> Phrase:
    """With "there are", a plural without an amount means some."""
    if isinstance(existence, Clause):
        return Clause(as_some(existence.subject), existence.predicate)
    if isinstance(existence, Only) and existence.ends_list and is_joined(existence.subject, "and"):
        return replace(existence, subject=as_some(existence.subject))
    return existence


def as_some(phrase: Phrase) -> Phrase:
    return each_part(
        phrase, lambda leaf: Quantified(Amount("some", 2), leaf.things) if leaf.amount in (BARE, PLURAL) else leaf
    )


@production("statement", "{it-has} <existence>", cost=1)
@production("statement", "{bare-has} <existence>", cost=FRAGMENT)
def _it_has(existence: Phrase) -> Phrase:
    found = there_are(existence)
    return replace(found, is_about_drawing=True) if isinstance(found, Clause) else found


@production("statement", "!you {drawing-or-it} {does}? {holds} <phrases> in_it|in_them")
def _has_in_it(phrases: Phrase) -> Phrase:
    """Reads "the drawing has a circle and a square in it", in which "it" is the drawing."""
    is_plain = is_joined(phrases, "and") and not any(leaf.things.clause for leaf in leaves(phrases))
    return Unlikely(_it_has(Clause(phrases)), -1) if is_plain else None


@production("statement", "the|this figure {does}? contain|contains|include|includes <phrases>", cost=-2)
def _figure_contains(phrases: Phrase) -> Phrase:
    """Gives both senses of "the figure", which is a common word for a whole drawing."""
    if any(leaf.things.noun in words.PARTS for leaf in leaves(phrases)):
        return None
    outline = Quantified(Amount("the"), NounPhrase("figure", ("closed",)))
    return [Clause(as_some(phrases)), Clause(outline, related("contains", phrases))]


@production("statement", "the|this figure {does}? {has} <phrases> in_it?", cost=-2)
def _figure_has(phrases: Phrase) -> Phrase:
    """Leaves "has a dot" and "has a curve" to be said of one figure."""
    return (
        None
        if any(leaf.things.noun in ("dot", "point", "figure") for leaf in leaves(phrases))
        else _figure_contains(phrases)
    )


@production("statement", "the|this figure {does-not} contain|include <phrases>", cost=-2)
def _figure_lacks(phrases: Phrase) -> Phrase:
    is_any = all(leaf.amount.kind in ("some", "any", "bare") for leaf in leaves(phrases))
    none = tuple(Quantified(Amount("no"), leaf.things) for leaf in leaves(phrases))
    return _figure_contains(Joined("and", none)) if is_any else None


@production("statement", "anything with|having|that_has <phrase> in_it?", cost=-1)
def _anything_with(phrase: Phrase) -> Phrase:
    """Gives both senses of "anything with four corners", which may be one figure or the whole drawing."""
    if not all(leaf.things.noun in ("corner", "side") and not leaf.things.clause for leaf in leaves(phrase)):
        return None
    return [Clause(Quantified(Amount("some"), FIGURE), related("has", phrase)), Clause(as_some(phrase))]


@production("statement", "{drawing-or-it} {does}? only|just !{need} {holds} <presence>")
@production("statement", "{does}? only !{need} {holds} <presence>", "there can|may only be <presence>")
@production("statement", "only {there-is} <presence>")
@production("statement", "{drawing-or-it} can|may only {holds} <presence>", "only <phrases> {is-present}")
@production("statement", "only <phrases> {be}? allowed|permitted", "only <phrases> can|may be used|drawn")
@production("statement", "i|we only like|want|accept|take|buy <kinds>", cost=-1)
def _has_only(phrase: Phrase) -> Phrase:
    return _only(phrase)


@production("statement", "{there-is-not} <existence>")
@production("statement", "{it-lacks} <existence>", cost=1)
def _there_is_not(existence: Phrase) -> Phrase:
    found = there_are(existence)
    if not isinstance(found, Clause):
        return Not(found)
    stops = is_joined(found.subject, "but") or len(sorts := determiners(found.subject)) > 1 or sorts == {"no"}
    return None if stops else Clause(Not(found.subject), found.predicate, is_about_drawing=True)


@production("statement", "<existence>", cost=FRAGMENT)
def _fragment(existence: Phrase) -> Phrase:
    return replace(existence, has_verb=False) if isinstance(existence, Clause) else existence


@production("statement", "not|never !{even-so} !no|nothing|none <phrases>", cost=FRAGMENT)
def _not_these(phrases: Phrase) -> Phrase:
    """Rejects "not the square", which belongs to the statement before."""
    found = _there_is_not(Clause(phrases))
    return found and replace(found, has_verb=False) if leaves(phrases)[0].amount.kind != "the" else None


@production("statement", "<phrases> {is-enough}", "all you need is <phrases>", cost=-1)
def _is_enough(phrases: Phrase) -> Phrase:
    """Reads "one star is enough", which allows more."""

    def least(leaf: Quantified) -> Quantified:
        is_count = leaf.amount.kind in ("one", "single", "number")
        return Quantified(Amount("at least", leaf.amount.number or 1), leaf.things) if is_count else leaf

    return Clause(each_part(as_some(phrases), least))


@production("statement", "<phrases> {is-present}")
def _is_present(phrases: Phrase) -> Phrase:
    return Clause(as_some(phrases))


@production("statement", "{there-are}? <phrase> to|towards|at <phrase>", cost=2 * FRAGMENT)
def _arrow_to(arrow: Phrase, target: Phrase) -> Phrase:
    is_arrow = all(leaf.things.noun == "arrow" and not leaf.things.clause for leaf in leaves(arrow))
    return Clause(arrow, related("pointing at", target), has_verb=False) if is_arrow else None


@production("statement", "<phrase> {present} , <quality>", cost=FRAGMENT)
def _present_and(phrase: Phrase, quality: Phrase) -> Phrase:
    """Reads "arrow present, not pointing down"."""
    is_one = isinstance(phrase, Quantified) and phrase.amount.kind in ("some", "singular")
    is_plain = all(isinstance(leaf, Term) for leaf in leaves(quality))
    return Clause(Quantified(Amount("some"), phrase.things), quality) if is_one and is_plain else None


def said_of(clause: Clause, is_singular: bool = False) -> Phrase:
    """Rejects a clause whose subject is a list with a pronoun in it, as in "two circles, and they touch"."""
    parts = leaves(clause.subject)
    if any(part.amount == IT or part.things.noun == THEM.noun for part in parts[1:]):
        return None
    if parts[0].things == THEM and any(part.things != THEM for part in parts):
        return None  # the "one" of "easy one, a star is black" counts nothing
    if is_joined(clause.subject, "but") and determiners(clause.subject) & _ALL:
        return None  # "but" leaves figures out of "everything", and adds none
    if clause.is_finite and is_joined(clause.subject, "but") and "no" not in determiners(clause.subject):
        return None  # a second statement begins at the "but" of "a dot, but the star is black"
    swallows = clause.is_finite and _ends_in_a_subject(parts[-1])
    return Unlikely(clause, _cost_of_subject(clause.subject, is_singular) + 3 * FRAGMENT * swallows)


def _ends_in_a_subject(phrase: Phrase) -> bool:
    """Returns True for "a dot in a circle and the star" before a verb, which more likely belongs to the star."""
    said = phrase.things.clause
    if is_joined(said, "and") and is_noun(said.parts[-1]):
        return True
    is_indefinite = phrase.amount.kind in ("some", "singular", "one", "number") and is_joined(said, "and")
    return any(
        first.relation == last.relation
        and (is_indefinite or (first.amount.kind in ("some", "singular") and last.amount.kind in _KNOWN))
        for first, last in pairwise(leaves(said))
        if isinstance(first, Related) and isinstance(last, Related)
    )


def _cost_of_subject(subject: Phrase, is_singular: bool) -> int:
    """Returns how unlikely it is that a list shares its verb. Its first parts may be statements of their own."""
    if isinstance(subject, Bracketed) and is_joined(subject.part, "or"):  # after "either"
        subject = subject.part if len({leaf.things for leaf in leaves(subject)}) > 1 else None
    if not isinstance(subject, Joined):
        return 0
    first, *_, last = leaves(subject)
    if first.things.clause and first.amount.kind not in ("the", "plural", *_ALL) and not last.things.clause:
        return 2 * FRAGMENT * len(subject.parts)  # "a dot on the left and the star is black"
    if not is_singular and leaves(subject)[0].amount.kind in _ALL and determiners(subject) <= {"some", *_ALL}:
        return 0  # "all the stars and the moon are black"
    if len(determiners(subject)) > 1 or determiners(subject) - {"some", "every", "all", "each", "any"}:
        return 2 * FRAGMENT * len(subject.parts)
    if subject.word == "or":  # "two dots or the star is black" has two readings
        return FRAGMENT * (len({leaf.amount for leaf in leaves(subject)}) > 1)
    if not is_singular:
        return 0
    return FRAGMENT if len({leaf.amount for leaf in leaves(subject)}) == 1 else 2 * FRAGMENT * len(subject.parts)
