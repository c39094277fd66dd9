"""Catalogs as GNU gettext's own programs check and rewrite them."""

import difflib
import shutil
import subprocess

import polib
import pytest

import kitpress
from kitpress.kit.files import BUNDLED_KITS, BUNDLED_TEMPLATES

pytestmark = pytest.mark.skipif(not shutil.which("msgfmt"), reason="GNU gettext is not installed.")


def passes_msgfmt(path):
    return subprocess.run(["msgfmt", "--check", "-o", "-", path], capture_output=True, check=False).returncode == 0


@pytest.mark.parametrize(
    "source, text",
    [
        ("Play {", "Zagraj."),
        ("Play {", "Zagraj {karty}."),
        ("Play {", "Zagraj {cards} {karty}."),
        ("Draw", ["{players} kartę", "{players} karty", "kart"]),
        ("Draw", ["{players} kartę", "{gracze} karty", "{players} kart"]),
        ("Pay", "Zapłać {players, plural, one {# monetę} other {# monet}}."),
    ],
)
def test_msgfmt_sees_a_broken_placeholder(reprint, source, text):
    coins = '{{ players | plural("# coin", "# coins") }}'
    reprint.edit("rules.md", "2. Rest.", f"2. Rest.\n3. Pay {coins} or {coins} for {{{{ kit.title }}}}.")
    reprint.po = polib.pofile(kitpress.translate(reprint.folder, "pl").catalog, wrapwidth=0)
    reprint.change("Pay", "Zapłać {players, plural, one {# monetę} other {# monet}} za {title}.")
    assert passes_msgfmt(reprint.path)
    reprint.change(source, text)
    assert not passes_msgfmt(reprint.path)


def test_the_bundled_catalogs_are_flagged_and_pass_msgfmt():
    paths = [*BUNDLED_KITS.glob("*/locales/*.po"), *BUNDLED_TEMPLATES.glob("common/*/locales/*.po")]
    assert len(paths) == 44
    assert [path for path in paths if not passes_msgfmt(path) or b"python-brace-format" not in path.read_bytes()] == []


@pytest.mark.parametrize(
    "option, line_end", [("--width=30", "\n"), ("--width=79", "\r\n"), ("--width=100", "\n"), ("--no-wrap", "\n")]
)
def test_an_update_changes_only_what_has_changed_in_a_catalog_that_msgcat_wrapped(reprint, option, line_end):
    kitpress.translate(reprint.folder, "pl")
    wrapped = subprocess.run(["msgcat", option, reprint.path], capture_output=True, check=True).stdout.decode()
    reprint.path.write_text(wrapped, "utf-8", newline=line_end)
    before = reprint.path.read_bytes()
    kitpress.translate(reprint.folder, "pl")
    assert reprint.path.read_bytes() == before

    reprint.edit("rules.md", "| Attack |\n", "| Attack |\n\n" + "A new and long paragraph. " * 8)
    reprint.edit("card.xml.j2", "<column", "\n<column")
    kitpress.translate(reprint.folder, "pl")
    changes = [*difflib.ndiff(wrapped.splitlines(), reprint.path.read_text("utf-8").splitlines())]
    assert {line[:17] for line in changes if line[0] == "-"} == {"- #: card.xml.j2:"}
    longest = max(len(line) - 2 for line in changes if line[0] == "+")
    assert longest > 200 if option == "--no-wrap" else -15 < longest - int(option.split("=")[1]) <= 0
