"""Rewrites a rule for its reading, in forms that people use: "more than half of the", "no closed figure is black".

The result has amounts and words that the judge lacks. It is only for wording.py.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ..vocabulary.words import singular
from .expressions import (
    FIGURE,
    Amount,
    Compare,
    Expression,
    Has,
    HasPart,
    Joined,
    Not,
    NounPhrase,
    Quantified,
    Related,
    Term,
    Variety,
    all_of,
    conjuncts,
    with_children_changed,
)
from .normal_form import EVERY, NO, SOME, THE, is_denial, negated, normal
from .surface import described

_CLOSED = Term("closed")


def in_short_forms(node: Any) -> Any:
    """Takes a rule in its normal form."""
    match node:
        case Joined("and", parts):
            return all_of(*_merged([*parts]))
        case Compare() | Not(Compare()) if share := _share(node, None):
            return share
        case Quantified(amount, things, said) if amount == EVERY and said and is_denial(said) and not things.clause:
            return all_of(Quantified(SOME, things), in_short_forms(Quantified(NO, things, negated(said))))
        case Quantified(amount, things, Joined("and", traits)) if amount not in (EVERY, THE) and _CLOSED in traits:
            if things == FIGURE:
                return Quantified(amount, described(FIGURE, _CLOSED), all_of(*(t for t in traits if t != _CLOSED)))
        case Quantified(amount, things, Has(count, feature)) if (amount, count) == (NO, SOME):
            return Quantified(NO, things, HasPart(SOME, NounPhrase(singular(feature))))
        case Related("inside", amount, things, ("concentric with",), ()) if amount == SOME:
            return Related("centred in", amount, things)
        case Related("contains", amount, things, ("concentric with",), ()) if amount == SOME and not things.clause:
            return HasPart(SOME, replace(things, noun=f"{things.noun} in its middle"))
    return with_children_changed(node, in_short_forms)


def _merged(parts: list[Expression]) -> Iterator[Expression]:
    """Yields the parts of an "and", with one statement for two neighbours that a short form says together."""
    while parts:
        first = parts.pop(0)
        if parts and (both := _share(parts[0], first) or _odd_one_out(first, parts[0])):
            del parts[0]
            yield both
        else:
            yield in_short_forms(first)


def _share(rule: Expression, before: Expression | None) -> Quantified | None:
    """Returns "half of the stars are black" for a comparison of those that are with those that are not.

    Except for "more than half", a share also says that there are such figures, which `before` must then say.
    """
    compared, is_denied = (rule.part, True) if isinstance(rule, Not) else (rule, False)
    if not isinstance(compared, Compare) or not compared.is_plain:
        return None
    shares = {
        ("more", False): ("more than half", "less than half"),
        ("more", True): ("at most half", "at least half"),
        ("as many", False): ("exactly half",),
    }.get((compared.word, is_denied), ())
    sides = compared.first, compared.second
    for share, (fit, others) in zip(shares, (sides, sides[::-1]), strict=False):
        if not others.clause:
            continue
        *kept, last = conjuncts(others.clause)
        whole, trait = replace(others, clause=all_of(*kept) if kept else None), negated(last)
        needed = None if whole == FIGURE or share == "more than half" else normal(Quantified(SOME, whole))
        if is_denial(last) and normal(described(whole, trait)) == fit and before == needed:
            return Quantified(Amount(f"{share} of the"), whole, trait)
    return None


def _odd_one_out(first: Expression, second: Expression) -> Quantified | None:
    if not isinstance(first, Variety) or first.amount != Amount("exactly", 2):
        return None
    things: NounPhrase = first.things
    unique = Not(Related(f"the same {first.aspect} as", SOME, things))
    is_odd = second == Quantified(Amount("exactly", 1), things, unique)
    return Quantified(Amount("all but one of the"), things, Term(f"the same {first.aspect}")) if is_odd else None
