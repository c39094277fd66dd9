import base64
import io
import re

import openpyxl
import pytest
from browsing import (
    has_only_the_studio_s_words,
    held_requests,
    is_usable_on_a_tablet,
    press,
    printed_text,
    save_outside,
    wait_for_saves,
    wait_until,
)
from PIL import Image
from playwright.sync_api import expect

SCRIPT = "<img src=x onerror=alert(1)>"
TEMPLATE = """{# Keep me. #}
<text left="10" top="10" width="30" height="10" size="10">{{ item.name }}</text>
"""
DROP = """(element, [name, content]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(content), (each) => each.charCodeAt(0))], name));
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def png(colour):
    Image.new("RGB", (700, 700), colour).save(content := io.BytesIO(), "PNG")
    return content.getvalue()


def choose_files(page, button, files):
    with page.expect_file_chooser() as chooser:
        press(page, button)
    chooser.value.set_files(files)


def open_tab(page, name):
    page.get_by_role("tab", name=name).click()


def comes_to_say(page, file, pattern):
    def mismatch():
        text = file.read_text() if file.exists() else "no file"
        return None if re.search(pattern, text) else text

    wait_until(page, mismatch, None)


def colour_at(image, across, down):
    picture = Image.open(io.BytesIO(base64.b64decode(image.get_attribute("src").partition(",")[2])))
    return picture.getpixel((picture.width * across, picture.height * down))


def drag(page, start, end):
    """Drags between two points of a poker card, in mm, with snapping turned off."""
    card = page.locator(".face-canvas").bounding_box()
    first, last = ([card["x"] + x * card["width"] / 63, card["y"] + y * card["height"] / 88] for x, y in (start, end))
    page.keyboard.down("Alt")
    page.mouse.move(*first)
    page.mouse.down()
    page.mouse.move(*last, steps=2)
    page.mouse.up()
    page.keyboard.up("Alt")


@pytest.fixture
def design(page, zoo):
    (zoo / "card.xml").write_text(TEMPLATE)
    page.studio("design/own:zoo")
    expect(page.get_by_alt_text("Cards 1, front")).to_be_visible()
    return page


def test_a_workbook_brings_its_pictures_and_gets_a_layout_and_a_colour(page, studio, tmp_path):
    workbook = openpyxl.Workbook()
    for title, name in (("Old", "Dodo"), ("New", "Ant")):
        sheet = workbook.create_sheet(title)
        for row in (["Name", "Text", "Picture"], [name, "Small.", "ant.png"], [SCRIPT, "Large.", "ant.png"]):
            sheet.append([*row, "Type" if row[0] == "Name" else "Pest"])
    workbook.save(tmp_path / "zoo.xlsx")
    (tmp_path / "ant.png").write_bytes(png("blue"))
    page.studio("design")
    choose_files(page, "Spreadsheet…", tmp_path / "zoo.xlsx")
    page.get_by_label("Worksheet with the cards").select_option("New")
    choose_files(page, "Pictures…", tmp_path / "ant.png")
    press(page, "Create the kit")
    expect(page.get_by_text("zoo.xlsx and 1 picture were copied into the kit.")).to_be_visible()
    press(page, "How it was read")
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("Name +title"))
    press(page.get_by_role("dialog"), "Close")
    expect(page.locator(".tile")).to_have_text([re.compile("Ant"), re.compile(re.escape(SCRIPT))])
    assert colour_at(page.locator(".face-canvas .piece img"), 0.5, 0.35) == pytest.approx((0, 0, 255), abs=8)
    open_tab(page, "Layout")
    press(page, "Full art")
    page.get_by_label("Footer").select_option(label="Column “Name”")
    comes_to_say(page, studio.folder / "zoo/card.xml.j2", r"(?s)full_art\(.*footer=item.name")
    open_tab(page, "Style")
    page.get_by_label("Accent").fill("#123456")
    comes_to_say(page, studio.folder / "zoo/kit.yaml", 'accent: "#123456"')
    expect(page.get_by_text("Prints as")).to_have_count(0)
    page.get_by_label("Icon of Pest: bug").click()
    press(page.get_by_role("dialog"), "spider")
    comes_to_say(page, studio.folder / "zoo/kit.yaml", '"Pest": spider')
    page.get_by_label("Accent").fill("#ff4040")
    expect(page.locator(".printed-shades span").first).to_be_visible()
    open_tab(page, "Arrange")
    press(page, "Unlock the layout")
    expect(page.get_by_role("dialog").get_by_alt_text("Unlocked")).to_be_visible()
    assert "full_art(" in (studio.folder / "zoo/card.xml.j2").read_text()
    press(page, "Unlock")
    comes_to_say(page, studio.folder / "zoo/card.xml.j2", "<stack")
    press(page, "Back")
    expect(back := page.get_by_alt_text(", back")).to_be_visible()
    back.evaluate(DROP, ["back.png", base64.b64encode(png("red")).decode()])
    comes_to_say(page, studio.folder / "zoo/back.xml.j2", 'picture="pictures/back.png"')
    is_usable_on_a_tablet(page)


def test_typing_is_saved_and_undone_as_one_step_and_a_picture_is_dropped_on_a_row(design, zoo):
    page, cards = design, zoo / "cards.csv"
    open_tab(page, "Table")
    page.get_by_label("Name, row 3").click()
    for keys, name in (("Wa", "Wa"), ("sp", "Wasp")):
        page.keyboard.type(keys)
        comes_to_say(page, cards, f"Ant\n{name}\n")
    expect(page.get_by_alt_text("Cards 2, front")).to_be_visible()
    press(page, "Undo")
    expect(page.get_by_label("Name, row 3")).to_have_value("Bee")
    page.get_by_label("Name, row 3").evaluate(DROP, ["bee.png", base64.b64encode(png("red")).decode()])
    expect(page.get_by_label("Picture, row 3")).to_have_value("pictures/bee.png")
    assert colour_at(page.locator(".face-canvas .piece img"), 0.5, 0.35) == pytest.approx((255, 0, 0), abs=8)
    page.get_by_label("Name, row 2").click()
    page.get_by_label("Name, row 2").click()
    page.keyboard.type("eater")
    page.get_by_role("link", name="Print…").click()
    assert "Anteater" in printed_text(page)

    save_outside(cards, rows := "Name,Name (de),Picture\nAnt,Ameise,\nBee,Biene,\n")
    page.get_by_label("Language").select_option("de")
    assert "Ameise" in printed_text(page)
    comes_to_say(page, zoo / ".translated.json", "de cards.name")
    save_outside(cards, rows.replace("Ant", "Red ant").replace("Bee", "Wasp"))
    expect(accept := page.get_by_role("button", name="The translation is still right")).to_have_count(2)
    has_only_the_studio_s_words(page)
    accept.first.click()
    expect(accept).to_have_count(1)
    expect(page.get_by_text('still reads "Biene"')).to_be_visible()


def test_keys_are_sent_at_once_and_half_typed_source_shows_no_problem_until_a_pause(design, zoo):
    page, template = design, zoo / "card.xml"
    open_tab(page, "Source")
    expect(page.get_by_text("Ready to print")).to_be_visible()
    page.get_by_label("Source of card.xml").press("ControlOrMeta+End")
    page.route("**/version?*", lambda route: None)
    page.evaluate("() => { window.timers = []; window.setTimeout = (work) => -timers.push(work); }")
    sent, edit = [], held_requests(page, "designing/edit")
    page.on("request", lambda request: "designing/edit" in request.url and sent.append(request))
    page.keyboard.type("{{ item")
    edit().continue_()
    comes_to_say(page, template, r"\{\{ item$")
    wait_for_saves(page)
    assert [each.post_data_json["arguments"]["text"] for each in sent] == [TEMPLATE + "{", TEMPLATE + "{{ item"]
    expect(page.locator(".fault, .face-canvas.stale")).to_have_count(0)
    page.evaluate("timers.forEach((work) => work())")
    expect(page.locator(".fault").first).to_be_visible()
    press(page, "Undo")
    comes_to_say(page, template, f"^{re.escape(TEMPLATE)}$")


def test_an_element_is_moved_resized_and_restyled_and_only_its_tag_changes(design, zoo):
    page, template = design, zoo / "card.xml"
    drag(page, (20, 15), (25, 45))
    expect(page.get_by_label("Top", exact=True)).to_have_value("40")
    drag(page, (45, 50), (55, 60))
    page.get_by_label("Size (pt)", exact=True).fill("12,5")
    press(page, "Bold")
    comes_to_say(page, template, "bold")
    tag = 'left="15" top="40" width="40" height="20" size="12.5" weight="bold"'
    assert template.read_text() == TEMPLATE.replace('left="10" top="10" width="30" height="10" size="10"', tag)
    page.get_by_label("Left", exact=True).fill("50")
    page.keyboard.press("Enter")
    expect(page.get_by_text("past the edge")).to_be_visible()
    page.keyboard.press("Escape")
    drag(page, (35, 50), (62, 50))
    comes_to_say(page, template, 'left="23"')
    press(page, "Star")
    comes_to_say(page, template, "<polygon")
    for _ in range(6):
        press(page, "Undo")
    expect(page.get_by_role("button", name="Undo", exact=True)).to_be_disabled()
    comes_to_say(page, template, f"^{re.escape(TEMPLATE)}$")


def test_faulty_cards_and_lines_are_marked_and_a_moved_in_folder_is_noticed(design, zoo, tmp_path):
    page = design
    save_outside(zoo / "cards.csv", "Name,Art\nAnt,\nBee,bee.png\n")
    open_tab(page, "Source")
    source = page.get_by_label("Source of card.xml")
    source.fill(TEMPLATE + '<text colour="rde">A</text>')
    expect(page.locator(".line").nth(2)).to_contain_text(re.compile('>A</text>.*"rde"'))
    source.fill('<text padding="9" colour="white">{{ item.name }}</text>')
    expect(page.get_by_role("log")).to_contain_text(re.compile("^[^#<]*be seen[^#<]*On “Ant”[^#<]*On “Bee”"))
    check = held_requests(page, "designing/check_kit")
    source.fill(TEMPLATE)
    held = check()
    expect(page.get_by_role("log")).not_to_contain_text("Ant")  # The shown card does not wait for the deck's check.
    held.continue_()
    source.fill(TEMPLATE + '{% if item.art %}<image top="40" src="{{ picture(item.art) }}"/>{% endif %}')
    open_tab(page, "Deck")
    expect(page.locator(".tile.has-error")).to_have_text([re.compile("Bee")])
    press(page, "1 with problems")
    expect(page.locator(".tile")).to_have_count(1)
    (folder := tmp_path / "pictures").mkdir()
    (folder / "bee.png").write_bytes(png("red"))
    folder.rename(zoo / "pictures")
    expect(page.get_by_text("Ready to print")).to_be_visible()


def test_typing_never_overwrites_an_outside_change(design, zoo):
    page, cards = design, zoo / "cards.csv"
    open_tab(page, "Table")
    edit = held_requests(page, "designing/edit")
    page.get_by_label("Name, row 2").fill("Moth")
    held = edit()
    save_outside(cards, "Name\nAphid\nAnt\nBee\n")
    held.continue_()
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("Aphid.*Moth"))
    press(page, "Keep that change")
    expect(page.get_by_label("Name, row 2")).to_have_value("Aphid")
    assert cards.read_text() == "Name\nAphid\nAnt\nBee\n"
