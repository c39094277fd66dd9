"""However a file was saved, it gives the same deck as the clean one, or a message that names the cause."""

import csv
import datetime
import io
import json

import pytest
from openpyxl.drawing.image import Image as Pasted
from PIL import Image
from workbooks import WORKBOOKS, Shown, edited, ods_cell, ods_of, saved, xls_book, xlsx_book

import kitpress
from kitpress import manifestos
from kitpress.api import open_kit
from reading import Built, on_page

HEADER = ["Name", "Coût (or)", "Hit Points", "items", "class"]
TYPED = ["007", "1.10", "+1", "no", "1:30", "{{ x }}", "<b>", "&", "2*3*4", 'a, "b"; c']
ROWS = [["Niño €", 3, 1.5, "rope", "two\nlines"], ["Fog", "", 12, "", "x"], TYPED[:5], TYPED[5:]]
PRINTED = ["Niño €|3|1.5|rope|two lines", "Fog||12||x", "|".join(TYPED[:5]), "|".join(TYPED[5:])]
CARD = "<text>{{ item.name }}|{{ item.cout_or }}|{{ item.hit_points }}|{{ item.items | rich }}|{{ item.class }}</text>"
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]


def separated(rows, separator=","):
    csv.writer(file := io.StringIO(), delimiter=separator).writerows(rows)
    return file.getvalue()


WRITERS = {
    "csv": lambda cards: separated(cards).encode(),
    "tsv": lambda cards: separated(cards, "\t").encode("utf-16"),
    **WORKBOOKS,
}


@pytest.fixture
def deck(make_kit):
    def make(kind, content, xml=CARD, sheet="", more=""):
        source = f"{{file: c.{kind}, sheet: {sheet}}}" if sheet else f"c.{kind}"
        spec = f"data: {{cards: {source}}}\nparts: {{cards: {{each: cards, size: tarot, front: card.xml}}}}\n{more}"
        return make_kit(spec, card_xml=xml, **{f"c_{kind}": content})

    return make


def texts(kit):
    file = Built(kitpress.prepare(kit)).first
    return [file.text(piece) for piece in file.pieces]


def values(kit):
    return [[str(cell) for cell in row.values()] for row in open_kit(kit).data["cards"]]


@pytest.mark.parametrize("kind", WRITERS)
@pytest.mark.parametrize(
    "rows",
    [
        [HEADER, *ROWS],
        [[f" {name.upper()} " for name in HEADER], *ROWS],
        [["My deck"], ["Version", 2], [], HEADER, [], *ROWS[:2], [""] * 5, *ROWS[2:], []],
        [["", *row, ""] for row in (HEADER, *ROWS)],
    ],
    ids=["clean", "capitals", "title and empty rows", "empty columns"],
)
def test_every_kind_of_sheet_gives_the_same_deck(deck, kind, rows):
    assert texts(deck(kind, WRITERS[kind](cards=rows))) == PRINTED


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("start", ["", "sep=;\r\n"])
def test_semicolons_and_decimal_commas(deck, encoding, start):
    rows = [HEADER, ["Niño €", 3, "1,5", "rope", "two\r\nlines"], *ROWS[1:]]
    assert texts(deck("csv", (start + separated(rows, ";")).encode(encoding))) == [
        PRINTED[0].replace("1.5", "1,5"),
        *PRINTED[1:],
    ]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_yaml_data_and_kit_yaml_as_windows_saves_them(deck, encoding):
    quoted = [[each if each in TYPED[:5] else json.dumps(each, ensure_ascii=False) for each in row] for row in ROWS]
    rows = ("- " + "  ".join(f"{name}: {cell}\r\n" for name, cell in zip(HEADER, row, strict=True)) for row in quoted)
    kit = deck("yaml", "\r\n".join(rows).encode(encoding), more="About: Café €\n")
    (kit / "kit.yaml").write_text((kit / "kit.yaml").read_text("utf-8"), encoding, newline="\r\n")
    assert (texts(kit), open_kit(kit).spec.about) == (PRINTED, "Café €")


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_score_file_as_windows_saves_it(tmp_path, encoding):
    (file := tmp_path / "game.yaml").write_text(
        "Players:\n\n  Zoë: [Given 3]\n  007: [given 2]\n", encoding, newline="\r\n"
    )
    assert kitpress.score("arcane-knowledge", file).scores == {"Zoë": 3, "007": 2}


