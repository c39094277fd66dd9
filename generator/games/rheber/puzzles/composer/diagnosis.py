"""Explains why a search probably found no drawing, and what the author can change."""

from .....core.problems import InvalidValue
from ..language.expressions import Joined, Not, NounPhrase, all_of, parts_of
from ..language.wording import name_things, say
from .constraints import shape_constraint
from .search import Composer


def diagnose(composer: Composer, side: bool) -> InvalidValue:
    """Returns the error for a search that found no Original, or no Fake if `side` is False."""
    cause = f"The search found no {'Original' if side else 'Fake'} for this rule."
    return InvalidValue("no-drawing-found", cause, *_hint_and_value(composer, side))


def _hint_and_value(composer: Composer, side: bool) -> tuple[str, str]:
    rule, world = composer.rule, composer.world
    for things in (part for part in parts_of(all_of(rule, world)) if isinstance(part, NounPhrase)):
        if (constraint := shape_constraint(things)) and composer.pool.is_impossible(constraint):
            name = name_things(things, one=True)
            return f'It could draw no "{name}". Check that those words can be true of one figure.', name
    if world and Composer(rule, None, 0).find(rule if side else Not(rule)):
        return "It finds one outside the world, so the world probably rules them out. Loosen it.", say(world)
    if not side:
        return "The rule is probably true of every drawing. Make it stricter.", say(rule)
    if isinstance(rule, Joined) and rule.word == "and":
        if hard := [say(part) for part in rule.parts if not composer.find(part)]:
            return f'It could not draw "{hard[0]}" even by itself. Change that part.', hard[0]
        return "It can draw each part, so they probably exclude one another. Drop or loosen one.", say(rule)
    return "The rule may be impossible, or ask for more than fits on a slip. Loosen it.", say(rule)
