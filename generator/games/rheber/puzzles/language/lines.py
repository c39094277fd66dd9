"""Takes "line" as a straight line in a rule that gives a line a direction, such as "two parallel lines"."""

from dataclasses import is_dataclass, replace
from typing import Any

from .expressions import Expression, NounPhrase, Quantified, Related, Same, Term, parts_of
from .surface import LINES, leaves

_DIRECTIONS = {"horizontal", "vertical", "slanted", "parallel to", "perpendicular to", "the same direction as"}
_FORMS = {*LINES, "open", "straight", "curved", "curled", "swelling", "fading", "crosses itself"} - {"line"}


def with_straight_lines(rule: Expression) -> Expression:
    """Returns a rule with segments for its lines, if one has a direction. A line whose form is stated stays."""
    has_direction = any(_is_plain_line(part) and _DIRECTIONS & _said_of(part) for part in parts_of(rule))
    straightened: Expression = _straightened(rule) if has_direction else rule
    return straightened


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
    if isinstance(node, tuple):
        return tuple(map(_straightened, node))
    if not is_dataclass(node) or isinstance(node, type):
        return node
    if isinstance(node, Quantified) and node.things.noun == "line" and not _is_plain_line(node):
        return node
    if isinstance(node, NounPhrase) and _is_plain_line(node):
        node = replace(node, noun="segment")
    return replace(node, **{name: _straightened(value) for name, value in vars(node).items()})
