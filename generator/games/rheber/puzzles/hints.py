"""Writes a card's default hints and tip from its rule."""

import re
from itertools import compress
from typing import get_args

from ....core.problems import listed
from .language.expressions import (
    FIGURE,
    Amount,
    Compare,
    Expression,
    Has,
    HasCompared,
    NounPhrase,
    Quantified,
    Variety,
    parts_of,
    words_in,
)
from .language.normal_form import has_denial
from .language.parser import is_read_as, reading
from .language.phrase_wording import SPELLED_OUT, name_things
from .vocabulary import words
from .vocabulary.word_types import Topic, VocabularyWord

_TOPICS = get_args(Topic)
_MOST_NOTES = 3
# A reading is exact, for the author. These are its phrases as a player would say them.
_CROSSING = {
    r"(one line) overlaps (another line),? or there is at least one cross": r"\1 crosses \2",
    r"([Nn]o line) overlaps (another line),? and there are no crosses": r"\1 crosses \2",
}
_SHAPE = {r"closed figure|(?<=white )figure(?=.*closed figure)": "shape"}
_PLAINER = {
    **_CROSSING,
    **_SHAPE,
    r"(shape.*white )figure": r"\1shape",
    r"are growing from": "get bigger from",
    r"are shrinking from": "get smaller from",
    r"a circle or an ellipse or a dot": "a circle, an ellipse or a dot",
    r"(kinds? of figure)\.$": r"\1, regardless of size or colour.",
}
_SHAPE_NOTE = "A shape has an outline that meets itself, so a dot or a line is not one."
_CROSSING_NOTE = "A + or an X counts as lines that cross."


def written_hint(rule: Expression) -> str:
    """Returns the rule in plain words. The Gallerist has only the card, so it includes the author's definitions."""
    return _reworded(rule)[0]


def _reworded(rule: Expression) -> tuple[str, set[str]]:
    """Returns the hint, and the patterns of _PLAINER that it needed. Each is used only if it keeps the meaning."""
    hint, used = reading(rule), set()
    for exact, plain in _PLAINER.items():
        reworded = re.sub(exact, plain, hint)
        if reworded != hint and is_read_as(reworded, rule):
            hint = reworded
            used.add(exact)
    return hint, used


def _words_used(rule: Expression) -> list[VocabularyWord]:
    """Returns the vocabulary's words in a rule, except "figure" and any that the author defined in another way."""
    defined = {part.noun for part in parts_of(rule) if isinstance(part, NounPhrase) and part.meaning}
    return words.registered(words_in(rule) - defined - {"figure"})


def _missing_figure(part: Quantified, is_whole_rule: bool) -> str:
    """Returns the note on a drawing that lacks the figures of a statement, or ""."""
    name = name_things(part.things, True)
    if part.amount.kind in ("the", "every") and part.things != FIGURE:
        if part.amount.kind == "the" and is_whole_rule:
            return f"A drawing is a Fake unless it has exactly one {name}."
        if part.amount.kind == "the":
            return f"What the rule says of the {name} is false unless there is exactly one."
        if is_whole_rule:
            return f"A drawing with no {name} is a Fake."
        return f"What the rule says of every {name} is false if there is none."
    if part.amount.kind == "no" and part.quality and has_denial(part.quality):
        if is_whole_rule:
            return f"A drawing with no {name} is an Original."
        return f"What the rule says of any {name} is true if there is none."
    return ""


def tip(rule: Expression) -> str:
    """Returns notes on how to judge doubtful drawings: a missing figure, an extra one, and the meanings of words."""
    rewordings, used = _reworded(rule)[1], _words_used(rule)
    notes = [_missing_figure(part, part is rule) for part in parts_of(rule) if isinstance(part, Quantified)]
    if not rewordings.isdisjoint(_SHAPE):
        notes = [_SHAPE_NOTE, *(note.replace("closed figure", "shape") for note in notes)]
        used = [word for word in used if word.name != "closed"]
    if not rewordings.isdisjoint(_CROSSING):
        notes.insert(0, _CROSSING_NOTE)
        used = [word for word in used if word.name not in ("cross", "line", "overlaps")]
    for amount in (part for part in parts_of(rule) if isinstance(part, Amount)):
        edge_cases = {"even": "Zero is an even number.", "multiple": f"Zero is a multiple of {amount.number}."}
        notes.append({**edge_cases, "prime": "One is not a prime number."}.get(amount.kind, ""))
    for word in sorted(used, key=lambda word: word.name in words.NOUNS):
        name = SPELLED_OUT.get(word.name, word.name)
        notes.append(f"“{name[0].upper()}{name[1:]}” means {word.meaning[0].lower()}{word.meaning[1:]}")
    return " ".join([*filter(None, dict.fromkeys(notes))][:_MOST_NOTES]) or "Every mark is a figure, even a dot."


def spoken_hints(rule: Expression) -> list[str]:
    """Returns three hints, from subtle to plain: what does not matter, what does, and what to look at."""
    used = _words_used(rule)
    counts = any(
        isinstance(part, Has | HasCompared | Compare | Variety)
        or (isinstance(part, Amount) and part.kind not in ("some", "every", "the", "no"))
        for part in parts_of(rule)
    )
    matters = [topic for topic in _TOPICS if any(word.topic == topic for word in used)] + ["counting"] * counts
    irrelevant = [topic for topic in _TOPICS if topic not in matters][:2]
    names = [SPELLED_OUT.get(word.name, word.name) for word in used]
    is_thing = [word.name in (*words.NOUNS, *words.PARTS, *words.FEATURES) for word in used]
    things = [name if name in words.FEATURES else words.plural(name) for name in compress(names, is_thing)]
    others = [f"“{name}”" for name in names] or ["the figures, whatever they are"]
    return [
        f"Never mind {listed(irrelevant, 'or')}." if irrelevant else "Several things matter at once.",
        f"Think about {listed(matters or ['shape'])}.",
        f"Look at the {listed(dict.fromkeys(things))}." if things else f"The rule speaks of {listed(others)}.",
    ]
