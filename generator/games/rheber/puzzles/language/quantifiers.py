"""Reads a clause that counts figures, or that says something of each figure by itself."""

from dataclasses import replace

from ..vocabulary.relations import SUPERLATIVES
from .converses import CONVERSES, SYMMETRIC
from .expressions import (
    FIGURE,
    Amount,
    Compare,
    Expression,
    Has,
    HasCompared,
    Not,
    NounPhrase,
    PartOf,
    Quantified,
    Related,
    Same,
    Term,
    Total,
    all_of,
    parts_of,
)
from .normal_form import EVERY, NO, SOME, THE
from .possession import feature_of
from .quantities import core_amount, object_amount
from .senses import Senses
from .surface import (
    ALL,
    ANY,
    BARE,
    CURVED_LINE,
    DOUBLE_NEGATIVE,
    EACH,
    ONE,
    ONE_ALONE,
    ONE_OF,
    ONES,
    OTHER,
    PLURAL,
    SHARES,
    SINGULAR,
    THEM,
    AllOf,
    Bracketed,
    Clause,
    Inverse,
    NoReading,
    Phrase,
    as_holder,
    aspect_of,
    described,
    each_part,
    is_superlative,
    leaves,
)

DEFINITE = ("all", "every", "each", "both", "plural", "the", "one of", *SHARES)


def counted(senses: Senses, things: NounPhrase) -> tuple[NounPhrase, str]:
    """Returns the figures that a count is of, and their feature if it counts corners or the like."""
    things = senses.things(things)
    if (feature := feature_of(things)) and not things.clause:
        return FIGURE, feature
    if feature and isinstance(things.clause, PartOf):
        return things.clause.things, feature
    return things, ""


def presence(senses: Senses, amount: Amount, things: NounPhrase, is_negative: bool) -> Expression:
    if amount == ALL and not things.clause and things.noun != THEM.noun:  # "all triangles"
        return Quantified(EVERY, FIGURE, senses.things(things, is_predicate=True))
    if amount.kind in DEFINITE and amount not in (THE, ONE_OF):
        raise NoReading
    if amount == ONE and things.clause and _speaks_of_others(things.clause):
        amount = SOME
    if things in (THEM, ONES) and amount.kind in ("one", "number", "no", "any", "some", "the"):
        raise NoReading  # a pronoun with nothing said of it is a piece of some other phrase
    if things.noun == THEM.noun and amount.kind in ("one", "number", "no"):
        raise NoReading
    if (amount, things) == (SINGULAR, NounPhrase("shape")):
        raise NoReading  # it is the end of "the same size and shape"
    amount = SOME if amount in (BARE, ANY) or (amount.kind == "single" and is_negative) else core_amount(amount)
    kind, feature = counted(senses, things) if feature_of(things) else (senses.things(things, amount == NO), "")
    if feature and amount.kind not in ("some", "no"):
        return Total(amount, feature, kind)
    if feature:
        return Quantified(amount, kind, Has(SOME, feature))
    if kind == CURVED_LINE and (amount == NO or is_negative):  # "no curved lines" would be unclear as a reading
        return Quantified(amount, NounPhrase("line"), Term("curved"))
    return Quantified(amount, kind)


def _speaks_of_others(predicate: Phrase) -> bool:
    """Returns True for "is inside another", after which "one" only tells one figure from the others."""
    return any(isinstance(part, NounPhrase) and OTHER in part.adjectives for part in parts_of(predicate))


