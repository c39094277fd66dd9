import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest


class Studio(NamedTuple):
    address: str
    origin: str
    folder: Path
    errors: Path  # what the server has written to stderr
    server: subprocess.Popen


@pytest.fixture
def studio(tmp_path):
    (folder := tmp_path / "games").mkdir()
    command = [sys.executable, "-m", "kitpress", "studio", "--no-browser", "--port", "0"]
    errors = tmp_path / "stderr.txt"
    with (
        errors.open("w") as log,
        subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=log, text=True) as server,
    ):
        address = re.search(r"(http://[\d.:]+)\S+", server.stdout.readline())
        yield Studio(address[0], address[1], folder, errors, server)
        server.kill()
    assert "Traceback" not in errors.read_text()


@pytest.fixture
def page(browser, studio):
    from playwright.sync_api import expect

    expect.set_options(timeout=60_000)
    context = browser.new_context(viewport={"width": 1366, "height": 860})
    context.set_default_timeout(60_000)
    page, errors = context.new_page(), []
    page.on("pageerror", errors.append)
    page.on("console", lambda message: "Content Security Policy" in message.text and errors.append(message.text))
    page.on("request", lambda sent: sent.url.startswith((studio.origin, "data:")) or errors.append(sent.url))
    page.studio = lambda view: page.goto(f"{studio.address}#{view}")
    yield page
    context.close()
    assert errors == []
