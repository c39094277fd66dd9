"""Reduces a sentence as it was written to the few kinds of statement that the judge knows."""

from dataclasses import replace

from ..vocabulary import words
from ..vocabulary.relations import SUPERLATIVES
from .converses import needs_turning, turned
from .ellipsis import with_predicates
from .expressions import (
    FIGURE,
    Amount,
    Compare,
    Expression,
    HasCompared,
    Joined,
    Not,
    NounPhrase,
    Parted,
    Quantified,
    Related,
    Term,
    Turning,
    Variety,
    all_of,
    conjuncts,
    parts_of,
)
from .fills import said_of_all, with_fills_compared
from .further_relations import signed
from .groups import of_each_pair, of_group, of_pair
from .lines import with_crosses, with_straight_lines
from .mentions import bound, with_mention_merged
from .normal_form import NO, SOME, THE, normal
from .pairs import of_any_pair, with_pairs_described
from .plausibility import check
from .presupposition import with_presuppositions
from .quantifiers import DEFINITE, counted, is_held_by_one, is_said_of_each_object, of_each, presence, with_articles
from .quantities import core_amount
from .references import about_it, antecedent_of_it, resolved, with_alternatives_named
from .senses import Senses
from .statements import description, flattened, is_presence, is_simple
from .surface import (
    AFORESAID,
    ALL,
    ANY,
    BARE,
    CLOSED_NOUNS,
    DOUBLE_NEGATIVE,
    EACH,
    EACH_OTHER,
    IT,
    MUTUAL,
    ONE,
    ONE_ALONE,
    ONE_OF,
    ONES,
    ONLY,
    OTHER,
    PLURAL,
    SINGULAR,
    THEM,
    AllOf,
    AmbiguousPronoun,
    Bracketed,
    Clause,
    Conditional,
    Inexpressible,
    Inverse,
    NoReading,
    NotBoth,
    Only,
    Phrase,
    Polar,
    Question,
    are_opposites,
    as_holder,
    described,
    each_part,
    is_joined,
    is_of_group,
    leaves,
    not_both,
)

_THE_FIGURE = [Quantified(THE, NounPhrase(noun)) for noun in ("figure", "shape")]
_AT_LEAST_ONE = Quantified(Amount("at least", 1), THEM)
_GENERAL = (ALL, ANY, BARE, PLURAL, NO)


def reduced(sentence: Phrase, choice: int) -> Expression:
    """Returns what a sentence means. Raises NoReading if it has no meaning. `choice` is as for Senses."""
    if is_simple(sentence) and sentence.subject.amount == ONE and sentence.is_finite:
        sentence = replace(sentence, subject=Quantified(ONE_ALONE, sentence.subject.things))
    sentence = with_fills_compared(sentence)
    rule: Expression = normal(with_straight_lines(_statement(Senses(sentence, choice), sentence, is_negative=False)))
    check(rule := _without_repetition(rule))
    return _without_repetition(normal(with_presuppositions(with_crosses(rule))))


def _without_repetition(rule: Expression) -> Expression:
    """Drops "there is a star" beside "there are three stars"."""
    counts = [each for each in conjuncts(rule) if isinstance(each, Quantified) and not each.quality]
    counted = {each.things for each in counts if each.amount.kind in ("exactly", "at least")}
    counted |= {FIGURE for each in counts if (each.amount.kind, each.things) == ("at most", FIGURE)}  # none is blank
    repeated = [Quantified(SOME, kind) for kind in counted]
    return all_of(*(each for each in conjuncts(rule) if each not in repeated))


def _statement(senses: Senses, statement: Phrase, is_negative: bool) -> Expression:
    """`is_negative` says that the statement is denied, supposed or asked, where "any" means some."""
    parts: list[Phrase] = []
    said = with_pairs_described(with_predicates(_with_list_closed(flattened(statement))))
    for part in said:
        if is_simple(part) and len(said) > 1:
            part = _among_others(part, said)
        parts = with_mention_merged(parts, part) or resolved(parts, part)
    return all_of(*(_single(senses, part, is_negative) for part in parts))


