"""Evaluates a rule on a drawing."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import combinations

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
)
from ..truth import (
    MAYBE,
    NO,
    YES,
    Truth,
    at_least,
    between,
    both,
    every,
    implies,
    is_definite,
    is_false,
    is_true,
    leans_true,
    opposite,
    some,
    tally,
)
from ..vocabulary import arrangements
from ..vocabulary.features import FEATURES, count_is_definite
from ..vocabulary.parts import PARTS
from ..vocabulary.qualities import quality
from ..vocabulary.relations import PLACE_TESTS, SUPERLATIVES, related
from ..vocabulary.relations_to_two import TESTS_OF_TWO
from .figure import Drawing, Figure
from .parts import belongs, scope

_WORST_ARRANGED = 2
_ROUND = NounPhrase("circle"), NounPhrase("ellipse")
_DOUBTFUL_COUNT = 4  # a figure whose corners are unclear may have this many, even if none is found
_DOUBTFUL_GROUP: Truth = (1.9, 1.9)


def evaluate(rule: Expression, drawing: Drawing) -> Truth:
    """Returns how true a rule is of a drawing. A blank drawing is a Fake, whatever the rule."""
    return evaluate_statement(rule, drawing) if drawing.figures else NO


def follows(rule: Expression, drawing: Drawing) -> bool:
    """Returns True only if the rule is definitely true of the drawing."""
    return is_true(evaluate(rule, drawing))


def evaluate_statement(rule: Expression, drawing: Drawing) -> Truth:
    # The commonest patterns here and in evaluate_per_figure capture nothing, because capturing is slow.
    match rule:
        case Quantified():
            drawing = scope(rule.things, drawing)
            members = evaluate_per_figure(rule.things, drawing)
            fits = evaluate_per_figure(rule.quality, drawing) if rule.quality else [YES] * len(members)
            return _counted(rule.amount, members, fits)
        case Not():
            return opposite(evaluate_statement(rule.part, drawing))
        case Joined():
            return (every if rule.word == "and" else some)([evaluate_statement(part, drawing) for part in rule.parts])
        case Compare():
            return _compare(rule, drawing)
        case Total(amount, feature, things):
            units = _units(things, feature, drawing)
            return _amount(amount, tally(units), len(units))
        case Variety(amount, aspect, things):
            drawing = scope(things, drawing)
            firsts = _first_of_each(evaluate_per_figure(things, drawing), drawing.figures, f"the same {aspect} as")
            return _amount(amount, tally(firsts), len(firsts))
        case Same(things, aspect):
            drawing = scope(things, drawing)
            return _same(evaluate_per_figure(things, drawing), drawing.figures, f"the same {aspect} as")
        case Arranged():
            return _arranged(rule, scope(rule.things, drawing))
        case Parted(first, second):
            a, b = _members(first, drawing), _members(second, drawing)
            return _of_group(*a, 1, lambda group: _of_group(*b, 1, partial(arrangements.separable, group)))
        case Turning(way, things):
            return _turning(way, [_members(each, drawing) for each in things])
    raise TypeError(rule)


def evaluate_per_figure(trait: Expression, drawing: Drawing) -> list[Truth]:
    """Returns how true a description is of each figure."""
    figures = drawing.figures
    match trait:
        case NounPhrase():
            truths = evaluate_per_figure(trait.meaning, drawing) if trait.meaning else _word(trait.noun, drawing)
            for adjective in trait.adjectives:
                if adjective not in SUPERLATIVES:
                    truths = [*map(both, truths, _word(adjective, drawing))]
            if trait.clause:
                truths = [*map(both, truths, evaluate_per_figure(trait.clause, drawing))]
            for adjective in trait.adjectives[::-1]:
                if adjective in SUPERLATIVES:
                    truths = _superlative(SUPERLATIVES[adjective].relation, truths, figures)
            return truths
        case Term():
            return _word(trait.name, drawing)
        case Related():
            return _related(trait, drawing, partial(related, trait.relation))
        case HasPart():
            return _related(trait, drawing, lambda owner, part: belongs(part, owner))
        case PartOf():
            return _related(trait, drawing, belongs)
        case RelatedToTwo():
            return _related_to_two(trait, drawing)
        case HasCompared():
            return _has_compared(trait, drawing)
        case Has(amount, feature):
            return [
                _has(amount, FEATURES[feature].count(f.shape)) if count_is_definite(f.shape, feature) else MAYBE
                for f in figures
            ]
        case Not():
            return [*map(opposite, evaluate_per_figure(trait.part, drawing))]
        case Joined():
            parts = [evaluate_per_figure(part, drawing) for part in trait.parts]
            if trait.word == "or" and all(map(trait.parts.__contains__, _ROUND)):
                parts.append([figure.shape.round for figure in figures])  # it is one of the two, even if unclear which
            return [*map(every if trait.word == "and" else some, zip(*parts, strict=True))]
    raise TypeError(trait)


@cache
def _has(amount: Amount, number: int) -> Truth:
    return _of_number(amount, number, number)


def _members(things: NounPhrase, drawing: Drawing) -> tuple[list[Truth], Sequence[Figure]]:
    """Returns how true a noun phrase is of each figure or part that it chooses from, and those figures or parts."""
    drawing = scope(things, drawing)
    return evaluate_per_figure(things, drawing), drawing.figures


def _related(
    trait: Related | HasPart | PartOf, drawing: Drawing, test: Callable[[Figure, Figure], Truth]
) -> list[Truth]:
    (members, others), truths = _members(trait.things, drawing), []
    for a in drawing.figures:
        own = _without(members, others, a)
        if isinstance(trait, Related) and (trait.also or trait.but_not):
            own = [
                t if is_false(t) else both(t, _is_further_related(trait, a, b))
                for t, b in zip(own, others, strict=True)
            ]
        fits = [NO if is_false(member) else test(a, b) for member, b in zip(own, others, strict=True)]
        truths.append(_counted(trait.amount, own, fits))
    return truths


def _is_further_related(trait: Related, a: Figure, b: Figure) -> Truth:
    lacked = (opposite(related(name, a, b)) for name in trait.but_not)
    return every([*(related(name, a, b) for name in trait.also), *lacked])


def _without(members: list[Truth], figures: Sequence[Figure], *left_out: Figure) -> list[Truth]:
    return [NO if figure in left_out else truth for truth, figure in zip(members, figures, strict=True)]


def _counted_by(
    amount: Amount, members: list[Truth], figures: Sequence[Figure], test: Callable[[Figure], Truth]
) -> Truth:
    """Returns whether the given amount of the members pass a test, which is run only on possible members."""
    return _counted(amount, members, [NO if is_false(t) else test(f) for t, f in zip(members, figures, strict=True)])


def _related_to_two(trait: RelatedToTwo, drawing: Drawing) -> list[Truth]:
    test = TESTS_OF_TWO[trait.relation]
    (firsts, figures), (seconds, others) = _members(trait.first, drawing), _members(trait.second, drawing)

    def with_first(a: Figure, b: Figure) -> Truth:
        return _counted_by(trait.second_amount, _without(seconds, others, a, b), others, partial(test, a, b))

    return [
        _counted_by(trait.first_amount, _without(firsts, figures, a), figures, partial(with_first, a))
        for a in drawing.figures
    ]


def _has_compared(trait: HasCompared, drawing: Drawing) -> list[Truth]:
    members, figures = _members(trait.things, drawing)

    def compared(a: Figure, b: Figure) -> Truth:
        if not all(count_is_definite(each.shape, trait.feature) for each in (a, b)):
            return MAYBE
        lead = FEATURES[trait.feature].count(a.shape) - FEATURES[trait.feature].count(b.shape)
        return between({"more": lead, "fewer": -lead, "as many": 1 - abs(lead)}[trait.word], 0, 1)

    return [
        _counted_by(trait.amount, _without(members, figures, a), figures, partial(compared, a)) for a in drawing.figures
    ]


def _word(name: str, drawing: Drawing) -> list[Truth]:
    if (truths := drawing.words.get(name)) is None:
        if name in SUPERLATIVES:
            truths = _superlative(SUPERLATIVES[name].relation, [YES] * len(drawing.figures), drawing.figures)
        elif name in PARTS:  # a drawing of such parts knows the word already, so these are other things
            truths = [NO] * len(drawing.figures)
        elif name in PLACE_TESTS:
            truths = [*map(PLACE_TESTS[name], drawing.figures)]
        else:
            truths = [quality(figure.shape, name) for figure in drawing.figures]
        drawing.words[name] = truths
    return truths


def _present(members: list[Truth], figures: Sequence[Figure]) -> list[tuple[Truth, Figure]]:
    """Returns the figures that are members or may be, each with its truth."""
    return [(truth, figure) for truth, figure in zip(members, figures, strict=True) if not is_false(truth)]


def _superlative(relation: str, members: list[Truth], figures: Sequence[Figure]) -> list[Truth]:
    """Returns, for each figure, whether it is a member and has the relation to every other member."""
    rivals = _present(members, figures)
    return [
        every([own, *(implies(truth, related(relation, a, b)) for truth, b in rivals if b is not a)])
        for own, a in zip(members, figures, strict=True)
    ]


def _counted(amount: Amount, members: list[Truth], fits: list[Truth]) -> Truth:
    """Returns whether the given amount of the members fit."""
    if amount.kind in ("every", "the"):
        all_fit = every(map(implies, members, fits))
        found = both(at_least(1, members), all_fit)
        return both(found, opposite(at_least(2, members))) if amount.kind == "the" else found
    hits = [*map(both, members, fits)]
    return _amount(amount, partial(at_least, truths=hits) if amount.kind in ("some", "no") else tally(hits), len(hits))


def _amount(amount: Amount, reaches: Callable[[int], Truth], most: int) -> Truth:
    """Returns whether a count matches an amount. `reaches(n)` says whether the count is at least n."""
    match amount.kind:
        case "some" | "every":
            return reaches(1)
        case "no":
            return opposite(reaches(1))
        case "at least":
            return reaches(amount.number)
        case "at most":
            return opposite(reaches(amount.number + 1))
        case "odd" | "even":
            return some([_exactly(count, reaches) for count in range(amount.kind == "odd", most + 2, 2)])
        case "multiple":
            return some([_exactly(count, reaches) for count in range(0, most + amount.number, amount.number)])
        case "prime":
            return some([_exactly(n, reaches) for n in range(2, most + 3) if all(n % d for d in range(2, n))])
    return _exactly(1 if amount.kind == "the" else amount.number, reaches)


def _exactly(count: int, reaches: Callable[[int], Truth]) -> Truth:
    return both(reaches(count), opposite(reaches(count + 1)))


def _of_number(amount: Amount, fewest: int, most: int) -> Truth:
    return _amount(amount, lambda count: between(count, most + 1, fewest), most)


def _units(things: NounPhrase, feature: str, drawing: Drawing) -> list[Truth]:
    """Returns a truth for each thing to count: each figure, or with a feature, each of a figure's corners or sides."""
    members, figures = _members(things, drawing)
    if not feature:
        return members
    units = []
    for truth, figure in _present(members, figures):
        count = FEATURES[feature].count(figure.shape)
        is_sure = count_is_definite(figure.shape, feature)
        units += [truth] * count if is_sure else [both(truth, MAYBE)] * max(count, _DOUBTFUL_COUNT)
    return units


