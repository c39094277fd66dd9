import json
import re
import shlex
from pathlib import Path
from typing import get_args

import pytest
from click.testing import CliRunner

import kitpress
from kitpress import manifestos
from kitpress.cli.main import app
from kitpress.core.problem_codes import Code
from kitpress.games.rheber.puzzles.vocabulary import words
from kitpress.graphics.svg import vocabulary as svg_vocabulary
from kitpress.kit.json_schema import json_schema
from kitpress.kit.schema import KitFile
from kitpress.layout.attributes import COMMON_ATTRIBUTES
from kitpress.layout.elements.registry import ELEMENTS
from kitpress.layout.elements.spans import INLINE_ELEMENTS
from reading import Built

DOCS = Path(__file__).parents[1] / "docs"


def test_the_example_kit_builds(tmp_path):
    for name, content in re.findall(r"(?ms)^`([\w.]+)`\n```\w+\n(.*?)^```", (DOCS / "kits.md").read_text("utf-8")):
        (tmp_path / name).write_text(content, "utf-8")
    file = Built(kitpress.prepare(tmp_path)).first
    assert [file.text(piece).split()[0] for piece in file.pieces] == ["Lunge", "Lunge", "Parry", "Parry"]


def page(name):
    return (DOCS / name).read_text("utf-8")


def test_the_tutorial_works_from_top_to_bottom(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, content in re.findall(r"(?ms)^(?:`([\w./]+)`\n)?```\w+\n(.*?)^```", page("tutorial.md")):
        if name:
            Path(name).write_text(content, "utf-8")
        for command in () if name else content.splitlines():
            done = CliRunner().invoke(app, shlex.split(command)[1:], catch_exceptions=False)
            assert (done.exit_code, done.stderr) == (0, ""), command

    def fronts(folder):
        files = json.loads(Path("output", folder, "manifest.json").read_bytes())["files"]
        return [piece["id"] for file in files for piece in file["pieces"] if piece["face"] == "front"]

    assert len(fronts("harbour")) == len(fronts("harbour-proof")) == 8 + 6
    assert fronts("harbour-reprint") == ["sea-fog", "sea-fog", "brass-compass"]


def words_in_code(name):
    return {word for code in page(name).split("`")[1::2] for word in re.findall(r"[\w-]+", code)}


def test_the_reference_has_every_key():
    schema = json.loads(json_schema(KitFile))
    keys = {key for model in (schema, *schema["$defs"].values()) for key in model["properties"]}
    assert keys - words_in_code("kits.md") == set()


def test_the_reference_has_every_element_and_attribute():
    own = (name for each in ELEMENTS.values() for name in each.attributes)
    names = {*ELEMENTS, *INLINE_ELEMENTS, *svg_vocabulary.GEOMETRY, *COMMON_ATTRIBUTES, *own}
    assert names - words_in_code("templates.md") == set(), "Describe these in docs/templates.md."


def test_every_problem_code_is_described_and_used():
    assert re.findall(r"(?m)^\| `([a-z-]+)` \|", page("problems.md").split("## Codes")[1]) == sorted(get_args(Code))
    source = "".join(each.read_text("utf-8") for each in (DOCS.parent / "generator").rglob("*.py"))
    assert [code for code in get_args(Code) if source.count(f'"{code}"') < 2] == []


def test_the_vocabulary_has_every_word_with_its_meaning_and_a_picture():
    rows = re.findall(r"(?m)^\| \*\*(.+?)\*\* \| (.+?) \| .+ \| !\[.+\]\((.+)\) \|$", page("vocabulary.md"))
    assert [word for word, _, _ in rows] == list(words.WORDS), "Run docs/pictures/make.py words."
    for word, meaning, picture in rows:
        assert meaning.startswith(words.WORDS[word].meaning)
        assert (DOCS / picture).is_file()


@pytest.mark.parametrize("index, game", list(enumerate(["arcane-knowledge", "rheber", "storyboard"])))
def test_each_game_scores_its_example_and_lists_its_options(tmp_path, index, game):
    section = page("games.md").split("\n## ")[index + 1]
    record, last_line = re.search(r"(?s)```yaml\n(.*?)```\n\n    ([^\n]+)", section).groups()
    (tmp_path / "game.yaml").write_text(record, "utf-8")
    assert kitpress.score(game, tmp_path / "game.yaml").explanation[-1] == last_line
    (kit,) = (each for each in kitpress.kits() if each.name == game)
    assert all(f"\n| `{option}` |" in section for option in kit.options)


@pytest.mark.parametrize("form, verdicts", [("svg", ["original"]), ("json", ["original", "fake"])])
def test_the_guide_s_drawings_are_judged(tmp_path, form, verdicts):
    file = tmp_path / f"doodle.{form}"
    file.write_text(re.search(rf"(?s)```{form}\n(.*?)```", page("manifestos.md"))[1], "utf-8")
    assert [each.verdict for each in manifestos.judge("some triangle", file)] == verdicts


def test_the_guide_states_the_claim_that_draw_makes():
    assert f"    {manifestos.draw('some triangle').as_json()['claim']}\n" in page("manifestos.md")


def test_every_link_leads_to_a_file_and_a_heading():
    def anchors(file):
        headings = re.findall(r"(?m)^#+ (.+)", file.read_text("utf-8"))
        return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}

    broken = []
    for file in (*DOCS.parent.glob("*.md"), *DOCS.rglob("*.md")):
        prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", file.read_text("utf-8"))
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
            target = file.parent / (path or file.name)
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{file.name}: {path}#{anchor}")
    assert broken == []
