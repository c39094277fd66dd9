"""Gives a figure several relations to one other figure: "above a square and touching it", "two equal circles touch"."""

from collections.abc import Sequence
from dataclasses import replace

from .converses import SYMMETRIC
from .expressions import FIGURE, Arranged, Not, Related, all_of, conjuncts
from .normal_form import SOME, THE
from .surface import (
    EACH_OTHER,
    IT,
    MUTUAL,
    NO_OTHER,
    ONE,
    FromSubject,
    NoReading,
    Phrase,
    aspect_of,
    described,
    each_part,
    leaves,
)

_CONTACTS = {"touches", "overlaps", "near"}


def with_further(first: Related, further: Phrase) -> Related:
    """Returns a relation whose object has a further trait, such as a FromSubject."""
    return replace(first, things=described(first.things, further))


def with_objects_named(traits: Sequence[Phrase]) -> tuple[Phrase, ...]:
    """Names the "it" of "is above the square and larger than it". After "a square", it is that same square."""
    first, *others = traits
    if not isinstance(first, Related) or first.amount not in (THE, SOME):
        return tuple(traits)
    kept = []
    for each in others:
        if not all(isinstance(leaf, Related) and leaf.amount == IT for leaf in leaves(each)):
            kept.append(each)
        elif first.amount == THE:
            kept.append(each_part(each, lambda leaf: replace(traits[0], relation=leaf.relation)))
        else:
            first = with_further(first, each_part(each, lambda leaf: FromSubject(leaf.relation)))
    return first, *kept


def as_mutual(trait: Phrase) -> Phrase:
    """Returns what an arrangement says of just two figures, if a relation says the same."""
    relations = {"in a row": "level with", "close together": "near"}

    def mutual(leaf: Phrase) -> Phrase:
        relation = isinstance(leaf, Arranged) and relations.get(leaf.word)
        return Related(relation, MUTUAL, FIGURE) if relation else leaf

    return each_part(trait, mutual)


def signed(trait: Phrase) -> tuple[str, bool] | None:
    """Returns the relation that a trait puts between two figures, and whether it holds. Other traits give None."""
    if isinstance(trait, Not):
        return (found := signed(trait.part)) and (found[0], not found[1])
    if isinstance(trait, FromSubject):
        return trait.relation.removeprefix("not "), not trait.relation.startswith("not ")
    if isinstance(trait, Related) and trait.amount in (MUTUAL, EACH_OTHER, NO_OTHER):
        return trait.relation, trait.amount != NO_OTHER
    return None


def split_object(trait: Related) -> tuple[Related, list[tuple[str, bool]]]:
    """Takes "that it touches" and "of the same shape" off an object. "Two dots of the same size" match each other."""

    def is_about_subject(part: Phrase) -> bool:
        if any(isinstance(leaf, FromSubject) for leaf in leaves(part)):
            return True
        found = signed(part)
        return bool(found and found[0] in SYMMETRIC - _CONTACTS and trait.amount.number < 2)

    parts = conjuncts(trait.things.clause)
    further = [signed(part) for part in parts if is_about_subject(part)]
    if None in further:
        raise NoReading
    rest = [part for part in parts if not is_about_subject(part)]
    amount = SOME if trait.amount == ONE else trait.amount  # "next to one of the same size"
    plain = replace(trait, amount=amount, things=replace(trait.things, clause=all_of(*rest) if rest else None))
    return plain if further else trait, [*filter(None, further)]


def from_subject(traits: Sequence[Phrase]) -> Phrase:
    """Returns mutual traits as one figure of a pair has them, or None if any is not mutual."""
    relations = [*filter(None, map(signed, traits))]
    if not traits or len(relations) < len(traits) or not SYMMETRIC.issuperset(name for name, _ in relations):
        return None
    return all_of(*(FromSubject(name if is_held else f"not {name}") for name, is_held in relations))


def toward_another(traits: Sequence[Phrase], other: Related) -> Related | None:
    """Returns what several mutual traits say of one figure of a pair, or None if all of them are denials."""
    further = conjuncts(from_subject(traits))
    if not (held := [each for each in further if each.relation in SYMMETRIC]):
        return None
    main = next((each for each in held if not aspect_of(each.relation) and each.relation != "alike"), held[0])
    rest = [each for each in further if each != main]
    return with_further(replace(other, relation=main.relation), all_of(*rest) if rest else None)
