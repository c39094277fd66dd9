"""Resolves the words that refer to an earlier statement: "it", "they", "two of them", "another" and "the rest"."""

from collections.abc import Sequence
from dataclasses import replace

from ..vocabulary import words
from .expressions import FIGURE, Amount, Joined, Not, NounPhrase, Quantified, Related, Term, Variety, all_of, parts_of
from .normal_form import SOME, THE
from .surface import (
    ALL,
    IT,
    ONE,
    ONE_OF,
    ONES,
    OTHER,
    PLURAL,
    SHARES,
    THEM,
    Bracketed,
    Clause,
    Elided,
    Inverse,
    NoReading,
    Phrase,
    UnclearPronoun,
    any_of,
    are_opposites,
    described,
    each_part,
    is_of_group,
)


def flattened(statement: Phrase) -> list[Phrase]:
    """Returns the statements that "and" joins. "There is a dot and a star" is two."""
    if isinstance(statement, Joined) and statement.word in ("and", "but"):
        return [each for part in statement.parts for each in flattened(part)]
    if isinstance(statement, Clause) and not statement.predicate:
        subject = statement.subject
        if isinstance(subject, Joined) and subject.word in ("and", "but"):
            return [each for part in subject.parts for each in flattened(replace(statement, subject=part))]
        if isinstance(subject, Quantified) and subject.things.clause and _refers_back(subject):
            bare = Quantified(subject.amount, replace(subject.things, clause=None))
            return [replace(statement, subject=bare, predicate=subject.things.clause)]
    return [statement]


def with_predicates(parts: Sequence[Phrase]) -> list[Phrase]:
    """Gives each clause whose predicate is left out the predicate of the clause before."""
    filled: list[Phrase] = []
    last = None
    for part in parts:
        if isinstance(part, Clause) and part.predicate == Elided() and filled and _is_presence(filled[-1]):
            part = Clause(part.subject)  # "a star appears, and so does a circle"
        elif isinstance(part, Clause) and part.predicate in (Elided(), Not(Elided())) and last:
            said = Bracketed(last.part if isinstance(last, Not) else last)
            part = replace(part, predicate=said if part.predicate == Elided() else Not(said))
        last = part.predicate if isinstance(part, Clause) else None
        filled.append(part)
    return filled


def _is_presence(statement: Phrase) -> bool:
    return is_simple(statement) and not statement.predicate and not statement.subject.things.clause


def _refers_back(subject: Quantified) -> bool:
    things = subject.things
    return things.noun == THEM.noun or OTHER in things.adjectives or IT in parts_of(things.clause)


def is_simple(statement: Phrase) -> bool:
    return isinstance(statement, Clause) and isinstance(statement.subject, Quantified)


def _is_singular(clause: Clause) -> bool:
    amount = clause.subject.amount
    return amount in (SOME, THE, ONE, ONE_OF, Amount("singular"), Amount("any")) or amount.number == 1


def description(clause: Clause) -> NounPhrase:
    is_of_all = clause.subject.amount.kind in ("every", "all", "each", "plural") and is_of_group(clause.predicate)
    return described(clause.subject.things, None if is_of_all else clause.predicate)


def about_it(clause: Phrase) -> Phrase:
    """Returns what a statement says of "it", or None. "A dot is inside it" says that it has a dot inside."""
    if not is_simple(clause):
        return None
    if clause.subject.amount == IT:
        return clause.predicate
    if isinstance(clause.predicate, Related) and clause.predicate.amount == IT:
        if clause.subject.things.noun == THEM.noun:
            raise NoReading('Name the figure, as in "and one dot is outside the circle".')
        return Inverse(clause.predicate.relation, clause.subject)
    return None


def antecedent_of_it(earlier: Sequence[Clause], trait: Phrase) -> Clause:
    """Returns the last statement, if it introduces one figure that "it" can stand for."""
    if not earlier or not is_simple(last := earlier[-1]) or not _is_singular(last):
        raise NoReading
    if last.is_about_drawing and any(getattr(p, "relation", "") in ("has", "contains") for p in parts_of(trait)):
        raise NoReading  # in "it has a dot and it has a star", each "it" is the drawing
    if any(isinstance(part, Related) and part.amount in (SOME, THE) for part in parts_of(last)):
        raise UnclearPronoun("it")
    return last


def resolved(earlier: Sequence[Phrase], statement: Phrase) -> list[Phrase]:
    """Returns the earlier statements and a further one, with the figures that it refers to named."""
    if earlier and (named := _with_object_named(earlier[-1], statement)):
        return [*earlier[:-1], named]
    statement = _with_same_object(earlier[-1], statement) if earlier else statement
    if trait := about_it(statement):
        last = antecedent_of_it(earlier, trait)
        if last.subject.amount.kind in ("some", "singular", "any"):
            return [*earlier[:-1], replace(last, predicate=all_of(last.predicate, trait))]
        return [*earlier, Clause(Quantified(THE, description(last)), trait)]
    if not isinstance(statement, Clause) or not earlier:
        return [*earlier, statement]
    clauses = [each for each in earlier if is_simple(each) and each.subject.amount.kind != "no"]
    clauses = clauses or [Clause(Quantified(PLURAL, each.things)) for each in earlier if isinstance(each, Variety)]
    if is_simple(statement) and OTHER in statement.subject.things.adjectives and statement.predicate:
        return _with_other(earlier, clauses, statement)
    subject = each_part(statement.subject, lambda leaf: _of_them(clauses, leaf))
    return [*earlier, replace(statement, subject=subject, is_about_some=subject != statement.subject)]


