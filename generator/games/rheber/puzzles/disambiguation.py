"""A sentence to the one rule that it means."""

from ....core.problems import InvalidValue, listed
from .composer.search import Composer
from .language.brackets import bracketed
from .language.expressions import Expression, Joined, Not, NounPhrase, Related, all_of, parts_of
from .language.parser import readings


def parse_rule(sentence: str) -> Expression:
    """Readings that no drawing can be found to tell apart count as one."""
    first, *others = readings(sentence)
    for other in others:
        differ = Joined("or", (all_of(first, Not(other)), all_of(Not(first), other)))
        composer = Composer(differ, None, 0)
        if any(composer.find(differ) for _ in range(4)):
            ways = listed((f'"{bracketed(reading)}"' for reading in (first, other)), "or")
            hint = "Write the one that you mean, with its brackets."
            if any(map(_is_cut_short, (*parts_of(first), *parts_of(other)))):
                hint += ' If it is neither, repeat the relation: "inside a circle or inside a square".'
            raise InvalidValue("ambiguous-rule", f"This can be read in two ways: {ways}.", hint)
    return first


def _is_cut_short(part: object) -> bool:
    """Like "inside a circle or a square", where the author probably means the relation to reach both."""
    return isinstance(part, Joined) and isinstance(part.parts[0], Related) and isinstance(part.parts[1], NounPhrase)
