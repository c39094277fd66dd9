"""Finds by logic alone that no figure can have some traits, or that no drawing can obey a rule.

Relations are compared only as wholes, so some contradictions are missed. Nothing that can be drawn is rejected.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from ..vocabulary.relations import SUPERLATIVES
from ..vocabulary.words import PARTS
from .expressions import FIGURE, Amount, Joined, Not, NounPhrase, Quantified, Related, Term, conjuncts
from .normal_form import EVERY, NO, SOME, THE
from .surface import CLOSED_NOUNS, LINES, Bracketed, Phrase, are_opposites

_MOST_CASES = 300  # a long list of alternatives is taken to be possible, so that the search stays quick
_IMPLIED: dict[Phrase, list[Phrase]] = {
    NounPhrase("dot"): [Not(Term(word)) for word in ("closed", "horizontal", "vertical", "slanted")],
    **{NounPhrase(noun): [Not(Term("closed"))] for noun in ("cross", "arrow")},
    **{NounPhrase(noun): [Not(Term("open"))] for noun in CLOSED_NOUNS},
    **{NounPhrase(noun): [NounPhrase("line"), Not(Term("closed"))] for noun in LINES},
}


def can_hold(*traits: Phrase) -> bool:
    """Returns False if one figure cannot have all the traits. None stands for no trait."""
    cases: list[tuple[tuple[Phrase, ...], frozenset[Phrase]]] = [(tuple(filter(None, traits)), frozenset())]
    for _ in range(_MOST_CASES):
        if not cases:
            return False
        waiting, known = cases.pop()
        if not waiting:
            return True
        first, rest = waiting[0], waiting[1:]
        if ways := _ways(first):
            cases += [((*way, *rest), known) for way in ways]
        elif not any(_clash(first, each) for each in known):
            cases.append(((*_IMPLIED.get(first, []), *rest) if first not in known else rest, known | {first}))
    return True


def _ways(trait: Phrase) -> list[Sequence[Phrase]]:
    """Returns the sets of simpler traits of which a figure with this trait has one, or nothing for a simple trait."""
    said, is_denied = (trait.part, True) if isinstance(trait, Not) else (trait, False)
    if isinstance(said, Not):
        return [[said.part]] if is_denied else []
    if said == FIGURE:
        return [[Term(""), Not(Term(""))] * is_denied]
    if not (parts := _parts(said)):
        return []
    parts = [*map(Not, parts)] if is_denied else parts
    is_choice = (isinstance(said, Joined) and said.word == "or") != is_denied
    return [[part] for part in parts] if is_choice else [parts]


def _parts(trait: Phrase) -> list[Phrase]:
    if isinstance(trait, Joined):
        return [*trait.parts]
    if isinstance(trait, Bracketed):
        return [trait.part]
    if not isinstance(trait, NounPhrase) or SUPERLATIVES.keys() & trait.adjectives:
        return []  # "the largest circle" need not be the largest figure
    said = [*map(Term, trait.adjectives), *conjuncts(trait.clause)]
    return [replace(trait, adjectives=(), clause=None), *said] if said else []


def _clash(first: Phrase, second: Phrase) -> bool:
    is_defined = any(getattr(each, "meaning", None) for each in (first, second))
    return first == Not(second) or second == Not(first) or (are_opposites(first, second) and not is_defined)


def is_contradictory(rule: Phrase) -> bool:
    """Takes a rule in its normal form, and compares what "and" joins. Parts of figures are not counted."""
    statements = [each for each in conjuncts(rule) if isinstance(each, Quantified) and each.things.noun not in PARTS]
    laws = [*_said_of_all(statements)]
    needed = [(_least(each.amount), each.things, each.quality) for each in statements if _least(each.amount)]
    objects = [(1, kind) for _, *traits in needed for kind in _objects_of(traits)]
    if not all(can_hold(*traits, *laws) for _, *traits in [*needed, *objects, (1, None)]):
        return True
    for limit in (each for each in statements if each.amount.kind in ("exactly", "at most", "the")):
        counted = Joined("and", (limit.things, *conjuncts(limit.quality if limit.amount != THE else None)))
        within = [each for each in needed if not can_hold(*each[1:], Not(counted))]
        if _most_that_differ(within) > (limit.amount.number or 1):
            return True
    return False


def _objects_of(traits: Sequence[Phrase]) -> Iterator[NounPhrase]:
    """Yields the kinds of figure that there must be for another to have some traits."""
    for trait in (each for whole in traits for each in conjuncts(whole)):
        if isinstance(trait, NounPhrase):
            yield from _objects_of([trait.clause])
        elif isinstance(trait, Related) and _least(trait.amount) and trait.things.noun not in PARTS:
            yield trait.things


def _said_of_all(statements: Sequence[Quantified]) -> Iterator[Phrase]:
    """Yields traits that every figure has if the statements are true."""
    for each in statements:
        if each.amount == NO:
            yield Not(Joined("and", (each.things, *conjuncts(each.quality))))
        elif each.amount in (EVERY, THE) and each.quality:
            yield Joined("or", (Not(each.things), each.quality))


def _least(amount: Amount) -> int:
    is_some = amount in (SOME, THE, EVERY) or amount.kind in ("odd", "prime")
    return amount.number if amount.kind in ("exactly", "at least") else int(is_some)


def _most_that_differ(needed: Sequence[tuple[int, Phrase, Phrase]]) -> int:
    """Returns a number of figures that some counts need, from a set of counts of which no two share a figure."""
    apart = {pair for pair in combinations(needed, 2) if not can_hold(*pair[0][1:], *pair[1][1:])}
    most = 0
    for start in range(len(needed)):
        chosen = [needed[start]]
        for each in needed[start + 1 :]:
            chosen += [each] * all((other, each) in apart for other in chosen)
        most = max(most, sum(count for count, *_ in chosen))
    return most
