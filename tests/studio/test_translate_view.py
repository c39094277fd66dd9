import re

import polib
import pytest
from browsing import (
    has_only_the_studio_s_words,
    held_requests,
    is_usable_on_a_tablet,
    press,
    printed_text,
    save_outside,
)
from playwright.sync_api import expect

IS_MARKED_BELOW = """(share) => {
    const frame = document.querySelector(".translation:not(.stale) .text-area");
    return frame && frame.offsetTop > frame.offsetParent.offsetHeight * share;
}"""


def box(page, source):
    return page.get_by_label(f"Translation of {source}", exact=True)


def row(page, source):
    return page.locator(".entry", has=box(page, source))


def saved(kit, lang="de"):
    return {entry.msgid: entry.msgstr for entry in polib.pofile(kit / f"locales/{lang}.po").translated_entries()}


def translate(page, **texts):
    for source, text in texts.items():
        box(page, source).fill(text)
    expect(page.get_by_text("Saved in")).to_be_visible()


def start_translating(page, language):
    page.studio("translate")
    page.get_by_label("Kit", exact=True).select_option("own:zoo")
    page.get_by_label("Language").fill(language)
    press(page, "Start translating")


@pytest.mark.parametrize(("typed", "code"), [("pt-br", "pt-BR"), ("DE", "de")])
def test_a_language_code_in_any_case_prints_that_language(page, zoo, typed, code):
    (zoo / "card.xml").write_text('<column padding="4"><text height="6">{{ item.name }}</text></column>')
    start_translating(page, typed)
    box(page, "Bee").fill("Abelha " * 40)
    box(page, "Ant").fill("Formiga")
    page.get_by_role("link", name="Print this translation").click()
    expect(page.get_by_label("Language")).to_have_value(code)
    expect(page.locator(".notice.bad")).to_have_text([re.compile("Abelha"), re.compile("2 texts are not translated")])
    has_only_the_studio_s_words(page)
    press(page, "Print a draft anyway")
    assert "Formiga" in printed_text(page)
    expect(page.get_by_text("This is a draft.")).to_be_in_viewport()
    expect(page.get_by_text("2 texts are not translated")).to_be_visible()
    page.get_by_label("Language").select_option("en")
    assert "draft" not in printed_text(page).lower()
    expect(page.locator(".notice")).to_have_count(0)


def test_a_changed_sign_is_shown_until_the_translator_means_it(page, zoo):
    (zoo / "cards.csv").write_text("Name\nAnts: − highest\n", "utf-8")
    start_translating(page, "Nederlands")
    box(page, "Ants: − highest").fill("Mieren: + hoogste")
    expect(row(page, "Ants: − highest")).to_contain_text("has + where the source has −")
    expect(page.get_by_text("It fits.")).to_have_count(0)
    expect(page.get_by_text("kitpress-ignore")).to_have_count(0)
    press(page, "I mean it this way")
    expect(page.get_by_text("It fits.")).to_be_visible()
    expect(page.get_by_text("Saved in")).to_be_visible()
    assert "# kitpress-ignore: signs" in (zoo / "locales/nl.po").read_text("utf-8")


def test_a_download_has_the_correction_that_another_tab_has_not_saved_yet(page, zoo, other_tab):
    other_tab.studio("translate/own:zoo/de")
    translate(other_tab, Ant="Ameise", Bee="Biene", Zoo="Tierpark", Cards="Karten")
    page.studio("print/own:zoo/de")
    assert "Ameise" in printed_text(page)
    other_tab.evaluate("() => { window.setTimeout = () => 0; }")
    box(other_tab, "Ant").fill("Emse")
    page.wait_for_function("() => Object.values(localStorage).join().includes('Emse')")
    assert "Emse" in printed_text(page)


