import re
from dataclasses import replace
from pathlib import Path

import pytest
from doodles import box, circle, dot

from kitpress import KitError, UsageError, manifestos

RULE = "some circle"
PAGE = (Path(__file__).parents[3] / "docs" / "api-manifestos.md").read_text("utf-8")


@pytest.fixture(scope="module")
def puzzle():
    return manifestos.draw(RULE)


def test_every_public_name_exists_and_is_documented():
    assert all(getattr(manifestos, name) for name in manifestos.__all__)
    assert set(manifestos.__all__) - set(re.findall(r"`(\w+)", PAGE)) == set()


def test_the_documented_example_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(re.search(r"(?s)```python\n(.*?)```", PAGE)[1], {})
    assert [each.hint for each in manifestos.read_pack("mine.yaml")] == ["There is a triangle."]


def test_kept_drawings_stay_in_their_places(puzzle):
    twelve = puzzle.originals + puzzle.fakes
    new = manifestos.redraw(RULE, twelve, {1, 10}, seed=5)
    assert [index for index, each in enumerate(new.originals + new.fakes) if each == twelve[index]] == [1, 10]


def test_a_planted_rival_is_found():
    originals = [[circle(30, 30, 10 + n), dot(80, 80)] for n in range(6)]
    rivals = manifestos.find_rivals(RULE, originals + [[box(50, 50, 20 + n)] for n in range(6)])
    assert rivals.claim == ""
    assert "the number of figures is over 1.5" in rivals.rules


def test_a_blank_fake_can_be_searched(puzzle):
    rivals = manifestos.find_rivals(RULE, [*puzzle.originals, [], *puzzle.fakes[1:]])
    assert bool(rivals.rules) != bool(rivals.claim)


def test_too_few_drawings_are_wrong_usage(puzzle):
    with pytest.raises(UsageError, match="6 Originals and then 6 Fakes"):
        manifestos.find_rivals(RULE, puzzle.originals)


def test_a_saved_puzzle_is_loaded_unchanged_and_keeps_the_keys_that_are_not_given(puzzle, tmp_path):
    pack = tmp_path / "pack.yaml"
    manifestos.save_to_pack(pack, "Round", puzzle, level="advanced", tip="No ovals.")
    manifestos.save_to_pack(pack, "Wheel", puzzle, replacing="Round")
    assert [(each.name, each.level, each.tip) for each in manifestos.read_pack(pack)] == [
        ("Wheel", "advanced", "No ovals.")
    ]
    assert manifestos.load_puzzle(pack, "Wheel") == puzzle


def test_a_puzzle_with_a_wrong_label_is_not_saved(puzzle, tmp_path):
    with pytest.raises(KitError) as caught:
        manifestos.save_to_pack(tmp_path / "pack.yaml", "Round", replace(puzzle, masterpiece=[dot()]))
    assert [(each.code, each.value) for each in caught.value.problems] == [("wrong-verdict", "Round")]
    assert not list(tmp_path.iterdir())


def test_a_build_does_not_replace_a_pinned_drawing_that_an_edited_rule_contradicts(puzzle, tmp_path):
    manifestos.save_to_pack(pack := tmp_path / "mine.yaml", "Ring", replace(puzzle, kept=(2,)))
    assert manifestos.load_puzzle(pack, "Ring").kept == (2,)
    stored = manifestos.drawings_path(pack).read_bytes()
    pack.write_text(pack.read_text().replace(RULE, "no circle"))
    with pytest.raises(KitError) as raised:
        manifestos.prepare_pack(pack)
    assert "pinned" in raised.value.problems[0].hint
    assert manifestos.drawings_path(pack).read_bytes() == stored


def test_removing_a_pack_s_only_manifesto_deletes_the_pack_and_keeps_its_drawings(puzzle, tmp_path):
    manifestos.save_to_pack(pack := tmp_path / "mine.yaml", "Ring", puzzle)
    with pytest.raises(UsageError):
        manifestos.remove_from_pack(pack, "Box")
    manifestos.remove_from_pack(pack, "Ring")
    assert (pack.exists(), manifestos.drawings_path(pack).exists()) == (False, True)
