"""Parses a rule to everything that it could mean, and reads a rule back in plain words."""

import re
from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, reduce

from .....core.problems import InvalidValue
from ..vocabulary import words as vocabulary
from ..vocabulary.relations import SUPERLATIVES
from .chart import Chart
from .expressions import FIGURE, Expression, Joined, NounPhrase, Quantified, parts_of
from .grammar import GRAMMAR
from .joins import as_two_rules, in_like_halves
from .normal_form import essence, normal
from .phrase_wording import predicate, with_article
from .reduction import reduced
from .remarks import without_remark, without_title
from .short_forms import in_short_forms
from .spelling import corrected
from .surface import BARE, SINGULAR, Contradiction, Inexpressible, NoReading, UnclearPronoun, described, is_joined
from .tokens import words_of
from .wording import say

_MOST_DEFINITIONS = 8
_DEFINITION = re.compile(r'[\s"“]*an?\s+([^\W\d_]+)\s+(?:is|means)\s+(.+)', re.IGNORECASE | re.DOTALL)
_SENTENCE_END = re.compile(r"(?<=[.;!?])(?!\d| of )")
_SIMILE = re.compile(r" ,(?: rather| just| a bit)? like((?: [^\W\d]+){1,4})$")

Definitions = Mapping[str, Expression]


class NotUnderstood(Exception):
    """No reading was found for some words. `advice` says why, if the grammar knows."""

    def __init__(self, words: Sequence[str], defined: Definitions, reason: NoReading | None) -> None:
        self.words, self.defined = [*words], defined
        self.is_contradiction = isinstance(reason, Contradiction)
        is_unwritten = isinstance(reason, UnclearPronoun) and set(reason.forms).isdisjoint(words)
        self.advice = "".join(reason.args) if reason and not is_unwritten else ""


@lru_cache(256)  # checking a card reads its rule, its world and its hint twice each
def readings(text: str) -> list[Expression]:
    """Returns the likeliest meanings of a rule. Raises NotUnderstood if it has none."""
    sentences = [each for each in _SENTENCE_END.split(text) if words_of(each)]
    defined: dict[str, Expression] = {}
    statements = []
    for sentence in sentences:
        match = _DEFINITION.fullmatch(sentence) if len(sentences) > 1 else None
        if match and _is_definition(name := match[1].casefold(), match[2], sentences):
            _check_name(name, defined)
            defined[name] = _meaning(name, words_of(match[2]), defined)
        else:
            statements.append(sentence)
    try:
        return meanings(words_of(rule := "".join(statements)), defined)
    except NotUnderstood:
        if defined or (untitled := without_title(rule)) == rule:
            raise
        return readings(untitled)


def _forms(noun: str) -> set[str]:
    return {vocabulary.plural(noun), re.sub("y$", "ies", noun), re.sub("fe?$", "ves", noun)} - {noun}


def _is_definition(name: str, body: str, sentences: Sequence[str]) -> bool:
    """Tells "An eye is a circle with a dot" from a statement such as "A circle is black"."""
    is_used = sum(not {name, *_forms(name)}.isdisjoint(words_of(each)) for each in sentences) > 1
    is_figure = name in vocabulary.NOUNS or name in ("shape", "thing")
    return not is_figure or (is_used and words_of(body)[:1] in (["a"], ["an"], ["any"]))


def _check_name(name: str, defined: Definitions) -> None:
    if len(defined) == _MOST_DEFINITIONS:
        cause = f"This rule is over the limit of {_MOST_DEFINITIONS} definitions."
        raise InvalidValue("over-limit", cause, "Use fewer.", len(defined) + 1)
    is_noun = bool(Chart(GRAMMAR, [name], {}).whole("noun"))
    is_needed = name in ("figure", "shape", "one") or (not is_noun and name in _words_of_readings())
    if name in defined or is_needed:
        raise InvalidValue("invalid-rule", f'"{name}" has a meaning already.', "Give your noun another name.", name)


def _words_of_readings() -> set[str]:
    small = "a an the no not and or is are there that has have at least most exactly every each any other than as of"
    return {*small.split(), *(name for name in vocabulary.WORDS if " " not in name)}


def _meaning(name: str, words: Sequence[str], defined: Definitions) -> Expression:
    found = meanings(["some", "figure", "is", *(["a", *words[1:]] if words[:1] == ["any"] else words)], defined)
    traits = [each.quality for each in found if isinstance(each, Quantified) and each.quality]
    if len(found) > 1 or not traits:
        cause = f'The definition of "{name}" can be read in more than one way.'
        raise InvalidValue("ambiguous-rule", cause, "Add brackets.", name)
    trait = traits[0]
    if isinstance(trait, NounPhrase) or is_joined(trait, "or"):
        return trait
    return reduce(described, trait.parts if isinstance(trait, Joined) else [trait], FIGURE)


