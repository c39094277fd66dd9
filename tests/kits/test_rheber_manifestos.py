"""Rheber's manifesto cards and the Gallerist's companion, read back from their PDFs."""

from functools import cache
from pathlib import Path

import pytest
import yaml

import kitpress
from kitpress import manifestos
from reading import Built

KIT = Path(__file__).parents[2] / "content" / "rheber"
LEVELS = ("basic", "intermediate", "advanced")
PROSE = "Somewhere among the marks a white triangle lies wholly within a round outline, and the two never meet. " * 3


def read(name):
    return yaml.safe_load((KIT / name).read_text("utf-8"))


DECK = read("manifestos.yaml")["manifestos"]
whole_deck = pytest.mark.skipif(len(DECK) != 96, reason="needs the deck of 96")


@cache
def build(only=None, paper="a4", sides="long-edge", **options):
    return Built(kitpress.prepare("rheber", options=options, only=only, paper=paper, sides=sides))


def faces(built, part, side="front"):
    return {int(piece["id"]): (file, piece) for file in built.files for piece in file.faces(side, part)}


def words(file, piece):
    """Without spaces or case, which tracking and capitals make uncertain."""
    return squeezed(file.text(piece))


def squeezed(text):
    return "".join(text.split()).lower()


@pytest.fixture(scope="module")
def own_pack(tmp_path_factory):
    """The longest words that a card must take, and a card with no rule."""
    folder = tmp_path_factory.mktemp("pack")
    files = [f"{size}.svg" for size in range(10, 46, 3)]
    for name in files:
        ring = f'<circle cx="50" cy="50" r="{name[:2]}" fill="none" stroke="black"/>'
        (folder / name).write_text(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{ring}</svg>')
    wordy = {"name": "The Very Long Legs of the Garden Spider", "rule": "exactly one circle", "level": "intermediate"}
    wordy |= {"difficulty": "Very-Difficult", "hint": PROSE[:120], "tip": PROSE[:260], "spoken": [PROSE[:80]] * 3}
    by_hand = {"name": "Rings", "hint": "It is small.", "originals": files[:6], "fakes": files[6:]}
    (folder / "pack.yaml").write_text(yaml.safe_dump({"format": 1, "manifestos": [wordy, by_hand]}))
    return Built(manifestos.prepare_pack(folder / "pack.yaml", paper="a4"))


def test_the_longest_words_are_printed_whole_at_eight_points(own_pack):
    for part, text in (("manifestos", PROSE[:120]), ("companion", PROSE[:260])):
        file, piece = faces(own_pack, part)[1]
        assert squeezed(text) in words(file, piece)
        assert min(each.size for each in file.page_of(piece).characters(piece)) >= 7.99


def test_only_a_card_with_no_rule_says_that_it_is_not_checked(own_pack):
    for part in ("manifestos", "companion"):
        assert ["notmachine" in words(*face) for face in faces(own_pack, part).values()] == [False, True]


def test_a_card_has_the_levels_of_its_difficulty_for_each_player_count(own_pack):
    card = words(*faces(own_pack, "manifestos")[1])
    assert "verydifficult" in card
    for players, auction, scam in ((3, 16, 1), (4, 10, 2), (5, 7, 2), (6, 6, 3), (7, 5, 3)):
        assert f"{players}{auction}{scam}" in card


@pytest.mark.parametrize("part", ["manifestos", "companion"])
def test_a_back_shows_only_number_and_level(part):
    backs = faces(build(manifestos="3"), part, "back")
    assert len(backs) == 3
    for number, back in backs.items():
        assert words(*back) == f"lot{number}{DECK[number - 1].get('level', 'basic')}"


@whole_deck
@pytest.mark.parametrize(
    ("options", "numbers"),
    [
        ({"manifestos": "12"}, [1, 2, 3, 4, 33, 34, 35, 36, 65, 66, 67, 68]),
        ({"manifestos": "13-24"}, range(13, 25)),
        ({"manifestos": "3,7,40"}, [3, 7, 40]),
        ({"manifestos": "12", "variant": "intermediate"}, range(33, 45)),
        ({"manifestos": "3,96", "variant": "basic"}, [3, 96]),
        ({"variant": "advanced"}, range(65, 97)),
    ],
)
def test_the_options_choose_the_cards_and_their_leaves(options, numbers):
    for part in ("manifestos", "companion"):
        printed = faces(build(only=part, **options), part)
        assert list(printed) == list(numbers)
        for number, face in printed.items():
            assert f"lot{number}{squeezed(DECK[number - 1]['name'])}" in words(*face)
            assert part == "companion" or LEVELS[(number - 1) // 32] in words(*face)


@whole_deck
@pytest.mark.parametrize(
    ("sides", "pages"), [("long-edge", "pages 1–2"), ("manual", "page 1 and"), ("fold", "page 1.")]
)
def test_the_guide_names_the_pages_for_a_first_night(sides, pages):
    built = build(paper="letter", sides=sides, manifestos="1-5", edition="film", players=7)
    assert len(built.guide.pages) == 1
    assert f"first sheet and the companion’s: {pages}" in built.guide.text()
    assert all(faces(built, part)[1][1]["page"] == 1 for part in ("manifestos", "companion"))


def test_the_rules_speak_of_cards_only_if_there_are_some():
    for wish in ("3", "none"):
        built = build(manifestos=wish)
        for file in (built.first, built.file("rulebook")):
            assert ("companion" in file.text()) == (wish == "3")
        assert any("companion" in file.name for file in built.files) == (wish == "3")


@pytest.mark.parametrize("sample", read("samples.yaml"), ids=lambda sample: sample["sentence"])
def test_the_judge_agrees_with_the_rules_to_show(sample):
    def figure(kind, points):
        return {"points": [[*map(float, point.split(","))] for point in points.split()], "filled": kind != "line"}

    drawings = [[figure(*stroke) for stroke in drawing] for drawing in sample["originals"] + sample["fakes"]]
    assert [each.verdict for each in manifestos.judge(sample["sentence"], drawings)] == ["original"] * 3 + ["fake"] * 3
    assert sample["sentence"] not in [each.get("rule") for each in DECK]
