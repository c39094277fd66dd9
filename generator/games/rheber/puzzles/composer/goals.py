"""Decides what a rule's drawings should show, and finds the first drawings for each side or explains why it cannot."""

from collections import Counter

from .....core.problems import InvalidValue
from ..judge.figure import Sample
from ..language.expressions import (
    Amount,
    Arranged,
    Compare,
    Expression,
    Joined,
    Not,
    NounPhrase,
    Quantified,
    Related,
    Same,
    all_of,
    parts_of,
)
from ..language.wording import name_things, say
from ..vocabulary.relations import SUPERLATIVES
from .constraints import shape_constraint
from .search import STEPS, Composer

_SEEDS = 10
_MISSES_BEFORE_RELAXING, _MISSES_BEFORE_DROPPING = 3, 14  # failed searches for one goal
_CREDIT_PER_FIND = 9  # each drawing that is found cancels this many failed searches
_ENOUGH, _MOST = 3500, 11_000  # the effort allowed for one side, with a few drawings found and without


def clauses(rule: Expression) -> tuple[list[Expression], list[Expression]]:
    """Returns the goals for Originals and the goals for Fakes. In each goal, one clause alone decides the verdict."""
    if isinstance(rule, Not):
        fakes, originals = clauses(rule.part)
        return originals, fakes
    if not isinstance(rule, Joined):
        return [rule], [Not(rule)]
    deciding: list[Expression] = []
    for index, part in enumerate(rule.parts):
        rest = [p if rule.word == "and" else Not(p) for p in rule.parts[:index] + rule.parts[index + 1 :]]
        deciding += [all_of(way, *rest) for way in clauses(part)[rule.word == "and"]]
    return ([rule], deciding) if rule.word == "and" else (deciding, [Not(rule)])


def presupposition(rule: Expression) -> Expression | None:
    """Returns what a rule takes for granted, or None.

    For example, "the largest triangle" presupposes two triangles. A drawing that lacks this is a trivial case.
    """
    needs: list[Expression] = []
    for part in parts_of(rule):
        if isinstance(part, Same):
            needs.append(Quantified(Amount("at least", 2), part.things))
        elif isinstance(part, NounPhrase) and SUPERLATIVES.keys() & part.adjectives:
            plain = tuple(word for word in part.adjectives if word not in SUPERLATIVES)
            needs += [
                Quantified(Amount("at least", 2), NounPhrase(part.noun, plain, part.clause, part.meaning)),
                Quantified(Amount("the"), part),
            ]
        elif isinstance(part, Arranged):
            needs.append(Quantified(Amount("at least", 3), part.things))
        elif isinstance(part, Compare):
            needs += [Quantified(Amount("some"), part.first), Quantified(Amount("some"), part.second)]
        elif isinstance(part, Quantified) and part.amount.kind == "every":
            needs.append(Quantified(Amount("at least", 2), part.things))
        elif isinstance(part, Related) or (isinstance(part, Quantified) and part.quality):
            needs.append(Quantified(Amount("the" if part.amount.kind == "the" else "some"), part.things))
    return all_of(*dict.fromkeys(needs)) if needs else None


def seed_samples(composer: Composer, side: bool) -> list[Sample]:
    """Returns independent drawings for one side. They show its goals in turn, and avoid trivial cases if they can."""
    goals, presupposed = clauses(composer.rule)[not side], presupposition(composer.rule)
    found: list[Sample] = []
    start = composer.effort
    misses: Counter[tuple[Expression, bool]] = Counter()
    ways = [(goal, bool(presupposed)) for goal in goals]
    for attempt in range(4 * _SEEDS):
        if len(found) == _SEEDS or not ways or composer.effort - start > (_ENOUGH if len(found) > 3 else _MOST):
            break
        goal, strict = way = ways[attempt % len(ways)]
        # Every fifth drawing may be a trivial case, because a player should see those too.
        wanted = all_of(goal, presupposed if strict and len(found) % 5 < 4 else None)
        if drawing := composer.find(wanted, STEPS * (1 + misses[way] % 3)):
            found.append(Sample(drawing, side, next(composer.families)))
        misses[way] += -_CREDIT_PER_FIND if drawing else 1
        if strict and misses[way] == _MISSES_BEFORE_RELAXING:
            ways[ways.index(way)] = goal, False
        elif not strict and misses[way] == _MISSES_BEFORE_DROPPING:
            ways = [each for each in ways if each != way]
    return found


def seeds_of_both_sides(composer: Composer) -> list[Sample]:
    """Returns the first Originals and Fakes. Raises InvalidValue with the likely reason if a side has none."""
    seeds: list[Sample] = []
    for side in (True, False):
        if not (found := seed_samples(composer, side)):
            cause = f"The search found no {'Original' if side else 'Fake'} for this rule."
            raise InvalidValue("no-drawing-found", cause, *_hint_and_value(composer, side))
        seeds += found
    return seeds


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
