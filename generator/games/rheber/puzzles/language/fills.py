"""Applies the one convention of everyday fill words, such as "filled" and "hollow": they are said of closed figures."""

from dataclasses import replace

from .expressions import FIGURE, Joined, Not, NounPhrase, Term, parts_of, with_children_changed
from .normal_form import is_union
from .surface import CLOSED_NOUNS, EMPTY, FILLED, THEM, UNFILLED, AllOf, Clause, Phrase, each_part, leaves

OUTLINE = NounPhrase("figure", (UNFILLED,))
_FILL_WORDS = (*map(Term, (FILLED, UNFILLED, EMPTY)), OUTLINE)
_FILL_ASPECTS = {form.format("fill"): form.format("colour") for form in ("{}", "the same {} as", "not the same {} as")}


def is_of_fill(said: Phrase) -> bool:
    """Returns True for "is filled" and "is not hollow", but not for "is filled or a line"."""
    if isinstance(said, Not) and isinstance(said.part, Joined):
        return False  # this is how "the rest" leaves the filled ones out, and the rest includes dots and lines
    return all(is_of_fill(leaf.part) if isinstance(leaf, AllOf) else leaf in _FILL_WORDS for leaf in leaves(said))


def may_have_no_fill(things: NounPhrase) -> bool:
    """Returns True for figures that may be dots or lines."""
    are_closed = is_union(things) and CLOSED_NOUNS.issuperset(kind.noun for kind in leaves(things.clause))
    return things.noun == FIGURE.noun and "closed" not in things.adjectives and not are_closed


def with_fill(things: NounPhrase, said: Phrase = None) -> NounPhrase:
    """Leaves dots and lines out of some figures, if a fill word describes them or is said of them."""
    is_any = may_have_no_fill(things) and not things.meaning and "open" not in things.adjectives
    is_narrowed = FILLED in things.adjectives or is_of_fill(things.clause) or is_of_fill(said)
    return replace(things, adjectives=(*things.adjectives, "closed")) if is_any and is_narrowed else things


def said_of_all(said: Phrase) -> Phrase:
    """Returns a predicate that leaves no figure out, for those that were counted before: "3 things, all filled"."""
    plain = {Term(FILLED): NounPhrase("figure", (FILLED,)), Term(UNFILLED): Term("white"), OUTLINE: Term("white")}
    return each_part(
        said, lambda leaf: AllOf(said_of_all(leaf.part)) if isinstance(leaf, AllOf) else plain.get(leaf, leaf)
    )


def with_fills_compared(sentence: Phrase) -> Phrase:
    """Reads "the same fill" as the same colour. In a rule of one statement, it is said only of closed figures."""
    if _FILL_ASPECTS.keys().isdisjoint(part for part in parts_of(sentence) if isinstance(part, str)):
        return sentence

    is_single = sum(isinstance(part, Clause) for part in parts_of(sentence)) < 2

    def changed(node: Phrase) -> Phrase:
        if isinstance(node, NounPhrase) and node.noun in ("figure", THEM.noun) and is_single:
            node = replace(node, noun="shape")
        return _FILL_ASPECTS.get(node, node) if isinstance(node, str) else with_children_changed(node, changed)

    return changed(sentence)