def _with_list_closed(parts: list[Phrase]) -> list[Phrase]:
    """Makes one statement of "a square, a triangle and nothing else"."""
    *earlier, last = parts
    if not isinstance(last, Only) or not last.ends_list:
        return parts
    kept, listed = [], []
    for part in earlier:
        subject = part.subject if is_simple(part) else Quantified(NO, FIGURE)
        if subject.amount == NO or subject.things in (FIGURE, NounPhrase("shape")):
            kept.append(part)  # it names no figure, as in "no dots" or "three shapes"
        elif part.is_finite or subject.things.noun == THEM.noun:
            raise NoReading('List the figures together, as in "a black square, a triangle and nothing else".')
        else:
            listed.append(Quantified(subject.amount, described(subject.things, part.predicate)))
    return [*kept, Only(Joined("and", (*listed, last.subject)))] if listed else parts


def _among_others(clause: Clause, clauses: list[Phrase]) -> Clause:
    """Settles an amount that is unclear by itself. "Dots on the left, stars on the right" speaks of all of them."""
    amount, things = clause.subject.amount, clause.subject.things
    if amount == THE and is_presence(clause) and not clause.has_verb and SUPERLATIVES.keys() & things.adjectives:
        raise NoReading  # "the highest shape, a triangle" says what it is
    are_plural = all(is_simple(each) and each.subject.amount in (BARE, PLURAL, ALL) for each in clauses)
    is_unclear = amount == BARE and not clause.has_verb
    if is_unclear and are_plural and all(each.predicate or each.subject.things.clause for each in clauses):
        return replace(clause, subject=Quantified(PLURAL, things))
    same = clause.subject, Quantified(ONE, THEM)
    alike = [each for each in clauses if is_simple(each) and each.subject in same and each.is_finite]
    if (
        amount == ONE and things != THEM and len(alike) > 1
    ):  # "one star is black and one star is not" only tells two stars apart
        return replace(clause, subject=Quantified(SOME, things))
    if clause.subject == Quantified(ONE, THEM) and getattr(clauses[0], "subject", None) == _AT_LEAST_ONE:
        return replace(clause, subject=_AT_LEAST_ONE)  # "at least one black and one white"
    if amount == ONE_OF and any(is_simple(each) and OTHER in each.subject.things.adjectives for each in clauses):
        return replace(clause, subject=Quantified(ONE, things))
    return clause


def _single(senses: Senses, statement: Phrase, is_negative: bool) -> Expression:
    match statement:
        case Bracketed(part):
            return _statement(senses, part, is_negative)
        case Polar(asserted, supposed):
            return _statement(senses, supposed if is_negative else asserted, is_negative)
        case Question(part):
            return _statement(senses, part, True)
        case Not(Clause(Quantified(Amount("no")))):
            raise Inexpressible(DOUBLE_NEGATIVE)
        case Not(part):
            return Not(_statement(senses, senses.denied(part), True))
        case NotBoth(part):
            return not_both(_statement(senses, part, is_negative))
        case Joined("or", parts):
            ways = with_predicates(with_alternatives_named(parts))
            return Joined("or", tuple(_statement(senses, way, is_negative) for way in ways))
        case Conditional():
            return _conditional(senses, statement)
        case Only():
            return _only(senses, statement)
        case Clause(Quantified()):
            noun = _noun_of(statement.subject.things, senses)
            is_negative = is_negative and not statement.is_of_each
            rule, senses.last_noun = _clause(senses, with_articles(statement), is_negative), noun
            return rule
        case Clause():
            return _of_list(senses, statement, is_negative)
        case Compare(_, first, second):
            (first, a), (second, b) = counted(senses, first), counted(senses, second)
            return replace(statement, first=first, second=second, features=(a, b))
        case Variety(amount, aspect, things):
            return Variety(core_amount(amount), aspect, senses.things(things))
        case Parted(first, second):
            return Parted(senses.things(first), senses.things(second))
        case Turning(way, kinds):
            return Turning(way, tuple(map(senses.things, kinds)))
    raise NoReading


def _noun_of(things: NounPhrase, senses: Senses) -> NounPhrase:
    return (
        senses.last_noun if things.noun in (ONES.noun, THEM.noun) else NounPhrase(things.noun, meaning=things.meaning)
    )


