"""Each registered word is complete: it can be read, judged and drawn."""

import subprocess
import sys
from collections import Counter
from random import Random
from typing import get_args

import pytest
from doodles import box, circle

from kitpress.games.rheber.puzzles.composer.generators import GENERATORS, SHARED_GENERATORS
from kitpress.games.rheber.puzzles.composer.inking import ShapeSpec, inked
from kitpress.games.rheber.puzzles.composer.search import Composer
from kitpress.games.rheber.puzzles.judge.figure import Drawing
from kitpress.games.rheber.puzzles.language.expressions import Not
from kitpress.games.rheber.puzzles.language.parser import readings
from kitpress.games.rheber.puzzles.vocabulary import adjectives, qualities, relations, words
from kitpress.games.rheber.puzzles.vocabulary.word_types import MoveName, PositionName, Topic

WORDS = words.WORDS
SENTENCES = {
    **{name: f"some {name}" for name in words.NOUNS if name != "figure"},
    **{name: f"some figure is {name}" for name in (*adjectives.ADJECTIVES, *words.PLACES)},
    **{name: f"the {name} figure is black" for name in relations.SUPERLATIVES},
    **{name: f"some figure is {name} a figure" for name in words.PREPOSITIONS},
    **{name: f"some figure {name} a figure" for name in words.TRANSITIVE_VERBS},
    **{name: f"some figure {name}" for name in words.INTRANSITIVE_VERBS},
    **{name: f"some figure has some {name}" for name in words.FEATURES},
    **{name: f"some figure has a {name}" for name in words.PARTS},
}


@pytest.mark.parametrize("name", WORDS)
def test_a_word_refers_only_to_what_exists(name):
    word = WORDS[name]
    assert word.meaning.endswith("."), f'"{name}" needs a meaning that is a sentence.'
    known = {"shapes": GENERATORS, "moves": get_args(MoveName), "positions": get_args(PositionName)}
    for field, names in known.items():
        unknown = set(getattr(word, field)) - set(names)
        assert not unknown, f'The {field}= of "{name}" has unknown names: {sorted(unknown)}.'
    assert word.topic in (None, *get_args(Topic)), f'The topic= of "{name}" is unknown.'
    assert ("match" in word.moves) == bool(word.match), f'"{name}" needs both the move "match" and match=, or neither.'
    if name in relations.SUPERLATIVES:
        assert word.relation in relations.RELATIONS, f'The relation of "{name}" is not registered.'


@pytest.mark.parametrize("name", [name for name in SENTENCES if WORDS[name].synonyms])
def test_each_spelling_of_a_word_is_read_as_that_word(name):
    for spelling in WORDS[name].synonyms:
        sentence = SENTENCES[name].replace(name, spelling)
        assert readings(SENTENCES[name])[0] in readings(sentence), f'"{spelling}" is taken by another word.'


@pytest.mark.parametrize("name", [name for name in words.NOUNS if name not in ("figure", "line", "polygon")])
def test_a_noun_has_a_shape_that_is_drawn_for_it(name):
    favoured = (name, *WORDS[name].shapes, *WORDS[name].generators)
    assert any(name in GENERATORS[shape].kinds for shape in favoured if shape in GENERATORS), (
        f'Nothing draws "{name}". Give it generators=, or shapes= with a shape that has it among its kinds.'
    )


def test_no_two_generators_share_a_name():
    names = Counter([*SHARED_GENERATORS, *(name for word in WORDS.values() for name in word.generators)])
    assert [name for name, count in names.items() if count > 1] == []


@pytest.mark.parametrize("name", GENERATORS)
def test_the_judge_recognises_a_generators_shapes(name):
    generator, random = GENERATORS[name], Random(0)
    assert generator.kinds <= words.NOUNS.keys(), f'The kinds of the shape "{name}" must be nouns.'
    specs = (ShapeSpec(name, seed, max(30, generator.least), 0.0) for seed in range(20))
    assert any(inked(spec, random) for spec in specs), (
        f'The judge never takes the shape "{name}" for {sorted(generator.kinds)}. '
        "Check the test and the generality of that noun, and of any new noun that is also true of this shape."
    )


@pytest.mark.parametrize("name", SENTENCES)
def test_the_composer_finds_an_original_and_a_fake_for_a_word(name):
    (rule,) = readings(SENTENCES[name])
    composer = Composer(rule, None, 0)
    for side, goal in (("Original", rule), ("Fake", Not(rule))):
        assert any(composer.find(goal) for _ in range(8)), (
            f'No {side} of "{SENTENCES[name]}" was found. Check the test, shapes, moves and positions of "{name}".'
        )


def test_every_test_returns_two_distances():
    a, b = Drawing.of([circle(30, 30, 12), box(70, 70, 20)]).figures
    truths = {name: word.test(a.shape) for name, word in qualities.SHAPE_WORDS.items()}
    truths |= {name: word.test(a) for name, word in relations.PLACES.items()}
    truths |= {name: word.test(a, b) for name, word in relations.RELATIONS.items()}
    wrong = [name for name, truth in truths.items() if not (isinstance(truth, tuple) and len(truth) == 2)]
    assert not wrong, f"The tests of {wrong} must return a Truth. Use holds() or between()."


def test_listing_the_words_loads_no_geometry_library():
    code = "import sys, kitpress.manifestos as m; m.vocabulary(); print({'numpy', 'shapely'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
