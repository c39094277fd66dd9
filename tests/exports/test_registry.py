"""Every registered format is complete."""

import inspect
import re
import subprocess
import sys
from pathlib import Path
from pkgutil import resolve_name

import pytest
from click.testing import CliRunner

import kitpress
from kitpress.cli.main import app
from kitpress.exports.registry import FORMATS

DOCS = (Path(__file__).parents[2] / "docs" / "exporting.md").read_text("utf-8")
each_format = pytest.mark.parametrize("to", FORMATS)


@each_format
def test_the_function_takes_the_job_and_exactly_the_registered_options(to):
    _, *parameters = inspect.signature(resolve_name(f"kitpress.exports.{FORMATS[to].function}")).parameters
    assert sorted(parameters) == sorted(option.name for option in FORMATS[to].options)


@each_format
def test_the_docs_have_a_row_with_the_format_and_its_options(to):
    row = re.search(rf"^\| `{to}` \|.*", DOCS, re.MULTILINE)
    assert row, f"The table of formats in docs/exporting.md has no row for {to}."
    assert re.findall(r"`(--[\w-]+)`:", row[0]) == [option.flag for option in FORMATS[to].options]


@each_format
def test_a_small_kit_gives_files(deck, to):
    contents = kitpress.export(deck(1), to).contents
    assert set(contents) > {"manifest.json"} and all(contents.values())


@each_format
def test_the_command_s_help_has_the_format_and_its_options(to):
    shown = " ".join(CliRunner().invoke(app, ["export", "--help"]).stdout.split())
    assert f"{to} {FORMATS[to].description}" in shown
    for option in FORMATS[to].options:
        assert option.flag in shown and option.label and option.help


def test_formats_that_share_an_option_agree_on_it():
    """The command has one option of each name."""
    options = {option for each in FORMATS.values() for option in each.options}
    assert len({option.name for option in options}) == len(options)


@pytest.mark.parametrize(("given", "words"), [({"dip": 9}, '"dip" is not an option'), ({"dpi": "x"}, "be a number")])
def test_options_are_checked(deck, given, words):
    with pytest.raises(kitpress.UsageError, match=words):
        kitpress.export(deck(1), "png", **given)


def test_listing_the_formats_does_not_import_the_engine():
    code = "import sys, kitpress; kitpress.export_formats(); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert {name.split(".")[1] for name in modules if name.startswith("kitpress.")} == {"core", "exports"}
