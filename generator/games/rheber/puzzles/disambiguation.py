"""Parses a sentence to one rule, or refuses it as ambiguous."""

from ....core.problems import InvalidValue, listed
from .composer.search import Composer
from .language.brackets import bracketed
from .language.expressions import Expression, Joined, Not, NounPhrase, Related, all_of, parts_of
from .language.parser import readings


def parse_rule(sentence: str) -> Expression:
    """Returns the rule that a sentence means. Readings count as one unless a drawing is found that tells them apart."""
    first, *others = readings(sentence)
    for other in others:
        differ = Joined("or", (all_of(first, Not(other)), all_of(Not(first), other)))
        composer = Composer(differ, None, 0)
        if any(composer.find(differ) for _ in range(4)):
            ways = listed((f'"{bracketed(reading)}"' for reading in (first, other)), "or")
            hint = "Write the one that you mean, with its brackets."
            if any(map(_is_cut_short, (*parts_of(first), *parts_of(other)))):
                hint += ' If it is neither, repeat the relation: "inside a circle or inside a square".'
            raise InvalidValue("ambiguous-rule", f"This can be read in two ways: {ways}.", hint, sentence)
    return first


def _is_cut_short(part: object) -> bool:
    """Returns True for a phrase like "inside a circle or a square", where "inside" is probably meant for both."""
    return isinstance(part, Joined) and isinstance(part.parts[0], Related) and isinstance(part.parts[1], NounPhrase)
