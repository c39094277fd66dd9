"""Columns such as Text (de) translate the column beside them."""

import polib
import pytest
from click.testing import CliRunner
from openpyxl import Workbook
from openpyxl.styles import Font

import kitpress
from kitpress.cli.main import app
from kitpress.i18n.selection import translator_for
from reading import Built

SPEC = "data: {cards: cards.csv}\nparts: {cards: {each: cards, size: poker, front: card.xml}}\n"
CARD = """\
<column padding="5">
  <text height="8">{{ item.name }}</text>
  <text height="16">{{ item.text | rich }}</text>
  <text>{{ item.type }}</text>
</column>
"""
HEADER = "Name,Type,Text,Name (de),Text (de)\n"
WELL = "Well,Place,Draw 3 cards.,Brunnen,Ziehe 3 Karten.\n"
MILL = "Mill,Place,Gain 5 :coins:.,Mühle,Nimm 5 :coins:.\n"
GERMAN = {"Trial": "Probe", "Cards": "Karten", "Place": "Ort"}


@pytest.fixture
def deck(make_kit):
    def make(rows, header=HEADER, card=CARD, catalog=GERMAN):
        folder = make_kit(SPEC, cards_csv=header + rows, card_xml=card)
        if catalog:
            fill(folder, catalog)
        return folder

    return make


def fill(folder, texts, lang="de"):
    po = polib.pofile(kitpress.translate(folder, lang).catalog)
    for entry in po:
        entry.msgstr = texts.get(entry.msgid, entry.msgstr)
    po.save()
    return [entry.msgid for entry in po if not entry.obsolete]


def printed(folder, lang="de", **request):
    return Built(kitpress.prepare(folder, lang=lang, **request)).first.text()


def problems(folder, **request):
    found = kitpress.check(folder, lang="de", **request)
    return [(each.code, each.file.replace("\\", "/").split("/")[-1], each.line) for each in found]


def test_the_cells_are_read_at_every_build_and_the_catalog_gives_the_rest(deck):
    folder = deck(WELL + MILL)
    assert fill(folder, {}) == ["Trial", "Cards", "Place"]
    assert "Brunnen Ziehe 3 Karten. Ort" in printed(folder)
    assert "Well Draw 3 cards. Place" in printed(folder, None)
    (folder / "cards.csv").write_text(HEADER + WELL.replace("Brunnen", "Quelle"))
    assert "Quelle Ziehe 3 Karten. Ort" in printed(folder)


def test_without_a_catalog_only_the_other_texts_are_missing(deck):
    folder = deck(WELL, catalog=None)
    assert kitpress.describe(folder).languages == ["en", "de"]
    found = kitpress.check(folder, lang="de")
    assert {each.value for each in found} == {"Place"}
    assert all("kitpress translate" in each.hint for each in found)
    assert "Brunnen Ziehe 3 Karten. Place" in printed(folder, draft=True)


@pytest.mark.parametrize("lang", ["de", "pl"])
def test_columns_for_all_that_the_pieces_say_need_no_catalog(deck, lang):
    folder = deck(
        WELL.replace("\n", ",Ort\n"), HEADER.replace("\n", ",Type (de)\n").replace("(de)", f"({lang})"), catalog=None
    )
    assert "Brunnen Ziehe 3 Karten. Ort" in printed(folder, lang)
    (warning,) = kitpress.check(folder, lang=lang)
    assert (warning.severity, warning.code) == ("warning", "guide-not-translated")


