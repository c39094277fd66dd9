"""Rheber's three ways of scoring. The expected numbers are worked out by hand from the rules."""

from functools import cache
from math import comb

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import kitpress
from kitpress.api import open_kit
from kitpress.core.problems import KitError
from kitpress.kit.readers.yaml_file import parse_yaml
from kitpress.rules.game import checked_game

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)

EXAMPLE = """\
variant: advanced
scam_level: 3
forger: 18
collectors:
  Green: {mistakes: 2, blanks: 1, inspector_mistakes: 0, masterpieces: 14}
  Pink: {mistakes: 5, blanks: 0, inspector_mistakes: 4, masterpieces: 11}
"""


@cache
def rules():
    return checked_game(open_kit("rheber"), {})


def scored(text):
    return rules().score(parse_yaml(text, "game.yaml"), "game.yaml")


def play(variant, scam_level, *collectors, **more):
    """Collectors are called A, B, C and so on."""
    named = {name: {"masterpieces": 10, **each} for name, each in zip("ABCDEFG", collectors, strict=False)}
    return scored(yaml.safe_dump({"variant": variant, "scam_level": scam_level, **more, "collectors": named}))


def test_an_advanced_auction_is_scored_from_a_file_and_explained(tmp_path):
    (tmp_path / "game.yaml").write_text(EXAMPLE)
    score = kitpress.score("rheber", tmp_path / "game.yaml")
    assert score.scores == {"Green": 15, "Pink": 11, "Gallerist": 17}
    assert (score.winners, score.ending) == (["Gallerist"], "auction")
    lines = [" ".join(line.split()) for line in score.explanation]
    assert lines[lines.index("Pink") + 1 : lines.index("Gallerist")] == [
        "18 to start (the Forger's 18, less 0 for the rank of 0 blanks)",
        "-5 5 Art Critic mistakes",
        "-2 the Inspector did not pass",
        "11 in all",
    ]
    assert lines[-1] == "The Gallerist wins with 17 Millions."


def test_a_file_may_be_typed_loosely():
    score = scored(
        "Variant: ADVANCED\nScam level: 3\nForger: '18'\nCollectors:\n"
        "  Green:\n    Mistakes: 2\n    Blanks: 01\n    Inspector mistakes: 0\n"
        "  7: {MISTAKES: 5, inspector-mistakes: 4}\n"
    )
    assert score.scores == {"Green": 15, "7": 11, "Gallerist": 17}


@pytest.mark.parametrize(
    ("mistakes", "masterpieces", "winners"),
    [
        ((4, 5, 9), (20, 1, 1), ["A"]),
        ((4, 2, 3), (8, 20, 8), ["B"]),
        ((2, 2, 3), (12, 11, 5), ["B"]),
        ((2, 2, 2), (11, 11, 12), ["A", "B"]),
        ((5, 6, 7), (9, 9, 9), []),
    ],
)
def test_basic_goes_to_the_best_of_those_who_pass(mistakes, masterpieces, winners):
    score = play("basic", 4, *({"mistakes": m, "masterpieces": n} for m, n in zip(mistakes, masterpieces, strict=True)))
    assert (score.scores, score.winners, score.ending) == ({}, winners, None)


@pytest.mark.parametrize(("collectors", "start"), [(2, 25), (3, 24), (6, 21)])
def test_the_gallerist_starts_one_space_lower_for_each_collector(collectors, start):
    assert play("intermediate", 3, *[{"mistakes": 0}] * collectors).scores["Gallerist"] == start


def test_equal_blanks_share_a_space_and_the_next_are_skipped():
    score = play("intermediate", 3, *({"mistakes": 0, "blanks": blanks} for blanks in (0, 0, 3, 9)))
    assert score.scores == {"A": 27, "B": 27, "C": 25, "D": 24, "Gallerist": 23}


def test_leaving_every_guess_blank_usually_loses_to_three_rivals_who_are_mostly_right():
    def at_least(mistakes):
        return sum(comb(21, n) * 0.15**n * 0.85 ** (21 - n) for n in range(mistakes, 22))

    idler, wins = {"mistakes": 0, "blanks": 21, "masterpieces": 1}, 0
    for best in range(22):  # Only the best rival matters. The idler is given every tie.
        score = play("intermediate", 4, idler, *[{"mistakes": best}] * 3).scores
        wins += (score["A"] >= score["B"]) * (at_least(best) ** 3 - at_least(best + 1) ** 3)
    assert wins < 0.26


