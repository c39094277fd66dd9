"""Times the studio from an edit to the picture of the piece: python bench/refresh.py [CARDS].

It uses the illustrated deck, with its own template and with a ready layout.
"""

import shutil
import statistics
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import psutil
from decks import deck, illustrate
from playwright.sync_api import sync_playwright
from studio_client import running_studio, studio

ROUNDS = 20
# Sets `shown` to the seconds from the next key to the first frame after its picture is decoded.
AWAIT_PICTURE = """() => {
    const picture = document.querySelector(".face-canvas .piece img");
    window.shown = new Promise((resolve) => addEventListener("keydown", (key) => {
        const finish = () => requestAnimationFrame(() => resolve((performance.now() - key.timeStamp) / 1000));
        picture.addEventListener("load", () => picture.decode().then(finish), { once: true });
    }, { once: true }));
}"""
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


def key_seconds(kit: Path, pause: float) -> list[float]:
    """Returns the times in Chromium from a key in a table's cell to the picture, with a pause after each picture."""
    with running_studio(kit) as (address, _, _), sync_playwright() as playwright:
        page, seconds = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page(), []
        page.goto(address)
        page.get_by_role("tab", name="Table").click()
        page.get_by_label("title, row 2", exact=True).click()
        for turn in range(ROUNDS):
            page.wait_for_timeout(pause * 1000)
            page.evaluate(AWAIT_PICTURE)
            page.keyboard.press("Backspace" if turn % 3 == 2 else "x")
            seconds.append(page.evaluate("shown"))
    return seconds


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
            for pause in (0.2, 1):
                seconds = key_seconds(folder, pause)
                print(f"  A key after {pause} s: median {statistics.median(seconds):.3f} s, most {max(seconds):.3f} s")