def test_a_pack_as_windows_saves_it(tmp_path):
    pack = "Format: 1\nManifestos:\n  - Name: Café 1.10\n    Rule: some circle\n"
    (file := tmp_path / "pack.yaml").write_text(pack, "utf-16", newline="\r\n")
    problems, claims = manifestos.check_pack(file)
    assert (problems, list(claims)) == ([], ["Café 1.10"])


@pytest.mark.parametrize("line", ["  cost:\xa01", "\xa0\xa0cost: 1", "-\xa0name: B"])
def test_no_break_spaces_from_a_web_page_are_named(deck, line):
    problem = kitpress.check(deck("yaml", f"- name: A\n{line}\n".encode()))[0]
    assert (problem.line, "no-break space" in problem.message) == (2, True)


# The texts are what Excel and LibreOffice show.
FORMATS = [
    Shown(3.0, "General", "3"),
    Shown(0.1 + 0.2, "General", "0.3"),
    Shown(True, "General", "TRUE"),
    Shown(7, "000", "007"),
    Shown(1.1, "0.00", "1.10"),
    Shown(2.5, "0", "3"),
    Shown(-0.001, "0.00", "0.00"),
    Shown(1, "+0;-0;0", "+1"),
    Shown(-1, "+0;-0;0", "-1"),
    Shown(0, '0;-0;"none"', "none"),
    Shown(0.25, "0%", "25%"),
    Shown(1234.5, '"$"#,##0.00', "$1,234.50"),
    Shown(-5, "$#,##0.00_);($#,##0.00)", "($5.00)"),
    Shown(5, "#,##0.00 [$€-407]", "5.00 €"),
    Shown(0, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "$-"),
    Shown(12000, '#,##0,"k"', "12k"),
    Shown(12034, "00-000", "12-034"),
    Shown(2, '[=1]0" card";0" cards"', "2 cards"),
    Shown(1, '"Yes";"Yes";"No"', "Yes"),
    Shown(1.5, "# ?/?", "1 1/2"),
    Shown(0.5, "?/4", "2/4"),
    Shown(12345, "0.00E+00", "1.23E+04"),
    Shown(datetime.time(1, 30), "h:mm", "1:30"),
    Shown(datetime.time(13, 5), "h:mm AM/PM", "1:05 PM"),
    Shown(datetime.time(13, 5), 'h"h"mm', "13h05"),
    Shown(1.25, "[h]:mm", "30:00"),
    Shown(datetime.date(2027, 3, 4), "dd/mm/yyyy", "04/03/2027"),
    Shown(datetime.date(2027, 3, 4), "d mmm yyyy", "4 Mar 2027"),
]


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_cells_are_read_as_the_spreadsheet_shows_them(deck, kind):
    kit = deck(kind, WORKBOOKS[kind](cards=[["value or date"], *([cell] for cell in FORMATS)]))
    assert values(kit) == [[cell.text] for cell in FORMATS]


def test_numbers_take_the_decimal_mark_of_the_language(deck):
    content = WORKBOOKS["xlsx"](cards=[["a", "b"], [1.5, Shown(1234.5, "#,##0.00", "")]])
    assert values(deck("xlsx", content, more="language: de")) == [["1,5", "1.234,50"]]


def test_a_formula_prints_its_stored_result_and_needs_one(deck):
    unworked = WORKBOOKS["xlsx"](cards=[["a", "b"], [2, "=A2*3"]])
    (problem,) = kitpress.check(deck("xlsx", unworked))
    assert (problem.line, "no stored result" in problem.message) == (2, True)
    assert values(deck("xlsx", edited(unworked, "xl/worksheets/sheet1.xml", "</f><v ?(/|></v)>", "</f><v>6</v>"))) == [
        ["2", "6"]
    ]


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_an_error_in_a_cell_stops_the_build(deck, kind):
    if kind == "xls":
        (book := xls_book(cards=[["a"], [1]])).get_sheet(0).row(2).set_cell_error(0, "#REF!")
    content = {
        "xlsx": lambda: WORKBOOKS["xlsx"](cards=[["a"], [1], ["#REF!"]]),
        "xls": lambda: saved(book),
        "ods": lambda: ods_of({"cards": [ods_cell("a"), ods_cell(1), ods_cell("#REF!", 'table:formula="of:=A9"')]}),
    }[kind]()
    (problem,) = kitpress.check(deck(kind, content))
    assert (problem.line, "#REF!" in problem.message) == (3, True)


