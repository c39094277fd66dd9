"""Finds the figure that a condition introduces and its consequence names again: "if there is a star, the star…"."""

from collections.abc import Sequence
from dataclasses import replace

from .converses import CONVERSES
from .expressions import (
    FIGURE,
    NounPhrase,
    Quantified,
    Related,
    parts_of,
    with_children_changed,
)
from .normal_form import SOME, THE
from .statements import flattened, is_simple
from .surface import (
    IT,
    Bracketed,
    Clause,
    Inverse,
    NoReading,
    Phrase,
)


def bound(condition: Phrase, consequences: Sequence[Phrase]) -> tuple[Phrase, list[Phrase]]:
    """Turns "if a dot is in a circle, the circle is large" into "if a circle contains a dot, it is large"."""
    if not is_simple(condition) or condition.subject.amount.kind not in ("some", "singular", "any"):
        return condition, [*consequences]
    things, said = condition.subject.things, condition.predicate
    if not said and things.clause:
        things, said = replace(things, clause=None), things.clause
    ways = [(things, said)]
    if isinstance(said, Inverse) and isinstance(said.others, Quantified) and said.others.amount == SOME:
        ways.append((said.others.things, Related(said.relation, SOME, things)))
    elif isinstance(said, Related) and said.amount == SOME and said.relation in CONVERSES:
        ways.append((said.things, Inverse(said.relation, Quantified(SOME, things))))
    named = [way for way in ways if any(_is_mention(part, way[0]) for part in parts_of(tuple(consequences)))]
    if len(named) == 2:
        raise NoReading('Name one figure again, as in "If a dot is inside a circle, the circle is large."')
    if not named:
        return condition, [*consequences]
    kind, trait = named[0]

    def as_it(node: Phrase) -> Phrase:
        return (
            replace(node, amount=IT, things=FIGURE) if _is_mention(node, kind) else with_children_changed(node, as_it)
        )

    changed = [each for part in consequences for each in flattened(as_it(part))]
    return Clause(Quantified(SOME, kind), trait and Bracketed(trait)), changed


def _is_mention(node: Phrase, kind: NounPhrase) -> bool:
    """Returns True for "the circle" or "the black circle", after "a black circle"."""
    if not isinstance(node, Quantified | Related) or node.amount != THE or node.things.clause:
        return False
    return node.things.noun == kind.noun and set(node.things.adjectives) <= set(kind.adjectives)


def is_mentioned(clause: Clause, later: Phrase) -> bool:
    """Returns whether a later statement says "the circle" of a circle that a clause introduced."""
    introduced = [
        part.things for part in parts_of(clause) if isinstance(part, Quantified | Related) and part.amount == SOME
    ]
    return any(_is_mention(part, kind) for part in parts_of(later) for kind in introduced)
