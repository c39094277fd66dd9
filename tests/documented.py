"""Writes the example kits of the docs to a folder."""

import re
from pathlib import Path

DOCS = Path(__file__).parents[1] / "docs"


def example_kit(page, heading, folder):
    """Writes the named files of one section, and returns their folder."""
    section = (DOCS / page).read_text("utf-8").split(f"\n## {heading}\n")[1].split("\n## ")[0]
    folder.mkdir(exist_ok=True)
    for name, content in re.findall(r"(?ms)^`([\w.-]+)`\n```\w+\n(.*?)^```", section):
        (folder / name).write_text(content, "utf-8")
    return folder
