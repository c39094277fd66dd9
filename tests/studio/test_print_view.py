import io
import json
import re
from pathlib import Path
from urllib.request import url2pathname

import pytest
from browsing import (
    downloaded,
    downloaded_zip,
    has_only_the_studio_s_words,
    is_usable_on_a_tablet,
    press,
    printed_text,
    save_outside,
    text_of,
    wait_for_saves,
)
from PIL import Image
from playwright.sync_api import expect

import kitpress


def calibrate(page, x, y):
    page.get_by_label("X, in mm").fill(x)
    page.get_by_label("Y, in mm").fill(y)
    press(page, "Save for this printer")
    wait_for_saves(page)


def test_a_host_prints_a_kit_by_keyboard(page):
    page.studio("print")
    expect(page.locator(".kit .cover img")).to_have_count(9)
    expect(page.locator(".preset a").first).to_be_in_viewport(ratio=1)
    page.locator(".kit", has_text="Storyboard").locator(".preset a").press("Enter")
    expect(page.locator(".count")).to_contain_text("sheets of paper")
    page.get_by_label("Paper", exact=True).press("ArrowDown")
    page.reload()
    expect(page.get_by_label("Paper", exact=True)).to_have_value("letter")
    assert "Letter paper · full colour" in printed_text(page, 1)
    assert downloaded_zip(page) == kitpress.prepare("storyboard", preset="tonight", paper="letter").contents
    assert page.locator(".sheet img").first.evaluate("image => image.decode().then(() => image.naturalHeight)") >= 420
    is_usable_on_a_tablet(page)


def test_sides_says_one_side_while_nothing_has_a_back(page, zoo):
    with_backs = (zoo / "kit.yaml").read_text()
    (zoo / "kit.yaml").write_text(with_backs.replace(", back: back.xml", ""))
    page.studio("print/own:zoo")
    shown = page.get_by_label("Sides").locator("option:checked")
    expect(shown).to_have_text("One side: nothing has a back")
    (zoo / "kit.yaml").write_text(with_backs)
    expect(shown).to_have_text("Both sides, long edge")
    expect(page.get_by_label("Sides")).not_to_contain_text("nothing has a back")


def test_calibration_saves_only_what_was_typed_and_says_what_is_saved(page, studio):
    settings = studio.config / "kitpress/printer.yaml"
    page.studio("calibrate")
    assert "Find the pinhole" in printed_text(page, 1)
    calibrate(page, "1,5", "-2")
    expect(page.locator(".notice.good")).to_contain_text("Backs are moved 1.5 mm right and 2 mm up.")
    expect(page.locator(".notice.good")).to_be_in_viewport()
    calibrate(page, "", "")
    expect(page.get_by_text("Type a number from -25 to 25.")).to_have_count(2)
    assert "long-edge: [1.5, -2]" in settings.read_text()
    calibrate(page, "3", "3")
    expect(page.locator("main .notice.good")).to_contain_text("3 mm right")
    press(page, "Undo")
    expect(page.get_by_label("X, in mm")).to_have_value("1.5")
    assert "long-edge: [1.5, -2]" in settings.read_text()
    page.get_by_label("Sides").select_option("short-edge")
    expect(page.get_by_text("short edge. Backs are not moved.")).to_be_visible()
    expect(page.get_by_text("Saved.")).to_have_count(0)
    is_usable_on_a_tablet(page)


def test_a_download_has_a_calibration_and_a_cell_that_the_page_has_not_heard_of(page, zoo, other_tab):
    page.studio("print/own:zoo")
    expect(page.locator(".count")).to_contain_text("1 sheet")
    page.route("**/version?*", lambda route: None)
    other_tab.studio("calibrate")
    calibrate(other_tab, "2", "0")
    expect(other_tab.get_by_text("Saved.")).to_be_visible()
    (zoo / "cards.csv").write_text("Name\nAnt\nBison\n")
    files = downloaded_zip(page)
    assert files == kitpress.prepare(zoo, back_offset=(2, 0)).contents != kitpress.prepare(zoo).contents
    expect(page.get_by_role("link", name="Backs are moved 2 mm right.")).to_be_in_viewport()


