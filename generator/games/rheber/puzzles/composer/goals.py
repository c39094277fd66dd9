"""What the drawings of a rule should show, and the first drawings that show it."""

from collections import Counter

from ..judge.relations import SUPERLATIVES
from ..language.rule import Amount, Arranged, Compare, Count, Joined, Node, Not, Related, Same, Things, all_of, parts_of
from ..sample import Sample
from .search import STEPS, Composer

_SEEDS = 10
_MISSES_IN_EARNEST, _MISSES_IN_ALL = 3, 14  # before a goal is eased, and before it is given up
_MISSES_FORGIVEN = 9  # for each drawing that is found
_ENOUGH, _MOST = 3500, 11_000  # effort for one side: with a few drawings in hand, and without


def clauses(rule: Node) -> tuple[list[Node], list[Node]]:
    """Ways to be an Original and ways to be a Fake, in each of which one clause alone decides."""
    if isinstance(rule, Not):
        fakes, originals = clauses(rule.part)
        return originals, fakes
    if not isinstance(rule, Joined):
        return [rule], [Not(rule)]
    deciding: list[Node] = []
    for index, part in enumerate(rule.parts):
        rest = [p if rule.word == "and" else Not(p) for p in rule.parts[:index] + rule.parts[index + 1 :]]
        deciding += [all_of(way, *rest) for way in clauses(part)[rule.word == "and"]]
    return ([rule], deciding) if rule.word == "and" else (deciding, [Not(rule)])


def in_earnest(rule: Node) -> Node | None:
    """What a rule takes for granted. One triangle is the largest triangle, but it teaches nobody that."""
    needs: list[Node] = []
    for part in parts_of(rule):
        if isinstance(part, Same):
            needs.append(Count(Amount("at least", 2), part.things))
        elif isinstance(part, Things) and SUPERLATIVES.keys() & part.adjectives:
            plain = tuple(word for word in part.adjectives if word not in SUPERLATIVES)
            needs += [
                Count(Amount("at least", 2), Things(part.noun, plain, part.clause, part.meaning)),
                Count(Amount("the"), part),
            ]
        elif isinstance(part, Arranged):
            needs.append(Count(Amount("at least", 3), part.things))
        elif isinstance(part, Compare):
            needs += [Count(Amount("some"), part.first), Count(Amount("some"), part.second)]
        elif isinstance(part, Count) and part.amount.kind == "every":
            needs.append(Count(Amount("at least", 2), part.things))
        elif isinstance(part, Related) or (isinstance(part, Count) and part.quality):
            needs.append(Count(Amount("the" if part.amount.kind == "the" else "some"), part.things))
    return all_of(*dict.fromkeys(needs)) if needs else None


def seed_samples(composer: Composer, side: bool) -> list[Sample]:
    """Independent drawings for one side, which take turns to show each of its goals, in earnest if they can."""
    goals, earnest = clauses(composer.rule)[not side], in_earnest(composer.rule)
    found: list[Sample] = []
    start = composer.effort
    misses: Counter[tuple[Node, bool]] = Counter()
    ways = [(goal, bool(earnest)) for goal in goals]
    for attempt in range(4 * _SEEDS):
        if len(found) == _SEEDS or not ways or composer.effort - start > (_ENOUGH if len(found) > 3 else _MOST):
            break
        goal, strict = way = ways[attempt % len(ways)]
        # Every fifth may be an idle case, which a player should see too.
        wanted = all_of(goal, earnest if strict and len(found) % 5 < 4 else None)
        if drawing := composer.find(wanted, STEPS * (1 + misses[way] % 3)):
            found.append(Sample(drawing, side, composer.new_family()))
        misses[way] += -_MISSES_FORGIVEN if drawing else 1
        if strict and misses[way] == _MISSES_IN_EARNEST:
            ways[ways.index(way)] = goal, False
        elif not strict and misses[way] == _MISSES_IN_ALL:
            ways = [each for each in ways if each != way]
    return found
