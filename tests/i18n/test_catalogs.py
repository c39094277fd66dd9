import csv

import openpyxl
import polib
import pytest

import kitpress
from kitpress import manifestos
from reading import Built


def entries(path):
    return {entry.msgid: entry for entry in polib.pofile(path)}


def test_an_update_with_no_change_changes_nothing(reprint):
    kitpress.translate(reprint.folder, "pl")
    before = reprint.path.read_bytes()
    done = kitpress.translate(reprint.folder, "pl")
    assert (reprint.path.read_bytes(), done.finished) == (before, done.total)


def test_an_update_marks_what_changed_and_keeps_what_left_until_it_returns(reprint):
    reprint.po.find("Attack", msgctxt="rules").tcomment = "Ask Jo."
    reprint.po.save()
    reprint.edit("cards.csv", "**2** :bolt:", "**3** :bolt:")
    reprint.edit("rules.md", "Attack", "Zzz")
    for _ in range(2):
        kitpress.translate(reprint.folder, "pl")
    changed = entries(reprint.path)["Deal **3** :bolt: damage."]
    assert (changed.fuzzy, changed.previous_msgid) == (True, "Deal **2** :bolt: damage.")
    assert changed.msgstr.startswith("Zadaj")
    assert entries(reprint.path)["Attack"].obsolete
    reprint.edit("cards.csv", "**3** :bolt:", "**2** :bolt:")
    reprint.edit("rules.md", "Zzz", "Attack")
    kitpress.translate(reprint.folder, "pl")
    assert reprint.problems() == []
    assert entries(reprint.path)["Attack"].tcomment == "Ask Jo."


@pytest.mark.parametrize("suffix", ["xlsx", "csv"])
def test_a_spreadsheet_carries_every_entry_there_and_back_with_no_formula(reprint, tmp_path, suffix):
    sheet, whole = tmp_path / f"words.{suffix}", reprint.built().first.content
    kitpress.translate(reprint.folder, "pl", to_sheet=sheet)
    if suffix == "xlsx":
        assert {cell.data_type for row in openpyxl.load_workbook(sheet).active for cell in row if cell.value} == {"s"}
    else:
        assert not any(
            cell.startswith(tuple("=+-@")) for row in csv.reader(sheet.open(encoding="utf-8")) for cell in row
        )
    with pytest.raises(kitpress.KitError, match="already exists"):
        kitpress.translate(reprint.folder, "pl", to_sheet=sheet)
    reprint.path.unlink()
    assert kitpress.translate(reprint.folder, "pl", from_sheet=sheet).warnings == []
    assert reprint.built().first.content == whole


def test_a_row_whose_source_has_gone_is_reported(reprint, tmp_path):
    (sheet := tmp_path / "words.csv").write_text(
        "Context;Form;Source;Translation\nrules;;Gone;Nie ma\nrules;;Attack;\n"
    )
    (warning,) = kitpress.translate(reprint.folder, "pl", from_sheet=sheet).warnings
    assert warning.line == 2
    assert entries(reprint.path)["Attack"].msgstr == "Atak"


def test_a_bundled_kit_s_catalog_goes_to_the_user_s_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = kitpress.translate("arcane-knowledge", "pt_br").catalog
    assert path == tmp_path / "arcane-knowledge-pt-BR.po"
    po = polib.pofile(path)
    next(entry for entry in po if entry.msgid == "Candle Charm").msgstr = "Encanto da Vela"
    po.save(tmp_path / "mine.po")
    built = Built(kitpress.prepare("arcane-knowledge", catalog="mine.po", draft=True, only="knowledge"))
    assert "Encanto da Vela" in built.first.text()
    assert built.manifest["language"] == "pt-BR"
    with pytest.raises(kitpress.KitError, match="not German"):
        kitpress.prepare("arcane-knowledge", catalog="mine.po", lang="de")


def test_a_pack_is_translated_beside_itself(tmp_path):
    (pack := tmp_path / "mine.yaml").write_text(
        "format: 1\nmanifestos:\n  - {name: Peak, rule: some triangle, hint: A peak.}\n"
    )
    po = polib.pofile(kitpress.translate(pack, "de").catalog)
    assert po.fpath == tmp_path / "mine-de.po"
    assert entries(po.fpath)["A peak."].occurrences == [("mine.yaml", "3")]
    for entry in po.untranslated_entries():
        entry.msgstr = "Ein Gipfel." if entry.msgid == "A peak." else entry.msgid[:30]
    po.save()
    text = Built(manifestos.prepare_pack(pack, lang="de")).first.text()
    assert "Ein Gipfel." in text
    assert "written hint" not in text.lower()


def test_every_row_of_a_table_that_changed_as_a_whole_finds_its_own_translation(reprint):
    def table(ending):
        rows = (f"Card {n},fire,fire,Deal {n} damage{ending},1\n" for n in range(100, 200))
        (reprint.folder / "cards.csv").write_text("name,type,icon,text,weight\n" + "".join(rows))
        return polib.pofile(kitpress.translate(reprint.folder, "pl").catalog)

    po = table(".")
    for entry in (each for each in po if each.msgctxt == "cards.text"):
        entry.msgstr, entry.flags = entry.msgid.upper(), []
    po.save()
    changed = table(" twice.").fuzzy_entries()
    assert [entry.msgstr for entry in changed] == [f"DEAL {n} DAMAGE." for n in range(100, 200)]


def test_editing_every_plural_form_settles_a_review_however_often_the_sheet_is_read(reprint, tmp_path):
    reprint.edit("card.xml.j2", "rest.", "rest now.")
    kitpress.translate(reprint.folder, "pl", to_sheet=(sheet := tmp_path / "words.csv"))
    sheet.write_bytes(sheet.read_bytes().replace(b"odpocznij", b"odpocznij teraz"))
    assert [kitpress.translate(reprint.folder, "pl", from_sheet=sheet).to_review for _ in range(2)] == [0, 0]


def test_a_catalog_is_read_in_the_charset_that_it_declares(kit, tmp_path):
    text = 'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=ISO-8859-2\\n"\n\n'
    text += '#tight\nmsgid "Hot"\nmsgstr "Gorąco"\n'
    (path := tmp_path / "old.po").write_bytes(text.encode("iso-8859-2"))
    updated = kitpress.translate(kit, "pl", catalog=path).catalog.read_text("utf-8")
    assert all(text in updated for text in ("charset=UTF-8", 'msgid "Hot"\nmsgstr "Gorąco"', "tight\n"))
