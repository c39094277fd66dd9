import csv
import json

import jsonschema
import pytest
import yaml
from PIL import Image
from workbooks import WORKBOOKS

import kitpress
from kitpress.api import open_kit
from reading import Built

LONG = "When this enters play, each other player discards a card and draws another from the top. "
SHEETS = {
    "fantasy": [
        ["Card Name", "Type", "Mana Cost", "Rules Text", "Flavor Text", "ATK", "DEF", "Rarity", "Qty", "ID"],
        ["Ember Imp", "Creature", "1", "Haste & rage.", "It burns.", "2", "1", "Common", "3", "007"],
        ["Tidal Wall", "Spell", "X", "Deal 2*3*4 <b> {{ x }}.", "", "0", "+1", "Rare", "1", "008"],
    ],
    "trivia": [["Question", "Answer"], ["Which river is the longest in Africa?", "The Nile"], ["Two and two?", "4"]],
    "words": [["Word"], ["Volcano"], ["no"], ["1:30"]],
    "numbers": [["Value", "Bulls"], ["55", "7"], ["104", "1.10"]],
    "german": [["Titel", "Kosten", "Stärke (⌀)", "Effekt"], ["Bär", "3", "12", "Ziehe zwei Karten."]],
    "odd headers": [
        ["#", "items", "class", "for", "2nd", 'a "b"', "%", "{{ x }}", "[= y =]", "None", "get", "a\\b", "m²"],
        ["1", "Rope", "Rogue", "you", "b2", "c3", "d4", "e5", "f6", "g7", "h8", "i9", "j10"],
    ],
    "odd types": [
        ["Name", "Type"],
        *([f"N{n}", t] for n, t in enumerate(["no", "a: b", "1", "Ink", "Red", "File", "<<"])),
    ],
    "wordy": [["Name", "Text", "Notes for the referee"], ["Tome", LONG * 7, LONG * 2]],
    "backs": [["Name", "Back", "Colour"], ["Fog", "Event", "#336699"], ["Cat", "", "#ffee00"]],
}


@pytest.fixture
def sheet(tmp_path):
    def write(rows, name="cards.csv"):
        with (tmp_path / name).open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows)
        return tmp_path / name

    return write


def validate(folder):
    text = (folder / "kit.yaml").read_text("utf-8")
    schema = folder / text.splitlines()[0].removeprefix("# yaml-language-server: $schema=")
    jsonschema.validate(yaml.safe_load(text), json.loads(schema.read_bytes()))


def squeezed(text):
    return "".join(text.casefold().split())


def test_new_alone_gives_a_game_that_builds(tmp_path):
    kitpress.new(folder := tmp_path / "night-fair")
    printout = kitpress.prepare(folder)
    assert (printout.title, printout.warnings) == ("Night Fair", [])
    validate(folder)


@pytest.mark.parametrize("name", ["arcane-knowledge", "rheber", "storyboard"])
def test_a_copy_has_the_kit_s_data_and_templates_of_its_own(tmp_path, name):
    kitpress.new(folder := tmp_path / "mine", copy=name)
    copy = open_kit(folder)
    assert copy.data == open_kit(name).data
    fronts = [copy.files.find(part.front) for each in copy.spec.parts.values() for part in each if part.front]
    assert all(path.is_relative_to(folder) or "common" in path.parts for path in fronts)
    validate(folder)


@pytest.mark.parametrize("name", SHEETS)
def test_every_cell_is_on_its_card(sheet, tmp_path, name):
    header, *rows = SHEETS[name]
    assert kitpress.new(tmp_path / "game", spreadsheet=sheet(SHEETS[name])).problems == []
    file = Built(kitpress.prepare(tmp_path / "game")).first
    rows = [dict(zip(header, row, strict=True)) for row in rows]
    rows = [row for row in rows for _ in range(int(row.get("Qty", 1)))]
    for row, front, back in zip(rows, file.faces(), sorted(file.faces("back"), key=order(file)), strict=True):
        for column in row.keys() - {"Qty", "Colour"}:
            assert squeezed(row[column]) in squeezed(file.text(back if column in ("Back", "Answer") else front)), column
    validate(tmp_path / "game")


