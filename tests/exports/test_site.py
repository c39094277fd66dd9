import io
import json
import re

import polib
import pytest
from PIL import Image

import kitpress

SCRIPT = "</script><img src=x onerror=alert(1)>"
SPEC = f"""
    about: "{SCRIPT}"
    data:
      riddles: [{{id: 1, text: "{SCRIPT}"}}, {{id: 2, text: Second riddle}}, {{id: 3, text: Third riddle}}]
    parts:
      board: {{size: 100 x 100, front: board.xml}}
      riddles: {{title: "{SCRIPT}", each: riddles, secret: yes, size: 120 x 70, front: red.xml, back: back.xml}}
      hints: {{each: riddles, secret: yes, size: 90 x 70, front: red.xml}}
    presets:
      tonight: {{title: Play tonight, parts: [board, riddles], stock: paper}}
    theme: {{colours: {{accent: "#123456"}}, fonts: {{display: Poppins}}}}
"""


@pytest.fixture
def kit(make_kit):
    def make(spec=SPEC, board="Board"):
        folder = make_kit(
            spec,
            board_xml=f'<text padding="5">{board}</text>',
            red_xml='<text fill="red" padding="5">{{ item.text }}</text>',
            back_xml='<text padding="5">{{ item.id }}</text>',
        )
        catalog = polib.pofile(path := kitpress.translate(folder, "ar").catalog)
        for entry in catalog:
            entry.msgstr = SCRIPT if entry.msgid == SCRIPT else "نص"
        catalog.save(path)
        return folder

    return make


def links(site, page):
    return re.findall(r'(?:href|src)="([^"#]+)"', site.contents[page].decode())


@pytest.mark.parametrize("board", ["Board", "{{ printer.paper | verbatim }}"])
def test_the_site_links_the_same_pdfs_as_a_build_of_each_edition(kit, board):
    folder = kit(board=board)
    kitpress.save_back_offset((3, 3))
    site = kitpress.export(folder, "site")
    for lang, page in (("en", "index.html"), ("ar", "index-ar.html")):
        builds = [
            kitpress.prepare(folder, lang=lang, preset=preset, paper=paper, back_offset=(0, 0))
            for preset in ("tonight", None)
            for paper in ("a4", "letter")
        ]
        expected = [each.contents[file.name] for each in builds for file in each.files]
        assert [site.contents[link] for link in links(site, page) if link.endswith(".pdf")] == expected
        assert set(links(site, page)) <= set(site.contents)


def test_the_author_s_own_printer_does_not_change_a_download_page(kit):
    folder = kit()
    plain = dict(kitpress.export(folder, "site", lang="en", paper="a4").contents)
    kitpress.save_back_offset((2, 1))
    assert dict(kitpress.export(folder, "site", lang="en", paper="a4").contents) == plain
    for own in ({"sides": "manual"}, {"sides": "short-edge"}, {"back_offset": (1, 0)}):
        with pytest.raises(kitpress.UsageError, match="other people's printers"):
            kitpress.export(folder, "site", **own)


def test_the_download_page_has_no_picture_of_a_secret_front(kit):
    site = kitpress.export(kit(), "site", lang="en", paper="a4", sides="fold")

    def has_red(name):
        picture = Image.open(io.BytesIO(site.contents[name])).convert("RGB")
        return any(red > 200 and green < 60 for _, (red, green, _) in picture.getcolors(1 << 20))

    shown = {link for link in links(site, "index.html") if link.endswith(".webp")}
    assert shown and not any(map(has_red, shown))
    assert sum(has_red(name) for name in site.contents if name.endswith(".webp")) == 6


def test_options_narrow_the_site_and_replace_its_earlier_files(kit, tmp_path):
    folder = kit()
    saved = kitpress.export(folder, "site", paper="a4").save(tmp_path / "out")
    (saved / "en" / "mine.txt").write_text("kept")
    assert kitpress.export(folder, "site", languages="en", paper="letter").save(tmp_path / "out") == saved
    assert {path.name for path in saved.iterdir() if path.is_dir()} == {"en", "pictures"}
    assert (saved / "en" / "mine.txt").exists() and all("-letter-" in path.name for path in saved.glob("*/*.pdf"))
    with pytest.raises(kitpress.UsageError, match="--only"):
        kitpress.export(folder, "site", only="board")


