"""Storyboard's scoring, against the examples of its rules and against properties that follow from them."""

import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kitpress
from kitpress.api import open_kit
from kitpress.kit.options import settings as option_values
from kitpress.kit.readers.yaml_file import read_yaml
from kitpress.rules.game import checked_game

FOUR = ["Andy", "Bart", "Celine", "Didric"]
THREE = ["A", "B", "C"]
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)


@pytest.fixture(scope="module")
def score(tmp_path_factory):
    kit, file = open_kit("storyboard"), tmp_path_factory.mktemp("storyboard") / "game.yaml"
    game = checked_game(kit, option_values(kit.spec.options, {}))

    def scored(players, *acts, **options):
        file.write_text(json.dumps({"players": players, "acts": acts, "options": options}), encoding="utf-8")
        return game.score(read_yaml(file), file.name)

    return scored


def act(players, boss, accepted, bonuses=0, protests=(), **wrong):
    guesses = {name: wrong.get(name, accepted) for name in players if name != boss}
    return {"boss": boss, "accepted": accepted, "bonuses": bonuses, "guesses": guesses, "lost_protests": protests}


def points(result):
    return list(result.scores.values())


def test_the_command_scores_the_first_act_of_the_space_opera(tmp_path):
    file = tmp_path / "game.yaml"
    file.write_text(
        "players: [Andy, Bart, Celine, Didric]\nacts:\n"
        "  - {boss: Bart, accepted: 2, bonuses: 1, guesses: {Andy: 2, Celine: 2, Didric: 1}, lost_protests: []}\n"
    )
    command = [sys.executable, "-m", "kitpress", "score", "storyboard", str(file), "--json"]
    printed = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    scores = {"Andy": 10, "Bart": 8, "Celine": 10, "Didric": 7}
    assert printed == {"scores": scores, "winners": [], "ending": "unfinished"}


def test_had_didric_been_right_the_other_two_lose_three_and_the_boss_two(score):
    result = score(FOUR, act(FOUR, "Bart", 1, bonuses=1, Andy=2, Celine=2))
    assert points(result) == [8 - 3 + 1, 8 - 2, 8 - 3 + 1, 8 + 1]


def test_the_first_hint_takes_andy_to_four_then_two_then_loses_the_game(score):
    first = act(FOUR, "Bart", 1, protests=["Andy"], Andy=2)
    second = act(FOUR, "Andy", 2, bonuses=3, Bart=3, Didric=3)
    assert score(FOUR, first).scores["Andy"] == 4
    assert score(FOUR, first, second).scores["Andy"] == 2
    result = score(FOUR, first, second, act(FOUR, "Celine", 3, bonuses=9, Andy=4))
    assert (result.ending, result.winners, result.scores["Andy"]) == ("lost", [], -1)


def test_a_shortfall_costs_everyone_and_pays_no_bonus(score):
    assert points(score(THREE, act(THREE, "A", 1), act(THREE, "B", 0, bonuses=5))) == [4, 4, 4]


def test_a_shortfall_can_lose_the_game(score):
    result = score(THREE, act(THREE, "A", 0, B=3))
    assert (result.ending, points(result)) == ("lost", [2, -1, 5])


def test_exactly_zero_is_safe(score):
    result = score(THREE, act(THREE, "A", 1, B=4))
    assert (result.ending, points(result)) == ("unfinished", [3, 0, 6])


@pytest.mark.parametrize(("bonuses", "ending", "winners"), [(2, "finished", ["B"]), (1, "lost", [])])
def test_the_final_outcome_may_make_up_for_the_guesses(score, bonuses, ending, winners):
    result = score(THREE, act(THREE, "A", 1), act(THREE, "B", 2), act(THREE, "C", 3, bonuses, A=7))
    assert (result.ending, result.winners, points(result)) == (ending, winners, [bonuses - 2, 6 + bonuses, 2])


def test_a_protest_loses_even_the_final_act_at_once(score):
    last = act(THREE, "C", 3, bonuses=9, protests=["A"] * 7)
    result = score(THREE, act(THREE, "A", 1), act(THREE, "B", 2), last)
    assert (result.ending, points(result)) == ("lost", [-1, 6, 6])


def test_an_act_that_a_protest_ended_needs_no_guesses(score):
    assert score(THREE, {"boss": "A", "lost_protests": ["B"] * 7}).ending == "lost"