def test_a_remembered_part_and_booklet_are_in_sight(page, zoo):
    page.studio("print/own:zoo")
    page.get_by_text("More choices").click()
    page.get_by_label("Part", exact=True).select_option("cards")
    page.get_by_label("Rulebook as a booklet").check()
    page.reload()
    expect(page.get_by_role("button", name="Rulebook as a booklet")).to_be_in_viewport()
    press(page, "Only Cards")
    expect(page.get_by_role("button", name="Only Cards")).to_have_count(0)
    expect(page.get_by_label("Part", exact=True)).to_have_value("")
    expect(page.get_by_role("link", name="Edit in Design")).to_have_attribute("href", "#design/own%3Azoo")


def test_an_option_that_is_invalid_or_gone_is_reported(page, zoo):
    spec = (zoo / "kit.yaml").read_text()
    (zoo / "kit.yaml").write_text(spec + "options: {keepers: {min: 1, max: 50, default: 2}}")
    page.studio("print/own:zoo")
    expect(page.locator(".count")).to_contain_text("1 sheet")
    page.get_by_label("Keepers").fill("many")
    expect(page.get_by_text("Type a whole number from 1 to 50.")).to_be_visible()
    expect(page.get_by_role("button", name="Download all")).to_be_disabled()
    page.get_by_label("Keepers").fill("5")
    options = "options: {keepers: {min: 1, max: 3, default: 2}, guides: {min: 1, max: 3, default: 1}}"
    save_outside(zoo / "kit.yaml", spec.replace("Zoo", "Safari") + options)
    expect(page.get_by_text("This kit does not have “keepers: 5”.")).to_be_in_viewport()
    expect(page.get_by_role("heading", name="Safari")).to_be_visible()
    expect(page.get_by_label("Keepers")).to_have_value("2")
    press(page, "Close")
    page.get_by_label("Guides").select_option("3")
    assert "keepers: 2 · guides: 3" in printed_text(page, 1)


def test_a_draft_prints_without_a_picture_until_its_folder_is_moved_in(page, zoo, tmp_path):
    (zoo / "card.xml").write_text(
        '<column padding="5"><text>{{ item.name }}</text><image src="art/ant.png" height="20"/></column>'
    )
    (art := tmp_path / "art").mkdir()
    Image.new("RGB", (600, 600), "red").save(art / "ant.png")
    page.studio("print/own:zoo")
    press(page, "Print a draft anyway")
    expect(page.locator(".notice.warn")).to_contain_text(["This is a draft.", "ant.png"])
    assert "ant.png" in printed_text(page)
    press(page, "Print the final version")
    expect(page.locator(".notice.bad")).to_contain_text("ant.png")
    has_only_the_studio_s_words(page)
    art.rename(zoo / "art")
    expect(page.locator(".count")).to_contain_text("1 sheet")
    expect(page.locator(".notice")).to_have_count(0)


def test_only_the_cards_that_changed_since_a_download_are_printed(page, zoo, tmp_path):
    page.studio("print/own:zoo")
    (first := tmp_path / "manifest.json").write_bytes(downloaded_zip(page)["manifest.json"])
    page.get_by_label("Pieces").select_option(index=1)
    expect(page.get_by_text("Nothing has changed")).to_be_visible()
    save_outside(zoo / "cards.csv", "Name\nAnt\nCat\n")
    expect(page.locator(".notice.good")).to_contain_text(re.compile("Add: Cat.*Take out: Bee"))
    text = printed_text(page)
    assert ("Cat" in text, "Ant" in text) == (True, False)
    expect(page.get_by_label("Pieces").locator("option")).to_have_count(3)
    page.get_by_label("Pieces").select_option(index=1)
    expect(page.get_by_text("Nothing has changed")).to_be_visible()
    page.locator("input[type=file]").set_input_files(first)
    expect(page.locator(".notice.good")).to_contain_text("Add: Cat")
    page.locator("input[type=file]").set_input_files(zoo / "cards.csv")
    expect(page.get_by_text("This file does not list a deck.")).to_be_visible()


