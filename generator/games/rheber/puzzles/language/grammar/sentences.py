"""Whole statements, and the words that people put around a rule."""

from collections.abc import Sequence
from dataclasses import replace

from ..chart import Unlikely
from ..expressions import FIGURE, Amount, Joined, Not, Parted, Quantified, Related, Term, Turning
from ..surface import (
    ALL,
    BARE,
    IT,
    MUTUAL,
    PLURAL,
    SINGULAR,
    THEM,
    AllOf,
    Bracketed,
    Clause,
    Conditional,
    Elided,
    Inverse,
    NotBoth,
    Only,
    Phrase,
    Question,
    described,
    each_part,
    leaves,
    with_things,
)
from .amounts import exactly
from .lexicon import GRAMMAR, includes, production
from .lists import Link, add_list, is_joined
from .noun_phrases import determined, determiners
from .predicates import related, related_to_two

_FRAGMENT = 2  # the cost of a statement with no verb, so that "touches a square or a triangle" has one object

# What there is

includes("presence", "<phrases>", "<phrases> {present}", "<phrases> {in-total}")


@production("presence", "<phrase> !{head} <presence>", cost=4)
def _side_by_side(first: Phrase, rest: Phrase) -> Phrase:
    """Reads "two stars no dots", in which each part has an amount and a noun."""
    parts = leaves(first) + leaves(rest)
    is_whole = all(each.things.noun != THEM.noun and each.amount not in (BARE, IT, SINGULAR) for each in parts)
    return Joined("and", (first, rest)) if is_whole else None


@production("existence", "<presence>")
@production("existence", "<phrases> <qualities> {present}?")
@production("existence", "<phrase> ,? but <qualities>", cost=1)
def _existence(phrase: Phrase, quality: Phrase = None) -> Phrase:
    if not quality:
        return Clause(phrase)
    if any(leaf.things.clause for leaf in leaves(phrase)) or any(map(_is_noun, leaves(quality))):
        return None  # a second modifier is read as such, and a second noun begins another phrase
    return Unlikely(Clause(phrase, quality, has_verb=False), _cost_of_subject(phrase, is_singular=False))


def _is_noun(trait: Phrase) -> bool:
    return hasattr(trait, "noun")


@production("existence", "only|just|entirely|exclusively <presence>", "<phrases> ,? only")
def _only(phrase: Phrase) -> Phrase:
    """Reads "only circles". Before a number, "only" limits that number, and says nothing of other figures."""
    is_number = isinstance(phrase, Quantified) and phrase.amount.kind in ("one", "number")
    return Clause(exactly(phrase)) if is_number else Only(phrase)


production("existence", "<phrases> ,? alone", "only|just? <phrases> {nothing-else}")(Only)
production("existence", "nothing {but-for} <presence>", cost=-2)(Only)


@production("existence", "mostly|mainly <kinds>")
def _mostly(kinds: Phrase) -> Phrase:
    return Clause(Quantified(Amount("most"), FIGURE), Joined("or", tuple(leaf.things for leaf in leaves(kinds))))


@production("statement", "{there-is} <existence>")
def _there_are(existence: Phrase) -> Phrase:
    """With "there are", a plural without an amount means some."""
    if isinstance(existence, Clause):
        return Clause(_some(existence.subject), existence.predicate)
    return existence


def _some(phrase: Phrase) -> Phrase:
    return each_part(
        phrase, lambda leaf: Quantified(Amount("some", 2), leaf.things) if leaf.amount in (BARE, PLURAL) else leaf
    )


@production("statement", "{it-has} <existence>", cost=1)
@production("statement", "{bare-has} <existence>", cost=_FRAGMENT)
def _it_has(existence: Phrase) -> Phrase:
    found = _there_are(existence)
    return replace(found, is_about_drawing=True) if isinstance(found, Clause) else found


@production("statement", "{drawing-or-it}? {does}? only|just {holds} <presence>", "there can|may only be <presence>")
@production("statement", "{drawing-or-it} can|may only {holds} <presence>", "only <phrases> {is-present}")
@production("statement", "only <phrases> {be}? allowed|permitted")
def _has_only(phrase: Phrase) -> Phrase:
    return _only(phrase)


@production("statement", "{there-is-not} <existence>")
@production("statement", "{it-lacks} <existence>", cost=1)
def _there_is_not(existence: Phrase) -> Phrase:
    found = _there_are(existence)
    if not isinstance(found, Clause):
        return Not(found)
    stops = is_joined(found.subject, "but") or len(determiners(found.subject)) > 1
    return None if stops else Clause(Not(found.subject), found.predicate, is_about_drawing=True)