@pytest.mark.parametrize(
    ("cell", "code"),
    [
        ("Nimm 6 :coins:.", "invalid-translation"),
        ("Nimm 5.", "invalid-translation"),
        ("Nimm **5 :coins:.", "invalid-translation"),
        ("Nimm 5 :coins: \U00013000.", "missing-glyph"),
        ("Nimm 5 :coins:" + " und noch mehr" * 30, "overflow"),
        ("", "missing-translation"),
    ],
)
def test_a_faulty_cell_is_reported_at_its_row_and_a_draft_keeps_the_cell_beside_it(deck, cell, code):
    folder = deck(WELL + MILL.replace("Nimm 5 :coins:.", cell))
    assert problems(folder) == problems(folder, draft=True) == [(code, "cards.csv", 3)]
    assert "Mühle" in printed(folder, draft=True)


def test_two_faulty_cells_in_a_row_are_both_reported(deck):
    assert problems(deck("Well 4,Place,Draw 4.,Brunnen 6,Ziehe 6.\n")) == [("invalid-translation", "cards.csv", 2)] * 2


@pytest.mark.parametrize(
    ("row", "code"),
    [
        ("Pond,Place,Draw 3 cards.,Teich,Nimm 3 Karten.", "conflicting-translation"),
        ("Pond,Place,Draw 3 cards.,Teich,", "missing-translation"),
        ("Pond,Place,,Teich,Raste.", "invalid-translation"),
        ("Place,Place,Rest.,,Raste.", "missing-translation"),
    ],
)
def test_no_cell_is_passed_over(deck, row, code):
    folder = deck(WELL)
    (folder / "cards.csv").write_text(HEADER + WELL + row)
    assert problems(folder) == [(code, "cards.csv", 3)]


def test_a_catalog_may_repeat_a_cell_or_fill_an_empty_one_but_not_differ(deck):
    folder = deck(WELL.replace("Brunnen", ""), catalog=GERMAN | {"Well": "Quelle"})
    assert "Quelle Ziehe" in printed(folder)
    (folder / "cards.csv").write_text(HEADER + WELL)
    assert "Well" in fill(folder, {})
    assert problems(folder) == [("conflicting-translation", "cards.csv", 2)]
    fill(folder, {"Well": "Brunnen"})
    assert problems(folder) == []
    assert "Well" not in fill(folder, {})


def test_a_region_falls_back_to_its_language(deck):
    folder = deck(WELL.strip() + ",Sodbrunnen\n" + MILL, HEADER.strip() + ",Name (de-CH)\n")
    assert kitpress.describe(folder).languages == ["en", "de", "de-CH"]
    swiss = printed(folder, "de-CH")
    assert "Sodbrunnen Ziehe" in swiss
    assert "Mühle" in swiss
    assert "Sodbrunnen" not in printed(folder)


def test_a_card_in_two_languages_can_keep_both(deck):
    card = '<text>{{ item.name | verbatim }} / {{ item["Name (de)"] | verbatim }}</text>'
    folder = deck(WELL, card=card)
    assert "Well / Brunnen" in printed(folder)
    assert "Well / Brunnen" in printed(folder, None)


def test_the_word_no_is_translated(deck):
    assert "Nein Ziehe" in printed(deck("No,Place,Draw.,Nein,Ziehe.\n"))


def test_a_translated_cell_keeps_its_own_bold(make_kit):
    folder = make_kit(SPEC.replace("csv", "xlsx"), card_xml=CARD)
    book = Workbook()
    for row in (HEADER, WELL, MILL):
        book.active.append(row.strip().split(","))
    book.active["E2"].font = Font(bold=True)
    book.save(folder / "cards.xlsx")
    kit = kitpress.open_kit(folder)
    translator = translator_for(kit, "de", None, False)
    text = translator.translate(translator.lazy_data(kit.data)["cards"][0]["Text"])
    assert [*text.runs()] == [("Ziehe 3 Karten.", 1)]


def test_a_formula_error_is_reported_at_its_row(deck):
    folder = deck(WELL)
    (folder / "cards.csv").write_text(HEADER + WELL.replace("Brunnen", "#WERT!"))
    assert [(each.line, each.value) for each in kitpress.check(folder, lang="de")] == [(2, "#WERT!")]


