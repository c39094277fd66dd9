"""The Storyboard kit, read back from its PDFs."""

import re
import subprocess
import sys
from functools import cache
from itertools import groupby

import pytest
from babel.messages.pofile import read_po, write_po

import kitpress
from reading import Built

SEATS = {
    3: "1 2 3 / 4 5 6 7 8 9",
    4: "1 2 3 / 4 5 6 7 / 8 9",
    5: "1 2 3 / 4 7 / 5 6 / 8 9",
    6: "1 2 3 / 4 7 / 5 6 / 8 / 9",
    7: "1 / 2 3 / 4 7 / 5 6 / 8 / 9",
    8: "1 / 2 3 / 4 / 5 6 / 8 / 7 / 9",
    9: "1 / 2 / 4 / 3 / 5 6 / 7 / 8 / 9",
    10: "1 / 2 / 4 / 3 / 5 / 6 / 8 / 9 / 7",
}
EVERY_OPTION = {
    "players": 4,
    "time_limit": 6,
    "time_step": 3,
    "harsh_guesses": "yes",
    "strict_protests": "yes",
    "protest_cost": 2,
    "first_scenes": 2,
    "scene_step": 2,
    "challenges_each": 2,
    "bonus_value": 3,
    "extra_points": 1,
    "reward_excess": "no",
}


@cache
def built(only=None, **options):
    return Built(kitpress.prepare("storyboard", only=only, options=options, paper="a4"))


def texts(kit, part, face="front"):
    """What each piece of a part says, by id and copy."""
    found = [(piece["id"], piece["copy"], file.text(piece)) for file in kit.files for piece in file.faces(face, part)]
    return [text for name, _, text in sorted(found, key=lambda each: (each[0].zfill(4), each[1]))]


@pytest.mark.parametrize("players", [3, 5, 10])
def test_the_parts_follow_the_players(players):
    kit = built(players=players)
    counts = {"challenges": players + 1, "responsibilities": 10}
    counts |= dict.fromkeys(["seats", "guess-cards", "markers", "boss-logs"], players)
    counts |= dict.fromkeys(["responsibility-table", "setup-sheet", "score-board", "score-sheet"], 1)
    counts |= dict.fromkeys(["turn-reference", "story-seeds"], 1)
    assert {part: len(texts(kit, part)) for part in counts} == counts
    assert f"{2 * players} start" in texts(kit, "score-board")[0].lower()
    assert all(f"Lose {players - 1} for each" in text for text in texts(kit, "guess-cards"))
    assert len(set(texts(kit, "markers"))) == players
    for act, text in enumerate(texts(kit, "boss-logs"), 1):
        assert f"Act {act}" in text
        assert f"Needs {act} scene" in text


@pytest.mark.parametrize("players", SEATS)
@pytest.mark.parametrize("face", ["front", "back"])
def test_the_tents_carry_the_fields_of_the_table(players, face):
    *seats, boss = texts(built("seats", players=players), "seats", face)
    assert "the boss" in boss.lower()
    fields = [
        " ".join(re.findall(r"\d", text.lower().replace(f"seat {seat}", "", 1))) for seat, text in enumerate(seats, 1)
    ]
    assert " / ".join(fields) == SEATS[players]


def test_the_rulebook_has_the_whole_table_and_all_four_appendices():
    text = built(players=5).file("rulebook").text()
    for players, seats in SEATS.items():
        assert f"{players} {seats}" in text.replace(",", "")
    for words in ("Appendix 1:", "Appendix 2:", "Appendix 3:", "Appendix 4:", "no author", "unofficial"):
        assert words in text
    assert "In use in this kit" not in text


def test_the_worked_examples_add_up():
    text = built(players=5).file("rulebook").text()
    assert "Errors −1 0 −3 0 Outcome +1 +3 +3 +3 Points 8 11 8 11" in text
    assert "Errors −2 −3 0 −3 Outcome −1 −1 −1 −1 Points 5 4 7 4" in text


def test_optional_rules_change_the_printed_numbers():
    kit = built(**EVERY_OPTION)
    (reference,), logs = texts(kit, "turn-reference"), texts(kit, "boss-logs")
    for words in ("lose 4 for each scene", "gain 3 for each bonus", "loses 2 at once", "always rules", "After act 8"):
        assert words in reference
    assert "excess" not in reference
    assert "start on 11" in texts(kit, "score-board")[0]
    assert len(texts(kit, "challenges")) == 9
    assert "Needs 2 scenes · 6 min" in logs[0]
    assert "Needs 16 scenes · 27 min" in logs[-1]
    rulebook = kit.file("rulebook").text()
    for words in ("with 11 points", "write 2 challenges", "4 times their error", "gains 3 points", "earn nothing"):
        assert words in rulebook
    assert rulebook.count("In use in this kit") == 3


def test_an_act_that_needs_many_scenes_gets_lines_for_them():
    last_act = " ".join(text for text in texts(built(**EVERY_OPTION), "boss-logs") if "Act 8" in text)
    assert set(range(1, 21)) <= set(map(int, re.findall(r"\d+", last_act)))


@pytest.mark.parametrize("players", [3, 5, 10])
def test_no_text_on_a_piece_is_under_8_points(players):
    sizes = {
        (piece["part"], round(character.size, 1))
        for file in built(players=players).files
        for piece in file.pieces
        for character in file.page_of(piece).characters(piece)
    }
    assert not {each for each in sizes if each[1] < 8}