@pytest.mark.parametrize(("guesses", "allowed"), [(16, 3), (15, 2), (12, 1), (9, 0), (6, 0), (20, 3)])
def test_the_scam_level_follows_the_guesses_that_were_made(guesses, allowed):
    """Two coin-flippers keep within 2.5% if each passes in 1.26% of games: 697 of 2^16 is less, 576 of 2^15 more."""
    for mistakes, winners in ((allowed, ["A"]), (allowed + 1, [])):
        collectors = {"mistakes": mistakes, "guesses": guesses}, {"mistakes": 9, "guesses": 16}
        assert play("basic", 3, *collectors, difficulty="Medium").winners == winners


def test_a_collector_who_guesses_nothing_does_not_pass():
    idler, other = {"mistakes": 0, "guesses": 0, "blanks": 16}, {"mistakes": 4, "guesses": 16}
    score = play("intermediate", 3, idler, other, difficulty="medium")
    assert score.ending == "scam"
    assert "  A fails with 0 mistakes in 0 guesses (too few to pass)." in score.explanation


def test_an_inspector_also_guesses_what_the_critic_left_blank():
    first = {"mistakes": 1, "guesses": 8, "blanks": 8, "inspector_mistakes": 3}
    second = {"mistakes": 3, "guesses": 16, "inspector_mistakes": 4}
    score = play("advanced", 3, first, second, difficulty="medium", forger=20)
    assert (score.scores, score.ending) == ({"A": 18, "B": 15, "Gallerist": 19}, "auction")


def test_an_intermediate_auction_pays_the_gallerist_for_each_failure():
    score = play("intermediate", 4, {"mistakes": 4}, {"mistakes": 5}, {"mistakes": 8, "blanks": 2})
    assert score.scores == {"A": 23, "B": 22, "C": 17, "Gallerist": 26}
    assert (score.winners, score.ending) == (["Gallerist"], "auction")


def test_an_intermediate_scam_costs_the_gallerist_the_lowest_count():
    score = play("intermediate", 4, {"mistakes": 5, "blanks": 1}, {"mistakes": 30}, {"mistakes": 8})
    assert score.scores == {"A": 20, "B": 0, "C": 19, "Gallerist": 19}
    assert (score.winners, score.ending) == (["A"], "scam")


def test_a_collector_beats_the_gallerist_in_a_tie():
    score = play("intermediate", 3, {"mistakes": 1, "masterpieces": 30}, {"mistakes": 4})
    assert (score.scores, score.winners) == ({"A": 26, "B": 23, "Gallerist": 26}, ["A"])


def test_an_advanced_scam_ignores_the_critics_and_may_put_the_gallerist_below_zero():
    collectors = {"mistakes": 0, "inspector_mistakes": 9}, {"mistakes": 12, "blanks": 2, "inspector_mistakes": 3}
    score = play("advanced", 2, *collectors, forger=4)
    assert score.scores == {"A": 0, "B": 0, "Gallerist": -1}
    assert (score.winners, score.ending) == (["A", "B"], "scam")


@st.composite
def games(draw):
    variant, count = draw(st.sampled_from(["intermediate", "advanced"])), st.integers(0, 10)
    fields = {"mistakes": count, "blanks": count, "masterpieces": st.integers(20, 23)}
    more = {}
    if variant == "advanced":
        fields["inspector_mistakes"], more["forger"] = count, draw(st.integers(0, 27))
    collectors = draw(st.lists(st.fixed_dictionaries(fields), min_size=2, max_size=6))
    return variant, draw(st.integers(0, 7)), collectors, more


@seeded
@given(games())
def test_the_gallerist_never_wins_a_scam(game):
    variant, level, collectors, more = game
    deciding = "inspector_mistakes" if variant == "advanced" else "mistakes"
    failing = [{**each, deciding: level + 1 + each[deciding] % 3} for each in collectors]
    score = play(variant, level, *failing, **more)
    assert score.ending == "scam"
    assert score.winners and "Gallerist" not in score.winners


