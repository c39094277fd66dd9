"""Restores what a clause leaves out because the clause before has it: "the circle is black and the star is not"."""

from collections.abc import Sequence
from dataclasses import replace

from .expressions import Not, Quantified, Related, parts_of
from .normal_form import NO, SOME
from .references import OF_KNOWN_FIGURES
from .statements import is_presence, is_simple
from .surface import ONE, PLURAL, THEM, AllOf, Bracketed, Clause, Elided, Inverse, NoReading, Phrase


def with_predicates(parts: Sequence[Phrase]) -> list[Phrase]:
    """Gives each clause whose predicate is left out the predicate of the clause before."""
    filled: list[Phrase] = []
    last = None
    for part in parts:
        if is_simple(part) and part.predicate == AllOf(Elided()):  # "they all are"
            part = replace(part, predicate=Elided())
        if isinstance(part, Clause) and part.predicate == Elided() and filled and is_presence(filled[-1]):
            part = Clause(part.subject)  # "a star appears, and so does a circle"
        elif is_simple(part) and part.predicate == Not(Elided()) and filled and is_presence(filled[-1]):
            is_kind = part.subject.amount.kind in ("some", "bare")  # "a star is present, but a circle is not"
            part = Clause(Quantified(NO, part.subject.things)) if is_kind else part
        elif isinstance(part, Clause) and part.predicate in (Elided(), Not(Elided())) and last:
            if NO in parts_of(last):
                raise NoReading  # in "the squares have no dots, but the circles do", they have some
            said = Bracketed(last.part if isinstance(last, Not) else last)
            part = replace(part, predicate=said if part.predicate == Elided() else Not(said))
            if is_simple(part) and part.subject.amount.kind in ("all", "every"):  # "and all the stars are not"
                part = replace(part, subject=Quantified(PLURAL, part.subject.things))
        elif isinstance(part, Clause) and (counted := _with_count_changed(last, part.predicate)):
            part = replace(part, predicate=counted)
        last = part.predicate if isinstance(part, Clause) else None
        filled.append(part)
    return filled


def _with_count_changed(before: Phrase, said: Phrase) -> Phrase:
    """Completes the end of "the square has two dots in it and the circle has one", or returns None."""
    if not isinstance(said, Related) or (said.relation, said.things) != ("has", THEM):
        return None
    held = before.others if isinstance(before, Inverse) else before
    if not isinstance(held, Quantified | Related) or said.amount.kind in OF_KNOWN_FIGURES - {"no"}:
        return None
    held = held if (held.amount, said.amount) == (SOME, ONE) else replace(held, amount=said.amount)
    return replace(before, others=held) if isinstance(before, Inverse) else held
