import re
import shutil
from itertools import pairwise

import numpy as np
import pytest
from browsing import (
    downloaded,
    has_only_the_studio_s_words,
    held_requests,
    is_usable_on_a_tablet,
    press,
    printed_text,
    save_outside,
    text_of,
)
from made_up_photos import photo, sheet, slip
from playwright.sync_api import expect

from kitpress import manifestos

SQUARE = [(25, 25), (75, 25), (75, 75), (25, 75), (25, 25)]
PACK = "format: 1  # mine\nmanifestos:\n- name: Box   # keep me\n  rule: some square\n- name: Spot\n  rule: some dot\n"


@pytest.fixture(scope="module")
def drawn_pack(tmp_path_factory):
    (path := tmp_path_factory.mktemp("pack") / "my-manifestos.yaml").write_text(PACK)
    for name in ("Box", "Spot"):
        manifestos.load_puzzle(path, name)
    return path


@pytest.fixture
def pack(drawn_pack, studio):
    shutil.copytree(drawn_pack.parent, studio.folder, dirs_exist_ok=True)
    return studio.folder / drawn_pack.name


def open_manifesto(page, name="Box"):
    page.studio("manifesto")
    press(page, "My packs")
    press(page, f"Open {name}")
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.get_by_label("Name", exact=True)).to_have_value(name)


def drawings(page):
    """Returns the twelve drawings, once no draw is running."""
    expect(page.locator("main .drawings")).to_have_attribute("aria-busy", "false")
    return page.locator("main .tiles svg").evaluate_all("all => all.map((each) => each.innerHTML)")


def changed(before, after):
    return [index for index in range(12) if before[index] != after[index]]


def sketch(page, *strokes):
    box = page.get_by_label("Drawing pad").bounding_box()
    for stroke in strokes:
        for index, (x, y) in enumerate(stroke):
            page.mouse.move(box["x"] + box["width"] * x / 100, box["y"] + box["height"] * y / 100, steps=4)
            if not index:
                page.mouse.down()
        page.mouse.up()


def save(page, *answers):
    for name in ("Save to the pack", *answers):
        press(page, name)
    expect(page.get_by_text("Saved in my-manifestos.yaml.")).to_be_visible()


def rules(pack):
    return {each.name: each.rule for each in manifestos.read_pack(pack)}


def test_a_save_replaces_no_other_manifesto_unasked_and_can_be_undone(page, pack):
    open_manifesto(page)
    press(page, "every figure is black")
    expect(page.get_by_label("Name", exact=True)).to_have_value("")
    drawings(page)
    page.get_by_label("Name", exact=True).fill("Box")
    save(page, "Keep both")
    assert rules(pack) == {"Box": "some square", "Spot": "some dot", "Box 2": "every figure is black"}
    assert pack.read_text().startswith(PACK)
    press(page, "Undo")
    expect(page.get_by_text("Not saved yet.")).to_be_visible()
    assert pack.read_text() == PACK
    press(page, "New")
    press(page, "Cancel")
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.get_by_label("The secret rule")).to_have_value("every figure is black")
    is_usable_on_a_tablet(page)


def test_a_sketch_in_four_strokes_stays_pinned_when_it_is_reopened(page, pack):
    open_manifesto(page)
    press(page, "Sketch Original 1")
    sketch(page, *pairwise(SQUARE))
    assert page.locator(".pad polyline").count() == 4
    assert page.evaluate("getSelection().toString()") == ""
    page.reload()
    press(page, "Use this drawing")
    expect(page.get_by_label("Redraw Original 1")).to_be_disabled()
    mine = drawings(page)[0]
    press(page, "Draw")
    drawings(page)
    save(page)
    press(page, "New")
    open_manifesto(page)
    before = drawings(page)
    press(page, "Draw")
    assert (drawings(page)[0], drawings(page) != before) == (mine, True)
    page.keyboard.press("Control+z")
    expect(page.get_by_text("Undone: Draw")).to_be_visible()
    assert drawings(page) == before


