"""Applies the one convention of everyday fill words, such as "filled" and "hollow": they are said of closed figures."""

from dataclasses import replace

from .expressions import FIGURE, NounPhrase, Term
from .further_relations import conjuncts
from .surface import EMPTY, FILLED, UNFILLED, AllOf, Bracketed, Phrase, leaves

_FILL_WORDS = (*map(Term, (FILLED, UNFILLED, EMPTY)), NounPhrase("figure", (UNFILLED,)))


def is_of_fill(said: Phrase) -> bool:
    """Returns True for "is filled" and "is small and not hollow", but not for "is filled or a line"."""
    if isinstance(said, AllOf | Bracketed):
        return is_of_fill(said.part)
    parts = conjuncts(said)
    if len(parts) > 1:
        return any(map(is_of_fill, parts))
    return all(is_of_fill(leaf) if isinstance(leaf, AllOf) else leaf in _FILL_WORDS for leaf in leaves(said))


def with_fill(things: NounPhrase, said: Phrase = None) -> NounPhrase:
    """Leaves dots and lines out of some figures, if a fill word describes them or is said of them."""
    is_any = things.noun == FIGURE.noun and not things.meaning and {"open", "closed"}.isdisjoint(things.adjectives)
    is_narrowed = FILLED in things.adjectives or is_of_fill(things.clause) or is_of_fill(said)
    return replace(things, adjectives=(*things.adjectives, "closed")) if is_any and is_narrowed else things