def test_a_tie_goes_to_whoever_was_boss_first(score):
    result = score(THREE, act(THREE, "C", 1), act(THREE, "A", 2), act(THREE, "B", 3))
    assert (result.ending, result.winners, points(result)) == ("finished", ["C"], [6, 6, 6])
    assert result.explanation[-1] == "C ties with A and B at 6 points, and wins for having been boss first."


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, [7 + 2, 8 + 2 + 1 - 1, 8 + 2 + 1, 8 + 2 + 1 - 3]),
        ({"time_limit": 5, "strict_protests": True}, [9, 10, 11, 8]),
        ({"harsh_guesses": True}, [11, 12, 13, 9]),
        ({"protest_cost": 3}, [9, 8, 11, 8]),
        ({"first_scenes": 3}, [7, 8, 9, 6]),
        ({"first_scenes": 4}, [6, 6, 7, 4]),
        ({"bonus_value": 2}, [9, 11, 12, 9]),
        ({"extra_points": -2}, [7, 8, 9, 6]),
        ({"reward_excess": False}, [7, 8, 9, 6]),
    ],
)
def test_optional_rules_change_the_points(score, options, expected):
    played = act(FOUR, "Andy", 3, bonuses=1, protests=["Bart"], Didric=2)
    assert points(score(FOUR, played, **options)) == expected


def test_two_challenges_each_make_twice_the_acts(score):
    acts = [act(THREE, boss, 1) for boss in "BBACAC"]
    assert score(THREE, *acts[:3], challenges_each=2, scene_step=0).ending == "unfinished"
    result = score(THREE, *acts, challenges_each=2, scene_step=0)
    assert (result.winners, points(result)) == (["B"], [6, 6, 6])


def test_a_file_as_people_type_it(tmp_path):
    file = tmp_path / "game.yaml"
    file.write_text(
        "Players: Mary Ann, 7, No\nOptions: {Harsh-Guesses: Yes, players: 3}\nActs:\n"
        "  - Boss: mary ann\n    Accepted: 1\n    Guesses: {7: 2, NO: 1}\n    Lost protests: 7\n"
    )
    assert kitpress.score("storyboard", file).scores == {"Mary Ann": 7, "7": 4, "No": 8}


def test_every_change_is_explained(score):
    lines = score(FOUR, act(FOUR, "Bart", 2, bonuses=1, protests=["Andy"], Didric=1)).explanation
    said = [" ".join(line.split()) for line in lines]
    assert "-1 Andy lost 1 protest" in said
    assert "-3 Didric guessed 1: 1 off, times 3" in said
    assert "+1 Bart 1 excess scene" in said
    assert "+1 Bart 1 bonus" not in said
    assert "Points: Andy 9, Bart 8, Celine 10, Didric 7" in said


@st.composite
def flawless_games(draw):
    """Whole games in which everyone guesses right and the hero always succeeds."""
    players = [f"P{number}" for number in range(draw(st.integers(3, 10)))]
    order = enumerate(draw(st.permutations(players)), 1)
    return players, [act(players, boss, n + draw(st.integers(0, 2)), draw(st.integers(0, 9))) for n, boss in order]


@seeded
@given(game=flawless_games())
def test_in_a_flawless_game_the_first_of_the_meanest_bosses_wins(score, game):
    players, acts = game
    result = score(players, *acts)
    assert (result.ending, result.winners) == ("finished", [min(acts, key=lambda each: each["bonuses"])["boss"]])


@seeded
@given(game=flawless_games())
def test_the_order_of_the_names_makes_no_difference(score, game):
    players, acts = game
    forwards, backwards = score(players, *acts), score(players[::-1], *acts)
    assert (forwards.scores, forwards.winners) == (backwards.scores, backwards.winners)


@seeded
@given(guesses=st.lists(st.integers(0, 5), min_size=2, max_size=9))
def test_storytellers_together_lose_their_number_times_what_the_boss_loses(score, guesses):
    players = ["Boss", *(f"P{number}" for number in range(len(guesses)))]
    result = score(players, act(players, "Boss", 1, **dict(zip(players[1:], guesses, strict=True))))
    boss, *others = (2 * len(players) - total for total in points(result))
    assert sum(others) == len(guesses) * boss
    assert (result.ending == "lost") == (min(points(result)) < 0)
