"""An edit of a table changes its own text in the file, and nothing else."""

import io
import zipfile

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment
from openpyxl.worksheet.table import Table
from workbooks import WORKBOOKS, Shown, edited, saved, xlsx_book

import kitpress
from kitpress import FileChanged, KitEditor, UsageError

SHEET = "xl/worksheets/sheet1.xml"


@pytest.fixture
def deck(make_kit):
    def make(ending, content, spec=""):
        spec = f"data:\n  cards: cards.{ending}\nparts:\n  cards: {{each: cards, size: poker, front: card.xml}}\n{spec}"
        folder = make_kit(spec, card_xml="<text>{{ item.name }}</text>")
        (folder / f"cards.{ending}").write_bytes(content)
        return folder / f"cards.{ending}"

    return make


def table(file):
    return KitEditor(file.parent).table("cards")


def printed(file):
    return [{key: str(cell) for key, cell in row.items()} for row in kitpress.open_kit(file.parent).data["cards"]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(("separator", "end"), [(",", "\n"), (";", "\r\n"), ("\t", "\r")])
def test_a_csv_file_keeps_its_encoding_separator_and_line_ends(deck, encoding, separator, end):
    def content(*lines):
        return end.join(lines).replace("|", separator).encode(encoding)

    file = deck("csv", content("Deck||", "Name|Text|Cost", '"Élan"|"One\nTwo"|007', "", "Bee| Buzz |2"))
    table(file).set_cell(3, "Name", "Déjà")
    table(file).set_cell(6, "Cost", f'1{separator} or "X"')
    table(file).add_row({"Name": "Cat"})
    assert file.read_bytes() == content(
        "Deck||", "Name|Text|Cost", '"Déjà"|"One\nTwo"|007', "", 'Bee| Buzz |"1| or ""X"""', "Cat| |"
    )
    table(file).add_column("Art")
    table(file).remove_row(6)
    table(file).remove_column("Cost")
    assert file.read_bytes() == content("Deck||", "Name|Text|Art", '"Déjà"|"One\nTwo"|', "", "Cat| |")


def test_a_character_that_the_encoding_lacks_is_refused(deck):
    file = deck("csv", before := "Name,Text\nÉlan,Déjà vu\n".encode("cp1252"))
    with pytest.raises(UsageError, match="→"):
        table(file).set_cell(2, "Text", "A → B")
    assert file.read_bytes() == before


def test_a_list_of_one_column_can_take_commas_and_a_second_column(deck):
    file = deck("csv", b"Name\nAnt\nBee, small\nCat\nDog\n")
    table(file).set_cell(2, "Name", "Ant; red")
    table(file).add_column("Cost")
    assert [row["Name"] for row in printed(file)] == ["Ant; red", "Bee, small", "Cat", "Dog"]


def test_yaml_keeps_its_comments_quotes_and_layout(deck):
    lines = ["# Deck", "- name: Ant  # small", "  text: |", "    One", "", "# Next", "- {name: 'Bee', text: Buzz}", ""]
    file = deck("yaml", "\r\n".join(lines).encode())
    table(file).set_cell(1, "name", "Card #3: no")
    table(file).set_cell(1, "text", "Two\nlines")
    table(file).set_cell(2, "name", "Bee's")
    table(file).add_column("cost")
    table(file).add_row({"name": "Cat", "cost": "2"})
    assert file.read_bytes().decode().split("\r\n") == [
        *("# Deck", '- name: "Card #3: no"  # small', "  text: |-", "    Two", "    lines", '  cost: ""', "", "# Next"),
        *("- {name: 'Bee''s', text: Buzz, cost: \"\"}", '- {name: Cat, text: "", cost: 2}', ""),
    ]
    table(file).remove_column("text")
    table(file).remove_row(2)
    assert printed(file) == [{"name": "Card #3: no", "cost": ""}, {"name": "Cat", "cost": "2"}]
    assert file.read_text().count("# ") == 3


def test_a_yaml_value_that_an_alias_repeats_is_not_changed(deck):
    file = deck("yaml", before := b"- {name: Ant, text: &same Small}\n- {name: Bee, text: *same}\n")
    with pytest.raises(UsageError):
        table(file).set_cell(2, "text", "Large")
    assert file.read_bytes() == before


def test_a_table_inside_kit_yaml_is_edited_there(make_kit):
    kit = make_kit("data:\n  coins:\n    - {value: 1}  # copper\nparts: {a: {size: mini, front: a.xml}}\n", a_xml="")
    KitEditor(kit).table("coins").add_row({"value": "5"})
    assert "    - {value: 1}  # copper\n    - {value: 5}\nparts" in (kit / "kit.yaml").read_text()


def members(file):
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_a_workbook_keeps_its_other_members_formats_and_styled_words(deck):
    book = xlsx_book(
        Cards=[["Name", "Text", "Odds", "Price"], ["Ant", "", Shown(0.05, "0%", ""), Shown(1, "0.00", "")]],
        Notes=[["x"]],
    )
    book["Cards"]["B2"] = CellRichText("Deal ", TextBlock(InlineFont(b=True), "two"), " damage")
    book["Cards"]["A2"].comment = Comment("Too strong?", "Me")
    before = members(file := deck("xlsx", saved(book)))
    for column, text in {"Name": "007", "Text": "Deal three damage & <draw>", "Odds": "7%", "Price": "2.5"}.items():
        table(file).set_cell(2, column, text)
    assert [name for name, content in members(file).items() if content != before[name]] == [SHEET]
    name, text, odds, price = (cell.value for cell in openpyxl.load_workbook(file, rich_text=True)["Cards"][2])
    assert (name, odds, price, text[1].text, text[1].font.b) == ("007", 0.07, 2.5, "three", True)
    assert printed(file) == [{"Name": "007", "Text": "Deal three damage & <draw>", "Odds": "7%", "Price": "2.50"}]


def with_results(workbook, *results):
    for result in results:
        workbook = edited(workbook, SHEET, r"</f><v ?/>|</f><v></v>", f"</f><v>{result}</v>")
    return workbook


def test_a_cell_is_read_only_if_a_printed_formula_would_go_out_of_date(deck):
    rows = [
        ["Name", "Attack", "Power", "Copies"],
        ["Ant", 1, "=B2*2", 2],
        ["Bee", 2, 9, 3],
        ["Total", "", "", "=SUM(D2:D3)"],
    ]
    file = deck("xlsx", with_results(saved(xlsx_book(Cards=rows)), 2, 5))
    assert [[*row.locked] for row in table(file).rows] == [["Attack", "Power"], [], ["Copies"]]
    with pytest.raises(UsageError, match="C2"):
        table(file).set_cell(2, "Attack", "4")
    table(file).set_cell(2, "Copies", "4")
    table(file).add_row({"Name": "Cat", "Attack": "3", "Power": "1", "Copies": "1"})
    table(file).remove_row(2)
    book = openpyxl.load_workbook(file)
    assert (book.active["C2"].value, book.active["D4"].value, book.calculation.fullCalcOnLoad) == (
        "=B2*2",
        rows[3][3],
        True,
    )
    assert [row["Name"] for row in printed(file)] == ["Bee", "Cat"]


@pytest.mark.parametrize("formula", ["=Other!A1", "=Bonus", "=SUM(Other!A:A)", '=INDIRECT("B2")'])
def test_formulas_are_followed_through_worksheets_and_names(deck, formula):
    book = xlsx_book(Cards=[["Name", "Attack", "Power"], ["Ant", 1, formula]], Other=[["=Cards!$B$2+1"]])
    book.defined_names["Bonus"] = openpyxl.workbook.defined_name.DefinedName("Bonus", attr_text="Other!$A$1")
    assert "Attack" in table(deck("xlsx", with_results(saved(book), 2))).rows[0].locked


def test_a_workbook_gains_and_loses_rows_and_columns(deck):
    book = xlsx_book(Cards=[["Name", "Cost"], ["Ant", Shown(1, "0.0", "")], ["Bee", Shown(2, "0.0", "")]])
    book.active.add_table(Table(displayName="Cards", ref="A1:B3"))
    file = deck("xlsx", saved(book))
    table(file).add_row({"Name": "Cat", "Cost": "3"})
    table(file).add_column("Art")
    table(file).set_cell(3, "Art", "bee.png")
    table(file).remove_row(2)
    assert printed(file) == [
        {"Name": "Bee", "Cost": "2.0", "Art": "bee.png"},
        {"Name": "Cat", "Cost": "3.0", "Art": ""},
    ]
    assert openpyxl.load_workbook(io.BytesIO(file.read_bytes())).active.tables["Cards"].ref == "A1:B4"
    table(file).remove_column("Art")
    assert [*printed(file)[0]] == ["Name", "Cost"]
    with pytest.raises(UsageError):
        table(file).rename_column("Cost", "Price")


def test_a_file_that_cannot_be_written_has_a_reason_and_an_editable_copy(deck):
    file = deck("ods", before := WORKBOOKS["ods"](Cards=[["Name", "Cost"], ["Ant", "1"]]))
    assert "ODS" in table(file).read_only
    table(file).copy_to_csv()
    table(file).set_cell(2, "Cost", "5")
    assert (file.read_bytes(), printed(file)) == (before, [{"Name": "Ant", "Cost": "5"}])


def test_a_renamed_column_is_followed_and_a_used_one_is_not_removed(deck):
    file = deck("csv", b"Name,Cost\nAnt,1\n", "checks:\n  - {data: cards, unique: name}  # no twins\n")
    with pytest.raises(UsageError):
        table(file).remove_column("Name")
    table(file).rename_column("Name", "Card title")
    assert kitpress.check(file.parent) == []
    assert "unique: Card title}  # no twins" in (file.parent / "kit.yaml").read_text()


def test_the_translations_of_a_column_are_renamed_with_it(deck):
    file = deck("csv", b"Name,Text,Text (de),Name (de)\nAnt,Run.,Lauf.,Ameise\n")
    table(file).rename_column("Text", "Effect")
    assert table(file).columns == ["Name", "Effect", "Effect (de)", "Name (de)"]


def test_a_row_that_stops_the_kit_can_be_corrected(deck):
    file = deck("csv", b"Name,Cost\nAnt,#REF!\nBee,2\n")
    assert [each.line for each in KitEditor(file.parent).load_problems] == [2]
    table(file).set_cell(2, "Cost", "1")
    assert kitpress.check(file.parent) == []


def test_an_outside_change_is_never_overwritten_by_an_edit_or_its_undo(deck):
    file = deck("csv", before := b"Name,Cost\nAnt,1\n")
    editor = KitEditor(file.parent)
    edit = table(file).set_cell(2, "Cost", "2")
    with pytest.raises(FileChanged):
        editor.table("cards").set_cell(2, "Name", "Asp")
    with pytest.raises(FileChanged):
        editor.reopened().require({"cards.csv": editor.versions["cards.csv"]})
    edit.undo()
    assert file.read_bytes() == before
    edit.redo()
    file.write_bytes(outside := b"Name,Cost\nAnt,3\n")
    with pytest.raises(FileChanged):
        edit.undo()
    assert file.read_bytes() == outside


def test_a_bundled_kit_is_read_only():
    editor = KitEditor("arcane-knowledge")
    assert editor.table("knowledge").read_only
    with pytest.raises(UsageError):
        editor.set_title("Mine")