@production("statement", "<existence>", cost=_FRAGMENT)
def _fragment(existence: Phrase) -> Phrase:
    return replace(existence, has_verb=False) if isinstance(existence, Clause) else existence


@production("statement", "not|never <phrases>", cost=_FRAGMENT)
def _not_these(phrases: Phrase) -> Phrase:
    return _there_is_not(Clause(phrases))


@production("statement", "<phrases> {is-present}")
def _is_present(phrases: Phrase) -> Phrase:
    return Clause(_some(phrases))


@production("statement", "<phrases> {be}? allowed|permitted")
def _is_allowed(phrases: Phrase) -> Phrase:
    """Reads "no dots allowed". To allow something without a limit is not a rule."""
    return Clause(phrases) if determiners(phrases) <= {"no", "at most"} else None


@production("statement", "{there-is-not} <phrases> {together}", "{it-lacks} <phrases> {together}")
@production(
    "statement", "no|never <phrases> {together}", "<phrases> {does-not} appear|go|occur|be|mix {together}", cost=-1
)
def _not_together(phrases: Phrase) -> Phrase:
    return Not(Bracketed(Clause(_some(phrases)))) if is_joined(phrases, "and") else None


@production("statement", "<phrases> {is-absent}")
@production("statement", "you_can|it_can? {holds}? anything goes|is_fine|you_like? ,? {but-for} <phrases>", cost=-2)
def _is_absent(phrases: Phrase) -> Phrase:
    return Joined("and", tuple(Clause(Quantified(Amount("no"), leaf.things)) for leaf in leaves(phrases)))


includes("kind-of-shape", "<determiner> kind|type|sort of_shape|of_figure?")


@production(
    "existence", "<quantity> of the same <aspect>", "<quantity> of the same figure|thing|object", "<quantity> of a kind"
)
def _of_the_same(quantity: Phrase, aspect: str = "shape") -> Phrase:
    return Clause(quantity, Related(f"the same {aspect} as", MUTUAL, FIGURE))


@production("statement", "{there-is}? <phrase> ,? {appears} <count> times|time")
@production("statement", "<kind-of-shape> {appears} <count> times|time")
def _appears(phrase: Phrase, count: Phrase) -> Phrase:
    """Reads "some shape appears three times" as three figures that are the same shape."""
    if not isinstance(phrase, Quantified):
        return None
    if phrase.amount.kind == "one":
        phrase = Quantified(Amount("some"), phrase.things)
    counted = Clause(each_part(count, lambda leaf: Quantified(leaf.amount, phrase.things)))
    if phrase.things.noun not in ("shape", "figure"):
        return counted
    if not isinstance(count, Quantified) or not count.amount.number or count.amount.kind == "multiple":
        return None
    others = Quantified(Amount(count.amount.kind, count.amount.number - 1), FIGURE)
    return Clause(phrase, related("the same shape as", others))


# A subject and what is said of it


def _cost_of_subject(subject: Phrase, is_singular: bool) -> int:
    """Returns how unlikely it is that a list shares its verb. Its first parts may be statements of their own."""
    if not isinstance(subject, Joined):
        return 0
    if any(leaf.amount == IT or leaf.things.noun == THEM.noun for leaf in leaves(subject)[1:]):
        return 4 * _FRAGMENT  # "two circles, and they touch"
    if len(determiners(subject)) > 1 or determiners(subject) - {"some", "every", "all", "each", "any"}:
        return 2 * _FRAGMENT * len(subject.parts)
    if not is_singular or subject.word == "or":
        return 0
    return _FRAGMENT if len({leaf.amount for leaf in leaves(subject)}) == 1 else 2 * _FRAGMENT * len(subject.parts)


@production("statement", "<phrases> !{singular-verb} <predicate>")
def _clause(subject: Phrase, predicate: Phrase, is_singular: bool = False) -> Phrase:
    return Unlikely(Clause(subject, predicate, is_finite=True), _cost_of_subject(subject, is_singular))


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
@production("statement", "<phrase> {be} okay|ok|fine|allowed only if|when they|it {be} <qualities>")
@production("statement", "<phrase> {be} only okay|ok|fine|allowed if|when they|it {be} <qualities>")
def _only_so(subject: Phrase, quality: Phrase) -> Phrase:
    return _if_any(subject, quality)


