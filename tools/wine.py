"""Runs the main commands and the portable tests with the Windows build of Python, under Wine.

Usage: wine.py FOLDER [PYTEST ARGUMENTS]. The Windows environment is kept in FOLDER and used again by later runs. With
pytest arguments, only those tests run. docs/platforms.md lists the programs that have to be installed first.
"""

import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
PYTHON_VERSION = "3.11"
PROGRAMS = ("wine", "micromamba", "x86_64-w64-mingw32-as", "x86_64-w64-mingw32-ld")

INPUT_FILES = {
    "cards.csv": "Name,Type,Cost,Text\nCafé Cat,Creature,1,Draw a card.\nSea Fog,Event,2,Nobody may trade.\n",
    "game.yaml": "players: {Ada: [blessed 7, stolen 4], Bo: [B3]}\n",
}
# Each command is followed by a file that it must write, if it writes any.
COMMANDS = [
    ("list", None),
    ("build arcane-knowledge", "output/arcane-knowledge/1-print-guide.pdf"),
    ("build rheber --lang ja", "output/rheber-ja/1-print-guide.pdf"),
    ("build storyboard --lang ar", "output/storyboard-ar/1-print-guide.pdf"),
    ("new harbour --from cards.csv", "harbour/kit.yaml"),
    ("check harbour", None),
    ("export harbour --to tts", "output/harbour-tts/manifest.json"),
    ("export harbour --to pcio", "output/harbour-pcio/harbour.pcio"),
    ("build harbour --cutter silhouette", None),
    ("stats harbour --charts charts.pdf", "charts.pdf"),
    ("export storyboard --to site --lang ko --preset tonight", None),
    ("translate harbour pl", "harbour/locales/pl.po"),
    ("score arcane-knowledge game.yaml", None),
    ("calibrate", "output/calibration/manifest.json"),
    ("manifesto draw 'some triangle is inside a circle' -o card.pdf", "card.pdf"),
]


def windows_path(path: Path) -> str:
    """Returns the name of a Linux path on the drive that Wine maps to the root folder."""
    return "Z:" + str(path).replace("/", "\\")


def wine_environment(folder: Path) -> dict[str, str]:
    python = folder / "python"
    return os.environ | {
        "WINEPREFIX": str(folder / "prefix"),
        "WINEDEBUG": "-all",
        # Wine must not offer to download Mono and Gecko. NumPy needs functions that Wine 8's own C runtime lacks.
        "WINEDLLOVERRIDES": "mscoree,mshtml=;ucrtbase=n,b",
        "WINEPATH": f"{windows_path(python)};{windows_path(python / 'Library' / 'bin')}",
    }


def install_python(folder: Path) -> None:
    if not (folder / "python" / "python.exe").exists():
        command = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(folder / "python")]
        command += ["--platform", "win-64", "--channel", "conda-forge", f"python={PYTHON_VERSION}"]
        subprocess.run(command, env=os.environ | {"CONDA_OVERRIDE_WIN": "10"}, check=True)


def create_prefix(folder: Path) -> None:
    """Sets Wine up as Windows 10, and adds a DLL that Wine 8 lacks and that pydantic and watchfiles import."""
    library = folder / "prefix" / "drive_c" / "windows" / "system32" / "bcryptprimitives.dll"
    if library.exists():
        return
    subprocess.run(["wine", "winecfg", "-v", "win10"], env=wine_environment(folder), check=True)
    with tempfile.TemporaryDirectory() as scratch:
        exports, empty = Path(scratch, "exports.def"), Path(scratch, "empty.o")
        exports.write_text(f"LIBRARY {library.name}\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
        subprocess.run(["x86_64-w64-mingw32-as", "-o", empty, os.devnull], check=True)
        subprocess.run(["x86_64-w64-mingw32-ld", "--shared", "-e", "0", "-o", library, empty, exports], check=True)


def install_kitpress(folder: Path) -> None:
    """Installs a wheel of the present source, and the Windows wheels of its dependencies."""
    uv = [sys.executable, "-m", "uv", "--quiet"]
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run([*uv, "build", "--out-dir", scratch, PROJECT], check=True)
        (wheel,) = Path(scratch).glob("*.whl")
        command = [*uv, "pip", "install", "--target", str(folder / "python" / "Lib" / "site-packages")]
        command += ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON_VERSION]
        command += ["--only-binary", ":all:", "--link-mode", "copy", "--reinstall-package", "kitpress"]
        subprocess.run([*command, f"kitpress[dev] @ {wheel.as_uri()}"], check=True)


def run_module(folder: Path, arguments: list[str], working_folder: Path) -> int:
    """Runs `python -m` under Wine, and returns its exit status."""
    command = ["wine", str(folder / "python" / "python.exe"), "-m", *arguments]
    # Python under Wine cannot start when a standard stream is a Linux file or socket, so all three are pipes.
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, cwd=working_folder, env=wine_environment(folder), **pipes) as process:
        process.stdin.close()
        while chunk := process.stdout.read1():
            sys.stdout.buffer.write(chunk)
            sys.stdout.flush()
    return process.returncode


def failed_commands(folder: Path) -> list[str]:
    failed = []
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        for file, text in INPUT_FILES.items():
            (scratch / file).write_text(text, "utf-8")
        for command, output in COMMANDS:
            print(f"> kitpress {command}", flush=True)
            status = run_module(folder, ["kitpress", *shlex.split(command)], scratch)
            if status != 0 or (output and not (scratch / output).is_file()):
                failed.append(f"kitpress {command}")
    return failed


def main(folder: Path, pytest_arguments: list[str]) -> str | None:
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        return f"These programs are not installed: {', '.join(missing)}. See docs/platforms.md."
    folder.mkdir(parents=True, exist_ok=True)
    install_python(folder)
    create_prefix(folder)
    install_kitpress(folder)
    failed = [] if pytest_arguments else failed_commands(folder)
    pytest = ["pytest", "-q", "-p", "no:cacheprovider", "-m", "not browser and not verapdf", *pytest_arguments]
    if run_module(folder, pytest, PROJECT) != 0:
        failed.append("the tests")
    return f"Failed under Wine: {'; '.join(failed)}" if failed else None


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), sys.argv[2:]) if sys.argv[1:] else __doc__)
