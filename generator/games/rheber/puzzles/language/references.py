"""Resolves the words that refer to an earlier statement: "it", "they", "one" and "two of them"."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, permutations

from ..vocabulary import words
from .converses import CONVERSES
from .expressions import (
    FIGURE,
    Amount,
    Compare,
    Joined,
    Not,
    NounPhrase,
    Quantified,
    Related,
    RelatedToTwo,
    Term,
    Variety,
    all_of,
    conjuncts,
    parts_of,
    with_children_changed,
)
from .fills import OUTLINE
from .further_relations import from_subject, with_further
from .normal_form import EVERY, NO, SOME, THE
from .others import besides, with_other
from .statements import are_singular, description, flattened, is_presence, is_simple, is_singular
from .surface import (
    AFORESAID,
    ALL,
    ANY,
    BARE,
    CLOSED_NOUNS,
    FORMER_AND_LATTER,
    IT,
    ONE,
    ONE_OF,
    ONES,
    OTHER,
    PLURAL,
    SHARES,
    SINGULAR,
    THE_OTHER,
    THEM,
    UNFILLED,
    AllOf,
    AmbiguousPronoun,
    Bracketed,
    Clause,
    Inverse,
    NoReading,
    Only,
    Phrase,
    UnclearPronoun,
    any_of,
    are_opposites,
    described,
    each_part,
    is_joined,
    is_of_group,
    leaves,
    with_things,
)

OF_KNOWN_FIGURES = {"plural", "all", "each", "both", "one of", "any", "no"}  # "them", "each", "one of them"
_LARGER_OF_TWO = {NounPhrase(ONES.noun, (word,)): Term(f"{word.removesuffix('e')}est") for word in ("large", "small")}
_COMPARISONS = {"larger": "larger than", "smaller": "smaller than", "higher": "above", "lower": "below"}


def about_it(clause: Phrase) -> Phrase:
    """Returns what a statement says of "it", or None. "A dot is inside it" says that it has a dot inside."""
    if not is_simple(clause):
        return None
    if clause.subject.amount == IT:
        return clause.predicate
    if isinstance(clause.predicate, Related) and clause.predicate.amount == IT:
        if clause.subject.things.noun == THEM.noun:
            raise NoReading('Name the figure, as in "and one dot is outside the circle".')
        return Inverse(clause.predicate.relation, clause.subject)
    return None


def antecedent_of_it(earlier: Sequence[Clause], trait: Phrase) -> Clause:
    """Returns the last statement, if it introduces one figure that "it" can stand for."""
    if not earlier or not is_simple(last := earlier[-1]) or not is_singular(last):
        raise NoReading
    if last.is_about_drawing and any(getattr(p, "relation", "") in ("has", "contains") for p in parts_of(trait)):
        raise NoReading  # in "it has a dot and it has a star", each "it" is the drawing
    others = [part.things for part in parts_of(last) if isinstance(part, Related) and part.amount in (SOME, THE)]
    # In "something is in the box, and it is a star", the box has a name already.
    is_named_now = last.subject.things.noun == FIGURE.noun and all(
        isinstance(each, NounPhrase) for each in leaves(trait)
    )
    if others and not (is_named_now and all(each.noun in CLOSED_NOUNS for each in others)):
        raise AmbiguousPronoun("it")
    return last


def resolved(earlier: Sequence[Phrase], statement: Phrase) -> list[Phrase]:
    """Returns the earlier statements and a further one, with the figures that it refers to named."""
    if is_simple(statement) and statement.subject.amount == AFORESAID:
        return _with_afterthought(earlier, statement.predicate)
    if earlier and (named := _with_object_named(earlier[-1], statement)):
        return [*earlier[:-1], *flattened(named)]
    statement = _with_them_named(earlier, _with_former_named(earlier, statement))
    statement = _with_same_object(earlier[-1], statement) if earlier else statement
    if compared := _with_comparison_completed(earlier, statement):
        return [compared] if compared.subject.amount == compared.predicate.amount == SOME else [*earlier, compared]
    if either := _one_and_the_other(earlier, statement):
        return [*earlier[:-2], either]
    _check_one(earlier, statement)
    _check_denial(earlier, statement)
    if (trait := about_it(statement)) and earlier and _is_choice_of_one(earlier[-1]):
        return [*earlier[:-1], replace(earlier[-1], predicate=trait)]
    if trait:
        last = antecedent_of_it(earlier, trait)
        if last.subject.amount == ANY and not last.predicate:  # "pick any star and it is black"
            return [*earlier[:-1], Clause(last.subject, trait)]
        if last.subject.amount.kind == "at most":
            return [*earlier, Clause(Quantified(ANY, description(last)), trait)]
        if last.subject.amount.kind in ("some", "singular", "any", "at least"):
            return [*earlier[:-1], replace(last, predicate=all_of(last.predicate, trait))]
        return [*earlier, Clause(Quantified(THE, description(last)), trait, is_about_some=True)]
    if len(earlier) == 1 and is_presence(earlier[0]) and is_singular(earlier[0]):
        statement = _with_it_named(statement, earlier[0].subject.things)
    if not isinstance(statement, Clause) or not earlier:
        return [*earlier, statement]
    clauses = [each for part in earlier for each in _for_each_subject(part) if each.subject.amount.kind != "no"]
    clauses = clauses or [Clause(Quantified(PLURAL, each.things)) for each in earlier if isinstance(each, Variety)]
    clauses = clauses or [
        Clause(Quantified(PLURAL, replace(each.first, adjectives=(), clause=None)))
        for each in earlier
        if isinstance(each, Compare) and each.first.noun == each.second.noun
    ]
    if not clauses and statement.subject == Quantified(ALL, THEM) and all(map(is_presence, earlier)):
        return [*earlier, replace(statement, subject=Quantified(ALL, FIGURE))]  # "no dots, all big"
    if not clauses and is_simple(statement) and statement.subject.amount.number and statement.subject.things == THEM:
        # "No stars on the left, and at least one on the right"
        kinds = (replace(each.subject.things, clause=None) for each in earlier if is_simple(each))
        clauses = [Clause(Quantified(SOME, kind)) for kind in kinds] if statement.predicate else []
    if is_simple(statement) and OTHER in statement.subject.things.adjectives and not statement.predicate:
        return [*earlier, besides(earlier, statement)]
    if is_simple(statement) and OTHER in statement.subject.things.adjectives:
        if (
            not clauses
            and is_simple(last := earlier[-1])
            and last.predicate
            and last.subject.things.noun in words.NOUNS
        ):
            clauses = [Clause(Quantified(PLURAL, last.subject.things))]  # "no star is black, but everything else is"
        return with_other(earlier, clauses, statement)
    if is_simple(statement) and statement.subject.things == THEM and not statement.predicate:
        if statement.subject.amount.kind in ("no", "all", "both", "plural", "each"):
            raise NoReading  # a pronoun with nothing said of it is a piece of some other phrase
        clauses = [Clause(each.subject) if is_of_group(each.predicate) else each for each in clauses]
    subject = each_part(statement.subject, lambda leaf: _of_them(clauses, leaf, statement.predicate))
    return [*earlier, replace(statement, subject=subject, is_about_some=subject != statement.subject)]


def _with_afterthought(earlier: Sequence[Phrase], said: Phrase) -> list[Phrase]:
    """Reads the end of "a star, black", "two stars, black" and "a star and a dot, not touching"."""
    if not earlier or not isinstance(last := earlier[-1], Clause) or Not in map(type, parts_of(last.subject)):
        raise NoReading
    if is_of_group(said) and _are_single_figures(earlier[-2:]):
        return [*earlier[:-2], Clause(Joined("and", tuple(each.subject for each in earlier[-2:])), said)]
    if leaves(last.subject)[0].amount == NO or last.is_finite or (len(earlier) > 1 and not last.is_about_some):
        raise NoReading  # the words may belong to any of the figures
    if not is_simple(last) or not is_singular(last) or last.is_about_some:
        return resolved(earlier, Clause(Quantified(ALL, THEM), said))
    one = replace(last, subject=replace(last.subject, amount=SOME)) if last.subject.amount == SINGULAR else last
    return resolved([*earlier[:-1], one], Clause(Quantified(IT, FIGURE), said))


def _with_it_named(node: Phrase, kind: NounPhrase) -> Phrase:
    """Names the "it" of "there is a line, and everything above it is black"."""
    if isinstance(node, NounPhrase) and isinstance(node.clause, Related) and node.clause.amount == IT:
        if node.clause.relation == "of":
            return node  # "on each side of it" does not name its sides
        return replace(node, clause=replace(node.clause, amount=THE, things=kind))
    return with_children_changed(node, lambda child: _with_it_named(child, kind))


def _with_former_named(earlier: Sequence[Phrase], node: Phrase) -> Phrase:
    """Names "the former" and "the latter", after just two kinds of figure."""
    if not isinstance(node, Quantified | Related) or node.things.noun not in FORMER_AND_LATTER:
        return with_children_changed(node, lambda child: _with_former_named(earlier, child))
    if len(earlier) != 2 or not all(map(is_presence, earlier)):
        raise UnclearPronoun(node.things.noun)
    meant = earlier[FORMER_AND_LATTER.index(node.things.noun)]
    return replace(node, amount=THE if is_singular(meant) else PLURAL, things=meant.subject.things)


def _is_choice_of_one(statement: Phrase) -> bool:
    """Returns True for "there is a circle or a square"."""
    if not isinstance(statement, Clause) or statement.predicate or not is_joined(statement.subject, "or"):
        return False
    return all(each.amount in (SOME, SINGULAR) and not each.things.clause for each in leaves(statement.subject))


def _for_each_subject(statement: Phrase) -> list[Clause]:
    """Returns a clause for each subject of "stars and circles are black", and none for other kinds of statement."""
    if is_simple(statement):
        return [statement]
    if isinstance(statement, Only) and not statement.predicate and getattr(statement.subject, "amount", None) == BARE:
        return [Clause(statement.subject)]
    if isinstance(statement, Clause) and len(kinds := {leaf.things for leaf in leaves(statement.subject)}) == 1:
        several = Quantified(Amount("at least", 2), kinds.pop())  # "two or three stars"
        return [] if isinstance(statement.subject, Not) else [replace(statement, subject=several)]
    is_list = isinstance(statement, Clause) and is_joined(statement.subject, "and")
    if not is_list or is_of_group(statement.predicate):
        return []
    return [replace(statement, subject=each) for each in statement.subject.parts if isinstance(each, Quantified)]


def _with_them_named(earlier: Sequence[Phrase], statement: Phrase) -> Phrase:
    """Names the object of "two stars, and a dot is above them", if just one kind of figure was introduced."""
    introduced = [each for each in earlier if is_simple(each) and each.subject.amount.kind != "no"]
    if len(introduced) != 1 or is_singular(introduced[0]):
        return statement
    kind, is_pair = description(introduced[0]), is_presence(introduced[0]) and introduced[0].subject.amount.number == 2
    if is_of_group(kind.clause):
        return statement  # the language cannot name the figures of "two squares side by side"

    def named(node: Phrase) -> Phrase:
        if isinstance(node, Related) and node.things == THEM and node.amount.kind in OF_KNOWN_FIGURES:
            return replace(node, things=kind)
        if isinstance(node, Related) and Quantified(node.amount, node.things) == THE_OTHER and kind.adjectives:
            return replace(node, amount=SOME, things=kind)
        if is_pair and getattr(node, "amount", None) == THE and node.things in _LARGER_OF_TWO:
            return replace(node, things=described(kind, _LARGER_OF_TWO[node.things], is_before=True))
        if isinstance(node, RelatedToTwo) and node.first == node.second == THEM:
            return replace(node, first=kind, second=kind)
        return with_children_changed(node, named)

    return named(statement)


def _check_one(earlier: Sequence[Phrase], statement: Phrase) -> None:
    """Refuses a "one" that may stand for either of two nouns, as in "a dot in a circle and a star in another"."""
    if not earlier or not isinstance(statement, Clause) or not is_simple(last := earlier[-1]):
        return
    subject, general = leaves(statement.subject)[0], {"figure", "shape", ONES.noun, THEM.noun}

    def objects(clause: Clause) -> set[tuple[str, str]]:
        return {(part.relation, part.things.noun) for part in parts_of(clause) if isinstance(part, Related)}

    parallel = {noun for relation, noun in objects(last) if (relation, ONES.noun) in objects(statement)}
    is_of_corner = "in a corner" in parts_of(last) and ("inside", ONES.noun) in objects(statement)
    if is_of_corner or parallel - general - {subject.things.noun}:
        raise AmbiguousPronoun("one", "another")
    words_of_one = {*subject.things.adjectives}
    if subject.things.noun != ONES.noun or subject.amount != THE or OTHER in words_of_one:
        return
    pairs = ((a, b) for a in last.subject.things.adjectives for b in words_of_one)
    if last.subject.things.noun in general or any(a == b or are_opposites(Term(a), Term(b)) for a, b in pairs):
        return  # "the big circle is black and the small one is white"
    nouns = {part.noun for part in parts_of(tuple(earlier)) if isinstance(part, NounPhrase)} - general
    if len(nouns) > 1 or (len(earlier) == 1 and last.subject.amount in (SOME, SINGULAR, ONE, Amount("no"))):
        raise AmbiguousPronoun("one")


def _check_denial(earlier: Sequence[Phrase], statement: Phrase) -> None:
    """Refuses the end of "a circle has something in it, but not a dot", which may or may not allow other dots."""
    denied: Phrase = statement.part if isinstance(statement, Not) else statement
    is_denial = isinstance(denied, Clause) and not denied.has_verb and not denied.predicate
    is_denial = is_denial and (denied is not statement or isinstance(getattr(denied.subject, "part", None), Quantified))
    is_bare = is_denial and leaves(denied.subject)[0].amount in (SOME, BARE, Amount("some", 2))
    if is_bare and earlier and not is_presence(earlier[-1]):
        raise NoReading('Say what is denied, as in "A circle contains a figure that is not a dot."')


def with_alternatives_named(ways: Sequence[Phrase]) -> list[Phrase]:
    """Names the figures of "no stars, or two" and "no star, or it is black".

    Refuses "A, or they are B" unless A is about several figures of one kind.
    """
    named = [ways[0]]
    for before, way in pairwise(ways):
        is_count = is_presence(way) and way.subject.things == THEM and way.subject.amount.kind not in ("all", "plural")
        if is_presence(before) and is_count:
            way = replace(way, subject=replace(way.subject, things=before.subject.things))
        elif is_presence(before) and before.subject.amount == NO and is_simple(way) and way.subject.amount == IT:
            way = replace(way, subject=Quantified(EVERY, before.subject.things))
        named.append(way)
        is_of_them = is_simple(way) and way.subject.things == THEM and way.subject.amount.kind in ("plural", "all")
        if is_of_them and (not is_simple(before) or is_singular(before)):
            raise UnclearPronoun("they", "both")
    return named


def _with_object_named(last: Phrase, statement: Phrase) -> Phrase:
    """Turns "there is a box, and everything else is outside it" into a statement about the box, or returns None."""
    if not is_simple(statement) or not is_simple(last):
        return None
    if last.subject.amount in (ONE, ONE_OF) and OTHER in parts_of(last.predicate):  # "one shape is inside another"
        last = replace(last, subject=replace(last.subject, amount=SOME))
    if last.subject.amount not in (SOME, SINGULAR):
        return None
    first, second = last.predicate or last.subject.things.clause, statement.predicate
    if isinstance(first, Inverse) and first.relation == "inside" and isinstance(first.others, Quantified):
        first = Related("contains", first.others.amount, first.others.things)
    one = Quantified(SOME, last.subject.things if last.predicate else replace(last.subject.things, clause=None))
    is_of_both = statement.subject.things == THEM and statement.subject.amount in (PLURAL, ALL, Amount("both", 2))
    if is_of_both and isinstance(first, Related) and first.amount in (SOME, SINGULAR):  # "a dot in a star, both big"
        said = second.part if isinstance(second, AllOf) else second
        if further := from_subject(conjuncts(said)):
            return Clause(one, with_further(first, further))
        said = Term(UNFILLED) if said == OUTLINE else said
        if not isinstance(said, Term):
            raise AmbiguousPronoun("they", "both")
        return Clause(Quantified(SOME, described(one.things, said)), with_further(first, said))
    if _are_opposite_relations(first, second) and first.amount == SOME:  # "a dot above a line and a star below it"
        if OTHER in (things := statement.subject.things).adjectives and things.noun in (one.things.noun, ONES.noun):
            statement = replace(statement, subject=replace(statement.subject, things=one.things))
        sides = Inverse(first.relation, one), Inverse(second.relation, statement.subject)
        if second.relation not in CONVERSES and statement.subject.amount == SOME:
            return Clause(statement.subject, Related(second.relation, SOME, described(first.things, sides[0])))
        return (
            Clause(Quantified(SOME, first.things), Joined("and", sides)) if statement.subject.things != THEM else None
        )
    if not is_presence(last):
        return None
    amount, kind = statement.subject.amount, statement.subject.things
    if second == Related("outside", IT, FIGURE) and amount in (ALL, EVERY, PLURAL) and OTHER not in kind.adjectives:
        holds_none = Clause(last.subject, Not(Related("contains", SOME, kind)))  # "a box, and every dot is outside it"
        return Joined("and", (holds_none, Clause(Quantified(SOME, kind))))
    rest, said = statement.subject, statement.predicate.part if isinstance(second, AllOf) else second
    is_the_rest = rest.things in (NounPhrase(noun, (OTHER,)) for noun in ("figure", "shape", ONES.noun))
    if isinstance(said, Term) and said.name in _COMPARISONS:  # "a star, and everything else is smaller"
        said = Related(_COMPARISONS[said.name], IT, FIGURE)
    if not is_the_rest or rest.amount not in (ALL, PLURAL, EVERY) or getattr(said, "amount", None) != IT:
        return None
    rest = Quantified(ALL, replace(rest.things, noun="shape" if rest.things.noun == "shape" else "figure"))
    if said.relation == "outside":
        return Clause(
            last.subject, Not(Joined("or", tuple(Related(w, SOME, FIGURE) for w in ("contains", "overlaps"))))
        )
    return Clause(last.subject, Inverse(said.relation, rest))


def _with_same_object(last: Phrase, statement: Phrase) -> Phrase:
    """Names the "it" of "a dot is above the line and a star is below it", which the opposite words make certain."""
    if not is_simple(last) or not is_simple(statement):
        return statement
    if _are_opposite_relations(where := last.subject.things.clause, second := statement.subject.things.clause):
        things = replace(statement.subject.things, clause=replace(where, relation=second.relation))
        return (
            replace(statement, subject=replace(statement.subject, things=things)) if where.amount == THE else statement
        )
    first, second = last.predicate or last.subject.things.clause, statement.predicate
    if _are_opposite_relations(first, second) and first.amount == THE:
        return replace(statement, predicate=replace(first, relation=second.relation))
    return statement


def _are_opposite_relations(first: Phrase, second: Phrase) -> bool:
    is_of_it = isinstance(first, Related) and isinstance(second, Related) and second.amount == IT
    return is_of_it and are_opposites(Term(first.relation), Term(second.relation))


def _are_single_figures(statements: Sequence[Phrase]) -> bool:
    return len(statements) > 1 and all(is_presence(each) and is_singular(each) for each in statements)


def _with_comparison_completed(earlier: Sequence[Phrase], statement: Phrase) -> Phrase:
    """Adds the "than" that "a circle and a square, and the circle is bigger" leaves out, or returns None."""
    if not is_simple(statement) or statement.predicate not in map(Term, _COMPARISONS) or not earlier:
        return None
    relation, named = _COMPARISONS[statement.predicate.name], statement.subject.things
    are_plural = len(earlier) == 2 and all(is_presence(each) and not is_singular(each) for each in earlier)
    if (
        are_plural
        and statement.subject.amount == PLURAL
        and named in (kinds := [each.subject.things for each in earlier])
    ):
        return Clause(Quantified(EVERY, named), Related(relation, EVERY, kinds[kinds[0] == named]))
    if _are_single_figures(earlier) and statement.subject.amount in (THE, SINGULAR):
        kinds = [each.subject.things for each in earlier]
        kinds = [replace(kind, noun=kinds[0].noun) if kind.noun == ONES.noun else kind for kind in kinds]
        meant = [k for k in kinds if named.noun in (k.noun, ONES.noun) and {*named.adjectives} <= {*k.adjectives}]
        if len(kinds) == 2 and len(meant) == 1:
            amount = SOME if all(each.subject.amount in (SOME, SINGULAR) for each in earlier) else THE
            return Clause(Quantified(amount, meant[0]), Related(relation, amount, kinds[kinds[0] == meant[0]]))
    elif is_presence(last := earlier[-1]) and last.subject.amount.number == 2 and named.noun in (ONES.noun, THEM.noun):
        return replace(statement, predicate=Related(relation, SOME, last.subject.things))
    raise NoReading('Say what it is compared with, as in "The circle is bigger than the square."')


def _one_and_the_other(earlier: Sequence[Phrase], statement: Phrase) -> Phrase:
    """Reads "a circle and a square, one inside the other" as holding either way round, or returns None."""
    if not is_simple(statement) or statement.subject.things != THEM or not _are_single_figures(earlier[-2:]):
        return None
    said = statement.predicate
    if not isinstance(said, Related) or said.things != described(ONES, Term(OTHER)):
        return None
    pairs = permutations(each.subject for each in earlier[-2:])
    return Joined("or", tuple(Clause(a, Related(said.relation, b.amount, b.things)) for a, b in pairs))


def _of_them(clauses: Sequence[Clause], subject: Quantified, said: Phrase) -> Phrase:
    if subject.things.noun != THEM.noun:
        return subject
    if picked := subject.things.clause:  # "four stars, and two on the left are black"
        named = _of_them(clauses, Quantified(subject.amount, THEM), picked if is_of_group(picked) else said)
        return with_things(named, lambda things: described(things, picked))
    introduced = [each for each in clauses if not each.is_about_some]
    if clauses and all(each.subject.things == THEM for each in clauses) and subject.amount.kind in ("one", "number"):
        return subject  # "2 black, 1 white" counts all the figures twice
    if not introduced:
        raise UnclearPronoun("they", "them")
    if introduced[-1].subject.things.noun in words.PARTS and introduced[-1].subject.amount.kind == "bare":
        raise NoReading  # in "corners: one is used", they are the slip's
    is_all = subject.amount.kind in ("plural", "all", "both", "each")
    if not is_all and introduced[-1].predicate and introduced[-1].subject.amount.kind in (*SHARES, "one of"):
        return Quantified(subject.amount, introduced[-1].subject.things)  # "half the stars are black and half are not"
    is_of_any = subject.amount.kind in ("number", "at least") and is_of_group(said)
    if is_of_any and are_singular(introduced):
        return Quantified(subject.amount, FIGURE)  # "a star, and three in a row"
    if is_all and len({each.subject.things.noun in ("figure", "shape") for each in introduced}) > 1:
        raise AmbiguousPronoun("they", "all")  # "four shapes and two lines, and they are parallel"
    if is_all and said == Bracketed(introduced[-1].predicate):  # "if one star is black, all of them are"
        return Quantified(subject.amount, introduced[-1].subject.things)
    if is_all and len(introduced) > 1 and are_singular(introduced):
        return Joined("and", tuple(Quantified(each.subject.amount, description(each)) for each in introduced))
    last = introduced[-1]
    if is_all and is_singular(last) and any(isinstance(part, Related | Inverse) for part in parts_of(last)):
        raise AmbiguousPronoun("they", "both")  # "a dot is in the star, and they are both big"
    if not is_all and are_opposites(last.predicate or last.subject.things.clause, said):
        # "Stars on the left, but none on the right" does not pick from those on the left.
        last = Clause(Quantified(last.subject.amount, replace(last.subject.things, clause=None)))
        introduced = [last]
    is_of_several = _are_single_figures(introduced) and subject.things == THEM  # "a dot and a star, neither at the top"
    if is_singular(last) and not is_all and not is_of_several:  # "a circle on the left and one on the right"
        is_piece = subject.amount == ONE_OF or (not said and subject.amount == ONE)  # "in every corner but one"
        if is_piece or any(isinstance(part, Amount) and part.number > 1 for part in parts_of(last)):
            raise NoReading('Name the figure that "one" stands for.')  # "a star with two dots in it, one on the left"
        things = replace(last.subject.things, clause=None)
        return Quantified(SOME if subject.amount == ONE and last.subject.amount == SOME else subject.amount, things)
    if is_all and last.subject.amount.kind == "at most" and not is_of_group(said) and len(introduced) == 1:
        return Quantified(ANY, description(last))  # there may be none
    # In "5 or more things, and one is a star", two may be.
    is_open = subject.amount == ONE and last.subject.amount.kind in ("at least", "at most", "odd", "even")
    return Quantified(ONE_OF if is_open else subject.amount, any_of([*map(description, introduced)]))