@production("statement", "all|both <qualities>", "all|both <action>", cost=_FRAGMENT)
def _all_so(quality: Phrase) -> Phrase:
    return Clause(Quantified(ALL, THEM), quality)


@production("statement", "{there-is}? <phrase> {all} <qualities>", cost=_FRAGMENT)
def _floating_all(subject: Phrase, quality: Phrase) -> Phrase:
    return Clause(subject, AllOf(quality))


@production("statement", "{there-are}? <quantity> <qualities>", cost=_FRAGMENT)
def _some_so(quantity: Phrase, quality: Phrase) -> Phrase:
    """Reads the "one black" of "two circles, one black and one white"."""
    if any(map(_is_noun, leaves(quality))):
        return None
    return Clause(with_things(quantity, lambda _: THEM), quality)


@production("statement", "<quantity> <adjective> <quantity> <adjective>", cost=_FRAGMENT)
def _some_so_and_so(first: Phrase, its: Phrase, second: Phrase, theirs: Phrase) -> Phrase:
    return Joined("and", (_some_so(first, its), _some_so(second, theirs)))


@production("statement", "you? {must}? colour|fill|shade in? <phrases> in?")
def _colour_in(phrases: Phrase) -> Phrase:
    return Clause(phrases, Term("black"))


@production("statement", "you? {must}? make|keep <phrases> <qualities>")
def _make(phrases: Phrase, quality: Phrase) -> Phrase:
    return Clause(phrases, quality)


@production("statement", "so is|are|does|do <phrase>")
def _so_is(subject: Phrase) -> Phrase:
    return Clause(subject, Elided())


@production("statement", "for|in every|each <kind> ,? {there-is} <possession>")
def _for_every(kind: Phrase, possession: Phrase) -> Phrase:
    is_placed = all(isinstance(leaf, Inverse) for leaf in leaves(possession))
    return Clause(determined(Quantified(ALL, FIGURE), kind), possession) if is_placed else None


@production("statement", "<relation> <phrase> ,? {there-is} <phrases>", "<relation> <phrase> ,? {is} <phrases>")
def _relation_first(relation: str, other: Phrase, subject: Phrase) -> Phrase:
    """Reads "below the square there is a dot". "Inside every circle" governs what follows it."""
    if any(leaf.amount.kind in ("every", "each", "all", "plural", "no") for leaf in leaves(other)):
        return Clause(other, Inverse(relation, _some(subject)))
    return Clause(_some(subject), related(relation, other))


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
    if exception.things == THEM:
        return Clause(Quantified(exactly(exception).amount, subject.things), odd)
    if exception.amount.kind not in ("the", "plural", "bare", "some", "one", "number"):
        return None
    rest = Clause(Quantified(subject.amount, described(subject.things, Not(exception.things))), predicate)
    return rest if exception.amount in (PLURAL, BARE) else Joined("and", (Clause(exception, odd), rest))


@production("statement", "{there-are}? <phrase> in every|each|all_4|all_the|all|each_of_the 4? corner|corners", cost=-1)
@production("statement", "every|each|all_4|all_the|all corner|corners {has} <phrase> in_it|in_them?", cost=-1)
def _in_every_corner(phrase: Phrase) -> Phrase:
    corners = (f"in the {height} {side} corner" for height in ("top", "bottom") for side in ("left", "right"))
    return Joined("and", tuple(Clause(_some(phrase), Term(corner)) for corner in corners))


@production("statement", "{there-are}? <phrase> in every|each|all 4? quarter|quarters|quadrant|quadrants", cost=-1)
def _in_every_quarter(phrase: Phrase) -> Phrase:
    heights, sides = map(Term, ("at the top", "at the bottom")), [*map(Term, ("on the left", "on the right"))]
    return Joined("and", tuple(Clause(_some(phrase), Joined("and", (y, x))) for y in heights for x in sides))


@production("statement", "{drawing-is} all|entirely? !{degree} !blank|dark <adjective>", cost=1)
def _drawing_is(adjective: Phrase) -> Phrase:
    is_of_each = adjective in (Term("black"), Term("white"))
    return Clause(Quantified(ALL, FIGURE), adjective) if is_of_each else None


@production("statement", "{drawing-is} <phrase>", cost=3)
def _drawing_is_one(phrase: Phrase) -> Phrase:
    return Only(phrase) if isinstance(phrase, Quantified) and phrase.amount.kind != "singular" else None


