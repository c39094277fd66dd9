"""Why a search probably found nothing, and what its author can do."""

from .....core.problems import InvalidValue
from ..language.expressions import Joined, Not, NounPhrase, all_of, parts_of
from ..language.wording import name_things, say
from .constraints import shape_constraint
from .search import Composer


def diagnose(composer: Composer, side: bool) -> InvalidValue:
    message = f"The search found no {'Original' if side else 'Fake'} for this rule."
    kinds = [part for part in parts_of(all_of(composer.rule, composer.world)) if isinstance(part, NounPhrase)]
    for things in kinds:
        if (constraint := shape_constraint(things)) and composer.pool.is_impossible(constraint):
            name = name_things(things, one=True)
            return InvalidValue(
                "no-drawing-found",
                message,
                f'It could draw no "{name}". Check that those words can be true of one figure.',
            )
    if composer.world:
        free = Composer(composer.rule, None, 0)
        if free.find(composer.rule if side else Not(composer.rule)):
            return InvalidValue(
                "no-drawing-found",
                message,
                "It finds one outside the world, so the world probably rules them out. Loosen it.",
            )
    if not side:
        return InvalidValue("no-drawing-found", message, "The rule is probably true of every drawing. Ask for more.")
    if isinstance(composer.rule, Joined) and composer.rule.word == "and":
        if hard := [say(part) for part in composer.rule.parts if not composer.find(part)]:
            return InvalidValue(
                "no-drawing-found", message, f'It could not draw "{hard[0]}" even by itself. Change that part.'
            )
        return InvalidValue(
            "no-drawing-found",
            message,
            "It can draw each part, so they probably exclude one another. Drop or loosen one.",
        )
    return InvalidValue(
        "no-drawing-found", message, "The rule may be impossible, or ask for more than fits on a slip. Loosen it."
    )