def _with_object_named(last: Phrase, statement: Phrase) -> Phrase:
    """Turns "there is a box, and everything else is outside it" into a statement about the box, or returns None."""
    if not is_simple(statement) or not _is_presence(last) or last.subject.amount != SOME:
        return None
    is_the_rest = statement.subject == Quantified(ALL, NounPhrase("figure", (OTHER,)))
    if not is_the_rest or not isinstance(said := statement.predicate, Related) or said.amount != IT:
        return None
    if said.relation == "outside":
        return Clause(
            last.subject, Not(Joined("or", tuple(Related(w, SOME, FIGURE) for w in ("contains", "overlaps"))))
        )
    return Clause(last.subject, Inverse(said.relation, statement.subject))


def _with_same_object(last: Phrase, statement: Phrase) -> Phrase:
    """Names the "it" of "a dot is above the line and a star is below it", which the opposite words make certain."""
    if not is_simple(last) or not is_simple(statement):
        return statement
    first, second = last.predicate or last.subject.things.clause, statement.predicate
    if isinstance(first, Related) and isinstance(second, Related) and (first.amount, second.amount) == (THE, IT):
        is_opposite = are_opposites(Term(first.relation), Term(second.relation))
        return replace(statement, predicate=replace(first, relation=second.relation)) if is_opposite else statement
    return statement


def with_objects_named(traits: tuple[Phrase, ...]) -> tuple[Phrase, ...]:
    """Names the "it" of "is above the square and larger than it"."""
    first, *others = traits
    if not isinstance(first, Related) or first.amount != THE:
        return traits

    def named(trait: Phrase) -> Phrase:
        return replace(first, relation=trait.relation) if isinstance(trait, Related) and trait.amount == IT else trait

    return first, *(each_part(each, named) for each in others)


def _of_them(clauses: Sequence[Clause], subject: Quantified) -> Phrase:
    if subject.things.noun != THEM.noun:
        return subject
    introduced = [each for each in clauses if not each.is_about_some]
    if clauses and all(each.subject.things == THEM for each in clauses) and subject.amount.kind in ("one", "number"):
        return subject  # "2 black, 1 white" counts all the figures twice
    if not introduced:
        raise UnclearPronoun("they", "them")
    if introduced[-1].subject.things.noun in words.PARTS and introduced[-1].subject.amount.kind == "bare":
        raise NoReading  # in "corners: one is used", they are the slip's
    is_all = subject.amount.kind in ("plural", "all", "both", "each")
    if not is_all and introduced[-1].predicate and introduced[-1].subject.amount.kind in (*SHARES, "one of"):
        return Quantified(subject.amount, introduced[-1].subject.things)  # "half the stars are black and half are not"
    if is_all and len(introduced) > 1 and all(map(_is_singular, introduced)):
        return Joined("and", tuple(Quantified(each.subject.amount, description(each)) for each in introduced))
    last = introduced[-1]
    if _is_singular(last) and not is_all:  # "a circle on the left and one on the right"
        things = replace(last.subject.things, clause=None)
        return Quantified(SOME if subject.amount == ONE and last.subject.amount == SOME else subject.amount, things)
    is_open = subject.amount == ONE and last.subject.amount.kind == "at least"  # "5 or more things, and one is a star"
    return Quantified(ONE_OF if is_open else subject.amount, any_of([*map(description, introduced)]))


def _exclude_each_other(first: Phrase, second: Phrase) -> bool:
    return are_opposites(first, second) or second in (Not(first), Not(Bracketed(first)))


def _with_other(earlier: Sequence[Phrase], clauses: Sequence[Clause], statement: Clause) -> list[Phrase]:
    """Names the figures of "the rest are white", "nothing else is black" or "another is small"."""
    if not clauses:
        raise NoReading
    amount, things, last = statement.subject.amount, statement.subject.things, clauses[-1]
    things = replace(things, adjectives=tuple(word for word in things.adjectives if word != OTHER))
    if things.noun == ONES.noun:
        whole = last.subject.things if last.predicate and last.subject.amount != THE else FIGURE
        things = replace(whole, adjectives=things.adjectives + whole.adjectives)
    if amount in (SOME, THE) and _exclude_each_other(last.predicate, statement.predicate):
        if last is earlier[-1] and last.subject.amount == ONE and amount == SOME:
            earlier = [*earlier[:-1], replace(last, subject=Quantified(SOME, last.subject.things))]
        return [*earlier, Clause(Quantified(SOME, things), statement.predicate)]
    if amount == SOME:
        raise NoReading
    picked = [each for each in clauses if each.predicate] or clauses
    left_out = [
        each.predicate if each.predicate and each.subject.things == things else description(each) for each in picked
    ]
    rest = described(things, Not(Joined("or", tuple(left_out))))
    return [*earlier, Clause(Quantified(PLURAL if amount == THE else amount, rest), statement.predicate)]
