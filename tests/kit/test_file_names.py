"""Names that Windows does not allow give a plain error, or are avoided, on every system."""

import sys

import pytest

import kitpress
from kitpress import manifestos

RESERVED, ENDING, CHARACTER = "reserves this name", "end with a space or a dot", "does not allow < >"
BAD_NAMES = [
    ("con", RESERVED),
    ("NUL", RESERVED),
    ("Com1", RESERVED),
    ("aux.game", RESERVED),
    ("game.", ENDING),
    ("game ", ENDING),
    ("who?", CHARACTER),
    ("act 1: storm", CHARACTER),
    ("a\tb", CHARACTER),
    pytest.param("x" * 300, "too long", id="long"),
]
on_windows = pytest.mark.skipif(sys.platform != "win32", reason="Only Windows forbids these names.")


@pytest.mark.parametrize(("name", "reason"), BAD_NAMES)
def test_a_new_kit_needs_a_name_that_every_system_allows(tmp_path, name, reason):
    with pytest.raises(kitpress.UsageError, match=reason):
        kitpress.new(tmp_path / name)
    assert [*tmp_path.iterdir()] == []


@pytest.mark.parametrize("name", ["console", "my.game", "Café 2", "ゲーム"])
def test_other_names_are_accepted(tmp_path, name):
    kitpress.new(tmp_path / "games" / name)
    assert (tmp_path / "games" / name / "kit.yaml").is_file()


def test_a_kit_whose_name_is_reserved_builds_into_another_folder(card_kit, tmp_path):
    kit = card_kit("<text>A</text>").rename(tmp_path / "(Aux)")
    assert kitpress.build(kit, tmp_path / "out") == tmp_path / "out" / "aux_"
    assert (tmp_path / "out" / "aux_" / "manifest.json").is_file()
    assert kitpress.prepare(kit, proof=True).name == "aux-proof"


@on_windows
@pytest.mark.parametrize(("name", "reason"), BAD_NAMES)
def test_an_output_folder_that_windows_forbids_is_an_error(card_kit, tmp_path, name, reason):
    with pytest.raises(kitpress.UsageError, match=reason):
        kitpress.build(card_kit("<text>A</text>"), tmp_path / name / "pdfs")


@on_windows
def test_a_pack_card_or_catalog_that_windows_forbids_is_an_error(card_kit, tmp_path):
    with pytest.raises(kitpress.UsageError, match=RESERVED):
        manifestos.new_pack(tmp_path / "aux.yaml")
    with pytest.raises(kitpress.UsageError, match=RESERVED):
        kitpress.translate(card_kit("<text>Attack</text>"), "de", catalog=tmp_path / "prn.po")
    with pytest.raises(kitpress.UsageError, match=RESERVED):
        kitpress.translate(card_kit("<text>Attack</text>"), "de", to_sheet=tmp_path / "nul.csv")
    with pytest.raises(kitpress.UsageError, match=RESERVED):
        manifestos.draw("some dot").save(tmp_path / "con.pdf")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows forbids this name.")
def test_an_output_folder_only_has_to_suit_this_system(card_kit, tmp_path):
    assert kitpress.build(card_kit("<text>A</text>"), tmp_path / "which?").parent.name == "which?"