def order(file):
    fronts = [(piece["id"], piece["copy"]) for piece in file.faces()]
    return lambda piece: fronts.index((piece["id"], piece["copy"]))


def test_the_guesses_are_told(sheet, tmp_path):
    told = [
        " ".join(line.split()) for line in kitpress.new(tmp_path / "a", spreadsheet=sheet(SHEETS["fantasy"])).guesses
    ]
    assert {"Card Name title", "Type type", "Mana Cost cost", "Rules Text text", "Qty how many to print"} <= {*told}


def test_a_cost_may_be_icons(sheet, tmp_path):
    rows = [["Name", "Cost"], ["Twin", ":fire::fire:"], ["Mint", "2:coins:"]]
    assert ["Cost", "cost"] in map(str.split, kitpress.new(tmp_path / "a", spreadsheet=sheet(rows)).guesses)


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_a_workbook_s_cards_are_found_behind_its_notes(tmp_path, kind):
    content = WORKBOOKS[kind](Notes=[["Read me"], ["The cards are next."]], Deck=SHEETS["trivia"], More=SHEETS["words"])
    (file := tmp_path / f"My cards #2.{kind}").write_bytes(content)
    for wanted, count in (("", 2), ("more", 3)):
        assert kitpress.new(tmp_path / f"game{wanted}", spreadsheet=file, sheet=wanted).problems == []
        assert len(open_kit(tmp_path / f"game{wanted}").data["cards"]) == count


def test_yaml_rows_need_not_be_alike(tmp_path):
    (file := tmp_path / "c.yaml").write_text(
        "- {name: Fog, tags: [wet, grey]}\n- {name: Cat, lives: 9, tags: old}\n- {name: Ox}"
    )
    assert kitpress.new(tmp_path / "game", spreadsheet=file).problems == []
    text = Built(kitpress.prepare(tmp_path / "game")).first.text()
    assert all(word in text for word in ("wet and grey", "9", "old"))


@pytest.mark.parametrize("name", ["Zoë's [a] #1", "007", "{{ x }} [= y =]"])
def test_the_folder_name_becomes_the_title(sheet, tmp_path, name):
    kitpress.new(tmp_path / name, spreadsheet=sheet(SHEETS["words"]))
    kitpress.new(tmp_path / "alone" / name)
    assert {open_kit(each / name).spec.title.lower() for each in (tmp_path, tmp_path / "alone")} == {name.lower()}


def test_pictures_come_along_however_they_are_named(sheet, tmp_path):
    cells = [
        "a.png",
        "art/b.png",
        "art\\c.png",
        "C:\\Users\\Ann\\Desktop\\d.png",
        "E.PNG",
        "f",
        "more/b.png",
        "ART/G.png",
        "",
    ]
    files = ["a.png", "art/b.png", "art/c.png", "art/d.png", "art/e.png", "art/f.png", "more/b.png", "art/g.png"]
    colours = [(30 * number, 200, 90) for number in range(len(files))]
    for name, colour in zip(files, colours, strict=True):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        Image.new("RGB", (700, 700), colour).save(tmp_path / name)
    rows = [["Name", "Art"], *([f"Card {n}", cell] for n, cell in enumerate(cells))]
    assert kitpress.new(tmp_path / "game", spreadsheet=sheet(rows)).problems == []
    file = Built(kitpress.prepare(tmp_path / "game")).first
    for piece, colour in zip(file.faces(), colours, strict=False):
        assert file.page_of(piece).colour(piece["x"] + piece["width"] / 2, piece["y"] + piece["height"] / 2.5) == colour