def of_each(senses: Senses, amount: Amount, things: NounPhrase, predicate: Phrase, is_negative: bool) -> Expression:
    """Reads a clause that says something of each figure by itself."""
    is_of_all = amount.kind in ("plural", "bare", "all", "every", "each") or (amount == ANY and not is_negative)
    if is_of_all and not _is_general(things):
        predicate = _with_others_named(amount, things, predicate)
    denied = predicate.part if isinstance(predicate, Not) else predicate if amount == NO else None
    if isinstance(denied, Related) and denied.amount == NO and denied.things == FIGURE and denied.relation != "has":
        raise NoReading(DOUBLE_NEGATIVE)  # "nothing touches nothing"
    if amount.kind == "all but":
        return of_each(senses, Amount("exactly", amount.number), things, Not(Bracketed(predicate)), is_negative)
    if isinstance(predicate, Not) and isinstance(predicate.part, AllOf):
        return Not(of_each(senses, amount, things, predicate.part, is_negative))
    if isinstance(predicate, Not) and amount.kind in ("all", "every"):
        # "All circles are not black" may mean that none is, or that not all are.
        none = of_each(senses, NO, things, senses.denied(predicate.part), is_negative)
        return senses.pick(none, Not(of_each(senses, amount, things, predicate.part, True)))  # type: ignore[no-any-return]
    is_none = amount in (PLURAL, BARE) or (amount == ANY and not is_negative) or (amount, things) == (EACH, FIGURE)
    if isinstance(predicate, Not) and is_none:
        amount, predicate = NO, Bracketed(senses.denied(predicate.part))
    if amount == ONE_OF or (amount in (ONE, ONE_ALONE) and _speaks_of_others(predicate)):
        amount = SOME
    elif amount == ONE_ALONE:
        amount = senses.pick(SOME, ONE) if _often_fits_several(predicate) else SOME
    elif amount == Amount("singular") and not isinstance(predicate, Not):
        amount = SOME
    elif amount == Amount("singular"):
        amount = THE
    is_each = amount.kind in ("plural", "bare", "all", "every", "each", "any")
    is_holder = isinstance(predicate, Inverse) and predicate.relation == "inside" and NO not in parts_of(predicate)
    is_holder = is_holder or getattr(predicate, "relation", "") == "contains"
    kind = senses.things(as_holder(things) if is_holder else things, said=predicate)
    if amount == THE and not things.adjectives and not things.clause:
        senses.last_noun = FIGURE  # in "the circle is above the others", the others are not circles
    if is_negative and (is_of_all or amount == THE) and amount != NO:
        predicate = _with_plural_settled(predicate, is_each)
    trait = senses.trait(predicate, kind, is_negative or amount == NO, is_each)
    if is_each and kind == FIGURE and trait == Term("straight") and isinstance(predicate, Related):
        trait = Not(Term("curved"))  # a dot does not spoil "everything has straight sides"
    is_one_of_two = isinstance(trait, Related) and trait.amount == SOME and trait.things == kind
    if amount == THE and is_one_of_two and not SUPERLATIVES.keys() & kind.adjectives:
        amount = SOME  # "the circle has a smaller circle in it"
    if amount.kind in SHARES:
        return _share(amount.kind, kind, trait)
    if amount == ANY:
        return Quantified(SOME, kind, trait) if is_negative else Quantified(NO, kind, Not(trait))
    amount = EVERY if amount in (PLURAL, BARE) else core_amount(amount)
    if amount == EVERY and kind == FIGURE and isinstance(trait, Related) and _cannot_hold_of_all(trait):
        kind = described(kind, Not(trait.things))
    aspect = aspect_of(trait.relation) if isinstance(trait, Related) else ""
    if aspect and amount == EVERY and trait == Related(f"the same {aspect} as", EVERY, kind):
        return Same(kind, aspect)  # "as every other figure" says no more than "all the same"
    return Quantified(amount, kind, trait)


def _with_plural_settled(said: Phrase, is_each: bool) -> Phrase:
    """Keeps "the dots" for all of them in a condition such as "if the stars are above the dots"."""
    if not isinstance(said, Related) or said.amount not in (PLURAL, BARE) or said.relation == "outside":
        return said
    return replace(said, amount=EVERY) if object_amount(said.amount, said.relation, False, is_each) == EVERY else said


def with_articles(clause: Clause) -> Clause:
    """Reads "square is bigger than the circle" with "the" for both. "The circle contains dot" speaks of any dot."""
    subject, said = clause.subject, clause.predicate
    if subject.amount == SINGULAR and " than" in getattr(said or subject.things.clause, "relation", ""):
        things = subject.things if said else replace(subject.things, clause=None)
        subject, said = Quantified(SINGULAR, things), said or subject.things.clause
        clause = Clause(subject, said, is_finite=True)  # "circle bigger than the square"
    if not clause.is_finite or not isinstance(said, Related | HasCompared) or _is_general(subject.things):
        return clause
    if (subject.amount, said.amount) == (SINGULAR, THE):
        return replace(clause, subject=Quantified(THE, subject.things))
    is_compared = isinstance(said, HasCompared) or said.relation.endswith((" than", " as"))
    if (subject.amount, said.amount) == (THE, SINGULAR) and is_compared and not _is_general(said.things):
        return replace(clause, predicate=replace(said, amount=THE))
    return clause


def _is_general(things: NounPhrase) -> bool:
    return things.noun in ("figure", "shape", THEM.noun) and not things.adjectives and not things.clause


