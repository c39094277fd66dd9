"""Reads what is said of several figures together: that they touch, are the same size, or stand in a row."""

from dataclasses import replace
from functools import reduce

from ..vocabulary import words
from .converses import SYMMETRIC
from .expressions import (
    Amount,
    Arranged,
    Expression,
    HasCompared,
    Joined,
    Not,
    NounPhrase,
    Quantified,
    Related,
    Same,
    Term,
    Total,
    Variety,
    all_of,
    conjuncts,
)
from .further_relations import as_mutual, toward_another
from .normal_form import EVERY, NO, SOME, THE
from .quantities import core_amount
from .senses import Senses
from .surface import (
    ALL_BUT_ONE,
    ANY,
    EACH_OTHER,
    NO_OTHER,
    ONE,
    ONE_ALONE,
    ONE_OF,
    PLURAL,
    SAME_HEADING,
    SINGULAR,
    TIPPED,
    AllOf,
    Bracketed,
    Clause,
    NoReading,
    Phrase,
    any_of,
    aspect_of,
    described,
    is_of_group,
    leaves,
)

_ALL = ("plural", "all", "every", "each")
_A_PAIR = (Amount("number", 2), Amount("at least", 2), Amount("some", 2), SOME, Amount("bare"), Amount("several"), ANY)
# With these relations each figure has one such neighbour, and not all.
_CHAINS = ("touches", "overlaps", "near", "perpendicular to", "inside", "side by side with")
# One figure of such an arrangement has this relation to all its others.
_ALIGNED = {"in a row": "level with", "in a column": "directly above"}


def of_pair(subject: Joined, predicate: Phrase) -> Phrase:
    """Turns "a circle and a square touch" into "a circle touches a square"."""
    if not all(isinstance(part, Quantified) for part in subject.parts):
        raise NoReading
    first, *others = leaves(subject)
    if isinstance(predicate, Related) and all(each.amount.number > 1 for each in (first, *others)):
        raise NoReading  # in "four dots and two circles overlap", only the circles do
    if len(others) == 1 and all(each.amount in (SOME, THE, SINGULAR, ONE) for each in (first, *others)):
        predicate = as_mutual(predicate)
    if isinstance(predicate, AllOf | Bracketed):
        return of_pair(subject, predicate.part)
    if isinstance(predicate, Not) and first.amount.kind in ("some", "singular", "number", "one"):
        none = Joined("and", tuple(Quantified(Amount("bare"), each.things) for each in (first, *others)))
        return Joined("and", (Clause(subject), of_pair(none, predicate)))
    if isinstance(predicate, Not):
        said = of_pair(subject, predicate.part)
        return Clause(first, Not(said.predicate)) if isinstance(said, Clause) else Not(Bracketed(said))
    if (
        isinstance(predicate, Joined)
        and predicate.word in ("and", "but")
        and len(others) == 1
        and all(map(is_of_group, predicate.parts))
    ):
        other = Related("", SOME, others[0].things)
        if {first.amount, others[0].amount} <= {SOME, SINGULAR} and (said := toward_another(predicate.parts, other)):
            return Clause(first, said)
        return Joined("and", tuple(of_pair(subject, part) for part in predicate.parts))
    if isinstance(predicate, Related | HasCompared) and len(others) == 1:
        if first.amount == others[0].amount == ONE:  # this picks out a pair, and allows another
            first, others = replace(first, amount=SOME), [replace(others[0], amount=SOME)]
        toward = replace(predicate, amount=others[0].amount, things=others[0].things)
        if isinstance(predicate, Related) and predicate.relation not in SYMMETRIC:
            raise NoReading
        if predicate.amount == NO_OTHER and others[0].amount in (SOME, SINGULAR):
            return _some_differ(first, others[0], predicate)
        return Clause(first, Not(toward) if predicate.amount == NO_OTHER else toward)
    together = Clause(Quantified(PLURAL, any_of([each.things for each in (first, *others)])), predicate)
    return Joined("and", (*(Clause(each) for each in (first, *others) if each.amount != PLURAL), together))


