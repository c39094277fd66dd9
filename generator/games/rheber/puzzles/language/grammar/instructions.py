"""Rules that tell a player what to draw: "colour in the stars", "put a dot in it", "do not let them touch"."""

from ..expressions import FIGURE, Amount, Joined, Not, Quantified, Related, Term
from ..surface import (
    ANY,
    FILLED,
    IT,
    OPEN_NOUNS,
    PLURAL,
    Clause,
    Only,
    Phrase,
    each_part,
    leaves,
)
from .lexicon import production
from .relations import centred_on, related_to_two


@production("statement", "you? {must}? colour|fill|shade in? <phrases> in?")
def _colour_in(phrases: Phrase) -> Phrase:
    return Clause(phrases, Term(FILLED))


@production("statement", "you? {must}? make|keep|leave <phrases> <qualities>")
@production("statement", "you? {must}? make|have !sure <phrases> <action>", "arrange <phrases> <qualities>", cost=1)
@production("statement", "{wish} <phrases> to <predicate>", cost=-1)
def _make(phrases: Phrase, quality: Phrase) -> Phrase:
    return Clause(phrases, quality)


@production("statement", "you? {does-not} let|allow <phrase> to? <predicate>")
@production("statement", "at no point|time does|do|should|must|may|can <phrase> <predicate>")
def _do_not_let(phrase: Phrase, predicate: Phrase) -> Phrase:
    is_any = isinstance(phrase, Quantified) and phrase.amount.kind in ("any", "some", "plural", "bare")
    if isinstance(phrase, Quantified) and phrase.amount.kind == "the":
        return Clause(phrase, Not(predicate))
    return Clause(Quantified(Amount("no"), phrase.things), predicate) if is_any else None


@production("statement", "you? {must}? put|draw|place <phrase> <description>", cost=-1)
def _put_all(phrase: Phrase, where: Phrase) -> Phrase:
    """Reads "put the stars on the left" as said of all of them."""
    return Clause(phrase, where) if getattr(phrase, "amount", None) == PLURAL else None


@production("statement", "only colour|fill|shade in? <phrases> in?")
def _only_colour_in(phrases: Phrase) -> Phrase:
    return Only(phrases, Term(FILLED))


@production("statement", "<verb-of-two> <phrases> with|by <phrase>")
def _connect_with(relation: str, pair: Phrase, link: Phrase) -> Phrase:
    return (predicate := related_to_two(relation, pair)) and Clause(link, predicate)


@production("statement", "give <phrase> <possession>")
def _give(phrase: Phrase, possession: Phrase) -> Phrase:
    return Clause(phrase, possession)


@production("statement", "you? {must}? put|draw|add|place <phrases> <relation> it", cost=-2)
def _put_there(phrases: Phrase, relation: str) -> Phrase:
    return Clause(phrases, Related(relation, IT, FIGURE))


_DRAW_THEN = "you? {must}? draw <phrase> ,? and|then|and_then put|draw|add|place <phrase>"


@production("statement", f"{_DRAW_THEN} {{in-its-middle}}", cost=-3)
def _put_in_its_middle(outer: Phrase, inner: Phrase) -> Phrase:
    is_one = isinstance(outer, Quantified) and outer.amount.kind in ("some", "one")
    can_hold = is_one and outer.things.noun not in OPEN_NOUNS
    return (said := centred_on(inner)) and Clause(outer, said) if can_hold else None


@production("statement", f"{_DRAW_THEN} in|at the middle|centre !of", cost=-3)
def _put_in_the_middle(first: Phrase, second: Phrase) -> Phrase:
    """Gives "draw a square and put a dot in the middle" its second sense, in which the middle is the slip's."""
    return Joined("and", (Clause(first), Clause(second, Term("in the middle"))))


@production("statement", "you? {does-not} colour|fill|shade in? <phrases> in?")
def _leave_white(phrases: Phrase) -> Phrase:
    if any(leaf.amount.kind in ("at least", "exactly", "number", "all", "every") for leaf in leaves(phrases)):
        return Not(_colour_in(phrases))  # "do not fill in more than two"
    return Clause(
        each_part(phrases, lambda leaf: Quantified(ANY, leaf.things) if leaf.amount == Amount("some") else leaf),
        Not(Term(FILLED)),
    )