def test_a_link_in_place_of_a_subfolder_is_not_followed(card_kit, tmp_path, symlink):
    site = kitpress.export(card_kit("<space/>"), "site", paper="a4")
    (elsewhere := tmp_path / "elsewhere").mkdir()
    (tmp_path / site.name).mkdir()
    symlink(tmp_path / site.name / "en", elsewhere)
    with pytest.raises(kitpress.KitError) as caught:
        site.save(tmp_path)
    assert [each.code for each in caught.value.problems] == ["file-exists"] and not any(elsewhere.iterdir())


def test_secret_parts_from_unrelated_lists_are_separate_decks(make_kit):
    lists = [("clues", "[1, 2]"), ("events", "[7, 8, 9]"), ("answers", "[1, 2]")]
    parts = "".join(f"\n  {name}: {{each: '{rows}', secret: yes, size: mini, front: f.xml}}" for name, rows in lists)
    site = kitpress.export(make_kit(f"parts:{parts}", f_xml="<space/>"), "site", paper="a4")
    decks = json.loads(re.search(r'json"[^>]*>(.*?)</script>', site.contents["phone.html"].decode())[1])
    assert [[len(entry["pieces"]) for entry in deck["entries"]] for deck in decks] == [[2, 2], [1, 1, 1]]


def test_a_host_uses_the_site_on_a_phone(browser, kit, tmp_path):
    from browsing import wait_until
    from playwright.sync_api import expect

    folder = kitpress.export(kit(), "site").save(tmp_path / "out")
    context = browser.new_context(viewport={"width": 360, "height": 740}, is_mobile=True, has_touch=True)
    page, errors, loaded = context.new_page(), [], []
    page.on("pageerror", errors.append)
    page.on("request", lambda sent: loaded.append(sent.url))

    def fits():
        return page.evaluate("document.documentElement.scrollWidth") == 360

    def picture_width():
        return page.locator(".front img").bounding_box()["width"]

    page.goto((folder / "index.html").as_uri())
    expect(page.locator(".hero p")).to_have_text(SCRIPT)
    expect(page.locator("footer")).to_have_css("background-color", "rgb(18, 52, 86)")
    assert page.evaluate("document.fonts.load('bold 20px kit-display', 'Trial').then((fonts) => fonts.length)") == 1
    page.get_by_label("Letter").tap()
    expect(page.get_by_label("Letter")).to_be_checked()
    assert {"-letter-" in link.get_attribute("href") for link in page.locator(".files a:visible").all()} == {True}
    assert fits()

    page.get_by_role("link", name="Open the phone page").tap()
    expect(page.get_by_role("button", name="Tap to reveal")).to_have_count(2)
    (deck,) = json.loads(page.locator("#decks").text_content())
    fronts = [piece["front"] for entry in deck["entries"] for piece in entry["pieces"]]
    page.get_by_role("button", name="Next").tap()
    page.get_by_role("button", name="Previous").tap()
    assert not any(url.endswith(tuple(fronts)) for url in loaded)
    page.get_by_role("button", name="Tap to reveal").first.tap()
    expect(page.locator(".front img")).to_have_attribute("src", fronts[0])
    wait_until(page, picture_width, 360)
    page.get_by_text("Read as text").first.tap()
    expect(page.locator(".text p")).to_have_text(SCRIPT)
    page.get_by_role("button", name="Enlarge").tap()
    wait_until(page, lambda: picture_width() > 700, True)
    assert fits()
    page.get_by_role("button", name="Hide").tap()
    expect(page.locator(".front img")).to_have_count(0)

    for _ in range(2):
        page.get_by_role("button", name="Draw an unseen one").tap()
        page.get_by_role("button", name="Tap to reveal").last.tap()
    expect(page.get_by_role("button", name="Draw an unseen one")).to_be_disabled()
    page.goto((folder / "phone-ar.html").as_uri())
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    expect(page.locator("#count")).to_have_text("3 / 3")
    expect(page.locator(".front img")).to_have_count(0)
    assert not re.search("[A-Za-z]", page.locator(".steps").inner_text()) and fits()
    page.once("dialog", lambda question: question.accept())
    page.locator("#forget").tap()
    page.reload()
    expect(page.locator("#count")).to_have_text("0 / 3")
    context.close()
    assert errors == [] and all(url.startswith(folder.as_uri()) for url in loaded)