def _compare(rule: Compare, drawing: Drawing) -> Truth:
    a = _units(rule.first, rule.features[0], drawing)
    b = _units(rule.second, rule.features[1], drawing) * rule.times + [YES] * rule.plus
    return _more(a, b) if rule.word == "more" else both(opposite(_more(a, b)), opposite(_more(b, a)))


def _first_of_each(members: list[Truth], figures: Sequence[Figure], relation: str) -> list[Truth]:
    """Returns, for each member, whether it is unlike all those before it. An open stroke brings no colour."""
    present = _present(members, figures)
    return [
        every([own, related(relation, a, a), *(opposite(both(t, related(relation, a, b))) for t, b in present[:place])])
        for place, (own, a) in enumerate(present)
    ]


def _more(a: list[Truth], b: list[Truth]) -> Truth:
    first, second = tally(a), tally(b)
    return some([both(first(count), opposite(second(count))) for count in range(1, len(a) + 2)])


def _same(members: list[Truth], figures: Sequence[Figure], relation: str) -> Truth:
    present = _present(members, figures)
    pairs = [*combinations(present, 2)] or [(each, each) for each in present]
    alike = (implies(both(x, y), related(relation, a, b)) for (x, a), (y, b) in pairs)
    return every((at_least(1, members), *alike))


