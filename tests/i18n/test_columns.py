"""Columns such as Text (de) translate the column beside them."""

import polib
import pytest
from openpyxl import Workbook
from openpyxl.styles import Font

import kitpress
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
