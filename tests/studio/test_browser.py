import re
import zipfile
from itertools import pairwise

import polib
import pypdfium2
from playwright.sync_api import expect

import kitpress
from kitpress import manifestos

SCRIPT = "<img src=x onerror=alert(1)>"
UNLABELLED = """() => [...document.querySelectorAll("input, select, textarea, button, a")]
    .filter((each) => !(each.labels?.length || each.ariaLabel || each.innerText.trim()))
    .filter((each) => each.checkVisibility() && !each.querySelector("img[alt]")).map((each) => each.outerHTML)"""


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    return download.value.path()


def text_of(pdf):
    return " ".join(" ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)).split())


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def is_usable_on_a_tablet(page):
    page.set_viewport_size({"width": 768, "height": 1024})
    assert page.evaluate("document.documentElement.scrollWidth") <= 768
    assert page.evaluate(UNLABELLED) == []


def test_a_host_prints_a_kit_by_keyboard(page):
    page.studio("print")
    expect(page.locator(".kit .cover img")).to_have_count(9)
    page.get_by_role("link", name="Storyboard").press("Enter")
    expect(page.locator(".count")).to_contain_text("sheets of card")
    before = page.locator(".count").inner_text()
    page.get_by_label("Players").press("End")
    page.get_by_label("Paper", exact=True).press("ArrowDown")
    expect(page.get_by_role("button", name="Download all")).to_be_enabled()
    assert page.locator(".count").inner_text() != before
    page.reload()
    expect(page.get_by_label("Players")).to_have_value("10")
    guide = downloaded(page, page.get_by_label("Download 1-print-guide.pdf"))
    assert "Letter paper · full colour · players: 10" in text_of(guide)
    with zipfile.ZipFile(downloaded(page, page.get_by_role("button", name="Download all"))) as archive:
        expected = kitpress.prepare("storyboard", options={"players": 10}, paper="letter").contents
        assert {name: archive.read(f"storyboard/{name}") for name in expected} == expected
    assert page.locator(".sheet img").first.evaluate("image => image.decode().then(() => image.naturalHeight)") >= 420
    is_usable_on_a_tablet(page)


def test_a_host_calibrates_the_printer(page, studio):
    page.studio("calibrate")
    assert "Find the pinhole" in text_of(downloaded(page, page.get_by_role("link", name="Download")))
    page.get_by_label("X, in mm").fill("1.5")
    page.get_by_label("Y, in mm").fill("-2")
    press(page, "Save for this printer")
    expect(page.get_by_text("Backs now move 1.5 mm right")).to_be_visible()
    assert "long-edge: [1.5, -2]" in (studio.config / "kitpress/printer.yaml").read_text()
    is_usable_on_a_tablet(page)


def sketch(page, name, *strokes):
    press(page, f"Sketch {name}")
    box = page.get_by_label("Drawing pad").bounding_box()
    for stroke in strokes:
        for index, (x, y) in enumerate(stroke):
            page.mouse.move(box["x"] + box["width"] * x / 100, box["y"] + box["height"] * y / 100, steps=8)
            if not index:
                page.mouse.down()
        page.mouse.up()


TRIANGLE = [(20, 80), (50, 20), (80, 80), (20, 80)]


def test_a_square_in_four_mouse_strokes_keeps_its_sides(page):
    page.studio("manifesto")
    page.get_by_label("The secret rule").fill("some square")
    page.get_by_label("The secret rule").press("Enter")
    expect(page.get_by_text("This puzzle is fair.")).to_be_visible()
    sketch(page, "Original 1", *pairwise([(25, 25), (75, 25), (75, 75), (25, 75), (25, 25)]))
    expect(page.get_by_text("This is an Original.")).to_be_visible()
    assert page.locator(".pad polyline").count() == 4
    assert page.evaluate("getSelection().toString()") == ""


def test_an_author_writes_saves_reopens_and_prints_a_manifesto(page, studio):
    pack = studio.folder / "my-manifestos.yaml"
    pack.write_text(own := "format: 1  # mine\nmanifestos:\n- name: Old   # keep me\n  rule: some dot\n")
    page.studio("manifesto")
    expect(page.get_by_role("button", name="Old")).to_be_visible()
    rule = page.get_by_label("The secret rule")
    rule.press_sequentially("some tria")
    for key in ("ArrowDown", "Enter", "Enter"):
        rule.press(key)
    expect(page.get_by_text("This puzzle is fair.")).to_be_visible()

    def drawings():
        return [each.inner_html() for each in page.locator(".tiles svg").all()]

    first = drawings()
    press(page, "Redraw Fake 2")
    page.wait_for_function("old => document.querySelectorAll('.tiles svg')[7].innerHTML !== old", arg=first[7])
    assert [index for index in range(12) if drawings()[index] != first[index]] == [7]
    sketch(page, "Fake 1", TRIANGLE)
    expect(page.get_by_text("This is an Original.")).to_be_visible()
    expect(page.get_by_role("button", name="Use this drawing")).to_be_disabled()
    press(page, "Close")
    sketch(page, "Original 1", TRIANGLE)
    page.reload()
    press(page, "Use this drawing")
    page.get_by_label("Name", exact=True).fill("Peak: #1")
    page.get_by_label("Written Hint").fill("Something has three corners.")
    mine = drawings()[0]
    page.reload()
    expect(page.get_by_label("Written Hint")).to_have_value("Something has three corners.")
    press(page, "Draw")
    page.wait_for_function("old => document.querySelectorAll('.tiles svg')[11].innerHTML !== old", arg=first[11])
    assert drawings()[0] == mine
    pack.write_text(own := own + "# added meanwhile\n")
    press(page, "Save to the pack")
    expect(page.get_by_text("has changed on disk")).to_be_visible()
    assert pack.read_text() == own
    press(page, "Save this manifesto into it")
    expect(page.get_by_text("Saved in my-manifestos.yaml.")).to_be_visible()
    expect(page.get_by_alt_text("The saved card")).to_be_visible()
    assert set(own.splitlines()) <= set(pack.read_text().splitlines())
    assert manifestos.check_pack(pack)[0] == []
    press(page, "New")
    press(page, "Peak: #1")
    expect(rule).to_have_value("some triangle ")
    assert drawings()[0] == mine
    is_usable_on_a_tablet(page)
    press(page, "Print my-manifestos.yaml")
    page.get_by_label("Paper", exact=True).select_option("legal")
    expect(page.locator("dialog .pages")).not_to_have_attribute("inert", "")
    assert "Legal paper" in text_of(downloaded(page, page.get_by_label("Download 1-")))
    assert "Something has three corners." in text_of(downloaded(page, page.get_by_label("Download 2-")))


def test_a_name_typed_during_a_save_replaces_nothing_unasked(page, studio):
    page.studio("manifesto")
    press(page, "exactly 3 dots")
    expect(page.get_by_text("This puzzle is fair.")).to_be_visible()
    name, held = page.get_by_label("Name", exact=True), []
    name.fill("First")
    page.route("**/composing/save*", lambda route: held.append(route), times=1)
    press(page, "Save to the pack")
    while not held:
        name.fill("Second")
    name.fill("Second")
    held[0].continue_()
    expect(page.get_by_text("is not saved yet")).to_be_visible()
    press(page, "Save to the pack")
    press(page, "Keep both")
    expect(page.locator(".pack .chip")).to_have_text(["First", "Second"])


def test_a_rival_is_put_in_words_and_fixed_with_one_click(page):
    page.studio("manifesto")
    page.get_by_label("The secret rule").fill("some triangle")
    press(page, "Draw")
    expect(page.get_by_text("This puzzle is fair.")).to_be_visible()
    # With a dot in every Original and none in any Fake, "some dot" fits as well.
    page.evaluate("""() => {
        const key = Object.keys(sessionStorage).find((each) => each.startsWith("manifesto"));
        const draft = JSON.parse(sessionStorage[key]);
        const dots = (figure) => figure.points?.length === 1;
        draft.twelve = draft.twelve.map((ink) => ink.filter((each) => !dots(each)));
        draft.twelve.slice(0, 6).forEach((ink) => ink.push({points: [[2, 2]]}));
        sessionStorage[key] = JSON.stringify(draft);
    }""")
    page.reload()
    expect(page.get_by_role("listitem").filter(has_text="dot").first).to_be_visible()
    press(page, "Fix it")
    expect(page.get_by_text("This puzzle is fair.")).to_be_visible()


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


def test_a_translator_sees_overflow_and_loses_nothing(page, studio):
    page.studio("translate")
    page.get_by_label("Kit", exact=True).select_option("arcane-knowledge")
    page.get_by_label("Language code").fill("pl")
    press(page, "Open the catalog")
    expect(page.locator(".meter")).to_contain_text("0 of")
    page.get_by_label("Find").fill("Candle Charm")
    box, path = page.get_by_label("Translation of Candle Charm"), studio.folder / "arcane-knowledge-pl.po"
    box.fill("Urok świecy")
    expect(page.locator(".preview img").first).to_be_visible()
    expect(page.locator(".meter")).to_contain_text("1 of")
    expect(page.get_by_text("Saved in")).to_be_visible()
    path.write_text(
        path.read_text("utf-8").replace('"Morning Dew"\nmsgstr ""', '"Morning Dew"\nmsgstr "Rosa"'), "utf-8"
    )
    box.fill("Urok świecy " * 12)
    expect(page.locator(".notice.bad")).to_contain_text("Shorten the translation by about")
    box.fill("Czar świecy")
    expect(page.get_by_text("has changed on disk")).to_be_visible()
    assert "Czar świecy" not in path.read_text("utf-8")
    is_usable_on_a_tablet(page)
    page.reload()
    expect(page.get_by_text("Saved in")).to_be_visible()
    done = {entry.msgid: entry.msgstr for entry in polib.pofile(path).translated_entries()}
    assert done == {"Candle Charm": "Czar świecy", "Morning Dew": "Rosa"}
    page.get_by_role("link", name="Print this translation").click()
    expect(page.locator(".notice.bad").first).to_contain_text("is not translated")
    page.get_by_label("Print a draft").check()
    assert "Czar świecy" in text_of(downloaded(page, page.get_by_label("Download 2-")))


def test_the_print_view_follows_a_kits_options_on_disk(page, studio):
    (kit := studio.folder / "zoo").mkdir()
    (kit / "card.xml").write_text("<text>Ant</text>")
    spec = "format: 1\ntitle: {}\noptions: {}\nparts: {{cards: {{size: poker, front: card.xml}}}}\n".format
    (kit / "kit.yaml").write_text(spec("Zoo", "{keepers: {min: 1, max: 5, default: 2}}"))
    page.studio("print/own:zoo")
    page.get_by_label("Keepers").select_option("5")
    (kit / "kit.yaml").write_text(
        spec("Safari", "{keepers: {min: 1, max: 3, default: 2}, guides: {min: 1, max: 3, default: 1}}")
    )
    expect(page.get_by_role("heading", name="Safari")).to_be_visible()
    expect(page.get_by_label("Keepers")).to_have_value("2")
    page.get_by_label("Guides").select_option("3")
    expect(page.get_by_role("button", name="Download all")).to_be_enabled()
    assert "keepers: 2 · guides: 3" in text_of(downloaded(page, page.get_by_label("Download 1-")))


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
