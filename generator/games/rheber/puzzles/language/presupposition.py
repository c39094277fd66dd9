"""Adds what a denial takes for granted: "nothing touches the circle" is said of a drawing with exactly one circle."""

from ..vocabulary.relations import SUPERLATIVES
from .expressions import Amount, Expression, Joined, Not, NounPhrase, Quantified, Related, all_of
from .normal_form import NO, THE


def with_presuppositions(rule: Expression) -> Expression:
    """Takes a rule in its normal form. Without the count, a second circle would make the denial true."""
    parts = rule.parts if isinstance(rule, Joined) and rule.word == "and" else (rule,)
    counted = {part.things for part in parts if isinstance(part, Quantified) and part.amount == THE}
    kinds = (kind for kind in map(_denied_object, parts) if kind and kind not in counted)
    return all_of(*(Quantified(Amount("exactly", 1), kind) for kind in kinds), *parts)


def _denied_object(statement: Expression) -> NounPhrase | None:
    if not isinstance(statement, Quantified):
        return None
    said = statement.quality
    denied = said if statement.amount == NO else said.part if isinstance(said, Not) else None
    if not isinstance(denied, Related) or denied.amount != THE:
        return None
    return None if SUPERLATIVES.keys() & denied.things.adjectives else denied.things
