"""Adds to "two circles touch" what the next clauses say of those two. Other circles of the drawing are left free."""

from collections.abc import Sequence
from dataclasses import replace

from .converses import SYMMETRIC
from .expressions import Amount, Not, NounPhrase, Quantified, Related, Term, all_of, conjuncts
from .further_relations import as_mutual, from_subject, signed, toward_another, with_further
from .normal_form import NO, SOME
from .statements import is_presence, is_simple
from .surface import (
    ANY,
    ONE,
    ONE_OF,
    THE_OTHER,
    THEM,
    AllOf,
    Bracketed,
    Clause,
    FromSubject,
    Phrase,
    described,
    is_of_group,
    leaves,
)

_ONE_OF_THEM = Quantified(ONE, THEM), Quantified(ONE_OF, THEM), Quantified(Amount("exactly", 1), THEM)


def with_pairs_described(statements: Sequence[Phrase]) -> list[Phrase]:
    """Merges each clause about some figures together with the clauses after it that say more of them."""
    merged: list[Phrase] = []
    rest = [*statements]
    while rest:
        first = rest.pop(0)
        while rest and _traits_of_group(first) and (said := _said_of_all(rest[0])):
            bare = Quantified(first.subject.amount, replace(first.subject.things, clause=None))
            first = replace(first, subject=bare, predicate=all_of(*_traits_of_group(first), said))
            del rest[0]
        if rest and _traits_of_group(first) and first.subject.amount.number == 2:
            first, rest = _with_each_described(first, rest)
        merged.append(first)
    return merged


def _traits_of_group(statement: Phrase) -> list[Phrase]:
    """Returns all that is said in "two circles touch" or "three dots in a row", and nothing for other statements."""
    if not is_simple(statement) or statement.subject.amount.kind not in ("number", "at least"):
        return []
    traits = conjuncts(statement.subject.things.clause) + conjuncts(statement.predicate)
    return traits if any(is_of_group(each) and not isinstance(each, Not | AllOf) for each in traits) else []


def _said_of_all(statement: Phrase) -> Phrase:
    if not is_simple(statement) or statement.subject.things != THEM:
        return None
    said = statement.predicate.part if isinstance(statement.predicate, AllOf) else statement.predicate
    if statement.subject.amount.kind == "no" and said and not is_of_group(said):
        return Not(Bracketed(said))
    is_all = statement.subject.amount.kind in ("plural", "all", "both", "each", "aforesaid")
    return said if is_all and not any(isinstance(leaf, AllOf) for leaf in leaves(said)) else None


def _said_of_one(statement: Phrase, subjects: Sequence[Quantified]) -> Phrase:
    """Returns a predicate that names no other figure, if it has one of some subjects."""
    if not is_simple(statement) or statement.subject not in subjects:
        return None
    said = leaves(statement.predicate)
    is_plain = all(isinstance(leaf, Term | NounPhrase) for leaf in said)
    return statement.predicate if is_plain else None


def _with_each_described(pair: Clause, rest: list[Phrase]) -> tuple[Phrase, list[Phrase]]:
    """Reads "two circles overlap, one black and one white". Returns the new clause, and the statements left over."""
    traits, kind = [*map(as_mutual, _traits_of_group(pair))], replace(pair.subject.things, clause=None)
    if _is_to_the_other(rest[0]) and (further := from_subject(traits)):
        said = with_further(Related(rest[0].predicate.relation, SOME, kind), further)
        return Clause(Quantified(SOME, kind), said), rest[1:]
    if not (its := _said_of_one(rest[0], _ONE_OF_THEM)):
        return pair, rest
    theirs = _said_of_one(rest[1], (*_ONE_OF_THEM, THE_OTHER)) if rest[1:] else None
    left_over = rest[2 if theirs else 1 :]
    if not theirs and rest[0].subject.amount != ONE_OF:
        theirs = Not(Bracketed(its))
    toward = toward_another(traits, Related("", SOME, described(kind, theirs)))
    return (Clause(Quantified(SOME, described(kind, its)), toward), left_over) if toward else (pair, rest)


def _is_to_the_other(statement: Phrase) -> bool:
    """Returns True for "one is bigger than the other"."""
    if not is_simple(statement) or statement.subject not in _ONE_OF_THEM:
        return False
    said = statement.predicate
    return isinstance(said, Related) and Quantified(said.amount, said.things) == THE_OTHER


def of_any_pair(condition: Phrase, consequence: Phrase) -> Clause | None:
    """Reads "if two shapes touch, they are different" as said of any two that touch."""
    traits, said = _traits_of_group(condition), _said_of_all(consequence)
    first = condition.predicate if is_simple(condition) and condition.subject.amount in (SOME, ONE) else None
    if isinstance(first, Related) and first.amount == SOME and (found := signed(said)) and found[0] in SYMMETRIC:
        # "If one shape contains another, they are different"
        breach = FromSubject(f"not {found[0]}" if found[1] else found[0])
        return Clause(Quantified(NO, condition.subject.things), with_further(first, breach))
    is_pair = is_presence(condition) and condition.subject.amount == Amount("number", 2)
    if is_pair and isinstance(said, Not) and signed(said):  # "if there are two stars, they do not touch"
        return Clause(Quantified(NO, condition.subject.things), said.part)
    if not traits or condition.subject.amount.number != 2 or not from_subject(traits):
        return None
    if its := _said_of_one(consequence, [Quantified(each, THEM) for each in (ONE, ONE_OF, Amount("at least", 1))]):
        others = described(replace(condition.subject.things, clause=None), Not(Bracketed(its)))
        return Clause(Quantified(NO, others), toward_another(traits, Related("", SOME, others)))
    if not said:
        return None
    return Clause(Quantified(ANY, replace(condition.subject.things, clause=all_of(*traits))), said)
