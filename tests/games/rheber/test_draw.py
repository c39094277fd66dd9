import json
import os
import subprocess
import sys
from xml.etree import ElementTree

import pypdfium2
import pytest
from doodles import segment
from PIL import Image

from kitpress import manifestos
from kitpress.core.problems import KitError, UsageError
from kitpress.games.rheber.puzzles.composer import composition
from kitpress.games.rheber.puzzles.composer.search import Composer
from kitpress.games.rheber.puzzles.composer.swap_search import SwapSearch
from kitpress.games.rheber.puzzles.disambiguation import parse_rule
from kitpress.games.rheber.puzzles.judge.figure import Drawing, Sample
from reading import Page

RULE = "some square and no circle"


def run(folder, *words, **variables):
    command = [sys.executable, "-m", "kitpress", "manifesto", *words]
    done = subprocess.run(command, cwd=folder, env=os.environ | variables, capture_output=True, text=True)
    assert "Traceback" not in done.stderr
    return done


def verdicts(rule, drawings):
    return [each.verdict for each in manifestos.judge(rule, drawings)]


@pytest.fixture(scope="module")
def puzzle():
    return manifestos.draw(RULE, seed=3)


def test_json_has_six_and_six_in_the_public_form(puzzle):
    found = json.loads(json.dumps(puzzle.as_json()))
    assert len(found["originals"]) == len(found["fakes"]) == 6
    for figure in (figure for drawing in found["originals"] + found["fakes"] for figure in drawing):
        assert set(figure) - {"points", "strokes"} == {"closed", "filled", "kind"}
        assert ("points" in figure) != ("strokes" in figure)
        assert {type(figure["closed"]), type(figure["filled"])} == {bool}
        paths = figure.get("strokes") or [figure["points"]]
        assert all(0 <= x <= 100 and 0 <= y <= 100 for path in paths for x, y in path)
    for drawing in found["originals"]:
        assert {"square", "circle"} & {figure["kind"] for figure in drawing} == {"square"}


def test_the_swap_search_removes_every_rival(monkeypatch):
    rule, outcomes, search = "some black figure is above a figure", [], SwapSearch.run
    for limit in ("_ROUNDS_FOR_LONG_RIVALS", "_ROUNDS_FOR_SHORT_RIVALS"):
        monkeypatch.setattr(composition, limit, 0)  # so the swap search is the only way to remove a rival

    def recorded(*arguments):
        outcomes.append(search(*arguments))
        return outcomes[-1]

    monkeypatch.setattr(SwapSearch, "run", recorded)
    drawn = manifestos.draw(rule)
    twelve = [*drawn.originals, *drawn.fakes]
    assert True in outcomes, "The first twelve drawings had no rival. Choose a longer rule."
    assert verdicts(rule, twelve) == ["original"] * 6 + ["fake"] * 6
    assert manifestos.find_rivals(rule, twelve).rules == []


def test_the_hint_drawings_have_their_labels(puzzle):
    found = puzzle.as_json()
    assert verdicts(RULE, [found["masterpiece"]]) == ["original"]
    assert [verdicts(RULE, pair) for pair in found["pairs"]] == [["original", "fake"]] * 3


@pytest.mark.parametrize("miss", ["no square and no circle", "some square and some circle"])
def test_each_clause_is_the_only_thing_wrong_in_some_fake(puzzle, miss):
    assert "original" in verdicts(miss, puzzle.as_json()["fakes"])


def test_another_process_draws_the_same_and_judges_it_as_labelled(puzzle, tmp_path):
    hash_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    printed = run(tmp_path, "draw", RULE, "--seed", "3", "--json", PYTHONHASHSEED=hash_seed).stdout
    assert json.loads(printed) == puzzle.as_json()
    assert not list(tmp_path.iterdir())
    (tmp_path / "drawn.json").write_text(printed)
    done = run(tmp_path, "judge", RULE, "drawn.json", "--json")
    assert (done.returncode, json.loads(done.stdout)["verdicts"]) == (0, ["original"] * 6 + ["fake"] * 6)


def test_all_twelve_keep_to_the_world():
    found = manifestos.draw("some dot", world="exactly 2 figures").as_json()
    assert [len(drawing) for drawing in found["originals"] + found["fakes"]] == [2] * 12


def test_the_card_as_pdf_png_and_svg_and_again_over_its_own_files(puzzle, tmp_path):
    for name in ("card.pdf", "card.png", "card.svg") * 2:
        puzzle.save(tmp_path / name)
    assert "no circle" in Page(pypdfium2.PdfDocument(tmp_path / "card.pdf")[0]).text()
    with Image.open(tmp_path / "card.png") as image:
        assert image.size == pytest.approx((120 / 25.4 * 300, 70 / 25.4 * 300), abs=1)
    root = ElementTree.parse(tmp_path / "card.svg").getroot()
    assert (root.get("width"), root.get("height")) == ("120mm", "70mm")


@pytest.mark.parametrize("name", ["mine.pdf", "mine.png", "mine.svg"])
def test_a_file_of_the_users_is_never_overwritten(puzzle, tmp_path, name):
    (tmp_path / name).write_text("My notes on kitpress")
    with pytest.raises(KitError, match="in the way"):
        puzzle.save(tmp_path / name)
    assert (tmp_path / name).read_text() == "My notes on kitpress"


def test_an_unknown_kind_of_file_is_wrong_usage(puzzle, tmp_path):
    with pytest.raises(UsageError, match=r"\.pdf, \.png or \.svg"):
        puzzle.save(tmp_path / "card.gif")


@pytest.mark.parametrize(
    ("rule", "world", "message"),
    [
        ("some dot and no dot", "", "contradict each other"),
        ("more dots than stars and more stars than dots", "", "no Original"),
        ("some white dot", "", 'could draw no "white dot"'),
        ("some figure", "", "no Fake"),
        ("some dot", "no dot", "the world"),
        ("some dot", "some dott", "world  .*»dott«"),
    ],
)
def test_what_cannot_be_drawn_is_refused_with_its_cause(rule, world, message):
    with pytest.raises(KitError, match=message):
        manifestos.draw(rule, world=world)


def test_exit_statuses(tmp_path):
    done = run(tmp_path, "draw", "some giraffe")
    assert (done.returncode, done.stdout) == (1, "")
    assert "giraffe" in done.stderr
    assert run(tmp_path, "check", "none.yaml").returncode == 2
    assert "larger than" in run(tmp_path, "words").stdout
    assert not list(tmp_path.iterdir())


def test_a_seventh_kept_drawing_is_refused_as_one_too_many():
    with pytest.raises(KitError, match="room for 6 Originals"):
        manifestos.draw("some dot", originals=[[{"points": [[50, 50]]}]] * 7)


@pytest.mark.parametrize("rule", ["the segments are mirrored", "some segment is pointing at a segment"])
def test_an_authors_own_drawing_can_be_varied(rule):
    own = Sample(Drawing.of([segment(25, 50, length=30), segment(75, 50, length=30)]), original=True, family=0)
    assert list(Composer(parse_rule(rule), None, seed=0).variations(own, tries=100))


def test_a_sketch_may_give_a_figure_as_strokes():
    cross = [[[30, 50], [70, 50]], [[50, 30], [50, 70]]]
    assert manifestos.figures_from_strokes([{"strokes": cross}]) == [{"strokes": cross}]