def _of_group(
    members: list[Truth], figures: Sequence[Figure], fewest: int, test: Callable[[list[Figure]], Truth]
) -> Truth:
    """Tests the members as a group. Too few count as worse than any arrangement, so the composer adds them first."""
    if is_false(enough := at_least(fewest, members)):
        return enough[0] + _WORST_ARRANGED, 0
    if not all(map(is_definite, members)):
        return _DOUBTFUL_GROUP
    to_true, to_false = test([figure for _, figure in _present(members, figures)])
    return _WORST_ARRANGED * to_true / (1 + to_true), to_false


def _arranged(rule: Arranged, drawing: Drawing) -> Truth:
    members = evaluate_per_figure(rule.things, drawing)
    if rule.word == "in a line":
        return _in_a_line(rule.amount, members, drawing.figures)
    if word := arrangements.ARRANGEMENTS.get(rule.word):
        return _of_group(members, drawing.figures, word.fewest, word.test)
    amount = rule.other_amount
    assert amount
    if rule.other is None:
        return _of_group(members, drawing.figures, 1, lambda group: _of_number(amount, *arrangements.clusters(group)))
    others, around = _members(rule.other, drawing), arrangements.AROUND[rule.word]

    def about(other: Figure) -> Truth:
        rest = _without(members, drawing.figures, other)
        return _of_group(rest, drawing.figures, around.fewest, lambda group: around.test(group, other))

    return _counted_by(amount, *others, about)


