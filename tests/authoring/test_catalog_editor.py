import polib
import pypdfium2
import pytest

import kitpress
from kitpress import CatalogEdit, CatalogEditor


@pytest.fixture
def kit(card_kit):
    return card_kit("<column><text>Fire</text><text>Water</text></column>")


def edit(editor, source, text, was=None):
    (entry,) = (each for each in editor.entries if each.source == source)
    return CatalogEdit(entry.context, source, [text], was)


def saved(kit):
    return {entry.msgid: entry.msgstr for entry in polib.pofile(kit / "locales" / "pl.po").translated_entries()}


def test_a_preview_shows_every_edit_and_keeps_none(kit):
    editor = CatalogEditor(kit, "PL")
    preview = editor.preview([edit(editor, "Fire", "Ogień"), edit(editor, "Water", "Woda")])
    assert pypdfium2.PdfDocument(preview.pdf)[0].get_textpage().get_text_range().split()[:2] == ["Ogień", "Woda"]
    editor.save([edit(editor, "Water", "Rosa")])
    assert saved(kit) == {"Water": "Rosa"}


def test_an_invalid_translation_is_reported_in_the_catalog(kit):
    editor = CatalogEditor(kit, "pl")
    with pytest.raises(kitpress.KitError) as raised:
        editor.preview([edit(editor, "Fire", "Ogień {count}")])
    assert [(each.code, each.file) for each in raised.value.problems] == [("invalid-translation", editor.file)]


def test_a_save_keeps_what_another_program_has_written(kit):
    editor, other = CatalogEditor(kit, "pl"), CatalogEditor(kit, "pl")
    other.save([edit(other, "Water", "Woda")])
    with pytest.raises(kitpress.FileChanged):
        editor.save([edit(editor, "Fire", "Ogień")])
    assert saved(kit) == {"Water": "Woda"}
    editor.save([edit(editor, "Fire", "Ogień")], merge=True)
    assert saved(kit) == {"Fire": "Ogień", "Water": "Woda"}


def test_an_edit_of_an_unknown_entry_saves_nothing(kit):
    editor = CatalogEditor(kit, "pl")
    with pytest.raises(kitpress.UsageError, match="Earth"):
        editor.save([edit(editor, "Fire", "Ogień"), CatalogEdit(None, "Earth", ["Ziemia"])])
    assert saved(kit) == {}


def test_polish_has_three_plural_forms_and_arabic_runs_right_to_left(kit):
    assert CatalogEditor(kit, "pl").plural_examples == [[1], [2, 3, 4, 22], [0, 5, 6, 7]]
    assert CatalogEditor(kit, "ar").right_to_left


def test_a_link_cannot_move_the_catalog_out_of_the_kit(kit, tmp_path, symlink):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    symlink(kit / "locales", elsewhere)
    with pytest.raises(kitpress.UsageError, match="leads out"):
        CatalogEditor(kit, "pl")
    assert [*elsewhere.iterdir()] == []