def _some_differ(first: Quantified, second: Quantified, predicate: Phrase) -> Phrase:
    """Reads "a star and a square have different sizes", which needs both, and which one such pair makes true."""
    both = Clause(first), Clause(second)
    if aspect := aspect_of(getattr(predicate, "relation", "")):
        return Joined("and", (*both, Variety(Amount("at least", 2), aspect, any_of([first.things, second.things]))))
    return Joined("and", (both[1], Clause(first, Not(replace(predicate, amount=SOME, things=second.things)))))


def of_group(senses: Senses, amount: Amount, things: NounPhrase, predicate: Phrase) -> Expression:
    if amount.kind in ("no", "no two") or amount == Amount("number", 2):
        predicate = as_mutual(predicate)
    match predicate:
        case Bracketed(part):
            return of_group(senses, amount, things, part)
        case Related() | Joined("and") if things.noun in TIPPED and _is_of_headings(predicate):
            return _of_tips(amount, senses.things(things), predicate)
        case AllOf(part) if amount.kind in ("number", "exactly", "at least"):
            return all_of(Quantified(core_amount(amount), senses.things(things)), of_group(senses, EVERY, things, part))
        case AllOf(part):
            return of_group(senses, EVERY if amount.kind in (*_ALL, "bare", "some") else amount, things, part)
        case Not(AllOf() as part):
            return Not(of_group(senses, amount, things, part))
        case Joined("and" | "but"):
            return _of_each_part(senses, amount, things, "and", tuple(conjuncts(predicate)))
        case Joined("or", parts):
            return _of_each_part(senses, amount, things, "or", parts)
        case Not(Joined("or", parts)) if all(map(is_of_group, parts)):  # "do not touch or overlap"
            return all_of(*(_denied(senses, amount, things, part) for part in parts))
        case Not(part) if is_of_group(part) and not isinstance(part, Joined):
            return _denied(senses, amount, things, part)
        case Related() | HasCompared():
            return _mutual(senses, amount, senses.things(things), predicate)
        case Arranged():
            return _arranged(senses, amount, things, predicate)
        case Total() | Variety() if amount.kind in (*_ALL, "bare", "the") or amount == Amount("some", 2):
            return replace(predicate, amount=core_amount(predicate.amount), things=senses.things(things))
    raise NoReading


def _is_of_headings(predicate: Phrase) -> bool:
    return {getattr(leaf, "relation", "") for leaf in leaves(predicate)} - {"parallel to"} == {SAME_HEADING}


def _of_tips(amount: Amount, things: NounPhrase, predicate: Phrase) -> Expression:
    """Reads "the triangles point the same way", or different or opposite ways, as said of the four ways to point."""

    def pointing(word: str, count: Amount, ways: str = "up down left right") -> Expression:
        return Joined(word, tuple(Quantified(count, things, Term(f"points {way}")) for way in ways.split()))

    is_two, is_all = amount in (Amount("number", 2), Amount("exactly", 2)), amount.kind in _ALL
    if isinstance(predicate, Joined) and (is_two or is_all):
        rule: Expression = Joined("or", (pointing("and", SOME, "up down"), pointing("and", SOME, "left right")))
    elif isinstance(predicate, Joined):
        raise NoReading
    elif predicate.amount != NO_OTHER and (is_two or is_all):
        rule = pointing("or", EVERY if is_all else Amount("at least", 2))
    elif is_two or is_all or (predicate.amount != NO_OTHER and amount.kind in ("no", "no two")):
        rule = pointing("and", Amount("at most", 1))
        rule = all_of(Quantified(Amount("exactly", 2), things), rule) if amount == Amount("number", 2) else rule
    else:
        raise NoReading
    return all_of(Quantified(amount, things), rule) if amount.kind == "exactly" else rule


