"""Writes the tables of words in vocabulary.md, and a picture for each word."""

import math
from pathlib import Path

from examples import example
from slips import slips

from kitpress.games.rheber.puzzles.composer.search import Composer
from kitpress.games.rheber.puzzles.judge.evaluation import evaluate
from kitpress.games.rheber.puzzles.judge.serialization import to_json
from kitpress.games.rheber.puzzles.language.expressions import Not, all_of
from kitpress.games.rheber.puzzles.language.parser import readings
from kitpress.games.rheber.puzzles.vocabulary import words

HERE = Path(__file__).parent
BEGIN, END = "<!-- pictures/make.py writes from here -->", "<!-- to here -->"

SEEDS = {"overlaps": 2, "in a ring": 2, "groups": 2, "junctions": 1, "around": 1, "perpendicular to": 1}
# For these words the Fake is drawn from nothing, because a changed Original would look too similar.
INDEPENDENT_FAKES = ("in a ring", "converging", "around", "groups", "overlaps")
TRIES = 5


def rule_of(sentence):
    return readings(sentence)[0] if sentence else None


def clearest(composer, goal, start=None):
    """Finds a few drawings, and returns the one with the largest figures and the clearest verdict."""

    def clarity(drawing):
        spans = [min(max(each.shape.width, each.shape.height), 60) for each in drawing.figures]
        return sum(span**0.5 for span in spans) / len(spans) + 3 * evaluate(goal, drawing)[1]

    found = []
    for _ in range(6 * TRIES):
        found += filter(None, [composer.find(goal, 400, start)])
        if len(found) == TRIES:
            break
    return max(found, key=clarity, default=None)


def arc(degrees):
    angles = (math.radians(step - degrees / 2) for step in range(0, degrees + 1, 5))
    return [{"points": [[round(50 + 28 * math.sin(a), 1), round(50 - 28 * math.cos(a), 1)] for a in angles]}]


def word_picture(word):
    sentence, world, unlike = example(word)
    rule = rule_of(sentence)
    if word == "curled":  # the composer's arcs do not bend this far
        return slips(rule, [arc(330), arc(190)], ["original", "fake"])
    composer = Composer(all_of(rule, rule_of(unlike)), rule_of(world), SEEDS.get(word, 0))
    original = clearest(composer, rule)
    start = original.figures if original and len(original.figures) > 1 and word not in INDEPENDENT_FAKES else None
    fake = clearest(composer, all_of(Not(rule), rule_of(unlike)), start)
    if not (original and fake):
        raise SystemExit(f'Nothing was found for "{word}". Change its world or its seed.')
    return slips(rule, [to_json(original), to_json(fake)], ["original", "fake"])


def file_of(word):
    return f"words/{word.lower().replace(' ', '-')}.svg"


def make_words():
    """Writes the tables, and draws only the missing pictures, since a new word changes what every seed gives."""
    (HERE / "words").mkdir(exist_ok=True)
    for word in words.WORDS:
        if not (picture := HERE / file_of(word)).exists():
            picture.write_text(word_picture(word), "utf-8")
    make_tables()


def make_tables():
    lines = []
    for title, members in words.CLASSES.items():
        lines += ["", f"## {title}", "", "| Word | Meaning | Example | Original and Fake |", "|---|---|---|---|"]
        for word, entry in members.items():
            also = f" Also: {', '.join(entry.synonyms)}." if entry.synonyms else ""
            picture = f"![{word}](pictures/{file_of(word)})"
            lines.append(f"| **{word}** | {entry.meaning}{also} | `{example(word)[0]}` | {picture} |")
    page = HERE.parent / "vocabulary.md"
    text = page.read_text("utf-8")
    page.write_text("\n".join([text.split(BEGIN)[0] + BEGIN, *lines, "", END + text.split(END)[1]]), "utf-8")
