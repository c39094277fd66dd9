"""Infers what a rule takes for granted, so that its drawings differ in the main point and in nothing unstated."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ..language.expressions import (
    Amount,
    Arranged,
    Compare,
    Expression,
    Has,
    HasCompared,
    HasPart,
    Joined,
    Not,
    NounPhrase,
    Parted,
    PartOf,
    Quantified,
    Related,
    RelatedToTwo,
    Same,
    Term,
    Total,
    Turning,
    Variety,
    all_of,
    parts_of,
    words_in,
)
from ..vocabulary.arrangements import AROUND, ARRANGEMENTS
from ..vocabulary.relations import RELATIONS, SUPERLATIVES
from ..vocabulary.words import PARTS, WORDS, registered

FIGURE = NounPhrase("figure")
PERIODIC = ("odd", "even", "multiple", "prime")  # players disagree about whether 0 is one of these amounts
_LINE_NOUNS = {"line", "segment", "cross", "right angle"}
_FEWEST_ARRANGED = 3  # two figures are in a row, or close together, too easily to show the idea


class SideConditions(NamedTuple):
    required: list[Expression]  # without one of these, a drawing is vacuous or its label could be disputed
    preferred: list[Expression]  # without one of these, it shows the idea less well


class _Need(NamedTuple):
    condition: Expression
    is_required: bool = True


def side_conditions(rule: Expression) -> SideConditions:
    """Returns the conditions that Originals and Fakes alike should meet."""
    statements = [*statements_of(rule)]
    stated = {each.things for each in statements if isinstance(each, Quantified) and not each.quality}
    needs = [need for statement in statements for need in _of_statement(statement)]
    required: list[Expression] = []
    preferred: list[Expression] = []
    for condition, is_required in needs:
        # In "if there is a triangle, it is black", having a triangle is part of the point.
        is_stated = (
            isinstance(condition, Quantified)
            and condition.amount.kind in ("some", "at least")
            and not condition.quality
            and not stated.isdisjoint((condition.things, _head(condition.things)))
        )
        (required if is_required and not is_stated else preferred).append(condition)
    if isinstance(rule, Joined) and rule.word == "and":
        rests = (all_of(*(part for part in rule.parts if part is not wrong)) for wrong in rule.parts)
        preferred += [Joined("or", tuple(rests)), *_counts_to_keep(rule)]
    if isinstance(rule, Joined) and rule.word == "or":
        # "If A then B" is "not A, or B", which is vacuous without A.
        first = rule.parts[0]
        if isinstance(first, Not) or (isinstance(first, Quantified) and first.amount.kind == "no"):
            preferred.append(Not(first))
    # With only two figures, "the leftmost and the rightmost" would look like "all".
    if len(extremes := SUPERLATIVES.keys() & words_in(rule)) > 1:
        preferred.append(_at_least(len(extremes) + 1, FIGURE))
    required = [each for each in dict.fromkeys(required) if each != _at_least(1, FIGURE)]
    return SideConditions(required, [each for each in dict.fromkeys(preferred) if each not in required])


def _counts_to_keep(rule: Joined) -> Iterator[Expression]:
    """Yields "exactly 2 stars" from "exactly 2 stars, and no star is black", whose main point is the other clause."""
    for part in rule.parts:
        if isinstance(part, Quantified) and part.amount.kind == "exactly" and not part.quality:
            others = (each for other in rule.parts if other is not part for each in parts_of(other))
            if any(isinstance(each, NounPhrase) and _head(each) == part.things for each in others):
                yield part


def speaks_of_nesting(rule: Expression) -> bool:
    is_placed = any("within" in word.positions for word in registered(words_in(rule)))
    return is_placed or any(isinstance(part, HasPart) for part in parts_of(rule))


def _asks_whether_two_meet(rule: Expression) -> bool:
    parts = [*parts_of(rule)]
    contacts = [part for part in parts if isinstance(part, str) and part in WORDS and WORDS[part].allows_contact]
    amounts = {part.kind for part in parts if isinstance(part, Amount)}
    return len(contacts) == 1 and contacts[0] in RELATIONS and amounts <= {"some", "no", "the"}


def is_about_lines_meeting(rule: Expression) -> bool:
    nouns = {part.noun for part in parts_of(rule) if isinstance(part, NounPhrase)}
    return nouns <= _LINE_NOUNS and _asks_whether_two_meet(rule)


def only_pairs_meet(rule: Expression) -> Iterator[Expression]:
    """Yields a condition that no figure meets two others, if the rule asks only whether two meet."""
    if _asks_whether_two_meet(rule):
        yield Quantified(Amount("no"), FIGURE, Related("touches", Amount("at least", 2), FIGURE))
    if is_about_lines_meeting(rule):  # a player may take an outline for a line
        yield Quantified(Amount("no"), NounPhrase("figure", ("closed",)), Related("touches", Amount("some"), FIGURE))


def statements_of(rule: Expression) -> Iterator[Expression]:
    """Yields the statements that a rule joins or negates."""
    if isinstance(rule, Not):
        yield from statements_of(rule.part)
    elif isinstance(rule, Joined):
        yield from (each for part in rule.parts for each in statements_of(part))
    else:
        yield rule


def _at_least(number: int, things: NounPhrase, quality: Expression | None = None) -> Quantified:
    return Quantified(Amount("at least", number) if number > 1 else Amount("some"), things, quality)


def _head(things: NounPhrase) -> NounPhrase:
    """Returns the bare noun. For a noun that the author defined, it is the one that the definition starts from."""
    if things.meaning:
        return _head(things.meaning) if isinstance(things.meaning, NounPhrase) else FIGURE
    return NounPhrase(things.noun)


def _of_statement(statement: Expression) -> Iterator[_Need]:
    match statement:
        case Quantified(amount, things, quality):
            if quality or things != _head(things):
                yield from _of_phrase(amount, things)
                yield from _of_trait(quality, things)
            # With a relation, each further figure needs a partner, and the drawing is soon crowded.
            if amount.kind == "every" and not any(isinstance(each, Related) for each in parts_of(quality)):
                yield from (_Need(each, False) for each in (_at_least(2, things), _at_least(1, things, quality)))
            if quality and (compared := _without_superlatives(things)) != things:
                # If all the figures were black, it would not show that the largest one matters.
                yield from (_Need(_at_least(1, compared, each), False) for each in (quality, Not(quality)))
            if amount.kind in PERIODIC:
                yield _Need(_at_least(1, things, quality))
        case Compare(_, first, second):
            yield from (*_of_group(1, first), *_of_group(1, second))
        case Total(_, _, things):
            yield from (*_of_group(1, things), _Need(_at_least(2, things), is_required=False))
            yield _Need(replace(statement, amount=Amount("some")), statement.amount.kind in PERIODIC)
        case Same(things) | Variety(_, _, things):
            yield from (*_of_group(2, things), *_of_direction(f"the same {statement.aspect} as", things))
        case Arranged(amount, things, word, other_amount, other):
            fewest = arrangement.fewest if (arrangement := ARRANGEMENTS.get(word) or AROUND.get(word)) else 3
            yield from _of_group(max(fewest, amount.number), things)
            yield _Need(_at_least(_FEWEST_ARRANGED, things), is_required=fewest > 1 and not other)
            if arrangement and arrangement.order:
                # Two figures that are nearly level with one another could be taken in either order.
                before = arrangement.order[0]
                level = Related(f"not {before}", Amount("some"), things, but_not=(f"reversed {before}",))
                yield _Need(Quantified(Amount("no"), things, level))
            if other and other_amount:
                yield from _of_phrase(other_amount, other)
        case Parted(first, second):
            yield from (*_of_group(2, first), *_of_group(2, second))
        case Turning(_, three):
            yield from (need for things in three for need in _of_phrase(Amount("the"), things))


def _of_group(fewest: int, things: NounPhrase) -> Iterator[_Need]:
    yield _Need(_at_least(fewest, things))
    yield from _of_description(things)


def _of_phrase(amount: Amount, things: NounPhrase) -> Iterator[_Need]:
    """Yields the needs of "the black circle", "every black circle" or "2 black circles"."""
    if amount.kind in ("the", "every"):
        yield from _of_group(1, things)
        if amount.kind == "the" and things == _without_superlatives(things):
            yield _Need(Quantified(Amount("at most", 1), things))
        return
    # Here the adjectives are part of the point, so only the noun is taken for granted.
    yield _Need(_at_least(1, _head(things)))
    if amount.number > 1:
        yield _Need(_at_least(amount.number, _head(things)), is_required=False)
    yield from _of_description(things)


def _without_superlatives(things: NounPhrase) -> NounPhrase:
    return replace(things, adjectives=tuple(word for word in things.adjectives if word not in SUPERLATIVES))


def _of_description(things: NounPhrase) -> Iterator[_Need]:
    if (compared := _without_superlatives(things)) != things:
        yield from (_Need(_at_least(2, compared)), _Need(_at_least(1, things)))
    yield from (need for word in things.adjectives for need in _of_direction(word, things))
    for trait in (things.meaning, things.clause):
        yield from _of_trait(trait, things)


def _of_trait(trait: Expression | None, subject: NounPhrase) -> Iterator[_Need]:
    match trait:
        case Not(part):
            yield from _of_trait(part, subject)
        case Joined(_, parts):
            yield from (need for part in parts for need in _of_trait(part, subject))
        case NounPhrase():
            yield from _of_description(trait)
        case Term(name) if name in SUPERLATIVES:
            yield from _of_description(NounPhrase("figure", (name,)))
        case Term(name):
            yield from _of_direction(name, subject)
        case Has(amount, feature) if amount.kind in PERIODIC:
            yield _Need(Quantified(Amount("no"), _head(subject), Has(Amount("no"), feature)))
        case HasPart(amount, things):
            if amount.kind in PERIODIC:
                yield _Need(Quantified(Amount("no"), _head(subject), HasPart(Amount("no"), things)))
            if things != _head(things) or amount.number > 1 or things.noun not in PARTS:
                yield from _of_phrase(Amount("some"), things)
        case PartOf(amount, things):
            yield from _of_phrase(amount, things)
        case Related(relation, amount, things):
            yield from (*_of_relation(subject, (amount, things)), *_of_direction(relation, subject, things))
        case HasCompared(_, _, amount, things):
            yield from _of_relation(subject, (amount, things))
        case RelatedToTwo():
            yield from _of_relation(subject, (trait.first_amount, trait.first), (trait.second_amount, trait.second))


def _of_direction(word: str, *phrases: NounPhrase) -> Iterator[_Need]:
    """Yields the need for figures to be elongated if a word is about their direction, which is otherwise unclear."""
    for head in map(_head, phrases) if word in WORDS and "not elongated" in WORDS[word].doubtful_for else ():
        if head != FIGURE and head.noun not in PARTS and not WORDS[head.noun].names_open_figures:
            yield _Need(Quantified(Amount("no"), head, Not(Term("elongated"))))


def _of_relation(subject: NounPhrase, *others: tuple[Amount, NounPhrase]) -> Iterator[_Need]:
    """Yields the needs of a relation, which takes a different figure in each of its places."""
    places = Counter(_head(things) for things in (subject, *(things for _, things in others)))
    if FIGURE in places:
        further = sum(isinstance(part, Related) for _, things in others for part in parts_of(things.clause))
        places[FIGURE] = further + sum(number for head, number in places.items() if head.noun not in PARTS)
    yield from (_Need(_at_least(number, head)) for head, number in places.items() if number > 1)
    for amount, things in others:
        yield from _of_phrase(amount, things)
