"""A separately installed package adds a game through an entry point."""

import sys
import textwrap

import pytest

import kitpress
from reading import Built

DICE = """
    from kitpress.rules import Model, RowModel, Score, rows_of, validate

    class Die(RowModel):
        sides: int

    class Rolls(Model):
        rolls: dict[str, int]

    class Dice:
        def __init__(self, kit, settings):
            self.dice = rows_of(Die, kit, "dice")
            self.highest = sum(die.sides for die in self.dice) + settings["bonus"]

        def problems(self):
            return [
                die.at("sides").problem("game-rule", "A die needs 4 sides or more.", "Add sides.", die.sides)
                for die in self.dice
                if die.sides < 4
            ]

        def score(self, source, file):
            rolls = validate(Rolls, source, file).rolls
            return Score(rolls, [max(rolls, key=rolls.get)], None, ["The highest roll wins."])
"""


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Installs a distribution with one module, which has the distribution's name."""
    site, names = tmp_path / "site-packages", []

    def install(name, source=DICE, game="dice", target=":Dice"):
        (info := site / f"{name}-1.0.dist-info").mkdir(parents=True)
        (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n")
        (info / "entry_points.txt").write_text(f"[kitpress.games]\n{game} = {name}{target}\n")
        (site / f"{name}.py").write_text(textwrap.dedent(source))
        monkeypatch.syspath_prepend(site)
        names.append(name)

    yield install
    for name in names:
        sys.modules.pop(name, None)


@pytest.fixture
def dice_kit(card_kit):
    def make(sides=6, game="dice"):
        spec = f"game: {game}\noptions: {{bonus: {{min: 0, max: 9, default: 0}}}}\ndata: {{dice: dice.csv}}\n"
        return card_kit("<text>Up to {{ game.highest }}</text>", spec, dice_csv=f"Name,Sides\nRed,8\nBlue,{sides}\n")

    return make


def test_templates_see_the_game_with_the_kits_data_and_options(install, dice_kit):
    install("dice_rules")
    assert "Up to 17" in Built(kitpress.prepare(dice_kit(), options={"bonus": 3})).first.pages[0].text()


def test_the_games_check_stops_the_build_at_the_row(install, dice_kit):
    install("dice_rules")
    (problem,) = kitpress.check(dice_kit(sides=3))
    assert (problem.code, problem.file.endswith("dice.csv"), problem.line, problem.value) == ("game-rule", True, 3, "3")


def test_the_game_scores_a_file_and_reports_its_mistakes(install, dice_kit, tmp_path):
    install("dice_rules")
    (file := tmp_path / "game.yaml").write_text("rolls:\n  Ada: 4\n  Bo: 9\n")
    assert kitpress.score(dice_kit(), file).winners == ["Bo"]
    file.write_text("rolls:\n  Ada: 4\n  Bo: nine\n")
    with pytest.raises(kitpress.KitError) as raised:
        kitpress.score(dice_kit(), file)
    assert [(each.code, each.line, each.value) for each in raised.value.problems] == [("invalid-value", 3, "nine")]


def test_a_misspelt_game_suggests_the_installed_one(install, dice_kit):
    install("dice_rules")
    (problem,) = kitpress.check(dice_kit(game="dyce"))
    assert (problem.code, problem.line, problem.value) == ("unknown-game", 4, "dyce")
    assert 'Did you mean "dice"?' in problem.hint


def test_two_packages_with_one_game_name_are_both_named(install, dice_kit):
    install("dice_rules")
    install("other_dice", game="Dice")
    (problem,) = kitpress.check(dice_kit())
    assert (problem.code, problem.line) == ("duplicate-name", 4)
    assert "dice_rules and other_dice" in problem.cause


@pytest.mark.parametrize(
    ("source", "target", "cause"),
    [
        ("import a_module_that_is_not_installed", ":Dice", "cannot be loaded"),
        ("def (", ":Dice", "cannot be loaded"),
        (DICE, ":Dyce", "cannot be loaded"),
        (DICE, "", "is not a class"),
        (DICE.replace("def score", "def scores"), ":Dice", "has no method score(source, file)."),
        (DICE.replace("kit, settings)", "kit)"), ":Dice", "has no method __init__(kit, settings)."),
        ("class Dice: ...", ":Dice", "__init__(kit, settings), problems() or score(source, file)."),
    ],
    ids=["import", "syntax", "no class", "module", "no method", "arguments", "empty class"],
)
def test_a_broken_package_is_named_at_the_game_key(install, dice_kit, source, target, cause):
    install("dice_rules", source, target=target)
    (problem,) = kitpress.check(dice_kit())
    assert (problem.code, problem.line, problem.value) == ("broken-game", 4, "dice")
    assert "dice_rules" in problem.cause
    assert cause in problem.cause


def test_only_the_game_that_a_kit_names_is_imported(install, dice_kit):
    install("dice_rules")
    install("chess_rules", game="chess")
    assert kitpress.check(dice_kit()) == []
    assert ("dice_rules" in sys.modules, "chess_rules" in sys.modules) == (True, False)


def test_a_kit_without_a_game_looks_up_no_entry_points(card_kit, monkeypatch):
    monkeypatch.setattr("importlib.metadata.entry_points", lambda **_: pytest.fail("Entry points were looked up."))
    assert kitpress.check(card_kit("<text>A</text>")) == []
