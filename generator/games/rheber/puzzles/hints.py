"""The words on a card that its author left out, made from the rule."""

from ....core.problems import listed
from .language.expressions import Amount, Compare, Expression, Has, NounPhrase, Quantified, parts_of, words_in
from .language.wording import name_things, predicate, say, with_article
from .vocabulary import words

_TOPICS = {
    "colour": {"black", "white", "the same colour as"},
    "size": {*words.OF_AREA, "tiny", "long"},
    "place": {*words.PLACES, *words.ARRANGEMENTS, *words.AROUND, *words.CONTACTS, "inside", "outside", "above", "below"}
    | {"left of", "right of", "near", "far from", "highest", "lowest", "leftmost", "rightmost", "parted", "turning"}
    | {"groups", "in the hollow of", "at the end of"},
    "direction": {"tall", "wide", "horizontal", "vertical", "slanted", "parallel to", "perpendicular to", "pointing at"}
    | {"the same direction as", "clockwise", "anticlockwise", "swelling", "fading"},
}
_MOST_NOTES = 3


def written_hint(rule: Expression) -> str:
    text = say(rule)
    if isinstance(rule, Quantified) and not rule.quality:
        text = f"at least one {text.removeprefix('some ')}" if rule.amount.kind == "some" else text
        text = f"exactly one {text.removeprefix('the ')}" if rule.amount.kind == "the" else text
        text = f"there {'is' if rule.amount.is_one else 'are'} {text}"
    # The Gallerist has only the card, so it says what the author's own nouns mean.
    meanings = {part.noun: part.meaning for part in parts_of(rule) if isinstance(part, NounPhrase) and part.meaning}
    sentences = [text, *(f"{with_article(noun)} {predicate(meaning, True)}" for noun, meaning in meanings.items())]
    return " ".join(f"{each[0].upper()}{each[1:]}." for each in sentences)


def tip(rule: Expression) -> str:
    """How the cases fall that Collectors will hand in: a missing figure, a spare one, and the edges of a word."""
    notes, said = [], words_in(rule)
    for part in parts_of(rule):
        if (
            isinstance(part, Quantified)
            and part.amount.kind in ("the", "every")
            and part.things != NounPhrase("figure")
        ):
            name = name_things(part.things, True)
            notes.append(f"No {name}{', or several' * (part.amount.kind == 'the')}: that part fails.")
    if len(notes) == 1 and isinstance(rule, Quantified) and rule.amount.kind in ("the", "every"):
        notes[0] = notes[0].replace("that part fails", "Fake")
    if "even" in said:
        notes.append("None is an even number.")
    used = [word for word in words.MEANINGS if word in said and word != "figure"]
    used.sort(key=lambda word: word in words.NOUNS)
    notes += [f"{word[0].upper()}{word[1:]}: {_lowered(words.MEANINGS[word])}" for word in used]
    return " ".join(list(dict.fromkeys(notes))[:_MOST_NOTES]) or "Every mark is a figure, even a dot."


def _lowered(text: str) -> str:
    return text[0].lower() + text[1:]


def spoken_hints(rule: Expression) -> list[str]:
    """From subtle to plain: what does not matter, what does, and what to look at."""
    used = words_in(rule)
    counts = any(
        isinstance(part, Has | Compare)
        or (isinstance(part, Amount) and part.kind not in ("some", "every", "the", "no"))
        for part in parts_of(rule)
    )
    matters = [topic for topic, signs in _TOPICS.items() if used & signs] + ["counting"] * counts
    idle = [topic for topic in _TOPICS if topic not in matters][:2]
    nouns = [words.plural(noun) for noun in words.NOUNS if noun in used and noun != "figure"]
    others = [f"“{word}”" for word in words.MEANINGS if word in used and word not in words.NOUNS]
    return [
        f"Never mind {listed(idle, 'or')}." if idle else "Several things matter at once.",
        f"Think about {listed(matters or ['shape'])}.",
        f"Look at the {listed(nouns)}." if nouns else f"The rule speaks of {listed(others or ['“figures”'])}.",
    ]