def _of_each_part(
    senses: Senses, amount: Amount, things: NounPhrase, word: str, parts: tuple[Phrase, ...]
) -> Expression:
    together, alone = [each for each in parts if is_of_group(each)], [each for each in parts if not is_of_group(each)]
    if all(isinstance(each, Arranged) for each in parts) and amount.kind in ("some", "bare"):
        amount = PLURAL  # "a ring of dots around a star"
    if amount.kind not in _ALL:  # "two black circles that touch"
        is_none = amount.kind in ("no", "no two")
        if word == "and" and len(together) > 1 and (is_none or amount in _A_PAIR) and amount != SOME:
            each_one = described(things, all_of(*alone) if alone else None)
            if pair := _of_some_pair(senses, NO if is_none else SOME, each_one, together):
                return pair
        if word == "and" and len(together) == 1:
            return of_group(senses, amount, described(things, all_of(*alone)), together[0])
        if word == "or" and not alone:
            each = tuple(of_group(senses, amount, things, part) for part in together)
            return Joined("and" if amount.kind in ("no", "no two") else "or", each)
        if word == "and" and not alone and amount.kind in ("exactly", "number"):
            count = Quantified(core_amount(amount), senses.things(things))
            return all_of(count, _of_each_part(senses, PLURAL, things, word, parts))
        raise NoReading
    kind = senses.things(things)
    of_each = (Quantified(EVERY, kind, senses.trait(each, kind, False, True)) for each in alone)
    return Joined(word, (*of_each, *(of_group(senses, amount, things, each) for each in together)))


def _of_some_pair(senses: Senses, amount: Amount, things: NounPhrase, traits: list[Phrase]) -> Expression | None:
    if not (said := toward_another(traits, Related("", SOME, things))):
        return None
    kind = senses.things(things)
    return Quantified(amount, kind, senses.trait(said, kind, False))


def of_each_pair(senses: Senses, amount: Amount, things: NounPhrase, predicate: Phrase) -> Expression:
    """Reads "shapes that touch are the same size", in which the noun has a mutual trait of its own."""
    bare, traits = replace(things, clause=None), conjuncts(things.clause)
    if amount.kind not in (*_ALL, "bare", "any"):
        return of_group(senses, amount, bare, all_of(*traits, *conjuncts(predicate)))
    said = predicate.part if isinstance(predicate, AllOf) else predicate
    if not (rule := _of_some_pair(senses, NO, bare, [*traits, Not(said)])):
        raise NoReading
    return rule


def _denied(senses: Senses, amount: Amount, things: NounPhrase, predicate: Phrase) -> Expression:
    """Reads "do not touch" as said of no two, and "are not the same size" or "are not in a row" as said of all."""
    if amount.kind not in (*_ALL, "bare", "number", "exactly"):
        raise NoReading
    count = None if amount.kind in (*_ALL, "bare") else Quantified(core_amount(amount), senses.things(things))
    relation = getattr(predicate, "relation", "")
    if relation.startswith("pointing"):
        raise NoReading
    if relation in (*_CHAINS, "parallel to"):
        return all_of(count, of_group(senses, NO, things, predicate))
    return all_of(count, Not(of_group(senses, PLURAL, things, predicate)))


