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
def page(browser, studio):
    from playwright.sync_api import expect

    expect.set_options(timeout=60_000)
    context = browser.new_context(viewport={"width": 1366, "height": 650})
    context.set_default_timeout(60_000)
    page, errors = context.new_page(), []
    page.on("pageerror", errors.append)
    page.on("console", lambda message: "Content Security Policy" in message.text and errors.append(message.text))
    page.on("request", lambda sent: sent.url.startswith((studio.origin, "data:")) or errors.append(sent.url))
    page.studio = lambda view: page.goto(f"{studio.address}#{view}")
    yield page
    context.close()
    assert errors == []
