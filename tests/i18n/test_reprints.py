import re
import subprocess
import sys
from pathlib import Path

import polib
import pytest
from hypothesis import given
from hypothesis import strategies as st

import kitpress
from kitpress.core.problems import Place
from kitpress.i18n import checks, message, pseudo
from kitpress.i18n.catalog import Catalog
from reading import Built


def test_data_templates_and_rules_are_translated_while_logic_keeps_the_source(reprint):
    built = reprint.built()
    first, second = (built.first.text(piece) for piece in built.first.pieces)
    assert first == "ŻAR Zadaj 2 obrażenia. Gorąco (ogień) 1,50 Dobierz 2 karty & odpocznij."
    assert second.startswith("ZEGAREK =50% z {x} & <y> Zimno (Warta) 2")
    assert (
        built.file("rules")
        .text()
        .startswith(
            "Zasady Potasuj 2 karty i rozdaj po jednej. 1. Zagraj Żar lub Zegarek. 2. 1. Odpocznij {{ 7 * 7 }}. "
            "Karta Użycie | cel Żar Atak"
        )
    )
    assert "Włóż wszystkie w koszulki." in built.guide.text()
    assert built.manifest["language"] == "pl"
    assert kitpress.prepare(reprint.folder, lang="pl").name == "kit1-pl"
    assert reprint.problems() == []


@pytest.mark.parametrize("players, words", [(1, "1 kartę"), (3, "3 karty"), (5, "5 kart &")])
def test_plurals_follow_the_language(reprint, players, words):
    assert words in reprint.built(options={"players": players}).first.text()


def test_the_catalog_has_places_and_notes_and_no_keys(reprint):
    entries = {entry.msgid: entry for entry in reprint.po}
    draw = entries["Draw <span1>{players} card</span1> & rest."]
    assert (draw.occurrences, draw.comment) == ([("card.xml.j2", "7")], "a verb.\nFor example: {players} = 2")
    assert entries["Ember"].occurrences == [("cards.csv", "2")]
    assert entries["Rest."].occurrences == [("rules.md", "7")]
    assert "eye" not in entries
    assert "Crowded table" in entries


@pytest.mark.parametrize(
    "source, text, words",
    [
        ("Ember", "", "is not translated"),
        ("Crowded", "", "is not translated"),
        ("Play {", "Zagraj.", "lost the placeholder {cards}"),
        ("Play {", "Zagraj {karty}.", "no placeholder {karty}"),
        ("Play {", "Zagraj {cards, plural, one {x}}.", "plural forms of {cards} are not complete"),
        ("Play {", "{cards, plural, two {x} other {y}}", '"two" is not a plural form'),
        ("Deal", "Zadaj :piorun: **2**.", "no icon :piorun:"),
        ("Deal", "Zadaj :bolt: **2.", "has no partner"),
        ("Draw", ["<span1>{players}"] * 3, "lost the tag </span1>"),
        ("Hot", "<b>Gorąco", "<b> is never closed"),
        ("Hot", "<image/>", "no tag <image/>"),
        ("Crowded", "Tłok \U00013000", "No font has the character"),
        ("Ember", "Bardzo gorący i rozżarzony węgielek", "mm too wide"),
        ("Deal", "Zadaj :bolt: **2** obrażenia każdemu. " * 9, "with room for 4"),
        ("Attack", "Atak z bliska " * 900, "taller than a page"),
    ],
)
def test_a_fault_is_reported_on_its_line_of_the_catalog(reprint, source, text, words):
    line = reprint.change(source, text)
    (problem,) = reprint.problems()
    assert (problem.file, problem.line) == (str(reprint.path), line)
    assert words in problem.message


def test_cutting_what_the_hint_asks_for_makes_it_fit(reprint):
    text = "Zadaj :bolt: **2** " + "raz i dwa " * 30
    reprint.change("Deal", text)
    excess = int(reprint.problems()[0].hint.split("about ")[1].split()[0])
    reprint.change("Deal", text[: -excess - 10])
    assert reprint.problems() == []
    reprint.change("Deal", text[: -excess + 15])
    assert reprint.problems()


def test_only_a_draft_builds_with_a_gap_and_marks_it(reprint):
    def marks():
        return reprint.built(draft=True).first.pages[0].ink((230, 0, 128))

    assert marks() is None
    reprint.change("Hot", "")
    with pytest.raises(kitpress.KitError):
        reprint.built()
    card = reprint.built(draft=True).first.pieces[0]
    assert card["x"] < marks()[0] < marks()[2] < card["x"] + card["width"]
    assert [problem.severity for problem in reprint.problems(draft=True)] == ["warning"]


def test_a_changed_source_is_reported_before_and_after_an_update(reprint):
    reprint.edit("rules.md", "Shuffle the", "Shuffle all the")
    (problem,) = reprint.problems()
    assert (problem.line, "outdated" in problem.message) == (reprint.line_of("Shuffle"), True)
    assert kitpress.translate(reprint.folder, "pl").to_review == 1
    (problem,) = reprint.problems()
    assert (problem.line, "outdated" in problem.message) == (reprint.line_of("Shuffle"), True)