def test_redraws_wait_for_each_other_and_a_pin_keeps_the_drawing_that_was_seen(page, pack):
    open_manifesto(page, "Spot")
    first, request = drawings(page), held_requests(page, "composing/draw")
    press(page, "Redraw Original 2")
    press(page, "Redraw Fake 3")
    request().continue_()
    assert changed(first, second := drawings(page)) == [1, 8]
    request = held_requests(page, "composing/draw")
    press(page, "Draw")
    press(page, "Pin Fake 1")
    request().continue_()
    assert 6 not in changed(second, drawings(page)) != []


def test_a_hint_from_another_tab_is_kept_and_a_conflict_shows_both(page, pack, other_tab):
    open_manifesto(page)
    open_manifesto(other_tab)
    page.get_by_label("Level").select_option("advanced")
    other_tab.get_by_label("Written Hint").fill("Four corners.")
    save(other_tab)
    expect(page.get_by_label("Written Hint")).to_have_value("Four corners.")
    page.get_by_label("Written Hint").fill("Equal sides.")
    press(other_tab, "Print…")
    expect(other_tab.get_by_text("in another tab are not saved")).to_be_in_viewport()
    press(other_tab, "Close")
    other_tab.get_by_label("Written Hint").fill("Right angles.")
    save(other_tab)
    press(page, "Save to the pack")
    expect(page.get_by_text("First choose which change to keep.")).to_be_visible()
    expect(page.get_by_text("There it is “Right angles.”")).to_be_in_viewport()
    press(page, "Use that")
    save(page)
    box = manifestos.read_pack(pack)[0]
    assert (box.level, box.hint) == ("advanced", "Right angles.")


def test_a_name_typed_during_a_save_replaces_nothing_unasked(page, pack):
    open_manifesto(page)
    page.get_by_label("Written Hint").fill("Four corners.")
    request = held_requests(page, "packs/save")
    press(page, "Save to the pack")
    held = request()
    page.get_by_label("Name", exact=True).fill("Crate")
    held.continue_()
    save(page, "Keep both")
    assert [*rules(pack)] == ["Box", "Spot", "Crate"]


def test_printing_offers_to_save_the_hints_and_the_defaults_follow_the_rule(page, pack):
    open_manifesto(page)
    page.get_by_text("The Gallerist’s tip").click()
    page.get_by_label("A clearer hint").fill("Count the corners.")
    save(page)
    page.get_by_label("The secret rule").fill("every figure is black")
    press(page, "Draw")
    press(page, "They still fit")
    press(page, "Undo")
    expect(page.get_by_text("written for another rule")).to_be_in_viewport()
    save(page, "Replace it")
    expect(page.get_by_text("written for another rule")).to_have_count(0)
    page.get_by_label("Written Hint").fill("It is dark.")
    for name in ("Print…", "Save and print"):
        press(page, name)
    assert "It is dark." in printed_text(page)
    expect(page.locator(".card-picture")).to_have_attribute("aria-busy", "false")
    assert (subtle := page.get_by_label("A subtle hint").get_attribute("placeholder"))
    companion = printed_text(page, 3)
    assert f"{subtle} " in companion
    assert re.findall(r"The rule: [^.]*", companion) == ["The rule: Every figure is black"]
    assert manifestos.read_pack(pack)[0].spoken == ["", "Count the corners."]


def test_a_rule_that_is_edited_on_disk_shows_the_card_that_will_print(page, pack):
    open_manifesto(page)
    before, card = drawings(page), page.get_by_alt_text("The card").get_attribute("src")
    save_outside(pack, PACK.replace("some square", "no square"))
    expect(page.get_by_label("Written Hint")).to_have_attribute("placeholder", "There are no squares.")
    expect(page.get_by_alt_text("The card")).not_to_have_attribute("src", card)
    expect(page.get_by_text("This puzzle is fair.")).to_be_in_viewport()
    assert drawings(page)[:6] != before[:6]


