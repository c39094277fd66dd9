"""`new` recognises quizzes and word games, symbols, keywords and the columns that crop a picture."""

import csv

import pytest
from PIL import Image
from workbooks import WORKBOOKS

import kitpress
from reading import Built, on_page

# The header, a row, the layout, and what the front and the back print, apart from the kit's title.
SHEETS = [
    ("Question|Answer|Explanation", "Who?|Ann|She did.", "question", "Who?", "Ann Explanation She did."),
    ("Frage|Antwort A|Antwort B|Richtig", "Wer?|Ann|Bo|b", "question", "Wer? A Ann B Bo", "B Bo"),
    ("question|optionA|optionB|correctAnswer", "Half?|2|1|1", "question", "Half? A 2 B 1", "B 1"),
    ("pregunta|opcion1|opcion2|correcta", "¿Quién?|Ann|Bo|2", "question", "¿Quién? A Ann B Bo", "B Bo"),
    ("question|choice 1|choice 2|correct index", "Who?|Ann|Bo|0", "question", "Who? A Ann B Bo", "A Ann"),
    ("question|options|right one", "Who?|Ann; Bo|Bo", "question", "Who? A Ann B Bo", "B Bo"),
    ("Question|Answer|Wrong 1|Wrong 2", "Who?|Bo|Cy|Ann", "question", "Who? A Ann B Bo C Cy", "B Bo"),
    ("French|English", "chat|cat", "question", "chat", "cat"),
    ("Q1|A1|Q2|A2", "Who?|Ann|When?|May", "numbered", "1 Who? 2 When?", "1 Ann 2 May"),
    ("Art|Art answer|Sport|Sport answer", "Who?|Ann|When?|May", "numbered", "Who? When?", "Ann May"),
    ("Word 1|Word 2|Word 3", "Ox|Elk|Yak", "numbered", "1 Ox 2 Elk 3 Yak", ""),
    ("Begriff|Tabu 1|Tabu 2", "Kuh|Milch|Gras", "forbidden", "KUH Milch Gras", ""),
    ("Word|Forbidden words", "Cow|milk, grass", "forbidden", "COW milk grass", ""),
    ("Left|Right", "Hot|Cold", "pair", "Hot Cold", ""),
    ("Word", "Ox", "word", "OX OX", ""),
    ("Text|Pick", "I like _ now.|1", "prompt", "I like ________ now. Pick 1", ""),
]


