import re
from pathlib import Path

import kitpress
from reading import Built

DOCS = Path(__file__).parents[1] / "docs"


def test_the_example_kit_builds(tmp_path):
    for name, content in re.findall(r"(?ms)^`([\w.]+)`\n```\w+\n(.*?)^```", (DOCS / "kits.md").read_text("utf-8")):
        (tmp_path / name).write_text(content, "utf-8")
    file = Built(kitpress.prepare(tmp_path)).first
    assert [file.text(piece).split()[0] for piece in file.pieces] == ["Lunge", "Lunge", "Parry", "Parry"]
