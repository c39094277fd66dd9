"""Rheber's manifesto cards and the Gallerist's companion, read back from their PDFs."""

import re
from functools import cache
from pathlib import Path

import pytest
import yaml
from PIL import ImageFilter

import kitpress
from kitpress import manifestos
from reading import Built
from respelling import arabic_catalog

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
    """Returns text without spaces or case, because letter spacing and capitals change both."""
    return squeezed(file.text(piece))


def squeezed(text):
    return "".join(text.split()).lower()


@pytest.fixture(scope="module")
def own_pack(tmp_path_factory):
    """Builds a pack with the longest texts that a card must hold, and a card with no rule."""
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
    for line in ("Players 3 4 5 6 7", "Auction 16 10 7 6 5", "Scam 1 2 2 3 3"):
        assert squeezed(line) in card


@pytest.mark.parametrize("part", ["manifestos", "companion"])
def test_a_back_shows_only_number_and_level(part):
    backs = faces(build(manifestos="3"), part, "back")
    assert len(backs) == 3
    for number, back in backs.items():
        assert words(*back) == f"manifesto{number}{DECK[number - 1].get('level', 'basic')}"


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
            assert f"no.{number}{squeezed(DECK[number - 1]['name'])}" in words(*face)
            assert part == "companion" or LEVELS[(number - 1) // 32] in words(*face)


def test_the_guide_says_that_the_cards_and_the_companion_are_secret():
    guide = build(manifestos="3").guide.text()
    assert "Secret: Manifesto cards and Gallerist’s companion" in guide
    assert "unread" not in guide


def test_the_rules_speak_of_cards_only_if_there_are_some():
    for choice in ("3", "none"):
        built = build(manifestos=choice)
        for file in (built.first, built.file("rulebook")):
            assert ("companion" in file.text()) == (choice == "3")
        assert any("companion" in file.name for file in built.files) == (choice == "3")


@pytest.mark.parametrize(
    ("choice", "sides", "lines"),
    [
        ("1", "long-edge", ["1 card", "Basic 1"]),
        ("3,7,96", "long-edge", ["3 cards", "Basic 2 Advanced 1"]),
        ("all", "fold", ["96 cards", "Basic 32 Intermediate 32 Advanced 32"]),
    ],
)
def test_the_box_counts_the_cards_of_each_level(choice, sides, lines):
    box = squeezed(build(only="manifesto-box", sides=sides, manifestos=choice).first.text())
    assert all(squeezed(line) in box for line in lines)


@pytest.mark.parametrize("part", ["manifestos", "blank-manifestos", "manifesto-box", "companion", "rulebook"])
def test_all_the_words_fit_in_a_longer_language(part):
    assert not kitpress.prepare("rheber", only=part, lang="pseudo", paper="letter", options={"players": 7}).warnings


@pytest.fixture(scope="module")
def arabic(tmp_path_factory):
    """A catalog in which every English letter has become an Arabic one."""

    def lettered(text):
        text = re.sub(r"one (\{[^{}]*\})", r"zero \1 one \1 two \1 few \1 many \1", text)
        kept = r"\{\w+(?:, plural,|\})|(?:zero|one|two|few|many|other) \{|<[^>]*>|:[a-z-]+:"
        return re.sub(rf"({kept})|[A-Za-z]", lambda found: found[1] or "ابتدرلمنهو"[ord(found[0]) % 10], text)

    return arabic_catalog("rheber", tmp_path_factory.mktemp("arabic"), lettered)


def marker_ink(file, piece, left, top, width, height):
    """Returns the black pixels of an area of a piece, at 4 per mm. Strokes are widened to allow for rounding."""
    x, y = round(4 * (piece["x"] + left)), round(4 * (piece["y"] + top))
    area = file.page_of(piece).image().crop((x, y, x + 4 * width, y + 4 * height)).convert("L")
    return {index for index, shade in enumerate(area.filter(ImageFilter.MinFilter(5)).tobytes()) if shade < 60}


@pytest.mark.parametrize(
    ("part", "english_left", "arabic_left", "area"),
    [("manifestos", 3, 3, (16, 114, 35)), ("companion", 5, 64, (42, 28, 42))],
)
def test_right_to_left_the_drawings_keep_their_sides(arabic, part, english_left, arabic_left, area):
    """Manifesto 37's Fakes are Originals seen in a mirror."""
    english = faces(build(only=part, manifestos="37-37"), part)[37]
    options = {"manifestos": "37-37"}
    reprint = Built(kitpress.prepare("rheber", only=part, options=options, paper="a4", lang="ar", catalog=arabic))
    file, piece = faces(reprint, part)[37]
    before, after = marker_ink(*english, english_left, *area), marker_ink(file, piece, arabic_left, *area)
    assert len(before & after) > 0.7 * len(before | after) > 100
    number = next(each for each in file.page_of(piece).characters(piece) if each.text == "3" and each.size > 12)
    assert number.left > piece["x"] + piece["width"] / 2


@pytest.mark.parametrize("sample", read("samples.yaml"), ids=lambda sample: sample["sentence"])
def test_the_judge_agrees_with_the_rules_to_show(sample):
    def figure(kind, points):
        return {"points": [[*map(float, point.split(","))] for point in points.split()], "filled": kind != "line"}

    drawings = [[figure(*stroke) for stroke in drawing] for drawing in sample["originals"] + sample["fakes"]]
    assert [each.verdict for each in manifestos.judge(sample["sentence"], drawings)] == ["original"] * 3 + ["fake"] * 3
    assert sample["sentence"] not in [each.get("rule") for each in DECK]