@pytest.fixture
def new(tmp_path):
    def make(*rows):
        with (tmp_path / "c.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(row.split("|") for row in rows)
        return kitpress.new(tmp_path / "game", spreadsheet=tmp_path / "c.csv")

    return make


@pytest.mark.parametrize(("header", "row", "layout", "front", "back"), SHEETS)
def test_the_columns_choose_the_layout(new, header, row, layout, front, back):
    made = new(header, row)
    assert made.problems == [] and f"The layout is {layout}," in " ".join(made.guesses)
    file = Built(kitpress.prepare(made.folder)).first
    printed = ["".join(each.text for each in file.page_of(box).characters(box)) for box in file.pieces]
    assert printed == [front.replace(" ", ""), back.replace(" ", "") or "Game"]


@pytest.mark.parametrize(
    "rows",
    [
        ("Name|Type|Cost|Text|A|B", "Imp|Beast|1|Draw a card.|1|2"),
        ("Name|Type|Banned", "Imp|Beast|no", "Ox|Beast|yes", "Elk|Beast|no", "Yak|Beast|no"),
        ("Name|Type|Keyword 1|Keyword 2|Text", "Imp|Beast|Flying|Haste|Draw a card."),
        ("Name|Type|Text|Left|Right", "Imp|Beast|Draw a card.|Forest|Road"),
        ("Name|Type|Cost|Text|Clue", "Imp|Beast|2|Draw a card.|Look in the attic."),
    ],
)
def test_a_battle_game_is_not_taken_for_a_word_game(new, rows):
    assert "The layout is classic," in " ".join(new(*rows).guesses)


def test_every_type_has_its_own_colour_and_icon(new):
    types = ["Action", "Action - Attack", "Attack", "Weapon", *(f"Kind {number}" for number in range(26))]
    kit = kitpress.open_kit(new("Name|Type", *(f"N{n}|{kind}" for n, kind in enumerate(types))).folder)
    assert len({*kit.data["icons"].values()}) == len({kit.spec.theme.colours[kind] for kind in types}) == len(types)


def test_symbols_get_a_first_definition(new):
    made = new("Name|Cost|Text", "Imp|{2}{R}{R}|{T}: take {gold 3} and {spice}.")
    assert made.problems == [] and ["Cost", "cost"] in map(str.split, made.guesses)
    assert not {*"{}"} & {*Built(kitpress.prepare(made.folder)).first.text()}


def test_other_uses_of_braces_and_brackets_are_pointed_out(new):
    made = new("Name|Text", "Imp|{T}: say {it is over, then}. [click] [click] [click]")
    assert made.problems == [] and all(each in " ".join(made.guesses) for each in ("{it is over, then}", '"[click]"'))
    assert "{T}" in Built(kitpress.prepare(made.folder)).first.text()


def test_a_worksheet_of_keywords_defines_them(tmp_path):
    sheets = {
        "Keywords": [["Name", "Reminder"], ["Flying", "It is up."]],
        "Deck": [["Name", "Text"], ["Imp", "Flying"]],
    }
    (file := tmp_path / "c.xlsx").write_bytes(WORKBOOKS["xlsx"](**sheets))
    built = Built(kitpress.prepare(kitpress.new(tmp_path / "game", spreadsheet=file).folder)).first
    assert [built.text(box) for box in built.faces()] == ["Imp Flying (It is up.)"]


def test_zoom_and_focus_crop_the_art_and_a_draft_prints_the_rest(new, tmp_path):
    picture = Image.new("RGB", (2000, 2000), "red")
    picture.paste("blue", (1000, 0, 2000, 2000))
    picture.save(tmp_path / "a.png")
    made = new("Name|Art|Zoom|Focus", "L|a.png|250%|left", "R|a.png|2.5|right", "Lost|b.png||", "Gone|c.png||")
    assert {problem.code for problem in made.problems} == {"missing-file"}
    file = Built(kitpress.prepare(made.folder, draft=True)).first
    seen = [{file.page_of(box).colour(*on_page(box, x, 40)) for x in (8, 55)} for box in file.faces()]
    assert seen[:2] == [{(255, 0, 0)}, {(0, 0, 255)}] and len(seen) == 4


def from_workbook(tmp_path, **sheets):
    (file := tmp_path / "c.xlsx").write_bytes(WORKBOOKS["xlsx"](**sheets))
    made = kitpress.new(tmp_path / "game", spreadsheet=file)
    return made, " ".join(" ".join(made.guesses).split())


def test_only_cards_are_printed_from_a_designer_s_workbook(tmp_path):
    made, told = from_workbook(
        tmp_path,
        Cards=[
            ["#", "Name", "Type", "Rarity", "HP", "Text", "Designer notes", "To-do"],
            ["7", "Imp", "Foe", "Rare", "3", "Haggle 2", "Too strong {ask Sam, soon}", "art"],
        ],
        Keywords=[["Keyword", "Reminder text"], ["Haggle N", "Pay {C N} less."]],
        Symbols=[["Symbol", "Meaning"], ["{C}", "Coin"]],
        Changelog=[["Date", "What"], ["May", "First pass"]],
    )
    assert made.problems == []
    file = Built(kitpress.prepare(made.folder)).first
    (text,) = map(file.text, file.faces())
    assert "7 · Rare" in text and "Pay 2 less" in text and "HP" in text
    assert not any(word in text.lower() for word in ("rarity", "strong", "art", "{"))
    assert kitpress.open_kit(made.folder).data["symbols"][0]["icon"] == "coin"
    assert ("cards.rarity", "Rare") in kitpress.translate(made.folder, "fr").messages
    assert all(each in told for each in ("Designer notes not printed", "To-do not printed", '"Changelog" is left out'))


def test_keywords_that_cannot_be_read_and_one_odd_symbol_are_named(tmp_path):
    made, told = from_workbook(
        tmp_path,
        Cards=[["Name", "Text"], ["Imp", "{T}: gain {G}."], ["Elf", "Say {it is over, then}."]],
        Keywords=[["Thing", "Reminder"], ["Flying", "It is up."]],
    )
    kit = kitpress.open_kit(made.folder)
    assert [*kit.spec.parts] == ["cards"] and [row["name"] for row in kit.data["symbols"]] == ["T", "G"]
    assert "no column of names" in told and "c.xlsx[Cards]:3" in told


def test_a_symbol_s_icon_may_be_a_file_s_name(tmp_path):
    (tmp_path / "art").mkdir()
    Image.new("RGB", (200, 200), "lime").save(tmp_path / "art" / "oil.png")
    made, _ = from_workbook(
        tmp_path, Cards=[["Name", "Text"], ["Imp", "Gain {O}."]], Symbols=[["Symbol", "Icon"], ["{O}", "oil.png"]]
    )
    assert Built(kitpress.prepare(made.folder)).first.pages[0].ink((0, 255, 0))
    (made.folder / "icons" / "oil.png").unlink()
    (problem,) = kitpress.check(made.folder, draft=True)
    assert problem.file.endswith("[Symbols]") and problem.line == 2


@pytest.mark.parametrize(
    ("file", "title"), [("Lantern Market", "Lantern Market"), ("lantern_cards_v2", "Lantern"), ("Lanterns", "Lantern")]
)
def test_a_file_s_name_may_complete_the_title(tmp_path, file, title):
    (path := tmp_path / f"{file}.csv").write_text("Name,Text\nImp,Go.\n")
    assert kitpress.open_kit(kitpress.new(tmp_path / "lantern", spreadsheet=path).folder).spec.title == title


def test_a_dash_is_no_cost(new):
    file = Built(kitpress.prepare(new("Name|Cost|Text", "Imp|2|Go.", "Inn|-|Rest.").folder)).first
    assert [sorted(file.text(box).split()) for box in file.faces()] == [["2", "Go.", "Imp"], ["Inn", "Rest."]]
