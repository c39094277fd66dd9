import json
import shutil
from pathlib import Path

import pypdfium2
import pytest
from doodles import box, circle

from kitpress import KitError, UsageError, manifestos
from kitpress.games.rheber.packs import deck
from kitpress.games.rheber.packs.pack import Pack
from kitpress.games.rheber.puzzles.difficulty import rounds_to_find
from kitpress.games.rheber.puzzles.disambiguation import parse_rule
from kitpress.games.rheber.puzzles.judge.figure import Drawing
from reading import Page


@pytest.fixture(scope="module")
def puzzle():
    return manifestos.draw("an odd number of dots")


def printed(pack):
    return [(card.level, card.difficulty) for card in deck.cards(Pack(pack))]


def test_a_plain_rule_is_estimated_as_easier_than_a_count_of_parity(puzzle):
    assert manifestos.draw("some star").estimate == ("basic", "very-easy")
    assert puzzle.estimate.level != "basic"
    assert puzzle.as_json()["estimate"] == {"level": puzzle.estimate.level, "difficulty": puzzle.estimate.difficulty}


def test_the_collector_finds_a_roundabout_rule_by_its_plain_equivalent():
    sides = [Drawing.several([[shape(50, 50, 10 + 3 * n)] for n in range(6)]) for shape in (circle, box)]
    plain, roundabout = (
        parse_rule(each) for each in ("some circle", "some circle is large or some circle is not large")
    )
    assert rounds_to_find(roundabout, *sides) == rounds_to_find(plain, *sides)


@pytest.mark.parametrize(
    ("everyday", "plain"),
    [
        ("lines cross", "some line overlaps a line"),
        ("everything is round", "every figure is a circle"),
    ],
)
def test_a_long_reading_of_a_short_phrase_is_no_harder_to_think_of(everyday, plain):
    sides = [Drawing.several([[circle(50, 50, 20)]] * 6)] * 2  # no short rule tells these apart
    rule = parse_rule(plain)
    assert rounds_to_find(parse_rule(everyday), *sides) == rounds_to_find(getattr(rule, "parts", [rule])[0], *sides)


@pytest.mark.parametrize(
    ("given", "marks"), [({}, 3), ({"difficulty": "very-difficult"}, 2), ({"level": "advanced"}, 0)], ids=str
)
def test_the_card_marks_what_is_estimated_on_both_faces(puzzle, tmp_path, given, marks):
    pages = pypdfium2.PdfDocument(puzzle.save(tmp_path / "card.pdf", **given))
    text = "".join("".join(Page(page).text().split()) for page in pages).lower()
    assert text.count("(estimate)") == marks
    assert all(value.replace("-", "") in text for value in given.values())


def test_an_unknown_level_is_wrong_usage(puzzle, tmp_path):
    with pytest.raises(UsageError, match="basic, intermediate or advanced"):
        puzzle.save(tmp_path / "card.pdf", level="hard")


def test_a_pack_stores_the_estimate_and_its_author_overrules_it(puzzle, tmp_path):
    pack = tmp_path / "pack.yaml"
    manifestos.save_to_pack(pack, "Odd", puzzle)
    assert printed(pack) == [puzzle.estimate]
    assert "level" not in pack.read_text()
    manifestos.save_to_pack(pack, "Odd", puzzle, replacing="Odd", level="basic", difficulty="medium")
    assert printed(pack) == [("basic", "medium")]
    manifestos.save_to_pack(pack, "Odd", puzzle, replacing="Odd", level="", difficulty="")
    assert printed(pack) == [puzzle.estimate]

    stored = json.loads(manifestos.drawings_path(pack).read_text())
    stored["manifestos"]["Odd"]["estimate"] = ["basic", "fiendish"]
    manifestos.drawings_path(pack).write_text(json.dumps(stored))
    with pytest.raises(KitError, match="unknown level or difficulty"):
        Pack(pack)


def test_a_card_from_the_first_release_keeps_its_level_and_difficulty(tmp_path):
    pack = shutil.copytree(Path(__file__).with_name("released_pack"), tmp_path / "old") / "pack.yaml"
    manifestos.pack_kit(pack)
    assert set(printed(pack)) == {("basic", "easy")}
