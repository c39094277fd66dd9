"""Sentences mean what an English speaker takes them to mean, or are refused with sentences that work."""

import re
from pathlib import Path

import pytest
from doodles import box, circle
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from kitpress import manifestos
from kitpress.core.problems import InvalidValue
from kitpress.games.rheber.puzzles import hints
from kitpress.games.rheber.puzzles.disambiguation import parse_rule
from kitpress.games.rheber.puzzles.language.consistency import can_hold, is_contradictory
from kitpress.games.rheber.puzzles.language.expressions import (
    Amount,
    Arranged,
    Compare,
    Has,
    HasCompared,
    HasPart,
    Joined,
    Not,
    NounPhrase,
    Quantified,
    Related,
    RelatedToTwo,
    Same,
    Term,
    Total,
    Variety,
    length,
    parts_of,
    words_in,
)
from kitpress.games.rheber.puzzles.language.grammar.lexicon import LEXICON, meaning
from kitpress.games.rheber.puzzles.language.normal_form import essence, normal
from kitpress.games.rheber.puzzles.language.parser import reading
from kitpress.games.rheber.puzzles.language.plausibility import is_foregone
from kitpress.games.rheber.puzzles.language.presupposition import with_presuppositions
from kitpress.games.rheber.puzzles.language.surface import are_opposites, is_superlative
from kitpress.games.rheber.puzzles.versions import has_changed_sense
from kitpress.games.rheber.puzzles.vocabulary import words

SOME, EVERY, THE, NO = map(Amount, ("some", "every", "the", "no"))
FIGURE, DOT, CIRCLE, SQUARE, STAR = map(NounPhrase, ("figure", "dot", "circle", "square", "star"))
A, B, C = (Quantified(SOME, things) for things in (DOT, CIRCLE, SQUARE))
BLACK, LARGE = Term("black"), Term("large")


def error_of(sentence):
    with pytest.raises(InvalidValue) as caught:
        parse_rule(sentence)
    return caught.value


@pytest.mark.parametrize(
    ("typed", "amount"),
    [
        *((word, SOME) for word in ("some", "a", "at least one", "one or more")),
        *((word, Amount("exactly", 3)) for word in ("3", "three", "exactly 3", "only three")),
        *((word, Amount("at least", 3)) for word in ("at least three", "more than 2", "3+", "3 or more")),
        *((word, Amount("at most", 3)) for word in ("at most 3", "no more than 3", "less than 4", "up to 3")),
        *((word, NO) for word in ("no", "zero")),
        ("twenty-one", Amount("exactly", 21)),
        ("an odd number of", Amount("odd")),
        ("a multiple of three", Amount("multiple", 3)),
    ],
)
def test_amounts(typed, amount):
    assert parse_rule(f"{typed} dots") == Quantified(amount, DOT)


@pytest.mark.parametrize(
    ("sentence", "rule"),
    [
        ("there's a dot", A),
        ("the circle is black", Quantified(THE, CIRCLE, BLACK)),
        ("the circles are black", Quantified(EVERY, CIRCLE, BLACK)),
        ("there is a straight line", Quantified(SOME, NounPhrase("segment"))),
        ("fewer dots than circles", Compare("more", CIRCLE, DOT)),
        ("twice as many dots as circles", Compare("as many", DOT, CIRCLE, times=2)),
        ("one more dot than circles", Compare("as many", DOT, CIRCLE, plus=1)),
        ("more corners than dots", Compare("more", FIGURE, DOT, ("corners", ""))),
        ("5 corners in total", Total(Amount("exactly", 5), "corners", FIGURE)),
        ("three different kinds of shape", Variety(Amount("exactly", 3), "shape", FIGURE)),
        ("“All the shapes are the same color.”", Same(NounPhrase("figure", ("closed",)), "colour")),
        ("a figure with 5 corners", Quantified(SOME, FIGURE, Has(Amount("exactly", 5), "corners"))),
        ("a circle with a hole in it", Quantified(SOME, CIRCLE, HasPart(SOME, NounPhrase("hole")))),
        ("the star has more sides than the square", Quantified(THE, STAR, HasCompared("more", "sides", THE, SQUARE))),
        ("a dot between two stars", Quantified(SOME, DOT, RelatedToTwo("between", SOME, STAR, SOME, STAR))),
        ("three dots in a row", Arranged(Amount("at least", 3), DOT, "in a line")),
        ("if there is a circle then it is black", Quantified(NO, CIRCLE, Not(BLACK))),
        (
            "no circle touches a square or a star",
            Quantified(NO, CIRCLE, Joined("or", (Related("touches", SOME, SQUARE), Related("touches", SOME, STAR)))),
        ),
        ("a circle is not black or large", Quantified(SOME, CIRCLE, Joined("and", (Not(BLACK), Not(LARGE))))),
        ("a dot and a circle, or a square", Joined("or", (Joined("and", (A, B)), C))),
        ("(some dot or some circle) and some square", Joined("and", (Joined("or", (A, B)), C))),
    ],
)
def test_a_sentence_gives_its_expression(sentence, rule):
    assert parse_rule(sentence) == rule


