"""Importing a translation sheet: formula errors, changed numbers, and work that is newer than the sheet."""

import csv

import openpyxl
import polib
import pytest

import kitpress


def translation(reprint, source):
    return next(entry for entry in polib.pofile(reprint.path) if entry.msgid == source)


def exported(reprint, path):
    kitpress.translate(reprint.folder, "pl", to_sheet=path)
    return path


def fill(sheet, source, **cells):
    with sheet.open(encoding="utf-8-sig", newline="") as file:
        rows = [*csv.DictReader(file)]
    next(row for row in rows if row["Source"].startswith(source)).update(cells)
    with sheet.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)


def imported(reprint, sheet, **request):
    return [each.code for each in kitpress.translate(reprint.folder, "pl", from_sheet=sheet, **request).warnings]


def test_a_formula_error_stops_the_import_and_a_changed_number_is_reported_at_its_row(reprint, tmp_path):
    sheet = exported(reprint, tmp_path / "words.csv")
    fill(sheet, "Hot", Translation="#ARG!")
    fill(sheet, "Deal", Translation="Zadaj :bolt: **3** obrażenia.")
    before = reprint.path.read_bytes()
    with pytest.raises(kitpress.KitError) as error:
        imported(reprint, sheet)
    found = {(each.severity, each.code, each.value, each.file) for each in error.value.problems}
    assert found == {
        ("error", "formula-error", "#ARG!", str(sheet)),
        ("warning", "invalid-translation", "3", str(sheet)),
    }
    assert reprint.path.read_bytes() == before
    fill(sheet, "Hot", Translation="")
    assert imported(reprint, sheet) == ["invalid-translation"]
    assert [each.value for each in reprint.problems()] == ["3"]
    fill(sheet, "Deal", Ignore="Numbers")
    assert imported(reprint, sheet) == reprint.problems() == []


def test_a_sheet_s_edits_are_merged_with_newer_work_in_the_catalog(reprint, tmp_path):
    sheet = exported(reprint, tmp_path / "words.csv")
    fill(sheet, "Cold", Translation="Chłodno")
    reprint.change("Hot", "Upał")
    assert imported(reprint, sheet) == ["conflicting-translation"]
    assert [translation(reprint, each).msgstr for each in ("Hot", "Cold")] == ["Upał", "Chłodno"]
    assert imported(reprint, sheet, overwrite=True) == []
    assert translation(reprint, "Hot").msgstr == "Gorąco"


@pytest.mark.parametrize("has_checksum", [True, False])
def test_a_conflict_stops_the_import_until_it_is_asked_for(reprint, tmp_path, has_checksum):
    sheet = exported(reprint, tmp_path / "words.csv")
    fill(sheet, "Hot", Translation="Ciepło", **({} if has_checksum else {"Checksum": ""}))
    reprint.change("Hot", "Upał")
    with pytest.raises(kitpress.KitError) as error:
        imported(reprint, sheet)
    (problem,) = error.value.problems
    assert (problem.code, problem.value, "--overwrite" in problem.hint) == ("conflicting-translation", "Ciepło", True)
    assert translation(reprint, "Hot").msgstr == "Upał"
    imported(reprint, sheet, overwrite=True)
    assert translation(reprint, "Hot").msgstr == "Ciepło"


def test_an_older_sheet_does_not_clear_a_newer_review_mark(reprint, tmp_path):
    old = exported(reprint, tmp_path / "old.csv")
    next(entry for entry in reprint.po if entry.msgid == "Hot").flags = ["fuzzy"]
    reprint.po.save()
    new = exported(reprint, tmp_path / "new.csv")
    imported(reprint, old)
    assert translation(reprint, "Hot").fuzzy
    fill(new, "Hot", Review="")
    imported(reprint, new)
    assert not translation(reprint, "Hot").fuzzy


def test_an_error_cell_in_a_workbook_stops_the_import(reprint, tmp_path):
    book = openpyxl.load_workbook(sheet := exported(reprint, tmp_path / "words.xlsx"))
    book.active["D3"] = "#VALUE!"
    book.save(sheet)
    with pytest.raises(kitpress.KitError) as error:
        imported(reprint, sheet)
    assert [(each.code, each.line) for each in error.value.problems] == [("formula-error", 3)]
