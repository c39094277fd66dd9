"""Takes a sentence apart into its statements, and tells what sort each is."""

from collections.abc import Sequence
from dataclasses import replace

from .expressions import (
    Amount,
    Joined,
    NounPhrase,
    Quantified,
    parts_of,
)
from .normal_form import SOME, THE
from .surface import (
    IT,
    ONE,
    ONE_OF,
    OTHER,
    THEM,
    Clause,
    Phrase,
    described,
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


def is_presence(statement: Phrase) -> bool:
    return is_simple(statement) and not statement.predicate and not statement.subject.things.clause


def _refers_back(subject: Quantified) -> bool:
    things = subject.things
    return things.noun == THEM.noun or OTHER in things.adjectives or IT in parts_of(things.clause)


def is_simple(statement: Phrase) -> bool:
    return isinstance(statement, Clause) and isinstance(statement.subject, Quantified)


def is_singular(clause: Clause) -> bool:
    amount = clause.subject.amount
    return amount in (SOME, THE, ONE, ONE_OF, Amount("singular"), Amount("any")) or amount.number == 1


def are_singular(clauses: Sequence[Clause]) -> bool:
    return all(map(is_singular, clauses))


def description(clause: Clause) -> NounPhrase:
    """Returns the figures that a clause speaks of. "The largest figure" is the same one, whatever is said of it."""
    is_of_all = clause.subject.amount.kind in ("every", "all", "each", "plural") and is_of_group(clause.predicate)
    return described(clause.subject.things, None if is_of_all or clause.subject.amount == THE else clause.predicate)
