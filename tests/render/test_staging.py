"""A build that is killed, runs out of disk or races another leaves whole files."""

import hashlib
import json
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from fasteners import InterProcessLock

import kitpress
from kitpress.render.output import write

KILLED = """
import itertools, os, pathlib, signal, sys
from kitpress.render.output import write
kill = lambda: os.kill(os.getpid(), signal.SIGTERM)  # Python runs no clean-up on this signal
moves, replace = itertools.count(), pathlib.Path.replace
pathlib.Path.replace = lambda *paths: kill() if next(moves) == int(sys.argv[3]) else replace(*paths)
contents = {path.name: path.read_bytes() for path in pathlib.Path(sys.argv[1]).iterdir()}
write(pathlib.Path(sys.argv[2]), contents, pathlib.Path(sys.argv[4]))
"""
WRITING = """
import pathlib, sys
from kitpress.render.staging import staging_in
with staging_in(pathlib.Path(sys.argv[1])):
    print("writing", flush=True)
    sys.stdin.read()
"""


@pytest.fixture
def kit(card_kit):
    return card_kit("<text>A</text>")


def listing(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("move", range(6))
def test_a_killed_build_leaves_no_mixture_and_the_next_clears_up(kit, tmp_path, move):
    folder, other = kitpress.build(kit, tmp_path / "out"), kitpress.build(kit, tmp_path / "other", paper="letter")
    (folder / ".kitpress-my-notes").write_text("mine")
    before = listing(folder)
    command = [sys.executable, "-c", KILLED, other, folder, str(move), kit / "kit.yaml"]
    assert abs(subprocess.run(command).returncode) == signal.SIGTERM
    for pdf in folder.glob("*.pdf"):
        listed = {each["path"]: each["sha256"] for each in json.loads((folder / "manifest.json").read_bytes())["files"]}
        assert hashlib.sha256(pdf.read_bytes()).hexdigest() == listed[pdf.name]
    kitpress.build(kit, tmp_path / "out")
    assert listing(folder) == before


def test_a_full_disk_leaves_the_earlier_files(kit, tmp_path):
    resource = pytest.importorskip("resource", reason="Windows cannot limit the size of a process's files.")
    before = listing(folder := kitpress.build(kit, tmp_path / "out"))
    done = subprocess.run(
        [sys.executable, "-B", "-m", "kitpress", "build", kit, "-o", tmp_path / "out", "--paper", "letter"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000)),
        capture_output=True,
        text=True,
    )
    assert (done.returncode, "cannot be written" in done.stderr, listing(folder)) == (1, True, before)


def test_threads_that_build_into_one_folder_take_turns(kit, tmp_path):
    printouts = [kitpress.prepare(kit, paper=paper) for paper in ("a4", "letter")]
    with ThreadPoolExecutor(4) as pool:
        (folder,) = {*pool.map(lambda printout: printout.save(tmp_path / "out"), printouts * 30)}
    assert listing(folder) in [printout.contents for printout in printouts]


def test_a_build_waits_for_another_process_and_goes_on_when_that_is_killed(kit, tmp_path, monkeypatch):
    printout = kitpress.prepare(kit)
    (folder := tmp_path / "out").mkdir()
    command, seen = [sys.executable, "-c", WRITING, folder], []
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        other.stdout.readline()

        def wait(seconds):
            seen.append([path.name[:10] for path in folder.iterdir()])
            other.kill()
            other.wait()

        monkeypatch.setattr("kitpress.render.staging.InterProcessLock", partial(InterProcessLock, sleep_func=wait))
        write(folder, printout.contents, kit / "kit.yaml")
    assert seen[0] == [".kitpress-"]
    assert listing(folder) == printout.contents


def test_a_cache_folder_that_cannot_be_written_does_not_stop_a_build(kit, tmp_path, monkeypatch):
    printout = kitpress.prepare(kit)
    (tmp_path / "file").touch()
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path / "file" / "kitpress")
    assert listing(printout.save(tmp_path / "out")) == printout.contents