# Each line is an everyday sentence, " = " and the same rule in plain words.
TWINS = Path(__file__).with_name("twins.txt").read_text("utf-8")


@pytest.mark.parametrize(("everyday", "plain"), [line.split(" = ") for line in TWINS.strip().splitlines()])
def test_an_everyday_sentence_means_the_same_as_its_plain_twin(everyday, plain):
    rule = parse_rule(everyday)
    assert essence(rule) == essence(parse_rule(plain))
    assert essence(parse_rule(reading(rule))) == essence(rule)


DOTS = [{"points": [[x, 90]]} for x in (10, 25, 40, 55)]
TRIANGLE = {"points": [[60, 20], [90, 20], [75, 50], [60, 20]]}
PLUS = [{"points": [[20, 50], [80, 50]]}, {"points": [[50, 20], [50, 80]]}]
NARROW_X = [{"points": [[20, 35], [80, 65]]}, {"points": [[20, 65], [80, 35]]}]
BLACK_SQUARE = {**box(25, 25, 24), "filled": True}
NESTED_AND_ALIKE = [box(35, 50, 50), circle(35, 50, 10), box(82, 50, 16), circle(82, 15, 10)]
TOUCHING_AND_DIFFERENT = [box(30, 50, 20), box(50, 58, 20), circle(82, 15, 10)]
ZIGZAG = {"points": [[10, 50], [30, 20], [50, 50], [70, 20], [90, 50]]}


@pytest.mark.parametrize(
    ("sentence", "original", "fake"),
    [
        ("a shape inside the same kind of shape", [box(50, 50, 60), box(50, 50, 20)], NESTED_AND_ALIKE),
        ("two different shapes touch", [box(30, 50, 20), circle(50, 50, 10)], TOUCHING_AND_DIFFERENT),
        ("a dot near a square but not touching it", [box(25, 70, 24), DOTS[1]], [box(25, 78, 24), DOTS[1]]),
        ("7 corners in total", [box(25, 25, 24), TRIANGLE], [box(25, 25, 24), box(70, 70, 24)]),
        ("more corners than dots", [TRIANGLE, *DOTS[:2]], [TRIANGLE, *DOTS[:3]]),
        ("twice as many dots as circles", [circle(30, 30, 12), *DOTS[:2]], [circle(30, 30, 12), *DOTS[:3]]),
        ("two more dots than circles", [circle(30, 30, 12), *DOTS[:3]], [circle(30, 30, 12), *DOTS]),
        ("the number of dots is prime", DOTS[:3], DOTS),
        ("the number of dots is a multiple of 3", DOTS[:3], DOTS),
        ("two kinds of shape", [TRIANGLE, *DOTS], [TRIANGLE, circle(30, 30, 12), *DOTS]),
        ("something has more sides than the triangle", [box(25, 25, 24), TRIANGLE], [circle(30, 30, 12), TRIANGLE]),
        ("there is a straight line", [{"points": [[10, 50], [90, 50]]}], [ZIGZAG]),
        (
            "two circles side by side",
            [circle(38, 50, 10), circle(62, 50, 10)],
            [circle(50, 38, 10), circle(50, 62, 10)],
        ),
        (
            "two lines meet at a right angle",
            [{"points": [[20, 20], [20, 70]]}, {"points": [[20, 70], [80, 70]]}],
            [{"points": [[70, 35], [20, 70]]}, {"points": [[20, 70], [80, 70]]}],
        ),
        ("a long line", [{"points": [[10, 50], [90, 50]]}], [{"points": [[40, 50], [60, 50]]}]),
        ("if there is a circle, it is black", [TRIANGLE], [circle(30, 30, 12)]),
        ("something is coloured in", [BLACK_SQUARE], [TRIANGLE, *DOTS]),
        ("nothing filled in", [TRIANGLE, *DOTS], [BLACK_SQUARE]),
        ("lines cross", PLUS, PLUS[:1]),
        ("the lines cross", NARROW_X, [*PLUS, {"points": [[10, 92], [40, 92]]}]),
        ("no lines cross", PLUS[:1], NARROW_X),
        ("nothing crosses", PLUS[:1], PLUS),
        ("two perpendicular lines", PLUS, NARROW_X),
        ("a horizontal line crosses a vertical line", PLUS, NARROW_X),
        ("there are two lines and they cross", PLUS, PLUS[:1]),
        ("exactly two lines cross", PLUS, PLUS[:1]),
        ("bottom half is blank", [circle(50, 20, 12)], [circle(50, 50, 12)]),
        ("the dots are all outside the shapes", DOTS, [circle(30, 30, 12), {"points": [[30, 30]]}]),
        ("a square with nothing in it", [box(25, 25, 24)], [BLACK_SQUARE]),
        ("no curves, straight edges only", [TRIANGLE, *DOTS], [circle(30, 30, 12)]),
        ("nothing touches the circle", [circle(30, 30, 12), *DOTS], [circle(30, 30, 12), circle(45, 30, 12)]),
    ],
)
def test_counts_and_everyday_senses_give_their_verdicts(sentence, original, fake):
    assert [each.verdict for each in manifestos.judge(sentence, [original, fake])] == ["original", "fake"]


