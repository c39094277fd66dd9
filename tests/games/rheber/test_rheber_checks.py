"""The checks on Rheber's tables, each tripped by one edit to a copy of the kit."""

import shutil
from math import comb

import pytest

from kitpress.api import open_kit
from kitpress.core.problems import KitError
from kitpress.kit.files import BUNDLED_KITS
from kitpress.rules.game import checked_game

MEDIUM = "{difficulty: medium, collectors: 4, auction: 7, scam: 4, guesses: [8, 11, 15, 18, 20]}"


@pytest.fixture
def edited(tmp_path):
    """The problems after one replacement, and the line where it was made."""

    def edit(file, old, new):
        path = shutil.copytree(BUNDLED_KITS / "rheber", tmp_path / "rheber") / file
        text = path.read_text("utf-8")
        path.write_text(text.replace(old, new, 1), "utf-8")
        with pytest.raises(KitError) as refusal:
            checked_game(open_kit(path.parent), {})
        return refusal.value.problems, text[: text.index(old)].count("\n") + 1

    return edit


CAPS = {"very-easy": 0.25, "easy": 0.1, "medium": 0.025, "difficult": 0.005, "very-difficult": 0.001}


def largest_fair_level(row, guesses):
    """Returns -1 if coin-flippers pass too often even with no mistake allowed."""
    fails = [sum(comb(guesses, n) for n in range(level + 1, guesses + 1)) / 2**guesses for level in range(21)]
    return sum(1 - each ** row["collectors"] <= CAPS[row["difficulty"]] for each in fails) - 1


def test_each_scam_level_is_the_largest_within_its_luck_cap():
    table = open_kit("rheber").data["levels"]
    assert len(table) == 25
    for row in table:
        full = row["auction"] * (row["collectors"] - 1)
        assert row["scam"] == largest_fair_level(row, full), row
        for guesses in range(full + 1):
            assert sum(step <= guesses for step in row["guesses"]) - 1 == largest_fair_level(row, guesses), row


def test_the_hints_are_worth_what_the_designer_says():
    rounds = open_kit("rheber").data["rounds"]
    assert (rounds[2]["fake"], rounds[2]["original"]) == (4, 5)
    assert sum(each["original"] for each in rounds) == 27


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("levels.yaml", MEDIUM, MEDIUM.replace("auction: 7", "auction: 21"), "Auction Level cannot be 21"),
        ("levels.yaml", MEDIUM, MEDIUM.replace("scam: 4", "scam: -1"), "Scam Level cannot be -1"),
        # 21 guesses pass with 27,896 of the 2,097,152 ways to flip them, and four Collectors try.
        ("levels.yaml", MEDIUM, MEDIUM.replace("scam: 4", "scam: 5"), "by luck in 5.22% of games"),
        # Seven guesses are all right once in 128 tries, and four Collectors try.
        ("levels.yaml", MEDIUM, MEDIUM.replace("[8", "[7"), "by luck in 3.09% of games"),
        ("levels.yaml", MEDIUM, MEDIUM.replace("[8, ", "["), "need 5 numbers of guesses, not 4"),
        ("levels.yaml", MEDIUM, MEDIUM.replace("[8", "[13"), "Scam Level 1 must be over 13"),
        ("levels.yaml", MEDIUM, MEDIUM.replace("20]", "22]"), "and 21 at most"),
        ("levels.yaml", MEDIUM, MEDIUM.replace("medium", "middling"), 'no difficulty "middling"'),
        ("levels.yaml", MEDIUM, MEDIUM.replace("medium", "easy"), "Easy for 4 Collectors is here twice"),
        ("rounds.yaml", "original: 4, fake: 3", "original: 4, fake: 5", "rises from 4 to 5 in round 4"),
        ("rounds.yaml", "original: 7", "original: 8", "add up to 28"),
        ("rounds.yaml", "original: 7, fake: 6", "original: 7, fake: 9", "add up to 29"),
        ("rules.yaml", "top_level: 20", "top_level: 21", "a museum has 20 places"),
        ("rules.yaml", "gallerist_rows: 3", "gallerist_rows: 2", "has 4 places"),
        ("kit.yaml", "max: 7", "max: 8", "6 characters for up to 7"),
        ("kit.yaml", "min: 3", "min: 2", "at least two Collectors"),
    ],
)
def test_a_wrong_number_is_reported_at_its_line(edited, file, old, new, words):
    problems, line = edited(file, old, new)
    assert any(p.file.endswith(file) and p.line == line and words in p.message for p in problems), problems


def test_a_gap_in_the_difficulty_table_is_named(edited):
    (problem,), _ = edited("levels.yaml", f"- {MEDIUM}\n", "")
    assert problem.message == "Medium has no levels for 4 Collectors."


def test_a_harder_game_may_not_be_more_lenient(edited):
    (problem,), _ = edited("levels.yaml", MEDIUM, MEDIUM.replace("scam: 4", "scam: 2"))
    assert "Difficult (7/3) is more lenient than Medium (7/2)" in problem.message
