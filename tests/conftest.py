import gc
import itertools
import os
import shutil
import subprocess
import textwrap
from contextlib import suppress

import pytest
from hypothesis import settings

import kitpress
from reading import Built

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")
gc.set_threshold(
    50_000
)  # A build makes millions of objects, and the default spends a fifth of its time searching them.
# Without these flags Chromium contacts its maker's servers.
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("browser")


@pytest.fixture(scope="session")
def program():
    """Runs an independent program that checks PDFs, and returns what it prints. Without it, the test is skipped."""

    def run(name, *arguments, **environment):
        if not (path := shutil.which(name)):
            stop = pytest.fail if os.environ.get("KITPRESS_NEEDS_PROGRAMS") else pytest.skip
            stop(f"This test needs {name}. See docs/contributing.md.")
        command = [path, *map(str, arguments)]
        return subprocess.run(command, capture_output=True, timeout=600, env=os.environ | environment).stdout

    return run


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import Error, sync_playwright

    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    with sync_playwright() as playwright:
        try:
            chromium = playwright.chromium.launch(executable_path=found, args=QUIET)
        except Error:
            if os.environ.get("KITPRESS_NEEDS_BROWSER"):
                raise
            pytest.skip("This test needs Chromium. Install it, or run: playwright install chromium")
        yield chromium
        chromium.close()


@pytest.fixture
def symlink():
    """Makes a symbolic link, or skips the test. Wine reports success but makes none."""

    def make(link, target):
        with suppress(OSError):
            link.symlink_to(target, target.is_dir())
        if not link.is_symlink():
            pytest.skip("This system does not let the tests make symbolic links.")

    return make


@pytest.fixture(autouse=True)
def a_new_user(tmp_path, monkeypatch):
    """No saved printer settings, no cached pictures, and a locale that uses A4."""
    monkeypatch.setattr("kitpress.graphics.picture_cache.folder", lambda: tmp_path / "config" / "pictures")
    monkeypatch.setattr("platformdirs.user_config_path", lambda *_, **__: tmp_path / "config" / "kitpress")
    monkeypatch.setattr("platformdirs.user_state_path", lambda *_, **__: tmp_path / "config" / "state")
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(tmp_path / "config"))  # the same, on Windows
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")


@pytest.fixture
def make_kit(tmp_path):
    """Writes a kit from the rest of its kit.yaml and its other files, with _ for the dot in their names."""
    numbers = itertools.count(1)

    def make(spec, **files):
        folder = tmp_path / f"kit{next(numbers)}"
        folder.mkdir()
        (folder / "kit.yaml").write_text("format: 1\ntitle: Trial\n" + textwrap.dedent(spec).lstrip("\n"), "utf-8")
        for name, content in files.items():
            path = folder / ".".join(name.rsplit("_", 1))
            path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).encode())
        return folder

    return make


@pytest.fixture
def card_kit(make_kit):
    def make(xml, spec="", **files):
        return make_kit("parts: {card: {size: poker, front: card.xml}}\n" + spec, card_xml=xml, **files)

    return make


@pytest.fixture
def card(card_kit):
    """Builds one card, and returns its page and its box there."""

    def build(xml, spec="", ink="colour", **files):
        file = Built(kitpress.prepare(card_kit(xml, spec, **files), ink=ink)).first
        return file.pages[0], file.pieces[0]

    return build


@pytest.fixture
def fault(card_kit):
    """The one problem that a card has."""

    def find(xml, spec="", **files):
        (problem,) = kitpress.check(card_kit(xml, spec, **files))
        return problem

    return find