def _in_a_line(amount: Amount, members: list[Truth], figures: Sequence[Figure]) -> Truth:
    """Compares the amount with the most members that lie on one line. A line needs at least three."""
    present = _present(members, figures)
    lines = [
        (both(x, y), [(z, arrangements.on_line(a, b, c)) for z, c in present if c is not a and c is not b])
        for (x, a), (y, b) in combinations(present, 2)
    ]

    def reaches(count: int) -> Truth:
        if count <= 0:
            return YES
        on_one = some([both(ends, at_least(max(count, 3) - 2, [both(*each) for each in rest])) for ends, rest in lines])
        return both(at_least(max(count, 3), members), on_one)

    if amount.kind == "every":
        whole = some([every([ends, *(implies(z, on) for z, on in rest)]) for ends, rest in lines])
        return both(at_least(3, members), whole)
    return _amount(amount, reaches, len(present))


def _turning(way: str, members: list[tuple[list[Truth], Sequence[Figure]]]) -> Truth:
    alone = every([both(at_least(1, each), opposite(at_least(2, each))) for each, _ in members])
    if not is_true(alone):
        return alone[0] + _WORST_ARRANGED, alone[1]
    a, b, c = (next(f for truth, f in zip(*each, strict=True) if leans_true(truth)) for each in members)
    return arrangements.turn_clockwise(*((a, b, c) if way == "clockwise" else (c, b, a)))