def _of_list(senses: Senses, clause: Clause, is_negative: bool) -> Expression:
    """Reads a clause whose subject is a list, or is denied, as a statement about each part."""
    subject = clause.subject
    if isinstance(subject, Bracketed) and is_of_group(clause.predicate) and isinstance(subject.part, Joined):
        subject = subject.part if len({leaf.things for leaf in leaves(subject)}) > 1 else subject
    if isinstance(subject, Joined) and subject.word == "and" and is_of_group(clause.predicate):
        return _statement(senses, of_pair(subject, clause.predicate), is_negative)
    if isinstance(subject, Joined) and subject.word == "nor":
        raise NoReading
    said = clause.predicate
    is_each = clause.is_finite and not is_negative and {leaf.amount for leaf in leaves(subject)} == {ANY}
    if is_each and isinstance(subject, Joined):  # "any stars or arrows are black"
        subject = Joined("and", subject.parts)
    is_neither = isinstance(subject, Not) and is_joined(subject.part, "nor", "or")
    if is_neither and said and all(leaf.amount in (THE, PLURAL) for leaf in leaves(subject)):
        return _of_list(senses, Clause(Joined("and", subject.part.parts), Not(Bracketed(said))), is_negative)
    if isinstance(subject, Joined) and isinstance(said, Not) and isinstance(said.part, AllOf):  # "are not both"
        return Not(_of_list(senses, replace(clause, predicate=said.part.part), True))
    if isinstance(said, NounPhrase) and ONLY in said.adjectives and {leaf.amount for leaf in leaves(subject)} == {BARE}:
        return _only(senses, Only(subject, _without_only(said)))
    return _statement(senses, each_part(subject, lambda leaf: replace(clause, subject=leaf)), is_negative)


def _conditional(senses: Senses, statement: Conditional) -> Expression:
    conditions = flattened(statement.condition)
    consequences = flattened(statement.consequence)
    if is_simple(consequences[0]) and consequences[0].subject.amount == AFORESAID:
        raise NoReading
    if of_pairs := of_any_pair(statement.condition, statement.consequence):
        return _statement(senses, of_pairs, False)
    if len(conditions) == len(consequences) == 1 and _names_the_nested_one(conditions[0], consequences[0]):
        return _statement(senses, replace(consequences[0], subject=replace(consequences[0].subject, amount=ANY)), False)
    if is_simple(first := conditions[0]) and first.subject.amount == ONE and first.is_finite:
        first = conditions[0] = replace(first, subject=Quantified(SOME, first.subject.things))  # "if one star is black"
    if is_simple(first) and first.subject == Quantified(THE, NounPhrase("shape")) and first.predicate:
        first = conditions[0] = replace(first, subject=Quantified(SOME, first.subject.things))  # any shape
    if is_simple(first) and first.subject.amount == IT:  # "if it is black, it is small"
        conditions[0] = Clause(Quantified(SOME, FIGURE), first.predicate, is_about_drawing=True)
        held = (part for part in parts_of(first) if getattr(part, "relation", "") in ("has", "contains"))
        if any(getattr(part, "things", FIGURE).noun not in words.PARTS for part in held):
            raise NoReading  # in "if it has a dot", "it" is the drawing
    is_counted = is_simple(first) and first.subject.amount.kind == "exactly"  # "if there is only one, it is black"
    is_counted = is_counted or (is_simple(first) and first.subject.amount == THE)
    named = consequences
    if len(conditions) == 1:
        conditions[0], consequences = bound(conditions[0], consequences)
    if not is_counted and (traits := [trait for each in consequences if (trait := about_it(each))]):
        if len(conditions) > 1 or len(traits) < len(consequences):
            raise NoReading
        if isinstance(traits[0], Inverse) and any(each.subject.amount == IT for each in consequences[1:]):
            raise AmbiguousPronoun("it")  # "a dot is next to it and it is black"
        is_certain = named != consequences or (is_simple(first) and first.subject.amount == IT)
        things = description(conditions[0] if is_certain else antecedent_of_it(conditions, traits[0]))
        return _statement(senses, Clause(Quantified(ANY, things), all_of(*traits)), False)
    if not is_counted and any(is_simple(each) and each.subject in _THE_FIGURE for each in consequences):
        raise NoReading('Name one figure again, as in "If a dot is inside a circle, the circle is large."')
    parts = conditions
    for each in with_predicates([*conditions, *consequences])[len(conditions) :]:
        if is_simple(each) and each.subject.things == THEM and each.subject.amount in (ONE, ONE_OF):
            each = replace(each, subject=Quantified(SOME, THEM))  # "one must be a star" allows two
        parts = resolved(parts, each)
    if (
        len(parts) == 2
        and is_simple(first)
        and first.subject.amount == Amount("number", 2)
        and parts[1] != consequences[0]
    ):
        # "If there are two squares, they touch" speaks of any two, and not of exactly two.
        conditions = [
            replace(first, subject=Quantified(Amount("at least", first.subject.amount.number), first.subject.things))
        ]
    added = parts[len(conditions) :] or parts  # "the star is bigger" is merged with "there is a star and a dot"
    if added is parts and not all(map(is_presence, conditions)):
        raise NoReading
    condition = _statement(senses, Joined("and", tuple(conditions)), True)
    return Joined("or", (Not(condition), all_of(*(_single(senses, each, False) for each in added))))


