"""Checks that kitpress installs from wheels alone on Windows and macOS, and finds the oldest macOS on which it does.

It prints a table, and fails if docs/platforms.md has a different one. It asks the package index, and installs nothing.
"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import takewhile
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
PYTHON_VERSIONS = ("3.11", "3.12", "3.13", "3.14")
MACOS_VERSIONS = (15, 14, 13, 12, 11)
HEADER = "| Python | Windows x64 | macOS on Intel | macOS on Apple silicon |\n|---|---|---|---|\n"


def resolve(python: str, platform: str, macos: int, *options: str) -> set[str] | None:
    """Returns the pinned dependencies for another system, or None if there is no solution."""
    command = [sys.executable, "-m", "uv", "pip", "compile", "--quiet", "--no-header", "--no-annotate", *options]
    command += ["--python-version", python, "--python-platform", platform, str(PROJECT / "pyproject.toml")]
    environment = os.environ | {"MACOSX_DEPLOYMENT_TARGET": f"{macos}.0"}
    result = subprocess.run(command, env=environment, capture_output=True, text=True)
    if result.returncode == 0:
        return set(result.stdout.split())
    if "No solution found" not in result.stderr:
        raise SystemExit(result.stderr)
    return None


def installs_from_wheels(python: str, platform: str, macos: int = MACOS_VERSIONS[0]) -> bool:
    """A plain `pip install` prefers a newer source archive to an older wheel, so both ways have to agree."""
    if (wheels := resolve(python, platform, macos, "--only-binary", ":all:")) is None:
        return False
    if sources := (resolve(python, platform, macos) or set()) - wheels:
        print(f"Python {python} on {platform} would compile {', '.join(sorted(sources))}.", file=sys.stderr)
    return not sources


def oldest_macos(python: str, platform: str) -> str:
    versions = [*takewhile(lambda macos: installs_from_wheels(python, platform, macos), MACOS_VERSIONS)]
    return f"{versions[-1]} or later" if versions else "no"


def table_row(python: str) -> str:
    windows = "yes" if installs_from_wheels(python, "x86_64-pc-windows-msvc") else "no"
    intel, apple = (oldest_macos(python, f"{processor}-apple-darwin") for processor in ("x86_64", "aarch64"))
    return f"| {python} | {windows} | {intel} | {apple} |\n"


if __name__ == "__main__":
    with ThreadPoolExecutor() as pool:
        table = HEADER + "".join(pool.map(table_row, PYTHON_VERSIONS))
    print(table, end="")
    if table not in (PROJECT / "docs" / "platforms.md").read_text("utf-8"):
        sys.exit("docs/platforms.md has a different table. Correct the dependencies or the page.")