@production("statement", "<side> {is}? empty|blank|clear", "<corners> {is}? empty|blank|clear", cost=-1)
def _empty_side(place: Phrase) -> Phrase:
    return Clause(Quantified(Amount("no"), FIGURE), place)


@production("statement", "<side> {is}? occupied|used|taken", "<side> {is}? not empty|blank", cost=-1)
def _occupied_side(place: Phrase) -> Phrase:
    return Not(_empty_side(place))


@production("statement", "<side> {holds} <phrases> in_it?", "<place> ,? {there-is} <phrases>", "<place> {is} <phrases>")
def _side_has(place: Phrase, phrases: Phrase) -> Phrase:
    return Clause(_some(phrases), place)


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


# Statements that combine others

GRAMMAR.add("statement", "not <statement>", Not, cost=1)
GRAMMAR.add("statement", "{untrue} <statement>", Not)


@production("statement", "{if} <statements> ,? then? <statements>")
def _conditional(condition: Phrase, consequence: Phrase) -> Phrase:
    """Prefers to end the consequence before a second condition."""
    return Unlikely(Conditional(condition, consequence), any(isinstance(p, Conditional) for p in leaves(consequence)))


def _cost_of_statements(parts: Sequence[Phrase], links: Sequence[Link]) -> int | None:
    """Rejects a list that goes on after a condition, whose consequence takes in the rest, unless a comma ends it."""
    is_open = any(
        isinstance(part, Conditional) and not link.has_comma for part, link in zip(parts, links, strict=False)
    )
    return None if is_open else 0


add_list("statements", "statement", _cost_of_statements)
includes("combination", "<statements>")
GRAMMAR.add("combination", "<statements> {not-both}", NotBoth)
GRAMMAR.add("combination", "<statement> xor <statement>", lambda *parts: NotBoth(Joined("or", parts)))


@production("combination", "<statements> ,? {if} <statements>")
def _condition_last(consequence: Phrase, condition: Phrase) -> Phrase:
    return Conditional(condition, consequence)


@production("combination", "no|never <phrase> without <phrase>", "{it-lacks} <phrase> without <phrase>", cost=_FRAGMENT)
@production("combination", "<phrase> {must}? means|mean|implies|requires|needs <phrase> {present}?", cost=_FRAGMENT)
def _not_without(first: Phrase, second: Phrase) -> Phrase:
    is_kind = all(leaf.amount.kind in ("some", "bare", "singular", "any") for leaf in leaves(first))
    return Conditional(Clause(first), Clause(_some(second))) if is_kind else None


@production("combination", "<statements> ,? only if|when <statements>")
def _only_if(condition: Phrase, consequence: Phrase) -> Phrase:
    return Conditional(condition, consequence)


@production("combination", "<statements> ,? unless <statements>")
def _unless(first: Phrase, second: Phrase) -> Phrase:
    return Joined("or", (Bracketed(first), Bracketed(second)))


@production("combination", "<statements> ,? {if-and-only-if} <statements>")
def _equivalent(first: Phrase, second: Phrase) -> Phrase:
    return Joined("and", (Conditional(first, second), Conditional(second, first)))


# The words around a rule

includes("claim", "<combination>", "{original-if} <combination>", "<combination> {then-original}")
includes("claim", "{if} <combination> {then-original}")


@production("claim", "{fake-if} <combination>", "{if}? <combination> {then-fake}")
def _fake_if(combination: Phrase) -> Phrase:
    return Not(Bracketed(combination))


@production("claim", "{fakes-have} <existence> {originals-do-not}?")
def _fakes_have(existence: Phrase) -> Phrase:
    return _fake_if(_there_are(existence))


@production("claim", "<question> {then-original}?")
def _question(question: Phrase) -> Phrase:
    return Question(question)


@production("question", "is|are there <existence>", "does|do|can {drawing-or-it} {holds} <existence>")
@production("question", "has|have {drawing-or-it} got? <existence>")
def _is_there(existence: Phrase) -> Phrase:
    return _there_are(existence)


@production("question", "is|are <phrases> <qualities>", "does|do <phrases> <action>")
def _is_it(subject: Phrase, predicate: Phrase) -> Phrase:
    return Clause(subject, predicate)


includes("rule", "<claim> {closing}?")
includes("rule", "{chatter} <after-chatter>", cost=8)
includes("after-chatter", "<claim> {closing}?")
includes("after-chatter", "{chatter} <after-chatter>", cost=3)
