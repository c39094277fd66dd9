"""Turns an amount as it was written into one that the judge knows."""

from .expressions import (
    Amount,
)
from .normal_form import EVERY, SOME
from .surface import (
    NoReading,
)

# With these, "the dots are inside the circles" pairs figures off. With the others, each is compared with all.
_CONTACTS = {"inside", "contains", "touches", "overlaps", "near", "on", "covers", "behind", "pointing at", "has", "of"}
_CONTACTS |= {"with"}
_CONTACTS |= {"at the end of", "in the hollow of"}
UNIVERSAL = ("every", "all", "each", "both")


def core_amount(amount: Amount) -> Amount:
    """Returns the judge's amount for one whose meaning does not depend on the sentence."""
    if amount.kind in ("number", "one", "single"):
        return Amount("exactly", amount.number or int(amount.kind != "number"))
    if amount.kind in ("some", "singular"):
        return SOME
    if amount.kind in UNIVERSAL:
        return EVERY
    if amount.kind == "several":
        return Amount("at least", 2)
    if amount.kind not in ("no", "the", "exactly", "at least", "at most", "odd", "even", "multiple", "prime"):
        raise NoReading
    return Amount(amount.kind, amount.number)


def object_amount(amount: Amount, relation: str, is_negative: bool, is_each: bool) -> Amount:
    """Returns the amount of an object. A plural means all of them, unless it is denied or paired off."""
    if amount.kind == "one of" or (amount.kind == "single" and is_negative):
        return SOME
    if amount.kind not in ("plural", "bare", "any"):
        return core_amount(amount)
    is_paired = relation in _CONTACTS and (is_each or amount.kind != "plural")
    return SOME if is_negative or is_paired else EVERY