@pytest.mark.parametrize("code", ["pl-PL", "PL_pl", "pl_PL.UTF-8"])
def test_a_region_falls_back_to_its_language(reprint, code):
    (reprint.folder / "locales" / "pl_PL.po").write_text('msgid "Ember"\nmsgstr "Iskra"\n\nmsgid "Hot"\nmsgstr ""\n')
    assert "ISKRA Zadaj 2 obrażenia. Gorąco" in reprint.built(lang=code).first.text()


@pytest.mark.parametrize(
    "file, asked, serves", [("zh", "zh-Hans", True), ("zh_CN", "zh-hans", True), ("zh", "zh-Hant", False)]
)
def test_a_script_is_not_given_another_s_catalog(card_kit, file, asked, serves):
    kit = card_kit("<text>1</text>")
    (kit / "locales").mkdir()
    (kit / "locales" / f"{file}.po").write_text('msgid "Trial"\nmsgstr "试"\n', "utf-8")
    assert ("试" in Built(kitpress.prepare(kit, lang=asked, draft=True)).guide.text()) == serves


@pytest.mark.parametrize(
    "code, words",
    [
        ("Svenska", "not in Swedish"),
        ("francais", "not in French"),
        ("qq", "no language"),
        ("sv", "kitpress translate"),
    ],
)
def test_a_language_that_cannot_be_printed_is_refused(kit, code, words):
    with pytest.raises(kitpress.UsageError, match=words):
        kitpress.prepare(kit, lang=code)


@pytest.mark.parametrize("broken", ['msgstr "Żar', "msgstr „Żar”", 'msgstr "a "b" c"', ""])
def test_a_broken_catalog_is_refused_and_left_alone(reprint, broken):
    line = reprint.line_of("Ember")
    reprint.edit("locales/pl.po", 'msgstr "Żar"', broken)
    before = reprint.path.read_bytes()
    with pytest.raises(kitpress.KitError) as error:
        kitpress.translate(reprint.folder, "pl")
    assert abs(error.value.problems[0].line - line) <= 3
    assert reprint.path.read_bytes() == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_catalog_as_windows_saves_it_gives_the_same_cards(reprint, encoding):
    clean = reprint.built().first.content
    reprint.path.write_bytes(reprint.path.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    assert reprint.built().first.content == clean


def test_the_pseudo_language_is_longer_and_names_what_escapes_it(kit):
    assert kitpress.check(kit, lang="pseudo") == []
    (kit / "card.xml.j2").write_text("{% macro m() %}lost{% endmacro %}<text>{{ m() }}</text>")
    (problem,) = kitpress.check(kit, lang="pseudo")
    assert (problem.severity, problem.message) == ("warning", '"lost" cannot be translated.')
    assert len(pseudo.lengthened("Deal one card to each player.")) >= 1.4 * 29


@given(
    st.lists(st.sampled_from(["{", "}", "n", ", plural, ", "one", "other", " ", "#", "<b>", "</b>", "**", ":a:"])).map(
        "".join
    )
)
def test_any_translation_is_taken_or_refused_in_words(text):
    source = message.Message(None, "Take {n}.", "xml", Place(""))
    catalog, entry = Catalog(Path("pl.po"), "pl", ""), polib.POEntry(msgid=source.text, msgstr=text)
    faults = checks.entry_faults(source, entry, catalog, "en", None)
    assert all(fault.hint for fault in faults)
    assert faults or "n" in text or not text.strip()


def test_a_build_in_english_imports_neither_catalogs_nor_rewriting(kit):
    program = "import sys, kitpress; kitpress.prepare(sys.argv[1]); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", program, kit], capture_output=True, text=True, check=True).stdout
    assert "kitpress.i18n.translator" in modules
    assert not re.search(r"polib|i18n\.(catalog|rewriting|extractor)", modules)


@pytest.mark.parametrize("code", ["sr@latin", "sr_RS@latin", "sr_RS.UTF-8@latin", "sr-Latn"])
def test_a_gettext_modifier_selects_the_script(card_kit, code):
    kit = card_kit("<text>Card</text>")
    (kit / "locales").mkdir()
    for name, word in (("sr", "Карта"), ("sr@latin", "Karta")):
        text = f'msgid ""\nmsgstr "Language: {name}\\n"\n\nmsgid "Card"\nmsgstr "{word}"\n'
        (kit / "locales" / f"{name}.po").write_text(text, "utf-8")
    assert "Karta" in Built(kitpress.prepare(kit, lang=code, draft=True)).first.text()
    assert "Карта" in Built(kitpress.prepare(kit, lang="sr", draft=True)).first.text()
    path = kitpress.translate(kit, "sr@latin").catalog
    assert (path.name, polib.pofile(path).metadata["Language"]) == ("sr@latin.po", "sr@latin")