@pytest.mark.parametrize(
    "sentence",
    [
        "all circles are not black",
        "the dots are in a circle",
        "only one shape can be filled",
        "a square with a star on top",
        "no circles and squares",
        "There are no curved lines or round shapes.",
        "no dots or curved lines",
        "some dot and some circle or some square",
        "a circle is not black and large",
        "only black circles and squares",
        "a triangle on top of a square",
        "one star is black",
        "only straight lines",
        "a star and a dot inside a circle",
        "the figure contains two dots",
        "anything with four corners in it counts",
        "a dot in each half",
        "the figure has three circles",
        "there's a shape all by itself",
        "four dots, no more",
        "a dot is always inside a circle",
        "the right triangle is black",
        "a square with a star on it",
        "the line is longer than the arrow and a star on the right",
        "either two dots or the star is black",
        "two dots and three stars at most",
        "no stars are black, and must have a dot",
        "draw a square and put a dot in the middle",
        "at least three small circles or dots",
        "1 triangle and 2 dots, that's it",
    ],
)
def test_each_reading_of_an_ambiguous_sentence_is_offered_and_works(sentence):
    error = error_of(sentence)
    offers = re.findall(r'"(.+?)"', error.cause)
    assert error.code == "ambiguous-rule"
    assert len({parse_rule(each) for each in offers}) == len(offers) > 1
    assert "(" not in error.cause


