"""A new kit accounts for every column and worksheet of its spreadsheet."""

import pytest
from openpyxl.styles import Font
from workbooks import WORKBOOKS, saved, xlsx_book

import kitpress
from reading import Built


@pytest.fixture
def new(tmp_path):
    def make(content, kind="csv", lang="en"):
        (path := tmp_path / f"cards.{kind}").write_bytes(content.encode() if isinstance(content, str) else content)
        return kitpress.new(tmp_path / "kit", spreadsheet=path, lang=lang)

    return make


def faces(made, face="front", **request):
    file = Built(kitpress.prepare(made.folder, **request)).first
    return [" ".join(file.text(piece).split()) for piece in file.pieces if piece["face"] == face]


def test_a_slip_in_a_quantity_is_reported(new):
    made = new("Name,Text,Copies\nHeron,Draw.,3\nMiner,Move.,two\nTide,Stop.,some\n")
    assert [(each.code, each.line) for each in made.problems] == [("invalid-quantity", 3), ("invalid-quantity", 4)]


@pytest.mark.parametrize("name", ["Copeis", "No. of copies", "Qty in deck", "Stückzahl"])
def test_the_column_of_copies_is_found_under_other_names(new, name):
    assert len(faces(new(f"Name,Text,{name}\nHeron,Draw.,3\nMiner,Move.,2\n"))) == 5


@pytest.mark.parametrize("header", ["Category,Question,Answer", "Kategorie,Frage,Antwort", "Type,Q,A"])
def test_an_answer_is_on_the_back_even_on_a_one_sided_printer(new, header):
    made = new(f"{header}\nArt,Who painted The Night Watch?,Rembrandt\nFolk,How many strings has a violin?,4\n")
    assert faces(made) == ["ART Who painted The Night Watch?", "FOLK How many strings has a violin?"]
    assert sorted(faces(made, "back")) == ["ART Rembrandt", "FOLK 4"]
    assert any("on the back" in line for line in made.guesses)
    assert kitpress.open_kit(made.folder).spec.parts["cards"][0].keep_backs


@pytest.mark.parametrize(
    ("header", "lang", "printed"),
    [
        ("Name,Text,Name (de),Text (de)", "en", "Well Draw a card."),
        ("name_en,text_en,name_de,text_de", "en", "Well Draw a card."),
        ("Name,Text,German name,Text [German]", "en", "Well Draw a card."),
        ("Name (en),Text (en),Name (de),Text (de)", "de", "Brunnen Ziehe eine Karte."),
    ],
)
def test_only_one_language_is_printed(new, header, lang, printed):
    made = new(f"{header}\nWell,Draw a card.,Brunnen,Ziehe eine Karte.\n", lang=lang)
    assert faces(made) == [printed]
    other = "de" if lang == "en" else "en"
    assert sum(f"build with --lang {other} to print it" in line for line in made.guesses) == 2


def test_hidden_columns_and_checkboxes_for_the_author_are_not_printed(new):
    book = xlsx_book(Cards=[["Name", "Text", "Balance", "Done", "Old"], ["Well", "Draw.", 0.7, True, 4]])
    book.active["E1"].font = Font(strike=True)
    book.active.column_dimensions["C"].hidden = True
    made = new(saved(book), "xlsx")
    assert faces(made) == ["Well Draw."]
    assert sum("not printed" in line for line in made.guesses) == 3


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_a_worksheet_with_a_mistake_is_reported_and_not_dropped(new, kind):
    sheets = {
        "Cards": [["Name", "Text"], ["Heron", "Draw."]],
        "Events": [["Name", "Text"], ["Storm", "Wait."], ["Fog", "#REF!"]],
        "Prompts": [["Prompt"], ["Sing a song."]],
        "Notes": [["To do"], ["Draw the art."]],
    }
    made = new(WORKBOOKS[kind](**sheets), kind)
    assert [(each.code, each.file.endswith("[Events]"), each.line) for each in made.problems] == [
        ("formula-error", True, 3)
    ]
    assert 'sheet: "Prompts"' in (made.folder / "kit.yaml").read_text("utf-8")
    assert any('"Notes" is left out, because it seems to hold your own notes' in line for line in made.guesses)
