"""Compares the numbers in a translation with those in its source, whatever digits, separators or words they use."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable
from decimal import Decimal
from functools import lru_cache
from itertools import pairwise

from ..core.languages import decimal_mark, has_square_letters, minus_word, plural_rules, serves, spellings

_NUMBER = re.compile(
    r"(?P<sign>(?<![^\s(\[:、。*ぁ-ん])[-–]|(?<!\d)[−+])?"
    r"(?P<whole>[^\D0]\d{0,2}(?P<separator>[.,٬'’ ])(?:\d{2,3}(?P=separator)){0,5}\d{3}(?!\d)|\d{1,20})"
    r"(?:[.,٫](?P<decimals>\d{1,20}))?(?P<unit>[千천万萬만億亿억])?"
)
_UNITS = dict.fromkeys("千천", 10**3) | dict.fromkeys("万萬만", 10**4) | dict.fromkeys("億亿억", 10**8)
_USUALLY_SPELT = range(2, 13)  # "one" is left out, because many languages also use it as an article
_LARGEST_SPELT = 10**6
_FEW_WORDS = 12
_IMPERIAL_MEASURE = re.compile(r"(?:\d[\d\s./⁄×x–-]{0,20})?\b(?:inch|inches|foot|feet|lbs?|oz)\b")
_IMPLIED_IN_ENGLISH = {
    2: re.compile(r"\b(?:twice|both|double|pair|half)"),
    4: re.compile(r"\bquarter"),
    7: re.compile(r"\bweek"),
    12: re.compile(r"\bdozen"),
}
# A translation often has no number for these: "the two" is "both", and "two-sided" is one word.
_NOT_A_COUNT = re.compile(
    r"\b(?:(?:the|these|those|its|their|your|all|no|for|or|than) \w+|\w+(?:-| by \w+| or more| of a kind| in a | a ))"
)
_STEM = 3  # the letters that the forms of a word for a number are taken to share
_COMPARISON = re.compile(r"\b(?:more|fewer|less) than\b")


class _Numbers:
    """The numbers in one text."""

    def __init__(self, text: str, language: str) -> None:
        # The spaces keep 1½ from becoming 11/2.
        text = "".join(f" {each} " if unicodedata.category(each) == "No" else each for each in text)
        text = "".join(each for each in unicodedata.normalize("NFKC", text) if unicodedata.category(each) != "Cf")
        self.text, self._language = text.casefold(), language
        words = re.findall(r"\w+", text)
        self._words = set(words)
        self.words = {word.casefold() for word in self._words}
        found = [(_value(match, language), match[0]) for match in _NUMBER.finditer(text)]
        self.in_digits = Counter(value for value, _ in found)
        spelt = _number_words(language)
        self.written = {spelt[word.casefold()]: word for word in sorted(self._words) if word.casefold() in spelt}
        self.written |= dict(found)
        self.in_words = Counter(spelt[word] for word in map(str.casefold, words) if word in spelt)

    def mentions(self, number: Decimal) -> bool:
        """Returns whether the text has a number in any form. A word for it may be inflected, or start a compound."""
        if number in self.written:
            return True
        if number % 1 or not 0 <= number <= _LARGEST_SPELT:
            return False
        cardinals, ordinals, roman = spellings(int(number), self._language)
        stems = (word[:-1] if len(word) > 4 else word for word in cardinals | ordinals)
        return roman in self._words or self.has_word_starting(stems)

    def has_word_starting(self, stems: Iterable[str]) -> bool:
        pattern = re.sub("[её]", "[её]", "|".join(map(re.escape, stems)))  # Russian may leave out the dots.
        starts = (match.start() for match in re.finditer(pattern, self.text))
        # Scripts that have no letter case attach particles to the front of a word, or use no spaces at all.
        return any(not self.text[start - 1 : start].islower() for start in starts)


@lru_cache(maxsize=8)
def _numbers_in(text: str, language: str) -> _Numbers:
    return _Numbers(text, language)


def changed_number(
    source: str, translation: str, source_language: str, language: str, counts: Collection[int] = ()
) -> tuple[str, str] | None:
    """Returns a number that the translation has lost and one that it has added, as written. Either may be empty.

    `counts` are numbers that the translation may add, because it is the plural form for them.
    """
    # A translation may convert a measure in inches or pounds, or leave it out.
    metric = _IMPERIAL_MEASURE.sub(" ", source)
    before, after = _numbers_in(metric, source_language), _numbers_in(translation, language)
    # "Lose 1" may be translated as "-1", but "+1" may not.
    negated = [-each for each, text in before.written.items() if each > 0 and not text.startswith("+")]
    lost = [
        each
        for each in before.written
        if not after.mentions(each) and not (-each in negated and -each in after.written)
    ]
    added = [each for each in after.written if not (each in negated or each in counts or _explains(before, each))]
    added = added if metric == source else []
    if not lost and not added:
        # One number may still have taken another's place, as when 2, 2, 3 becomes 2, 3, 3.
        lost = [each for each in before.in_digits - after.in_digits if each in after.in_digits]
        added = [each for each in after.in_digits - before.in_digits if each in before.in_digits and each != 1]
        lost, added = (lost, added) if lost and added else ([], [])
    elif not lost or not any(added):
        lost = [each for each in lost if each in before.in_digits and (added or not _may_be_lost(each, language))]
        added = [each for each in added if lost or (each in after.in_digits and not _may_be_added(each, language))]
    if not lost and not added:
        return None
    return before.written[lost[0]] if lost else "", after.written[added[0]] if added else ""


def doubtful_number(
    source: str, translation: str, source_language: str, language: str, counts: Collection[int] = ()
) -> tuple[str, str] | None:
    """Like `changed_number`, for the differences that it accepts and that may still be slips."""
    if _IMPERIAL_MEASURE.search(source):
        return None
    before, after = _numbers_in(source, source_language), _numbers_in(translation, language)
    # Signs are compared elsewhere.
    had, has = (Counter(map(abs, each.in_digits.elements())) for each in (before, after))
    gone = [each for each in had - has if each in has or not after.mentions(each)]
    gained = [each for each in has - had if each not in counts]
    unexplained = [each for each in after.written if each > 1 and each not in counts and not _explains(before, each)]
    if gone and gained:
        return f"{gone[0].normalize():f}", f"{gained[0].normalize():f}"
    if 0 in gone and 0 not in has and minus_word(language) not in after.text:  # "below 0" may become "negative"
        return "0", ""
    # Korean's words for numbers are also common words, such as "this".
    unexplained = [each for each in unexplained if each in has or not has_square_letters(language)]
    # In a long text, "a" is seldom what the other number stands for.
    articles = {"a", "an"} if serves("en", source_language) and len(before.words) <= _FEW_WORDS else set()
    ones = (spellings(1, source_language).cardinals | articles) & before.words
    if ones and unexplained and not after.mentions(Decimal(1)):
        return "", after.written[unexplained[0]]
    return None if has_square_letters(language) else _replaced_word(before, after, language, counts)


def _replaced_word(before: _Numbers, after: _Numbers, language: str, counts: Collection[int]) -> tuple[str, str] | None:
    """Finds a number that has taken another's place, as when "two, three" becomes "two, two"."""
    had, has = (each.in_digits + each.in_words for each in (before, after))
    gone = [each for each in had - has if each in has or not after.mentions(each)]
    gone = [each for each in gone if each > 0 and not _may_be_lost(each, language)]
    gained = [each for each in has - had if each > 1 and each not in counts]
    gained = [each for each in gained if each in had or not _explains(before, each)]
    return (before.written[gone[0]], after.written[gained[0]]) if gone and gained else None


