"""What a translation must keep, how an entry waives a check, and what a draft prints."""

import polib
import pytest

import kitpress
from kitpress.i18n.numbers import changed_number, doubtful_number, lost_number_word, swapped_numbers
from kitpress.i18n.signs import changed_sign, changes_the_value
from kitpress.kit.readers.error_values import suspected_error_in
from reading import Built

PINK = (230, 0, 128)


@pytest.mark.parametrize(
    "source, language, translation",
    [
        ("Draw 2 cards", "de", "Ziehe zwei Karten"),
        ("Draw two cards", "de", "Ziehe 2 Karten"),
        ("Draw 1 card", "de", "Ziehe eine Karte"),
        ("Draw 3 cards", "pl", "Zagraj trzema kartami"),
        ("Draw 3 cards", "ar", "اسحب ٣ بطاقات"),
        ("Draw 2 cards", "ar", "اسحب بطاقتين"),
        ("Draw 12 cards", "hi", "१२ पत्ते उठाइए"),
        ("Draw 3 cards", "ja", "カードを３枚引く"),
        ("Draw 3 cards", "ja", "カードを三枚引く"),
        ("Pay 20,000", "ja", "2万払う"),
        ("Pay 1,000.5", "de", "Zahle 1.000,5"),
        ("Pay 12,000", "fr", "Payez 12\u202f000"),
        ("Pay 100,000", "hi", "1,00,000 दें"),
        ("Move 1½", "de", "Gehe 1 1/2"),
        ("Act 4", "fr", "Acte IV"),
        ("The 3rd round", "de", "Die dritte Runde"),
        ("Pay 2 for 5", "de", "Für 5 zahle 2"),
        ("2-4 players", "ja", "2〜4人"),
        ("Lose 3", "de", "−3"),
        ("Touch three others", "ru", "Коснитесь трёх других"),
        ("Draw five cards", "ar", "اسحب خمس بطاقات"),
        ("Draw two cards", "ar", "اسحب بطاقتين"),
        ("Add the two values", "de", "Addiere beide Werte"),
        ("Two-sided", "de", "Beidseitig"),
        ("Roll twice", "fr", "Lancez 2 fois"),
        ("A 2 inch square", "de", "Ein Quadrat von 5 cm"),
    ],
)
def test_the_same_numbers_may_be_written_in_another_way(source, language, translation):
    assert changed_number(source, translation, "en", language) is None
    assert doubtful_number(source, translation, "en", language) is None
    assert changed_sign(source, translation, "en", language) is None
    assert not lost_number_word(source, translation, "en", language)


@pytest.mark.parametrize(
    "source, language, translation, change",
    [
        ("Draw 2 cards", "de", "Ziehe 3 Karten", ("2", "3")),
        ("Draw 2 cards", "de", "Ziehe drei Karten", ("2", "drei")),
        ("Draw two cards", "de", "Ziehe drei Karten", ("two", "drei")),
        ("Draw two cards", "ja", "3枚引く", ("two", "3")),
        ("Draw 1 card", "de", "Ziehe 2 Karten", ("1", "2")),
        ("Draw 2 cards", "de", "Ziehe Karten", ("2", "")),
        ("Draw a card", "de", "Ziehe 2 Karten", ("", "2")),
        ("Draw 3 cards", "ar", "اسحب ٤ بطاقات", ("3", "٤")),
        ("Draw 8 cards", "de", "Macht es", ("8", "")),
        ("Pay 1.5", "de", "Zahle 15", ("1.5", "15")),
        ("Pay 1,000", "de", "Zahle 1,000", ("1,000", "1,000")),
        ("Score -2", "de", "Werte 2", ("-2", "2")),
        ("Score +2", "de", "Werte −2", ("+2", "−2")),
        ("Roll 2, 2 or 3", "de", "Würfle 2, 3 oder 3", ("2", "3")),
        ("Move 2 inches and draw 3", "de", "Gehe 5 cm und ziehe 4", ("3", "")),
    ],
)
def test_a_changed_number_is_found(source, language, translation, change):
    assert changed_number(source, translation, "en", language) == change