@pytest.mark.parametrize(
    ("sentence", "code", "message"),
    [
        ("some triamgle is black", "unknown-word", 'Did you mean "At least one triangle is black."'),
        ("no dot is inside a circle unless it is big", "invalid-rule", 'Name what "it" stands for'),
        ("a dot is inside a circle and it is black", "invalid-rule", 'Name what "it" stands for'),
        ("two parallel lines with a dot between them", "invalid-rule", 'Name what "them" stands for'),
        ("a dot in a circle and a star in another one", "invalid-rule", 'Name what "one" stands for'),
        ("a star and a circle, the big one is black", "invalid-rule", 'Name what "one" stands for'),
        ("a star above a circle, filled in", "invalid-rule", "may describe either figure"),
        ("3 kinds of shape inside one big circle", "invalid-rule", "only in a known figure"),
        ("a shape on the left that isn't on the right", "invalid-rule", "Say each in full"),
        ("big ones on top, little ones below", "invalid-rule", "not in this order or sense"),
        ("a circle a bit bigger than the square", "invalid-rule", "not in this order or sense"),
        ("a line sloping down", "invalid-rule", 'say "is slanted"'),
        ("a line cuts the circle in two", "invalid-rule", "pieces of a cut figure"),
        ("every star that is not black is not black", "invalid-rule", "always true or never true"),
        ("a dot, and a white star is black", "invalid-rule", "always true or never true"),
        ("3 figures, 2 dots and 2 stars", "invalid-rule", "contradict each other"),
        ("every figure is a star, and some figure is a dot", "invalid-rule", "contradict each other"),
        ("a black circle, and no circle is black or large", "invalid-rule", "contradict each other"),
        ("everything that is not filled is a line", "invalid-rule", "always true or never true"),
        ("a star on the left is not on the left", "invalid-rule", "always true or never true"),
        ("an angel", "unknown-word", 'lacks the idea of "angel"'),
        ("the heart don't touch nothing", "invalid-rule", "Two negatives"),
        ("a dot almost touches a circle", "invalid-rule", "not in this order or sense"),
        ("you don't need a circle", "invalid-rule", "not in this order or sense"),
        ("a triangle with a dot in one corner", "invalid-rule", "would be of the slip"),
        ("some figure has the same shape as its hole", "invalid-rule", 'as its hole" are known'),
        ("some figure has the same shape as its hole", "invalid-rule", 'refer back with "its"'),
        ("there is nothing on the left and right", "invalid-rule", "not in this order or sense"),
        ("the arrow points down and to the left", "invalid-rule", 'say "is slanted"'),
        ("about five dots", "invalid-rule", "not in this order or sense"),
        ("a triangle with a dot at each corner", "invalid-rule", "not in this order or sense"),
        ("some red circle", "unknown-word", 'lacks the idea of "red"'),
        ("lots of dots", "unknown-word", "give a number"),
        ("a circle is gently touching a square", "unknown-word", "»gently«"),
        ("a triangle is inscribed in a circle", "unknown-word", "may lack this idea"),
        ("Taboo: there is a star", "invalid-rule", "not in this order or sense"),
        ("a line overlaps a circle, bosh", "unknown-word", 'said as "At least one line overlaps a circle."'),
        ("circles are fine", "invalid-rule", "not in this order or sense"),
        ("the thing closest to the centre is a square", "unknown-word", "does not rank distances"),
        ("a dot and a gorgeous star", "unknown-word", 'Part of it can be said as "There is at least one dot."'),
        ("a dot and a gorgeous star make it a fake", "unknown-word", "A rule that works is"),
        ("a dot in the corner of a square", "invalid-rule", "A corner has no inside"),
        ("circles are allowed", "invalid-rule", "not in this order or sense"),
        ("a triangle with a circle", "invalid-rule", "Say where it is"),
        ("there is a black line", "invalid-rule", "A line has no colour"),
        ("Es gibt ein Dreieck", "rule-not-in-english", "not in English"),
        ("il y a un triangle", "rule-not-in-english", "not in English"),
        ("三角形がある", "rule-not-in-english", "not in English"),
        ("", "invalid-rule", "empty"),
        ("2.5 dots", "unknown-word", "»2.5«"),
        ("100 dots", "invalid-rule", "100 is too large"),
        ("some " + "black " * 70 + "dot", "over-limit", "Shorten"),
        ("An eye is a dot. An eye is a star. Some eye.", "invalid-rule", '"eye" has a meaning'),
    ],
)
def test_a_refusal_says_why_and_offers_only_sentences_that_work(sentence, code, message):
    error = error_of(sentence)
    assert error.code == code
    assert message in f"{error.cause} {error.hint}"
    for offer in re.findall(r'"([A-Z][^"]+\.)"', error.hint):
        assert parse_rule(offer)


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("nothing is filled in", "No closed figure is black."),
        ("the dots are outside the circles", "There is at least one dot, and no dot is inside a circle."),
        ("at least half the shapes are shaded", "At least half of the closed figures are black."),
        ("most stars are hollow", "More than half of the stars are white."),
        ("more black stars than white stars", "There are more black stars than white stars."),
        ("there is an odd one out", "All but one of the figures are the same shape."),
        ("a circle with a dot in the middle", "At least one circle has a dot in its middle."),
        ("a dot in the middle of a square", "At least one dot is centred in a square."),
    ],
)
def test_a_reading_uses_the_short_form_that_people_do(sentence, expected):
    assert reading(parse_rule(sentence)) == expected