def test_an_export_has_the_chosen_paper_and_full_colour(page, zoo):
    page.studio("print/own:zoo")
    page.get_by_label("Paper", exact=True).select_option("legal")
    page.get_by_label("Ink").select_option("low")
    page.get_by_label("Sides").select_option("manual")
    press(page, "Export…")
    page.get_by_label("Format").select_option("mpc")
    files = downloaded_zip(page, "Download (ZIP)")
    assert json.loads(files["manifest.json"])["ink"] == "colour"
    assert b"quantities.csv" in files["next-steps.txt"]
    page.get_by_label("Format").select_option("site")
    files = downloaded_zip(page, "Download (ZIP)")
    assert {"legal" in name for name in files if name.endswith(".pdf")} == {True}
    assert b"print the odd pages" in files["index.html"]
    page.get_by_label("Format").select_option("png")
    page.get_by_label("Resolution").fill("1")
    press(page, "Download (ZIP)")
    expect(page.locator(".notice.bad")).to_be_in_viewport()
    has_only_the_studio_s_words(page)
    page.get_by_label("Resolution").fill("20")
    picture = next(content for name, content in downloaded_zip(page, "Download (ZIP)").items() if name.endswith(".png"))
    assert Image.open(io.BytesIO(picture)).size == (50, 69)  # 63 x 88 mm


def test_an_option_that_a_preset_fixes_is_not_offered(page, zoo):
    with (zoo / "kit.yaml").open("a") as spec:
        spec.write("options: {mode: {values: [easy, hard], default: easy}}\n")
        spec.write("presets: {tonight: {title: Tonight, fixed: [mode]}}\n")
    page.studio("print/own:zoo")
    page.get_by_label("Mode").select_option("hard")
    page.get_by_label("Tonight").check()
    expect(page.get_by_label("Mode")).to_be_disabled()
    expect(page.get_by_label("Mode")).to_have_value("easy")
    expect(page.get_by_label("Download 2-tonight-")).to_be_visible()
    assert "Ant" in printed_text(page)


@pytest.mark.parametrize("entry", ["cards.csv", "{file: cards.csv, keep: [note-rows]}"])
def test_buttons_say_whether_a_doubtful_or_left_out_row_is_printed(page, zoo, entry):
    (spec := zoo / "kit.yaml").write_text(spec.read_text().replace("cards.csv", entry))
    rows = "Name,Cost,Legs\nAnt,1,6\nBee,2,6\nCat,4,4\nDog,3,4\nTotal,"
    (zoo / "cards.csv").write_text(f"{rows}10,20\n" if entry == "cards.csv" else f"{rows}99,\n")
    page.studio("print/own:zoo")
    expect(page.get_by_role("button", name="Print it", exact=True)).to_be_visible()
    expect(page.get_by_text("kit.yaml")).to_have_count(0)
    page.get_by_role("button", name="Print it", exact=True).click()
    expect(page.get_by_text("5 rows of cards.csv became")).to_be_visible()
    assert "Total" in printed_text(page)
    assert ("note-rows" in spec.read_text()) == ("note-rows" in entry)
    press(page, "Undo")
    expect(page.get_by_role("button", name="Print it", exact=True)).to_be_visible()


def test_a_table_s_object_loads_its_images_from_a_folder(page, zoo, studio):
    page.studio("print/own:zoo")
    press(page, "Export…")
    page.get_by_label("Format").select_option("tts")
    files = downloaded_zip(page, "Download (ZIP)")
    images = {Path(url2pathname(each)) for each in re.findall(r'"file:([^"]+)"', files["zoo-object.json"].decode())}
    assert {(each.parent, each.is_file()) for each in images} == {(studio.folder.resolve() / "zoo images", True)}
    assert b"Saved Objects" in files["next-steps.txt"]
    has_only_the_studio_s_words(page)
    page.get_by_label("Folder for the images").fill("")
    press(page, "Download (ZIP)")
    expect(page.get_by_text("Name a folder for the images.")).to_be_in_viewport()


