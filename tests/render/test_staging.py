import subprocess
import sys

import kitpress
from kitpress.render.staging import staging_in

KILLED = """
import os, pathlib, sys
from kitpress.render.staging import staging_in
with staging_in(pathlib.Path(sys.argv[1])) as staging:
    (staging / "half.pdf").write_bytes(b"%PDF")
    os._exit(9)
"""


def test_a_build_clears_what_a_killed_one_left_and_nothing_else(card_kit, tmp_path):
    kit = card_kit("<text>A</text>")
    folder = kitpress.build(kit, tmp_path / "out")
    (mine := folder / ".kitpress-my-notes").mkdir()
    (mine / "notes.txt").touch()
    with staging_in(folder) as running:
        (running / "half.pdf").touch()
        subprocess.run([sys.executable, "-c", KILLED, folder], check=False)
        assert len([*folder.glob(".kitpress-*")]) == 3
        kitpress.build(kit, tmp_path / "out")
        assert {*folder.glob(".kitpress-*")} == {mine, running}
        assert (running / "half.pdf").exists()
