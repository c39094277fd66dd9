"""Starts the studio on a kit, and sends it requests as its page does."""

import json
import re
import subprocess
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from timing import KITPRESS


@contextmanager
def running_studio(kit: Path) -> Iterator[tuple[str, str, int]]:
    """Yields the studio's address, its origin and the id of its process."""
    command = [KITPRESS, "studio", kit.name, "--no-browser", "--port", "0"]
    with subprocess.Popen(command, cwd=kit.parent, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield *re.search(r"((http://[\d.:]+)\S+)", server.stdout.readline()).groups(), server.pid
        finally:
            server.kill()


@contextmanager
def studio(kit: Path) -> Iterator[tuple[Callable[..., Any], int]]:
    """Yields a function that runs an action with some arguments, and the id of the server's process."""
    with running_studio(kit) as (address, origin, pid):
        page = urllib.request.build_opener(urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor())

        def post(action: str, **body: Any) -> Any:
            content = json.dumps({"kit": f"own:{kit.name}", **body}).encode()
            return json.load(page.open(urllib.request.Request(f"{origin}/do/{action}", content, {"Origin": origin})))

        page.open(address).read()
        yield post, pid