def test_a_pack_with_a_typo_stays_listed_and_a_removal_can_be_undone(page, pack, studio):
    (studio.folder / "notes.yaml").write_text("shopping: [milk]")
    (studio.folder / "typo.yaml").write_text("format: 1\nmanifestos:\n- name: A\n  rule: some dot\n  hnit: B\n")
    page.studio("manifesto")
    press(page, "My packs")
    expect(page.locator(".pack")).to_have_count(2)
    expect(page.locator(".pack", has_text="typo.yaml")).to_contain_text("hnit")
    press(page, "Remove Spot")
    press(page, "Remove it")
    expect(page.get_by_label("Open Spot")).to_have_count(0)
    assert pack.read_text() == PACK.partition("- name: Spot")[0]
    press(page, "Put it back")
    expect(page.get_by_label("Open Spot")).to_be_visible()
    assert pack.read_text() == PACK


def test_a_pack_that_cannot_be_printed_names_the_manifesto_and_opening_it_says_why(page, pack):
    pack.write_text(f"{PACK}- name: Odd\n  rule: some blorf\n- name: Ring\n  rule: some blarf\n")
    page.studio("manifesto")
    press(page, "Print…")
    expect(page.locator("dialog .notice.bad")).to_contain_text(["Open “Odd”", "Open “Ring”"])
    has_only_the_studio_s_words(page)
    press(page, "Close")
    open_manifesto(page, "Odd")
    expect(page.locator(".notice.bad")).to_contain_text("blorf")


def test_a_rule_s_problems_and_a_blocking_pin_are_in_sight(page, pack):
    open_manifesto(page)
    rule = page.get_by_label("The secret rule")
    for typed, word in (("so", "some"), ("ev", "every"), ("n", "no")):
        rule.fill(typed)
        expect(page.get_by_role("listbox").get_by_text(word, exact=True)).to_be_visible()
    rule.fill("some dot and a blorf is near")
    rule.press("Enter")
    expect(page.locator(".notice.bad")).to_be_in_viewport(ratio=1)
    has_only_the_studio_s_words(page)
    expect(page.locator(".notice.bad").get_by_role("button")).to_have_text("There is at least one dot.")
    press(page, "Pin Original 3")
    rule.fill("no square")
    press(page, "Save to the pack")
    expect(page.get_by_text("Press Draw first.")).to_be_visible()
    rule.press("Enter")
    expect(page.locator(".wrong-side").get_by_role("img")).to_have_accessible_name("Original 3")
    expect(page.get_by_text("The marked drawing does not fit")).to_be_in_viewport()
    expect(page.locator("aside .notice")).to_have_count(0)
    press(page, "Save to the pack")
    expect(page.locator("aside .notice")).to_contain_text("the problem that Draw has found")
    press(page, "Unpin and draw")
    expect(page.get_by_text("This puzzle is fair.")).to_be_visible()


def test_a_rival_is_put_in_words_and_fixed_with_one_click(page, pack):
    open_manifesto(page)
    # With a dot in every Original and none in any Fake, "some dot" fits as well.
    page.evaluate("""() => {
        const key = Object.keys(sessionStorage).find((each) => each.startsWith("manifesto"));
        const state = JSON.parse(sessionStorage[key]);
        const { puzzle } = state.manifesto;
        puzzle.twelve = puzzle.twelve.map((ink) => ink.filter((each) => each.points?.length !== 1));
        puzzle.twelve.slice(0, 6).forEach((ink) => ink.push({points: [[2, 2]]}));
        sessionStorage[key] = JSON.stringify(state);
    }""")
    page.reload()
    expect(page.get_by_role("listitem").filter(has_text="dot").first).to_be_in_viewport()
    press(page, "Save to the pack")
    expect(page.locator("aside .notice.bad").first).to_contain_text("also fit another rule")
    has_only_the_studio_s_words(page)
    press(page, "Fix it")
    expect(page.get_by_text("This puzzle is fair.")).to_be_visible()


