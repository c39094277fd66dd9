"""Times the studio from an edit to the picture of the piece: python bench/refresh.py [CARDS].

It uses the illustrated deck, with its own template and with a ready layout.
"""

import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import psutil
from decks import deck, illustrate
from studio_client import studio

ROUNDS = 20
Edit = Callable[[int, Any], dict[str, Any]]  # from the number of the round and what the page shows


def processor_seconds(pid: int) -> float:
    """On Windows the command starts the server as a child."""
    process = psutil.Process(pid)
    return sum(sum(each.cpu_times()[:2]) for each in (process, *process.children(recursive=True)))


def edit_cell(turn: int, shown: Any) -> dict[str, Any]:
    arguments = {"row": shown["table"]["rows"][0]["number"], "column": "title", "text": f"Title {turn}"}
    return {"target": "table", "name": "cards", "method": "set_cell", "arguments": arguments}


def edit_template(turn: int, _: Any) -> dict[str, Any]:
    return {"target": "face", "method": "add", "arguments": {"kind": "star", "centre": [10 + turn, 30]}}


def refresh_seconds(kit: Path, edit: Edit) -> float:
    """Returns the server's mean processor time for twenty edits, sent as the page sends them. They are then undone."""
    with studio(kit) as (post, pid):
        shown, edits = post("designing/show"), []
        started = processor_seconds(pid)
        for turn in range(ROUNDS):
            shown = post("designing/edit", versions=shown["versions"], **edit(turn, shown))
            edits.append(shown["edit"])
        spent = processor_seconds(pid) - started
        for each in reversed(edits):
            post("undoing/restore", edit=each)
    return spent / ROUNDS


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as work:
        illustrate(folder := deck(Path(work, "deck"), int(sys.argv[1]) if sys.argv[1:] else 500))
        ready = (
            '{% import "common/cards.xml.j2" as cards %}{{ cards.classic(title=item.title, cost=item.value, '
            "type=item.keyword, text=item.pre, picture=item.icon) }}"
        )
        for name, source in (("Own template", (folder / "card.xml.j2").read_text("utf-8")), ("Ready layout", ready)):
            (folder / "card.xml.j2").write_text(source, "utf-8")
            cell, template = (refresh_seconds(folder, each) for each in (edit_cell, edit_template))
            print(f"{name}: a cell {cell:.3f} s, an element {template:.3f} s")