def _with_others_named(amount: Amount, subject: NounPhrase, predicate: Phrase) -> Phrase:
    """Leaves all the stars out of the object of "the stars are above everything else", or "above the rest"."""

    def named(trait: Phrase) -> Phrase:
        if isinstance(trait, AllOf):
            return AllOf(each_part(trait.part, named))
        if not isinstance(trait, Related | HasCompared) or OTHER not in trait.things.adjectives:
            return trait
        relation = trait.relation.removeprefix("not ") if isinstance(trait, Related) else trait.word
        is_every_other = trait.amount == EVERY and trait.things.noun in (FIGURE.noun, subject.noun)
        is_literal = is_every_other or trait.amount in (ANY, NO)
        if amount in (EVERY, EACH, ANY) and (is_literal or relation in (*SYMMETRIC, "as many")):
            return trait  # "each star is far from the others", or a reading's "every other figure"
        if trait.amount not in (EVERY, ALL, EACH, PLURAL, ANY, NO):
            return trait  # "the stars touch another shape"
        others, is_whole_kind = trait.things, not subject.adjectives and not subject.clause
        if is_whole_kind and others.noun == subject.noun:
            return trait
        if is_whole_kind and others.noun == ONES.noun:
            if relation in ("alike", "identical to", "as many") or relation.startswith("the same"):
                return trait  # "all stars are the same size as the others"
            others = replace(others, noun=FIGURE.noun)
        return replace(trait, things=described(others, Not(subject)))

    return each_part(predicate, named)


def _often_fits_several(predicate: Phrase) -> bool:
    """Returns True for "is black", which a second figure of an ordinary drawing may well be too."""
    plain = (leaf for leaf in leaves(predicate) if isinstance(leaf, Term | NounPhrase))
    return any(not is_superlative(leaf) and leaf != Term("in the middle") for leaf in plain)


def _cannot_hold_of_all(trait: Related) -> bool:
    """Returns True for "is inside a circle", which the outermost circle is not, so "everything" leaves circles out."""
    if trait.things.noun == "figure" and not trait.things.adjectives:
        return False
    is_order = trait.relation in CONVERSES and trait.relation not in SYMMETRIC
    return trait.amount == THE or (is_order and trait.amount.kind in ("some", "every", "exactly", "at least"))


def _share(share: str, things: NounPhrase, trait: Expression) -> Expression:
    """Reads "most circles are black" as a comparison of those that are with those that are not."""
    fit, others = described(things, trait), described(things, Not(trait))
    rules: dict[str, Expression] = {
        "most": Compare("more", fit, others),
        "half": Compare("as many", fit, others),
        "at least half": Not(Compare("more", others, fit)),
        "at most half": Not(Compare("more", fit, others)),
        "less than half": Compare("more", others, fit),
    }
    return all_of(Quantified(SOME, things) if "half" in share and things != FIGURE else None, rules[share])


def is_said_of_each_object(senses: Senses, amount: Amount, said: Phrase, is_finite: bool) -> bool:
    """Returns True for "there is a dot inside every circle", in which each circle has a dot of its own."""
    if not isinstance(said, Related) or said.amount.kind not in ("every", "each", "all"):
        return False
    if (
        amount.kind in ("no", "the", "every", "each", "all", "plural", "any", *SHARES)
        or OTHER in said.things.adjectives
    ):
        return False
    if is_finite:
        is_unclear = amount == SOME and (said.amount == EACH or said.relation == "inside")
        return is_unclear and said.relation in CONVERSES and bool(senses.pick(False, True))
    if said.relation == "inside" or (said.amount != ALL and said.relation in ("near", "on")):
        return True
    if said.relation not in CONVERSES or said.amount == ALL or said.things == FIGURE or " than" in said.relation:
        return False
    return said.amount == EACH or bool(senses.pick(False, True))


def is_held_by_one(amount: Amount, said: Phrase, is_finite: bool) -> bool:
    """Returns True for "3 dots in a square". "Exactly 3 dots are inside a square" counts those in any square."""
    if (
        not isinstance(said, Related)
        or said.relation != "inside"
        or said.amount not in (SOME, ONE)
        or amount.number < 2
    ):
        return False
    is_finite = is_finite and said.amount == SOME
    is_named = said.things.noun != ONES.noun and OTHER not in said.things.adjectives
    return is_named and (
        amount.kind == "number" or (amount.kind in ("exactly", "at least", "at most") and not is_finite)
    )
