"""Gives "line" its everyday sense: two parallel lines are straight, and a cross is two lines that cross."""

from dataclasses import replace
from typing import Any

from .expressions import (
    Amount,
    Expression,
    HasPart,
    Joined,
    Not,
    NounPhrase,
    Quantified,
    Related,
    Same,
    Term,
    all_of,
    parts_of,
    with_children_changed,
)
from .normal_form import EVERY, NO, SOME
from .surface import LINES, leaves

_DIRECTIONS = {"horizontal", "vertical", "slanted", "parallel to", "perpendicular to", "the same direction as"}
_ONE = Amount("exactly", 1)
_CROSSINGS = ("overlaps", "touches", "perpendicular to")
_FORMS = {*LINES, "open", "straight", "curved", "curled", "swelling", "fading", "crosses itself"} - {"line"}


def with_straight_lines(rule: Expression) -> Expression:
    """Returns a rule with segments for its lines, if one has a direction. A line whose form is stated stays."""
    has_direction = any(_is_plain_line(part) and _DIRECTIONS & _said_of(part) for part in parts_of(rule))
    straightened: Expression = _straightened(rule) if has_direction else rule
    return straightened


def with_crosses(rule: Expression) -> Expression:
    """Returns a rule in which lines that cross may be a cross, which the judge sees as one figure.

    A rule that names crosses tells them from lines, so it stays as it is.
    """
    return rule if "cross" in parts_of(rule) else _with_crosses(rule)


def _with_crosses(rule: Expression) -> Expression:
    match rule:
        case Joined("and", (Quantified(Amount("exactly", 2), things, None), Quantified() as said)):
            if said.things == things and said.amount in (SOME, EVERY) and (cross := _cross_of(said)):
                return Joined("or", (rule, all_of(replace(cross, amount=_ONE), Quantified(NO, things))))
            return all_of(*map(_with_crosses, rule.parts))
        case Joined(word, parts):
            return Joined(word, tuple(map(_with_crosses, parts)))
        case Not(part):
            return Not(_with_crosses(part))
        case Quantified(amount, things) if cross := _cross_of(rule):
            no_cross = replace(cross, amount=NO)
            if amount == Amount("exactly", 2):
                one_cross = all_of(replace(rule, amount=NO), replace(cross, amount=_ONE))
                return Joined("or", (all_of(rule, no_cross), one_cross))
            ways = {
                SOME: Joined("or", (rule, cross)),
                NO: all_of(rule, no_cross),
                EVERY: Joined("or", (rule, all_of(cross, Quantified(NO, things)))),
            }
            return ways.get(amount, rule)
    return rule


def _cross_of(rule: Quantified) -> Quantified | None:
    """Returns the statement that there is a cross whose strokes are the two lines of a rule, if they can be."""
    said = rule.quality
    if not isinstance(said, Related) or said.amount != SOME or said.relation not in _CROSSINGS:
        return None
    if said.but_not or (said.also and {said.relation, *said.also} != {"overlaps", "perpendicular to"}):
        return None
    lines = rule.things, said.things
    if any(each.noun not in ("line", "segment") or each.clause or each.meaning for each in lines):
        return None
    if not _DIRECTIONS.issuperset(directions := [word for each in lines for word in each.adjectives]):
        return None
    parts = [NounPhrase("piece", (word,)) for word in directions]
    parts += [NounPhrase("right angle")] * ("perpendicular to" in (said.relation, *said.also))
    return Quantified(SOME, NounPhrase("cross"), all_of(*(HasPart(SOME, each) for each in parts)) if parts else None)


def _said_of(node: object) -> set[str]:
    """Returns the words that a noun phrase, or a statement, applies to its own figures."""
    match node:
        case NounPhrase(_, adjectives, clause):
            return {*adjectives, *map(_word, leaves(clause))}
        case Quantified(_, things, quality):
            return _said_of(things) | {*map(_word, leaves(quality))}
        case Related(relation, _, things):
            return _said_of(things) | {relation}
        case Same(things, aspect):
            return _said_of(things) | {f"the same {aspect} as"}
    return set()


def _word(trait: object) -> str:
    return trait.name if isinstance(trait, Term) else getattr(trait, "relation", getattr(trait, "noun", ""))


def _is_plain_line(node: object) -> bool:
    things = getattr(node, "things", node)
    is_line = isinstance(things, NounPhrase) and things.noun == "line" and not things.meaning
    return is_line and _FORMS.isdisjoint(_said_of(node))


def _straightened(node: Any) -> Any:
    if isinstance(node, Quantified) and node.things.noun == "line" and not _is_plain_line(node):
        return node
    if isinstance(node, NounPhrase) and _is_plain_line(node):
        node = replace(node, noun="segment")
    return with_children_changed(node, _straightened)