def lost_number_word(source: str, translation: str, source_language: str, language: str) -> str:
    """Returns a count that an English source spells out, and for which the translation has nothing."""
    if not serves("en", source_language) or _IMPERIAL_MEASURE.search(source):
        return ""
    before, after = (
        _numbers_in(_NOT_A_COUNT.sub(" ", source.lower()), source_language),
        _numbers_in(translation, language),
    )
    for number, word in before.written.items():
        if number in before.in_digits or _may_be_lost(number, language) or after.mentions(number):
            continue
        stems = {part[:_STEM] for each in spellings(int(number), language).cardinals for part in each.split()}
        if not after.has_word_starting(stems):
            return str(word)
    return ""


def swapped_numbers(source: str, translation: str, source_language: str, language: str) -> tuple[str, str] | None:
    """Returns two numbers that each text has once in digits, and that the translation has in the other order."""
    before, after = _numbers_in(source, source_language), _numbers_in(translation, language)
    order = [each for each, count in after.in_digits.items() if count == before.in_digits[each] == 1]
    places = {each: place for place, each in enumerate(before.in_digits)}
    swapped = ((second, first) for first, second in pairwise(order) if places[first] > places[second])
    return next(((before.written[first], before.written[second]) for first, second in swapped), None)


def _explains(source: _Numbers, number: Decimal) -> bool:
    """Returns whether the source has or implies a number. "More than three" implies "4 or more"."""
    if _COMPARISON.search(source.text) and {number - 1, number + 1} & source.written.keys():
        return True
    implying = (words for implied, words in _IMPLIED_IN_ENGLISH.items() if implied == number)
    return source.mentions(number) or any(words.search(source.text) for words in implying)


def _may_be_lost(number: Decimal, language: str) -> bool:
    """Words such as "no" and "a" express 0 and 1. In a language that has a dual, a noun's ending expresses 2."""
    return number in (0, 1) or (number == 2 and "two" in plural_rules(language).getKeywords())


def _may_be_added(number: Decimal, language: str) -> bool:
    """Chinese, Japanese and Korean have no plural, so they use small numbers for words such as "several"."""
    return abs(number) <= (4 if has_square_letters(language) else 1)


def _value(match: re.Match[str], language: str) -> Decimal:
    whole, decimals = match["whole"], match["decimals"] or "0"
    if match["separator"] == decimal_mark(language) and whole.count(match["separator"]) == 1 and not match["decimals"]:
        whole, decimals = whole.split(match["separator"])
    number = Decimal(f"{''.join(filter(str.isdecimal, whole))}.{decimals}") * _UNITS.get(match["unit"], 1)
    return number if match["sign"] in (None, "+") else -number


@lru_cache(maxsize=16)
def _number_words(language: str) -> dict[str, Decimal]:
    return {word: Decimal(number) for number in _USUALLY_SPELT for word in spellings(number, language).cardinals}