@pytest.mark.parametrize(
    ("sentence", "hint", "note"),
    [
        ("two lines cross", "At least one line crosses another line.", "A + or an X counts"),
        ("as many filled as unfilled", "There are as many black shapes as white shapes.", "a dot or a line is not"),
        ("some closed figure", "There is at least one closed figure.", "“Closed” means"),
        ("2 kinds of shape", "There are exactly 2 different kinds of figure, regardless of size or colour.", "name"),
        ("the stars are growing from left to right", "The stars get bigger from left to right.", "clearly larger"),
    ],
)
def test_a_hint_is_plain_and_is_read_as_its_rule(sentence, hint, note):
    rule = parse_rule(sentence)
    assert hints.written_hint(rule) == hint
    assert essence(parse_rule(hint)) == essence(rule)
    assert note in hints.tip(rule)


def test_a_refusal_does_not_ask_about_a_pronoun_that_was_not_written():
    assert '"it"' not in error_of("a dot is black and outside").cause
    assert '"it"' in error_of("a dot is black and outside it").cause


def test_every_paraphrase_and_example_of_the_lexicon_has_one_meaning():
    for category, table in LEXICON["paraphrases"].items():
        for text in table:
            assert meaning(category, text), text
    assert all(parse_rule(idea["example"]) for idea in LEXICON["lacking"])


def test_definitions_build_on_one_another_and_reach_the_written_hint():
    rule = parse_rule("A berry is a black circle. A pie is a square that contains two berries. Exactly one pie.")
    berry = NounPhrase("berry", meaning=NounPhrase("circle", ("black",)))
    pie = NounPhrase("square", (), Related("contains", Amount("exactly", 2), berry))
    assert rule == Quantified(Amount("exactly", 1), NounPhrase("pie", meaning=pie))
    assert "A berry is a black circle." in hints.written_hint(rule)
    assert parse_rule(hints.written_hint(rule)) == rule


def test_a_definition_replaces_the_languages_own_sense_of_a_noun():
    assert parse_rule("A box is a large star. There is a box.").things.meaning == NounPhrase("star", ("large",))


def test_hints_say_how_a_missing_figure_falls_and_name_what_is_counted():
    assert hints.tip(parse_rule("if there is a circle, it is black")).startswith(
        "A drawing with no circle is an Original."
    )
    assert hints.tip(parse_rule("the circles are black")).startswith("A drawing with no circle is a Fake.")
    assert hints.tip(parse_rule("some dot and the largest figure is black")).startswith(
        "What the rule says of the largest figure is false unless there is exactly one. “Black” means filled in."
    )
    assert hints.spoken_hints(parse_rule("5 corners in total"))[1:] == ["Think about counting.", "Look at the corners."]


@pytest.mark.parametrize(
    ("old_hint", "has_changed"),
    [
        ("There is at least one straight line.", True),
        ("The figure is long.", True),
        ("Every star is the same size as every star.", True),
        ("Every star is the same size as every circle.", False),
        ("Every line is small.", True),
        ("More rectangles than squares.", True),
        ("At least one line is horizontal.", True),
        ("At least one line overlaps another line.", True),
        ("There is at least one cross.", False),
        ("No dot is inside the circle.", True),
        ("There is exactly one circle, and no dot is inside the circle.", False),
        ("At least one curved line is horizontal.", False),
        ("Every figure is straight.", False),
        ("Some line is larger than a circle.", False),
    ],
)
def test_a_hint_from_the_first_version_shows_a_changed_sense(old_hint, has_changed):
    assert has_changed_sense(old_hint, 1, hints.written_hint(parse_rule(old_hint))) == has_changed


def test_length_counts_amounts_adjectives_nouns_and_relations():
    assert length(parse_rule("some black triangle is inside a circle")) == 6


def test_long_chains_and_lists_have_one_reading():
    assert length(parse_rule("a dot" + " inside a circle" * 12)) == 2 + 3 * 12
    assert len(parse_rule(" and ".join(f"over {n} stars" for n in range(1, 16))).parts) == 15