def test_a_merged_cell_belongs_to_each_of_its_rows(deck):
    rows = [["name", "type"], ["A", "Spell"], ["B"], ["C"]]
    new, old = xlsx_book(cards=rows), xls_book(cards=rows)
    new.active.merge_cells("B2:B3")
    old.get_sheet(0).merge(1, 2, 1, 1)
    free = ["".join(map(ods_cell, row)) for row in rows]
    free[1] = ods_cell("A") + ods_cell("Spell", 'table:number-rows-spanned="2"')
    for kind, content in (("xlsx", saved(new)), ("xls", saved(old)), ("ods", ods_of({"cards": free}))):
        assert values(deck(kind, content)) == [["A", "Spell"], ["B", "Spell"], ["C", ""]], kind


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_a_pasted_picture_is_printed(deck, kind):
    Image.new("RGB", (600, 600), "red").save(picture := io.BytesIO(), "PNG")
    frame = '<draw:frame><draw:image xlink:href="a.png"/></draw:frame>'
    rows = [ods_cell("name") + ods_cell("art"), ods_cell("A") + ods_cell("", inside=frame)]
    free = ods_of({"cards": rows}, **{"a.png": picture.getvalue()})
    (book := xlsx_book(cards=[["name", "art"], ["A"]])).active.add_image(Pasted(picture), "B2")
    kit = deck(kind, free if kind == "ods" else saved(book), '<image src="{{ picture(item.art) }}"/>')
    file = Built(kitpress.prepare(kit)).first
    assert file.pages[0].colour(*on_page(file.pieces[0], 35, 60)) == (255, 0, 0)


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_a_worksheet_is_chosen_by_name_or_number(deck, kind):
    content = WORKBOOKS[kind](Heroes=[["name"], ["A"]], Monsters=[["name"], ["B"]])
    assert [values(deck(kind, content, sheet=sheet)) for sheet in ("", "monsters", "2")] == [[["A"]], [["B"]], [["B"]]]
    (problem,) = kitpress.check(deck(kind, content, sheet="Monstres"))
    assert (problem.line, '"Monsters"' in problem.hint) == (3, True)


def test_a_hidden_worksheet_is_passed_over(deck):
    book = xlsx_book(Lists=[["name"], ["A"]], Cards=[["name"], ["B"]])
    book["Lists"].sheet_state, book.active = "hidden", 1
    assert values(deck("xlsx", saved(book))) == [["B"]]


@pytest.mark.parametrize(
    ("kind", "content", "line", "cause"),
    [
        ("csv", b"name,Name\nA,B\n", 1, "Two columns"),
        ("csv", b"name,text\nA,B\nC,one, two\n", 3, "no name"),
        ("csv", b'name,text\nA,"open\nB,C\n', 2, "quote"),
        ("csv", b"", 1, "empty"),
        *((kind, b"name,text\nA,B\n", None, "not a workbook") for kind in WORKBOOKS),
    ],
)
def test_a_broken_sheet_is_refused_with_its_cause(deck, kind, content, line, cause):
    (problem,) = kitpress.check(deck(kind, content))
    assert (problem.line, cause in str(problem)) == (line, True)


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_a_problem_names_its_worksheet_if_there_are_several(deck, kind):
    rows, check = [["Name", "Cost"], ["Fog", 1], ["Cat", 9]], "checks: [{data: cards, field: cost, max: 5}]"
    for others, place in (({}, f"c.{kind}:3"), ({"Notes": [["Hello"]]}, f"c.{kind}[Gear]:3")):
        (problem,) = kitpress.check(deck(kind, WORKBOOKS[kind](**others, Gear=rows), "<text>A</text>", "Gear", check))
        assert place in str(problem)