def test_a_change_from_elsewhere_is_merged_and_a_conflict_shows_both_texts(page, zoo):
    page.studio("translate/own:zoo/de")
    translate(page, Ant="Ameise")
    path = zoo / "locales/de.po"
    save_outside(path, path.read_text("utf-8").replace('"Bee"\nmsgstr ""', '"Bee"\nmsgstr "Biene"'))
    expect(box(page, "Bee")).to_have_value("Biene")
    press(page, "Undo")
    expect(box(page, "Ant")).to_have_value("")
    press(page, "Redo")
    translate(page)
    request = held_requests(page, "translating/save_edits")
    box(page, "Zoo").fill("Tierpark")
    box(page, "Bee").fill("Honigbiene")
    held = request()
    save_outside(path, path.read_text("utf-8").replace("Biene", "Imme"))
    held.continue_()
    expect(row(page, "Bee")).to_contain_text("also changed elsewhere")
    assert saved(zoo) == {"Ant": "Ameise", "Bee": "Imme", "Zoo": "Tierpark"}
    page.reload()
    expect(row(page, "Bee")).to_contain_text("There it is “Imme”.")
    press(page, "Keep mine")
    translate(page)
    assert saved(zoo)["Bee"] == "Honigbiene"
    is_usable_on_a_tablet(page)


def test_a_text_is_checked_on_every_piece_and_only_its_own_row_is_marked(page, zoo):
    (zoo / "cards.csv").write_text("Name,Width\nAnt,55\nBee,14\n")
    (zoo / "card.xml").write_text(
        '<column padding="4"><text height="{{ 65 - item.width|int }}">{{ item.name }}</text>'
        '<text width="{{ item.width }}" height="5">Act {{ item.width }}</text></column>'
    )
    page.studio("translate/own:zoo/de")
    act = "Act {width}"
    box(page, act).fill("Aufzug Nummer {width}")
    expect(page.locator("aside .notice.bad")).to_contain_text("does not fit on 1 piece")
    page.wait_for_function(IS_MARKED_BELOW, arg=0.5)
    expect(page.locator("aside .notice.bad")).to_be_in_viewport()
    box(page, "Bee").fill("Biene")
    expect(page.get_by_text("It fits.")).to_be_in_viewport()
    expect(page.locator(".entry.invalid")).to_have_count(1)
    has_only_the_studio_s_words(page)
    page.reload()
    expect(row(page, act)).to_contain_text("does not fit")
    box(page, act).fill("Akt {width}")
    expect(page.get_by_text("It fits.")).to_be_visible()
    expect(page.locator(".entry.invalid")).to_have_count(0)


def test_the_picture_marks_the_text_on_a_back_and_on_a_later_page(page, zoo):
    (zoo / "back.xml").write_text('<column padding="4"><text height="74">1</text><text>Menagerie</text></column>')
    (zoo / "rules.md").write_text("".join(f"{number}\n\n" for number in range(90)) + "{{ endings[0].text }}\n")
    spec = (zoo / "kit.yaml").read_text().replace("data: {", "data: {endings: [{text: The keeper wins}], ")
    (zoo / "kit.yaml").write_text(spec.replace("parts: {", "parts: {rules: {document: rules.md}, "))
    page.studio("translate/own:zoo/de")
    box(page, "Menagerie").fill("Tiergarten")
    expect(page.locator(".translation:not(.stale) .text-area")).to_be_in_viewport()
    page.wait_for_function(IS_MARKED_BELOW, arg=0.8)
    box(page, "The keeper wins").fill("Der Wärter gewinnt")
    expect(page.locator(".translation:not(.stale) .page .text-area")).to_be_in_viewport()


def test_the_print_guide_s_own_words_can_be_corrected(page, zoo):
    start_translating(page, "german")
    translate(page, Ant="Ameise", Bee="Biene", Zoo="Tierpark", Cards="Karten")
    page.get_by_label("Find").fill("Print guide")
    expect(box(page, "Print guide")).not_to_have_value("")
    translate(page, **{"Print guide": "Beipackzettel"})
    expect(page.locator(".translation:not(.stale) .text-area")).to_be_in_viewport()
    assert len(saved(zoo)) == 5
    progress = page.locator(".meter").inner_text()
    save_outside(zoo / "cards.csv", "Name\nAnt\n")
    expect(page.locator(".meter")).not_to_have_text(progress)
    page.get_by_role("link", name="Print this translation").click()
    assert "beipackzettel" in printed_text(page, 1).lower()
