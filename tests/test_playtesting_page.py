"""Runs docs/playtesting.md from top to bottom. Its link is answered by a local stand-in."""

import io
import re
import shlex
from pathlib import Path

from click.testing import CliRunner
from openpyxl import Workbook
from sheets_stand_in import standing_in

from kitpress.cli.main import app

PAGE = (Path(__file__).parents[1] / "docs" / "playtesting.md").read_text("utf-8")
BLOCK = re.compile(r"(?ms)^(?:`([\w./]+)`\n)?```(\w+)\n(.*?)^```\n(?:\n((?:    [^\n]*\n)+))?")


def test_each_command_prints_what_the_page_shows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    book, checked = Workbook(), 0
    for row in (("Name", "Text"), ("Hare", "Draw a card.")):
        book.active.append(row)
    book.save(sheet := io.BytesIO())
    with standing_in(monkeypatch) as service:
        service.content = sheet.getvalue()
        for name, kind, content, shown in BLOCK.findall(PAGE):
            output = ""
            if kind != "sh":
                with Path(name or "wild/kit.yaml").open("w" if name else "a", encoding="utf-8") as file:
                    file.write(content)
            for command in content.splitlines() if kind == "sh" else ():
                done = CliRunner().invoke(app, shlex.split(command)[1:], catch_exceptions=False)
                assert done.exit_code == 0, command
                output += done.output
            assert " ".join(shown.split()) in " ".join(output.split())
            checked += bool(shown)
    assert checked == 6
    assert Path("wild.pdf").is_file() and Path("output/wild-changes-1-draft/manifest.json").is_file()