def test_five_players_need_few_sheets():
    assert sum(file.entry["sheets"] for file in built(players=5).files[1:]) <= 13


@pytest.mark.parametrize(
    ("options", "printer"),
    [
        ({"players": 10, "challenges_each": 3, "scene_step": 0, "extra_points": 10}, {"ink": "low", "sides": "fold"}),
        ({"players": 3, "extra_points": -4, "first_scenes": 5, "protest_cost": 0}, {"ink": "grey", "booklet": True}),
        ({"players": 7, "time_limit": 60, "time_step": 0, "bonus_value": 5}, {"sides": "single"}),
    ],
)
def test_the_ends_of_the_options_build_on_letter(options, printer):
    assert kitpress.check("storyboard", options=options, paper="letter", **printer) == []


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("options", [{}, {"players": 10}, EVERY_OPTION])
def test_the_guide_is_one_page_and_the_rulebook_fills_four(paper, options):
    kit = Built(kitpress.prepare("storyboard", options=options, paper=paper))
    assert len(kit.guide.pages) == 1
    *others, last = kit.file("rulebook").pages
    assert len(others) == 3
    above_the_footer = [each.bottom for each in last.characters() if each.bottom < last.height - 14]
    assert max(above_the_footer) > 0.8 * last.height


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("options", [{}, EVERY_OPTION])
def test_the_booklet_is_two_sheets(paper, options):
    kit = Built(kitpress.prepare("storyboard", only="rulebook", options=options, paper=paper, booklet=True))
    assert kit.file("rulebook").entry["sheets"] == 2


@pytest.mark.parametrize("options", [{"players": 3}, EVERY_OPTION, {"players": 10, "challenges_each": 3}])
def test_a_wordier_language_fits(options):
    assert kitpress.check("storyboard", options=options, lang="pseudo", paper="letter", booklet=True) == []


@pytest.fixture(scope="module")
def arabic(tmp_path_factory):
    """The kit with Arabic letters in place of English ones, and the catalog that it was built from."""
    path = tmp_path_factory.mktemp("arabic") / "ar.po"
    subprocess.run([sys.executable, "-m", "kitpress", "translate", "storyboard", "ar", "--catalog", path], check=True)
    with path.open("rb") as file:
        catalog = read_po(file)
    letters = str.maketrans("abcdefghijklmnopqrstuvwxyz", "ابجديفغهيحكلمنوبقرستوثوخىز")
    words = re.compile(r"<[^<>]*>|\{\w+\}|\{\w+, plural,|(?:one|other) \{|([A-Za-z]+)")

    def spelt(text):
        return words.sub(lambda match: match[0].lower().translate(letters) if match[1] else match[0], text)

    for entry in list(catalog)[1:]:
        entry.string = (spelt(entry.id[1]),) * 6 if entry.pluralizable else spelt(entry.id)
        entry.flags.discard("fuzzy")
    with path.open("wb") as file:
        write_po(file, catalog)
    return Built(kitpress.prepare("storyboard", lang="ar", catalog=path, paper="a4")), catalog


def digits_of(kit, part):
    ((file, piece),) = [(file, piece) for file in kit.files for piece in file.faces("front", part)]
    assert piece["rotation"] == 0
    return [each for each in file.page_of(piece).characters(piece) if each.text.isdigit()]


def test_the_catalog_has_no_letters_of_markers_and_no_entry_for_each_number(arabic):
    sources = {entry.id for entry in arabic[1]}
    assert {"Seat {number}", "Act {number}"} <= sources
    assert not sources & {"A", "Seat 2", "Act 2", "2 scenes", "10 points"}


def test_seat_1_stays_on_the_left_of_the_boss_in_arabic(arabic):
    """The boss is at the foot of the picture and faces up the page, so seats 1 to 4 run from left to right."""
    for kit in (built(players=5), arabic[0]):
        seats = [each for each in kit.file("rulebook").pages[0].characters() if round(each.size, 1) == 13]
        assert [each.text for each in sorted(seats, key=lambda each: each.left)] == list("1234")


def test_the_score_track_and_the_markers_stay_as_they_are_in_arabic(arabic):
    english, mirrored = (
        [(each.text, round(each.left)) for each in digits_of(kit, "score-board") if round(each.size) == 28]
        for kit in (built(players=5), arabic[0])
    )
    assert english
    assert sorted(english) == sorted(mirrored)
    assert texts(arabic[0], "markers") == list("ABCDE")


@pytest.mark.parametrize("language", ["en", "ar"])
def test_who_tells_what_has_each_seat_under_its_player_count(language, arabic):
    digits = digits_of(arabic[0] if language == "ar" else built(players=5), "responsibility-table")
    head = min(each.top for each in digits)
    for players in range(3, 10):
        (count,) = [each for each in digits if each.text == str(players) and each.top < head + 2]
        column = [each for each in digits if abs(each.left - count.left) < 3 and each.top > count.bottom]
        seat_of = {field: seat for seat, held in enumerate(SEATS[players].split("/"), 1) for field in held.split()}
        bars = [str(seat) for seat, _ in groupby(seat_of[field] for field in "123456789")]
        assert [each.text for each in sorted(column, key=lambda each: each.top)] == bars
