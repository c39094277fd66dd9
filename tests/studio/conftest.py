import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import pytest


class Studio(NamedTuple):
    address: str
    origin: str
    folder: Path
    config: Path  # the folder of the user's settings
    errors: Path  # what the server has written to stderr
    server: subprocess.Popen


@contextmanager
def running_studio(root):
    """Starts a studio for a new user whose locale uses A4."""
    (folder := root / "games").mkdir()
    command = [sys.executable, "-m", "kitpress", "studio", "--no-browser", "--port", "0"]
    errors, config = root / "stderr.txt", root / "config"
    names = ("XDG_CONFIG_HOME", "XDG_STATE_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA")
    env = os.environ | dict.fromkeys(names, str(config)) | {"LC_ALL": "en_GB.UTF-8"}
    with (
        errors.open("w") as log,
        subprocess.Popen(command, cwd=folder, env=env, stdout=subprocess.PIPE, stderr=log, text=True) as server,
    ):
        address = re.search(r"(http://[\d.:]+)\S+", server.stdout.readline())
        yield Studio(address[0], address[1], folder, config, errors, server)
        server.kill()


@pytest.fixture(scope="session")
def shared_studio(tmp_path_factory):
    with running_studio(tmp_path_factory.mktemp("studio")) as studio:
        yield studio


@pytest.fixture
def studio(shared_studio):
    """The server that the tests share, with an empty folder and no printer settings."""
    for path in [*shared_studio.folder.iterdir(), *shared_studio.config.glob("*")]:
        shutil.rmtree(path) if path.is_dir() and not path.is_symlink() else path.unlink()
    earlier = len(shared_studio.errors.read_text())
    yield shared_studio
    assert "Traceback" not in shared_studio.errors.read_text()[earlier:]


@pytest.fixture
def own_studio(tmp_path):
    """A server that the test may stop."""
    with running_studio(tmp_path) as studio:
        yield studio


@pytest.fixture
def zoo(studio):
    """A kit of two cards in the studio's folder."""
    (kit := studio.folder / "zoo").mkdir()
    (kit / "cards.csv").write_text("Name\nAnt\nBee\n")
    (kit / "card.xml").write_text('<text padding="8">{{ item.name }}</text>')
    (kit / "back.xml").write_text('<text padding="8">1</text>')
    parts = "{cards: {each: cards, size: poker, front: card.xml, back: back.xml}}"
    (kit / "kit.yaml").write_text(f"format: 1\ntitle: Zoo\ndata: {{cards: cards.csv}}\nparts: {parts}\n")
    return kit


@pytest.fixture
def open_tab(browser, studio):
    """Opens a tab of a laptop's size. The test fails if a script fails, or if the page asks another host."""
    from browsing import TIMEOUT
    from playwright.sync_api import expect

    expect.set_options(timeout=TIMEOUT * 1000)
    context, errors = browser.new_context(viewport={"width": 1366, "height": 650}), []
    context.set_default_timeout(TIMEOUT * 1000)

    def open_tab():
        page = context.new_page()
        page.on("pageerror", errors.append)
        page.on("console", lambda message: "Content Security Policy" in message.text and errors.append(message.text))
        page.on("request", lambda sent: sent.url.startswith((studio.origin, "data:")) or errors.append(sent.url))
        page.studio = lambda view: page.goto(f"{studio.address}#{view}")
        return page

    yield open_tab
    for page in context.pages:
        page.close()
    # The server works in order. Once it has answered this, no save of this test can write into the next one's folder.
    context.request.post(f"{studio.origin}/do/printing/overview", data="{}", headers={"Origin": studio.origin})
    context.close()
    assert errors == []


@pytest.fixture
def page(open_tab):
    return open_tab()


@pytest.fixture
def other_tab(open_tab):
    return open_tab()
