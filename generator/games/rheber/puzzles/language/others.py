"""Names the figures of "the rest", "nothing else", "another" and "two other shapes"."""

from collections.abc import Sequence
from dataclasses import replace

from ..vocabulary import words
from ..vocabulary.relations import SUPERLATIVES
from .consistency import can_hold
from .expressions import (
    FIGURE,
    Amount,
    Joined,
    Not,
    NounPhrase,
    Quantified,
    Related,
)
from .normal_form import NO, SOME, THE
from .statements import are_singular, description, is_presence, is_simple, is_singular
from .surface import (
    ONE,
    ONES,
    OTHER,
    PLURAL,
    SINGULAR,
    Bracketed,
    Clause,
    NoReading,
    Phrase,
    are_opposites,
    described,
)

_BOUNDS = {"one": "exactly", "number": "exactly", "some": "at least", "any": "at least"}


def besides(earlier: Sequence[Phrase], statement: Clause) -> Clause:
    """Reads the end of "a circle and two other shapes" as a count of all, since one may be a circle too."""
    things = statement.subject.things
    last = earlier[-1]
    is_same_noun = is_simple(last) and is_singular(last) and things == NounPhrase(last.subject.things.noun, (OTHER,))
    if is_same_noun and statement.subject.amount == NO and things.noun in words.NOUNS.keys() - {"figure"}:
        # "A black star and no other stars". After "a vertical line", curved lines are other lines too.
        return Clause(Quantified(Amount("exactly", 1), NounPhrase(things.noun, ("open",) * (things.noun == "line"))))
    is_general = things.noun in ("figure", "shape") and things.adjectives == (OTHER,)
    is_general = is_general and statement.subject.amount.kind != "no"
    if not is_general or not all(is_presence(each) and each.subject.things.noun in words.NOUNS for each in earlier):
        raise NoReading
    named = Joined("or", tuple(each.subject.things for each in earlier))
    if FIGURE in named.parts:
        raise NoReading
    amount, things = statement.subject.amount, replace(things, adjectives=())
    bound = _BOUNDS.get(amount.kind, amount.kind)
    if not are_singular(earlier) or bound not in ("exactly", "at least", "at most"):
        return Clause(Quantified(amount, things), Not(named))
    return Clause(Quantified(Amount(bound, len(earlier) + (amount.number or 1)), things))


def _exclude_each_other(first: Phrase, second: Phrase) -> bool:
    if isinstance(first, Related) and isinstance(second, Not) and isinstance(denied := second.part, Related):
        return denied.relation == first.relation and denied.things in (first.things, FIGURE)  # "not in anything"
    return are_opposites(first, second) or second in (Not(first), Not(Bracketed(first)))


def with_other(earlier: Sequence[Phrase], clauses: Sequence[Clause], statement: Clause) -> list[Phrase]:
    """Names the figures of "the rest are white", "nothing else is black" or "another is small"."""
    if not clauses:
        raise NoReading
    amount, things, last = statement.subject.amount, statement.subject.things, clauses[-1]
    things = replace(things, adjectives=tuple(word for word in things.adjectives if word != OTHER))
    said = last.predicate or last.subject.things.clause
    if things.noun == ONES.noun:
        is_part = last.predicate and last.subject.amount.kind not in ("the", "plural", "bare", "all", "every", "each")
        everything = NounPhrase("shape") if last.subject.things.noun == "shape" else FIGURE
        whole = last.subject.things if is_part else everything
        if SUPERLATIVES.keys() & last.subject.things.adjectives:  # "the biggest circle is black, and the rest"
            whole = replace(last.subject.things, adjectives=(), clause=None)
        if amount in (SOME, THE) and not last.predicate and said:  # "an arrow pointing up and another pointing down"
            whole = replace(last.subject.things, clause=None)
        things = replace(whole, adjectives=things.adjectives + whole.adjectives)
    if amount in (SOME, THE) and _exclude_each_other(said, statement.predicate):
        is_counted = any(is_presence(each) and each.subject.things.noun == things.noun for each in earlier)
        if amount == THE and last.predicate and last.subject.amount.kind in ("one", "one of", "number"):
            total = Amount("exactly", (last.subject.amount.number or 1) + 1)  # "the other" is the only one left
            earlier = earlier if is_counted else [Clause(Quantified(total, things)), *earlier]
        if last is earlier[-1] and last.subject.amount == ONE and amount == SOME:
            earlier = [*earlier[:-1], replace(last, subject=Quantified(SOME, last.subject.things))]
        return [*earlier, Clause(Quantified(SOME, things), statement.predicate)]
    if amount == SOME:
        raise NoReading
    is_one = last is earlier[-1] and last.subject.amount in (SOME, SINGULAR) and len(clauses) == 1
    if is_one and not can_hold(description(last), Not(statement.predicate) if amount == NO else statement.predicate):
        # In "a black star, and nothing else is black", a second black star would be something else.
        earlier = [*earlier[:-1], replace(last, subject=replace(last.subject, amount=Amount("exactly", 1)))]
    picked = [each for each in clauses if each.predicate] or clauses
    left_out = [
        each.predicate if each.predicate and each.subject.things == things else description(each) for each in picked
    ]
    is_counted = len(left_out) == 1 and last.subject.amount.kind in ("one", "number", "exactly")
    if is_counted and amount == PLURAL and statement.predicate in (Not(left_out[0]), Not(Bracketed(left_out[0]))):
        # "One star is black and the others are not" only makes its number exact.
        exact = replace(last.subject, amount=Amount("exactly", last.subject.amount.number or 1))
        return [replace(each, subject=exact) if each is last else each for each in earlier]
    rest = described(things, Not(Joined("or", tuple(left_out))))
    return [*earlier, Clause(Quantified(PLURAL if amount == THE else amount, rest), statement.predicate)]
