"""Gives each rule one form, so that two ways to say the same thing compare equal and are read back alike."""

from collections.abc import Hashable
from dataclasses import fields, is_dataclass, replace
from typing import Any

from ..vocabulary.relations import SUPERLATIVES
from .expressions import (
    FIGURE,
    Amount,
    Compare,
    Expression,
    Has,
    HasCompared,
    HasPart,
    Joined,
    Not,
    NounPhrase,
    Quantified,
    Related,
    Term,
    Total,
    Variety,
)

SOME, NO, EVERY, THE = Amount("some"), Amount("no"), Amount("every"), Amount("the")
_AMOUNTS = {Amount("at least", 1): SOME, Amount("exactly", 0): NO, Amount("at most", 0): NO}
_AMOUNTS[Amount("multiple", 2)] = Amount("even")


def normal(node: Any) -> Any:
    """Returns a rule, or a part of one, with flat lists and with each "not" as far in as it can go."""
    match node:
        case Amount():
            return _AMOUNTS.get(node, node)
        case Not(part):
            return negated(normal(part))
        case Joined(word, parts):
            return _joined(word, [*map(normal, parts)])
        case tuple():
            return tuple(map(normal, node))
    if not is_dataclass(node) or isinstance(node, type):
        return node
    node = type(node)(*(normal(getattr(node, field.name)) for field in fields(node)))
    if isinstance(node, Related | HasCompared) and node.amount == NO:
        return Not(replace(node, amount=SOME))
    return _quantified(node) if isinstance(node, Quantified) else node


def _joined(word: str, parts: list[Expression]) -> Expression:
    flat = (part.parts if isinstance(part, Joined) and part.word == word else (part,) for part in parts)
    kept = tuple(dict.fromkeys(each for group in flat for each in group))
    return kept[0] if len(kept) == 1 else Joined(word, kept)


def _quantified(rule: Quantified) -> Expression:
    amount, things, quality = rule.amount, rule.things, rule.quality
    if not quality and amount in (THE, EVERY):
        amount = Amount("exactly", 1) if amount == THE else SOME
    if not quality and things.clause and not SUPERLATIVES.keys() & things.adjectives:
        things, quality = replace(things, clause=None), things.clause
    # A blank drawing is a Fake, so there is always a figure to count.
    if things == FIGURE and quality and amount in (NO, EVERY) and (has_denial if amount == NO else is_denial)(quality):
        amount, quality = EVERY if amount == NO else NO, negated(quality)
    return Quantified(amount, things, quality)


def is_denial(trait: Expression) -> bool:
    return isinstance(trait, Not) or (isinstance(trait, Joined) and all(map(is_denial, trait.parts)))


def has_denial(trait: Expression) -> bool:
    """Returns whether "no figure" with this trait is plainer as "every figure" with its opposite."""
    if isinstance(trait, Joined) and trait.word == "or":
        return any(map(is_denial, trait.parts))
    return is_denial(trait)


def _opposite(amount: Amount) -> Amount | None:
    if amount.kind == "at least" and amount.number:
        return Amount("at most", amount.number - 1)
    if amount.kind == "at most":
        return Amount("at least", amount.number + 1)
    kind = {"some": "no", "no": "some", "odd": "even", "even": "odd"}.get(amount.kind)
    return Amount(kind) if kind else None


def negated(node: Expression) -> Expression:
    """Returns the opposite of an expression that is in its normal form."""
    if isinstance(node, Not):
        return node.part
    if isinstance(node, Joined):
        return _joined("and" if node.word == "or" else "or", [*map(negated, node.parts)])
    if isinstance(node, Quantified | Has | HasPart | Total | Variety) and (amount := _opposite(node.amount)):
        node = replace(node, amount=amount)
        return _quantified(node) if isinstance(node, Quantified) else node
    return Not(node)


def essence(node: Any) -> Hashable:
    """Returns a value that is equal for rules which differ only in the order and the place of their conditions."""
    if isinstance(node, Joined):
        parts = frozenset(essence(each) for part in node.parts for each in _split(part, node.word))
        return (node.word, parts) if len(parts) > 1 else next(iter(parts))
    if len(halves := _split(node, "and")) > 1:
        return essence(Joined("and", halves))
    if isinstance(node, Quantified) and node.amount not in (EVERY, THE):
        return node.amount, _conditions(node.things) | _conditions(node.quality)
    if isinstance(node, Quantified):
        return node.amount, _conditions(node.things), _conditions(node.quality)
    if isinstance(node, Related):
        return replace(node, things=FIGURE), _conditions(node.things)
    if isinstance(node, Compare):
        return replace(node, first=FIGURE, second=FIGURE), _conditions(node.first), _conditions(node.second)
    return ("not", essence(node.part)) if isinstance(node, Not) else node


def _split(node: Any, word: str) -> tuple[Any, ...]:
    """Returns "there is a dot" and "no dot is black" for "each dot is not black", as a part of an "and".

    "No dot or star is black" is likewise a statement for each noun.
    """
    is_of_each = isinstance(node, Quantified) and node.amount == EVERY
    if word == "and" and is_of_each and is_denial(node.quality):
        return Quantified(SOME, node.things), Quantified(NO, node.things, negated(node.quality))
    if word == "and" and isinstance(node, Quantified) and node.amount == NO and is_union(node.things):
        return tuple(replace(node, things=kind) for kind in getattr(node.things.clause, "parts", ()))
    return (node,)


def _conditions(trait: Expression | None) -> frozenset[Hashable]:
    if isinstance(trait, Joined) and trait.word == "and":
        return frozenset().union(*map(_conditions, trait.parts))
    if isinstance(trait, NounPhrase) and not trait.meaning and not SUPERLATIVES.keys() & trait.adjectives:
        return frozenset(map(Term, {trait.noun, *trait.adjectives} - {"figure"})) | _conditions(trait.clause)
    return frozenset([essence(trait)] if trait else [])


def is_union(things: NounPhrase) -> bool:
    """Returns whether a kind of figure is a list of kinds, such as "circle or square"."""
    clause = things.clause
    is_list = isinstance(clause, Joined) and clause.word == "or"
    return is_list and things == NounPhrase("figure", (), clause) and all(_is_plain(each) for each in clause.parts)  # type: ignore[union-attr]


def _is_plain(trait: Expression) -> bool:
    return isinstance(trait, NounPhrase) and not trait.clause and not trait.adjectives
