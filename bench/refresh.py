"""Times the studio from a save on disk to the picture of the piece, as its page asks for it."""

import json
import re
import statistics
import subprocess
import time
import urllib.request
from pathlib import Path

from timing import KITPRESS


def refresh_seconds(kit: Path, file: str, text: str) -> float:
    """Each round adds to some text in one of the kit's files."""
    command = [KITPRESS, "studio", kit.name, "--no-browser", "--port", "0"]
    with subprocess.Popen(command, cwd=kit.parent, stdout=subprocess.PIPE, text=True) as server:
        address, origin = re.search(r"((http://[\d.:]+)\S+)", server.stdout.readline()).groups()
        page = urllib.request.build_opener(urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor())
        page.open(address).read()
        name, source, times = f"own:{kit.name}", (kit / file).read_text("utf-8"), []
        seen = json.load(page.open(f"{origin}/saves?kit={name}"))
        for turn in range(10):
            started = time.perf_counter()
            (kit / file).write_text(source.replace(text, f"{text}{turn}", 1), "utf-8")
            seen = json.load(page.open(f"{origin}/saves?kit={name}&seen={seen}"))
            body = json.dumps({"kit": name}).encode()
            page.open(urllib.request.Request(f"{origin}/do/designing/preview_piece", body, {"Origin": origin})).read()
            times.append(time.perf_counter() - started)
        server.kill()
    (kit / file).write_text(source, "utf-8")
    return statistics.median(times)
