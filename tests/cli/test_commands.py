import json
import os
import pstats
import subprocess
import sys

import pytest


@pytest.fixture
def run(tmp_path):
    def command(*words, cwd=tmp_path, **variables):
        environment = os.environ | variables
        done = subprocess.run(
            [sys.executable, "-m", "kitpress", *map(str, words)],
            cwd=cwd,
            env=environment,
            capture_output=True,
            text=True,
        )
        assert "Traceback" not in done.stderr
        return done

    return command


def test_icons_are_searched(run):
    assert run("icons", "Carrot", "bug slash").stdout.split() == [":carrot:", ":bug-slash:"]


def test_list_shows_parts_and_options(run):
    listed = run("list").stdout
    assert "arcane-knowledge" in listed and "players: 2 to 5" in listed and "rulebook" in listed


def test_build_takes_the_kit_in_this_folder_and_says_what_it_wrote(run, card_kit):
    kit = card_kit("<text>A</text>")
    done = run("build", cwd=kit, LC_ALL="en_US.UTF-8")
    assert done.returncode == 0 and "Letter paper" in done.stdout
    assert all(path.name in done.stdout for path in (kit / "output" / kit.name).glob("*.pdf"))
    assert json.loads((kit / "output" / kit.name / "manifest.json").read_text())["paper"] == "letter"


def test_a_build_accounts_for_its_rows(run, make_kit):
    spec = "data: {c: c.csv}\nparts: {a: {each: c, quantity: copies, size: mini, front: a.xml}}"
    kit = make_kit(spec, c_csv="Name,Copies\nA,2\nB,3\nTotal,5\n", a_xml="<text>{{ item.name }}</text>")
    summary = run("build", kit).stdout
    assert "2 rows of c.csv became 5 pieces." in summary and 'as totals: "Total" (line 4)' in summary


def test_a_misspelt_folder_is_suggested(run, card_kit):
    kit = card_kit("<text>A</text>")
    assert f'Did you mean "{kit.name}"?' in run("build", f"{kit.name}x", cwd=kit.parent).stderr


@pytest.mark.parametrize("flags, translation", [([], "Ziehe 3"), (["--draft"], "Ziehe 2 %")])
def test_missing_translations_do_not_hide_a_wrong_one(run, make_kit, flags, translation):
    words = "".join(f"<text>Word {number}</text>" for number in range(60))
    spec = "parts: {card: {size: 60 x 240 mm, front: card.xml}}"
    kit = make_kit(spec, card_xml=f'<column size="7">{words}<text>Draw 2</text></column>')
    (kit / "de.po").write_text(f'msgid ""\nmsgstr ""\n\nmsgid "Draw 2"\nmsgstr "{translation}"\n', "utf-8")
    said = run("build", "--lang", "de", "--catalog", "de.po", *flags, cwd=kit).stderr
    assert "is missing" in said and "of the source" in said
    assert ("Translations to check (1)" in said) == bool(flags)


def test_the_same_input_gives_the_same_bytes(run, tmp_path):
    for seed in "12":
        run("build", "arcane-knowledge", "--only", "rounds", "-o", seed, PYTHONHASHSEED=seed)
    first, second = ({path.name: path.read_bytes() for path in (tmp_path / seed).glob("*/*")} for seed in "12")
    assert len(first) == 3 and first == second


def test_check_reports_in_json_and_writes_nothing(run, card_kit):
    kit = card_kit('<text width="3">Wide</text>')
    done = run("check", "--json", cwd=kit)
    (problem,) = json.loads(done.stdout)["problems"]
    assert (done.returncode, list(problem)) == (
        1,
        ["severity", "code", "file", "line", "message", "hint", "value", "piece"],
    )
    assert (problem["file"], problem["line"], (kit / "output").exists()) == ("card.xml", 1, False)


def test_one_broken_kit_stops_all_from_being_written(run, card_kit, tmp_path):
    done = run("build", card_kit("<text>A</text>"), card_kit("<txt/>"))
    assert (done.returncode, (tmp_path / "output").exists()) == (1, False)


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("build arcane-knowlege", '"arcane-knowledge"'),
        ("build arcane-knowledge --set players=6", "2 to 5"),
        ("build arcane-knowledge --set plyers=3", '"players"'),
        ("build arcane-knowledge --only round", '"rounds"'),
        ("build arcane-knowledge --paper leter", '"letter"'),
        ("build arcane-knowledge --back-offset 1", "1.5,-2"),
        ("score arcane-knowledge none.yaml", "no file"),
        ("calibrate --save 99,0", "at most 25"),
    ],
)
def test_wrong_usage_exits_with_2_and_advice(run, words, advice):
    done = run(*words.split())
    assert (done.returncode, advice in done.stderr) == (2, True)


def test_score(run, tmp_path):
    (tmp_path / "game.yaml").write_text("players:\n  Ada: [lost 8, cursed 2]\n  Bo: [given 3]\n")
    result = json.loads(run("score", "arcane-knowledge", "game.yaml", "--json").stdout)
    assert result == {"scores": {"Ada": 6, "Bo": 3}, "winners": ["Ada"], "ending": None}
    assert "Ada wins with 6 points." in run("score", "arcane-knowledge", "game.yaml").stdout


def test_a_saved_calibration_reaches_the_next_build(run, card_kit, tmp_path):
    assert run("calibrate", "--save", "-1.5,2", HOME=str(tmp_path)).returncode == 0
    assert "-1.5 mm right and 2 mm down" in run("build", card_kit("<text>A</text>"), HOME=str(tmp_path)).stdout


def test_a_profiler_can_write_its_results(card_kit, tmp_path):
    command = [sys.executable, "-m", "cProfile", "-o", "profile", "-m", "kitpress", "build", card_kit("<text>A</text>")]
    subprocess.run(command, cwd=tmp_path, capture_output=True, check=True)
    assert "prepare_all" in pstats.Stats(str(tmp_path / "profile")).get_stats_profile().func_profiles


def test_a_spawned_worker_that_imports_the_main_module_runs_no_command():
    script = "import runpy; runpy.run_module('kitpress', run_name='__mp_main__')"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")


def test_a_title_that_the_console_cannot_show_is_escaped(run, card_kit):
    kit = card_kit("<text>A</text>")
    (kit / "kit.yaml").write_text((kit / "kit.yaml").read_text("utf-8").replace("Trial", "Żubr"), "utf-8")
    done = run("build", kit, PYTHONIOENCODING="cp1252")
    assert (done.returncode, "\\u017bubr" in done.stdout) == (0, True)


def test_a_schema_is_utf_8_whatever_the_console_uses(run):
    assert json.loads(run("schema", "pack", PYTHONIOENCODING="utf-16").stdout)["title"]
