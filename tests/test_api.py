"""The documented API: what it exports, what the front ends take from it, and what it loads."""

import ast
import json
import re
import subprocess
import sys
from dataclasses import fields
from importlib.util import resolve_name
from pathlib import Path
from typing import get_args

import pypdfium2
import pytest

import kitpress
from kitpress import manifestos

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs" / "api.md").read_text("utf-8")


def documented(page):
    prose = re.sub(r"(?s)```.*?```", "", (ROOT / "docs" / page).read_text("utf-8"))
    return {word for code in prose.split("`")[1::2] for word in re.findall(r"\w+", code)}


def imported_names(file):
    package = ".".join(["kitpress", *file.relative_to(ROOT / "generator").parent.parts])
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and node.value.id == "manifestos":
            yield f"kitpress.manifestos.{node.attr}"


@pytest.mark.parametrize("front_end", ["cli", "studio"])
def test_a_front_end_imports_only_documented_names(front_end):
    allowed = {f"{module.__name__}.{name}" for module in (kitpress, manifestos) for name in module.__all__}
    allowed |= {"kitpress.manifestos", "kitpress.studio.serve"}
    names = {name for file in (ROOT / "generator" / front_end).glob("*.py") for name in imported_names(file)}
    outside = {name for name in names if name.startswith("kitpress") and not name.startswith(f"kitpress.{front_end}.")}
    assert "kitpress.UsageError" in outside
    assert outside - allowed == set()


@pytest.mark.parametrize(("module", "page"), [(kitpress, "api.md"), (manifestos, "api-manifestos.md")])
def test_every_exported_name_exists_and_is_documented(module, page):
    assert [name for name in module.__all__ if not hasattr(module, name)] == []
    assert set(module.__all__) - documented(page) == set()


@pytest.mark.parametrize("name", ["CatalogEdit", "KitSummary", "Preview", "Printout"])
def test_every_field_of_a_result_is_documented(name):
    assert {field.name for field in fields(getattr(kitpress, name))} - documented("api.md") == set()


def test_the_typed_keywords_are_those_that_are_documented_and_registered():
    def typed(function):
        (request,) = get_args(function.__annotations__["request"])
        return set(request.__optional_keys__)

    assert typed(kitpress.prepare) == set(re.search(r"`prepare\(kit, \*, (.*?)\)`", PAGE)[1].split(", "))
    options = {option.name for each in kitpress.export_formats().values() for option in each.options}
    assert typed(kitpress.export) - typed(kitpress.prepare) == options, "List each option in FormatKeywords."
    with pytest.raises(TypeError, match="papre"):
        kitpress.prepare("storyboard", papre="a4")


def test_the_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    exec("\n".join(re.findall(r"(?s)```python\n(.*?)```", PAGE)[:2]), names)
    assert (names["folder"] / "manifest.json").is_file()
    assert "Urok świecy" in pypdfium2.PdfDocument(names["card"])[0].get_textpage().get_text_range()
    assert 'msgstr "Urok świecy"' in (tmp_path / "arcane-knowledge-pl.po").read_text("utf-8")


def modules_loaded_by(words, folder):
    script = (
        "import atexit, sys; from kitpress.cli.main import run; atexit.register(lambda: print(*sys.modules)); run()"
    )
    done = subprocess.run([sys.executable, "-c", script, *words], cwd=folder, capture_output=True, check=True)
    return set(done.stdout.splitlines()[-1].decode().split())


def test_the_help_loads_no_stage_and_no_large_library(tmp_path):
    loaded = modules_loaded_by(["--help"], tmp_path)
    assert "click" in loaded
    assert loaded & {"kitpress.kit", "pydantic", "jinja2", "icu", "yaml", "numpy"} == set()


def test_a_plain_build_loads_nothing_that_belongs_to_other_commands(card_kit):
    loaded = modules_loaded_by(["build"], card_kit("<text>A</text>"))
    unwanted = {"kitpress.authoring", "kitpress.studio", "kitpress.games.rheber", "watchfiles", "polib", "pypdfium2"}
    assert "reportlab" in loaded
    assert loaded & unwanted == set()


def test_a_summary_has_each_option_with_its_limits(card_kit):
    spec = "options: {Players: {min: 2, max: 5, default: 4}, mood: {values: [calm, wild], default: calm}}"
    summary = kitpress.describe(card_kit("<text>A</text>", spec))
    players, mood = summary.option_details
    assert (summary.title, summary.parts, summary.languages) == ("Trial", ["card"], ["en"])
    assert (players.name, players.default, players.min, players.max) == ("players", 4, 2, 5)
    assert [players.accepts(value) for value in (1, "2", 5, 6, "many")] == [False, True, True, False, False]
    assert (mood.values, mood.accepts("Wild"), mood.accepts("sad")) == (["calm", "wild"], True, False)


def test_each_of_several_kits_takes_the_options_that_it_has(card_kit):
    with_option = card_kit("<text>A</text>", "options: {players: {min: 2, max: 5, default: 4}}")
    kits = [with_option, card_kit("<text>B</text>")]
    printouts = kitpress.prepare_all(kits, options={"players": 3})
    assert [json.loads(each.contents["manifest.json"])["options"] for each in printouts] == [{"players": 3}, {}]
    with pytest.raises(kitpress.UsageError, match="plyers"):
        kitpress.prepare_all(kits, options={"plyers": 3})


def test_the_saved_offset_belongs_to_one_way_of_turning_the_sheet():
    kitpress.save_back_offset((1.5, -2), "short-edge")
    assert (kitpress.saved_back_offset("short-edge"), kitpress.saved_back_offset()) == ((1.5, -2), (0, 0))


def test_an_unknown_font_file_is_answered_with_the_nearest():
    with pytest.raises(kitpress.UsageError, match=r"EBGaramond-Bold\.ttf"):
        kitpress.font_file("EBGaramond-Bolt.ttf")
