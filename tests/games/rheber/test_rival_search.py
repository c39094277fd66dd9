from functools import cache

from hypothesis import assume, given, reject, settings
from hypothesis import strategies as st

from kitpress.games.rheber.puzzles.composer.search import Composer
from kitpress.games.rheber.puzzles.judge.evaluation import evaluate
from kitpress.games.rheber.puzzles.language.expressions import length
from kitpress.games.rheber.puzzles.language.parser import NotUnderstood, readings
from kitpress.games.rheber.puzzles.rivals.search import RivalSearch
from kitpress.games.rheber.puzzles.rivals.truth_table import TruthTable
from kitpress.games.rheber.puzzles.truth import leans_true, verdict

amounts = st.sampled_from(["some", "no", "every", "the", "exactly 2", "at least 2", "at most 1", "an odd number of"])
nouns = st.sampled_from(["figure", "figure", "circle", "triangle", "polygon", "dot", "line"])
adjectives = st.sampled_from(["black", "white", "curved", "small", "largest", "open"])
relations = st.sampled_from(["above", "left of", "near", "larger than", "outside"])


def phrase(form, *parts):
    return st.tuples(*parts).map(lambda words: form.format(*words))


short = phrase("{} {} {}", amounts, adjectives, nouns) | phrase("{} {} is on the left", amounts, nouns)
sentences = st.one_of(
    short,
    phrase("{} {} is {} {} {}", amounts, nouns, relations, amounts, nouns),
    phrase("{} {} {} is not {}", amounts, adjectives, nouns, adjectives),
    phrase("{} {} is {} or {} or at the top", amounts, nouns, adjectives, adjectives),
    phrase("more {} {} than {} {}", adjectives, nouns, adjectives, nouns),
    phrase("all {} have the same {}", nouns, st.sampled_from(["size", "colour"])),
    phrase("({}) {} ({})", short, st.sampled_from(["and", "or"]), short),
)


@cache
def drawings():
    (rule,) = readings("at least 2 figures")
    composer = Composer(rule, None, 7)
    return [composer.find(rule) for _ in range(70)]


def rule_of(sentence):
    """Returns the first reading of a sentence. One with none, such as "some black line", is passed over."""
    try:
        return readings(sentence)[0]
    except NotUnderstood:
        reject()


@given(sentences)
def test_the_truth_table_agrees_with_the_judge_wherever_it_is_definite(sentence):
    rule = rule_of(sentence)
    for drawing, truth in zip(drawings(), TruthTable(drawings()).truths(rule), strict=True):
        assert verdict(evaluate(rule, drawing)) != ("fake" if truth else "original")


@settings(max_examples=40)
@given(sentences)
def test_a_planted_rule_is_found_or_else_a_shorter_one(sentence):
    rule = rule_of(sentence)
    sides = [[d for d in drawings() if verdict(evaluate(rule, d)) == side][:6] for side in ("original", "fake")]
    assume(len(sides[0]) == len(sides[1]) == 6)
    twelve, labels = sides[0] + sides[1], [True] * 6 + [False] * 6
    search = RivalSearch(twelve, labels)
    found = next((each for size in range(2, length(rule) + 1) for each in search.fitting(size)), None)
    assert found and length(found) <= length(rule)
    truths = [evaluate(found, drawing) for drawing in twelve]
    assert all(leans_true(truth) == label for truth, label in zip(truths, labels, strict=True) if 0 in truth)