def rewrite(folder, rows):
    (folder / "cards.csv").write_text(HEADER + rows, "utf-8")


def test_a_cell_whose_source_has_changed_is_outdated_until_it_is_edited_or_accepted(deck, tmp_path):
    kitpress.build(folder := deck(WELL + MILL), tmp_path / "output")
    rewrite(folder, MILL + (changed := WELL.replace("Draw", "Discard")))
    kitpress.build(folder, tmp_path / "output")  # A build in the kit's language does not accept it.
    assert problems(folder) == [("outdated-translation", "cards.csv", 3)]
    assert "Brunnen Discard 3 cards." in printed(folder, draft=True)
    rewrite(folder, changed.replace("Ziehe", "Verliere"))
    assert problems(folder) == []
    rewrite(folder, changed)
    done = CliRunner().invoke(app, ["translate", str(folder), "de", "--accept"])
    assert "Discard 3 cards." in done.stdout and "Accepted 1 translation." in done.stdout
    assert problems(folder) == []


def test_new_starts_the_record_and_a_damaged_one_is_reported(tmp_path):
    (file := tmp_path / "cards.csv").write_text("Text,Text (de)\nDraw a card from the deck.,Ziehe eine Karte.\n")
    folder = kitpress.new(tmp_path / "game", spreadsheet=file).folder
    (folder / "cards.csv").write_text(file.read_text().replace("Draw", "Take"))
    assert problems(folder) == [("outdated-translation", "cards.csv", 2)]
    (folder / ".translated.json").write_text("<<<<<<< HEAD")
    assert problems(folder) == [("cannot-read", ".translated.json", None)]


def test_of_two_translations_the_faulty_one_is_reported_with_its_fault(deck):
    rows = "Pond,Place,Draw 3 cards.,Teich,Ziehe 2 Karten.\n" + WELL
    (problem,) = kitpress.check(deck(rows), lang="de")
    assert (problem.code, problem.line) == ("conflicting-translation", 2)
    assert "has 2 where the source has 3" in problem.message and '"Well" on line 3' in problem.message


def test_amounts_and_ids_need_no_translation(deck):
    card = "<column><text>{{ item.type }}</text><text>{{ item.text }}</text><text>LM-{{ 7 }}</text></column>"
    folder = deck("Well,X+1,X,Brunnen,\n", card=card, catalog=None)
    assert "X+1 X LM-7" in printed(folder)
    update = kitpress.translate(folder, "de")
    assert {entry.msgid for entry in polib.pofile(update.catalog)} == {"Trial", "Cards"}
    assert problems(deck("Well,HP-2,X,Brunnen,\n", card=card, catalog=None)) == [
        ("missing-translation", "cards.csv", 2)
    ]


def test_a_finished_catalog_is_not_to_be_filled_in(deck):
    for catalog, is_asked in ((None, True), (GERMAN, False)):
        done = CliRunner().invoke(app, ["translate", str(deck(WELL, catalog=catalog)), "de"])
        assert ("Fill in" in done.stdout) == is_asked and "kitpress check" in done.stdout


def test_a_translation_whose_source_column_was_renamed_is_named(deck):
    folder = deck(WELL, HEADER.replace("Text,", "Effect,"), CARD.replace("item.text", "item.effect"), catalog={})
    assert [each.value for each in kitpress.check(folder, lang="de") if each.code == "unknown-column"] == ["Text"]


def test_a_translation_is_not_suggested_for_its_missing_source(deck):
    (problem,) = kitpress.check(deck(WELL, HEADER.replace("Text,", "Effect,"), catalog={}))
    assert "Effect" in problem.hint and "text_(de)" not in problem.hint.lower().replace(" ", "_")


def test_a_list_of_numbers_needs_no_entry(deck):
    folder = deck(WELL, card="{% set counts = [2, 3] | listed %}<text>{{ counts }}</text>")
    assert "2 und 3" in printed(folder)
