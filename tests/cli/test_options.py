"""No option's value is dropped in silence."""

import click
import pytest
from click.testing import CliRunner

import kitpress
from kitpress.cli.main import app


def options_with_values(group, path=()):
    for name, command in group.commands.items():
        if isinstance(command, click.Group):
            yield from options_with_values(command, (*path, name))
        for each in command.params:
            if isinstance(each, click.Option) and not each.is_flag and not each.hidden:
                yield [*path, name], each.opts[0]


def run(*words):
    return CliRunner().invoke(app, [*map(str, words)], catch_exceptions=False).stdout


@pytest.mark.parametrize(
    ("command", "flag"),
    [each for each in options_with_values(app) if each[1] not in ("--only", "--pick", "--set", "--by", "--want")],
    ids=str,
)
def test_an_option_with_one_value_refuses_a_second(command, flag):
    with pytest.raises(kitpress.UsageError, match=f"{flag} is given twice"):
        run(*command, flag, "1", flag, "2")


def test_only_and_pick_may_be_repeated_and_so_may_an_equal_value(make_kit, tmp_path):
    parts = ", ".join(f"{name}: {{size: mini, front: f.xml}}" for name in "abc")
    kit = make_kit(f"parts: {{{parts}}}", f_xml="<space/>")
    shown = run("build", kit, "-o", tmp_path, *"--only a --only c --pick a --pick c --ink low --ink low".split())  # noqa: SIM905
    assert "-only-a-c-reprint" in shown and "Picked from a: a." in shown and "Picked from c: c." in shown


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("build storyboard --set players=3 --set players=4", "set twice"),
        ("build storyboard --set players=3 --set Players=4", "set twice"),
        ("build storyboard --sides fold --back-offset 1,1", "Leave out --back-offset"),
        ("calibrate --save 1,1 --back-offset 2,2", "--back-offset does not apply"),
        ("calibrate --save 1,1 --paper a3", "--paper does not apply"),
        ("export storyboard --to mpc --dpi 600", "--dpi does not apply to the format mpc, only to png"),
        ("export storyboard --to png --url https://example.org/", "--url does not apply"),
        ("export storyboard --to png --bleed", "--bleed does not apply to the format png, only to cut"),
        ("export storyboard --to press --booklet", "--booklet does not apply"),
        ("export storyboard --to press --proof", "--proof does not apply"),
        ("export storyboard --to press --sides single", "--sides does not apply"),
        ("export storyboard --to press --back-offset 1,1", "--back-offset does not apply"),
    ],
)
def test_an_option_that_would_have_no_effect_is_refused(line, words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(kitpress.UsageError, match=words):
        run(*line.split())