@seeded
@given(games())
def test_winners_have_the_most_and_collectors_stay_on_the_board(game):
    variant, level, collectors, more = game
    score = play(variant, level, *collectors, **more)
    assert {score.scores[name] for name in score.winners} == {max(score.scores.values())}
    assert all(0 <= score.scores[name] <= more.get("forger", 27) for name in score.scores if name != "Gallerist")


@seeded
@given(games())
def test_the_order_of_the_collectors_makes_no_difference(game):
    variant, level, collectors, more = game
    forwards = list(play(variant, level, *collectors, **more).scores.values())
    *backwards, gallerist = play(variant, level, *collectors[::-1], **more).scores.values()
    assert forwards == [*backwards[::-1], gallerist]


BASIC = "variant: basic\nscam_level: 3\ncollectors:\n  Ann: {mistakes: 1}\n  Bo: {mistakes: 2}\n"
COUNTED = BASIC.replace("}", ", guesses: 12}") + "difficulty: easy\n"


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (EXAMPLE.replace("advanced", "expert"), 1, "not a choice"),
        (EXAMPLE.replace("level: 3", "level: 21"), 2, "Scam Level cannot be 21"),
        (EXAMPLE.replace("level: 3", "level: -1"), 2, "Scam Level cannot be -1"),
        (EXAMPLE.replace("18", "28"), 3, "cannot be on 28"),
        (EXAMPLE.replace("18", "-1"), 3, "cannot be on -1"),
        (EXAMPLE.replace("forger: 18\n", ""), 1, "Forger token"),
        (EXAMPLE.replace("Pink", "gallerist"), 6, "cannot be called"),
        (EXAMPLE.replace("Pink", "The Gallerist"), 6, "cannot be called"),
        (EXAMPLE.replace("Pink", "GREEN"), 6, "same name"),
        (EXAMPLE.replace("inspector_mistakes: 4, ", ""), 6, "Inspector are missing"),
        (EXAMPLE.replace("inspector_mistakes: 4", "inspector_mistakes: 27"), 6, "cannot have made 27"),
        (EXAMPLE.replace("blanks: 0", "blanks: 22"), 6, "cannot have 27"),
        (EXAMPLE.replace("mistakes: 5", "mistakes: -5"), 6, "cannot be -5"),
        (EXAMPLE.replace("mistakes: 5", "mistakes: 2.5"), 6, "whole number"),
        (EXAMPLE.replace("blanks: 0", "blnks: 0"), 6, "not a known key"),
        (BASIC.replace("2}", "2, blanks: 1}"), 5, "allows none"),
        (BASIC.replace("2}", "2, inspector_mistakes: 0}"), 5, "no Inspectors"),
        (BASIC.replace("2}", "21}"), 5, "cannot have 21"),
        (BASIC.replace("mistakes: 2", "masterpieces: 2"), 5, "missing"),
        (BASIC.replace("2}", "1, masterpieces: 9}"), 4, "are tied"),
        (BASIC.replace("2}", "2, guesses: 9}"), 5, "depends on the difficulty"),
        (COUNTED.replace("2, guesses: 12", "2"), 5, "how many guesses Bo made"),
        (COUNTED.replace("2, guesses: 12", "2, guesses: 1"), 5, "more mistakes than guesses"),
        (COUNTED.replace("2, guesses: 12", "2, guesses: 21"), 5, "cannot have 21 guesses"),
        (COUNTED.replace("easy", "eazy"), 6, "not a difficulty"),
        (BASIC + "forger: 27\n", 6, "no Forger token"),
        (BASIC.replace("basic", "intermediate") + "forger: 18\n", 6, "stays on 27"),
        (BASIC.replace("  Bo: {mistakes: 2}\n", ""), 3, "2 to 6 Collectors, not 1"),
        (BASIC + "".join(f"  {name}: {{mistakes: 4}}\n" for name in "CDEFG"), 3, "2 to 6 Collectors, not 7"),
    ],
)
def test_an_impossible_game_is_refused_at_its_line(text, line, words):
    with pytest.raises(KitError) as refusal:
        scored(text)
    (problem,) = refusal.value.problems
    assert (problem.file, problem.line) == ("game.yaml", line)
    assert words in problem.message