@pytest.mark.parametrize(
    "source, language, translation, change",
    [
        ("One: its value. Two: 0.", "nl", "Eén: de waarde. Twee: 1.", ("0", "1")),
        ("One: its value. Two: 0.", "nl", "Eén: de waarde. Twee: 2.", ("0", "2")),
        ("One: its value. Two: 0.", "nl", "Eén: de waarde. Twee: één.", ("0", "")),
        ("One: its value. Two: 0.", "nl", "Eén: de waarde. Twee: nul.", None),
        ("Pay 2 and draw 2", "de", "Zahle 2 und ziehe 1", ("2", "1")),
        ("Draw one card", "de", "Ziehe zwei Karten", ("", "zwei")),
        ("Draw a card", "ja", "3枚引く", ("", "3")),
        ("Below 0", "ja", "マイナス", None),
        ("Two: 0. Three or more: 5", "nl", "Twee: 0. Twee of meer: 5", ("Three", "Twee")),
        ("Draw two and keep two", "de", "Ziehe zwei und behalte drei", ("two", "drei")),
        ("Draw two and keep two", "de", "Ziehe zwei und behalte beide", None),
        ("Draw two, keep both and pay three", "pl", "Dobierz dwie, zachowaj dwie i zapłać trzema", None),
    ],
)
def test_a_number_that_may_have_changed_is_doubted(source, language, translation, change):
    assert changed_number(source, translation, "en", language) is None
    assert doubtful_number(source, translation, "en", language) == change


@pytest.mark.parametrize(
    "source, language, translation, change",
    [
        ("More: − highest", "nl", "Meer: + hoogste", ("−", "+")),
        ("More: − highest", "nl", "Meer: hoogste", ("−", "")),
        ("More: − highest", "nl", "Meer: - hoogste", None),
        ("More: − highest", "nl", "Meer: min hoogste", None),
        ("+ highest", "ar", "زائد الأعلى", None),
        ("Score -\ufffc", "de", "Werte \ufffc", ("−", "")),
        ("Score +2", "de", "Werte ×2", ("+", "×")),
        ("Score +2", "de", "2 Punkte dazu", None),
        ("Roll 4+", "de", "Würfle 4", ("+", "")),
        ("Gain 3", "de", "−3", ("", "−")),
        ("Lose 3", "de", "+3", ("", "+")),
        ("Cost ≤ 3", "de", "Kosten ≥ 3", ("≤", "≥")),
        ("2 × level", "de", "2 x Stufe", None),
        ("Tick or cross", "ja", "○か×", None),
    ],
)
def test_a_changed_sign_is_found(source, language, translation, change):
    assert changed_sign(source, translation, "en", language) == change


@pytest.mark.parametrize(
    "source, language, translation, swapped",
    [
        ("Pay 2 to draw 5", "de", "Zahle 5 und ziehe 2", ("2", "5")),
        ("Pay 2, roll 3 and draw 5", "ar", "ادفع ٢ وارم ٥ واسحب ٣", ("3", "5")),
        ("Pay 2 to draw 5", "ja", "２払って５枚引く", None),
        ("Fall below 0 in step 4, not to 0", "de", "In Schritt 4 unter 0 fallen, nicht auf 0", None),
    ],
)
def test_numbers_in_another_order_are_found(source, language, translation, swapped):
    assert swapped_numbers(source, translation, "en", language) == swapped


@pytest.mark.parametrize(
    "source, text, check, code",
    [
        ("Pay 2 to draw 5", "Zahle 5 und ziehe 2", "order", "doubtful-translation"),
        ("Draw three cards", "Ziehe Karten", "numbers", "doubtful-translation"),
        ("Cost ≤ 3", "Kosten ≥ 3", "signs", "invalid-translation"),
    ],
)
def test_a_swap_and_a_lost_count_are_doubts_and_a_changed_sign_is_a_fault(card_kit, source, text, check, code):
    kit = card_kit(f'<text padding="5">{source}</text>')
    for comment, expected in (("", [(code, "waive")]), (f"# kitpress-ignore: {check}\n", [])):
        (catalog := kit / "de.po").write_text(
            f'msgid ""\nmsgstr ""\n\n{comment}msgid "{source}"\nmsgstr "{text}"\n', "utf-8"
        )
        problems = kitpress.check(kit, catalog=catalog, lang="de", draft=True)
        assert [(each.code, each.remedy) for each in problems if each.code == code] == expected


