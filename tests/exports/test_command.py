import json

import pytest
from click.testing import CliRunner

import kitpress
from kitpress.cli.main import app
from kitpress.exports import file_store
from kitpress.exports.registry import FORMATS


@pytest.mark.parametrize("to", FORMATS)
def test_each_format_has_its_folder_and_the_same_bytes_again(deck, tmp_path, to):
    kit = deck(2, "size: mini")
    done = CliRunner().invoke(app, ["export", str(kit), "--to", to, "-o", str(tmp_path)], catch_exceptions=False)
    folder = tmp_path / f"{kit.name}-{to}"
    assert done.exit_code == 0 and str(folder) in done.stdout
    saved = {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    assert saved == dict(kitpress.export(kit, to).contents)
    assert {file["path"] for file in json.loads(saved.pop("manifest.json"))["files"]} == set(saved)


def test_an_export_replaces_its_own_files_and_no_others(deck, tmp_path):
    kit = deck(3)
    folder = kitpress.export(kit, "png", dpi=10).save(tmp_path)
    (folder / "mine.png").write_text("mine")
    (kit / "kit.yaml").write_text((kit / "kit.yaml").read_text().replace("range(1, 4)", "range(1, 3)"))
    fewer = kitpress.export(kit, "png", dpi=10)
    assert {path.name for path in fewer.save(tmp_path).iterdir()} == {*fewer.contents, "mine.png"}
    (folder / "quantities.csv").write_text("edited")
    with pytest.raises(kitpress.KitError, match="in the way"):
        fewer.save(tmp_path)


def test_files_that_overflow_to_the_disk_are_the_same(deck, monkeypatch):
    kit = deck(5)
    held = kitpress.export(kit, "png", dpi=20)
    monkeypatch.setattr(file_store, "_MOST_BYTES_IN_MEMORY", 500)
    assert kitpress.export(kit, "png", dpi=20).contents == held.contents


def test_language_options_and_picks_are_those_of_a_build(make_kit, quantities):
    spec = """
        options: {players: {min: 2, max: 5, default: 4}}
        parts: {p: {size: mini, each: '[1, 2, 3]', copies: players, front: f.xml}}"""
    kit = make_kit(spec, f_xml="<text>Draw</text>")
    export = kitpress.export(kit, "png", dpi=50, lang="pseudo", options={"players": 2}, pick=["2"])
    assert export.name == f"{kit.name}-pseudo-reprint-png"
    (row,) = quantities(export)
    assert (row["id"], row["quantity"]) == ("2", "2")
    assert export.contents[row["front"]] != kitpress.export(kit, "png", dpi=50, pick="2").contents[row["front"]]


@pytest.mark.parametrize(
    ("to", "given", "words"),
    [
        ("pgn", {}, "png"),
        ("png", {"dpi": 0}, "The resolution must be from"),
        ("png", {"dpi": 2400}, "or less"),
        ("tts", {"url": "example.org/game"}, "https://"),
        ("cut", {"sides": "both"}, "long-edge"),
    ],
)
def test_wrong_usage_says_what_to_do(deck, to, given, words):
    with pytest.raises(kitpress.UsageError, match=words):
        kitpress.export(deck(1, "size: 200 x 200"), to, **given)


@pytest.mark.parametrize("to", FORMATS)
def test_an_empty_kit_has_nothing_to_export(deck, to):
    with pytest.raises(kitpress.KitError, match=r"nothing to (export|print)"):
        kitpress.export(deck(0), to)