def _names_the_nested_one(condition: Phrase, consequence: Phrase) -> bool:
    """Returns True for "if one shape is inside another, the inner one is black"."""
    if not is_simple(condition) or not is_simple(consequence) or consequence.subject.amount != THE:
        return False
    general = {"figure", "shape", ONES.noun}
    is_general = general.issuperset(part.noun for part in parts_of(condition) if isinstance(part, NounPhrase))
    return is_general and all({"inside", "contains"} & {*parts_of(each)} for each in (condition, consequence.subject))


def _split_exception(things: NounPhrase) -> tuple[NounPhrase, Phrase]:
    """Takes the exception off "only outlines, apart from dots". In "only polygons except squares", it forbids them."""
    said = things.clause
    if (
        not isinstance(said, Not)
        or not isinstance(said.part, Joined)
        or (things.noun == "shape" and not things.adjectives)
    ):
        return things, None
    kinds = leaves(said)
    if not all(isinstance(kind, NounPhrase) for kind in kinds):
        return things, None
    is_general = things.noun in ("figure", "polygon", "quadrilateral", "rectangle", "ellipse", "line")
    are_others = things.noun != "figure" and all(kind.noun == "dot" or are_opposites(things, kind) for kind in kinds)
    is_narrowed = all(kind.noun in (things.noun, ONES.noun) for kind in kinds) and things.noun != "figure"
    is_exception = not is_narrowed and (things.adjectives or are_others or not is_general)
    return (replace(things, clause=None), said) if is_exception else (things, None)


def _rest_as_figures(trait: Phrase) -> Phrase:
    """Reads "the rest" of "a circle is above the rest". After "one circle", the rest are circles."""
    is_rest = (
        isinstance(trait, Related | HasCompared)
        and trait.amount in (PLURAL, ANY, NO)
        and OTHER in trait.things.adjectives
    )
    if is_rest and trait.things.noun == ONES.noun:
        return replace(trait, things=replace(trait.things, noun=FIGURE.noun))
    return trait


def _only(senses: Senses, statement: Only) -> Expression:
    phrases = leaves(statement.subject)
    amounts = [each.amount for each in phrases]
    kinds = Joined("or", tuple(each.things for each in phrases))
    if isinstance(statement.subject, Not) or any(each.things.noun == THEM.noun for each in phrases[1:]):
        raise NoReading
    is_choice = is_joined(statement.subject, "or") and len({each.things for each in phrases}) > 1
    if is_choice and not statement.predicate and all(amount.number or amount == ONE for amount in amounts):
        return Joined("or", tuple(_only(senses, Only(way)) for way in statement.subject.parts))
    is_kind = all(amount in (BARE, PLURAL, SINGULAR) for amount in amounts)
    if statement.predicate:
        if not is_kind and any(amount != THE for amount in amounts):
            raise NoReading
        whole = NounPhrase("shape") if all(each.things.noun == "shape" for each in phrases) else FIGURE
        limit = Clause(Quantified(ANY, described(whole, statement.predicate)), kinds)
        said = [limit] if is_kind and PLURAL not in amounts else [Clause(statement.subject, statement.predicate), limit]
        return _statement(senses, Joined("and", tuple(said)), False)
    if is_kind and not (amounts[0] == SINGULAR and phrases[0].things.clause):  # "dot in circle, nothing else"
        last, excepted = _split_exception(phrases[-1].things)
        kinds = Joined("or", (*kinds.parts[:-1], last))
        kinds = each_part(kinds, lambda kind: Term("closed") if kind == NounPhrase("shape") else kind)
        return _statement(senses, Clause(Quantified(ALL, described(FIGURE, excepted)), kinds), False)
    # With amounts, as in "a dot inside a circle and nothing else", the figures that are named are all there are.
    if len(phrases) > 1 and phrases[0].things in (FIGURE, NounPhrase("shape")):  # "three shapes, two dots, a star"
        listed = Only(Joined("and", tuple(phrases[1:])))
        return all_of(_statement(senses, Clause(phrases[0]), False), _only(senses, listed))
    rule = _statement(senses, Clause(statement.subject), False)
    named = [part for part in parts_of(rule) if isinstance(part, Quantified | Related)]
    counts = [1 if part.amount in (SOME, THE) else part.amount.number for part in named]
    if len(named) == 1 and named[0].things == FIGURE and isinstance(rule, Quantified) and not rule.quality:
        return Quantified(Amount("exactly", 1), FIGURE) if rule.amount == SOME else rule
    is_exact = all(part.amount.kind in ("some", "the", "exactly") for part in named)
    is_sure = not any(isinstance(part, Not) or part == "or" for part in parts_of(rule))
    if is_exact and is_sure and not any(amount in (BARE, Amount("some", 2)) for amount in amounts):
        return all_of(rule, Quantified(Amount("exactly", sum(counts)), FIGURE))
    if any(isinstance(part, Related | Not) or getattr(part, "amount", None) == NO for part in parts_of(rule)):
        raise NoReading
    return all_of(rule, _statement(senses, Clause(Quantified(ALL, FIGURE), kinds), False))


