"""Finds a second rule that lacks its subject or its article, and so may seem to go on with the first."""

from collections.abc import Iterator, Sequence

from ..vocabulary.words import PARTS
from .chart import Chart
from .expressions import Quantified
from .grammar import GRAMMAR
from .surface import SINGULAR, leaves

_MODALS = {"must", "should", "needs", "need", "gotta"}
_JOINING = {",", "and", "but", "or", "if", "that", "with"}
_PRONOUNS = {"it", "its", "they", "them", "their", "other", "another", "one"}


def as_two_rules(words: Sequence[str]) -> Iterator[list[str]]:
    """Yields the words with brackets round each half, wherever a second rule may begin."""
    chart = Chart(GRAMMAR, words, {})
    for start in range(3, len(words)):
        if words[start - 1] not in ("and", ",") or not _PRONOUNS.isdisjoint(words[start:]):
            continue
        end = start - 1 - (words[start - 2] == ",")
        if _says_what_the_drawing_has(chart, words, end, start) or _is_fragment(chart, words, end, start):
            yield ["(", *words[:end], ")", "and", "(", *words[start:], ")"]


def _says_what_the_drawing_has(chart: Chart, words: Sequence[str], end: int, start: int) -> bool:
    """Returns True for the end of "a star is black, and must have a dot". The first rule stops at `end`."""
    objects = (each for verb in chart.matches("bare-has", start) for each in chart.matches("phrase", verb.end))
    nouns = {leaf.things.noun for each in objects for leaf in leaves(each.value)}
    is_set_apart = words[end] == "," or (words[start] in _MODALS and _MODALS.isdisjoint(words[:end]))
    is_of_drawing = is_set_apart or (words[start] == "has" and nouns.isdisjoint(("dot", "point")))
    return bool(nouns) and nouns.isdisjoint(PARTS) and is_of_drawing and "inside" not in words[start:]


def _is_fragment(chart: Chart, words: Sequence[str], end: int, start: int) -> bool:
    """Returns True for the end of "a star touches a line and dot in a corner", or of "... and zero squares"."""
    heads = [each for each in chart.matches("head", start) if isinstance(each.value, Quantified)]
    is_described = any(
        each.value.amount == SINGULAR
        and (chart.matches("description", each.end) or (words[end] == "," and each.value.things.adjectives))
        for each in heads
    )
    if not is_described and words[start] != "0":
        return False
    said = (
        each for place in range(1, end) for name in ("predicate", "description") for each in chart.matches(name, place)
    )
    return any(each.end == end for each in said)


def in_like_halves(words: Sequence[str]) -> list[str] | None:
    """Adds the comma that "dots on the left stars on the right" leaves out, if just one place suits it.

    Both halves must be statements that begin alike, with a number, an article or a noun.
    """
    if not _JOINING.isdisjoint(words):
        return None
    chart = Chart(GRAMMAR, words, {})

    def beginning(place: int) -> str:
        return next((name for name in ("quantity", "amount", "head") if chart.matches(name, place)), "")

    places = {
        match.end
        for match in chart.matches("statement", 0)
        if beginning(0) and beginning(match.end) == beginning(0) and min(match.end, len(words) - match.end) > 1
        if any(rest.end == len(words) for rest in chart.matches("statement", match.end))
    }
    return [*words[: min(places)], ",", *words[min(places) :]] if len(places) == 1 else None
