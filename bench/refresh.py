"""Times the studio from an edit to the picture of the piece: python bench/refresh.py [CARDS].

Run alone, it times the illustrated deck, with its own template and with a ready layout.
"""

import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable
from pathlib import Path
from typing import Any

from decks import deck, illustrate
from timing import KITPRESS

Edit = Callable[[int, Any], dict[str, Any]]  # from the number of the round and what the page shows


def edit_cell(turn: int, shown: Any) -> dict[str, Any]:
    arguments = {"row": shown["table"]["rows"][0]["number"], "column": "title", "text": f"Title {turn}"}
    return {"target": "table", "name": "cards", "method": "set_cell", "arguments": arguments}


def edit_template(turn: int, _: Any) -> dict[str, Any]:
    return {"target": "face", "method": "add", "arguments": {"kind": "star", "centre": [10 + turn, 30]}}


def refresh_seconds(kit: Path, edit: Edit) -> float:
    """Returns the median of ten edits, sent as the page sends them. They are undone afterwards."""
    command = [KITPRESS, "studio", kit.name, "--no-browser", "--port", "0"]
    with subprocess.Popen(command, cwd=kit.parent, stdout=subprocess.PIPE, text=True) as server:
        address, origin = re.search(r"((http://[\d.:]+)\S+)", server.stdout.readline()).groups()
        page = urllib.request.build_opener(urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor())

        def post(action: str, **body: Any) -> Any:
            content = json.dumps({"kit": f"own:{kit.name}", **body}).encode()
            return json.load(page.open(urllib.request.Request(f"{origin}/do/{action}", content, {"Origin": origin})))

        try:
            page.open(address).read()
            shown, times, edits = post("designing/show"), [], []
            for turn in range(10):
                started = time.perf_counter()
                shown = post("designing/edit", versions=shown["versions"], **edit(turn, shown))
                times.append(time.perf_counter() - started)
                edits.append(shown["edit"])
            for each in reversed(edits):
                post("undoing/restore", edit=each)
        finally:
            server.kill()
    return statistics.median(times)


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