@pytest.mark.parametrize(
    "source, translation, is_certain",
    [
        ("More: − highest", "Meer: hoogste", True),
        ("Gain 3", "−3", True),
        ("Lose 3", "+3", True),
        ("2 × players", "2 per speler", False),
        ("Roll 4+", "Gooi minstens 4", False),
    ],
)
def test_a_sign_that_may_have_become_a_word_is_only_doubted(source, translation, is_certain):
    assert changes_the_value(*changed_sign(source, translation, "en", "nl"), source) == is_certain


@pytest.mark.parametrize(
    "text, check", [("Zadaj :bolt: 2 obrażenia.", "bold"), ("Zadaj :bolt: **−2** obrażenia.", "signs")]
)
def test_a_doubtful_translation_builds_with_a_warning_and_is_marked_in_a_draft(reprint, text, check):
    line = reprint.change("Deal", text)
    for draft in (False, True):
        printout = kitpress.prepare(reprint.folder, lang="pl", draft=draft)
        (warning,) = printout.warnings
        assert (warning.code, warning.line, warning.remedy) == ("doubtful-translation", line, "waive")
        assert f'"kitpress-ignore: {check}"' in warning.hint
        file = Built(printout).first
        assert "obrażenia" in file.text(file.pieces[0])
        assert bool(file.pages[0].ink(PINK)) == draft


def test_what_a_translator_confirms_in_the_editor_holds_until_the_text_changes(reprint):
    editor = kitpress.CatalogEditor(reprint.folder, "pl")
    entry = next(each for each in editor.entries if each.source.startswith("Deal"))
    for text, waive, codes in [("3", True, []), ("3", False, []), ("4", False, ["invalid-translation"])]:
        editor.save([kitpress.CatalogEdit(entry.context, entry.source, [f"Zadaj :bolt: {text}."], waive=waive)])
        assert [each.code for each in reprint.problems()] == codes


@pytest.mark.parametrize(
    "error",
    "#VALUE! #WERT! #¡VALOR! #¿NOMBRE? #N/A #NV #N/D #DIV/0! #ЗНАЧ! #Н/Д #ΤΙΜΗ! #名前? #YOK #NENÍ_K_DISPOZICI "  # noqa: SIM905
    "#ERROR! Err:502 Fehler:511 ##### Loading... =GOOGLETRANSLATE(C2)".split(),
)
def test_a_formula_error_is_recognised_in_any_language(error):
    assert suspected_error_in(error) == error


@pytest.mark.parametrize("text", ["#1", "Karte #3!", "#hashtag", "#Sieg!", "Nr. #", "C#", "N/A", "Preis: 500", "=50%"])
def test_ordinary_text_is_no_formula_error(text):
    assert suspected_error_in(text) == ""


@pytest.mark.parametrize(
    "source, text, check, value",
    [
        ("Deal", "Zadaj :bolt: **3** obrażenia.", "numbers", "3"),
        ("Deal", "Zadaj **2** obrażenia.", "icons", ":bolt:"),
        ("Play {", "Zagraj.", "placeholders", "{cards}"),
        ("Draw", ["<span1>kartę</span1>", "<span1>karty</span1>", "<span1>kart</span1>"], "placeholders", "{players}"),
        ("Shuffle", "{cards_count, plural, few {# karty i 5} other {# kart}}", "numbers", "5"),
        ("Hot", "#ARG!", "formulas", "#ARG!"),
    ],
)
def test_a_comment_waives_one_check_for_one_entry(reprint, source, text, check, value):
    line = reprint.change(source, text)
    (problem,) = reprint.problems()
    assert (problem.code, problem.line, problem.value) == ("invalid-translation", line, value)
    assert f"kitpress-ignore: {check}" in problem.hint
    entry = next(each for each in reprint.po if each.msgid.startswith(source))
    entry.tcomment = "kitpress-ignore: bold"
    next(each for each in reprint.po if each.msgid == "Cold").tcomment = f"kitpress-ignore: {check}"
    reprint.po.save()
    assert [each.value for each in reprint.problems()] == [value]
    entry.tcomment = f"Asked Jo.\nkitpress-ignore: bold, {check} (it is right)"
    reprint.po.save()
    kitpress.translate(reprint.folder, "pl")
    assert reprint.problems() == []


