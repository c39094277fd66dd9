"""A sentence to the one rule that it means."""

from ..problems import Unusable, listed
from .composer.search import Composer
from .language.parser import readings
from .language.rule import Joined, Node, Not, all_of, say


def understand(sentence: str) -> Node:
    """Readings that no drawing can be found to tell apart count as one."""
    first, *others = readings(sentence)
    for other in others:
        differ = Joined("or", (all_of(first, Not(other)), all_of(Not(first), other)))
        composer = Composer(differ, None, 0)
        if any(composer.find(differ) for _ in range(4)):
            ways = listed((f'"{say(reading, bracketed=True)}"' for reading in (first, other)), "or")
            raise Unusable(f"This can be read in two ways: {ways}.", "Write the one that you mean, with its brackets.")
    return first
