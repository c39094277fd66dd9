import re
import zipfile

from browsing import downloaded, is_usable_on_a_tablet, press, text_of
from playwright.sync_api import expect

SCRIPT = "<img src=x onerror=alert(1)>"


def test_a_designer_sees_each_save_and_each_problem(page, studio, tmp_path):
    (sheet := tmp_path / "cards.csv").write_text(f"Name,Text\nAnt,Small.\n{SCRIPT},Large.\n")
    page.studio("design")
    page.get_by_label("Name of its folder").fill("zoo")
    page.get_by_label("Or from your spreadsheet").set_input_files(sheet)
    press(page, "Create the kit")
    expect(page.get_by_text("The whole kit builds.")).to_be_visible()
    front, kit = page.locator(".preview img").first, studio.folder / "zoo"
    first = front.get_attribute("src")
    (kit / "cards.csv").write_text(sheet.read_text().replace("Small.", "Tiny."))
    expect(front).not_to_have_attribute("src", first)
    good, template = front.get_attribute("src"), (kit / "card.xml.j2").read_text()
    (kit / "card.xml.j2").write_text(f'\n\n<text colour="{{{{ "{SCRIPT}" }}}}">A</text>')
    expect(page.locator(".notice.bad")).to_contain_text("card.xml.j2:3")
    expect(page.locator(".notice.bad")).to_contain_text(SCRIPT)
    expect(front).to_have_attribute("src", good)
    (kit / "card.xml.j2").write_text(template)
    spec = re.sub(r"(?m)^title:.*", "title: Safari", (kit / "kit.yaml").read_text())
    (kit / "kit.yaml").write_text(spec + "\noptions:\n  guides: {min: 1, max: 3, default: 2}\n")
    expect(page.get_by_role("heading", name="Safari")).to_be_visible()
    expect(page.get_by_label("Guides")).to_have_value("2")
    expect(page.get_by_text("The whole kit builds.")).to_be_visible()
    with zipfile.ZipFile(downloaded(page, page.get_by_role("button", name="Download all"))) as archive:
        assert "Tiny." in text_of(archive.read(archive.namelist()[1]))
    is_usable_on_a_tablet(page)
    page.get_by_role("link", name="Print…").click()
    press(page, "Export…")
    with zipfile.ZipFile(downloaded(page, page.get_by_role("button", name="Download (ZIP)"))) as archive:
        assert sum(name.endswith(".png") for name in archive.namelist()) >= 3


def test_a_host_chooses_a_preset_and_sees_no_secret_unasked(page, studio):
    (kit := studio.folder / "riddles").mkdir()
    (kit / "f.xml").write_text('<text padding="5">{{ item.text }}</text>')
    (kit / "kit.yaml").write_text(
        "format: 1\ntitle: Riddles\noptions: {count: {min: 1, max: 20, default: 20}}\n"
        "data: {clues: [{text: The butler}]}\n"
        "parts: {clues: {each: clues, copies: count, size: poker, secret: yes, front: f.xml}}\n"
        "presets: {tonight: {title: Short evening, options: {count: 2}, stock: paper, play_minutes: 15}}"
    )
    page.studio("print")
    page.get_by_role("link", name="Short evening").click()
    expect(page.locator(".count")).to_have_text("1 sheet of paper5 cuts≈5 min to make≈15 min to play")
    expect(page.get_by_label("Count")).to_have_value("2")
    expect(page.get_by_alt_text("Clues, page 2")).to_have_count(0)
    press(page, "Show secret page 2")
    expect(page.get_by_alt_text("Clues, page 2")).to_be_visible()
    page.get_by_label("The whole kit").check()
    expect(page.locator(".count")).to_contain_text("3 sheets of card")
    page.studio("design/own:riddles")
    expect(page.get_by_alt_text("Clues 1, back")).to_be_visible()
    page.get_by_label("Show secret fronts").check()
    expect(page.get_by_alt_text("Clues 1, front")).to_be_visible()
    page.studio("translate/own:riddles/de")
    expect(page.get_by_label("Translation of Short evening")).to_be_visible()
    expect(page.get_by_text("The butler")).to_have_count(0)
    page.get_by_label("Show 1 secret text").check()
    expect(page.get_by_text("The butler")).to_be_visible()
