"""Writes a card's default hints and tip from its rule."""

from typing import get_args

from ....core.problems import listed
from .language.expressions import Amount, Compare, Expression, Has, NounPhrase, Quantified, parts_of, words_in
from .language.wording import name_things, predicate, say, with_article
from .vocabulary import words
from .vocabulary.word_types import Topic

_TOPICS = get_args(Topic)
_MOST_NOTES = 3


def written_hint(rule: Expression) -> str:
    text = say(rule)
    if isinstance(rule, Quantified) and not rule.quality:
        text = f"at least one {text.removeprefix('some ')}" if rule.amount.kind == "some" else text
        text = f"exactly one {text.removeprefix('the ')}" if rule.amount.kind == "the" else text
        text = f"there {'is' if rule.amount.is_one else 'are'} {text}"
    # The Gallerist has only the card, so the hint includes the definitions of the author's nouns.
    meanings = {part.noun: part.meaning for part in parts_of(rule) if isinstance(part, NounPhrase) and part.meaning}
    sentences = [text, *(f"{with_article(noun)} {predicate(meaning, True)}" for noun, meaning in meanings.items())]
    return " ".join(f"{each[0].upper()}{each[1:]}." for each in sentences)


def tip(rule: Expression) -> str:
    """Returns notes on how to judge doubtful drawings: a missing figure, an extra one, and the meanings of words."""
    notes, said = [], words_in(rule)
    for part in (part for part in parts_of(rule) if isinstance(part, Quantified)):
        if part.amount.kind in ("the", "every") and part.things != NounPhrase("figure"):
            several = ", or several" if part.amount.kind == "the" else ""
            notes.append(f"No {name_things(part.things, True)}{several}: that part fails.")
    if len(notes) == 1 and isinstance(rule, Quantified) and rule.amount.kind in ("the", "every"):
        notes[0] = notes[0].replace("that part fails", "Fake")
    if "even" in said:
        notes.append("None is an even number.")
    used = [word for word in words.registered(said) if word.name != "figure"]
    used.sort(key=lambda word: word.name in words.NOUNS)
    notes += [f"{word.name[0].upper()}{word.name[1:]}: {word.meaning[0].lower()}{word.meaning[1:]}" for word in used]
    return " ".join(list(dict.fromkeys(notes))[:_MOST_NOTES]) or "Every mark is a figure, even a dot."


def spoken_hints(rule: Expression) -> list[str]:
    """Returns three hints, from subtle to plain: what does not matter, what does, and what to look at."""
    used = words.registered(words_in(rule))
    counts = any(
        isinstance(part, Has | Compare)
        or (isinstance(part, Amount) and part.kind not in ("some", "every", "the", "no"))
        for part in parts_of(rule)
    )
    matters = [topic for topic in _TOPICS if any(word.topic == topic for word in used)] + (
        ["counting"] if counts else []
    )
    irrelevant = [topic for topic in _TOPICS if topic not in matters][:2]
    nouns = [words.plural(word.name) for word in used if word.name in words.NOUNS and word.name != "figure"]
    others = [f"“{word.name}”" for word in used if word.name not in words.NOUNS]
    return [
        f"Never mind {listed(irrelevant, 'or')}." if irrelevant else "Several things matter at once.",
        f"Think about {listed(matters or ['shape'])}.",
        f"Look at the {listed(nouns)}." if nouns else f"The rule speaks of {listed(others or ['“figures”'])}.",
    ]
