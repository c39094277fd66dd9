import errno
import shutil
from pathlib import Path

import pytest

import kitpress


@pytest.fixture
def kit(make_kit):
    spec = "parts: {cards: {size: poker, front: f.xml, back: f.xml}, aid: {size: a5, front: f.xml}}"
    return make_kit(spec.replace("a5", "148 x 210, stock: paper"), f_xml="<text>A</text>")


def listing(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_new_build_removes_its_own_stale_files_and_no_others(kit, tmp_path):
    folder = kitpress.build(kit, tmp_path / "out")
    (folder / "notes.pdf").write_bytes(b"mine")
    kitpress.build(kit, tmp_path / "out", sides="fold")
    assert sorted(listing(folder)) == [
        "1-print-guide.pdf",
        "2-cards-cardstock-to-fold.pdf",
        "3-aid-paper-one-sided.pdf",
        "manifest.json",
        "notes.pdf",
    ]


def test_one_part_goes_to_a_folder_of_its_own(kit, tmp_path):
    whole = kitpress.build(kit, tmp_path / "out")
    before = listing(whole)
    assert kitpress.build(kit, tmp_path / "out", only="aid") != whole
    assert listing(whole) == before


@pytest.mark.parametrize("name", ["1-print-guide.pdf", "manifest.json"])
def test_a_file_that_the_user_changed_is_not_overwritten(kit, tmp_path, name):
    folder = kitpress.build(kit, tmp_path / "out")
    (folder / name).write_bytes(b"annotated")
    before = listing(folder)
    with pytest.raises(kitpress.KitError, match="in the way"):
        kitpress.build(kit, tmp_path / "out", ink="grey")
    assert listing(folder) == before


@pytest.mark.parametrize("failing_move", range(8))
def test_a_failure_at_any_step_leaves_the_earlier_output(kit, tmp_path, monkeypatch, failing_move):
    folder = kitpress.build(kit, tmp_path / "out")
    before, moves, replace = listing(folder), iter(range(99)), Path.replace

    def locked(source, target):
        if next(moves) == failing_move:
            raise PermissionError(errno.EACCES, "Permission denied", str(source))
        return replace(source, target)

    printout = kitpress.prepare(kit, paper="letter")
    monkeypatch.setattr(Path, "replace", locked)
    with pytest.raises(kitpress.KitError, match="cannot be written"):
        printout.save(tmp_path / "out")
    assert listing(folder) == before


@pytest.fixture
def namesakes(tmp_path, card_kit):
    """Two kits whose folders have the same name, and whose kit.yaml files are equal."""
    for game in "ab":
        (tmp_path / game).mkdir()
    return [card_kit(f"<text>{game}</text>").rename(tmp_path / game / "kit") for game in "ab"]


@pytest.mark.parametrize("make", [kitpress.prepare, lambda kit: kitpress.export(kit, "press")])
def test_a_kit_does_not_replace_the_output_of_another(namesakes, tmp_path, make):
    first, second = namesakes
    before = listing(folder := make(first).save(tmp_path / "out"))
    with pytest.raises(kitpress.KitError) as caught:
        make(second).save(tmp_path / "out")
    (problem,) = caught.value.problems
    assert (problem.code, Path(problem.value).parts[-3:]) == ("file-exists", ("a", "kit", "kit.yaml"))
    assert listing(folder) == before and tmp_path.name.encode() not in before["manifest.json"]
    shutil.rmtree(folder)
    assert listing(make(second).save(tmp_path / "out")) != before


def test_a_local_kit_and_a_bundled_kit_of_one_name_are_different_kits(card_kit, tmp_path):
    kitpress.calibration().save(tmp_path / "out")
    with pytest.raises(kitpress.KitError, match="another kit"):
        kitpress.build(card_kit("<space/>").rename(tmp_path / "calibration"), tmp_path / "out")
    kitpress.calibration(paper="letter").save(tmp_path / "out")


def test_a_kit_that_was_moved_and_retitled_replaces_its_own_output(namesakes, tmp_path):
    first, second = namesakes
    before = listing(kitpress.build(first, tmp_path / "out"))
    moved = first.parent.rename(tmp_path / "moved") / "kit"
    (moved / "kit.yaml").write_text((moved / "kit.yaml").read_text().replace("Trial", "Final"))
    assert listing(kitpress.build(moved, tmp_path / "out")) != before
    with pytest.raises(kitpress.KitError, match="another kit"):
        kitpress.build(second, tmp_path / "out")


@pytest.mark.parametrize("record", [b"", b"[1]", b"{}"])
def test_output_whose_kit_is_not_on_record_is_replaced(kit, tmp_path, record):
    before = listing(kitpress.build(kit, tmp_path / "out"))
    (file,) = (tmp_path / "config").rglob("output-folders.json")
    file.write_bytes(record)
    assert listing(kitpress.build(kit, tmp_path / "out", paper="letter")) != before
