"""The engine's stages import one way, know no game, and read no message."""

import ast
import re
import tomllib
from importlib.util import resolve_name
from pathlib import Path

from kitpress.kit.load import bundled_names

GENERATOR = Path(__file__).parents[1] / "generator"
ORDER = """
    core kit rules text graphics templating i18n layout sheets render pipeline exports authoring games
    manifestos api __init__ studio cli __main__
""".split()  # noqa: SIM905
MAY_KNOW_A_GAME = ("games/", "manifestos.py", "studio/", "cli/")
SOURCES = {path.relative_to(GENERATOR): path.read_text("utf-8") for path in sorted(GENERATOR.rglob("*.py"))}


def stage_of(file):
    return file.parts[0].removesuffix(".py")


def stages_imported(file, source):
    """What is taken from the package itself comes from `__init__`, which may load any stage."""
    package = ".".join(["kitpress", *file.parent.parts])
    names = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            names += [f"{module}.{alias.name}" for alias in node.names]
    for top, stage, *_ in (f"{name}.".split(".") for name in names):
        if top == "kitpress":
            yield stage if stage in ORDER else "__init__"


def test_the_order_lists_every_stage():
    assert {stage_of(file) for file in SOURCES} == set(ORDER)


def test_no_stage_imports_a_later_one():
    backward = [
        f"{file} imports {stage}"
        for file, source in SOURCES.items()
        for stage in stages_imported(file, source)
        if ORDER.index(stage) > ORDER.index(stage_of(file))
    ]
    assert backward == []


def test_the_engine_names_no_game():
    game = re.compile("|".join(name.replace("-", ".?") for name in bundled_names()), re.IGNORECASE)
    named = [
        f"{file} names {found[0]}"
        for file, source in SOURCES.items()
        if not file.as_posix().startswith(MAY_KNOW_A_GAME) and (found := game.search(f"{file} {source}"))
    ]
    assert named == []


def test_no_code_reads_the_wording_of_a_problem():
    words = r"(?:cause|\w*hint|advice)"
    methods = "startswith|endswith|removeprefix|removesuffix|replace|replaceAll|split|partition|find|includes|match"
    called = rf"\b{words}\??\s*\.(?:{methods})\("
    searched = rf"(?:['\"] (?:not )?in |\.(?:search|match|fullmatch|sub|test|exec)\([^()]*)\w+\.(?:{words}|message)\b"
    scripts = {path.relative_to(GENERATOR): path.read_text("utf-8") for path in GENERATOR.rglob("*.js")}
    found = [
        f"{file}: {match[0]}"
        for file, source in (SOURCES | scripts).items()
        for match in re.finditer(f"{called}|{searched}", source, re.IGNORECASE)
    ]
    assert found == []


def test_the_wheel_has_every_package():
    listed = tomllib.loads((GENERATOR.parent / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]["packages"]
    assert {".".join(["kitpress", *file.parent.parts]) for file in SOURCES} - {*listed} == set()