def test_drawings_come_from_a_photo_of_a_slip_or_of_the_sheet(page, pack, tmp_path):
    chance, square = np.random.default_rng(1), [{"points": [*map(list, SQUARE)]}]
    (one := tmp_path / "slip.jpg").write_bytes(photo(slip(square, chance), chance, table=False, size=(600, 600)))
    (twelve := tmp_path / "sheet.jpg").write_bytes(
        photo(sheet([square] + [[]] * 11, chance), chance, (1100, 1500), table=False)
    )
    open_manifesto(page)
    press(page, "Sketch Original 4")
    page.locator("dialog[open] input[type=file]").set_input_files(one)
    press(page, "Use this drawing")
    expect(page.get_by_label("Pin Original 4")).to_have_attribute("aria-pressed", "true")
    press(page, "Draw on paper")
    assert "Originals" in text_of(downloaded(page, page.get_by_role("button", name="Download the sheet"))).title()
    page.locator("dialog[open] input[type=file]").set_input_files(one)
    expect(page.locator("dialog .notice.bad")).to_be_in_viewport()
    has_only_the_studio_s_words(page)
    page.locator("dialog[open] input[type=file]").set_input_files(twelve)
    press(page, "Use them for “some square”")
    press(page, "Discard")
    expect(page.locator("dialog")).to_have_count(0)  # Until then, the page shows the earlier puzzle.
    expect(page.get_by_text("This puzzle is fair.")).to_be_visible()
    expect(page.locator("[aria-pressed=true]")).to_have_accessible_name("Pin Original 1")


def test_a_rule_that_cannot_be_judged_leads_to_paper_and_to_its_written_hint(page, tmp_path):
    chance, square = np.random.default_rng(1), [{"points": [*map(list, SQUARE)]}]
    (twelve := tmp_path / "sheet.jpg").write_bytes(
        photo(sheet([square] * 12, chance), chance, (1100, 1500), table=False)
    )
    page.studio("manifesto")
    page.get_by_label("The secret rule").fill("it can fly")
    page.get_by_role("button", name="Draw", exact=True).click()
    expect(page.locator(".notice.bad")).to_contain_text("Draw on paper")
    press(page, "Draw on paper")
    page.locator("dialog[open] input[type=file]").set_input_files(twelve)
    press(page, "Save them with no rule")
    expect(page.get_by_text("will print blank")).to_be_visible()
    page.get_by_label("Written Hint").fill("It can fly.")
    expect(page.get_by_text("will print blank")).to_have_count(0)


def test_a_player_sketches_against_a_hidden_rule_and_sorts_fresh_drawings(page, pack):
    page.add_init_script("Math.random = () => 0.5")  # It chooses the seed of the fresh drawings.
    page.studio("try")
    press(page, "Spot")
    for strokes, verdict in (([SQUARE], "a Fake"), ([SQUARE, [(10, 10)]], "an Original")):
        sketch(page, *strokes)
        press(page, "Ask the judge")
        expect(page.get_by_text(f"That is {verdict}.")).to_be_in_viewport()
    page.reload()
    press(page, "I know it: sort fresh drawings")
    expect(page.get_by_label("Fakes: Yours")).to_have_count(1)
    expect(page.get_by_label("Drawing 12 is Fake")).to_be_in_viewport()
    press(page, "Check, and show the rule")
    press(page, "Cancel")
    expect(page.locator("dialog")).to_have_count(0)
    assert "dot" not in page.locator("main").inner_text()
    has_dots = [page.get_by_label(f"Drawing {n}", exact=True).locator("circle").count() > 0 for n in range(1, 13)]
    for number, has_dot in enumerate(has_dots, 1):
        press(page, f"Drawing {number} is {'Original' if has_dot != (number == 1) else 'Fake'}")
    press(page, "Check, and show the rule")
    expect(page.locator(".notice")).to_contain_text("You sorted 11 of 12 right, after 2 sketches")
    expect(page.locator(".notice")).to_contain_text("some dot")
    is_usable_on_a_tablet(page)
