"""Takes the studio's screenshots in Chromium."""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

HERE = Path(__file__).parent
WIDTH = 1366
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


def tour(page, address):
    def shot(name, ready, whole=False):
        page.locator(ready).first.wait_for()
        page.wait_for_function(
            "() => [...document.images].every((it) => it.complete || it.x > innerWidth || it.y > innerHeight)"
        )
        page.wait_for_function("() => !document.body.innerText.includes('Checking')")
        page.locator("#progress").wait_for(state="hidden")
        page.screenshot(path=(file := HERE / f"{name}.png"), full_page=whole)
        Image.open(file).quantize(method=Image.Quantize.FASTOCTREE).save(file, optimize=True)

    page.goto(address)
    shot("gallery", ".kit:nth-child(3) .cover img", whole=True)
    page.goto(f"{address}#print/arcane-knowledge//tonight")
    shot("studio", ".sheet img")
    page.get_by_role("link", name="Write a manifesto").click()
    page.get_by_role("button", name="some triangle is inside").click()
    shot("manifesto", ".notice.good")
    page.get_by_role("link", name="Design").click()
    page.get_by_label("Name of its folder").fill("my-game")
    page.get_by_label("Start from").select_option("sample")
    page.get_by_role("button", name="Create the kit").click()
    page.set_viewport_size({"width": WIDTH, "height": 650})
    shot("design-deck", ".tile:last-child img")
    page.get_by_role("tab", name="Arrange").click()
    page.get_by_role("button", name="Unlock the layout").click()
    page.get_by_role("button", name="Unlock", exact=True).click()
    page.get_by_role("button", name="{name}").click()
    shot("design-arrange", ".kit-status .good")
    page.goto(f"{address}#translate/arcane-knowledge/de")
    page.get_by_label("Find").fill("types.yaml")
    page.locator("textarea").nth(1).focus()
    shot("translate", ".preview img")


def make_screenshots():
    command = [sys.executable, "-m", "kitpress", "studio", "--no-browser", "--port", "0"]
    with (
        tempfile.TemporaryDirectory() as workspace,
        subprocess.Popen(command, cwd=workspace, stdout=subprocess.PIPE, text=True) as server,
        sync_playwright() as playwright,
    ):
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
            tab = browser.new_page(viewport={"width": WIDTH, "height": 740})
            tab.set_default_timeout(90_000)
            tour(tab, re.search(r"http\S+", server.stdout.readline())[0])
        finally:
            server.kill()