def meanings(words: Sequence[str], defined: Definitions) -> list[Expression]:
    """Returns the likeliest meanings of some words. Raises NotUnderstood if they have none."""
    found = _likeliest(words, defined)
    for halves in as_two_rules(words):
        with suppress(NotUnderstood):
            found += _likeliest(halves, defined)
    return [*{essence(rule): rule for rule in reversed(found)}.values()][::-1]


def _likeliest(words: Sequence[str], defined: Definitions) -> list[Expression]:
    # An author's noun hides any other sense of its word, so it is marked as a word that the grammar lacks.
    given = {
        f"'{name}": ("noun", Quantified(SINGULAR, NounPhrase(name, meaning=each))) for name, each in defined.items()
    }
    given |= {
        f"'{form}": ("noun", replace(given[f"'{name}"][1], amount=BARE)) for name in defined for form in _forms(name)
    }
    reason = None
    for attempt in _attempts([f"'{word}" if f"'{word}" in given else word for word in words]):
        found: dict[Expression, int] = {}
        for _, sentence, cost in sorted(Chart(GRAMMAR, attempt, given).whole("rule"), key=lambda match: match.cost):
            for choice in (0, 1) if cost <= min(found.values(), default=cost) else ():
                try:
                    found.setdefault(reduced(sentence, choice), cost)
                except NoReading as error:
                    if isinstance(error, Inexpressible) and not found:
                        raise NotUnderstood(words, defined, error) from None
                    reason = reason or (error if error.args else None)
        if found:
            return [*found]
    raise NotUnderstood(words, defined, reason)


def _attempts(words: list[str]) -> Iterator[list[str]]:
    """Yields the words as they were typed, then with other commas, and then again with their spelling corrected."""
    kept = _without_empty_words(words)
    if words[-1:] == ["too"] or words[-2:] == ["as", "well"]:
        yield [*kept, "too"]  # it is not empty in "the circle is big and the square too"
    yield kept
    if "," in kept:
        yield _without_pauses(kept)
    if (paused := _with_pauses(kept)) != kept:
        yield paused
    if halves := in_like_halves(kept):
        yield halves
    yield from without_remark(kept)
    if (respelled := corrected(words)) != words:
        yield from _attempts(respelled)
    elif simile := _SIMILE.search(" ".join(kept)):
        said = set(simile[1].split())
        if not any(Chart(GRAMMAR, [word], {}).whole("noun") for word in said):
            # The grammar decides whether a rule can do without its simile.
            yield [*simile.string[: simile.start()].split(), ",", "like", "a", "face"]


def _without_pauses(words: list[str]) -> list[str]:
    """Drops the comma of "a star, on the left". Before a noun, as in "stars on top, dots below", it ends a phrase."""
    chart = Chart(GRAMMAR, words, {})
    return [
        word
        for after, word in enumerate(words, 1)
        if word != "," or (chart.matches("head", after) and not chart.matches("description", after))
    ]


def _with_pauses(words: list[str]) -> list[str]:
    """Adds the comma that "four shapes no repeats" leaves out."""
    chart, paused = Chart(GRAMMAR, words, {}), words[:1]
    for place, word in enumerate(words[1:]):
        paused += [",", word] if word in ("no", "none", "all") and chart.matches("noun", place) else [word]
    return paused


def _without_empty_words(words: list[str]) -> list[str]:
    chart, kept, place = Chart(GRAMMAR, words, {}), [], 0
    while place < len(words):
        end = max((match.end for match in chart.matches("empty", place)), default=place)
        kept += words[place : place + 1] if end == place else []
        place = max(end, place + 1)
    return [word for index, word in enumerate(kept) if word != "," or kept[index + 1 : index + 2] not in ([], [","])][
        kept[:1] == [","] :
    ]


def reading(rule: Expression) -> str:
    """Returns a rule in plain sentences that are read as the same rule. They have brackets only if they need them."""
    rule = normal(rule)
    short, plain = (_sentences(each, brackets=False) for each in (in_short_forms(rule), rule))
    if short != plain and is_read_as(short, rule):
        return short
    return plain if _meanings_of(plain) in ([], [essence(rule)]) else _sentences(rule, brackets=True)


def is_read_as(text: str, rule: Expression) -> bool:
    return _meanings_of(text) == [essence(normal(rule))]


def _meanings_of(text: str) -> list[Hashable]:
    try:
        return [*map(essence, readings(text))]
    except (NotUnderstood, InvalidValue):
        return []


def _sentences(rule: Expression, brackets: bool) -> str:
    nouns = [part for part in parts_of(rule) if isinstance(part, NounPhrase) and part.meaning]
    definitions = {
        part.noun: f"{with_article(part.noun)} {predicate(part.meaning, True, brackets=brackets)}"
        for part in reversed(nouns)
        if part.meaning
    }
    # `say` keeps "is a largest circle", because packs store hashes of its words for rivals.
    said = re.sub(rf"\b(is|is not) a (?=({'|'.join(SUPERLATIVES)}) )", r"\1 the ", say(rule, brackets=brackets))
    return " ".join(f"{each[0].upper()}{each[1:]}." for each in (said, *definitions.values()))
