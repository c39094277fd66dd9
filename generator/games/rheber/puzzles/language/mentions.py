"""Finds the figure that "a star" introduces, when a later statement calls it "the star"."""

from collections.abc import Sequence
from dataclasses import replace

from .converses import CONVERSES
from .expressions import (
    FIGURE,
    Arranged,
    NounPhrase,
    Quantified,
    Related,
    Term,
    all_of,
    parts_of,
    with_children_changed,
)
from .further_relations import with_further
from .normal_form import SOME, THE
from .statements import flattened, is_presence, is_simple
from .surface import (
    ANY,
    IT,
    ONES,
    SINGULAR,
    THEM,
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
    if isinstance(said, Arranged) and said.word == "around" and said.other and said.other_amount == SOME:
        said = Related("contains", SOME, said.other)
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
    is_named = node.things.noun == kind.noun or (node.things.noun == ONES.noun and bool(node.things.adjectives))
    return is_named and set(node.things.adjectives) <= set(kind.adjectives)


def is_mentioned(clause: Clause, later: Phrase) -> bool:
    """Returns whether a later statement says "the circle" of a circle that a clause introduced."""
    introduced = [
        part.things for part in parts_of(clause) if isinstance(part, Quantified | Related) and part.amount == SOME
    ]
    return any(_is_mention(part, kind) for part in parts_of(later) for kind in introduced)


def with_mention_merged(earlier: Sequence[Phrase], statement: Phrase) -> list[Phrase] | None:
    """Reads "a dot is in a circle, and the circle is large" as said of that circle, so that there may be others."""
    if not earlier or not is_simple(last := earlier[-1]) or not is_simple(statement) or not statement.predicate:
        return None
    if is_presence(last) and last.subject.amount == statement.subject.amount == SOME:
        said = statement.predicate  # "a star, and a dot is above the star"
        if not isinstance(said, Related) or not _is_mention(said, last.subject.things):
            return None
        return [*earlier[:-1], replace(statement, predicate=replace(said, amount=SOME, things=last.subject.things))]
    if statement.subject.amount != THE or last.subject.amount == ANY:
        return None
    if len(earlier) > 1 and (merged := _with_two_mentions(earlier, statement)):
        return merged
    if is_presence(last) and len(earlier) > 1:
        return None
    said = last.predicate or last.subject.things.clause
    is_of_object = isinstance(said, Related) and said.amount == SOME and _is_mention(statement.subject, said.things)
    if is_of_object and last.subject.amount == SOME and isinstance(statement.predicate, Term | NounPhrase):
        one = last.subject if last.predicate else Quantified(SOME, replace(last.subject.things, clause=None))
        if not _is_mention(statement.subject, one.things):
            return [*earlier[:-1], Clause(one, with_further(said, statement.predicate))]
    try:
        introduced, (said, *others) = bound(last, [statement])
    except NoReading:
        return None
    if others or said.subject.amount != IT or any(map(_is_definite, parts_of(said.predicate))):
        return None
    return [*earlier[:-1], replace(introduced, predicate=all_of(introduced.predicate, Bracketed(said.predicate)))]


def _is_definite(node: object) -> bool:
    return getattr(node, "amount", None) == IT or getattr(node, "noun", "") in (ONES.noun, THEM.noun)


def _with_two_mentions(earlier: Sequence[Phrase], statement: Clause) -> list[Phrase] | None:
    """Reads "a circle and a square, and the circle is above the square"."""
    kinds = [each.subject.things for each in earlier if is_presence(each) and each.subject.amount in (SOME, SINGULAR)]
    said = statement.predicate
    if not any(_is_mention(statement.subject, kind) for kind in kinds) or any(map(_is_definite, parts_of(said))):
        return None
    named = [kind for kind in kinds if any(_is_mention(part, kind) for part in parts_of(statement))]
    if len({kind.noun for kind in named}) == len(named) == 2 and any(_is_mention(said, kind) for kind in named):
        said = replace(said, amount=SOME, things=next(kind for kind in named if _is_mention(said, kind)))
    elif len(named) > 1 or said in map(Term, ("larger", "smaller", "higher", "lower")):
        return None
    subject = next(kind for kind in named if _is_mention(statement.subject, kind))
    if subject.noun == ONES.noun:
        return None
    kept = [each for each in earlier if not is_presence(each) or each.subject.things not in named]
    return [*kept, Clause(Quantified(SOME, subject), said, is_finite=True)]
