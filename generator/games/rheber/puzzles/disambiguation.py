"""Parses a rule to its one meaning, or refuses it."""

from ....core.problems import InvalidValue, listed
from .language.expressions import Expression
from .language.parser import NotUnderstood, reading, readings


def parse_rule(text: str) -> Expression:
    """Returns what a rule means. Raises InvalidValue, with sentences that work, if it has no meaning or several."""
    try:
        first, *others = found = readings(text)
    except NotUnderstood as failure:
        from .language.refusals import refusal

        raise refusal(text, failure) from None
    if others:
        sentences = [*map(reading, found[:3])]
        ways = listed((f'"{each}"' for each in sentences), "or")
        cause = f"This can be read in more than one way: {ways}"
        raise InvalidValue("ambiguous-rule", cause, "Write the one that you mean.", text, sentences)
    return first
