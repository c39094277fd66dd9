import errno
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
