"""What the studio's browser tests share."""

import re
import zipfile

import pypdfium2

UNLABELLED = """() => [...document.querySelectorAll("input, select, textarea, button, a")]
    .filter((each) => !(each.labels?.length || each.ariaLabel || each.innerText.trim()))
    .filter((each) => each.checkVisibility() && !each.querySelector("img[alt]")).map((each) => each.outerHTML)"""
COMMAND_LINE_WORDS = re.compile(r"--[a-z]|kitpress [a-z]+ [a-z]|\bseed\b|\bworld\b|\.(yaml|po):\d|[\u2800-\u28ff]")


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    return download.value.path()


def downloaded_zip(page, button="Download all (ZIP)"):
    """Returns the files by their names inside the ZIP's folder."""
    with zipfile.ZipFile(downloaded(page, page.get_by_role("button", name=button))) as archive:
        return {name.partition("/")[2]: archive.read(name) for name in archive.namelist()}


def text_of(pdf):
    return " ".join(" ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)).split())


def printed_text(page, number=2):
    """Downloads the PDF with this number, and returns its text. The print guide is number 1."""
    return text_of(downloaded(page, page.get_by_label(f"Download {number}-")))


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def held_requests(page, action):
    """Holds back the next request for an action. The returned function waits until it is sent, and returns it."""
    held = []
    page.route(f"**/do/{action}?*", lambda route: held.append(route), times=1)

    def first():
        while not held:
            page.wait_for_timeout(20)
        return held[0]

    return first


def has_only_the_studio_s_words(page):
    assert not COMMAND_LINE_WORDS.search(page.locator("body").inner_text().replace("kitpress", "", 1))


def is_usable_on_a_tablet(page):
    page.set_viewport_size({"width": 768, "height": 1024})
    assert page.evaluate("document.documentElement.scrollWidth") <= 768
    assert page.evaluate(UNLABELLED) == []
