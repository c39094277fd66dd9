"""Extracts what a rule requires of a single shape, wherever that is placed."""

from dataclasses import replace

from ..judge.shape_parts import FINDERS
from ..language.expressions import (
    Amount,
    Expression,
    Has,
    HasPart,
    Joined,
    Not,
    NounPhrase,
    Quantified,
    Term,
    all_of,
    conjuncts,
    parts_of,
)
from ..vocabulary.parts import PARTS
from ..vocabulary.qualities import SHAPE_WORDS


def shape_constraint(trait: Expression | None) -> Expression | None:
    """Returns the part of a description that depends neither on a figure's position nor on other figures."""
    match trait:
        case Term(name):
            return trait if name in SHAPE_WORDS and name != "figure" else None
        case Has():
            return trait
        case HasPart(_, things) if things.noun in FINDERS and things.noun != "leg" and not things.meaning:
            return trait if _is_about_shape_only(things) else None
        case NounPhrase(noun, adjectives, clause, meaning) if meaning or noun not in PARTS:
            parts = [shape_constraint(part) for part in (meaning or Term(noun), *map(Term, adjectives), clause)]
            return all_of(*parts) if any(parts) else None
        case Not(part):
            inner = shape_constraint(part)
            return Not(inner) if inner and (inner == part or _is_about_shape_only(part)) else None
        case Joined(word, parts):
            kept = [each for part in parts if (each := shape_constraint(part))]
            return Joined(word, tuple(kept)) if kept and (word == "and" or len(kept) == len(parts)) else None
    return None


def _is_about_shape_only(trait: Expression) -> bool:
    """Returns whether a description depends only on the shape, so that its negation is a constraint too."""
    if not isinstance(trait, NounPhrase) or trait.clause or trait.meaning:
        return False
    return set(trait.adjectives) <= set(SHAPE_WORDS)


def constraints_of(rule: Expression) -> list[Expression]:
    """Returns a constraint for each kind of shape that a rule mentions."""
    found: list[Expression | None] = []
    for part in parts_of(rule):
        if isinstance(part, NounPhrase):
            found.append(shape_constraint(part))
            found.append(shape_constraint(HasPart(Amount("some"), replace(part, clause=None))))
        elif isinstance(part, Quantified) and part.things.noun in PARTS and not part.things.meaning:
            found += _owner_constraints(part)
        elif isinstance(part, Quantified) and (fits := shape_constraint(part.quality)):
            found += [all_of(shape_constraint(part.things), fits), all_of(shape_constraint(part.things), Not(fits))]
    return list(dict.fromkeys(constraint for constraint in found if constraint))


def _owner_constraints(statement: Quantified) -> list[Expression | None]:
    """Returns constraints for a shape whose parts alone make a statement true, and for one whose parts do not."""
    owns = shape_constraint(HasPart(Amount("some"), statement.things))
    if not owns or (statement.quality and not shape_constraint(statement.quality)):
        return []
    amount, quality = statement.amount, statement.quality and shape_constraint(statement.quality)
    if quality and amount.kind in ("every", "the"):
        amount, quality = Amount("no"), Not(quality)
    holds = HasPart(amount, replace(statement.things, clause=quality))
    return [all_of(owns, holds), all_of(owns, Not(holds))]


def words_of(constraint: Expression | None) -> list[str]:
    """Returns the single words that a constraint requires, with "not" before those that it excludes."""
    words = []
    for part in conjuncts(constraint) if constraint else ():
        denied = False
        while isinstance(part, Not):
            part, denied = part.part, not denied
        if isinstance(part, Term):
            words.append(f"not {part.name}" if denied else part.name)
        elif isinstance(part, HasPart) and not denied and part.amount.kind not in ("no", "at most", "even"):
            words.append(part.things.noun)
    return words


def near_misses_of(constraint: Expression) -> list[Expression]:
    """Returns each variant of a constraint in which exactly one part is negated."""
    parts = [part for part in conjuncts(constraint) if part != Term("figure")]
    return [all_of(*parts[:index], Not(part), *parts[index + 1 :]) for index, part in enumerate(parts)]
