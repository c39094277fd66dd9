import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kitpress.core.problems import InvalidValue
from kitpress.games.rheber.puzzles.disambiguation import parse_rule
from kitpress.games.rheber.puzzles.hints import written_hint
from kitpress.games.rheber.puzzles.language.brackets import bracketed
from kitpress.games.rheber.puzzles.language.expressions import (
    Amount,
    Arranged,
    Compare,
    Has,
    Joined,
    Not,
    NounPhrase,
    Quantified,
    Related,
    Same,
    Term,
    length,
)
from kitpress.games.rheber.puzzles.language.parser import readings
from kitpress.games.rheber.puzzles.language.wording import say
from kitpress.games.rheber.puzzles.vocabulary import words

NOUNS = (
    "figure, dot, cross, line, segment, arc, zigzag, wave, spiral, circle, ellipse, triangle, square, rectangle,"
    " quadrilateral, pentagon, hexagon, star, polygon, blob"
)
ADJECTIVES = (
    "black, white, closed, open, straight, curved, convex, concave, elongated, large, small, tall, wide, largest,"
    " smallest"
)
PLACES = "on the left, on the right, at the top, at the bottom"
RELATIONS = "inside, outside, above, below, left of, right of, near, larger than, smaller than, parallel to"
SOME, EVERY, THE = Amount("some"), Amount("every"), Amount("the")
FIGURE, DOT, CIRCLE, SQUARE = map(NounPhrase, ("figure", "dot", "circle", "square"))
A, B, C = (Quantified(SOME, things) for things in (DOT, CIRCLE, SQUARE))
BLACK, LARGE = Term("black"), Term("large")


def error_of(sentence):
    with pytest.raises(InvalidValue) as caught:
        parse_rule(sentence)
    return caught.value


def test_every_listed_word_stands_where_the_grammar_puts_it():
    for noun in NOUNS.split(", "):
        plural = "crosses" if noun == "cross" else f"{noun}s"
        assert parse_rule(f"some {noun}") == parse_rule(f"some {plural}") == Quantified(SOME, NounPhrase(noun))
    for word in ADJECTIVES.split(", "):
        assert parse_rule(f"some {word} dot") == Quantified(SOME, NounPhrase("dot", (word,)))
    for word in f"{ADJECTIVES}, {PLACES}".split(", "):
        assert parse_rule(f"some dot is {word}") == Quantified(SOME, DOT, Term(word))
    for word in RELATIONS.split(", "):
        related = Related(word, SOME, CIRCLE)
        assert parse_rule(f"some dot is {word} a circle") == Quantified(SOME, DOT, related)
        assert parse_rule(f"some dot {word} a circle") == Quantified(SOME, NounPhrase("dot", (), related))


@pytest.mark.parametrize(
    ("typed", "amount"),
    [
        *((word, SOME) for word in ("some", "a", "an")),
        *((word, EVERY) for word in ("every", "all")),
        *((word, Amount("exactly", 3)) for word in ("3", "three", "exactly 3")),
        ("no", Amount("no")),
        ("the", THE),
        ("twenty-one", Amount("exactly", 21)),
        ("at least two", Amount("at least", 2)),
        ("more than 2", Amount("at least", 3)),
        ("at most 4", Amount("at most", 4)),
        ("no more than 4", Amount("at most", 4)),
        ("less than 4", Amount("at most", 3)),
        ("an odd number of", Amount("odd")),
        ("an even number of", Amount("even")),
    ],
)
def test_amounts(typed, amount):
    assert parse_rule(f"{typed} dots") == Quantified(amount, DOT)


@pytest.mark.parametrize(
    ("sentence", "rule"),
    [
        ("there is a dot", A),
        ("there are some dots", A),
        ("more dots than circles", Compare("more", DOT, CIRCLE)),
        ("fewer dots than circles", Compare("more", CIRCLE, DOT)),
        ("as many dots as circles", Compare("as many", DOT, CIRCLE)),
        *((f"all figures have the same {x}", Same(FIGURE, x)) for x in ("size", "shape", "colour", "direction")),
        ("some large black circle", Quantified(SOME, NounPhrase("circle", ("large", "black")))),
        ("some circle is not black", Quantified(SOME, CIRCLE, Not(BLACK))),
        ("some circle is black and large", Quantified(SOME, CIRCLE, Joined("and", (BLACK, LARGE)))),
        ("some circle is neither black nor large", Quantified(SOME, CIRCLE, Not(Joined("or", (BLACK, LARGE))))),
        ("all figures are black circles", Quantified(EVERY, FIGURE, NounPhrase("circle", ("black",)))),
        ("the figure has 3 corners", Quantified(THE, FIGURE, Has(Amount("exactly", 3), "corners"))),
        ("all figures have at most 4 corners", Quantified(EVERY, FIGURE, Has(Amount("at most", 4), "corners"))),
        ("a figure with 5 corners", Quantified(SOME, NounPhrase("figure", (), Has(Amount("exactly", 5), "corners")))),
        *(
            (f"the circle {verb} every square", Quantified(THE, CIRCLE, Related(verb, EVERY, SQUARE)))
            for verb in ("contains", "touches", "overlaps")
        ),
        ("some circle touches another circle", Quantified(SOME, CIRCLE, Related("touches", SOME, CIRCLE))),
        ("some line crosses itself", Quantified(SOME, NounPhrase("line"), Term("crosses itself"))),
        ("3 dots are in a line", Arranged(Amount("exactly", 3), DOT, "in a line")),
        ("every figure is a circle or a square", Quantified(EVERY, FIGURE, Joined("or", (CIRCLE, SQUARE)))),
        ("some dot or some circle and some square", Joined("or", (A, Joined("and", (B, C))))),
        ("some dot and some circle or some square", Joined("or", (Joined("and", (A, B)), C))),
        ("(some dot or some circle) and some square", Joined("and", (Joined("or", (A, B)), C))),
        ("not some dot and some circle", Joined("and", (Not(A), B))),
        ("not (some dot and some circle)", Not(Joined("and", (A, B)))),
    ],
)
def test_productions_and_their_binding(sentence, rule):
    assert parse_rule(sentence) == rule