def _clause(senses: Senses, clause: Clause, is_negative: bool) -> Expression:
    """Reads a clause whose subject has one amount and one kind of figure."""
    amount, things, predicate = clause.subject.amount, clause.subject.things, clause.predicate
    if amount.kind in ("some", "singular") and things.noun not in ("shape", ONES.noun, THEM.noun):
        predicate = each_part(predicate, _rest_as_figures)
        things = replace(things, clause=each_part(things.clause, _rest_as_figures))
    if OTHER in things.adjectives:
        predicate = predicate.part if isinstance(predicate, AllOf) else predicate
        is_of_named = isinstance(predicate, Related) and predicate.amount in (THE, PLURAL)
        if not is_of_named or amount.kind not in ("every", "all", "no", "plural"):
            raise NoReading
        # "Everything else is right of the triangle" leaves out the triangle.
        rest = replace(things, adjectives=tuple(word for word in things.adjectives if word != OTHER))
        things = described(rest, Not(predicate.things))
    if not predicate and things.clause and (is_of_group(things.clause) or isinstance(things.clause, Inverse)):
        things, predicate = replace(things, clause=None), things.clause
    if predicate == Inverse("inside", Quantified(NO, FIGURE)):
        things = as_holder(things)  # in "an empty circle with nothing in it", "empty" adds only that it is white
    if not clause.has_verb and amount == BARE and (predicate or things.clause) and not is_of_group(predicate):
        amount = senses.pick(SOME, ALL)  # "circles on the left" may speak of some or of all
    if not clause.has_verb and amount == ANY and predicate:  # "any dot touching a line", but "any dots black"
        amount = senses.pick(SOME, ANY) if all(isinstance(each, Term) for each in leaves(predicate)) else SOME
    said = predicate or things.clause
    if (
        amount == Amount("some", 2)
        and isinstance(said, Joined)
        and said.word == "and"
        and are_opposites(*said.parts[:2])
    ):
        # "There are dots at the top and at the bottom" speaks of different dots.
        subject = Quantified(SOME, things if predicate else replace(things, clause=None))
        return _statement(senses, Joined("and", tuple(Clause(subject, part) for part in said.parts)), is_negative)
    if is_held_by_one(amount, said, clause.is_finite):
        holders, held = (NO, Amount("at least", amount.number + 1)) if amount.kind == "at most" else (SOME, amount)
        contents = Related("contains", held, senses.named(things if predicate else replace(things, clause=None)))
        return _clause(senses, Clause(Quantified(holders, said.things), contents), is_negative)
    if is_said_of_each_object(senses, amount, said, clause.is_finite):
        subject = Quantified(amount, senses.named(things if predicate else replace(things, clause=None)))
        return _clause(senses, Clause(Quantified(EACH, said.things), Inverse(said.relation, subject)), is_negative)
    if amount == NO and not clause.is_finite and getattr(said, "relation", "") == "outside" and said.amount == SOME:
        # "There is no dot outside a circle" does not ask for each dot to be inside every circle.
        bare = Quantified(NO, things if predicate else replace(things, clause=None))
        return _clause(senses, Clause(bare, replace(said, amount=PLURAL)), is_negative)
    if not predicate and things.clause and not clause.has_verb and amount.kind in DEFINITE:  # "the dots on the left"
        return _clause(senses, Clause(Quantified(amount, replace(things, clause=None)), things.clause), is_negative)
    if not predicate:
        return presence(senses, amount, things, is_negative)
    if amount.kind == "both" and things.noun != THEM.noun:
        counted = Clause(Quantified(Amount("exactly", amount.number), things))
        if any(word in words.ADJECTIVES and word.endswith(("est", "most")) for word in things.adjectives):
            raise NoReading("The language can pick out the largest figure, but not the two largest.")
        return _statement(senses, Joined("and", (counted, Clause(Quantified(PLURAL, things), predicate))), is_negative)
    if ways := _ways_for_all(predicate):
        return _statement(senses, Joined("or", tuple(replace(clause, predicate=way) for way in ways)), is_negative)
    if is_of_group(predicate) and things.clause and all(map(signed, conjuncts(things.clause))):
        return of_each_pair(senses, amount, things, predicate)
    if isinstance(mutual := things.clause, Related) and mutual.amount in (MUTUAL, EACH_OTHER) and amount in _GENERAL:
        # "Circles that touch are black" speaks of each circle that touches another.
        things = replace(things, clause=replace(mutual, amount=SOME, things=replace(things, clause=None)))
    if is_of_group(predicate):
        # "Circles overlap" says that some do, and "circles are the same size" speaks of all.
        is_contact = getattr(predicate, "relation", "") in ("touches", "overlaps")
        is_generic = amount == BARE and clause.predicate and clause.has_verb and not is_contact
        return of_group(senses, PLURAL if is_generic else amount, things, predicate)
    if isinstance(predicate, NounPhrase) and ONLY in predicate.adjectives:
        kind = _without_only(predicate) or NounPhrase(predicate.noun)
        if kind.noun == ONES.noun and things.noun in CLOSED_NOUNS:  # the only such circle, or the only such figure
            kind = senses.pick(kind, replace(kind, noun="shape"))
        if amount in (BARE, PLURAL):
            return _only(senses, Only(Quantified(BARE, things), _without_only(predicate)))
        both = (replace(clause, predicate=kind), Clause(Quantified(Amount("exactly", 1), kind)))
        return _statement(senses, Joined("and", both), is_negative)
    if isinstance(predicate, Inverse) and amount in (ONE_ALONE, ONE_OF) and needs_turning(predicate):
        amount = SOME
    if isinstance(predicate, Inverse) and amount.kind in ("some", "singular", "the") and needs_turning(predicate):
        return _statement(senses, turned(Quantified(amount, things), predicate), is_negative)
    if isinstance(predicate, AllOf) and amount.kind in ("exactly", "at least", "at most") and not clause.is_finite:
        both = Clause(Quantified(amount, things)), Clause(Quantified(PLURAL, things), predicate.part)
        return _statement(senses, Joined("and", both), is_negative)
    if isinstance(predicate, AllOf) and amount.kind == "number":
        return _clause(senses, Clause(Quantified(Amount("both", amount.number), things), predicate.part), is_negative)
    is_of_counted = clause.is_about_some and amount.kind in ("all", "each", "plural", "both", "the", "no")
    return of_each(senses, amount, things, said_of_all(predicate) if is_of_counted else predicate, is_negative)


def _without_only(things: NounPhrase) -> NounPhrase | None:
    """Returns what "the only black figures" says besides, or None for "the only figures"."""
    kind = replace(things, adjectives=tuple(word for word in things.adjectives if word != ONLY))
    return None if kind in (FIGURE, NounPhrase("shape")) else kind


def _ways_for_all(predicate: Phrase) -> list[Phrase]:
    """Returns the alternatives of "all point left or all point right", each of which is said of all the figures."""
    said = predicate.part if isinstance(predicate, AllOf | Bracketed) else predicate
    is_either = isinstance(said, Joined) and said.word == "or" and isinstance(said.parts[-1], AllOf)
    return [part if isinstance(part, AllOf) else AllOf(part) for part in said.parts] if is_either else []
