"""Takes site.png in Chromium: python docs/pictures/download_page.py"""

import io
import shutil
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

import kitpress

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]

with tempfile.TemporaryDirectory() as output, sync_playwright() as playwright:
    folder = kitpress.export("rheber", "site", lang="en").save(output)
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
    picture = Image.new("RGB", (1510, 1000), "white")
    for name, left, width in (("index.html", 0, 1100), ("phone.html", 1120, 390)):
        page = browser.new_page(viewport={"width": width, "height": 1000})
        page.goto((folder / name).as_uri())
        picture.paste(Image.open(io.BytesIO(page.screenshot())), (left, 0))
    picture.quantize(256).save(Path(__file__).with_name("site.png"), optimize=True)