@pytest.mark.parametrize(
    "sentence",
    [
        "ALL Figures Have The Same COLOUR.",
        "all figures have the same color",
        "  every figure has\nthe same colour ",
        "“All the shapes are the same color.”",
    ],
)
def test_spelling_makes_no_difference(sentence):
    assert parse_rule(sentence) == Same(FIGURE, "colour")


@pytest.mark.parametrize(
    "sentence",
    [
        "some figure is black and a circle",
        "some figure is not black or large",
        "some figure is not a circle or a square",
        "some dot is inside a circle or a square",
        "some square is above a circle that is black and large",
        "more circles that contain a figure that is black and touches a square than dots",
    ],
)
def test_two_readings_are_shown_and_each_can_be_pasted_back(sentence):
    first, second = re.findall(r'"(.+?)"', error_of(sentence).cause)
    assert parse_rule(first) != parse_rule(second)
    assert {parse_rule(first), parse_rule(second)} <= set(readings(sentence))


@pytest.mark.parametrize(
    ("sentence", "message", "hint"),
    [
        ("some trangle is black", "some »trangle« is black", '"triangle"'),
        ("some red circle", "»red«", '"black" or "white"'),
        ("some dot is inside a circle or a square", "two ways", "inside a circle or inside a square"),
        ("the circle and the square are black", "share one verb", "each in turn"),
        ("", "empty", "A rule goes like"),
        ("some dot is", "stops too soon", "A rule goes like"),
        ("some dot circle", "some dot »circle«", "A rule goes like"),
        ("2.5 dots", "»2.5«", "words"),
        ("100 dots", "100 is too large", "30"),
        ("some " + "black " * 70 + "dot", "limit", "Shorten"),
        ("some dot. some circle", "neither the last sentence nor a definition", '"and"'),
        ("A circle is a dot. Some circle.", '"circle" has a meaning', "another name"),
        ("An eye is a dot. An eye is a star. Some eye.", '"eye" has a meaning', "another name"),
        ("A pupil is a pupil. Some pupil.", "»pupil«", "define"),
    ],
)
def test_refusals_say_what_and_how_to_fix_it(sentence, message, hint):
    found = error_of(sentence)
    assert message in found.cause
    assert hint in found.hint


def test_definitions_build_on_one_another_and_reach_the_written_hint():
    rule = parse_rule("A berry is a black circle. A pie is a square that contains two berries. Exactly one pie.")
    berry = NounPhrase("berry", meaning=NounPhrase("circle", ("black",)))
    pie = NounPhrase("square", (), Related("contains", Amount("exactly", 2), berry))
    assert rule == Quantified(Amount("exactly", 1), NounPhrase("pie", meaning=pie))
    assert "A berry is a black circle." in written_hint(rule)


def test_a_bare_rule_becomes_a_whole_sentence():
    assert written_hint(parse_rule("a dot")) == "There is at least one dot."


def test_length_counts_amounts_adjectives_nouns_and_relations():
    assert length(parse_rule("some black triangle is inside a circle")) == 6


amounts = st.builds(Amount, st.sampled_from(["some", "no", "every", "the", "odd", "even"])) | st.builds(
    Amount, st.sampled_from(["exactly", "at least", "at most"]), st.integers(0, 5)
)
adjectives = st.lists(st.sampled_from(list(words.ADJECTIVES)), max_size=1).map(tuple)
plain = st.builds(NounPhrase, st.sampled_from(list(words.NOUNS)), adjectives)
related = st.builds(Related, st.sampled_from([*words.PREPOSITIONS, *words.TRANSITIVE_VERBS]), amounts, plain)
simple = st.one_of(
    st.builds(Term, st.sampled_from([*words.ADJECTIVES, *words.PLACES, "crosses itself"])),
    st.builds(Has, amounts, st.sampled_from(list(words.FEATURES))),
    related,
)
things = plain | st.builds(NounPhrase, st.sampled_from(list(words.NOUNS)), adjectives, simple)


def joined(parts):
    return parts | st.builds(Not, parts) | st.builds(Joined, st.sampled_from(["and", "or"]), st.tuples(parts, parts))


statements = st.one_of(
    st.builds(Quantified, amounts, things, st.none() | joined(simple | plain)),
    st.builds(Compare, st.sampled_from(["more", "as many"]), things, things),
    st.builds(Same, things, st.sampled_from(words.ASPECTS)),
    st.builds(Arranged, st.just(EVERY), things, st.sampled_from(list(words.ARRANGEMENTS))),
)


@settings(max_examples=120)
@given(joined(statements))
def test_a_rule_reads_back_from_its_own_words(rule):
    assert rule in readings(say(rule))
    assert readings(bracketed(rule)) == [rule]


SMALL_WORDS = "some a the no 2 is are not and or that has ( ) . more than as with an eye"
VOCABULARY = [*words.WORDS, *SMALL_WORDS.split()]


@settings(max_examples=120)
@given(st.text() | st.lists(st.sampled_from(VOCABULARY), max_size=9).map(" ".join))
def test_any_text_gives_a_rule_or_a_refusal(text):
    try:
        assert all(map(say, readings(text)))
    except InvalidValue as error:
        assert error.cause
        assert error.hint
