"""What the studio's browser tests share.

The page answers an action later. Before a plain `assert`, wait for something that was not true before the action.
"""

import re
import time
import zipfile

import pypdfium2
from playwright.sync_api import expect

TIMEOUT = 60  # seconds
UNLABELLED = """() => [...document.querySelectorAll("input, select, textarea, button, a")]
    .filter((each) => !(each.labels?.length || each.ariaLabel || each.innerText.trim()))
    .filter((each) => each.checkVisibility() && !each.querySelector("img[alt]")).map((each) => each.outerHTML)"""
COMMAND_LINE_WORDS = re.compile(r"--[a-z]|kitpress [a-z]+ [a-z]|\bseed\b|\bworld\b|\.(yaml|po):\d|[\u2800-\u28ff]")


def wait_until(page, read, wanted):
    """Waits until `read()` equals `wanted`."""
    deadline = time.monotonic() + TIMEOUT
    while (found := read()) != wanted:
        assert time.monotonic() < deadline, found
        page.wait_for_timeout(20)


def wait_for_saves(page):
    """Waits until the page has the answer to every save that it has begun."""
    page.evaluate("import('/server.js').then((server) => server.allSaved())")


def save_outside(path, text):
    """Replaces a file in one step, so that the studio cannot see it empty."""
    (new := path.with_name(".new")).write_text(text, "utf-8")
    new.replace(path)


def downloaded(page, control):
    # A printout's buttons are replaced when a new one arrives. The mouse would lose its click if that fell within it.
    expect(control).to_be_visible()
    expect(control).to_be_enabled()
    with page.expect_download() as download:
        control.dispatch_event("click")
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
        wait_until(page, lambda: len(held), 1)
        return held[0]

    return first


def has_only_the_studio_s_words(page):
    assert not COMMAND_LINE_WORDS.search(page.locator("body").inner_text().replace("kitpress", "", 1))


def is_usable_on_a_tablet(page):
    page.set_viewport_size({"width": 768, "height": 1024})
    wait_until(page, lambda: page.evaluate("Math.max(document.documentElement.scrollWidth, innerWidth)"), 768)
    wait_until(page, lambda: page.evaluate(UNLABELLED), [])