def test_an_export_s_own_options_reach_it(page, zoo):
    page.studio("print/own:zoo")
    press(page, "Export…")
    expect(page.locator("optgroup[label='Play online'] option")).to_contain_text(["PlayingCards.io", "Tabletop"])
    expect(page.get_by_label("Format").locator("option")).to_have_count(len(kitpress.export_formats()))
    assert any(name.endswith(".pcio") for name in downloaded_zip(page, "Download (ZIP)"))
    page.get_by_label("Format").select_option("cricut")
    page.get_by_label("Round corners").check()
    rounded = kitpress.export(zoo, "cricut", round_corners=True, paper="a4").contents
    assert rounded.items() <= downloaded_zip(page, "Download (ZIP)").items()
    page.get_by_label("Format").select_option("press")
    page.locator("dialog input[type=file]").set_input_files({"name": "shop.icc", "mimeType": "", "buffer": b"text"})
    expect(page.get_by_role("button", name="shop.icc")).to_be_visible()
    press(page, "Download (ZIP)")
    expect(page.locator("dialog .notice.bad")).to_contain_text("not an ICC")
    has_only_the_studio_s_words(page)
    press(page, "Use none")
    assert any(name.endswith(".pdf") for name in downloaded_zip(page, "Download (ZIP)"))


def test_a_silhouette_s_sheets_and_its_cut_files_have_the_same_choices(page, zoo):
    page.studio("print/own:zoo")
    page.get_by_text("More choices").click()
    page.get_by_label("Marks for a Silhouette").check()
    assert downloaded_zip(page) == kitpress.prepare(zoo, paper="a4", cutter="silhouette").contents
    press(page, "Export…")
    page.get_by_label("Format").select_option("cut")
    assert b"Silhouette Studio" in downloaded_zip(page, "Download (ZIP)")["next-steps.txt"]
    press(page, "Close")
    page.get_by_label("Sides").select_option("fold")
    expect(page.get_by_label("Marks for a Silhouette")).not_to_be_checked()
    assert "cutter" not in json.loads(downloaded_zip(page)["manifest.json"])


def test_statistics_give_exact_odds_and_follow_the_cards(page, zoo):
    (zoo / "cards.csv").write_text("Name,Type\nAnt,Bug\nBee,Bug\nCat,Pet\nDog,Pet\n")
    page.studio("design/own:zoo")
    press(page, "Statistics")
    page.get_by_label("Cards drawn").fill("2")
    press(page, "2+ Type=Bug")
    expect(page.locator("dialog .notice")).to_contain_text("16.7%")  # one pair of six
    save_outside(zoo / "cards.csv", "Name,Type\nAnt,Bug\nBee,Bug\nCicada,Bug\nDog,Pet\n")
    expect(page.get_by_role("row", name="Pet")).to_have_text("Pet150.0%")
    assert "50.0%" in text_of(downloaded(page, page.get_by_role("button", name="Charts")))
    page.get_by_label("The chance of").fill("1+ Type=Fish")
    expect(page.locator("dialog .notice.bad")).to_be_in_viewport()
    has_only_the_studio_s_words(page)
    save_outside(zoo / "cards.csv", "Name,Type,Cost\nAnt,Bug,1\nBee,Bug,2\nCat,Pet,2\nDog,Pet,X\n")
    page.get_by_label("The chance of").fill("1+ Cost<=1")
    expect(page.locator("dialog .notice")).to_contain_text("leaves out 1 piece whose Cost is X")
    expect(page.locator("dialog tfoot")).to_have_text("The average leaves out 1 piece whose Cost is X.")


def test_a_download_from_a_stopped_studio_says_so(page, zoo):
    page.studio("print/own:zoo")
    expect(page.locator(".count")).to_contain_text("1 sheet")
    page.route("**/*", lambda route: route.abort("connectionrefused"))
    page.get_by_label("Download 2-").click()
    expect(page.locator(".notice.bad")).to_contain_text("The studio has stopped.")
    expect(page.locator("#stopped")).to_be_in_viewport()
    page.unroute("**/*")
    expect(page.locator("#stopped")).to_be_hidden()
    assert "Ant" in printed_text(page)
