"""Says why a rule was not understood, and offers whole sentences that are."""

import unicodedata
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import islice

from .....core.problems import InvalidValue, listed
from .grammar import GRAMMAR
from .grammar.lexicon import LEXICON
from .parser import Definitions, NotUnderstood, meanings, reading
from .remarks import around_a_comma

_EXAMPLE = '"There is a black triangle inside a circle."'
_MORE = (
    '"kitpress manifesto words" lists the ideas that it has. A pack can have any rule with your own twelve drawings.'
)
_MOST_OFFERS = 2
_QUALIFIERS = {"if", "unless", "when", "or", "except", "both", "than", "fake", "fakes", "are", "together", "other"}
_MOST_TRIES, _LONGEST_TRY = 16, 16  # the candidates for an offer that are parsed, and their words


def refusal(text: str, failure: NotUnderstood) -> InvalidValue:
    words, defined = failure.words, failure.defined
    typed = " ".join(words).replace(" ,", ",")
    if not words:
        return InvalidValue("invalid-rule", "The rule is empty.", f"Write a sentence, such as {_EXAMPLE}")
    if failure.is_contradiction:
        cause = f'"{" ".join(text.split())}" cannot be used. {failure.advice}'
        return InvalidValue("invalid-rule", cause, "Change or remove one of them.", typed)
    own = {word for word in words for name in defined if word.startswith(name[:-1])}
    known = GRAMMAR.words_outside("simile", "vague-amount")  # The words of those only go with a whole rule.
    unknown = [word for word in words if word not in known and word not in own]
    if _is_foreign(words, unknown):
        hint = f"Write the rule in English, such as {_EXAMPLE} A pack's names, hints and tips may be in any language."
        return InvalidValue("rule-not-in-english", "This rule is not in English.", hint, typed)
    for idea in LEXICON["lacking"]:
        phrases = [each.strip() for each in idea["words"].split(",")]
        found = [each for each in phrases if f" {each} " in f" {' '.join(words)} "]
        if found and (unknown or " " in found[0]):
            cause = f'The rule language lacks the idea of "{found[0]}". {idea["cause"]}'
            hint = f'A rule that works is "{idea["example"]}" {_MORE}'
            return InvalidValue("unknown-word", cause, hint, found[0], [idea["example"]])
    if not unknown:
        quoted = " ".join(text.split())
        cause = f'The words of "{quoted}" are known, but not in this order or sense. {failure.advice}'.strip()
        offers = _offers(words, defined)
        return InvalidValue("invalid-rule", cause, _offered(offers), typed, offers)
    marked = " ".join(f"»{word[:40]}«" if word in unknown else word for word in words).replace(" ,", ",")
    cause = f'"{unknown[0][:40]}" is not a word of the rule language: {marked}'
    if corrected := [*islice(_understood(_respellings(words, unknown), defined), 1)]:
        return InvalidValue("unknown-word", cause, f'Did you mean "{corrected[0]}"', unknown[0][:40], corrected)
    offers = _offers(words, defined)
    hint = f"The language may lack this idea. {_offered(offers)} {_MORE}"
    return InvalidValue("unknown-word", cause, hint, unknown[0][:40], offers)


def _is_foreign(words: Sequence[str], unknown: Sequence[str]) -> bool:
    """Returns whether many words are unknown, and one is common in another language or is in another script."""
    common = set(LEXICON["foreign"].split())
    letters = (letter for word in unknown for letter in word if letter.isalpha())
    is_marked = not common.isdisjoint(unknown) or any("LATIN" not in unicodedata.name(each, "") for each in letters)
    return is_marked and 2 * sum(word in unknown or word in common for word in words) >= sum(map(str.isalpha, words))


def _respellings(words: Sequence[str], unknown: Sequence[str]) -> Iterator[list[str]]:
    """Yields the sentence with each unknown word replaced by a similar known one that has the same first letter."""
    known = sorted(GRAMMAR.words)
    near = {word: get_close_matches(word[:40], [w for w in known if w[0] == word[0]], 3, 0.76) for word in unknown}
    for rank in range(3 * all(near.values())):
        yield [near[word][min(rank, len(near[word]) - 1)] if word in near else word for word in words]


def _parts(words: Sequence[str]) -> Iterator[Sequence[str]]:
    """Yields the first clauses of a sentence, then the words beside a comma, unless others may change their meaning."""
    for end in range(min(len(words) - 1, _LONGEST_TRY), 1, -1):
        is_whole = words[end] in ("and", "but") and _QUALIFIERS.isdisjoint(words[end:])
        is_subject = words[0] == "the" and words[end - 1] != ","  # as in "the dot and the star touch"
        if is_whole and not is_subject and GRAMMAR.words.issuperset(words[:end]):
            yield words[:end]
    for rule, rest in around_a_comma(words):
        if 2 < len(rule) <= _LONGEST_TRY and _QUALIFIERS.isdisjoint(rest) and GRAMMAR.words.issuperset(rule):
            yield rule


def _understood(candidates: Iterator[Sequence[str]], defined: Definitions) -> Iterator[str]:
    """Yields the readings of the first few candidates that have one."""
    for words in islice(candidates, _MOST_TRIES):
        try:
            yield from map(reading, meanings(words, defined))
        except NotUnderstood:
            continue


def _offers(words: Sequence[str], defined: Definitions) -> list[str]:
    return [*dict.fromkeys(islice(_understood(_parts(words), defined), _MOST_OFFERS))]


def _offered(offers: list[str]) -> str:
    if not offers:
        return f"A rule that works is {_EXAMPLE}"
    quoted = listed((f'"{each}"' for each in offers), "or")
    return f'Part of it can be said as {quoted} Join such sentences with "and" or "or".'
