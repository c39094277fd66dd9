"""Score files and responsibility tables that cannot be right are refused at their line."""

import shutil

import pytest

import kitpress
from kitpress.kit.files import BUNDLED_KITS

HEAD = "players: [Ann, Bo, Cy]\nacts:\n"
FIRST = "  - {boss: Ann, accepted: 1, guesses: {Bo: 1, Cy: 1}}\n"


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("players: [Ann, Bo]\n", 1, "2 players"),
        ("players: [a, b, c, d, e, f, g, h, i, j, k]\n", 1, "11 players"),
        ("players:\n  - Ann\n  - Bo\n  - ANN\n", 4, "twice"),
        ("players: [Ann, Bo, '']\n", 1, "no name"),
        ("acts: []\n", 1, '"players" is missing'),
        (HEAD + "  - {boss: Anne, accepted: 1, guesses: {Bo: 1, Cy: 1}}\n", 3, 'Did you mean "Ann"'),
        (
            HEAD + "  - boss: Ann\n    accepted: 1\n    guesses:\n      Bo: 1\n      Cy: 1\n      ann: 1\n",
            8,
            "does not guess",
        ),
        (HEAD + "  - boss: Ann\n    accepted: 1\n    guesses: {Bo: 1}\n", 5, "no guess from Cy"),
        (HEAD + "  - {boss: Ann, accepted: 1}\n", 3, "no guess from Bo and Cy"),
        (HEAD + "  - {boss: Ann, guesses: {Bo: 1, Cy: 1}}\n", 3, '"accepted" is missing'),
        (HEAD + "  - {boss: Ann, accepted: 1, guesses: {Bo: 1, Cyd: 1}}\n", 3, '"Cyd" is not a player'),
        (HEAD + "  - {boss: Ann, accepted: 1, guesses: {Bo: 1, BO: 2, Cy: 1}}\n", 3, "twice"),
        (HEAD + FIRST.replace("Bo: 1", "Bo: -1"), 3, "cannot be -1"),
        (HEAD + FIRST.replace("accepted: 1", "accepted: 1.5"), 3, "whole number"),
        (HEAD + FIRST.replace("}}", "}, bonuses: -2}"), 3, "cannot be -2"),
        (HEAD + FIRST.replace("}}", "}, bonus: 2}"), 3, 'Did you mean "bonuses"'),
        (HEAD + FIRST.replace("}}", "}, lost_protests: [Di]}"), 3, '"Di" is not a player'),
        (HEAD + FIRST.replace("}}", "}, lost_protests: [Ann]}"), 3, "cannot lose a protest"),
        (HEAD + FIRST + FIRST, 4, "boss too many times"),
        (HEAD + FIRST.replace("Bo: 1", "Bo: 5") + "  - {boss: Bo, accepted: 2}\n", 4, "lost in act 1"),
        (HEAD + FIRST + "options: {harsh_guess: yes}\n", 4, 'Did you mean "harsh_guesses"'),
        (HEAD + FIRST + "options:\n  bonus_value: 99\n", 5, "1 to 5"),
        (HEAD + FIRST + "options: {players: 4}\n", 4, "3 are named"),
    ],
)
def test_an_impossible_game_is_refused(tmp_path, text, line, words):
    file = tmp_path / "game.yaml"
    file.write_text(text)
    with pytest.raises(kitpress.KitError) as refusal:
        kitpress.score("storyboard", file)
    (problem,) = refusal.value.problems
    assert problem.line == line
    assert words in str(problem)


def test_the_mistakes_of_all_acts_come_at_once(tmp_path):
    file = tmp_path / "game.yaml"
    file.write_text(HEAD + "  - {boss: Ann, accepted: 1, guesses: {Bo: 1}}\n" + FIRST)
    with pytest.raises(kitpress.KitError) as refusal:
        kitpress.score("storyboard", file)
    assert [problem.line for problem in refusal.value.problems] == [3, 4]


@pytest.mark.parametrize(
    ("row", "line", "words"),
    [
        ("- {players: 4, seats: [[1, 2, 3], [4, 5, 6, 7, 8, 9]]}", 3, "has 2 seats"),
        ("- {players: 4, seats: [[1, 2, 3], [4, 5, 6, 7, 8, 9], []]}", 3, "seat 3 has no field"),
        ("- {players: 4, seats: [[1, 2, 3], [4, 5, 6, 7], [7, 8, 9]]}", 3, "7 is in seats twice"),
        ("- {players: 4, seats: [[1, 2, 3], [4, 5, 6], [8, 9]]}", 3, "does not have 7"),
        ("- {players: 4, seats: [[1, 2, 3], [4, 5, 6, 7], [8, 9, 10]]}", 3, '"10" is not'),
        ("- {players: 3, seats: [[1, 2, 3], [4, 5, 6, 7, 8, 9]]}", 3, "twice"),
        ("", 2, "no row for 4 players"),
    ],
)
def test_a_wrong_responsibility_table_stops_the_build(tmp_path, row, line, words):
    kit = shutil.copytree(BUNDLED_KITS / "storyboard", tmp_path / "kit")
    rows = (kit / "seating.yaml").read_text().splitlines()
    rows[2] = row
    (kit / "seating.yaml").write_text("\n".join(rows))
    found = [
        (problem.file.endswith("seating.yaml"), problem.line)
        for problem in kitpress.check(kit)
        if words in problem.message
    ]
    assert found == [(True, line)]


def test_a_kit_without_an_option_that_the_rules_need_is_refused(tmp_path):
    kit = shutil.copytree(BUNDLED_KITS / "storyboard", tmp_path / "kit")
    (kit / "kit.yaml").write_text((kit / "kit.yaml").read_text().replace("  bonus_value:", "  bonus_worth:"))
    (problem,) = kitpress.check(kit)
    assert '"bonus_value"' in problem.message
