import re

import polib
import pytest

import kitpress
from kitpress.kit.files import BUNDLED_KITS, BUNDLED_TEMPLATES
from reading import Built

LANGUAGES = ["de", "es", "fr", "it", "ja", "ar", "pl", "pt-BR", "ru", "ko", "zh-Hans"]
KITS = {"arcane-knowledge": {}, "storyboard": {}, "rheber": {"variant": "all"}}
ENGLISH = re.compile(r"(?i)\b(the|and|with|your|each|sheet|cards|players?)\b")


@pytest.mark.parametrize("kit", KITS)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_kit_builds_in_every_language_with_no_english_left(kit, lang):
    paper = ("a4", "letter")[LANGUAGES.index(lang) % 2]
    printout = kitpress.prepare(kit, lang=lang, paper=paper, options=KITS[kit])
    built = Built(printout)
    assert (printout.name, printout.warnings, len(built.guide.pages)) == (f"{kit}-{lang}", [], 1)
    text = " ".join(file.text() for file in built.files[1:])
    assert ENGLISH.findall(text) == []
    catalog = BUNDLED_KITS / kit / "locales" / f"{lang}.po"
    assert "Model-translated" in polib.pofile(catalog).header
    assert catalog.with_name(f"{lang}-glossary.md").is_file()


@pytest.mark.parametrize("kit", KITS)
def test_the_catalogs_hold_every_word_that_any_option_prints(kit, tmp_path):
    def entries(path):
        return {(entry.msgctxt, entry.msgid) for entry in polib.pofile(path) if not entry.obsolete}

    wanted = entries(kitpress.translate(kit, "de", catalog=tmp_path / "de.po").catalog)
    for lang in LANGUAGES:
        assert entries(BUNDLED_KITS / kit / "locales" / f"{lang}.po") == wanted, f"Run kitpress translate for {lang}."


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("sheet", ["common/calibration", "rheber/drawing-sheet"])
def test_the_guide_and_the_single_sheets_are_whole(sheet, lang):
    assert kitpress.check(BUNDLED_TEMPLATES / sheet, lang=lang) == []
