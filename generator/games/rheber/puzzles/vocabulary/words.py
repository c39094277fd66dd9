"""The registered words by class, and their grammatical forms."""

from collections.abc import Iterable, Mapping

from . import adjectives, arrangements, features, nouns, parts, relations
from .word_types import VocabularyWord, by_name

NOUNS = nouns.NOUNS
ADJECTIVES: dict[str, VocabularyWord] = {**adjectives.ADJECTIVES, **relations.SUPERLATIVES}
PARTS = parts.PARTS
PLACES = {name: word for name, word in relations.PLACES.items() if not word.plural_verb}
PREPOSITIONS = {name: word for name, word in relations.RELATIONS.items() if not word.plural_verb}
TRANSITIVE_VERBS = {name: word for name, word in relations.RELATIONS.items() if word.plural_verb}
RELATIONS_TO_TWO = relations.RELATIONS_TO_TWO
INTRANSITIVE_VERBS: dict[str, VocabularyWord] = {
    **adjectives.INTRANSITIVE_VERBS,
    **{name: word for name, word in relations.PLACES.items() if word.plural_verb},
}
FEATURES = features.FEATURES
ARRANGEMENTS: dict[str, VocabularyWord] = {**arrangements.IN_A_LINE, **arrangements.ARRANGEMENTS}
AROUND = arrangements.AROUND

CLASSES: dict[str, Mapping[str, VocabularyWord]] = {
    "Nouns": NOUNS,
    "Adjectives": ADJECTIVES,
    "Places": PLACES,
    "Relations": PREPOSITIONS,
    "Verbs": TRANSITIVE_VERBS,
    "Relations to two figures": RELATIONS_TO_TWO,
    "Things that a figure has": FEATURES,
    "Parts of a figure": PARTS,
    "Arrangements": ARRANGEMENTS,
    "Arrangements about another figure": AROUND,
    "Others": {**INTRANSITIVE_VERBS, **arrangements.STATEMENTS},
}
WORDS = by_name(*(word for words in CLASSES.values() for word in words.values()))
PLURAL_VERBS = {name: word.plural_verb for name, word in WORDS.items() if word.plural_verb}
# A relation that is named "the same X as" also gives the statement "all things have the same X".
ASPECTS = tuple(name.split()[2] for name in PREPOSITIONS if name.startswith("the same "))


def vocabulary() -> dict[str, dict[str, str]]:
    """Returns the meaning of each word, under the heading of its class."""
    return {title: {name: word.meaning for name, word in words.items()} for title, words in CLASSES.items()}


def registered(names: Iterable[str]) -> list[VocabularyWord]:
    """Returns the registered words among some names, in the order of the vocabulary."""
    wanted = set(names)
    return [word for name, word in WORDS.items() if name in wanted]


def searched(words: Mapping[str, VocabularyWord]) -> list[str]:
    """Returns the names of the words that the search for rivals tries."""
    return [name for name, word in words.items() if word.is_searched]


def singular(feature: str) -> str:
    return feature.removesuffix("es" if feature == "branches" else "s")


def plural(noun: str) -> str:
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")