def _mutual(senses: Senses, amount: Amount, things: NounPhrase, predicate: Related | HasCompared) -> Expression:
    relation, aspect = "", ""
    if getattr(predicate, "relation", "").startswith("pointing") and predicate.amount == EACH_OTHER:
        if amount not in (PLURAL, Amount("number", 2), Amount("exactly", 2)):
            raise NoReading
        each = Quantified(EVERY, things, replace(predicate, amount=SOME, things=things))
        return all_of(Quantified(Amount("exactly", 2), things), each)
    if isinstance(predicate, Related):
        if predicate.relation not in SYMMETRIC and (predicate.relation != "inside" or amount.kind in _ALL):
            raise NoReading
        relation = senses.relation(predicate.relation, things, things)
        aspect = aspect_of(relation)
        predicate = replace(predicate, relation=relation)

    def toward(others: Amount) -> Expression:
        return replace(predicate, amount=others, things=things)

    if predicate.amount == NO_OTHER:
        if amount.kind in _ALL:
            is_named = aspect and things.noun != "figure"  # "the arrows point different ways" needs an arrow
            return all_of(Quantified(SOME, things) if is_named else None, Quantified(NO, things, toward(SOME)))
        if not aspect and amount.kind in ("number", "exactly"):
            return all_of(Quantified(core_amount(amount), things), Quantified(NO, things, toward(SOME)))
        if not aspect or not (amount in _A_PAIR or amount.kind in ("number", "exactly", "at least")):
            raise NoReading
        if amount.kind == "exactly":
            return all_of(Quantified(amount, things), Quantified(NO, things, toward(SOME)))
        return Variety(Amount("at least", max(amount.number, 2)), aspect, things)
    if amount.kind in ("no", "no two"):
        return Quantified(NO, things, toward(SOME))
    if amount == ALL_BUT_ONE and aspect:
        odd_one = Quantified(Amount("exactly", 1), things, Not(toward(SOME)))
        return all_of(Variety(Amount("exactly", 2), aspect, things), odd_one)
    if relation == "far from" and amount.kind == "bare":
        amount = EVERY
    if amount == SOME and (things.noun != "figure" or {*things.adjectives} - {"closed"}):
        raise NoReading  # one square cannot be "side by side", so the sentence speaks of something else too
    if amount in _A_PAIR:
        return Quantified(SOME, things, toward(SOME))
    if amount.kind in _ALL and aspect:
        return Same(things, aspect)
    if amount.kind in _ALL and relation in _CHAINS:
        # "All the circles touch each other" may mean that each touches every other.
        is_unclear = amount != PLURAL and predicate.amount == EACH_OTHER and relation != "perpendicular to"
        return Quantified(EVERY, things, toward(senses.pick(SOME, EVERY) if is_unclear else SOME))
    if amount.kind in _ALL:
        return Quantified(EVERY, things, toward(EVERY))
    if (count := _size_of_group(amount)).number < 2 or count.kind not in ("exactly", "at least", "at most"):
        raise NoReading
    if relation == "inside":  # of three nested circles, only two are inside another
        if count.kind != "at least":
            raise NoReading
        outer = reduce(
            lambda kind, _: described(things, Related(relation, SOME, kind)), range(count.number - 1), things
        )
        return Quantified(SOME, outer)
    if relation in _CHAINS or count == Amount("exactly", 2):
        return Quantified(count, things, toward(SOME))
    if count.kind == "at most":
        return Quantified(NO, things, toward(Amount("at least", count.number)))
    return Quantified(SOME, things, toward(Amount(count.kind, count.number - 1)))


def _size_of_group(amount: Amount) -> Amount:
    """Returns the amount of "three of a kind" or "three in a row", which a fourth figure does not spoil."""
    return Amount("at least", amount.number) if amount.kind == "number" else core_amount(amount)


def _arranged(senses: Senses, amount: Amount, things: NounPhrase, predicate: Arranged) -> Expression:
    word, is_all = predicate.word, amount.kind in _ALL
    if word == "around" and amount in (SOME, THE, SINGULAR, ONE, ONE_OF, ONE_ALONE):
        kind = senses.things(things)
        return Quantified(THE if amount == THE else SOME, kind, senses.trait(predicate, kind, False))
    if word == "row":  # three in a row may run in any direction, as in noughts and crosses
        word = "in a row" if is_all or amount.number == 2 else "in a line"
    if word not in words.WORDS or amount in (SOME, SINGULAR, ONE):
        raise NoReading
    kind, other = senses.things(things), predicate.other and senses.things(predicate.other)
    other_amount = predicate.other_amount and core_amount(predicate.other_amount)
    rule = Arranged(EVERY, kind, word, other_amount, other)
    if word == "in a line" and not is_all and amount != THE:
        is_some = amount.kind in ("bare", "any")
        return replace(rule, amount=SOME if is_some else NO if amount.kind == "no" else _size_of_group(amount))
    if word in _ALIGNED and amount.kind in ("number", "at least") and amount.number > 1:
        return Quantified(SOME, kind, Related(_ALIGNED[word], Amount("at least", amount.number - 1), kind))
    if is_all or amount.kind in ("bare", "the") or amount == Amount("some", 2):
        return rule
    if amount.kind not in ("number", "exactly", "at least") or amount.number < 2:
        raise NoReading(f'"{word}" can describe only all the figures of a kind together.')
    return all_of(Quantified(core_amount(amount), kind), rule)