def test_a_misspelt_waiver_is_reported(reprint):
    next(each for each in reprint.po if each.msgid == "Cold").tcomment = "kitpress-ignore: number"
    reprint.po.save()
    (problem,) = reprint.problems()
    assert (problem.value, problem.hint) == ("number", 'Did you mean "numbers"?')


@pytest.mark.parametrize(
    "source, text, code, printed",
    [
        ("Ember", "Bardzo gorący i rozżarzony węgielek", "overflow", "BARDZO GORĄCY I ROZŻARZONY WĘGIELEK"),
        ("Deal", "Zadaj :bolt: **2** " + "każdemu " * 40 + "koniec", "overflow", "każdemu koniec"),
        ("Hot", "bardzo " * 300 + "gorąco", "overflow", "bardzo gorąco"),
        ("Ember", "Żar" * 200, "overflow", "EMBER"),
        ("Deal", "Zadaj :bolt: **3** obrażenia.", "invalid-translation", "Zadaj 3 obrażenia."),
        ("Deal", "Zadaj :piorun: **2**.", "invalid-translation", "Deal 2 damage."),
        ("Hot", "<b>Gorąco", "invalid-translation", "Hot"),
        ("Hot", "Gorąco \u0f40", "missing-glyph", "Hot"),
    ],
    ids=range(8),
)
def test_a_draft_prints_an_overlong_or_faulty_entry_marked_and_lists_it(reprint, source, text, code, printed):
    line = reprint.change(source, text)
    with pytest.raises(kitpress.KitError):
        reprint.built()
    file = reprint.built(draft=True).first
    card = file.pieces[0]
    assert printed in file.text(card)
    left, _, right, _ = file.pages[0].ink(PINK)
    assert card["x"] < left < right < card["x"] + card["width"]
    assert [(each.severity, each.code, each.line) for each in reprint.problems(draft=True)] == [("warning", code, line)]


def test_a_draft_also_covers_documents_the_guide_and_exports(reprint):
    reprint.change("Attack", "Atak z bliska " * 900)
    reprint.change("Sleeve", "Włóż **je**. " + "Włóż wszystkie w koszulki. " * 600)
    reprint.change("Ember", "Bardzo gorący i rozżarzony węgielek")
    built = reprint.built(draft=True)
    assert "Attack" in built.file("rules").text()
    assert built.guide.pages[0].ink(PINK)
    assert len(reprint.problems(draft=True)) == 3
    assert len(kitpress.export(reprint.folder, "png", lang="pl", draft=True, only="cards").warnings) == 1


def test_a_draft_still_stops_for_a_fault_in_the_kit(reprint):
    reprint.edit("card.xml.j2", '<icon name="{{ item.icon }}"', '<ikon name="star"')
    assert {(each.severity, each.code) for each in reprint.problems(draft=True)} == {("error", "unknown-element")}


def test_an_empty_form_for_millions_falls_back_to_the_ordinary_plural(card_kit):
    text = '<text>{{ n | plural("# card", "# cards") }}</text>'
    kit = card_kit("<column>{% for n in (1, 2, 2000000) %}" + text + "{% endfor %}</column>")
    po = polib.pofile(kitpress.translate(kit, "fr").catalog)
    for entry in po:
        entry.msgstr, entry.msgstr_plural = (
            ("", {0: "{n} carte", 1: "", 2: "{n} cartes"}) if entry.msgid_plural else ("X", {})
        )
    po.save()
    done = kitpress.translate(kit, "fr")
    assert done.finished == done.total
    assert "1 carte 2 cartes 2000000 cartes" in Built(kitpress.prepare(kit, lang="fr")).first.text()


def test_a_translation_that_takes_the_room_of_another_box_is_found_and_drafted(card_kit):
    kit = card_kit('<column><text>Sample</text><row grow="1"><space height="70"/></row></column>')
    (catalog := kit / "de.po").write_text(f'msgid "Sample"\nmsgstr "{"sehr " * 70}lang"\n')
    (problem,) = (each for each in kitpress.check(kit, catalog=catalog, lang="de") if each.code == "overflow")
    assert (problem.file, problem.line) == (str(catalog), 2)
    file = Built(kitpress.prepare(kit, catalog=catalog, lang="de", draft=True)).first
    assert file.pages[0].ink(PINK)
