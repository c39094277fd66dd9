"""Splits a sentence into the words and phrases of the language, and resolves synonyms and spellings."""

import re
from collections.abc import Collection, Iterator, Mapping
from difflib import get_close_matches
from functools import cache
from typing import NamedTuple

from .....core.problems import InvalidValue, listed
from ..vocabulary import words
from ..vocabulary.word_types import VocabularyWord

_MOST_WORDS = 60
_LARGEST_NUMBER = 30
_NUMBERS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
    " eighteen nineteen twenty twenty-one twenty-two twenty-three twenty-four twenty-five twenty-six twenty-seven"
    " twenty-eight twenty-nine thirty"
)
_BOUNDS = {bound: bound for bound in ("exactly", "at least", "at most", "more than", "fewer than")}
_BOUNDS |= {"less than": "fewer than", "no more than": "at most", "no fewer than": "at least", "just": "exactly"}
_SPELLINGS = {"color": "colour", "colors": "colour", "center": "centre", "isn't": "is not", "aren't": "are not"}
_SPELLINGS |= {"doesn't": "does not", "don't": "do not", "there's": "there is", "&": "and"}
# Suggestions for common unknown words, where the nearest spelling would be no help.
_MEANT = {"round": ["circle", "curved"], "box": ["square", "rectangle"], "thin": ["elongated"], "empty": ["white"]}
_MEANT |= {colour: ["black", "white"] for colour in ("red", "green", "blue", "yellow", "grey", "gray")}
_SMALL_WORDS = {
    "_OR": "or",
    "_AND": "and|but",
    "_NOT": "not",
    "_OPEN": "(",
    "_CLOSE": ")",
    "_THERE": "there",
    "_IS": "is|are",
    "_THAN": "than",
    "_AS": "as",
    "_ONLY": "only",
    "_HAS": "has|have",
    "_FORM": "form|forms",
    "_GROUPS": "group|groups",
    "_CUT": "a straight cut parts",
    "_FROM": "from",
    "_RUN": "run",
    "_THAT": "that|which",
    "_DOES": "does|do",
    "_WITH": "with",
    "_NEITHER": "neither",
    "_NOR": "nor",
    "_OF": "of",
    "FEWER": "fewer",
    "MORE": "more",
    "AS_MANY": "as many",
    "THE": "the",
    "A": "a|an",
}
_AMOUNTS = {"some": "some", "any": "some", "no": "no", "every": "every", "all": "every", "each": "every"}
_AMOUNTS |= {"an odd number of": "odd", "an even number of": "even"}
# Nothing is related to itself, so "other" changes nothing after a relation. It is accepted only there.
_OTHERS = {"another": "some"} | {f"{word} other": _AMOUNTS[word] for word in ("some", "any", "no", "every", "all")}


class Lexeme(NamedTuple):
    kind: str
    word: str
    typed: str


@cache
def _phrases() -> dict[str, tuple[str, str]]:
    """Returns the grammar's terminal and the standard word for each accepted spelling."""
    table = {phrase: (kind, phrase) for kind, spellings in _SMALL_WORDS.items() for phrase in spellings.split("|")}
    table |= {phrase: ("AMOUNT", name) for phrase, name in _AMOUNTS.items()}
    table |= {phrase: ("OTHER", name) for phrase, name in _OTHERS.items()}
    table |= {phrase: ("BOUND", bound) for phrase, bound in _BOUNDS.items()}
    table |= {name.replace("-", " "): ("NUMBER", str(number)) for number, name in enumerate(_NUMBERS.split())}
    table |= {f"the same {aspect}": ("ASPECT", aspect) for aspect in words.ASPECTS}
    classes: dict[str, Mapping[str, VocabularyWord]] = {
        "NOUN": {**words.NOUNS, **words.PARTS},
        "ADJECTIVE": words.ADJECTIVES,
        "PLACE": words.PLACES,
        "RELATION": words.PREPOSITIONS,
        "CONTACT": words.TRANSITIVE_VERBS,
        "FEATURE": words.FEATURES,
        "ARRANGEMENT": words.ARRANGEMENTS,
        "TO_TWO": words.RELATIONS_TO_TWO,
        "AROUND": words.AROUND,
        "CROSSES": words.INTRANSITIVE_VERBS,
    }
    for kind, members in classes.items():
        for name, word in members.items():
            for phrase in (name, word.plural_verb or name, *word.synonyms):
                table[phrase.lower()] = kind, name
                if kind == "NOUN":
                    table[words.plural(phrase).lower()] = kind, name
    return table | {words.singular(name): ("FEATURE", name) for name in words.FEATURES}


def is_taken(name: str) -> bool:
    """Returns whether a name is a word of the language. An author may define a part, such as "eye", in another way."""
    return name in _phrases() and _phrases()[name][1] not in words.PARTS


def _forms(noun: str) -> tuple[str, ...]:
    return noun, words.plural(noun), re.sub("y$", "ies", noun), re.sub("fe?$", "ves", noun)


def tokens(sentence: str, defined: Collection[str] = ()) -> Iterator[Lexeme]:
    typed = re.findall(r'[()]|[^\s(),?"“”\-]+', sentence.casefold().replace("’", "'"))
    typed = " ".join(_SPELLINGS.get(word, word) for word in typed).split()
    if len(typed) > _MOST_WORDS:
        cause = f"This sentence is over the limit of {_MOST_WORDS} words."
        raise InvalidValue("over-limit", cause, "Players have to guess it. Shorten it.", sentence.strip())
    table = _phrases() | {form: ("NOUN", name) for name in defined for form in _forms(name)}
    start, longest = 0, max(len(phrase.split()) for phrase in table)
    while start < len(typed):
        phrase = next((p for n in range(longest, 0, -1) if (p := " ".join(typed[start : start + n])) in table), None)
        if phrase:
            yield Lexeme(table[phrase][0], table[phrase][1], phrase)
        elif not typed[start].isdecimal():
            raise _unknown(typed, start, table)
        elif len(typed[start]) > 3 or int(typed[start]) > _LARGEST_NUMBER:
            cause = f"The number {typed[start][:9]} is too large to draw on a slip."
            raise InvalidValue("invalid-rule", cause, f"Count to {_LARGEST_NUMBER} at most.", typed[start])
        else:
            yield Lexeme("NUMBER", str(int(typed[start])), typed[start])
        start += len(phrase.split()) if phrase else 1


def pointed(typed: list[str], index: int) -> str:
    """Returns the sentence with one word marked »like this«."""
    return " ".join(f"»{word}«" if place == index else word for place, word in enumerate(typed))


def _unknown(typed: list[str], index: int, table: dict[str, tuple[str, str]]) -> InvalidValue:
    word = typed[index][:40]
    near = [phrase for phrase in table if word in phrase.split()][:3] or get_close_matches(word, table, 3, 0.55)
    near = _MEANT.get(word, near)
    names = dict.fromkeys(table[phrase][1] if table[phrase][0] == "NOUN" else phrase for phrase in near)
    choices = listed((f'"{name}"' for name in names), "or")
    guess = f"Did you mean {choices}? " if near else ""
    hint = f'{guess}"kitpress manifesto words" lists them all. You can also define a noun: "An eye is a ...".'
    return InvalidValue(
        "unknown-word", f'"{word}" is not a word of the rule language: {pointed(typed, index)}', hint, word
    )