# Nouns and adjectives whose sense depends on the words beside them are left out: the sentences above cover those.
NOUNS = sorted(words.NOUNS.keys() - {"figure", "line", "segment", "rectangle", "arc", "zigzag", "wave", "spiral"})
ADJECTIVES = sorted(words.ADJECTIVES.keys() - {"long"})
amounts = st.builds(Amount, st.sampled_from(["some", "no", "every", "the", "odd", "even"])) | st.builds(
    Amount, st.sampled_from(["exactly", "at least", "at most"]), st.integers(1, 5)
)
counts = amounts.filter(lambda amount: amount not in (EVERY, THE))
features = st.sampled_from(list(words.FEATURES))
adjectives = st.lists(st.sampled_from(ADJECTIVES), max_size=1).map(tuple)
plain = st.builds(NounPhrase, st.sampled_from(NOUNS), adjectives)
relations = st.sampled_from(sorted({*words.PREPOSITIONS, *words.TRANSITIVE_VERBS} - {"at the end of"}))
simple = st.one_of(
    st.builds(Term, st.sampled_from([*ADJECTIVES, *words.PLACES, *words.INTRANSITIVE_VERBS])),
    st.builds(Has, counts, features),
    st.builds(HasCompared, st.sampled_from(["more", "fewer", "as many"]), features, amounts, plain),
    st.builds(Related, relations, amounts, plain),
    st.builds(RelatedToTwo, st.sampled_from(list(words.RELATIONS_TO_TWO)), st.just(SOME), plain, st.just(THE), plain),
)
clauses = simple.filter(lambda trait: getattr(trait, "name", "") not in ADJECTIVES)
things = plain | st.builds(NounPhrase, st.sampled_from(NOUNS), adjectives, clauses)
several = things.filter(lambda kind: not any(is_superlative(Term(word)) for word in kind.adjectives))


def joined(parts):
    return parts | st.builds(Not, parts) | st.builds(Joined, st.sampled_from(["and", "or"]), st.tuples(parts, parts))


statements = st.one_of(
    st.builds(Quantified, amounts, things, st.none() | joined(simple | plain)),
    st.builds(Compare, st.sampled_from(["more", "as many"]), things, things, times=st.integers(1, 3)),
    st.builds(Total, counts.filter(lambda amount: amount.number > 1), features, things),
    st.builds(Variety, counts.filter(lambda amount: amount.number > 1), st.sampled_from(words.ASPECTS), things),
    st.builds(Same, several, st.sampled_from(words.ASPECTS)),
    st.builds(Arranged, st.just(EVERY), several, st.sampled_from(list(words.ARRANGEMENTS))),
)


@settings(max_examples=50)
@given(joined(statements))
def test_a_reading_is_read_as_the_same_rule(rule):
    assume(not any(are_opposites(*each.parts[:2]) for each in parts_of(normal(rule)) if isinstance(each, Joined)))
    said = (each for each in parts_of(normal(rule)) if isinstance(each, Quantified) and each.quality)
    assume(not any(map(is_foregone, said)))
    assume(all(can_hold(each) for each in parts_of(rule) if isinstance(each, NounPhrase)))
    assume(not is_contradictory(normal(rule)))
    assume(
        {"arrow", "cross", "dot"}.isdisjoint(words_in(rule)) or {"black", "white", "inside"}.isdisjoint(words_in(rule))
    )
    assume("open" not in words_in(rule))  # an open circle is a white one
    assume(not re.search(r"the same \w+ as every", reading(rule)))  # this may be read as "all have the same"
    assert essence(parse_rule(reading(rule))) == essence(normal(with_presuppositions(normal(rule))))


SMALL_WORDS = "some a the no 2 is are not and or that has ( ) . , more than as with it they other one all only if but"
VOCABULARY = [*words.WORDS, *SMALL_WORDS.split() * 6]


@settings(max_examples=40)
@given(st.text() | st.lists(st.sampled_from(VOCABULARY), max_size=7).map(" ".join))
def test_any_text_gives_a_rule_or_a_refusal(text):
    try:
        assert reading(parse_rule(text))
    except InvalidValue as error:
        assert error.cause
        assert error.hint