@pytest.mark.parametrize("cell", ["lost.png", "../outside.png", "link.png"])
def test_a_missing_picture_is_named_and_none_is_taken_from_elsewhere(sheet, tmp_path, cell, symlink):
    Image.new("RGB", (700, 700)).save(tmp_path / "outside.png")
    (tmp_path / "own").mkdir()
    if "link" in cell:
        symlink(tmp_path / "own/link.png", tmp_path / "outside.png")
    (problem,) = kitpress.new(
        tmp_path / "game", spreadsheet=sheet([["Name", "Art"], ["A", cell]], "own/c.csv")
    ).problems
    assert cell.removeprefix("../") in problem.message and "c.csv:2" in str(problem)
    assert not [*(tmp_path / "game").rglob("*.png")]


@pytest.mark.parametrize("name", ["kit.yaml", "card.xml.j2", "cards.csv"])
def test_nothing_is_overwritten(sheet, tmp_path, name):
    (folder := tmp_path / "game").mkdir()
    (folder / name).write_text("mine")
    for request in ({}, {"spreadsheet": sheet(SHEETS["words"])}):
        with pytest.raises(kitpress.KitError, match="there already"):
            kitpress.new(folder, **request)
        assert {path.name: path.read_text() for path in folder.iterdir()} == {name: "mine"}


def test_a_kit_may_start_in_the_folder_of_its_sheet(sheet, tmp_path):
    assert kitpress.new(tmp_path, spreadsheet=sheet(SHEETS["words"])).problems == []


def test_every_worksheet_of_cards_becomes_a_part_with_its_pictures(tmp_path):
    Image.new("RGBA", (700, 700)).save(tmp_path / "cog.png")
    sheets = {
        "Sheet1": [],
        "Deck": SHEETS["fantasy"],
        "Gear": [["Name", "Art", "# of copies"], ["Cog", "cog.png", 3]],
        "Sea Tiles": [["Name", "Text"], ["Reef", "Safe"]],
        "Item": SHEETS["trivia"],
        "Board": [["Column", "Row", "Label"], [1, 1, "Port"]],
        "Empty": [],
    }
    (file := tmp_path / "all.xlsx").write_bytes(WORKBOOKS["xlsx"](**sheets))
    made = kitpress.new(folder := tmp_path / "game", spreadsheet=file)
    assert made.problems == []
    assert not [each for each in made.guesses if '"Empty"' in each or '"Sheet1"' in each]
    assert '"Board" is left out, because its columns' in " ".join(made.guesses)
    assert [*open_kit(folder).spec.parts] == ["cards", "gear", "sea_tiles", "cards_4"]
    assert len(Built(kitpress.prepare(folder)).first.faces(part="gear")) == 3
    assert 'fit="whole"' in (folder / "gear-front.xml.j2").read_text()
    validate(folder)
    kitpress.new(tmp_path / "one", spreadsheet=file, sheet="Gear")
    assert [*open_kit(tmp_path / "one").spec.parts] == ["cards"]


@pytest.mark.parametrize("types", [[], ["Type"]])
def test_a_column_of_colour_names_colours_the_cards_and_is_printed(sheet, tmp_path, types):
    rows = [
        ["Card", "Cost", "Colour", *types],
        *([f"N{n}", 1, each, *types] for n, each in enumerate(["red", "Yellow", "blau"])),
    ]
    file = Built(kitpress.prepare(kitpress.new(tmp_path / "tea", spreadsheet=sheet(rows)).folder)).first
    image = file.pages[0].image(4)
    frames = [image.getpixel((round(4 * (each["x"] + 2.7)), round(4 * (each["y"] + 30)))) for each in file.pieces[:3]]
    assert [tuple(level > 150 for level in each[:3]) for each in frames] == [(1, 0, 0), (1, 1, 0), (0, 0, 1)]
    assert "yellow" in squeezed(text := file.text(file.pieces[1])) and "Colour" not in text
